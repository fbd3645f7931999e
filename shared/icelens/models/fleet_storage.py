"""The models of the storage of all the watched tables, in total and by database or owner.

Storage accounting reads all of a table's snapshots, to work out which files each keeps. An audit lists its folders.
"""

from pydantic import Field

from icelens.models.base import Model, NamedTable


class StorageGroup(Model):
    """The storage of one database, of one owner, or of all tables.

    The byte counts cover only the tables that have had storage accounting.

    `stored_bytes` is the sum of five parts: the current snapshots' data and delete files (`live_bytes`), those that
    only tags and branches keep (`pinned_bytes`), those that only other snapshots keep
    (`history_bytes`), metadata files, and orphan files. `reclaimable_bytes` is what expiries and orphan removal would
    free.
    """

    name: str | None = Field(
        description="The database or the owner. Null for the total, and for the tables with no owner."
    )
    table_count: int
    accounted_count: int = Field(description="The tables that have had storage accounting.")
    outdated_count: int = Field(
        description="The tables whose report is missing or out of date, or whose latest collection failed."
    )
    unaccounted_data_bytes: int | None = Field(
        description="The live data of the tables that have not had storage accounting."
    )
    stored_bytes: int | None
    reclaimable_bytes: int | None
    live_bytes: int | None
    history_bytes: int | None
    pinned_bytes: int | None
    metadata_bytes: int | None
    orphan_bytes: int | None
    outside_bytes: int | None = Field(
        default=None,
        description="The bytes in the buckets outside every watched table, which `/warehouse` lists. For a database or "
        "an owner, it is what their tables have left behind. Null if that has not been measured.",
    )


class StorageFailure(NamedTable):
    """A table whose latest storage accounting or audit failed, so that its figures are from an earlier one.

    Storage accounting reads all its snapshots, and an audit lists its folders.
    """

    error: str


class FleetStorage(Model):
    """The stored bytes in total, and one page of them by database or by owner."""

    total: StorageGroup
    outside_note: str | None = Field(
        description="Why more than `outside_bytes` may lie outside the tables. Null if that figure is complete."
    )
    failures: list[StorageFailure] = Field(
        description="A few of the `failure_count` failures, those of the largest tables."
    )
    failure_count: int
    groups: list[StorageGroup]
    group_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
    usd_per_gib_month: float
    note: str | None = Field(description="How the demo gets its figures. Null for a real lake.")
