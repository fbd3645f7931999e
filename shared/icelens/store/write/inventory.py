"""The list of tables."""

from collections.abc import Mapping
from datetime import datetime

from psycopg.types.json import Json

from icelens.iceberg.locations import comparable_key
from icelens.names import TableName
from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import last_synced

_INVENTORY_LOCK = 0x1CE_0002


def lock_inventory(tx: Transaction) -> None:
    """Whoever changes many tables at once takes this first, so that two of them cannot deadlock."""
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_INVENTORY_LOCK])


def owning_catalog(tx: Transaction) -> str | None:
    catalog: str | None = one_row(tx.execute("SELECT catalog FROM inventory"))["catalog"]
    return catalog


def set_owning_catalog(tx: Transaction, catalog: str) -> None:
    tx.execute("UPDATE inventory SET catalog = %s", [catalog])


def apply_listing(
    tx: Transaction, locations: Mapping[TableName, str | None], listed_at: datetime, complete: bool
) -> dict[TableName, int]:
    """Bring the inventory in line with a listing, and return the listed tables' ids."""
    synced_at = last_synced(tx)
    is_newest = synced_at is None or listed_at >= synced_at
    query = "SELECT id, database, table_name, namespace, dropped_at FROM tables"
    stored = {(row["database"], row["table_name"]): row for row in tx.execute(query)}
    ids, changed = {}, []
    for table, location in locations.items():
        row = stored.pop((table.database, table.name), None)
        if row and not (is_newest and (row["dropped_at"] or tuple(row["namespace"]) != table.namespace)):
            ids[table] = row["id"]
        else:
            changed.append((table, location))
    # A listing that a newer one has overtaken can name tables that are already gone.
    ids |= _upsert(tx, changed, dropped_at=None if is_newest else listed_at)
    if complete and is_newest:
        missing = [row["id"] for row in stored.values() if not row["dropped_at"]]
        tx.execute("UPDATE tables SET dropped_at = %s WHERE id = ANY(%s)", [listed_at, missing])
        tx.execute("UPDATE inventory SET last_synced = %s", [listed_at])
    return ids


def add_table(tx: Transaction, table: TableName) -> int:
    return _upsert(tx, [(table, None)], dropped_at=None)[table]


def load_folder_keys(tx: Transaction) -> list[tuple[TableName, str | None, list[str] | None]]:
    """Each listed table, its folder key, and the overlaps that its snapshot shows."""
    rows = tx.execute(
        """SELECT namespace, table_name, folder_key, overlapping_tables
           FROM tables LEFT JOIN snapshots ON table_id = id WHERE dropped_at IS NULL"""
    )
    return [
        (TableName(tuple(row["namespace"]), row["table_name"]), row["folder_key"], row["overlapping_tables"])
        for row in rows
    ]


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
           ON CONFLICT (database, table_name) DO UPDATE SET namespace = excluded.namespace, dropped_at = NULL
           RETURNING id, namespace, table_name""",
        [dropped_at, Json(records)],
    )
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}
