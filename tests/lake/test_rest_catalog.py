import json
import time

import pytest
import time_machine
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from pyiceberg.catalog.rest import RestCatalog as PyIcebergRestCatalog
from pyiceberg.schema import Schema
from pyiceberg.types import LongType, NestedField

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, NotFound, Unavailable, UnreadableTable
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.lake.catalogs.rest.client import Reply, RestClient
from icelens.lake.reader import TableReader
from icelens.names import TableName
from icelens.settings import Options
from tests.support.lake import Table, files
from tests.support.rest_server import StubServer, error

KEYS = [("a", "t1"), ("a", "t2"), ("a", "t3"), ("a", "my ns", "t"), ("a", "my ns", "é", "t"), ("b.c", "t")]
TABLE = TableName(("a",), "t1")


@pytest.fixture(autouse=True)
def tables(rest, table):
    rest.tables = dict.fromkeys(KEYS, table.append(files(2)))


def connect(rest, properties=None):
    return RestCatalog("lake", {"uri": rest.url, **(properties or {})})


def listed(catalog, **options):
    listing = catalog.list_tables(Options(**options), Deadline(20))
    return sorted((*entry.name.namespace, entry.name.name) for entry in listing.tables), listing.failures


def file_count(catalog, table=TABLE):
    return TableReader(Deadline(20)).read_table(catalog, table).facts.counts.files.data_file_count


@pytest.mark.parametrize("quirk", [{}, {"page_size": 1}, {"bare_names": True}])
def test_nested_namespaces_under_a_prefix(rest, quirk):
    vars(rest).update(quirk)
    assert listed(connect(rest, {"warehouse": "w h"})) == (sorted(KEYS), [])
    assert rest.requests[0].query == {"warehouse": "w h"}
    assert not any("authorization" in request.headers for request in rest.requests)


def test_a_repeated_page_token_ends_the_listing_as_incomplete(rest):
    page = {"identifiers": [{"namespace": ["a"], "name": "t1"}], "next-page-token": "again"}
    rest.intercept = lambda request: (200, page) if request.path.endswith("/a/tables") else None
    names, [failure] = listed(connect(rest), exclude_databases="a.*,b*")
    assert names == [("a", "t1")]
    assert "repeated a page token" in failure.error


@pytest.mark.parametrize("reply", [error(400), error(501), (200, {}), (200, {"namespaces": [["a"], ["b.c"]]})])
def test_a_flat_catalog_that_refuses_or_ignores_parent(rest, reply):
    rest.intercept = lambda request: reply if "parent" in request.query else None
    assert listed(connect(rest)) == ([key for key in KEYS if len(key) == 2], [])


def test_a_denied_namespace_spoils_only_itself(rest):
    rest.intercept = lambda request: error(403) if request.path.endswith("/a/tables") else None
    names, [failure] = listed(connect(rest))
    assert len(names) == 3
    assert failure.database == "a"
    assert failure.error.startswith("listing tables of a: the catalog answered HTTP 403 Refusal refused; ")


def test_a_dotted_name_finds_its_levels(rest):
    catalog = connect(rest)
    assert catalog.resolve(TableName.parse("b.c.t"), Deadline()).namespace == ("b.c",)
    assert catalog.resolve(TableName.parse("a.my ns.é.t"), Deadline()).namespace == ("a", "my ns", "é")
    with pytest.raises(NotFound):
        file_count(catalog, catalog.resolve(TableName.parse("a.nope.t"), Deadline()))


def test_a_staged_table_is_discovered_once_committed(rest):
    client = PyIcebergRestCatalog("client", uri=rest.url)
    schema = Schema(NestedField(1, "id", LongType()))
    client.create_table("new.at_once", schema)
    staged = client.create_table_transaction("new.staged", schema)
    assert listed(connect(rest), include_databases="new")[0] == [("new", "at_once")]
    staged.commit_transaction()
    assert listed(connect(rest), include_databases="new")[0] == [("new", "at_once"), ("new", "staged")]
    assert file_count(connect(rest), TableName(("new",), "staged")) == 0


@pytest.mark.parametrize("status", [401, 419])
@pytest.mark.parametrize("style", ["credential", "oauth2"])
def test_an_expired_token_is_renewed(rest, status, style):
    rest.secret = "s3cret"
    rest.expired_status = status
    oauth2 = {"client-id": "id", "client-secret": "s3cret", "token-url": f"{rest.url}/idp/tokens"}
    properties = {"credential": "id:s3cret"}
    if style == "oauth2":
        properties = {"auth.type": "oauth2", **{f"auth.oauth2.{key}": value for key, value in oauth2.items()}}
    catalog = connect(rest, properties | {"header.polaris-realm": "R"})
    assert file_count(catalog) == 2
    rest.tokens.clear()
    assert file_count(catalog) == 2
    assert [request.headers["Polaris-Realm"] for request in rest.requests if request.method == "POST"] == ["R", "R"]


def test_polaris_gets_its_scope_and_a_token_is_renewed_before_it_expires(rest):
    rest.secret = "s3cret"
    catalog = connect(rest, {"uri": f"{rest.url}/api/catalog", "credential": "id:s3cret"})
    file_count(catalog)
    with time_machine.travel(time.time() + 3590):
        file_count(catalog)
    assert [b"scope=PRINCIPAL_ROLE%3AALL" in r.body for r in rest.requests if r.method == "POST"] == [True, True]


@pytest.mark.parametrize("secret", ["id:s3cret\n", json.dumps({"client_id": "id", "client_secret": "s3cret"})])
def test_the_credential_from_secrets_manager(rest, aws, secret):
    rest.secret = "s3cret"
    arn = aws("secretsmanager").create_secret(Name="polaris", SecretString=secret)["ARN"]
    assert file_count(RestCatalog("lake", {"uri": rest.url}, arn)) == 2


@pytest.mark.parametrize("secret", ["hunter2", "hunter2+/= x"])
def test_a_refused_credential_is_not_echoed(rest, secret):
    rest.secret = "s3cret"
    with pytest.raises(CatalogUnavailable, match="token endpoint answered HTTP 401 invalid_client") as raised:
        file_count(connect(rest, {"credential": f"id:{secret}"}))
    assert "hunter2" not in str(raised.value)


def test_basic_authentication_comes_from_pyiceberg(rest):
    file_count(connect(rest, {"auth.type": "basic", "auth.basic.username": "u", "auth.basic.password": "p"}))
    assert rest.requests[-1].headers["authorization"] == "Basic dTpw"


def test_sigv4_signs_what_is_sent(rest):
    properties = {"rest.sigv4-enabled": "true", "rest.signing-name": "s3tables", "rest.signing-region": "eu-west-1"}
    assert listed(connect(rest, properties | {"warehouse": "arn:aws:s3tables:eu-west-1:1:bucket/b"}))[1] == []
    signer = SigV4Auth(Credentials("testing", "testing"), "s3tables", "eu-west-1")
    for seen in rest.requests:
        request = AWSRequest(
            "GET", seen.url, {name: seen.headers[name] for name in ("x-amz-date", "x-amz-content-sha256")}
        )
        request.context["timestamp"] = seen.headers["x-amz-date"]
        signature = signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request)
        assert seen.headers["authorization"].endswith(f"Signature={signature}")


@pytest.mark.parametrize("fault", [error(429), error(503), error(400, "ThrottlingException: Rate exceeded")])
def test_throttling_is_retried(rest, fault):
    faults = [fault, fault]
    rest.intercept = lambda request: faults.pop() if faults else None
    assert file_count(connect(rest)) == 2


def test_retry_after_is_obeyed(rest, monkeypatch):
    waits = []
    faults = [(*error(429), {"Retry-After": "7"})]
    monkeypatch.setattr(time, "sleep", waits.append)
    rest.intercept = lambda request: faults.pop() if faults else None
    assert file_count(connect(rest)) == 2
    assert waits == [7]


def test_a_hanging_catalog_times_out(rest):
    rest.intercept = lambda request: time.sleep(3)
    with pytest.raises(Unavailable, match="timed out"):
        TableReader(Deadline(0.2)).read_table(connect(rest), TABLE)


def test_vended_credentials_by_longest_prefix_and_no_steering_by_table_properties(rest, table):
    objects = {}
    remote = Table("s3://bucket/t", objects.__setitem__).append(files(3))
    with StubServer() as s3:
        s3.answer = lambda request: (200, objects[f"s3:/{request.path}"])
        steering = {"s3.endpoint": f"{s3.url}/elsewhere", "py-io-impl": "no.such.Module"}
        rest.tables["a", "t1"] = remote.set(steering)
        rest.table_extras = {
            "config": {"s3.access-key-id": "CONFIG", "s3.secret-access-key": "x", **steering},
            "storage-credentials": [
                {
                    "prefix": prefix,
                    "config": {"s3.access-key-id": key, "s3.secret-access-key": "x", "s3.session-token": "T"},
                }
                for prefix, key in (
                    ("s3://bucket", "WIDE"),
                    ("s3://bucket/t", "NARROW"),
                    ("s3://bucket/t/other", "OTHER"),
                )
            ],
        }
        assert file_count(connect(rest, {"s3.endpoint": s3.url})) == 3
    assert rest.requests[-1].headers["x-iceberg-access-delegation"] == "vended-credentials"
    assert {
        (r.headers["authorization"].split("=")[1].split("/")[0], r.headers["x-amz-security-token"]) for r in s3.requests
    } == {("NARROW", "T")}


def test_an_empty_delegation_header_asks_for_no_credentials(rest):
    file_count(connect(rest, {"header.x-iceberg-access-delegation": ""}))
    assert "x-iceberg-access-delegation" not in rest.requests[-1].headers


@pytest.mark.parametrize("scheme", ["file://", "", "http"])
def test_a_table_in_s3_is_read_from_s3_only(rest, table, scheme):
    if scheme == "http":
        table.snapshot["manifest-list"] = f"{rest.url}/list.avro"
    else:
        table.snapshot["manifest-list"] = scheme + table.snapshot["manifest-list"]
    rest.register(("a", "t1"), "s3://bucket/t/metadata/1.metadata.json", table.save().document)
    with pytest.raises(UnreadableTable, match=r"may not name a local file|only S3 and local files"):
        file_count(connect(rest))
    assert not any("list.avro" in request.path for request in rest.requests)


def test_a_servers_config_cannot_drop_tls_or_choose_an_aws_profile(rest, monkeypatch):
    config = {"overrides": {"uri": rest.url, "s3.profile-name": "admin", "s3.region": "eu-west-1"}}
    monkeypatch.setattr(RestClient, "get", lambda *_: Reply(200, {}, json.dumps(config).encode()))
    server = RestCatalog("lake", {"uri": "https://catalog.example"})._connect(Deadline())
    assert server.properties == {"uri": "https://catalog.example", "s3.region": "eu-west-1"}
