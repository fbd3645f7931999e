"""The base class of the catalog clients, and what they return when they list tables or open one."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol
from urllib.parse import urlsplit

from icelens.clock import Deadline, utc_now
from icelens.errors import IceLensError, InvalidIdentifier, NotFound, OutOfTime, Unavailable, UnreadableTable, during
from icelens.iceberg import limits
from icelens.iceberg.locations import table_folder_of
from icelens.iceberg.metadata import TableMetadata, parse_metadata, parse_placement
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace, walk
from icelens.lake.files import FileReader, is_local
from icelens.models.cycles import Failure
from icelens.names import MAX_IDENTIFIER_LENGTH, LinkTarget, TableName
from icelens.retry import Pace
from icelens.settings import Options
from icelens.text import closest, printable

if TYPE_CHECKING:
    from icelens.lake.managed import ManagedService

_MAX_CONCURRENT_CALLS = 64


class Pointer(NamedTuple):
    """Which metadata file a catalog says is a table's current one, and when the catalog was asked."""

    metadata_location: str
    version: str  # an opaque text that changes whenever the metadata does
    read_at: datetime  # of two reads of a table, the later `read_at` is the newer, whichever finished first


class ListedTable(NamedTuple):
    """An Iceberg table in a catalog's listing."""

    name: TableName
    pointer: Pointer | None = None  # if the listing gives it, as Glue's does
    location: str | None = None  # if the listing gives it


class OtherTable(NamedTuple):
    """A table that IceLens does not monitor, but whose files another table's orphan removal could delete."""

    name: TableName
    location: str | None
    is_iceberg: bool


@dataclass
class Listing:
    """The tables that one pass over a catalog found, and the failures on the way."""

    tables: list[ListedTable] = field(default_factory=list)
    others: list[OtherTable] = field(default_factory=list)  # tables that are not monitored, but whose folders matter
    failures: list[Failure] = field(default_factory=list)
    # Each database found, and whether its listing ended before the deadline.
    databases: dict[str, bool] = field(default_factory=dict)
    catalog: str | None = None  # the catalog's name, if IceLens watches several
    has_lasting_failure: bool = False  # listing the catalog or a database failed, and not because of an outage

    @property
    def why_incomplete(self) -> str | None:
        """Why tables may be missing from the listing, or None if it is complete."""
        failure = next((failure for failure in self.failures if failure.table_name is None), None)
        if failure is None:
            return None
        if self.catalog is None:
            return f"the listing of {failure.subject} failed"
        if failure.database:
            return f"the listing of {failure.database} in catalog {self.catalog} failed"
        return f"the listing of catalog {self.catalog} failed"

    @contextmanager
    def recording_failure(self, database: str | None) -> Iterator[None]:
        """Records an error as a failure of this database, or of the whole catalog if None, and carries on."""
        try:
            yield
        except IceLensError as error:
            self.add_failure(database, None, error)
            if database and isinstance(error, OutOfTime):
                self.databases[database] = False

    def add_failure(self, database: str | None, table_name: str | None, error: IceLensError) -> None:
        """Records that a table failed. With no `table_name` it is a database, and with neither it is the catalog."""
        if self.catalog and not database:
            error.add_step(f"catalog {self.catalog}")
        if table_name is None and not isinstance(error, Unavailable):
            self.has_lasting_failure = True
        database = database and _storable(database)
        table_name = table_name and _storable(table_name)
        self.failures.append(Failure(database=database, table_name=table_name, error=str(error), failed_at=utc_now()))

    def add_other(self, name: TableName, location: str | None, is_iceberg: bool) -> None:
        """Notes the location of a table that is not monitored, so that orphan removal does not delete its files."""
        stored_name = TableName((_storable(name.database),), _storable(name.name))
        self.others.append(OtherTable(stored_name, location, is_iceberg))

    def add_unwatched(self, name: TableName, folders: Sequence[str | None]) -> None:
        """Notes the folders of an Iceberg table that will not be read, or that they are unknown."""
        for folder in folders or [None]:
            self.add_other(name, folder, is_iceberg=True)

    def reject_invalid_names(self, find_folders: Callable[[ListedTable], list[str]]) -> None:
        """Sorts the listing, and turns into a failure each table whose name is ambiguous or cannot go in a URL.

        The namespaces ("a", "b") and ("a.b",) are both written `a.b`, so a table name that is in both is ambiguous.
        `find_folders` gives a rejected table's folders, which are kept in `others`.
        """
        self.tables.sort(key=lambda listed: listed.name)  # threads found them in any order
        self.failures.sort(key=lambda failure: failure.database or "")
        unique = {listed.name: listed for listed in self.tables}
        spellings = Counter((name.database, name.name) for name in unique)
        self.tables = []
        for name, listed in unique.items():
            try:
                name.check()
                if spellings[name.database, name.name] > 1:
                    raise InvalidIdentifier(
                        f"two namespaces are both written {name.database} and have a table of this name "
                        f"(this one has the levels {list(name.namespace)}); rename one of them"
                    )
                self.tables.append(listed)
            except InvalidIdentifier as error:
                self.add_failure(name.database, name.name, error)
                self.add_unwatched(name, find_folders(listed))


def _storable(name: str) -> str:
    """Cuts a name short and makes it printable, so that even an invalid one can be stored."""
    return printable(name[: 2 * MAX_IDENTIFIER_LENGTH])


class OpenedTable(NamedTuple):
    """A table that is ready to be read: its current metadata file, and a reader with access to its files."""

    pointer: Pointer
    files: FileReader
    document: bytes | None = None  # metadata.json, if the catalog sent it along
    etag: str | None = None  # from a REST catalog, to send with the next request for the table
    is_unchanged: bool = False  # the given ETag still matches. Only `pointer.read_at` and `etag` then mean anything

    def read_document(self, deadline: Deadline) -> bytes:
        """Returns the raw metadata.json, reading it unless the catalog sent it along."""
        if self.document is not None:
            return self.document
        with during(f"reading metadata {self.pointer.metadata_location}"):
            return self.files.read(self.pointer.metadata_location, limits.METADATA_BYTES, deadline)

    def read_metadata(self, deadline: Deadline) -> TableMetadata:
        document = self.read_document(deadline)
        with during(f"reading metadata {self.pointer.metadata_location}"):
            return parse_metadata(document)


class TableSource(Protocol):
    """The part of a catalog that is needed to read a table."""

    @property
    def is_s3_tables(self) -> bool: ...
    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable: ...
    def open_pointer(self, pointer: Pointer) -> OpenedTable: ...


def open_listed(catalog: TableSource, listed: ListedTable, deadline: Deadline) -> OpenedTable:
    """Opens a listed table. It calls the catalog only if the listing gave no pointer."""
    return catalog.open_pointer(listed.pointer) if listed.pointer else catalog.open_table(listed.name, deadline)


class Catalog(ABC):
    """A read-only client for one catalog. A subclass lists namespaces and tables, and opens a table."""

    source: str  # the kind of catalog, such as glue, rest or sql

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        self.name = name
        self.properties = properties
        self.path_map: Mapping[str, str] = {}  # from --map-path: the folder to read, by the folder in the metadata
        self.link_targets: dict[TableName, LinkTarget] = {}  # Glue's resource links among the tables seen so far
        self.pace = Pace(_MAX_CONCURRENT_CALLS)  # limits the calls at once, and lowers that limit on throttling

    @property
    def is_s3_tables(self) -> bool:
        catalog_ids = f"{self.properties.get('warehouse', '')} {self.properties.get('glue.id', '')}"
        is_signed_for_s3_tables = self.properties.get("rest.signing-name") == "s3tables"
        return is_signed_for_s3_tables or ":s3tables:" in catalog_ids or "s3tablescatalog/" in catalog_ids

    @cached_property
    def managed_service(self) -> "ManagedService | None":
        """The AWS service that may maintain this catalog's tables."""
        if not (self.is_s3_tables or self.source == "glue" or self.properties.get("rest.signing-name") == "glue"):
            return None
        from icelens.lake.managed import open_service  # other catalogs need no boto3

        return open_service(self.properties, self.is_s3_tables, self.link_targets)

    def list_tables(
        self, database_filter: DatabaseFilter, deadline: Deadline, listed_at: Mapping[str, datetime] = {}
    ) -> Listing:
        """Lists the tables in the databases that the filter allows. Errors are recorded in the listing, and not raised.

        `listed_at` says when each database was last listed, so that those that a deadline cut off last time go first.
        """
        listing = Listing()

        def visit(namespace: Namespace) -> list[Namespace]:
            database = ".".join(namespace)
            children: list[Namespace] = []
            listing.databases.setdefault(database, True)
            with listing.recording_failure(database), during(f"listing namespaces {database}"):
                for child in self._list_children(namespace, database_filter, deadline):
                    if database_filter.may_watch_within(".".join(child)):
                        children.append(child)
            if listing.databases[database] and database_filter.watches(database):
                with listing.recording_failure(database), during(f"listing tables of {database}"):
                    self._list_tables(namespace, listing, deadline)
            return children

        roots = []
        with listing.recording_failure(None):
            for root in self._list_roots(database_filter, deadline):
                if database_filter.may_watch_within(".".join(root)):
                    roots.append(root)
        walk(roots, visit, listed_at)
        listing.reject_invalid_names(lambda listed: self.find_folders(listed, deadline))
        return listing

    def list_table_names(self, namespace: Namespace, deadline: Deadline) -> list[str]:
        """Lists the Iceberg tables of one namespace."""
        listing = Listing()
        self._list_tables(namespace, listing, deadline)
        return [listed.name.name for listed in listing.tables]

    def list_namespaces_near(self, namespace: Namespace, deadline: Deadline) -> list[Namespace]:
        """Lists the namespaces that a misspelt one may be: the top ones, and at each level those in the nearest."""
        level = list(self._list_roots(Options(), deadline))
        found = list(level)
        for depth in range(1, len(namespace)):
            by_name = {".".join(each): each for each in level}
            parent = closest(".".join(namespace[:depth]), by_name)
            level = list(self._list_children(by_name[parent], Options(), deadline)) if parent else []
            found += level
        return found

    def find_folders(self, listed: ListedTable, deadline: Deadline) -> list[str]:
        """Finds the folders of a table that will not be monitored. The list is empty if they are unknown.

        While they are unknown, IceLens cannot advise orphan removal for any table, as it could delete this one's files.
        """
        location = listed.location
        with suppress(IceLensError):
            opened = open_listed(self, listed, deadline)
            location = location or table_folder_of(opened.pointer.metadata_location)
            placement = parse_placement(opened.read_document(deadline))
            return [placement.location, *placement.write_locations]
        return [location] if location else []

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        """The catalog's own spelling of a name that a user gave."""
        return table

    @abstractmethod
    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        """Asks the catalog for a table's current metadata file.

        With the `etag` of an earlier reply, the catalog may answer only that the table is unchanged.
        """

    def open_pointer(self, pointer: Pointer) -> OpenedTable:
        """Opens a table at a pointer that is already known, without calling the catalog."""
        return OpenedTable(pointer, self._files(pointer.metadata_location, self.properties))

    def open_folder(self, folder: str, deadline: Deadline) -> FileReader:
        """A reader for a folder that is no table's, with the catalog's own access to storage."""
        return self._files(folder, self.properties)

    @abstractmethod
    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        """Yields the top-level namespaces."""

    def _list_children(
        self, namespace: Namespace, database_filter: DatabaseFilter, deadline: Deadline
    ) -> Iterator[Namespace]:
        """Yields the namespaces nested in this one. A flat catalog has none."""
        return iter(())

    @abstractmethod
    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        """Adds one namespace's tables to the listing."""

    def _files(self, metadata_location: str, properties: Mapping[str, str]) -> FileReader:
        """A reader for one table's files. It may read the disk only if the table and the catalog are both local."""
        return FileReader(properties, is_local(metadata_location) and self._is_on_this_machine(), self.path_map)

    def _is_on_this_machine(self) -> bool:
        """Whether the catalog or its warehouse is local. Only then may its tables name local files."""
        uri = urlsplit(self.properties.get("uri", ""))
        warehouse = self.properties.get("warehouse", "")
        has_local_warehouse = warehouse.startswith(("/", "./", "file:"))
        return (
            has_local_warehouse or uri.scheme.startswith("sqlite") or uri.hostname in ("localhost", "127.0.0.1", "::1")
        )


def no_such_table(table: TableName) -> NotFound:
    return NotFound(f"table {table} not found in the catalog; check the name, and that it has not been dropped")


def repeated_page_token() -> UnreadableTable:
    return UnreadableTable(
        "the catalog repeated a page token, so the listing may be incomplete; report this to whoever runs the catalog"
    )
