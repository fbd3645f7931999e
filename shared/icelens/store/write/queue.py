"""Keeps the maintenance queue in line with each table's recommendation, and notices where maintenance has stalled.

The SQL table `work` is the queue, with a row for each table for which an action is recommended. `upkeep` holds each
table's maintenance state: since when work has been due, when maintenance last ran, and how long the work may stay due
(`patience`) before maintenance counts as stalled.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime

from psycopg.types.json import Json

from icelens.store.database import Transaction
from icelens.store.write.runs import RunTotals


def add_work(tx: Transaction, table_id: int, figures: Sequence[object], predictions: Mapping[str, RunTotals]) -> None:
    """Puts a table in the queue, unless it has been dropped.

    `figures` are the values of the columns of `work`, in order, from `owner` to `bytes_rewritten`. `predictions` has
    what each recommended action is expected to do, by the action's name.
    """
    tx.execute(
        """INSERT INTO work SELECT id, database, table_name, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s
           FROM tables WHERE id = %s AND dropped_at IS NULL""",
        [*figures, Json(predictions), table_id],
    )


def update_stalls(tx: Transaction, now: datetime) -> list[int]:
    """Updates which tables' maintenance has stalled, and returns the ids of those that have just stalled.

    A table stalls if it has been maintained before, and its work has now been due for longer than its `patience`. It
    must also have been collected since that time ran out, because an outage would hide a run.
    """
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


def save_maintenance_state_and_clear_work(tx: Transaction, table_id: int, figures: Mapping[str, object]) -> None:
    """Takes a table out of the queue, and updates its maintenance state.

    `figures` has `due_since` (None if no work is due), `needs_compaction`, `patience`, and the times of the last
    rewrite (`run_at`) and the last compaction (`compaction_at`).

    Work that stays due keeps its `due_since`, unless maintenance has run since: it is then due from that run. If the
    table needs compaction, only a compaction counts, so that other runs do not hide a compaction that keeps failing.
    """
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
        {"table_id": table_id, **figures},
    )
