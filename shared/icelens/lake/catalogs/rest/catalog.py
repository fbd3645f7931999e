"""The Iceberg REST catalog protocol: Polaris, Lakekeeper, S3 Tables and others."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote, urlencode

import msgspec

from icelens.clock import Deadline, utc_now
from icelens.errors import CatalogUnavailable, ConfigurationError, UnreadableTable, during
from icelens.iceberg.locations import normalize_location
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
from icelens.lake.catalogs.rest.client import Refused, RestClient
from icelens.names import TableName
from icelens.settings import Options

T = TypeVar("T")
Namespace = tuple[str, ...]

_DELEGATION_HEADER = "x-iceberg-access-delegation"
_ETAG = "etag "
_MAX_NAMESPACE_DEPTH = 32
_MAX_PAGES = 20_000
_NO_CHILDREN_STATUSES = (400, 404, 405, 406, 422, 501)  # how flat catalogs refuse `parent=`
# All that a catalog may say about storage. Profiles, roles and proxies are the operator's alone.
_VENDED_KEYS = (
    "s3.access-key-id",
    "s3.secret-access-key",
    "s3.session-token",
    "s3.endpoint",
    "s3.region",
    "client.region",
)


class _Config(msgspec.Struct):
    defaults: dict[str, Scalar] | None = None
    overrides: dict[str, Scalar] | None = None


class _Identifier(msgspec.Struct):
    name: str
    namespace: Namespace = ()


class _Page(msgspec.Struct, rename="kebab"):
    namespaces: list[Namespace] | None = None
    identifiers: list[_Identifier] | None = None
    tables: list[str] | None = None
    next_page_token: str | None = None


class _StorageCredential(msgspec.Struct):
    prefix: str
    config: dict[str, Scalar]


class _LoadedTable(msgspec.Struct, rename="kebab"):
    metadata: msgspec.Raw
    metadata_location: str | None = None
    config: dict[str, Scalar] | None = None
    storage_credentials: list[_StorageCredential] | None = None


class _Placement(msgspec.Struct):
    location: str = ""
    properties: dict[str, Scalar] | None = None


class _Server(NamedTuple):
    base_url: str
    separator: str
    properties: Mapping[str, str]


class RestCatalog(Catalog):
    def __init__(self, name: str, properties: Mapping[str, str], secret_arn: str | None = None) -> None:
        super().__init__(name, properties)
        if not properties.get("uri", "").lower().startswith(("http://", "https://")):
            raise ConfigurationError("a REST catalog needs a uri that starts with https:// or http://")
        self.source = "polaris" if looks_like_polaris(properties) else "rest"
        self._client = RestClient(properties, secret_arn)
        self._lock = threading.Lock()
        self._server: _Server | None = None

    def resolve(self, table: TableName, deadline: Deadline) -> TableName:
        database = table.database
        if "." in database:  # a dot may part two levels or belong to one
            listing = Listing()
            for namespace in self._walk(listing, lambda name: f"{database}.".startswith(f"{name}."), deadline):
                with listing.tolerating_failure(database):
                    if ".".join(namespace) == database and table.name in self._table_names(namespace, deadline):
                        return TableName(namespace, table.name)
        return table

    def open_table(self, table: TableName, deadline: Deadline, known_version: str | None = None) -> OpenedTable:
        server = self._connect(deadline)
        delegation = server.properties.get(f"header.{_DELEGATION_HEADER}", "vended-credentials")
        headers = {_DELEGATION_HEADER: delegation} if delegation else {}
        if known_version and known_version.startswith(_ETAG):
            headers["If-None-Match"] = known_version.removeprefix(_ETAG)
        read_at = utc_now()
        url = f"{self._tables_url(table.namespace, server)}/{quote(table.name, safe='')}"
        try:
            with during(f"loading {table} from the catalog"):
                reply = self._client.get(url, deadline, headers)
                if reply.status == 304 and known_version:
                    return self.open_pointer(Pointer("", known_version, read_at))
                loaded = _decode(reply.body, _LoadedTable)
                placement = _decode(loaded.metadata, _Placement)
        except Refused as refusal:
            raise (no_such_table(table) if refusal.status == 404 else refusal) from None
        document = bytes(loaded.metadata)
        etag = reply.headers.get("etag")
        location = loaded.metadata_location or placement.location
        version = _ETAG + etag if etag else f"{hashlib.sha256(document).hexdigest()} {location}"
        files = self._files(location, _storage_properties(server.properties, loaded, placement, location))
        return OpenedTable(Pointer(location, version, read_at), files, document)

    def _fill_listing(self, listing: Listing, options: Options, deadline: Deadline) -> None:
        for namespace in self._walk(listing, options.may_watch_within, deadline):
            if options.watches(database := ".".join(namespace)):
                with listing.tolerating_failure(database), during(f"listing tables of {database}"):
                    for name in self._table_names(namespace, deadline):
                        listing.tables.append(ListedTable(TableName(namespace, name)))

    def _walk(self, listing: Listing, wanted: Callable[[str], bool], deadline: Deadline) -> Iterator[Namespace]:
        """Some servers answer with all descendants, and some ignore `parent`, so repeats are dropped."""
        queue: list[Namespace] = [()]
        seen = set(queue)
        for parent in queue:
            database = ".".join(parent)
            with listing.tolerating_failure(database or None), during(f"listing namespaces {database}".strip()):
                for child in self._children(parent, deadline):
                    if len(child) > _MAX_NAMESPACE_DEPTH:
                        raise UnreadableTable(f"past the limit of {_MAX_NAMESPACE_DEPTH} namespace levels")
                    if child not in seen and wanted(".".join(child)):
                        seen.add(child)
                        queue.append(child)
            if parent:
                yield parent

    def _children(self, parent: Namespace, deadline: Deadline) -> Iterator[Namespace]:
        server = self._connect(deadline)
        query = {"parent": server.separator.join(parent)} if parent else {}
        try:
            for page in self._pages(f"{server.base_url}/namespaces", query, deadline):
                yield from page.namespaces or []
        except Refused as refusal:
            if not parent or refusal.status not in _NO_CHILDREN_STATUSES:
                raise

    def _table_names(self, namespace: Namespace, deadline: Deadline) -> Iterator[str]:
        for page in self._pages(self._tables_url(namespace, self._connect(deadline)), {}, deadline):
            yield from (identifier.name for identifier in page.identifiers or [])
            yield from page.tables or []

    def _pages(self, url: str, query: dict[str, str], deadline: Deadline) -> Iterator[_Page]:
        if page_size := self._connect(deadline).properties.get("rest-page-size"):
            query |= {"pageSize": page_size, "pageToken": ""}
        seen_tokens = set()
        for _ in range(_MAX_PAGES):
            page = _decode(self._client.get(_with_query(url, query), deadline).body, _Page)
            yield page
            if not page.next_page_token:
                return
            if page.next_page_token in seen_tokens:
                raise repeated_page_token()
            seen_tokens.add(page.next_page_token)
            query["pageToken"] = page.next_page_token
        raise UnreadableTable(f"past the limit of {_MAX_PAGES:,} pages in one listing")

    def _tables_url(self, namespace: Namespace, server: _Server) -> str:
        return f"{server.base_url}/namespaces/{quote(server.separator.join(namespace), safe='')}/tables"

    def _connect(self, deadline: Deadline) -> _Server:
        with self._lock:
            if self._server is None:
                self._server = self._read_config(deadline)
            return self._server

    def _read_config(self, deadline: Deadline) -> _Server:
        query = {name: self.properties[name] for name in ("warehouse",) if name in self.properties}
        url = _with_query(f"{self.properties['uri'].rstrip('/')}/v1/config", query)
        try:
            config = _decode(self._client.get(url, deadline).body, _Config)
        except UnreadableTable as error:
            raise CatalogUnavailable(f"reading /v1/config (check the uri and warehouse): {error}") from None
        properties = {**_from_server(config.defaults), **self.properties, **_from_server(config.overrides)}
        # A server behind a TLS balancer can take itself for plain HTTP.
        if self.properties["uri"].lower().startswith("https:") and not properties["uri"].lower().startswith("https:"):
            properties["uri"] = self.properties["uri"]
        self._client.use_headers(properties)
        base_url = f"{properties['uri'].rstrip('/')}/v1/{properties.get('prefix', '').strip('/')}".rstrip("/")
        return _Server(base_url, unquote(properties.get("namespace-separator") or "%1F"), properties)


def _storage_properties(
    configured: Mapping[str, str], loaded: _LoadedTable, placement: _Placement, location: str
) -> dict[str, str]:
    # Some servers echo table properties into `config`, and those must not steer the reader.
    table_properties = _texts(placement.properties)
    vended = {key: value for key, value in _from_server(loaded.config).items() if table_properties.get(key) != value}
    credentials = [
        credential
        for credential in loaded.storage_credentials or []
        if normalize_location(location).startswith(normalize_location(credential.prefix))
    ]
    if credentials:
        vended |= _from_server(max(credentials, key=lambda credential: len(credential.prefix)).config)
    merged = dict(configured)
    if "s3.access-key-id" in vended:
        merged |= {"s3.session-token": "", "client.session-token": ""}
    return merged | vended


def _from_server(values: Mapping[str, Scalar] | None) -> dict[str, str]:
    return {
        key: value
        for key, value in _texts(values).items()
        if key in _VENDED_KEYS or not key.startswith(("s3.", "client."))
    }


def _with_query(url: str, query: Mapping[str, str]) -> str:
    return f"{url}?{urlencode(query, quote_via=quote)}" if query else url


def _texts(values: Mapping[str, Scalar] | None) -> dict[str, str]:
    return {key.lower(): str(value) for key, value in (values or {}).items() if value is not None}


def _decode(body: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise UnreadableTable(f"the catalog's reply is malformed: {error}") from None
