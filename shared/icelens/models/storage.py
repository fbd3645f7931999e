"""Storage: where a table's bytes are."""

from typing import Literal

from pydantic import Field

from icelens.models.base import Model, TableIdentity, Timestamp


class Amount(Model):
    """Distinct physical files. A Puffin file counts once and whole, however many deletion vectors it holds."""

    file_count: int
    bytes: int


class MissingFiles(Model):
    file_count: int = Field(description="The live files that are gone, empty, resized, or in Glacier or Deep Archive.")
    examples: list[str]
    unchecked_file_count: int | None = Field(
        default=None,
        description="The live files in folders that were not listed. Null in an audit from an earlier release.",
    )


class StorageParts(Model):
    """These add up to the stored bytes."""

    live_bytes: int
    history_bytes: int = Field(
        description="The history without the pinned bytes, and with what expiries have not been seen to delete."
    )
    pinned_bytes: int
    metadata_bytes: int = Field(description="The metadata with the old metadata.json files.")
    orphan_bytes: int


class StorageAudit(Model):
    audited_at: Timestamp
    table_changed_since: bool
    listed: Amount = Field(description="Every file in the table's location.")
    orphans: Amount | None = Field(
        description="What Spark's remove_orphan_files would take: the files over three days old that no snapshot "
        "needs, unless a name in their path starts with _ or a dot. Null if an old snapshot could not be "
        "read."
    )
    old_metadata: Amount = Field(
        description="Every metadata.json but the current one. Those that have left the table's log are orphans too."
    )
    missing: MissingFiles


HolderKind = Literal["deletes", "snapshots", "tag", "branch", "sink", "orphans"]


class ErasureHolder(Model):
    """Something that may keep deleted rows in a file."""

    kind: HolderKind
    name: str | None = Field(description="The name of the tag or branch, or the path of the oldest orphan.")
    deleted_since: Timestamp | None = Field(
        description="None of its rows was deleted earlier. Null if their age is lost."
    )
    description: str


class Erasure(Model):
    """Every row that was deleted before `erased_before` is in no file under the table's locations."""

    erased_before: Timestamp | None
    reason: str | None = Field(description="Why the time is null, or earlier than held_by explains.")
    held_by: list[ErasureHolder] = Field(description="The earliest holder comes first.")
    deadline_days: float | None
    caveat: str


class TableStorage(Model):
    """The figures are null until every snapshot has been read. `error` and `audit_error` say what is in the way."""

    table: TableIdentity
    accounted_at: Timestamp | None
    table_changed_since: bool | None = Field(description="Whether the table has had a commit since it was accounted.")
    parts: StorageParts | None
    live: Amount | None = Field(description="The data and delete files of main's current snapshot.")
    history: Amount | None = Field(description="The data and delete files that only other snapshots hold.")
    pinned: Amount | None = Field(
        description="The part of the history that only tags and branches with no end date keep."
    )
    metadata: Amount | None = Field(description="The manifests, manifest lists and statistics files of all snapshots.")
    orphan_bytes: int | None = Field(
        description="The audit's orphans. None of them counts where any may be another table's."
    )
    stored_bytes: int | None = Field(
        description="The live files, the history and the metadata, with the orphans and old metadata that an audit "
        "found."
    )
    reclaimable_bytes: int | None = Field(
        description="What an expiry and an orphan removal would free, without files that may be another table's."
    )
    usd_per_month: float | None
    audit: StorageAudit | None
    erasure: Erasure
    notes: list[str]
    error: str | None
    audit_error: str | None
