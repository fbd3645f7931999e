"""Stores each table's current schema, so that the next one can be compared with it."""

from icelens.store.database import Transaction


def replace_schema(tx: Transaction, table_id: int, schema: bytes) -> bytes | None:
    """Stores a table's schema, as JSON, and returns the one that was stored before."""
    row = tx.execute(
        """WITH saved AS (INSERT INTO table_schemas VALUES (%(id)s, %(schema)b)
                          ON CONFLICT (table_id) DO UPDATE SET document = excluded.document)
           SELECT document FROM table_schemas WHERE table_id = %(id)s""",
        {"id": table_id, "schema": schema},
    ).fetchone()
    return row["document"] if row else None
