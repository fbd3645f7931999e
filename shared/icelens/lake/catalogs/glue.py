"""The client for AWS Glue's Data Catalog.

Glue's listing gives every table's *pointer*, the path of its current metadata file, so reading the listed tables needs
no further call to Glue. A *resource link* is Glue's alias for a database or a table that is kept elsewhere.
"""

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
from icelens.lake.error_text import USUALLY_TEMPORARY
from icelens.names import LinkTarget, TableName
from icelens.retry import TryAgain, with_retries

# The errors that a retry will not cure, each with what to do about it.
_PERMANENT_ERRORS = {
    "AccessDeniedException": "check IceLens's permissions in IAM and Lake Formation",
    "InvalidInputException": "check the name, and the catalog's glue.id",
    "GlueEncryptionException": "let IceLens use the KMS key that encrypts the catalog",
}


class _Parameters(msgspec.Struct, omit_defaults=True):
    """The parameters that IceLens uses, of a table or of its SerDe."""

    table_type: str | None = None
    metadata_location: str | None = None
    path: str | None = None


class _Serde(msgspec.Struct, rename="pascal", omit_defaults=True):
    """A table's SerdeInfo, where Spark keeps its `path` option."""

    parameters: _Parameters | None = None


class _StorageDescriptor(msgspec.Struct, rename="pascal", omit_defaults=True):
    """A table's StorageDescriptor, without its columns."""

    location: str | None = None
    serde_info: _Serde | None = None


class _GlueTable(msgspec.Struct, rename="pascal", omit_defaults=True):
    """The fields of a Glue table that IceLens uses."""

    name: str
    database_name: str | None = None
    catalog_id: str | None = None
    create_time: Any = None
    table_type: str | None = None
    target_table: dict[str, Any] | None = None
    parameters: _Parameters | None = None
    storage_descriptor: _StorageDescriptor | None = None


class _TablePage(msgspec.Struct, rename="pascal", omit_defaults=True):
    """All that IceLens uses of a GetTables reply."""

    table_list: list[_GlueTable] = []
    next_token: str | None = None


def _drop_columns(response_dict: dict[str, Any], **_: Any) -> None:
    """Cuts a GetTables reply down to `_TablePage` before boto3 parses it.

    Most of a reply is column definitions, and parsing those would take most of a listing's time.
    """
    if response_dict["status_code"] == 200:
        with suppress(msgspec.DecodeError):  # boto3 then reports it
            response_dict["body"] = msgspec.json.encode(msgspec.json.decode(response_dict["body"], type=_TablePage))


class GlueCatalog(Catalog):
    """A Glue Data Catalog, called through boto3."""

    source = "glue"

    def __init__(self, name: str, properties: Mapping[str, str]) -> None:
        super().__init__(name, properties)
        self.client = aws_client("glue", properties)
        self.client.meta.events.register("before-parse.glue.GetTables", _drop_columns)
        self._catalog_id = {"CatalogId": properties["glue.id"]} if "glue.id" in properties else {}
        self._databases: set[str] = set()  # the databases that the current listing includes
        self._database_links: dict[str, dict[str, str]] = {}  # each database link's target, by the link's name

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
            raise NotFound(f"{table} is not an Iceberg table, and IceLens reads no other kind")
        if not (pointer := _pointer(entry, read_at)):
            raise UnreadableTable(
                f"loading {table} from Glue: it is marked as Iceberg but has no metadata_location; "
                "ask its owner to register it again or drop it"
            )
        self._note_link(table, entry)
        return self.open_pointer(pointer)

    def call(self, operation: str, deadline: Deadline, **arguments: str) -> Any:
        """Calls a Glue operation by its boto3 name. If Glue throttles, it slows all calls down and retries."""

        def send() -> Any:
            return getattr(self.client, operation)(**arguments, **self._catalog_id)

        def attempt() -> Any:
            try:
                return deadline.wait_for(send, "waiting for Glue")
            except ClientError as error:
                if "Throttl" not in error_code(error):
                    raise
                # Glue's rate limit is shared with the user's own jobs, so it is worth a longer wait than boto3's.
                self.pace.slow_down()
                raise TryAgain(error, is_throttled=True) from None

        with _glue_errors(), self.pace.turn(deadline):
            return with_retries(attempt, attempts=1, first_wait_seconds=0.25, deadline=deadline)

    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        with during("listing databases"):
            databases = [entry for entry, _ in self._pages("get_databases", "DatabaseList", deadline)]
        self._database_links = {each["Name"]: each["TargetDatabase"] for each in databases if "TargetDatabase" in each}
        self._databases = {database["Name"] for database in databases if database_filter.watches(database["Name"])}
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
        """Records in `link_targets` which table this one stands for, if it or its database is a resource link."""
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
        """Yields each entry under `key` in a paged operation's replies, with the time when its page was requested."""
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
    """Whether an entry is a resource link into one of these databases, in the same account and region.

    Listing it too would count its target twice.
    """
    target = entry.get(target_key)
    if not target or "Region" in target:
        return False
    return target.get("CatalogId") == entry.get("CatalogId") and target.get("DatabaseName") in databases


def _location(entry: Mapping[str, Any]) -> str | None:
    """A table's location. Spark keeps the real one in the `path` option, and can leave a placeholder in Location."""
    storage = entry.get("StorageDescriptor", {})
    location: str | None = storage.get("Location") or None
    path: str | None = storage.get("SerdeInfo", {}).get("Parameters", {}).get("path")
    return path if path and (location is None or location.endswith("__PLACEHOLDER__")) else location


def _pointer(entry: Mapping[str, Any], read_at: datetime) -> Pointer | None:
    """The current metadata file that a Glue table names, or None if it names none."""
    location = entry["Parameters"].get("metadata_location")
    # A table that is dropped and created again can reuse a path, but not its creation time.
    return Pointer(location, f"{location} {entry.get('CreateTime')}", read_at) if location else None


@contextmanager
def _glue_errors() -> Iterator[None]:
    """Turns boto3's errors into IceLens's, keeping only the status and the code."""
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        code = error_code(error)
        if not isinstance(error, ClientError):
            raise CatalogUnavailable(
                f"the call to Glue failed with {code}; check the AWS credentials, the region and the network"
            ) from None
        answer = f"Glue answered {code}"
        if code.endswith("EntityNotFoundException"):
            raise NotFound(f"{answer}; check that the database or catalog still exists") from None
        if http_status(error) >= 500:
            raise CatalogUnavailable(f"{answer}; {USUALLY_TEMPORARY}") from None
        for permanent_code, advice in _PERMANENT_ERRORS.items():
            if code.endswith(permanent_code):
                raise UnreadableTable(f"{answer}; {advice}") from None
        advice = USUALLY_TEMPORARY if "Throttl" in code else "check the AWS credentials and region if this continues"
        raise CatalogUnavailable(f"{answer}; {advice}") from None
