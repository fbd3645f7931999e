"""The recommendation is for the table as it is now, not as it was last collected."""

import threading
from pathlib import Path

import pytest

from icelens.lake.files import FileReader
from tests.support.lake import DAY_MS, FULL, files
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")
EVERYTHING = ["expire_snapshots", "remove_orphan_files", "rewrite_data_files"]


@pytest.fixture
def collected(fleet):
    table = fleet.table("db.t").aged(40, 30, 20).append(files(30))
    fleet.cycle()
    assert fleet.advice("db.t")["recommended_actions"] == EVERYTHING
    return table


def test_an_unchanged_table_is_not_read_again(fleet, collected, monkeypatch):
    monkeypatch.delattr(FileReader, "read")
    assert fleet.advice("db.t")["status_collected_at"] == fleet.get("/tables/db/t/status/cached")["collected_at"]


def test_a_raised_retention_counts_at_once(fleet, collected):
    collected.set({"history.expire.max-snapshot-age-ms": 90 * DAY_MS})
    assert fleet.advice("db.t")["plan"]["expire_snapshots"]["expired_snapshot_count"] == 0


def test_work_that_is_done_is_not_advised(fleet, collected):
    collected.rewrite(collected.live_files()[2:], files(1, FULL))
    assert fleet.advice("db.t")["plan"]["rewrite_data_files"]["input_file_count"] == 0


def test_with_no_time_for_the_manifests_the_new_metadata_still_rules(fleet, collected, monkeypatch):
    collected.aged(0).set({"history.expire.max-snapshot-age-ms": 25 * DAY_MS})
    fleet.configure(live_timeout_seconds=1)
    answered = threading.Event()
    monkeypatch.setattr(FileReader, "read", lambda *_: answered.wait() and b"")
    advice = fleet.advice("db.t")
    answered.set()
    plan = advice["plan"]
    assert plan["expire_snapshots"]["expired_snapshot_count"] == 1
    assert plan["rewrite_data_files"]["input_file_count"] == 30
    assert "no time to count" in advice["caveats"][0]


@pytest.mark.parametrize("status", [403, 500])
def test_without_the_catalog_fresh_facts_serve_but_nothing_is_deleted(fleet, collected, status):
    fleet.rest.intercept = lambda request: error(status)
    advice = fleet.advice("db.t")
    assert advice["recommended_actions"] == ["rewrite_data_files"]
    assert advice["error"] is None
    assert "catalog cannot confirm" in advice["plan"]["expire_snapshots"]["reason"]
    fleet.configure(stale_after_seconds=0)
    assert fleet.advice("db.t")["skip_reasons"] == ["status_unavailable"]


def test_a_table_that_has_broken_since_gets_no_advice(fleet, collected):
    Path(collected.aged(0).snapshot["manifest-list"]).unlink()
    assert fleet.advice("db.t")["skip_reasons"] == ["status_unavailable"]


def test_a_table_that_has_been_dropped_since_is_not_found(fleet, collected):
    fleet.rest.tables.clear()
    assert fleet.api.get("/tables/db/t/maintenance/recommendation").status_code == 404
