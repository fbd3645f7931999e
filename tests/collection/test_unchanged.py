"""An unchanged table is recorded in bulk, and users see no difference."""

from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icelens.clock import utc_now
from icelens.collection.cycles.jobs import Job, UnchangedTablesMessage
from tests.support.agreement import assert_one_answer
from tests.support.fleet import counts, later
from tests.support.lake import DAY_MS, Table, files

pytestmark = pytest.mark.usefixtures("no_backoff")


def shapes(messages):
    return [each.table_name if isinstance(each, Job) else len(each.unchanged_table_ids) for each in messages]


def test_only_a_changed_failed_or_new_table_has_its_own_message(glue_fleet):
    tables = {name: glue_fleet.table(f"db.{name}").append(files(1)) for name in ("a", "b", "changed", "failed")}
    tables["failed"].save({"current-snapshot-id": 404})
    glue_fleet.cycle()
    tables["changed"].append(files(1))
    glue_fleet.table("db.new")
    messages = glue_fleet.start()
    assert shapes(messages)[:2] == [2, "new"]
    assert sorted(shapes(messages)[2:]) == ["changed", "failed"]
    glue_fleet.rest.requests.clear()
    assert [glue_fleet.run(messages[0]).outcome for _ in range(2)] == ["collected", "duplicate"]
    assert glue_fleet.rest.requests == []
    assert [glue_fleet.run(message).closed_cycle for message in messages[1:]] == [False, False, True]
    assert counts(glue_fleet.get("/cycles")["cycles"][0]) == (True, 5, 4, 1)


def test_status_has_the_new_time_and_ages_and_history_a_row_for_every_cycle(glue_fleet):
    table = glue_fleet.table("db.t").append(files(2))
    for hours in range(5):
        if hours == 3:
            table.append(files(1))
        with later(hours=hours):
            cycle = glue_fleet.cycle()
            cached, live = (glue_fleet.get(f"/tables/db/t/{view}") for view in ("status/cached", "status"))
            history = glue_fleet.history("db.t")
            newest = glue_fleet.get("/tables/db/t/health/history?limit=3")
    assert cached["collected_at"] == cycle["started_at"]
    assert cached["stale"] is False
    assert cached["snapshot"] == pytest.approx(live["snapshot"], abs=0.02)
    assert [row["data_file_count"] for row in history] == [3, 3, 2, 2, 2]
    assert len({row["assessed_at"] for row in history}) == 5
    assert newest["history"] == history[:3]
    assert len(glue_fleet.sql("SELECT FROM history")) == 1


def test_a_missed_cycle_leaves_a_gap_and_a_late_one_fills_it(glue_fleet):
    glue_fleet.table("db.t")
    glue_fleet.cycle()
    [late] = glue_fleet.start()
    newest = glue_fleet.cycle()
    assert len(glue_fleet.history("db.t")) == 2
    glue_fleet.run(late)
    assert len(glue_fleet.history("db.t")) == 3
    assert glue_fleet.get("/tables/db/t/status/cached")["collected_at"] == newest["started_at"]


def test_a_setting_or_the_clock_brings_a_table_its_own_message(glue_fleet):
    glue_fleet.table("db.t").repeat_snapshot(200, days_ago=1, days_apart=0.001)
    glue_fleet.cycle()
    assert isinstance(glue_fleet.start()[0], UnchangedTablesMessage)
    glue_fleet.configure(maintenance_opt_in=True)
    assert shapes(glue_fleet.start()) == ["t"]
    glue_fleet.cycle()
    with later(days=13):
        glue_fleet.cycle()
        assert "expirable_snapshots" in glue_fleet.get("/tables")["tables"][0]["issue_codes"]


def test_a_rest_table_keeps_its_message_and_adds_no_stored_row(fleet):
    fleet.table("db.t")
    fleet.cycle(), fleet.cycle()
    assert len(fleet.history("db.t")) == 2
    assert fleet.sql("SELECT FROM history") == []
    assert shapes(fleet.start()) == ["t"]


def test_the_queue_drops_a_trino_expiry_when_the_live_route_does_before_a_tag_expires(glue_fleet):
    """The statement may run a day late, so it is withheld from a day before the tag lapses."""
    table = glue_fleet.table("db.t").set({"icelens.engine": "trino"}).repeat_snapshot(120, 40, days_apart=0.01)
    table.aged(30).ref("audit", "tag", max_ref_age_ms=int(31.1 * DAY_MS)).aged(20, 15)
    for hours, actions in ((0, ["expire_snapshots"]), (2, ["expire_snapshots"]), (3, [])):
        with later(hours=hours):
            glue_fleet.cycle()
            assert glue_fleet.advice("db.t")["recommended_actions"] == actions
            assert_one_answer(glue_fleet.get, "db", "t")


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.floats(0, 20), st.sampled_from(["append", "compact", "tag"])), min_size=1, max_size=6),
    st.integers(0, 150),
    st.floats(0, 1, exclude_max=True) | st.just(0.999999),
    st.sampled_from(["spark", "trino"]),
)
def test_the_clock_changes_no_issue_and_no_work_before_the_report_says_that_it_may(
    tmp_path_factory, commits, length, share, engine
):
    table = Table(tmp_path_factory.mktemp("table")).set({"icelens.engine": engine})
    if length:
        table.repeat_snapshot(length, days_ago=25, days_apart=0.03)
    for days_ago, kind in sorted(commits, reverse=True):
        table.append(files(25), days_ago)
        if kind == "compact":
            table.rewrite(table.live_files()[:20], files(1), days_ago)
        if kind == "tag":
            table.ref(f"tag{days_ago}", "tag", max_ref_age_ms=10 * DAY_MS)
    now = utc_now()
    first = table.report(now)
    then = now + share * ((first.holds_until or now + timedelta(days=60)) - now - timedelta(seconds=1))
    second = table.report(max(now, then))
    assert second.health.issues == first.health.issues
    assert second.recommendation.recommended_actions == first.recommendation.recommended_actions
