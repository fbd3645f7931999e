"""Looks at the other tables of some catalogs, only as closely as the advice at hand needs."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

from icelens.analysis.surroundings.incomplete_search import (
    IncompleteSearch,
    describe_unanswered,
    summarize_search,
    with_unread_importers,
)
from icelens.analysis.surroundings.neighbours import Alias, Footprint, Location, LocationIndex, Neighbours
from icelens.analysis.table import Table
from icelens.clock import Deadline, utc_now
from icelens.iceberg.locations import Placement, is_same_file
from icelens.inspection.location_cache import LIFETIME_MINUTES, LocationCache
from icelens.inspection.needs import Depth
from icelens.inspection.parallel import for_each
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.locating import LocatedTable, find_external_folders, locate
from icelens.names import TableName
from icelens.settings import Options
from icelens.text import counted

_CONCURRENT_READS = 16
_CONCURRENT_TABLES = 4

Listings = dict[WatchedCatalog, Listing]


def list_side_by_side(options: Mapping[WatchedCatalog, Options]) -> Listings:
    found = for_each(
        list(options), lambda each, deadline: each.list_tables(options[each], deadline), "Listing", _CONCURRENT_READS
    )
    return dict(zip(options, found, strict=True))


def _list_for_a_survey(catalogs: Iterable[WatchedCatalog], options: Options, asked_about: list[TableName]) -> Listings:
    """The patterns narrow the search only where they are meant for the catalog, and cover the tables asked about."""
    if not all(options.watches(name.database) for name in asked_about):
        options = Options()
    everything = Options(exclude_databases=options.exclude_databases)

    def is_narrowed(prefix: str) -> bool:
        patterns = CatalogDatabaseFilter(options, prefix).include_patterns
        return bool(patterns) and all(pattern.lower().startswith(prefix) for pattern in patterns or [])

    return list_side_by_side({each: options if is_narrowed(each.names.prefix) else everything for each in catalogs})


class NeighbourSearch:
    """It lists a catalog, and reads a table, when the first report needs that."""

    def __init__(self, catalogs: Catalogs, options: Options) -> None:
        """The options say where to look."""
        self._watched = self._catalogs = catalogs
        self._options = options
        self._read: dict[TableName, LocatedTable] = {}  # the tables that are asked about
        self._located: dict[TableName, LocatedTable] = {}
        self._listings: Listings = {}
        self._searched_keys: set[str] = set()
        self._remembered_count = 0
        self._is_a_scan = False
        self.deepest = Depth.EVERY_TABLE
        self._index_tables()

    def start_from_a_scan(self, listings: Listings, read: Mapping[TableName, LocatedTable], is_narrowed: bool) -> None:
        """A catalog that the scan has seen only a part of is listed again, if it must be searched."""
        self._is_a_scan = True
        self._read |= read
        self._located |= read
        self._listings |= listings
        if not is_narrowed:
            self._searched_keys |= {
                each.key for each, listing in listings.items() if listing.databases or listing.why_incomplete
            }
        self._index_tables()

    @property
    def can_look_further(self) -> bool:
        """False for a plain scan of everything, which then need not judge each table to choose a depth."""
        return self.deepest > Depth.LOCATIONS or any(each.key not in self._searched_keys for each in self._watched)

    def can_list(self, catalog_keys: Iterable[str]) -> bool:
        return {catalog.key for catalog in self._watched}.issuperset(catalog_keys)

    def note_departure(self, place: Location) -> Location:
        """Marks a table that an old store has, and a whole search has not found, as one that has just left."""
        is_searched = place.is_iceberg and not self._gap and self._options.watches(place.database)
        has_left = is_searched and (place.database, place.table_name) not in self._names
        return place._replace(left_at=place.left_at or utc_now()) if has_left else place

    @property
    def caveats(self) -> list[str]:
        tables = counted(self._remembered_count, "other table")
        caveat = f"The locations of {tables} are from a command in the last {LIFETIME_MINUTES} minutes."
        return [caveat] if self._remembered_count else []

    def neighbours_of(self, table: Table, depth: Depth, known_keys: Collection[str]) -> Neighbours | None:
        """None if no other table was looked at. `known_keys` are the store's, which only a scan searches too."""
        footprint = table.footprint
        depth = min(depth, self.deepest)
        is_unsearched = depth is Depth.KNOWN and not self._searched_keys
        if is_unsearched and all(each.table == str(footprint.name) for each in self._index.candidates(footprint)):
            return None
        if not self._is_a_scan:
            own = LocatedTable(
                footprint, knows_external_folders=True, metadata_location=table.metadata.metadata_location
            )
            self._read[footprint.name] = self._located[footprint.name] = own
        if depth > Depth.LOCATIONS and self._catalogs is self._watched:
            self._catalogs = self._watched.including_unwatched()
        if depth is not Depth.KNOWN:
            self._search(self._searched_keys.union(() if self._is_a_scan else known_keys), depth)
        database = footprint.name.database if depth >= Depth.OWN_DATABASE else None
        self._read_manifests(depth, database if depth is Depth.OWN_DATABASE else None)
        unread = sorted([*self._unread_importers, *self._unread_by_database.get(database, [])])
        neighbours = Neighbours(self._index.candidates(footprint), with_unread_importers(self._gap, unread), None)
        return self._with_views(footprint, neighbours)

    def _search(self, skipped_keys: set[str], depth: Depth) -> None:
        catalogs = [each for each in self._catalogs if each.key not in skipped_keys]
        if not catalogs:
            return
        listings = _list_for_a_survey(catalogs, self._options, list(self._read))
        for catalog, listing in listings.items():
            # The deletion of orphans depends on every table's newest files, so nothing that is remembered serves it.
            self._locate(catalog, listing, may_remember=depth < Depth.EVERY_TABLE and not self._is_a_scan)
        self._listings |= listings
        self._searched_keys |= {catalog.key for catalog in catalogs}
        self._index_tables()

    def _index_tables(self) -> None:
        self._tables = [listed for listing in self._listings.values() for listed in listing.tables]
        self._tables_by_database: dict[str, list[ListedTable]] = {}
        for listed in self._tables:
            self._tables_by_database.setdefault(listed.name.database, []).append(listed)
        self._names = {(name.database, name.name): name for name in self._located}
        self._searches: set[tuple[Depth, str | None]] = set()  # each with its database, if it is of only one
        self._index_locations()

    def _locate(self, catalog: WatchedCatalog, listing: Listing, may_remember: bool) -> None:
        remembered = LocationCache(catalog.config, listing)
        if may_remember:
            recalled, unconfirmed_count = remembered.recall(self._read.values())
            self._located = recalled | self._located
            self._remembered_count += unconfirmed_count
        unknown = [listed for listed in listing.tables if listed.name not in self._located]
        found = for_each(
            unknown, partial(locate, catalog), f"Looking for neighbours in {catalog.name}", _CONCURRENT_READS
        )
        fresh = dict(zip((listed.name for listed in unknown), found, strict=True))
        self._located |= fresh
        remembered.keep(fresh)

    def _read_manifests(self, depth: Depth, database: str | None) -> None:
        """Reads each table's at most once, however many tables ask."""
        if depth <= Depth.LOCATIONS or (depth, database) in self._searches:
            return
        self._searches.add((depth, database))
        if depth is Depth.EVERY_TABLE:
            wanted = self._tables
        elif database is None:
            wanted = [listed for listed in self._tables if self._located[listed.name].may_have_imported]
        else:
            self._read_manifests(Depth.IMPORTERS, None)
            wanted = self._tables_by_database.get(database, [])
        unread = [listed for listed in wanted if not self._located[listed.name].knows_external_folders]
        if unread:
            found = for_each(unread, self._find_strays, "Reading neighbours", _CONCURRENT_TABLES)
            self._located.update(zip((listed.name for listed in unread), found, strict=True))
            self._index_locations()

    def _with_views(self, own: Footprint, neighbours: Neighbours) -> Neighbours:
        """With no store, only the settings can say that two catalogs move together."""
        catalog = self._catalogs.of(own.name)
        keys = {(each.database, each.table_name) for each in neighbours.candidates if each.table_uuid == own.uuid}
        equal: list[Alias] = []
        to_ask: list[Alias] = []
        for name in sorted(self._names[key] for key in keys if own.uuid):
            other = self._catalogs.of(name)
            if other is not catalog and self._catalogs.show_the_same_tables(catalog, other):
                pointers = [self._located[each].metadata_location for each in (own.name, name)]
                (equal if is_same_file(*pointers) else to_ask).append(Alias(other.key, name))
        confirmed = self._catalogs.confirm_aliases(own.name, neighbours._replace(aliases=to_ask), Deadline())
        return confirmed._replace(aliases=[*equal, *confirmed.aliases])

    def _find_strays(self, listed: ListedTable, deadline: Deadline) -> LocatedTable:
        return find_external_folders(self._catalogs.of(listed.name), listed, self._located[listed.name], deadline)

    def _index_locations(self) -> None:
        locations: list[Location] = []
        unlocated: dict[str, bool] = {}
        for name, located in self._located.items():
            if located.footprint:
                locations += located.footprint.locations()
            else:
                unlocated[str(name)] = located.is_in_an_outage
        for other in (other for listing in self._listings.values() for other in listing.others):
            if other.location:
                locations += Footprint.of(other.name, Placement(None, other.location)).locations(other.is_iceberg)
            else:
                unlocated[str(other.name)] = False
        self._index = LocationIndex(locations)
        listing_gaps = {
            catalog.key: IncompleteSearch(listing.why_incomplete, is_temporary=not listing.has_lasting_failure)
            for catalog, listing in self._listings.items()
            if listing.why_incomplete
        }
        denied = [str(name) for name, each in self._located.items() if each.is_denied and each.may_have_imported]
        unanswered = self._find_unanswered() if self._catalogs.others else None
        self._gap = summarize_search(listing_gaps, dict(sorted(unlocated.items())), sorted(denied), unanswered)
        self._note_outages()

    def _note_outages(self) -> None:
        """Finds the tables whose manifests were wanted, and could not be read for now."""
        self._unread_importers: list[str] = []
        self._unread_by_database: dict[str | None, list[str]] = {}
        for name, located in self._located.items():
            if not (located.is_in_an_outage and located.knows_external_folders):
                continue
            if located.may_have_imported:
                self._unread_importers.append(str(name))
            else:
                self._unread_by_database.setdefault(name.database, []).append(str(name))

    def _find_unanswered(self) -> dict[str, str]:
        reasons: dict[str, str] = {}
        for name, located in self._located.items():
            if located.is_in_an_outage and not located.footprint:
                catalog = self._catalogs.of(name)
                reasons.setdefault(catalog.key, describe_unanswered(catalog.name, str(name)))
        return reasons
