"""Every kind of predicate, judged by what Spark then rewrites."""

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_table import MERGE_ON_READ

FANOUT = {"write.distribution-mode": "none", "write.spark.fanout.enabled": "true"}
# Around the start of 1970, with rows at both ends of each span.
SECONDS = "(id % 8 - 4) * {0} + if(id % 16 < 8, 0, {0} - 1)"
ZONED = f"timestamp_seconds({SECONDS})"
UNZONED = f"TIMESTAMP_NTZ '1970-01-01 00:00:00' + make_dt_interval(0, 0, 0, {SECONDS})"
TEXTS = """element_at(array('it\\'s', '', 'a\\\\b', 'x;y "z"', '\\u0024{a}', 'é', '😀', null), int(id % 8) + 1)"""
SPECS = {
    "days": ("c timestamp", "days(c)", ZONED.format(86_400)),
    "unzoned_hours": ("c timestamp_ntz", "hours(c)", UNZONED.format(3_600)),
    "months_of_dates": ("c date", "months(c)", "if(id % 8 = 0, null, add_months(DATE '1969-09-30', id % 8))"),
    "dates": ("c date", "c", "date_from_unix_date(int(id % 8 - 4))"),
    "moments": ("c timestamp", "c", "timestamp_micros(id % 8 - 4)"),
    "texts": ("c string", "c", TEXTS),
    "buckets": ("c string", "bucket(6, c)", "if(id % 9 = 0, null, string(id))"),
    "truncated": ("c bigint", "truncate(10, c)", "id % 80 - 40"),
    "nested": ("c struct<`a b`: int>", "c.`a b`", "named_struct('a b', int(id % 8 - 4))"),
    "several": ("c timestamp", "days(c), bucket(2, id)", "timestamp_seconds(nullif(id % 4, 0) * 86400)"),
}


def fill(t, value, rows=160):
    return t.append(0, 6 * rows, "id", f"{value} c", files=6)


def in_batches(t, share=0.36, most_nights=8):
    """Each night does what its plan says, within the budget. Returns the plans."""
    budget = int(share * sum(t.column("data_files", "file_size_in_bytes")))
    before = t.contents()
    plans = []
    for _ in range(most_nights):
        advice = t.wait(0.1).icelens("recommend", f"--max-bytes={budget}", "--no-storage", "--no-neighbours")
        if "rewrite_data_files" not in advice["recommended_actions"]:
            break
        [result] = t.run(advice["statements"][:1])["rewrite_data_files"]
        plan = advice["plan"]["rewrite_data_files"]
        assert result.rewritten_data_files_count == plan["input_file_count"]
        assert result.rewritten_bytes_count <= plan["input_bytes"] <= budget
        assert result.rewritten_bytes_count == plan["input_bytes"] or not plan["exact"]
        plans.append(plan)
        if not plan["remaining"]["file_count"]:
            break
    assert t.contents() == before
    return plans


@pytest.mark.parametrize("name", SPECS)
def test_slices_are_exact_and_together_do_it_all(t, name):
    column, partition, value = SPECS[name]
    plans = in_batches(fill(t.create(f"id bigint, {column}", f"PARTITIONED BY ({partition})", FANOUT), value), 0.45)
    if name in ("unzoned_hours", "buckets", "truncated") and not ENGINE.has_iceberg("1.4"):
        assert not plans, "no filter of that release can name these partitions"
        t.follow()
    else:
        assert len(plans) > 1
    assert all(plan["exact"] for plan in plans)
    assert max(t.column("partitions", "file_count")) == 1


@pytest.mark.parametrize(
    ("old", "change"),
    [("hours(c)", "REPLACE PARTITION FIELD c_hour WITH days(c)"), ("days(c)", "ADD PARTITION FIELD bucket(2, id)")],
)
def test_older_specs(t, old, change):
    value = "timestamp_seconds(id % 4 * 86400 + id % 8 div 4 * 3600)"
    fill(t.create("id bigint, c timestamp", f"PARTITIONED BY ({old})", FANOUT), value)
    t.sql(f"ALTER TABLE {t} {change}")
    plans = in_batches(fill(t, value))
    assert len(plans) > 1
    assert all(plan["exact"] for plan in plans)
    assert set(t.column("data_files", "spec_id")) == {1}


def test_a_table_with_no_partitions_is_rewritten_in_part(t):
    t.create().append(0, 4000, files=30).append(4000, 9000, files=2)
    plans = in_batches(t, 0.6)  # enough for one night to pass: what fits later depends on how its output compresses
    if ENGINE.has_iceberg("1.10"):
        assert "max-files-to-rewrite" in plans[0]["options"]
        assert len(t.column("data_files", "file_path")) < 20
    else:
        assert not plans


def test_eleven_groups_are_not_taken_for_lost_commits(t):
    t.create("id bigint, c int", "PARTITIONED BY (c)", FANOUT)
    assert fill(t, "int(id % 11)").follow()["rewrite_data_files"][0].added_data_files_count == 11


def test_deletes_are_rewritten_beside_a_bucket_that_is_being_written(t):
    t.create("id bigint, c int", "PARTITIONED BY (bucket(2, c))", MERGE_ON_READ | FANOUT)
    t.append(0, 1200, "id", "1 c", files=12).sql(f"DELETE FROM {t} WHERE id % 10 = 0")
    t.sql(f"CALL lake.system.rewrite_data_files('{t.database}.t')")
    t.wait(2).append(2000, 2100, "id", "3 c").sql(f"DELETE FROM {t} WHERE id = 2000")
    assert len(set(t.column("delete_files", "partition"))) == 2
    [written] = t.sql(f"SELECT max_by(file_path, record_count * -1) FROM {t}.delete_files")[0]
    if t.lacks("1.3", "rewrite_position_delete_files"):
        return
    advice = t.icelens("recommend", "--set=icepack.rewrite_data_delete_file_threshold=20")
    [result] = t.follow(advice)["rewrite_position_delete_files"]
    assert result.rewritten_delete_files_count == advice["plan"]["rewrite_position_delete_files"]["input_file_count"]
    assert t.column("delete_files", "file_path") == [written]


def test_a_partition_over_the_budget_is_cut_beside_the_whole_ones(t):
    t.create("id bigint, c int", "PARTITIONED BY (c)", FANOUT).append(0, 400, "id", "0 c", files=40)
    budget = f"--max-bytes={sum(t.column('data_files', 'file_size_in_bytes')) * 3 // 4}"
    can_cut = ENGINE.has_iceberg("1.10")
    for exact in (True, not can_cut):
        advice = t.append(0, 100, "id", "int(id % 2) + 1 c", files=5).icelens("recommend", budget)
        plan = advice["plan"]["rewrite_data_files"]
        rows = [t.execute(step["sql"])[0] for step in advice["statements"] if step["action"] == "rewrite_data_files"]
        assert plan["exact"] == exact
        assert sum(row.rewritten_data_files_count for row in rows) == plan["input_file_count"]
        assert sum(row.rewritten_bytes_count for row in rows) <= plan["input_bytes"]
    assert len(rows) == (2 if can_cut else 1)
