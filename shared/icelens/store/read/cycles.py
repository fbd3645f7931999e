"""Cycles and their failures."""

from datetime import datetime

from icelens.models.fleet import Cycle, Failure
from icelens.store.database import Transaction


def list_cycles(tx: Transaction, limit: int, offset: int) -> list[Cycle]:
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


def last_sign_of_life(tx: Transaction, latest: datetime) -> datetime | None:
    """When a cycle last ended that had listed something, and had all its jobs done by workers."""
    row = tx.execute(
        """SELECT finished_at FROM cycles
           WHERE finished_at <= %s AND abandoned_count = 0 AND (discovered_count > 0 OR listing_failure_count = 0)
           ORDER BY id DESC LIMIT 1""",
        [latest],
    ).fetchone()
    return row["finished_at"] if row else None


def list_failures(tx: Transaction, cycle_id: int, limit: int | None = None, offset: int = 0) -> list[Failure]:
    rows = tx.execute(
        """SELECT * FROM failures WHERE cycle_id = %s
           ORDER BY database NULLS FIRST, table_name NULLS FIRST, error LIMIT %s OFFSET %s""",
        [cycle_id, limit, offset],
    )
    return [Failure(**row) for row in rows]
