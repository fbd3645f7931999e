"""Collects one table on request, outside any cycle."""

from typing import Literal

from icelens.clock import Deadline, utc_now
from icelens.collection.closing import refresh_shared_locations
from icelens.collection.context import Collector
from icelens.collection.table import read_table, save
from icelens.errors import IceLensError, NotFound, Unavailable, UnreadableTable
from icelens.models.base import Model
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import check_names
from icelens.store.read.tables import StoredTable, find_table, load_snapshot
from icelens.store.write import inventory


class ManualResult(Model):
    database: str
    table_name: str
    outcome: Literal["collected", "failed"]
    status: TableStatus | None = None
    health: TableHealth | None = None
    error: str | None = None


def collect_one(collector: Collector, database: str, table_name: str, deadline: Deadline) -> ManualResult:
    check_names(database, table_name)
    tried_at = utc_now()
    try:
        stored = _enroll(collector, database, table_name, deadline)
    except (NotFound, Unavailable, UnreadableTable) as error:
        return ManualResult(database=database, table_name=table_name, outcome="failed", error=str(error))
    result = read_table(collector, stored, None, deadline)
    with collector.database.transaction() as tx:
        save(tx, collector, stored, None, result, tried_at)
    refresh_shared_locations(collector)
    if isinstance(result, IceLensError):
        return ManualResult(database=database, table_name=table_name, outcome="failed", error=str(result))
    with collector.database.transaction() as tx:
        status, health, _ = load_snapshot(tx, stored.table.database, stored.table.name) or (None, None, None)
    return ManualResult(database=database, table_name=table_name, outcome="collected", status=status, health=health)


def _enroll(collector: Collector, database: str, table_name: str, deadline: Deadline) -> StoredTable:
    if not collector.settings.watches(database):
        raise NotFound(f"database {database} is outside ICELENS_INCLUDE_DATABASES or inside ICELENS_EXCLUDE_DATABASES")
    catalog = collector.catalogs.loading
    table = catalog.resolve(database, table_name, deadline)
    with collector.database.transaction() as tx:
        stored = find_table(tx, table.database, table.name)
    if stored and not stored.dropped:
        return stored
    catalog.open_table(table, deadline)  # a mistyped name must not enter the inventory
    with collector.database.transaction() as tx:
        return StoredTable(inventory.add_table(tx, table), table, False, None, [])
