"""The models of a table's storage: what it stores, what can be freed, and which deleted rows are gone.

The figures come from storage accounting, which reads every snapshot to work out which files each keeps, and from an
audit, which lists the table's folders.
"""

from typing import Literal

from pydantic import Field

from icelens.models.base import Model, TableIdentity, Timestamp


class Amount(Model):
    """A number of distinct files, and their size.

    A Puffin file counts once and in full, however many deletion vectors it holds.
    """

    file_count: int
    bytes: int


class MissingFiles(Model):
    """The files that the current snapshot needs, but that an audit did not find intact."""

    file_count: int = Field(description="The live files that are gone, empty, resized, or in Glacier or Deep Archive.")
    examples: list[str]
    unchecked_file_count: int | None = Field(
        default=None,
        description="The live files in folders that were not listed. Null in an audit from an earlier release.",
    )


class StorageParts(Model):
    """A breakdown of the stored bytes. The parts add up to the total."""

    live_bytes: int = Field(description="The data and delete files of main's current snapshot.")
    history_bytes: int = Field(
        description="The files that only other snapshots keep, apart from `pinned_bytes`. Files of expired snapshots "
        "count here until IceLens has seen that they are gone."
    )
    pinned_bytes: int = Field(
        description="The files that only tags and branches keep. No expiry frees them until those refs are dropped, or "
        "reach their end date."
    )
    metadata_bytes: int = Field(description="Manifests, manifest lists, statistics files and metadata.json files.")
    orphan_bytes: int = Field(
        description="The files in the table's folders that no snapshot needs. Unlike the table's own `orphan_bytes`, "
        "it includes those that orphan removal would or must leave: new or hidden ones, and any that may be another's."
    )


class StorageAudit(Model):
    """What an audit found when it listed the table's folders."""

    audited_at: Timestamp
    table_changed_since: bool = Field(description="Whether the table has had a commit since the audit.")
    listed: Amount = Field(description="Every file in the table's location.")
    orphans: Amount | None = Field(
        description="What Spark's remove_orphan_files would delete: the files over three days old that no snapshot "
        "needs, unless a name in their path starts with _ or a dot. Null if an old snapshot could not be read."
    )
    old_metadata: Amount = Field(
        description="Every metadata.json but the current one. Those that are no longer in the metadata log are "
        "orphans too."
    )
    missing: MissingFiles


# "deletes" are delete files that no compaction has applied yet. "sink" stands for the snapshots that are kept for a
# streaming writer or a staged write.
HolderKind = Literal["deletes", "snapshots", "tag", "branch", "sink", "orphans"]


class ErasureHolder(Model):
    """Something that may keep deleted rows in storage, such as a tag, old snapshots or orphan files."""

    kind: HolderKind
    name: str | None = Field(description="The name of the tag or branch, or the path of the oldest orphan.")
    deleted_since: Timestamp | None = Field(
        description="The rows that it keeps were deleted at or after this time. Null if that cannot be told."
    )
    description: str


class Erasure(Model):
    """Up to which time the table's deleted rows are really gone from storage.

    A delete only hides rows, until their files are rewritten and the old files deleted. No row that was deleted before
    `erased_before` is in any file under the table's locations.
    """

    erased_before: Timestamp | None
    reason: str | None = Field(description="Why `erased_before` is null, or is earlier than every time in `held_by`.")
    held_by: list[ErasureHolder] = Field(
        description="What may keep rows that were deleted later. The one with the earliest deletions comes first."
    )
    deadline_days: float | None = Field(description="The property `icelens.erase_within_days`, if it is set.")
    caveat: str


class TableStorage(Model):
    """What a table stores, what that costs, and how much of it can be freed.

    The figures are null until storage accounting has read every snapshot. If that or the audit failed, `error` or
    `audit_error` says why.
    """

    table: TableIdentity
    accounted_at: Timestamp | None = Field(description="When storage accounting last read every snapshot.")
    table_changed_since: bool | None = Field(description="Whether the table has had a commit since `accounted_at`.")
    parts: StorageParts | None
    live: Amount | None = Field(description="The data and delete files of main's current snapshot.")
    history: Amount | None = Field(description="The data and delete files that only other snapshots keep.")
    pinned: Amount | None = Field(description="The part of `history` that only tags and branches keep.")
    metadata: Amount | None = Field(description="The manifests, manifest lists and statistics files of all snapshots.")
    orphan_bytes: int | None = Field(
        description="The size of the orphans that the audit found. It is 0 if any of them may be another table's."
    )
    stored_bytes: int | None = Field(
        description="The sum of `live`, `history` and `metadata`, and of the metadata.json files and unreferenced "
        "files that an audit found."
    )
    reclaimable_bytes: int | None = Field(
        description="What an expiry and an orphan removal would free, without files that may be another table's."
    )
    usd_per_month: float | None = Field(description="What the stored bytes cost a month.")
    audit: StorageAudit | None
    erasure: Erasure
    notes: list[str]
    error: str | None
    audit_error: str | None
