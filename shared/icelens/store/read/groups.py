"""Totals of storage, files and health, grouped by database, owner or table."""

from typing import Any, Literal, NamedTuple, get_args

from icelens.models.fleet_storage import StorageFailure, StorageGroup
from icelens.store.database import Transaction
from icelens.store.read.fleet import DATABASE_AND_OWNER_FILTER, OUT_OF_DATE, Scope

Grouping = Literal["database", "owner", "table"]
StorageSort = Literal[
    "stored_bytes", "reclaimable_bytes", "live_bytes", "history_bytes", "pinned_bytes", "metadata_bytes", "orphan_bytes"
]

# The columns that name a group, for each way of grouping.
KEY_COLUMNS = {"database": ("database",), "owner": ("owner",), "table": ("database", "table_name", "owner")}
_MOST_FAILURES = 5
_BYTE_COLUMNS: tuple[str, ...] = get_args(StorageSort)
_FILE_COLUMNS = (
    "total_data_size_bytes",
    "data_file_count",
    "delete_file_count",
    "manifest_count",
    "snapshot_count",
    "total_records",
)
_MATCHES_FILTER = f"dropped_at IS NULL AND {DATABASE_AND_OWNER_FILTER}"


class GroupFilter(NamedTuple):
    """Limits the totals to one database, one owner, or both. None means all."""

    database: str | None
    owner: str | None


def sum_storage(
    tx: Transaction, by: Literal["database", "owner"], sort: StorageSort, group_filter: GroupFilter, scope: Scope
) -> list[StorageGroup]:
    """Sums stored bytes by database or owner. Returns the grand total, and then the groups, largest first.

    A table is "accounted" once IceLens has measured its stored bytes. For the others, only the size of their live data
    is known.
    """
    rows = tx.execute(
        f"""SELECT {by} AS name, count(*) AS table_count, count(stored_bytes) AS accounted_count,
                   {_sums(_BYTE_COLUMNS)},
                   count(*) FILTER (WHERE is_failing OR {OUT_OF_DATE}) AS outdated_count,
                   sum(total_data_size_bytes) FILTER (WHERE stored_bytes IS NULL) AS unaccounted_data_bytes
            FROM tables LEFT JOIN reports ON table_id = id WHERE {_MATCHES_FILTER}
            GROUP BY ROLLUP ({by}) ORDER BY grouping({by}) DESC, {sort} DESC NULLS LAST, name""",
        scope._asdict() | group_filter._asdict(),
    )
    return [StorageGroup(**row) for row in rows]


def find_storage_failures(tx: Transaction, group_filter: GroupFilter, scope: Scope) -> tuple[list[StorageFailure], int]:
    """Returns the largest few tables whose storage could not be measured, and the number of such tables.

    A failed audit (a listing of the table's folders) counts only if an earlier one succeeded. Otherwise there are no
    audit figures to go out of date.
    """
    rows = tx.execute(
        f"""SELECT database, table_name, coalesce(error, audit_error) AS error, count(*) OVER ()
            FROM storage JOIN tables ON id = table_id LEFT JOIN reports USING (table_id)
            WHERE (error IS NOT NULL OR (audit_error IS NOT NULL AND audit IS NOT NULL)) AND {_MATCHES_FILTER}
            ORDER BY total_data_size_bytes DESC NULLS LAST, id LIMIT {_MOST_FAILURES}""",
        scope._asdict() | group_filter._asdict(),
    ).fetchall()
    total_count = rows[0]["count"] if rows else 0
    return [StorageFailure(**row) for row in rows], total_count


def sum_figures(
    tx: Transaction, by: Grouping, group_filter: GroupFilter, scope: Scope, limit: int
) -> list[dict[str, Any]]:
    """Returns one row of sums and counts for each database, owner or table, for the grouped metrics.

    The SQL table `work` is the maintenance queue, and `upkeep` records whether a table's maintenance has stalled.
    """
    keys = ", ".join(KEY_COLUMNS[by])
    return tx.execute(
        f"""SELECT {keys}, {_sums(_BYTE_COLUMNS + _FILE_COLUMNS)},
                   count(*) FILTER (WHERE health_status = 'Healthy') AS healthy,
                   count(*) FILTER (WHERE health_status = 'Warning') AS warning,
                   count(*) FILTER (WHERE health_status = 'Critical') AS critical,
                   count(*) FILTER (WHERE health_status IS NULL) AS unassessed,
                   count(*) FILTER (WHERE {OUT_OF_DATE}) AS stale_count,
                   count(*) FILTER (WHERE is_failing) AS failing_count,
                   count(*) FILTER (WHERE is_queued AND NOT is_failing) AS due_count,
                   count(*) FILTER (WHERE is_queued AND NOT is_failing AND is_stalled) AS stalled_count,
                   string_agg(array_to_string(issue_codes, ' '), ' ') AS issue_codes,
                   max(last_data_commit_ms) / 1000.0 AS last_data_commit_seconds
            FROM tables LEFT JOIN reports ON table_id = id
            LEFT JOIN (SELECT table_id AS work_id, true AS is_queued, is_stalled
                       FROM work LEFT JOIN upkeep USING (table_id)) work ON work_id = id
            WHERE {_MATCHES_FILTER} GROUP BY {keys} ORDER BY {keys} LIMIT %(limit)s""",
        scope._asdict() | group_filter._asdict() | {"limit": limit},
    ).fetchall()


def _sums(columns: tuple[str, ...]) -> str:
    return ", ".join(f"sum({column}) AS {column}" for column in columns)
