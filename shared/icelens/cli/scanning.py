"""Assesses a whole catalog in memory."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from pydantic import Field

from icelens.analysis.advice.ranking import Rank, gain_points, rank
from icelens.analysis.report import Report
from icelens.analysis.surroundings.managed import Managed
from icelens.cli.gate import find_blind_spots
from icelens.cli.parallel import for_each
from icelens.cli.patterns import list_named_tables
from icelens.cli.surroundings import Question, among, depth_needed, explore, within
from icelens.cli.survey import Depth, Listings, Survey, list_for_a_survey
from icelens.cli.targets import Target, read_listed
from icelens.clock import Deadline
from icelens.errors import NotFound, Unavailable, as_known_error
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.reader import Progress
from icelens.lake.survey import Located, locate_unread
from icelens.lake.turns import turn_for
from icelens.models.base import Model
from icelens.models.fleet import Failure
from icelens.models.health import HealthIssue, HealthLabel, IssueSource
from icelens.models.maintenance import Action, Cost, EngineName, Gain, Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import TableName
from icelens.retry import TryAgain, with_retries
from icelens.settings import Options, Settings

_CONCURRENT_TABLES = 8
_CONCURRENT_LOOKUPS = 2
_ATTEMPTS = 3  # as a cycle's job has

FindManaged = Callable[[TableName], Managed | None]


class ScannedTable(Model):
    database: str
    table_name: str
    owner: str | None
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus
    storage: TableStorage | None  # with --storage
    actions: list[Action]  # that are due, in the order to run them
    gain: Gain
    cost: Cost
    advice: Recommendation = Field(exclude=True)
    rank: Rank = Field(exclude=True)
    blind_spots: dict[IssueSource, str] = Field(exclude=True)

    @property
    def issue_codes(self) -> list[str]:
        return [issue.code for issue in self.issues if not issue.muted]


class ScanReport(Model):
    tables: list[ScannedTable]
    failures: list[Failure]


class _Outcome(NamedTuple):
    located: Located
    result: Report | Failure  # judged without its neighbours


def scan_catalog(
    settings: Settings, question: Question, surveyed: Options | None, owner: str | None, catalog_key: str | None
) -> ScanReport:
    """`surveyed` says where to look for neighbours, if that is further than the scan. A key picks one catalog."""
    catalogs = open_catalogs(settings)
    listing, listings = list_named_tables([each for each in catalogs if catalog_key in (None, each.key)], settings)
    names = [listed.name for listed in listing.tables]
    with _asking_about_managed(listings) as find_managed:
        read = partial(_read, catalogs, settings, question, find_managed)
        outcomes = for_each(listing.tables, read, "Scanning", _CONCURRENT_TABLES)

    failures = list(listing.failures)
    prints_deletions = question.prints_statements or question.prints_bytes
    surveyed_catalogs = catalogs.with_the_unwatched() if prints_deletions else catalogs
    # A catalog that the patterns leave out of the scan may still hold a twin.
    unlisted = [
        catalog
        for catalog in surveyed_catalogs
        if surveyed
        or catalog not in listings
        or (prints_deletions and not listings[catalog].databases and not listings[catalog].gap)
    ]
    listings |= list_for_a_survey(unlisted, surveyed or settings, names if surveyed else [])
    located = {name: outcome.located for name, outcome in zip(names, outcomes, strict=True)}
    survey = Survey(surveyed_catalogs, listings, located)

    tables = []
    due: dict[tuple[str, str], Report] = {}
    while outcomes:  # each report is let go once it has made its row
        result = outcomes.pop().result
        if isinstance(result, Failure):
            failures.append(result)
            continue
        # Without --sql or --storage no old snapshot is read, and the facts have each table's current strays.
        depth = depth_needed(result, question) if question.accounts else None
        neighbours = survey.neighbours_of(result.table.footprint, depth or Depth.LOCATIONS)
        report = among(result, neighbours)
        tables.append(_row(report, question.prints_bytes))
        if report.table.first_view in located:
            tables[-1] = _counted_elsewhere(tables[-1])
        if question.max_bytes is not None and tables[-1].cost.bytes_rewritten:
            due[tables[-1].database, tables[-1].table_name] = report
    if owner:
        tables = [table for table in tables if table.owner == owner]
        if not tables:  # a mistyped name must not pass a CI gate with nothing checked
            raise NotFound(f"no table that was read has the owner {owner}")
    tables.sort(key=_worst_first)
    if question.prints_bytes:
        tables.sort(key=lambda table: -((table.storage and table.storage.reclaimable_bytes) or 0))
    if question.max_bytes is not None:
        _share_the_budget(tables, due, question.max_bytes, question.engine or EngineName(settings.engine.lower()))
    return ScanReport(tables=tables, failures=sorted(failures, key=lambda failure: failure.subject))


def _share_the_budget(
    tables: list[ScannedTable], due: dict[tuple[str, str], Report], budget: int, engine: EngineName
) -> None:
    """Each table of the script's engine, in the script's order, is advised again with what the others have left."""
    for position in sorted(range(len(tables)), key=lambda position: tables[position].rank, reverse=True):
        table = tables[position]
        if table.advice.engine != engine:
            continue
        if table.cost.bytes_rewritten > budget:
            again = _row(within(due[table.database, table.table_name], budget), accounts=False)
            table = tables[position] = again.model_copy(update={"rank": table.rank})
        budget -= table.cost.bytes_rewritten


@contextmanager
def _asking_about_managed(listings: Listings) -> Iterator[FindManaged]:
    """In threads that run ahead of the reads."""
    pool = ThreadPoolExecutor(_CONCURRENT_LOOKUPS)
    answers: dict[TableName, Future[dict[TableName, Managed]]] = {}
    for catalog, listing in listings.items():
        for group in catalog.managed_groups([listed.name for listed in listing.tables]) if listing.tables else ():
            answers |= dict.fromkeys(group, pool.submit(catalog.look_up_managed, group, Deadline()))
    try:
        yield lambda name: answers[name].result()[name] if name in answers else None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _worst_first(table: ScannedTable) -> tuple[int, int, float, str, str]:
    return (
        -table.health_status.rank,
        -len(table.issue_codes),
        -gain_points(table.advice),
        table.database,
        table.table_name,
    )


def _read(
    catalogs: Catalogs,
    settings: Settings,
    question: Question,
    find_managed: FindManaged,
    listed: ListedTable,
    deadline: Deadline,
) -> _Outcome:
    progress = Progress(listed.pointer)
    managed = find_managed(listed.name)

    def attempt() -> Target:
        try:
            return read_listed(catalogs, listed, managed, settings, deadline, progress=progress)
        except Unavailable as error:
            raise TryAgain(error) from None

    try:
        target = with_retries(attempt, _ATTEMPTS, first_wait_seconds=1, deadline=deadline)
    except Exception as error:
        return _Outcome(locate_unread(listed, progress), Failure.of_table(listed.name, str(as_known_error(error))))
    with turn_for(target.facts.counts.files.data_file_count if question.accounts else 0, deadline):
        report = explore(target, settings, question, deadline)
    table = report.table
    has_imported = table.metadata.has_name_mapping
    located = Located(
        table.footprint,
        may_have_imported=has_imported,
        knows_strays=table.accounts is not None or not has_imported,
        metadata_location=table.metadata.metadata_location,
    )
    return _Outcome(located, report)


def _counted_elsewhere(table: ScannedTable) -> ScannedTable:
    """The scan has the same table under another catalog's name, with its work and its bytes."""
    advice = table.advice.model_copy(update={"statements": []})
    return table.model_copy(update={"storage": None, "actions": [], "gain": Gain(), "cost": Cost(), "advice": advice})


def _row(report: Report, accounts: bool) -> ScannedTable:
    advice = report.recommendation
    return ScannedTable(
        database=report.status.table.database,
        table_name=report.status.table.table_name,
        owner=report.table.owner,
        health_status=report.health.health_status,
        issues=report.health.issues,
        status=report.status,
        storage=report.storage if accounts else None,
        actions=list(dict.fromkeys(statement.action for statement in advice.statements)),
        gain=advice.gain,
        cost=advice.cost,
        advice=advice,
        rank=rank(report.table, advice, report.health),
        blind_spots=find_blind_spots(report.table),
    )
