"""A table that has never had a run stalls only where the tables like it are being maintained."""

from datetime import timedelta

import pytest
import time_machine

from icelens.clock import utc_now
from tests.support.lake import FULL, files


@pytest.fixture
def clock():
    with time_machine.travel(utc_now()) as clock:
        yield clock


def due(fleet, name, properties=None):
    return fleet.table(name).set(properties or {}).append(files(6))


def nights(fleet, clock, count, maintained):
    """Each night compacts the `maintained` tables, which are written again. Returns the tables that have stalled."""
    for _ in range(count):
        clock.shift(timedelta(hours=25))
        fleet.cycle()
        clock.shift(timedelta(minutes=1))
        for table in maintained:
            table.rewrite(table.live_files(), files(1, FULL)).append(files(6))
        fleet.cycle()
    return [row["table_name"] for row in fleet.get("/maintenance/queue?stalled=true")["queue"]]


def test_only_a_table_whose_peers_are_maintained_stalls_and_it_alerts_once(fleet, clock):
    maintained = [due(fleet, name) for name in ("db.a", "db.b", "alone.compacts_itself")]
    skipped = due(fleet, "db.skipped")
    due(fleet, "db.of_another_team", {"owner": "blue"})
    due(fleet, "db.of_another_engine", {"icelens.engine": "trino"})
    due(fleet, "alone.neighbour")
    fleet.cycle()
    clock.shift(timedelta(days=21))  # with no scheduler
    assert nights(fleet, clock, 3, maintained) == []
    assert len(fleet.get("/maintenance/queue")["queue"]) == 4
    assert nights(fleet, clock, 1, maintained) == ["skipped"]
    clock.shift(timedelta(days=4))
    assert "skipped" in nights(fleet, clock, 1, maintained)
    assert nights(fleet, clock, 1, [*maintained, skipped]) == []
    assert len(fleet.get("/health/changes?kind=stalled&table_name=skipped")["changes"]) == 1


def test_nothing_is_passed_over_while_most_of_a_backlog_waits(fleet, clock):
    tables = [due(fleet, f"db.{name}") for name in "abcd"]
    assert nights(fleet, clock, 4, tables[:2]) == []


def test_a_script_that_was_run_once_by_hand_is_no_scheduler(fleet, clock):
    tables = [due(fleet, f"db.{name}") for name in "abc"]
    nights(fleet, clock, 1, tables[:2])
    assert "c" not in nights(fleet, clock, 4, [])


def test_after_an_upgrade_the_count_starts_afresh(fleet, clock):
    tables = [due(fleet, f"db.{name}") for name in "abc"]
    nights(fleet, clock, 3, tables[:2])
    fleet.sql("UPDATE upkeep SET peer_key = NULL, served_at = NULL, passed_over_since = NULL")
    fleet.sql("UPDATE reports SET basis = NULL")
    assert nights(fleet, clock, 3, tables[:2]) == []
    assert nights(fleet, clock, 1, tables[:2]) == ["c"]
