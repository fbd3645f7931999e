"""A cycle's bookkeeping: its pending jobs, its failures and its counts."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from icelens.models.fleet import Failure
from icelens.names import TableName
from icelens.store.database import Transaction, one_row


class StartedCycle(NamedTuple):
    id: int
    enqueued: bool


def find_started(tx: Transaction, scheduled_at: datetime) -> StartedCycle | None:
    row = tx.execute("SELECT id, enqueued FROM cycles WHERE scheduled_at = %s", [scheduled_at]).fetchone()
    return StartedCycle(**row) if row else None


def open_cycle(
    tx: Transaction,
    scheduled_at: datetime,
    started_at: datetime,
    source: str,
    table_ids: Collection[int],
    failures: Sequence[Failure],
) -> int:
    failed_count = sum(failure.table_name is not None for failure in failures)
    counts = [len(table_ids) + failed_count, failed_count, len(failures) - failed_count]
    cursor = tx.execute(
        """INSERT INTO cycles (scheduled_at, started_at, discovery_source,
                               discovered_count, failed_count, listing_failure_count)
           VALUES (%s, %s, %s, %s, %s, %s) RETURNING id""",
        [scheduled_at, started_at, source, *counts],
    )
    cycle_id: int = one_row(cursor)["id"]
    tx.execute("INSERT INTO pending_jobs SELECT %s, unnest(%s::bigint[])", [cycle_id, list(table_ids)])
    add_failures(tx, cycle_id, failures)
    return cycle_id


def mark_enqueued(tx: Transaction, cycle_id: int) -> None:
    tx.execute("UPDATE cycles SET enqueued = true WHERE id = %s", [cycle_id])


def pending_tables(tx: Transaction, cycle_id: int) -> list[TableName]:
    query = "SELECT namespace, table_name FROM pending_jobs JOIN tables ON id = table_id WHERE cycle_id = %s"
    return [TableName(tuple(row["namespace"]), row["table_name"]) for row in tx.execute(query, [cycle_id])]


def begin_attempt(tx: Transaction, cycle_id: int, table_id: int) -> int | None:
    """The attempt's number, or None if the job already has an outcome."""
    row = tx.execute(
        "UPDATE pending_jobs SET attempts = attempts + 1 WHERE cycle_id = %s AND table_id = %s RETURNING attempts",
        [cycle_id, table_id],
    ).fetchone()
    return row["attempts"] if row else None


def claim_outcome(tx: Transaction, cycle_id: int, table_id: int) -> bool:
    """True for exactly one transaction a job."""
    query = "DELETE FROM pending_jobs WHERE cycle_id = %s AND table_id = %s"
    return tx.execute(query, [cycle_id, table_id]).rowcount == 1


def add_failures(tx: Transaction, cycle_id: int, failures: Sequence[Failure]) -> None:
    tx.cursor().executemany(
        "INSERT INTO failures VALUES (%s, %s, %s, %s, %s)",
        [(cycle_id, failure.database, failure.table_name, failure.error, failure.failed_at) for failure in failures],
    )


def add_outcomes(tx: Transaction, cycle_id: int, collected: int = 0, failed: int = 0) -> None:
    """Workers queue on this row, so it goes last in a transaction."""
    tx.execute(
        "UPDATE cycles SET collected_count = collected_count + %s, failed_count = failed_count + %s WHERE id = %s",
        [collected, failed, cycle_id],
    )


def is_ready_to_close(tx: Transaction, cycle_id: int) -> bool:
    """Whether the cycle is open, and every table in it has an outcome."""
    cursor = tx.execute(
        """SELECT FROM cycles
           WHERE id = %s AND finished_at IS NULL AND collected_count + failed_count = discovered_count""",
        [cycle_id],
    )
    return cursor.rowcount == 1


def open_cycle_ids(tx: Transaction, started_before: datetime) -> list[int]:
    query = "SELECT id FROM cycles WHERE finished_at IS NULL AND started_at <= %s ORDER BY id"
    return [row["id"] for row in tx.execute(query, [started_before])]


def fail_pending(tx: Transaction, cycle_id: int, error: str, now: datetime) -> int:
    """Fail every job still pending. For each table the failure dates from the cycle, so newer results outrank it."""
    return tx.execute(
        """WITH abandoned AS (DELETE FROM pending_jobs WHERE cycle_id = %(cycle)s RETURNING table_id),
           noted AS (
               UPDATE tables t SET last_error = %(error)s, last_error_at = c.started_at FROM abandoned, cycles c
               WHERE t.id = table_id AND c.id = %(cycle)s AND c.started_at > coalesce(last_error_at, '-infinity'))
           INSERT INTO failures
           SELECT %(cycle)s, database, table_name, %(error)s, %(now)s FROM abandoned JOIN tables ON id = table_id""",
        {"cycle": cycle_id, "error": error, "now": now},
    ).rowcount


def finish(tx: Transaction, cycle_id: int, now: datetime) -> None:
    tx.execute("UPDATE cycles SET finished_at = %s WHERE id = %s AND finished_at IS NULL", [now, cycle_id])
