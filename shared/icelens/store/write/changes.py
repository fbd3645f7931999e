"""Changes of health. The table is also the outbox for alerts."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from psycopg.types.json import Json

from icelens.clock import latest_credible
from icelens.models.fleet import ChangeKind, HealthChange
from icelens.models.health import TableHealth
from icelens.store.database import Transaction

_MAX_SUMMARIZED = 20_000


class HealthState(NamedTuple):
    label: str
    issue_codes: list[str]


class EarlierChange(NamedTuple):
    state: HealthState
    changed_at: datetime
    due_at: datetime | None


def cancel_unsettled(tx: Transaction, table_id: int, kinds: Sequence[ChangeKind]) -> None:
    """Drop the alerts that were waiting to see whether their state would hold."""
    tx.execute(
        """UPDATE health_changes SET due_at = NULL
           WHERE table_id = %s AND kind = ANY(%s) AND due_at > changed_at AND NOT published AND NOT summarized""",
        [table_id, [kind.value for kind in kinds]],
    )


def load_changes(tx: Transaction, table_id: int, kinds: Sequence[ChangeKind]) -> list[EarlierChange]:
    """Oldest first. The state of a change that is not of health is its kind."""
    rows = tx.execute(
        """SELECT kind, health_status, issue_codes, changed_at, due_at FROM health_changes
           WHERE table_id = %s AND kind = ANY(%s) ORDER BY position""",
        [table_id, [kind.value for kind in kinds]],
    )
    earlier = []
    for row in rows:
        state = HealthState(row["kind"], [])
        if ChangeKind(row["kind"]).is_of_health:
            state = HealthState(row["health_status"], row["issue_codes"])
        earlier.append(EarlierChange(state, row["changed_at"], row["due_at"]))
    return earlier


def add_change(
    tx: Transaction,
    table_id: int,
    kind: ChangeKind,
    previous: HealthState,
    health: TableHealth,
    owner: str | None,
    due_at: datetime | None,
) -> None:
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, kind, owner, previous_health_status, previous_issue_codes,
                                       health_status, issue_codes, issues, due_at)
           VALUES (%(table_id)s, %(changed_at)s, %(kind)s, %(owner)s, %(previous_label)s, %(previous_codes)s,
                   %(label)s, %(codes)s, %(issues)s, %(due_at)s)""",
        {
            "table_id": table_id,
            "changed_at": health.assessed_at,
            "kind": kind.value,
            "owner": owner,
            "previous_label": previous.label,
            "previous_codes": previous.issue_codes,
            "label": health.health_status.value,
            "codes": health.issue_codes(),
            "issues": Json([issue.model_dump(mode="json") for issue in health.issues]),
            "due_at": due_at,
        },
    )


def add_events(
    tx: Transaction,
    table_ids: Sequence[int],
    kind: ChangeKind,
    now: datetime,
    due_at: datetime | None,
    error: str | None = None,
    default_owner: str | None = None,
) -> None:
    """Changes that leave each table's last label as it was."""
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, kind, owner, error, previous_health_status,
                                       previous_issue_codes, health_status, issue_codes, issues, due_at)
           SELECT id, %s, %s, coalesce(owner, %s), %s, health_status, coalesce(issue_codes, '{}'),
                  health_status, coalesce(issue_codes, '{}'), '[]', %s
           FROM tables LEFT JOIN reports ON table_id = id WHERE id = ANY(%s::bigint[])""",
        [now, kind.value, default_owner, error, due_at, list(table_ids)],
    )


def set_failing(tx: Transaction, table_id: int, is_failing: bool) -> bool:
    """Returns whether that is a change."""
    query = "UPDATE tables SET is_failing = %(is_failing)s WHERE id = %(id)s AND is_failing <> %(is_failing)s"
    return tx.execute(query, {"id": table_id, "is_failing": is_failing}).rowcount > 0


def is_in_first_assessment(tx: Transaction, table_id: int) -> bool:
    """Whether the table came with the fleet's first listing, and has had no report."""
    query = """SELECT FROM tables, inventory WHERE id = %s AND added_at <= coalesce(founded_at, 'infinity')
               AND NOT EXISTS (SELECT FROM reports WHERE table_id = id)"""
    return tx.execute(query, [table_id]).rowcount > 0


def load_unsummarized(tx: Transaction, now: datetime) -> list[HealthChange]:
    rows = tx.execute(
        """SELECT c.*, database, table_name FROM health_changes c JOIN tables t ON t.id = c.table_id
           WHERE NOT summarized AND due_at <= %s ORDER BY position LIMIT %s""",
        [now, _MAX_SUMMARIZED],
    )
    return [HealthChange(**row) for row in rows]


def mark_summarized(tx: Transaction, ids: Sequence[UUID]) -> None:
    tx.execute("UPDATE health_changes SET summarized = true WHERE id = ANY(%s)", [list(ids)])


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
