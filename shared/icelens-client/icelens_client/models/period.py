from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Period")


@_attrs_define
class Period:
    """What maintenance did from `since` to `until`, which are days in UTC and are both included.

    They are the days that were asked for, without any before IceLens's first figure or after its last.

        Attributes:
            bytes_freed (int):
            bytes_rewritten (int):
            files_removed (int):
            usd_per_month_saved (float): What the freed bytes would cost a month, at today's price.
            since (datetime.date):
            until (datetime.date):
    """

    bytes_freed: int
    bytes_rewritten: int
    files_removed: int
    usd_per_month_saved: float
    since: datetime.date
    until: datetime.date
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        bytes_freed = self.bytes_freed

        bytes_rewritten = self.bytes_rewritten

        files_removed = self.files_removed

        usd_per_month_saved = self.usd_per_month_saved

        since = self.since.isoformat()

        until = self.until.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "bytes_freed": bytes_freed,
                "bytes_rewritten": bytes_rewritten,
                "files_removed": files_removed,
                "usd_per_month_saved": usd_per_month_saved,
                "since": since,
                "until": until,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        bytes_freed = d.pop("bytes_freed")

        bytes_rewritten = d.pop("bytes_rewritten")

        files_removed = d.pop("files_removed")

        usd_per_month_saved = d.pop("usd_per_month_saved")

        since = datetime.date.fromisoformat(d.pop("since"))

        until = datetime.date.fromisoformat(d.pop("until"))

        period = cls(
            bytes_freed=bytes_freed,
            bytes_rewritten=bytes_rewritten,
            files_removed=files_removed,
            usd_per_month_saved=usd_per_month_saved,
            since=since,
            until=until,
        )

        period.additional_properties = d
        return period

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
