"""Storage: where a table's bytes are."""

from typing import Literal

from icelens.models.base import Model, TableIdentity, Timestamp


class Amount(Model):
    """Of distinct physical files."""

    file_count: int
    bytes: int


class MissingFiles(Model):
    file_count: int  # gone, empty, resized or archived
    examples: list[str]
    unchecked_file_count: int | None = None


class StorageParts(Model):
    """These add up to the stored bytes."""

    live_bytes: int
    history_bytes: int  # without the pinned, and with what expiries have not been seen to delete
    pinned_bytes: int
    metadata_bytes: int  # with the old metadata.json files
    orphan_bytes: int


class StorageAudit(Model):
    audited_at: Timestamp
    table_changed_since: bool
    listed: Amount
    orphans: Amount | None  # null if an old snapshot could not be read
    old_metadata: Amount
    missing: MissingFiles


HolderKind = Literal["deletes", "snapshots", "tag", "branch", "sink", "orphans"]


class ErasureHolder(Model):
    """Something that may keep deleted rows in a file."""

    kind: HolderKind
    name: str | None  # of the tag or branch, or the path of the oldest orphan
    deleted_since: Timestamp | None  # none of its rows was deleted earlier. Null if their age is lost
    description: str


class Erasure(Model):
    """Every row that was deleted before `erased_before` is in no file under the table's locations."""

    erased_before: Timestamp | None
    reason: str | None  # why that is null, or earlier than what `held_by` explains
    held_by: list[ErasureHolder]  # the earliest first
    deadline_days: float | None
    caveat: str


class TableStorage(Model):
    """The figures are null until every snapshot has been read. `error` and `audit_error` say what is in the way."""

    table: TableIdentity
    accounted_at: Timestamp | None
    table_changed_since: bool | None
    parts: StorageParts | None
    live: Amount | None
    history: Amount | None
    pinned: Amount | None
    metadata: Amount | None
    orphan_bytes: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    usd_per_month: float | None
    audit: StorageAudit | None
    erasure: Erasure
    notes: list[str]
    error: str | None
    audit_error: str | None
