"""Queries for a scan that is served from the store: its tables, and what the catalogs' listings have missed."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from psycopg.rows import args_row

from icelens.analysis.facts import FACTS_VERSION
from icelens.analysis.surroundings.incomplete_search import Coverage
from icelens.analysis.surroundings.neighbours import Footprint, LocationIndex, Neighbours
from icelens.models.cycles import Failure
from icelens.names import TableName
from icelens.store.database import Transaction, one_row
from icelens.store.read import locations
from icelens.store.read.fleet import CURRENT_ERROR, NOT_EXCLUDED, OUT_OF_DATE, Scope

# One table's queries for its neighbours take as long as loading and indexing the folders of about this many tables.
_TABLES_INDEXED_IN_ONE_QUERY = 700

NeighbourFinder = Callable[[Transaction, Footprint], tuple[Neighbours, Coverage]]


class CollectedTable(NamedTuple):
    """A table, and how its collection stands."""

    id: int
    namespace: list[str]
    table_name: str
    catalog_key: str
    owner: str | None
    added_at: datetime
    is_dropped: bool
    collected_at: datetime | None  # None if it has no report
    is_out_of_date: bool
    has_facts: bool  # the figures that its report is built from are stored, in this release's form
    error: str | None  # set while it is failing
    failed_at: datetime | None

    @property
    def name(self) -> TableName:
        return TableName(tuple(self.namespace), self.table_name)


def list_names(tx: Transaction, scope: Scope) -> dict[TableName, int]:
    """Returns the id of every table that is not dropped or excluded, by its name."""
    query = f"SELECT id, namespace, table_name FROM tables WHERE dropped_at IS NULL AND {NOT_EXCLUDED}"
    rows = tx.execute(query, {"excluded": scope.excluded}, binary=True)
    return {TableName(tuple(row["namespace"]), row["table_name"]): row["id"] for row in rows}


def load_collected_tables(tx: Transaction, ids: Sequence[int], scope: Scope) -> list[CollectedTable]:
    """Loads the tables with these ids, in the order of their ids. An excluded one is left out."""
    cursor = tx.cursor(row_factory=args_row(CollectedTable), binary=True).execute(
        f"""SELECT id, namespace, table_name, catalog_key, owner, added_at, dropped_at IS NOT NULL,
                   collected_at, {OUT_OF_DATE},
                   EXISTS (SELECT FROM facts WHERE facts.table_id = id AND facts_version = %(facts_version)s),
                   {CURRENT_ERROR}, last_error_at
            FROM tables LEFT JOIN reports ON table_id = id
            WHERE id = ANY(%(ids)s::bigint[]) AND {NOT_EXCLUDED} ORDER BY id""",
        scope._asdict() | {"ids": list(ids), "facts_version": FACTS_VERSION},
    )
    return cursor.fetchall()


def choose_neighbour_finder(tx: Transaction, tables: Sequence[CollectedTable]) -> NeighbourFinder:
    """Returns the faster way to find these tables' neighbours: a query for each, or one index of every folder."""
    table_count = one_row(tx.execute("SELECT count(*) FROM tables"))["count"]
    if table_count > _TABLES_INDEXED_IN_ONE_QUERY * len(tables):
        return locations.find_neighbours
    index = LocationIndex(locations.load_all_locations(tx))
    aliases = locations.load_all_aliases(tx)
    coverage = locations.load_coverage(tx)
    by_name = {table.name: table for table in tables}

    def find(_: Transaction, own: Footprint) -> tuple[Neighbours, Coverage]:
        table = by_name[own.name]
        return Neighbours(index.candidates(own), None, table.added_at, aliases.get(table.id, [])), coverage

    return find


def list_listing_failures(tx: Transaction) -> list[Failure]:
    """Returns what the last finished cycle, or a later one, could not list: catalogs, databases and single entries."""
    rows = tx.execute(
        """SELECT DISTINCT ON (database, table_name, error) database, table_name, error, failed_at FROM failures f
           WHERE cycle_id >= (SELECT coalesce(max(id), 0) FROM cycles WHERE finished_at IS NOT NULL)
             AND NOT EXISTS (SELECT FROM tables t WHERE t.database = f.database AND t.table_name = f.table_name)
           ORDER BY database NULLS FIRST, table_name, error, failed_at DESC"""
    )
    return [Failure(**row) for row in rows]


def list_non_iceberg_names(tx: Transaction) -> list[TableName]:
    """Returns the listed tables of other formats. Only Glue lists those, and its namespaces have one level."""
    rows = tx.execute("SELECT database, table_name FROM other_tables WHERE NOT is_iceberg AND dropped_at IS NULL")
    return [TableName((row["database"],), row["table_name"]) for row in rows]
