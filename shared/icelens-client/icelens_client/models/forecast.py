from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Forecast")


@_attrs_define
class Forecast:
    """The range of bytes, in round figures, that is expected on a future date, and its monthly cost.

    It is of the tables' stored bytes and the outside bytes together, so that dropping a table is no saving.

        Attributes:
            date (datetime.date):
            stored_bytes (int): The middle of the range.
            usd_per_month (float): What those bytes would cost a month.
            low_bytes (int):
            low_usd_per_month (float):
            high_bytes (int):
            high_usd_per_month (float):
    """

    date: datetime.date
    stored_bytes: int
    usd_per_month: float
    low_bytes: int
    low_usd_per_month: float
    high_bytes: int
    high_usd_per_month: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        date = self.date.isoformat()

        stored_bytes = self.stored_bytes

        usd_per_month = self.usd_per_month

        low_bytes = self.low_bytes

        low_usd_per_month = self.low_usd_per_month

        high_bytes = self.high_bytes

        high_usd_per_month = self.high_usd_per_month

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "date": date,
                "stored_bytes": stored_bytes,
                "usd_per_month": usd_per_month,
                "low_bytes": low_bytes,
                "low_usd_per_month": low_usd_per_month,
                "high_bytes": high_bytes,
                "high_usd_per_month": high_usd_per_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        date = datetime.date.fromisoformat(d.pop("date"))

        stored_bytes = d.pop("stored_bytes")

        usd_per_month = d.pop("usd_per_month")

        low_bytes = d.pop("low_bytes")

        low_usd_per_month = d.pop("low_usd_per_month")

        high_bytes = d.pop("high_bytes")

        high_usd_per_month = d.pop("high_usd_per_month")

        forecast = cls(
            date=date,
            stored_bytes=stored_bytes,
            usd_per_month=usd_per_month,
            low_bytes=low_bytes,
            low_usd_per_month=low_usd_per_month,
            high_bytes=high_bytes,
            high_usd_per_month=high_usd_per_month,
        )

        forecast.additional_properties = d
        return forecast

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
