from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.database_summary_state_counts import DatabaseSummaryStateCounts


T = TypeVar("T", bound="DatabaseSummary")


@_attrs_define
class DatabaseSummary:
    """The table counts and sizes of one database.

    `state_counts` counts each table once, under its `TableState`. The other counts overlap: a stale table also counts
    under its last health status.

        Attributes:
            database (str):
            table_count (int):
            healthy_count (int):
            warning_count (int):
            critical_count (int):
            unassessed_count (int): The tables that have no report yet.
            stale_count (int): The tables whose report is missing or out of date.
            failing_count (int): The tables whose latest collection failed.
            state_counts (DatabaseSummaryStateCounts):
            total_data_size_bytes (int | None):
            total_data_file_count (int | None):
            stored_bytes (int | None):
            reclaimable_bytes (int | None):
            last_collected_at (datetime.datetime | None):
    """

    database: str
    table_count: int
    healthy_count: int
    warning_count: int
    critical_count: int
    unassessed_count: int
    stale_count: int
    failing_count: int
    state_counts: DatabaseSummaryStateCounts
    total_data_size_bytes: int | None
    total_data_file_count: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    last_collected_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_count = self.table_count

        healthy_count = self.healthy_count

        warning_count = self.warning_count

        critical_count = self.critical_count

        unassessed_count = self.unassessed_count

        stale_count = self.stale_count

        failing_count = self.failing_count

        state_counts = self.state_counts.to_dict()

        total_data_size_bytes: int | None
        total_data_size_bytes = self.total_data_size_bytes

        total_data_file_count: int | None
        total_data_file_count = self.total_data_file_count

        stored_bytes: int | None
        stored_bytes = self.stored_bytes

        reclaimable_bytes: int | None
        reclaimable_bytes = self.reclaimable_bytes

        last_collected_at: None | str
        if isinstance(self.last_collected_at, datetime.datetime):
            last_collected_at = self.last_collected_at.isoformat()
        else:
            last_collected_at = self.last_collected_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_count": table_count,
                "healthy_count": healthy_count,
                "warning_count": warning_count,
                "critical_count": critical_count,
                "unassessed_count": unassessed_count,
                "stale_count": stale_count,
                "failing_count": failing_count,
                "state_counts": state_counts,
                "total_data_size_bytes": total_data_size_bytes,
                "total_data_file_count": total_data_file_count,
                "stored_bytes": stored_bytes,
                "reclaimable_bytes": reclaimable_bytes,
                "last_collected_at": last_collected_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.database_summary_state_counts import DatabaseSummaryStateCounts  # noqa: PLC0415

        d = dict(src_dict)
        database = d.pop("database")

        table_count = d.pop("table_count")

        healthy_count = d.pop("healthy_count")

        warning_count = d.pop("warning_count")

        critical_count = d.pop("critical_count")

        unassessed_count = d.pop("unassessed_count")

        stale_count = d.pop("stale_count")

        failing_count = d.pop("failing_count")

        state_counts = DatabaseSummaryStateCounts.from_dict(d.pop("state_counts"))

        def _parse_total_data_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_data_size_bytes = _parse_total_data_size_bytes(d.pop("total_data_size_bytes"))

        def _parse_total_data_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_data_file_count = _parse_total_data_file_count(d.pop("total_data_file_count"))

        def _parse_stored_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        stored_bytes = _parse_stored_bytes(d.pop("stored_bytes"))

        def _parse_reclaimable_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        reclaimable_bytes = _parse_reclaimable_bytes(d.pop("reclaimable_bytes"))

        def _parse_last_collected_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                last_collected_at_type_0 = datetime.datetime.fromisoformat(data)

                return last_collected_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        last_collected_at = _parse_last_collected_at(d.pop("last_collected_at"))

        database_summary = cls(
            database=database,
            table_count=table_count,
            healthy_count=healthy_count,
            warning_count=warning_count,
            critical_count=critical_count,
            unassessed_count=unassessed_count,
            stale_count=stale_count,
            failing_count=failing_count,
            state_counts=state_counts,
            total_data_size_bytes=total_data_size_bytes,
            total_data_file_count=total_data_file_count,
            stored_bytes=stored_bytes,
            reclaimable_bytes=reclaimable_bytes,
            last_collected_at=last_collected_at,
        )

        database_summary.additional_properties = d
        return database_summary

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
