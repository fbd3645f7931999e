"""Records changes of health and of collection. `outbox.py` hands them on as alerts."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from psycopg.types.json import Json

from icelens.models.fleet import ChangeKind
from icelens.models.health import TableHealth
from icelens.store.database import Transaction


class HealthState(NamedTuple):
    label: str
    issue_codes: list[str]


class EarlierChange(NamedTuple):
    state: HealthState
    changed_at: datetime
    due_at: datetime | None


class Event(NamedTuple):
    """A change that leaves a table's last label as it was."""

    table_id: int
    due_at: datetime | None
    default_owner: str | None = None  # for a table that has no report


def cancel_unsettled(tx: Transaction, table_ids: Collection[int], kinds: Sequence[ChangeKind]) -> None:
    """Drop the alerts that were waiting to see whether their state would hold."""
    tx.execute(
        """UPDATE health_changes SET due_at = NULL
           WHERE table_id = ANY(%b::bigint[]) AND kind = ANY(%s)
             AND due_at > changed_at AND NOT published AND NOT summarized""",
        [list(table_ids), [kind.value for kind in kinds]],
    )


def load_changes(
    tx: Transaction, table_ids: Collection[int], kinds: Sequence[ChangeKind]
) -> dict[int, list[EarlierChange]]:
    """Each table's changes, oldest first. The state of a change that is not of health is its kind."""
    rows = tx.execute(
        """SELECT table_id, kind, health_status, issue_codes, changed_at, due_at FROM health_changes
           WHERE table_id = ANY(%b::bigint[]) AND kind = ANY(%s) ORDER BY position""",
        [list(table_ids), [kind.value for kind in kinds]],
    )
    earlier: dict[int, list[EarlierChange]] = {table_id: [] for table_id in table_ids}
    for row in rows:
        state = HealthState(row["kind"], [])
        if ChangeKind(row["kind"]).is_health_change:
            state = HealthState(row["health_status"], row["issue_codes"])
        earlier[row["table_id"]].append(EarlierChange(state, row["changed_at"], row["due_at"]))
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


def add_events(tx: Transaction, kind: ChangeKind, events: Sequence[Event], now: datetime) -> None:
    if not events:
        return
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, kind, owner, error, previous_health_status,
                                       previous_issue_codes, health_status, issue_codes, issues, due_at)
           SELECT id, %(now)s, %(kind)s, coalesce(owner, default_owner),
                  CASE WHEN %(kind)s = 'failing' THEN last_error END, health_status, coalesce(issue_codes, '{}'),
                  health_status, coalesce(issue_codes, '{}'), '[]', due_at
           FROM unnest(%(ids)b::bigint[], %(due)s::timestamptz[], %(owners)s::text[]) AS e(id, due_at, default_owner)
           JOIN tables USING (id) LEFT JOIN reports ON table_id = id""",
        {
            "now": now,
            "kind": kind.value,
            "ids": [event.table_id for event in events],
            "due": [event.due_at for event in events],
            "owners": [event.default_owner for event in events],
        },
    )


def find_in_first_assessment(tx: Transaction, table_ids: Collection[int]) -> set[int]:
    """Those of the tables that came with the fleet's first listing, and have had no report."""
    rows = tx.execute(
        """SELECT id FROM tables LEFT JOIN catalogs ON key = catalog_key
           WHERE id = ANY(%b::bigint[]) AND added_at <= coalesce(founded_at, 'infinity')
             AND NOT EXISTS (SELECT FROM reports WHERE table_id = id)""",
        [list(table_ids)],
    )
    return {row["id"] for row in rows}
