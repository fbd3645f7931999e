"""Changes of health. The table is also the outbox for alerts."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from psycopg.types.json import Json

from icelens.clock import latest_credible
from icelens.models.fleet import HealthChange
from icelens.models.health import TableHealth
from icelens.store.database import Transaction


class HealthState(NamedTuple):
    label: str
    issue_codes: list[str]


class EarlierChange(NamedTuple):
    state: HealthState
    changed_at: datetime
    due_at: datetime | None


def cancel_unsettled(tx: Transaction, table_id: int) -> None:
    """Drop the alerts that were waiting to see whether their state would hold."""
    tx.execute(
        "UPDATE health_changes SET due_at = NULL WHERE table_id = %s AND due_at > changed_at AND NOT published",
        [table_id],
    )


def load_changes(tx: Transaction, table_id: int) -> list[EarlierChange]:
    """Oldest first."""
    rows = tx.execute(
        """SELECT health_status, issue_codes, changed_at, due_at FROM health_changes
           WHERE table_id = %s ORDER BY position""",
        [table_id],
    )
    return [
        EarlierChange(HealthState(row["health_status"], row["issue_codes"]), row["changed_at"], row["due_at"])
        for row in rows
    ]


def add_change(
    tx: Transaction, table_id: int, previous: HealthState, health: TableHealth, due_at: datetime | None
) -> None:
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, previous_health_status, previous_issue_codes,
                                       health_status, issue_codes, issues, due_at)
           VALUES (%(table_id)s, %(changed_at)s, %(previous_label)s, %(previous_codes)s,
                   %(label)s, %(codes)s, %(issues)s, %(due_at)s)""",
        {
            "table_id": table_id,
            "changed_at": health.assessed_at,
            "previous_label": previous.label,
            "previous_codes": previous.issue_codes,
            "label": health.health_status.value,
            "codes": health.issue_codes(),
            "issues": Json([issue.model_dump() for issue in health.issues]),
            "due_at": due_at,
        },
    )


def lock_due_changes(tx: Transaction, now: datetime, limit: int) -> list[HealthChange]:
    rows = tx.execute(
        """SELECT c.*, database, table_name FROM health_changes c JOIN tables t ON t.id = c.table_id
           WHERE NOT published AND (due_at <= %s OR (due_at IS NOT NULL AND changed_at > %s))
           ORDER BY position LIMIT %s FOR UPDATE OF c SKIP LOCKED""",
        [now, latest_credible(now), limit],
    )
    return [HealthChange(**row) for row in rows]


def mark_published(tx: Transaction, ids: Sequence[UUID]) -> None:
    tx.execute("UPDATE health_changes SET published = true WHERE id = ANY(%s)", [list(ids)])
