"""A table is failing, or not, in the same way on every route and in the feed of changes."""

from pathlib import Path

import pytest

from icelens.clock import Deadline
from icelens.collection.cycles.closing import close_if_done
from icelens.collection.cycles.jobs import MAX_DELIVERIES
from icelens.collection.cycles.manual import collect_one
from icelens.errors import Unavailable
from icelens.lake.files import FileReader
from icelens.names import TableName
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")


def kinds(fleet):
    return [change["kind"] for change in reversed(fleet.get("/health/changes?kind=all")["changes"])]


def test_a_table_that_no_worker_tried_is_late_and_sends_no_alert(glue_fleet):
    glue_fleet.table("db.t").append(files(30))
    glue_fleet.cycle()
    [abandoned] = glue_fleet.start()
    with later(minutes=30):
        [unchanged] = glue_fleet.start()
        assert [failure["late"] for failure in glue_fleet.failures({"id": abandoned.cycle_id})] == [True]
        assert glue_fleet.names("?failing=true") == []
        assert glue_fleet.get("/maintenance/queue")["total_count"] == 1
        glue_fleet.run(unchanged)
        assert kinds(glue_fleet) == []


def test_a_catalog_that_goes_down_after_its_listing_fails_no_table(fleet):
    for name in "tuvw":
        fleet.table(f"db.{name}")
    fleet.cycle()
    jobs = fleet.start()
    fleet.rest.intercept = lambda request: error(503) if "/db/tables/" in request.path else None
    with pytest.raises(Unavailable):
        fleet.run(jobs[0])
    fleet.rest.intercept = lambda request: error(503) if "/tables/" in request.path else None
    for delivery in range(2, MAX_DELIVERIES):
        fleet.rest.requests.clear()
        for job in jobs:
            with pytest.raises(Unavailable, match="HTTP 503"):
                fleet.run(job, delivery)
        assert len({request.path for request in fleet.rest.requests if "/db/tables/" in request.path}) == 3
    assert [fleet.run(job, MAX_DELIVERIES).closed_cycle for job in jobs] == [False, False, False, True]
    assert collect_one(fleet.collector, TableName.parse("db.t"), Deadline()).outcome == "failed"
    assert fleet.get("/cycles")["cycles"][0]["abandoned_count"] == 4
    assert (fleet.names("?failing=true"), kinds(fleet)) == ([], [])


def test_a_read_that_the_user_stops_fails_no_table(fleet):
    fleet.table("db.t")
    [job] = fleet.start()
    deadline = Deadline()
    deadline.expire()
    with pytest.raises(Unavailable):
        fleet.run(job, deadline=deadline)
    with later(minutes=30):
        fleet.start()
        assert fleet.names("?failing=true") == []


@pytest.mark.parametrize("lost", [".metadata.json", "/metadata/snap-"])
def test_an_idle_table_that_loses_a_file_fails_within_a_day_with_no_audit(glue_fleet, lost):
    glue_fleet.table("db.t").append(files(1))
    glue_fleet.cycle()
    objects = glue_fleet.rest.objects
    gone = {path: objects.pop(path) for path in list(objects) if lost in path}
    with later(days=1):
        assert [glue_fleet.cycle()["failed_count"] for _ in range(2)] == [1, 1]
        assert "NoSuchKey" in glue_fleet.get("/tables")["tables"][0]["last_error"]
        objects.update(gone)
        glue_fleet.cycle()
        assert kinds(glue_fleet) == ["failing", "recovered"]


def test_an_outage_of_the_storage_puts_the_daily_check_off_for_up_to_a_day(glue_fleet, monkeypatch):
    glue_fleet.table("db.t").append(files(1))
    glue_fleet.cycle()

    def unavailable(*_):
        raise Unavailable("S3 answered HTTP 503")

    monkeypatch.setattr(FileReader, "read", unavailable)
    for days, failed_count in ((1, 0), (2, 1)):
        with later(days=days):
            assert glue_fleet.cycle()["failed_count"] == failed_count


@pytest.mark.parametrize("down", ["/hr/tables/", "/tables/"], ids=["failing", "late"])
def test_a_new_table_that_an_outage_hides_holds_back_an_expiry_until_it_answers(fleet, down):
    fleet.table("db.t").aged(40).overwrite(files(1), 30).aged(20, 10)
    fleet.cycle()
    assert "expire_snapshots" in fleet.advice("db.t")["recommended_actions"]
    fleet.table("hr.hidden").save({"current-snapshot-id": 404})
    fleet.rest.intercept = lambda request: error(503) if down in request.path else None
    fleet.cycle()
    fleet.rest.intercept = lambda request: None
    assert "hr.hidden may have imported" in fleet.advice("db.t")["plan"]["expire_snapshots"]["reason"]
    fleet.cycle()
    assert "expire_snapshots" in fleet.advice("db.t")["recommended_actions"]


def test_a_rest_table_that_its_etag_calls_unchanged_is_checked_too(fleet):
    fleet.rest.etags = True
    table = fleet.table("db.t").append(files(1))
    fleet.cycle()
    Path(table.snapshot["manifest-list"]).unlink()
    assert fleet.cycle()["failed_count"] == 0
    assert "no such file" in collect_one(fleet.collector, TableName.parse("db.t"), Deadline()).error
    assert fleet.cycle()["failed_count"] == 1


def test_each_idle_table_is_checked_once_a_day_at_its_own_time(glue_fleet):
    for number in range(8):
        glue_fleet.table(f"db.t{number}").append(files(1))
    glue_fleet.cycle()
    checked = []
    for hours in range(4, 49, 4):
        glue_fleet.rest.requests.clear()
        with later(hours=hours):
            glue_fleet.cycle()
        checked.append([each.path for each in glue_fleet.rest.requests if each.path.startswith("/lakehouse/db")])
    assert checked[:6] == checked[6:]
    assert sum(map(len, checked[:6])) == 2 * 8
    assert max(map(len, checked)) == 2 * 2


def test_a_job_that_was_waiting_for_the_catalog_blames_the_catalog(fleet):
    fleet.table("db.t")
    [job] = fleet.start()
    fleet.rest.intercept = lambda request: error(503) if "/tables/t" in request.path else None
    with pytest.raises(Unavailable):
        fleet.run(job)
    with later(minutes=30):
        fleet.start()
        assert "HTTP 503" in fleet.failures({"id": job.cycle_id})[0]["error"]


def test_a_job_that_never_started_does_not_hide_why_the_table_fails(fleet):
    fleet.table("db.t").save({"current-snapshot-id": 404})
    fleet.cycle()
    fleet.start()
    with later(minutes=30):
        fleet.start()
        assert "snapshot 404" in fleet.get("/tables/db/t/inventory")["last_error"]


def test_a_cycle_whose_collector_died_ends_once_others_have_overtaken_it(fleet):
    fleet.table("db.t")
    fleet.start()
    for _ in range(3):
        fleet.cycle()
    assert [cycle["complete"] for cycle in fleet.get("/cycles")["cycles"]] == [True] * 4
    assert kinds(fleet) == []


def test_one_of_the_workers_that_find_a_cycle_done_closes_it(fleet, monkeypatch):
    fleet.table("db.t")
    [job] = fleet.start()
    others = []

    def meanwhile(collector):
        monkeypatch.setattr("icelens.collection.cycles.closing.refresh_neighbours", lambda _: None)
        others.append(close_if_done(collector, job.cycle_id))

    monkeypatch.setattr("icelens.collection.cycles.closing.refresh_neighbours", meanwhile)
    assert fleet.run(job).closed_cycle is False
    assert others == [True]


@pytest.mark.parametrize("lost", ["", "/metadata/snap-", "-m0.avro"], ids=["location", "list", "manifest"])
def test_an_idle_glue_table_that_loses_its_metadata(glue_fleet, lost):
    glue_fleet.rest.lists_objects = True
    glue_fleet.table("db.t").append(files(30))
    glue_fleet.cycle(), glue_fleet.account()
    objects = glue_fleet.rest.objects
    gone = {path: objects.pop(path) for path in list(objects) if lost in path}
    with later(days=8):
        glue_fleet.cycle(), glue_fleet.account(), glue_fleet.cycle()
        assert "NoSuchKey" in glue_fleet.get("/tables")["tables"][0]["last_error"]
        assert glue_fleet.advice("db.t")["skip_reasons"] == ["status_unavailable"]
        glue_fleet.rest.requests.clear()
        glue_fleet.account()
        assert not [each for each in glue_fleet.rest.requests if "list-type" in each.query], "it is listed again"

        objects.update(gone)
        glue_fleet.cycle(), glue_fleet.account()
        [row] = glue_fleet.get("/tables")["tables"]
        assert row["last_error"] is None
        assert row["issue_codes"] == ["small_files"]


def test_an_idle_rest_table_that_loses_a_manifest(fleet):
    table = fleet.table("db.t").append(files(1)).with_files_on_disk()
    fleet.cycle(), fleet.account()
    Path(table.manifests[0]["manifest_path"]).unlink()
    with later(days=8):
        fleet.account()
        assert fleet.storage("db.t")["audit"]["missing"]["examples"] == [table.manifests[0]["manifest_path"]]
        assert fleet.cycle()["failed_count"] == 1


@pytest.mark.parametrize("damaged", [".metadata.json", "/metadata/snap-", "-m0.avro"])
def test_an_idle_glue_table_whose_metadata_is_cut_short(glue_fleet, damaged):
    glue_fleet.rest.lists_objects = True
    glue_fleet.table("db.t").append(files(1))
    glue_fleet.cycle(), glue_fleet.account()
    objects = glue_fleet.rest.objects
    objects |= {path: data[:-9] for path, data in objects.items() if damaged in path}
    with later(days=8):
        glue_fleet.cycle(), glue_fleet.account(), glue_fleet.cycle()
        assert "truncated" in glue_fleet.get("/tables")["tables"][0]["last_error"]


def test_a_lost_manifest_list_is_found_where_listing_is_denied(glue_fleet):
    glue_fleet.rest.listing_status = 403
    table = glue_fleet.table("db.t").append(files(1))
    glue_fleet.cycle(), glue_fleet.account()
    del glue_fleet.rest.objects[table.snapshot["manifest-list"]]
    with later(days=8):
        glue_fleet.cycle(), glue_fleet.account(), glue_fleet.cycle()
        assert "NoSuchKey" in glue_fleet.get("/tables")["tables"][0]["last_error"]


def test_the_jobs_behind_those_that_met_an_outage_name_it(fleet):
    fleet.table("db.t"), fleet.table("db.u")
    first, _ = fleet.start()
    fleet.rest.intercept = lambda request: error(503)
    with pytest.raises(Unavailable):
        fleet.run(first)
    with later(hours=1):
        fleet.start()
        errors = [failure["error"] for failure in fleet.failures({"id": first.cycle_id})]
    assert ["HTTP 503" in text for text in errors] == [True, True]


def test_a_late_job_does_not_fail_a_table_that_has_been_dropped(fleet):
    for name in "tuvw":
        fleet.table(f"db.{name}")
    fleet.cycle()
    jobs = fleet.start()
    del fleet.rest.tables["db", "t"]
    fleet.cycle()
    for job in jobs:
        fleet.run(job)
    assert kinds(fleet) == ["dropped"]


def test_a_database_that_is_always_denied_does_not_silence_new_tables(fleet):
    fleet.table("db.old"), fleet.table("denied.t")
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/denied/tables") else None
    fleet.cycle()
    with later(days=2):
        fleet.table("db.new").append(files(30))
        fleet.cycle()
        assert kinds(fleet) == ["new"]
