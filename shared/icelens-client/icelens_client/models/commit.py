from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.commit_writer import CommitWriter


T = TypeVar("T", bound="Commit")


@_attrs_define
class Commit:
    """One state that main has had, and the commit that made it. A figure is null if the summary does not give it.

    Attributes:
        snapshot_id (int):
        snapshot_id_str (str): The same id as text, because JavaScript rounds large numbers.
        committed_at (datetime.datetime):
        operation (None | str):
        writer (CommitWriter): Who made a commit, as far as its summary says.
        records_added (int | None): A rewrite adds none.
        records_removed (int | None): Rows that were deleted by position count once. A rewrite removes none. It is null
            for equality deletes.
        total_records (int | None): The summary's own total, which includes rows that are only marked as deleted.
        files_added (int | None): Data files and delete files.
        files_removed (int | None):
        partition_count (int | None): The partitions that the commit changed.
        is_current (bool):
        was_current (bool): False if main passed over the snapshot, as when it was fast-forwarded to a later one on a
            branch.
        is_undone (bool): Whether main has been rolled back to before this commit.
        rollback_sql (None | str): The statement that makes this snapshot current again.
        why_no_rollback (None | str): Why a snapshot that is not current has no `rollback_sql`.
    """

    snapshot_id: int
    snapshot_id_str: str
    committed_at: datetime.datetime
    operation: None | str
    writer: CommitWriter
    records_added: int | None
    records_removed: int | None
    total_records: int | None
    files_added: int | None
    files_removed: int | None
    partition_count: int | None
    is_current: bool
    was_current: bool
    is_undone: bool
    rollback_sql: None | str
    why_no_rollback: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        snapshot_id = self.snapshot_id

        snapshot_id_str = self.snapshot_id_str

        committed_at = self.committed_at.isoformat()

        operation: None | str
        operation = self.operation

        writer = self.writer.to_dict()

        records_added: int | None
        records_added = self.records_added

        records_removed: int | None
        records_removed = self.records_removed

        total_records: int | None
        total_records = self.total_records

        files_added: int | None
        files_added = self.files_added

        files_removed: int | None
        files_removed = self.files_removed

        partition_count: int | None
        partition_count = self.partition_count

        is_current = self.is_current

        was_current = self.was_current

        is_undone = self.is_undone

        rollback_sql: None | str
        rollback_sql = self.rollback_sql

        why_no_rollback: None | str
        why_no_rollback = self.why_no_rollback

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "snapshot_id": snapshot_id,
                "snapshot_id_str": snapshot_id_str,
                "committed_at": committed_at,
                "operation": operation,
                "writer": writer,
                "records_added": records_added,
                "records_removed": records_removed,
                "total_records": total_records,
                "files_added": files_added,
                "files_removed": files_removed,
                "partition_count": partition_count,
                "is_current": is_current,
                "was_current": was_current,
                "is_undone": is_undone,
                "rollback_sql": rollback_sql,
                "why_no_rollback": why_no_rollback,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.commit_writer import CommitWriter  # noqa: PLC0415

        d = dict(src_dict)
        snapshot_id = d.pop("snapshot_id")

        snapshot_id_str = d.pop("snapshot_id_str")

        committed_at = datetime.datetime.fromisoformat(d.pop("committed_at"))

        def _parse_operation(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        operation = _parse_operation(d.pop("operation"))

        writer = CommitWriter.from_dict(d.pop("writer"))

        def _parse_records_added(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        records_added = _parse_records_added(d.pop("records_added"))

        def _parse_records_removed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        records_removed = _parse_records_removed(d.pop("records_removed"))

        def _parse_total_records(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_records = _parse_total_records(d.pop("total_records"))

        def _parse_files_added(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_added = _parse_files_added(d.pop("files_added"))

        def _parse_files_removed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_removed = _parse_files_removed(d.pop("files_removed"))

        def _parse_partition_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        partition_count = _parse_partition_count(d.pop("partition_count"))

        is_current = d.pop("is_current")

        was_current = d.pop("was_current")

        is_undone = d.pop("is_undone")

        def _parse_rollback_sql(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        rollback_sql = _parse_rollback_sql(d.pop("rollback_sql"))

        def _parse_why_no_rollback(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        why_no_rollback = _parse_why_no_rollback(d.pop("why_no_rollback"))

        commit = cls(
            snapshot_id=snapshot_id,
            snapshot_id_str=snapshot_id_str,
            committed_at=committed_at,
            operation=operation,
            writer=writer,
            records_added=records_added,
            records_removed=records_removed,
            total_records=total_records,
            files_added=files_added,
            files_removed=files_removed,
            partition_count=partition_count,
            is_current=is_current,
            was_current=was_current,
            is_undone=is_undone,
            rollback_sql=rollback_sql,
            why_no_rollback=why_no_rollback,
        )

        commit.additional_properties = d
        return commit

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
