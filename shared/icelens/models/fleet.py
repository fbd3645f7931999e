"""The models of the API's replies about all the watched tables (the fleet).

A cycle is one round of collection, which lists the catalogs and makes a report for every table. Storage accounting
reads all of a table's snapshots, to work out which files each keeps. An audit lists the table's folders, to find orphan
files and missing files. The main catalog is the one that ICELENS_CATALOG names, and others can be watched too.

Three words are easy to confuse. A table is *stale* if its report is missing or too old, and *outdated* if it is stale
or its latest collection failed. It is *stalled* if its maintenance has stopped.
"""

from enum import StrEnum
from typing import Self
from uuid import UUID

from pydantic import ConfigDict, Field

from icelens.clock import utc_now
from icelens.models.base import Model, NamedTable, Timestamp
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.history import SchemaChange
from icelens.models.maintenance import Action, Cost, Gain
from icelens.names import EngineName, TableName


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
    (`live_bytes`), those that only tags and branches with no maximum age keep (`pinned_bytes`), those that only other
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
    stalled: bool = Field(description="Whether the table used to be maintained, and its work is now long overdue.")


class TableList(Model):
    """One page of table summaries."""

    tables: list[TableSummary]
    total_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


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


class StorageGroup(Model):
    """The storage of one database, of one owner, or of all tables.

    The byte counts cover only the tables that have had storage accounting.

    `stored_bytes` is the sum of five parts: the current snapshots' data and delete files (`live_bytes`), those that
    only tags and branches with no maximum age keep (`pinned_bytes`), those that only other snapshots keep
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


class StorageFailure(NamedTable):
    """A table whose latest storage accounting or audit failed, so that its figures are from an earlier one.

    Storage accounting reads all its snapshots, and an audit lists its folders.
    """

    error: str


class FleetStorage(Model):
    """The stored bytes in total, and one page of them by database or by owner."""

    total: StorageGroup
    failures: list[StorageFailure] = Field(
        description="A few of the `failure_count` failures, those of the largest tables."
    )
    failure_count: int
    groups: list[StorageGroup]
    group_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
    usd_per_gib_month: float


class QueuedTable(NamedTable):
    """A table with maintenance due, and what that would gain and cost."""

    owner: str | None
    engine: EngineName
    health_status: HealthLabel
    actions: list[Action]
    cures: list[str] = Field(
        description="The codes of the issues that the work would end, or would lessen if it takes only some "
        "partitions. Orphan removal ends none, because its statement is only a dry run."
    )
    gain: Gain
    cost: Cost = Field(description="The cost of as much of the work as fits the table's `icelens.max_rewrite_bytes`.")
    due_since: Timestamp | None = Field(
        description="When the work became due, or the time of the last run if that left work undone."
    )
    stalled: bool = Field(
        description="Whether the table has been maintained before, and its work has now been due for three times its "
        "cadence (the least time between two runs). If a compaction is due again, only a compaction counts as a run. "
        "A cadence of zero counts as a day."
    )


class NotEnrolled(Model):
    """The work that is missing from the queue because its tables are not enrolled.

    IceLens prints SQL that deletes files only for tables whose owners have enrolled them.
    """

    expiry_count: int = Field(description="The tables for which an expiry is due.")
    erasure_deadline_count: int = Field(
        description="The tables whose deleted rows must leave storage within `icelens.erase_within_days`, which takes "
        "an expiry."
    )
    note: str = Field(description="The two counts in words, and how to enrol a table.")


class WorkQueue(Model):
    """One page of the tables with maintenance due.

    Work that erases deleted rows within `icelens.erase_within_days` goes first, by the nearest deadline. Then comes
    work that cures a critical issue, then work that cures a warning, and then the rest. Within each of those three,
    the order is by gain / (1 + GiB rewritten). The gain is the number of files, delete files and manifests removed,
    plus one for each 128 MiB freed.
    """

    queue: list[QueuedTable]
    not_enrolled: NotEnrolled | None = Field(
        description="Null if no work is waiting for enrolment. The filters `database` and `owner` apply to it."
    )
    total_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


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


class Cycle(Model):
    """One round of collection, which lists the catalogs and reads every table."""

    id: int
    started_at: Timestamp
    finished_at: Timestamp | None
    complete: bool = Field(description="Whether every discovered table has been collected or has failed.")
    discovery_source: str = Field(description="What listed the tables: `glue`, `polaris` or the catalog's type.")
    discovered_count: int
    collected_count: int
    failed_count: int
    abandoned_count: int = Field(
        description="The part of `failed_count` that is late: the tables that were not collected through no fault of "
        "their own. They are not failing, and send no alert."
    )
    listing_failure_count: int = Field(description="The databases and catalogs that could not be listed.")


class CycleList(Model):
    """One page of collection cycles."""

    cycles: list[Cycle]
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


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


class Failure(Model):
    """A table that could not be read or is late, or a listing that failed.

    For a listing, `table_name` is null. If the whole catalog failed, `database` is null too.
    """

    database: str | None
    table_name: str | None
    error: str
    failed_at: Timestamp
    late: bool = Field(False, description="Whether the table was not collected through no fault of its own.")

    @classmethod
    def of_table(cls, table: TableName, error: str) -> Self:
        return cls(database=table.database, table_name=table.name, error=error, failed_at=utc_now())

    @property
    def subject(self) -> str:
        """The name of what failed, for a message."""
        return ".".join(filter(None, (self.database, self.table_name))) or "the catalog"


class FailureCause(Model):
    """An error that failures have in common once paths, ids and table names are removed, and how many have it."""

    cause: str
    failure_count: int


class FailureList(Model):
    """One page of a cycle's failures, and their commonest causes."""

    failures: list[Failure]
    causes: list[FailureCause] = Field(description="The 50 commonest causes in the whole cycle.")
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


class ChangeKind(StrEnum):
    """What happened to a table."""

    HEALTH = "health"  # its health status or its issues changed
    NEW = "new"  # a new table is unhealthy
    FAILING = "failing"  # it can no longer be read
    RECOVERED = "recovered"  # it can be read again
    DROPPED = "dropped"
    RETURNED = "returned"  # it is listed again after it was dropped
    RECREATED = "recreated"  # a new table has taken its name
    STALLED = "stalled"  # it has stopped being maintained
    SCHEMA = "schema"  # a column was added, dropped, renamed or retyped

    @property
    def is_health_change(self) -> bool:
        """Whether the change is about the table's health issues."""
        return self in (ChangeKind.HEALTH, ChangeKind.NEW)


class HealthChange(Model):
    """One change to a table, with its health before and after.

    Despite the name, it need not be a change of health: `kind` can also say that the table was dropped, for example. A
    health status can be missing only if the kind is neither `health` nor `new`.
    """

    id: UUID
    database: str
    table_name: str
    changed_at: Timestamp
    kind: ChangeKind
    owner: str | None
    error: str | None
    previous_health_status: HealthLabel | None
    health_status: HealthLabel | None
    previous_issue_codes: list[str]
    issue_codes: list[str]
    issues: list[HealthIssue]
    message: str | None = Field(description="What happened to the table's rows or its schema, in words.")
    is_lapse: bool = Field(description="Whether `rows_lost` has ended only by time, with the rows still missing.")
    schema_changes: list[SchemaChange] = Field(description="For the kind `schema`, up to 50 of the changes to columns.")


class HealthChangeList(Model):
    """One page of changes to tables."""

    changes: list[HealthChange]
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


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
