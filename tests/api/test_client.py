import re
from pathlib import Path

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from icelens_client import Client
from icelens_client.api.icelens import cached_status, list_tables, live_health, recommendation
from icelens_client.api.icepack import icepack_list_table_names
from tests.support.client_generation import CLIENT, generate
from tests.support.rest_server import StubServer


def contents(folder):
    paths = [folder / "openapi.json", *(folder / "icelens_client").rglob("*.py")]
    return {path.relative_to(folder): path.read_text() for path in paths}


def test_the_openapi_file_and_the_client_match_the_code(tmp_path):
    generate(tmp_path)
    fresh = contents(tmp_path)
    committed = contents(CLIENT)
    assert [path for path in fresh.keys() | committed.keys() if fresh.get(path) != committed.get(path)] == [], (
        "run make client"
    )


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
    assert len(icepack_list_table_names.sync(client=client)) == 28


def test_the_readmes_way_to_sign():
    example = re.findall(r"```python\n(.*?)```", Path(CLIENT / "README.md").read_text(), re.DOTALL)[1]
    with StubServer() as api:
        api.answer = lambda _: (200, {"tables": [], "total_count": 0, "next_offset": None})
        scope = {"Client": Client, "API_URL": f"{api.url}/prod"}
        exec(example, scope)
        list_tables.sync(client=scope["client"], search="a b+é")
    [seen] = api.requests
    received = AWSRequest("GET", api.url + seen.path, {"X-Amz-Date": seen.headers["x-amz-date"]}, params=seen.query)
    received.context["timestamp"] = seen.headers["x-amz-date"]
    signer = SigV4Auth(Credentials("testing", "testing"), "execute-api", "us-east-1")
    signature = signer.signature(signer.string_to_sign(received, signer.canonical_request(received)), received)
    assert seen.path == "/prod/tables"
    assert seen.headers["authorization"].endswith(signature) is True
