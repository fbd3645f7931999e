"""Whose files a table's are decides its statements, remedies, issues and reclaimable bytes, and they all agree."""

from dataclasses import replace

import pytest

from icelens.analysis.surroundings.neighbours import Location
from icelens.errors import AccessDenied
from icelens.iceberg.external_files import MAX_EXTERNAL_FOLDERS
from icelens.lake.files import FileReader
from tests.support.lake import FULL, File, among, files

GIB = 1 << 30
LOW = {"expirable_snapshots_warning_count": 1, "pinned_storage_warning_bytes": 1, "metadata_warning_bytes": 1000}
HISTORY_ISSUES = {"expirable_snapshots", "reclaimable_storage", "pinned_storage", "metadata_size"}


@pytest.fixture
def wasteful(table):
    """It has 2 GiB of old files, 2 GiB that a tag holds, 4 GiB of orphans and small files."""
    table.append(files(4, FULL), 90).ref("old", "tag").overwrite(files(4, FULL), 80).overwrite(files(30), 70)
    table.with_files_on_disk().place("data/left.parquet", 4 * GIB, days_ago=9)
    return table


def verdict(table, *locations, gap=None):
    """Which deletions are offered. Every part of the report must agree on that."""
    report = table.report(
        around=table.accounted(audits=True) | {"neighbours": among(*locations, gap=gap)}, thresholds=LOW
    )
    advice = report.recommendation
    expires = "expire_snapshots" in advice.recommended_actions
    removes_orphans = any("remove_orphan_files" in (remedy.sql or "") for remedy in advice.remedies)
    assert report.storage.reclaimable_bytes // GIB == 2 * expires + 4 * removes_orphans
    issues = HISTORY_ISSUES.intersection(report.health.issue_codes())
    assert issues == (HISTORY_ISSUES if expires else {"reclaimable_storage"} if removes_orphans else set())
    return {name for name, is_offered in (("expiry", expires), ("orphans", removes_orphans)) if is_offered}


def test_a_table_whose_files_are_its_own(wasteful):
    assert verdict(wasteful) == {"expiry", "orphans"}


@pytest.mark.parametrize(
    "properties",
    [
        {"gc.enabled": "false"},
        {"gc.enabled": "yes"},
        {"nessie.commit.id": "ab", "gc.enabled": "true"},
        {"nessie.x": ""},
    ],
)
def test_a_history_that_is_not_the_tables_to_free(wasteful, properties):
    assert verdict(wasteful.set(properties)) == set()
    advice = wasteful.advice()
    assert advice.recommended_actions == ["rewrite_data_files"]
    assert "set it to true" not in advice.model_dump_json().lower()


def test_another_table_with_the_same_uuid(wasteful):
    assert verdict(wasteful, Location("db", "copy", "/elsewhere/", wasteful.metadata["table-uuid"])) == set()


def test_a_search_for_neighbours_that_stays_incomplete(wasteful):
    assert verdict(wasteful, gap="the listing of hr failed") == {"expiry"}


def test_a_lost_file(wasteful):
    wasteful.place(wasteful.live_files()[0].path).unlink()
    assert verdict(wasteful) == set()


@pytest.mark.parametrize("name", ["exports/part-0.parquet", "data/notes.txt"])
def test_foreign_files_are_no_orphans(wasteful, name):
    wasteful.place(name, 8 * GIB, days_ago=9)
    assert verdict(wasteful) == {"expiry"}
    storage = wasteful.report(around=wasteful.accounted(audits=True)).storage
    assert storage.audit.orphans.bytes == 12 * GIB, "what Spark would take"
    assert storage.orphan_bytes == 0
    assert name in storage.notes[0]


@pytest.mark.parametrize(
    ("folder", "fields", "offered"),
    [
        ("/data/*/", {"is_external": True}, set()),
        ("/data/p=a/*/", {"is_external": True}, set()),
        ("/../", {"is_external": True}, set()),
        ("/landing/*/", {"is_external": True}, {"expiry"}),
        ("/data/", {}, set()),
        ("/data/guest/", {}, {"expiry"}),
        ("/../", {}, {"expiry", "orphans"}),
    ],
)
def test_another_tables_folder(wasteful, folder, fields, offered):
    key = wasteful.location.removesuffix("table") if folder == "/../" else wasteful.location + folder
    assert verdict(wasteful, Location("db", "other", key, is_write_path=True, **fields)) == offered


def test_files_imported_from_a_table_inside(table):
    table.append([File(path="inner/data/theirs.parquet")], 90).overwrite(files(1), 80)
    inner = {"neighbours": among(Location("db", "inner", f"{table.location}/inner/"))}
    assert "expire_snapshots" in table.actions(around=table.accounted())
    assert "db.inner uses a folder" in table.advice(around=table.accounted() | inner).plan.expire_snapshots.reason


def test_two_tables_cannot_both_own_what_they_imported(table):
    table.set({"icelens.owns_external_files": "true"}).append([File(path="s3://hive/t/0")], 90).overwrite(files(1), 80)
    fellow = {"neighbours": among(Location("db", "other", "s3://hive/t/*/", is_write_path=True, is_external=True))}
    assert "expire_snapshots" in table.actions(around=table.accounted())
    assert "db.other" in table.advice(around=table.accounted() | fellow).plan.expire_snapshots.reason


@pytest.mark.parametrize("log", ["snapshot/snapshot-1", "_delta_log/0.json", ".hoodie/hoodie.properties"])
def test_another_formats_log_beside_files_outside_the_data_folder(table, log):
    table.append([File(path=f"bucket-0/{n}.parquet") for n in range(30)], 9).aged(8)
    assert "rewrite_data_files" in table.actions(), "as Dremio lays its files out"
    table.place(log, 2)
    assert table.actions() == []
    assert table.issues() == {}
    assert table.set({"icelens.owns_external_files": "true"}).actions() == []


@pytest.mark.parametrize("log", ["snapshot/snapshot-1", "_delta_log/0.json", ".hoodie/hoodie.properties"])
def test_another_formats_log_beside_an_ordinary_layout(table, log):
    table.append(files(30)).place(log, 2)
    assert table.actions() == []


def test_a_folder_that_is_only_called_snapshot_is_no_log(table):
    table.append(files(30)).place("snapshot/export.csv", 2)
    assert "rewrite_data_files" in table.actions()


@pytest.fixture
def denied_listing(monkeypatch):
    def deny(*_):
        raise AccessDenied("S3 answered HTTP 403")

    monkeypatch.setattr(FileReader, "find_subfolders", deny)


def test_a_listing_that_is_denied_lets_only_an_ordinary_layout_go_on(table, denied_listing):
    assert "expire_snapshots" in table.append(files(30)).actions()
    table.append([File(path=f"job/{n}.parquet") for n in range(30)])
    assert table.actions() == []
    assert "could not be listed" in table.advice().summary


def test_metadata_outside_its_folder_is_no_ordinary_layout(table, denied_listing):
    table.append(files(30))
    table.save({"location": f"{table.location}-paimon", "properties": {"write.data.path": f"{table.location}/data"}})
    assert table.actions() == []


def test_very_many_external_folders_are_summed_up(table):
    table.append([File(path=f"s3://hive/t/day={n}/hour={n % 3}/0") for n in range(4 * MAX_EXTERNAL_FOLDERS)])
    table.append([File(path="s3://other/one/0")])
    assert table.facts().counts.files.external_folders == ["s3://hive/t/", "s3://other/one/*/"]


@pytest.mark.parametrize("spelling", ["file:{}/data/a", "file://{}/data/a", "file:{}//data/a"])
def test_a_file_that_came_back_under_another_spelling(table, spelling):
    file = File(FULL, path="data/a")
    table.append([file], 90).overwrite(files(1), 80).append([replace(file, path=spelling.format(table.location))], 70)
    report = table.report(around=table.accounted())
    assert "spells the path" in report.recommendation.plan.expire_snapshots.reason
    assert report.storage.reclaimable_bytes == 0
    assert "expire_snapshots" in table.overwrite(files(1), 60).actions(around=table.accounted()), "both go together"


def test_an_import_since_the_accounting_may_have_respelled_a_file(table):
    table.set({"schema.name-mapping.default": "[]"}).append(files(1), 90).overwrite(files(1), 80)
    accounted = table.accounted()
    assert "expire_snapshots" in table.aged(0, summary={"spark.app.id": "load"}).actions(around=accounted)
    assert "expire_snapshots" not in table.aged(0).actions(around=accounted)


@pytest.mark.parametrize(("other", "issues"), [("s3a://b/k", {"duplicate_files": "critical"}), ("s3://c/k", {})])
def test_both_spellings_live_at_once_are_duplicates(table, other, issues):
    assert table.append([File(path="s3://b/k"), File(path=other)]).issues() == issues


def test_a_live_file_that_is_recorded_under_a_mount_point_is_no_orphan(table):
    table.append([File(4 * GIB, path="dbfs:/mnt/lake/t/data/live.parquet")]).place("data/live.parquet", 4 * GIB, 9)
    report = table.report(around=table.accounted(audits=True))
    assert report.storage.orphan_bytes == 0
    assert report.recommendation.remedies == []


def test_the_table_that_lent_the_files_keeps_them_whatever_the_importer_claims(table):
    table.set({"icelens.owns_external_files": "true"})
    table.append([File(path="s3://lake/source/data/0")], 90).overwrite(files(1), 80)
    source = {"neighbours": among(Location("db", "source", "s3://lake/source/"))}
    at_the_root = {"neighbours": among(Location("db", "root", "s3://lake/"))}
    assert "db.source" in table.advice(around=table.accounted() | source).plan.expire_snapshots.reason
    assert "expire_snapshots" in table.actions(around=table.accounted() | at_the_root)


def test_paimons_columns_are_no_ordinary_layout(table, denied_listing):
    table.append(files(30)).metadata["schemas"][0]["fields"].append({"id": 0, "name": "first", "type": "long"})
    assert table.save().actions() == []


def test_a_data_path_at_the_top_of_the_location_is_no_ordinary_layout(table, denied_listing):
    assert table.append(files(30)).set({"write.data.path": table.location}).actions() == []
