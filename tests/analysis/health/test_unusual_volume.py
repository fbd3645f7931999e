from datetime import timedelta

import pytest

from icelens.clock import utc_now
from tests.support.counted_table import CountedTable, rows


@pytest.fixture
def table(tmp_path):
    return CountedTable(tmp_path / "db" / "table", **{"icelens.watch_volume": "true"})


def loaded(table, counts, last_hours_ago=4):
    """One load a day. Only the summaries count the rows."""
    table.load(1, 0)
    first = table.snapshot
    snapshots = []
    for day, count in enumerate(counts, 1 - len(counts)):
        if count:
            number = len(snapshots) + 1
            at_ms = first["timestamp-ms"] + int((24 * day - last_hours_ago) * 3_600_000)
            summary = {"operation": "append", "added-records": str(count)}
            ids = {"snapshot-id": number, "parent-snapshot-id": number - 1}
            snapshots.append(first | ids | {"timestamp-ms": at_ms, "summary": summary})
    return table.save({"snapshots": snapshots, "current-snapshot-id": len(snapshots)})


def issue(table, **options):
    return next((each for each in table.health(**options).issues if each.code == "unusual_volume"), None)


WEEKDAYS = [10_000, 11_000, 9500, 10_500, 10_000, 0, 0]


@pytest.mark.parametrize(
    ("counts", "is_unusual"),
    [
        ([10_000] * 8 + [1000], True),
        ([10_000] * 8 + [100_000], True),
        ([10_000] * 7 + [1000], False),
        ([10_000] * 30 + [8000], False),
        ([10] * 30 + [1], False),
        (WEEKDAYS * 4 + [1000], True),
        (WEEKDAYS * 4 + WEEKDAYS[:5] + [50], False),
        ([10_000] * 30 + [0, 0, 30_000], False),
        ([10_000] * 20 + [90_000] + [10_000] * 3 + [90_000], True),
        ([10_000] * 2 + [90_000] + [10_000] * 29 + [90_000], False),
    ],
    ids=["tenth", "tenfold", "eight days", "ordinary", "tiny", "weekday", "weekend", "late", "freak", "monthly"],
)
def test_which_days_are_unusual(table, counts, is_unusual):
    assert bool(issue(loaded(table, counts))) == is_unusual


def test_it_shows_the_range_and_is_raised_only_on_request(table):
    message = issue(loaded(table, [9000] * 35 + [900])).message
    assert message.startswith("The table got 900 rows in the day from ")
    assert message.endswith("suggest 6,000 to 13,500.")
    assert "a source is missing" in table.remedy("unusual_volume").text
    assert issue(table.set({"icelens.watch_volume": "false"})) is None


def test_a_day_is_judged_once_its_loads_are_over_and_the_report_knows_when(table):
    loaded(table, [9000] * 20 + [900], last_hours_ago=0)
    assert issue(table) is None
    then = table.report().holds_until
    assert then <= utc_now() + timedelta(hours=2)
    assert issue(table, now=then)
    assert issue(table, now=then + timedelta(days=14)) is None


def test_loads_count_and_updates_and_rewrites_do_not(table):
    table.load(1, 9, "b").load(10, 8).change("replace", 7, [rows(10)], table.in_partitions("a"))
    table.change("overwrite", 6, [rows(10)], table.in_partitions("a"))
    table.change("overwrite", 5, [rows(100)], table.in_partitions("a"), replace_partitions="true")
    table.change("overwrite", 4, [rows(1000)], table.live_files())
    assert sorted(table.report().table.loads.rows_by_hour.values()) == [1, 10, 100, 1000]


def test_a_load_that_is_rolled_back_and_run_again_counts_once(table):
    before_id = table.load(7, 30).snapshot_id
    around = {"loads": table.load(100, 6).report().table.loads}
    table.roll_to(before_id).load(101, 4)
    assert sorted(table.report(around=around).table.loads.rows_by_hour.values()) == [7, 101]
