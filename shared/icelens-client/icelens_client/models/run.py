from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action

if TYPE_CHECKING:
    from ..models.run_figures import RunFigures


T = TypeVar("T", bound="Run")


@_attrs_define
class Run:
    """One maintenance run that IceLens has seen in a table's history.

    A run is the commits of one procedure call. Where the files do not show which call wrote them, successive commits of
    one Spark application count as one run.

        Attributes:
            files_removed (int | None):
            files_added (int | None):
            bytes_rewritten (int | None): The size of a rewrite's input files. Null for a rewrite of manifests, whose
                summary does not say.
            bytes_freed (int | None): The bytes that an expiry deleted. Null until storage accounting has seen that its
                files are gone. If several expiries ran between two accountings, the last gets all the bytes. It leaves out
                statistics files, and snapshots that came and went between two accountings. Files that Trino and Athena delete
                one expiry later count if the next accounting sees them gone.
            database (str):
            table_name (str):
            owner (None | str): The table's owner when IceLens saw the run.
            action (Action): A maintenance action, named after its Spark procedure.
            finished_at (datetime.datetime): The time of a rewrite's last commit. Iceberg records no time for an expiry, so
                that gets the time of the table's last change.
            predicted (None | RunFigures): What IceLens predicted before the run, for a rewrite within the table's
                `icelens.max_rewrite_bytes`. Null if the action was not due.
    """

    files_removed: int | None
    files_added: int | None
    bytes_rewritten: int | None
    bytes_freed: int | None
    database: str
    table_name: str
    owner: None | str
    action: Action
    finished_at: datetime.datetime
    predicted: None | RunFigures
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.run_figures import RunFigures  # noqa: PLC0415

        files_removed: int | None
        files_removed = self.files_removed

        files_added: int | None
        files_added = self.files_added

        bytes_rewritten: int | None
        bytes_rewritten = self.bytes_rewritten

        bytes_freed: int | None
        bytes_freed = self.bytes_freed

        database = self.database

        table_name = self.table_name

        owner: None | str
        owner = self.owner

        action: str = self.action

        finished_at = self.finished_at.isoformat()

        predicted: dict[str, Any] | None
        if isinstance(self.predicted, RunFigures):
            predicted = self.predicted.to_dict()
        else:
            predicted = self.predicted

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "files_removed": files_removed,
                "files_added": files_added,
                "bytes_rewritten": bytes_rewritten,
                "bytes_freed": bytes_freed,
                "database": database,
                "table_name": table_name,
                "owner": owner,
                "action": action,
                "finished_at": finished_at,
                "predicted": predicted,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.run_figures import RunFigures  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_files_removed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_removed = _parse_files_removed(d.pop("files_removed"))

        def _parse_files_added(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_added = _parse_files_added(d.pop("files_added"))

        def _parse_bytes_rewritten(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_rewritten = _parse_bytes_rewritten(d.pop("bytes_rewritten"))

        def _parse_bytes_freed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_freed = _parse_bytes_freed(d.pop("bytes_freed"))

        database = d.pop("database")

        table_name = d.pop("table_name")

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        action = check_action(d.pop("action"))

        finished_at = datetime.datetime.fromisoformat(d.pop("finished_at"))

        def _parse_predicted(data: object) -> None | RunFigures:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                predicted_type_0 = RunFigures.from_dict(data)

                return predicted_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RunFigures, data)

        predicted = _parse_predicted(d.pop("predicted"))

        run = cls(
            files_removed=files_removed,
            files_added=files_added,
            bytes_rewritten=bytes_rewritten,
            bytes_freed=bytes_freed,
            database=database,
            table_name=table_name,
            owner=owner,
            action=action,
            finished_at=finished_at,
            predicted=predicted,
        )

        run.additional_properties = d
        return run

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
