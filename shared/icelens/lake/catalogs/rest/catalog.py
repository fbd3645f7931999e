"""The client for Iceberg REST catalogs: Polaris, Lakekeeper, S3 Tables and others."""

import hashlib
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote, urlencode

import msgspec

from icelens.clock import Deadline, utc_now
from icelens.errors import CatalogUnavailable, ConfigurationError, IceLensError, UnreadableTable, during
from icelens.iceberg.metadata import Scalar
from icelens.lake.catalogs.base import (
    Catalog,
    ListedTable,
    Listing,
    OpenedTable,
    Pointer,
    no_such_table,
    repeated_page_token,
)
from icelens.lake.catalogs.rest.auth import looks_like_polaris
from icelens.lake.catalogs.rest.client import Refused, Reply, RestClient
from icelens.lake.catalogs.rest.storage import (
    StorageCredential,
    allowed_from_server,
    as_texts,
    signs_remotely,
    storage_access,
)
from icelens.lake.catalogs.selection import DatabaseFilter
from icelens.lake.catalogs.walk import Namespace
from icelens.lake.files import FileReader
from icelens.names import TableName

T = TypeVar("T")

_DELEGATION_HEADER = "x-iceberg-access-delegation"
_MAX_NAMESPACE_DEPTH = 32
_MAX_PAGES = 20_000
_NO_CHILDREN_STATUSES = (400, 404, 405, 406, 422, 501)  # how flat catalogs refuse `parent=`
# How Polaris without STS, Polaris without the privilege, and Gravitino refuse to vend credentials.
_NO_VENDING_STATUSES = (400, 403, 503)


class _ConfigResponse(msgspec.Struct):
    """The reply to GET /v1/config."""

    defaults: dict[str, Scalar] | None = None
    overrides: dict[str, Scalar] | None = None


class _Identifier(msgspec.Struct):
    """A table identifier in a listing, without its namespace."""

    name: str


class _ListPage(msgspec.Struct, rename="kebab"):
    """One page of a listing of namespaces or tables."""

    namespaces: list[Namespace] | None = None
    identifiers: list[_Identifier] | None = None
    tables: list[str] | None = None  # bare names, which some servers send in place of `identifiers`
    next_page_token: str | None = None


class _LoadedTable(msgspec.Struct, rename="kebab"):
    """The reply to a request to load a table. Its metadata is left unparsed."""

    metadata: msgspec.Raw
    metadata_location: str | None = None
    config: dict[str, Scalar] | None = None
    storage_credentials: list[StorageCredential] | None = None


class _MetadataFields(msgspec.Struct, rename="kebab"):
    """The few fields of a table's metadata that are needed to open it."""

    location: str = ""
    table_uuid: Scalar = None
    last_updated_ms: Scalar = None
    properties: dict[str, Scalar] | None = None


class _Server(NamedTuple):
    """How to call the catalog, once the server's /v1/config has been merged with the operator's properties."""

    base_url: str
    separator: str  # between namespace levels in a URL
    properties: Mapping[str, str]

    @property
    def delegation(self) -> str:
        """The kind of storage access to ask the catalog for. Empty if the operator has turned that off."""
        return self.properties.get(f"header.{_DELEGATION_HEADER}", "vended-credentials")

    def tables_url(self, namespace: Namespace) -> str:
        return f"{self.base_url}/namespaces/{quote(self.separator.join(namespace), safe='')}/tables"


class RestCatalog(Catalog):
    """A catalog that speaks the Iceberg REST protocol. It first contacts the server when it is used."""

    def __init__(self, name: str, properties: Mapping[str, str], secret_arn: str | None = None) -> None:
        super().__init__(name, properties)
        if not properties.get("uri", "").lower().startswith(("http://", "https://")):
            raise ConfigurationError(
                f"REST catalog {name} needs a uri that starts with https:// or http://; "
                "set its uri in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables"
            )
        self.source = "polaris" if looks_like_polaris(properties) else "rest"
        self._client = RestClient(properties, secret_arn, self.pace)
        self._lock = threading.Lock()
        self._server: _Server | None = None

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        """Works out the namespace levels in a name that a user gave: `a.b` may be two levels, or one with a dot."""
        if "." not in table.database:
            return table
        # Walk down from the root, through each namespace that spells the start of the database's name.
        queue: list[Namespace] = [()]
        for namespace in queue:
            with suppress(IceLensError):
                if ".".join(namespace) != table.database:
                    children = dict.fromkeys(self._children(namespace, deadline))
                    on_the_way = [child for child in children if f"{table.database}.".startswith(f"{'.'.join(child)}.")]
                    queue += [child for child in on_the_way if child not in queue]
                elif table.name in self._table_names(namespace, deadline):
                    return TableName(namespace, table.name)
        return table

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        server = self._connect(deadline)
        read_at = utc_now()
        with during(f"loading {table} from the catalog"):
            reply, was_vending_refused = self._load(server, table, etag, deadline)
            if reply.status == 304 and etag:
                return OpenedTable(Pointer("", "", read_at), self._files("", {}), etag=etag, is_unchanged=True)
            loaded = _decode(reply.body, _LoadedTable)
            fields = _decode(loaded.metadata, _MetadataFields)
        document = bytes(loaded.metadata)
        location = loaded.metadata_location or fields.location
        # The version tells callers whether to read the table again, so it must change only with the table.
        # Lakekeeper's ETag also changes as its credentials age, and a server may vary the order of the JSON, so neither
        # the ETag nor a hash is used if there is a location.
        version = f"{location} {fields.table_uuid} {fields.last_updated_ms} {len(document)}"
        if loaded.metadata_location is None:
            version = hashlib.sha256(document).hexdigest()

        # Some servers echo table properties into `config`, and a table must not control how files are read.
        table_properties = as_texts(fields.properties)
        table_config = {key: text for key, text in as_texts(loaded.config).items() if table_properties.get(key) != text}
        access = storage_access(
            server.properties,
            table_config,
            loaded.storage_credentials or [],
            location,
            accepts_keys=bool(server.delegation),  # Lakekeeper vends them even when it is not asked
            was_vending_refused=was_vending_refused,
        )
        files = replace(self._files(location, access.properties), denial_hint=access.denial_hint)
        return OpenedTable(Pointer(location, version, read_at), files, document, reply.headers.get("etag"))

    def open_folder(self, folder: str, deadline: Deadline) -> FileReader:
        return self._files(folder, self._connect(deadline).properties)  # the server may name its S3 endpoint

    def _load(self, server: _Server, table: TableName, etag: str | None, deadline: Deadline) -> tuple[Reply, bool]:
        """Loads a table, asking for vended credentials. If the catalog refuses, it asks again without.

        Returns the reply, and whether the credentials were refused.
        """
        url = f"{server.tables_url(table.namespace)}/{quote(table.name, safe='')}"
        headers: dict[str, str | None] = {"If-None-Match": etag}
        try:
            if server.delegation:
                try:
                    with_delegation = headers | {_DELEGATION_HEADER: server.delegation}
                    return self._client.get(url, deadline, with_delegation, final_statuses=_NO_VENDING_STATUSES), False
                except Refused as refusal:
                    if refusal.status not in _NO_VENDING_STATUSES:
                        raise
            return self._client.get(url, deadline, headers | {_DELEGATION_HEADER: None}), bool(server.delegation)
        except Refused as refusal:
            if refusal.status == 404:
                raise no_such_table(table) from None
            raise

    def _list_roots(self, database_filter: DatabaseFilter, deadline: Deadline) -> Iterator[Namespace]:
        with during("listing namespaces"):
            yield from self._list_children((), database_filter, deadline)

    def _list_children(
        self, namespace: Namespace, database_filter: DatabaseFilter, deadline: Deadline
    ) -> Iterator[Namespace]:
        try:
            for child in self._children(namespace, deadline):
                if len(child) > _MAX_NAMESPACE_DEPTH:
                    raise UnreadableTable(
                        f"past the limit of {_MAX_NAMESPACE_DEPTH} namespace levels; "
                        "leave the namespace out with ICELENS_EXCLUDE_DATABASES"
                    )
                if child:
                    yield child
        except Refused as refusal:
            if refusal.status != 403:
                raise
            # Polaris lets a principal list a namespace that it was granted, and none above it.
            named = database_filter.namespaces_named_within(namespace)
            if named is None:
                if not namespace:
                    refusal.add_hint("if only some namespaces are granted, name them in ICELENS_INCLUDE_DATABASES")
                raise
            yield from named

    def _list_tables(self, namespace: Namespace, listing: Listing, deadline: Deadline) -> None:
        for name in self._table_names(namespace, deadline):
            listing.tables.append(ListedTable(TableName(namespace, name)))

    def _children(self, parent: Namespace, deadline: Deadline) -> Iterator[Namespace]:
        """Yields a namespace's children. A server that refuses the `parent` parameter is taken to have none."""
        server = self._connect(deadline)
        query = {"parent": server.separator.join(parent)} if parent else {}
        try:
            for page in self._pages(f"{server.base_url}/namespaces", query, deadline):
                yield from page.namespaces or []
        except Refused as refusal:
            if not parent or refusal.status not in _NO_CHILDREN_STATUSES:
                raise

    def _table_names(self, namespace: Namespace, deadline: Deadline) -> Iterator[str]:
        for page in self._pages(self._connect(deadline).tables_url(namespace), {}, deadline):
            yield from (identifier.name for identifier in page.identifiers or [])
            yield from page.tables or []

    def _pages(self, url: str, query: dict[str, str], deadline: Deadline) -> Iterator[_ListPage]:
        if page_size := self._connect(deadline).properties.get("rest-page-size"):
            query |= {"pageSize": page_size, "pageToken": ""}
        seen_tokens = set()
        for _ in range(_MAX_PAGES):
            page = _decode(self._client.get(_with_query(url, query), deadline).body, _ListPage)
            yield page
            if not page.next_page_token:
                return
            if page.next_page_token in seen_tokens:
                raise repeated_page_token()
            seen_tokens.add(page.next_page_token)
            query["pageToken"] = page.next_page_token
        raise UnreadableTable(
            f"past the limit of {_MAX_PAGES:,} pages in one listing; raise the catalog's rest-page-size"
        )

    def _connect(self, deadline: Deadline) -> _Server:
        """Reads the server's configuration on the first call, and returns it from then on."""
        if self._server is None:
            deadline.acquire(self._lock, "waiting for the catalog")
            try:
                self._server = self._server or self._read_config(deadline)
            finally:
                self._lock.release()
        return self._server

    def _read_config(self, deadline: Deadline) -> _Server:
        """Fetches /v1/config. The server's overrides beat the operator's properties, which beat its defaults."""
        own = self.properties
        query = {"warehouse": own["warehouse"]} if "warehouse" in own else {}
        url = _with_query(f"{own['uri'].rstrip('/')}/v1/config", query)
        try:
            config = _decode(self._client.get(url, deadline).body, _ConfigResponse)
        except UnreadableTable as error:
            raise CatalogUnavailable(f"reading /v1/config (check the uri and warehouse): {error}") from None
        defaults = as_texts(config.defaults)
        overrides = as_texts(config.overrides)
        accepts_keys = own.get(f"header.{_DELEGATION_HEADER}") != ""
        properties = {
            **allowed_from_server(defaults, accepts_keys),
            **own,
            **allowed_from_server(overrides, accepts_keys),
        }
        if signs_remotely(defaults | overrides):
            properties["s3.remote-signing-enabled"] = "true"
        # A server behind a TLS balancer can take itself for plain HTTP.
        if own["uri"].lower().startswith("https:") and not properties["uri"].lower().startswith("https:"):
            properties["uri"] = own["uri"]
        self._client.configure(properties)
        base_url = f"{properties['uri'].rstrip('/')}/v1/{properties.get('prefix', '').strip('/')}".rstrip("/")
        return _Server(base_url, unquote(properties.get("namespace-separator") or "%1F"), properties)


def _with_query(url: str, query: Mapping[str, str]) -> str:
    return f"{url}?{urlencode(query, quote_via=quote)}" if query else url


def _decode(body: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise UnreadableTable(
            f"the catalog's reply is malformed, so check that its uri is an Iceberg REST endpoint: {error}"
        ) from None
