"""Trino gets no expiry where its incremental cleanup could delete a live file."""

from dataclasses import replace
from datetime import timedelta

import pytest

from icelens.analysis.surroundings.reachable_files import StorageRecord
from icelens.clock import utc_now
from icelens.names import EngineName
from tests.support.lake import DAY_MS, DELETED, files

TRINO = {"engine": EngineName.TRINO}


def advice(table, accounted=None):
    return table.advice(around=TRINO | (table.accounted() if accounted is None else accounted))


def reason(table, accounted=None):
    return advice(table, accounted).plan.expire_snapshots.reason


def test_ordinary_histories_are_expired(table):
    assert reason(table.aged(90, 80, 70), accounted={}) is None, "appends remove nothing"
    table.rewrite(table.live_files()[:2], files(1), 60).aged(50)
    assert "next storage accounting" in reason(table, accounted={})
    assert reason(table) is None
    assert reason(table.rewrite(table.live_files(), files(1), 45).roll_to(1005).aged(40)) is None, "a rollback"


@pytest.mark.parametrize("has_lost_the_first", [False, True])
def test_a_file_that_was_added_back(table, has_lost_the_first):
    [file] = table.append(files(1), 90).live_files()
    table.rewrite([file], [], 80).append([file], 70).aged(60).expire({1001} if has_lost_the_first else set())
    assert "is live again" in reason(table)
    assert "expire_snapshots" in table.actions(around=table.accounted()), "Spark goes by what is reachable"
    assert reason(table.expire({1001, 1002})) is None


def test_a_file_that_one_commit_removes_and_adds(table):
    [file] = table.append(files(1), 90).live_files()
    table.overwrite([replace(file, status=DELETED), file], 80).aged(70)
    assert "is live again" in reason(table)


def test_a_commit_by_an_unknown_writer_since_the_accounting(table):
    accounted = table.aged(90).overwrite(files(1), 80).aged(70).accounted()
    assert reason(table.aged(0, summary={"trino_query_id": "q"}), accounted) is None
    assert "next storage accounting" in reason(table.aged(0), accounted)


@pytest.mark.parametrize(("days_left", "is_withheld"), [(-1, True), (0.5, True), (1.5, False)])
def test_the_last_tag_expires_while_the_statement_may_still_run(table, days_left, is_withheld):
    table.aged(90, 80).ref("v1", "tag", max_ref_age_ms=int((80 + days_left) * DAY_MS)).aged(70)
    assert ("drops tag v1" in (reason(table) or "")) is is_withheld


def test_a_tag_that_stays_makes_it_safe_and_is_checked_as_it_runs(table):
    table.aged(90).ref("kept", "tag").aged(80).ref("v1", "tag", max_ref_age_ms=DAY_MS).aged(70)
    [check] = [statement.sql for statement in advice(table).statements if "$refs" in statement.sql]
    assert check.startswith("SELECT if(count(*) < 3, fail(")


def test_a_dropped_tag_whose_files_are_live(table):
    table.aged(90, 80, 70, 60).expire({1002})
    assert "dropped tag" in reason(table)
    assert reason(table.overwrite(files(1), 50).expire({1003, 1004})) is None


def test_a_snapshot_from_before_a_replace_stays_with_all_its_ancestors(table):
    table.aged(40, 30).overwrite(files(1), 20).save({"current-snapshot-id": None}).overwrite(files(1), 2)
    assert table.advice().plan.expire_snapshots.expired_snapshot_count == 2, "Spark goes by what is reachable"
    assert advice(table).plan.expire_snapshots.expired_snapshot_count == 0
    later = table.aged(0).advice(now=utc_now() + timedelta(days=4), around=TRINO | table.accounted())
    assert later.plan.expire_snapshots.expired_snapshot_count == 3


def test_an_abandoned_snapshot_that_only_the_margin_keeps_stays_with_its_ancestors(table):
    table.aged(60, 50, 5.6).save({"current-snapshot-id": None}).overwrite(files(1), 5.5).aged(1)
    assert advice(table).plan.expire_snapshots.expired_snapshot_count == 0


def test_a_table_that_is_replaced_and_appended_to_every_day_is_still_expired(table):
    for days_ago in range(20, 0, -1):
        table.save({"current-snapshot-id": None}).overwrite(files(1), days_ago + 0.5).append(files(1), days_ago + 0.1)
    assert advice(table).plan.expire_snapshots.expired_snapshot_count >= 20


def test_an_accounting_that_fails_is_named_with_a_way_out(table):
    table.aged(70).overwrite(files(1), 65).aged(40)
    around = TRINO | {"storage": StorageRecord(error="a manifest list is gone")}
    reason = table.advice(around=around).plan.expire_snapshots.reason
    assert "a manifest list is gone. If that goes on, expire the table once with Spark." in reason


def test_a_dropped_branch_that_was_cherry_picked(table):
    picked = files(1)
    table.aged(90).append(picked, 80).roll_to(1001).append(picked, 70).aged(60)
    assert "left main's history" in reason(table)
