"""Caches which maintenance, such as compaction, Glue or S3 Tables says that it does by itself on each table."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import msgspec

from icelens.analysis.surroundings.managed import Managed
from icelens.clock import latest_credible
from icelens.names import TableName
from icelens.store.database import Transaction

_LIFETIME = timedelta(days=1)


def find_unchecked(tx: Transaction, catalog_key: str, now: datetime, most: int) -> dict[TableName, int]:
    """Returns the ids of up to `most` tables that AWS has not been asked about for a day, longest wait first."""
    rows = tx.execute(
        """SELECT id, namespace, table_name FROM tables LEFT JOIN managed ON table_id = id
           WHERE dropped_at IS NULL AND catalog_key = %s AND coalesce(checked_at NOT BETWEEN %s AND %s, true)
           ORDER BY checked_at NULLS FIRST, id LIMIT %s""",
        [catalog_key, now - _LIFETIME, latest_credible(now), most],
    )
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}


def save_managed(tx: Transaction, found: Mapping[int, Managed], now: datetime) -> list[int]:
    """Saves AWS's answers, by table id, and returns the ids of the tables whose answer has changed.

    The health reports of those tables are built again when they are next collected.
    """
    # With this lock, a worker that is building one of their reports either finishes first or sees the new answer.
    rows = tx.execute(
        """SELECT id, document FROM tables LEFT JOIN managed ON table_id = id WHERE id = ANY(%s)
           ORDER BY id FOR NO KEY UPDATE OF tables""",
        [list(found)],
    )
    documents = {}
    changed_ids = []
    for row in rows.fetchall():
        earlier = msgspec.json.decode(row["document"], type=Managed) if row["document"] else None
        managed = found[row["id"]].after(earlier)  # a failed look-up may keep the earlier answer
        documents[row["id"]] = msgspec.json.encode(managed).decode()
        if managed.differs_from(earlier):
            changed_ids.append(row["id"])
    # `basis` is a hash of what a report was built from. Without it, the next collection builds the report again.
    tx.execute("UPDATE reports SET basis = NULL WHERE table_id = ANY(%s::bigint[])", [changed_ids])
    tx.execute(
        """INSERT INTO managed SELECT unnest(%s::bigint[]), %s, unnest(%s::text[])
           ON CONFLICT (table_id) DO UPDATE SET checked_at = excluded.checked_at, document = excluded.document""",
        [list(documents), now, list(documents.values())],
    )
    return changed_ids
