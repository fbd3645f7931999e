from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="IcepackTable")


@_attrs_define
class IcepackTable:
    """One row of the list of tables, in the form that clients of Icepack expect.

    Icepack is a separate maintenance service, whose read API IceLens also serves. `in_maintenance_allowlist` is true if
    ICELENS_MAINTENANCE_ALLOWLIST is unset or matches the table's database. A table needs that to get any maintenance
    advice. To get SQL that deletes files, it must also be enrolled.

        Attributes:
            database (str):
            table_name (str):
            in_maintenance_allowlist (bool):
    """

    database: str
    table_name: str
    in_maintenance_allowlist: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_name = self.table_name

        in_maintenance_allowlist = self.in_maintenance_allowlist

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "in_maintenance_allowlist": in_maintenance_allowlist,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        in_maintenance_allowlist = d.pop("in_maintenance_allowlist")

        icepack_table = cls(
            database=database,
            table_name=table_name,
            in_maintenance_allowlist=in_maintenance_allowlist,
        )

        icepack_table.additional_properties = d
        return icepack_table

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
