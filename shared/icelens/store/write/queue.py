"""Keeps the maintenance queue in line with each table's recommendation, and notices where maintenance has stalled.

The SQL table `work` is the queue, with a row for each table for which an action is recommended. `upkeep` holds each
table's maintenance state: since when work has been due, when maintenance last ran, and how long the work may stay due
(`patience`) before maintenance counts as stalled.

A table's *peers* are the tables with its database, owner and engine. A table is *served* when a run comes while its
work is due. One that has never had a run is *passed over* while its peers are being maintained.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime

from psycopg.types.json import Json

from icelens.store.database import Transaction
from icelens.store.write.runs import RunTotals

_LEAST_SERVED_PEERS = 2  # a single table may be compacted by its own writer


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

    A table stalls if its work has been due for longer than its `patience`. If it has never had a run, it must have been
    passed over for that long too. It must also have been collected since that time ran out, because an outage would
    hide a run.
    """
    _update_passed_over(tx, now)
    rows = tx.execute(
        """UPDATE upkeep SET is_stalled = NOT is_stalled WHERE table_id IN (
               SELECT table_id FROM upkeep u, LATERAL (SELECT CASE
                   WHEN last_run_at IS NOT NULL THEN due_since
                   WHEN due_since > passed_over_since THEN due_since
                   WHEN due_since IS NOT NULL THEN passed_over_since END + patience AS stalls_at) deadline
               WHERE is_stalled <> coalesce(stalls_at <= %(now)s, false)
                 AND (is_stalled OR EXISTS (
                     SELECT FROM work JOIN reports USING (table_id) JOIN tables ON id = table_id
                     WHERE table_id = u.table_id AND NOT is_failing AND collected_at >= stalls_at))
               FOR NO KEY UPDATE OF u SKIP LOCKED)
           RETURNING table_id, is_stalled""",
        {"now": now},
    )
    return [row["table_id"] for row in rows if row["is_stalled"]]


def _update_passed_over(tx: Transaction, now: datetime) -> None:
    """Starts or ends the count for each table that has work due and has never had a run.

    Its peers are being maintained if at least two were served within their patience, and those outnumber the ones that
    wait for their first run. So no count starts until a new scheduler has worked through most of the backlog. A
    table that has stalled stays so until it has a run or no work, or it would alert again after each quiet spell.
    """
    tx.execute(
        """WITH served AS (
               SELECT peer_key, count(*) FROM upkeep
               WHERE served_at > %(now)s - patience AND served_at < %(now)s + patience
               GROUP BY peer_key HAVING count(*) >= %(least)s),
           waiting AS (
               SELECT table_id, served.count > count(*) OVER (PARTITION BY peer_key) AS is_passed_over
               FROM upkeep JOIN served USING (peer_key) JOIN tables ON id = table_id
               WHERE due_since IS NOT NULL AND last_run_at IS NULL AND dropped_at IS NULL),
           changed AS (
               SELECT table_id, is_passed_over FROM upkeep LEFT JOIN waiting USING (table_id)
               WHERE CASE WHEN is_passed_over THEN passed_over_since IS NULL OR passed_over_since > %(now)s
                          ELSE passed_over_since IS NOT NULL AND NOT is_stalled END
               FOR NO KEY UPDATE OF upkeep SKIP LOCKED)
           UPDATE upkeep u SET passed_over_since = CASE WHEN is_passed_over THEN %(now)s END
           FROM changed WHERE changed.table_id = u.table_id""",
        {"now": now, "least": _LEAST_SERVED_PEERS},
    )


def save_maintenance_state_and_clear_work(tx: Transaction, table_id: int, figures: Mapping[str, object]) -> None:
    """Takes a table out of the queue, and updates its maintenance state.

    `figures` has `due_since` (None if no work is due), `needs_compaction`, `patience`, `peer_key`, and the times of the
    last rewrite (`run_at`) and the last compaction (`compaction_at`).

    Work that stays due keeps its `due_since`, unless maintenance has run since: it is then due from that run. If the
    table needs compaction, only a compaction counts, so that other runs do not hide a compaction that keeps failing.
    """
    tx.execute(
        """WITH cleared AS (DELETE FROM work WHERE table_id = %(table_id)s)
           INSERT INTO upkeep AS u (table_id, due_since, last_run_at, last_compaction_at, patience, peer_key)
           VALUES (%(table_id)s, %(due_since)s, %(run_at)s, %(compaction_at)s, %(patience)s, %(peer_key)s)
           ON CONFLICT (table_id) DO UPDATE SET
               due_since = CASE WHEN excluded.due_since IS NOT NULL THEN least(excluded.due_since, greatest(
                   coalesce(u.due_since, excluded.due_since),
                   coalesce(CASE WHEN %(needs_compaction)s
                                 THEN greatest(u.last_compaction_at, excluded.last_compaction_at) END,
                            greatest(u.last_run_at, excluded.last_run_at)))) END,
               last_run_at = greatest(u.last_run_at, excluded.last_run_at),
               last_compaction_at = greatest(u.last_compaction_at, excluded.last_compaction_at),
               served_at = CASE WHEN greatest(u.last_run_at, excluded.last_run_at) > u.due_since
                                THEN greatest(u.last_run_at, excluded.last_run_at) ELSE u.served_at END,
               patience = excluded.patience,
               peer_key = excluded.peer_key""",
        {"table_id": table_id, **figures},
    )
