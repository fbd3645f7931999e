import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from icelens.local.storage_runner import StorageRunner
from icelens.local.webhook import WebhookPoster
from tests.support.commands import icelens, in_process
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.rest_server import StubServer


@pytest.fixture
def receiver():
    with StubServer() as server:
        server.answer = lambda request: (200, b"ok")
        yield server


def texts(receiver):
    return [json.loads(request.body)["text"] for request in receiver.requests]


def test_one_cause_is_one_message_and_table_text_stays_text(fleet, receiver):
    tables = [fleet.table(f"db.<!channel>{n}", f"t{n}") for n in range(30)]
    fleet.configure(webhook_url=f"{receiver.url}/hunter2")
    fleet.cycle()
    for table in tables:
        table.append(files(30))
    fleet.cycle()
    said = []
    poster = WebhookPoster(fleet.collector, said.append)
    receiver.answer = lambda request: (500, b"")
    assert poster.post() is False
    assert said == ["The alerts will be posted later: the webhook answered HTTP 500"]
    receiver.answer = lambda request: (200, b"ok")
    assert poster.post() and poster.post()
    failed, posted = texts(receiver)
    assert failed == posted and "<" not in posted
    assert "Now Warning, was Healthy (new: small_files), 30 tables: db.&lt;!channel&gt;" in posted


def test_collect_routes_one_teams_critical_alerts_and_outlives_a_dead_receiver(rest, fleet, receiver, monkeypatch):
    owners = {"ours": "finance", "mild": "finance", "theirs": "web"}
    tables = {name: fleet.table(f"db.{name}").set({"owner": owner}) for name, owner in owners.items()}
    for name, value in {
        "PYICEBERG_CATALOG__LAKE__URI": rest.url,
        "ICELENS_DATABASE_URL": fleet.database_url,
        "ICELENS_AUDIT_DAYS": "0",
        "ICELENS_WEBHOOK_OWNERS": "finance",
        "ICELENS_WEBHOOK_HEALTH": "Critical",
    }.items():
        monkeypatch.setenv(name, value)
    fleet.cycle()
    for name, table in tables.items():
        table.append(files(30 if name == "mild" else 1000))
    with StubServer() as closed:
        monkeypatch.setenv("ICELENS_WEBHOOK_URL", f"{closed.url}/hunter2")
    said = icelens("collect").stderr
    assert "cannot be reached" in said and "hunter2" not in said
    monkeypatch.setenv("ICELENS_WEBHOOK_URL", receiver.url)
    icelens("collect")
    [issue] = fleet.get("/tables/db/ours/health/cached")["issues"]
    assert texts(receiver) == [
        "IceLens (local): 1 change\nNow Critical, was Healthy (new: small_files), 1 table: db.ours.\n"
        f"  db.ours: {issue['message']}"
    ]


@pytest.fixture
def poster(fleet, receiver):
    """Thirty changes are due."""
    tables = [fleet.table(f"db.t{n}") for n in range(30)]
    fleet.configure(webhook_url=receiver.url)
    fleet.cycle()
    for table in tables:
        table.append(files(30))
    fleet.cycle()
    return WebhookPoster(fleet.collector, print)


def test_two_posters_send_one_message(poster, receiver):
    receiver.answer = lambda request: (200 if poster.post() else 500, b"")
    assert poster.post()
    assert len(receiver.requests) == 1


@pytest.mark.parametrize(("most_bytes", "says"), [(2000, "30 tables"), (170, "30 changes. They are at")])
@pytest.mark.parametrize("status", [413, 422])
def test_a_message_that_is_too_large_is_sent_shorter(poster, receiver, most_bytes, says, status):
    receiver.answer = lambda request: (status if len(request.body) > most_bytes else 200, b"")
    assert poster.post()
    assert says in texts(receiver)[-1]
    receiver.requests.clear()
    assert poster.post()
    assert receiver.requests == []


def test_alerts_stay_due_however_often_the_receiver_times_out(fleet, poster, receiver, monkeypatch):
    done = threading.Event()
    receiver.answer = lambda request: (done.wait(30) and 200, b"")
    with monkeypatch.context() as patch:
        patch.setattr("icelens.local.webhook._TIMEOUT_SECONDS", 0.05)
        assert [poster.post() for _ in range(4)] == [False] * 4
    done.set()
    with StubServer() as mended:
        mended.answer = lambda request: (200, b"")
        fleet.configure(webhook_url=mended.url)
        assert WebhookPoster(fleet.collector, print).post()
    assert "30 tables" in texts(mended)[0]


def test_a_reply_that_drips_is_given_up(fleet, poster, monkeypatch):
    def drip():
        with server.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            for _ in range(1000):
                if not given_up.wait(0.01):
                    connection.sendall(b"x")
            connection.sendall(b"\r\nContent-Length: 0\r\n\r\n")

    monkeypatch.setattr("icelens.local.webhook._TIMEOUT_SECONDS", 0.3)
    given_up = threading.Event()
    said = []
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as pool:
        fleet.configure(webhook_url=f"http://127.0.0.1:{server.getsockname()[1]}")
        pool.submit(drip)
        WebhookPoster(fleet.collector, said.append).post()
        given_up.set()
    assert said == ["The alerts will be posted later: the webhook gave no answer within 0.3 seconds"]


def test_a_change_that_a_wrong_clock_dated_in_the_future_is_posted_at_once(fleet, receiver):
    table = fleet.table("db.t")
    fleet.configure(webhook_url=receiver.url)
    fleet.cycle()
    table.append(files(30))
    with later(days=40):
        fleet.cycle()
    assert WebhookPoster(fleet.collector, print).post()
    assert ["Now Warning" in text for text in texts(receiver)] == [True]


def test_a_receiver_that_stays_down_is_tried_ever_more_rarely(poster, receiver, monkeypatch):
    receiver.answer = lambda request: (503, b"")
    waits = []
    monkeypatch.setattr(
        poster._wanted, "wait", lambda seconds: waits.append(seconds) or len(waits) < 9 or poster.stop()
    )
    poster.run_when_woken()
    assert waits == [None, 60, 120, 240, 480, 960, 1920, 3600, 3600]


def test_collect_posts_each_alert_before_the_slower_work_that_follows(rest, fleet, receiver, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    monkeypatch.setenv("ICELENS_DATABASE_URL", fleet.database_url)
    monkeypatch.setenv("ICELENS_WEBHOOK_URL", receiver.url)
    growing = fleet.table("db.growing").with_files_on_disk()
    damaged = fleet.table("db.damaged").append(files(1), 5).with_files_on_disk()
    fleet.cycle(), fleet.account()
    next(Path(damaged.location.removeprefix("file://")).rglob("*.parquet")).unlink()  # only the next audit finds this
    growing.append(files(30)).with_files_on_disk()
    posted_before_the_walk = []
    monkeypatch.setattr(StorageRunner, "_walk", lambda _: posted_before_the_walk.extend(texts(receiver)))
    with later(days=15):
        in_process("collect")
    of_the_cycle, of_the_audit = posted_before_the_walk
    assert "small_files" in of_the_cycle and "missing_files" in of_the_audit
