"""The list of tables."""

from datetime import datetime

from psycopg.types.json import Json

from icelens.iceberg.locations import comparable_key
from icelens.lake.catalogs.base import Listing
from icelens.names import TableName
from icelens.store.database import Transaction, one_row
from icelens.store.write.locations import save_other_tables

_INVENTORY_LOCK = 0x1CE_0002


def lock_inventory(tx: Transaction) -> None:
    """Whoever changes many tables at once takes this first, so that two of them cannot deadlock."""
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_INVENTORY_LOCK])


def set_owning_catalog(tx: Transaction, catalog: str) -> None:
    tx.execute("UPDATE inventory SET catalog = %s", [catalog])


def apply_listing(tx: Transaction, listing: Listing, listed_at: datetime) -> dict[TableName, int]:
    """Bring the inventory in line with a listing, and return the listed tables' ids."""
    newest_at = one_row(tx.execute("SELECT greatest(listed_at, last_synced) AS moment FROM inventory"))["moment"]
    is_newest = newest_at is None or listed_at >= newest_at
    query = "SELECT id, database, table_name, namespace, dropped_at FROM tables"
    stored = {(row["database"], row["table_name"]): row for row in tx.execute(query)}
    ids, changed = {}, []
    for name, _, location in listing.tables:
        row = stored.pop((name.database, name.name), None)
        if row is None or (is_newest and (row["dropped_at"] or tuple(row["namespace"]) != name.namespace)):
            changed.append((name, location))
        else:
            ids[name] = row["id"]
    if not is_newest:
        # A listing that a newer one has overtaken can name tables that are already gone.
        return ids | _upsert(tx, changed, dropped_at=listed_at)

    ids |= _upsert(tx, changed, dropped_at=None)
    save_other_tables(tx, listing.others, listed_at, is_complete=listing.gap is None)
    tx.execute("UPDATE inventory SET listed_at = %s, listing_gap = %s", [listed_at, listing.gap])
    if listing.gap is None:
        missing = [row["id"] for row in stored.values() if not row["dropped_at"]]
        tx.execute("UPDATE tables SET dropped_at = %s WHERE id = ANY(%s)", [listed_at, missing])
        tx.execute("UPDATE inventory SET last_synced = %s", [listed_at])
    return ids


def add_table(tx: Transaction, table: TableName) -> int:
    return _upsert(tx, [(table, None)], dropped_at=None)[table]


def _upsert(
    tx: Transaction, tables: list[tuple[TableName, str | None]], dropped_at: datetime | None
) -> dict[TableName, int]:
    records = [
        {"database": table.database, "name": table.name, "levels": table.namespace, "key": comparable_key(location)}
        for table, location in tables
    ]
    rows = tx.execute(
        """INSERT INTO tables (database, table_name, namespace, folder_key, dropped_at)
           SELECT *, %s::timestamptz FROM json_to_recordset(%s) AS r(database text, name text, levels text[], key text)
           ON CONFLICT (database, table_name) DO UPDATE SET
               namespace = excluded.namespace, dropped_at = NULL, is_located = false
           RETURNING id, namespace, table_name""",
        [dropped_at, Json(records)],
    )
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}
