"""Schedules the *walk*, which lists the buckets outside the watched tables, and saves its progress and its folders."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from psycopg.rows import args_row

from icelens.analysis.storage.warehouse.claims import key_of
from icelens.analysis.storage.warehouse.folders import FoundFolder
from icelens.analysis.storage.warehouse.walk import Walk, WalkSummary
from icelens.store.database import Transaction, one_row
from icelens.store.read.storage import pack, unpack
from icelens.text import printable


class WalkSchedule(NamedTuple):
    """What decides whether a walk is due."""

    queued_at: datetime | None  # set while a job is outstanding
    step: int  # every save raises it
    buckets: list[str] | None  # the setting with which the last weekly walk began
    due_at: datetime | None  # of the next weekly walk
    started_at: datetime | None  # of the last walk of either kind
    is_under_way: bool
    has_finished_a_cycle: bool  # before that, the store does not know where the tables are
    has_folders: bool


class StoredFolder(NamedTuple):
    """A row of `outside_folders`, with the table that last used the folder, if that is known."""

    id: int
    folder_key: str
    seen_at: datetime
    is_listed: bool  # false if its bytes are only what its table last stored
    database: str | None
    table_name: str | None
    owner: str | None
    table_uuid: str | None


def lock_schedule(tx: Transaction) -> WalkSchedule:
    cursor = tx.cursor(row_factory=args_row(WalkSchedule)).execute(
        """SELECT queued_at, step, buckets, due_at, started_at, under_way IS NOT NULL,
                  EXISTS (SELECT FROM cycles WHERE finished_at IS NOT NULL), EXISTS (SELECT FROM outside_folders)
           FROM warehouse_walk FOR UPDATE"""
    )
    (schedule,) = cursor
    return schedule


def has_unlisted_folders(tx: Transaction, left_after: datetime, left_before: datetime) -> bool:
    """Returns whether a table left a folder between these times, which has not been listed since."""
    query = "SELECT FROM outside_folders WHERE file_count IS NULL AND seen_at BETWEEN %s AND %s LIMIT 1"
    return bool(tx.execute(query, [left_after, left_before]).rowcount)


def set_queued(tx: Transaction, queued_at: datetime | None) -> None:
    tx.execute("UPDATE warehouse_walk SET queued_at = %s", [queued_at])


def schedule_weekly_walk(tx: Transaction, buckets: list[str], due_at: datetime) -> None:
    tx.execute("UPDATE warehouse_walk SET buckets = %s, due_at = %s", [buckets, due_at])


def load_walk(tx: Transaction) -> Walk | None:
    """Loads the unfinished walk. None if there is none, or if another release stored it in another shape."""
    return unpack(one_row(tx.execute("SELECT under_way FROM warehouse_walk", binary=True))["under_way"], Walk)


def save_progress(tx: Transaction, started_at: datetime, walk: Walk | None, error: str | None = None) -> None:
    """Saves an unfinished walk, or with None ends the walk. The job is no longer outstanding."""
    tx.execute(
        "UPDATE warehouse_walk SET under_way = %b, started_at = %s, error = %s, queued_at = NULL, step = step + 1",
        [walk and pack(walk), started_at, error],
    )


def save_summary(tx: Transaction, summary: WalkSummary) -> None:
    tx.execute("UPDATE warehouse_walk SET summary = %b", [pack(summary)])


def load_folders(tx: Transaction) -> list[StoredFolder]:
    """Returns all the outside folders, oldest first."""
    cursor = tx.cursor(row_factory=args_row(StoredFolder), binary=True).execute(
        """SELECT id, folder_key, seen_at, file_count IS NOT NULL, database, table_name, owner, table_uuid
           FROM outside_folders ORDER BY seen_at, id"""
    )
    return cursor.fetchall()


def replace_folders(
    tx: Transaction, old_ids: Collection[int], found: Iterable[tuple[FoundFolder, StoredFolder | None]], now: datetime
) -> None:
    """Replaces rows with the folders that a walk found. Each comes with the row that names its last table, if any."""
    tx.execute("DELETE FROM outside_folders WHERE id = ANY(%b::bigint[])", [list(old_ids)])
    with tx.cursor().copy(
        """COPY outside_folders (location, folder_key, seen_at, size_bytes, file_count, last_written_at, is_lower_bound,
                                 kind, metadata_location, unwatched_table, database, table_name, owner, table_uuid)
           FROM STDIN"""
    ) as copy:
        for folder, last in found:
            tally = folder.tally
            place = (printable(folder.location), key_of(folder.location), now)
            figures = (tally.size_bytes, tally.file_count, datetime.fromtimestamp(tally.written_at, UTC))
            metadata_location = folder.metadata_location and printable(folder.metadata_location)
            signs = (tally.is_lower_bound, folder.kind, metadata_location, folder.table)
            table = (last.database, last.table_name, last.owner, last.table_uuid) if last else (None,) * 4
            copy.write_row((*place, *figures, *signs, *table))
