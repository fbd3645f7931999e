from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="SizeBin")


@_attrs_define
class SizeBin:
    """One bar of the histogram of data file sizes.

    Attributes:
        lower_bytes (int):
        upper_bytes (int | None): The bin's files are smaller than this. Null for the last bin.
        file_count (int):
        total_bytes (int):
    """

    lower_bytes: int
    upper_bytes: int | None
    file_count: int
    total_bytes: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        lower_bytes = self.lower_bytes

        upper_bytes: int | None
        upper_bytes = self.upper_bytes

        file_count = self.file_count

        total_bytes = self.total_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "lower_bytes": lower_bytes,
                "upper_bytes": upper_bytes,
                "file_count": file_count,
                "total_bytes": total_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        lower_bytes = d.pop("lower_bytes")

        def _parse_upper_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        upper_bytes = _parse_upper_bytes(d.pop("upper_bytes"))

        file_count = d.pop("file_count")

        total_bytes = d.pop("total_bytes")

        size_bin = cls(
            lower_bytes=lower_bytes,
            upper_bytes=upper_bytes,
            file_count=file_count,
            total_bytes=total_bytes,
        )

        size_bin.additional_properties = d
        return size_bin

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
