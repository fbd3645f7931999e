from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Writer")


@_attrs_define
class Writer:
    """A job that has recently written to the table, as its snapshot summaries show.

    Attributes:
        engine (str): The engine that wrote. Athena shows as `trino`, and one that the summaries do not name as
            `unknown`.
        job (None | str): The name or id of the job's newest run.
        user (None | str): Who made its newest commit, if the summary says, as Trino's does.
        streaming (bool):
        run_count (int): How many runs it had. Batch runs with the same engine, application name and operation count as
            one job.
        commit_count (int):
        commits_per_hour (float | None):
        files_per_commit (float | None):
        mean_file_size_bytes (int | None):
        last_commit_at (datetime.datetime):
    """

    engine: str
    job: None | str
    user: None | str
    streaming: bool
    run_count: int
    commit_count: int
    commits_per_hour: float | None
    files_per_commit: float | None
    mean_file_size_bytes: int | None
    last_commit_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        engine = self.engine

        job: None | str
        job = self.job

        user: None | str
        user = self.user

        streaming = self.streaming

        run_count = self.run_count

        commit_count = self.commit_count

        commits_per_hour: float | None
        commits_per_hour = self.commits_per_hour

        files_per_commit: float | None
        files_per_commit = self.files_per_commit

        mean_file_size_bytes: int | None
        mean_file_size_bytes = self.mean_file_size_bytes

        last_commit_at = self.last_commit_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "engine": engine,
                "job": job,
                "user": user,
                "streaming": streaming,
                "run_count": run_count,
                "commit_count": commit_count,
                "commits_per_hour": commits_per_hour,
                "files_per_commit": files_per_commit,
                "mean_file_size_bytes": mean_file_size_bytes,
                "last_commit_at": last_commit_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        engine = d.pop("engine")

        def _parse_job(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        job = _parse_job(d.pop("job"))

        def _parse_user(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        user = _parse_user(d.pop("user"))

        streaming = d.pop("streaming")

        run_count = d.pop("run_count")

        commit_count = d.pop("commit_count")

        def _parse_commits_per_hour(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        commits_per_hour = _parse_commits_per_hour(d.pop("commits_per_hour"))

        def _parse_files_per_commit(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        files_per_commit = _parse_files_per_commit(d.pop("files_per_commit"))

        def _parse_mean_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        mean_file_size_bytes = _parse_mean_file_size_bytes(d.pop("mean_file_size_bytes"))

        last_commit_at = datetime.datetime.fromisoformat(d.pop("last_commit_at"))

        writer = cls(
            engine=engine,
            job=job,
            user=user,
            streaming=streaming,
            run_count=run_count,
            commit_count=commit_count,
            commits_per_hour=commits_per_hour,
            files_per_commit=files_per_commit,
            mean_file_size_bytes=mean_file_size_bytes,
            last_commit_at=last_commit_at,
        )

        writer.additional_properties = d
        return writer

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
