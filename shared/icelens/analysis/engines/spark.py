"""The Spark engine: writes the calls of Iceberg's procedures. `spark_limits` says which of them Spark cannot run.

What Spark can do depends on its release of Iceberg, which users give in ICELENS_ICEBERG_RELEASE. `has_iceberg` is None
while that is unset, so `has_iceberg(...) is False` means that the release is known to be too old.

A *batch* is the partitions that one recommendation rewrites. `spark_rewrites` chooses it.
"""

import re
from typing import NamedTuple, assert_never

from icelens.analysis.engines.changes import (
    Change,
    CreateTag,
    DeleteOrphans,
    DropRef,
    ListOrphans,
    ReplacePartitionField,
    RetainTag,
    SetCurrentSnapshot,
    SetProperty,
    UnsetProperty,
)
from icelens.analysis.engines.engine import Engine, Sql, timestamp_literal
from icelens.analysis.engines.predicates import Dialect, write_predicate
from icelens.analysis.engines.spark_limits import (
    VARIABLE_START,
    enabling_change,
    why_no_scheduled_orphan_deletion,
    why_unable,
)
from icelens.analysis.engines.spark_rewrites import (
    compaction_calls,
    compaction_candidates,
    name_parts,
    plan_compaction,
    quote_name,
    spark_catalog,
)
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import to_millis
from icelens.iceberg import releases
from icelens.iceberg.locations import normalize_location
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS
from icelens.iceberg.transforms import bucket_count, parse_transform
from icelens.models.maintenance import Action, Plan
from icelens.names import EngineName

# The first release of Iceberg in which each of these arguments and options works.
_FIRST_RELEASE_WITH = {
    "remove-dangling-deletes": releases.DANGLING_DELETE_REMOVAL,
    "delete-ratio-threshold": releases.DELETE_RATIO,
    "clean_expired_metadata": releases.SCHEMA_REMOVAL,
    "partial-progress.max-failed-commits": releases.FAILED_COMMIT_LIMIT,
    "max-files-to-rewrite": releases.FILE_LIMIT,
}
_SET_YOUR_RELEASE = (
    "If Spark's Iceberg may be older, first set ICELENS_ICEBERG_RELEASE to its release, such as 1.7.1, and get the "
    "advice again."
)
_TYPES_THAT_SPARK_3_LACKS = {"variant", "geometry", "geography", "timestamp_ns", "timestamptz_ns", "unknown"}


class _CallInputs(NamedTuple):
    """What a procedure call is given besides the table's name."""

    arguments: dict[str, str]  # named arguments, with their values as SQL
    options: dict[str, str]  # the entries of the `options` map


# Iceberg 1.7 to 1.9 open a table of format version 3, and commit it without its row lineage, after which later releases
# cannot load it. These arguments and options change nothing in a call, and make the older releases refuse it.
_ONLY_WITH_ROW_LINEAGE = {
    Action.REWRITE_DATA_FILES: _CallInputs({}, {"max-files-to-rewrite": str(2**31 - 1)}),
    Action.EXPIRE_SNAPSHOTS: _CallInputs({"clean_expired_metadata": "false"}, {}),
}


def write_action(table: Table, action: Action, plan: Plan, batch: RewriteBatch) -> list[Sql]:
    """The procedure calls that run an action. A compaction can need several, and every other action needs one."""
    call = _inputs_for(table, action, plan)
    if action is not Action.REWRITE_DATA_FILES:
        return [_write_for_batch(table, action, call, batch)]
    return [
        _write_for_batch(table, action, call._replace(options=options), partitions)
        for partitions, options in compaction_calls(table, batch)
    ]


def _write_for_batch(table: Table, action: Action, call: _CallInputs, batch: RewriteBatch) -> Sql:
    """One procedure call, limited to the batch's partitions, with a caveat about the release that it needs."""
    if batch.predicates:
        call = call._replace(arguments=call.arguments | {"where": _write_where(table, batch)})
    caveat = _release_caveat(table, action, call, batch)
    if _needs_row_lineage(table, action) and not table.settings.iceberg_release:
        extra = _ONLY_WITH_ROW_LINEAGE[action]
        call = _CallInputs(extra.arguments | call.arguments, extra.options | call.options)
    return Sql(_write_call(table, action, call), caveat, is_dry_run="dry_run" in call.arguments)


def _needs_row_lineage(table: Table, action: Action) -> bool:
    """Whether the call must be kept from running on a release that would lose the table's row lineage."""
    return table.metadata.format_version >= 3 and action in _ONLY_WITH_ROW_LINEAGE


def _write_where(table: Table, batch: RewriteBatch) -> str:
    """The `where` argument that selects a batch's partitions. It is SQL inside a string, so it is escaped twice."""
    dialect = Dialect(
        quote_name,
        _quote_text,
        timestamp=lambda time, has_zone: f"TIMESTAMP '{time}+00:00'" if has_zone else f"TIMESTAMP_NTZ '{time}'",
        function_prefix=f"{quote_name(spark_catalog(table))}.system.",
    )
    terms = [write_predicate(dialect, batch.fields, predicate) for predicate in batch.predicates]
    where = terms[0] if len(terms) == 1 else " OR ".join(f"({term})" for term in terms)
    # The filter's own quotes become \', and the text between them is escaped like any other string.
    between_quotes = [_escape(piece) for piece in where.split("'")]
    return "'" + "\\'".join(between_quotes) + "'"


def write_fast_forward(table: Table, branch: str) -> Sql:
    """The call that moves a branch forward to main's current snapshot."""
    call = _CallInputs({"branch": _quote_text(branch), "to": _quote_text(MAIN_BRANCH)}, {})
    caveat = f"fast_forward needs at least Iceberg 1.4. {_SET_YOUR_RELEASE}"
    return Sql(_write_call(table, "fast_forward", call), None if table.settings.iceberg_release else caveat)


def _write_call(table: Table, procedure: str, call: _CallInputs) -> str:
    """The `CALL` of one of Iceberg's procedures on the table, with one argument on each line."""
    lines = [f"table => {_quote_text(_identifier(table))}"]
    lines += [f"{name} => {value}" for name, value in call.arguments.items()]
    if call.options:
        pairs = ",\n".join(f"    '{name}', '{value}'" for name, value in call.options.items())
        lines.append(f"options => map(\n{pairs}\n  )")
    body = ",\n  ".join(lines)
    return f"CALL {quote_name(spark_catalog(table))}.system.{procedure}(\n  {body}\n)"


def _inputs_for(table: Table, action: Action, plan: Plan) -> _CallInputs:
    """An action's arguments and options, except for those that depend on the batch."""
    call = _CallInputs({}, {})
    match action:
        case Action.REWRITE_DATA_FILES:
            compaction = plan.rewrite_data_files
            if compaction.strategy == "sort":
                call.arguments["strategy"] = "'sort'"
            if compaction.sort_order:
                call.arguments["sort_order"] = _quote_text(compaction.sort_order)
        case Action.REWRITE_POSITION_DELETE_FILES:
            call.options.update(plan.rewrite_position_delete_files.options)
        case Action.REWRITE_MANIFESTS:
            pass
        case Action.EXPIRE_SNAPSHOTS:
            call.arguments["older_than"] = timestamp_literal(table.expiry.cutoff_ms)
            if plan.expire_snapshots.clean_expired_metadata:
                call.arguments["clean_expired_metadata"] = "true"
        case Action.REMOVE_ORPHAN_FILES if deletion_cutoff := plan.remove_orphan_files.older_than:
            call.arguments["older_than"] = timestamp_literal(to_millis(deletion_cutoff))
            call.arguments.update(_listing_arguments(table))
        case Action.REMOVE_ORPHAN_FILES:
            if table.expiry.protection.streaming_cutoff_ms is not None:
                # A paused streaming writer's uncommitted files look like orphans, which the default may take.
                call.arguments["older_than"] = timestamp_literal(table.orphan_cutoff_ms(table.now_ms))
            call.arguments.update({"dry_run": "true", **_listing_arguments(table)})
        case _:
            assert_never(action)
    return call


def _listing_arguments(table: Table) -> dict[str, str]:
    """The argument that makes orphan removal list S3 through Iceberg's own FileIO, where the release has it.

    Without it, Spark lists with Hadoop's S3 client, which a plain S3FileIO setup does not have.
    """
    is_in_s3 = normalize_location(table.metadata.placement.location).startswith("s3://")
    return {"prefix_listing": "true"} if is_in_s3 and table.settings.has_iceberg(releases.PREFIX_LISTING) else {}


def _release_caveat(table: Table, action: Action, call: _CallInputs, batch: RewriteBatch) -> str | None:
    """A note on the release of Spark or Iceberg that a call needs. None if there is nothing to warn of."""
    names = (*call.arguments, *call.options)
    needs = {name: _FIRST_RELEASE_WITH[name] for name in names if name in _FIRST_RELEASE_WITH}
    if batch.predicates and action is Action.REWRITE_POSITION_DELETE_FILES:
        needs["the where argument"] = releases.FILTERED_DELETE_REWRITE
    elif batch.predicates and any(parse_transform(field.transform).argument for field in batch.fields):
        needs["bucket or truncate in the where argument"] = releases.TRANSFORMS_IN_FILTERS
    if call.arguments.get("strategy") and "sort_order" not in call.arguments:
        needs["the table's own sort order"] = releases.SORT_BY_TABLE_ORDER
    if table.metadata.dropped_source_count:
        needs["a table that has dropped a partition column"] = releases.DROPPED_PARTITION_COLUMNS
    if _needs_row_lineage(table, action):
        needs["keeping the row lineage of format version 3"] = releases.ROW_LINEAGE
    if newer_types := sorted(_TYPES_THAT_SPARK_3_LACKS.intersection(table.metadata.column_types)):
        return f"Spark 3 cannot load a table with a {newer_types[0]} column. Run {action} on a Spark that can."
    if action is Action.REWRITE_DATA_FILES and table.counts.files.has_deletes_on_dropped_column:
        return f"Equality deletes refer to a dropped column. {action} needs Spark 4.1, as earlier releases fail."
    if not needs or table.settings.iceberg_release:
        return None
    oldest_first = sorted(needs.items(), key=lambda need: need[1])
    phrases = [f"{major}.{minor} for {name}" for name, (major, minor) in reversed(oldest_first)]
    return f"{action} needs at least Iceberg {', and '.join(phrases)}. {_SET_YOUR_RELEASE}"


def write_change(table: Table, change: Change) -> str | None:
    """The statement that a person runs once to fix a health issue, such as setting a property or listing orphans.

    None if a name in it cannot be written safely.
    """
    if isinstance(change, DeleteOrphans | ListOrphans):
        arguments = {"older_than": timestamp_literal(table.orphan_cutoff_ms(table.now_ms))}
        if isinstance(change, ListOrphans):
            arguments["dry_run"] = "true"
        elif not table.settings.iceberg_release:
            # ERROR is the default. Iceberg 1.0, which would delete live files, lacks the argument and refuses the call.
            arguments["prefix_mismatch_mode"] = "'ERROR'"
        return _write_call(table, Action.REMOVE_ORPHAN_FILES, _CallInputs(arguments | _listing_arguments(table), {}))
    if isinstance(change, SetCurrentSnapshot):
        return _write_rollback(table, change.snapshot_id)
    if isinstance(change, DropRef | RetainTag) and "`" in change.name:
        return None  # Iceberg's parser may not unescape a doubled backtick, and would change another ref
    if isinstance(change, SetProperty):
        clause = f"SET TBLPROPERTIES ({_quote_text(change.key)} = {_quote_text(str(change.value))})"
    elif isinstance(change, UnsetProperty):
        clause = f"UNSET TBLPROPERTIES ({_quote_text(change.key)})"
    elif isinstance(change, DropRef):
        clause = f"DROP {change.type.upper()} {quote_name(change.name)}"
    elif isinstance(change, CreateTag | RetainTag):
        if table.settings.has_iceberg(releases.TAGS) is False:
            return None
        verb = "CREATE" if isinstance(change, CreateTag) else "REPLACE"
        # Without AS OF VERSION, REPLACE TAG would move the tag to the current snapshot.
        tag = f"{quote_name(change.name)} AS OF VERSION {change.snapshot_id}"
        clause = f"{verb} TAG {tag} RETAIN {change.retained_days} DAYS"
    elif isinstance(change, ReplacePartitionField):
        column = ".".join(map(quote_name, change.column_path))
        buckets = bucket_count(change.transform)
        transform = f"bucket({buckets}, {column})" if buckets else f"{change.transform}s({column})"
        clause = f"REPLACE PARTITION FIELD {quote_name(change.field_name)} WITH {transform}"
    else:
        clause = f"DROP PARTITION FIELD {quote_name(change.field_name)}"
    text = f"ALTER TABLE {_identifier(table)} {clause}"
    # Outside a string nothing can be escaped, and Spark's shell splits statements at ; and at line ends.
    if VARIABLE_START in text or ";" in text or not text.isprintable():
        return None
    return text


def _write_rollback(table: Table, snapshot_id: int) -> str | None:
    """The call that makes a snapshot current. Unlike rollback_to_snapshot, it reaches back past a REPLACE TABLE."""
    loses_row_lineage = table.metadata.format_version >= 3 and table.settings.has_iceberg(releases.ROW_LINEAGE) is False
    if loses_row_lineage or any(VARIABLE_START in name for name in name_parts(table)):
        return None
    return _write_call(table, "set_current_snapshot", _CallInputs({"snapshot_id": str(snapshot_id)}, {}))


def _identifier(table: Table) -> str:
    return ".".join(map(quote_name, name_parts(table)))


def _quote_text(text: str) -> str:
    return f"'{_escape(text)}'"


def _escape(text: str) -> str:
    """Escapes text for a string literal. Even there, Spark expands `${...}`, and its shell ends a statement at `;`."""
    return re.sub(r"""['"\\$;\x00-\x1f]""", lambda match: f"\\u{ord(match[0]):04x}", text)


ENGINE = Engine(
    name=EngineName.SPARK,
    sql_dialect="spark",
    expiry=ExpiryMethod(removes_schemas=True),
    min_orphan_age_ms=ORPHAN_AGE_MS,
    why_unable=why_unable,
    compaction_candidates=compaction_candidates,
    plan_compaction=plan_compaction,
    write_action=write_action,
    write_change=write_change,
    enabling_change=enabling_change,
    write_fast_forward=write_fast_forward,
    why_no_scheduled_orphan_deletion=why_no_scheduled_orphan_deletion,
    sorts_across_files=True,
    splits_large_files=True,
    uses_iceberg_release_setting=True,
)
