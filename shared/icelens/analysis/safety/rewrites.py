"""The evidence on which a rewrite would fail, bring rows back, or spoil someone's unpublished work."""

from icelens.analysis.policy.properties import SORT_ORDER, WRITER_STATE
from icelens.analysis.policy.sort_order import SortOrder, match_to_schema
from icelens.analysis.table import Table
from icelens.iceberg import releases
from icelens.text import listed

_POSITION_DELETE_COLUMNS = ("pos", "file_path", "row", "partition", "spec_id", "delete_file_path")


def why_a_branch_forbids_rewrites(table: Table) -> str | None:
    branches = table.expiry.protection.audit_branches
    if not branches:
        return None
    names = listed([branch.ref.name for branch in branches])
    if branches[0].is_standing:
        return (
            f"Main was fast-forwarded twice in the last week, and a rewrite would stop the next fast-forward to branch "
            f"{names}. Between two loads, drop the branch, run the rewrites, and create it again."
        )
    return (
        f"Branch {names} is ahead of main and was written in the last week. A rewrite would stop its fast-forward, "
        "so publish or drop it first."
    )


def why_a_staged_write_forbids_rewrites(table: Table) -> str | None:
    """A manifest rewrite is enough to stop one that is published by a fast-forward, and it shows no difference."""
    if not table.expiry.protection.has_staged_overwrite:
        return None
    return (
        "A staged write that is no plain append waits to be published, and a rewrite would stop that. Publish it "
        f"first. If it is abandoned, lower {WRITER_STATE.key}."
    )


def checked_sort_order(table: Table) -> SortOrder | None:
    """Raises ValueError if `icelens.sort_order` does not fit the schema."""
    order = table.properties[SORT_ORDER]
    if order is None:
        return None
    fields = table.metadata.partition_columns
    identity_columns = [field.source for field in fields if field.source and field.transform == "identity"]
    return match_to_schema(order, table.metadata.columns, identity_columns)


def why_the_sort_order_misfits(table: Table) -> str | None:
    try:
        checked_sort_order(table)
    except ValueError as error:
        return f"The table property {SORT_ORDER.key} cannot be used: {error}. Correct it or unset it."
    return None


def why_deletes_cannot_be_applied(table: Table) -> str | None:
    is_able = table.engine.uses_the_set_release and table.settings.has_iceberg(releases.DELETES_ON_DROPPED_COLUMNS)
    if is_able or not table.counts.files.has_deletes_on_dropped_column:
        return None
    return (
        "Equality deletes name a column that was dropped, so reads and compactions fail before Iceberg 1.11. Use Spark "
        "with that release, and set ICELENS_ICEBERG_RELEASE."
    )


def why_deletes_cannot_be_rewritten(table: Table) -> str | None:
    metadata = table.metadata
    files = table.counts.files
    if not files.position_delete_file_count:
        return None
    if table.settings.has_iceberg(releases.POSITION_DELETE_REWRITE) is False:
        return "The procedure needs Iceberg 1.3."
    if metadata.format_version >= 3:
        return "On format version 3, Spark can hide a file's other deletes behind a new vector, and rows come back."
    if files.misfiled_delete_file_count or files.is_capped:
        return "Some deletes may be filed under another partition than their data file, and Spark would discard them."
    if reason := _why_the_specs_fail(table):
        return reason
    for field in metadata.partition_columns:
        if field.name in _POSITION_DELETE_COLUMNS:
            return f"The procedure fails on a table with a partition field called {field.name}."
    if "list" in metadata.column_types or "map" in metadata.column_types:
        return "Before Iceberg 1.11, the procedure fails on a table with an array or map column."
    return None


def why_manifests_cannot_be_rewritten(table: Table) -> str | None:
    return _why_the_specs_fail(table)


def _why_the_specs_fail(table: Table) -> str | None:
    if table.metadata.dropped_source_count:
        return "The procedure fails on a table that has dropped a column that it was once partitioned by."
    for field in table.metadata.partition_columns:
        if field.transform == "identity" and field.source and field.source.type == "uuid":
            return "Spark's procedure fails on a table partitioned by a UUID. Partition by a bucket of it instead."
    return None


def may_remove_dangling_deletes(table: Table) -> bool:
    """Spark compares deletes with the data of their own partition only, so it drops those that reach further."""
    metadata = table.metadata
    files = table.counts.files

    # An unpartitioned spec lets a writer add such a delete even after the statement is printed.
    if metadata.unpartitioned_spec_count or metadata.dropped_source_count:
        return False
    return not (files.misfiled_delete_file_count or files.is_capped)
