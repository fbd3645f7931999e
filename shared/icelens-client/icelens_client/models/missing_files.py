from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="MissingFiles")


@_attrs_define
class MissingFiles:
    """The files that the current snapshot needs, but that an audit did not find intact.

    Attributes:
        file_count (int): The live files that are gone, empty, resized, or in Glacier or Deep Archive.
        examples (list[str]):
        unchecked_file_count (int | None): The live files in folders that were not listed. Null in an audit from an
            earlier release.
    """

    file_count: int
    examples: list[str]
    unchecked_file_count: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        file_count = self.file_count

        examples = self.examples

        unchecked_file_count: int | None
        unchecked_file_count = self.unchecked_file_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "file_count": file_count,
                "examples": examples,
                "unchecked_file_count": unchecked_file_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        file_count = d.pop("file_count")

        examples = cast(list[str], d.pop("examples"))

        def _parse_unchecked_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        unchecked_file_count = _parse_unchecked_file_count(d.pop("unchecked_file_count"))

        missing_files = cls(
            file_count=file_count,
            examples=examples,
            unchecked_file_count=unchecked_file_count,
        )

        missing_files.additional_properties = d
        return missing_files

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
