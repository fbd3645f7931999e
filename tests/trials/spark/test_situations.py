"""Situations in which maintenance can do harm. `follow` checks that no branch or tag loses or gains a row."""

import json
import os
from itertools import pairwise

import pytest
from py4j.protocol import Py4JJavaError

from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_table import DAY_MS, MERGE_ON_READ, flink_checkpoint


def test_plain_decay(t):
    """The control: caution must not cost an ordinary table its maintenance."""
    t.create().append_small_files(25).wait(10).append(900, 910)
    t.settle()
    assert len(t.column("data_files", "file_path")) == 1, "not compacted"
    assert len(t.snapshot_ids()) == 3, "only the one that was current five days ago, the write and the rewrite stay"


def test_paused_flink_job(t):
    """Another writer goes on, and the job needs its last checkpoint's snapshot to restore."""
    t.create().append_small_files(summary=flink_checkpoint).wait(8).append(900, 910)
    t.settle()
    kept = set(t.column("snapshots", "summary['flink.max-committed-checkpoint-id']"))
    assert "5" in kept, "the last checkpoint's snapshot is gone"
    assert "0" not in kept, "older checkpoints are not expired"


def test_retired_flink_job(t):
    t.create().append_small_files(summary=flink_checkpoint).wait(90).append(900, 910)
    t.settle()
    assert len(t.snapshot_ids()) == 3, "a job that stopped 90 days ago still pins the history"


def test_idle_table_with_a_streaming_reader(t):
    """A reader's offset is the last append, and it does not move on to a compaction."""
    t.create().append_small_files().wait(8)
    offset = t.java().currentSnapshot().snapshotId()
    t.settle()
    assert offset in t.column("snapshots", "snapshot_id"), "the last data commit is gone"


def test_registered_twice(t):
    t.create().append_small_files().wait(40)
    twin = t.sibling("twin")
    t.sql(f"CALL lake.system.register_table('{t.database}.twin', '{t.metadata_file()}')")
    rows = twin.contents()
    t.follow()
    assert "twin has the same UUID" in t.wait(40).why_not("expire_snapshots")
    assert twin.contents() == rows


def test_data_path_inside_a_neighbour(t):
    t.create().append_small_files().wait(40)
    t.sibling("guest").create(properties={"write.data.path": t.folder / "data/guest"}).append(0, 10)
    for file in (t.folder / "data/guest").iterdir():
        os.utime(file, (0, 0))
    assert "guest" in t.why_not("remove_orphan_files")
    assert "expire_snapshots" in t.follow()


def test_mirror_of_a_delta_table(t):
    t.create(properties={"delta-version": 7, "delta-timestamp": 1790000000000}).append_small_files().wait(40)
    assert not t.advice()["statements"]
    assert "mirrors another format" in t.why_not("rewrite_data_files")


def test_imported_files(t, tmp_path):
    source = tmp_path / "hive_source"
    t.spark.range(0, 60, 1, 6).write.parquet(str(source))
    t.sql(f"CALL lake.system.add_files('{t.create().database}.t', '`parquet`.`{source}`')")
    assert "rewrite_data_files" in t.wait(40).follow()
    assert "outside the table's locations" in t.append(900, 910).wait(40).why_not("expire_snapshots")
    assert len(list(source.glob("*.parquet"))) == 6, "files outside the table's location were deleted"


def test_staged_write(t):
    t.create(properties={"write.wap.enabled": "true"}).append(0, 5).wait(2).append(5, 10)
    t.spark.conf.set("spark.wap.id", "held")
    t.append(10, 20)
    t.spark.conf.unset("spark.wap.id")
    assert "expire_snapshots" in t.wait(8).append(20, 30).follow()
    t.sql(f"CALL lake.system.publish_changes('{t.database}.t', 'held')")


def test_audit_branch_ahead_of_main(t):
    t.create().append(-9, 0).wait(9).append_small_files()
    t.sql(f"ALTER TABLE {t} CREATE BRANCH audit")
    t.sql(f"INSERT INTO {t}.branch_audit VALUES (900)")
    assert "Branch audit is ahead" in t.why_not("rewrite_data_files")
    assert "expire_snapshots" in t.wait(6.9).follow()
    t.sql(f"CALL lake.system.fast_forward('{t.database}.t', 'main', 'audit')")


def test_equality_delete_after_printing(t):
    t.create("id int, p int", "PARTITIONED BY (p)", MERGE_ON_READ)
    t.append(0, 1000, "int(id) id", "1 p")
    t.append(5000, 5003, "int(id) id", "2 p")
    t.sql(f"DELETE FROM {t} WHERE id = 5000")
    t.sql(f"ALTER TABLE {t.size_target(1)} DROP PARTITION FIELD p")
    advice = t.advice()
    t.delete_by_equality(7)
    t.follow(advice)


def test_partition_column_dropped(t):
    t.create("id bigint, p int", "PARTITIONED BY (p)", MERGE_ON_READ).append(0, 8, "id", "int(id % 2) p")
    t.sql(f"DELETE FROM {t} WHERE id = 1")
    t.sql(f"ALTER TABLE {t} DROP PARTITION FIELD p")
    t.sql(f"ALTER TABLE {t} DROP COLUMN p")
    if not t.lacks("1.10", "rewrite_data_files"):
        t.follow()


def test_position_deletes_in_a_v3_table(t):
    """A vector built from some of a file's position deletes hides the others."""
    policy = {"write.delete.granularity": "partition", "icepack.rewrite_data_delete_file_threshold": 20}
    t.create(properties=MERGE_ON_READ | policy).append(0, 100_000)
    t.sql(f"DELETE FROM {t} WHERE pmod(hash(id), 20) = 0")
    for n in range(1, 8):
        t.sql(f"DELETE FROM {t} WHERE id = {n * 1000 + 1}")
    largest = max(t.column("delete_files", "file_size_in_bytes"))
    t.set({"format-version": 3, "write.delete.target-file-size-bytes": largest})
    if not t.lacks("1.3", "rewrite_position_delete_files"):
        assert "rows come back" in t.why_not("rewrite_position_delete_files")
    if not t.set({"icepack.rewrite_data_delete_file_threshold": 1}).lacks("1.10", "rewrite_data_files"):
        assert "rewrite_data_files" in t.follow()


def test_name_with_a_variable(t):
    t.create(properties={"history.expire.max-snapshot-age-ms": 365 * DAY_MS}).append_small_files().wait(40)
    t.spark.conf.set("spark.sql.variable.substitute", "false")
    odd = t.sibling("t${env}").create().append_small_files().wait(40)
    t.spark.conf.unset("spark.sql.variable.substitute")
    assert not odd.advice()["statements"], "they would act on the other table"
    assert "variable" in odd.why_not("expire_snapshots")


def test_sorted_table(t):
    t.sql(f"ALTER TABLE {t.create()} WRITE ORDERED BY id")
    for n in (0, 5, 2, 7, 4, 1, 6, 3):
        t.append(n * 20_000, n * 20_000 + 20_000)
    if t.size_target(4.2).lacks("1.2", "rewrite_data_files"):
        t.set({"icelens.sort_order": "id"})
    assert "rewrite_data_files" in t.follow()
    ranges = sorted(t.column("data_files", "array(readable_metrics.id.lower_bound, readable_metrics.id.upper_bound)"))
    assert all(a[1] < b[0] for a, b in pairwise(ranges)), f"files now overlap: {ranges}"


def test_merges_across_buckets(t):
    t.create("id bigint, note string", "PARTITIONED BY (bucket(12, id))", MERGE_ON_READ).append(
        0, 1200, "id", "'' note"
    )
    for n in range(4):
        t.sql(
            f"MERGE INTO {t} t USING (SELECT id * 7 + {n} id FROM range(150)) s ON t.id = s.id "
            "WHEN MATCHED THEN UPDATE SET note = 'x'"
        )
    t.settle()


def test_one_light_delete(t):
    """One position delete file for each data file is how Spark deletes. It is no cause for alarm or for a rewrite."""
    t.create(properties=MERGE_ON_READ).append(0, 24_000, files=12)
    t.sql(f"DELETE FROM {t.size_target(1)} WHERE id % 1000 = 0")
    assert not t.issues(), t.issues()
    assert "rewrite_data_files" not in t.advice()["recommended_actions"]


def test_files_nearly_on_target(t):
    t.create("id bigint, pad string", properties={"write.parquet.compression-codec": "uncompressed"})
    t.append(0, 50_000, "id", "sha2(string(id), 256) pad", files=5)
    assert "too small a gain" in t.size_target(1 / 0.72).why_not("rewrite_data_files")


def test_finer_partition_spec(t):
    t.create("id bigint, ts timestamp", "PARTITIONED BY (days(ts))")
    for n in range(5):
        t.append(n * 48, n * 48 + 48, "id", "timestamp_seconds(id % 48 * 3600) ts")
    t.sql(f"ALTER TABLE {t} REPLACE PARTITION FIELD ts_day WITH hours(ts)")
    assert "spec is finer" in t.why_not("rewrite_data_files")


def test_compacted_by_someone_else(t):
    """Their rewrite restarts the cadence of rewrites, but nobody has expired anything."""
    t.create().append_small_files().wait(20).append(900, 910)
    t.sql(f"CALL lake.system.rewrite_data_files('{t.database}.t')")
    assert "expire_snapshots" in t.icelens("recommend")["recommended_actions"], "expiry is never advised"


def test_manifests_rewritten_by_someone_else(t):
    t.create().append_small_files(25)
    t.sql(f"CALL lake.system.rewrite_manifests('{t.database}.t')")
    assert "rewrite_data_files" in t.icelens("recommend")["recommended_actions"], "it passed for a compaction"


def test_upgraded_to_format_3_after_printing(t):
    policy = {"write.delete.granularity": "partition", "icepack.rewrite_data_delete_file_threshold": 20}
    t.create(properties=MERGE_ON_READ | policy).append(0, 100_000)
    t.sql(f"DELETE FROM {t} WHERE pmod(hash(id), 20) = 0")
    for n in range(1, 8):
        t.sql(f"DELETE FROM {t} WHERE id = {n * 1000 + 1}")
    t.set({"write.delete.target-file-size-bytes": max(t.column("delete_files", "file_size_in_bytes"))})
    if t.lacks("1.3", "rewrite_position_delete_files"):
        return
    advice = t.advice()
    assert "rewrite_position_delete_files" in advice["recommended_actions"]
    if not t.set({"format-version": 3}).lacks("1.10", "rewrite_data_files"):
        t.follow(advice)


def test_a_sink_that_pauses_after_printing(t):
    t.create().append_small_files(3).wait(10).append(900, 910, summary={"kafka.connect.offsets.control.group": "{}"})
    offset = t.java().currentSnapshot().snapshotId()
    advice = t.advice()
    assert "expire_snapshots" in advice["recommended_actions"]
    t.append(910, 920)
    t.follow(t.days_after(7, advice))
    assert offset in t.column("snapshots", "snapshot_id")


def test_staged_overwrite(t):
    t.create("id bigint, p int", "PARTITIONED BY (p)", {"write.wap.enabled": "true"})
    t.append(0, 10, "id", "1 p").append(10, 20, "id", "1 p").wait(2)
    t.spark.conf.set("spark.wap.id", "held")
    t.spark.range(50, 60).selectExpr("id", "1 p").writeTo(t.id).overwritePartitions()
    t.spark.conf.unset("spark.wap.id")
    t.wait(8).append(20, 30, "id", "2 p")
    assert "expire_snapshots" in t.follow()
    t.sql(f"CALL lake.system.publish_changes('{t.database}.t', 'held')")


def test_a_sort_order_that_only_the_property_records(t):
    t.create("id bigint, `a b` bigint", properties={"icelens.sort_order": "ID desc, `a b`"})
    for n in (0, 5, 2, 7, 4, 1, 6, 3):
        t.append(n * 20_000, n * 20_000 + 20_000, "id", "id `a b`")
    assert "rewrite_data_files" in t.size_target(4.2).follow()
    ranges = sorted(t.column("data_files", "array(readable_metrics.id.lower_bound, readable_metrics.id.upper_bound)"))
    assert all(a[1] < b[0] for a, b in pairwise(ranges)), f"files now overlap: {ranges}"
    t.append(200_000, 200_050, "id", "id `a b`", files=5).set({"icelens.sort_order": "zorder(id, `a b`)"})
    assert "rewrite_data_files" in t.follow()


def test_deletes_beside_an_array_column(t):
    t.create("id bigint, tags array<string>", properties=MERGE_ON_READ).append(
        0, 1200, "id", "array('x') tags", files=12
    )
    t.sql(f"DELETE FROM {t} WHERE id % 2 = 0")
    assert "rewrite_data_files" in t.settle()


def test_deletes_in_the_last_commit_of_an_unpartitioned_table(t):
    t.create(properties=MERGE_ON_READ).append(0, 1200, files=12)
    t.sql(f"DELETE FROM {t} WHERE id % 2 = 0")
    t.settle()
    if not t.lacks("1.3", "rewrite_position_delete_files"):
        assert not t.column("delete_files", "file_path")


def test_retention_with_a_stray_space(t):
    t.create().append_small_files().wait(10).set({"history.expire.max-snapshot-age-ms": "1000 "})
    assert list(t.follow()) == ["rewrite_data_files"]


def test_old_schemas(t):
    t.create("id bigint, " + ", ".join(f"column_{n} int" for n in range(900)))
    for n in range(20):
        t.sql(f"ALTER TABLE {t} ADD COLUMN extra_{n} int")
    before = t.metadata_file().stat().st_size
    if ENGINE.has_iceberg("1.10"):
        t.follow()
        assert t.metadata_file().stat().st_size < before / 10
    else:
        assert not t.advice()["statements"]


def test_the_remedies_sql_cures_what_no_statement_can(t, monkeypatch):
    monkeypatch.setenv("ICELENS_THRESHOLDS__OVER_PARTITIONED_COUNT", "40")
    monkeypatch.setenv("ICELENS_THRESHOLDS__EXPIRABLE_SNAPSHOTS_WARNING_COUNT", "1")
    t.create("id bigint, ts timestamp", "PARTITIONED BY (hours(ts))", {"icepack.max_snapshot_age_days": 90})
    t.append(0, 48, "id", "timestamp_seconds(id * 3600) ts").append(0, 1, "id", "timestamp_seconds(0) ts").wait(40)
    remedies = t.advice()["remedies"]
    assert {remedy["code"] for remedy in remedies} == {"over_partitioned", "expirable_snapshots"}
    for remedy in remedies:
        t.execute(remedy["sql"])
    t.settle()
    assert t.issues() == set()
    assert len(t.column("data_files", "file_path")) == 2


def test_staged_overwrite_of_small_files(t):
    t.create(properties={"write.wap.enabled": "true"}).append_small_files()
    t.spark.conf.set("spark.wap.id", "held")
    t.sql(f"INSERT OVERWRITE {t} VALUES (900)")
    t.spark.conf.unset("spark.wap.id")
    assert not t.advice()["statements"]
    assert "Publish it first" in t.why_not("rewrite_data_files")
    t.sql(f"CALL lake.system.publish_changes('{t.database}.t', 'held')")


def test_an_expiry_frees_what_was_predicted(t):
    """`follow` compares the bytes that leave the disk with `freed`."""
    t.create(properties=MERGE_ON_READ | {"format-version": 3 if ENGINE.has_iceberg("1.10") else 2}).append(0, 1000)
    for n in range(3):
        t.sql(f"DELETE FROM {t} WHERE id = {n}")
    knows_statistics = ENGINE.has_iceberg("1.2")
    if knows_statistics:
        t.sql(f"CALL lake.system.compute_table_stats('{t.database}.t')")
    t.sql(f"INSERT OVERWRITE {t} VALUES (1)")
    t.sql(f"ALTER TABLE {t} CREATE TAG kept")
    t.sql(f"INSERT OVERWRITE {t} VALUES (2)")
    [result] = t.wait(10).append(5, 6).follow()["expire_snapshots"]
    assert result.deleted_data_files_count == 1
    assert not knows_statistics or result.deleted_statistics_files_count == 1


def test_the_remedy_for_orphans_deletes_them_and_nothing_else(t):
    rows = t.create().append(0, 10).contents()
    orphan = t.folder / "data/failed-job.parquet"
    hidden = t.folder / "data/_temporary.parquet"
    for file in (orphan, hidden):
        file.touch()
        os.truncate(file, 1 << 30)
        os.utime(file, (0, 0))
    advice = t.icelens("recommend", "--audit")
    [remedy] = advice["remedies"]
    if t.lacks("1.1", "remove_orphan_files"):
        assert (remedy["code"], remedy["sql"]) == ("maintenance_blocked", None)
        return
    t.execute(remedy["sql"])
    assert advice["statements"] == []
    assert orphan.exists() is False
    assert hidden.exists() is True
    assert t.contents() == rows


def test_a_table_as_athena_makes_it(t):
    t.create(properties={"write.object-storage.enabled": "true"}).append(0, 1200, files=120)
    t.set({"write.object-storage.path": t.folder / "data"})
    if ENGINE.has_iceberg("1.9"):  # earlier releases still write to that path
        t.execute(t.remedy("small_files")["sql"])
    assert "rewrite_data_files" in t.follow()
    assert len(t.column("data_files", "file_path")) == 1


def test_deletes_are_cured_without_the_options_of_newer_releases(t, monkeypatch):
    monkeypatch.setenv("ICELENS_ICEBERG_RELEASE", "1.4.2")
    t.create(properties=MERGE_ON_READ).append(0, 24_000, files=3)
    t.sql(f"DELETE FROM {t.size_target(1)} WHERE id < 1600 OR id = 23000")
    plan = t.advice()["plan"]["rewrite_data_files"]
    assert plan["files_over_delete_threshold"] == 2
    assert "delete-ratio-threshold" not in plan["options"]
    assert t.follow()["rewrite_data_files"][0]["rewritten_data_files_count"] == plan["input_file_count"]


def test_a_partition_field_called_pos(t):
    t.create("id bigint, pos int", "PARTITIONED BY (pos)", MERGE_ON_READ).append(0, 100, "id", "1 pos")
    t.sql(f"DELETE FROM {t} WHERE id = 1")
    if not t.lacks("1.3", "rewrite_position_delete_files"):
        assert "called pos" in t.why_not("rewrite_position_delete_files")


def test_equality_deletes_on_a_dropped_column(t):
    t.create("id int, note string").append(0, 60, "int(id) id", "'a' note", files=6).delete_by_equality(1)
    assert "rewrite_data_files" in t.advice()["recommended_actions"]
    t.sql(f"ALTER TABLE {t} DROP COLUMN id")
    if t.lacks("1.11", "rewrite_data_files"):
        return
    advice = t.wait(1).advice()
    assert "needs Spark 4.1" in " ".join(advice["caveats"])
    if ENGINE.spark == "4.1":
        t.run(advice["statements"])
        assert t.sql(f"SELECT count(note) FROM {t}")[0][0] == 59
    else:
        with pytest.raises(Py4JJavaError, match="Cannot find required field"):
            t.run(advice["statements"])


@pytest.mark.parametrize("setting", [{"min-snapshots-to-keep": 2}, {"max-ref-age-ms": 0}])
def test_a_tag_for_which_java_refuses_the_table(t, setting):
    t.sql(f"ALTER TABLE {t.create().append(0, 10)} CREATE TAG odd")
    file = t.metadata_file()
    metadata = json.loads(file.read_text())
    metadata["refs"]["odd"] |= setting
    file.write_text(json.dumps(metadata))
    file.with_name(f".{file.name}.crc").unlink(missing_ok=True)
    assert t.issues() == {"broken_refs"}
    with pytest.raises(Py4JJavaError, match="IllegalArgumentException"):
        t.java()
