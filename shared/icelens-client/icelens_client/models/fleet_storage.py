from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.storage_failure import StorageFailure
    from ..models.storage_group import StorageGroup


T = TypeVar("T", bound="FleetStorage")


@_attrs_define
class FleetStorage:
    """The stored bytes in total, and one page of them by database or by owner.

    Attributes:
        total (StorageGroup): The storage of one database, of one owner, or of all tables.

            The byte counts cover only the tables that have had storage accounting.

            `stored_bytes` is the sum of five parts: the current snapshots' data and delete files (`live_bytes`), those that
            only tags and branches keep (`pinned_bytes`), those that only other snapshots keep
            (`history_bytes`), metadata files, and orphan files. `reclaimable_bytes` is what expiries and orphan removal
            would
            free.
        outside_note (None | str): Why more than `outside_bytes` may lie outside the tables. Null if that figure is
            complete.
        failures (list[StorageFailure]): A few of the `failure_count` failures, those of the largest tables.
        failure_count (int):
        groups (list[StorageGroup]):
        group_count (int):
        next_offset (int | None): The `offset` of the next page. Null on the last page.
        usd_per_gib_month (float):
        note (None | str): How the demo gets its figures. Null for a real lake.
    """

    total: StorageGroup
    outside_note: None | str
    failures: list[StorageFailure]
    failure_count: int
    groups: list[StorageGroup]
    group_count: int
    next_offset: int | None
    usd_per_gib_month: float
    note: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        total = self.total.to_dict()

        outside_note: None | str
        outside_note = self.outside_note

        failures = []
        for failures_item_data in self.failures:
            failures_item = failures_item_data.to_dict()
            failures.append(failures_item)

        failure_count = self.failure_count

        groups = []
        for groups_item_data in self.groups:
            groups_item = groups_item_data.to_dict()
            groups.append(groups_item)

        group_count = self.group_count

        next_offset: int | None
        next_offset = self.next_offset

        usd_per_gib_month = self.usd_per_gib_month

        note: None | str
        note = self.note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "total": total,
                "outside_note": outside_note,
                "failures": failures,
                "failure_count": failure_count,
                "groups": groups,
                "group_count": group_count,
                "next_offset": next_offset,
                "usd_per_gib_month": usd_per_gib_month,
                "note": note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.storage_failure import StorageFailure  # noqa: PLC0415
        from ..models.storage_group import StorageGroup  # noqa: PLC0415

        d = dict(src_dict)
        total = StorageGroup.from_dict(d.pop("total"))

        def _parse_outside_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        outside_note = _parse_outside_note(d.pop("outside_note"))

        failures = []
        _failures = d.pop("failures")
        for failures_item_data in _failures:
            failures_item = StorageFailure.from_dict(failures_item_data)

            failures.append(failures_item)

        failure_count = d.pop("failure_count")

        groups = []
        _groups = d.pop("groups")
        for groups_item_data in _groups:
            groups_item = StorageGroup.from_dict(groups_item_data)

            groups.append(groups_item)

        group_count = d.pop("group_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        usd_per_gib_month = d.pop("usd_per_gib_month")

        def _parse_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        note = _parse_note(d.pop("note"))

        fleet_storage = cls(
            total=total,
            outside_note=outside_note,
            failures=failures,
            failure_count=failure_count,
            groups=groups,
            group_count=group_count,
            next_offset=next_offset,
            usd_per_gib_month=usd_per_gib_month,
            note=note,
        )

        fleet_storage.additional_properties = d
        return fleet_storage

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
