"""Assesses a whole catalog in memory."""

from functools import partial
from typing import NamedTuple

from icelens.analysis.report import Report, judge
from icelens.analysis.storage import NOT_ACCOUNTED, StorageRecord
from icelens.analysis.table import Surroundings
from icelens.cli.accounting import account
from icelens.cli.parallel import for_each
from icelens.clock import Deadline
from icelens.errors import NotFound, Unavailable, as_known_error
from icelens.iceberg.locations import Placement
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing
from icelens.lake.catalogs.opening import open_catalogs
from icelens.lake.reader import Progress, Reading, read_table
from icelens.lake.survey import Survey, best_placement
from icelens.lake.turns import turn_for
from icelens.models.base import Model
from icelens.models.fleet import Failure
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import TableName
from icelens.retry import TryAgain, with_retries
from icelens.settings import Options, Settings

_CONCURRENT_TABLES = 8
_ATTEMPTS = 3  # as a cycle's job has


class ScannedTable(Model):
    database: str
    table_name: str
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus
    storage: TableStorage | None  # with --storage


class ScanReport(Model):
    tables: list[ScannedTable]
    failures: list[Failure]

    def reaches(self, label: HealthLabel) -> bool:
        return bool(self.failures) or any(table.health_status.rank >= label.rank for table in self.tables)


class _Outcome(NamedTuple):
    name: TableName
    placement: Placement | None
    result: Reading | Failure
    storage: StorageRecord


def scan_catalog(settings: Settings, accounts: bool = False, audits: bool = False) -> ScanReport:
    catalogs = open_catalogs(settings)
    listing = catalogs.list_tables(settings, Deadline())
    _refuse_an_empty_scan(listing, settings)
    outcomes = for_each(
        listing.tables, partial(_read, catalogs.loading, accounts, audits), "Scanning", _CONCURRENT_TABLES
    )

    survey = Survey(listing, {outcome.name: outcome.placement for outcome in outcomes})
    tables, failures = [], list(listing.failures)
    for name, _, result, storage in outcomes:
        if isinstance(result, Failure):
            failures.append(result)
            continue
        facts, read_at = result.facts, result.pointer.read_at
        surroundings = Surroundings(name, read_at, survey.neighbours_of(facts.metadata.placement), storage=storage)
        tables.append(_row(judge(facts, surroundings, settings, read_at), accounts))
    tables.sort(key=lambda table: (-table.health_status.rank, -len(table.issues), table.database, table.table_name))
    if accounts:
        tables.sort(key=lambda table: -((table.storage and table.storage.reclaimable_bytes) or 0))
    return ScanReport(tables=tables, failures=sorted(failures, key=lambda failure: failure.subject))


def _refuse_an_empty_scan(listing: Listing, settings: Settings) -> None:
    """A mistyped name must not pass a CI gate with nothing checked."""
    if listing.failures:
        if not listing.tables and listing.failures[0].database is None:
            raise Unavailable(listing.failures[0].error)
        return
    databases = {listed.name.database for listed in listing.tables}
    for pattern in settings.include_databases or []:
        if not any(map(Options(include_databases=[pattern]).watches, databases)):
            raise NotFound(f"no Iceberg table in a database matching {pattern}")


def _read(catalog: Catalog, accounts: bool, audits: bool, listed: ListedTable, deadline: Deadline) -> _Outcome:
    progress = Progress(listed.pointer)

    def attempt() -> Reading:
        try:
            return read_table(catalog, listed.name, deadline, pointer=listed.pointer, progress=progress)
        except Unavailable as error:
            raise TryAgain(error) from None

    result: Reading | Failure
    try:
        result = with_retries(attempt, _ATTEMPTS, first_wait_seconds=1, deadline=deadline)
    except Exception as error:
        result = Failure.of_table(listed.name, str(as_known_error(error)))
    storage = NOT_ACCOUNTED
    if accounts and isinstance(result, Reading):
        with turn_for(result.facts.counts.files.data_file_count, deadline):
            storage = account(partial(catalog.open_table, listed.name, deadline), catalog, deadline, audits)
    return _Outcome(listed.name, best_placement(listed, progress), result, storage)


def _row(report: Report, accounts: bool) -> ScannedTable:
    return ScannedTable(
        database=report.status.table.database,
        table_name=report.status.table.table_name,
        health_status=report.health.health_status,
        issues=report.health.issues,
        status=report.status,
        storage=report.storage if accounts else None,
    )
