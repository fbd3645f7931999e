"""Assesses a whole catalog in memory."""

import pickle
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import zstandard

from icelens.analysis.report import Report, judge
from icelens.analysis.surroundings.managed import Managed
from icelens.clock import Deadline
from icelens.errors import ConfigurationError, Unavailable, as_known_error
from icelens.inspection.gathering import Sources, look_for_neighbours
from icelens.inspection.needs import Depth
from icelens.inspection.neighbour_search import Listings, NeighbourSearch
from icelens.inspection.parallel import for_each
from icelens.inspection.patterns import list_named_tables
from icelens.inspection.reading import ReadTable, open_store, read_listed
from icelens.inspection.targets import prefix_of, settings_for, with_prefix
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.large_tables import lock_if_large
from icelens.lake.locating import LocatedTable, locate_from_progress
from icelens.lake.reader import TableReader
from icelens.models.fleet import Failure
from icelens.models.inspection import AdviceOptions, Needs
from icelens.names import TableName
from icelens.retry import TryAgain, with_retries
from icelens.settings import Settings

_CONCURRENT_TABLES = 8
_CONCURRENT_LOOKUPS = 2
_ATTEMPTS = 3  # as a cycle's job has

FindManaged = Callable[[TableName], Managed | None]


class SetAside(NamedTuple):
    """A table that waits for the others. Packed, it takes a twentieth of the memory."""

    owner: str | None
    packed: bytes  # its facts, its surroundings and the time


class ScannedCatalog(NamedTuple):
    """The tables that a scan has read, before it has looked for their neighbours."""

    settings: Settings
    needs: Needs
    survey: NeighbourSearch
    names: Collection[TableName]
    tables: list[SetAside]
    failures: list[Failure]

    def report(self, table: SetAside, options: AdviceOptions) -> Report:
        facts, surroundings, now = pickle.loads(zstandard.decompress(table.packed))
        return look_for_neighbours(judge(facts, surroundings, self.settings, now, options), self.survey, self.needs)


def scan_catalog(patterns: Sequence[str], catalog: str | None, needs: Needs) -> ScannedCatalog:
    """With a catalog's name, only that catalog's tables are scanned."""
    if not all(pattern.strip() for pattern in patterns):  # as from a variable that is not set
        raise ConfigurationError("an empty argument names no database or table")
    prefix = prefix_of(catalog)
    chosen = None if prefix else catalog
    settings = settings_for(chosen, include_databases=",".join(with_prefix(prefix, each) for each in patterns) or None)
    catalogs = open_catalogs(settings)
    scanned = [each for each in catalogs if not catalog or each.names.prefix == prefix]
    listing, listings = list_named_tables(scanned, settings)
    with open_store(settings, catalogs) as store, _asking_about_managed(listings) as find_managed:
        read = partial(_read, Sources(store, catalogs), catalogs, settings, needs, find_managed)
        outcomes = for_each(listing.tables, read, "Scanning", _CONCURRENT_TABLES)

    located = {listed.name: each for listed, (each, _) in zip(listing.tables, outcomes, strict=True)}
    survey = NeighbourSearch(catalogs, settings_for(chosen) if patterns else settings)
    survey.start_from_a_scan(listings, located, is_narrowed=bool(patterns))
    if not needs.storage_accounting:  # nothing that deletes is printed, and the facts have each table's current strays
        survey.deepest = Depth.LOCATIONS
    tables = [result for _, result in outcomes if isinstance(result, SetAside)]
    failures = listing.failures + [result for _, result in outcomes if isinstance(result, Failure)]
    return ScannedCatalog(settings, needs, survey, located, tables, sorted(failures, key=lambda each: each.subject))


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


def _read(
    sources: Sources,
    catalogs: Catalogs,
    settings: Settings,
    needs: Needs,
    find_managed: FindManaged,
    listed: ListedTable,
    deadline: Deadline,
) -> tuple[LocatedTable, SetAside | Failure]:
    reader = TableReader(deadline)
    managed = find_managed(listed.name)

    def attempt() -> ReadTable:
        try:
            return read_listed(catalogs.of(listed.name), listed, managed, reader, settings)
        except Unavailable as error:
            raise TryAgain(error) from None

    try:
        read = with_retries(attempt, _ATTEMPTS, first_wait_seconds=1, deadline=deadline)
    except Exception as error:
        return locate_from_progress(listed, reader.progress, error), Failure.of_table(
            listed.name, str(as_known_error(error))
        )
    with lock_if_large(read.facts.counts.files.data_file_count if needs.storage_accounting else 0, deadline):
        table = read.gather(sources, settings, needs).table
    has_imported = table.metadata.has_name_mapping
    located = LocatedTable(
        table.footprint,
        may_have_imported=has_imported,
        knows_external_folders=table.reachable_files is not None or not has_imported,
        metadata_location=table.metadata.metadata_location,
    )
    packed = zstandard.compress(pickle.dumps((table.facts, table.surroundings, table.now)), level=1)
    # It is copied because zstandard's result keeps a buffer as large as the input.
    return located, SetAside(table.owner, bytes(memoryview(packed)))
