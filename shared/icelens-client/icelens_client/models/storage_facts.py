from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StorageFacts")


@_attrs_define
class StorageFacts:
    """The table's metadata file, and the other tables that share its location.

    Attributes:
        metadata_location (None | str):
        metadata_size_bytes (int): The size of metadata.json uncompressed, or as a REST catalog sends it.
        overlapping_tables (list[str] | None): Up to 10 other tables whose location is this one's or lies inside it.
            Null if IceLens did not look.
        same_table_as (list[str] | None): The names that this same table has in other catalogs.
    """

    metadata_location: None | str
    metadata_size_bytes: int
    overlapping_tables: list[str] | None
    same_table_as: list[str] | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        metadata_location: None | str
        metadata_location = self.metadata_location

        metadata_size_bytes = self.metadata_size_bytes

        overlapping_tables: list[str] | None
        if isinstance(self.overlapping_tables, list):
            overlapping_tables = self.overlapping_tables

        else:
            overlapping_tables = self.overlapping_tables

        same_table_as: list[str] | None
        if isinstance(self.same_table_as, list):
            same_table_as = self.same_table_as

        else:
            same_table_as = self.same_table_as

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "metadata_location": metadata_location,
                "metadata_size_bytes": metadata_size_bytes,
                "overlapping_tables": overlapping_tables,
                "same_table_as": same_table_as,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_metadata_location(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        metadata_location = _parse_metadata_location(d.pop("metadata_location"))

        metadata_size_bytes = d.pop("metadata_size_bytes")

        def _parse_overlapping_tables(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                overlapping_tables_type_0 = cast(list[str], data)

                return overlapping_tables_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        overlapping_tables = _parse_overlapping_tables(d.pop("overlapping_tables"))

        def _parse_same_table_as(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                same_table_as_type_0 = cast(list[str], data)

                return same_table_as_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        same_table_as = _parse_same_table_as(d.pop("same_table_as"))

        storage_facts = cls(
            metadata_location=metadata_location,
            metadata_size_bytes=metadata_size_bytes,
            overlapping_tables=overlapping_tables,
            same_table_as=same_table_as,
        )

        storage_facts.additional_properties = d
        return storage_facts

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
