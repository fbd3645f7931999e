"""An expiry's summary and reason name the rule that keeps old snapshots, and where it is set."""

import pytest

from icelens.settings import PolicyRule
from tests.support.lake import DAY_MS, FULL, files


def summary(table, **options):
    return table.advice(**options).plan.expire_snapshots.summary


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ({}, "5 days, set by history.expire.max-snapshot-age-ms (default)."),
        (
            {"history.expire.max-snapshot-age-ms": 9 * DAY_MS},
            "9 days, set by history.expire.max-snapshot-age-ms (table",
        ),
        ({"vacuum_max_snapshot_age_seconds": 9 * 86_400}, "9 days, set by vacuum_max_snapshot_age_seconds (table"),
        ({"icepack.max_snapshot_age_days": 9}, "9 days, set by icepack.max_snapshot_age_days (table"),
        ({"history.expire.min-snapshots-to-keep": 3}, "3 snapshots, set by history.expire.min-snapshots-to-keep"),
        ({"vacuum_min_snapshots_to_keep": 3}, "3 snapshots, set by vacuum_min_snapshots_to_keep"),
    ],
)
def test_the_retention_is_given_with_its_source(table, properties, expected):
    text = summary(table.aged(2, 0).set(properties))
    assert expected in text
    assert "IceLens keeps" not in text


def test_a_rule_of_the_policy_file(table):
    policy = [PolicyRule(tables=["*"], properties={"icepack.max_snapshot_age_days": "25"})]
    text = summary(table.aged(40, 30, 20, 10, 0), policy=policy)
    assert "2 snapshots past the table's own retention of 5 days" in text
    assert "icepack.max_snapshot_age_days (policy file, rule 1)" in text


def test_time_travel(table):
    text = summary(table.aged(30, 20, 3, 0))
    assert "1 snapshot from over 5 days ago for time travel" in text
    assert "protected" not in text


def test_a_streaming_writer(table):
    last = table.aged(20, 15, summary={"flink.job-id": "a"}).snapshot["snapshot-id"]
    text = summary(table.aged(10, 0))
    assert "2 snapshots from over 5 days ago because icelens.writer_state_days (default)" in text
    assert f"{last}: " in text
    assert "Flink" in text


def test_trinos_margin(table):
    text = summary(table.aged(20, 5.5, 0).set({"icelens.writer_state_days": "0"}), engine="trino")
    assert "1 snapshot for 24 hours longer" in text
    assert "time travel" not in text


def test_the_retention_of_branch_main(table):
    table.aged(30, 20, 10, 0).ref("main", "branch", min_snapshots_to_keep=4)
    assert "set on branch main" in summary(table)


def test_a_replaced_history_in_trino_is_not_blamed_on_writers(table):
    table.append(files(2, FULL), 40).overwrite(files(2, FULL), 30).aged(3)
    table.save({"current-snapshot-id": None}).overwrite(files(1), 1)
    text = summary(table, engine="trino", around=table.accounted())
    assert "CREATE OR REPLACE" in text
    assert "Protected snapshots keep" in text
    assert "lower icelens.writer_state_days" not in text
