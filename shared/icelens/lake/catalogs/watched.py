"""Wraps a catalog's client so that IceLens can watch (monitor) several catalogs at once.

The main catalog is ICELENS_CATALOG. Each of the others has a prefix on its database names, as in `staging:sales`. One
catalog's outage or bad configuration does not stop the others.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from icelens.analysis.surroundings.managed import Managed
from icelens.clock import Deadline
from icelens.errors import NO_OUTAGE, ConfigurationError, IceLensError, InvalidIdentifier, Unavailable
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing, OpenedTable, Pointer
from icelens.lake.catalogs.config import CatalogConfig
from icelens.lake.catalogs.selection import CatalogDatabaseFilter, DatabaseFilter
from icelens.names import CatalogNames, TableName
from icelens.settings import Options

if TYPE_CHECKING:
    from icelens.lake.managed import ManagedService

UNKNOWN_SOURCE = "unknown"  # the `source` of a catalog that is misconfigured
_NO_SUCH_TABLE = TableName(("icelens_probe",), "icelens_probe")


class Connection(NamedTuple):
    """The clients behind a watched catalog. They are one and the same, unless ICELENS_DISCOVERY_CATALOG is set."""

    discovery: Catalog  # lists the tables
    loading: Catalog  # opens them


class WatchedCatalog:
    """A catalog that IceLens monitors. Its public methods take and return table names with its prefix."""

    def __init__(self, config: CatalogConfig, names: CatalogNames, connect: Callable[[], Connection]) -> None:
        self.config = config
        self.names = names
        self.key = names.key  # its prefix without the colon. Empty for the main catalog
        self.name = config.name
        self.other_prefixes: Collection[str] | None = None  # the other catalogs' prefixes. None if there are no others
        self._connect = connect

    @cached_property
    def connection(self) -> Connection:
        """The catalog's clients. They are made on first use, so a mistake in one catalog's settings stops no other."""
        return self._connect()

    @property
    def label(self) -> str:
        """The name and kind, such as `prod (glue)`.

        IceLens's Postgres store records it, to know its tables' catalog.
        """
        discovery = self.connection.discovery
        return f"{discovery.name.lower()} ({discovery.source})"

    @property
    def source(self) -> str:
        """The kind of catalog that lists the tables, such as glue or rest."""
        try:
            return self.connection.discovery.source
        except ConfigurationError:
            return UNKNOWN_SOURCE

    @property
    def is_s3_tables(self) -> bool:
        return self.connection.loading.is_s3_tables

    def list_tables(self, options: Options, deadline: Deadline, listed_at: Mapping[str, datetime] = {}) -> Listing:
        """Lists the watched tables.

        `listed_at` says when each database was last listed, so that the oldest go first.
        """
        if self.other_prefixes is None:
            return self._list_own_names(options, deadline, listed_at)
        listing = Listing(catalog=self.name)
        selection = CatalogDatabaseFilter(options, self.names.prefix)
        if selection.is_excluded or selection.include_patterns == []:
            return listing
        own_listed_at = {database.removeprefix(self.names.prefix): moment for database, moment in listed_at.items()}
        with listing.recording_failure(None):
            self._add_with_prefix(listing, self._list_own_names(selection, deadline, own_listed_at), deadline)
        return listing

    def _list_own_names(
        self, selection: DatabaseFilter, deadline: Deadline, listed_at: Mapping[str, datetime]
    ) -> Listing:
        """Lists the tables under the catalog's own names, with no prefix."""
        discovery, loading = self.connection
        listing = discovery.list_tables(selection, deadline, listed_at)
        if discovery is not loading:  # the loading catalog may have another current metadata file
            listing.tables = [listed._replace(pointer=None) for listed in listing.tables]
        return listing

    def _add_with_prefix(self, listing: Listing, own: Listing, deadline: Deadline) -> None:
        """Copies the unprefixed listing `own` into `listing`, adding the catalog's prefix to every name."""
        names = self.names

        def find_folders(listed: ListedTable) -> list[str]:
            return self.connection.discovery.find_folders(listed._replace(name=names.own(listed.name)), deadline)

        listing.databases = {names.prefix + database: is_listed for database, is_listed in own.databases.items()}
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
                error = InvalidIdentifier(
                    f"its database in catalog {self.name} starts with another catalog's prefix, which makes the name "
                    "ambiguous; rename the database"
                )
                listing.add_failure(name.database, name.name, error)
                listing.add_unwatched(TableName((f"{self.name}:{name.database}",), name.name), find_folders(listed))
            else:
                listing.tables.append(listed._replace(name=name))
        if self.key:
            listing.reject_invalid_names(find_folders)  # the prefix can make a name too long

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        """The catalog's own spelling of a name that a user gave."""
        if self.key:
            table = TableName((table.namespace[0].partition(":")[2], *table.namespace[1:]), table.name)
        return self.names.qualified(self.connection.loading.resolve(table, deadline))

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        """Asks the catalog for a table's current metadata file."""
        try:
            return self.connection.loading.open_table(self.names.own(table), deadline, etag)
        except (ConfigurationError, Unavailable) as error:
            if self.other_prefixes is not None:
                error.add_step(f"catalog {self.name}")
            raise

    def is_answering(self, deadline: Deadline) -> bool:
        """Whether the catalog can load tables at all. It is asked for one that does not exist, and may refuse."""
        try:
            self.connection.loading.open_table(_NO_SUCH_TABLE, deadline)
        except IceLensError as error:
            return isinstance(error, NO_OUTAGE)
        return True

    def open_pointer(self, pointer: Pointer) -> OpenedTable:
        """Opens a table at a metadata file that is already known, without calling the catalog."""
        return self.connection.loading.open_pointer(pointer)

    def managed_groups(self, tables: Sequence[TableName]) -> list[Sequence[TableName]]:
        """Splits tables into groups that each fit one `look_up_managed`.

        There are no groups unless the catalog is Glue or S3 Tables, the only ones whose tables AWS maintains.
        """
        return self._managed_service.in_groups(tables) if self._managed_service else []

    @property
    def calls_per_lookup(self) -> int:
        """How many AWS calls one `look_up_managed` makes. 0 if AWS does not maintain this catalog's tables."""
        return self._managed_service.calls_per_lookup if self._managed_service else 0

    def look_up_managed(self, group: Sequence[TableName], deadline: Deadline) -> dict[TableName, Managed]:
        """Asks AWS which maintenance it runs for each table in a group."""
        if self._managed_service is None:
            return {}
        found = self._managed_service.look_up(list(map(self.names.own, group)), deadline)
        return {self.names.qualified(table): managed for table, managed in found.items()}

    @property
    def _managed_service(self) -> "ManagedService | None":
        return self.connection.loading.managed_service or self.connection.discovery.managed_service
