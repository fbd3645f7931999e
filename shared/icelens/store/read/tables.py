"""What is stored of one table."""

from datetime import datetime
from typing import NamedTuple

from icelens.analysis.cached import FACTS_VERSION, KnownFacts, TableFacts
from icelens.analysis.overlaps import MAX_LISTED_OVERLAPS
from icelens.iceberg.locations import comparable_key, enclosing_keys
from icelens.models.fleet import HistoryRow
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.store.database import Transaction


class StoredTable(NamedTuple):
    id: int
    table: TableName
    dropped: bool
    collected_at: datetime | None
    overlapping_tables: list[str]


class StoredReport(NamedTuple):
    status: TableStatus
    health: TableHealth
    last_error: str | None  # of a failure newer than the snapshot


def find_table(tx: Transaction, table: TableName) -> StoredTable | None:
    row = tx.execute(
        """SELECT id, namespace, dropped_at, collected_at, overlapping_tables
           FROM tables LEFT JOIN snapshots ON table_id = id WHERE database = %s AND table_name = %s""",
        [table.database, table.name],
    ).fetchone()
    if row is None:
        return None
    table = TableName(tuple(row["namespace"]), table.name)
    return StoredTable(row["id"], table, bool(row["dropped_at"]), row["collected_at"], row["overlapping_tables"] or [])


def load_facts(tx: Transaction, table_id: int) -> KnownFacts | None:
    query = "SELECT pointer_version, document FROM facts WHERE table_id = %s AND facts_version = %s"
    row = tx.execute(query, [table_id, FACTS_VERSION]).fetchone()
    return KnownFacts(row["pointer_version"], TableFacts.model_validate_json(row["document"])) if row else None


def load_report(tx: Transaction, table: TableName) -> StoredReport | None:
    row = tx.execute(
        """SELECT status::text, health::text, CASE WHEN last_error_at > collected_at THEN last_error END AS last_error
           FROM tables JOIN snapshots ON table_id = id WHERE database = %s AND table_name = %s""",
        [table.database, table.name],
    ).fetchone()
    if row is None:
        return None
    status, health = TableStatus.model_validate_json(row["status"]), TableHealth.model_validate_json(row["health"])
    return StoredReport(status, health, row["last_error"])


def load_history(tx: Transaction, table: TableName, limit: int) -> list[HistoryRow]:
    rows = tx.execute(
        """SELECT * FROM history
           WHERE table_id = (SELECT id FROM tables WHERE database = %s AND table_name = %s)
           ORDER BY assessed_at DESC LIMIT %s""",
        [table.database, table.name, limit],
    )
    return [HistoryRow(**row) for row in rows]


def find_overlapping(tx: Transaction, table: TableName, location: str) -> list[str]:
    if not (key := comparable_key(location)):
        return []
    # '0' follows '/', so the range is exactly the keys that start with this one.
    rows = tx.execute(
        """SELECT database || '.' || table_name AS name FROM tables
           WHERE (folder_key = ANY(%s) OR (folder_key > %s AND folder_key < %s))
             AND dropped_at IS NULL AND (database, table_name) <> (%s, %s)
           ORDER BY name LIMIT %s""",
        [enclosing_keys(key), key, key[:-1] + "0", table.database, table.name, MAX_LISTED_OVERLAPS],
    )
    return [row["name"] for row in rows]
