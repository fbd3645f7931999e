"""Queries the tables that need a person. Each report holds its table's tasks, and its place in this list."""

from typing import Any, NamedTuple

from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import DATABASE_AND_OWNER_FILTER, Scope

# As in the queue, a failing table is hidden: what it needs is no longer known.
_SOURCE = f"""reports JOIN tables ON id = table_id
              WHERE task_severity IS NOT NULL AND dropped_at IS NULL AND NOT is_failing
                AND {DATABASE_AND_OWNER_FILTER}"""
_ORDER = "ORDER BY task_severity DESC, task_score DESC, table_id"


class TaskQuery(NamedTuple):
    """The filters and page of a request for the list. A filter that is None matches every table."""

    database: str | None
    owner: str | None
    limit: int
    offset: int


def list_tasks(tx: Transaction, query: TaskQuery, scope: Scope) -> tuple[list[dict[str, Any]], int]:
    """Returns a page of the tables that have tasks, and the number of matching tables on all pages."""
    values = query._asdict() | {"excluded": scope.excluded}
    # Only the ids are sorted and skipped, because the tasks are long.
    page = f"""SELECT database, table_name, owner, health_status, collected_at, tasks
               FROM (SELECT table_id FROM {_SOURCE} {_ORDER} LIMIT %(limit)s OFFSET %(offset)s) page
               JOIN reports USING (table_id) JOIN tables ON id = table_id {_ORDER}"""
    rows = tx.execute(page, values).fetchall()
    total_count = one_row(tx.execute(f"SELECT count(*) FROM {_SOURCE}", values))["count"]
    return rows, total_count
