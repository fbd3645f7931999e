from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.freed import Freed
    from ..models.holding_ref import HoldingRef
    from ..models.protected_snapshot import ProtectedSnapshot
    from ..models.ref_group import RefGroup


T = TypeVar("T", bound="ExpiryPlan")


@_attrs_define
class ExpiryPlan:
    """What `expire_snapshots` would do.

    Attributes:
        summary (str):
        reason (None | str):
        expired_snapshot_count (int):
        retained_snapshot_count (int):
        older_than (datetime.datetime | None):
        prints_older_than (bool): Whether the engine's statement takes `older_than` as a timestamp.
        retain_last (int | None):
        holding_refs (list[HoldingRef]): Up to 50 of the tags and branches that keep older snapshots, in the order of
            `ref_groups`. A snapshot that several keep counts once.
        holding_ref_count (int):
        ref_groups (list[RefGroup] | None): Up to 50 groups of those refs, the one that keeps the most first. Each ref
            is grouped with those that share the largest part of its bytes, so groups can overlap. Null without storage
            accounting.
        all_refs_held_bytes (int | None): How much more the expiry would delete if there were no tag or branch but main.
        expired_refs (list[str]): The tags and branches that the expiry would drop.
        protected_snapshots (list[ProtectedSnapshot]):
        clean_expired_metadata (bool): Whether the expiry also removes unused schemas.
        freed (Freed | None): What the statement deletes if it runs today, with no rewrite before it. Null without
            storage accounting.
        protected_bytes (int | None): How much more the expiry would delete if no snapshot were protected.
        accounted_at (datetime.datetime | None): When storage accounting read the snapshots for these sizes.
    """

    summary: str
    reason: None | str
    expired_snapshot_count: int
    retained_snapshot_count: int
    older_than: datetime.datetime | None
    prints_older_than: bool
    retain_last: int | None
    holding_refs: list[HoldingRef]
    holding_ref_count: int
    ref_groups: list[RefGroup] | None
    all_refs_held_bytes: int | None
    expired_refs: list[str]
    protected_snapshots: list[ProtectedSnapshot]
    clean_expired_metadata: bool
    freed: Freed | None
    protected_bytes: int | None
    accounted_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.freed import Freed  # noqa: PLC0415

        summary = self.summary

        reason: None | str
        reason = self.reason

        expired_snapshot_count = self.expired_snapshot_count

        retained_snapshot_count = self.retained_snapshot_count

        older_than: None | str
        if isinstance(self.older_than, datetime.datetime):
            older_than = self.older_than.isoformat()
        else:
            older_than = self.older_than

        prints_older_than = self.prints_older_than

        retain_last: int | None
        retain_last = self.retain_last

        holding_refs = []
        for holding_refs_item_data in self.holding_refs:
            holding_refs_item = holding_refs_item_data.to_dict()
            holding_refs.append(holding_refs_item)

        holding_ref_count = self.holding_ref_count

        ref_groups: list[dict[str, Any]] | None
        if isinstance(self.ref_groups, list):
            ref_groups = []
            for ref_groups_type_0_item_data in self.ref_groups:
                ref_groups_type_0_item = ref_groups_type_0_item_data.to_dict()
                ref_groups.append(ref_groups_type_0_item)

        else:
            ref_groups = self.ref_groups

        all_refs_held_bytes: int | None
        all_refs_held_bytes = self.all_refs_held_bytes

        expired_refs = self.expired_refs

        protected_snapshots = []
        for protected_snapshots_item_data in self.protected_snapshots:
            protected_snapshots_item = protected_snapshots_item_data.to_dict()
            protected_snapshots.append(protected_snapshots_item)

        clean_expired_metadata = self.clean_expired_metadata

        freed: dict[str, Any] | None
        if isinstance(self.freed, Freed):
            freed = self.freed.to_dict()
        else:
            freed = self.freed

        protected_bytes: int | None
        protected_bytes = self.protected_bytes

        accounted_at: None | str
        if isinstance(self.accounted_at, datetime.datetime):
            accounted_at = self.accounted_at.isoformat()
        else:
            accounted_at = self.accounted_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "reason": reason,
                "expired_snapshot_count": expired_snapshot_count,
                "retained_snapshot_count": retained_snapshot_count,
                "older_than": older_than,
                "prints_older_than": prints_older_than,
                "retain_last": retain_last,
                "holding_refs": holding_refs,
                "holding_ref_count": holding_ref_count,
                "ref_groups": ref_groups,
                "all_refs_held_bytes": all_refs_held_bytes,
                "expired_refs": expired_refs,
                "protected_snapshots": protected_snapshots,
                "clean_expired_metadata": clean_expired_metadata,
                "freed": freed,
                "protected_bytes": protected_bytes,
                "accounted_at": accounted_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.freed import Freed  # noqa: PLC0415
        from ..models.holding_ref import HoldingRef  # noqa: PLC0415
        from ..models.protected_snapshot import ProtectedSnapshot  # noqa: PLC0415
        from ..models.ref_group import RefGroup  # noqa: PLC0415

        d = dict(src_dict)
        summary = d.pop("summary")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        expired_snapshot_count = d.pop("expired_snapshot_count")

        retained_snapshot_count = d.pop("retained_snapshot_count")

        def _parse_older_than(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                older_than_type_0 = datetime.datetime.fromisoformat(data)

                return older_than_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        older_than = _parse_older_than(d.pop("older_than"))

        prints_older_than = d.pop("prints_older_than")

        def _parse_retain_last(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        retain_last = _parse_retain_last(d.pop("retain_last"))

        holding_refs = []
        _holding_refs = d.pop("holding_refs")
        for holding_refs_item_data in _holding_refs:
            holding_refs_item = HoldingRef.from_dict(holding_refs_item_data)

            holding_refs.append(holding_refs_item)

        holding_ref_count = d.pop("holding_ref_count")

        def _parse_ref_groups(data: object) -> list[RefGroup] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                ref_groups_type_0 = []
                _ref_groups_type_0 = data
                for ref_groups_type_0_item_data in _ref_groups_type_0:
                    ref_groups_type_0_item = RefGroup.from_dict(ref_groups_type_0_item_data)

                    ref_groups_type_0.append(ref_groups_type_0_item)

                return ref_groups_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[RefGroup] | None, data)

        ref_groups = _parse_ref_groups(d.pop("ref_groups"))

        def _parse_all_refs_held_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        all_refs_held_bytes = _parse_all_refs_held_bytes(d.pop("all_refs_held_bytes"))

        expired_refs = cast(list[str], d.pop("expired_refs"))

        protected_snapshots = []
        _protected_snapshots = d.pop("protected_snapshots")
        for protected_snapshots_item_data in _protected_snapshots:
            protected_snapshots_item = ProtectedSnapshot.from_dict(protected_snapshots_item_data)

            protected_snapshots.append(protected_snapshots_item)

        clean_expired_metadata = d.pop("clean_expired_metadata")

        def _parse_freed(data: object) -> Freed | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                freed_type_0 = Freed.from_dict(data)

                return freed_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Freed | None, data)

        freed = _parse_freed(d.pop("freed"))

        def _parse_protected_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        protected_bytes = _parse_protected_bytes(d.pop("protected_bytes"))

        def _parse_accounted_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                accounted_at_type_0 = datetime.datetime.fromisoformat(data)

                return accounted_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        accounted_at = _parse_accounted_at(d.pop("accounted_at"))

        expiry_plan = cls(
            summary=summary,
            reason=reason,
            expired_snapshot_count=expired_snapshot_count,
            retained_snapshot_count=retained_snapshot_count,
            older_than=older_than,
            prints_older_than=prints_older_than,
            retain_last=retain_last,
            holding_refs=holding_refs,
            holding_ref_count=holding_ref_count,
            ref_groups=ref_groups,
            all_refs_held_bytes=all_refs_held_bytes,
            expired_refs=expired_refs,
            protected_snapshots=protected_snapshots,
            clean_expired_metadata=clean_expired_metadata,
            freed=freed,
            protected_bytes=protected_bytes,
            accounted_at=accounted_at,
        )

        expiry_plan.additional_properties = d
        return expiry_plan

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
