"""When IceLens cannot see some of its tables, it says so."""

import threading
import time

import pytest

from icelens.clock import Deadline, utc_now
from icelens.collection.cycles.starting import start_cycle
from icelens.lake.catalogs import walk
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture
def six(fleet):
    for n in range(6):
        fleet.table(f"db{n % 2}.t{n}").append(files(1))
    fleet.cycle()
    return fleet


@pytest.mark.parametrize(("kept", "says"), [(0, "the listing is empty"), (2, "lacks 4 of the 6 known tables")])
def test_a_shrunken_listing_is_a_failure_until_later_ones_confirm_it(six, kept, says):
    six.rest.hidden = set(list(six.rest.tables)[kept:])
    for _ in range(3):
        [failure] = six.failures(six.cycle())
        assert says in failure["error"]
        assert len(six.names()) == 6
    assert six.failures(six.cycle()) == []
    assert len(six.names()) == kept
    assert len(six.sql("SELECT FROM digests")) == 6
    with later(hours=25):
        six.cycle()
    assert len(six.sql("SELECT FROM digests")) == kept


def test_a_full_listing_after_a_shrunken_one_ends_the_failures(six):
    for hidden in [set(six.rest.tables)] * 3 + [set()] + [set(six.rest.tables)] * 3:
        six.rest.hidden = hidden
        six.cycle()
    assert len(six.names()) == 6


def test_a_mistyped_include_is_named_for_as_long_as_it_lists_nothing(six):
    six.configure(include_databases="bd0")
    for _ in range(5):
        assert "no database matches bd0 in ICELENS_INCLUDE_DATABASES" in six.failures(six.cycle())[0]["error"]


def test_an_excluded_database_leaves_the_cached_routes_at_once(six):
    six.configure(exclude_databases="db1")
    assert six.names() == ["db0.t0", "db0.t2", "db0.t4"]
    assert [row["database"] for row in six.get("/databases")["databases"]] == ["db0"]
    assert six.history("db1.t1") == []
    for view in ("status/cached", "health/cached"):
        assert six.api.get(f"/tables/db1/t1/{view}").status_code == 404
    assert six.failures(six.cycle()) == []


def test_databases_are_listed_side_by_side(six):
    together = threading.Barrier(2, timeout=10)
    six.rest.intercept = lambda request: together.wait() and None if request.path.endswith("/tables") else None
    assert len(six.start()) == 6
    assert together.broken is False


def test_the_databases_that_were_cut_off_go_first_next_time(fleet, monkeypatch):
    monkeypatch.setattr(walk, "CONCURRENT_LISTINGS", 1)
    for name in "abc":
        fleet.table(f"{name}.t")
    seen = []
    for _ in range(3):
        deadline = Deadline()
        listed = []

        def end_after_one(request, deadline=deadline, listed=listed):
            if listed:
                deadline.expire()
            elif request.path.endswith("/tables"):
                listed.append(request.path)

        fleet.rest.intercept = end_after_one
        jobs = []
        start_cycle(fleet.collector, utc_now(), jobs.extend, deadline)
        seen += [job.table.database for job in jobs]
    assert seen == ["a", "b", "c"]


def test_a_rate_limit_slows_the_listing_and_fails_nothing(fleet, monkeypatch):
    monkeypatch.undo()  # with real waits
    for n in range(32):
        fleet.table(f"db{n}.t")
    slots = threading.Semaphore(3)

    def limited(request):
        if not slots.acquire(blocking=False):
            return error(429)
        time.sleep(0.005)
        slots.release()
        return None

    fleet.rest.intercept = limited
    assert len(fleet.start()) == 32


def test_workers_that_fall_behind_starve_no_table(six):
    collected = []
    for minutes in (15, 30, 45):
        with later(minutes=minutes):
            for job in six.start()[:2]:
                six.run(job)
                collected.append(job.table_name)
    assert sorted(collected) == [f"t{n}" for n in range(6)]


@pytest.mark.parametrize("kind", ["fleet", "glue_fleet"])
def test_results_from_a_clock_that_was_ahead_are_out_of_date_and_get_replaced(kind, request):
    fleet = request.getfixturevalue(kind)
    table = fleet.table("db.t").append(files(1))
    with later(days=3):
        fleet.cycle()
    assert fleet.get("/tables/db/t/status/cached")["stale"] and fleet.names("?stale=true") == ["db.t"]
    table.append(files(1))
    fleet.table("db.u")
    fleet.cycle()
    status = fleet.get("/tables/db/t/status/cached")
    assert status["stale"] is False
    assert status["files"]["data_file_count"] == 2
    assert fleet.names() == ["db.t", "db.u"]
    assert [row["data_file_count"] for row in fleet.history("db.t")] == [2]
