"""What the API says of the whole fleet."""

from enum import StrEnum
from typing import Self
from uuid import UUID

from pydantic import ConfigDict, Field

from icelens.clock import utc_now
from icelens.models.base import Model, NamedTable, Timestamp
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.maintenance import Action, Cost, Gain
from icelens.names import EngineName, TableName


class IcepackTable(NamedTable):
    in_maintenance_allowlist: bool


class TableSummary(IcepackTable):
    """A table that has never been collected has nulls, and is stale."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    enrolled: bool = Field(description="Whether statements may delete its files.")
    health_status: HealthLabel | None
    issue_count: int | None
    issue_codes: list[str] | None
    stale: bool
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
    erased_before: Timestamp | None
    # These are absent unless asked for, so that a whole fleet fits in one of Lambda's replies.
    live_bytes: int | None = None
    history_bytes: int | None = None
    pinned_bytes: int | None = None
    metadata_bytes: int | None = None
    orphan_bytes: int | None = None


class TableState(StrEnum):
    """Each table is in one. Failing and stale outrank the last label."""

    FAILING = "failing"
    STALE = "stale"
    CRITICAL = "critical"
    WARNING = "warning"
    HEALTHY = "healthy"


class TableCounts(Model):
    """Each count heeds every filter but its own, so it tells what choosing that value would list."""

    issues: dict[str, int]
    owners: dict[str, int]
    owner_count: int = Field(description="How many owners there are, which can be more than are listed.")
    states: dict[str, int]
    databases: dict[str, int]


class InventoryEntry(Model):
    owner: str | None
    dropped_at: Timestamp | None
    recreated_at: Timestamp | None
    last_error: str | None
    stalled: bool


class TableList(Model):
    tables: list[TableSummary]
    total_count: int
    next_offset: int | None


class DatabaseSummary(Model):
    database: str
    table_count: int
    healthy_count: int
    warning_count: int
    critical_count: int
    unassessed_count: int
    stale_count: int
    failing_count: int
    state_counts: dict[str, int]
    total_data_size_bytes: int | None
    total_data_file_count: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    last_collected_at: Timestamp | None


class DatabaseList(Model):
    databases: list[DatabaseSummary]
    usd_per_gib_month: float


class StorageGroup(Model):
    """The bytes are those of the accounted tables. The name is null for the total, and for the tables with no owner."""

    name: str | None
    table_count: int
    accounted_count: int
    outdated_count: int = Field(description="The tables that are stale or failing.")
    unaccounted_data_bytes: int | None = Field(description="The live data of the tables that are not accounted.")
    stored_bytes: int | None
    reclaimable_bytes: int | None
    live_bytes: int | None
    history_bytes: int | None
    pinned_bytes: int | None
    metadata_bytes: int | None
    orphan_bytes: int | None


class StorageFailure(NamedTable):
    """A table whose latest accounting or audit failed, so that its figures are older."""

    error: str


class FleetStorage(Model):
    total: StorageGroup
    failures: list[StorageFailure] = Field(description="The first few of them.")
    failure_count: int
    groups: list[StorageGroup]
    group_count: int
    next_offset: int | None
    usd_per_gib_month: float


class QueuedTable(NamedTable):
    owner: str | None
    engine: EngineName
    health_status: HealthLabel
    actions: list[Action]
    cures: list[str] = Field(
        description="The issues that the work would end, or for a slice would lessen. A dry run ends none."
    )
    gain: Gain
    cost: Cost = Field(description="The cost within the table's own budget.")
    due_since: Timestamp | None = Field(description="When the work became due, or the last run if that left work.")
    stalled: bool = Field(
        description="Whether the work has been due for three cadences, on a table that has had a run before. Where a "
        "compaction is due again, only a compaction counts as a run. A cadence of zero counts as a day."
    )


class NotEnrolled(Model):
    """The work that is missing from the queue because its tables are not enrolled."""

    expiry_count: int = Field(description="The tables whose expiry is due.")
    erasure_deadline_count: int = Field(description="The tables with an erasure deadline, which nothing will meet.")
    note: str = Field(description="The same in words, with how to enrol.")


class WorkQueue(Model):
    """Work for an erasure deadline goes first, then work that cures a critical issue, a warning, and the rest.

    Within each, the order is by gain / (1 + GiB rewritten). The gain is the files, delete files and manifests removed,
    plus one for each 128 MiB freed.
    """

    queue: list[QueuedTable]
    not_enrolled: NotEnrolled | None = Field(
        description="Null if enrolment holds nothing back. It heeds the filters on database and owner."
    )
    total_count: int
    next_offset: int | None


class CacheStatus(Model):
    last_synced: Timestamp | None
    table_count: int
    maintenance_allowlist: list[str]


class HistoryRow(Model):
    assessed_at: Timestamp
    health_status: HealthLabel
    issue_codes: list[str]
    data_file_count: int
    small_file_count: int
    delete_file_count: int
    total_data_size_bytes: int
    snapshot_count: int


class History(Model):
    history: list[HistoryRow]


class Cycle(Model):
    id: int
    started_at: Timestamp
    finished_at: Timestamp | None
    complete: bool = Field(description="Whether every discovered table has been collected or has failed.")
    discovery_source: str = Field(description="glue, polaris or the catalog's type.")
    discovered_count: int
    collected_count: int
    failed_count: int
    abandoned_count: int = Field(description="The part of the failures that no worker finished in time.")
    listing_failure_count: int = Field(description="The databases and catalogs that could not be listed.")


class CycleList(Model):
    cycles: list[Cycle]
    next_offset: int | None


class CatalogSummary(Model):
    name: str
    prefix: str = Field(description="What its databases' names start with. The main catalog's is empty.")
    table_count: int
    last_synced: Timestamp | None
    listing_error: str | None = Field(description="Why the latest listing failed.")


class CatalogList(Model):
    catalogs: list[CatalogSummary]


class Failure(Model):
    """A failed listing has no table name, and no database if the whole catalog failed."""

    database: str | None
    table_name: str | None
    error: str
    failed_at: Timestamp

    @classmethod
    def of_table(cls, table: TableName, error: str) -> Self:
        return cls(database=table.database, table_name=table.name, error=error, failed_at=utc_now())

    @property
    def subject(self) -> str:
        return ".".join(filter(None, (self.database, self.table_name))) or "the catalog"


class FailureCause(Model):
    """An error without its paths, ids and table's name."""

    cause: str
    failure_count: int


class FailureList(Model):
    failures: list[Failure]
    causes: list[FailureCause] = Field(description="The 50 commonest of the whole cycle.")
    next_offset: int | None


class ChangeKind(StrEnum):
    HEALTH = "health"
    NEW = "new"
    FAILING = "failing"
    RECOVERED = "recovered"
    DROPPED = "dropped"
    RETURNED = "returned"
    RECREATED = "recreated"
    STALLED = "stalled"

    @property
    def is_health_change(self) -> bool:
        return self in (ChangeKind.HEALTH, ChangeKind.NEW)


class HealthChange(Model):
    """Only a change of another kind than `health` or `new` can lack the labels."""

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


class HealthChangeList(Model):
    changes: list[HealthChange]
    next_offset: int | None


class OperationalMetrics(Model):
    """The figures behind the metrics."""

    databases: list[DatabaseSummary]
    issue_counts: dict[str, int]
    open_cycle_count: int
    last_cycle: Cycle | None
    last_completed_at: Timestamp | None
    last_synced: Timestamp | None

    def total(self, column: str) -> int:
        return sum(getattr(database, column) or 0 for database in self.databases)
