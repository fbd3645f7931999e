"""Loads a table's health history, with one row for each cycle, which is one round of collection.

A result that later cycles only repeat is stored once, with the range of cycles that it stands for. For example, a
stored row with `cycle_id` 7 and `last_cycle_id` 9 becomes three rows here: one dated `first_at`, and one dated at the
start of each of cycles 8 and 9. The newest result is still in `reports`, and the view `newest_history` shows it.
"""

from datetime import datetime
from typing import Any

from icelens.clock import latest_credible
from icelens.names import TableName
from icelens.store.database import Transaction


def load_history(tx: Transaction, name: TableName, limit: int, now: datetime) -> list[dict[str, Any]]:
    """Returns up to `limit` rows of a table's history, newest first. Each has the fields of `HistoryRow`."""
    results = tx.execute(
        """WITH own AS (SELECT id FROM tables WHERE database = %(database)s AND table_name = %(table_name)s)
           SELECT *, (SELECT pruned_before FROM inventory) FROM (
               SELECT * FROM newest_history WHERE table_id = (TABLE own)
               UNION ALL
               (SELECT * FROM history WHERE table_id = (TABLE own) AND coalesce(first_at, assessed_at) <= %(latest)s
                ORDER BY assessed_at DESC LIMIT %(limit)s)
           ) results ORDER BY assessed_at DESC""",
        {"database": name.database, "table_name": name.name, "latest": latest_credible(now), "limit": limit},
        binary=True,
    ).fetchall()
    cycle_starts = _load_repeating_cycles(tx, results, limit, now)

    rows = []
    for result in results:
        pruned_before = result.pop("pruned_before")
        first_at = result.pop("first_at") or result["assessed_at"]
        cycle_id = result.pop("cycle_id")
        last_cycle_id = result.pop("last_cycle_id")
        del result["table_id"]
        is_retained = pruned_before is None or first_at >= pruned_before
        if is_retained and first_at <= latest_credible(now):
            rows.append(result | {"assessed_at": first_at})
        if last_cycle_id and last_cycle_id != cycle_id:
            first_repeat_id = max(cycle_id + 1, min(cycle_starts, default=0))
            for repeat_id in range(first_repeat_id, last_cycle_id + 1):
                if repeat_id in cycle_starts:
                    rows.append(result | {"assessed_at": cycle_starts[repeat_id]})
    rows.sort(key=lambda row: row["assessed_at"], reverse=True)
    return rows[:limit]


def _load_repeating_cycles(
    tx: Transaction, results: list[dict[str, Any]], limit: int, now: datetime
) -> dict[int, datetime]:
    """Returns the start times, by cycle id, of the newest `limit` cycles that repeated one of these results."""
    spans = [
        f"({row['cycle_id']},{row['last_cycle_id']}]"
        for row in results
        if row["last_cycle_id"] not in (None, row["cycle_id"])
    ]
    if not spans:
        return {}
    multirange = "{" + ",".join(spans) + "}"  # such as {(7,9],(12,15]}
    rows = tx.execute(
        """SELECT id, started_at FROM cycles WHERE id <@ %s::int8multirange AND started_at <= %s
           ORDER BY id DESC LIMIT %s""",
        [multirange, latest_credible(now), limit],
        binary=True,
    )
    return {row["id"]: row["started_at"] for row in rows}
