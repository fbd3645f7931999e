from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.amount import Amount
    from ..models.erasure import Erasure
    from ..models.storage_audit import StorageAudit
    from ..models.storage_parts import StorageParts
    from ..models.table_identity import TableIdentity


T = TypeVar("T", bound="TableStorage")


@_attrs_define
class TableStorage:
    """What a table stores, what that costs, and how much of it can be freed.

    The figures are null until storage accounting has read every snapshot. If that or the audit failed, `error` or
    `audit_error` says why.

        Attributes:
            table (TableIdentity): The table that a reply is about.
            accounted_at (datetime.datetime | None): When storage accounting last read every snapshot.
            table_changed_since (bool | None): Whether the table has had a commit since `accounted_at`.
            parts (None | StorageParts):
            live (Amount | None): The data and delete files of main's current snapshot.
            history (Amount | None): The data and delete files that only other snapshots keep.
            pinned (Amount | None): The part of `history` that only tags and branches keep.
            metadata (Amount | None): The manifests, manifest lists and statistics files of all snapshots.
            orphan_bytes (int | None): The size of the orphans that the audit found. It is 0 if any of them may be another
                table's.
            stored_bytes (int | None): The sum of `live`, `history` and `metadata`, and of the metadata.json files and
                unreferenced files that an audit found.
            reclaimable_bytes (int | None): What an expiry and an orphan removal would free, without files that may be
                another table's.
            usd_per_month (float | None): What the stored bytes cost a month.
            audit (None | StorageAudit):
            erasure (Erasure): Up to which time the table's deleted rows are really gone from storage.

                A delete only hides rows, until their files are rewritten and the old files deleted. No row that was deleted
                before
                `erased_before` is in any file under the table's locations.
            notes (list[str]):
            error (None | str):
            audit_error (None | str):
    """

    table: TableIdentity
    accounted_at: datetime.datetime | None
    table_changed_since: bool | None
    parts: None | StorageParts
    live: Amount | None
    history: Amount | None
    pinned: Amount | None
    metadata: Amount | None
    orphan_bytes: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    usd_per_month: float | None
    audit: None | StorageAudit
    erasure: Erasure
    notes: list[str]
    error: None | str
    audit_error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.amount import Amount  # noqa: PLC0415
        from ..models.storage_audit import StorageAudit  # noqa: PLC0415
        from ..models.storage_parts import StorageParts  # noqa: PLC0415

        table = self.table.to_dict()

        accounted_at: None | str
        if isinstance(self.accounted_at, datetime.datetime):
            accounted_at = self.accounted_at.isoformat()
        else:
            accounted_at = self.accounted_at

        table_changed_since: bool | None
        table_changed_since = self.table_changed_since

        parts: dict[str, Any] | None
        if isinstance(self.parts, StorageParts):
            parts = self.parts.to_dict()
        else:
            parts = self.parts

        live: dict[str, Any] | None
        if isinstance(self.live, Amount):
            live = self.live.to_dict()
        else:
            live = self.live

        history: dict[str, Any] | None
        if isinstance(self.history, Amount):
            history = self.history.to_dict()
        else:
            history = self.history

        pinned: dict[str, Any] | None
        if isinstance(self.pinned, Amount):
            pinned = self.pinned.to_dict()
        else:
            pinned = self.pinned

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, Amount):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        orphan_bytes: int | None
        orphan_bytes = self.orphan_bytes

        stored_bytes: int | None
        stored_bytes = self.stored_bytes

        reclaimable_bytes: int | None
        reclaimable_bytes = self.reclaimable_bytes

        usd_per_month: float | None
        usd_per_month = self.usd_per_month

        audit: dict[str, Any] | None
        if isinstance(self.audit, StorageAudit):
            audit = self.audit.to_dict()
        else:
            audit = self.audit

        erasure = self.erasure.to_dict()

        notes = self.notes

        error: None | str
        error = self.error

        audit_error: None | str
        audit_error = self.audit_error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "accounted_at": accounted_at,
                "table_changed_since": table_changed_since,
                "parts": parts,
                "live": live,
                "history": history,
                "pinned": pinned,
                "metadata": metadata,
                "orphan_bytes": orphan_bytes,
                "stored_bytes": stored_bytes,
                "reclaimable_bytes": reclaimable_bytes,
                "usd_per_month": usd_per_month,
                "audit": audit,
                "erasure": erasure,
                "notes": notes,
                "error": error,
                "audit_error": audit_error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.amount import Amount  # noqa: PLC0415
        from ..models.erasure import Erasure  # noqa: PLC0415
        from ..models.storage_audit import StorageAudit  # noqa: PLC0415
        from ..models.storage_parts import StorageParts  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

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

        def _parse_table_changed_since(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        table_changed_since = _parse_table_changed_since(d.pop("table_changed_since"))

        def _parse_parts(data: object) -> None | StorageParts:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                parts_type_0 = StorageParts.from_dict(data)

                return parts_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StorageParts, data)

        parts = _parse_parts(d.pop("parts"))

        def _parse_live(data: object) -> Amount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                live_type_0 = Amount.from_dict(data)

                return live_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Amount | None, data)

        live = _parse_live(d.pop("live"))

        def _parse_history(data: object) -> Amount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                history_type_0 = Amount.from_dict(data)

                return history_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Amount | None, data)

        history = _parse_history(d.pop("history"))

        def _parse_pinned(data: object) -> Amount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                pinned_type_0 = Amount.from_dict(data)

                return pinned_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Amount | None, data)

        pinned = _parse_pinned(d.pop("pinned"))

        def _parse_metadata(data: object) -> Amount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = Amount.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Amount | None, data)

        metadata = _parse_metadata(d.pop("metadata"))

        def _parse_orphan_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        orphan_bytes = _parse_orphan_bytes(d.pop("orphan_bytes"))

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

        def _parse_usd_per_month(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        usd_per_month = _parse_usd_per_month(d.pop("usd_per_month"))

        def _parse_audit(data: object) -> None | StorageAudit:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                audit_type_0 = StorageAudit.from_dict(data)

                return audit_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StorageAudit, data)

        audit = _parse_audit(d.pop("audit"))

        erasure = Erasure.from_dict(d.pop("erasure"))

        notes = cast(list[str], d.pop("notes"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        def _parse_audit_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        audit_error = _parse_audit_error(d.pop("audit_error"))

        table_storage = cls(
            table=table,
            accounted_at=accounted_at,
            table_changed_since=table_changed_since,
            parts=parts,
            live=live,
            history=history,
            pinned=pinned,
            metadata=metadata,
            orphan_bytes=orphan_bytes,
            stored_bytes=stored_bytes,
            reclaimable_bytes=reclaimable_bytes,
            usd_per_month=usd_per_month,
            audit=audit,
            erasure=erasure,
            notes=notes,
            error=error,
            audit_error=audit_error,
        )

        table_storage.additional_properties = d
        return table_storage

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
