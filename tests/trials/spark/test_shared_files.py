"""Files that another table, another format or another spelling still needs."""

import shutil

import pytest

from tests.trials.support.spark_session import hadoop_catalog
from tests.trials.support.spark_table import SparkTable


def compact_and_age(t):
    """Leaves the first files to old snapshots alone."""
    t.sql(f"CALL lake.system.rewrite_data_files('{t.database}.{t.name}')")
    return t.wait(50).append(900, 910).wait(50)


def test_a_clone_keeps_its_files_until_it_is_dropped(t):
    t.create().append_small_files()
    clone = t.sibling("clone").create().import_files(t.folder / "data")
    assert "clone uses a folder" in compact_and_age(t).why_not("expire_snapshots")
    assert t.icelens("storage")["reclaimable_bytes"] == 0
    shutil.rmtree(clone.folder)
    assert t.follow()["expire_snapshots"][0].deleted_data_files_count == 6


def test_a_clone_that_only_a_tag_still_ties_to_its_source(t):
    t.create().append_small_files()
    clone = t.sibling("clone").create().import_files(t.folder / "data")
    t.sql(f"ALTER TABLE {clone} CREATE TAG as_cloned")
    compact_and_age(clone)
    assert "clone uses a folder" in compact_and_age(t).why_not("expire_snapshots")


def test_a_clone_of_another_table_costs_nothing(t):
    source = t.sibling("source").create().append(0, 10)
    t.sibling("clone").create().import_files(source.folder / "data")
    assert "expire_snapshots" in compact_and_age(t.create().append_small_files()).follow()


def test_two_imports_of_one_folder_that_a_policy_calls_their_own(t, tmp_path):
    t.spark.range(0, 60, 1, 6).write.parquet(str(tmp_path / "hive"))
    for each in (t, t.sibling("u")):
        each.create(properties={"icelens.owns_external_files": "true"}).import_files(tmp_path / "hive")
    assert "u has files in the same folders" in compact_and_age(t).why_not("expire_snapshots")


def test_a_deleted_file_that_is_imported_again_until_it_is_rewritten(t):
    t.sql(f"DELETE FROM {t.create().append(0, 10)}")
    t.import_files(t.folder / "data").wait(50).append(10, 20).wait(50)
    assert "spells the path" in t.why_not("expire_snapshots")
    t.sql(f"CALL lake.system.rewrite_data_files(table => '{t.database}.t', options => map('rewrite-all', 'true'))")
    t.wait(50).predicts_freed_bytes = False  # the accounts count each spelling
    assert "expire_snapshots" in t.follow()


def test_a_table_that_imports_its_own_live_files(t):
    t.create().append_small_files().import_files(t.folder / "data").wait(50)
    assert t.issues() == {"duplicate_files"}
    assert "listed twice" in t.why_not("rewrite_data_files")


def test_live_files_that_are_recorded_under_a_link_are_no_orphans(t, tmp_path):
    t.create().append(0, 10)
    t.spark.range(10, 20, 1, 1).write.parquet(str(t.folder / "data/landed"))
    (tmp_path / "mount").symlink_to(t.folder / "data/landed")
    t.import_files(tmp_path / "mount").leave_an_orphan("left.parquet", days_ago=9)
    assert t.remedy("reclaimable_storage", "--audit") is None
    assert "landed" in " ".join(t.icelens("storage", "--audit")["notes"])


def test_files_beside_another_formats_log(t):
    t.create()
    t.spark.range(0, 60, 1, 6).write.parquet(str(t.folder / "bucket-0"))
    t.import_files(t.folder / "bucket-0").wait(50)
    (t.folder / "snapshot").mkdir()
    (t.folder / "snapshot/snapshot-1").write_text("{}")
    assert "mirrors another format" in t.why_not("rewrite_data_files")
    shutil.rmtree(t.folder / "snapshot")
    assert "rewrite_data_files" in t.follow()


def test_a_nessie_table_is_compacted_and_nothing_is_deleted(t):
    t.create(properties={"nessie.commit.id": "ab12"}).append_small_files().wait(50).leave_an_orphan("theirs.parquet", 9)
    assert t.remedy("reclaimable_storage", "--audit") is None
    assert list(t.follow()) == ["rewrite_data_files"]


def test_a_clone_that_writes_to_its_sources_data_path(t, tmp_path):
    shared = {"write.data.path": tmp_path / "shared"}
    t.create(properties=shared).append_small_files()
    clone = t.sibling("clone").create(properties=shared).import_files(tmp_path / "shared")
    assert "clone uses a folder" in compact_and_age(t).why_not("expire_snapshots")
    assert ".t uses a folder" in compact_and_age(clone).why_not("expire_snapshots")


def test_a_clone_that_calls_its_sources_files_its_own(t):
    source = t.sibling("source").create().append_small_files()
    t.create(properties={"icelens.owns_external_files": "true"}).import_files(source.folder / "data")
    assert "source has files in the same folders" in compact_and_age(t).why_not("expire_snapshots")


def test_two_weeks_of_advice_for_a_table_that_is_registered_in_a_second_catalog(t, tmp_path):
    t.create().append(0, 60, files=2).size_target(1).wait(10)
    for name, value in hadoop_catalog("staging", tmp_path).items():
        t.spark.conf.set(name, value)
        t.engine.conf().set(name, value)
    t.sql(f"CALL staging.system.register_table('{t.database}.t', '{t.metadata_file()}')")
    copy = SparkTable(t.spark, t.engine, tmp_path, t.database, catalog="staging")
    t.other_catalogs.append(copy)
    copy.other_catalogs.append(t)
    copy.set({"icelens.owns_external_files": "true"})  # this kind of catalog keeps new manifests in its own folder
    copy.sql(f"INSERT OVERWRITE {copy} SELECT id FROM range(1000, 1060, 1, 6)")
    actions = set()
    for day in range(1, 15):
        for table in (copy, t):
            table.wait(1).append(2000 + day, 2001 + day)
            actions.update(table.run(table.icelens("recommend")["statements"]))
    assert not actions & {"expire_snapshots", "remove_orphan_files"}
    for table, first_id in ((t, 0), (copy, 1000)):
        assert sorted(row.id for row in table.sql(f"SELECT id FROM {table}")) == [
            *range(first_id, first_id + 60),
            *range(2001, 2015),
        ]
    assert f"lake:{t.database}.t has the same UUID" in copy.why_not("expire_snapshots")

    copy.other_catalogs.clear()  # which shows that only the look into the other catalog saved the files
    copy.run(copy.advice()["statements"])
    with pytest.raises(Exception, match=r"does not exist|Failed to open"):
        t.sql(f"SELECT sum(hash(id)) FROM {t}")
