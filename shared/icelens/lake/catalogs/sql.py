"""The client for a SQL catalog: the two tables that PyIceberg's `SqlCatalog` and Java's `JdbcCatalog` keep.

It queries them itself, because PyIceberg's client connects with no time-out, and takes a locked database for one that
has no catalog.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, NullPool, RowMapping, create_engine, text
from sqlalchemy.exc import DBAPIError

from icelens.clock import Deadline, utc_now
from icelens.errors import ConfigurationError, during
from icelens.lake.catalogs import driver_calls
from icelens.lake.catalogs.base import Catalog, ListedTable, Listing, OpenedTable, Pointer, no_such_table
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace
from icelens.names import TableName, same_catalog
from icelens.text import without_quoted_text

_NAMESPACES = """SELECT catalog_name, table_namespace FROM iceberg_tables
                 UNION SELECT catalog_name, namespace FROM iceberg_namespace_properties"""
# It takes every column, because `iceberg_type` is missing from catalogs that are older than views.
_TABLES = "SELECT * FROM iceberg_tables WHERE catalog_name = :catalog AND table_namespace = :database"


class SqlCatalog(Catalog):
    """A catalog in a SQL database, such as SQLite or Postgres."""

    source = "sql"

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        if not properties.get("uri"):
            raise ConfigurationError(
                f"catalog {name} has no uri; set one in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables"
            )
        self._uri = properties["uri"]
        self._configured_name = name  # as the rows have it, even if the demo shows the catalog under another
        self._name_in_rows: str | None = None  # known once the namespaces have been read
        self._children: dict[Namespace, set[Namespace]] = {}  # by parent, as of the last listing
        self._calls = driver_calls.DriverCalls(self.source, _describe)
        self._check_that_the_file_exists()

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        read_at = utc_now()
        with during(f"loading {table} from the catalog"):
            if self._name_in_rows is None:
                self._read_namespaces(deadline)
            query = f"{_TABLES} AND table_name = :name"
            rows = self._query(query, deadline, database=table.database, name=table.name)
        location = rows[0]["metadata_location"] if rows else None
        if location is None:
            raise no_such_table(table)
        return self.open_pointer(Pointer(location, location, read_at))

    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        children: dict[Namespace, set[Namespace]] = {}
        with during("listing namespaces"):
            for namespace in self._read_namespaces(deadline):
                for depth in range(len(namespace)):
                    children.setdefault(namespace[:depth], set()).add(namespace[: depth + 1])
        self._children = children
        return self._list_children((), database_filter, deadline)

    def _list_children(
        self, namespace: Namespace, database_filter: DatabaseFilter, deadline: Deadline
    ) -> Iterator[Namespace]:
        return iter(self._children.get(namespace, ()))

    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        for row in self._query(_TABLES, deadline, database=".".join(namespace)):
            if row.get("iceberg_type") != "VIEW":
                listing.tables.append(ListedTable(TableName(namespace, row["table_name"])))

    def _read_namespaces(self, deadline: Deadline) -> list[Namespace]:
        """Returns the catalog's namespaces, and finds out how the rows spell the catalog's name.

        One database can hold several catalogs, so a wrong name would look like an empty catalog.
        """
        rows = self._query(_NAMESPACES, deadline)
        names = sorted({row["catalog_name"] for row in rows})
        name = self._configured_name
        if names and name not in names:
            matches = [each for each in names if same_catalog(each, name)]
            if len(matches) != 1:
                raise ConfigurationError(
                    f"the SQL database has no catalog named {name}; it has {', '.join(names)}, "
                    "so give the catalog that name in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables"
                )
            name = matches[0]
        self._name_in_rows = name
        return [tuple(row["table_namespace"].split(".")) for row in rows if row["catalog_name"] == name]

    def _query(self, query: str, deadline: Deadline, **values: str) -> Sequence[RowMapping]:
        """Runs a query in which `:catalog` is the catalog's name."""

        def run() -> Sequence[RowMapping]:
            self._check_that_the_file_exists()
            with self._engine.connect() as connection:
                if connection.dialect.name == "postgresql":
                    # Otherwise a query that waits for a lock would keep one of the server's connections.
                    connection.execute(text(f"SET LOCAL statement_timeout = {driver_calls.CALL_SECONDS * 1000:.0f}"))
                return connection.execute(text(query), {"catalog": self._name_in_rows, **values}).mappings().all()

        return self._calls.run(run, deadline)

    @cached_property
    def _engine(self) -> Engine:
        if self._uri.startswith("sqlite"):
            # An open connection would go on reading a file that has since been replaced.
            return create_engine(self._uri, poolclass=NullPool)
        options: dict[str, Any] = {}
        if self._uri.startswith(("postgresql:", "postgresql+psycopg")):
            options = {"connect_timeout": 10, "keepalives_idle": 10, "keepalives_interval": 3, "keepalives_count": 3}
        return create_engine(self._uri, connect_args=options, pool_pre_ping=True, max_overflow=-1)

    def _check_that_the_file_exists(self) -> None:
        """Raises if the uri names a SQLite file that is missing. SQLite would create it, with no catalog in it."""
        path = self._uri.partition(":///")[2]
        if self._uri.startswith("sqlite") and not Path(path.partition("?")[0].removeprefix("file:")).is_file():
            raise ConfigurationError(
                f"the uri of catalog {self.name} names {path}, which does not exist; correct the path"
            )


def _describe(error: Exception) -> str:
    """The database's own message, such as `database is locked`. Any other error's text can hold the uri."""
    if isinstance(error, DBAPIError) and error.orig and error.orig.args:
        message = without_quoted_text(str(error.orig.args[-1]).partition("\n")[0])
        return f"the sql catalog's database failed with “{message}”; check that database, and the catalog's uri"
    return f"{type(error).__name__} from the sql catalog; check its uri"
