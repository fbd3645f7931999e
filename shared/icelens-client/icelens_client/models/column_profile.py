from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ColumnProfile")


@_attrs_define
class ColumnProfile:
    """One column's size and statistics, and how well a filter on it can skip files.

    Attributes:
        name (str):
        type_ (str):
        size_bytes (int): The column's bytes, summed over the files that record them.
        null_count (int | None): The number of null values. It is itself null if any file does not record its count.
        files_without_bounds (int): The files that lack a bound for the column, unless all their values are null. Files
            that are older than the column count too.
        lookup_bytes (int): An estimate of the bytes that `column = value` reads. For each file, it finds the value in
            that file's range for which the most bytes must be read. It then averages those bytes, weighted by file size. A
            file without bounds is read for every value. If the table is bucketed by the column, each bucket is measured
            separately.
        lookup_pct (float | None): `lookup_bytes` as a percentage of the table's data bytes.
    """

    name: str
    type_: str
    size_bytes: int
    null_count: int | None
    files_without_bounds: int
    lookup_bytes: int
    lookup_pct: float | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        type_ = self.type_

        size_bytes = self.size_bytes

        null_count: int | None
        null_count = self.null_count

        files_without_bounds = self.files_without_bounds

        lookup_bytes = self.lookup_bytes

        lookup_pct: float | None
        lookup_pct = self.lookup_pct

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "type": type_,
                "size_bytes": size_bytes,
                "null_count": null_count,
                "files_without_bounds": files_without_bounds,
                "lookup_bytes": lookup_bytes,
                "lookup_pct": lookup_pct,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        type_ = d.pop("type")

        size_bytes = d.pop("size_bytes")

        def _parse_null_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        null_count = _parse_null_count(d.pop("null_count"))

        files_without_bounds = d.pop("files_without_bounds")

        lookup_bytes = d.pop("lookup_bytes")

        def _parse_lookup_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        lookup_pct = _parse_lookup_pct(d.pop("lookup_pct"))

        column_profile = cls(
            name=name,
            type_=type_,
            size_bytes=size_bytes,
            null_count=null_count,
            files_without_bounds=files_without_bounds,
            lookup_bytes=lookup_bytes,
            lookup_pct=lookup_pct,
        )

        column_profile.additional_properties = d
        return column_profile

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
