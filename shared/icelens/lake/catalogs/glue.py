"""AWS Glue. Its listing carries every table's metadata pointer, so a cycle needs no other call."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any

import msgspec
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
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace
from icelens.names import LinkTarget, TableName
from icelens.retry import TryAgain, with_retries

_PERMANENT_CODES = ("AccessDeniedException", "InvalidInputException", "GlueEncryptionException")


class _Parameters(msgspec.Struct, omit_defaults=True):
    table_type: str | None = None
    metadata_location: str | None = None
    path: str | None = None


class _Serde(msgspec.Struct, rename="pascal", omit_defaults=True):
    parameters: _Parameters | None = None


class _Storage(msgspec.Struct, rename="pascal", omit_defaults=True):
    location: str | None = None
    serde_info: _Serde | None = None


class _Table(msgspec.Struct, rename="pascal", omit_defaults=True):
    name: str
    database_name: str | None = None
    catalog_id: str | None = None
    create_time: Any = None
    table_type: str | None = None
    target_table: dict[str, Any] | None = None
    parameters: _Parameters | None = None
    storage_descriptor: _Storage | None = None


class _TablePage(msgspec.Struct, rename="pascal", omit_defaults=True):
    """All that IceLens uses of a GetTables reply."""

    table_list: list[_Table] = []
    next_token: str | None = None


def _drop_columns(response_dict: dict[str, Any], **_: Any) -> None:
    """Most of a listing is column definitions, and boto3 would spend most of the fan-out's time parsing them."""
    if response_dict["status_code"] == 200:
        with suppress(msgspec.DecodeError):  # boto3 then reports it
            response_dict["body"] = msgspec.json.encode(msgspec.json.decode(response_dict["body"], type=_TablePage))


class GlueCatalog(Catalog):
    source = "glue"

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        self.client = aws_client("glue", properties)
        self.client.meta.events.register("before-parse.glue.GetTables", _drop_columns)
        self._catalog_id = {"CatalogId": properties["glue.id"]} if "glue.id" in properties else {}
        self._databases: set[str] = set()  # those of the listing under way
        self._database_links: dict[str, dict[str, str]] = {}

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        return TableName((table.database.lower(),), table.name.lower())  # as Glue stores them

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        read_at = utc_now()
        try:
            with during(f"loading {table} from Glue"):
                entry = self.call("get_table", deadline, DatabaseName=table.database, Name=table.name)["Table"]
        except NotFound:
            raise no_such_table(table) from None
        if not _is_iceberg(entry):
            raise NotFound(f"{table} is not an Iceberg table")
        if not (pointer := _pointer(entry, read_at)):
            raise UnreadableTable(f"loading {table} from Glue: it is marked Iceberg but has no metadata_location")
        self._note_link(table, entry)
        return self.open_pointer(pointer)

    def call(self, operation: str, deadline: Deadline, **arguments: str) -> Any:
        def send() -> Any:
            return getattr(self.client, operation)(**arguments, **self._catalog_id)

        def attempt() -> Any:
            try:
                return deadline.wait_for(send, "waiting for Glue")
            except ClientError as error:
                if "Throttl" not in error_code(error):
                    raise
                # Glue's allowance is shared with the user's own jobs, so it is worth a longer wait than boto3's.
                self.pace.slow_down()
                raise TryAgain(error, is_throttled=True) from None

        with _glue_errors(), self.pace.turn(deadline):
            return with_retries(attempt, attempts=1, first_wait_seconds=0.25, deadline=deadline)

    def _list_roots(self, options: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        with during("listing databases"):
            databases = [entry for entry, _ in self._pages("get_databases", "DatabaseList", deadline)]
        self._database_links = {each["Name"]: each["TargetDatabase"] for each in databases if "TargetDatabase" in each}
        self._databases = {database["Name"] for database in databases if options.watches(database["Name"])}
        for database in databases:
            if database["Name"] in self._databases and not _links_into(database, "TargetDatabase", self._databases):
                yield (database["Name"],)

    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        for entry, read_at in self._pages("get_tables", "TableList", deadline, DatabaseName=namespace[0]):
            if _links_into(entry, "TargetTable", self._databases):
                continue
            table = TableName(namespace, entry["Name"])
            location = _location(entry)
            if _is_iceberg(entry):
                self._note_link(table, entry)
                listing.tables.append(ListedTable(table, _pointer(entry, read_at), location))
            elif location and entry.get("TableType") != "VIRTUAL_VIEW":
                listing.add_other(table, location, is_iceberg=False)

    def _note_link(self, table: TableName, entry: Mapping[str, Any]) -> None:
        target = entry.get("TargetTable") or self._database_links.get(table.database)
        if target is None and entry.get("DatabaseName", table.database) != table.database:
            target = entry  # it was reached through a link to its database
        if target is None:
            self.link_targets.pop(table, None)
            return
        self.link_targets[table] = LinkTarget(
            target.get("CatalogId"), target["DatabaseName"], target.get("Name", table.name), target.get("Region")
        )

    def _pages(self, operation: str, key: str, deadline: Deadline, **arguments: str) -> Iterator[tuple[Any, datetime]]:
        seen_tokens = set()
        while True:
            deadline.check("listing the catalog")
            read_at = utc_now()
            page = self.call(operation, deadline, **arguments)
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
