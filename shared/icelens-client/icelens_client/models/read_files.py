from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ReadFiles")


@_attrs_define
class ReadFiles:
    """The data files that a query reads, and the delete files that apply to them.

    Attributes:
        data_file_count (int):
        data_bytes (int):
        delete_file_count (int | None):
    """

    data_file_count: int
    data_bytes: int
    delete_file_count: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        data_file_count = self.data_file_count

        data_bytes = self.data_bytes

        delete_file_count: int | None
        delete_file_count = self.delete_file_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "data_file_count": data_file_count,
                "data_bytes": data_bytes,
                "delete_file_count": delete_file_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        data_file_count = d.pop("data_file_count")

        data_bytes = d.pop("data_bytes")

        def _parse_delete_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        delete_file_count = _parse_delete_file_count(d.pop("delete_file_count"))

        read_files = cls(
            data_file_count=data_file_count,
            data_bytes=data_bytes,
            delete_file_count=delete_file_count,
        )

        read_files.additional_properties = d
        return read_files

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
