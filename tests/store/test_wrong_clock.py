"""What cannot be read again from the lake outlasts a wrong clock, and is still deleted in the end."""

from datetime import timedelta

import pytest
import time_machine

from icelens.clock import utc_now
from icelens.store.write.retention import prune
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.retention import add_cycles, let_the_clock_settle

KEPT = ["history", "health_changes", "cycles", "runs", "usage", "tables", "write_locations"]


def change_things(fleet, name):
    """Runs cycles that leave history, a change, a run, a dropped table and a past location."""
    table = fleet.table(f"db.{name}").set({"write.data.path": str(fleet.folder / name)}).append(data := files(30))
    fleet.table(f"db.{name}_dropped")
    fleet.cycle()
    table.rewrite(data, files(1), days_ago=0).set({"write.data.path": None})
    del fleet.rest.tables["db", f"{name}_dropped"]
    fleet.cycle()


def rows(fleet):
    return {(table, row["text"]) for table in KEPT for row in fleet.sql(f"SELECT t::text AS text FROM {table} t")}


@pytest.mark.parametrize(
    "days_ahead",
    [[40], [4000] * 3, [40, 400, 4000], [40 + n for n in range(10)], [40 + n / 100 for n in range(90)], [-400] * 3],
    ids=["once", "years", "ever further", "ten daily cycles", "most of a day", "behind"],
)
def test_a_wrong_clock_deletes_and_alters_nothing(fleet, days_ahead):
    change_things(fleet, "t")
    before = rows(fleet)
    assert {table for table, _ in before} == set(KEPT)
    times = [utc_now() + timedelta(days=days) for days in days_ahead]
    add_cycles(fleet, times)
    prune(fleet.database, times[-1])
    assert before <= rows(fleet)


def test_a_clock_that_stays_behind_does_not_take_the_stores_past_for_the_future(fleet):
    add_cycles(fleet, [utc_now() - timedelta(hours=hours) for hours in range(48, 0, -1)])
    change_things(fleet, "t")
    before = rows(fleet)
    with later(days=-400):
        let_the_clock_settle(fleet)
        prune(fleet.database, utc_now())
    assert before <= rows(fleet)


def test_after_a_cycle_with_a_wrong_clock_the_routes_still_show_the_past(fleet):
    change_things(fleet, "t")
    routes = {
        "/maintenance/runs": "runs",
        "/health/changes?kind=all": "changes",
        "/tables/db/t/health/history": "history",
    }
    before = {route: fleet.get(route)[key] for route, key in routes.items()}
    with later(days=40):
        fleet.cycle()
    fleet.cycle()
    for route, key in routes.items():
        assert before[route] and all(row in fleet.get(route)[key] for row in before[route]), route


def test_a_store_that_was_switched_off_is_pruned_once_the_clock_has_held(fleet):
    change_things(fleet, "t")
    before = rows(fleet)
    with later(days=500):
        let_the_clock_settle(fleet)
        prune(fleet.database, utc_now())
    assert [table for table, _ in before & rows(fleet)] == ["tables"]


def test_rows_dated_in_the_future_are_corrected_and_then_grow_old(fleet):
    change_things(fleet, "t")
    with later(days=4000):
        change_things(fleet, "u")
    fleet.cycle()
    changes = fleet.sql("SELECT id FROM health_changes ORDER BY position")
    with time_machine.travel(utc_now() + timedelta(days=1.5)):
        let_the_clock_settle(fleet)
        prune(fleet.database, utc_now())
        assert fleet.sql("SELECT id FROM health_changes ORDER BY changed_at, position") == changes
        assert len(fleet.get("/maintenance/runs")["runs"]) == 2
        assert fleet.sql("SELECT FROM upkeep WHERE greatest(last_run_at, due_since) > %s", [utc_now()]) == []
        assert fleet.sql("SELECT FROM health_changes WHERE due_at > %s", [utc_now()]) == []
    before = rows(fleet)
    with later(days=500):
        let_the_clock_settle(fleet)
        prune(fleet.database, utc_now())
    assert [table for table, _ in before & rows(fleet)] == ["tables"] * 2
