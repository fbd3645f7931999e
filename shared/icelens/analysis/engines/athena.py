"""The Athena engine: says which actions Athena cannot run safely, and writes its OPTIMIZE and VACUUM statements.

Neither statement takes options. VACUUM reads its retention from table properties, and both expires snapshots and
deletes orphan files. The statements follow Athena's user guide, and have never been run against Athena.
"""

import math
import re
from functools import partial
from typing import NamedTuple

from icelens.analysis.engines.changes import Change, DeleteOrphans, SetProperty
from icelens.analysis.engines.engine import OR_USE_SPARK, USE_SPARK, USE_SPARK_OR_TRINO, Engine, Sql
from icelens.analysis.engines.optimize import optimize_candidates, plan_optimize, where_clauses
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.deletes import NO_RATIO, FileSelection
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.policy.properties import (
    ATHENA_DELETE_THRESHOLD,
    ATHENA_FILE_THRESHOLD,
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    SORT_ORDER,
    TARGET_SIZE,
    VACUUM_AGE,
    VACUUM_MIN_SNAPSHOTS,
    TableProperties,
)
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS, MINUTE_MS, from_millis
from icelens.iceberg.limits import MIB
from icelens.iceberg.retention import Retention, expire
from icelens.models.maintenance import DELETING_ACTIONS, Action, Plan
from icelens.names import EngineName
from icelens.text import byte_size, counted, listed

_PLAIN_NAME = re.compile(r"[a-z][a-z0-9_]*")
# A name that is one of these words needs quotes. OPTIMIZE and VACUUM quote differently, so such a table gets neither.
_RESERVED_WORDS = frozenset(
    """all alter and array as authorization between bigint binary boolean both by case cashe cast char column commit
    conf constraint create cross cube current current_catalog current_date current_path current_role current_schema
    current_time current_timestamp current_user cursor database date dayofweek deallocate decimal delete describe
    distinct div double drop else end escape except exchange execute exists extended external extract false fetch float
    floor following for foreign from full function grant group grouping having if import in inner insert int integer
    intersect interval into is join json_array json_exists json_object json_query json_table json_value lateral left
    less like listagg local localtime localtimestamp macro map more natural none normalize not null numeric of on only
    or order out outer over partialscan partition percent preceding precision prepare preserve primary procedure range
    reads recursive reduce references regexp revoke right rlike rollback rollup row rows select set skip smallint start
    table tablesample then time timestamp to transform trigger trim true truncate uescape unbounded union uniquejoin
    unnest update user using utc_timestamp values varchar views when where window with""".split()  # noqa: SIM905
)
_TARGET_SIZE = 512 * MIB  # the size of the files that OPTIMIZE writes, whatever the table's target
_LATEST_RUN_MS = DAY_MS  # a VACUUM may run up to this long after IceLens wrote the statement
_CHECK_CAVEAT = (
    "Run VACUUM within a day of getting it from IceLens. If the SELECT before it raises an error, as it does after "
    "that day, skip VACUUM and get new SQL. VACUUM counts a snapshot's age from its commit, so it can keep less for "
    "time travel and streaming readers than the retention says."
)
_VACUUM_CAVEAT = "VACUUM also deletes orphan files. If it fails with ICEBERG_VACUUM_MORE_RUNS_NEEDED, run it again."
_OPTIMIZE_CAVEAT = (
    "Athena bills OPTIMIZE by the bytes that it reads. If it fails with "
    "ICEBERG_OPTIMIZE_MORE_RUNS_NEEDED, run it again until it succeeds."
)


def why_unable(table: Table, action: Action) -> str | None:
    """Why Athena would fail at this action or damage the table, and what to do about it. None if it can run it."""
    if not table.surroundings.catalog.is_athenas:
        return (
            "Athena's statements name no catalog, and this table's is not known to be Athena's, so they could act on a "
            "table of the same name in another. If it is the Glue of the account and region where you run Athena, set "
            f"its property icelens.athena to true, or its field athena in cdk.json. {OR_USE_SPARK}"
        )
    if not _has_plain_name(table):
        return (
            "The name of the table or its database needs quotes, as it is a reserved word or not a plain lower-case "
            f"name, so IceLens writes no Athena SQL. {USE_SPARK_OR_TRINO}"
        )
    if table.metadata.format_version != 2:
        return (
            "Athena maintains only tables of format version 2, and this one has version "
            f"{table.metadata.format_version}. {USE_SPARK_OR_TRINO}"
        )
    if action in DELETING_ACTIONS:
        return _why_no_vacuum(table)
    if action is not Action.REWRITE_DATA_FILES:
        return f"Athena has no statement for {action}. {USE_SPARK}"
    risks = table.counts.rewrite_risks
    if keys := risks.binary_keys + risks.nested_keys:
        return (
            "Athena is built on Trino, which mishandles equality deletes on a binary or nested key, such as this "
            f"table's {listed(keys)}. Deleted rows could come back. {USE_SPARK}"
        )
    if table.metadata.is_sorted or table.properties.is_set(SORT_ORDER):
        return f"The table has a sort order, but Athena only bin-packs files and would leave it unsorted. {USE_SPARK}"
    if SizeRule(table.properties[TARGET_SIZE]).is_wrong_size(_TARGET_SIZE):
        return (
            "Athena writes files of 512 MiB, which do not fit the table's target of "
            f"{byte_size(table.properties[TARGET_SIZE])} in {table.properties.with_source(TARGET_SIZE.key)}. "
            f"{USE_SPARK_OR_TRINO}"
        )
    return None


def _why_no_vacuum(table: Table) -> str | None:
    """Why VACUUM must not run on this table, whichever snapshots it has. None if it may."""
    if reason := _why_retention_is_too_short(table):
        return reason
    if re.fullmatch(r"\w+://[^/]+/*", table.metadata.placement.location):
        return f"Athena's VACUUM fails on a table at the root of a bucket. {USE_SPARK_OR_TRINO}"
    if table.managed and table.managed.does(Action.REMOVE_ORPHAN_FILES):
        return (
            "Glue's table optimizer already removes this table's orphan files, and Athena's VACUUM would repeat that. "
            f"Turn on the optimizer's snapshot retention too. {OR_USE_SPARK}"
        )
    return None


class _VacuumRetention(NamedTuple):
    """The least history that VACUUM is sure to keep. Its `str` begins a message on why not to run VACUUM."""

    age_ms: int  # snapshots that are younger than this stay
    min_count: int  # this many of the newest snapshots stay

    @classmethod
    def of(cls, table: Table) -> "_VacuumRetention":
        """Reads the table's properties. Athena may use its own or Iceberg's, so the shorter retention is assumed."""
        properties = table.properties
        age_ms = properties[VACUUM_AGE]
        min_count = properties[VACUUM_MIN_SNAPSHOTS]
        if properties.is_set(MAX_SNAPSHOT_AGE):
            age_ms = min(age_ms, properties[MAX_SNAPSHOT_AGE])
        if properties.is_set(MIN_SNAPSHOTS):
            min_count = min(min_count, properties[MIN_SNAPSHOTS])
        return cls(age_ms, min_count)

    def __str__(self) -> str:
        return f"Athena's VACUUM goes by table properties, and may keep snapshots for only {_exactly(self.age_ms)}"


def _why_retention_is_too_short(table: Table) -> str | None:
    """Why the table's properties make VACUUM unsafe, whichever snapshots the table has."""
    vacuum = _VacuumRetention.of(table)
    period = table.expiry.period
    if vacuum.age_ms < period.age_ms or vacuum.min_count < period.min_kept_count:
        return (
            "Athena's VACUUM goes by table properties that keep less than the table's retention, which is "
            f"{_exactly(period.age_ms)} and at least {counted(period.min_kept_count, 'snapshot')}. "
            f"{_how_to_keep(table, period.age_ms, period.min_kept_count)}"
        )
    if vacuum.age_ms < DAY_MS:
        return (
            f"{vacuum}, so it could delete the files of a running job as orphans. It must keep them for a day. "
            f"{_how_to_keep(table, DAY_MS)}"
        )
    return None


def _how_to_keep(table: Table, age_ms: int, min_count: int = 0) -> str:
    """Names each property that lets VACUUM keep less than this, with its value and the value that it needs."""
    properties = table.properties
    values = [  # each property's key, its value and the needed one, in its own unit
        (VACUUM_AGE.key, properties[VACUUM_AGE] // 1000, math.ceil(age_ms / 1000)),
        (VACUUM_MIN_SNAPSHOTS.key, properties[VACUUM_MIN_SNAPSHOTS], min_count),
    ]
    for known, needed in ((MAX_SNAPSHOT_AGE, age_ms), (MIN_SNAPSHOTS, min_count)):
        if properties.is_set(known):
            values.append((known.key, properties[known], needed))
    raises = [f"{key} to {needed} (it is {value})" for key, value, needed in values if value < needed]
    advice = f"Raise {listed(raises, most=len(raises))}. {OR_USE_SPARK}"
    return advice if raises else USE_SPARK


def _exactly(millis: int) -> str:
    """A retention in the largest unit that needs no rounding, or else rounded up to whole seconds."""
    for unit, length_ms in (("day", DAY_MS), ("hour", HOUR_MS), ("minute", MINUTE_MS)):
        if millis % length_ms == 0:
            return counted(millis // length_ms, unit)
    return counted(math.ceil(millis / 1000), "second")


def _why_vacuum_keeps_too_little_now(table: Table) -> str | None:
    """Why VACUUM could delete something that a writer or a streaming reader still needs.

    That is a snapshot from which a reader resumes or in which a writer keeps its progress, or a paused writer's
    uncommitted files. What readers need must survive a VACUUM that runs now. What writers need must also survive one
    that runs a day from now.
    """
    vacuum = _VacuumRetention.of(table)
    protection = table.expiry.protection
    tree = table.expiry.tree_after_rewrites(1)  # a rewrite by any tool may add a snapshot before the VACUUM runs
    for delay_ms, needed in ((0, protection.needed), (_LATEST_RUN_MS, protection.needed_however_late)):
        run_ms = table.now_ms + delay_ms
        retention = Retention(run_ms, run_ms - vacuum.age_ms, vacuum.min_count, max_ref_age_ms=None)
        if not needed <= expire(tree, retention).retained:
            return (
                f"{vacuum}, so it could expire one that is protected because a writer, a streaming reader or a "
                "rollback needs it. "
                f"{_how_to_keep_enough(table)}"
            )
    streaming_cutoff_ms = protection.streaming_cutoff_ms
    if streaming_cutoff_ms is not None and table.now_ms + _LATEST_RUN_MS - vacuum.age_ms > streaming_cutoff_ms:
        return (
            f"{vacuum}, so it could delete the uncommitted files of a paused streaming writer as orphans. "
            f"{_how_to_keep_enough(table)}"
        )
    return None


def _how_to_keep_enough(table: Table) -> str:
    """Advises a retention for VACUUM that reaches back to the oldest snapshot or file that is still needed."""
    snapshots = table.metadata.tree.snapshots
    written_ms = [snapshots[index].written_ms for index in table.expiry.protection.needed]
    oldest_ms = min([*written_ms, table.expiry.protection.streaming_cutoff_ms or table.now_ms])
    day_count = (table.now_ms + _LATEST_RUN_MS - oldest_ms) // DAY_MS + 2  # rounded up, and enough for tomorrow too
    return f"It must keep snapshots for {day_count} days. {_how_to_keep(table, day_count * DAY_MS)}"


def select_files(properties: TableProperties) -> FileSelection:
    """How OPTIMIZE selects files: by Athena's own target size and thresholds. It ignores the table's target."""
    sizes = SizeRule(_TARGET_SIZE, properties[ATHENA_FILE_THRESHOLD])
    return FileSelection(sizes, properties[ATHENA_DELETE_THRESHOLD], NO_RATIO)


def write_action(table: Table, action: Action, plan: Plan, batch: RewriteBatch) -> list[Sql]:
    """The statements that run an expiry or a compaction, which are the only actions that Athena has."""
    name = table.own_name
    if action is Action.EXPIRE_SNAPSHOTS:
        return [Sql(_write_deadline_check(table), _CHECK_CAVEAT), Sql(f"VACUUM {name}", _VACUUM_CAVEAT)]
    if action is Action.REWRITE_DATA_FILES:
        filters = where_clauses(batch)
        return [Sql(f"OPTIMIZE {name} REWRITE DATA USING BIN_PACK{each}", _OPTIMIZE_CAVEAT) for each in filters]
    raise ValueError(f"Athena has no statement for {action}")


def _write_deadline_check(table: Table) -> str:
    """A SELECT that fails once it is too late to run the VACUUM after it.

    Athena may lack Trino's `fail` function, so the SELECT fails by casting its message to a number.
    """
    deadline = from_millis(table.now_ms + _LATEST_RUN_MS)
    return (
        f"SELECT CAST(CASE WHEN current_timestamp > TIMESTAMP '{deadline:%Y-%m-%d %H:%M:%S} UTC' "
        "THEN 'This VACUUM is over a day old. Ask IceLens again.' ELSE '0' END AS INTEGER)"
    )


def write_change(table: Table, change: Change) -> str | None:
    """The SQL for a one-off change that a remedy suggests. Athena can only delete orphans or set the retention."""
    name = table.own_name
    if not table.surroundings.catalog.is_athenas:
        return None
    if isinstance(change, DeleteOrphans):
        return f"{_write_deadline_check(table)};\nVACUUM {name}"
    if isinstance(change, SetProperty) and change.key == MAX_SNAPSHOT_AGE.key and _has_plain_name(table):
        seconds = (int(change.value) + 999) // 1000  # from milliseconds, rounded up
        return f"ALTER TABLE {name} SET TBLPROPERTIES ('{VACUUM_AGE.key}' = '{seconds}')"
    return None


def _has_plain_name(table: Table) -> bool:
    """Whether the names of the table and its database can be written without quotes."""
    name = table.own_name
    return all(_PLAIN_NAME.fullmatch(part) and part not in _RESERVED_WORDS for part in (name.database, name.name))


ENGINE = Engine(
    name=EngineName.ATHENA,
    sql_dialect="trino",
    expiry=ExpiryMethod(
        age_property=VACUUM_AGE,
        takes_a_cutoff=False,
        latest_run_ms=_LATEST_RUN_MS,
        deletes_orphans=True,
        cleans_up_incrementally=True,
    ),
    min_orphan_age_ms=VACUUM_AGE.default,
    why_unable=why_unable,
    compaction_candidates=optimize_candidates,
    plan_compaction=partial(plan_optimize, can_resume=True),
    write_action=write_action,
    write_change=write_change,
    file_selection=select_files,
    why_expiry_must_wait=_why_vacuum_keeps_too_little_now,
    expiry_name="VACUUM",
    why_no_orphan_dry_run="Athena has no separate statement for orphans. VACUUM, its expiry, deletes them too.",
)
