from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="AllFiles")


@_attrs_define
class AllFiles:
    """All of the table's live data files, before any is skipped.

    Attributes:
        data_file_count (int | None):
        data_bytes (int | None): If the filter let IceLens skip manifests, this comes from the snapshot's summary. It is
            then null if the summary's total is missing or wrong.
        exact (bool): False if `data_bytes` is unknown, or includes the delete files of manifests that were skipped.
    """

    data_file_count: int | None
    data_bytes: int | None
    exact: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        data_file_count: int | None
        data_file_count = self.data_file_count

        data_bytes: int | None
        data_bytes = self.data_bytes

        exact = self.exact

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "data_file_count": data_file_count,
                "data_bytes": data_bytes,
                "exact": exact,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_data_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        data_file_count = _parse_data_file_count(d.pop("data_file_count"))

        def _parse_data_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        data_bytes = _parse_data_bytes(d.pop("data_bytes"))

        exact = d.pop("exact")

        all_files = cls(
            data_file_count=data_file_count,
            data_bytes=data_bytes,
            exact=exact,
        )

        all_files.additional_properties = d
        return all_files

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
