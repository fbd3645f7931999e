import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from botocore.auth import S3SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from icelens.clock import Deadline
from icelens.errors import OutOfTime, Unavailable, UnreadableTable
from icelens.lake.catalogs.glue import GlueCatalog
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.lake.s3 import S3
from icelens.lake.s3_address import Addresses
from icelens.names import TableName
from tests.support.addresses import forget_addresses
from tests.support.rest_server import StubServer

pytestmark = pytest.mark.usefixtures("no_backoff")
KEYS = ["plain.avro", "a//b", "a/../b", "./a", "p=a b+c/é%20?#&~*'.avro"]


@pytest.fixture
def stub():
    with StubServer() as server:
        server.answer = lambda request: (200, b"data")
        yield server
    forget_addresses()


def client(stub, **properties):
    return S3({"s3.endpoint": stub.url} | {f"s3.{name.replace('_', '-')}": value for name, value in properties.items()})


def botocore_signature(seen, credentials, region):
    names = seen.headers["authorization"].split("SignedHeaders=")[1].split(",")[0].split(";")
    request = AWSRequest("GET", seen.url, {name: seen.headers[name] for name in names})
    request.context["timestamp"] = seen.headers["x-amz-date"]
    signer = S3SigV4Auth(credentials, "s3", region)
    return signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request)


@pytest.mark.parametrize("key", KEYS)
def test_requests_are_signed_as_botocore_would(stub, key):
    s3 = client(stub, access_key_id="K", secret_access_key="s:/+", session_token="T=", requester_pays="yes")
    assert s3.read("bucket", key, 100, Deadline()) == b"data"
    stub.answer = lambda request: (200, b"<ListBucketResult/>")
    assert list(s3.list_pages("bucket", key, Deadline(), is_recursive=False)) == [[]]
    for seen in stub.requests:
        assert seen.headers["authorization"].endswith(botocore_signature(seen, Credentials("K", "s:/+"), "us-east-1"))
        assert "x-amz-request-payer;x-amz-security-token" in seen.headers["authorization"]


def test_what_boto3_wrote_is_read_and_listed(aws):
    keys = [f"t/{key}" for key in KEYS if "./" not in key]
    for key in keys:
        aws("s3").put_object(Bucket="lakehouse", Key=key, Body=key.encode())
    assert [S3({}).read("lakehouse", key, 100, Deadline()).decode() for key in keys] == keys
    [page] = S3({}).list_pages("lakehouse", "t/", Deadline(), is_recursive=True)
    assert [(item.name, item.size) for item in page] == [(key, len(key.encode())) for key in sorted(keys)]


def test_requester_pays_and_anonymous_access_are_off_by_default(stub):
    (
        client(stub).read("bucket", "key", 100, Deadline()),
        client(stub, anonymous="true").read("bucket", "key", 100, Deadline()),
    )
    assert ["authorization" in seen.headers for seen in stub.requests] == [True, False]
    assert not any("x-amz-request-payer" in seen.headers for seen in stub.requests)


def test_a_bucket_in_another_region_is_found_once(stub):
    moved = (301, b"", {"x-amz-bucket-region": "eu-west-1"})
    stub.answer = lambda request: (200, b"data") if "/eu-west-1/" in request.headers["authorization"] else moved
    assert client(stub).read("bucket", "key", 100, Deadline()) == b"data"
    stub.requests.clear()
    assert client(stub).read("bucket", "key", 100, Deadline()) == b"data"
    assert len(stub.requests) == 1


@pytest.mark.parametrize("size", [101, 1_000_000])
def test_an_object_past_the_limit_is_refused(stub, size):
    stub.answer = lambda request: (200, bytes(size))
    with pytest.raises(UnreadableTable, match="past the limit"):
        client(stub).read("bucket", "key", 100, Deadline())


def test_a_temporary_error_is_retried_and_a_lasting_one_is_named(stub):
    replies = [(200, b"data"), (503, b"<Code>SlowDown</Code>"), (500, b"")]
    stub.answer = lambda request: replies.pop() if replies else (503, b"<Code>SlowDown</Code>")
    assert client(stub).read("bucket", "key", 100, Deadline()) == b"data"
    with pytest.raises(Unavailable, match="HTTP 503 SlowDown"):
        client(stub).read("bucket", "key", 100, Deadline())


def test_a_code_that_repeats_the_status_is_left_out(stub):
    stub.answer = lambda request: (500, b"<Code>500</Code>")
    with pytest.raises(Unavailable, match="S3 answered HTTP 500;"):
        client(stub).read("bucket", "key", 100, Deadline())


def test_a_line_break_in_vended_keys_injects_no_header(stub):
    with pytest.raises(UnreadableTable, match="contain a line break"):
        client(stub, access_key_id="K", secret_access_key="s", session_token="T\r\nX: y").read(
            "bucket", "key", 100, Deadline()
        )
    assert stub.requests == []


def test_a_role_is_assumed_under_its_session_name(aws):
    aws("s3").put_object(Bucket="lakehouse", Key="key", Body=b"data")
    from moto.sts.models import sts_backends

    role = {"s3.role-arn": "arn:aws:iam::123456789012:role/reader", "s3.role-session-name": "audit"}
    assert S3(role).read("lakehouse", "key", 100, Deadline()) == b"data"
    assert [each.session_name for each in sts_backends["123456789012"]["aws"].assumed_roles] == ["audit"]


def test_every_read_that_went_to_the_old_region_is_sent_again(stub):
    all_sent = threading.Barrier(8)

    def answer(request):
        if "/eu-west-1/" in request.headers["authorization"]:
            return 200, b"data"
        if len(stub.requests) <= 8:
            all_sent.wait(10)
        if not request.path.endswith("/0"):
            time.sleep(0.1)  # so that the first has learnt the region by then
        return 301, b"", {"x-amz-bucket-region": "eu-west-1"}

    stub.answer = answer
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda n: client(stub).read("bucket", str(n), 100, Deadline()), range(8))) == {b"data"}


@pytest.mark.parametrize(
    "read",
    [
        lambda url, deadline: S3({"s3.endpoint": url}).read("bucket", "key", 10**9, deadline),
        lambda url, deadline: RestCatalog("lake", {"uri": url}).open_table(TableName(("db",), "t"), deadline),
        lambda url, deadline: GlueCatalog("lake", {"glue.endpoint": url}).open_table(TableName(("db",), "t"), deadline),
    ],
    ids=["s3", "rest", "glue"],
)
def test_a_trickling_body_ends_at_the_deadline(aws, read):
    is_over = threading.Event()

    def trickle(server):
        with suppress(OSError), server.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 100000000\r\n\r\n")
            while not is_over.wait(0.05):
                connection.sendall(bytes(60))

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=trickle, args=[server], daemon=True).start()
        with pytest.raises(OutOfTime):
            read(f"http://127.0.0.1:{server.getsockname()[1]}", Deadline(1))
        is_over.set()


@pytest.mark.parametrize("body", [b"<Code>SlowDown</Code>", b""])
def test_slow_down_is_waited_out_for_longer_than_an_outage(stub, monkeypatch, body):
    waits = []
    monkeypatch.setattr("icelens.retry.random.uniform", min)
    monkeypatch.setattr("icelens.retry.time.sleep", waits.append)
    stub.answer = lambda request: (500, b"") if len(waits) == 3 else (503, body) if sum(waits) < 6 else (200, b"data")
    assert client(stub).read("bucket", "key", 100, Deadline()) == b"data"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"<?xml version='1.0'?>\n<Error><Code>InternalError</Code></Error>", "200 InternalError"),
        (b"<html/>", "malformed"),
    ],
)
def test_a_reply_that_is_no_listing_is_not_an_empty_one(stub, body, message):
    stub.answer = lambda request: (200, body)
    with pytest.raises((Unavailable, UnreadableTable), match=message):
        list(client(stub).list_pages("bucket", "t/", Deadline(), is_recursive=True))


def test_many_manifests_are_read_with_the_256_descriptors_of_macos(stub):
    stub.answer = lambda request: time.sleep(0.2) or (200, b"data")
    program = f"""
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
from concurrent.futures import ThreadPoolExecutor
from icelens.clock import Deadline
from icelens.lake.files import FileReader
files = FileReader({{"s3.endpoint": "{stub.url}"}})
read = lambda table: len(list(files.read_many({{f"s3://bucket/{{n}}": 4 for n in range(48)}}, 100, Deadline())))
print(sum(ThreadPoolExecutor(4).map(read, range(4))))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "192\n"


@pytest.mark.parametrize(
    ("properties", "url"),
    [
        ({"s3.path-style-access": "true"}, "https://s3.eu-west-1.amazonaws.com/lake/"),
        ({"s3.path-style-access": "false", "s3.endpoint": "https://oss.example"}, "https://lake.oss.example/"),
        ({"s3.access-points.lake": "ap-1-s3alias"}, "https://ap-1-s3alias.s3.eu-west-1.amazonaws.com/"),
        (
            {"s3.access-points.lake": "arn:aws:s3:eu-west-1:123456789012:accesspoint/ap"},
            "https://ap-123456789012.s3-accesspoint.eu-west-1.amazonaws.com/",
        ),
    ],
)
def test_javas_properties_choose_the_address(properties, url, monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    assert Addresses({"s3.region": "eu-west-1"} | properties).of("lake").bucket_url == url
    forget_addresses()


def test_a_directory_bucket_is_listed_by_whole_folders_and_sorted(stub):
    rows = "".join(
        f"<Contents><Key>t/{name}</Key><Size>1</Size><LastModified>2027-01-01T00:00:00Z</LastModified></Contents>"
        for name in ("bc", "a", "ba", "bb")
    )
    stub.answer = lambda request: (200, f"<ListBucketResult>{rows}</ListBucketResult>".encode())
    [page] = client(stub).list_pages("b--use1-az4--x-s3", "t/b", Deadline(), is_recursive=True, start_after="t/ba")
    assert [file.name for file in page] == ["t/bb", "t/bc"]
    [seen] = stub.requests
    assert seen.query["prefix"] == "t/" and "start-after" not in seen.query
    assert "/s3express/" in seen.headers["authorization"]
