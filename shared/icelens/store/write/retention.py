"""Removes what has aged out. The latest report of a listed table never does."""

from datetime import datetime, timedelta

from icelens.store.database import Database
from icelens.store.write.inventory import lock_inventory

RETENTION = timedelta(days=14)
_BATCH_ROWS = 20_000
_MAX_BATCHES = 10  # far more than a cycle adds, so a backlog drains without holding up one fan-out

# Each: a table, the indexed column that dates its rows, and how many rows to take at a time.
_AGING = (
    ("history", "assessed_at", _BATCH_ROWS),
    ("health_changes", "changed_at", _BATCH_ROWS),
    ("cycles", "started_at", 10),
    ("tables", "dropped_at", 1_000),
    ("other_tables", "dropped_at", _BATCH_ROWS),
)


def prune(database: Database, now: datetime) -> None:
    for table, column, batch_rows in _AGING:
        for _ in range(_MAX_BATCHES):
            with database.transaction() as tx:
                lock_inventory(tx)
                deleted = tx.execute(
                    f"""DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                            SELECT ctid FROM {table} WHERE {column} < %s ORDER BY {column} LIMIT %s))""",
                    [now - RETENTION, batch_rows],
                ).rowcount
            if deleted < batch_rows:
                break
    with database.transaction() as tx:
        tx.execute("DELETE FROM digests WHERE table_id IN (SELECT id FROM tables WHERE dropped_at IS NOT NULL)")
