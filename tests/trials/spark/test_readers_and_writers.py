"""Whoever reads, writes or publishes a table must be able to go on after its maintenance."""

import pytest

from tests.trials.support.spark_table import flink_checkpoint

SKIPPING = {"streaming-skip-delete-snapshots": "true", "streaming-skip-overwrite-snapshots": "true"}


def test_a_reader_outlives_statements_that_run_days_late(t):
    advice = t.create().append_small_files().read_as_a_stream().wait(4).advice()
    assert "expire_snapshots" in t.follow(t.days_after(4, advice))
    t.append(900, 910).read_as_a_stream()


def test_a_reader_that_skips_deletes_while_nothing_is_appended(t):
    t.create().append_small_files(4).read_as_a_stream(**SKIPPING)
    for bound in (10, 20):
        t.sql(f"DELETE FROM {t.wait(8)} WHERE id < {bound}")
        t.read_as_a_stream(**SKIPPING)
    assert "expire_snapshots" in t.follow()
    t.append(900, 910).read_as_a_stream(**SKIPPING)


def test_a_reader_of_a_monthly_load(t):
    t.create().append(0, 10).wait(31).append(10, 20).read_as_a_stream()
    assert "expire_snapshots" in t.wait(31).append(20, 30).follow()
    t.read_as_a_stream()


def test_a_reader_whose_last_load_was_compacted_long_before_the_next(t):
    t.create().append(0, 200_000).size_target(1).append_small_files().read_as_a_stream()
    assert "rewrite_data_files" in t.follow()
    assert "expire_snapshots" in t.wait(7).append(900, 910).wait(0.2).follow()
    t.read_as_a_stream()


def test_time_travel_to_before_a_compaction_of_a_resting_table(t):
    before = t.create().append_small_files().wait(60).head()
    assert {"rewrite_data_files", "expire_snapshots"} <= set(t.follow())
    assert t.sql(f"SELECT sum(id) FROM {t} VERSION AS OF {before}")[0][0] == sum(range(60))


def test_a_rollback_can_be_undone_for_the_whole_retention(t):
    t.create().append(0, 10).append(10, 20)
    earlier = t.head()
    later = t.append(20, 30).wait(60).head()
    t.java().manageSnapshots().rollbackTo(earlier).commit()
    assert "expire_snapshots" in t.wait(1).follow()
    t.java().manageSnapshots().setCurrentSnapshot(later).commit()
    assert t.contents()["main"][0] == 30


def test_the_table_that_a_replace_has_just_replaced_can_be_brought_back(t):
    replaced = t.create().append(0, 10).append(10, 20).wait(60).head()
    t.sql(f"CREATE OR REPLACE TABLE {t} USING iceberg AS SELECT id FROM range(3)")
    assert "expire_snapshots" in t.follow()
    assert t.sql(f"SELECT sum(id) FROM {t} VERSION AS OF {replaced}")[0][0] == sum(range(20))


def test_statements_that_a_scheduler_runs_again_a_week_later(t):
    offset = t.create().append_small_files().wait(10).head()
    advice = t.advice()
    t.follow(advice)
    t.follow(t.days_after(7, advice))
    assert offset in t.snapshot_ids()


@pytest.mark.parametrize("key", ["redpanda.commit-metadata", "fluss-offsets"])
def test_a_paused_sink_of_an_unknown_kind(t, key):
    last = t.create().append_small_files(3, lambda number: {key: number}).head()
    assert "expire_snapshots" in t.wait(10).append(900, 910).wait(10).follow()
    assert min(t.sql(f"SELECT committed_at, snapshot_id FROM {t}.snapshots"))[1] == last


def test_a_paused_flink_job_beside_its_like_survives_every_pass(t):
    t.create()
    for job in ("paused", "busy") * 3:
        t.append(0, 1, summary=flink_checkpoint(1) | {"flink.job-id": job})
    for _ in range(2):
        t.wait(7).append(0, 5, files=5, summary=flink_checkpoint(2) | {"flink.job-id": "busy"})
        assert "expire_snapshots" in t.follow()
    assert t.column("snapshots", "summary['flink.job-id']").count("paused") == 1


def test_a_paused_sinks_uncommitted_files_outlive_the_removal_of_orphans(t):
    t.create().append(0, 10, summary=flink_checkpoint(1)).wait(10)
    pending = t.leave_an_orphan("pending.parquet", days_ago=10)
    abandoned = t.leave_an_orphan("abandoned.parquet", days_ago=20)
    if t.lacks("1.1", "remove_orphan_files"):
        return
    t.execute(t.remedy("reclaimable_storage", "--audit")["sql"])
    assert pending.exists()
    assert not abandoned.exists()
    assert t.remedy("reclaimable_storage", "--audit") is None


def load_through_staging(t):
    t.sql(f"INSERT INTO {t}.branch_staging VALUES (1)")
    t.sql(f"CALL lake.system.fast_forward('{t.database}.t', 'main', 'staging')")


def test_a_branch_that_every_weekly_load_goes_through(t):
    t.sql(f"ALTER TABLE {t.create().append_small_files()} CREATE BRANCH staging")
    for _ in range(3):
        load_through_staging(t.wait(7))
    if t.wait(1).lacks("1.4", "rewrite_data_files"):
        return
    advice = t.advice()
    assert {"rewrite_data_files", "expire_snapshots"} <= set(advice["recommended_actions"])
    t.follow(advice | {"statements": advice["statements"][:1]})  # a scheduler that stops before the fast-forward
    assert t.advice()["summary"].startswith("Run fast_forward")
    t.follow()
    load_through_staging(t.wait(6))


def test_an_expiry_keeps_what_shows_that_a_branch_is_standing(t):
    t.create(properties={"history.expire.max-snapshot-age-ms": 86_400_000}).append(0, 10)
    t.sql(f"ALTER TABLE {t} CREATE BRANCH staging")
    for _ in range(3):
        load_through_staging(t.wait(1))
    assert t.wait(2).follow().keys() - {"remove_orphan_files"} == {"expire_snapshots"}
    if not t.set({"icepack.min_input_files": 2}).wait(1).lacks("1.4", "rewrite_data_files"):
        assert "rewrite_data_files" in t.follow()
    load_through_staging(t)


def test_a_rejected_staged_delete_holds_back_nothing(t):
    t.create(properties={"write.wap.enabled": "true"}).append(0, 10)
    t.spark.conf.set("spark.wap.id", "rejected")
    t.sql(f"DELETE FROM {t} WHERE id = 3")
    t.spark.conf.unset("spark.wap.id")
    assert "rewrite_data_files" in t.append_small_files().follow()


def test_no_new_spec_is_offered_to_a_job_that_reloads_partitions(t, monkeypatch):
    monkeypatch.setenv("ICELENS_THRESHOLDS__OVER_PARTITIONED_COUNT", "10")
    t.create("id bigint, p bigint", "PARTITIONED BY (p)").append(0, 12, "id", "id p")
    assert "DROP PARTITION FIELD" in t.remedy("over_partitioned")["sql"]
    t.spark.range(1).selectExpr("id", "id p").writeTo(t.id).overwritePartitions()
    remedy = t.remedy("over_partitioned")
    assert remedy["sql"] is None
    assert "overwrites that may be dynamic" in remedy["text"]


def test_the_spec_for_commits_that_are_spread_over_days_is_coarser(t):
    def load():
        t.append(0, 15, "id", "timestamp_seconds(id * 86400 + 43200) ts")
        return int(t.java().currentSnapshot().summary()["added-data-files"])

    t.create("id bigint, ts timestamp", "PARTITIONED BY (days(ts))")
    for _ in range(5):
        assert load() == 15
        t.wait(0.5)
    t.execute(t.remedy("small_files")["sql"])
    assert load() == 1


def spread_commits(t, spec):
    t.create("id bigint, ts timestamp, day bigint", f"PARTITIONED BY ({spec})")
    return lambda: t.append(0, 15, "id", "timestamp_seconds(id * 86400 + 43200) ts", "id day")


def test_a_finer_field_beside_a_coarser_one_is_dropped(t):
    load = spread_commits(t, "months(ts)")
    t.sql(f"ALTER TABLE {t} ADD PARTITION FIELD days(ts)")
    for _ in range(5):
        load().wait(0.5)
    t.execute(t.remedy("small_files")["sql"])
    assert int(load().java().currentSnapshot().summary()["added-data-files"]) == 1


def test_no_one_change_is_offered_where_two_fields_divide_alike(t):
    load = spread_commits(t, "days(ts), day")
    for _ in range(5):
        load().wait(0.5)
    remedy = t.remedy("small_files")
    assert remedy["sql"] is None
    assert "each of them must change" in remedy["text"]
