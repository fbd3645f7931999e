"""Serves a scan from the store (IceLens's Postgres database), without reading any table.

Each report is built again from the figures of the table's last collection, so that it can follow the caller's engine
and budget. A table whose figures are not current is a failure of the scan, whatever its last health was.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial

from icelens.analysis.advice.ranking import rank
from icelens.analysis.report import Report
from icelens.clock import to_millis, to_the_minute, utc_now
from icelens.errors import NotFound, StoreUnavailable, as_known_error
from icelens.inspection.patterns import (
    count_non_iceberg_tables,
    find_unmatched_pattern,
    is_meant_for,
    narrow_listing,
    pattern_as_name,
    without_catalog_names,
)
from icelens.inspection.store import load_collected_report
from icelens.lake.catalogs.base import ListedTable, Listing, OtherTable
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.models.cycles import Failure
from icelens.models.inspection import AdviceOptions
from icelens.models.scan import ScanListing, Step, StoredAssessment, TableToScan
from icelens.names import TableName
from icelens.settings import Settings
from icelens.store.database import Transaction
from icelens.store.read import scan
from icelens.store.read.fleet import Scope, list_catalogs
from icelens.store.read.tables import StoredTable, suggest_stored_name

_NO_FACTS = "the deployment must read it again, as after an upgrade: wait for the next cycle"


def list_stored_scan(
    tx: Transaction,
    scope: Scope,
    catalogs: Catalogs,
    scanned: Sequence[WatchedCatalog],
    settings: Settings,
    patterns: list[str],
    after: int,
    limit: int,
) -> ScanListing:
    """List the tables of the `scanned` catalogs that the patterns name, or all of them if there are no patterns.

    A page has the tables whose ids follow `after`. With an offset, a drop between two pages would hide another table.
    """

    def is_scanned(name: TableName) -> bool:
        return catalogs.of(name) in scanned

    ids = scan.list_names(tx, scope)
    failures = scan.list_listing_failures(tx)
    stored = Listing(
        tables=[ListedTable(name) for name in ids if is_scanned(name)],
        others=[OtherTable(name, None, False) for name in scan.list_non_iceberg_names(tx) if is_scanned(name)],
        failures=[each for each in failures if each.database and is_scanned(TableName((each.database,), ""))],
    )
    patterns = without_catalog_names(scanned, settings, patterns, partial(narrow_listing, stored, settings))
    listing = narrow_listing(stored, settings, patterns)
    wanted = [each for each in scanned if not patterns or any(is_meant_for([each], one) for one in patterns)]
    listing.failures[:0] = _find_unlisted_catalogs(tx, scope, wanted, failures)
    if unmatched := find_unmatched_pattern(scanned, patterns, listing):
        error = NotFound(f"the deployment has no table matching {unmatched}: check the name, and that it is watched")
        if hint := suggest_stored_name(tx, scope.excluded, pattern_as_name(unmatched)):
            error.add_hint(hint)
        raise error

    later_ids = sorted(ids[listed.name] for listed in listing.tables if ids[listed.name] > after)
    tables = []
    page_failures = [] if after else listing.failures
    for table in scan.load_collected_tables(tx, later_ids[:limit], scope):
        if failure := _failure_of(table):
            page_failures.append(failure)
        else:
            name = table.name
            tables.append(TableToScan(id=table.id, database=name.database, table_name=name.name, owner=table.owner))
    return ScanListing(
        tables=tables,
        failures=page_failures,
        next_after=later_ids[limit - 1] if len(later_ids) > limit else None,
        engine=settings.engine,
        usd_per_gib_month=settings.storage_usd_per_gib_month,
        included=patterns or settings.include_databases or [],
        excluded=settings.exclude_databases or [],
        non_iceberg_count=count_non_iceberg_tables([stored], patterns or settings.include_databases or []),
    )


def _find_unlisted_catalogs(
    tx: Transaction, scope: Scope, wanted: Sequence[WatchedCatalog], failures: list[Failure]
) -> list[Failure]:
    """The failures that may hide any of the wanted catalogs' tables."""
    summaries = {summary.prefix: summary for summary in list_catalogs(tx, scope)}
    found = []
    has_failed_listing = False
    for catalog in wanted:
        summary = summaries.get(catalog.names.prefix)
        if summary and summary.listing_error:
            has_failed_listing = True
        elif not (summary and summary.last_synced):
            error = f"the deployment has not listed catalog {catalog.name} yet: wait for its first cycle"
            found.append(Failure(database=None, table_name=None, error=error, failed_at=utc_now()))
    if has_failed_listing:  # a failure does not record its catalog
        found += [failure for failure in failures if failure.database is None]
    return found


def _failure_of(table: scan.CollectedTable) -> Failure | None:
    """Why a table's stored report cannot be relied on, or None if it can."""
    if table.error:
        return Failure.of_table(table.name, table.error).model_copy(update={"failed_at": table.failed_at or utc_now()})
    if table.is_dropped:
        reason = "it was dropped during the scan"
    elif table.collected_at is None:
        reason = "the deployment has not collected it yet: wait for the next cycle"
    elif table.is_out_of_date:
        reason = f"its report of {to_the_minute(to_millis(table.collected_at))} is out of date: run `icelens doctor`"
    elif not table.has_facts:
        reason = _NO_FACTS
    else:
        return None
    return Failure.of_table(table.name, reason).model_copy(update={"late": True})


def assess_stored_table(
    begin: Callable[[], AbstractContextManager[Transaction]],
    table: scan.CollectedTable,
    catalogs: Catalogs,
    settings: Settings,
    options: AdviceOptions,
    find_neighbours: scan.NeighbourFinder,
) -> StoredAssessment | Failure:
    """Build a table's report as of its last collection. `begin` begins a transaction on the store."""
    if failure := _failure_of(table):
        return failure
    stored = StoredTable(table.id, table.name, collected_at=table.collected_at, catalog_key=table.catalog_key)
    try:
        with begin() as tx:
            catalog = catalogs.of(table.name).names
            report = load_collected_report(tx, stored, catalog, settings, now=None, find_neighbours=find_neighbours)
        if report is None:
            return Failure.of_table(table.name, _NO_FACTS)
        return _without_sql(table.id, Report(report.table, options))
    except StoreUnavailable:
        raise
    except Exception as error:  # one table must not end the scan of the others
        return Failure.of_table(table.name, str(as_known_error(error)))


def _without_sql(table_id: int, report: Report) -> StoredAssessment:
    """Reduce a report to what a scan shows. Its SQL rests on a stored check of the location, and must not be run."""
    advice = report.recommendation
    place = rank(report.table_for_advice, advice, report.health)
    collection = report.health.collection.model_copy(update={"source": "cached"})
    no_sql: dict[str, object] = {"plan": None, "statements": [], "remedies": [], "storage_remedies": []}
    parts = {
        "status": report.status.model_copy(update={"source": "cached"}),
        "health": report.health.model_copy(update={"collection": collection}),
        "recommendation": advice.model_copy(update=no_sql),
    }
    alias = report.table.primary_alias
    return StoredAssessment(
        id=table_id,
        inspection=report.inspection.model_copy(update=parts),
        steps=Step.all_of(advice),
        rank_severity=place.severity,
        rank_score=place.score,
        blind_spots=report.blind_spots,
        primary_alias=str(alias) if alias else None,
    )
