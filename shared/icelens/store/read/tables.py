"""Queries about one table: its entry in the inventory (the tables that catalogs have listed) and its latest report."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from icelens.clock import age_hours, to_millis
from icelens.models.fleet import InventoryEntry
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import MAIN_CATALOG, TableName
from icelens.store.database import Transaction
from icelens.store.read.fleet import CURRENT_ERROR, NOT_EXCLUDED
from icelens.typed_names import suggest_name


class StoredTable(NamedTuple):
    """A table as the store identifies it."""

    id: int
    name: TableName
    is_dropped: bool = False  # the catalog no longer lists it
    collected_at: datetime | None = None  # the time of its report, or None if it has none
    catalog_key: str = MAIN_CATALOG  # the prefix of its database's name; empty for ICELENS_CATALOG's tables


class StoredReport(NamedTuple):
    """A table's latest stored status and health."""

    status: TableStatus
    health: TableHealth
    last_error: str | None  # set if a collection has failed since the report


def find_table(tx: Transaction, name: TableName) -> StoredTable | None:
    """Looks a table up by name. A dropped table is found too, until its row is deleted 14 days later."""
    row = tx.execute(
        """SELECT id, namespace, dropped_at, collected_at, catalog_key
           FROM tables LEFT JOIN reports ON table_id = id WHERE database = %s AND table_name = %s""",
        [name.database, name.name],
    ).fetchone()
    if row is None:
        return None
    stored_name = TableName(tuple(row["namespace"]), name.name)
    return StoredTable(row["id"], stored_name, row["dropped_at"] is not None, row["collected_at"], row["catalog_key"])


def suggest_stored_name(tx: Transaction, excluded: Sequence[str], missing: TableName) -> str | None:
    """Asks "did you mean…?" with a near name that is not in an `excluded` database. None if there is none."""
    return suggest_name(missing, partial(_list_table_names, tx, excluded), partial(_list_database_names, tx, excluded))


def _list_table_names(tx: Transaction, excluded: Sequence[str], database: str) -> list[str]:
    """Lists the names of a database's tables that are not dropped. An `excluded` database has none."""
    rows = tx.execute(
        f"SELECT table_name FROM tables WHERE database = %(database)s AND dropped_at IS NULL AND {NOT_EXCLUDED}",
        {"database": database, "excluded": excluded},
    )
    return [row["table_name"] for row in rows]


def _list_database_names(tx: Transaction, excluded: Sequence[str]) -> list[str]:
    """Lists the databases that have a table, and are not `excluded`."""
    query = f"SELECT DISTINCT database FROM tables WHERE dropped_at IS NULL AND {NOT_EXCLUDED}"
    return [row["database"] for row in tx.execute(query, {"excluded": excluded})]


def load_entry(tx: Transaction, name: TableName) -> InventoryEntry | None:
    """Loads a table's owner and current error, any drop or re-creation, and whether its maintenance has stalled.

    Maintenance has stalled when recommended work has stayed due for too long.
    """
    row = tx.execute(
        f"""SELECT owner, dropped_at, recreated_at, {CURRENT_ERROR} AS last_error,
                   EXISTS (SELECT FROM upkeep JOIN work USING (table_id) WHERE table_id = id AND is_stalled) AS stalled
            FROM tables LEFT JOIN reports ON table_id = id WHERE database = %(database)s AND table_name = %(name)s""",
        {"database": name.database, "name": name.name},
    ).fetchone()
    return InventoryEntry(**row) if row else None


def load_report(tx: Transaction, name: TableName) -> StoredReport | None:
    """Loads a table's latest report, dated at the last collection that found it still true.

    A collection that finds a table unchanged updates only `collected_at`. The stored JSON's times and ages are brought
    up to that time here.
    """
    row = tx.execute(
        f"""SELECT status::text, health::text, collected_at, {CURRENT_ERROR} AS last_error,
                   current_snapshot_ms, oldest_snapshot_ms, last_data_commit_ms
            FROM tables JOIN reports ON table_id = id WHERE database = %(database)s AND table_name = %(name)s""",
        {"database": name.database, "name": name.name},
    ).fetchone()
    if row is None:
        return None
    status = TableStatus.model_validate_json(row["status"])
    health = TableHealth.model_validate_json(row["health"])
    collected_at = row["collected_at"]
    if collected_at != status.collected_at:
        ages = {
            "hours_since_last_snapshot": age_hours(row["current_snapshot_ms"], to_millis(collected_at)),
            "hours_since_last_data_commit": age_hours(row["last_data_commit_ms"], to_millis(collected_at)),
            "oldest_snapshot_age_hours": age_hours(row["oldest_snapshot_ms"], to_millis(collected_at)),
        }
        snapshot = status.snapshot.model_copy(update=ages)
        status = status.model_copy(update={"collected_at": collected_at, "snapshot": snapshot})
        health = health.model_copy(update={"assessed_at": collected_at, "status_collected_at": collected_at})
    return StoredReport(status, health, row["last_error"])
