"""Trino's table procedures. Unless ICELENS_TRINO_RELEASE says otherwise, only what release 434 has is used."""

from math import ceil

from icelens.analysis.engines.changes import Change, DeleteOrphans
from icelens.analysis.engines.engine import Engine, EngineCompaction, Sql, timestamp_literal
from icelens.analysis.engines.optimize import optimization, optimize_division, plan_optimize, quote_name, where_clauses
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.deletes import NO_RATIO, FileSelection
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.policy.properties import LOCATION_PROVIDER, SORT_ORDER, TARGET_SIZE, TableProperties
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS
from icelens.models.maintenance import DELETING_ACTIONS, Action, Plan
from icelens.names import EngineName
from icelens.text import listed

_BINARY_KEY_RELEASE = 449
_MANIFEST_RELEASE = 470
_STATISTICS_RELEASE = 479  # from which orphan removal is known to keep statistics files
_FORMAT_3_RELEASE = 480
_TABLE_TARGET_RELEASE = 482  # from which the table's target sets the size of files, and the session cannot
_DELTA_ENCODING_RELEASE = 482  # from which it writes strings and binary values in an encoding that is new to Spark
_ANY_PARTITION_COLUMN_RELEASE = 483  # from which it is known to optimize by nested and capitalised columns
_NESTED_KEY_RELEASE = 484
_SET_THE_RELEASE = "Set ICELENS_TRINO_RELEASE to yours, or use Spark."
_MARGIN_MS = DAY_MS
_LEAST_RETENTION_MS = 7 * DAY_MS  # unless the session lowers it


def why_unable(table: Table, action: Action) -> str | None:
    metadata = table.metadata
    if any(part != part.lower() or "$" in part or not part.isprintable() for part in _name_parts(table)[1:]):
        return "Trino cannot name a table with a capital letter or a $, and might act on another. Use Spark."
    release = table.settings.trino_release
    if metadata.format_version >= 3 and release < _FORMAT_3_RELEASE:
        return f"Trino maintains format version 3 only from release {_FORMAT_3_RELEASE}. {_SET_THE_RELEASE}"
    if action is Action.REWRITE_POSITION_DELETE_FILES:
        return "Trino has no way to rewrite delete files alone. Spark has."
    if action is Action.REWRITE_MANIFESTS and release < _MANIFEST_RELEASE:
        return f"Trino rewrites manifests only from release {_MANIFEST_RELEASE}. {_SET_THE_RELEASE}"
    if action in DELETING_ACTIONS and table.properties.is_set(LOCATION_PROVIDER):
        return f"Trino refuses this on a table that sets {LOCATION_PROVIDER.key}. Use Spark."
    if action is Action.REMOVE_ORPHAN_FILES and metadata.has_statistics and release < _STATISTICS_RELEASE:
        return f"Trino before {_STATISTICS_RELEASE} may take live statistics files for orphans. {_SET_THE_RELEASE}"
    return _why_not_optimized(table) if action is Action.REWRITE_DATA_FILES else None


def _why_not_optimized(table: Table) -> str | None:
    risks = table.counts.rewrite_risks
    if risks.binary_keys and table.settings.trino_release < _BINARY_KEY_RELEASE:
        return (
            f"Trino before {_BINARY_KEY_RELEASE} ignores equality deletes on a binary key, as "
            f"{listed(risks.binary_keys)} is, and deleted rows would come back. {_SET_THE_RELEASE}"
        )
    if risks.nested_keys and table.settings.trino_release < _NESTED_KEY_RELEASE:
        return (
            f"Trino before {_NESTED_KEY_RELEASE} fails on equality deletes with a key inside a struct, as "
            f"{listed(risks.nested_keys)} is, or applies them wrongly. {_SET_THE_RELEASE}"
        )
    if table.properties.is_set(SORT_ORDER):
        return f"Trino does not know {SORT_ORDER.key}, and would leave the table unsorted. Use Spark."
    is_too_small = table.properties[TARGET_SIZE] < SizeRule(table.properties.compaction_target_size).min_size
    if is_too_small and table.settings.trino_release >= _TABLE_TARGET_RELEASE:
        return f"Trino goes by {TARGET_SIZE.key}, and would write files too small for the policy. Make the two agree."
    return _why_a_partition_column_fails(table)


def _why_a_partition_column_fails(table: Table) -> str | None:
    if table.settings.trino_release >= _ANY_PARTITION_COLUMN_RELEASE:
        return None
    can_fail = f"Before release {_ANY_PARTITION_COLUMN_RELEASE}, Trino's optimize can fail on a table"
    for field in table.metadata.partition_columns:
        if field.source and len(field.source.path) > 1:
            return f"{can_fail} that is partitioned by a nested field. {_SET_THE_RELEASE}"
        if field.source and field.transform == "identity" and field.source.path[0] != field.source.path[0].lower():
            return f"{can_fail} whose partition column has a capital letter. {_SET_THE_RELEASE}"
    return None


def select_files(properties: TableProperties) -> FileSelection:
    """Trino takes even a lone file, and splits none."""
    return FileSelection(SizeRule(properties.compaction_target_size, min_input_files=1, max_size=2**62), 1, NO_RATIO)


def plan_compaction(table: Table, compacts: bool) -> EngineCompaction:
    planned = plan_optimize(table, compacts, resumes=False)
    if not _applies_deletes_first(table, planned.slice):
        return planned
    return planned._replace(
        commit_count=planned.commit_count + 1,
        extra_bytes=optimization(table).with_deletes_bytes,
        caveats=(),
        keeps_delete_files=False,
    )


def _applies_deletes_first(table: Table, chosen: RewriteBatch) -> bool:
    """Whether to start with a statement for the deletes alone. Only one with no filter removes their files."""
    whole = optimization(table)
    fits_the_budget = chosen.work.size_bytes + whole.with_deletes_bytes <= table.max_rewrite_bytes
    fits_a_statement = 0 < whole.with_deletes_count <= PARTITIONS_IN_A_STATEMENT
    return bool(chosen.predicates) and chosen.is_table_quiet and fits_the_budget and fits_a_statement


def write_action(table: Table, action: Action, plan: Plan, chosen: RewriteBatch) -> list[Sql]:
    if action is Action.REWRITE_DATA_FILES:
        return list(map(Sql, _write_optimize(table, chosen)))
    if action is Action.EXPIRE_SNAPSHOTS:
        return list(map(Sql, _write_expiry(table)))
    if action is Action.REWRITE_MANIFESTS:
        return [Sql(_execute(table, "optimize_manifests"))]
    raise ValueError(f"Trino has no statement for {action}")


def _write_optimize(table: Table, chosen: RewriteBatch) -> list[str]:
    rule = SizeRule(table.properties.compaction_target_size)
    optimize = _execute(table, f"optimize(file_size_threshold => '{rule.min_size - 1}B')")
    texts = [optimize + where for where in where_clauses(chosen)]
    if _applies_deletes_first(table, chosen):
        texts.insert(0, _execute(table, "optimize(file_size_threshold => '1B')"))
    # Where no partition fills a file the size changes nothing, and later releases refuse to set it.
    fills_a_file = chosen.work.output_count > chosen.work.partition_count
    if fills_a_file and table.settings.trino_release < _TABLE_TARGET_RELEASE:
        texts = _with_session_property(table, "target_max_file_size", f"'{rule.target}B'", texts)
    return _readable_by_spark(table, texts)


def _readable_by_spark(table: Table, texts: list[str]) -> list[str]:
    """Keep Parquet's DELTA_LENGTH_BYTE_ARRAY out of the table, because Spark reads it only from Iceberg 1.11.

    Metadata does not show who reads a table, so Spark may read any of them.
    """
    if {"string", "binary"}.isdisjoint(table.metadata.column_types):
        return texts
    if table.settings.trino_release >= _DELTA_ENCODING_RELEASE:
        return _with_session_property(table, "parquet_writer_delta_length_byte_array_encoding_enabled", "false", texts)
    if "trino_release" in table.settings.model_fields_set:
        return texts
    if "trino_query_id" in table.metadata.tree.summary_keys_of_last_write():
        return texts  # its readers already get Trino's files
    # Earlier releases refuse that property, so only Trino itself can tell whether it is needed.
    is_too_new = f"try_cast(regexp_extract(version(), '[0-9]+') AS integer) >= {_DELTA_ENCODING_RELEASE}"
    failure = "fail('This Trino would write files that Spark may not be able to read. Set ICELENS_TRINO_RELEASE.')"
    return [f"SELECT if({is_too_new}, {failure})", *texts]


def _with_session_property(table: Table, name: str, value: str, texts: list[str]) -> list[str]:
    """It is reset afterwards, because the next table's statements may run in the same session."""
    full_name = _session_property(table, name)
    return [f"SET SESSION {full_name} = {value}", *texts, f"RESET SESSION {full_name}"]


def _write_expiry(table: Table) -> list[str]:
    """The threshold counts back from when the statement runs, so checks stop a run that is no longer safe."""
    deadline = timestamp_literal(table.now_ms + _MARGIN_MS)
    texts = [f"SELECT if(current_timestamp > {deadline}, fail('This expiry is over a day old. Ask IceLens again.'))"]
    if table.expiry.surviving_ref_count > 1:  # Trino deletes by the safer method only while a ref besides main is left
        catalog, schema, name = _name_parts(table)
        refs = ".".join(map(quote_name, (catalog, schema, f"{name}$refs")))
        failure = "fail('A tag or branch has been dropped. Ask IceLens again.')"
        texts.append(f"SELECT if(count(*) < {len(table.metadata.tree.refs)}, {failure}) FROM {refs}")
    age_ms = table.now_ms - table.expiry.cutoff_ms
    if age_ms < _LEAST_RETENTION_MS:
        least_age = _session_property(table, "expire_snapshots_min_retention")
        texts.append(f"SET SESSION {least_age} = '{_duration(age_ms)}'")
    return [*texts, _execute(table, f"expire_snapshots(retention_threshold => '{_duration(age_ms)}')")]


def write_change(table: Table, change: Change) -> str | None:
    if isinstance(change, DeleteOrphans):
        age_ms = table.now_ms - table.orphan_cutoff_ms(table.now_ms)
        return _execute(table, f"remove_orphan_files(retention_threshold => '{_duration(age_ms)}')")
    return None


def _execute(table: Table, call: str) -> str:
    return f"ALTER TABLE {_identifier(table)} EXECUTE {call}"


def _session_property(table: Table, name: str) -> str:
    return f"{quote_name(_name_parts(table)[0])}.{name}"


def _duration(millis: int) -> str:
    """Rounded up, so that it keeps no less."""
    for unit, length_ms in (("d", DAY_MS), ("h", HOUR_MS)):
        if millis % length_ms == 0:
            return f"{millis // length_ms}{unit}"
    return f"{ceil(millis / 1000)}s"


def _name_parts(table: Table) -> tuple[str, str, str]:
    catalog = table.surroundings.catalog
    in_trino = catalog.in_trino or (not catalog.key and table.settings.trino_catalog) or catalog.name or "iceberg"
    return in_trino, table.own_name.database, table.own_name.name


def _identifier(table: Table) -> str:
    return ".".join(map(quote_name, _name_parts(table)))


ENGINE = Engine(
    name=EngineName.TRINO,
    sql_dialect="trino",
    expiry=ExpiryMethod(margin_ms=_MARGIN_MS, latest_run_ms=_MARGIN_MS, cleans_up_incrementally=True),
    min_orphan_age_ms=_LEAST_RETENTION_MS,
    why_unable=why_unable,
    divide=optimize_division,
    plan_compaction=plan_compaction,
    write_action=write_action,
    write_change=write_change,
    file_selection=select_files,
    expiry_caveats=["Trino's expiry must run within a day, and only if the checks before it pass. It may free less."],
    why_no_orphan_dry_run="Trino's orphan removal has no dry run, so only a remedy offers it, for a person.",
)
