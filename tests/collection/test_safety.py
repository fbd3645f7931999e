"""The store, the live route, the queue and the commands withhold the same statements, for the same reasons."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from icelens.cli.checkup import Checkup
from icelens.cli.doctor import check_deployment
from icelens.cli.main import app
from icelens.errors import OutOfTime, Unavailable
from icelens.lake.files import FileReader
from tests.support import situations
from tests.support.agreement import assert_one_answer
from tests.support.commands import in_process
from tests.support.fleet import later
from tests.support.lake import FULL, File, files
from tests.support.rest_server import error
from tests.support.stage import under_a_stage

EXPIRY = "expire_snapshots"
COMPACTION = "rewrite_data_files"


@pytest.fixture(autouse=True)
def catalog(fleet, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)


def settle(fleet):
    for table in fleet.rest.tables.values():
        table.with_files_on_disk()
    fleet.cycle()
    fleet.account()
    fleet.cycle()


def agreed_advice(fleet):
    assert_one_answer(fleet.get, "db", "t")
    live = fleet.advice("db.t")
    printed = json.loads(in_process("recommend", "db.t", "--json", "--audit"))
    for key in ("recommended_actions", "summary", "awaits_enrolment", "caveats"):
        assert printed[key] == live[key], key
    assert [each["code"] for each in printed["remedies"]] == [each["code"] for each in live["remedies"]]
    script = in_process("scan", "--sql", "--with-dry-runs", "--audit", f"--engine={live['engine']}")
    assert script.count(";\n") - script.count("SELECT 'icelens-table-") == len(live["statements"])
    return live


def queued(fleet):
    return [row["table_name"] for row in fleet.get("/maintenance/queue")["queue"]]


@pytest.mark.parametrize(
    ("situation", "action", "says"),
    [
        (situations.with_a_delta_log, COMPACTION, "_delta_log/ in its location"),
        (situations.with_a_newer_metadata_file, COMPACTION, "If a failed commit left that file, delete it"),
        (situations.with_a_binary_key, COMPACTION, "binary key"),
        (situations.with_a_nested_key, COMPACTION, "key.id"),
        (situations.of_format_3_with_orc_files, COMPACTION, "changes the row ids"),
        (situations.of_format_3_with_many_manifests, "rewrite_manifests", "changes every row id"),
        (situations.imported_without, COMPACTION, "no column that is spelled userid"),
        (situations.upserted_under_the_old_spec, COMPACTION, "keys would be doubled"),
        (situations.with_a_reserved_column, COMPACTION, "_deleted"),
        (situations.with_columns_alike, COMPACTION, "userid and userId differ only by case"),
        (situations.zordered_by_a_boolean, COMPACTION, "z-order by a boolean"),
        (situations.of_a_materialized_view, COMPACTION, "REFRESH MATERIALIZED VIEW"),
        (situations.loaded_through_a_branch_in_trino, COMPACTION, "the branch named audit"),
    ],
)
def test_what_is_withheld(fleet, situation, action, says):
    situation(fleet.table("db.t"))
    settle(fleet)
    advice = agreed_advice(fleet)
    assert action not in advice["recommended_actions"]
    assert says in advice["plan"][action]["reason"]


@pytest.mark.parametrize(
    "situation",
    [situations.loaded_through_a_branch, situations.with_a_rejected_overwrite, situations.upserted_just_now],
)
def test_what_is_compacted_all_the_same(fleet, situation):
    situation(fleet.table("db.t"))
    settle(fleet)
    assert COMPACTION in agreed_advice(fleet)["recommended_actions"]


@pytest.mark.parametrize(
    ("situation", "says"),
    [
        (situations.imported_and_compacted, "icelens.owns_external_files"),
        (situations.with_orphans_beside_checkpoints, "_checkpoints/offsets/0"),
    ],
)
def test_a_blocked_table_is_a_warning(fleet, situation, says):
    situation(fleet.table("db.t"))
    settle(fleet)
    [remedy] = agreed_advice(fleet)["remedies"]
    assert remedy["code"] == "maintenance_blocked"
    assert says in remedy["text"]
    assert fleet.names("?health_status=warning&issue=maintenance_blocked") == ["db.t"]
    assert fleet.storage("db.t")["reclaimable_bytes"] == 0
    assert CliRunner().invoke(app, ["health", "db.t", "--fail-on", "maintenance_blocked"]).exit_code == 3


def test_health_reads_the_snapshots_before_it_calls_an_importer_blocked(fleet):
    table = fleet.table("db.t").append([File(path="s3://landing/still-live.parquet")], 70)
    situations.overdue(table)
    assert [each["code"] for each in json.loads(in_process("health", "db.t", "--json"))["issues"]] == [
        "expirable_snapshots"
    ]


def test_health_finds_the_files_of_an_earlier_write_path(fleet, tmp_path):
    table = situations.imported_and_compacted(fleet.table("db.t"))
    table.set({situations.NAME_MAPPING: None, "write.data.path": str(tmp_path / "new")})
    issues = json.loads(in_process("health", "db.t", "--json"))["issues"]
    assert [each["code"] for each in issues] == ["maintenance_blocked"]


def test_a_reader_keeps_last_weeks_load_for_the_retention(fleet):
    table = fleet.table("db.t").aged(30, 9).rewrite([], [], days_ago=8.5).aged(2)
    settle(fleet)
    assert agreed_advice(fleet)["plan"][EXPIRY]["retained_snapshot_count"] == len(table.metadata["snapshots"]) - 1


def test_a_deadline_under_a_shared_root_is_not_overdue_for_a_neighbours_file(fleet, tmp_path):
    for name, is_hashed, folder in (("t", "true", "0101/0101/0101/01010101/db/other"), ("u", "false", "p=a")):
        root = tmp_path / f"root-{name}"
        shared = {"write.data.path": str(root), "write.object-storage.enabled": is_hashed}
        fleet.table(f"db.{name}").set(shared | {"icelens.erase_within_days": "30"}).aged(1)
        fleet.table(f"db.beside_{name}").set(shared).place(root / folder / "live.parquet", 5, days_ago=40)
    settle(fleet)
    assert fleet.names("?issue=erasure_overdue") == []
    assert "erasure_overdue" not in in_process("scan", "--audit", "--json")

    fleet.rest.tables["db", "t"].place(tmp_path / "root-t/1101/0101/0101/01010101/db/t/left.parquet", 5, days_ago=40)
    assert "db/t/left.parquet" in in_process("recommend", "db.t", "--audit", "--json"), "its own orphans still count"


@pytest.mark.parametrize("fixture", ["fleet", "glue_fleet"])
def test_a_log_that_appears_on_an_idle_table_stops_the_sql_at_once_and_the_queue_within_a_day(request, fixture):
    fleet = request.getfixturevalue(fixture)
    fleet.rest.lists_objects = fleet.rest.etags = True
    table = situations.neglected(fleet.table("db.t"))
    fleet.cycle()
    assert fleet.advice("db.t")["statements"]
    table.write(f"{table.location}/_delta_log/0.json", b"{}")
    assert fleet.advice("db.t")["statements"] == []
    with later(hours=24):
        fleet.cycle()
        assert queued(fleet) == []
        assert_one_answer(fleet.get, "db", "t")


def test_a_cycle_lists_a_location_once_a_day_however_busy_the_table(glue_fleet):
    table = situations.neglected(glue_fleet.table("db.t"))
    for _ in range(3):
        table.append(files(1))
        glue_fleet.cycle()
    assert sum("list-type" in request.query for request in glue_fleet.rest.requests) == 2


def test_a_table_is_queued_again_within_an_hour_of_its_leftover_being_deleted(fleet):
    leftover = situations.neglected(fleet.table("db.t")).write_newer_metadata()
    fleet.cycle()
    assert queued(fleet) == []
    Path(leftover).unlink()
    with later(hours=1):
        fleet.cycle()
        assert queued(fleet) == ["t"]


def test_an_outage_of_the_listing_withholds_everything_and_changes_no_issue(fleet, monkeypatch):
    def fail(*_):
        raise Unavailable("S3 answered HTTP 503")

    situations.overdue(fleet.table("db.t"))
    with monkeypatch.context() as patch:
        patch.setattr(FileReader, "find_subfolders", fail)
        fleet.cycle()
        assert "HTTP 503" in fleet.advice("db.t")["summary"]
        assert queued(fleet) == []
        assert fleet.names("?issue=expirable_snapshots") == ["db.t"]
    fleet.cycle()
    assert queued(fleet) == ["t"]


@pytest.mark.parametrize("path", ["/namespaces/hr/tables", "/tables/u"])
@pytest.mark.parametrize(("status", "code"), [(503, "reclaimable_storage"), (403, "maintenance_blocked")])
def test_a_neighbour_in_an_outage_blocks_nothing_for_the_in_process(fleet, no_backoff, path, status, code):
    fleet.table("db.t").aged(3).with_files_on_disk().place("data/left.parquet", 4 * FULL, days_ago=30)
    fleet.table("hr.u").aged(1)
    fleet.rest.intercept = lambda request: error(status) if request.path.endswith(path) else None
    [remedy] = json.loads(in_process("recommend", "db.t", "--json", "--audit"))["remedies"]
    assert (remedy["code"], remedy["sql"]) == (code, None)


def test_old_counts_do_not_stand_in_after_a_change_of_spec(fleet, monkeypatch):
    def time_out(*_):
        raise OutOfTime("reading manifests")

    table = situations.neglected(fleet.table("db.t"))
    fleet.cycle()
    monkeypatch.setattr("icelens.lake.reader.digest_manifests", time_out)
    table.save()
    assert COMPACTION in fleet.advice("db.t")["recommended_actions"]
    table.save({"default-spec-id": 1})
    assert fleet.advice("db.t")["statements"] == []


@pytest.fixture
def default_settings(fleet, monkeypatch):
    monkeypatch.delenv("ICELENS_MAINTENANCE_ALLOWLIST")
    fleet.configure()


def test_by_default_no_interface_gives_an_expiry_and_each_says_why(fleet, default_settings):
    table = situations.neglected(fleet.table("db.t"))
    situations.neglected(fleet.table("db.only_old")).overwrite(files(1), 30)
    settle(fleet)
    del fleet.rest.tables["db", "only_old"]
    queue = fleet.get("/maintenance/queue")
    assert [row["actions"] for row in queue["queue"]] == [[COMPACTION]]
    assert queue["not_enrolled"]["expiry_count"] == 2
    assert fleet.get("/maintenance/queue?database=other")["not_enrolled"] is None
    assert [row["enrolled"] for row in fleet.get("/tables")["tables"]] == [False, False]
    assert agreed_advice(fleet)["recommended_actions"] == [COMPACTION]
    script = in_process("scan", "--sql")
    assert "expire_snapshots(" not in script
    for text in (queue["not_enrolled"]["note"], script, in_process("doctor"), in_process("recommend", "db.t")):
        assert "ICELENS_MAINTENANCE_ALLOWLIST to *" in text

    table.set({"icepack.maintenance_enabled": "true"})
    settle(fleet)
    assert EXPIRY in agreed_advice(fleet)["recommended_actions"]
    assert fleet.get("/maintenance/queue")["not_enrolled"] is None
    assert [row["enrolled"] for row in fleet.get("/tables")["tables"]] == [True]


def test_a_deadline_on_a_table_that_is_not_enrolled_fails_both_doctors(fleet, default_settings, aws, capsys):
    fleet.table("db.t").aged(1).set({"icelens.erase_within_days": "30"})
    fleet.cycle()
    [problem] = fleet.advice("db.t")["policy"]["problems"]
    assert "not enrolled" in problem["message"]
    says = "FAIL  enrolment: An erasure deadline is set for 1 table that is not enrolled"
    assert says in CliRunner().invoke(app, ["doctor"]).stdout
    with under_a_stage(fleet.api) as url:
        check_deployment(Checkup(), url, "us-east-1")
    assert says in capsys.readouterr().out
