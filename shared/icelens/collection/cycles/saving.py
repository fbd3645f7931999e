"""Turns a table's report (its status, health and recommendation) into rows of the store.

Every decision about their values is made here, and not in SQL. Some columns of `reports` have older names: `basis`
holds the fingerprint (a hash of what the report was built from), `rhythm` how often the table gets commits, and
`gap_kind` the result of `search_state`.

A table with a `primary_alias` is also listed, under that name, by another catalog. It is queued for maintenance and
counted only under that name. A table's external folders are those outside its own data folders where it has files, as
after `add_files`.
"""

from datetime import timedelta
from typing import Any

import msgspec

from icelens.analysis.advice.decisions import skip_by_policy
from icelens.analysis.advice.ranking import gain_points, rank, rank_tasks
from icelens.analysis.report import Report
from icelens.analysis.status import remember_last_write
from icelens.analysis.storage.erasure import has_unenrolled_deadline
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.neighbours import Overlaps
from icelens.clock import DAY_MS, from_millis, latest_credible, to_millis
from icelens.collection.fingerprint import hash_as_bigint
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import Action, Recommendation
from icelens.models.queue import StoredTasks
from icelens.models.storage import StorageParts
from icelens.store.database import Transaction
from icelens.store.write import queue, reports
from icelens.store.write.locations import save_external_folders
from icelens.store.write.runs import RunTotals
from icelens.text import printable

_MAX_BIGINT = 2**63 - 1  # a damaged table can claim any size
_STALLING_CADENCES = 3  # maintenance has stalled when work stays due for this many of the table's maintenance intervals
_LONGEST_CADENCE_MS = 3650 * DAY_MS


def save_report(
    tx: Transaction,
    table_id: int,
    cycle_id: int | None,
    report: Report,
    fingerprint: int | None,
    is_first: bool,
    schema_hash: int | None,
) -> None:
    """Stores a new report, with the table's row in the maintenance queue and its external folders.

    `is_first` marks the first report of a table that came with its catalog's first listing. It sends no alert.
    """
    table = report.table
    last_write = report.status.last_write
    figures = {
        **history_figures(report),
        **_refreshed_figures(report),
        "table_uuid": uuid_of(report),
        "format_version": table.metadata.format_version,
        "is_first": is_first,
        "overlapping_tables": report.status.storage.overlapping_tables or [],
        "enrolled": table.properties.maintenance_enabled,
        "basis": fingerprint,
        "schema_hash": schema_hash,
        "owner": table.owner,
        "last_data_commit_ms": table.commit_cadence.last_ms,
        "last_write_at": last_write and last_write.at,
        "is_last_write_exact": last_write and last_write.exact,
        "last_writer": last_write and last_write.writer,
        "write_memory": remember_last_write(table),
        "rhythm": table.commit_cadence,
        "current_snapshot_ms": table.metadata.tree.current_written_ms,
        "oldest_snapshot_ms": table.metadata.tree.oldest_written_ms,
        "judged_at": report.status.collected_at,
        "first_at": report.status.collected_at,
        "cycle_id": cycle_id,
        "last_cycle_id": cycle_id,
    }
    _save_work_and_external_folders(tx, table_id, report)
    reports.save_report(tx, table_id, figures)


def refresh_report(tx: Transaction, table_id: int, report: Report) -> None:
    """Updates a stored report in place, when its health status and issue codes have not changed."""
    _save_work_and_external_folders(tx, table_id, report)
    reports.refresh_report(tx, table_id, _refreshed_figures(report))


def _save_work_and_external_folders(tx: Transaction, table_id: int, report: Report) -> None:
    """Saves the table's maintenance state, its row in the maintenance queue, and its external folders."""
    recommendation = report.recommendation
    gain = recommendation.gain  # what the recommended work would remove and free
    queue.save_maintenance_state_and_clear_work(tx, table_id, _maintenance_state(report))
    if recommendation.recommended_actions and not report.table.primary_alias:
        figures = [
            report.table.owner,
            recommendation.engine.value,
            report.health.health_status.value,
            [action.value for action in recommendation.recommended_actions],
            recommendation.cures,
            *rank(report.table, recommendation, report.health),
            gain_points(recommendation),
            gain.files_removed,
            gain.delete_files_removed,
            gain.manifests_removed,
            gain.bytes_freed and min(gain.bytes_freed, _MAX_BIGINT),
            min(recommendation.cost.bytes_rewritten, _MAX_BIGINT),
        ]
        queue.add_work(tx, table_id, figures, _predictions(recommendation))
    save_external_folders(tx, table_id, report.table.footprint.external_folders, report.table.now)


def _maintenance_state(report: Report) -> dict[str, object]:
    """Returns what the store needs to notice stalled maintenance: whether work is due, and when rewrites last ran."""
    table = report.table
    actions = report.recommendation.recommended_actions
    # A compaction that is only waiting for a writer, or for enough budget, still counts as due.
    is_held_back = (
        report.decisions[Action.REWRITE_DATA_FILES].waits_for_writer_or_budget and skip_by_policy(table) is None
    )
    latest_ms = to_millis(latest_credible(table.now))
    rewrites = [
        snapshot
        for snapshot in table.metadata.tree.main_history()
        if snapshot.operation.is_replace and snapshot.written_ms <= latest_ms
    ]
    compaction = next((snapshot for snapshot in rewrites if snapshot.operation == Operation.COMPACTION), None)
    peers = [printable(table.surroundings.name.database), table.owner, table.engine.name]
    return {
        "due_since": table.now if (actions or is_held_back) and not table.primary_alias else None,
        "needs_compaction": Action.REWRITE_DATA_FILES in actions or is_held_back,
        "run_at": from_millis(rewrites[0].written_ms) if rewrites else None,
        "compaction_at": from_millis(compaction.written_ms) if compaction else None,
        # A scheduler can be limited to a database, an owner or an engine, so only tables that share all three compare.
        "peer_key": hash_as_bigint(msgspec.json.encode(peers)),
        # How long work may stay due before maintenance counts as stalled.
        "patience": timedelta(milliseconds=_STALLING_CADENCES * min(table.cadence_ms or DAY_MS, _LONGEST_CADENCE_MS)),
    }


def _predictions(recommendation: Recommendation) -> dict[str, RunTotals]:
    """Returns what each recommended action is expected to do, by action name, to compare with its run later."""
    if recommendation.plan is None:
        return {}
    compaction = recommendation.plan.rewrite_data_files
    deletes = recommendation.plan.rewrite_position_delete_files
    manifests = recommendation.plan.rewrite_manifests
    figures = {
        Action.REWRITE_DATA_FILES: RunTotals(
            compaction.input_file_count, compaction.estimated_output_file_count, compaction.input_bytes
        ),
        Action.REWRITE_POSITION_DELETE_FILES: RunTotals(
            deletes.input_file_count, deletes.estimated_output_file_count, deletes.input_bytes
        ),
        Action.REWRITE_MANIFESTS: RunTotals(manifests.input_manifest_count, manifests.estimated_output_manifest_count),
        Action.EXPIRE_SNAPSHOTS: RunTotals(files_added=0),
    }
    if freed := recommendation.plan.expire_snapshots.freed:
        file_count = freed.content.file_count + freed.metadata.file_count
        figures[Action.EXPIRE_SNAPSHOTS] = RunTotals(file_count, 0, freed.content.bytes + freed.metadata.bytes)
    if not recommendation.plan.remove_orphan_files.dry_run:  # this entry also makes the table's next audit come early
        figures[Action.REMOVE_ORPHAN_FILES] = RunTotals(files_added=0)
    return {
        action.value: each.capped() for action, each in figures.items() if action in recommendation.recommended_actions
    }


def uuid_of(report: Report) -> str | None:
    """Returns the table's UUID in the form in which it is stored with a report."""
    uuid = report.table.metadata.placement.uuid
    return uuid and printable(uuid)


def overlaps_key(overlaps: Overlaps | None) -> int | None:
    """Hashes which other tables overlap with a table's folders, or returns None if none does.

    A report whose stored hash differs from the current one has to be built again.
    """
    if not (overlaps and any(overlaps)):
        return None
    # A stored report names the tables of only these three kinds. For the other kinds, only whether there are any
    # counts: a long list is cut short, and which names are left must not change the hash.
    shown = [overlaps.inside, overlaps.iceberg_inside, overlaps.aliases, *(bool(names) for names in overlaps)]
    return hash_as_bigint(msgspec.json.encode(shown))


def search_state(incomplete: IncompleteSearch | None) -> str:
    """Sums up how a search for overlapping tables was incomplete, or returns "none" if it was complete.

    The text is stored with a report and only compared, never shown. If it changes, the report has to be built again.
    """
    if incomplete is None:
        return "none"
    state = "passing" if incomplete.is_temporary else "lasting"
    if incomplete.unasked_catalogs:
        state += f", without catalogs {sorted(incomplete.unasked_catalogs)}"
    # Unread importers are tables that may have imported this one's files, and whose manifests could not be read.
    return f"{state}, with unread importers" if incomplete.unread_importers else state


def _refreshed_figures(report: Report) -> dict[str, Any]:
    """Returns the columns that can change with no commit: from new storage figures, or other overlapping tables."""
    neighbours = report.table.surroundings.neighbours
    return {
        **_storage_figures(report),
        **_task_figures(report),
        "status": report.status.model_dump_json(),
        "health": report.health.model_dump_json(),
        "holds_until": report.holds_until,  # when the passing of time alone may change the report
        "overlaps_key": overlaps_key(report.table.overlaps),
        "gap_kind": search_state(neighbours.incomplete_search) if neighbours and report.might_delete_files else None,
        "deletions": report.table.deleted_rows.remember(),
        "row_memory": report.table.row_history.memory,
        "loads": report.table.loads,
        "location_check": report.table.surroundings.location_check,
        # A table is enrolled once its owner allows SQL that deletes its files. Until then an expiry that is due has to
        # wait, and so does any deadline for erasing its deleted rows.
        "awaits_enrolment": report.recommendation.awaits_enrolment and not report.table.primary_alias,
        "has_unenrolled_deadline": has_unenrolled_deadline(report.table) and not report.table.primary_alias,
        "has_primary_alias": report.table.primary_alias is not None,
        "erased_before": report.storage.erasure.erased_before,
    }


def _task_figures(report: Report) -> dict[str, Any]:
    """Returns the columns for what the table needs from a person."""
    tasks = report.recommendation.tasks
    if not tasks or report.table.primary_alias:
        return {"tasks": None, "task_severity": None, "task_score": None}
    severity, score = rank_tasks(tasks)
    return {"tasks": StoredTasks(tasks).model_dump_json(), "task_severity": severity, "task_score": score}


def _storage_figures(report: Report) -> dict[str, int | None]:
    """Returns the columns for stored bytes, reclaimable bytes and their breakdown."""
    figures = {"stored_bytes": report.storage.stored_bytes, "reclaimable_bytes": report.storage.reclaimable_bytes}
    figures |= dict(report.storage.parts or dict.fromkeys(StorageParts.model_fields))
    if report.table.primary_alias:  # totals count the table once, under its primary name
        return dict.fromkeys(figures, 0)
    return {name: figure and min(figure, _MAX_BIGINT) for name, figure in figures.items()}


def history_figures(report: Report) -> dict[str, Any]:
    """Returns the columns that summarize the table's status and health. History keeps some of them."""
    status = report.status
    health = report.health
    return {
        "collected_at": status.collected_at,
        "health_status": health.health_status.value,
        "issue_codes": health.issue_codes(),
        "total_data_size_bytes": status.files.total_data_size_bytes,
        "data_file_count": status.files.data_file_count,
        "delete_file_count": status.files.delete_file_count,
        "avg_file_size_bytes": status.files.avg_file_size_bytes,
        "small_file_count": status.derived.small_file_count,
        "small_file_pct": status.derived.small_file_pct,
        "compactable_small_file_pct": status.derived.compactable_small_file_pct,
        "manifest_count": status.manifests.manifest_count,
        "snapshot_count": status.snapshot.snapshot_count,
        "total_records": min(status.files.total_records, _MAX_BIGINT),
    }
