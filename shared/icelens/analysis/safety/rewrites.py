"""The safety rules that withhold a rewrite which would fail, change rows, or spoil someone's unpublished work.

A rewrite is `rewrite_data_files` (a compaction), `rewrite_position_delete_files` or `rewrite_manifests`. A `why_`
function returns a reason for the user, or None if its rule does not apply. `guards.py` says what each one withholds.
"""

from icelens.analysis.policy.properties import LOWER_WRITER_STATE_ADVICE, SORT_ORDER, WRITER_STATE
from icelens.analysis.retention.publishing import UNPUBLISHED_WORK_WAITS_MS
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, to_the_minute
from icelens.iceberg import releases
from icelens.iceberg.snapshots import Snapshot
from icelens.text import listed, printable

# The columns of Iceberg's position_deletes metadata table, with which a partition field's name can clash.
_POSITION_DELETE_COLUMNS = ("pos", "file_path", "row", "partition", "spec_id", "delete_file_path")
_LEAVE_TO_COMPACTION = (
    "Do not run it on this table. A compaction applies the deletes instead: when IceLens prints rewrite_data_files, "
    "run that as it is, with no added options."
)


def why_a_branch_forbids_rewrites(table: Table) -> str | None:
    """Applies if a rewrite, by committing to main, would keep main from being fast-forwarded to a branch in use.

    Such a write-audit-publish branch is either ahead of main, or *reused*: it has main's rows now, but main is
    regularly loaded through it. A single reused branch is no obstacle if the engine can fast-forward it after each
    rewrite.
    """
    protection = table.expiry.protection
    if ahead := [branch.ref.name for branch in protection.audit_branches if not branch.is_reused]:
        return (
            f"Branch {listed(ahead)} is ahead of main and still in use. After a rewrite, main could not be "
            "fast-forwarded to it, so publish the branch first. Or drop it, which discards its unpublished commits."
        )
    names = listed([branch.ref.name for branch in protection.audit_branches])
    if len(protection.audit_branches) > 1:
        return (
            f"Writes reach main through one of the branches {names}, by fast-forward. A rewrite would commit to main "
            "alone, so the next fast-forward would fail. Drop the branches that are not in use."
        )
    if protection.reused_branch and not can_fast_forward(table):
        return (
            f"Writes reach main through the branch named {names}, by fast-forward. A rewrite would commit to main "
            "alone, so the next fast-forward would fail. Use Spark (--engine spark) with Iceberg 1.4 or later: IceLens "
            "then adds a statement that updates the branch after each rewrite."
        )
    return None


def can_fast_forward(table: Table) -> bool:
    """Whether the table's engine has a statement that fast-forwards a branch. An unknown release is assumed to."""
    return bool(table.engine.write_fast_forward) and table.settings.has_iceberg(releases.FAST_FORWARD) is not False


def why_a_staged_write_forbids_rewrites(table: Table) -> str | None:
    """Applies for a week after a write other than an append was staged with a `wap.id`, unless it is published sooner.

    Such a write may be publishable only by a fast-forward, which any commit to main prevents. That includes a manifest
    rewrite, although it changes nothing that a query shows.
    """
    waiting = table.expiry.protection.waiting_overwrites
    if not waiting:
        return None
    until_ms = max(snapshot.written_ms for snapshot in waiting) + UNPUBLISHED_WORK_WAITS_MS
    return (
        f"The staged write with wap.id {_wap_ids_of(waiting)} is not a plain append, so a rewrite could make it "
        f"impossible to publish. Publish it first if you want it. From {to_the_minute(until_ms)}, IceLens advises "
        "rewrites even if it is still unpublished, and you may then have to run that write again."
    )


def find_rewrite_caveats(table: Table) -> list[str]:
    """Warnings about the unpublished work that a rewrite can still spoil, though no rule withholds it."""
    protection = table.expiry.protection
    caveats = []
    if protection.overdue_overwrites:
        caveats.append(
            f"The staged write with wap.id {_wap_ids_of(protection.overdue_overwrites)} has waited for over a week. "
            "A rewrite may make it impossible to publish, so publish it first if you still want it."
        )
    if protection.reused_branch:
        caveats.append(
            f"The SQL fast-forwards branch {printable(protection.reused_branch.name)} to main after each rewrite. "
            "Start no load on that branch while a rewrite runs, as the load could not be published. If one does "
            "start, replace the branch from main, which discards the load, and run that load again."
        )
    return caveats


def _wap_ids_of(snapshots: list[Snapshot]) -> str:
    return listed([printable(snapshot.wap_id or "") for snapshot in snapshots])


def why_a_materialized_view_forbids_rewrites(table: Table) -> str | None:
    """Applies to the storage table of a Trino materialized view.

    Trino reads the view's freshness from the summary of the current snapshot, which a rewrite replaces.
    """
    if "dependsOnTables" not in table.metadata.tree.summary_keys_of_last_write():
        return None
    return (
        "This is the storage table of a Trino materialized view, and a rewrite would make Trino treat it as stale. "
        "Compact it by hand, just before a REFRESH MATERIALIZED VIEW."
    )


def old_spec_upserts_end_ms(table: Table) -> int | None:
    """When a job that upserted under an older partition spec is taken to have stopped. None if there is no such job.

    That is `icelens.writer_state_days` after its last upsert, or a day at most if the table has had later upserts.
    """
    upsert = table.counts.rewrite_risks.old_spec_upsert
    if upsert is None:
        return None
    pause_ms = table.properties[WRITER_STATE]
    if not upsert.is_newest:  # the job has most likely been restarted, but the later upserts may be another job's
        pause_ms = min(pause_ms, DAY_MS)
    for snapshot in table.metadata.tree.main_history():
        if snapshot.sequence_number == upsert.sequence_number:
            return snapshot.written_ms + pause_ms
    return None  # a streaming writer's last commit is protected from expiry, so one that has been expired was long ago


def why_upserts_would_be_doubled(table: Table) -> str | None:
    """Applies while a job may still be upserting under an older partition spec.

    A running job keeps the spec that it started with, and its equality deletes do not reach the files of another spec.
    """
    end_ms = old_spec_upserts_end_ms(table)
    if end_ms is None or end_ms <= table.now_ms:
        return None
    return (
        "A job has lately upserted under an older partition spec. A compaction would move rows to the current spec, "
        "out of reach of that job's deletes, and keys would be doubled: its upserts would leave duplicate rows. Stop "
        "the job, run rewrite_data_files by hand with its rewrite-all option, and start the job again. If the job is "
        f"retired, {LOWER_WRITER_STATE_ADVICE}."
    )


def why_names_are_ambiguous(table: Table) -> str | None:
    """Applies if two columns have the same name but for upper and lower case."""
    names = table.counts.rewrite_risks.names_equal_but_for_case
    if not names:
        return None
    return f"The columns {listed(names)} differ only by case, so the engine cannot read the table. Rename one."


def why_the_sort_order_misfits(table: Table) -> str | None:
    """Applies if `icelens.sort_order` names an order that the table's schema does not allow."""
    try:
        table.checked_sort_order()
    except ValueError as error:
        return f"{table.properties.with_source(SORT_ORDER.key)} cannot be used: {error}. Correct it or unset it."
    return None


def _engine_has(table: Table, release: tuple[int, int]) -> bool:
    """Whether the engine is known to have this release of Iceberg or a later one, going by ICELENS_ICEBERG_RELEASE."""
    return table.engine.uses_iceberg_release_setting and bool(table.settings.has_iceberg(release))


def why_deletes_cannot_be_applied(table: Table) -> str | None:
    """Applies if equality deletes name a dropped column, which older releases of Iceberg cannot read."""
    if not table.counts.files.has_deletes_on_dropped_column or _engine_has(table, releases.DELETES_ON_DROPPED_COLUMNS):
        return None
    return (
        "Equality deletes name a column that was dropped, so reads and compactions fail before Iceberg 1.11. Use "
        "Spark 4.1 with Iceberg 1.11 or later, and set ICELENS_ICEBERG_RELEASE to your Iceberg release."
    )


def why_deletes_cannot_be_rewritten(table: Table) -> str | None:
    """Applies if `rewrite_position_delete_files` would fail on the table, or would lose deletes."""
    metadata = table.metadata
    files = table.counts.files
    if not files.position_delete_file_count:
        return None
    if table.settings.has_iceberg(releases.POSITION_DELETE_REWRITE) is False:
        return (
            "rewrite_position_delete_files needs Iceberg 1.3, and ICELENS_ICEBERG_RELEASE names an older release. "
            "Upgrade Iceberg, and then update that setting."
        )
    if metadata.format_version >= 3:
        return (
            "On format version 3, rewrite_position_delete_files can hide a data file's other deletes behind a new "
            f"deletion vector, so that deleted rows come back. {_LEAVE_TO_COMPACTION}"
        )
    if files.misfiled_delete_file_count or files.is_capped:  # capped: it has too many partitions to check them all
        return (
            "Some position deletes may be filed under another partition than their data file, and "
            f"rewrite_position_delete_files would discard them. {_LEAVE_TO_COMPACTION}"
        )
    if reason := _why_a_dropped_column_fails(table, _LEAVE_TO_COMPACTION) or _why_a_uuid_partition_fails(table):
        return reason
    for field in metadata.partition_columns:
        if field.name in _POSITION_DELETE_COLUMNS:
            return (
                f"rewrite_position_delete_files fails on a table with a partition field called {field.name}. "
                f"{_LEAVE_TO_COMPACTION}"
            )
    has_collections = "list" in metadata.column_types or "map" in metadata.column_types
    if has_collections and not _engine_has(table, releases.DELETE_REWRITE_BESIDE_COLLECTIONS):
        return (
            "Before Iceberg 1.11, rewrite_position_delete_files fails on a table with an array or map column. If your "
            "Spark has Iceberg 1.11 or later, set ICELENS_ICEBERG_RELEASE to that release."
        )
    return None


def why_a_manifest_rewrite_would_change_row_ids(table: Table) -> str | None:
    """Applies to a table with row lineage, unless the engine's release is known to keep it."""
    if table.metadata.format_version < 3 or _engine_has(table, releases.ROW_LINEAGE_IN_MANIFEST_REWRITES):
        return None
    return (
        "Before Iceberg 1.12, a rewrite of manifests changes every row id of a table of format version 3. Use Spark "
        "with Iceberg 1.12 or later, and set ICELENS_ICEBERG_RELEASE to that release."
    )


def why_the_specs_fail_a_manifest_rewrite(table: Table) -> str | None:
    """Applies if `rewrite_manifests` would fail because of how the table is, or once was, partitioned."""
    if _engine_has(table, releases.MANIFEST_REWRITE_OF_DROPPED_PARTITION_COLUMNS):
        return _why_a_uuid_partition_fails(table)
    what_to_do = "Use Spark with Iceberg 1.12 or later, and set ICELENS_ICEBERG_RELEASE to that release."
    return _why_a_dropped_column_fails(table, what_to_do) or _why_a_uuid_partition_fails(table)


def _why_a_dropped_column_fails(table: Table, what_to_do: str) -> str | None:
    """Applies if a column that the table was once partitioned by has been dropped."""
    if not table.metadata.dropped_source_count:
        return None
    return f"The procedure fails on a table that has dropped a column that it was once partitioned by. {what_to_do}"


def _why_a_uuid_partition_fails(table: Table) -> str | None:
    for field in table.metadata.partition_columns:
        if field.transform == "identity" and field.source and field.source.type == "uuid":
            return (
                "Spark's procedure fails on a table partitioned by a UUID column. Partition by a bucket of it instead."
            )
    return None
