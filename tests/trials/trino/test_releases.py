"""What only later releases of Trino can do. On an earlier one, each trial checks that IceLens withholds it."""

import pytest
import trino

from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_table import MERGE_ON_READ


def test_manifests_are_rewritten(t, monkeypatch):
    monkeypatch.setenv("ICELENS_THRESHOLDS__MANIFESTS_WARNING_COUNT", "2")
    t.create(properties={"commit.manifest-merge.enabled": "false", "icepack.min_input_files": 500})
    t.append_small_files()
    if ENGINE.has_trino(470):
        assert "rewrite_manifests" in t.follow()
        assert len(t.column("manifests", "path")) == 1
    else:
        assert "release 470" in t.why_not("rewrite_manifests")


def test_orphans_beside_statistics_files(t):
    t.create().append(0, 10).sql(f"CALL lake.system.compute_table_stats('{t.database}.t')")
    orphan = t.leave_an_orphan("left.parquet", days_ago=0)
    t.age_files(days=9)
    live = t.files_on_disk().keys() - {orphan}
    remedy = t.remedy("reclaimable_storage", "--audit")
    if ENGINE.has_trino(479):
        t.run([{"action": "remove_orphan_files", "sql": remedy["sql"]}])
        assert t.files_on_disk().keys() == live
    else:
        assert remedy["sql"] is None
        assert "before 479" in remedy["text"]


def test_format_3_keeps_its_rows_and_their_ids(t):
    t.create(properties=MERGE_ON_READ | {"format-version": 3}).append_small_files()
    t.sql(f"DELETE FROM {t} WHERE id % 7 = 0")
    before = t.wait(10).append(900, 910).wait(10).row_ids()
    if ENGINE.has_trino(480):
        assert {"rewrite_data_files", "expire_snapshots"} <= set(t.follow())
        assert t.row_ids() == before
    else:
        assert "release 480" in t.why_not("rewrite_data_files")


def test_an_equality_delete_on_a_binary_key(t):
    t.create("id binary").append(0, 60, "binary(string(id)) id", files=6)
    t.delete_by_equality("7", "binary")
    assert t.contents()["main"][0] == 59
    if ENGINE.has_trino(449):
        assert "rewrite_data_files" in t.follow()
    else:
        assert "release 449" in t.why_not("rewrite_data_files")


@pytest.mark.parametrize("is_release_set", [True, False])
def test_files_come_out_at_the_tables_size(t, monkeypatch, is_release_set):
    """Release 482 goes by the table's property, and would write strings that this Spark cannot read."""
    if not is_release_set:
        monkeypatch.delenv("ICELENS_TRINO_RELEASE")
    t.create("id bigint, pad string").append(0, 240_000, "id", "sha2(string(id), 256) pad", files=12).size_target(3)
    if is_release_set or not ENGINE.has_trino(482):
        t.follow()
        assert 2 <= len(t.column("data_files", "file_path")) <= 6
        assert t.sql(f"SELECT count(DISTINCT pad) FROM {t}")[0][0] == 240_000
    else:
        with pytest.raises(trino.exceptions.TrinoUserError, match="Set ICELENS_TRINO_RELEASE"):
            t.follow()
        assert len(t.snapshot_ids()) == 1
    assert [row[1] for row in t.trino("SHOW SESSION LIKE 'lake.target_max_file_size'")] in ([], ["1GB"])


def test_what_trino_writes_is_read_exactly(t):
    t.create("id bigint, p int", "PARTITIONED BY (p)", {"format-version": 3 if ENGINE.has_trino(480) else 2})
    with t.lent_to_trino() as name:
        t.trino(f"INSERT INTO {name} SELECT id, id % 3 FROM UNNEST(sequence(1, 600)) AS ids (id)")
        t.trino(f"DELETE FROM {name} WHERE id % 10 = 0")
        t.trino(f"UPDATE {name} SET p = 7 WHERE id = 1")
    t.check_status()


@pytest.mark.parametrize(
    ("column", "field", "value"),
    [("c struct<a: int>", "c.a", "named_struct('a', int(id / 30)) c"), ("Part int", "Part", "int(id / 30) Part")],
    ids=["nested", "capital"],
)
def test_odd_partition_columns(t, column, field, value):
    """The lone file of the last partition is what makes IceLens print a filter, where it can."""
    t.create(f"id bigint, {column}", f"PARTITIONED BY ({field})", {"write.distribution-mode": "none"})
    t.append(0, 60, "id", value, files=12).append(60, 61, "id", value)
    if ENGINE.has_trino(483):
        t.settle()
        assert len(t.column("data_files", "file_path")) == 3
    else:
        assert "release 483" in t.why_not("rewrite_data_files")
