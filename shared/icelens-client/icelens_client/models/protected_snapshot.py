from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ProtectedSnapshot")


@_attrs_define
class ProtectedSnapshot:
    """A snapshot that IceLens keeps from expiry, such as one that a streaming writer or reader still needs.

    Attributes:
        snapshot_id (int):
        snapshot_id_str (str): The id as text, because JavaScript rounds numbers past 2^53.
        committed_at (datetime.datetime):
        reason (str):
    """

    snapshot_id: int
    snapshot_id_str: str
    committed_at: datetime.datetime
    reason: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        snapshot_id = self.snapshot_id

        snapshot_id_str = self.snapshot_id_str

        committed_at = self.committed_at.isoformat()

        reason = self.reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "snapshot_id": snapshot_id,
                "snapshot_id_str": snapshot_id_str,
                "committed_at": committed_at,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        snapshot_id = d.pop("snapshot_id")

        snapshot_id_str = d.pop("snapshot_id_str")

        committed_at = datetime.datetime.fromisoformat(d.pop("committed_at"))

        reason = d.pop("reason")

        protected_snapshot = cls(
            snapshot_id=snapshot_id,
            snapshot_id_str=snapshot_id_str,
            committed_at=committed_at,
            reason=reason,
        )

        protected_snapshot.additional_properties = d
        return protected_snapshot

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
