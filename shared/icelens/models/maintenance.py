"""Recommendation: what maintenance would help, and what the table's engine would do if it ran."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from icelens.models.base import Evidence, Model, TableIdentity, Timestamp
from icelens.models.storage import Amount
from icelens.names import EngineName


class Action(StrEnum):
    EXPIRE_SNAPSHOTS = "expire_snapshots"
    REMOVE_ORPHAN_FILES = "remove_orphan_files"
    REWRITE_DATA_FILES = "rewrite_data_files"
    REWRITE_POSITION_DELETE_FILES = "rewrite_position_delete_files"
    REWRITE_MANIFESTS = "rewrite_manifests"


# The guards go by these two kinds, so every action belongs to one.
REWRITES = (Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES, Action.REWRITE_MANIFESTS)
DELETING_ACTIONS = (Action.EXPIRE_SNAPSHOTS, Action.REMOVE_ORPHAN_FILES)


class SkipReason(StrEnum):
    STATUS_UNAVAILABLE = "status_unavailable"
    TABLE_NOT_IN_ALLOWLIST = "table_not_in_allowlist"
    OPERATION_DISABLED = "operation_disabled"
    NO_POLICY = "no_policy"
    RECENT_SUCCESS = "recent_success"
    NO_ACTION_NEEDED = "no_action_needed"


class ActionPlan(Model):
    """A prediction for the action run alone. Only an action in `recommended_actions` may be run.

    `reason` says why it is unsafe, not due or not worth running. `summary` is that reason, or else the effect.
    An expiry that only waits for its table's enrolment keeps the effect in its `summary`.
    """

    summary: str
    reason: str | None


class PartitionGain(Model):
    partition: str
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int


class CompactionPlan(ActionPlan):
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    exact: bool = Field(
        description="Whether the input is known file by file. False for Trino and Athena, where Spark chooses the "
        "files of a cut, where one partition's files pass 100 GiB, and past a limit."
    )
    files_over_delete_threshold: int
    top_partitions: list[PartitionGain] = Field(
        description="The partitions of the whole table that gain most, whatever the slice."
    )
    options: dict[str, str]
    strategy: Literal["binpack", "sort"]
    sort_order: str | None
    remaining: Amount = Field(description="What the budget and the writers leave for later.")


class PositionDeletePlan(ActionPlan):
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    options: dict[str, str]


class ManifestPlan(ActionPlan):
    input_manifest_count: int
    estimated_output_manifest_count: int


class HoldingRef(Model):
    name: str
    type: Literal["branch", "tag"]
    held_snapshot_count: int
    held_bytes: int | None = Field(
        description="What an expiry would also delete without this one ref. Refs share files, so these do not add up."
    )
    same_snapshot_as: list[str] = Field(description="A few of the other refs at its head.")
    held_together_bytes: int | None = Field(description="What it would delete without all of those too.")


class ProtectedSnapshot(Model):
    snapshot_id: int
    snapshot_id_str: str
    committed_at: Timestamp
    reason: str


class Freed(Model):
    content: Amount
    metadata: Amount
    usd_per_month: float


class ExpiryPlan(ActionPlan):
    expired_snapshot_count: int
    retained_snapshot_count: int
    older_than: Timestamp | None
    prints_older_than: bool
    retain_last: int | None
    holding_refs: list[HoldingRef] = Field(
        description="The 50 largest tags and branches that keep older snapshots. A snapshot that several keep counts "
        "once."
    )
    holding_ref_count: int
    all_refs_held_bytes: int | None = Field(description="What it would also delete if there were no tag or branch.")
    expired_refs: list[str] = Field(description="The refs that it would drop.")
    protected_snapshots: list[ProtectedSnapshot]
    clean_expired_metadata: bool
    freed: Freed | None = Field(description="What the statement deletes if it runs alone and today.")
    protected_bytes: int | None = Field(description="What it would also delete if no snapshot were protected.")
    accounted_at: Timestamp | None


class OrphanPlan(ActionPlan):
    overlapping_tables: list[str] | None
    location_overlap_checked: bool = Field(description="Whether the location of every other table is known.")


class Plan(Model):
    expire_snapshots: ExpiryPlan
    remove_orphan_files: OrphanPlan
    rewrite_data_files: CompactionPlan
    rewrite_position_delete_files: PositionDeletePlan
    rewrite_manifests: ManifestPlan


class PropertyProblem(Model):
    property: str
    value: str
    message: str


class ManagedMaintenance(Model):
    """What AWS does for the table. `actions` is null, and `error` says why, if that is not known."""

    service: Literal["glue", "s3tables"]
    checked_at: Timestamp | None
    actions: list[Action] | None
    snapshot_retention_hours: float | None
    min_snapshots_to_keep: int | None
    target_file_size_bytes: int | None
    error: str | None


class Policy(Model):
    source: Literal["icepack_table_properties"] = "icepack_table_properties"
    maintenance_enabled: bool | None
    opt_in_mode: bool
    enrolled: bool | None = Field(description="Whether statements may delete files. Null if the table was not read.")
    maintenance_cadence_hours: int | float | None
    effective_cadence_hours: int | float
    icepack_config: dict[str, str]
    problems: list[PropertyProblem] = Field(
        description="The properties that cannot be understood or met, or look misspelt."
    )
    sources: dict[str, str] = Field(default_factory=dict, description="Where each property's value came from.")
    managed_maintenance: ManagedMaintenance | None = None


class MaintenanceHistory(Model):
    last_completed_at: Timestamp | None = Field(description="When the table was last compacted.")
    cadence_elapsed: bool
    next_due_at: Timestamp | None = Field(description="When the cadence next lets an action run.")


class Statement(Model):
    action: Action
    sql: str


class RemedyStatement(Model):
    summary: str
    engine: EngineName = Field(description="Spark, where the table's own engine has no such statement.")
    sql: str
    deletes: bool = Field(description="Whether it deletes files, at once or by later commits and expiries.")


class Remedy(Model):
    """What cures one health issue. Its SQL is for a person to consider, and is never among a scheduler's statements."""

    code: str
    text: str
    actions: list[Action]
    sql: str | None = Field(description="The main one of the statements, if the table's engine can run it.")
    statements: list[RemedyStatement]


class Gain(Model):
    """Of the recommended actions together. The bytes are null until the table has been accounted."""

    files_removed: int = 0
    delete_files_removed: int = 0
    manifests_removed: int = 0
    bytes_freed: int | None = None
    usd_per_month: float | None = None


class Cost(Model):
    bytes_rewritten: int = 0


class Recommendation(Model):
    table: TableIdentity
    evaluated_at: Timestamp
    status_collected_at: Timestamp | None
    summary: str
    engine: EngineName
    recommended_actions: list[Action]
    cures: list[str] = Field(description="The issues for which the statements do what the remedy asks.")
    gain: Gain
    cost: Cost
    skip_reasons: list[SkipReason] = Field(description="Empty, or the one reason that nothing is recommended.")
    awaits_enrolment: bool = Field(
        description="Whether an expiry is due, and is left out only because the table is not enrolled."
    )
    policy: Policy
    history: MaintenanceHistory
    evidence: dict[str, Evidence]
    plan: Plan | None
    statements: list[Statement] = Field(description="The SQL for a scheduler, in the order to run it.")
    remedies: list[Remedy]
    caveats: list[str] = Field(description="What a person should know.")
    error: str | None = Field(description="Why the table could not be read. The reply's status is still 200.")
