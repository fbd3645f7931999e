from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.clock import HOUR_MS, to_millis
from icelens.iceberg.snapshots import Snapshot, SnapshotTree
from tests.support.fleet import later
from tests.support.lake import files

MONDAY = datetime(2027, 1, 4, tzinfo=UTC)
HOURS = [MONDAY + timedelta(hours=n) for n in range(24 * 250)]
# Each with the most hours that may pass before its stop is noticed.
CALENDARS = {
    "a stream": ([MONDAY + timedelta(minutes=5 * n) for n in range(12 * 24 * 20)], 4),
    "hourly": (HOURS[: 24 * 20], 6),
    "weekdays": ([at for at in HOURS if at.hour == 2 and at.weekday() < 5], 7 * 24),
    "office hours": ([at for at in HOURS if 9 <= at.hour < 17 and at.weekday() < 5], 6 * 24),
    "office hours in California": (
        [at + timedelta(hours=8) for at in HOURS if 9 <= at.hour < 17 and at.weekday() < 5],
        6 * 24,
    ),
    "Monday to Saturday": ([at for at in HOURS if at.hour in (8, 13, 18) and at.weekday() < 6], 4 * 24),
    "Sunday to Thursday": ([at for at in HOURS if at.hour == 6 and at.weekday() not in (4, 5)], 7 * 24),
    "weekly": (HOURS[:: 24 * 7], 15 * 24),
    "monthly": ([at for at in HOURS if (at.day, at.hour) == (1, 0)], 63 * 24),
}


def silences_allowed(calendar):
    """After each commit, with only that one left in the table."""
    cadence = CommitCadence(None, to_millis(calendar[0]))
    for moment in map(to_millis, calendar):
        cadence = cadence.with_commits_of(SnapshotTree([Snapshot(1, moment, -1)], 0, [], []), moment)
        yield cadence.longest_normal_silence_ms


@pytest.mark.parametrize("name", CALENDARS)
@pytest.mark.parametrize("skipped_share", [0, 0.01, 0.02, 0.2])
def test_normal_pauses_raise_nothing_and_a_stop_is_found(name, skipped_share):
    calendar, most_hours = CALENDARS[name]
    calendar = calendar[int(skipped_share * len(calendar)) :]
    allowed = list(silences_allowed(calendar))
    pauses = [to_millis(after) - to_millis(before) for before, after in pairwise(calendar)]
    assert all(limit is None or pause < limit for pause, limit in zip(pauses, allowed, strict=False))
    assert allowed[-1] <= most_hours * HOUR_MS


@pytest.mark.parametrize("calendar", [HOURS[:30], HOURS[:3] + HOURS[100:103], HOURS[: 24 * 4 : 24]])
def test_a_backfill_or_a_few_commits_are_no_regular_writer(calendar):
    assert not any(silences_allowed(calendar))


def test_a_compaction_is_no_data_and_long_quiet_tables_are_left_alone(table, tmp_path):
    table.aged(*range(19, 8, -1)).rewrite([], files(1))
    snapshot = table.status().snapshot
    assert snapshot.hours_since_last_snapshot == 0
    assert snapshot.hours_since_last_data_commit == 216
    assert table.issues() == {"stale_data": "warning"}
    assert table.set({"icelens.max_data_age_hours": "0"}).issues() == {}
    assert type(table)(tmp_path / "old").aged(*range(50, 39, -1)).issues() == {}


def test_a_set_age_needs_no_regular_writer(table):
    assert table.aged(1).set({"icelens.max_data_age_hours": "12"}).issues() == {"stale_data": "warning"}


def test_the_store_remembers_what_expiry_erased_and_the_clock_raises_it(glue_fleet):
    table = glue_fleet.table("db.t").aged(*range(9, -1, -1))
    glue_fleet.cycle()
    table.rewrite([], files(1)).expire(range(1001, 1011))
    glue_fleet.cycle()
    for days, names in ((1, []), (3, ["db.t"]), (40, ["db.t"])):
        with later(days=days):
            glue_fleet.cycle()
            assert glue_fleet.names("?issue=stale_data") == names
            for view in ("status", "status/cached"):
                assert glue_fleet.get(f"/tables/db/t/{view}")["snapshot"]["hours_since_last_data_commit"] == 24 * days


@pytest.mark.parametrize(("commits_before", "days_after"), [(1, 12), (9, 31)])
def test_one_long_pause_is_forgotten(commits_before, days_after):
    calendar = [*(at - timedelta(days=200) for at in HOURS[:commits_before]), *HOURS[: 24 * days_after : 24]]
    assert list(silences_allowed(calendar))[-1] == 51 * HOUR_MS


@pytest.mark.parametrize(
    ("summary", "is_data"),
    [
        ({"operation": "append", "total-records": "100"}, False),
        ({"operation": "delete", "deleted-data-files": "1"}, False),
        ({"operation": "overwrite", "added-delete-files": "1", "total-records": "100"}, False),
        ({"operation": "overwrite", "added-data-files": "1", "total-records": "90"}, True),
        ({"operation": "append", "total-records": "101"}, True),
        ({"operation": "append", "added-data-files": "1", "total-records": "100"}, False),
        ({"operation": "append", "total-records": "0"}, True),
        ({"operation": "append", "total-records": "0", "changed-partition-count": "0"}, False),
        ({"operation": "append"}, True),
    ],
)
def test_only_a_commit_that_brings_rows_is_data(table, summary, is_data):
    table.aged(3, summary={"added-records": "100", "total-records": "100"}).commit(summary)
    assert ("stale_data" not in table.set({"icelens.max_data_age_hours": "24"}).issues()) == is_data


def test_a_job_with_no_input_is_found_after_its_last_data_has_expired(table):
    idle = {"operation": "append", "total-records": "100"}
    table.aged(9).commit(idle, 3).commit(idle).expire([1001]).set({"icelens.max_data_age_hours": "24"})
    assert table.health().issues[0].evidence["last_data_commit_at"] is None


def test_a_table_that_is_replaced_daily_has_a_regular_writer(table):
    for snapshot in table.aged(*range(19, 8, -1)).metadata["snapshots"]:
        del snapshot["parent-snapshot-id"]
    assert "stale_data" in table.save().issues()
