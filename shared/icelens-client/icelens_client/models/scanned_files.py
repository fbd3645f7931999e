from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ScannedFiles")


@_attrs_define
class ScannedFiles:
    """The data files that are left after one step of scan planning.

    Attributes:
        data_file_count (int):
        data_bytes (int):
    """

    data_file_count: int
    data_bytes: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        data_file_count = self.data_file_count

        data_bytes = self.data_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "data_file_count": data_file_count,
                "data_bytes": data_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        data_file_count = d.pop("data_file_count")

        data_bytes = d.pop("data_bytes")

        scanned_files = cls(
            data_file_count=data_file_count,
            data_bytes=data_bytes,
        )

        scanned_files.additional_properties = d
        return scanned_files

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
