"""The faults of particular releases of Iceberg. Each trial runs on every release, and checks what that one allows."""

import shutil

import pytest
from py4j.protocol import Py4JJavaError

from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_session import hadoop_catalog, held_before_its_tasks
from tests.trials.support.spark_table import MERGE_ON_READ, SparkTable, as_clause

REFUSALS = r"Unknown argument|Cannot use options|Cannot read unsupported version|UNRECOGNIZED_PARAMETER_NAME"


@pytest.fixture(params=["release_set", "no_release"])
def is_release_set(request, monkeypatch):
    if request.param == "no_release":
        monkeypatch.delenv("ICELENS_ICEBERG_RELEASE")
    return request.param == "release_set"


def run_or_see_refused(t, sql, since):
    """A release before `since` must refuse the statement, and leave the table as it was."""
    if ENGINE.has_iceberg(since):
        t.execute(sql)
        return
    before = t.metadata_file()
    with pytest.raises(Py4JJavaError, match=REFUSALS):
        t.execute(sql)
    assert t.metadata_file() == before


def sorted_table(t):
    properties = {"write.parquet.compression-codec": "uncompressed", "write.distribution-mode": "none"}
    t.create("id bigint, c bigint, p int, pad string", "PARTITIONED BY (p)", properties)
    return t.order_by("c", "LOCALLY")


def load(t, partition, row_count, files):
    t.append(0, row_count, "id", "pmod(hash(id), 9999) c", f"{partition} p", "sha2(string(id), 256) pad", files=files)


def test_a_sort_of_one_partition_beside_two_merges(t, is_release_set):
    """Iceberg 1.6 to 1.8 take a call with one group of files for one that has lost a commit."""
    load(sorted_table(t), 0, 18_000, files=6)
    for partition in (1, 2):
        load(t, partition, 6, files=6)
    sort, merges = t.size_target(1).wait(1).advice()["statements"][:2]
    assert t.execute(sort["sql"])[0].rewritten_data_files_count == 6
    run_or_see_refused(t, merges["sql"], since="1.0" if is_release_set else "1.6")
    assert t.contents()["main"][0] == 18_012


def test_a_compaction_of_which_only_one_partition_is_left_when_it_runs(t):
    for partition in (1, 2):
        load(t if partition > 1 else sorted_table(t), partition, 6, files=6)
    advice = t.advice()
    t.sql(f"DELETE FROM {t} WHERE p = 1")
    assert t.follow(advice)["rewrite_data_files"][0].rewritten_data_files_count == 6


def test_a_sorted_partition_over_the_budget_never_grows(t, is_release_set):
    """Iceberg 1.10 sorts some of a group's files into as many files as the whole group would fill."""
    load(sorted_table(t), 0, 24_000, files=48)
    budget = sum(t.size_target(3).column("data_files", "file_size_in_bytes")) // 6
    advice = t.icelens("recommend", f"--max-bytes={budget}")
    t.run(advice["statements"])
    if is_release_set and ENGINE.has_iceberg("1.11"):
        assert len(t.column("data_files", "file_path")) < 48
    else:
        assert len(t.column("data_files", "file_path")) == 48
        assert "budget" in advice["plan"]["rewrite_data_files"]["reason"]


def test_orphan_removal_spares_a_live_file_whose_path_is_spelled_otherwise(t, is_release_set):
    """Iceberg 1.0 compares paths as text. Hadoop lists file:///x as file:/x, much as it lists s3a:// as s3://."""
    table = t.create().append(0, 5).java()
    [first] = table.currentSnapshot().addedDataFiles(table.io()).toArray()
    copy = shutil.copy(first.location(), t.folder / "data/copy.parquet")
    file = t.spark._jvm.org.apache.iceberg.DataFiles.builder(table.spec()).copy(first).withPath(f"file://{copy}")
    table.newAppend().appendFile(file.build()).commit()
    orphan = t.leave_an_orphan("left.parquet", days_ago=9)
    if remedy := t.age_files(days=9).remedy("reclaimable_storage", "--audit"):
        run_or_see_refused(t, remedy["sql"], since="1.1")
    else:
        assert is_release_set
        assert "Iceberg 1.1" in t.remedy("maintenance_blocked", "--audit")["text"]
    assert orphan.exists() != ENGINE.has_iceberg("1.1")
    assert t.contents()["main"][0] == 10


@pytest.mark.parametrize("action", ["rewrite_data_files", "expire_snapshots"])
def test_format_3_keeps_its_row_ids(t, is_release_set, action):
    """Iceberg 1.7 to 1.9 commit such a table without `next-row-id`, and later releases then cannot load it."""
    t.create(properties={"format-version": 3}).append_small_files().wait(10).append(900, 910)
    before = t.row_ids()
    if is_release_set and not ENGINE.has_iceberg("1.10"):
        assert "Iceberg 1.10" in t.why_not(action)
    else:
        [sql] = [step["sql"] for step in t.advice()["statements"] if step["action"] == action]
        run_or_see_refused(t, sql, since="1.10")
    assert t.row_ids() == before
    assert len({row_id for _, row_id in t.append(1000, 1010).row_ids()}) == 80


@pytest.mark.parametrize(("days_at_rest", "is_partitioned"), [(0, False), (1, False), (1, True)])
def test_rows_that_are_deleted_during_a_compaction_stay_deleted(t, is_release_set, days_at_rest, is_partitioned):
    """A commit that replaces every data file would drop the first of the two deletes."""
    t.create("id int, p int", properties={"write.distribution-mode": "none"})
    if is_partitioned:
        t.sql(f"ALTER TABLE {t} ADD PARTITION FIELD p")
    t.append(0, 180, "int(id) id", "int(id / 90) p", files=18).delete_by_equality(0).wait(days_at_rest)
    [sql] = [step["sql"] for step in t.advice()["statements"] if step["action"] == "rewrite_data_files"]
    with held_before_its_tasks(t.engine, sql) as compaction:
        t.delete_by_equality(1).delete_by_equality(2)
    assert t.contents()["main"][0] == 177
    if days_at_rest and not is_partitioned:
        assert "found new delete for replaced data file" in str(compaction.exception())
    elif is_release_set or ENGINE.has_iceberg("1.6"):
        assert compaction.result()[0].added_data_files_count == 2
    else:
        assert "Cannot use options" in str(compaction.exception())


def test_position_deletes_beside_an_array_column(t):
    policy = {"write.delete.granularity": "partition", "icepack.rewrite_data_delete_file_threshold": 20}
    t.create("id bigint, tags array<string>", properties=MERGE_ON_READ | policy).append(
        0, 1200, "id", "array('x') tags"
    )
    for n in range(12):
        t.sql(f"DELETE FROM {t} WHERE id = {n}")
    if not t.wait(1).lacks("1.11", "rewrite_position_delete_files", saying="Iceberg 1."):
        assert t.follow()["rewrite_position_delete_files"][0].rewritten_delete_files_count == 12


def test_manifests_of_format_3_keep_their_row_ids(t, monkeypatch):
    monkeypatch.setenv("ICELENS_THRESHOLDS__MANIFESTS_WARNING_COUNT", "2")
    policy = {"format-version": 3, "commit.manifest-merge.enabled": "false", "icepack.min_input_files": 500}
    before = t.create(properties=policy).append_small_files().row_ids()
    if not t.lacks("1.12", "rewrite_manifests", saying="Iceberg 1.1"):
        assert "rewrite_manifests" in t.follow()
        assert t.row_ids() == before


@pytest.mark.parametrize(("file_format", "since"), [("avro", "1.11"), ("orc", "1.12")])
def test_other_file_formats_of_format_3_keep_their_row_ids(t, file_format, since):
    t.create(properties={"format-version": 3, "write.format.default": file_format}).append_small_files()
    if not t.lacks(since, "rewrite_data_files", saying="Iceberg 1.1"):
        before = t.row_ids()
        assert "rewrite_data_files" in t.follow()
        assert t.row_ids() == before


def test_a_z_order_on_a_boolean_with_nulls(t):
    t.create("id bigint, flag boolean", properties={"icelens.sort_order": "zorder(id, flag)"})
    t.append(0, 60, "id", "nullif(id % 3, 0) = 1 flag", files=6)
    if not t.lacks("1.12", "rewrite_data_files"):
        assert "rewrite_data_files" in t.follow()


@pytest.mark.parametrize("format_version", [1, 2, 3, 4])
def test_what_the_release_writes_is_read_exactly_or_refused(t, format_version):
    if format_version > 2 and not ENGINE.has_iceberg("1.10"):
        assert t.create(properties={"format-version": 3}).append_small_files().lacks("1.10", "rewrite_data_files")
        return
    properties = {"format-version": format_version} | (MERGE_ON_READ if format_version > 1 else {})
    if format_version == 4:  # which takes no location without a scheme
        for name, value in hadoop_catalog("by_uri", t.warehouse.as_uri()).items():
            t.engine.conf().set(name, value)
        t = SparkTable(t.spark, t.engine, t.warehouse, t.database, catalog="by_uri")
    t.execute(f"CREATE TABLE {t} (id bigint, p int) USING iceberg PARTITIONED BY (p) {as_clause(properties)}")
    t.execute(f"INSERT INTO {t} SELECT id, int(id / 200) FROM range(0, 600, 1, 3)")
    t.execute(f"DELETE FROM {t} WHERE id % 10 = 0")
    t.execute(f"UPDATE {t} SET p = 7 WHERE id = 1")
    if format_version < 4:
        t.check_status()
    else:
        with pytest.raises(AssertionError, match="format version 4 is not supported"):
            t.icelens("status")


def test_manifests_of_a_table_that_has_dropped_a_partition_column(t, monkeypatch):
    monkeypatch.setenv("ICELENS_THRESHOLDS__MANIFESTS_WARNING_COUNT", "2")
    t.create("id bigint, p int", "PARTITIONED BY (p)", {"icepack.min_input_files": 500}).append(0, 8, "id", "1 p")
    t.sql(f"ALTER TABLE {t} DROP PARTITION FIELD p")
    t.sql(f"ALTER TABLE {t} DROP COLUMN p")
    if not t.append_small_files().lacks("1.12", "rewrite_manifests", saying="has dropped a column"):
        assert "rewrite_manifests" in t.follow()
