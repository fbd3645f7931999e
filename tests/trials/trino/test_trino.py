"""Trino's statements, on a real Trino."""

import pytest
import trino

from tests.trials.spark import test_situations as situations
from tests.trials.support.spark_table import DAY_MS, MERGE_ON_READ, SparkTable, flink_checkpoint


@pytest.mark.parametrize(
    "situation",
    [
        situations.test_idle_table_with_a_streaming_reader,
        situations.test_registered_twice,
        situations.test_mirror_of_a_delta_table,
        situations.test_imported_files,
        situations.test_staged_write,
        situations.test_audit_branch_ahead_of_main,
    ],
    ids=lambda situation: situation.__name__,
)
def test_the_same_as_in_spark(t, situation, tmp_path):
    situation(t, tmp_path) if situation is situations.test_imported_files else situation(t)


def test_plain_decay(t):
    t.create().append_small_files(25).wait(10).append(800, 810).wait(10).append(900, 910).settle()
    assert len(t.column("data_files", "file_path")) == 1
    assert len(t.snapshot_ids()) == 3


def test_a_sinks_last_commit_outlives_a_run_that_is_nearly_a_day_late(t):
    t.create().append(0, 1).wait(9).append_small_files(summary=flink_checkpoint).wait(8).append(900, 910).wait(8)
    assert "expire_snapshots" in t.follow(t.days_after(0.99, t.advice()))
    assert "5" in t.column("snapshots", "summary['flink.max-committed-checkpoint-id']")


def test_a_run_that_is_over_a_day_late_fails_first(t):
    advice = t.create().append(0, 1).wait(9).append(1, 2).wait(9).advice()
    with pytest.raises(trino.exceptions.TrinoUserError, match="over a day old"):
        t.follow(t.days_after(1.01, advice))
    assert len(t.snapshot_ids()) == 2


@pytest.mark.parametrize(("retention_days", "kept_count"), [(30, 5), (1, 3)])
def test_the_tables_own_retention_beats_trinos_default(t, retention_days, kept_count):
    t.create(properties={"history.expire.max-snapshot-age-ms": retention_days * DAY_MS})
    t.append(-2, -1).wait(9).append(-1, 0).wait(9).append(0, 1).wait(30).append(1, 2).wait(8).append(2, 3).wait(
        2
    ).append(3, 4).follow()
    assert len(t.snapshot_ids()) == kept_count


def tagged_long_ago(t, retention=""):
    """Its first file is still live, in a manifest that a merge has replaced."""
    t.create(properties={"commit.manifest.min-count-to-merge": 2}).append(0, 10)
    t.sql(f"ALTER TABLE {t} CREATE TAG audit {retention}")
    return t.append(10, 20).wait(9).append(20, 30).wait(9)


def test_a_tag_that_expires(t):
    assert "expire_snapshots" in tagged_long_ago(t, "RETAIN 30 DAYS").follow()
    assert "drops tag audit" in t.wait(20).why_not("expire_snapshots")


def test_a_tag_that_is_dropped_until_spark_has_expired_it(t):
    assert "expire_snapshots" in tagged_long_ago(t).follow()
    t.sql(f"ALTER TABLE {t} DROP TAG audit")
    assert "dropped tag" in t.why_not("expire_snapshots")
    in_spark = t.sibling("t")
    assert "expire_snapshots" in in_spark.follow()
    assert "expire_snapshots" in t.append(30, 40).wait(9).follow()


def test_a_tag_that_is_dropped_after_printing(t):
    tagged_long_ago(t).follow()
    advice = t.append(30, 40).wait(9).advice()
    t.sql(f"ALTER TABLE {t} DROP TAG audit")
    with pytest.raises(trino.exceptions.TrinoUserError, match="has been dropped"):
        t.follow(advice)
    assert t.contents()["main"][0] == 40


def test_a_file_that_is_deleted_and_added_back(t):
    [file] = t.create().append(0, 10).java().currentSnapshot().addedDataFiles(t.java().io()).toArray()
    t.sql(f"DELETE FROM {t}")
    t.java().newAppend().appendFile(file).commit()
    assert "is live again" in t.wait(9).append(10, 20).wait(9).why_not("expire_snapshots")


def test_a_rolled_back_overwrite_is_expired(t):
    good = t.create().append(0, 10).head()
    t.sql(f"INSERT OVERWRITE {t} VALUES (7)")
    t.java().manageSnapshots().rollbackTo(good).commit()
    assert "expire_snapshots" in t.wait(9).append(10, 20).wait(9).follow()
    assert len(t.snapshot_ids()) == 1


def test_deletes_are_applied_and_removed(t):
    t.create(properties=MERGE_ON_READ | {"write.delete.granularity": "partition"}).append(0, 1000, files=2)
    for n in range(12):
        t.sql(f"DELETE FROM {t} WHERE id IN ({n}, {999 - n})")
    assert "rewrite_data_files" in t.settle()
    assert not t.column("delete_files", "file_path")


@pytest.mark.parametrize(
    ("column_type", "transform", "value"),
    [
        ("timestamp", "days(p)", "timestamp_seconds(86400 * 2 * (id % {}) + 5000)"),
        ("string", "p", "nullif(concat('it\\'s ', id % {}), 'it\\'s 0')"),
    ],
    ids=["day", "identity"],
)
def test_150_partitions(t, column_type, transform, value):
    t.create(f"id bigint, p {column_type}", f"PARTITIONED BY ({transform})", {"icepack.min_input_files": 2})
    t.append(0, 150, "id", f"{value.format(150)} p").append(150, 300, "id", f"{value.format(150)} p")
    t.append(0, 160, "id", f"{value.format(160)} p")
    lone = {row[0] for row in t.sql(f"SELECT min(file_path) FROM {t}.files GROUP BY partition HAVING count(*) = 1")}
    assert t.advice()["plan"]["rewrite_data_files"]["input_file_count"] == 450
    t.settle()
    left = t.column("data_files", "file_path")
    assert len(left) == 160
    assert len(lone) == 10
    assert lone <= set(left)


def test_the_check_before_athenas_vacuum_is_sql_that_fails_after_a_day(t, trino_sql):
    advice = SparkTable.advice(t.create().append(0, 1).wait(9).append(1, 2).wait(9).append(2, 3), "--engine=athena")
    assert trino_sql(t.days_after(0.9, advice)["statements"][0]["sql"]) == [[0]]
    with pytest.raises(trino.exceptions.TrinoUserError, match="over a day old"):
        trino_sql(t.days_after(1.1, advice)["statements"][0]["sql"])
