"""Maintains the inventory, which is the tables that the catalogs have listed, and records how each listing went.

A catalog's key is the prefix that IceLens gives its databases' names: `staging` for `staging:sales`. The key of the
main catalog, which ICELENS_CATALOG names, is empty. A table's report is its latest status and health.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from psycopg.rows import args_row
from psycopg.types.json import Json

from icelens.clock import EPOCH
from icelens.iceberg.locations import comparable_key
from icelens.lake.catalogs.base import ListedTable
from icelens.names import TableName
from icelens.store.database import Transaction
from icelens.store.write.former_folders import leave_folders

_INVENTORY_LOCK = 0x1CE_0002  # the key of a Postgres advisory lock


class InventoryTable(NamedTuple):
    """A table in the inventory, with what is needed to tell whether it must be read again."""

    id: int
    database: str
    table_name: str
    namespace: list[str]
    is_dropped: bool
    collected_at: datetime | None  # the time of its report; None if it has none
    fingerprint: int | None  # a hash of what its report was built from (column `basis`); None forces a new one
    holds_until: datetime | None  # when time alone may change its report, or its files are due for a check
    is_located: bool  # the store knows the table's location
    failed_at: datetime | None  # set while its collection is failing


class ListingState(NamedTuple):
    """When a catalog was last listed, and whether its recent listings were believed."""

    listed_at: datetime | None
    doubted_listing_count: int  # how many listings in a row lacked too many tables to be believed


def lock_inventory(tx: Transaction) -> None:
    """Takes the lock that every transaction must take before it changes many tables, so that two cannot deadlock."""
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_INVENTORY_LOCK])


def set_owning_catalog(tx: Transaction, catalog: str) -> None:
    """Records the label, "name (type)", of the main catalog whose tables this store holds."""
    tx.execute("UPDATE inventory SET catalog = %s", [catalog])


def load_inventory(tx: Transaction, catalog_key: str) -> list[InventoryTable]:
    """Returns all of one catalog's tables, including dropped ones."""
    cursor = tx.cursor(row_factory=args_row(InventoryTable), binary=True).execute(
        """SELECT id, database, table_name, namespace, dropped_at IS NOT NULL, collected_at, basis,
                  least(holds_until, files_check_at), is_located, CASE WHEN is_failing THEN last_error_at END
           FROM tables LEFT JOIN reports ON table_id = id WHERE catalog_key = %s""",
        [catalog_key],
    )
    return cursor.fetchall()


def set_watched_catalogs(tx: Transaction, names: Mapping[str, str], now: datetime) -> None:
    """Records which catalogs are watched. `names` has their names by key.

    The tables of any other catalog are marked as dropped. That is not recorded as a change, so it sends no alert.
    """
    tx.execute(
        """INSERT INTO catalogs (key, name) SELECT unnest(%s::text[]), unnest(%s::text[])
           ON CONFLICT (key) DO UPDATE SET name = excluded.name WHERE catalogs.name <> excluded.name""",
        [list(names), list(names.values())],
    )
    for row in tx.execute("DELETE FROM catalogs WHERE key <> ALL(%s) RETURNING key", [list(names)]).fetchall():
        drop_tables(tx, [table.id for table in load_inventory(tx, row["key"]) if not table.is_dropped], now)
        tx.execute("DELETE FROM listed_databases WHERE catalog_key = %s", [row["key"]])
        query = "UPDATE other_tables SET dropped_at = %s WHERE catalog_key = %s AND dropped_at IS NULL"
        tx.execute(query, [now, row["key"]])


def load_listing_state(tx: Transaction, catalog_key: str) -> ListingState:
    query = "SELECT greatest(listed_at, last_synced) AS listed_at, doubted_listing_count FROM catalogs WHERE key = %s"
    row = tx.execute(query, [catalog_key]).fetchone()
    return ListingState(**row) if row else ListingState(None, 0)


def save_listing_state(tx: Transaction, catalog_key: str, state: ListingState, why_incomplete: str | None) -> None:
    """Records how a catalog's listing went. `why_incomplete` is None for a complete listing.

    - `listing_gap` holds `why_incomplete`, and `gap_since` says since when the listings have been incomplete.
    - `last_synced` is the time of the last complete listing.
    - `founded_at` ends the catalog's initial listing: tables added up to then are not announced as new. It is set by
      the first complete listing, and is at most a day after the first table was added, in case no listing is ever
      complete.
    """
    tx.execute(
        """UPDATE catalogs SET listed_at = %(listed_at)s, doubted_listing_count = %(doubted_listing_count)s,
               listing_gap = %(gap)s,
               gap_since = CASE WHEN %(gap)s::text IS NOT NULL THEN least(gap_since, %(listed_at)s) END,
               founded_at = coalesce(founded_at, CASE WHEN %(gap)s::text IS NULL OR EXISTS (
                   SELECT FROM tables
                   WHERE catalog_key = key AND added_at < %(listed_at)s::timestamptz - interval '1 day')
                   THEN least(%(listed_at)s,
                              (SELECT min(added_at) FROM tables WHERE catalog_key = key) + interval '1 day') END),
               last_synced = CASE WHEN %(gap)s::text IS NULL THEN %(listed_at)s ELSE last_synced END
           WHERE key = %(key)s""",
        {**state._asdict(), "gap": why_incomplete, "key": catalog_key},
    )


def load_database_listing_times(tx: Transaction, catalog_key: str, latest: datetime) -> dict[str, datetime]:
    """Returns when each database was last listed, so that those that a time-out cut off can go first.

    A database dated after `latest` counts as never listed.
    """
    rows = tx.execute("SELECT database, listed_at FROM listed_databases WHERE catalog_key = %s", [catalog_key])
    return {row["database"]: row["listed_at"] if row["listed_at"] <= latest else EPOCH for row in rows}


def save_database_listing_times(
    tx: Transaction, catalog_key: str, was_listed: Mapping[str, bool], listed_at: datetime
) -> None:
    """Records which databases a listing reached. `was_listed` is False for those that a time-out cut off."""
    if all(was_listed.values()):  # none was cut off, so none need go first next time
        tx.execute("DELETE FROM listed_databases WHERE catalog_key = %s", [catalog_key])
        return
    tx.execute(
        """INSERT INTO listed_databases
           SELECT database, CASE WHEN had_turn THEN %s::timestamptz ELSE 'epoch' END, %s
           FROM unnest(%s::text[], %s::boolean[]) AS r(database, had_turn)
           ON CONFLICT (database) DO UPDATE SET listed_at = excluded.listed_at WHERE excluded.listed_at > 'epoch'""",
        [listed_at, catalog_key, list(was_listed), list(was_listed.values())],
    )


def drop_tables(tx: Transaction, table_ids: Collection[int], dropped_at: datetime) -> None:
    """Marks tables as dropped, and takes them out of the maintenance queue. Their reports and history stay.

    Their bytes count as outside the tables from now on.
    """
    if table_ids:
        tx.execute("UPDATE tables SET dropped_at = %s WHERE id = ANY(%s)", [dropped_at, list(table_ids)])
        tx.execute("DELETE FROM work WHERE table_id = ANY(%s)", [list(table_ids)])
        leave_folders(tx, table_ids, dropped_at)


def add_tables(
    tx: Transaction, catalog_key: str, tables: Sequence[ListedTable], listed_at: datetime, are_dropped: bool = False
) -> dict[TableName, int]:
    """Adds tables to the inventory, or brings back dropped ones, and returns their ids.

    A name that comes back may belong to another table now, so its location counts as unknown again. With `are_dropped`,
    the tables that are new are added as already dropped.
    """
    if not tables:
        return {}
    records = [
        {"database": name.database, "name": name.name, "levels": name.namespace, "key": comparable_key(location)}
        for name, _, location in tables
    ]
    rows = tx.execute(
        """INSERT INTO tables (database, table_name, namespace, folder_key, added_at, dropped_at, catalog_key)
           SELECT *, %s::timestamptz, %s::timestamptz, %s
           FROM json_to_recordset(%s) AS r(database text, name text, levels text[], key text)
           ON CONFLICT (database, table_name) DO UPDATE SET
               namespace = excluded.namespace, added_at = excluded.added_at, dropped_at = NULL, is_located = false,
               is_out_of_reach = false, catalog_key = excluded.catalog_key
           RETURNING id, namespace, table_name""",
        [listed_at, listed_at if are_dropped else None, catalog_key, Json(records)],
    )
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}
