from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="UsageDay")


@_attrs_define
class UsageDay:
    """The storage and maintenance totals of one day in UTC.

    A day on which nothing was collected is left out, or has null sizes if it had a maintenance run.

        Attributes:
            date (datetime.date):
            live_bytes (int | None):
            stored_bytes (int | None): The bytes of the tables that have had storage accounting, at the day's last
                collection.
            outside_bytes (int | None): The bytes in the buckets outside every watched table. For a database or an owner, it
                is what their tables have left behind. Null if that had not been measured.
            usd_per_month (float | None): What the stored bytes cost a month, at today's price.
            bytes_freed (int):
            bytes_rewritten (int):
            files_removed (int):
    """

    date: datetime.date
    live_bytes: int | None
    stored_bytes: int | None
    outside_bytes: int | None
    usd_per_month: float | None
    bytes_freed: int
    bytes_rewritten: int
    files_removed: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        date = self.date.isoformat()

        live_bytes: int | None
        live_bytes = self.live_bytes

        stored_bytes: int | None
        stored_bytes = self.stored_bytes

        outside_bytes: int | None
        outside_bytes = self.outside_bytes

        usd_per_month: float | None
        usd_per_month = self.usd_per_month

        bytes_freed = self.bytes_freed

        bytes_rewritten = self.bytes_rewritten

        files_removed = self.files_removed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "date": date,
                "live_bytes": live_bytes,
                "stored_bytes": stored_bytes,
                "outside_bytes": outside_bytes,
                "usd_per_month": usd_per_month,
                "bytes_freed": bytes_freed,
                "bytes_rewritten": bytes_rewritten,
                "files_removed": files_removed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        date = datetime.date.fromisoformat(d.pop("date"))

        def _parse_live_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        live_bytes = _parse_live_bytes(d.pop("live_bytes"))

        def _parse_stored_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        stored_bytes = _parse_stored_bytes(d.pop("stored_bytes"))

        def _parse_outside_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        outside_bytes = _parse_outside_bytes(d.pop("outside_bytes"))

        def _parse_usd_per_month(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        usd_per_month = _parse_usd_per_month(d.pop("usd_per_month"))

        bytes_freed = d.pop("bytes_freed")

        bytes_rewritten = d.pop("bytes_rewritten")

        files_removed = d.pop("files_removed")

        usage_day = cls(
            date=date,
            live_bytes=live_bytes,
            stored_bytes=stored_bytes,
            outside_bytes=outside_bytes,
            usd_per_month=usd_per_month,
            bytes_freed=bytes_freed,
            bytes_rewritten=bytes_rewritten,
            files_removed=files_removed,
        )

        usage_day.additional_properties = d
        return usage_day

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
