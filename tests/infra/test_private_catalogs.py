"""The real clients, configured only by a template's variables and layers, against private servers on loopback."""

import json
import ssl
import subprocess
from urllib.parse import parse_qsl

import pytest

from icelens.aws import read_secret_fields
from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, ConfigurationError
from icelens.lake.catalogs.opening import open_catalogs
from icelens.names import TableName
from icelens.settings import Settings
from tests.infra.templates import CONTEXT, assert_nothing_is_replaced
from tests.support.fleet import later
from tests.support.rest_server import RestServer, StubServer

pytestmark = pytest.mark.xdist_group("cdk")
TABLE = TableName(("db",), "t")
FILE = "s3://private/db/t/metadata/1.metadata.json"
KEY = "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000000"


@pytest.fixture
def authority(tmp_path):
    """A PEM file with a private CA's certificate for 127.0.0.1, and carelessly also its key."""
    path = tmp_path / "private.pem"
    request = ["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    names = ["-subj", "/CN=private", "-addext", "subjectAltName=IP:127.0.0.1"]
    done = subprocess.run(["openssl", *request, *names, "-keyout", "-"], check=True, capture_output=True)
    path.write_bytes(done.stdout)
    return path


def with_tls(server, authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(authority)
    server._server.socket = context.wrap_socket(server._server.socket, server_side=True)
    server.url = server.url.replace("http:", "https:")
    return server


def test_private_catalogs_are_read_by_the_variables_and_layers(
    variant, aws, authority, tmp_path, monkeypatch, no_backoff
):
    secrets = aws("secretsmanager")
    values = {"token": "hunter2\n", "oauth": "id:hunter2", "keys": "FIRSTKEY:hunter2"}
    token, oauth, keys = (secrets.create_secret(Name=name, SecretString=text)["ARN"] for name, text in values.items())
    with with_tls(RestServer(), authority) as rest, with_tls(StubServer(), authority) as s3:
        rest.secret = "hunter2"
        rest.tokens.add("hunter2")
        rest.register(("db", "t"), FILE, b"{}")
        rest.table_extras = {"config": {"icelens.s3-secret-arn": oauth}}  # a server may not choose the secret
        s3.answer = lambda request: (200, b"contents")
        public = {"type": "rest", "uri": rest.url}
        private = public | {"ca_file": str(authority)}
        storage = {"s3_endpoint": s3.url, "s3_region": "garage", "s3_secret_arn": keys}
        changes = {
            "catalog": {"name": "mine", "type": "glue", "catalog_id": "123456789012"},
            "discovery_catalog": private | {"name": "list", "credential_secret_arn": oauth, "audience": "lakehouse"},
            "other_catalogs": [
                private | storage | {"name": "fixed", "token_secret_arn": token, "vended_credentials": True},
                public | {"name": "wary"},
                {"name": "theirs", "type": "glue", "catalog_id": "111122223333"},
            ],
            "warehouse_buckets": ["lake", "fast--use1-az4--x-s3/warehouse"],
            "kms_key_arns": [KEY],
        }
        template = variant(CONTEXT["environments"]["dev"] | changes, name="dev")

        [bundle] = tmp_path.glob("out/asset.*/ca-fixed.pem")
        assert "PRIVATE KEY" not in bundle.read_text()
        assert bundle.read_text().count("BEGIN CERTIFICATE") > 100  # the public roots too
        worker = template.function("worker")
        assert template.id_of("Lambda::LayerVersion", "Certificates") in worker["Layers"]
        assert "hunter2" not in json.dumps(template.document)
        for name, value in worker["Environment"]["Variables"].items():
            if name.startswith("PYICEBERG_") or "CATALOG" in name:
                monkeypatch.setenv(name, value.replace("/opt", str(bundle.parent)))
        catalogs = open_catalogs(Settings())
        mine, fixed, wary, _ = catalogs
        assert [each.name for each in catalogs if each.names.is_athenas] == ["mine"]

        assert [each.name for each in mine.list_tables(Settings(), Deadline(20)).tables] == [TABLE]
        assert dict(parse_qsl(rest.requests[0].body.decode()))["audience"] == "lakehouse"

        def read_by_fixed_token():
            assert fixed.open_table(TABLE, Deadline(20)).files.read(FILE, 100, Deadline(20)) == b"contents"
            return rest.requests[-1].headers["authorization"], s3.requests[-1].headers["authorization"]

        bearer, signature = read_by_fixed_token()
        assert bearer == "Bearer hunter2"
        assert "Credential=FIRSTKEY/" in signature and "/garage/s3/" in signature

        rest.tokens = {"rotated"}
        secrets.put_secret_value(SecretId=token, SecretString='{"token": "rotated"}')
        secrets.put_secret_value(SecretId=keys, SecretString='{"access_key_id": "NEXTKEY", "secret_access_key": "x"}')
        with later(minutes=6):
            bearer, signature = read_by_fixed_token()
        assert bearer == "Bearer rotated"
        assert "Credential=NEXTKEY/" in signature

        rest.table_extras = {"config": {"s3.access-key-id": "VENDED", "s3.secret-access-key": "x"}}
        assert "Credential=VENDED/" in read_by_fixed_token()[1]

        with pytest.raises(CatalogUnavailable, match=r"SSLError.*ca_file"):  # another catalog's CA is not trusted
            wary.open_table(TABLE, Deadline(20))

    def readers_of(secret):
        handlers = ("fanout", "worker", "storage", "api", "migrate")
        return [each for each in handlers if template.allows(each, "secretsmanager:GetSecretValue", secret)]

    assert readers_of(oauth) == ["fanout", "storage"]  # the walk lists the databases that dev excludes
    assert readers_of(token) == ["fanout", "worker", "storage", "api"]
    assert readers_of(keys) == ["worker", "storage", "api"]
    assert template.reaches("worker", "the internet")
    assert_directory_bucket_is_read_only(template)
    assert_nothing_is_replaced(template, "dev")


def assert_directory_bucket_is_read_only(template):
    for handler in ("worker", "storage", "api"):
        [statement] = [each for each in template.statements(handler) if "--x-s3" in str(each)]
        assert statement == {
            "Effect": "Allow",
            "Action": "s3express:CreateSession",
            "Resource": "arn:aws:s3express:*:*:bucket/fast--use1-az4--x-s3",
            "Condition": {"StringEquals": {"s3express:SessionMode": "ReadOnly"}},
        }
        assert "kms:GenerateDataKey" in template.actions(handler)
    assert "s3express:CreateSession" not in template.actions("fanout")


def test_a_secret_with_other_keys_is_refused_and_not_quoted(aws):
    arn = aws("secretsmanager").create_secret(Name="token", SecretString='{"bearer": "hunter2"}')["ARN"]
    with pytest.raises(ConfigurationError, match=r"must be JSON with token, or the text TOKEN$"):
        read_secret_fields(arn, "token")
