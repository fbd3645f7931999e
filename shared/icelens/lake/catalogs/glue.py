"""AWS Glue. Its listing carries every table's metadata pointer, so a cycle needs no other call."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import aws_client, error_code, http_status
from icelens.clock import Deadline, utc_now
from icelens.errors import CatalogUnavailable, NotFound, UnreadableTable, during
from icelens.lake.catalogs.base import (
    Catalog,
    ListedTable,
    Listing,
    OpenedTable,
    Pointer,
    no_such_table,
    repeated_page_token,
)
from icelens.names import TableName
from icelens.retry import TryAgain, with_retries
from icelens.settings import Options

_PERMANENT_CODES = ("AccessDeniedException", "InvalidInputException", "GlueEncryptionException")


class GlueCatalog(Catalog):
    source = "glue"

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        self.client = aws_client("glue", properties)
        self._catalog_id = {"CatalogId": properties["glue.id"]} if "glue.id" in properties else {}

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        return TableName((table.database.lower(),), table.name.lower())  # as Glue stores them

    def open_table(self, table: TableName, deadline: Deadline, known_version: str | None = None) -> OpenedTable:
        read_at = utc_now()
        try:
            with during(f"loading {table} from Glue"), _glue_errors():
                entry = self.client.get_table(DatabaseName=table.database, Name=table.name, **self._catalog_id)["Table"]
        except NotFound:
            raise no_such_table(table) from None
        if not _is_iceberg(entry):
            raise NotFound(f"{table} is not an Iceberg table")
        if not (pointer := _pointer(entry, read_at)):
            raise UnreadableTable(f"loading {table} from Glue: it is marked Iceberg but has no metadata_location")
        return self.open_pointer(pointer)

    def _fill_listing(self, listing: Listing, options: Options, deadline: Deadline) -> None:
        with during("listing databases"):
            databases = [entry for entry, _ in self._pages("get_databases", "DatabaseList", deadline)]
        names = {database["Name"] for database in databases if options.watches(database["Name"])}
        for database in databases:
            name = database["Name"]
            if name not in names or _links_into(database, "TargetDatabase", names):
                continue
            with listing.tolerating_failure(name), during(f"listing tables of {name}"):
                for entry, read_at in self._pages("get_tables", "TableList", deadline, DatabaseName=name):
                    if _links_into(entry, "TargetTable", names):
                        continue
                    table, location = TableName((name,), entry["Name"]), _location(entry)
                    if _is_iceberg(entry):
                        listing.tables.append(ListedTable(table, _pointer(entry, read_at), location))
                    elif location and entry.get("TableType") != "VIRTUAL_VIEW":
                        listing.add_other(table, location, is_iceberg=False)

    def _pages(self, call: str, key: str, deadline: Deadline, **arguments: str) -> Iterator[tuple[Any, datetime]]:
        def request() -> Any:
            try:
                return getattr(self.client, call)(**arguments, **self._catalog_id)
            except ClientError as error:
                # Glue's allowance is shared with the user's own jobs, so it is worth a longer wait than boto3's.
                if "Throttl" in error_code(error):
                    raise TryAgain(error) from None
                raise

        seen_tokens = set()
        while True:
            deadline.check("listing the catalog")
            read_at = utc_now()
            with _glue_errors():
                page = with_retries(request, attempts=4, first_wait_seconds=0.25, deadline=deadline)
            yield from ((entry, read_at) for entry in page.get(key, []))
            if not (token := page.get("NextToken")):
                return
            if token in seen_tokens:
                raise repeated_page_token()
            seen_tokens.add(token)
            arguments["NextToken"] = token

    def _is_on_this_machine(self) -> bool:
        return False


def _is_iceberg(entry: Mapping[str, Any]) -> bool:
    marked = str(entry.get("Parameters", {}).get("table_type", "")).lower() == "iceberg"
    return marked and entry.get("TableType") != "VIRTUAL_VIEW"


def _links_into(entry: Mapping[str, Any], target_key: str, databases: set[str]) -> bool:
    """A resource link to something that is listed anyway would count it twice."""
    target = entry.get(target_key)
    if not target or "Region" in target:
        return False
    return target.get("CatalogId") == entry.get("CatalogId") and target.get("DatabaseName") in databases


def _location(entry: Mapping[str, Any]) -> str | None:
    """Spark keeps a table's real place in the `path` option, and can leave a placeholder as its location."""
    storage = entry.get("StorageDescriptor", {})
    location: str | None = storage.get("Location") or None
    path: str | None = storage.get("SerdeInfo", {}).get("Parameters", {}).get("path")
    return path if path and (location is None or location.endswith("__PLACEHOLDER__")) else location


def _pointer(entry: Mapping[str, Any], read_at: datetime) -> Pointer | None:
    location = entry["Parameters"].get("metadata_location")
    # A table that is dropped and created again can reuse a path, but not its creation time.
    return Pointer(location, f"{location} {entry.get('CreateTime')}", read_at) if location else None


@contextmanager
def _glue_errors() -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        code = error_code(error)
        if code.endswith("EntityNotFoundException"):
            raise NotFound(f"Glue answered {code}") from None
        if code.endswith(_PERMANENT_CODES) and isinstance(error, ClientError) and http_status(error) < 500:
            raise UnreadableTable(f"Glue answered {code}") from None
        raise CatalogUnavailable(f"Glue: {code}") from None
