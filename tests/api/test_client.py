import re
import shutil
from types import SimpleNamespace

import boto3
import httpx
import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.exceptions import NoCredentialsError, NoRegionError

from icelens_client import Client
from icelens_client.api.icelens import cached_status, list_tables, live_health, recommendation
from icelens_client.api.icepack import icepack_list_table_names
from icelens_client.signing import signed_client
from tests.support.client_generation import CLIENT, generate
from tests.support.rest_server import StubServer


def contents(folder):
    paths = [folder / "openapi.json", *(folder / "icelens_client").rglob("*.py")]
    return {path.relative_to(folder): path.read_text() for path in paths}


def test_the_openapi_file_and_the_client_match_the_code(tmp_path):
    shutil.copytree(CLIENT / "icelens_client", tmp_path / "icelens_client")
    (tmp_path / "icelens_client/models/no_longer_generated.py").touch()
    generate(tmp_path)
    fresh = contents(tmp_path)
    committed = contents(CLIENT)
    assert [path for path in fresh.keys() | committed.keys() if fresh.get(path) != committed.get(path)] == [], (
        "run make client"
    )


@pytest.mark.xdist_group("browser")  # so that the demo is started once
def test_the_client_against_a_running_server(demo_url):
    client = Client(demo_url, raise_on_unexpected_status=True)
    critical = list_tables.sync(client=client, health_status="Critical", database="web").tables
    assert [table.table_name for table in critical] == ["clickstream"]
    snapshot = cached_status.sync("web", "clickstream", client=client).snapshot
    assert str(snapshot.current_snapshot_id) == snapshot.current_snapshot_id_str
    assert live_health.sync("web", "clickstream", client=client).issues[0].code == "small_files"
    assert recommendation.sync("web", "clickstream", client=client).plan.rewrite_data_files.input_file_count > 1000
    assert recommendation.sync("iot", "device_logs", client=client).skip_reasons == ["status_unavailable"]
    assert "no report for web.absent" in cached_status.sync("web", "absent", client=client).detail
    assert len(icepack_list_table_names.sync(client=client)) == 33


def test_the_readmes_way_to_sign():
    example = re.findall(r"```python\n(.*?)```", (CLIENT / "README.md").read_text(), re.DOTALL)[1]
    with StubServer() as api:
        api.answer = lambda _: (200, {"tables": [], "total_count": 0, "next_offset": None})
        scope = {"API_URL": f"{api.url}/prod"}
        exec(example, scope)
        list_tables.sync(client=scope["client"], search="a b+é")
    [seen] = api.requests
    received = AWSRequest("GET", api.url + seen.path, {"X-Amz-Date": seen.headers["x-amz-date"]}, params=seen.query)
    received.context["timestamp"] = seen.headers["x-amz-date"]
    signer = SigV4Auth(Credentials("testing", "testing"), "execute-api", "us-east-1")
    signature = signer.signature(signer.string_to_sign(received, signer.canonical_request(received)), received)
    assert seen.path == "/prod/tables"
    assert seen.headers["authorization"].endswith(signature) is True


def signature_of(client):
    """Signs a request, and does not send it."""
    request = httpx.Request("GET", client.get_httpx_client().base_url)
    return next(client.get_httpx_client().auth.sync_auth_flow(request)).headers["authorization"]


@pytest.mark.parametrize(
    ("host", "region"),
    [
        ("a1.execute-api.eu-west-2.amazonaws.com", "eu-west-2"),
        ("a1-vpce-0b.execute-api.cn-north-1.amazonaws.com.cn", "cn-north-1"),
        ("icelens.example", "us-east-1"),
    ],
)
def test_the_region_of_the_address_beats_the_sessions(host, region):
    assert f"/{region}/execute-api/" in signature_of(signed_client(f"https://{host}/prod"))


def test_each_request_is_signed_with_the_keys_of_that_moment():
    session = boto3.Session("evening", "secret")
    client = signed_client("http://127.0.0.1", session)
    assert "Credential=evening/" in signature_of(client)
    session.get_credentials().access_key = "morning"
    assert "Credential=morning/" in signature_of(client)


def test_signing_needs_keys_and_a_region():
    with pytest.raises(NoCredentialsError):
        signed_client("http://127.0.0.1", SimpleNamespace(region_name="us-east-1", get_credentials=lambda: None))
    with pytest.raises(NoRegionError):
        signed_client("http://127.0.0.1", SimpleNamespace(region_name=None))
