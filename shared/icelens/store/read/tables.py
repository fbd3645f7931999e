"""What is stored of one table."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from icelens.analysis.facts import FACTS_VERSION, Facts, KnownFacts
from icelens.models.fleet import HistoryRow
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.store.database import Transaction


class StoredTable(NamedTuple):
    id: int
    name: TableName
    is_dropped: bool = False
    collected_at: datetime | None = None


class StoredReport(NamedTuple):
    status: TableStatus
    health: TableHealth
    last_error: str | None  # of a failure newer than the report


def find_table(tx: Transaction, name: TableName) -> StoredTable | None:
    row = tx.execute(
        """SELECT id, namespace, dropped_at, collected_at
           FROM tables LEFT JOIN reports ON table_id = id WHERE database = %s AND table_name = %s""",
        [name.database, name.name],
    ).fetchone()
    if row is None:
        return None
    stored_name = TableName(tuple(row["namespace"]), name.name)
    return StoredTable(row["id"], stored_name, row["dropped_at"] is not None, row["collected_at"])


def load_facts(tx: Transaction, table_id: int) -> KnownFacts | None:
    row = tx.execute(
        "SELECT pointer_version, document FROM facts WHERE table_id = %s AND facts_version = %s",
        [table_id, FACTS_VERSION],
    ).fetchone()
    if row is None:
        return None
    try:
        return KnownFacts(row["pointer_version"], msgspec.json.decode(row["document"], type=Facts))
    except msgspec.DecodeError:
        return None  # a cache entry of the wrong shape is a miss


def load_report(tx: Transaction, name: TableName) -> StoredReport | None:
    row = tx.execute(
        """SELECT status::text, health::text, CASE WHEN last_error_at > collected_at THEN last_error END AS last_error
           FROM tables JOIN reports ON table_id = id WHERE database = %s AND table_name = %s""",
        [name.database, name.name],
    ).fetchone()
    if row is None:
        return None
    status, health = TableStatus.model_validate_json(row["status"]), TableHealth.model_validate_json(row["health"])
    return StoredReport(status, health, row["last_error"])


def load_history(tx: Transaction, name: TableName, limit: int) -> list[HistoryRow]:
    rows = tx.execute(
        """SELECT * FROM history
           WHERE table_id = (SELECT id FROM tables WHERE database = %s AND table_name = %s)
           ORDER BY assessed_at DESC LIMIT %s""",
        [name.database, name.name, limit],
    )
    return [HistoryRow(**row) for row in rows]
