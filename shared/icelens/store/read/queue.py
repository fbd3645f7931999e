"""Queries of the maintenance queue: the tables for which an action is recommended.

The SQL table `work` is the queue. `upkeep` holds each table's maintenance state: since when work has been due, and
whether maintenance has stalled.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from icelens.models.maintenance import Action
from icelens.names import EngineName
from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import DATABASE_AND_OWNER_FILTER, NOT_EXCLUDED, Scope


class QueueSort(StrEnum):
    """The orders in which the maintenance queue can be sorted. Each puts the largest value first."""

    PRIORITY = "priority"
    FILES = "files_removed"
    DELETE_FILES = "delete_files_removed"
    MANIFESTS = "manifests_removed"
    BYTES = "bytes_freed"
    DOLLARS = "usd_per_month"  # sorted as `BYTES` is, because the saving follows from the bytes freed


class QueueQuery(NamedTuple):
    """The filters, order and page of a request for the queue. A filter that is None matches every table."""

    database: str | None
    owner: str | None
    engine: EngineName | None
    action: Action | None
    stalled: bool | None
    sort: QueueSort
    limit: int
    offset: int


_FILTERS = {
    "database": "database = %(database)s",
    "owner": "owner = %(owner)s",
    "engine": "engine = %(engine)s",
    "action": "%(action)s = ANY(actions)",
    "stalled": "(table_id IN (SELECT table_id FROM upkeep WHERE is_stalled)) = %(stalled)s",
}
# A table whose collection is failing is hidden. Its row is not deleted, as it may recover with nothing else changed.
_READABLE = "NOT EXISTS (SELECT FROM tables WHERE id = table_id AND is_failing)"
# Each order matches an index on `work`.
_ORDERS = {
    QueueSort.PRIORITY: "severity DESC, score DESC",
    QueueSort.FILES: "files_removed DESC",
    QueueSort.DELETE_FILES: "delete_files_removed DESC",
    QueueSort.MANIFESTS: "manifests_removed DESC",
    QueueSort.BYTES: "bytes_freed DESC NULLS LAST",
    QueueSort.DOLLARS: "bytes_freed DESC NULLS LAST",
}


def list_queue(tx: Transaction, query: QueueQuery, scope: Scope) -> tuple[list[dict[str, Any]], int]:
    """Returns a page of the queue, and the number of matching tables on all pages."""
    enums = {"engine": query.engine and query.engine.value, "action": query.action and query.action.value}
    values = query._asdict() | enums | {"excluded": scope.excluded}
    conditions = [condition for name, condition in _FILTERS.items() if values[name] is not None]
    if scope.excluded:
        conditions.append(NOT_EXCLUDED)
    source = f"work WHERE {' AND '.join([_READABLE, *conditions])}"
    order = f"ORDER BY {_ORDERS[query.sort]}, table_id"
    page = f"""SELECT page.*, due_since, coalesce(is_stalled, false) AS stalled
               FROM (SELECT * FROM {source} {order} LIMIT %(limit)s OFFSET %(offset)s) page
               LEFT JOIN upkeep USING (table_id) {order}"""
    rows = tx.execute(page, values).fetchall()
    total_count = one_row(tx.execute(f"SELECT count(*) FROM {source}", values))["count"]
    return rows, total_count


def count_not_enrolled(tx: Transaction, query: QueueQuery, scope: Scope) -> tuple[int, int]:
    """Counts the tables that need files deleted, but are not enrolled.

    A table is enrolled once its owner allows SQL that deletes its files. Returns two counts of tables that are not:
    those with a snapshot expiry due, and those whose deleted rows must leave storage within a set time
    (`icelens.erase_within_days`).
    """
    cursor = tx.execute(
        f"""SELECT count(*) FILTER (WHERE awaits_enrolment) AS expiry_count,
                   count(*) FILTER (WHERE has_unenrolled_deadline) AS deadline_count
            FROM reports JOIN tables ON id = table_id
            WHERE (awaits_enrolment OR has_unenrolled_deadline) AND dropped_at IS NULL
              AND {DATABASE_AND_OWNER_FILTER}""",
        {"database": query.database, "owner": query.owner, "excluded": scope.excluded},
    )
    row = one_row(cursor)
    return row["expiry_count"], row["deadline_count"]
