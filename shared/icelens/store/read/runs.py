"""Queries of past maintenance runs.

A run is one compaction, other rewrite or snapshot expiry that IceLens saw in a table, whoever started it.

Runs belong to a row of the SQL table `maintained_tables`, which has the name and the owner that their table had
when IceLens saw them. The row never changes, and can outlive a dropped table.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from icelens.models.maintenance import Action
from icelens.models.runs import Run, RunFigures
from icelens.store.database import Transaction
from icelens.store.read.fleet import NOT_EXCLUDED
from icelens.store.read.usage import Days

RUN_RETENTION = timedelta(days=35)

_FILTERS = ("database", "table_name", "owner")
# The FROM clause for a filtered list. The newest N runs must belong to the N tables that were maintained most recently,
# so only those tables' runs are read, unless the period has an end. OFFSET 0 keeps Postgres from scanning every table's
# runs by time instead.
_OF_NEWEST_TABLES = f"""(SELECT * FROM maintained_tables WHERE {NOT_EXCLUDED}{{conditions}}
                        ORDER BY last_run_at DESC NULLS LAST, id LIMIT %(most_tables)s) newest,
                       LATERAL (SELECT * FROM runs WHERE maintained_id = id OFFSET 0) runs"""


class RunQuery(NamedTuple):
    """The filters and page of a list of runs. A filter that is None matches every run."""

    database: str | None
    table_name: str | None
    owner: str | None
    days: Days
    limit: int
    offset: int


def list_runs(tx: Transaction, query: RunQuery, excluded: list[str], now: datetime) -> list[Run]:
    """Returns a page of the runs within `RUN_RETENTION`, newest first."""
    values = query._asdict() | {
        "since": max(now - RUN_RETENTION, datetime.combine(query.days.since, time.min, UTC)),
        "until": datetime.combine(query.days.until, time.max, UTC),
        "most_tables": query.limit + query.offset if query.days.until == date.max else None,
        "excluded": excluded,
    }
    conditions = "".join(f" AND {name} = %({name})s" for name in _FILTERS if values[name] is not None)
    source = (
        _OF_NEWEST_TABLES.format(conditions=conditions)
        if conditions
        else "runs JOIN maintained_tables ON id = maintained_id"
    )
    rows = tx.execute(
        f"""SELECT runs.*, database, table_name, owner FROM {source}
            WHERE finished_at BETWEEN %(since)s AND %(until)s AND {NOT_EXCLUDED}
            ORDER BY finished_at DESC, maintained_id, action LIMIT %(limit)s OFFSET %(offset)s""",
        values,
    )
    return [_run_of(row) for row in rows]


def _run_of(row: dict[str, Any]) -> Run:
    """Builds a run from its row, with what IceLens predicted for it if it had recommended that action."""
    action = Action(row["action"])
    actual = _figures(action, row["files_removed"], row["files_added"], row["size_bytes"])
    predicted = None
    if row["predicted_added"] is not None:
        predicted = _figures(action, row["predicted_removed"], row["predicted_added"], row["predicted_bytes"])
    return Run(**row | dict(actual), predicted=predicted)


def _figures(action: Action, files_removed: int | None, files_added: int | None, size_bytes: int | None) -> RunFigures:
    """Converts a run's stored figures. `size_bytes` is the bytes freed for an expiry, and rewritten for the rest."""
    is_expiry = action is Action.EXPIRE_SNAPSHOTS
    return RunFigures(
        files_removed=files_removed,
        files_added=files_added,
        bytes_rewritten=0 if is_expiry else size_bytes,
        bytes_freed=size_bytes if is_expiry else 0,  # a rewrite frees nothing until an expiry
    )
