"""The tables with work due."""

from enum import StrEnum
from typing import Any, NamedTuple

from icelens.models.maintenance import Action
from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import CHOSEN, NOT_EXCLUDED, Scope


class QueueSort(StrEnum):
    PRIORITY = "priority"
    FILES = "files_removed"
    DELETE_FILES = "delete_files_removed"
    MANIFESTS = "manifests_removed"
    BYTES = "bytes_freed"
    DOLLARS = "usd_per_month"


class QueueQuery(NamedTuple):
    database: str | None
    owner: str | None
    action: Action | None
    stalled: bool | None
    sort: QueueSort
    limit: int
    offset: int


_FILTERS = {
    "database": "database = %(database)s",
    "owner": "owner = %(owner)s",
    "action": "%(action)s = ANY(actions)",
    "stalled": "(table_id IN (SELECT table_id FROM upkeep WHERE is_stalled)) = %(stalled)s",
}
# A failing table keeps its row, because it may recover with nothing else changed.
_READABLE = "NOT EXISTS (SELECT FROM tables WHERE id = table_id AND is_failing)"
# Each is the order of an index.
_ORDERS = {
    QueueSort.PRIORITY: "severity DESC, score DESC",
    QueueSort.FILES: "files_removed DESC",
    QueueSort.DELETE_FILES: "delete_files_removed DESC",
    QueueSort.MANIFESTS: "manifests_removed DESC",
    QueueSort.BYTES: "bytes_freed DESC NULLS LAST",
    QueueSort.DOLLARS: "bytes_freed DESC NULLS LAST",
}


def list_work(tx: Transaction, query: QueueQuery, scope: Scope) -> tuple[list[dict[str, Any]], int]:
    """A page, and how many rows match in all."""
    values = query._asdict() | {"action": query.action and query.action.value, "excluded": scope.excluded}
    tests = [test for name, test in _FILTERS.items() if values[name] is not None]
    if scope.excluded:
        tests.append(NOT_EXCLUDED)
    source = f"work WHERE {' AND '.join([_READABLE, *tests])}"
    order = f"ORDER BY {_ORDERS[query.sort]}, table_id"
    page = f"""SELECT page.*, due_since, coalesce(is_stalled, false) AS stalled
               FROM (SELECT * FROM {source} {order} LIMIT %(limit)s OFFSET %(offset)s) page
               LEFT JOIN upkeep USING (table_id) {order}"""
    return tx.execute(page, values).fetchall(), one_row(tx.execute(f"SELECT count(*) FROM {source}", values))["count"]


def count_not_enrolled(tx: Transaction, query: QueueQuery, scope: Scope) -> tuple[int, int]:
    """How many tables that are not enrolled have an expiry due, and how many have an erasure deadline."""
    cursor = tx.execute(
        f"""SELECT count(*) FILTER (WHERE awaits_enrolment) AS expiry_count,
                   count(*) FILTER (WHERE has_unenrolled_deadline) AS deadline_count
            FROM reports JOIN tables ON id = table_id
            WHERE (awaits_enrolment OR has_unenrolled_deadline) AND dropped_at IS NULL AND {CHOSEN}""",
        {"database": query.database, "owner": query.owner, "excluded": scope.excluded},
    )
    row = one_row(cursor)
    return row["expiry_count"], row["deadline_count"]
