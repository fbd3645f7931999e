from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CatalogSummary")


@_attrs_define
class CatalogSummary:
    """One watched catalog, and how its listing has gone.

    Attributes:
        name (str):
        prefix (str): What IceLens puts before the names of its databases, such as `polaris:`. It is empty for the main
            catalog (ICELENS_CATALOG).
        table_count (int):
        last_synced (datetime.datetime | None): When the catalog was last listed in full.
        listing_error (None | str): Why the latest listing failed.
    """

    name: str
    prefix: str
    table_count: int
    last_synced: datetime.datetime | None
    listing_error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        prefix = self.prefix

        table_count = self.table_count

        last_synced: None | str
        if isinstance(self.last_synced, datetime.datetime):
            last_synced = self.last_synced.isoformat()
        else:
            last_synced = self.last_synced

        listing_error: None | str
        listing_error = self.listing_error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "prefix": prefix,
                "table_count": table_count,
                "last_synced": last_synced,
                "listing_error": listing_error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        prefix = d.pop("prefix")

        table_count = d.pop("table_count")

        def _parse_last_synced(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                last_synced_type_0 = datetime.datetime.fromisoformat(data)

                return last_synced_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        last_synced = _parse_last_synced(d.pop("last_synced"))

        def _parse_listing_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        listing_error = _parse_listing_error(d.pop("listing_error"))

        catalog_summary = cls(
            name=name,
            prefix=prefix,
            table_count=table_count,
            last_synced=last_synced,
            listing_error=listing_error,
        )

        catalog_summary.additional_properties = d
        return catalog_summary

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
