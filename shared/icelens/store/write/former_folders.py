"""Moves a table's bytes to `outside_folders` when it leaves its folder, so that a drop never looks like a saving.

A table leaves its folder when it is dropped, when another table takes its name, or when its location changes.
"""

from collections.abc import Collection
from datetime import datetime

from icelens.iceberg.locations import key_past
from icelens.models.storage import StorageParts
from icelens.store.database import Transaction
from icelens.store.write.reports import judge_next_time

_STORAGE_COLUMNS = ("stored_bytes", "reclaimable_bytes", *StorageParts.model_fields)


def leave_folders(tx: Transaction, table_ids: Collection[int], left_at: datetime) -> None:
    """Records the folders that the store has for these tables as outside, and takes the bytes out of their reports.

    A write path gets a row with no bytes, so that it is listed too. S3 Tables deletes a dropped table's files itself.
    """
    judge_next_time(tx, table_ids)  # a table that returns must get its figures back. This also locks the reports
    tx.execute(
        f"""WITH leaving AS (
                SELECT id, folder_key, coalesce(stored_bytes, 0) AS size_bytes, database, table_name, owner,
                       tables.table_uuid
                FROM tables LEFT JOIN reports ON table_id = id
                WHERE id = ANY(%(ids)s) AND folder_key NOT LIKE '%%--table-s3/%%'),
            replaced AS (
                DELETE FROM outside_folders o USING leaving
                WHERE o.folder_key = leaving.folder_key AND leaving.size_bytes > 0
                  AND coalesce(o.table_uuid = leaving.table_uuid, true)),
            cleared AS (
                UPDATE reports SET {", ".join(f"{column} = NULL" for column in _STORAGE_COLUMNS)}
                WHERE table_id = ANY(%(ids)s))
            INSERT INTO outside_folders
                (location, folder_key, seen_at, size_bytes, database, table_name, owner, table_uuid)
            SELECT folder_key, folder_key, %(left_at)s, size_bytes, database, table_name, owner, table_uuid FROM leaving
            UNION ALL
            SELECT w.folder_key, w.folder_key, %(left_at)s, 0, database, table_name, owner, table_uuid
            FROM leaving JOIN write_locations w ON table_id = id
            WHERE w.left_at IS NULL AND NOT starts_with(w.folder_key, leaving.folder_key)""",
        {"ids": list(table_ids), "left_at": left_at},
    )


def take_back(tx: Transaction, folder_key: str | None, table_uuid: str | None, size_bytes: int) -> None:
    """Takes the bytes that a moved table still references off those of the folder that it left."""
    tx.execute(
        """UPDATE outside_folders SET size_bytes = greatest(0, size_bytes - %s::numeric)
           WHERE folder_key = %s AND table_uuid = %s AND file_count IS NULL""",
        [size_bytes, folder_key, table_uuid],
    )


def forget_folders_within(tx: Transaction, folder_key: str, listed_at: datetime) -> None:
    """Deletes the outside folders in a table's location, which the table's own listing has counted since."""
    tx.execute(
        "DELETE FROM outside_folders WHERE folder_key >= %s AND folder_key < %s AND seen_at <= %s",
        [folder_key, key_past(folder_key), listed_at],
    )
