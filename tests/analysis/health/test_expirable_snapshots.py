import pytest

from tests.support.lake import DAY_MS


@pytest.mark.parametrize(("count", "severity"), [(1, None), (100, None), (101, "warning"), (1001, "critical")])
def test_thresholds(table, count, severity):
    assert table.repeat_snapshot(count, days_ago=40).issues().get("expirable_snapshots") == severity


@pytest.mark.parametrize(("oldest", "severity"), [(6.9, None), (7.5, "warning")])
def test_a_busy_table_is_healthy_between_daily_expiries(table, oldest, severity):
    table.repeat_snapshot(int(oldest * 288), days_ago=oldest, days_apart=1 / 288)
    assert table.status().snapshot.expirable_snapshot_count > 500
    assert table.issues().get("expirable_snapshots") == severity


def test_protected_snapshots_do_not_count(table):
    table.repeat_snapshot(200, days_ago=20, days_apart=0.01)
    assert table.issues() == {"expirable_snapshots": "warning"}
    table.metadata["snapshots"][0]["summary"] = {"flink.job-id": "paused"}
    assert table.save().issues() == {}


def test_a_longer_policy_is_to_be_set_on_the_table(table):
    remedy = (
        table.repeat_snapshot(200, days_ago=40)
        .set({"icepack.max_snapshot_age_days": "90"})
        .remedy("expirable_snapshots")
    )
    assert remedy.actions == []
    assert "icepack.max_snapshot_age_days (table property)" in remedy.text
    assert f"= '{90 * DAY_MS}')" in remedy.sql


def test_the_remedy_says_what_delays_it(table):
    remedy = table.repeat_snapshot(200, days_ago=40).remedy("expirable_snapshots", around={"outage": "Glue is down"})
    assert remedy.actions == ["expire_snapshots"]
    assert "Glue is down" in remedy.text
