"""What the commands do with options that a deployment cannot honour, and with replies that are no answer."""

import gzip
import json

import pytest

from icelens.local.deployment import Deployment
from icelens.models.status import TableStatus
from tests.support.asking import run
from tests.support.lake import files
from tests.support.rest_server import StubServer

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture
def api(monkeypatch, table):
    status = table.append(files(1)).status().model_dump(mode="json")
    with StubServer() as server:
        server.status = status
        server.answer = lambda request: (200, status)
        monkeypatch.setenv("ICELENS_API", server.url)
        yield server


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("recommend db.t --as-of 2030-01-01", "cannot honour --as-of"),
        ("recommend db.t --set a=b", "cannot honour --set"),
        ("recommend db.t --no-neighbours", "cannot honour --no-neighbours"),
        ("recommend db.t --no-storage", "cannot honour --no-storage"),
        ("status db.t --map-path a=b", "cannot honour --map-path"),
        ("history s3://lakehouse/db/t", "cannot honour a path"),
        ("warehouse s3://lakehouse", "cannot honour a bucket"),
        ("status orders", "database.table"),
        ("status db.t --api=", "must be the https:// URL"),
        ("status db.t --api=http://127.0.0.1:9 --direct", "choose one"),
        ("collect --api=http://127.0.0.1:9", "No such option"),
        ("scan ", "empty argument"),
    ],
)
def test_what_a_deployment_cannot_honour_is_refused(api, line, message):
    found = run(*line.split(" "))
    assert (found.code, message in found.err, api.requests) == (2, True, []), found


def test_direct_overrides_the_variable(api, table):
    assert run("status", str(table.location), "--direct").code == 0
    assert "FAIL  configuration" in run("doctor", "--catalog", "nope").out
    assert api.requests == []
    assert "deployment in ICELENS_API" in run("doctor").out
    assert api.requests[0].path == "/cycles"


@pytest.mark.parametrize(
    ("reply", "message", "request_count"),
    [
        ((403, {"message": "SECRET"}), "execute-api:Invoke", 1),
        ((302, b"", {"Location": "/elsewhere"}), "a redirect, which is not followed", 1),
        ((404, {"detail": "Not Found"}), "lacks a route", 1),
        ((400, {"detail": "unknown parameter 'x'"}), "same version", 1),
        ((200, b"<html>SECRET"), "is not IceLens's JSON", 1),
        ((200, {}), "has no valid table", 1),
        ((500, {"detail": "internal error: a fault"}), "HTTP 500: internal error", 1),
        ((503, {"detail": "inspection failed: no such file"}), "icelens: no such file", 1),
        ((503, {"detail": "catalog unavailable: HTTP 500"}), "catalog unavailable", 3),
        ((504, {"message": "SECRET"}), "HTTP 504", 3),
        ((429, {"message": "SECRET"}), "HTTP 429", 6),
    ],
)
def test_a_reply_that_is_no_answer(api, reply, message, request_count):
    api.answer = lambda request: reply
    found = run("status", "db.t")
    assert (found.code, found.out, len(api.requests)) == (1, "", request_count)
    assert message in found.err and "SECRET" not in found.err


def test_a_later_releases_compressed_reply_after_two_faults(api):
    body = gzip.compress(json.dumps(api.status | {"new_field": 1}).encode())
    replies = [(200, body, {"Content-Encoding": "gzip"}), (429, {}), (503, {})]
    api.answer = lambda request: replies.pop()
    assert json.loads(run("status", "db.t", "--json").out) == api.status
    assert "gzip" in api.requests[-1].headers["accept-encoding"]


def test_plain_http_is_signed_only_with_a_region(api):
    Deployment(api.url).read(TableStatus, "status")
    Deployment(api.url, "eu-west-1").read(TableStatus, "status")
    unsigned, signed = (request.headers["authorization"] for request in api.requests)
    assert unsigned is None and "/eu-west-1/execute-api/" in signed


def test_no_credentials_and_no_server(monkeypatch):
    with StubServer() as server:
        pass
    assert "cannot be reached" in run("status", "db.t", "--api", server.url).err
    monkeypatch.setattr("boto3.Session.get_credentials", lambda session: None)
    assert "no AWS credentials" in run("status", "db.t", "--api", server.url.replace("http", "https")).err


def test_the_warehouse_in_pages_with_a_folder_that_has_not_been_listed(api):
    def answer(request):
        offset = int(request.query.get("offset", 0))
        folder = dict.fromkeys(("file_count", "last_written_at", "table", "metadata_location"))
        folder.update(
            location=f"s3://lake/t{offset}", kind="dropped_table", bytes=1, usd_per_month=0, is_lower_bound=False
        )
        page = {"folders": [folder], "folder_count": 2, "next_offset": None if offset else 1}
        walk = {"locations": ["s3://lake"], "walked_at": "2030-01-31T12:00:00Z", "is_partial": False}
        return 200, page | walk | {"bytes": 2, "usd_per_month": 0, "unlisted": [], "notes": []}

    api.answer = answer
    found = run("warehouse")
    assert "s3://lake/t0" in found.out and "s3://lake/t1" in found.out, found
    assert "2030-01-31 12:00" in found.err
