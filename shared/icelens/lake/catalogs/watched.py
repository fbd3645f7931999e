"""One catalog among several. Its tables go by names with its prefix, and its faults are its own."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from icelens.analysis.surroundings.managed import Managed
from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, ConfigurationError, InvalidIdentifier, Unavailable
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing, OpenedTable, Pointer
from icelens.lake.catalogs.config import CatalogConfig
from icelens.lake.catalogs.selection import CatalogDatabaseFilter, DatabaseFilter
from icelens.names import CatalogNames, TableName, same_catalog
from icelens.settings import Options

if TYPE_CHECKING:
    from icelens.lake.managed import ManagedService

UNKNOWN_SOURCE = "unknown"  # of a catalog that is misconfigured
_SAME_TABLES = "icelens.same-tables-as"
# Once so many tables in a row have waited so long in all, the catalog is left to rest.
_TABLES_THAT_SHOW_AN_OUTAGE = 3
_MOST_LOST_SECONDS = 60
_RESTING_SECONDS = 60


class Connection(NamedTuple):
    discovery: Catalog
    loading: Catalog


class WatchedCatalog:
    def __init__(self, config: CatalogConfig, names: CatalogNames, connect: Callable[[], Connection]) -> None:
        self.config = config
        self.names = names
        self.key = names.key
        self.name = config.name
        self.other_prefixes: Collection[str] | None = None  # None while it is the only one
        self._connect = connect
        self._failed_tables: set[TableName] = set()
        self._lost_seconds = 0.0
        self._rests_until = 0.0

    @cached_property
    def connection(self) -> Connection:
        """Made when it is first needed, so that a mistake in one catalog's settings stops no other."""
        return self._connect()

    @property
    def label(self) -> str:
        """How a store remembers whose tables it holds."""
        discovery = self.connection.discovery
        return f"{discovery.name.lower()} ({discovery.source})"

    @property
    def source(self) -> str:
        try:
            return self.connection.discovery.source
        except ConfigurationError:
            return UNKNOWN_SOURCE

    @property
    def is_s3_tables(self) -> bool:
        return self.connection.loading.is_s3_tables

    def declares_same_tables_as(self, other_name: str) -> bool:
        named = self.config.properties.get(_SAME_TABLES, "").split(",")
        return any(same_catalog(name.strip(), other_name) for name in named)

    def list_tables(self, options: Options, deadline: Deadline, listed_at: Mapping[str, datetime] = {}) -> Listing:
        if self.other_prefixes is None:
            return self._list_own_names(options, deadline, listed_at)
        listing = Listing(catalog=self.name)
        selection = CatalogDatabaseFilter(options, self.names.prefix)
        if selection.is_excluded or selection.include_patterns == []:
            return listing
        turns = {database.removeprefix(self.names.prefix): moment for database, moment in listed_at.items()}
        with listing.tolerating_failure(None):
            self._add_with_prefix(listing, self._list_own_names(selection, deadline, turns), deadline)
        return listing

    def _list_own_names(
        self, selection: DatabaseFilter, deadline: Deadline, listed_at: Mapping[str, datetime]
    ) -> Listing:
        discovery, loading = self.connection
        listing = discovery.list_tables(selection, deadline, listed_at)
        if discovery is not loading:  # a pointer from one catalog says nothing about another
            listing.tables = [listed._replace(pointer=None) for listed in listing.tables]
        return listing

    def _add_with_prefix(self, listing: Listing, own: Listing, deadline: Deadline) -> None:
        names = self.names

        def find_folders(listed: ListedTable) -> list[str]:
            return self.connection.discovery.find_folders(listed._replace(name=names.own(listed.name)), deadline)

        listing.databases = {names.prefix + database: had_turn for database, had_turn in own.databases.items()}
        listing.has_lasting_failure = own.has_lasting_failure
        listing.others = [other._replace(name=names.qualified(other.name)) for other in own.others]
        for failure in own.failures:
            update = {"error": f"catalog {self.name}: {failure.error}"}
            if failure.database:
                update = {"database": names.prefix + failure.database}
            listing.failures.append(failure.model_copy(update=update))
        for listed in own.tables:
            name = names.qualified(listed.name)
            if not self.key and name.database.lower().startswith(tuple(self.other_prefixes or ())):
                error = InvalidIdentifier(f"its database in catalog {self.name} starts with another catalog's prefix")
                listing.add_failure(name.database, name.name, error)
                listing.add_unwatched(TableName((f"{self.name}:{name.database}",), name.name), find_folders(listed))
            else:
                listing.tables.append(listed._replace(name=name))
        if self.key:
            listing.set_aside_unaddressable(find_folders)  # the prefix can make a name too long

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        """The catalog's own spelling of a name that a user gave."""
        if self.key:
            table = TableName((table.namespace[0].partition(":")[2], *table.namespace[1:]), table.name)
        return self.names.qualified(self.connection.loading.resolve(table, deadline))

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        """A catalog that hangs is given up for a while, or its jobs would keep the workers from the other catalogs'."""
        started = time.monotonic()
        if started < self._rests_until:
            raise CatalogUnavailable(f"catalog {self.name} has not answered for the last tables, and is left to rest")
        try:
            opened = self.connection.loading.open_table(self.names.own(table), deadline, etag)
        except (ConfigurationError, Unavailable) as error:
            if self.other_prefixes is not None:
                error.add_step(f"catalog {self.name}")
                self._note_fault(table, time.monotonic() - started)
            raise
        self._failed_tables.clear()
        self._lost_seconds = 0
        return opened

    def _note_fault(self, table: TableName, seconds: float) -> None:
        self._failed_tables.add(table)
        self._lost_seconds += seconds
        if len(self._failed_tables) >= _TABLES_THAT_SHOW_AN_OUTAGE and self._lost_seconds >= _MOST_LOST_SECONDS:
            self._rests_until = time.monotonic() + _RESTING_SECONDS

    def open_pointer(self, pointer: Pointer) -> OpenedTable:
        return self.connection.loading.open_pointer(pointer)

    def managed_groups(self, tables: Sequence[TableName]) -> list[Sequence[TableName]]:
        """The tables in the groups that AWS can be asked about. There are none where it maintains no table."""
        return self._managed_service.in_groups(tables) if self._managed_service else []

    @property
    def calls_per_lookup(self) -> int:
        return self._managed_service.calls_in_a_lookup if self._managed_service else 0

    def look_up_managed(self, group: Sequence[TableName], deadline: Deadline) -> dict[TableName, Managed]:
        if self._managed_service is None:
            return {}
        found = self._managed_service.look_up(list(map(self.names.own, group)), deadline)
        return {self.names.qualified(table): managed for table, managed in found.items()}

    @property
    def _managed_service(self) -> "ManagedService | None":
        return self.connection.loading.managed_service or self.connection.discovery.managed_service
