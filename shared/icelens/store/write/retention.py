"""Deletes old rows from IceLens's own database. It never touches an Iceberg table.

The latest report of a table that is still listed is never deleted.
"""

from datetime import UTC, datetime, timedelta

from icelens.store.database import Database
from icelens.store.read.runs import RUN_RETENTION, USAGE_DAYS
from icelens.store.write.inventory import lock_inventory
from icelens.store.write.usage import prune_usage

RETENTION = timedelta(days=14)
# How long a dropped table keeps its cached manifests (`digests` and `storage_log`). If it was only hidden for a while,
# they need not be read again.
_DIGEST_RETENTION = timedelta(days=1)
_MAX_BATCHES = 10  # far more rows than one round of collection adds, but too few to hold up its start

# Each statement, with its batch size in rows. A statement's parameters are the cutoff time and that size.
_DELETIONS = {
    """DELETE FROM history WHERE ctid = ANY(ARRAY(
           SELECT ctid FROM history WHERE assessed_at < %s ORDER BY assessed_at LIMIT %s))""": 20_000,
    """DELETE FROM health_changes WHERE position = ANY(ARRAY(
           SELECT position FROM health_changes WHERE changed_at < %s ORDER BY changed_at LIMIT %s))""": 20_000,
    """DELETE FROM cycles WHERE id = ANY(ARRAY(
           SELECT id FROM cycles WHERE started_at < %s AND finished_at IS NOT NULL
           ORDER BY started_at LIMIT %s))""": 10,
    """DELETE FROM tables WHERE id = ANY(ARRAY(
           SELECT id FROM tables WHERE dropped_at < %s ORDER BY dropped_at LIMIT %s))""": 1_000,
    """DELETE FROM other_tables WHERE ctid = ANY(ARRAY(
           SELECT ctid FROM other_tables WHERE dropped_at < %s LIMIT %s))""": 20_000,
    """DELETE FROM write_locations WHERE ctid = ANY(ARRAY(
           SELECT ctid FROM write_locations WHERE left_at < %s LIMIT %s))""": 20_000,
    """DELETE FROM stray_folders WHERE ctid = ANY(ARRAY(
           SELECT ctid FROM stray_folders WHERE left_at < %s LIMIT %s))""": 20_000,
}
# Maintenance runs are kept for longer.
_RUN_DELETION = """DELETE FROM runs WHERE ctid = ANY(ARRAY(
                       SELECT ctid FROM runs WHERE finished_at < %s ORDER BY finished_at LIMIT %s))"""


def prune(database: Database, now: datetime) -> None:
    """Deletes old history, changes, cycles, runs and usage, and what is left of tables that were dropped long ago.

    Changes are those that alerts tell of, cycles are rounds of collection, and runs are the maintenance that was seen.
    """
    cutoff = now - RETENTION
    for statement, batch_rows in _DELETIONS.items():
        _delete_in_batches(database, statement, cutoff, batch_rows)
    _delete_in_batches(database, _RUN_DELETION, now - RUN_RETENTION, 20_000)
    with database.transaction() as tx:
        lock_inventory(tx)
        today = now.astimezone(UTC).date()
        prune_usage(tx, today, today - timedelta(days=USAGE_DAYS - 1))
    with database.transaction() as tx:
        tx.execute(
            """WITH gone AS (SELECT ARRAY(SELECT id FROM tables WHERE dropped_at < %s) AS ids),
                    logs AS (DELETE FROM storage_log WHERE table_id = ANY((TABLE gone)::bigint[]))
               DELETE FROM digests WHERE table_id = ANY((TABLE gone)::bigint[])""",
            [now - _DIGEST_RETENTION],
        )
        # One history row can stand for cycles on both sides of the cutoff, so its readers need to know the cutoff.
        tx.execute("UPDATE inventory SET pruned_before = %s", [cutoff])


def _delete_in_batches(database: Database, statement: str, cutoff: datetime, batch_rows: int) -> None:
    """Repeats a DELETE, one transaction a batch, until nothing is left or `_MAX_BATCHES` have run."""
    for _ in range(_MAX_BATCHES):
        with database.transaction() as tx:
            lock_inventory(tx)
            deleted_count = tx.execute(statement, [cutoff, batch_rows]).rowcount
        if deleted_count < batch_rows:
            return
