from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CacheStatus")


@_attrs_define
class CacheStatus:
    """How current IceLens's stored list of tables (the cache) is, and which databases may be maintained.

    Attributes:
        last_synced (datetime.datetime | None): When the main catalog (ICELENS_CATALOG) was last listed in full.
        table_count (int):
        maintenance_allowlist (list[str]):
    """

    last_synced: datetime.datetime | None
    table_count: int
    maintenance_allowlist: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        last_synced: None | str
        if isinstance(self.last_synced, datetime.datetime):
            last_synced = self.last_synced.isoformat()
        else:
            last_synced = self.last_synced

        table_count = self.table_count

        maintenance_allowlist = self.maintenance_allowlist

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "last_synced": last_synced,
                "table_count": table_count,
                "maintenance_allowlist": maintenance_allowlist,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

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

        table_count = d.pop("table_count")

        maintenance_allowlist = cast(list[str], d.pop("maintenance_allowlist"))

        cache_status = cls(
            last_synced=last_synced,
            table_count=table_count,
            maintenance_allowlist=maintenance_allowlist,
        )

        cache_status.additional_properties = d
        return cache_status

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
