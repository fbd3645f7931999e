"""Searches the catalogs for a table's neighbours: other tables whose files its maintenance could delete.

The commands and the library use this where there is no store (IceLens's Postgres database), or where the store does not
know enough. It reads only as much of the other tables as the advice at hand needs.

A table's *footprint* is its UUID and all the folders that it uses. Its *external folders* are those where it has files
outside its own data folders, as after an import. An *importer* is a table with a name mapping, the sign of an import. A
catalog's *key* is the prefix of its tables, such as `staging`, and is empty for the main catalog.
"""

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
from icelens.inspection.needs import SearchDepth
from icelens.inspection.parallel import for_each
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.locating import LocatedTable, find_external_folders, locate
from icelens.names import TableName
from icelens.settings import Options
from icelens.text import counted

_CONCURRENT_READS = 16  # for listings and metadata files
_CONCURRENT_TABLES = 4  # for reading manifests

Listings = dict[WatchedCatalog, Listing]


def list_catalogs_in_parallel(options: Mapping[WatchedCatalog, Options]) -> Listings:
    """List each catalog's tables, with the database patterns that `options` has for that catalog."""
    found = for_each(
        list(options),
        lambda each, deadline: each.list_tables(options[each], deadline),
        "Listing tables",
        _CONCURRENT_READS,
    )
    return dict(zip(options, found, strict=True))


def _list_for_search(catalogs: Iterable[WatchedCatalog], options: Options, subjects: list[TableName]) -> Listings:
    """List the tables among which to look for the neighbours of `subjects`.

    The include patterns narrow a catalog's listing only if they are meant for that catalog, as `staging:sales` is for
    `staging`. If the include and exclude patterns leave out one of the subjects, the patterns are all ignored.
    """
    if not all(options.watches(name.database) for name in subjects):
        options = Options()
    everything = Options(exclude_databases=options.exclude_databases)

    def has_own_patterns(prefix: str) -> bool:
        patterns = CatalogDatabaseFilter(options, prefix).include_patterns
        return bool(patterns) and all(pattern.lower().startswith(prefix) for pattern in patterns or [])

    by_catalog = {each: options if has_own_patterns(each.names.prefix) else everything for each in catalogs}
    return list_catalogs_in_parallel(by_catalog)


class NeighbourSearch:
    """One command's search for neighbours, which all the tables that it reports on share.

    The search is lazy: a catalog is listed, and a table is read, when the first report needs that.
    """

    def __init__(self, catalogs: Catalogs, options: Options) -> None:
        """`options` has the patterns of the databases to search."""
        self._watched = catalogs
        self._catalogs = catalogs  # a deep search adds the catalogs that are configured but not watched
        self._options = options
        self._subjects: dict[TableName, LocatedTable] = {}  # the tables whose neighbours are wanted
        self._located: dict[TableName, LocatedTable] = {}  # every table that has been read so far
        self._listings: Listings = {}
        self._searched_keys: set[str] = set()  # the catalogs that have been searched
        self._unconfirmed_cached_count = 0  # cached locations that were trusted by their age alone
        self._is_a_scan = False
        self.max_depth = SearchDepth.EVERY_TABLE  # a caller may lower this, to cap every search
        self._index_tables()

    def start_from_a_scan(self, listings: Listings, read: Mapping[TableName, LocatedTable], is_narrowed: bool) -> None:
        """Take over what a scan has listed and read, so that it is not read again.

        `is_narrowed` says that the scan had patterns. It has then seen only part of each catalog, which is listed again
        if it must be searched.
        """
        self._is_a_scan = True
        self._subjects |= read
        self._located |= read
        self._listings |= listings
        if not is_narrowed:
            self._searched_keys |= {
                each.key for each, listing in listings.items() if listing.databases or listing.why_incomplete
            }
        self._index_tables()

    @property
    def can_search_further(self) -> bool:
        """Whether a search at some depth could read more than has been read already.

        It is false after a scan of every table that prints neither SQL nor storage figures. Such a scan can then skip
        working out each table's advice, which is only needed here to choose a depth.
        """
        return self.max_depth > SearchDepth.LOCATIONS or any(
            each.key not in self._searched_keys for each in self._watched
        )

    def can_list(self, catalog_keys: Iterable[str]) -> bool:
        """Whether all these catalogs are among those that the command watches."""
        return {catalog.key for catalog in self._watched}.issuperset(catalog_keys)

    def mark_if_departed(self, place: Location) -> Location:
        """Bring up to date a folder that an out-of-date store has for some table.

        If the search was complete and did not find that table, the folder gets a `left_at` time, to say that the table
        is no longer listed.
        """
        is_searched = place.is_iceberg and not self._incomplete_search and self._options.watches(place.database)
        has_left = is_searched and (place.database, place.table_name) not in self._names
        return place._replace(left_at=place.left_at or utc_now()) if has_left else place

    @property
    def caveats(self) -> list[str]:
        """Notes for the user about the search so far."""
        if not self._unconfirmed_cached_count:
            return []
        tables = counted(self._unconfirmed_cached_count, "other table")
        return [
            f"The locations of {tables} come from a cache that is up to {LIFETIME_MINUTES} minutes old. If a table "
            "has just been moved, wait that long and run the command again."
        ]

    def neighbours_of(self, table: Table, depth: SearchDepth, stored_keys: Collection[str]) -> Neighbours | None:
        """Search to the given depth, and return the table's neighbours. None means that no other table was looked at.

        `stored_keys` names the catalogs that the store knows well enough. They are not searched again, except by a
        scan.
        """
        footprint = table.footprint
        depth = min(depth, self.max_depth)
        is_unsearched = depth is SearchDepth.ALREADY_READ and not self._searched_keys
        if is_unsearched and all(each.table == str(footprint.name) for each in self._index.candidates(footprint)):
            return None  # no catalog is searched, and no table that was read anyway comes near this one
        if not self._is_a_scan:
            own = LocatedTable(
                footprint, knows_external_folders=True, metadata_location=table.metadata.metadata_location
            )
            self._subjects[footprint.name] = self._located[footprint.name] = own
        if depth > SearchDepth.LOCATIONS and self._catalogs is self._watched:
            self._catalogs = self._watched.including_unwatched()
        if depth is not SearchDepth.ALREADY_READ:
            skipped_keys = set(self._searched_keys)
            if not self._is_a_scan:
                skipped_keys.update(stored_keys)
            self._search_catalogs(skipped_keys, depth)
        database = footprint.name.database if depth >= SearchDepth.OWN_DATABASE else None
        self._read_manifests(depth, database if depth is SearchDepth.OWN_DATABASE else None)
        # If an outage hid the manifests of a likely clone, the search is incomplete.
        unread = sorted([*self._unread_importers, *self._unread_by_database.get(database, [])])
        neighbours = Neighbours(
            self._index.candidates(footprint), with_unread_importers(self._incomplete_search, unread), None
        )
        return self._with_aliases(footprint, neighbours)

    def _search_catalogs(self, skipped_keys: set[str], depth: SearchDepth) -> None:
        """List every catalog but the skipped ones, and find where each of their tables lies."""
        catalogs = [each for each in self._catalogs if each.key not in skipped_keys]
        if not catalogs:
            return
        listings = _list_for_search(catalogs, self._options, list(self._subjects))
        for catalog, listing in listings.items():
            # Orphan removal depends on every table's newest files, so the deepest search never reads the cache.
            self._locate_tables(catalog, listing, may_use_cache=depth < SearchDepth.EVERY_TABLE and not self._is_a_scan)
        self._listings |= listings
        self._searched_keys |= {catalog.key for catalog in catalogs}
        self._index_tables()

    def _index_tables(self) -> None:
        """Rebuild every index, after the listings have changed."""
        self._tables = [listed for listing in self._listings.values() for listed in listing.tables]
        self._tables_by_database: dict[str, list[ListedTable]] = {}
        for listed in self._tables:
            self._tables_by_database.setdefault(listed.name.database, []).append(listed)
        self._names = {(name.database, name.name): name for name in self._located}
        # The arguments with which `_read_manifests` has run on these tables.
        self._manifest_passes: set[tuple[SearchDepth, str | None]] = set()
        self._index_locations()

    def _locate_tables(self, catalog: WatchedCatalog, listing: Listing, may_use_cache: bool) -> None:
        """Find where each listed table lies, from the cache or else from its metadata file."""
        cache = LocationCache(catalog.config, listing)
        if may_use_cache:
            cached, unconfirmed_count = cache.load(self._subjects.values())
            self._located = cached | self._located
            self._unconfirmed_cached_count += unconfirmed_count
        unknown = [listed for listed in listing.tables if listed.name not in self._located]
        found = for_each(
            unknown, partial(locate, catalog), f"Locating the other tables of {catalog.name}", _CONCURRENT_READS
        )
        fresh = dict(zip((listed.name for listed in unknown), found, strict=True))
        self._located |= fresh
        cache.save(fresh)

    def _read_manifests(self, depth: SearchDepth, database: str | None) -> None:
        """Read the manifests that this depth asks for, to find files that tables keep outside their own folders.

        Each table's manifests are read at most once, however many reports need them.
        """
        if depth <= SearchDepth.LOCATIONS or (depth, database) in self._manifest_passes:
            return
        self._manifest_passes.add((depth, database))
        if depth is SearchDepth.EVERY_TABLE:
            wanted = self._tables
        elif database is None:  # the depth is IMPORTERS
            wanted = [listed for listed in self._tables if self._located[listed.name].may_have_imported]
        else:
            self._read_manifests(SearchDepth.IMPORTERS, None)
            wanted = self._tables_by_database.get(database, [])
        unread = [listed for listed in wanted if not self._located[listed.name].knows_external_folders]
        if unread:
            found = for_each(unread, self._find_external_folders, "Reading other tables' manifests", _CONCURRENT_TABLES)
            self._located.update(zip((listed.name for listed in unread), found, strict=True))
            self._index_locations()

    def _with_aliases(self, own: Footprint, neighbours: Neighbours) -> Neighbours:
        """Add the table's aliases: the names under which other catalogs show this very table.

        An alias has the same UUID and the same metadata file. With no store, the settings must also declare that the
        two catalogs serve the same tables, as nothing else shows that a commit in one appears in the other. If the two
        names were read at different metadata files, the catalogs are asked again.
        """
        catalog = self._catalogs.of(own.name)
        keys = {(each.database, each.table_name) for each in neighbours.candidates if each.table_uuid == own.uuid}
        matching: list[Alias] = []
        unconfirmed: list[Alias] = []
        for name in sorted(self._names[key] for key in keys if own.uuid):
            other = self._catalogs.of(name)
            if other is not catalog and self._catalogs.show_the_same_tables(catalog, other):
                if is_same_file(self._located[own.name].metadata_location, self._located[name].metadata_location):
                    matching.append(Alias(other.key, name))
                else:
                    unconfirmed.append(Alias(other.key, name))
        confirmed = self._catalogs.confirm_aliases(own.name, neighbours._replace(aliases=unconfirmed), Deadline())
        return confirmed._replace(aliases=[*matching, *confirmed.aliases])

    def _find_external_folders(self, listed: ListedTable, deadline: Deadline) -> LocatedTable:
        return find_external_folders(self._catalogs.of(listed.name), listed, self._located[listed.name], deadline)

    def _index_locations(self) -> None:
        """Rebuild the index of table folders, and work out why the search is incomplete, if it is."""
        locations: list[Location] = []
        unlocated: dict[str, bool] = {}  # for each table with no known location, whether an outage is the cause
        for name, located in self._located.items():
            if located.footprint:
                locations += located.footprint.locations()
            else:
                unlocated[str(name)] = located.is_in_an_outage
        for listing in self._listings.values():
            for other in listing.others:
                if other.location:
                    locations += Footprint.of(other.name, Placement(None, other.location)).locations(other.is_iceberg)
                else:
                    unlocated[str(other.name)] = False
        self._index = LocationIndex(locations)
        incomplete_listings = {
            catalog.key: IncompleteSearch(listing.why_incomplete, is_temporary=not listing.has_lasting_failure)
            for catalog, listing in self._listings.items()
            if listing.why_incomplete
        }
        denied = [str(name) for name, each in self._located.items() if each.is_denied and each.may_have_imported]
        unanswered = self._find_unanswered_catalogs() if self._catalogs.others else None
        self._incomplete_search = summarize_search(
            incomplete_listings, dict(sorted(unlocated.items())), sorted(denied), unanswered
        )
        self._index_unread_tables()

    def _index_unread_tables(self) -> None:
        """Record the tables whose manifests were needed, but could not be read because of an outage."""
        self._unread_importers: list[str] = []
        self._unread_by_database: dict[str | None, list[str]] = {}
        for name, located in self._located.items():
            if not (located.is_in_an_outage and located.knows_external_folders):
                continue
            if located.may_have_imported:
                self._unread_importers.append(str(name))
            else:
                self._unread_by_database.setdefault(name.database, []).append(str(name))

    def _find_unanswered_catalogs(self) -> dict[str, str]:
        """Find the catalogs where an outage hid a table's location. Returns a reason for each, by catalog key."""
        reasons: dict[str, str] = {}
        for name, located in self._located.items():
            if located.is_in_an_outage and not located.footprint:
                catalog = self._catalogs.of(name)
                reasons.setdefault(catalog.key, describe_unanswered(catalog.name, str(name)))
        return reasons
