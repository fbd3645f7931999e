"""Collects one table on request, outside the scheduled rounds of collection."""

from typing import Literal

from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.collect import FailedRead, read_stored_table, save_failure, save_success
from icelens.collection.cycles.cross_catalog import compare_matches
from icelens.collection.cycles.listings import add_to_inventory
from icelens.collection.cycles.neighbours import refresh_neighbours
from icelens.errors import NotFound, Unavailable, UnreadableTable
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.finding import find_table_name, suggesting_names
from icelens.models.base import NamedTable
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.store.read.facts import load_cached_inputs
from icelens.store.read.tables import StoredTable, find_table, load_report


class ManualResult(NamedTable):
    """The reply to a manual collection: the table's status and health, or an error."""

    outcome: Literal["collected", "failed"]
    status: TableStatus | None = None
    health: TableHealth | None = None
    error: str | None = None


def collect_one(collector: Collector, name: TableName, deadline: Deadline) -> ManualResult:
    """Reads one table, and saves its status and health.

    It then updates the reports of any other tables that this affects, such as one whose folders overlap with this
    one's.
    """
    collector.check_ownership()
    name = find_table_name(collector.catalogs, collector.settings, name, deadline)
    try:
        stored = _find_or_add(collector, name, deadline)
    except (NotFound, Unavailable, UnreadableTable) as error:
        return ManualResult(database=name.database, table_name=name.name, outcome="failed", error=str(error))
    with collector.database.transaction() as tx:
        cached = load_cached_inputs(tx, stored.id)._replace(files_check_at=None)  # so that its files are checked now
    result = read_stored_table(collector, stored, cached, None, deadline)
    with collector.database.transaction() as tx:
        if not isinstance(result, FailedRead):
            save_success(tx, collector, stored, None, result)
        elif result.is_own_fault:
            save_failure(tx, collector, stored, result)
    compare_matches(collector)
    refresh_neighbours(collector)
    if isinstance(result, FailedRead):
        return ManualResult(database=name.database, table_name=name.name, outcome="failed", error=str(result.error))
    with collector.database.transaction() as tx:
        status, health, _ = load_report(tx, stored.name) or (None, None, None)
    return ManualResult(database=name.database, table_name=name.name, outcome="collected", status=status, health=health)


def _find_or_add(collector: Collector, name: TableName, deadline: Deadline) -> StoredTable:
    """Returns a table's entry in the store. A new or dropped table is first checked in the catalog, and added."""
    if not collector.settings.watches(name.database):
        raise NotFound(
            f"database {name.database} is not watched. To collect its tables, make sure that it matches "
            "ICELENS_INCLUDE_DATABASES, if that is set, and does not match ICELENS_EXCLUDE_DATABASES."
        )
    catalog = collector.catalogs.of(name)
    name = catalog.resolve(name, deadline)
    with collector.database.transaction() as tx:
        stored = find_table(tx, name)
    if stored and not stored.is_dropped:
        return stored
    with suggesting_names(collector.catalogs, collector.settings, name):
        catalog.open_table(name, deadline)  # raises if there is no such table, so a mistyped name is not stored
    with collector.database.transaction() as tx:
        ids = add_to_inventory(tx, catalog.key, [ListedTable(name)], utc_now())
    return StoredTable(ids[name], name)
