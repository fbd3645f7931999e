from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableUsage")


@_attrs_define
class TableUsage:
    """What maintenance did to one table. A table that changed its name or its owner has a row for each.

    Attributes:
        database (str):
        table_name (str):
        bytes_freed (int):
        bytes_rewritten (int):
        files_removed (int):
        usd_per_month_saved (float): What the freed bytes would cost a month, at today's price.
        owner (None | str):
    """

    database: str
    table_name: str
    bytes_freed: int
    bytes_rewritten: int
    files_removed: int
    usd_per_month_saved: float
    owner: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_name = self.table_name

        bytes_freed = self.bytes_freed

        bytes_rewritten = self.bytes_rewritten

        files_removed = self.files_removed

        usd_per_month_saved = self.usd_per_month_saved

        owner: None | str
        owner = self.owner

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "bytes_freed": bytes_freed,
                "bytes_rewritten": bytes_rewritten,
                "files_removed": files_removed,
                "usd_per_month_saved": usd_per_month_saved,
                "owner": owner,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        bytes_freed = d.pop("bytes_freed")

        bytes_rewritten = d.pop("bytes_rewritten")

        files_removed = d.pop("files_removed")

        usd_per_month_saved = d.pop("usd_per_month_saved")

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        table_usage = cls(
            database=database,
            table_name=table_name,
            bytes_freed=bytes_freed,
            bytes_rewritten=bytes_rewritten,
            files_removed=files_removed,
            usd_per_month_saved=usd_per_month_saved,
            owner=owner,
        )

        table_usage.additional_properties = d
        return table_usage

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
