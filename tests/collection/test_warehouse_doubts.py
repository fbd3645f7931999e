"""A folder that a table needs is never called a dropped table, and a table's bytes are counted once."""

import json
from contextlib import closing

import pytest

from icelens.inspection import warehouse
from icelens.lake.files import FileReader
from icelens.local.storage_runner import StorageRunner
from tests.support.bucket import BUCKET, BucketFleet, kinds
from tests.support.commands import as_json
from tests.support.fleet import later
from tests.support.lake import File, Table
from tests.support.lambdas import register_in_glue


@pytest.fixture
def lake(aws, database_url, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "glue")
    with closing(BucketFleet(aws, database_url)) as fleet:
        yield fleet


def move(table, folder):
    table.location = BUCKET + folder
    return table.save({"location": table.location})


def test_a_former_location_with_only_the_tables_manifests_is_no_dropped_table(lake):
    table = lake.table("db.t", **{"write.data.path": f"{BUCKET}files"})
    lake.register("db.t", move(table, "db/new"))
    lake.cycle()
    lake.walk()  # the first walk can come before the table's first storage job
    lake.account()
    assert "dropped_table" not in str([lake.get("/warehouse"), as_json("warehouse")])
    with later(days=7.1):
        assert lake.walk()
        assert lake.get("/warehouse")["folders"] == []


def test_a_former_location_that_only_an_older_snapshot_needs_is_no_dropped_table(lake):
    table = lake.table("db.t")
    first_id, [old_file] = table.snapshot["snapshot-id"], table.live_files()
    log = [{"metadata-file": table.metadata_location, "timestamp-ms": 1}]
    move(table, "db/new").overwrite([File(old_file.size, path=f"{BUCKET}db/t/{old_file.path}")])
    lake.register("db.t", table.overwrite(lake.files(table, 10)).expire([first_id]).save({"metadata-log": log}))
    assert "dropped_table" not in str(as_json("warehouse"))


def test_a_table_that_is_registered_during_the_walk_is_no_dropped_table(lake, monkeypatch):
    lake.table("db.t")
    lake.unlisted_table("db/old")
    renamed = lake.unlisted_table("db/renamed")
    walk = warehouse.continue_walk
    monkeypatch.setattr(warehouse, "continue_walk", lambda *given: walk(*given) or lake.register("db.new", renamed))
    assert kinds(as_json("warehouse")) == {"db/old/": ("dropped_table", None), "db/renamed/": ("unknown", "db.new")}


def test_a_table_of_a_catalog_that_is_configured_and_not_watched_is_no_dropped_table(lake, rest, monkeypatch):
    lake.table("db.t")
    lake.unlisted_table("db/old")
    rest.tables["db", "theirs"] = lake.unlisted_table("db/theirs")
    monkeypatch.setenv("ICELENS_CATALOG", "lake")
    monkeypatch.setenv("PYICEBERG_CATALOG__OTHER__URI", rest.url)
    expected = {"db/old/": ("dropped_table", None), "db/theirs/": ("unknown", "other:db.theirs")}
    assert kinds(as_json("warehouse")) == expected

    monkeypatch.setenv("PYICEBERG_CATALOG__OTHER__TYPE", "nonsense")
    found = as_json("warehouse")
    assert kinds(found)["db/old/"][0] == "dropped_table"
    assert "the listing of catalog other failed" in " ".join(found["notes"])


def test_a_folder_that_was_written_since_a_failing_table_was_read_is_no_dropped_table(lake):
    lake.unlisted_table("db/old")
    lake.table("db.model", "db/model/1")
    with later(hours=1):
        lake.cycle()
    with later(hours=2):
        rebuilt = lake.table("db.model", "db/model/2")
        lake.put(rebuilt.metadata_location, b"unreadable")
    with later(hours=3):
        lake.cycle(), lake.walk()
        found = lake.get("/warehouse")
    assert kinds(found) == {"db/old/": ("dropped_table", None), "db/model/2/": ("unknown", None)}
    assert "db.model could not be read" in found["notes"][0]


@pytest.mark.parametrize(
    ("properties", "kind"), [({}, "dropped_table"), ({"schema.name-mapping.default": "[]"}, "unknown")]
)
def test_a_table_that_has_lost_a_manifest_list_casts_doubt_only_if_it_may_have_imported_files(
    lake, aws, properties, kind
):
    lake.unlisted_table("db/old")
    broken = lake.table("db.broken", **properties)
    aws("s3").delete_object(Bucket="lakehouse", Key=broken.snapshot["manifest-list"].removeprefix(BUCKET))
    assert kinds(as_json("warehouse")) == {"db/old/": (kind, None)}


def test_the_command_reads_only_the_tables_that_have_changed_since_the_store_measured_them(lake, monkeypatch):
    importer, changed = lake.table("db.importer"), lake.table("db.changed")
    lake.register("db.importer", importer.append(lake.files(importer, 70, folder="raw/a")))
    lake.settle()
    lake.register("db.changed", changed.append(lake.files(changed, 70, folder="raw/b")))
    monkeypatch.setenv("ICELENS_DATABASE_URL", lake.database_url)
    paths = []
    read = FileReader.read
    monkeypatch.setattr(FileReader, "read", lambda *given: paths.append(given[1]) or read(*given))
    assert as_json("warehouse")["folders"] == []
    assert paths and all(path.startswith(changed.location) for path in paths)


def test_odd_keys_are_counted_once_and_a_misspelt_folder_is_named(lake):
    lake.table("db.t")
    lake.unlisted_table("db/a b+c%2Fé")
    for key in ("/lead/a", "db//twice/a", "db/t_$folder$", "db/t0", "db/+ %41/x", "db/*/x", "db/😀/x"):
        lake.put(BUCKET + key, b"bytes")
    found = as_json("warehouse")
    assert found["bytes"] == lake.bytes_under() - lake.bytes_under("db/t/")
    assert kinds(found)["db/a b+c%2Fé/"] == ("dropped_table", None)
    assert as_json("warehouse", "lakehouse/bd")["notes"] == [f"Nothing is stored in {BUCKET}bd/. Check the spelling."]


def test_a_remote_catalogs_table_does_not_make_the_walk_list_this_machines_disk(lake, tmp_path):
    lake.table("db.t")
    (tmp_path / "private").write_text("text")
    register_in_glue(lake.glue, "db", "local", Table(tmp_path / "t").metadata_location)
    found = as_json("warehouse")
    assert found["folders"] == [] and [each["location"] for each in found["unlisted"]] == [f"{tmp_path}/"]


def test_with_audits_off_only_the_buckets_that_are_named_are_walked(lake):
    lake.table("db.t")
    for buckets, expected in ((None, []), ("lakehouse", [BUCKET])):
        lake.configure(audit_days=0, warehouse_buckets=buckets)
        lake.cycle()
        StorageRunner(lake.collector, print).run_due_jobs()
        assert lake.get("/warehouse")["locations"] == expected


def test_a_table_keeps_its_bytes_until_its_next_storage_job(lake):
    expired, repathed = lake.table("db.expired", size=9000), lake.table("db.repathed", size=8000)
    lake.files(repathed, 700)
    with later(minutes=1):
        lake.settle()
        bill = lake.bill()
        first_id = expired.snapshot["snapshot-id"]
        lake.register("db.expired", expired.append(lake.files(expired, 10)).expire([first_id]))
        lake.register("db.repathed", repathed.set({"write.data.path": f"{BUCKET}files"}))
        lake.cycle()
        assert lake.bill() == bill
        assert "last measured" in json.dumps(lake.storage("db.expired")["notes"])


def test_a_small_expirys_leftovers_are_counted_once_before_and_after_the_next_audit(lake):
    table = lake.table("db.t", size=500)
    first_id = table.snapshot["snapshot-id"]
    lake.register("db.t", table.overwrite(lake.files(table, 200_000)))
    with later(minutes=1):
        lake.settle()
        bill = lake.bill()
        lake.register("db.t", table.expire([first_id]))
        lake.settle()
        assert lake.bill() == bill
    with later(hours=25):
        lake.settle()
        assert lake.bill() == lake.bytes_under()


def test_a_write_path_in_another_tables_data_folder_is_counted_once(lake):
    lake.table("db.outer")
    lake.table("db.inner", size=9000, **{"write.data.path": f"{BUCKET}db/outer/data/inner"})
    with later(minutes=1):
        lake.settle()
        assert lake.bill() == lake.bytes_under()
