"""The catalogs that are reached through PyIceberg: Hive, DynamoDB and others.

They only say where a table's metadata file is. IceLens reads the files itself.
"""

from collections.abc import Callable, Iterator, Mapping
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from pyiceberg.catalog import load_catalog
from pyiceberg.exceptions import NoSuchIcebergTableError, NoSuchPropertyException, NoSuchTableError, NotInstalledError

from icelens.clock import Deadline, utc_now
from icelens.errors import UnreadableTable, during
from icelens.lake.catalogs import driver_calls
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing, OpenedTable, Pointer, no_such_table
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace
from icelens.names import TableName

T = TypeVar("T")


class MetastoreCatalog(Catalog):
    """Any catalog that PyIceberg can load. It connects on first use."""

    def __init__(self, name: str, source: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        self.source = source
        self._calls = driver_calls.DriverCalls(source, self._describe)
        # Each call has a client to itself, because Hive's is not thread-safe, and one call must not wait for another.
        self._idle_clients: SimpleQueue[Any] = SimpleQueue()

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        read_at = utc_now()
        with during(f"loading {table} from the catalog"):
            location = self._call(lambda client: _metadata_location(client, table), deadline)
        return self.open_pointer(Pointer(location, location, read_at))

    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        with during("listing namespaces"):
            return self._list_children((), database_filter, deadline)

    def _list_children(
        self, namespace: Namespace, database_filter: DatabaseFilter, deadline: Deadline
    ) -> Iterator[Namespace]:
        children: list[Namespace] = self._call(lambda client: client.list_namespaces(namespace), deadline)
        return (child for child in children if len(child) > len(namespace))

    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        identifiers = self._call(lambda client: client.list_tables(namespace), deadline)
        listing.tables.extend([ListedTable(TableName(namespace, identifier[-1])) for identifier in identifiers])

    def _call(self, ask: Callable[[Any], T], deadline: Deadline) -> T:
        """Calls `ask` with PyIceberg's client. A client whose call fails is not used again."""

        def run() -> T:
            try:
                client = self._idle_clients.get_nowait()
            except Empty:
                client = self._load_client()
            answer = ask(client)
            self._idle_clients.put(client)
            return answer

        return self._calls.run(run, deadline)

    def _load_client(self) -> Any:
        """Loads PyIceberg's catalog in a way that does not trust table properties."""
        try:
            client: Any = load_catalog(self.name, **self.properties)
        except NotInstalledError as error:
            raise driver_calls.missing_package(self.source, error) from None
        # PyIceberg builds file access from table properties, which can name an endpoint or a module to import.
        load_file_io = client._load_file_io
        client._load_file_io = lambda properties=None, location=None: load_file_io(location=location)
        if self.source == "hive":
            _give_sockets_a_timeout(client._client)
        return client

    def _describe(self, error: Exception) -> str:
        """Names a driver's error. Its text is left out, because it can hold the uri."""
        return f"{type(error).__name__} from the {self.source} catalog; check its uri, and that it is up"


def _metadata_location(client: Any, table: TableName) -> str:
    """The path of a table's current metadata file."""
    try:
        return str(client.load_table((*table.namespace, table.name)).metadata_location)
    except (NoSuchTableError, NoSuchIcebergTableError):
        raise no_such_table(table) from None
    except (FileNotFoundError, NoSuchPropertyException, ValueError) as error:
        raise UnreadableTable(
            f"PyIceberg cannot load its metadata: {type(error).__name__}; "
            "ask the table's owner to check the metadata file"
        ) from None


def _give_sockets_a_timeout(hive_client: Any) -> None:
    """Makes PyIceberg's Hive client give up on a metastore that is silent. It opens a new socket for each call."""
    make_transport = hive_client._init_thrift_transport

    def make_transport_with_timeout() -> Any:
        transport = make_transport()
        is_kerberos = hive_client._kerberos_auth
        socket = transport.transport if is_kerberos else transport._TBufferedTransport__trans
        socket.setTimeout(driver_calls.CALL_SECONDS * 1000)
        return transport

    hive_client._init_thrift_transport = make_transport_with_timeout
    hive_client._transport = make_transport_with_timeout()
