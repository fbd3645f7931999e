"""Records the folders that each table uses, so that no table's maintenance deletes another table's files.

Folders are stored as keys, which are normalised paths. A folder that a table stops using gets a `left_at` time, and
keeps its row until `retention.py` deletes it.
"""

from collections.abc import Sequence
from datetime import datetime

from psycopg.types.json import Json

from icelens.iceberg.locations import Placement, comparable_key
from icelens.lake.catalogs.base import OtherTable
from icelens.store.database import Transaction, one_row
from icelens.store.write.former_folders import leave_folders


def save_placement(tx: Transaction, table_id: int, placement: Placement, now: datetime) -> None:
    """Records a table's UUID, location and write paths.

    Changing the location or unsetting a write path moves no files. So the folders that the table no longer names are
    remembered for a time. If the table has moved or been re-created, its old bytes count as outside the tables.
    """
    key = comparable_key(placement.location)
    uuid = placement.comparable_uuid
    write_keys = {comparable_key(location) for location in placement.write_locations} - {None}
    query = """SELECT folder_key, table_uuid, is_located,
                      ARRAY(SELECT folder_key FROM write_locations WHERE table_id = id AND left_at IS NULL) AS paths
               FROM tables WHERE id = %s"""
    old = one_row(tx.execute(query, [table_id]))
    if (old["folder_key"], old["table_uuid"]) == (key, uuid):
        if old["is_located"] and set(old["paths"]) == write_keys:
            return
    elif old["is_located"] and old["table_uuid"]:  # with no UUID, the stored location was only a guess
        leave_folders(tx, [table_id], now)
    tx.execute(
        """WITH moved AS (
               UPDATE tables SET folder_key = %(key)s, table_uuid = %(uuid)s, is_located = true
               WHERE id = %(id)s AND (folder_key, table_uuid, is_located) IS DISTINCT FROM (%(key)s, %(uuid)s, true)),
           unset AS (
               UPDATE write_locations SET left_at = %(now)s
               WHERE table_id = %(id)s AND left_at IS NULL AND folder_key <> ALL(%(write_keys)s::text[]))
           INSERT INTO write_locations
           SELECT %(id)s, unnest(%(write_keys)s::text[]), NULL
           UNION ALL
           SELECT id, folder_key, %(now)s FROM tables
           WHERE id = %(id)s AND is_located AND folder_key <> %(key)s AND folder_key <> ALL(%(write_keys)s::text[])
             AND NOT EXISTS (SELECT FROM write_locations w WHERE table_id = id AND w.folder_key = tables.folder_key)
           ON CONFLICT (table_id, folder_key) DO UPDATE SET left_at = NULL WHERE write_locations.left_at IS NOT NULL""",
        {"id": table_id, "key": key, "uuid": uuid, "write_keys": list(write_keys), "now": now},
    )


def save_external_folders(tx: Transaction, table_id: int, keys: Sequence[str], now: datetime) -> None:
    """Records the folders where a table has files outside its own data folders, in the SQL table `stray_folders`.

    A folder is remembered for a time after the table's last known file there has gone, because older snapshots that
    were not read may still use it.
    """
    tx.execute(
        """WITH unused AS (
               UPDATE stray_folders SET left_at = %(now)s
               WHERE table_id = %(id)s AND left_at IS NULL AND folder_key <> ALL(%(keys)s::text[]))
           INSERT INTO stray_folders SELECT %(id)s, unnest(%(keys)s::text[])
           ON CONFLICT (table_id, folder_key) DO UPDATE SET left_at = NULL WHERE stray_folders.left_at IS NOT NULL""",
        {"id": table_id, "keys": list(keys), "now": now},
    )


def mark_unread_importer(tx: Transaction, table_id: int) -> None:
    """Records that a table may have imported another table's files, and that its manifests could not be read.

    The sign is its name mapping, which imports such as `add_files` set.
    """
    tx.execute("UPDATE tables SET is_unread_importer = true WHERE id = %s AND NOT is_unread_importer", [table_id])


def set_out_of_reach(tx: Transaction, table_id: int, is_out_of_reach: bool) -> None:
    """Records whether an outage hides a table's metadata. Until it is first read, it may then use any table's files."""
    tx.execute("UPDATE tables SET is_out_of_reach = %s WHERE id = %s", [is_out_of_reach, table_id])


def save_guessed_location(tx: Transaction, table_id: int, location: str | None) -> None:
    """Records a guess at the location of a table that cannot be read.

    A location that is already known, such as one from Glue's listing, is kept instead.
    """
    tx.execute(
        """UPDATE tables SET folder_key = coalesce(folder_key, %(key)s), is_located = true
           WHERE id = %(id)s AND NOT is_located AND coalesce(folder_key, %(key)s) IS NOT NULL""",
        {"id": table_id, "key": comparable_key(location)},
    )


def save_other_tables(
    tx: Transaction, catalog_key: str, others: Sequence[OtherTable], listed_at: datetime, is_complete: bool
) -> None:
    """Records the tables of a listing that IceLens does not collect, such as Hive tables.

    An Iceberg table's orphan removal could delete their files. Only the rows that differ are written. A table is marked
    as dropped only if a complete listing lacks it.
    """
    # The SQL table has no key, so rows are updated by their ctid.
    stored = {
        (row["database"], row["table_name"], row["folder_key"], row["is_iceberg"]): row
        for row in tx.execute("SELECT ctid::text AS row_id, * FROM other_tables WHERE catalog_key = %s", [catalog_key])
    }
    listed = {
        (other.name.database, other.name.name, comparable_key(other.location), other.is_iceberg) for other in others
    }
    added = [list(row) for row in listed if row not in stored]
    returned = [row["row_id"] for key, row in stored.items() if row["dropped_at"] and key in listed]
    missing = [row["row_id"] for key, row in stored.items() if not row["dropped_at"] and key not in listed]
    if added:
        tx.execute(
            """INSERT INTO other_tables
               SELECT r->>0, r->>1, r->>2, (r->>3)::boolean, NULL, %s FROM json_array_elements(%s) AS r""",
            [catalog_key, Json(added)],
        )
    if returned:
        tx.execute("UPDATE other_tables SET dropped_at = NULL WHERE ctid = ANY(%s::tid[])", [returned])
    if missing and is_complete:
        tx.execute("UPDATE other_tables SET dropped_at = %s WHERE ctid = ANY(%s::tid[])", [listed_at, missing])
