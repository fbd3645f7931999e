"""After an expiry, the next one waits for the cadence, whatever made the first one due."""

from datetime import timedelta

import pytest
import time_machine

from icelens.clock import DAY_MS, utc_now
from icelens.names import TableName
from tests.support.lake import files

MINUTE = 1 / 1440
KEEP_THREE = {"history.expire.min-snapshots-to-keep": "3"}


@pytest.fixture
def clock():
    with time_machine.travel(utc_now(), tick=False) as clock:
        yield clock


def report(table, **options):
    """With the audit and the plain name that Athena's VACUUM needs."""
    is_athenas = table.metadata["properties"].get("icelens.engine") == "athena"
    return table.report(around=table.accounted(audits=is_athenas) | {"name": TableName(("db",), "t")}, **options)


def is_due(table, **options):
    return "expire_snapshots" in report(table, **options).recommendation.recommended_actions


def run_the_expiry(table, **options):
    assert is_due(table, **options)
    judged = report(table, **options).table
    snapshots = judged.metadata.tree.snapshots
    table.expire({snapshots[index].snapshot_id for index in judged.expiry.expired_by(judged.expiry.outcome)})


def assert_waits_for_the_cadence(table, clock, **options):
    advice = report(table, **options).recommendation
    assert advice.plan.expire_snapshots.expired_snapshot_count > 0
    assert (advice.recommended_actions, advice.skip_reasons) == ([], ["recent_success"])
    due_at = advice.history.next_due_at
    assert timedelta(hours=19) < due_at - utc_now() < timedelta(hours=20.01)
    clock.move_to(due_at - timedelta(seconds=1))
    assert not is_due(table, **options)
    assert report(table, **options).holds_until <= due_at
    clock.move_to(due_at)
    assert is_due(table, **options)


@pytest.mark.parametrize(
    "properties",
    [
        KEEP_THREE,
        KEEP_THREE | {"icelens.engine": "trino"},
        {"vacuum_min_snapshots_to_keep": "3"},
        {"icelens.writer_state_days": "0"},
        {"icelens.engine": "athena"},
        KEEP_THREE | {"icelens.threshold.expirable_snapshots_warning_count": "1"},
    ],
)
def test_an_old_snapshot_that_a_commit_has_just_released_waits(table, clock, properties):
    table.set(properties).aged(90, 80, 70, 60, 50).with_files_on_disk()
    run_the_expiry(table)
    clock.shift(timedelta(minutes=1))
    table.aged(0).with_files_on_disk()
    assert table.issues() == {}
    assert_waits_for_the_cadence(table, clock)


def test_a_branchs_own_minimum_releases_snapshots_in_the_same_way(table, clock):
    table.aged(90, 80, 70, 60, 50).ref("main", "branch", min_snapshots_to_keep=3)
    run_the_expiry(table)
    clock.shift(timedelta(minutes=1))
    assert_waits_for_the_cadence(table.aged(0).ref("main", "branch", min_snapshots_to_keep=3), clock)


def test_metadata_that_has_just_grown_past_its_threshold_waits(table, clock):
    table.aged(9, 8, 7, 5 - MINUTE, 1)
    run_the_expiry(table)
    clock.shift(timedelta(minutes=2))
    options = {"thresholds": {"metadata_warning_bytes": table.facts().metadata.size_bytes}}
    assert table.remedy("metadata_size", **options).actions == ["expire_snapshots"]
    assert_waits_for_the_cadence(table, clock, **options)


def test_a_large_schema_waits_with_its_last_snapshot(table, clock):
    current = table.metadata["schemas"][0]
    old = current | {"schema-id": 1, "fields": [current["fields"][0] | {"doc": "x" * 2**20}]}
    for snapshot in table.aged(9, 8, 7, 5 - MINUTE, 1).metadata["snapshots"][:3]:
        snapshot["schema-id"] = 1
    run_the_expiry(table.save({"schemas": [current, old]}))
    clock.shift(timedelta(minutes=2))
    assert table.advice().plan.expire_snapshots.clean_expired_metadata
    assert_waits_for_the_cadence(table, clock)


def overwritten(table, deadline_days, *days_ago):
    table.set({"icelens.erase_within_days": str(deadline_days), "icelens.mute": "rows_lost"})
    for days in days_ago:
        table.overwrite(files(1), days).snapshot["summary"] |= {"total-data-files": "1", "total-delete-files": "0"}
    return table.save()


@pytest.mark.parametrize(
    ("deadline_days", "days_ago"),
    [
        (9, (9, 8, 7, 5 - MINUTE, 1)),  # there is time
        (7, (9, 8, 5 + MINUTE, 5 - MINUTE, 1)),  # there is just enough
        (2, (9, 8, 5 + MINUTE, 5 - MINUTE, 1)),  # the retention misses the deadline anyway
    ],
)
def test_erasure_waits_too(table, clock, deadline_days, days_ago):
    run_the_expiry(overwritten(table, deadline_days, *days_ago))
    clock.shift(timedelta(minutes=2))
    assert_waits_for_the_cadence(table, clock)


def test_erasure_does_not_wait_near_its_deadline_unless_an_expiry_is_known_to_have_just_run(table, clock):
    assert is_due(overwritten(table, 7, 5 + 2 * MINUTE, 5 + MINUTE, 1))
    assert not is_due(table.set({"icelens.erase_within_days": "9"}))


def test_the_queue_and_the_live_route_agree_through_the_wait(fleet, clock):
    fleet.configure(maintenance_allowlist=["*"])
    table = fleet.table("db.t").set(KEEP_THREE | {"history.expire.max-snapshot-age-ms": str(DAY_MS)})
    run_the_expiry(table.aged(90, 80, 70, 60, 50))
    table.aged(0)
    for hours, is_queued in ((0.02, False), (19.9, False), (0.1, True)):
        clock.shift(timedelta(hours=hours))
        fleet.cycle()
        assert bool(fleet.get("/maintenance/queue")["queue"]) == bool(fleet.advice("db.t")["statements"]) == is_queued
