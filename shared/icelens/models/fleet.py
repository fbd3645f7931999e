"""The models of the API's replies about all the watched tables (the fleet).

A cycle is one round of collection, which lists the catalogs and makes a report for every table. Storage accounting
reads all of a table's snapshots, to work out which files each keeps. An audit lists the table's folders, to find orphan
files and missing files. The main catalog is the one that ICELENS_CATALOG names, and others can be watched too.

Three words are easy to confuse. A table is *stale* if its report is missing or too old, and *outdated* if it is stale
or its latest collection failed. It is *stalled* if its maintenance has stopped.
"""

from enum import StrEnum

from pydantic import ConfigDict, Field

from icelens.models.base import Model, NamedTable, Timestamp
from icelens.models.cycles import Cycle
from icelens.models.health import HealthLabel
from icelens.models.idle import Idleness, IdleTotal


class IcepackTable(NamedTable):
    """One row of the list of tables, in the form that clients of Icepack expect.

    Icepack is a separate maintenance service, whose read API IceLens also serves. `in_maintenance_allowlist` is true if
    ICELENS_MAINTENANCE_ALLOWLIST is unset or matches the table's database. A table needs that to get any maintenance
    advice. To get SQL that deletes files, it must also be enrolled.
    """

    in_maintenance_allowlist: bool


class TableSummary(IcepackTable):
    """One row of the list of tables. A table that was never collected has null figures, and `stale` is true.

    `stored_bytes` is all that the table stores, and `reclaimable_bytes` is what an expiry and an orphan removal would
    free. `compactable_small_file_pct` is the share of the data files that are small and that a compaction would
    rewrite.

    With `parts=true`, five more fields split `stored_bytes`: the current snapshot's data and delete files
    (`live_bytes`), those that only tags and branches keep (`pinned_bytes`), those that only other
    snapshots keep (`history_bytes`), metadata files, and orphan files.
    """

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    enrolled: bool = Field(
        description="Whether the table is enrolled, which allows IceLens to print SQL that deletes its files."
    )
    health_status: HealthLabel | None
    issue_count: int | None
    issue_codes: list[str] | None
    stale: bool = Field(description="Whether the report is missing, or older than ICELENS_STALE_AFTER_SECONDS.")
    collected_at: Timestamp | None
    total_data_size_bytes: int | None
    data_file_count: int | None
    avg_file_size_bytes: int | None
    small_file_pct: float | None
    snapshot_count: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    owner: str | None
    last_error: str | None
    compactable_small_file_pct: float | None
    delete_file_count: int | None
    manifest_count: int | None
    hours_since_last_data_commit: float | None
    total_records: int | None = Field(
        description="The rows in the live data files, including any that are marked as deleted."
    )
    format_version: int | None
    erased_before: Timestamp | None = Field(
        description="The rows deleted before this time are gone from the table's files."
    )
    # These are absent unless asked for, so that a whole fleet fits in the 6 MB that AWS Lambda allows a reply.
    live_bytes: int | None = None
    history_bytes: int | None = None
    pinned_bytes: int | None = None
    metadata_bytes: int | None = None
    orphan_bytes: int | None = None
    idle: Idleness | None = Field(default=None, description="Only with `idle_days`.")


class TableState(StrEnum):
    """The one state that sums a table up.

    It is `failing` if the latest collection failed, or else `stale` if the report is missing or out of date, or else
    the health status.
    """

    FAILING = "failing"
    STALE = "stale"
    CRITICAL = "critical"
    WARNING = "warning"
    HEALTHY = "healthy"


class TableCounts(Model):
    """The number of tables for each value of the filters `issue`, `owner`, `state` and `database`.

    Each count applies every filter but its own, so it tells how many tables choosing that value would list. With
    `owner=ann`, for example, `states` counts only that owner's tables, and `owners` still counts every owner's.
    """

    issues: dict[str, int]
    owners: dict[str, int]
    owner_count: int = Field(description="How many owners there are, which can be more than are listed.")
    states: dict[str, int]
    databases: dict[str, int]


class InventoryEntry(Model):
    """What IceLens knows of a table apart from its report: its owner, its failures, and whether it was dropped.

    `recreated_at` is when a new table was found to have taken its name.
    """

    owner: str | None
    dropped_at: Timestamp | None
    recreated_at: Timestamp | None
    last_error: str | None
    stalled: bool = Field(description="Whether the table's maintenance has stalled: its work is long overdue.")


class TableList(Model):
    """One page of table summaries."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    tables: list[TableSummary]
    total_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
    idle: IdleTotal | None = Field(default=None, description="Only with `idle_days`.")


class DatabaseSummary(Model):
    """The table counts and sizes of one database.

    `state_counts` counts each table once, under its `TableState`. The other counts overlap: a stale table also counts
    under its last health status.
    """

    database: str
    table_count: int
    healthy_count: int
    warning_count: int
    critical_count: int
    unassessed_count: int = Field(description="The tables that have no report yet.")
    stale_count: int = Field(description="The tables whose report is missing or out of date.")
    failing_count: int = Field(description="The tables whose latest collection failed.")
    state_counts: dict[str, int]
    total_data_size_bytes: int | None
    total_data_file_count: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    last_collected_at: Timestamp | None


class DatabaseList(Model):
    """A summary of every database."""

    databases: list[DatabaseSummary]
    usd_per_gib_month: float


class CacheStatus(Model):
    """How current IceLens's stored list of tables (the cache) is, and which databases may be maintained."""

    last_synced: Timestamp | None = Field(
        description="When the main catalog (ICELENS_CATALOG) was last listed in full."
    )
    table_count: int
    maintenance_allowlist: list[str]


class HistoryRow(Model):
    """A table's health and main figures at one collection."""

    assessed_at: Timestamp
    health_status: HealthLabel
    issue_codes: list[str]
    data_file_count: int
    small_file_count: int
    delete_file_count: int
    total_data_size_bytes: int
    snapshot_count: int
    total_records: int | None = Field(description="Null for a collection by a release that did not store it.")


class History(Model):
    """A table's health over time, newest first."""

    history: list[HistoryRow]


class CatalogSummary(Model):
    """One watched catalog, and how its listing has gone."""

    name: str
    prefix: str = Field(
        description="What IceLens puts before the names of its databases, such as `polaris:`. It is empty for the main "
        "catalog (ICELENS_CATALOG)."
    )
    table_count: int
    last_synced: Timestamp | None = Field(description="When the catalog was last listed in full.")
    listing_error: str | None = Field(description="Why the latest listing failed.")


class CatalogList(Model):
    """The watched catalogs."""

    catalogs: list[CatalogSummary]


class OperationalMetrics(Model):
    """The figures that the `/metrics` route serves."""

    databases: list[DatabaseSummary]
    issue_counts: dict[str, int]
    open_cycle_count: int
    last_cycle: Cycle | None  # the last one that finished
    last_completed_at: Timestamp | None  # when the workers last finished every job of a cycle
    last_synced: Timestamp | None  # when the main catalog was last listed in full

    def total(self, column: str) -> int:
        """Sum one field of `DatabaseSummary` over all the databases."""
        return sum(getattr(database, column) or 0 for database in self.databases)
