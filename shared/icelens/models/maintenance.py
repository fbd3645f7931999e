"""The models of a recommendation: what maintenance would help, and what the table's engine would do if it ran.

A table is enrolled if its owner allows SQL that deletes its files. Its cadence is the least time between two runs of an
action, and its budget is the most bytes that one recommendation may rewrite.

Storage accounting reads every snapshot to work out which files each keeps. The `icepack.*` properties are those of
Icepack, a separate maintenance service whose properties and read API IceLens also supports.
"""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from icelens.models.base import Evidence, Model, TableIdentity, Timestamp
from icelens.models.health import Severity
from icelens.models.storage import Amount
from icelens.names import EngineName


class Action(StrEnum):
    """A maintenance action, named after its Spark procedure."""

    EXPIRE_SNAPSHOTS = "expire_snapshots"
    REMOVE_ORPHAN_FILES = "remove_orphan_files"
    REWRITE_DATA_FILES = "rewrite_data_files"
    REWRITE_POSITION_DELETE_FILES = "rewrite_position_delete_files"
    REWRITE_MANIFESTS = "rewrite_manifests"


# The safety rules treat these two kinds of action differently, so every action must be in one of them.
REWRITES = (Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES, Action.REWRITE_MANIFESTS)
DELETING_ACTIONS = (Action.EXPIRE_SNAPSHOTS, Action.REMOVE_ORPHAN_FILES)


class SkipReason(StrEnum):
    """Why nothing is recommended. The recommendation's `summary` says it in words."""

    STATUS_UNAVAILABLE = "status_unavailable"  # the table could not be read
    TABLE_NOT_IN_ALLOWLIST = "table_not_in_allowlist"  # see ICELENS_MAINTENANCE_ALLOWLIST
    OPERATION_DISABLED = "operation_disabled"  # stopped by a property, a safety rule, a writer or the budget
    NO_POLICY = "no_policy"  # the table has not opted in, or only an expiry is due and the table is not enrolled
    RECENT_SUCCESS = "recent_success"  # the cadence has not passed since the last run
    NO_ACTION_NEEDED = "no_action_needed"  # no action would gain enough


class ActionPlan(Model):
    """A prediction of what one action would do if it ran alone. Only those in `recommended_actions` may be run.

    `reason` says why the action is unsafe, not due or not worth running. `summary` repeats that reason, or else
    describes the effect. If an expiry only waits for its table to be enrolled, `summary` still describes the effect.
    """

    summary: str
    reason: str | None


class PartitionGain(Model):
    """What a compaction would do to one partition."""

    partition: str
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int


class CompactionPlan(ActionPlan):
    """What `rewrite_data_files` would do.

    `files_over_delete_threshold` counts the input files that are chosen because of their deletes.
    """

    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    exact: bool = Field(
        description="Whether the input is known file by file. It is false for Trino and Athena. For Spark it is false "
        "if the rewrite is limited to a number of files, which Spark then chooses, if one partition's files exceed "
        "100 GiB, or if the table is past one of IceLens's limits."
    )
    files_over_delete_threshold: int
    top_partitions: list[PartitionGain] = Field(
        description="The partitions of the whole table that would gain most, whether or not this compaction takes them."
    )
    options: dict[str, str]
    strategy: Literal["binpack", "sort"]
    sort_order: str | None
    remaining: Amount = Field(
        description="The files that are left for a later run, because of the budget or of active writers."
    )


class PositionDeletePlan(ActionPlan):
    """What `rewrite_position_delete_files` would do."""

    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    options: dict[str, str]


class ManifestPlan(ActionPlan):
    """What `rewrite_manifests` would do."""

    input_manifest_count: int
    estimated_output_manifest_count: int


class HoldingRef(Model):
    """A tag or a branch that keeps snapshots which would otherwise expire."""

    name: str
    type: Literal["branch", "tag"]
    held_snapshot_count: int
    held_bytes: int | None = Field(
        description="How much more an expiry would delete without this ref. Refs share files, so these do not add up."
    )
    same_snapshot_as: list[str] = Field(description="A few of the other refs that point at the same snapshot.")
    held_together_bytes: int | None = Field(
        description="How much more an expiry would delete without this ref and all the others at its snapshot."
    )


class RefGroup(Model):
    """Tags and branches that keep the same files, so that those go only with all of them. It can be a single ref."""

    names: list[str] = Field(description="Up to ten of the refs.")
    ref_count: int
    held_bytes: int = Field(description="How much more an expiry would delete without all of these refs.")


class ProtectedSnapshot(Model):
    """A snapshot that IceLens keeps from expiry, such as one that a streaming writer or reader still needs."""

    snapshot_id: int
    snapshot_id_str: str = Field(description="The id as text, because JavaScript rounds numbers past 2^53.")
    committed_at: Timestamp
    reason: str


class Freed(Model):
    """The files that an expiry would delete."""

    content: Amount = Field(description="The data files and delete files.")
    metadata: Amount
    usd_per_month: float = Field(description="What deleting them saves a month.")


class ExpiryPlan(ActionPlan):
    """What `expire_snapshots` would do."""

    expired_snapshot_count: int
    retained_snapshot_count: int
    older_than: Timestamp | None
    prints_older_than: bool = Field(description="Whether the engine's statement takes `older_than` as a timestamp.")
    retain_last: int | None
    holding_refs: list[HoldingRef] = Field(
        description="Up to 50 of the tags and branches that keep older snapshots, in the order of `ref_groups`. A "
        "snapshot that several keep counts once."
    )
    holding_ref_count: int
    ref_groups: list[RefGroup] | None = Field(
        description="Up to 50 groups of those refs, the one that keeps the most first. Each ref is grouped with those "
        "that share the largest part of its bytes, so groups can overlap. Null without storage accounting."
    )
    all_refs_held_bytes: int | None = Field(
        description="How much more the expiry would delete if there were no tag or branch but main."
    )
    expired_refs: list[str] = Field(description="The tags and branches that the expiry would drop.")
    protected_snapshots: list[ProtectedSnapshot]
    clean_expired_metadata: bool = Field(description="Whether the expiry also removes unused schemas.")
    freed: Freed | None = Field(
        description="What the statement deletes if it runs today, with no rewrite before it. Null without storage "
        "accounting."
    )
    protected_bytes: int | None = Field(
        description="How much more the expiry would delete if no snapshot were protected."
    )
    accounted_at: Timestamp | None = Field(description="When storage accounting read the snapshots for these sizes.")


class OrphanPlan(ActionPlan):
    """Whether `remove_orphan_files` is safe to run. It is a dry run, unless the table sets `icelens.delete_orphans`.

    `overlapping_tables` names the other tables with a folder at or inside this table's location. It is null if IceLens
    did not look.
    """

    dry_run: bool = Field(description="Whether the scheduler's statement would only list the orphans.")
    older_than: Timestamp | None = Field(
        description="The statement deletes only orphans from before this time. Null for a dry run, or with no audit."
    )
    overlapping_tables: list[str] | None
    location_overlap_checked: bool = Field(description="Whether the location of every other table is known.")


class Plan(Model):
    """A prediction for each action, whether or not it is recommended."""

    expire_snapshots: ExpiryPlan
    remove_orphan_files: OrphanPlan
    rewrite_data_files: CompactionPlan
    rewrite_position_delete_files: PositionDeletePlan
    rewrite_manifests: ManifestPlan


class PropertyProblem(Model):
    """A maintenance property whose name or value needs correcting."""

    property: str
    value: str
    message: str


class ManagedMaintenance(Model):
    """The maintenance that AWS Glue or S3 Tables does for the table.

    If that is not known, `actions` is null and `error` says why.
    """

    service: Literal["glue", "s3tables"]
    checked_at: Timestamp | None
    actions: list[Action] | None
    snapshot_retention_hours: float | None
    min_snapshots_to_keep: int | None
    target_file_size_bytes: int | None
    error: str | None


class Policy(Model):
    """The maintenance settings in force for the table, from its properties, the policy file and IceLens's settings."""

    source: Literal["icepack_table_properties"] = "icepack_table_properties"
    maintenance_enabled: bool | None
    opt_in_mode: bool = Field(description="The setting ICELENS_MAINTENANCE_OPT_IN.")
    enrolled: bool | None = Field(
        description="Whether the table is enrolled, which allows IceLens to print SQL that deletes its files. Null if "
        "it was not read."
    )
    maintenance_cadence_hours: int | float | None = Field(
        description="The property `icepack.maintenance_cadence_hours`, if it is set."
    )
    effective_cadence_hours: int | float = Field(
        description="The least time between two runs of an action: that property, or else "
        "ICELENS_MAINTENANCE_CADENCE_HOURS."
    )
    icepack_config: dict[str, str] = Field(description="The `icepack.*` properties, without that prefix.")
    problems: list[PropertyProblem] = Field(
        description="The properties whose names look misspelt, or whose values cannot be parsed or cannot be met, such "
        "as an `icelens.erase_within_days` that is shorter than the snapshot retention."
    )
    sources: dict[str, str] = Field(
        default_factory=dict, description="Where each property was set, such as on the table or in the policy file."
    )
    managed_maintenance: ManagedMaintenance | None = None


class MaintenanceHistory(Model):
    """When the table was last compacted, and when maintenance is next allowed.

    `cadence_elapsed` says whether the cadence, the least time between two runs, allows another compaction now.
    """

    last_completed_at: Timestamp | None = Field(description="When the table was last compacted.")
    cadence_elapsed: bool
    next_due_at: Timestamp | None = Field(
        description="When an action that is only waiting for its cadence becomes due."
    )


class Statement(Model):
    """One SQL statement for a scheduler to run."""

    action: Action
    sql: str
    dry_run: bool = Field(description="Whether it only lists files, for a person to read. A scheduler can skip it.")


class RemedyStatement(Model):
    """One SQL statement of a remedy, for a person to review and run."""

    summary: str
    engine: EngineName = Field(
        description="The engine to run it in. It is Spark if the table's own engine has no such statement."
    )
    sql: str
    deletes: bool = Field(description="Whether it deletes files, at once or by later commits and expiries.")


class Remedy(Model):
    """How to fix one health issue. Its SQL is for a person to review, and is never among a scheduler's statements."""

    code: str = Field(description="The code of the issue.")
    text: str
    actions: list[Action]
    sql: str | None = Field(description="The main one of `statements`, if the table's engine can run it.")
    statements: list[RemedyStatement]


StoragePart = Literal["old_snapshots", "orphans", "old_metadata", "refs"]


class StorageRemedy(Model):
    """How a person can free one part of a table's storage, whether or not it raises a health issue."""

    part: StoragePart = Field(description="`refs` is what only tags and branches keep.")
    bytes: int = Field(
        description="The size of the part. Those of `old_snapshots` and `orphans` add up to `reclaimable_bytes`."
    )
    text: str
    statements: list[RemedyStatement] = Field(description="Empty if the SQL is withheld. `text` then says why.")
    caveats: list[str] = Field(description="What to know before running these statements.")
    issue_code: str | None = Field(
        default=None, description="The health issue whose remedy already has this advice. Null if there is none."
    )


TaskKind = Literal["remedy", "blocked", "not_enrolled", "maintenance_off"]


class Task(Model):
    """Something that a person must do for a table, because no scheduler will. The table's remedies have any SQL."""

    kind: TaskKind = Field(
        description="Why it is left to a person. No scheduler runs a `remedy`. Work is `blocked` by a safety rule, the "
        "engine, the budget or a writer that never pauses. `maintenance_off` includes a database outside the allowlist."
    )
    code: str | None = Field(default=None, description="The code of its health issue, if it has one.")
    severity: Severity | None = None
    problem: str
    reason: str = Field(description="What to do, and what keeps a scheduler from doing it.")
    bytes_freed: int | None = Field(
        default=None, description="Null if it frees none, or that is not measured. A table's tasks add up."
    )
    files_removed: int = Field(default=0, description="The files and manifests that a blocked rewrite would remove.")


class Gain(Model):
    """What the recommended actions would achieve together.

    The counts are net: merging 100 data files into 2 gives a `files_removed` of 98.
    """

    files_removed: int = 0
    delete_files_removed: int = 0
    manifests_removed: int = 0
    bytes_freed: int | None = Field(default=None, description="Null until the table has had storage accounting.")
    usd_per_month: float | None = Field(default=None, description="What the freed bytes save a month.")


class Cost(Model):
    """How much work the recommended actions would take together."""

    bytes_rewritten: int = 0


class Recommendation(Model):
    """The maintenance that would help a table now, its SQL, and the reasons for what is and is not advised."""

    table: TableIdentity
    evaluated_at: Timestamp
    status_collected_at: Timestamp | None
    summary: str
    engine: EngineName
    recommended_actions: list[Action]
    cures: list[str] = Field(description="The codes of the issues whose remedies the statements carry out.")
    gain: Gain
    cost: Cost
    skip_reasons: list[SkipReason] = Field(description="Empty, or the one reason that nothing is recommended.")
    awaits_enrolment: bool = Field(
        description="Whether an expiry is due, and is left out only because the table is not enrolled."
    )
    policy: Policy
    history: MaintenanceHistory
    evidence: dict[str, Evidence] = Field(description="The figures behind the recommended actions, by action.")
    plan: Plan | None
    statements: list[Statement] = Field(description="The SQL for a scheduler, in the order to run it.")
    remedies: list[Remedy] = Field(description="One for each health issue.")
    storage_remedies: list[StorageRemedy] = Field(
        description="The SQL with which a person can free storage. It needs storage accounting, and an audit for "
        "orphans."
    )
    tasks: list[Task] = Field(default_factory=list, description="What is left for a person to do.")
    caveats: list[str] = Field(description="What a person should know before running the statements.")
    error: str | None = Field(description="Why the table could not be read. The reply's status is still 200.")
