from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="IdleTotal")


@_attrs_define
class IdleTotal:
    """The total of all the idle tables that match, on every page. A table that two catalogs show counts once.

    Attributes:
        table_count (int):
        bytes_ (int):
        usd_per_month (float):
        live_only_count (int): The tables that add only their live data to `bytes`.
        unknown_count (int): The tables that are left out because IceLens has not read them, or cannot date their last
            write.
        note (str): What to know before deleting any of them. Default: 'IceLens does not see reads, so these tables may
            still be in use. Ask before you delete one.'.
    """

    table_count: int
    bytes_: int
    usd_per_month: float
    live_only_count: int
    unknown_count: int
    note: str = "IceLens does not see reads, so these tables may still be in use. Ask before you delete one."
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table_count = self.table_count

        bytes_ = self.bytes_

        usd_per_month = self.usd_per_month

        live_only_count = self.live_only_count

        unknown_count = self.unknown_count

        note = self.note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table_count": table_count,
                "bytes": bytes_,
                "usd_per_month": usd_per_month,
                "live_only_count": live_only_count,
                "unknown_count": unknown_count,
                "note": note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        table_count = d.pop("table_count")

        bytes_ = d.pop("bytes")

        usd_per_month = d.pop("usd_per_month")

        live_only_count = d.pop("live_only_count")

        unknown_count = d.pop("unknown_count")

        note = d.pop("note")

        idle_total = cls(
            table_count=table_count,
            bytes_=bytes_,
            usd_per_month=usd_per_month,
            live_only_count=live_only_count,
            unknown_count=unknown_count,
            note=note,
        )

        idle_total.additional_properties = d
        return idle_total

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
