"""Records whether each table is failing, which means that its last collection failed for a fault of its own.

To *collect* a table is to read it and store a *report*: its status, its health and its recommendation.

Results arrive in any order. So each is dated at the start of its read (`as_of`), and never overrides a later one.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from icelens.clock import latest_credible, utc_now
from icelens.names import TableName
from icelens.store.database import Transaction


class TableFault(NamedTuple):
    """Why the collection of one table failed."""

    table_id: int
    error: str
    is_unreadable: bool = False  # the table itself is denied, gone or invalid; false if it may be an outage


def mark_failing(tx: Transaction, faults: Sequence[TableFault], as_of: datetime) -> dict[int, TableName]:
    """Marks tables as failing, and returns the names, by id, of those that were not failing before.

    A fault is ignored if the table has been dropped, or has a later report or error. A stored report or error that is
    dated in the future came from a wrong clock, and does not count as later.
    """
    ids = [fault.table_id for fault in faults]
    query = "SELECT id, is_failing FROM tables WHERE id = ANY(%b::bigint[]) ORDER BY id FOR NO KEY UPDATE"
    already_failing = {row["id"] for row in tx.execute(query, [ids]) if row["is_failing"]}
    rows = tx.execute(
        """UPDATE tables t SET is_failing = true, last_error = f.error, last_error_at = %(as_of)s,
               is_unreadable = f.is_unreadable
           FROM unnest(%(ids)b::bigint[], %(errors)b::text[], %(are_unreadable)b::boolean[])
               AS f(id, error, is_unreadable)
           WHERE t.id = f.id AND dropped_at IS NULL
             AND coalesce(last_error_at <= %(as_of)s OR last_error_at > %(latest)s, true)
             AND NOT EXISTS (SELECT FROM reports
                             WHERE table_id = t.id AND collected_at > %(as_of)s AND collected_at <= %(latest)s)
           RETURNING t.id, namespace, table_name""",
        {
            "ids": ids,
            "errors": [fault.error for fault in faults],
            "are_unreadable": [fault.is_unreadable for fault in faults],
            "as_of": as_of,
            "latest": latest_credible(utc_now()),
        },
    )
    newly_failing = [row for row in rows if row["id"] not in already_failing]
    return {row["id"]: TableName(tuple(row["namespace"]), row["table_name"]) for row in newly_failing}


def mark_recovered(tx: Transaction, table_ids: Collection[int], as_of: datetime) -> list[int]:
    """Marks tables as no longer failing, unless they failed after `as_of`. Returns the ids of those it changed.

    An error that is dated in the future came from a wrong clock, and does not keep a table failing.
    """
    rows = tx.execute(
        """UPDATE tables SET is_failing = false WHERE id IN (
               SELECT id FROM tables
               WHERE id = ANY(%b::bigint[]) AND is_failing AND (last_error_at <= %s OR last_error_at > %s)
               ORDER BY id FOR NO KEY UPDATE)
           RETURNING id""",
        [list(table_ids), as_of, latest_credible(utc_now())],
    )
    return [row["id"] for row in rows]
