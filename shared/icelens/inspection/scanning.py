"""Assesses a whole catalog in memory."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

import zstandard

from icelens.analysis.report import Report, judge
from icelens.analysis.surroundings.managed import Managed
from icelens.cli.scan_rows import Row, Scan, ScannedTable, make_row
from icelens.clock import Deadline
from icelens.errors import NotFound, Unavailable, as_known_error
from icelens.inspection.gathering import Question, among, depth_needed, explore, within
from icelens.inspection.parallel import for_each
from icelens.inspection.patterns import list_named_tables
from icelens.inspection.survey import Depth, Listings, Survey, list_for_a_survey
from icelens.inspection.targets import Target, read_listed
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.reader import Progress
from icelens.lake.survey import Located, locate_unread
from icelens.lake.turns import turn_for
from icelens.models.fleet import Failure
from icelens.names import EngineName, TableName
from icelens.retry import TryAgain, with_retries
from icelens.settings import Options, Settings

T = TypeVar("T")

_CONCURRENT_TABLES = 8
_CONCURRENT_LOOKUPS = 2
_ATTEMPTS = 3  # as a cycle's job has

FindManaged = Callable[[TableName], Managed | None]


class _SetAside:
    """A judged table that waits for its neighbours. Packed, it takes a twentieth of the memory."""

    def __init__(self, report: Report) -> None:
        table = report.table
        self._packed = zstandard.compress(pickle.dumps((table.facts, table.surroundings, table.now)), level=1)

    def judge(self, settings: Settings) -> Report:
        facts, surroundings, now = pickle.loads(zstandard.decompress(self._packed))
        return judge(facts, surroundings, settings, now)


class _Outcome(NamedTuple):
    located: Located
    result: _SetAside | Failure


def scan_catalog(
    settings: Settings,
    question: Question,
    keep: Callable[[ScannedTable], T],
    surveyed: Options | None,
    owner: str | None,
    catalog_key: str | None,
) -> Scan[T]:
    """`surveyed` says where to look for neighbours, if that is further than the scan. A key picks one catalog."""
    catalogs = open_catalogs(settings)
    listing, listings = list_named_tables([each for each in catalogs if catalog_key in (None, each.key)], settings)
    with _asking_about_managed(listings) as find_managed:
        read = partial(_read, catalogs, settings, question, find_managed)
        outcomes = for_each(listing.tables, read, "Scanning", _CONCURRENT_TABLES)
    located = {listed.name: outcome.located for listed, outcome in zip(listing.tables, outcomes, strict=True)}
    survey = _survey(catalogs, listings, located, settings, question, surveyed)

    failures = list(listing.failures)
    rows = []
    to_rewrite: dict[tuple[str, str], _SetAside] = {}
    for _, result in outcomes:
        if isinstance(result, Failure):
            failures.append(result)
            continue
        report = result.judge(settings)
        if owner and report.table.owner != owner:
            continue
        # Without --sql or --storage no old snapshot is read, and the facts have each table's current strays.
        depth = depth_needed(report, question) if question.accounts else None
        report = among(report, survey.neighbours_of(report.table.footprint, depth or Depth.LOCATIONS))
        row = make_row(report, keep, question.prints_bytes, is_counted=report.table.first_view not in located)
        rows.append(row)
        if question.max_bytes is not None and row.bytes_rewritten:
            to_rewrite[row.database, row.table_name] = _SetAside(report)
    if owner and not rows:  # a mistyped name must not pass a CI gate with nothing checked
        raise NotFound(f"no table that was read has the owner {owner}")

    rows.sort(key=_worst_first)
    if question.max_bytes is not None:
        _share_the_budget(rows, to_rewrite, keep, settings, question.max_bytes, question.engine)
    return Scan(rows, sorted(failures, key=lambda failure: failure.subject))


def _survey(
    catalogs: Catalogs,
    listings: Listings,
    located: dict[TableName, Located],
    settings: Settings,
    question: Question,
    surveyed: Options | None,
) -> Survey:
    """A catalog that the patterns leave out of the scan may still hold a twin."""
    prints_deletions = question.prints_statements or question.prints_bytes
    if prints_deletions:
        catalogs = catalogs.with_the_unwatched()

    def needs_a_listing(catalog: WatchedCatalog) -> bool:
        if surveyed or catalog not in listings:
            return True
        return prints_deletions and not listings[catalog].databases and not listings[catalog].gap

    more = list_for_a_survey(filter(needs_a_listing, catalogs), surveyed or settings, list(located) if surveyed else [])
    return Survey(catalogs, listings | more, located)


def _share_the_budget(
    rows: list[Row[T]],
    to_rewrite: dict[tuple[str, str], _SetAside],
    keep: Callable[[ScannedTable], T],
    settings: Settings,
    budget: int,
    engine: EngineName | None,
) -> None:
    """Each table of the script's engine, in the script's order, is advised again with what the others have left."""
    for row in sorted(rows, key=lambda row: row.rank, reverse=True):
        if row.engine != (engine or settings.engine):
            continue
        if row.bytes_rewritten > budget:
            report = to_rewrite[row.database, row.table_name].judge(settings)
            again = make_row(within(report, budget), keep, shows_bytes=False)
            row.printed = again.printed
            row.bytes_rewritten = again.bytes_rewritten
        budget -= row.bytes_rewritten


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


def _worst_first(row: Row[T]) -> tuple[int, int, int, float, str, str]:
    """The reclaimable bytes are zero unless the scan shows them."""
    return (
        -row.reclaimable_bytes,
        -row.health_status.rank,
        -len(row.open_issues),
        -row.gain_points,
        row.database,
        row.table_name,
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
        return _Outcome(
            locate_unread(listed, progress, error), Failure.of_table(listed.name, str(as_known_error(error)))
        )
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
    return _Outcome(located, _SetAside(report))
