"""The Trino engine: says which actions Trino cannot run safely, and writes its `ALTER TABLE ... EXECUTE` statements.

Unless ICELENS_TRINO_RELEASE names a later release, the statements use only what release 434 has. A *batch* is the
partitions that one recommendation compacts.
"""

from math import ceil

from icelens.analysis.engines.changes import Change, DeleteOrphans, SetCurrentSnapshot
from icelens.analysis.engines.engine import OR_USE_SPARK, USE_SPARK, Engine, EngineCompaction, Sql, timestamp_literal
from icelens.analysis.engines.optimize import (
    optimization,
    optimize_candidates,
    plan_optimize,
    quote_name,
    where_clauses,
)
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.deletes import NO_RATIO, FileSelection
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.policy.properties import (
    LOCATION_PROVIDER,
    POLICY_TARGET_SIZE,
    SORT_ORDER,
    TARGET_SIZE,
    TableProperties,
)
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS
from icelens.models.maintenance import DELETING_ACTIONS, Action, Plan
from icelens.names import EngineName
from icelens.text import byte_size, listed, printable

# Each of these is the first release that:
_BINARY_KEY_RELEASE = 449  # applies equality deletes on a binary column
_ROLLBACK_RELEASE = 469  # has rollback_to_snapshot as a table procedure, and deprecates its CALL
_MANIFEST_RELEASE = 470  # has optimize_manifests
_STATISTICS_RELEASE = 479  # is known to keep statistics files when it removes orphans
_FORMAT_3_RELEASE = 480  # maintains tables of format version 3
_TABLE_TARGET_RELEASE = 482  # takes the size of files from the table's target, and no longer from the session
_DELTA_ENCODING_RELEASE = 482  # writes strings and binary values in an encoding that Spark may not be able to read
_ANY_PARTITION_COLUMN_RELEASE = 483  # is known to optimize tables partitioned by nested or capitalised columns
_NESTED_KEY_RELEASE = 484  # applies equality deletes on a field inside a struct

# An expiry may run up to this long after IceLens wrote it. Its retention_threshold is this much longer than the table's
# retention, so that it still keeps enough then.
_MARGIN_MS = DAY_MS
_MIN_RETENTION_MS = 7 * DAY_MS  # the shortest retention_threshold that Trino accepts, unless the session lowers it


def why_unable(table: Table, action: Action) -> str | None:
    """Why Trino would fail at this action or damage the table, and what to do about it. None if it can run it."""
    metadata = table.metadata
    if not _can_address(table):
        return (
            "Trino cannot address a table whose name has a capital letter, a $ or an unprintable character, and might "
            f"act on another table. {USE_SPARK}"
        )
    release = table.settings.trino_release
    if metadata.format_version >= 3 and release < _FORMAT_3_RELEASE:
        return (
            f"Trino can maintain a table of format version 3 only from release {_FORMAT_3_RELEASE}. "
            f"{_how_to_upgrade(table, _FORMAT_3_RELEASE)}"
        )
    if action is Action.REWRITE_POSITION_DELETE_FILES:
        return f"Trino has no statement that rewrites only delete files. {USE_SPARK}"
    if action is Action.REWRITE_MANIFESTS and release < _MANIFEST_RELEASE:
        return (
            f"Trino rewrites manifests only from release {_MANIFEST_RELEASE}. "
            f"{_how_to_upgrade(table, _MANIFEST_RELEASE)}"
        )
    if action in DELETING_ACTIONS and table.properties.is_set(LOCATION_PROVIDER):
        return f"Trino refuses to run {action} on a table that sets {LOCATION_PROVIDER.key}. {USE_SPARK}"
    if action is Action.REMOVE_ORPHAN_FILES and metadata.has_statistics and release < _STATISTICS_RELEASE:
        return (
            f"Trino releases before {_STATISTICS_RELEASE} may delete live statistics files as orphans. "
            f"{_how_to_upgrade(table, _STATISTICS_RELEASE)}"
        )
    return _why_unable_to_optimize(table) if action is Action.REWRITE_DATA_FILES else None


def _how_to_upgrade(table: Table, needed: int) -> str:
    """The advice for a user whose release of Trino is, or is assumed to be, older than the one that is needed."""
    release = table.settings.trino_release
    if "trino_release" in table.settings.model_fields_set:
        return f"ICELENS_TRINO_RELEASE is {release}, so upgrade Trino and update that setting. {OR_USE_SPARK}"
    return (
        f"IceLens assumes release {release}. If yours is {needed} or later, set ICELENS_TRINO_RELEASE to it. "
        f"{OR_USE_SPARK}"
    )


def _why_unable_to_optimize(table: Table) -> str | None:
    """Why `optimize` would fail, bring back deleted rows, or write unsorted or too small files. None if not."""
    risks = table.counts.rewrite_risks
    if risks.binary_keys and table.settings.trino_release < _BINARY_KEY_RELEASE:
        return (
            f"Before release {_BINARY_KEY_RELEASE}, Trino ignores equality deletes on a binary key, such as this "
            f"table's {listed(risks.binary_keys)}, so deleted rows would come back. "
            f"{_how_to_upgrade(table, _BINARY_KEY_RELEASE)}"
        )
    if risks.nested_keys and table.settings.trino_release < _NESTED_KEY_RELEASE:
        return (
            f"Before release {_NESTED_KEY_RELEASE}, Trino fails on or misapplies equality deletes with a key inside a "
            f"struct, such as this table's {listed(risks.nested_keys)}. {_how_to_upgrade(table, _NESTED_KEY_RELEASE)}"
        )
    properties = table.properties
    if properties.is_set(SORT_ORDER):
        return (
            f"Trino ignores {properties.with_source(SORT_ORDER.key)}, and would leave the table unsorted. {USE_SPARK}"
        )
    is_too_small = properties[TARGET_SIZE] < SizeRule(properties.compaction_target_size).min_size
    if is_too_small and table.settings.trino_release >= _TABLE_TARGET_RELEASE:
        return (
            f"Trino would write files of {byte_size(properties[TARGET_SIZE])}, as set by "
            f"{properties.with_source(TARGET_SIZE.key)}. Those are too small for the "
            f"{byte_size(properties.compaction_target_size)} that IceLens's setting "
            f"{properties.with_source(POLICY_TARGET_SIZE.key)} asks for. Set both to the same size."
        )
    return _why_a_partition_column_fails(table)


def _why_a_partition_column_fails(table: Table) -> str | None:
    """Why `optimize` can fail on a nested or capitalised partition column, in this release. None if it cannot."""
    if table.settings.trino_release >= _ANY_PARTITION_COLUMN_RELEASE:
        return None
    can_fail = f"Before release {_ANY_PARTITION_COLUMN_RELEASE}, Trino's optimize can fail on a table"
    for field in table.metadata.partition_columns:
        if field.source and len(field.source.path) > 1:
            return (
                f"{can_fail} that is partitioned by a nested field, such as {printable('.'.join(field.source.path))}. "
                f"{_how_to_upgrade(table, _ANY_PARTITION_COLUMN_RELEASE)}"
            )
        if field.source and field.transform == "identity" and field.source.path[0] != field.source.path[0].lower():
            return (
                f"{can_fail} whose partition column has a capital letter, as {printable(field.source.path[0])} does. "
                f"{_how_to_upgrade(table, _ANY_PARTITION_COLUMN_RELEASE)}"
            )
    return None


def select_files(properties: TableProperties) -> FileSelection:
    """How Trino's optimize selects files. It takes even a partition's only small file, and splits no large file."""
    sizes = SizeRule(properties.compaction_target_size, min_input_files=1, max_size=2**62)
    return FileSelection(sizes, delete_file_threshold=1, delete_ratio_threshold=NO_RATIO)


def plan_compaction(table: Table, is_worth_compacting: bool) -> EngineCompaction:
    """Chooses what to compact now, and counts the extra statement that applies deletes, if there is one."""
    planned = plan_optimize(table, is_worth_compacting, can_resume=False)
    if not _applies_deletes_first(table, planned.batch):
        return planned
    return planned._replace(
        commit_count=planned.commit_count + 1,
        extra_bytes=optimization(table).with_deletes_bytes,
        caveats=(),
        keeps_delete_files=False,
    )


def _applies_deletes_first(table: Table, batch: RewriteBatch) -> bool:
    """Whether to start with an unfiltered statement that rewrites only the data files which have deletes.

    Only a statement with no filter removes the delete files that it has applied.
    """
    unfiltered = optimization(table)
    fits_the_budget = batch.work.size_bytes + unfiltered.with_deletes_bytes <= table.max_rewrite_bytes
    fits_a_statement = 0 < unfiltered.with_deletes_count <= PARTITIONS_IN_A_STATEMENT
    return bool(batch.predicates) and batch.is_table_quiet and fits_the_budget and fits_a_statement


def write_action(table: Table, action: Action, plan: Plan, batch: RewriteBatch) -> list[Sql]:
    """The statements that run an action, with the checks and session properties that they need."""
    if action is Action.REWRITE_DATA_FILES:
        return list(map(Sql, _write_optimize(table, batch)))
    if action is Action.EXPIRE_SNAPSHOTS:
        return list(map(Sql, _write_expiry(table)))
    if action is Action.REWRITE_MANIFESTS:
        return [Sql(_execute(table, "optimize_manifests"))]
    raise ValueError(f"Trino has no statement for {action}")


def _write_optimize(table: Table, batch: RewriteBatch) -> list[str]:
    """A compaction's statements: one `optimize` for each predicate of the batch."""
    rule = SizeRule(table.properties.compaction_target_size)
    optimize = _execute(table, f"optimize(file_size_threshold => '{rule.min_size - 1}B')")
    statements = [optimize + where for where in where_clauses(batch)]
    if _applies_deletes_first(table, batch):
        # No file is smaller than this threshold, so Trino takes only those with deletes.
        statements.insert(0, _execute(table, "optimize(file_size_threshold => '1B')"))
    # The target size is set only if some partition has more than one file's worth of data. Otherwise it would change
    # nothing, and would only make the statements fail on later releases, which refuse the property.
    fills_a_file = batch.work.output_count > batch.work.partition_count
    if fills_a_file and table.settings.trino_release < _TABLE_TARGET_RELEASE:
        statements = _with_session_property(table, "target_max_file_size", f"'{rule.target}B'", statements)
    return _keeping_files_readable_by_spark(table, statements)


def _keeping_files_readable_by_spark(table: Table, statements: list[str]) -> list[str]:
    """Adds what keeps a compaction from writing Parquet's DELTA_LENGTH_BYTE_ARRAY encoding.

    Spark can read that only from Iceberg 1.11. Metadata does not show who reads a table, so Spark may read any table.
    """
    if {"string", "binary"}.isdisjoint(table.metadata.column_types):
        return statements
    if table.settings.trino_release >= _DELTA_ENCODING_RELEASE:
        name = "parquet_writer_delta_length_byte_array_encoding_enabled"
        return _with_session_property(table, name, "false", statements)
    if "trino_release" in table.settings.model_fields_set:
        return statements  # the release is known to be too early for that encoding
    if "trino_query_id" in table.metadata.tree.summary_keys_of_last_write():
        return statements  # Trino last wrote the table, so its readers already get Trino's files
    # The release is unknown, and earlier ones refuse the session property. So a check stops the later ones instead.
    is_too_new = f"try_cast(regexp_extract(version(), '[0-9]+') AS integer) >= {_DELTA_ENCODING_RELEASE}"
    failure = "fail('This Trino would write files that Spark may not be able to read. Set ICELENS_TRINO_RELEASE.')"
    return [f"SELECT if({is_too_new}, {failure})", *statements]


def _with_session_property(table: Table, name: str, value: str, statements: list[str]) -> list[str]:
    """Wraps statements in SET and RESET SESSION. The next table's statements may run in the same session."""
    full_name = _session_property(table, name)
    return [f"SET SESSION {full_name} = {value}", *statements, f"RESET SESSION {full_name}"]


def _write_expiry(table: Table) -> list[str]:
    """An expiry's statements, starting with SELECTs that fail if it is no longer safe to run.

    Trino takes an age, which counts back from when the statement runs. Run days later, it would expire too much.
    """
    deadline = timestamp_literal(table.now_ms + _MARGIN_MS)
    statements = [
        f"SELECT if(current_timestamp > {deadline}, fail('This expiry is over a day old. Ask IceLens again.'))"
    ]
    # Trino checks which files are still reachable only while a ref besides main is left. Without one it falls back to
    # incremental cleanup, which can delete a file that a kept snapshot still has. So check that no ref has gone.
    if table.expiry.surviving_ref_count > 1:
        catalog, schema, name = _name_parts(table)
        refs = ".".join(map(quote_name, (catalog, schema, f"{name}$refs")))
        failure = "fail('A tag or branch has been dropped. Ask IceLens again.')"
        statements.append(f"SELECT if(count(*) < {len(table.metadata.tree.refs)}, {failure}) FROM {refs}")
    age_ms = table.now_ms - table.expiry.cutoff_ms
    if age_ms < _MIN_RETENTION_MS:
        min_retention = _session_property(table, "expire_snapshots_min_retention")
        statements.append(f"SET SESSION {min_retention} = '{_duration(age_ms)}'")
    return [*statements, _execute(table, f"expire_snapshots(retention_threshold => '{_duration(age_ms)}')")]


def write_change(table: Table, change: Change) -> str | None:
    """The statement for a one-off change that a remedy suggests. Only a rollback and orphan removal have one."""
    if isinstance(change, SetCurrentSnapshot):
        return _write_rollback(table, change.snapshot_id)
    if isinstance(change, DeleteOrphans):
        age_ms = table.now_ms - table.orphan_cutoff_ms(table.now_ms)
        return _execute(table, f"remove_orphan_files(retention_threshold => '{_duration(age_ms)}')")
    return None


def _write_rollback(table: Table, snapshot_id: int) -> str | None:
    release = table.settings.trino_release
    if not _can_address(table) or (table.metadata.format_version >= 3 and release < _FORMAT_3_RELEASE):
        return None
    if release >= _ROLLBACK_RELEASE:
        return _execute(table, f"rollback_to_snapshot({snapshot_id})")
    catalog, *names = _name_parts(table)
    schema, name = (each.replace("'", "''") for each in names)
    return f"CALL {quote_name(catalog)}.system.rollback_to_snapshot('{schema}', '{name}', {snapshot_id})"


def _can_address(table: Table) -> bool:
    """Whether the names of the table and its schema mean this table in Trino, which lowers their case."""
    return all(part == part.lower() and "$" not in part and part.isprintable() for part in _name_parts(table)[1:])


def _execute(table: Table, call: str) -> str:
    """The statement that runs one of Trino's table procedures."""
    return f"ALTER TABLE {_identifier(table)} EXECUTE {call}"


def _session_property(table: Table, name: str) -> str:
    """The full name of a session property of the table's catalog."""
    return f"{quote_name(_trino_catalog(table))}.{name}"


def _duration(millis: int) -> str:
    """An age in Trino's notation, such as `6d`. It is rounded up, so that a retention never gets shorter."""
    for unit, length_ms in (("d", DAY_MS), ("h", HOUR_MS)):
        if millis % length_ms == 0:
            return f"{millis // length_ms}{unit}"
    return f"{ceil(millis / 1000)}s"


def _name_parts(table: Table) -> tuple[str, str, str]:
    """The table's catalog, schema and name in Trino."""
    return _trino_catalog(table), table.own_name.database, table.own_name.name


def _trino_catalog(table: Table) -> str:
    """The name by which Trino knows the table's catalog."""
    catalog = table.surroundings.catalog
    if catalog.in_trino:
        return catalog.in_trino
    # The setting is only for the main catalog. Those in ICELENS_OTHER_CATALOGS have a key, and it has none.
    if not catalog.key and table.settings.trino_catalog:
        return table.settings.trino_catalog
    return catalog.name or "iceberg"


def _identifier(table: Table) -> str:
    return ".".join(map(quote_name, _name_parts(table)))


ENGINE = Engine(
    name=EngineName.TRINO,
    sql_dialect="trino",
    expiry=ExpiryMethod(margin_ms=_MARGIN_MS, latest_run_ms=_MARGIN_MS, cleans_up_incrementally=True),
    min_orphan_age_ms=_MIN_RETENTION_MS,
    why_unable=why_unable,
    compaction_candidates=optimize_candidates,
    plan_compaction=plan_compaction,
    write_action=write_action,
    write_change=write_change,
    file_selection=select_files,
    expiry_caveats=[
        "Run Trino's expiry within a day of getting it from IceLens. If a SELECT before it raises an error, as one "
        "does after that day, skip the expiry and get new SQL. The expiry may free less than predicted."
    ],
    why_no_orphan_dry_run=(
        "Trino cannot list orphan files without deleting them, so IceLens never recommends that as routine work. To "
        "find them and get a statement to run by hand, run icelens recommend with --audit and --remedies."
    ),
)
