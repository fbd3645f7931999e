"""The catalogs that are reached through PyIceberg: SQL, Hive, DynamoDB and others.

They only say where a table's metadata file is. IceLens reads the files itself.
"""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pyiceberg.catalog import load_catalog
from pyiceberg.exceptions import NoSuchIcebergTableError, NoSuchTableError, NotInstalledError

from icelens.clock import Deadline, utc_now
from icelens.errors import CatalogUnavailable, ConfigurationError, IceLensError, UnreadableTable, during
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing, OpenedTable, Pointer, no_such_table
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace
from icelens.names import TableName, same_catalog


class MetastoreCatalog(Catalog):
    """Any catalog that PyIceberg can load. It connects on first use, and makes one call at a time."""

    def __init__(self, name: str, source: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        self.source = source
        self._name_in_pyiceberg = name
        self._lock = threading.Lock()  # Hive's client is not thread-safe
        self._catalog: Any = None

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        read_at = utc_now()
        with during(f"loading {table} from the catalog"), self._connected() as catalog:
            location = self._metadata_location(catalog, table)
        if location is None:
            raise no_such_table(table)
        return self.open_pointer(Pointer(location, location, read_at))

    def _metadata_location(self, catalog: Any, table: TableName) -> str | None:
        """The path of a table's current metadata file, or None if there is no such Iceberg table."""
        try:
            return str(catalog.load_table((*table.namespace, table.name)).metadata_location)
        except (NoSuchTableError, NoSuchIcebergTableError):
            return None
        except (FileNotFoundError, ValueError) as error:
            raise UnreadableTable(
                f"PyIceberg cannot load its metadata: {type(error).__name__}; "
                "ask the table's owner to check the metadata file"
            ) from None

    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        with during("listing namespaces"), self._connected() as catalog:
            namespaces: list[Namespace] = catalog.list_namespaces()
        return iter(namespaces)

    def _list_children(
        self, namespace: Namespace, database_filter: DatabaseFilter, deadline: Deadline
    ) -> Iterator[Namespace]:
        with self._connected() as catalog:
            deadline.check("listing the catalog")
            return iter([child for child in catalog.list_namespaces(namespace) if len(child) > len(namespace)])

    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        with self._connected() as catalog:
            identifiers = catalog.list_tables(namespace)
        listing.tables.extend([ListedTable(TableName(namespace, identifier[-1])) for identifier in identifiers])

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        """Gives PyIceberg's catalog under the lock, and turns its errors into IceLens's."""
        with self._lock:
            try:
                self._catalog = self._catalog or self._load()
                yield self._catalog
            except IceLensError:
                raise
            except (ImportError, NotInstalledError) as error:
                raise ConfigurationError(
                    f"install the Python package that the {self.source} catalog needs: {error}"
                ) from None
            except Exception as error:  # each catalog raises its driver's own errors, whose text can hold the URI
                hint = "check its uri and credentials, and that a catalog has been created there"
                raise CatalogUnavailable(f"{type(error).__name__} from the {self.source} catalog; {hint}") from None

    def _load(self) -> Any:
        """Loads PyIceberg's catalog in a way that neither writes to it nor trusts table properties."""
        # By default PyIceberg would create or upgrade the catalog's own tables.
        catalog: Any = load_catalog(
            self._name_in_pyiceberg, **{**self.properties, "init_catalog_tables": "false", "schema_version": "v0"}
        )
        # PyIceberg builds file access from table properties, which can name an endpoint or a module to import.
        load_file_io = catalog._load_file_io
        catalog._load_file_io = lambda properties=None, location=None: load_file_io(location=location)
        return catalog


class SqlCatalog(MetastoreCatalog):
    """PyIceberg's SQL catalog, on SQLite or Postgres.

    It reads the metadata file's path straight from the table's row, so PyIceberg need not fetch or understand the file.
    """

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, "sql", properties)
        scheme, _, path = properties.get("uri", "").partition(":///")
        if not scheme:
            raise ConfigurationError(
                f"catalog {name} has no uri; set one in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables"
            )
        # SQLite would create the missing file, and the catalog would then look empty.
        if scheme.startswith("sqlite") and not Path(path.partition("?")[0].removeprefix("file:")).is_file():
            raise ConfigurationError(f"the uri of catalog {name} names {path}, which does not exist; correct the path")

    def _load(self) -> Any:
        """Loads PyIceberg's catalog, and checks that the database has a catalog of this name.

        Every row has its catalog's name, so a wrong name would look like an empty catalog.
        """
        from pyiceberg.catalog.sql import IcebergNamespaceProperties, IcebergTables
        from sqlalchemy import select, union

        catalog = super()._load()
        query = union(select(IcebergTables.catalog_name), select(IcebergNamespaceProperties.catalog_name))
        with catalog.engine.connect() as connection:
            names = sorted(connection.scalars(query))
        if names and catalog.name not in names:
            matches = [name for name in names if same_catalog(name, catalog.name)]
            if len(matches) != 1:
                raise ConfigurationError(
                    f"the SQL database has no catalog named {catalog.name}; it has {', '.join(names)}, "
                    "so give the catalog that name in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables"
                )
            catalog.name = matches[0]
        return catalog

    def _metadata_location(self, catalog: Any, table: TableName) -> str | None:
        from pyiceberg.catalog.sql import IcebergTables
        from sqlalchemy import select

        query = select(IcebergTables.metadata_location).filter_by(
            catalog_name=catalog.name, table_namespace=table.database, table_name=table.name
        )
        with catalog.engine.connect() as connection:
            location: str | None = connection.scalar(query)
        return location
