"""The bookkeeping of a cycle: its pending jobs, its failures and its counts.

A cycle is one round of collection, and a job is the collection of one table in it. Each job has a row in `pending_jobs`
until the transaction that records its outcome deletes that row. So a job that is delivered twice counts once.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from icelens.models.cycles import Failure
from icelens.names import TableName
from icelens.store.database import Transaction, one_row
from icelens.store.write.failing import TableFault

# The cycle is open, every catalog has been listed, and every table has an outcome.
_IS_READY_TO_CLOSE = (
    "finished_at IS NULL AND unlisted_keys = '{}' AND collected_count + failed_count = discovered_count"
)


class StartedCycle(NamedTuple):
    """A cycle that has a row in the store, and how far its start has got."""

    id: int
    enqueued: bool  # all of its jobs have been sent to the queue
    unlisted_keys: list[str]  # the keys of the catalogs that it has not listed yet
    started_at: datetime
    catalog_fault: str | None  # the first catalog outage that one of its jobs ran into


_STARTED = ", ".join(StartedCycle._fields)


class Attempt(NamedTuple):
    """One try at a job."""

    number: int  # 1 for the first
    cycle_started_at: datetime


class LateErrors(NamedTuple):
    """What to record for the tables that a cycle ends without."""

    never_started: str  # for a table that no worker tried
    no_result: str  # for one whose worker did not come back


def find_started(tx: Transaction, key: datetime | int) -> StartedCycle | None:
    """Looks a cycle up by the time that it was scheduled for, or by its id."""
    column = "id" if isinstance(key, int) else "scheduled_at"
    row = tx.execute(f"SELECT {_STARTED} FROM cycles WHERE {column} = %s", [key]).fetchone()
    return StartedCycle(**row) if row else None


def open_cycle(
    tx: Transaction, scheduled_at: datetime, started_at: datetime, source: str, catalog_keys: list[str]
) -> StartedCycle:
    """Creates a cycle with no jobs. It cannot close until `add_listing` has been called for each of the catalogs."""
    cursor = tx.execute(
        f"""INSERT INTO cycles (scheduled_at, started_at, discovery_source, unlisted_keys,
                                discovered_count, listing_failure_count)
            VALUES (%s, %s, %s, %s, 0, 0) RETURNING {_STARTED}""",
        [scheduled_at, started_at, source, catalog_keys],
    )
    return StartedCycle(**one_row(cursor))


def add_listing(
    tx: Transaction, cycle_id: int, catalog_key: str, table_ids: Collection[int], failures: Sequence[Failure]
) -> None:
    """Adds one catalog's listing to a cycle: a pending job for each table, and the listing's failures.

    A failure that names a table counts as a table that was found and failed. Any other counts as a listing failure.
    """
    failed_count = len([failure for failure in failures if failure.table_name is not None])
    listing_failure_count = len(failures) - failed_count
    add_pending(tx, cycle_id, table_ids)
    add_failures(tx, cycle_id, failures)
    tx.execute(
        """UPDATE cycles SET unlisted_keys = array_remove(unlisted_keys, %s), discovered_count = discovered_count + %s,
               failed_count = failed_count + %s, listing_failure_count = listing_failure_count + %s
           WHERE id = %s""",
        [catalog_key, len(table_ids) + failed_count, failed_count, listing_failure_count, cycle_id],
    )


def mark_enqueued(tx: Transaction, cycle_id: int) -> None:
    """Records that all of a cycle's jobs have been sent to the queue."""
    tx.execute("UPDATE cycles SET enqueued = true WHERE id = %s", [cycle_id])


def pending_tables(tx: Transaction, cycle_id: int, among: Sequence[int] | None = None) -> list[TableName]:
    """Returns the tables whose jobs have no outcome yet. `among` limits the answer to those table ids."""
    rows = tx.execute(
        """SELECT namespace, table_name FROM pending_jobs JOIN tables ON id = table_id
           WHERE cycle_id = %(cycle_id)s AND (%(ids)s::bigint[] IS NULL OR table_id = ANY(%(ids)s))""",
        {"cycle_id": cycle_id, "ids": among and list(among)},
    )
    return [TableName(tuple(row["namespace"]), row["table_name"]) for row in rows]


def add_pending(tx: Transaction, cycle_id: int, table_ids: Collection[int]) -> None:
    """Gives the cycle a pending job for each of these tables."""
    tx.execute("INSERT INTO pending_jobs SELECT %s, unnest(%b::bigint[])", [cycle_id, list(table_ids)])


def begin_attempt(tx: Transaction, cycle_id: int, table_id: int) -> Attempt | None:
    """Counts a new attempt at a job and returns it, or returns None if the job already has an outcome."""
    row = tx.execute(
        """UPDATE pending_jobs SET attempts = attempts + 1 FROM cycles
           WHERE id = cycle_id AND cycle_id = %s AND table_id = %s RETURNING attempts, started_at""",
        [cycle_id, table_id],
    ).fetchone()
    return Attempt(row["attempts"], row["started_at"]) if row else None


def withdraw_attempt(tx: Transaction, cycle_id: int, table_id: int) -> None:
    """Takes back an attempt that ended through no fault of the table, such as an outage of its catalog."""
    query = "UPDATE pending_jobs SET attempts = attempts - 1 WHERE cycle_id = %s AND table_id = %s"
    tx.execute(query, [cycle_id, table_id])


def has_later_cycle(tx: Transaction, cycle_id: int) -> bool:
    return tx.execute("SELECT FROM cycles WHERE id > %s LIMIT 1", [cycle_id]).rowcount == 1


def claim_jobs(tx: Transaction, cycle_id: int, table_ids: Sequence[int]) -> list[int]:
    """Deletes these tables' pending jobs, and returns the ids of the tables that still had one.

    Exactly one transaction claims each job, and that transaction must record the job's outcome.
    """
    # BETWEEN is there for speed: until Postgres has analysed a new cycle's rows, ANY alone makes it scan them all.
    rows = tx.execute(
        """DELETE FROM pending_jobs
           WHERE cycle_id = %s AND table_id BETWEEN %s AND %s AND table_id = ANY(%b::bigint[]) RETURNING table_id""",
        [cycle_id, min(table_ids, default=0), max(table_ids, default=0), list(table_ids)],
    )
    return [row["table_id"] for row in rows]


def add_failures(tx: Transaction, cycle_id: int, failures: Sequence[Failure]) -> None:
    tx.cursor().executemany(
        "INSERT INTO failures VALUES (%s, %s, %s, %s, %s)",
        [(cycle_id, failure.database, failure.table_name, failure.error, failure.failed_at) for failure in failures],
    )


def add_outcomes(tx: Transaction, cycle_id: int, collected: int = 0, failed: int = 0, late: int = 0) -> bool:
    """Adds job outcomes to a cycle's counts, and returns whether the cycle is now ready to close.

    A late table counts as a failure of the cycle too. Call this last in a transaction, because every worker waits for
    the lock on the cycle's row.
    """
    cursor = tx.execute(
        f"""UPDATE cycles SET collected_count = collected_count + %s, failed_count = failed_count + %s,
                abandoned_count = abandoned_count + %s
            WHERE id = %s RETURNING {_IS_READY_TO_CLOSE} AS is_ready""",
        [collected, failed + late, late, cycle_id],
    )
    return any(row["is_ready"] for row in cursor)


def is_ready_to_close(tx: Transaction, cycle_id: int) -> bool:
    return tx.execute(f"SELECT FROM cycles WHERE id = %s AND {_IS_READY_TO_CLOSE}", [cycle_id]).rowcount == 1


def find_lost_cycles(tx: Transaction, started_before: datetime, latest: datetime) -> list[int]:
    """Returns the ids of the open cycles that should be given up.

    A cycle is given up if it started by `started_before`, or if two later cycles that found tables have finished. So is
    one that started after `latest`, which means that its clock was wrong.
    """
    rows = tx.execute(
        """SELECT id FROM cycles
           WHERE finished_at IS NULL AND (started_at <= %s OR started_at > %s OR id < (
               SELECT id FROM cycles WHERE finished_at IS NOT NULL AND discovered_count > 0
               ORDER BY id DESC OFFSET 1 LIMIT 1))
           ORDER BY id""",
        [started_before, latest],
    )
    return [row["id"] for row in rows]


def note_temporary_error(tx: Transaction, cycle_id: int, table_id: int, error: str | None) -> None:
    """Stores the error for which a job will be retried. If it is abandoned first, its table fails with this error.

    None forgets an earlier error.
    """
    query = "UPDATE pending_jobs SET last_error = %s WHERE cycle_id = %s AND table_id = %s"
    tx.execute(query, [error, cycle_id, table_id])


def note_catalog_fault(tx: Transaction, cycle_id: int, error: str) -> None:
    """Stores the cycle's first catalog outage, which explains why tables are late."""
    tx.execute("UPDATE cycles SET catalog_fault = %s WHERE id = %s AND catalog_fault IS NULL", [error, cycle_id])


def abandon_pending(
    tx: Transaction, cycle_id: int, errors: LateErrors, now: datetime, table_id: int | None = None
) -> tuple[list[TableFault], int]:
    """Ends every pending job of the cycle, or only that of one table. Returns the faults, and how many tables are late.

    A table whose job was waiting to be retried has a fault, which is the error that it met. Any other is late.
    """
    rows = tx.execute(
        """WITH abandoned AS (
               DELETE FROM pending_jobs WHERE cycle_id = %(cycle)s AND table_id = coalesce(%(table)s, table_id)
               RETURNING table_id, last_error,
                   CASE WHEN attempts = 0 THEN %(never_started)s ELSE %(no_result)s END AS late_error),
           failed AS (
               INSERT INTO failures
               SELECT %(cycle)s, database, table_name, coalesce(a.last_error, late_error), %(now)s, a.last_error IS NULL
               FROM abandoned a JOIN tables ON id = table_id),
           not_located AS (
               UPDATE tables SET is_out_of_reach = true FROM abandoned
               WHERE id = table_id AND NOT is_located AND NOT (is_failing AND is_unreadable))
           SELECT table_id, last_error FROM abandoned""",
        {"cycle": cycle_id, "table": table_id, "now": now, **errors._asdict()},
        binary=True,
    ).fetchall()
    faults = [TableFault(row["table_id"], row["last_error"]) for row in rows if row["last_error"]]
    return faults, len(rows) - len(faults)


def finish(tx: Transaction, cycle_id: int, now: datetime) -> bool:
    """Marks a cycle as finished. Returns False if another call already had."""
    query = "UPDATE cycles SET finished_at = %s WHERE id = %s AND finished_at IS NULL"
    return tx.execute(query, [now, cycle_id]).rowcount == 1
