from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableIdentity")


@_attrs_define
class TableIdentity:
    """The table that a reply is about.

    Attributes:
        database (str):
        table_name (str):
        location (None | str):
        format_version (int | None):
    """

    database: str
    table_name: str
    location: None | str
    format_version: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_name = self.table_name

        location: None | str
        location = self.location

        format_version: int | None
        format_version = self.format_version

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "location": location,
                "format_version": format_version,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        def _parse_location(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        location = _parse_location(d.pop("location"))

        def _parse_format_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        format_version = _parse_format_version(d.pop("format_version"))

        table_identity = cls(
            database=database,
            table_name=table_name,
            location=location,
            format_version=format_version,
        )

        table_identity.additional_properties = d
        return table_identity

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
