"""Records what AWS says of its maintenance."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import msgspec

from icelens.analysis.managed import Managed
from icelens.clock import latest_credible
from icelens.names import TableName
from icelens.store.database import Transaction

_LIFETIME = timedelta(days=1)


def find_unchecked(tx: Transaction, now: datetime, most: int) -> dict[TableName, int]:
    """The ids of the tables that have waited longest, and at least a day."""
    rows = tx.execute(
        """SELECT id, namespace, table_name FROM tables LEFT JOIN managed ON table_id = id
           WHERE dropped_at IS NULL AND coalesce(checked_at NOT BETWEEN %s AND %s, true)
           ORDER BY checked_at NULLS FIRST, id LIMIT %s""",
        [now - _LIFETIME, latest_credible(now), most],
    )
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}


def save_managed(tx: Transaction, found: Mapping[int, Managed], now: datetime) -> None:
    """A table of which something new is known is judged again in the next cycle."""
    documents = [msgspec.json.encode(each).decode() for each in found.values()]
    # A worker that is judging one of them finishes first, or else sees this.
    tx.execute("SELECT FROM tables WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", [list(found)])
    tx.execute(
        """WITH found AS (SELECT * FROM unnest(%(ids)s::bigint[], %(documents)s::text[], %(is_idle)s::boolean[])
                          AS found(table_id, document, is_idle)),
           changed AS (
               UPDATE reports SET basis = NULL FROM found LEFT JOIN managed old USING (table_id)
               WHERE reports.table_id = found.table_id AND coalesce(
                   old.document::jsonb - 'checked_at' <> found.document::jsonb - 'checked_at', NOT is_idle))
           INSERT INTO managed SELECT table_id, %(now)s, document FROM found
           ON CONFLICT (table_id) DO UPDATE SET checked_at = excluded.checked_at, document = excluded.document""",
        {
            "ids": list(found),
            "documents": documents,
            "is_idle": [each.service == "glue" and not each.actions for each in found.values()],
            "now": now,
        },
    )
