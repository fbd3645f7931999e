from pathlib import Path

import pytest

from icelens.clock import Deadline, utc_now
from icelens.collection.cycles.starting import start_cycle
from icelens.errors import Unavailable
from icelens.lake.reader import TableReader
from tests.support.fleet import counts, later
from tests.support.lake import File, files
from tests.support.rest_server import error
from tests.support.retention import let_the_clock_settle

pytestmark = pytest.mark.usefixtures("no_backoff")
STATUS = "/tables/db/t/status/cached"
HISTORY = "/tables/db/t/health/history"


def test_duplicates_count_once(fleet):
    fleet.table("db.t"), fleet.table("db.u")
    now = utc_now()
    first, second = fleet.start(now)
    assert fleet.start(now) == []
    assert [fleet.run(job).outcome for job in (first, first, second)] == ["collected", "duplicate", "collected"]
    assert [counts(cycle) for cycle in fleet.get("/cycles")["cycles"]] == [(True, 2, 2, 0)]
    assert len(fleet.get(HISTORY)["history"]) == 1


def test_an_empty_catalog_completes_at_once(fleet):
    assert counts(fleet.cycle()) == (True, 0, 0, 0)


def test_a_fanout_that_died_is_finished_by_its_retry(fleet):
    fleet.table("db.t"), fleet.table("db.u")
    now = utc_now()

    def send_one_and_die(jobs):
        fleet.run(jobs[0])
        raise SystemExit

    with pytest.raises(SystemExit):
        start_cycle(fleet.collector, now, send_one_and_die, Deadline())
    [job] = fleet.start(now)
    assert job.table_name == "u"
    assert fleet.run(job).closed_cycle is True


def test_a_broken_table_fails_alone_and_keeps_its_last_good_report(fleet):
    table = fleet.table("db.t").append(files(2))
    fleet.table("db.u")
    fleet.cycle()
    path = Path(table.append(files(1)).manifests[-1]["manifest_path"])
    whole = path.read_bytes()
    path.write_bytes(b"junk")
    cycle = fleet.cycle()
    assert counts(cycle) == (True, 2, 1, 1)
    status = fleet.get(STATUS)
    assert status["last_error"] == fleet.failures(cycle)[0]["error"]
    assert status["last_error"].startswith(f"reading manifest {path}: not an Avro file")
    assert status["files"]["data_file_count"] == 2
    assert fleet.names("?failing=true") == ["db.t"]
    path.write_bytes(whole)
    fleet.cycle()
    assert fleet.get(STATUS)["last_error"] is None


def test_a_temporary_error_is_retried_and_its_last_attempt_recorded(fleet):
    fleet.table("db.t")
    [job] = fleet.start()
    fleet.rest.intercept = lambda request: error(503) if "/tables/t" in request.path else None
    for delivery in (1, 2):
        with pytest.raises(Unavailable):
            fleet.run(job, delivery)
    assert "catalog unavailable: HTTP 503" in fleet.run(job, 3).error


def test_a_job_that_keeps_killing_its_worker_becomes_a_failure(fleet, monkeypatch):
    fleet.table("db.t")
    [job] = fleet.start()
    monkeypatch.setattr(TableReader, "read_table", lambda *_, **__: exit())
    for delivery in (1, 2, 3):
        with pytest.raises(SystemExit):
            fleet.run(job, delivery)
    result = fleet.run(job, 4)
    assert result.closed_cycle
    assert "ran out of time or memory" in result.error


def test_a_lost_job_is_failed_by_a_later_cycle_without_marring_newer_results(fleet):
    fleet.table("db.t")
    [lost] = fleet.start()
    with later(minutes=15):
        fleet.cycle()
    with later(minutes=30):
        fleet.start()
        oldest = fleet.get("/cycles")["cycles"][-1]
        assert counts(oldest) == (True, 1, 0, 1)
        assert fleet.get(STATUS)["last_error"] is None
        assert "never started" in fleet.failures(oldest)[0]["error"]
        assert fleet.run(lost).outcome == "duplicate"


def test_an_older_result_never_replaces_a_newer_one(fleet, monkeypatch):
    table = fleet.table("db.t").append(files(1))
    [slow] = fleet.start()

    def overtaken(*arguments, inspect=TableReader.read_table, **options):
        result = inspect(*arguments, **options)
        monkeypatch.setattr(TableReader, "read_table", inspect)
        table.append(files(1))
        fleet.cycle()
        return result

    monkeypatch.setattr(TableReader, "read_table", overtaken)
    assert fleet.run(slow).outcome == "collected"
    assert fleet.get(STATUS)["files"]["data_file_count"] == 2
    assert [row["data_file_count"] for row in fleet.get(HISTORY)["history"]] == [2, 1]


@pytest.mark.parametrize(("failing_path", "database"), [("/db/tables", "db"), ("/namespaces", None)])
def test_a_failed_listing_drops_nothing_and_shows_on_the_cycle(fleet, failing_path, database):
    fleet.table("db.t"), fleet.table("other.t")
    fleet.cycle()
    synced = fleet.get("/tables/cache-status")
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith(failing_path) else None
    cycle = fleet.cycle()
    assert cycle["complete"] is True
    assert cycle["listing_failure_count"] == 1
    assert [(failure["database"], failure["table_name"]) for failure in fleet.failures(cycle)] == [(database, None)]
    assert fleet.names() == ["db.t", "other.t"]
    assert fleet.get("/tables/cache-status") == synced


def test_a_table_that_leaves_and_returns_has_its_history(fleet):
    table = fleet.table("db.t").append(files(1))
    fleet.table("other.t")
    fleet.cycle()
    del fleet.rest.tables["db", "t"]
    fleet.cycle()
    assert fleet.names() == ["other.t"]
    assert len(fleet.get("/databases")["databases"]) == 1
    assert fleet.api.get("/tables/db/t/maintenance/recommendation").status_code == 404
    fleet.rest.tables["db", "t"] = table
    fleet.cycle()
    assert fleet.names() == ["db.t", "other.t"]
    assert len(fleet.get(HISTORY)["history"]) == 2


def test_a_new_table_under_an_old_name_inherits_nothing(fleet):
    old = fleet.table("db.t").append([File(size=100)], codec="null")
    fleet.cycle()
    new = fleet.table("db.t")
    row = new.add_manifest([File(size=200)], codec="null")
    old_path = old.manifests[0]["manifest_path"]
    Path(row["manifest_path"]).replace(old_path)
    assert row["manifest_length"] == old.manifests[0]["manifest_length"]
    row["manifest_path"] = old_path
    new.commit()
    fleet.cycle()
    assert fleet.get(STATUS)["files"]["total_data_size_bytes"] == 200


def test_retention_keeps_14_days_and_every_listed_tables_report(fleet):
    table = fleet.table("db.t")
    fleet.table("db.dropped")
    fleet.cycle()
    del fleet.rest.tables["db", "dropped"]
    table.save({"current-snapshot-id": 404})
    fleet.cycle()
    with later(days=13.9):
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert len(fleet.history("db.t")) == 1
        assert len(fleet.history("db.dropped")) == 1
    with later(days=14.1):
        fleet.cycle()
        assert fleet.history("db.t") == []
        assert fleet.sql("SELECT table_name FROM tables") == [{"table_name": "t"}]
        assert fleet.sql("SELECT min(id) FROM cycles") == [{"min": 3}]
        assert fleet.get(STATUS)["stale"] is True


def test_a_table_that_cannot_be_addressed_is_a_visible_failure(fleet, table):
    fleet.rest.tables = dict.fromkeys(
        [("db", "a/b"), ("db", "nul\x00"), ("a.b", "t"), ("a", "b", "t"), ("db", "fine")], table
    )
    cycle = fleet.cycle()
    assert counts(cycle) == (True, 5, 1, 4)
    assert [failure["table_name"] for failure in fleet.failures(cycle)] == ["t", "t", "a/b", "nul\\x00"]


def test_odd_text_and_large_ids_survive_the_store(fleet):
    table = fleet.table("db.t")
    table.add_manifest(files(5, partition="nul\x00"))
    table.commit(snapshot_id=9007199254740993).set({"icepack.note": "\x00", "s3.secret-access-key": "hunter2"})
    table.save({"location": "s3://b/\x00" + "x" * 5000, "table-uuid": "\x00"})
    assert counts(fleet.cycle()) == (True, 1, 1, 0)
    snapshot = fleet.get(STATUS)["snapshot"]
    assert snapshot["current_snapshot_id"] == 9007199254740993
    assert snapshot["current_snapshot_id_str"] == "9007199254740993"
    assert fleet.get("/tables/db/t/maintenance/recommendation")["policy"]["icepack_config"] == {"note": "\x00"}
    assert "hunter2" not in str(fleet.sql("SELECT * FROM facts, reports"))


def test_another_catalog_cannot_drop_the_fleet_unless_it_is_told_to(fleet):
    fleet.table("db.t")
    fleet.cycle()
    fleet.rest.tables = {("new", "t"): fleet.rest.tables["db", "t"]}
    fleet.catalog.name = "other"
    [failure] = fleet.failures(fleet.cycle())
    assert "other (rest)" in failure["error"]
    assert "ICELENS_REPLACES_CATALOG=lake " in failure["error"]
    assert fleet.names() == ["db.t"]
    fleet.configure(replaces_catalog="Lake")
    assert [fleet.cycle()["listing_failure_count"] for _ in range(4)] == [1, 1, 1, 0]
    assert fleet.names() == ["new.t"]


def test_a_fault_of_icelens_is_logged_without_its_text(fleet, monkeypatch, caplog):
    fleet.table("db.t")
    monkeypatch.setattr("icelens.lake.reader.measure_on_demand", lambda *_: {}["hunter2"])
    assert fleet.failures(fleet.cycle())[0]["error"] == "unexpected KeyError"
    for view in ("status", "maintenance/recommendation"):
        caplog.clear()
        reply = fleet.api.get(f"/tables/db/t/{view}")
        assert reply.status_code == 500
        assert reply.json() == {"detail": "internal error: unexpected KeyError"}
        assert "in read_facts" in caplog.text and "KeyError: 'hunter2'" not in caplog.text
