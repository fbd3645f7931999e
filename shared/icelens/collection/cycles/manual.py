"""Collects one table on request, outside any cycle."""

from typing import Literal

from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.collect import FailedRead, read_stored_table, save_failure, save_reading
from icelens.collection.cycles.cross_catalog import compare_pairs
from icelens.collection.cycles.listings import enroll
from icelens.collection.cycles.neighbours import refresh_neighbours
from icelens.errors import NotFound, Unavailable, UnreadableTable
from icelens.lake.catalogs.base import ListedTable
from icelens.models.base import NamedTable
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.store.read.facts import load_cached_inputs
from icelens.store.read.tables import StoredTable, find_table, load_report


class ManualResult(NamedTable):
    outcome: Literal["collected", "failed"]
    status: TableStatus | None = None
    health: TableHealth | None = None
    error: str | None = None


def collect_one(collector: Collector, name: TableName, deadline: Deadline) -> ManualResult:
    collector.check_ownership()
    try:
        stored = _enroll(collector, name, deadline)
    except (NotFound, Unavailable, UnreadableTable) as error:
        return ManualResult(database=name.database, table_name=name.name, outcome="failed", error=str(error))
    with collector.database.transaction() as tx:
        known = load_cached_inputs(tx, stored.id)
    result = read_stored_table(collector, stored, known, None, deadline)
    with collector.database.transaction() as tx:
        if isinstance(result, FailedRead):
            save_failure(tx, collector, stored, result)
        else:
            save_reading(tx, collector, stored, None, result)
    compare_pairs(collector)
    refresh_neighbours(collector)
    if isinstance(result, FailedRead):
        return ManualResult(database=name.database, table_name=name.name, outcome="failed", error=str(result.error))
    with collector.database.transaction() as tx:
        status, health, _ = load_report(tx, stored.name) or (None, None, None)
    return ManualResult(database=name.database, table_name=name.name, outcome="collected", status=status, health=health)


def _enroll(collector: Collector, name: TableName, deadline: Deadline) -> StoredTable:
    if not collector.settings.watches(name.database):
        raise NotFound(
            f"database {name.database} is outside ICELENS_INCLUDE_DATABASES or inside ICELENS_EXCLUDE_DATABASES"
        )
    catalog = collector.catalogs.of(name)
    name = catalog.resolve(name, deadline)
    with collector.database.transaction() as tx:
        stored = find_table(tx, name)
    if stored and not stored.is_dropped:
        return stored
    catalog.open_table(name, deadline)  # a mistyped name must not enter the inventory
    with collector.database.transaction() as tx:
        return StoredTable(enroll(tx, catalog.key, [ListedTable(name)], utc_now())[name], name)
