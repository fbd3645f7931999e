"""Spark SQL, for Iceberg's stored procedures."""

import re
from typing import NamedTuple, assert_never

from icelens.analysis.engines.changes import (
    Change,
    DeleteOrphans,
    DropRef,
    ListOrphans,
    ReplacePartitionField,
    SetProperty,
    UnsetProperty,
)
from icelens.analysis.engines.engine import Engine, Sql, timestamp_literal
from icelens.analysis.engines.predicates import Dialect, write_term
from icelens.analysis.engines.spark_rewrites import (
    compaction_calls,
    compaction_division,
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
from icelens.iceberg import releases
from icelens.iceberg.locations import normalize_location
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS
from icelens.iceberg.transforms import bucket_count, parse_transform
from icelens.models.maintenance import Action, Plan
from icelens.names import EngineName
from icelens.text import listed

_VARIABLE = "${"  # Spark substitutes it inside a procedure's names, however it is escaped
_RELEASES = {
    "remove-dangling-deletes": releases.DANGLING_DELETE_REMOVAL,
    "delete-ratio-threshold": releases.DELETE_RATIO,
    "clean_expired_metadata": releases.SCHEMA_REMOVAL,
    "partial-progress.max-failed-commits": releases.FAILED_COMMIT_LIMIT,
    "max-files-to-rewrite": releases.FILE_LIMIT,
}
_LINEAGE_RELEASES = {"avro": releases.ROW_LINEAGE_IN_AVRO, "orc": releases.ROW_LINEAGE_IN_ORC}
_SET_THE_RELEASE = "If you have that release, set ICELENS_ICEBERG_RELEASE."
_WRITING_ACTIONS = (Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES)
_NEWER_TYPES = {"variant", "geometry", "geography", "timestamp_ns", "timestamptz_ns", "unknown"}


class _Call(NamedTuple):
    arguments: dict[str, str]
    options: dict[str, str]


# Iceberg 1.7 to 1.9 open a table of format version 3, and commit it without its row lineage, after which later releases
# cannot load it. These arguments and options change nothing in a call, and make the older releases refuse it.
_ONLY_WITH_ROW_LINEAGE = {
    Action.REWRITE_DATA_FILES: _Call({}, {"max-files-to-rewrite": str(2**31 - 1)}),
    Action.EXPIRE_SNAPSHOTS: _Call({"clean_expired_metadata": "false"}, {}),
}


def why_unable(table: Table, action: Action) -> str | None:
    if any(_VARIABLE in name for name in _name_parts(table)):
        return "Spark takes ${ in the table's name for a variable, and would act on another table. Rename the table."
    if "time" in table.metadata.column_types:
        return "Spark has no type for the table's time column. Its procedures fail, an expiry only after it commits."
    if table.metadata.format_version >= 3 and table.settings.has_iceberg(releases.ROW_LINEAGE) is False:
        return "Spark needs Iceberg 1.10 to maintain a table of format version 3, and to keep its row lineage."
    if table.metadata.dropped_source_count and table.settings.has_iceberg(releases.DROPPED_PARTITION_COLUMNS) is False:
        return (
            "Before Iceberg 1.10, Spark cannot read a table that has dropped a column that it was once partitioned by. "
            "Use a later release, and set ICELENS_ICEBERG_RELEASE."
        )
    if action is Action.REMOVE_ORPHAN_FILES and table.settings.has_iceberg(releases.SAFE_ORPHAN_REMOVAL) is False:
        return (
            "Iceberg 1.0 takes a live file for an orphan if its path is spelled in two ways, such as s3:// and s3a://. "
            "Use Iceberg 1.1 or later, and set ICELENS_ICEBERG_RELEASE."
        )
    if action in _WRITING_ACTIONS and (old := _refused_write_path(table)):
        return (
            f"Spark writes nothing to a table that sets {old.key}, as Athena's tables do, from Iceberg 1.9 on. Set "
            f"{DATA_PATH.key} to the same folder. For an older release, set ICELENS_ICEBERG_RELEASE."
        )
    if action is Action.REWRITE_DATA_FILES:
        return _why_a_compaction_fails(table) or _why_a_compaction_changes_rows(table)
    return None


def _why_a_compaction_fails(table: Table) -> str | None:
    risks = table.counts.rewrite_risks
    order = table.properties[SORT_ORDER]
    if order and any(_VARIABLE in "".join(each.path) for each in order.fields):
        return f"Spark takes ${{ in {SORT_ORDER.key} for a variable. Rename the column."
    if table.metadata.is_sorted and not order and table.settings.has_iceberg(releases.SORT_BY_TABLE_ORDER) is False:
        return (
            "Before Iceberg 1.2, Spark's compaction does not find the table's sort order. Name the same columns in "
            f"{SORT_ORDER.key}, or use a later release."
        )
    if risks.reserved_names:
        return (
            f"Spark cannot read the table, because {listed(risks.reserved_names)} is also the name of a metadata "
            "column. Rename the column, or use Trino."
        )
    if risks.null_boolean_names and not table.settings.has_iceberg(releases.ZORDER_OF_NULL_BOOLEANS):
        return (
            f"Before Iceberg 1.12, Spark cannot z-order by a boolean that holds nulls, as "
            f"{listed(risks.null_boolean_names)} may. Take it out of {SORT_ORDER.key}. {_SET_THE_RELEASE}"
        )
    return None


def _why_a_compaction_changes_rows(table: Table) -> str | None:
    risks = table.counts.rewrite_risks
    if risks.unmapped_names and not table.properties[NAME_MAPPING_CHECKED]:
        return (
            f"Some imported files have no column that is spelled {listed(risks.unmapped_names)}. If they spell it with "
            f"other capitals, Spark would replace its values with nulls. Add that spelling to {NAME_MAPPING_KEY}, or "
            f"use Trino. If Spark reads them rightly, set {NAME_MAPPING_CHECKED.key} to true."
        )
    for file_format in reversed(risks.lineage_file_formats):  # ORC, which needs the later release, first
        release = _LINEAGE_RELEASES[file_format]
        if not table.settings.has_iceberg(release):
            return (
                f"Before Iceberg {release[0]}.{release[1]}, Spark changes the row ids of a table of format version 3 "
                f"that has or writes {file_format.upper()} files. {_SET_THE_RELEASE}"
            )
    return None


def _refused_write_path(table: Table) -> Property[str | None] | None:
    properties = table.properties
    if properties.is_set(DATA_PATH) or table.settings.has_iceberg(releases.OLD_WRITE_PATHS_REFUSED) is False:
        return None
    read = (OBJECT_STORAGE_PATH, FOLDER_STORAGE_PATH) if properties[OBJECT_STORAGE] else (FOLDER_STORAGE_PATH,)
    return next(filter(properties.is_set, read), None)


def enabling_change(table: Table, action: Action) -> Change | None:
    old = _refused_write_path(table) if action in _WRITING_ACTIONS else None
    folder = old and table.properties[old]
    return SetProperty(DATA_PATH.key, folder) if folder else None


def write_action(table: Table, action: Action, plan: Plan, chosen: RewriteBatch) -> list[Sql]:
    call = _call(table, action, plan)
    if action is not Action.REWRITE_DATA_FILES:
        return [_write_part(table, action, call, chosen)]
    calls = compaction_calls(table, chosen)
    return [_write_part(table, action, call._replace(options=options), part) for part, options in calls]


def _write_part(table: Table, action: Action, call: _Call, chosen: RewriteBatch) -> Sql:
    if chosen.predicates:
        call = call._replace(arguments=call.arguments | {"where": _write_where(table, chosen)})
    caveat = _release_caveat(table, action, call, chosen)
    if _needs_row_lineage(table, action) and not table.settings.iceberg_release:
        extra = _ONLY_WITH_ROW_LINEAGE[action]
        call = _Call(extra.arguments | call.arguments, extra.options | call.options)
    return Sql(_write_call(table, action, call), caveat)


def _needs_row_lineage(table: Table, action: Action) -> bool:
    return table.metadata.format_version >= 3 and action in _ONLY_WITH_ROW_LINEAGE


def _write_where(table: Table, chosen: RewriteBatch) -> str:
    """It is SQL inside a string, so its own strings are quoted twice."""
    dialect = Dialect(
        quote_name,
        _quote_text,
        timestamp=lambda time, has_zone: f"TIMESTAMP '{time}+00:00'" if has_zone else f"TIMESTAMP_NTZ '{time}'",
        functions=f"{quote_name(spark_catalog(table))}.system.",
    )
    terms = [write_term(dialect, chosen.fields, term) for term in chosen.predicates]
    predicate = terms[0] if len(terms) == 1 else " OR ".join(f"({term})" for term in terms)
    return "'" + "\\'".join(_quote_text(piece)[1:-1] for piece in predicate.split("'")) + "'"


def write_fast_forward(table: Table, branch: str) -> Sql:
    call = _Call({"branch": _quote_text(branch), "to": _quote_text(MAIN_BRANCH)}, {})
    caveat = "fast_forward needs at least Iceberg 1.4. Set ICELENS_ICEBERG_RELEASE to yours."
    return Sql(_write_call(table, "fast_forward", call), None if table.settings.iceberg_release else caveat)


def _write_call(table: Table, procedure: str, call: _Call) -> str:
    lines = [f"table => {_quote_text(_identifier(table))}"]
    lines += [f"{name} => {value}" for name, value in call.arguments.items()]
    if call.options:
        pairs = ",\n".join(f"    '{name}', '{value}'" for name, value in call.options.items())
        lines.append(f"options => map(\n{pairs}\n  )")
    body = ",\n  ".join(lines)
    return f"CALL {quote_name(spark_catalog(table))}.system.{procedure}(\n  {body}\n)"


def _call(table: Table, action: Action, plan: Plan) -> _Call:
    call = _Call({}, {})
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
        case Action.REMOVE_ORPHAN_FILES:
            if table.expiry.protection.streaming_cutoff_ms is not None:
                call.arguments["older_than"] = timestamp_literal(table.orphan_cutoff_ms(table.now_ms))
            call.arguments.update({"dry_run": "true", **_listing_arguments(table)})
        case _:
            assert_never(action)
    return call


def _listing_arguments(table: Table) -> dict[str, str]:
    """Without it Spark lists with Hadoop's S3 client, which a plain S3FileIO setup does not have."""
    is_in_s3 = normalize_location(table.metadata.placement.location).startswith("s3://")
    return {"prefix_listing": "true"} if is_in_s3 and table.settings.has_iceberg(releases.PREFIX_LISTING) else {}


def _release_caveat(table: Table, action: Action, call: _Call, chosen: RewriteBatch) -> str | None:
    needs = {name: _RELEASES[name] for name in (*call.arguments, *call.options) if name in _RELEASES}
    if chosen.predicates and action is Action.REWRITE_POSITION_DELETE_FILES:
        needs["where"] = releases.FILTERED_DELETE_REWRITE
    elif chosen.predicates and any(parse_transform(field.transform).argument for field in chosen.fields):
        needs["a function in where"] = releases.TRANSFORMS_IN_FILTERS
    if call.arguments.get("strategy") and "sort_order" not in call.arguments:
        needs["the table's own sort order"] = releases.SORT_BY_TABLE_ORDER
    if table.metadata.dropped_source_count:
        needs["a table that has dropped a partition column"] = releases.DROPPED_PARTITION_COLUMNS
    if _needs_row_lineage(table, action):
        needs["keeping the row lineage of format version 3"] = releases.ROW_LINEAGE
    if newer_types := sorted(_NEWER_TYPES.intersection(table.metadata.column_types)):
        return f"Spark 3 cannot load a table with a {newer_types[0]} column. {action} needs a release that can."
    if action is Action.REWRITE_DATA_FILES and table.counts.files.has_deletes_on_dropped_column:
        return f"Equality deletes name a column that was dropped. {action} needs Spark 4.1, and fails on earlier ones."
    if not needs or table.settings.iceberg_release:
        return None
    parts = [f"{major}.{minor} for {name}" for name, (major, minor) in sorted(needs.items(), key=lambda need: need[1])]
    return f"{action} needs at least Iceberg {', and '.join(reversed(parts))}. Set ICELENS_ICEBERG_RELEASE to yours."


def write_change(table: Table, change: Change) -> str | None:
    if isinstance(change, DeleteOrphans | ListOrphans):
        arguments = {"older_than": timestamp_literal(table.orphan_cutoff_ms(table.now_ms))}
        if isinstance(change, ListOrphans):
            arguments["dry_run"] = "true"
        elif not table.settings.iceberg_release:
            # This is the default. It makes Iceberg 1.0, which would delete live files, refuse the call.
            arguments["prefix_mismatch_mode"] = "'ERROR'"
        return _write_call(table, Action.REMOVE_ORPHAN_FILES, _Call(arguments | _listing_arguments(table), {}))
    if isinstance(change, SetProperty):
        clause = f"SET TBLPROPERTIES ({_quote_text(change.key)} = {_quote_text(str(change.value))})"
    elif isinstance(change, UnsetProperty):
        clause = f"UNSET TBLPROPERTIES ({_quote_text(change.key)})"
    elif isinstance(change, DropRef):
        if "`" in change.name:  # Iceberg's parser may not undo the doubling, and would then drop another ref
            return None
        clause = f"DROP {change.type.upper()} {quote_name(change.name)}"
    elif isinstance(change, ReplacePartitionField):
        column = ".".join(map(quote_name, change.column_path))
        buckets = bucket_count(change.transform)
        transform = f"bucket({buckets}, {column})" if buckets else f"{change.transform}s({column})"
        clause = f"REPLACE PARTITION FIELD {quote_name(change.field_name)} WITH {transform}"
    else:
        clause = f"DROP PARTITION FIELD {quote_name(change.field_name)}"
    text = f"ALTER TABLE {_identifier(table)} {clause}"
    # Outside a string nothing can be escaped, and Spark's shell splits statements at ; and at line ends.
    if _VARIABLE in text or ";" in text or not text.isprintable():
        return None
    return text


def _name_parts(table: Table) -> tuple[str, ...]:
    # With the catalog in front, a database that shares a catalog's name is not taken for that catalog.
    name = table.own_name
    return (spark_catalog(table), *name.namespace, name.name)


def _identifier(table: Table) -> str:
    return ".".join(map(quote_name, _name_parts(table)))


def _quote_text(text: str) -> str:
    """Besides quotes, escape what Spark acts on inside strings: $, and ; in its shell."""
    return "'" + re.sub(r"""['"\\$;\x00-\x1f]""", lambda match: f"\\u{ord(match[0]):04x}", text) + "'"


ENGINE = Engine(
    name=EngineName.SPARK,
    sql_dialect="spark",
    expiry=ExpiryMethod(removes_schemas=True),
    min_orphan_age_ms=ORPHAN_AGE_MS,
    why_unable=why_unable,
    divide=compaction_division,
    plan_compaction=plan_compaction,
    write_action=write_action,
    write_change=write_change,
    enabling_change=enabling_change,
    write_fast_forward=write_fast_forward,
    sorts_across_files=True,
    splits_large_files=True,
    uses_iceberg_release_setting=True,
)
