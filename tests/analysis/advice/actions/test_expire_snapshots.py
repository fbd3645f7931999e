from datetime import timedelta

import pytest

from icelens.clock import from_millis, to_millis
from tests.support.lake import DAY_MS, FULL, files

SINKS = [
    {"flink.job-id": "a", "flink.operator-id": "b"},
    {"flink.job-id": "a"},
    {"kafka.connect.offsets.control.group": '{"0": 7}'},
    {"kafka.connect.commit-id": "c"},
    {"spark.sql.streaming.queryId": "q"},
]


def plan(table):
    return table.advice().plan.expire_snapshots


@pytest.mark.parametrize(
    ("properties", "expired"),
    [
        ({}, 2),
        ({"history.expire.min-snapshots-to-keep": "4"}, 1),
        ({"history.expire.max-snapshot-age-ms": str(15 * DAY_MS)}, 1),
        ({"icepack.max_snapshot_age_days": " 25 "}, 0),
        ({"icepack.max_snapshot_age_days": "1"}, 3),
        ({"icepack.max_snapshot_age_days": "1", "history.expire.max-snapshot-age-ms": str(15 * DAY_MS)}, 1),
        ({"icepack.max_snapshot_age_days": "15", "history.expire.max-snapshot-age-ms": "1"}, 1),
        ({"icelens.writer_state_days": "0"}, 3),
    ],
)
def test_an_expiry_keeps_what_was_current_within_either_retention(table, properties, expired):
    found = plan(table.aged(30, 20, 10, 3, 0).set(properties))
    assert found.expired_snapshot_count == expired
    assert found.retained_snapshot_count == 5 - expired


def test_spark_always_gets_the_cutoff(table):
    was_current = table.aged(30, 20).snapshot
    sql = table.aged(0).sql("expire_snapshots")
    assert f"older_than => TIMESTAMP '{from_millis(was_current['timestamp-ms']):%Y-%m-%d %H:%M:%S}." in sql
    assert "retain_last" not in sql


def test_the_log_tells_when_a_snapshot_stopped_being_current(table):
    table.aged(90, 80, 70, 60).log_heads(1001, 1002, 1003, 1004)
    assert plan(table).expired_snapshot_count == 3
    table.log_heads(1001, 1002, 1003, 1004, (1002, 2), (1004, 1))  # rolled back for a day
    assert plan(table).expired_snapshot_count == 1


def test_a_late_fast_forward_supersedes_the_old_snapshot_when_it_happens(table):
    table.aged(90, 80, 70).log_heads(1001, 1002, (1003, 1))
    assert plan(table).expired_snapshot_count == 1


def test_a_replace_that_cleared_the_log_supersedes_the_old_snapshot_when_it_happens(table):
    del table.aged(90, 80, 0).snapshot["parent-snapshot-id"]
    assert plan(table.log_heads(1003)).expired_snapshot_count == 1


def test_two_groups_of_the_early_kafka_connector_are_two_sinks(table):
    for group, days_ago in (("paused", (12, 11)), ("busy", (10, 9, 0))):
        table.aged(*days_ago, summary={f"kafka.connect.control.offsets.control.{group}": "{}"})
    assert plan(table).expired_snapshot_count == 1


def test_the_summary_says_what_is_expired_after_the_rewrites(table):
    assert plan(table.append(files(30), 40)).summary.startswith("Expires nothing yet")
    assert "the snapshot that is current now" in plan(table.set({"icelens.writer_state_days": "0"})).summary


def test_a_retention_longer_than_any_date_expires_nothing(table):
    assert plan(table.aged(30, 0).set({"icepack.max_snapshot_age_days": "999999999999"})).expired_snapshot_count == 0


def test_refs_that_keep_old_snapshots_or_will_go_are_named(table):
    table.aged(40).ref("lapsed", "tag", max_ref_age_ms=DAY_MS)
    table.aged(30).ref("audit", "tag")
    table.aged(20, 10).ref("dev", "branch", min_snapshots_to_keep=2).aged(9, 0)
    assert [(ref.name, ref.type, ref.held_snapshot_count) for ref in plan(table).holding_refs] == [
        ("dev", "branch", 2),
        ("audit", "tag", 1),
    ]
    assert plan(table).expired_snapshot_count == 1
    assert plan(table).expired_refs == ["lapsed"]
    assert any("drops tag lapsed" in caveat for caveat in table.advice().caveats)


@pytest.mark.parametrize("marks", SINKS)
def test_a_sinks_last_commit_and_all_after_it_stay(table, marks):
    last = table.aged(20, 15, summary=marks).snapshot
    found = plan(table.aged(10, 0))
    assert found.expired_snapshot_count == 1
    assert to_millis(found.older_than) == last["timestamp-ms"]
    assert found.protected_snapshots[0].snapshot_id == last["snapshot-id"]
    assert found.prints_older_than is True


@pytest.mark.parametrize("key", ["redpanda.commit-metadata", "fluss-offsets", "mz_frontier", "spark.mine", "total-x"])
def test_an_unknown_key_marks_a_sink(table, key):
    table.aged(25).aged(20, 15, summary={key: "7"}).aged(10, 0)
    assert plan(table).expired_snapshot_count == 2
    assert key in plan(table).protected_snapshots[0].reason


def test_unknown_keys_with_one_first_word_are_one_sink_and_a_known_sink_can_carry_another(table):
    table.aged(25, summary={"offset.1": "7"}).aged(20, summary=SINKS[0] | {"fluss-offsets": "1"})
    table.aged(15, summary={"offset.2": "8"}).aged(10, 0, summary=SINKS[0])
    assert plan(table).expired_snapshot_count == 1


def test_keys_that_only_count_or_name_a_run_mark_no_sink(table):
    keys = ["spark.app.id", "app-name", "engine-name", "iceberg-version", "trino_query_id", "partitions.p=a"]
    keys += ["manifests-kept", "added-dvs", "removed-files-size", "replace-partitions", "published-wap-id"]
    table.aged(25, summary=dict.fromkeys(keys, "1")).aged(20, 10, 0)
    assert plan(table).expired_snapshot_count == 2


def test_flink_jobs_whose_commits_interleave_stay_two_after_an_expiry(table):
    for days, job in ((24, "paused"), (23, "busy"), (22, "paused"), (21, "busy"), (10, "busy"), (0, "busy")):
        table.aged(days, summary={"flink.job-id": job, "flink.operator-id": "default"})
    assert plan(table).expired_snapshot_count == 1
    assert plan(table.expire({1001})).expired_snapshot_count == 0


def test_each_operator_is_protected_and_a_restored_jobs_old_id_is_not(table):
    table.aged(25, summary={"flink.job-id": "old", "flink.operator-id": "x"})
    table.aged(20, summary={"flink.job-id": "new", "flink.operator-id": "y"})
    assert plan(table.aged(0, summary={"flink.job-id": "new", "flink.operator-id": "x"})).expired_snapshot_count == 1


def test_a_sink_is_protected_where_it_would_look(table):
    on_main = table.aged(25, 20, summary=SINKS[0]).aged(15).snapshot["snapshot-id"]
    table.aged(0.5, summary=SINKS[0]).roll_to(on_main).aged(0)
    assert plan(table).expired_snapshot_count == 1


def test_a_sink_that_writes_to_a_branch(table):
    base = table.aged(25).snapshot["snapshot-id"]
    table.aged(20, summary=SINKS[0]).aged(15).ref("stream", "branch").roll_to(base).aged(9)
    assert plan(table).expired_snapshot_count == 1
    assert plan(table).retained_snapshot_count == 3


@pytest.mark.parametrize(("days", "expired"), [(None, 2), ("60", 1), ("0", 2)])
def test_protection_ends(table, days, expired):
    table.aged(50, 40, summary=SINKS[0]).aged(9).set({"icelens.writer_state_days": days})
    assert plan(table).expired_snapshot_count == expired


def test_the_last_write_outlives_a_compaction(table):
    table.aged(20, 19).rewrite([], [], days_ago=18)
    assert plan(table).retained_snapshot_count == 2


@pytest.mark.parametrize(("delete_count", "is_kept"), [(100, True), (101, False)])
def test_the_last_append_stays_for_readers_that_skip_deletes(table, delete_count, is_kept):
    table.repeat_snapshot(delete_count + 1, days_ago=20, days_apart=0.1)
    for snapshot in table.metadata["snapshots"][1:]:
        snapshot["summary"] = {"operation": "delete"}
    assert (plan(table.save()).expired_snapshot_count == 0) is is_kept


@pytest.mark.parametrize(("appended_count", "expired"), [(2, 0), (3, 1)])
def test_the_last_append_is_not_worth_more_than_the_live_bytes(table, appended_count, expired):
    table.append(files(appended_count, FULL), 20).overwrite(files(2, FULL), 10)
    assert table.advice(around=table.accounted()).plan.expire_snapshots.expired_snapshot_count == expired


@pytest.mark.parametrize(("days_since_the_load", "expired"), [(0.5, 0), (4.9, 0), (5.1, 2)])
def test_a_reader_has_the_retention_to_pass_a_compaction(table, days_since_the_load, expired):
    table.aged(20).rewrite([], [], days_ago=19).aged(days_since_the_load)
    assert plan(table).expired_snapshot_count == expired


@pytest.mark.parametrize(
    ("summary", "kept"),
    [
        ({"operation": "append"}, 2),
        ({"operation": "overwrite", "replace-partitions": "true"}, 3),
        ({"operation": "overwrite"}, 1),  # main has moved on, so it can never be published
    ],
)
def test_a_staged_write_stays_while_it_can_be_published(table, summary, kept):
    base = table.aged(20, 12).snapshot["snapshot-id"]
    table.aged(10, summary={"wap.id": "w", **summary}).roll_to(base).aged(9)
    assert plan(table).retained_snapshot_count == kept
    assert plan(table.aged(8, summary={"published-wap-id": "w"})).retained_snapshot_count == 1


def test_a_branch_under_audit_keeps_its_line_to_main(table):
    main = table.aged(20, 12).snapshot["snapshot-id"]
    table.aged(10, 0).ref("audit", "branch").roll_to(main).set({"icelens.writer_state_days": "1"})
    assert plan(table).expired_snapshot_count == 1


def test_an_expiry_is_due_once_a_snapshot_is_a_cadence_past_retention(table):
    advice = table.aged(9, 5.25, 0).advice()
    assert advice.skip_reasons == ["recent_success"]
    assert table.actions(now=advice.history.next_due_at - timedelta(seconds=1)) == []
    assert table.actions(now=advice.history.next_due_at) == ["expire_snapshots", "remove_orphan_files"]


def test_someone_elses_compaction_does_not_delay_an_expiry(table):
    assert "expire_snapshots" in table.aged(30, 20, 0.1).rewrite([], []).actions()
