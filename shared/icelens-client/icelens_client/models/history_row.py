from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_label import HealthLabel, check_health_label

T = TypeVar("T", bound="HistoryRow")


@_attrs_define
class HistoryRow:
    """A table's health and main figures at one collection.

    Attributes:
        assessed_at (datetime.datetime):
        health_status (HealthLabel): A table's health status: the severity of its worst issue that is not muted.
        issue_codes (list[str]):
        data_file_count (int):
        small_file_count (int):
        delete_file_count (int):
        total_data_size_bytes (int):
        snapshot_count (int):
        total_records (int | None): Null for a collection by a release that did not store it.
    """

    assessed_at: datetime.datetime
    health_status: HealthLabel
    issue_codes: list[str]
    data_file_count: int
    small_file_count: int
    delete_file_count: int
    total_data_size_bytes: int
    snapshot_count: int
    total_records: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        assessed_at = self.assessed_at.isoformat()

        health_status: str = self.health_status

        issue_codes = self.issue_codes

        data_file_count = self.data_file_count

        small_file_count = self.small_file_count

        delete_file_count = self.delete_file_count

        total_data_size_bytes = self.total_data_size_bytes

        snapshot_count = self.snapshot_count

        total_records: int | None
        total_records = self.total_records

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "assessed_at": assessed_at,
                "health_status": health_status,
                "issue_codes": issue_codes,
                "data_file_count": data_file_count,
                "small_file_count": small_file_count,
                "delete_file_count": delete_file_count,
                "total_data_size_bytes": total_data_size_bytes,
                "snapshot_count": snapshot_count,
                "total_records": total_records,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        assessed_at = datetime.datetime.fromisoformat(d.pop("assessed_at"))

        health_status = check_health_label(d.pop("health_status"))

        issue_codes = cast(list[str], d.pop("issue_codes"))

        data_file_count = d.pop("data_file_count")

        small_file_count = d.pop("small_file_count")

        delete_file_count = d.pop("delete_file_count")

        total_data_size_bytes = d.pop("total_data_size_bytes")

        snapshot_count = d.pop("snapshot_count")

        def _parse_total_records(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_records = _parse_total_records(d.pop("total_records"))

        history_row = cls(
            assessed_at=assessed_at,
            health_status=health_status,
            issue_codes=issue_codes,
            data_file_count=data_file_count,
            small_file_count=small_file_count,
            delete_file_count=delete_file_count,
            total_data_size_bytes=total_data_size_bytes,
            snapshot_count=snapshot_count,
            total_records=total_records,
        )

        history_row.additional_properties = d
        return history_row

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
