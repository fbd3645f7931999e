"""Turns a report into the rows of the store. All that is decided about them is decided here, and not in SQL."""

import hashlib
from datetime import timedelta
from typing import Any

import msgspec

from icelens.analysis.advice.decisions import skip_by_policy
from icelens.analysis.advice.ranking import gain_points, rank
from icelens.analysis.report import Report
from icelens.analysis.storage.erasure import has_unenrolled_deadline
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.neighbours import Overlaps
from icelens.clock import DAY_MS, from_millis, latest_credible, to_millis
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import Action, Recommendation
from icelens.models.storage import StorageParts
from icelens.store.database import Transaction
from icelens.store.write import queue, reports
from icelens.store.write.locations import save_strays
from icelens.store.write.runs import Figures
from icelens.text import printable

_MAX_BIGINT = 2**63 - 1  # a damaged table can claim any size
_STALLING_CADENCES = 3
_LONGEST_CADENCE_MS = 3650 * DAY_MS


def save_report(
    tx: Transaction, table_id: int, cycle_id: int | None, report: Report, basis: int | None, is_first: bool
) -> None:
    table = report.table
    figures = {
        **history_figures(report),
        **_refreshed_figures(report),
        "table_uuid": uuid_of(report),
        "is_first": is_first,
        "overlapping_tables": report.status.storage.overlapping_tables or [],
        "enrolled": table.properties.maintenance_enabled,
        "basis": basis,
        "owner": table.owner,
        "last_data_commit_ms": table.commit_cadence.last_ms,
        "rhythm": table.commit_cadence,
        "current_snapshot_ms": table.metadata.tree.current_written_ms,
        "oldest_snapshot_ms": table.metadata.tree.oldest_written_ms,
        "judged_at": report.status.collected_at,
        "first_at": report.status.collected_at,
        "cycle_id": cycle_id,
        "last_cycle_id": cycle_id,
    }
    _save_work_and_strays(tx, table_id, report)
    reports.save_report(tx, table_id, figures)


def refresh_report(tx: Transaction, table_id: int, report: Report) -> None:
    _save_work_and_strays(tx, table_id, report)
    reports.refresh_report(tx, table_id, _refreshed_figures(report))


def _save_work_and_strays(tx: Transaction, table_id: int, report: Report) -> None:
    advice = report.recommendation
    gain = advice.gain
    queue.save_upkeep_and_clear_work(tx, table_id, _upkeep_of(report))
    if advice.recommended_actions and not report.table.primary_alias:
        figures = [
            report.table.owner,
            advice.engine.value,
            report.health.health_status.value,
            [action.value for action in advice.recommended_actions],
            advice.cures,
            *rank(report.table, advice, report.health),
            gain_points(advice),
            gain.files_removed,
            gain.delete_files_removed,
            gain.manifests_removed,
            gain.bytes_freed and min(gain.bytes_freed, _MAX_BIGINT),
            min(advice.cost.bytes_rewritten, _MAX_BIGINT),
        ]
        queue.add_work(tx, table_id, figures, _predictions(advice))
    save_strays(tx, table_id, report.table.footprint.external_folders, report.table.now)


def _upkeep_of(report: Report) -> dict[str, object]:
    table = report.table
    actions = report.recommendation.recommended_actions
    # Work that a writer or the budget holds back for the moment is still due.
    is_held_back = (
        report.decisions[Action.REWRITE_DATA_FILES].waits_for_writer_or_budget and skip_by_policy(table) is None
    )
    latest_ms = to_millis(latest_credible(table.now))
    rewrites = [
        each
        for each in table.metadata.tree.main_history()
        if each.operation.is_replace and each.written_ms <= latest_ms
    ]
    compaction = next((commit for commit in rewrites if commit.operation == Operation.COMPACTION), None)
    return {
        "due_since": table.now if (actions or is_held_back) and not table.primary_alias else None,
        "needs_compaction": Action.REWRITE_DATA_FILES in actions or is_held_back,
        "run_at": from_millis(rewrites[0].written_ms) if rewrites else None,
        "compaction_at": from_millis(compaction.written_ms) if compaction else None,
        "patience": timedelta(milliseconds=_STALLING_CADENCES * min(table.cadence_ms or DAY_MS, _LONGEST_CADENCE_MS)),
    }


def _predictions(advice: Recommendation) -> dict[str, Figures]:
    if advice.plan is None:
        return {}
    compaction = advice.plan.rewrite_data_files
    deletes = advice.plan.rewrite_position_delete_files
    manifests = advice.plan.rewrite_manifests
    figures = {
        Action.REWRITE_DATA_FILES: Figures(
            compaction.input_file_count, compaction.estimated_output_file_count, compaction.input_bytes
        ),
        Action.REWRITE_POSITION_DELETE_FILES: Figures(
            deletes.input_file_count, deletes.estimated_output_file_count, deletes.input_bytes
        ),
        Action.REWRITE_MANIFESTS: Figures(manifests.input_manifest_count, manifests.estimated_output_manifest_count),
        Action.EXPIRE_SNAPSHOTS: Figures(files_added=0),
    }
    if freed := advice.plan.expire_snapshots.freed:
        file_count = freed.content.file_count + freed.metadata.file_count
        figures[Action.EXPIRE_SNAPSHOTS] = Figures(file_count, 0, freed.content.bytes + freed.metadata.bytes)
    return {action.value: each.capped() for action, each in figures.items() if action in advice.recommended_actions}


def uuid_of(report: Report) -> str | None:
    uuid = report.table.metadata.placement.uuid
    return uuid and printable(uuid)


def overlaps_key(overlaps: Overlaps | None) -> int | None:
    if not (overlaps and any(overlaps)):
        return None
    # A stored report names only these. Of the others it matters whether there are any, and not where a crowd is cut.
    shown = [overlaps.inside, overlaps.iceberg_inside, overlaps.aliases, *map(bool, overlaps)]
    return int.from_bytes(hashlib.blake2b(msgspec.json.encode(shown), digest_size=8).digest(), signed=True)


def gap_kind(gap: IncompleteSearch | None) -> str:
    if gap is None:
        return "none"
    kind = "passing" if gap.is_temporary else "lasting"
    if gap.unasked_catalogs:
        kind += f", without catalogs {sorted(gap.unasked_catalogs)}"
    return f"{kind}, with unread importers" if gap.unread_importers else kind


def _refreshed_figures(report: Report) -> dict[str, Any]:
    """The columns that a table's storage or its neighbours can change."""
    neighbours = report.table.surroundings.neighbours
    return {
        **_storage_figures(report),
        "status": report.status.model_dump_json(),
        "health": report.health.model_dump_json(),
        "holds_until": report.holds_until,
        "overlaps_key": overlaps_key(report.table.overlaps),
        "gap_kind": gap_kind(neighbours.incomplete_search) if neighbours and report.might_delete_files else None,
        "deletions": report.table.deleted_rows.remember(),
        "location_check": report.table.surroundings.location_check,
        "awaits_enrolment": report.recommendation.awaits_enrolment and not report.table.primary_alias,
        "has_unenrolled_deadline": has_unenrolled_deadline(report.table) and not report.table.primary_alias,
        "erased_before": report.storage.erasure.erased_before,
    }


def _storage_figures(report: Report) -> dict[str, int | None]:
    figures = {"stored_bytes": report.storage.stored_bytes, "reclaimable_bytes": report.storage.reclaimable_bytes}
    figures |= dict(report.storage.parts or dict.fromkeys(StorageParts.model_fields))
    if report.table.primary_alias:  # totals count it under that name
        return dict.fromkeys(figures, 0)
    return {name: figure and min(figure, _MAX_BIGINT) for name, figure in figures.items()}


def history_figures(report: Report) -> dict[str, Any]:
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
    }
