"""Queries about cycles and their failures.

A cycle is one round of collection: it lists the catalogs, and runs one job for each table.
"""

from datetime import datetime

from icelens.models.cycles import Cycle, Failure, FailureCause
from icelens.store.database import Transaction

_MOST_CAUSES = 50
# A failure's cause: its error text with "..." for whatever differs from table to table, so that like errors group
# together. That is the table's name, any path, and any number longer than an HTTP status code.
_CAUSE = r"""left(regexp_replace(replace(error, coalesce(database || '.' || table_name, ''), '...'),
                                '[^ ]*/[^ ]*[^ :,]|[0-9][0-9,]{2,}[0-9]', '...', 'g'), 500)"""


def list_cycles(tx: Transaction, limit: int, offset: int) -> list[Cycle]:
    """Returns a page of cycles, newest first."""
    query = "SELECT *, finished_at IS NOT NULL AS complete FROM cycles ORDER BY id DESC LIMIT %s OFFSET %s"
    rows = tx.execute(query, [limit, offset])
    return [Cycle(**row) for row in rows]


def find_cycle(tx: Transaction, cycle_id: int) -> Cycle | None:
    row = tx.execute("SELECT *, finished_at IS NOT NULL AS complete FROM cycles WHERE id = %s", [cycle_id]).fetchone()
    return Cycle(**row) if row else None


def last_finished_cycle(tx: Transaction) -> Cycle | None:
    row = tx.execute(
        "SELECT *, true AS complete FROM cycles WHERE finished_at IS NOT NULL ORDER BY id DESC LIMIT 1"
    ).fetchone()
    return Cycle(**row) if row else None


def last_completed_at(tx: Transaction, latest: datetime) -> datetime | None:
    """Returns when the newest cycle that really did its work finished, ignoring any dated after `latest`.

    A cycle does not count if it was closed before all its jobs gave a result, or if its listing failed and found no
    tables. A time after `latest` came from a wrong clock.
    """
    row = tx.execute(
        """SELECT finished_at FROM cycles
           WHERE finished_at <= %s AND abandoned_count = 0 AND (discovered_count > 0 OR listing_failure_count = 0)
           ORDER BY id DESC LIMIT 1""",
        [latest],
    ).fetchone()
    return row["finished_at"] if row else None


def list_failures(
    tx: Transaction, cycle_id: int, limit: int | None = None, offset: int = 0, cause: str | None = None
) -> list[Failure]:
    """Returns a page of a cycle's failures, with the late tables last.

    `cause`, a value from `count_causes`, keeps only those with that cause.
    """
    rows = tx.execute(
        f"""SELECT *, is_late AS late FROM failures
            WHERE cycle_id = %(id)s AND (%(cause)s::text IS NULL OR {_CAUSE} = %(cause)s)
            ORDER BY is_late, database NULLS FIRST, table_name NULLS FIRST, error LIMIT %(limit)s OFFSET %(offset)s""",
        {"id": cycle_id, "cause": cause, "limit": limit, "offset": offset},
    )
    return [Failure(**row) for row in rows]


def count_causes(tx: Transaction, cycle_id: int) -> list[FailureCause]:
    """Groups a cycle's failures by cause, and returns the most common causes first."""
    rows = tx.execute(
        f"""SELECT {_CAUSE} AS cause, count(*) AS failure_count FROM failures WHERE cycle_id = %s
            GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {_MOST_CAUSES}""",
        [cycle_id],
    )
    return [FailureCause(**row) for row in rows]
