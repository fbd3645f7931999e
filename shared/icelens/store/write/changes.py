"""Records changes to tables, such as a new health status, a failing collection or a drop.

They go into the SQL table `health_changes`. A change's `due_at` says when to send its alert, and is null if none is to
be sent. `outbox.py` hands out the alerts that are due.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from psycopg.types.json import Json

from icelens.models.changes import ChangeKind
from icelens.models.health import TableHealth
from icelens.models.history import SchemaChange
from icelens.store.database import Transaction


class HealthState(NamedTuple):
    """A table's health status and issue codes. A difference in either is a change of health."""

    label: str  # Healthy, Warning or Critical; `load_changes` also puts other kinds of change here
    issue_codes: list[str]


class EarlierChange(NamedTuple):
    """A change that is already recorded, with the state that it left the table in."""

    state: HealthState
    changed_at: datetime
    due_at: datetime | None  # when its alert is or was due; None if it sends no alert


class TableEvent(NamedTuple):
    """A change to record that is not a change of health, such as a drop or a failing collection."""

    table_id: int
    due_at: datetime | None  # when to send its alert; None for no alert
    default_owner: str | None = None  # used if the table has no report that names an owner


def cancel_delayed_alerts(tx: Transaction, table_ids: Collection[int], kinds: Sequence[ChangeKind]) -> None:
    """Cancels these tables' unsent alerts that were delayed to see whether the new state would last."""
    tx.execute(
        """UPDATE health_changes SET due_at = NULL
           WHERE table_id = ANY(%b::bigint[]) AND kind = ANY(%s)
             AND due_at > changed_at AND NOT published AND NOT summarized""",
        [list(table_ids), [kind.value for kind in kinds]],
    )


def load_changes(
    tx: Transaction, table_ids: Collection[int], kinds: Sequence[ChangeKind]
) -> dict[int, list[EarlierChange]]:
    """Returns each table's changes of these kinds, oldest first.

    For a change that is not a change of health, the state's `label` is the kind of change, such as "dropped".
    """
    rows = tx.execute(
        """SELECT table_id, kind, health_status, issue_codes, changed_at, due_at FROM health_changes
           WHERE table_id = ANY(%b::bigint[]) AND kind = ANY(%s) ORDER BY position""",
        [list(table_ids), [kind.value for kind in kinds]],
    )
    earlier: dict[int, list[EarlierChange]] = {table_id: [] for table_id in table_ids}
    for row in rows:
        if ChangeKind(row["kind"]).is_health_change:
            state = HealthState(row["health_status"], row["issue_codes"])
        else:
            state = HealthState(row["kind"], [])
        earlier[row["table_id"]].append(EarlierChange(state, row["changed_at"], row["due_at"]))
    return earlier


def load_last_evidence(tx: Transaction, table_id: int, kinds: Sequence[ChangeKind], code: str, key: str) -> str | None:
    """Returns one text from the evidence of an issue, as the table's last change of these kinds had it."""
    query = "SELECT issues FROM health_changes WHERE table_id = %s AND kind = ANY(%s) ORDER BY position DESC LIMIT 1"
    row = tx.execute(query, [table_id, [kind.value for kind in kinds]]).fetchone()
    return next((issue["evidence"].get(key) for issue in (row["issues"] if row else []) if issue["code"] == code), None)


def add_change(
    tx: Transaction,
    table_id: int,
    kind: ChangeKind,
    previous: HealthState,
    health: TableHealth,
    owner: str | None,
    due_at: datetime | None,
    message: str | None,
    is_lapse: bool,
) -> None:
    """Records that a table's health changed from `previous` to `health`."""
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, kind, owner, previous_health_status, previous_issue_codes,
                                       health_status, issue_codes, issues, due_at, message, is_lapse)
           VALUES (%(table_id)s, %(changed_at)s, %(kind)s, %(owner)s, %(previous_label)s, %(previous_codes)s,
                   %(label)s, %(codes)s, %(issues)s, %(due_at)s, %(message)s, %(is_lapse)s)""",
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
            "is_lapse": is_lapse,
            "message": message,
        },
    )


def add_events(
    tx: Transaction,
    kind: ChangeKind,
    events: Sequence[TableEvent],
    now: datetime,
    message: str | None = None,
    schema_changes: Sequence[SchemaChange] = (),
) -> None:
    """Records one change of this kind for each event. The table's health is stored as the same before and after."""
    if not events:
        return
    tx.execute(
        """INSERT INTO health_changes (table_id, changed_at, kind, owner, error, previous_health_status,
                                       previous_issue_codes, health_status, issue_codes, issues, due_at, message,
                                       schema_changes)
           SELECT id, %(now)s, %(kind)s, coalesce(owner, default_owner),
                  CASE WHEN %(kind)s = 'failing' THEN last_error END, health_status, coalesce(issue_codes, '{}'),
                  health_status, coalesce(issue_codes, '{}'), '[]', due_at, %(message)s, %(schema_changes)s
           FROM unnest(%(ids)b::bigint[], %(due)s::timestamptz[], %(owners)s::text[]) AS e(id, due_at, default_owner)
           JOIN tables USING (id) LEFT JOIN reports ON table_id = id""",
        {
            "now": now,
            "message": message,
            "schema_changes": Json([change.model_dump(mode="json") for change in schema_changes]),
            "kind": kind.value,
            "ids": [event.table_id for event in events],
            "due": [event.due_at for event in events],
            "owners": [event.default_owner for event in events],
        },
    )


def find_initial_tables(tx: Transaction, table_ids: Collection[int]) -> set[int]:
    """Returns those of the tables that came with their catalog's first listing, and have no report yet.

    What IceLens first finds in them is not a change, so it sends no alert.
    """
    rows = tx.execute(
        """SELECT id FROM tables LEFT JOIN catalogs ON key = catalog_key
           WHERE id = ANY(%b::bigint[]) AND added_at <= coalesce(founded_at, 'infinity')
             AND NOT EXISTS (SELECT FROM reports WHERE table_id = id)""",
        [list(table_ids)],
    )
    return {row["id"] for row in rows}
