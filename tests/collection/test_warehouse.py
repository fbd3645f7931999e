"""The bytes outside the tables, in the store, the routes and the command."""

import json
from contextlib import closing
from datetime import timedelta

import pytest
import time_machine

from functions import fanout, storage
from icelens.clock import Deadline, utc_now
from icelens.collection.storage.warehouse_job import claim_warehouse_job, run_warehouse_job
from icelens.errors import AccessDenied, IceLensError, OutOfTime
from icelens.lake.files import FileReader
from icelens.lake.folder_pages import FolderPages
from icelens.local.storage_runner import StorageRunner
from tests.support.bucket import BUCKET, BucketFleet, kinds
from tests.support.commands import as_json, in_process
from tests.support.fleet import later
from tests.support.lake import DELETED, File, files
from tests.support.lambdas import cold_start, context, sample, sqs_record


@pytest.fixture
def lake(aws, database_url, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "glue")
    with closing(BucketFleet(aws, database_url)) as fleet:
        yield fleet


def expire(lake, table, deletes_files):
    """Expires all but the last two snapshots, as Spark does, or as PyIceberg does, which deletes no file."""

    def paths(snapshots):
        rows = [row for each in snapshots for row in table.history[each["snapshot-id"]]]
        data = [file for row in rows for file in table.contents[row["manifest_path"]] if file.status != DELETED]
        lists = {each["manifest-list"] for each in snapshots}
        return lists | {row["manifest_path"] for row in rows} | {lake.path_of(table, file) for file in data}

    *old, _, _ = snapshots = table.metadata["snapshots"]
    table.expire([each["snapshot-id"] for each in old])
    if deletes_files:
        lake.delete(*paths(old) - paths(snapshots[-2:]))


def test_over_a_month_the_bill_is_the_bucket_and_falls_only_by_what_is_deleted(lake):
    orders = lake.table("shop.orders")
    events = lake.table("shop.events", **{"write.data.path": f"{BUCKET}elsewhere/events"})
    lake.table("shop.model", "shop/model/0", 7000)
    lake.table("shop.orders_old", size=9000)
    lake.table("shop.purged", size=8000)
    lake.table("shop.again", size=6000)
    returning = lake.table("shop.returning", size=5000)
    moving = lake.table("shop.renamed", size=4000)
    lake.table("shop.inner", "shop/orders/inner", 3000)
    lake.put(f"{BUCKET}athena-results/q.csv", bytes(500))
    for path in ("orders/data/", "orders/data/_temporary/a.parquet", "orders/metadata/version-hint.text", "loose"):
        lake.put(f"{BUCKET}shop/{path}", bytes(11))
    lake.put(f"{orders.location}/metadata/gone.stats", bytes(13))
    statistics = {"snapshot-id": 1, "statistics-path": f"{orders.location}/metadata/gone.stats"}
    lake.register("shop.orders", orders.save({"statistics": [statistics | {"file-size-in-bytes": 13}]}))

    def maintain(day):
        for name, table, folder in (("shop.orders", orders, None), ("shop.events", events, "elsewhere/events")):
            table.rewrite(table.live_files(), lake.files(table, 2000 + day, folder=folder))
            lake.files(table, 300, folder=folder)  # a job failed before its commit
            if day > 7:
                expire(lake, table, deletes_files=day % 2)
            lake.register(name, table)
        lake.table("shop.model", f"shop/model/{day}", 7000)

    def purge():
        lake.drop("shop.purged")
        lake.purge(f"{BUCKET}shop/purged")

    changes = {
        2: [lambda: lake.drop("shop.orders_old"), lambda: lake.drop("shop.returning")],
        5: [lambda: lake.table("shop.again", size=100), lambda: lake.register("shop.returning", returning)],
        9: [purge, lambda: lake.drop("shop.renamed"), lambda: lake.register("shop.new_name", moving)],
        16: [lambda: lake.purge(f"{BUCKET}shop/model/0"), lambda: lake.drop("shop.returning")],
        23: [lambda: lake.drop("shop.events")],
    }
    lake.settle()
    assert lake.bill() == lake.bytes_under()
    start = utc_now()
    bill, fallen_bytes = lake.bill(), 0
    for day in (2, 5, 9, 16, 23, 30):
        with time_machine.travel(start + timedelta(days=day, minutes=day)):
            if day < 30:
                maintain(day)
            for change in changes.get(day, []):
                change()
            for step in (lake.cycle, lake.account, lake.walk):
                step()
                fallen_bytes += max(0, bill - lake.bill())
                bill = lake.bill()
                assert fallen_bytes <= lake.deleted_bytes, (day, step.__name__)
            if day >= 16:  # every audit and the walk were due
                assert bill == lake.bytes_under(), day
            today = lake.get("/usage")["days"][-1]
    pages = lake.s3.get_paginator("list_objects_v2").paginate(Bucket="lakehouse")
    listed_bytes = sum(each["Size"] for page in pages for each in page["Contents"])
    assert today["stored_bytes"] + today["outside_bytes"] == bill == listed_bytes
    found = kinds(lake.get("/warehouse"))
    assert found["shop/orders_old/"] == ("dropped_table", "shop.orders_old")
    assert found["shop/model/2/"] == ("dropped_table", "shop.model")
    assert not found.keys() & {"shop/purged/", "shop/model/0/", "shop/renamed/", "shop/again/"}


def test_a_table_that_leaves_is_outside_at_once_and_one_that_returns_is_counted_once(lake):
    lake.configure()
    lake.table("a.stays")
    table = lake.table("b.goes", size=9000, owner="finance")
    lake.settle()
    blind = lake.get("/storage")
    assert blind["total"]["outside_bytes"] is lake.get("/usage")["days"][-1]["outside_bytes"] is None
    assert "has not listed the buckets" in blind["outside_note"] and "warehouse_buckets" in blind["outside_note"]
    assert lake.get("/usage")["outside_note"] == blind["outside_note"] == lake.get("/warehouse")["notes"][0]

    lake.drop("b.goes")
    lake.cycle()
    left_bytes = lake.bytes_under("b/")
    assert lake.bill() == lake.bytes_under()
    assert lake.bill("?database=b") == lake.bill("?owner=finance") == left_bytes
    assert lake.get("/usage?owner=finance")["days"][-1]["outside_bytes"] == left_bytes
    assert lake.get("/storage?database=a")["total"]["outside_bytes"] is None
    [folder] = lake.get("/warehouse")["folders"]
    assert (folder["table"], folder["file_count"], folder["bytes"]) == ("b.goes", None, left_bytes)

    lake.register("b.goes", table)
    lake.cycle()
    assert lake.bill() == lake.bytes_under()
    assert lake.get("/warehouse")["folders"] == []

    lake.drop("b.goes")
    lake.purge(table.location)
    lake.cycle()
    assert not lake.walk()
    with later(hours=2):
        assert lake.walk() and not lake.walk()
        assert lake.bill() == lake.bytes_under()


def test_a_table_that_moves_with_its_files_is_counted_once(lake):
    table = lake.table("db.t", size=50_000)
    lake.settle()
    table.manifests = []
    table.location = f"{BUCKET}db/new"
    kept = [File(file.size, path=f"{BUCKET}db/t/{file.path}") for file in next(iter(table.contents.values()))]
    lake.register("db.t", table.save({"location": table.location}).append(kept))
    lake.settle()
    assert lake.bill() == lake.bytes_under()
    assert "dropped_table" not in str([as_json("warehouse"), lake.get("/warehouse")])


def test_the_route_and_the_command_tell_each_kind_of_folder(lake, monkeypatch):
    lake.table("shop.orders")
    old = lake.table("shop.orders_old")
    lake.table("shop.hadoop", "s3a://lakehouse/shop//hadoop")
    lake.table("tmp.excluded")
    lake.unlisted_table("hive/visits/inside")
    importer = lake.table("shop.importer")
    lake.register("shop.importer", importer.append(lake.files(importer, 70, folder="hive/visits/day=1")))
    hive = {"Name": "visits", "StorageDescriptor": {"Location": f"{BUCKET}hive/visits"}}
    lake.glue.create_table(DatabaseName="shop", TableInput=hive)
    for path in ("hive/visits/day=2/a", "views/v/metadata/00000-a.gz.metadata.json", "shop/delta/_delta_log/0.json"):
        lake.put(BUCKET + path, b"x")
    for marker in ("shop/", "shop/empty/", "shop_$folder$"):
        lake.put(BUCKET + marker, b"")
    lake.configure(warehouse_buckets="lakehouse", exclude_databases="tmp")
    lake.cycle()
    lake.drop("shop.orders_old")
    lake.settle()

    monkeypatch.setenv("ICELENS_EXCLUDE_DATABASES", "tmp")
    monkeypatch.setenv("ICELENS_DATABASE_URL", lake.database_url)
    listed = []
    list_page = FileReader.list_page
    monkeypatch.setattr(FileReader, "list_page", lambda *given: listed.append(given[1]) or list_page(*given))
    stored, live = lake.get("/warehouse"), as_json("warehouse")
    assert stored | {"walked_at": None} == live | {"walked_at": None}
    assert kinds(live) == {
        "shop/orders_old/": ("dropped_table", "shop.orders_old"),
        "tmp/excluded/": ("unknown", "tmp.excluded"),
        "hive/visits/day=2/": ("other_format", "shop.visits"),
        "hive/visits/inside/": ("dropped_table", None),
        "shop/delta/": ("other_format", None),
        "views/": ("unknown", None),
    }
    assert not [folder for folder in listed if folder.startswith(f"{BUCKET}shop/orders/")]
    assert old.metadata_location in [each["metadata_location"] for each in live["folders"]]
    assert not live["is_partial"] and lake.bill() == lake.bytes_under()
    page = lake.get("/warehouse?limit=2&offset=2")
    assert (page["folders"], page["next_offset"], page["bytes"]) == (live["folders"][2:4], 4, live["bytes"])
    assert f"dropped table  {BUCKET}shop/orders_old/ (shop.orders_old)" in in_process("warehouse", "lakehouse")

    lake.register("shop.back", old)
    lake.cycle()
    assert kinds(lake.get("/warehouse"))["shop/orders_old/"][0] == "unknown"
    lake.account()
    assert lake.bill() == lake.bytes_under()


def test_no_folder_is_a_dropped_table_while_a_table_is_not_located(lake):
    lake.table("db.t")
    lake.unlisted_table("db/old")
    lake.glue.create_table(DatabaseName="db", TableInput={"Name": "lost", "Parameters": {"table_type": "ICEBERG"}})
    lake.settle()
    for found in (lake.get("/warehouse"), as_json("warehouse")):
        assert kinds(found) == {"db/old/": ("unknown", None)}
        assert "db.lost" in found["notes"][0]


def test_a_bucket_that_cannot_be_listed_is_named_and_keeps_its_last_figures(lake, monkeypatch):
    lake.table("db.t")
    lake.unlisted_table("db/old")
    lake.configure(warehouse_buckets="lakehouse, nowhere")
    lake.settle()
    for found in (lake.get("/warehouse"), as_json("warehouse", "lakehouse", "s3://nowhere")):
        assert [each["location"] for each in found["unlisted"]] == ["s3://nowhere/"]
        assert found["is_partial"] and found["bytes"] == lake.bytes_under("db/old/")
    with pytest.raises(IceLensError, match="s3://nowhere/: there is no such bucket"):
        in_process("warehouse", "nowhere")
    with pytest.raises(IceLensError, match="expected an S3 bucket"):
        in_process("warehouse", "gs://lake")

    def deny(*_):
        raise AccessDenied("S3 answered HTTP 403")

    monkeypatch.setattr(FileReader, "list_page", deny)
    with later(days=7.1):
        lake.settle()
        assert lake.bill() == lake.bytes_under()
        assert f"partial, because {BUCKET} and s3://nowhere/ could not" in lake.get("/storage")["outside_note"]


def test_a_write_path_that_hides_the_bucket_is_named(lake):
    lake.table("db.t", **{"write.data.path": BUCKET.rstrip("/"), "write.object-storage.enabled": "true"})
    found = as_json("warehouse")
    assert found["is_partial"] and f"leaves out {BUCKET} of db.t" in found["notes"][0]


def test_a_walk_goes_on_after_each_time_out_and_stops_if_it_gets_nowhere(lake, monkeypatch):
    lake.table("a.t")
    lake.unlisted_table("a/old")
    lake.cycle(), lake.account()
    fetch = FolderPages.fetch

    def run(page_count):
        deadline, turns = Deadline(), iter(range(page_count))

        def fetch_until_time_is_up(*given):
            if next(turns, None) is None:
                monkeypatch.setattr(deadline, "_ends_at", 0)
                raise OutOfTime("waiting for S3")
            return fetch(*given)

        monkeypatch.setattr(FolderPages, "fetch", fetch_until_time_is_up)
        assert claim_warehouse_job(lake.collector) and not claim_warehouse_job(lake.collector)
        return run_warehouse_job(lake.collector, deadline)

    assert [run(1), run(1)] == [None, None]
    assert "first walk is under way" in lake.get("/storage")["outside_note"]
    assert run(1) is None
    assert lake.bill() == lake.bytes_under()
    with later(days=7.1):
        assert "timed out" in run(0)
        assert not claim_warehouse_job(lake.collector)
        assert "The latest walk of the buckets failed" in lake.get("/warehouse")["notes"][0]


def test_the_handlers_queue_the_walk_and_give_up_one_that_keeps_dying(lake, aws, monkeypatch):
    lake.table("db.t")
    lake.unlisted_table("db/old")
    lake.cycle(), lake.account()
    urls = {name: aws("sqs").create_queue(QueueName=name)["QueueUrl"] for name in ("QUEUE", "STORAGE_QUEUE")}
    variables = {f"{name}_URL": url for name, url in urls.items()}
    for name, value in (variables | {"DATABASE_URL": lake.database_url, "WAREHOUSE_BUCKETS": "lakehouse"}).items():
        monkeypatch.setenv(f"ICELENS_{name}", value)
    cold_start()
    try:
        fanout.handler({}, context())
        [message] = aws("sqs").receive_message(QueueUrl=urls["STORAGE_QUEUE"], MaxNumberOfMessages=10)["Messages"]
        assert json.loads(message["Body"]) == sample("warehouse")
        storage.handler({"Records": [sqs_record("1", message["Body"], receive_count=4)]}, context())
        assert "died without a result" in lake.get("/warehouse")["notes"][0]
        assert not claim_warehouse_job(lake.collector)
        with later(hours=25):
            assert claim_warehouse_job(lake.collector)
            storage.handler({"Records": [sqs_record("2", message["Body"])]}, context())
            assert lake.bill() == lake.bytes_under()
            lake.put(f"{BUCKET}new", b"bytes")
            assert storage.handler(sample("warehouse"), context()) == {"error": None}
            assert lake.bill() == lake.bytes_under()
    finally:
        cold_start()


def test_on_this_machine_the_tables_common_parent_is_walked(fleet):
    for name in ("a.t", "b.t", "b.old"):
        fleet.table(name).append(files(1, 100)).with_files_on_disk()
    del fleet.rest.tables["b", "old"]
    (fleet.folder / "link").symlink_to(fleet.folder / "a")
    fleet.cycle()
    StorageRunner(fleet.collector, print).run_due_jobs()
    found = fleet.get("/warehouse")
    assert found["locations"] == [f"{fleet.folder}/"]
    assert kinds(found) == {f"{fleet.folder}/b/old/": ("dropped_table", None)}
    assert found["bytes"] == sum(path.stat().st_size for path in (fleet.folder / "b/old").rglob("*.*"))
