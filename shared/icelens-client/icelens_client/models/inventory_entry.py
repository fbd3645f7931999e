from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="InventoryEntry")


@_attrs_define
class InventoryEntry:
    """What IceLens knows of a table apart from its report: its owner, its failures, and whether it was dropped.

    `recreated_at` is when a new table was found to have taken its name.

        Attributes:
            owner (None | str):
            dropped_at (datetime.datetime | None):
            recreated_at (datetime.datetime | None):
            last_error (None | str):
            stalled (bool): Whether the table's maintenance has stalled: its work is long overdue.
    """

    owner: None | str
    dropped_at: datetime.datetime | None
    recreated_at: datetime.datetime | None
    last_error: None | str
    stalled: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        owner: None | str
        owner = self.owner

        dropped_at: None | str
        if isinstance(self.dropped_at, datetime.datetime):
            dropped_at = self.dropped_at.isoformat()
        else:
            dropped_at = self.dropped_at

        recreated_at: None | str
        if isinstance(self.recreated_at, datetime.datetime):
            recreated_at = self.recreated_at.isoformat()
        else:
            recreated_at = self.recreated_at

        last_error: None | str
        last_error = self.last_error

        stalled = self.stalled

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "owner": owner,
                "dropped_at": dropped_at,
                "recreated_at": recreated_at,
                "last_error": last_error,
                "stalled": stalled,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        def _parse_dropped_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                dropped_at_type_0 = datetime.datetime.fromisoformat(data)

                return dropped_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        dropped_at = _parse_dropped_at(d.pop("dropped_at"))

        def _parse_recreated_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                recreated_at_type_0 = datetime.datetime.fromisoformat(data)

                return recreated_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        recreated_at = _parse_recreated_at(d.pop("recreated_at"))

        def _parse_last_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        last_error = _parse_last_error(d.pop("last_error"))

        stalled = d.pop("stalled")

        inventory_entry = cls(
            owner=owner,
            dropped_at=dropped_at,
            recreated_at=recreated_at,
            last_error=last_error,
            stalled=stalled,
        )

        inventory_entry.additional_properties = d
        return inventory_entry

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
