from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.catalog_summary import CatalogSummary


T = TypeVar("T", bound="CatalogList")


@_attrs_define
class CatalogList:
    """The watched catalogs.

    Attributes:
        catalogs (list[CatalogSummary]):
    """

    catalogs: list[CatalogSummary]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        catalogs = []
        for catalogs_item_data in self.catalogs:
            catalogs_item = catalogs_item_data.to_dict()
            catalogs.append(catalogs_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "catalogs": catalogs,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.catalog_summary import CatalogSummary  # noqa: PLC0415

        d = dict(src_dict)
        catalogs = []
        _catalogs = d.pop("catalogs")
        for catalogs_item_data in _catalogs:
            catalogs_item = CatalogSummary.from_dict(catalogs_item_data)

            catalogs.append(catalogs_item)

        catalog_list = cls(
            catalogs=catalogs,
        )

        catalog_list.additional_properties = d
        return catalog_list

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
