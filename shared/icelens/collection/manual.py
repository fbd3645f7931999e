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
from icelens.names import TableName
from icelens.store.read.tables import StoredTable, find_table, load_report
from icelens.store.write import inventory


class ManualResult(Model):
    database: str
    table_name: str
    outcome: Literal["collected", "failed"]
    status: TableStatus | None = None
    health: TableHealth | None = None
    error: str | None = None


def collect_one(collector: Collector, table: TableName, deadline: Deadline) -> ManualResult:
    tried_at = utc_now()
    try:
        stored = _enroll(collector, table, deadline)
    except (NotFound, Unavailable, UnreadableTable) as error:
        return ManualResult(database=table.database, table_name=table.name, outcome="failed", error=str(error))
    result = read_table(collector, stored, None, deadline)
    with collector.database.transaction() as tx:
        save(tx, collector, stored, None, result, tried_at)
    refresh_shared_locations(collector)
    if isinstance(result, IceLensError):
        return ManualResult(database=table.database, table_name=table.name, outcome="failed", error=str(result))
    with collector.database.transaction() as tx:
        status, health, _ = load_report(tx, stored.table) or (None, None, None)
    return ManualResult(
        database=table.database, table_name=table.name, outcome="collected", status=status, health=health
    )


def _enroll(collector: Collector, table: TableName, deadline: Deadline) -> StoredTable:
    if not collector.settings.watches(table.database):
        raise NotFound(
            f"database {table.database} is outside ICELENS_INCLUDE_DATABASES or inside ICELENS_EXCLUDE_DATABASES"
        )
    catalog = collector.catalogs.loading
    table = catalog.resolve(table, deadline)
    with collector.database.transaction() as tx:
        stored = find_table(tx, table)
    if stored and not stored.dropped:
        return stored
    catalog.open_table(table, deadline)  # a mistyped name must not enter the inventory
    with collector.database.transaction() as tx:
        return StoredTable(inventory.add_table(tx, table), table, False, None, [])
