from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_label import HealthLabel, check_health_label
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.idleness import Idleness


T = TypeVar("T", bound="TableSummary")


@_attrs_define
class TableSummary:
    """One row of the list of tables. A table that was never collected has null figures, and `stale` is true.

    `stored_bytes` is all that the table stores, and `reclaimable_bytes` is what an expiry and an orphan removal would
    free. `compactable_small_file_pct` is the share of the data files that are small and that a compaction would
    rewrite.

    With `parts=true`, five more fields split `stored_bytes`: the current snapshot's data and delete files
    (`live_bytes`), those that only tags and branches keep (`pinned_bytes`), those that only other
    snapshots keep (`history_bytes`), metadata files, and orphan files.

        Attributes:
            database (str):
            table_name (str):
            in_maintenance_allowlist (bool):
            enrolled (bool): Whether the table is enrolled, which allows IceLens to print SQL that deletes its files.
            health_status (HealthLabel | None):
            issue_count (int | None):
            issue_codes (list[str] | None):
            stale (bool): Whether the report is missing, or older than ICELENS_STALE_AFTER_SECONDS.
            collected_at (datetime.datetime | None):
            total_data_size_bytes (int | None):
            data_file_count (int | None):
            avg_file_size_bytes (int | None):
            small_file_pct (float | None):
            snapshot_count (int | None):
            stored_bytes (int | None):
            reclaimable_bytes (int | None):
            owner (None | str):
            last_error (None | str):
            compactable_small_file_pct (float | None):
            delete_file_count (int | None):
            manifest_count (int | None):
            hours_since_last_data_commit (float | None):
            total_records (int | None): The rows in the live data files, including any that are marked as deleted.
            format_version (int | None):
            erased_before (datetime.datetime | None): The rows deleted before this time are gone from the table's files.
            live_bytes (int | None | Unset):
            history_bytes (int | None | Unset):
            pinned_bytes (int | None | Unset):
            metadata_bytes (int | None | Unset):
            orphan_bytes (int | None | Unset):
            idle (Idleness | None | Unset): Only with `idle_days`.
    """

    database: str
    table_name: str
    in_maintenance_allowlist: bool
    enrolled: bool
    health_status: HealthLabel | None
    issue_count: int | None
    issue_codes: list[str] | None
    stale: bool
    collected_at: datetime.datetime | None
    total_data_size_bytes: int | None
    data_file_count: int | None
    avg_file_size_bytes: int | None
    small_file_pct: float | None
    snapshot_count: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    owner: None | str
    last_error: None | str
    compactable_small_file_pct: float | None
    delete_file_count: int | None
    manifest_count: int | None
    hours_since_last_data_commit: float | None
    total_records: int | None
    format_version: int | None
    erased_before: datetime.datetime | None
    live_bytes: int | None | Unset = UNSET
    history_bytes: int | None | Unset = UNSET
    pinned_bytes: int | None | Unset = UNSET
    metadata_bytes: int | None | Unset = UNSET
    orphan_bytes: int | None | Unset = UNSET
    idle: Idleness | None | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.idleness import Idleness  # noqa: PLC0415

        database = self.database

        table_name = self.table_name

        in_maintenance_allowlist = self.in_maintenance_allowlist

        enrolled = self.enrolled

        health_status: None | str
        if isinstance(self.health_status, str):
            health_status = self.health_status
        else:
            health_status = self.health_status

        issue_count: int | None
        issue_count = self.issue_count

        issue_codes: list[str] | None
        if isinstance(self.issue_codes, list):
            issue_codes = self.issue_codes

        else:
            issue_codes = self.issue_codes

        stale = self.stale

        collected_at: None | str
        if isinstance(self.collected_at, datetime.datetime):
            collected_at = self.collected_at.isoformat()
        else:
            collected_at = self.collected_at

        total_data_size_bytes: int | None
        total_data_size_bytes = self.total_data_size_bytes

        data_file_count: int | None
        data_file_count = self.data_file_count

        avg_file_size_bytes: int | None
        avg_file_size_bytes = self.avg_file_size_bytes

        small_file_pct: float | None
        small_file_pct = self.small_file_pct

        snapshot_count: int | None
        snapshot_count = self.snapshot_count

        stored_bytes: int | None
        stored_bytes = self.stored_bytes

        reclaimable_bytes: int | None
        reclaimable_bytes = self.reclaimable_bytes

        owner: None | str
        owner = self.owner

        last_error: None | str
        last_error = self.last_error

        compactable_small_file_pct: float | None
        compactable_small_file_pct = self.compactable_small_file_pct

        delete_file_count: int | None
        delete_file_count = self.delete_file_count

        manifest_count: int | None
        manifest_count = self.manifest_count

        hours_since_last_data_commit: float | None
        hours_since_last_data_commit = self.hours_since_last_data_commit

        total_records: int | None
        total_records = self.total_records

        format_version: int | None
        format_version = self.format_version

        erased_before: None | str
        if isinstance(self.erased_before, datetime.datetime):
            erased_before = self.erased_before.isoformat()
        else:
            erased_before = self.erased_before

        live_bytes: int | None | Unset
        if isinstance(self.live_bytes, Unset):
            live_bytes = UNSET
        else:
            live_bytes = self.live_bytes

        history_bytes: int | None | Unset
        if isinstance(self.history_bytes, Unset):
            history_bytes = UNSET
        else:
            history_bytes = self.history_bytes

        pinned_bytes: int | None | Unset
        if isinstance(self.pinned_bytes, Unset):
            pinned_bytes = UNSET
        else:
            pinned_bytes = self.pinned_bytes

        metadata_bytes: int | None | Unset
        if isinstance(self.metadata_bytes, Unset):
            metadata_bytes = UNSET
        else:
            metadata_bytes = self.metadata_bytes

        orphan_bytes: int | None | Unset
        if isinstance(self.orphan_bytes, Unset):
            orphan_bytes = UNSET
        else:
            orphan_bytes = self.orphan_bytes

        idle: dict[str, Any] | None | Unset
        if isinstance(self.idle, Unset):
            idle = UNSET
        elif isinstance(self.idle, Idleness):
            idle = self.idle.to_dict()
        else:
            idle = self.idle

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "in_maintenance_allowlist": in_maintenance_allowlist,
                "enrolled": enrolled,
                "health_status": health_status,
                "issue_count": issue_count,
                "issue_codes": issue_codes,
                "stale": stale,
                "collected_at": collected_at,
                "total_data_size_bytes": total_data_size_bytes,
                "data_file_count": data_file_count,
                "avg_file_size_bytes": avg_file_size_bytes,
                "small_file_pct": small_file_pct,
                "snapshot_count": snapshot_count,
                "stored_bytes": stored_bytes,
                "reclaimable_bytes": reclaimable_bytes,
                "owner": owner,
                "last_error": last_error,
                "compactable_small_file_pct": compactable_small_file_pct,
                "delete_file_count": delete_file_count,
                "manifest_count": manifest_count,
                "hours_since_last_data_commit": hours_since_last_data_commit,
                "total_records": total_records,
                "format_version": format_version,
                "erased_before": erased_before,
            }
        )
        if live_bytes is not UNSET:
            field_dict["live_bytes"] = live_bytes
        if history_bytes is not UNSET:
            field_dict["history_bytes"] = history_bytes
        if pinned_bytes is not UNSET:
            field_dict["pinned_bytes"] = pinned_bytes
        if metadata_bytes is not UNSET:
            field_dict["metadata_bytes"] = metadata_bytes
        if orphan_bytes is not UNSET:
            field_dict["orphan_bytes"] = orphan_bytes
        if idle is not UNSET:
            field_dict["idle"] = idle

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.idleness import Idleness  # noqa: PLC0415

        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        in_maintenance_allowlist = d.pop("in_maintenance_allowlist")

        enrolled = d.pop("enrolled")

        def _parse_health_status(data: object) -> HealthLabel | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                health_status_type_0 = check_health_label(data)

                return health_status_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HealthLabel | None, data)

        health_status = _parse_health_status(d.pop("health_status"))

        def _parse_issue_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        issue_count = _parse_issue_count(d.pop("issue_count"))

        def _parse_issue_codes(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                issue_codes_type_0 = cast(list[str], data)

                return issue_codes_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        issue_codes = _parse_issue_codes(d.pop("issue_codes"))

        stale = d.pop("stale")

        def _parse_collected_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                collected_at_type_0 = datetime.datetime.fromisoformat(data)

                return collected_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        collected_at = _parse_collected_at(d.pop("collected_at"))

        def _parse_total_data_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_data_size_bytes = _parse_total_data_size_bytes(d.pop("total_data_size_bytes"))

        def _parse_data_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        data_file_count = _parse_data_file_count(d.pop("data_file_count"))

        def _parse_avg_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        avg_file_size_bytes = _parse_avg_file_size_bytes(d.pop("avg_file_size_bytes"))

        def _parse_small_file_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        small_file_pct = _parse_small_file_pct(d.pop("small_file_pct"))

        def _parse_snapshot_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        snapshot_count = _parse_snapshot_count(d.pop("snapshot_count"))

        def _parse_stored_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        stored_bytes = _parse_stored_bytes(d.pop("stored_bytes"))

        def _parse_reclaimable_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        reclaimable_bytes = _parse_reclaimable_bytes(d.pop("reclaimable_bytes"))

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        def _parse_last_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        last_error = _parse_last_error(d.pop("last_error"))

        def _parse_compactable_small_file_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        compactable_small_file_pct = _parse_compactable_small_file_pct(d.pop("compactable_small_file_pct"))

        def _parse_delete_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        delete_file_count = _parse_delete_file_count(d.pop("delete_file_count"))

        def _parse_manifest_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        manifest_count = _parse_manifest_count(d.pop("manifest_count"))

        def _parse_hours_since_last_data_commit(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        hours_since_last_data_commit = _parse_hours_since_last_data_commit(d.pop("hours_since_last_data_commit"))

        def _parse_total_records(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total_records = _parse_total_records(d.pop("total_records"))

        def _parse_format_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        format_version = _parse_format_version(d.pop("format_version"))

        def _parse_erased_before(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                erased_before_type_0 = datetime.datetime.fromisoformat(data)

                return erased_before_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        erased_before = _parse_erased_before(d.pop("erased_before"))

        def _parse_live_bytes(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        live_bytes = _parse_live_bytes(d.pop("live_bytes", UNSET))

        def _parse_history_bytes(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        history_bytes = _parse_history_bytes(d.pop("history_bytes", UNSET))

        def _parse_pinned_bytes(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        pinned_bytes = _parse_pinned_bytes(d.pop("pinned_bytes", UNSET))

        def _parse_metadata_bytes(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        metadata_bytes = _parse_metadata_bytes(d.pop("metadata_bytes", UNSET))

        def _parse_orphan_bytes(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        orphan_bytes = _parse_orphan_bytes(d.pop("orphan_bytes", UNSET))

        def _parse_idle(data: object) -> Idleness | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                idle_type_0 = Idleness.from_dict(data)

                return idle_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Idleness | None | Unset, data)

        idle = _parse_idle(d.pop("idle", UNSET))

        table_summary = cls(
            database=database,
            table_name=table_name,
            in_maintenance_allowlist=in_maintenance_allowlist,
            enrolled=enrolled,
            health_status=health_status,
            issue_count=issue_count,
            issue_codes=issue_codes,
            stale=stale,
            collected_at=collected_at,
            total_data_size_bytes=total_data_size_bytes,
            data_file_count=data_file_count,
            avg_file_size_bytes=avg_file_size_bytes,
            small_file_pct=small_file_pct,
            snapshot_count=snapshot_count,
            stored_bytes=stored_bytes,
            reclaimable_bytes=reclaimable_bytes,
            owner=owner,
            last_error=last_error,
            compactable_small_file_pct=compactable_small_file_pct,
            delete_file_count=delete_file_count,
            manifest_count=manifest_count,
            hours_since_last_data_commit=hours_since_last_data_commit,
            total_records=total_records,
            format_version=format_version,
            erased_before=erased_before,
            live_bytes=live_bytes,
            history_bytes=history_bytes,
            pinned_bytes=pinned_bytes,
            metadata_bytes=metadata_bytes,
            orphan_bytes=orphan_bytes,
            idle=idle,
        )

        table_summary.additional_properties = d
        return table_summary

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
