"""The evidence on which a rewrite would fail, bring rows back, or spoil someone's unpublished work."""

from icelens.analysis.policy.properties import LOWER_WRITER_STATE_ADVICE, SORT_ORDER, WRITER_STATE
from icelens.analysis.retention.publishing import UNPUBLISHED_WORK_WAITS_MS
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, to_the_minute
from icelens.iceberg import releases
from icelens.iceberg.snapshots import Snapshot
from icelens.text import listed, printable

_POSITION_DELETE_COLUMNS = ("pos", "file_path", "row", "partition", "spec_id", "delete_file_path")


def why_a_branch_forbids_rewrites(table: Table) -> str | None:
    protection = table.expiry.protection
    if ahead := [branch.ref.name for branch in protection.audit_branches if not branch.is_standing]:
        return (
            f"Branch {listed(ahead)} is ahead of main and still in use. A rewrite would stop its fast-forward, so "
            "publish or drop it first."
        )
    names = listed([branch.ref.name for branch in protection.audit_branches])
    if len(protection.audit_branches) > 1:
        return (
            f"Main is loaded through one of the branches {names}, and a rewrite would stop its next fast-forward. "
            "Drop those that are not in use."
        )
    if protection.reused_branch and not can_fast_forward(table):
        return (
            f"Main is loaded through branch {names}, and a rewrite would stop its next fast-forward. Use Spark with "
            "Iceberg 1.4 or later, which can bring the branch along."
        )
    return None


def can_fast_forward(table: Table) -> bool:
    return bool(table.engine.write_fast_forward) and table.settings.has_iceberg(releases.FAST_FORWARD) is not False


def why_a_staged_write_forbids_rewrites(table: Table) -> str | None:
    """A manifest rewrite is enough to stop one that is published by a fast-forward, and it shows no difference."""
    waiting = table.expiry.protection.waiting_overwrites
    if not waiting:
        return None
    until_ms = max(commit.written_ms for commit in waiting) + UNPUBLISHED_WORK_WAITS_MS
    return (
        f"The staged write {_wap_ids_of(waiting)} is no plain append, and a rewrite would stop it from being "
        f"published. Publish it first. Otherwise rewrites go on from {to_the_minute(until_ms)}."
    )


def find_rewrite_caveats(table: Table) -> list[str]:
    """What any rewrite that the guards let through can still spoil."""
    protection = table.expiry.protection
    caveats = []
    if protection.overdue_overwrites:
        caveats.append(
            f"The staged write with wap.id {_wap_ids_of(protection.overdue_overwrites)} has waited for over a week. "
            "After a rewrite, it may no longer be published."
        )
    if protection.reused_branch:
        caveats.append(
            f"Branch {printable(protection.reused_branch.name)} is fast-forwarded after each rewrite. A load that "
            "starts on it during the rewrite cannot be published. Replace the branch from main, and run that load "
            "again."
        )
    return caveats


def _wap_ids_of(commits: list[Snapshot]) -> str:
    return listed([printable(commit.wap_id or "") for commit in commits])


def why_a_materialized_view_forbids_rewrites(table: Table) -> str | None:
    """Trino reads a view's freshness from the summary of the current snapshot, which a rewrite replaces."""
    if "dependsOnTables" not in table.metadata.tree.summary_keys_of_last_write():
        return None
    return (
        "This is the storage table of a Trino materialized view, and a rewrite would make the view stale. Compact it "
        "by hand, just before a REFRESH MATERIALIZED VIEW."
    )


def old_spec_upserts_end_ms(table: Table) -> int | None:
    """When a job that last upserted under an older partition spec is taken to have stopped. None if there is none."""
    upsert = table.counts.rewrite_risks.old_spec_upsert
    if upsert is None:
        return None
    pause_ms = table.properties[WRITER_STATE]
    if not upsert.is_newest:  # the job has most likely been restarted, but the later upserts may be another job's
        pause_ms = min(pause_ms, DAY_MS)
    for commit in table.metadata.tree.main_history():
        if commit.sequence_number == upsert.sequence_number:
            return commit.written_ms + pause_ms
    return None  # the last commit of a sink is protected, so one that has been expired was long ago


def why_upserts_would_be_doubled(table: Table) -> str | None:
    """A running job keeps the spec that it started with, and its deletes do not reach the files of another."""
    end_ms = old_spec_upserts_end_ms(table)
    if end_ms is None or end_ms <= table.now_ms:
        return None
    return (
        "A job has lately upserted under an older partition spec. A compaction would move rows to the current spec, "
        "out of reach of its deletes, and keys would be doubled. Stop the job, compact by hand with rewrite-all, and "
        f"start the job again. If it is retired, {LOWER_WRITER_STATE_ADVICE}."
    )


def why_names_are_ambiguous(table: Table) -> str | None:
    names = table.counts.rewrite_risks.names_equal_but_for_case
    if not names:
        return None
    return f"The columns {listed(names)} differ only by case, so the engine cannot read the table. Rename one."


def why_the_sort_order_misfits(table: Table) -> str | None:
    try:
        table.checked_sort_order()
    except ValueError as error:
        return f"{table.properties.with_source(SORT_ORDER.key)} cannot be used: {error}. Correct it or unset it."
    return None


def _engine_has(table: Table, release: tuple[int, int]) -> bool:
    """Whether the engine is known to have this release of Iceberg, or a later one."""
    return table.engine.uses_iceberg_release_setting and bool(table.settings.has_iceberg(release))


def why_deletes_cannot_be_applied(table: Table) -> str | None:
    if not table.counts.files.has_deletes_on_dropped_column or _engine_has(table, releases.DELETES_ON_DROPPED_COLUMNS):
        return None
    return (
        "Equality deletes name a column that was dropped, so reads and compactions fail before Iceberg 1.11. Use Spark "
        "4.1 with that release, and set ICELENS_ICEBERG_RELEASE."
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
    if reason := _why_a_dropped_column_fails(table) or _why_a_uuid_partition_fails(table):
        return reason
    for field in metadata.partition_columns:
        if field.name in _POSITION_DELETE_COLUMNS:
            return f"The procedure fails on a table with a partition field called {field.name}."
    has_collections = "list" in metadata.column_types or "map" in metadata.column_types
    if has_collections and not _engine_has(table, releases.DELETE_REWRITE_BESIDE_COLLECTIONS):
        return (
            "Before Iceberg 1.11, the procedure fails on a table with an array or map column. If you have that "
            "release, set ICELENS_ICEBERG_RELEASE."
        )
    return None


def why_a_manifest_rewrite_would_change_row_ids(table: Table) -> str | None:
    if table.metadata.format_version < 3 or _engine_has(table, releases.ROW_LINEAGE_IN_MANIFEST_REWRITES):
        return None
    return (
        "Before Iceberg 1.12, a rewrite of manifests changes every row id of a table of format version 3. Use Spark "
        "with that release, and set ICELENS_ICEBERG_RELEASE."
    )


def why_the_specs_fail_a_manifest_rewrite(table: Table) -> str | None:
    if _engine_has(table, releases.MANIFEST_REWRITE_OF_DROPPED_PARTITION_COLUMNS):
        return _why_a_uuid_partition_fails(table)
    return _why_a_dropped_column_fails(table) or _why_a_uuid_partition_fails(table)


def _why_a_dropped_column_fails(table: Table) -> str | None:
    if not table.metadata.dropped_source_count:
        return None
    return "The procedure fails on a table that has dropped a column that it was once partitioned by."


def _why_a_uuid_partition_fails(table: Table) -> str | None:
    for field in table.metadata.partition_columns:
        if field.transform == "identity" and field.source and field.source.type == "uuid":
            return "Spark's procedure fails on a table partitioned by a UUID. Partition by a bucket of it instead."
    return None
