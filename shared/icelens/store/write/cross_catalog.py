"""Records cross-catalog matches: two tables, in different catalogs, that have the same UUID.

The SQL table `pairs` holds what the last comparison of each match found. `collection/cycles/cross_catalog.py` compares
them.
"""

from datetime import datetime
from typing import NamedTuple

from psycopg.rows import args_row

from icelens.names import TableName
from icelens.store.database import Transaction


class CrossCatalogMatch(NamedTuple):
    """Two tables of different catalogs with the same UUID, and whether they are really one table."""

    first_id: int
    second_id: int
    namespaces: list[list[str]]  # of the first table and the second, like each list here
    table_names: list[str]
    locations: list[str]  # the metadata files that their latest reports were read from
    compared_locations: list[str] | None  # `locations` at the last comparison
    common_location: str | None  # the metadata file that both pointed at then; None if they differed
    move_together: bool  # both have been seen to move from one common metadata file to another
    is_one_table: bool  # two names for one table, and not two tables that share files, as after `register_table`

    @property
    def names(self) -> list[TableName]:
        return [TableName(tuple(levels), name) for levels, name in zip(self.namespaces, self.table_names, strict=True)]


def save_pointer(tx: Transaction, table_id: int, location: str) -> None:
    """Records the metadata file that a table's latest report was read from."""
    query = (
        "UPDATE tables SET metadata_location = %(at)s WHERE id = %(id)s AND metadata_location IS DISTINCT FROM %(at)s"
    )
    tx.execute(query, {"id": table_id, "at": location})


def load_matches(tx: Transaction, table_id: int | None = None) -> list[CrossCatalogMatch]:
    """Returns all matches, or those of one table. Those that have waited longest for a comparison come first."""
    of_one_table = "AND %(id)s IN (a.id, b.id) AND a.table_uuid = (SELECT table_uuid FROM tables WHERE id = %(id)s)"
    cursor = tx.cursor(row_factory=args_row(CrossCatalogMatch)).execute(
        f"""SELECT a.id, b.id, json_build_array(a.namespace, b.namespace), ARRAY[a.table_name, b.table_name],
                   ARRAY[a.metadata_location, b.metadata_location], compared_locations, common_location,
                   coalesce(move_together, false), coalesce(is_one_table, false)
            FROM tables a JOIN tables b ON a.table_uuid = b.table_uuid AND a.catalog_key < b.catalog_key
            LEFT JOIN pairs ON first_id = a.id AND second_id = b.id
            WHERE a.dropped_at IS NULL AND b.dropped_at IS NULL
              AND a.metadata_location IS NOT NULL AND b.metadata_location IS NOT NULL
              {"" if table_id is None else of_one_table}
            ORDER BY compared_at NULLS FIRST, a.id, b.id""",
        {"id": table_id},
    )
    return cursor.fetchall()


def save_match(tx: Transaction, match: CrossCatalogMatch, now: datetime) -> None:
    """Stores the result of comparing a match, with its current `locations` as the ones compared."""
    tx.execute(
        """INSERT INTO pairs VALUES (%(first_id)s, %(second_id)s, %(common_location)s, %(move_together)s,
                                     %(is_one_table)s, %(locations)s, %(now)s)
           ON CONFLICT (first_id, second_id) DO UPDATE SET
               common_location = excluded.common_location, move_together = excluded.move_together,
               is_one_table = excluded.is_one_table, compared_locations = excluded.compared_locations,
               compared_at = excluded.compared_at""",
        match._asdict() | {"now": now},
    )
