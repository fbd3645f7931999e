"""The Spark engine: says which actions Spark cannot run safely, and writes the calls of Iceberg's procedures.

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
from icelens.analysis.engines.engine import USE_TRINO, Engine, Sql, timestamp_literal
from icelens.analysis.engines.predicates import Dialect, write_predicate
from icelens.analysis.engines.spark_rewrites import (
    compaction_calls,
    compaction_candidates,
    plan_compaction,
    quote_name,
    spark_catalog,
)
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.policy.properties import (
    DATA_PATH,
    FOLDER_STORAGE_PATH,
    NAME_MAPPING_CHECKED,
    OBJECT_STORAGE,
    OBJECT_STORAGE_PATH,
    SORT_ORDER,
    Property,
)
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import to_millis
from icelens.iceberg import releases
from icelens.iceberg.locations import normalize_location
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS
from icelens.iceberg.transforms import bucket_count, parse_transform
from icelens.models.maintenance import Action, Plan
from icelens.names import EngineName
from icelens.text import listed

_VARIABLE_START = "${"  # Spark substitutes variables in the names that a procedure gets, however they are escaped
# The first release of Iceberg in which each of these arguments and options works.
_FIRST_RELEASE_WITH = {
    "remove-dangling-deletes": releases.DANGLING_DELETE_REMOVAL,
    "delete-ratio-threshold": releases.DELETE_RATIO,
    "clean_expired_metadata": releases.SCHEMA_REMOVAL,
    "partial-progress.max-failed-commits": releases.FAILED_COMMIT_LIMIT,
    "max-files-to-rewrite": releases.FILE_LIMIT,
}
# The first release whose compaction keeps row ids in each file format.
_LINEAGE_RELEASES = {"avro": releases.ROW_LINEAGE_IN_AVRO, "orc": releases.ROW_LINEAGE_IN_ORC}
_SET_THE_RELEASE = "If Spark has that release or a later one, name it in ICELENS_ICEBERG_RELEASE."
_SET_YOUR_RELEASE = (
    "If Spark's Iceberg may be older, first set ICELENS_ICEBERG_RELEASE to its release, such as 1.7.1, and get the "
    "advice again."
)
# The actions that write data files or delete files.
_WRITING_ACTIONS = (Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES)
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


def why_unable(table: Table, action: Action) -> str | None:
    """Why Spark would fail at this action or damage the table, and what to do about it. None if it can run it."""
    if any(_VARIABLE_START in name for name in _name_parts(table)):
        return "Spark reads ${ in the table's name as a variable, and would act on another table. Rename the table."
    if "time" in table.metadata.column_types:
        return (
            "The table has a column of type time, which Spark lacks. So Spark's procedures fail, and an expiry "
            f"fails only after it has committed. {USE_TRINO}"
        )
    if table.metadata.format_version >= 3 and table.settings.has_iceberg(releases.ROW_LINEAGE) is False:
        return (
            "Spark needs Iceberg 1.10 to maintain a table of format version 3 and keep its row lineage. "
            f"{_how_to_upgrade(table)}"
        )
    if table.metadata.dropped_source_count and table.settings.has_iceberg(releases.DROPPED_PARTITION_COLUMNS) is False:
        return (
            "Before Iceberg 1.10, Spark cannot read a table that has dropped a column that it was once partitioned by. "
            f"{_how_to_upgrade(table)}"
        )
    if action is Action.REMOVE_ORPHAN_FILES and table.settings.has_iceberg(releases.SAFE_ORPHAN_REMOVAL) is False:
        return (
            "Iceberg 1.0 deletes a live file as an orphan if its path is spelled in two ways, such as s3:// and "
            f"s3a://. Iceberg 1.1 does not. {_how_to_upgrade(table)}"
        )
    if action in _WRITING_ACTIONS and (refused := _refused_path_property(table)):
        return (
            f"From Iceberg 1.9, Spark cannot write to a table that sets {refused.key}, as Athena's tables do. Set "
            f"the table property {DATA_PATH.key} to the same folder. If Spark's Iceberg is older, name its release in "
            "ICELENS_ICEBERG_RELEASE instead."
        )
    if action is Action.REWRITE_DATA_FILES:
        return _why_a_compaction_fails(table) or _why_a_compaction_changes_rows(table)
    return None


def why_no_scheduled_orphan_deletion(table: Table) -> str | None:
    """A clause that says why the release of Iceberg is not known to delete orphans safely. None if it is."""
    if table.settings.has_iceberg(releases.SAFE_ORPHAN_REMOVAL):
        return None
    return (
        "it needs Iceberg 1.1 or later, as 1.0 can take a live file for an orphan. If Spark has such a release, name "
        "it in ICELENS_ICEBERG_RELEASE"
    )


def _how_to_upgrade(table: Table) -> str:
    """The advice for a user whose release of Iceberg is set, and is too old."""
    return f"ICELENS_ICEBERG_RELEASE is {table.settings.iceberg_release}, so upgrade Iceberg and update that setting."


def _why_a_compaction_fails(table: Table) -> str | None:
    """Why rewrite_data_files would fail on the table's columns or sort order. None if it would not."""
    risks = table.counts.rewrite_risks
    order = table.properties[SORT_ORDER]
    if order and any(_VARIABLE_START in "".join(each.path) for each in order.fields):
        return (
            f"A column in {table.properties.with_source(SORT_ORDER.key)} has ${{ in its name, which Spark reads as a "
            "variable. Rename the column, or remove it from that setting."
        )
    if table.metadata.is_sorted and not order and table.settings.has_iceberg(releases.SORT_BY_TABLE_ORDER) is False:
        return (
            "Before Iceberg 1.2, Spark's compaction does not find the table's sort order. Name the same columns in "
            f"the table property {SORT_ORDER.key}, or upgrade Iceberg and update ICELENS_ICEBERG_RELEASE."
        )
    if risks.reserved_names:
        return (
            f"Spark cannot read the table, because the column name {listed(risks.reserved_names)} is also that of one "
            "of Iceberg's metadata columns. Rename the column, or use Trino (--engine trino)."
        )
    if risks.null_boolean_names and not table.settings.has_iceberg(releases.ZORDER_OF_NULL_BOOLEANS):
        return (
            "Before Iceberg 1.12, Spark cannot z-order by a boolean column that has nulls, and "
            f"{listed(risks.null_boolean_names)} may have some. Remove it from "
            f"{table.properties.with_source(SORT_ORDER.key)}. {_SET_THE_RELEASE}"
        )
    return None


def _why_a_compaction_changes_rows(table: Table) -> str | None:
    """Why a compaction would succeed, but lose values or change row ids."""
    risks = table.counts.rewrite_risks
    if risks.unmapped_names and not table.properties[NAME_MAPPING_CHECKED]:
        return (
            f"Some imported files have no column that is spelled {listed(risks.unmapped_names)}. If they spell it in a "
            "different case, a compaction in Spark would replace its values with nulls. Add their spelling to "
            f"the table property {NAME_MAPPING_KEY}, or use Trino (--engine trino). If Spark already reads that "
            f"column correctly from those files, set the table property {NAME_MAPPING_CHECKED.key} to true."
        )
    for file_format in reversed(risks.lineage_file_formats):  # ORC first, as it needs the later release
        release = _LINEAGE_RELEASES[file_format]
        if not table.settings.has_iceberg(release):
            return (
                f"Before Iceberg {release[0]}.{release[1]}, a compaction in Spark changes the row ids of a table of "
                f"format version 3 that has or writes {file_format.upper()} files. {_SET_THE_RELEASE} Otherwise "
                "upgrade Iceberg first."
            )
    return None


def _refused_path_property(table: Table) -> Property[str | None] | None:
    """The table's deprecated write path property, if it has one that makes recent releases refuse to write."""
    properties = table.properties
    if properties.is_set(DATA_PATH) or table.settings.has_iceberg(releases.OLD_WRITE_PATHS_REFUSED) is False:
        return None
    if properties[OBJECT_STORAGE] and properties.is_set(OBJECT_STORAGE_PATH):
        return OBJECT_STORAGE_PATH
    return FOLDER_STORAGE_PATH if properties.is_set(FOLDER_STORAGE_PATH) else None


def enabling_change(table: Table, action: Action) -> Change | None:
    """The change that lets Spark write to a table with a deprecated write path: copy it to `write.data.path`."""
    refused = _refused_path_property(table) if action in _WRITING_ACTIONS else None
    folder = table.properties[refused] if refused else None
    return SetProperty(DATA_PATH.key, folder) if folder else None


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
    if _VARIABLE_START in text or ";" in text or not text.isprintable():
        return None
    return text


def _write_rollback(table: Table, snapshot_id: int) -> str | None:
    """The call that makes a snapshot current. Unlike rollback_to_snapshot, it reaches back past a REPLACE TABLE."""
    loses_row_lineage = table.metadata.format_version >= 3 and table.settings.has_iceberg(releases.ROW_LINEAGE) is False
    if loses_row_lineage or any(_VARIABLE_START in name for name in _name_parts(table)):
        return None
    return _write_call(table, "set_current_snapshot", _CallInputs({"snapshot_id": str(snapshot_id)}, {}))


def _name_parts(table: Table) -> tuple[str, ...]:
    """The catalog, namespace and name. With the catalog in front, Spark cannot mistake a database for a catalog."""
    name = table.own_name
    return (spark_catalog(table), *name.namespace, name.name)


def _identifier(table: Table) -> str:
    return ".".join(map(quote_name, _name_parts(table)))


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
