from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.idleness_bytes_source import IdlenessBytesSource, check_idleness_bytes_source

if TYPE_CHECKING:
    from ..models.last_write import LastWrite


T = TypeVar("T", bound="Idleness")


@_attrs_define
class Idleness:
    """For how long a table has not been written, and what it costs.

    Attributes:
        last_write (LastWrite): A table's last write: a commit to any branch that was no rewrite, or a rollback.
            Maintenance is no write.
        days (float): The days from the last write to IceLens's last successful read of the table. What has happened
            since that read is not known.
        bytes_ (int):
        bytes_source (IdlenessBytesSource): `stored` if `bytes` is all that the table stores. `live` if that has not
            been measured, and `bytes` is only the size of its live data files.
        usd_per_month (float): What `bytes` cost a month.
    """

    last_write: LastWrite
    days: float
    bytes_: int
    bytes_source: IdlenessBytesSource
    usd_per_month: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        last_write = self.last_write.to_dict()

        days = self.days

        bytes_ = self.bytes_

        bytes_source: str = self.bytes_source

        usd_per_month = self.usd_per_month

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "last_write": last_write,
                "days": days,
                "bytes": bytes_,
                "bytes_source": bytes_source,
                "usd_per_month": usd_per_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.last_write import LastWrite  # noqa: PLC0415

        d = dict(src_dict)
        last_write = LastWrite.from_dict(d.pop("last_write"))

        days = d.pop("days")

        bytes_ = d.pop("bytes")

        bytes_source = check_idleness_bytes_source(d.pop("bytes_source"))

        usd_per_month = d.pop("usd_per_month")

        idleness = cls(
            last_write=last_write,
            days=days,
            bytes_=bytes_,
            bytes_source=bytes_source,
            usd_per_month=usd_per_month,
        )

        idleness.additional_properties = d
        return idleness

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
