"""Keeps the work queue in line with the reports, and notices where maintenance has stopped."""

from datetime import datetime, timedelta

from psycopg.types.json import Json

from icelens.analysis.advice.ranking import gain_points, rank
from icelens.analysis.report import Report
from icelens.clock import DAY_MS, from_millis, latest_credible, to_millis
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import Action, Recommendation
from icelens.store.database import Transaction
from icelens.store.write.runs import Figures

_MAX_BIGINT = 2**63 - 1
_STALLING_CADENCES = 3
_LONGEST_CADENCE_MS = 3650 * DAY_MS


def save_work(tx: Transaction, table_id: int, report: Report) -> None:
    advice = report.recommendation
    gain = report.recommendation.gain
    _save_upkeep_and_clear_work(tx, table_id, report)
    if not advice.recommended_actions or report.table.first_view:
        return
    tx.execute(
        """INSERT INTO work SELECT id, database, table_name, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s
           FROM tables WHERE id = %s AND dropped_at IS NULL""",
        [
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
            Json(_predictions(advice)),
            table_id,
        ],
    )


def update_stalls(tx: Transaction, now: datetime) -> list[int]:
    """Returns the tables that have just stalled. Each must have been seen since, as an outage would hide a run."""
    rows = tx.execute(
        """UPDATE upkeep SET is_stalled = NOT is_stalled WHERE table_id IN (
               SELECT table_id FROM upkeep u
               WHERE is_stalled <> coalesce(due_since + patience <= %(now)s AND last_run_at IS NOT NULL, false)
                 AND (is_stalled OR EXISTS (
                     SELECT FROM work JOIN reports USING (table_id) JOIN tables ON id = table_id
                     WHERE table_id = u.table_id AND NOT is_failing AND collected_at >= due_since + patience))
               FOR NO KEY UPDATE SKIP LOCKED)
           RETURNING table_id, is_stalled""",
        {"now": now},
    )
    return [row["table_id"] for row in rows if row["is_stalled"]]


def _save_upkeep_and_clear_work(tx: Transaction, table_id: int, report: Report) -> None:
    """Work that is still due after a run is due since that run. Other runs do not excuse a failing compaction."""
    table = report.table
    advice = report.recommendation
    # Work that a writer holds back for the moment is still due.
    is_held_back = bool(advice.plan and advice.plan.rewrite_data_files.remaining.file_count)
    is_held_back &= advice.history.cadence_elapsed and bool(advice.policy.maintenance_enabled)
    rewrites = [commit for commit in table.metadata.tree.main_history() if commit.operation.is_replace]
    rewrites = [commit for commit in rewrites if commit.written_ms <= to_millis(latest_credible(table.now))]
    compaction = next((commit for commit in rewrites if commit.operation == Operation.COMPACTION), None)
    cadence_ms = min(table.cadence_ms or DAY_MS, _LONGEST_CADENCE_MS)
    tx.execute(
        """WITH cleared AS (DELETE FROM work WHERE table_id = %(table_id)s)
           INSERT INTO upkeep AS u (table_id, due_since, last_run_at, last_compaction_at, patience)
           VALUES (%(table_id)s, %(due_since)s, %(run_at)s, %(compaction_at)s, %(patience)s)
           ON CONFLICT (table_id) DO UPDATE SET
               due_since = CASE WHEN excluded.due_since IS NOT NULL THEN least(excluded.due_since, greatest(
                   coalesce(u.due_since, excluded.due_since),
                   coalesce(CASE WHEN %(needs_compaction)s
                                 THEN greatest(u.last_compaction_at, excluded.last_compaction_at) END,
                            greatest(u.last_run_at, excluded.last_run_at)))) END,
               last_run_at = greatest(u.last_run_at, excluded.last_run_at),
               last_compaction_at = greatest(u.last_compaction_at, excluded.last_compaction_at),
               patience = excluded.patience""",
        {
            "table_id": table_id,
            "due_since": table.now if (advice.recommended_actions or is_held_back) and not table.first_view else None,
            "run_at": from_millis(rewrites[0].written_ms) if rewrites else None,
            "compaction_at": from_millis(compaction.written_ms) if compaction else None,
            "patience": timedelta(milliseconds=_STALLING_CADENCES * cadence_ms),
            "needs_compaction": Action.REWRITE_DATA_FILES in advice.recommended_actions or is_held_back,
        },
    )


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
