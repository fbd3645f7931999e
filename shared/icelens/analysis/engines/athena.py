"""Athena's OPTIMIZE and VACUUM, which take no options. These statements follow its guide, and have never been run."""

import re
from functools import partial
from typing import NamedTuple

from icelens.analysis.engines.changes import Change, DeleteOrphans, SetProperty
from icelens.analysis.engines.engine import Engine, Sql
from icelens.analysis.engines.optimize import optimize_division, plan_optimize, where_clauses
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
from icelens.clock import DAY_MS, HOUR_MS, from_millis
from icelens.iceberg.limits import MIB
from icelens.iceberg.retention import Retention, expire
from icelens.models.maintenance import DELETING_ACTIONS, Action, Plan
from icelens.names import EngineName
from icelens.text import duration, listed

_PLAIN_NAME = re.compile(r"[a-z][a-z0-9_]*")
# Its two statements quote names differently, so a name that needs quotes gets none.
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
_TARGET_SIZE = 512 * MIB
_LATEST_RUN_MS = DAY_MS
_CHECK_CAVEAT = (
    "VACUUM must run within a day, and only if the check before it passes. It goes by commit times, so it can keep "
    "less for time travel and streaming readers than the retention says."
)
_VACUUM_CAVEAT = "VACUUM also deletes orphans. If it fails with ICEBERG_VACUUM_MORE_RUNS_NEEDED, run it again."
_OPTIMIZE_CAVEAT = (
    "Athena bills OPTIMIZE by the bytes that it reads. While it fails with "
    "ICEBERG_OPTIMIZE_MORE_RUNS_NEEDED, run it again."
)


def why_unable(table: Table, action: Action) -> str | None:
    if not table.surroundings.catalog.is_athenas:
        return "Athena's statements name no catalog, and could act on another catalog's table. Use Spark or Trino."
    if not _has_plain_name(table):
        return "Athena can maintain only a table whose names need no quotes. Use Spark or Trino."
    if table.metadata.format_version != 2:
        return "Athena maintains only tables of format version 2. Use Spark or Trino."
    if action in DELETING_ACTIONS:
        return _why_no_vacuum(table)
    if action is not Action.REWRITE_DATA_FILES:
        return "Athena has no statement for this. Spark has."
    risks = table.counts.rewrite_risks
    if keys := risks.binary_keys + risks.nested_keys:
        return (
            f"Athena is built on Trino, which mishandles equality deletes on a binary or nested key, as {listed(keys)} "
            "is. Deleted rows could come back. Use Spark."
        )
    if table.metadata.is_sorted or table.properties.is_set(SORT_ORDER):
        return "Athena only packs files together, and would leave the table unsorted. Use Spark."
    if SizeRule(table.properties[TARGET_SIZE]).is_candidate(_TARGET_SIZE):
        return "Athena writes files of 512 MiB, which do not fit the table's target. Use Spark or Trino."
    return None


def _why_no_vacuum(table: Table) -> str | None:
    if reason := _why_retention_is_too_short(table):
        return reason
    if re.fullmatch(r"\w+://[^/]+/*", table.metadata.placement.location):
        return "VACUUM fails on a table at the root of a bucket. Use Spark or Trino."
    if table.managed and table.managed.does(Action.REMOVE_ORPHAN_FILES):
        return "VACUUM would repeat Glue's orphan removal. Turn on Glue's snapshot retention too, or use Spark."
    return None


class _VacuumRetention(NamedTuple):
    """The least that VACUUM keeps."""

    age_ms: int
    min_count: int

    @classmethod
    def of(cls, table: Table) -> "_VacuumRetention":
        """Athena may keep its settings under its own keys or under Iceberg's, so the shorter is assumed."""
        properties = table.properties
        age_ms = properties[VACUUM_AGE]
        min_count = properties[VACUUM_MIN_SNAPSHOTS]
        if properties.is_set(MAX_SNAPSHOT_AGE):
            age_ms = min(age_ms, properties[MAX_SNAPSHOT_AGE])
        if properties.is_set(MIN_SNAPSHOTS):
            min_count = min(min_count, properties[MIN_SNAPSHOTS])
        return cls(age_ms, min_count)

    def __str__(self) -> str:
        return f"VACUUM takes no cutoff, and may keep snapshots for only {duration(self.age_ms / HOUR_MS)}"


def _why_retention_is_too_short(table: Table) -> str | None:
    keeps = _VacuumRetention.of(table)
    period = table.expiry.period
    if keeps.age_ms < period.age_ms or keeps.min_count < period.min_kept_count:
        return f"{keeps}. Make {VACUUM_AGE.key} and {VACUUM_MIN_SNAPSHOTS.key} agree with the table's retention."
    if keeps.age_ms < DAY_MS:
        return f"{keeps}. It would then take the files of a running job for orphans. Raise {VACUUM_AGE.key}."
    return None


def _why_protection_is_too_short(table: Table) -> str | None:
    keeps = _VacuumRetention.of(table)
    protection = table.expiry.protection
    tree = table.expiry.tree_after_rewrites(1)  # ours, or anyone's
    for delay_ms, needed in ((0, protection.needed), (_LATEST_RUN_MS, protection.needed_by_writers)):
        run_ms = table.now_ms + delay_ms
        if not needed <= expire(tree, Retention(run_ms, run_ms - keeps.age_ms, keeps.min_count, None)).retained:
            return f"{keeps}, so it could expire a protected one. {_how_to_keep_enough(table)}"
    before_sinks_ms = table.expiry.protection.streaming_cutoff_ms
    if before_sinks_ms is not None and table.now_ms + _LATEST_RUN_MS - keeps.age_ms > before_sinks_ms:
        return f"{keeps}, so it could take a paused sink's files for orphans. {_how_to_keep_enough(table)}"
    return None


def _how_to_keep_enough(table: Table) -> str:
    commits = table.metadata.tree.snapshots
    moments_ms = [commits[index].written_ms for index in table.expiry.protection.needed]
    oldest_ms = min([*moments_ms, table.expiry.protection.streaming_cutoff_ms or table.now_ms])
    day_count = (table.now_ms + _LATEST_RUN_MS - oldest_ms) // DAY_MS + 2  # so that it holds tomorrow too
    return f"Use Spark, or raise {VACUUM_AGE.key} to {day_count * DAY_MS // 1000}, which is {day_count} days."


def select_files(properties: TableProperties) -> FileSelection:
    """Athena ignores the table's target."""
    sizes = SizeRule(_TARGET_SIZE, properties[ATHENA_FILE_THRESHOLD])
    return FileSelection(sizes, properties[ATHENA_DELETE_THRESHOLD], NO_RATIO)


def write_action(table: Table, action: Action, plan: Plan, chosen: RewriteBatch) -> list[Sql]:
    name = table.own_name
    if action is Action.EXPIRE_SNAPSHOTS:
        return [Sql(_write_check(table), _CHECK_CAVEAT), Sql(f"VACUUM {name}", _VACUUM_CAVEAT)]
    if action is Action.REWRITE_DATA_FILES:
        filters = where_clauses(chosen)
        return [Sql(f"OPTIMIZE {name} REWRITE DATA USING BIN_PACK{each}", _OPTIMIZE_CAVEAT) for each in filters]
    raise ValueError(f"Athena has no statement for {action}")


def _write_check(table: Table) -> str:
    """Fails once the VACUUM is no longer safe. Athena may lack Trino's `fail`, so it casts the message to a number."""
    deadline = from_millis(table.now_ms + _LATEST_RUN_MS)
    return (
        f"SELECT CAST(CASE WHEN current_timestamp > TIMESTAMP '{deadline:%Y-%m-%d %H:%M:%S} UTC' "
        "THEN 'This VACUUM is over a day old. Ask IceLens again.' ELSE '0' END AS INTEGER)"
    )


def write_change(table: Table, change: Change) -> str | None:
    name = table.own_name
    if not table.surroundings.catalog.is_athenas:
        return None
    if isinstance(change, DeleteOrphans):
        return f"{_write_check(table)};\nVACUUM {name}"
    if isinstance(change, SetProperty) and change.key == MAX_SNAPSHOT_AGE.key and _has_plain_name(table):
        return f"ALTER TABLE {name} SET TBLPROPERTIES ('{VACUUM_AGE.key}' = '{-(-int(change.value) // 1000)}')"
    return None


def _has_plain_name(table: Table) -> bool:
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
    divide=optimize_division,
    plan_compaction=partial(plan_optimize, resumes=True),
    write_action=write_action,
    write_change=write_change,
    file_selection=select_files,
    why_expiry_must_wait=_why_protection_is_too_short,
    expiry_name="VACUUM",
    why_no_orphan_dry_run="Athena's VACUUM removes orphans as it expires snapshots.",
)
