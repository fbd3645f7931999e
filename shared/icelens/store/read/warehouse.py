"""Queries about what lies in the buckets outside every watched table.

`outside_folders` has what the last *walk*, a listing of the buckets, found. It also has the folders that tables have
left since. `counted_outside_folders` is those of its rows whose bytes are in no table's figures.
"""

from datetime import datetime
from typing import Any, Literal

from psycopg.rows import args_row

from icelens.analysis.storage.warehouse.claims import UnwatchedTable, pointer_claim
from icelens.analysis.storage.warehouse.report import OutsideTotals, WalkStatus
from icelens.analysis.storage.warehouse.walk import WalkSummary
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import EPOCH
from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import OF_DATABASE_AND_OWNER
from icelens.store.read.storage import unpack

_TOTALS = """count(*), coalesce(sum(size_bytes), 0), count(*) FILTER (WHERE is_lower_bound),
             count(*) FILTER (WHERE file_count IS NULL)"""
# A folder belongs to the database and the owner of the table that last used it. A null parameter means all of them.
_FILTERED = f"counted_outside_folders WHERE {OF_DATABASE_AND_OWNER}"

# The folders, beyond their own, in which the watched tables have manifests.
_MANIFEST_FOLDERS = """SELECT table_id, unnest(manifest_folders) AS folder_key
                       FROM storage JOIN tables ON id = table_id
                       WHERE manifest_folders <> '{}' AND dropped_at IS NULL"""
# The tables that cannot be read now. Each may have moved to any folder that was written since it was last read.
_FAILING_TABLES = """SELECT database || '.' || table_name AS name, coalesce(collected_at, 'epoch') AS read_at
                     FROM tables LEFT JOIN reports ON table_id = id WHERE is_failing AND dropped_at IS NULL"""


def load_walk_status(tx: Transaction) -> WalkStatus:
    cursor = tx.execute(
        f"""SELECT summary, queued_at IS NOT NULL OR under_way IS NOT NULL AS is_under_way, error,
                   ARRAY(SELECT name FROM ({_FAILING_TABLES}) failing
                         WHERE read_at <= (SELECT max(last_written_at) FROM outside_folders
                                           WHERE kind = 'dropped_table')
                         ORDER BY name) AS unread_tables
            FROM warehouse_walk"""
    )
    row = one_row(cursor)
    return WalkStatus(unpack(row.pop("summary"), WalkSummary), **row)


def sum_outside(tx: Transaction, database: str | None = None, owner: str | None = None) -> OutsideTotals:
    """Sums all the outside folders, or those that the tables of one database or owner have left."""
    cursor = tx.cursor(row_factory=args_row(_totals))
    (totals,) = cursor.execute(f"SELECT {_TOTALS} FROM {_FILTERED}", {"database": database, "owner": owner})
    return totals


def sum_outside_by(
    tx: Transaction, by: Literal["database", "owner"], database: str | None, owner: str | None
) -> dict[str | None, OutsideTotals]:
    """Sums the folders that tables have left, by those tables' database or owner."""
    cursor = tx.cursor(row_factory=args_row(lambda name, *sums: (name, _totals(*sums))))
    query = f"SELECT {by}, {_TOTALS} FROM {_FILTERED} AND database IS NOT NULL GROUP BY {by}"
    return dict(cursor.execute(query, {"database": database, "owner": owner}).fetchall())


def _totals(*sums: Any) -> OutsideTotals:
    return OutsideTotals(*map(int, sums))  # Postgres sums bigints as decimals


def list_outside(tx: Transaction, limit: int, offset: int) -> list[dict[str, Any]]:
    """Returns a page of the outside folders, largest first. `is_in_use` marks one that a table may have come to."""
    return tx.execute(
        f"""SELECT location, kind, file_count, size_bytes AS bytes, last_written_at, is_lower_bound, metadata_location,
                   coalesce(unwatched_table, database || '.' || table_name) AS table,
                   EXISTS (SELECT FROM used_folders used
                           WHERE used.folder_key >= page.folder_key AND used.left_at IS NULL
                             AND used.folder_key < left(page.folder_key, -1) || '0')
                   OR EXISTS (SELECT FROM ({_MANIFEST_FOLDERS}) used
                              WHERE starts_with(used.folder_key, page.folder_key))
                   OR coalesce(last_written_at >= (SELECT min(read_at) FROM ({_FAILING_TABLES}) failing), false)
                   AS is_in_use
            FROM (SELECT * FROM counted_outside_folders ORDER BY size_bytes DESC, location, id LIMIT %s OFFSET %s) page
            ORDER BY size_bytes DESC, location, id""",
        [limit, offset],
    ).fetchall()


def load_last_names(tx: Transaction) -> dict[str, str]:
    """Returns the watched table that last used each outside folder, by the folder's key."""
    rows = tx.execute(
        """SELECT folder_key, database || '.' || table_name AS name FROM outside_folders
           WHERE database IS NOT NULL ORDER BY seen_at, id"""
    )
    return {row["folder_key"]: row["name"] for row in rows}


def load_watched_folders(tx: Transaction) -> list[Location]:
    """Returns the folders that the watched tables use now."""
    cursor = tx.cursor(row_factory=args_row(Location), binary=True)
    folders = cursor.execute(
        f"""SELECT database, table_name, used.folder_key, NULL::text, is_write_path
            FROM (SELECT id AS table_id, folder_key, false AS is_write_path FROM tables WHERE folder_key IS NOT NULL
                  UNION ALL SELECT table_id, folder_key, true FROM write_locations WHERE left_at IS NULL
                  UNION ALL SELECT table_id, folder_key, true FROM stray_folders WHERE left_at IS NULL
                  UNION ALL SELECT *, true FROM ({_MANIFEST_FOLDERS}) manifests) used
            JOIN tables ON id = table_id WHERE dropped_at IS NULL"""
    ).fetchall()
    # A pointer's version starts with its metadata file's path, if the catalog gives one.
    rows = tx.execute(
        """SELECT database, table_name, folder_key, pointer_version FROM tables JOIN facts ON table_id = id
           WHERE dropped_at IS NULL AND NOT starts_with(pointer_version, folder_key)"""
    )
    for row in rows:
        table = Location(row["database"], row["table_name"], row["folder_key"])
        folders += pointer_claim(table, row["pointer_version"].partition(".metadata.json")[0])
    return folders


def load_accounted_folders(tx: Transaction) -> dict[tuple[str, str, str], list[Location]]:
    """Returns the folders of each table whose storage accounting is up to date, by its database, name and version."""
    rows = tx.execute(
        """SELECT database, table_name, pointer_version
           FROM tables JOIN facts ON table_id = id JOIN storage USING (table_id, pointer_version)
           WHERE dropped_at IS NULL AND NOT is_failing AND manifest_folders IS NOT NULL"""
    )
    versions = {(row["database"], row["table_name"]): row["pointer_version"] for row in rows}
    folders: dict[tuple[str, str, str], list[Location]] = {}
    for each in load_watched_folders(tx):
        if version := versions.get((each.database, each.table_name)):
            folders.setdefault((each.database, each.table_name, version), []).append(each)
    return folders


def load_unwatched_tables(tx: Transaction) -> dict[str, UnwatchedTable]:
    """Returns the tables that the last listings had and that are not collected, such as Hive's, by their folders."""
    rows = tx.execute(
        """SELECT folder_key, database || '.' || table_name AS name, is_iceberg FROM other_tables
           WHERE dropped_at IS NULL AND folder_key IS NOT NULL"""
    )
    return {row["folder_key"]: UnwatchedTable(row["name"], row["is_iceberg"]) for row in rows}


def catalogs_listed_at(tx: Transaction) -> datetime:
    """Returns a time since which every catalog has been listed, and a cycle has collected its tables."""
    cursor = tx.execute(
        """SELECT least(min(coalesce(listed_at, 'epoch')),
                        (SELECT max(started_at) FROM cycles WHERE finished_at IS NOT NULL)) AS listed_at
           FROM catalogs"""
    )
    listed_at: datetime | None = one_row(cursor)["listed_at"]
    return listed_at or EPOCH
