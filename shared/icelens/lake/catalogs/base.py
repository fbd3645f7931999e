"""What every catalog does: list tables, and open one."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from urllib.parse import urlsplit

from icelens.clock import Deadline, utc_now
from icelens.errors import IceLensError, InvalidIdentifier, NotFound, during
from icelens.iceberg import limits
from icelens.lake.files import Files, is_local
from icelens.models.fleet import Failure
from icelens.names import MAX_IDENTIFIER_LENGTH, TableName
from icelens.settings import Options
from icelens.text import printable


class Pointer(NamedTuple):
    metadata_location: str
    version: str  # equal versions mean equal metadata
    read_at: datetime  # results are ordered by this, not by when their work ended


class ListedTable(NamedTuple):
    table: TableName
    pointer: Pointer | None = None
    location: str | None = None


@dataclass
class Listing:
    tables: list[ListedTable] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)

    @contextmanager
    def tolerating_failure(self, database: str | None) -> Iterator[None]:
        try:
            yield
        except IceLensError as error:
            self.failures.append(_failure(database, None, error))

    def split_addressable(self) -> tuple[list[ListedTable], list[Failure]]:
        """The tables that a URL can name, and failures for everything else."""
        unique = {listed.table: listed for listed in self.tables}
        spellings = Counter((table.database, table.name) for table in unique)
        tables, failures = [], list(self.failures)
        for table, listed in unique.items():
            try:
                table.check()
                if spellings[table.database, table.name] > 1:
                    raise InvalidIdentifier(f"two namespaces are spelled {table.database}; one is {table.namespace}")
                tables.append(listed)
            except InvalidIdentifier as error:
                failures.append(_failure(table.database, table.name, error))
        return tables, failures


def _failure(database: str | None, table_name: str | None, error: IceLensError) -> Failure:
    database, table_name = (name and printable(name[: 2 * MAX_IDENTIFIER_LENGTH]) for name in (database, table_name))
    return Failure(database=database, table_name=table_name, error=str(error), failed_at=utc_now())


class OpenedTable(NamedTuple):
    pointer: Pointer
    files: Files
    document: bytes | None  # None if the caller already knows this version


class Catalog(ABC):
    source: str

    def __init__(self, properties: Mapping[str, str]) -> None:
        self.properties = properties
        self.path_map: Mapping[str, str] = {}

    def list_tables(self, options: Options, deadline: Deadline) -> Listing:
        listing = Listing()
        with listing.tolerating_failure(None):
            self._fill_listing(listing, options, deadline)
        return listing

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        """The catalog's own spelling of a name that a user gave."""
        return table

    @abstractmethod
    def open_table(self, table: TableName, deadline: Deadline, known_version: str | None = None) -> OpenedTable: ...

    def open_pointer(self, pointer: Pointer, known_version: str | None = None) -> OpenedTable:
        files = self._files(pointer.metadata_location, self.properties)
        return (
            open_metadata_file(pointer, files)
            if pointer.version != known_version
            else OpenedTable(pointer, files, None)
        )

    @abstractmethod
    def _fill_listing(self, listing: Listing, options: Options, deadline: Deadline) -> None: ...

    def _files(self, metadata_location: str, properties: Mapping[str, str]) -> Files:
        return Files(properties, is_local(metadata_location) and self._is_on_this_machine(), self.path_map)

    def _is_on_this_machine(self) -> bool:
        uri, warehouse = urlsplit(self.properties.get("uri", "")), self.properties.get("warehouse", "")
        has_local_warehouse = warehouse.startswith(("/", "./", "file:"))
        return (
            has_local_warehouse or uri.scheme.startswith("sqlite") or uri.hostname in ("localhost", "127.0.0.1", "::1")
        )


def open_metadata_file(pointer: Pointer, files: Files) -> OpenedTable:
    with during(f"reading metadata {pointer.metadata_location}"):
        return OpenedTable(pointer, files, files.read(pointer.metadata_location, limits.METADATA_BYTES))


def no_such_table(table: TableName) -> NotFound:
    return NotFound(f"table {table} not found in the catalog")
