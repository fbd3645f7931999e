"""Assesses a whole catalog in memory."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from rich.console import Console
from rich.progress import track

from icelens.analysis.health import assess
from icelens.analysis.overlaps import find_overlaps
from icelens.analysis.status import status_at
from icelens.clock import Deadline
from icelens.errors import IceLensError, NotFound, Unavailable, describe
from icelens.iceberg.locations import comparable_key
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.config import open_catalogs
from icelens.lake.reader import inspect_table
from icelens.models.base import Model
from icelens.models.fleet import Failure
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.settings import Options, Settings

_CONCURRENT_TABLES = 8


class ScannedTable(Model):
    database: str
    table_name: str
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus


class ScanReport(Model):
    tables: list[ScannedTable]
    failures: list[Failure]

    def reaches(self, label: HealthLabel) -> bool:
        return bool(self.failures) or any(table.health_status.rank >= label.rank for table in self.tables)


def scan_catalog(settings: Settings) -> ScanReport:
    catalogs, deadline = open_catalogs(settings), Deadline()
    listed, failures = catalogs.list_tables(settings, deadline).split_addressable()
    if not listed and failures and failures[0].database is None:
        raise Unavailable(failures[0].error)
    # A mistyped name must not pass a CI gate with nothing checked.
    databases = {entry.table.database for entry in listed}
    for pattern in [] if failures else settings.include_databases or []:
        if not any(map(Options(include_databases=[pattern]).watches, databases)):
            raise NotFound(f"no Iceberg table in a database matching {pattern}")

    locations = {entry.table: entry.location for entry in listed}
    statuses: dict[TableName, TableStatus] = {}

    def inspect(entry: ListedTable) -> None:
        table = entry.table
        try:
            pointer, facts = inspect_table(catalogs.loading, table, deadline, pointer=entry.pointer)
            statuses[table], locations[table] = status_at(table, facts, pointer.read_at), facts.location
        except Exception as error:
            failures.append(Failure.of_table(table, describe(error)))
            if isinstance(error, IceLensError) and error.table_location:
                locations[table] = error.table_location

    console = Console(stderr=True)
    with ThreadPoolExecutor(_CONCURRENT_TABLES) as pool, ExitStack() as on_exit:
        # So that Ctrl-C need not wait for the remaining tables.
        on_exit.callback(pool.shutdown, wait=False, cancel_futures=True)
        on_exit.callback(deadline.expire)
        hidden = not sys.stderr.isatty()
        list(track(pool.map(inspect, listed), "Scanning", len(listed), console=console, transient=True, disable=hidden))
    overlaps = find_overlaps({table: comparable_key(location) for table, location in locations.items()})
    tables = [_assessed(status.sharing_location_with(overlaps[table]), settings) for table, status in statuses.items()]
    tables.sort(key=lambda table: (-table.health_status.rank, -len(table.issues), table.database, table.table_name))
    return ScanReport(tables=tables, failures=sorted(failures, key=lambda failure: failure.subject))


def _assessed(status: TableStatus, settings: Settings) -> ScannedTable:
    health = assess(status, settings.thresholds, status.collected_at)
    return ScannedTable(
        database=status.table.database,
        table_name=status.table.table_name,
        health_status=health.health_status,
        issues=health.issues,
        status=status,
    )
