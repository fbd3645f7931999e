"""Looks at the other tables of some catalogs, only as closely as the advice at hand needs."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum

from icelens.analysis.surroundings.neighbours import (
    Footprint,
    Gap,
    Location,
    LocationIndex,
    Neighbours,
    View,
    describe_unanswered,
    describe_unlocated,
    describe_unread,
    with_unasked_catalogs,
    with_unread_importers,
)
from icelens.clock import Deadline
from icelens.iceberg.locations import Placement, is_same_file
from icelens.inspection.parallel import for_each, progress_bar
from icelens.inspection.remembered import Remembered
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.selection import InCatalog
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.survey import Located, find_strays, locate
from icelens.lake.views import confirm_views
from icelens.names import TableName
from icelens.settings import Options

_CONCURRENT_READS = 16
_CONCURRENT_TABLES = 4

Listings = dict[WatchedCatalog, Listing]


class Depth(IntEnum):
    """Whose manifests are read, to find the files that tables have outside their data folders."""

    LOCATIONS = 1  # nobody's
    IMPORTERS = 2  # those of the tables with a name mapping
    OWN_DATABASE = 3  # also those of the table's own database, where a clone with no name mapping is most likely
    EVERY_TABLE = 4


def list_side_by_side(options: Mapping[WatchedCatalog, Options]) -> Listings:
    deadline = Deadline()
    pool = ThreadPoolExecutor(max(1, len(options)))
    try:
        with progress_bar() as bar:
            tasks = {catalog: bar.add_task(f"Listing {catalog.name}", total=None) for catalog in options}
            futures = {catalog: pool.submit(catalog.list_tables, options[catalog], deadline) for catalog in options}
            listings = {}
            for catalog, future in futures.items():
                listings[catalog] = future.result()
                bar.remove_task(tasks[catalog])
            return listings
    finally:
        deadline.expire()  # so that Ctrl-C need not wait
        pool.shutdown(wait=False)


def list_for_a_survey(catalogs: Iterable[WatchedCatalog], options: Options, asked_about: list[TableName]) -> Listings:
    """The patterns narrow the search only where they are meant for the catalog, and cover the tables asked about."""
    if not all(options.watches(name.database) for name in asked_about):
        options = Options()
    everything = Options(exclude_databases=options.exclude_databases)

    def is_narrowed(prefix: str) -> bool:
        patterns = InCatalog(options, prefix).include_patterns
        return bool(patterns) and all(pattern.lower().startswith(prefix) for pattern in patterns or [])

    return list_side_by_side({each: options if is_narrowed(each.names.prefix) else everything for each in catalogs})


class Survey:
    def __init__(
        self, catalogs: Catalogs, listings: Listings, known: Mapping[TableName, Located], may_remember: bool = False
    ) -> None:
        """`known` has the tables that are asked about."""
        self._catalogs = catalogs
        self._listings = listings
        self._tables = [listed for listing in listings.values() for listed in listing.tables]
        self._tables_by_database: dict[str, list[ListedTable]] = {}
        for listed in self._tables:
            self._tables_by_database.setdefault(listed.name.database, []).append(listed)
        self._located = dict(known)
        self.remembered_count = 0
        for catalog, listing in listings.items():
            self._locate(catalog, listing, known, may_remember)
        self._names = {(name.database, name.name): name for name in self._located}
        self._searches: set[tuple[Depth, str | None]] = set()  # each with its database, if it is of only one
        self._index_locations()

    def _locate(
        self, catalog: WatchedCatalog, listing: Listing, known: Mapping[TableName, Located], may_remember: bool
    ) -> None:
        remembered = Remembered(catalog.config, listing)
        if may_remember:
            recalled, unconfirmed_count = remembered.recall(known.values())
            self._located = recalled | self._located
            self.remembered_count += unconfirmed_count
        unknown = [listed for listed in listing.tables if listed.name not in self._located]
        found = for_each(
            unknown,
            lambda listed, deadline: locate(catalog, listed, deadline),
            f"Looking for neighbours in {catalog.name}",
            _CONCURRENT_READS,
        )
        fresh = dict(zip((listed.name for listed in unknown), found, strict=True))
        self._located |= fresh
        remembered.keep(fresh)

    def neighbours_of(self, footprint: Footprint, depth: Depth) -> Neighbours:
        database = footprint.name.database if depth >= Depth.OWN_DATABASE else None
        self._read_manifests(depth, database if depth is Depth.OWN_DATABASE else None)
        unread = sorted([*self._unread_importers, *self._unread_by_database.get(database, [])])
        neighbours = Neighbours(self._index.candidates(footprint), with_unread_importers(self._gap, unread), None)
        return self._with_views(footprint, neighbours)

    def _read_manifests(self, depth: Depth, database: str | None) -> None:
        """Reads each table's at most once, however many tables ask."""
        if depth is Depth.LOCATIONS or (depth, database) in self._searches:
            return
        self._searches.add((depth, database))
        if depth is Depth.EVERY_TABLE:
            wanted = self._tables
        elif database is None:
            wanted = [listed for listed in self._tables if self._located[listed.name].may_have_imported]
        else:
            self._read_manifests(Depth.IMPORTERS, None)
            wanted = self._tables_by_database.get(database, [])
        unread = [listed for listed in wanted if not self._located[listed.name].knows_strays]
        if unread:
            found = for_each(unread, self._find_strays, "Reading neighbours", _CONCURRENT_TABLES)
            self._located.update(zip((listed.name for listed in unread), found, strict=True))
            self._index_locations()

    def _with_views(self, own: Footprint, neighbours: Neighbours) -> Neighbours:
        """With no store, only the settings can say that two catalogs move together."""
        catalog = self._catalogs.of(own.name)
        keys = {(each.database, each.table_name) for each in neighbours.candidates if each.table_uuid == own.uuid}
        equal: list[View] = []
        to_ask: list[View] = []
        for name in sorted(self._names[key] for key in keys if own.uuid):
            other = self._catalogs.of(name)
            if other is not catalog and self._catalogs.show_the_same_tables(catalog, other):
                pointers = [self._located[each].metadata_location for each in (own.name, name)]
                (equal if is_same_file(*pointers) else to_ask).append(View(other.key, name))
        confirmed = confirm_views(self._catalogs, own.name, neighbours._replace(views=to_ask), Deadline())
        return confirmed._replace(views=[*equal, *confirmed.views])

    def _find_strays(self, listed: ListedTable, deadline: Deadline) -> Located:
        return find_strays(self._catalogs.of(listed.name), listed, self._located[listed.name], deadline)

    def _index_locations(self) -> None:
        locations: list[Location] = []
        unlocated = []
        for name, located in self._located.items():
            if located.footprint:
                locations += located.footprint.locations()
            else:
                unlocated.append(str(name))
        for other in (other for listing in self._listings.values() for other in listing.others):
            if other.location:
                locations += Footprint.of(other.name, Placement(None, other.location)).locations(other.is_iceberg)
            else:
                unlocated.append(str(other.name))
        self._index = LocationIndex(locations)
        gap = min(self._find_gaps(sorted(unlocated)), key=lambda gap: gap.is_passing, default=None)
        self._gap = with_unasked_catalogs(gap, self._unasked_catalogs() if self._catalogs.others else {})
        self._note_outages()

    def _find_gaps(self, unlocated: list[str]) -> Iterator[Gap]:
        for listing in self._listings.values():
            if listing.gap:
                yield Gap(listing.gap, is_passing=not listing.has_lasting_gap)
        if unlocated:
            in_an_outage = {str(name) for name, each in self._located.items() if each.is_in_an_outage}
            yield Gap(describe_unlocated(unlocated), is_passing=in_an_outage.issuperset(unlocated))
        if denied := [str(name) for name, each in self._located.items() if each.is_denied and each.may_have_imported]:
            yield Gap(describe_unread(sorted(denied)))

    def _note_outages(self) -> None:
        """Finds the tables whose manifests were wanted, and could not be read for now."""
        self._unread_importers: list[str] = []
        self._unread_by_database: dict[str | None, list[str]] = {}
        for name, located in self._located.items():
            if not (located.is_in_an_outage and located.knows_strays):
                continue
            if located.may_have_imported:
                self._unread_importers.append(str(name))
            else:
                self._unread_by_database.setdefault(name.database, []).append(str(name))

    def _unasked_catalogs(self) -> dict[str, str]:
        reasons = {}
        for catalog, listing in self._listings.items():
            tables = ((listed.name, self._located[listed.name]) for listed in listing.tables)
            unlocated = [str(name) for name, located in tables if located.is_in_an_outage and not located.footprint]
            if listing.gap or unlocated:
                reasons[catalog.key] = listing.gap or describe_unanswered(catalog.name, unlocated[0])
        return reasons
