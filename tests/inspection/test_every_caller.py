"""The commands and the library gather what the routes do: from the store if there is one, and else from the lake."""

import json
from pathlib import Path

import pytest
import time_machine

import icelens
from icelens.clock import utc_now
from icelens.errors import IceLensError
from tests.support.agreement import assert_the_commands_agree, assert_the_routes_say
from tests.support.commands import as_json, in_process, without_the_store
from tests.support.fleet import later
from tests.support.lake import DAY_MS, FULL, File, files
from tests.support.rest_server import RestServer, error
from tests.support.retention import let_the_clock_settle

pytestmark = pytest.mark.usefixtures("no_backoff")

EXPIRY = "expire_snapshots"


@pytest.fixture(autouse=True)
def configured(fleet, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    monkeypatch.setenv("ICELENS_CATALOG", "lake")
    monkeypatch.setenv("ICELENS_DATABASE_URL", fleet.database_url)


@pytest.fixture
def wasteful(fleet):
    """An expiry would free 6 GiB."""
    fleet.table("hr.people")
    return fleet.table("db.t").append(files(12, FULL), 90).overwrite(files(1), 80).with_files_on_disk()


def collect_and_account(fleet):
    fleet.cycle(), fleet.account(), fleet.cycle()


def agreed(fleet):
    """What the routes, the commands and the library all say of db.t."""
    with time_machine.travel(utc_now(), tick=False):
        found = assert_the_commands_agree("db.t")
        assert assert_the_routes_say(found, fleet.get, "db", "t")
    return found


def script_expires(*arguments):
    return f"system.{EXPIRY}(" in in_process("scan", "--sql", *arguments)


def codes(health):
    return [issue["code"] for issue in health["issues"]]


def test_a_live_file_that_the_store_knows_to_be_lost_withholds_every_statement(fleet, wasteful):
    Path(wasteful.location, wasteful.live_files()[0].path).unlink()
    collect_and_account(fleet)
    found = agreed(fleet)
    assert found["health"]["health_status"] == "Critical"
    assert "missing_files" in codes(as_json("health", "db.t"))
    assert as_json("recommend", "db.t")["statements"] == []
    assert not script_expires()
    with without_the_store():
        assert script_expires()


def test_an_expiry_does_not_cure_stale_data(fleet):
    table = fleet.table("db.t").aged(*range(12, 2, -1)).with_files_on_disk()
    fleet.cycle()
    table.rewrite([], files(1)).expire(range(1001, 1011)).with_files_on_disk()
    collect_and_account(fleet)
    assert "stale_data" in codes(as_json("health", "db.t"))
    assert "stale_data" in codes(as_json("scan")["tables"][0])
    assert "stale_data" in codes(agreed(fleet)["health"])


def test_a_script_spares_a_table_whose_duplicate_has_left_the_listing(fleet, wasteful):
    fleet.table("db.twin").save({"table-uuid": wasteful.metadata["table-uuid"]})
    collect_and_account(fleet)
    fleet.rest.hidden = {("db", "twin")}
    fleet.cycle()
    assert not script_expires()
    assert "db.twin has the same UUID" in agreed(fleet)["recommendation"]["plan"][EXPIRY]["reason"]
    with later(days=14.1):
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert script_expires()


@pytest.mark.parametrize("arguments", [("health", "db.t"), ("scan", "db")])
@pytest.mark.parametrize("code", ["reclaimable_storage", "shared_location"])
def test_a_gate_that_cannot_look_is_an_error(fleet, arguments, code):
    fleet.table("hr.people")
    fleet.table("db.t").aged(1).with_files_on_disk().place("data/left.parquet", 8 * FULL, days_ago=9)
    with without_the_store():
        in_process(*arguments, "--fail-on", code, code=3 if code == "reclaimable_storage" else 0)
        fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/hr/tables") else None
        with pytest.raises(IceLensError, match=r"--fail-on could not be checked.*\bhr\b"):
            in_process(*arguments, "--fail-on", code)
        in_process(*arguments, "--fail-on", "small_files")


def test_a_scan_of_one_database_finds_a_duplicate_in_another(fleet, wasteful):
    with without_the_store():
        assert as_json("scan", "db", "--storage")["tables"][0]["storage"]["reclaimable_bytes"] > 12 * FULL
        fleet.table("hr.twin").save({"table-uuid": wasteful.metadata["table-uuid"]})
        assert as_json("scan", "db", "--storage")["tables"][0]["storage"]["reclaimable_bytes"] == 0
        assert as_json("storage", "db.t")["reclaimable_bytes"] == 0


def test_nothing_is_reclaimable_where_the_tables_engine_has_no_statement(fleet, wasteful):
    wasteful.save({"format-version": 3}).set({"icelens.engine": "trino"})
    collect_and_account(fleet)
    assert fleet.storage("db.t")["reclaimable_bytes"] == 0
    found = agreed(fleet)
    assert codes(found["health"]) == ["maintenance_blocked"]
    assert found["recommendation"]["statements"] == []
    assert fleet.names("?issue=maintenance_blocked") == ["db.t"]


@pytest.mark.parametrize("engine", ["trino", "athena"])
def test_asking_for_another_engines_sql_changes_no_health(fleet, engine):
    table = fleet.table("db.t").repeat_snapshot(150, days_ago=6.9, days_apart=0.001).aged(1).with_files_on_disk()
    table.set({"history.expire.max-snapshot-age-ms": "3600000"})
    with without_the_store():
        [own], [asked] = (as_json("scan", *options)["tables"] for options in ([], ["--engine", engine]))
        assert own["health_status"] == asked["health_status"] == "Warning"
        assert codes(own) == codes(asked) == ["expirable_snapshots"]
        advice = as_json("recommend", "db.t", "--engine", engine)
    route = fleet.get(f"/tables/db/t/maintenance/recommendation?engine={engine}")
    assert [each["code"] for each in advice["remedies"]] == [each["code"] for each in route["remedies"]] == codes(own)


def test_a_store_that_is_down_withholds_deletions_and_fails_a_gate(fleet, wasteful, monkeypatch):
    monkeypatch.setenv("ICELENS_DATABASE_URL", f"{fleet.database_url}_that_is_not_there")
    found = icelens.inspect("db.t")
    assert found.recommendation.statements == []
    assert "the collection store" in found.recommendation.plan.expire_snapshots.reason
    assert "the collection store" in found.health.collection.warnings[-1]
    assert not script_expires()
    with pytest.raises(IceLensError, match="could not be checked: the collection store"):
        in_process("health", "db.t", "--fail-on", "critical")


def test_the_store_of_another_catalog_is_not_used(fleet, wasteful, monkeypatch):
    Path(wasteful.location, wasteful.live_files()[0].path).unlink()
    collect_and_account(fleet)
    monkeypatch.setenv("PYICEBERG_CATALOG__OTHER__URI", fleet.rest.url)
    assert "missing_files" not in codes(as_json("health", "db.t", "--catalog", "other"))


def test_a_vacuum_gets_a_new_audit_however_recent_the_stores_is(fleet, wasteful):
    wasteful.set({"icelens.engine": "athena"})
    collect_and_account(fleet)
    assert "VACUUM db.t;" in in_process("recommend", "db.t")
    wasteful.place("exports/report.csv", 100, days_ago=6)
    assert as_json("recommend", "db.t")["statements"] == []
    assert "VACUUM db.t;" not in in_process("scan", "--sql", "--engine", "athena")


def test_a_scan_of_one_database_finds_a_duplicate_that_came_since_the_last_cycle(fleet, wasteful):
    collect_and_account(fleet)
    assert script_expires("db")
    fleet.table("hr.twin").save({"table-uuid": wasteful.metadata["table-uuid"]})
    assert not script_expires("db")


def test_an_expiry_that_a_scripts_budget_lets_through_is_checked_for_neighbours(fleet):
    """The branch's retention withholds it only beside the compaction, for which the other table leaves no room."""
    fleet.table("db.zbig").append(files(900), 3).set({"gc.enabled": "false"})
    table = fleet.table("db.t").append(files(1), 90).overwrite(files(1, FULL), 80).aged(70, 10).append(files(30), 9)
    table.set({"icepack.max_snapshot_age_days": "30"})
    table.ref("main", "branch", max_snapshot_age_ms=DAY_MS, min_snapshots_to_keep=2)
    with without_the_store():
        assert not script_expires("db")
        assert script_expires("db", "--max-bytes", "900MiB")
        fleet.table("hr.twin").save({"table-uuid": table.metadata["table-uuid"]})
        assert not script_expires("db", "--max-bytes", "900MiB")


def test_nobody_is_told_to_delete_the_current_metadata_file_of_a_duplicate_in_another_database(fleet, wasteful):
    newer = wasteful.write_newer_metadata()
    fleet.rest.register(("hr", "twin"), newer, Path(newer).read_bytes())
    with without_the_store():
        for printed in (in_process("scan", "db", "--sql"), json.dumps(as_json("recommend", "db.t", "--no-storage"))):
            assert "hr.twin has the same UUID" in printed
            assert "delete it" not in printed


def test_with_no_search_orphans_are_deleted_only_on_a_recent_store_listing(fleet):
    def deletes_orphans():
        [remedy] = as_json("recommend", "db.t", "--no-neighbours")["remedies"]
        return remedy["sql"] is not None

    fleet.table("db.t").aged(1).with_files_on_disk().place("data/left.parquet", 8 * FULL, days_ago=9)
    collect_and_account(fleet)
    assert deletes_orphans()
    with later(hours=20):
        assert not deletes_orphans()


def test_what_an_old_store_shows_is_looked_at_again(fleet, wasteful):
    fleet.table("db.inner", "db/t/inner")
    lost = wasteful.live_files()[0]
    Path(wasteful.location, lost.path).unlink()
    collect_and_account(fleet)
    del fleet.rest.tables["db", "inner"]
    wasteful.place(lost.path, lost.size)
    assert {"missing_files", "shared_location"} <= set(codes(as_json("health", "db.t")))
    with later(days=30):
        in_process("health", "db.t", "--fail-on", "critical")


def test_a_table_that_was_renamed_after_an_old_stores_last_cycle_is_no_duplicate_and_its_clone_is_found(
    fleet, wasteful
):
    collect_and_account(fleet)
    fleet.rest.tables["db", "renamed"] = fleet.rest.tables.pop(("db", "t"))
    with later(days=2):
        assert EXPIRY in as_json("recommend", "db.renamed")["recommended_actions"]
        [old_file, *_] = next(iter(wasteful.contents.values()))
        fleet.table("db.clone").append([File(path=f"file:{wasteful.location}/{old_file.path}")])
        assert "db.clone uses a folder" in as_json("recommend", "db.renamed")["plan"][EXPIRY]["reason"]


def test_a_plain_scan_asks_no_unwatched_catalog(fleet, monkeypatch):
    fleet.table("db.t").repeat_snapshot(150, days_ago=60, days_apart=0.01).aged(1)
    with without_the_store(), RestServer() as other:
        monkeypatch.setenv("PYICEBERG_CATALOG__DEV__URI", other.url)
        assert codes(as_json("scan")["tables"][0]) == ["expirable_snapshots"]
        assert other.requests == []
        assert script_expires()
        assert other.requests != []


def test_a_lost_old_snapshot_fails_only_what_needs_it(fleet, wasteful):
    collect_and_account(fleet)
    Path(wasteful.metadata["snapshots"][0]["manifest-list"]).unlink()
    assert "no such file" in as_json("storage", "db.t")["error"]
    with without_the_store():
        in_process("scan", "--storage", "--fail-on", "small_files")
        with pytest.raises(IceLensError, match="could not be checked"):
            in_process("scan", "--storage", "--fail-on", "warning")
