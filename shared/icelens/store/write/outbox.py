"""Hands out the changes whose alerts are due.

A change is something that happened to a table, such as a new health status, a failing collection or a drop.
Each goes out twice: it is "published" as an event of its own, and "summarized" with others in a message for people.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from icelens.clock import latest_credible
from icelens.models.changes import HealthChange
from icelens.store.database import Transaction

_SUMMARY_LOCK = 0x1CE_0003  # the key of a Postgres advisory lock
_MAX_SUMMARIZED = 20_000
_CLAIM_LIFETIME = timedelta(minutes=10)  # after this, the sender is presumed dead and another may claim the changes
# A change that is dated in the future came from a wrong clock, and is due at once.
_IS_DUE = "(due_at <= %(now)s OR (due_at IS NOT NULL AND changed_at > %(latest)s))"


def lock_due_changes(tx: Transaction, now: datetime, limit: int) -> list[HealthChange]:
    """Locks and returns the oldest changes that are due to be published, skipping those that another sender holds."""
    rows = tx.execute(
        f"""SELECT c.*, database, table_name FROM health_changes c JOIN tables t ON t.id = c.table_id
            WHERE NOT published AND {_IS_DUE} ORDER BY position LIMIT %(limit)s FOR UPDATE OF c SKIP LOCKED""",
        {"now": now, "latest": latest_credible(now), "limit": limit},
    )
    return [HealthChange(**row) for row in rows]


def mark_published(tx: Transaction, changes: Sequence[HealthChange]) -> None:
    tx.execute("UPDATE health_changes SET published = true WHERE id = ANY(%s)", [[change.id for change in changes]])


def claim_unsummarized(tx: Transaction, now: datetime) -> list[HealthChange]:
    """Claims and returns the changes that are due for a summary.

    Senders claim one at a time, so that one of them gets everything that is due. The claim is a timestamp in the row,
    so a sender holds no lock while it waits for the receiver.
    """
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_SUMMARY_LOCK])
    rows = tx.execute(
        f"""WITH claimed AS (
               UPDATE health_changes SET summary_claimed_at = %(now)s WHERE position IN (
                   SELECT position FROM health_changes
                   WHERE NOT summarized AND {_IS_DUE}
                     AND coalesce(summary_claimed_at NOT BETWEEN %(lost_before)s AND %(latest)s, true)
                   ORDER BY position LIMIT %(limit)s FOR NO KEY UPDATE SKIP LOCKED)
               RETURNING *)
           SELECT c.*, database, table_name FROM claimed c JOIN tables t ON t.id = c.table_id ORDER BY position""",
        {"now": now, "lost_before": now - _CLAIM_LIFETIME, "latest": latest_credible(now), "limit": _MAX_SUMMARIZED},
    )
    return [HealthChange(**row) for row in rows]


def mark_summarized(tx: Transaction, changes: Sequence[HealthChange]) -> None:
    tx.execute("UPDATE health_changes SET summarized = true WHERE id = ANY(%s)", [[change.id for change in changes]])


def release_claims(tx: Transaction, changes: Sequence[HealthChange]) -> None:
    """Lets other senders claim those of the changes that have not been summarized."""
    query = "UPDATE health_changes SET summary_claimed_at = NULL WHERE id = ANY(%s) AND NOT summarized"
    tx.execute(query, [[change.id for change in changes]])
