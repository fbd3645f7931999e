"""Reads all the tables of a scan, for `icelens scan` and `icelens.scan`.

A table's report depends on its *neighbours*: the other tables whose files its maintenance could delete. Any table may
be one, so all the tables are read and kept in memory first, and their reports are built afterwards.
"""

import pickle
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import zstandard

from icelens.analysis.advice.ranking import rank
from icelens.analysis.report import Report, judge
from icelens.analysis.surroundings.managed import Managed
from icelens.clock import Deadline
from icelens.errors import Unavailable, as_known_error
from icelens.inspection.gathering import Sources, look_for_neighbours
from icelens.inspection.needs import SearchDepth
from icelens.inspection.neighbour_search import Listings, NeighbourSearch
from icelens.inspection.parallel import for_each
from icelens.inspection.patterns import count_non_iceberg_tables, list_named_tables, without_catalog_names
from icelens.inspection.reading import LoadedTable, load_listed_table, open_store
from icelens.inspection.scan_rows import Assessment, Scan, TableToRank
from icelens.inspection.targets import prefix_of, settings_for
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.large_tables import lock_if_large
from icelens.lake.locating import LocatedTable, locate_from_progress
from icelens.lake.reader import TableReader
from icelens.models.cycles import Failure
from icelens.models.inspection import AdviceOptions, Needs
from icelens.models.scan import Step
from icelens.names import TableName, unquoted
from icelens.retry import TryAgain, with_retries
from icelens.settings import Settings
from icelens.typed_names import refuse_empty_patterns, with_prefix

_CONCURRENT_TABLES = 8
_CONCURRENT_LOOKUPS = 2  # calls that ask AWS which maintenance it runs
_ATTEMPTS = 3  # for each table, as in a deployment's scheduled reads

# Tells which maintenance AWS does for a table.
FindManaged = Callable[[TableName], Managed | None]


class PackedTable(NamedTuple):
    """A table that has been read, kept until all the others have. Packed, it takes a twentieth of the memory."""

    owner: str | None
    # Pickled and compressed: the figures read from the table's metadata (its facts), what else is known of it (its
    # surroundings), and the report's time.
    packed: bytes


class ScannedCatalog(NamedTuple):
    """The tables that a scan has read, and those that it could not, before the search for their neighbours."""

    settings: Settings
    needs: Needs
    search: NeighbourSearch
    names: Collection[TableName]  # of every table in the scan, whether or not it could be read
    tables: list[PackedTable]
    failures: list[Failure]
    non_iceberg_count: int

    def report(self, table: PackedTable, options: AdviceOptions) -> Report:
        """Unpack one table, look for its neighbours, and build its report."""
        facts, surroundings, now = pickle.loads(zstandard.decompress(table.packed))
        return look_for_neighbours(judge(facts, surroundings, self.settings, now, options), self.search, self.needs)

    def as_scan(self) -> Scan:
        """The tables in the form from which the command ranks and prints them."""
        settings = self.settings
        return Scan(
            tables=[TableToRank(table.owner, partial(self._assess, table)) for table in self.tables],
            failures=self.failures,
            engine=self.needs.options.engine or settings.engine,
            usd_per_gib_month=settings.storage_usd_per_gib_month,
            included=settings.include_databases or (),
            excluded=settings.exclude_databases or (),
            non_iceberg_count=self.non_iceberg_count,
        )

    def _assess(self, table: PackedTable, options: AdviceOptions) -> Assessment:
        report = self.report(table, options)
        return Assessment(
            inspection=report.inspection,
            steps=Step.all_of(report.recommendation),
            rank=rank(report.table_for_advice, report.recommendation, report.health),
            blind_spots=report.blind_spots,
            is_counted=report.table.primary_alias not in self.names,
        )


def scan_catalog(patterns: Sequence[str], catalog: str | None, needs: Needs) -> ScannedCatalog:
    """List and read the tables that the patterns name, or all the watched tables if there are no patterns.

    With a catalog's name, only that catalog's tables are scanned.
    """
    refuse_empty_patterns(patterns)
    prefix = prefix_of(catalog)
    main_catalog = None if prefix else catalog
    included = ",".join(with_prefix(prefix, unquoted(each)) for each in patterns)
    settings = settings_for(main_catalog, include_databases=included or None)
    catalogs = open_catalogs(settings)
    scanned = [each for each in catalogs if not catalog or each.names.prefix == prefix]
    if patterns:
        rewritten = without_catalog_names(scanned, settings, settings.include_databases or [])
        settings = settings.model_copy(update={"include_databases": rewritten or None})
    listing, listings = list_named_tables(scanned, settings)
    with open_store(settings, catalogs) as store, _prefetch_managed_maintenance(listings) as find_managed:
        read = partial(_scan_table, Sources(store, catalogs), catalogs, settings, needs, find_managed)
        outcomes = for_each(listing.tables, read, "Scanning", _CONCURRENT_TABLES)

    located = {listed.name: each for listed, (each, _) in zip(listing.tables, outcomes, strict=True)}
    search = NeighbourSearch(catalogs, settings_for(main_catalog) if patterns else settings)
    search.start_from_a_scan(listings, located, is_narrowed=bool(patterns))
    if not needs.storage_accounting:
        # No more manifests need be read. Nothing that deletes is printed, and the scan has already seen which live
        # files each table has outside its own data folders.
        search.max_depth = SearchDepth.LOCATIONS
    tables = [result for _, result in outcomes if isinstance(result, PackedTable)]
    failures = listing.failures + [result for _, result in outcomes if isinstance(result, Failure)]
    failures.sort(key=lambda each: each.subject)
    non_iceberg_count = count_non_iceberg_tables(listings.values(), settings.include_databases or [])
    return ScannedCatalog(settings, needs, search, located, tables, failures, non_iceberg_count)


@contextmanager
def _prefetch_managed_maintenance(listings: Listings) -> Iterator[FindManaged]:
    """Ask AWS which maintenance it does for each table, in threads that run ahead of the reads.

    Yields a function that waits for one table's answer.
    """
    pool = ThreadPoolExecutor(_CONCURRENT_LOOKUPS)
    answers: dict[TableName, Future[dict[TableName, Managed]]] = {}
    for catalog, listing in listings.items():
        if not listing.tables:
            continue
        for group in catalog.managed_groups([listed.name for listed in listing.tables]):
            answers |= dict.fromkeys(group, pool.submit(catalog.look_up_managed, group, Deadline()))
    try:
        yield lambda name: answers[name].result()[name] if name in answers else None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _scan_table(
    sources: Sources,
    catalogs: Catalogs,
    settings: Settings,
    needs: Needs,
    find_managed: FindManaged,
    listed: ListedTable,
    deadline: Deadline,
) -> tuple[LocatedTable, PackedTable | Failure]:
    """Read one table, with retries. Returns where it lies, and either the packed table or its failure.

    A table that fails is located too, as far as that is possible, because it may still be another's neighbour.
    """
    reader = TableReader(deadline)
    managed = find_managed(listed.name)

    def attempt() -> LoadedTable:
        try:
            return load_listed_table(catalogs.of(listed.name), listed, managed, reader, settings)
        except Unavailable as error:
            raise TryAgain(error) from None

    try:
        loaded = with_retries(attempt, _ATTEMPTS, first_wait_seconds=1, deadline=deadline)
    except Exception as error:
        located = locate_from_progress(listed, reader.progress, error)
        return located, Failure.of_table(listed.name, str(as_known_error(error)))
    with lock_if_large(loaded.facts.counts.files.data_file_count if needs.storage_accounting else 0, deadline):
        table = loaded.gather(sources, settings, needs).table
    may_have_imported = table.metadata.has_name_mapping
    located = LocatedTable(
        table.footprint,
        may_have_imported=may_have_imported,
        knows_external_folders=table.reachable_files is not None or not may_have_imported,
        metadata_location=table.metadata.metadata_location,
    )
    packed = zstandard.compress(pickle.dumps((table.facts, table.surroundings, table.now)), level=1)
    # The bytes are copied because zstandard's result keeps a buffer as large as the input.
    return located, PackedTable(table.owner, bytes(memoryview(packed)))
