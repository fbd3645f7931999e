"""Deletes old rows from IceLens's own database. It never touches an Iceberg table.

The latest report of a table that is still listed is never deleted.

Most of these rows cannot be read again from the tables, and a machine's clock can be wrong, along with that of its
Postgres. So after the clock has jumped, a row counts as old only if it is old by the time before the jump too. That
lasts until the new time has held for a day and for ten cycles (rounds of collection). A store that was switched off
looks the same, and waits as long.
"""

from datetime import UTC, datetime, timedelta
from itertools import pairwise

from icelens.store.database import Database, one_row
from icelens.store.read.runs import RUN_RETENTION
from icelens.store.write.inventory import lock_inventory
from icelens.store.write.usage import prune_usage

RETENTION = timedelta(days=14)
# How long a dropped table keeps its cached manifests (`digests` and `storage_log`). If it was only hidden for a while,
# they need not be read again.
_DIGEST_RETENTION = timedelta(days=1)
_MAX_BATCHES = 10  # far more rows than one round of collection adds, but too few to hold up its start
_JUMP = timedelta(days=2)  # a longer step from one cycle to the next, forwards or back, may be the clock's fault
_TRIAL_TIME = timedelta(days=1)  # how long the clock must run on from a jump to be believed
_TRIAL_CYCLES = 10  # and for how many cycles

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
# The times that a clock which was ahead can leave in the future, where they would never grow old: (table, column).
_TIMES_TO_CORRECT = (
    ("history", "assessed_at"),
    ("health_changes", "changed_at"),
    ("runs", "finished_at"),
    ("maintained_tables", "last_run_at"),
    ("upkeep", "last_run_at"),
    ("upkeep", "due_since"),
    ("tables", "dropped_at"),
    ("other_tables", "dropped_at"),
    ("write_locations", "left_at"),
    ("stray_folders", "left_at"),
    ("outside_folders", "seen_at"),
    ("warehouse_walk", "started_at"),
)


def prune(database: Database, now: datetime) -> None:
    """Deletes old history, changes, cycles, runs and usage, and what is left of tables that were dropped long ago.

    Changes are those that alerts tell of, and runs are the maintenance that was seen. It also clears up after a clock
    that was ahead.
    """
    earliest, latest = _possible_present(database, now)
    future = latest + _JUMP  # a time that is less far ahead soon comes right by itself
    _correct_future_rows(database, future, now)
    cutoff = earliest - RETENTION
    for statement, batch_rows in _DELETIONS.items():
        _delete_in_batches(database, statement, cutoff, batch_rows)
    _delete_in_batches(database, _RUN_DELETION, earliest - RUN_RETENTION, 20_000)
    with database.transaction() as tx:
        lock_inventory(tx)
        prune_usage(tx, earliest.astimezone(UTC).date(), future.astimezone(UTC).date())
    with database.transaction() as tx:
        tx.execute(
            """WITH gone AS (SELECT ARRAY(SELECT id FROM tables WHERE dropped_at < %s) AS ids),
                    logs AS (DELETE FROM storage_log WHERE table_id = ANY((TABLE gone)::bigint[]))
               DELETE FROM digests WHERE table_id = ANY((TABLE gone)::bigint[])""",
            [earliest - _DIGEST_RETENTION],
        )
        # One history row can stand for cycles on both sides of the cutoff, so its readers need to know the cutoff.
        tx.execute("UPDATE inventory SET pruned_before = %s", [cutoff])


def _possible_present(database: Database, now: datetime) -> tuple[datetime, datetime]:
    """Returns the earliest and the latest time that it may really be. Both are `now` unless the clock jumped lately."""
    with database.transaction() as tx:
        # Cycles are taken by id, which no clock affects, back to one from before the trial's time and cycles.
        rows = tx.execute(
            """SELECT started_at FROM cycles WHERE id >= least(
                   coalesce((SELECT id FROM cycles ORDER BY id DESC OFFSET %s LIMIT 1), 0),
                   (SELECT max(id) FROM cycles WHERE started_at NOT BETWEEN %s AND %s))
               ORDER BY id""",
            [_TRIAL_CYCLES, now - _TRIAL_TIME, now + _TRIAL_TIME],
        )
        times = [*(row["started_at"] for row in rows), now]
        # To a clock that is behind, every sound row is in the future. So the time that more cycles had prevails.
        query = """SELECT max(started_at) AS started_at FROM cycles ahead WHERE started_at > %s
                   HAVING count(*) > (SELECT count(*) FROM cycles WHERE id > max(ahead.id))"""
        prevailing = [row["started_at"] for row in tx.execute(query, [now + _JUMP])]
    has_jumped = any(abs(after - before) > _JUMP for before, after in pairwise(times))
    possible = times if has_jumped else [now]
    return min(possible), max(possible + prevailing)


def _correct_future_rows(database: Database, future: datetime, now: datetime) -> None:
    """Clears up the rows that are dated after `future`, by a clock that has since been put right.

    That clock's cycles and the history that they began are deleted. The other rows record things that did happen, so
    they are dated at the first cycle after the clock was put right.
    """
    with database.transaction() as tx:
        query = "SELECT min(started_at) FROM cycles WHERE id > (SELECT max(id) FROM cycles WHERE started_at > %s)"
        values = {"future": future, "corrected": one_row(tx.execute(query, [future]))["min"] or now}
    statements = [
        "DELETE FROM history WHERE assessed_at > %(future)s AND coalesce(first_at, assessed_at) > %(future)s",
        "UPDATE health_changes SET due_at = %(corrected)s WHERE changed_at > %(future)s AND due_at IS NOT NULL",
        *(f"UPDATE {table} SET {time} = %(corrected)s WHERE {time} > %(future)s" for table, time in _TIMES_TO_CORRECT),
        "DELETE FROM cycles WHERE started_at > %(future)s AND finished_at IS NOT NULL",
    ]
    for statement in statements:
        with database.transaction() as tx:
            lock_inventory(tx)
            tx.execute(statement, values)


def _delete_in_batches(database: Database, statement: str, cutoff: datetime, batch_rows: int) -> None:
    """Repeats a DELETE, one transaction a batch, until nothing is left or `_MAX_BATCHES` have run."""
    for _ in range(_MAX_BATCHES):
        with database.transaction() as tx:
            lock_inventory(tx)
            deleted_count = tx.execute(statement, [cutoff, batch_rows]).rowcount
        if deleted_count < batch_rows:
            return
