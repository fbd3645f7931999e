"""How Polaris, Gravitino, Nessie and Lakekeeper really answer."""

import uuid

import pytest

from icelens.analysis.facts import KnownFacts
from icelens.clock import Deadline
from icelens.errors import UnreadableTable
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.lake.reader import TableReader
from icelens.names import TableName
from icelens.settings import Options
from tests.support.addresses import forget_addresses
from tests.support.lake import Table, files
from tests.support.rest_server import StubServer, error

pytestmark = pytest.mark.usefixtures("no_backoff")
DELEGATION = "x-iceberg-access-delegation"
OWN_KEYS = {"s3.access-key-id": "OWN", "s3.secret-access-key": "x"}
VENDED = {"s3.access-key-id": "VENDED", "s3.secret-access-key": "x"}


@pytest.fixture
def s3(rest):
    """Holds the table a.t, and refuses the environment's keys."""
    objects = {}
    rest.tables["a", "t"] = Table("s3://bucket/t", objects.__setitem__).append(files(3))
    with StubServer() as server:
        denied = (403, b"<Code>AccessDenied</Code>")
        server.answer = lambda seen: denied if key_of(seen) == "testing" else (200, objects[f"s3:/{seen.path}"])
        yield server
    forget_addresses()


def key_of(request):
    return request.headers["authorization"].split("=")[1].split("/")[0]


def read(rest, s3, properties, **options):
    catalog = RestCatalog("lake", {"uri": rest.url, "s3.endpoint": s3.url} | properties)
    reading = TableReader(Deadline(20)).read_table(catalog, TableName(("a",), "t"), **options)
    assert reading.facts.counts.files.data_file_count == 3
    return reading


@pytest.mark.parametrize("status", [400, 403, 503])
def test_a_catalog_that_refuses_to_vend(rest, s3, status):
    rest.intercept = lambda request: error(status) if DELEGATION in request.headers else None
    read(rest, s3, OWN_KEYS)
    with pytest.raises(UnreadableTable, match=r"refused to vend credentials.*s3\.access-key-id"):
        read(rest, s3, {})


@pytest.mark.parametrize(
    "config",
    [
        {"s3.remote-signing-enabled": "true", "s3.signer.uri": "http://catalog.example"},
        {"s3.signer": "S3V4RestSigner", "s3.signer.endpoint": "v1/sign"},
    ],
)
def test_remote_signing_is_named_and_the_operators_keys_are_used(rest, s3, config):
    rest.table_extras = {"config": config}
    with pytest.raises(UnreadableTable, match=r"only remote signing.*s3\.access-key-id and s3\.secret-access-key"):
        read(rest, s3, {})
    read(rest, s3, OWN_KEYS)


def test_keys_that_come_unasked_are_not_used_when_vending_is_off(rest, s3):
    rest.table_extras = {"config": VENDED, "storage-credentials": [{"prefix": "s3://bucket", "config": VENDED}]}
    read(rest, s3, OWN_KEYS | {f"header.{DELEGATION}": ""})
    assert set(map(key_of, s3.requests)) == {"OWN"}


def test_a_new_etag_on_the_same_table_reads_no_file(rest, s3):
    answer = rest.answer
    rest.answer = lambda request: (*answer(request)[:2], {"ETag": uuid.uuid4().hex})
    first = read(rest, s3, OWN_KEYS)
    s3.requests.clear()
    second = read(rest, s3, OWN_KEYS, known=KnownFacts(first.pointer.version, first.facts, first.etag))
    assert second.is_new is False
    assert second.etag != first.etag
    assert s3.requests == []


def test_a_grant_on_one_namespace(rest, s3):
    rest.tables["top", "granted", "t"] = rest.tables["a", "t"]
    rest.intercept = lambda request: None if "granted" in request.url or "config" in request.url else error(403)
    catalog = RestCatalog("lake", {"uri": rest.url})
    [failure] = catalog.list_tables(Options(), Deadline(20)).failures
    assert "name them in ICELENS_INCLUDE_DATABASES" in failure.error
    listing = catalog.list_tables(Options(include_databases="top.granted"), Deadline(20))
    assert [str(table.name) for table in listing.tables] == ["top.granted.t"]
    assert listing.failures == []


def test_a_content_type_header_leaves_the_token_request_a_form(rest, s3):
    rest.secret = "s3cret"
    read(rest, s3, OWN_KEYS | {"credential": "id:s3cret", "header.content-type": "application/json"})
    types = {(request.method, request.headers["content-type"]) for request in rest.requests}
    assert types == {("POST", "application/x-www-form-urlencoded"), ("GET", "application/json")}


def test_sigv4_is_switched_on_by_yes(rest, s3):
    read(rest, s3, OWN_KEYS | {"rest.sigv4-enabled": "yes", "rest.signing-region": "eu-west-1"})
    assert all(request.headers["authorization"].startswith("AWS4") for request in rest.requests)


def test_a_redirect_is_followed_on_the_same_host_only(rest, s3):
    def moved_to(origin):
        return lambda seen: (307, b"", {"Location": origin + seen.path[4:]}) if seen.path.startswith("/old") else None

    rest.intercept = moved_to("")
    read(rest, s3, OWN_KEYS | {"uri": f"{rest.url}/old", "token": "T"})
    assert rest.requests[-1].headers["authorization"] == "Bearer T"
    rest.intercept = moved_to(s3.url)
    s3.requests.clear()
    with pytest.raises(Exception, match="redirects to another host or port"):
        read(rest, s3, {"uri": f"{rest.url}/old", "token": "T"})
    assert s3.requests == []


def test_a_token_from_the_config_call(rest, s3):
    config = {"overrides": {"prefix": "main%2Fhouse", "token": "issued"}}
    rest.secret = "unused"
    rest.tokens = {"issued"}
    rest.intercept = lambda request: (200, config) if request.path.endswith("/config") else None
    read(rest, s3, OWN_KEYS)


def test_a_server_may_choose_virtual_addressing_but_not_who_pays(rest, s3):
    rest.table_extras = {"config": {"s3.force-virtual-addressing": "true", "s3.requester-pays": "true"}}
    catalog = RestCatalog("lake", {"uri": rest.url, "s3.endpoint": "https://store.example"})
    client = catalog.open_table(TableName(("a",), "t"), Deadline(20)).files._s3
    assert client._addresses.of("bucket").bucket_url == "https://bucket.store.example/"
    assert not any("payer" in header for header in client._headers)
