from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.database_summary import DatabaseSummary


T = TypeVar("T", bound="DatabaseList")


@_attrs_define
class DatabaseList:
    """A summary of every database.

    Attributes:
        databases (list[DatabaseSummary]):
        usd_per_gib_month (float):
    """

    databases: list[DatabaseSummary]
    usd_per_gib_month: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        databases = []
        for databases_item_data in self.databases:
            databases_item = databases_item_data.to_dict()
            databases.append(databases_item)

        usd_per_gib_month = self.usd_per_gib_month

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "databases": databases,
                "usd_per_gib_month": usd_per_gib_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.database_summary import DatabaseSummary  # noqa: PLC0415

        d = dict(src_dict)
        databases = []
        _databases = d.pop("databases")
        for databases_item_data in _databases:
            databases_item = DatabaseSummary.from_dict(databases_item_data)

            databases.append(databases_item)

        usd_per_gib_month = d.pop("usd_per_gib_month")

        database_list = cls(
            databases=databases,
            usd_per_gib_month=usd_per_gib_month,
        )

        database_list.additional_properties = d
        return database_list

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
