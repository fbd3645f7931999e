from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="SnapshotFacts")


@_attrs_define
class SnapshotFacts:
    """The number and the ages of the table's snapshots.

    Attributes:
        current_snapshot_id (int | None):
        current_snapshot_id_str (None | str): The id as text, because JavaScript rounds numbers past 2^53.
        snapshot_count (int):
        hours_since_last_snapshot (float | None): The age of main's current snapshot.
        hours_since_last_data_commit (float | None): The age of main's newest snapshot that added rows and was not a
            rewrite.
        oldest_snapshot_age_hours (float | None):
        expirable_snapshot_count (int | None): The snapshots that are past the table's own retention, including those
            that IceLens would keep.
    """

    current_snapshot_id: int | None
    current_snapshot_id_str: None | str
    snapshot_count: int
    hours_since_last_snapshot: float | None
    hours_since_last_data_commit: float | None
    oldest_snapshot_age_hours: float | None
    expirable_snapshot_count: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        current_snapshot_id: int | None
        current_snapshot_id = self.current_snapshot_id

        current_snapshot_id_str: None | str
        current_snapshot_id_str = self.current_snapshot_id_str

        snapshot_count = self.snapshot_count

        hours_since_last_snapshot: float | None
        hours_since_last_snapshot = self.hours_since_last_snapshot

        hours_since_last_data_commit: float | None
        hours_since_last_data_commit = self.hours_since_last_data_commit

        oldest_snapshot_age_hours: float | None
        oldest_snapshot_age_hours = self.oldest_snapshot_age_hours

        expirable_snapshot_count: int | None
        expirable_snapshot_count = self.expirable_snapshot_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "current_snapshot_id": current_snapshot_id,
                "current_snapshot_id_str": current_snapshot_id_str,
                "snapshot_count": snapshot_count,
                "hours_since_last_snapshot": hours_since_last_snapshot,
                "hours_since_last_data_commit": hours_since_last_data_commit,
                "oldest_snapshot_age_hours": oldest_snapshot_age_hours,
                "expirable_snapshot_count": expirable_snapshot_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_current_snapshot_id(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        current_snapshot_id = _parse_current_snapshot_id(d.pop("current_snapshot_id"))

        def _parse_current_snapshot_id_str(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        current_snapshot_id_str = _parse_current_snapshot_id_str(d.pop("current_snapshot_id_str"))

        snapshot_count = d.pop("snapshot_count")

        def _parse_hours_since_last_snapshot(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        hours_since_last_snapshot = _parse_hours_since_last_snapshot(d.pop("hours_since_last_snapshot"))

        def _parse_hours_since_last_data_commit(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        hours_since_last_data_commit = _parse_hours_since_last_data_commit(d.pop("hours_since_last_data_commit"))

        def _parse_oldest_snapshot_age_hours(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        oldest_snapshot_age_hours = _parse_oldest_snapshot_age_hours(d.pop("oldest_snapshot_age_hours"))

        def _parse_expirable_snapshot_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        expirable_snapshot_count = _parse_expirable_snapshot_count(d.pop("expirable_snapshot_count"))

        snapshot_facts = cls(
            current_snapshot_id=current_snapshot_id,
            current_snapshot_id_str=current_snapshot_id_str,
            snapshot_count=snapshot_count,
            hours_since_last_snapshot=hours_since_last_snapshot,
            hours_since_last_data_commit=hours_since_last_data_commit,
            oldest_snapshot_age_hours=oldest_snapshot_age_hours,
            expirable_snapshot_count=expirable_snapshot_count,
        )

        snapshot_facts.additional_properties = d
        return snapshot_facts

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
