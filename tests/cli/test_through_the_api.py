"""A command gives the same answer through --api as it does directly with the same store."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine

from icelens.clock import utc_now
from icelens.lake.catalogs.opening import open_catalogs
from icelens.store.database import Database
from tests.support.asking import run
from tests.support.fleet import Fleet, later
from tests.support.lake import FULL, Table, files
from tests.support.rest_server import RestServer, error
from tests.support.stage import under_a_stage

ODD = "odd db.100% é?#&+"
TABLES = ["shop.fine", "shop.wasteful", "shop.muted", "shop.unenrolled", "shop.broken", "staging:shop.events", ODD]
CLOCK = r"collected_at|assessed_at|evaluated_at|accounted_at|audited_at|observed_at|checked_at|failed_at"


class Lake(Fleet):
    def open_catalogs(self):
        return open_catalogs(self.settings)


def enrolled(table, **properties):
    return table.set({"icepack.maintenance_enabled": "true", **properties})


def configure(patch, lake, staging):
    patch.setenv("PYICEBERG_CATALOG__LAKE__URI", lake.url)
    patch.setenv("PYICEBERG_CATALOG__STAGING__URI", staging.url)
    patch.setenv("ICELENS_CATALOG", "lake")
    patch.setenv("ICELENS_OTHER_CATALOGS", "staging")
    patch.setenv("ICELENS_TRINO_CATALOG", "iceberg")
    patch.setenv("ICELENS_API_EXPLAIN", "true")
    patch.delenv("ICELENS_MAINTENANCE_ALLOWLIST")


@pytest.fixture(scope="class")
def deployed(new_database_url, tmp_path_factory):
    """Two catalogs, collected and audited. Tests must leave them as they are."""
    folder = tmp_path_factory.mktemp("lake")
    with RestServer() as rest, RestServer() as staging, pytest.MonkeyPatch.context() as patch:
        configure(patch, rest, staging)
        with closing(Lake(rest, new_database_url(), folder)) as fleet:
            enrolled(fleet.table("shop.fine").append(files(2, FULL), 200), owner="ann").with_files_on_disk()
            wasteful = fleet.table("shop.wasteful").append(files(12, FULL), 90).overwrite(files(40), 80)
            enrolled(wasteful, owner="bob").with_files_on_disk().place("data/left.parquet", 2048, days_ago=9)
            muted = fleet.table("shop.muted").append(files(30), 3)
            enrolled(muted, **{"icelens.mute": "small_files", "icepack.min-input-files": "many"}).with_files_on_disk()
            fleet.table("shop.unenrolled").aged(60, 50).append(files(35), 40).with_files_on_disk()
            broken = fleet.table("shop.broken").append(files(1), 5)
            fleet.table(ODD, "odd").append(files(1), 4).with_files_on_disk()
            fleet.table("lake.shop.fine").append(files(3), 4).with_files_on_disk()
            events = staging.tables["shop", "events"] = Table(folder / "staging" / "events")
            enrolled(events.append(files(50), 2), **{"icelens.engine": "trino"}).with_files_on_disk()
            staging.tables["shop", "mirror"] = muted
            fleet.cycle(), fleet.account()
            broken.append(files(1), 1).snapshot["manifest-list"] = f"{broken.location}/gone.avro"
            broken.save()
            fleet.cycle()
            patch.setenv("ICELENS_DATABASE_URL", fleet.database_url)
            with under_a_stage(fleet.api) as url:
                yield SimpleNamespace(fleet=fleet, url=url)


def masked(text):
    text = re.sub(rf'({CLOCK})": "[^"]*"', r'\1": "TIME"', text)
    return text.replace('"source": "cached"', '"source": "live"')  # a scan says that its reports are stored ones


def assert_same(deployed, *arguments):
    direct = run(*arguments)
    remote = run(*arguments, "--api", deployed.url)
    assert masked(remote.out).splitlines() == masked(direct.out).splitlines(), remote.err
    assert remote.code == direct.code, (remote.err, direct.err)
    if direct.code in (1, 2):
        assert remote.err == direct.err
    return remote


class TestTheSameAnswer:
    @pytest.fixture(autouse=True)
    def still_clock(self, deployed):
        """So that ages, and the times in statements, are the same in both answers."""
        with time_machine.travel(utc_now(), tick=False):
            yield

    @pytest.mark.parametrize("command", ["status", "health", "storage", "recommend", "history"])
    def test_of_each_kind_of_table(self, deployed, command):
        for name in TABLES:
            for form in (["--json"], []):
                is_readable = name != "shop.broken" or command == "history"
                assert assert_same(deployed, command, name, *form).code == (0 if is_readable else 1)

    @pytest.mark.parametrize(
        ("line", "code", "text"),
        [
            ("health shop.wasteful --fail-on warning", 3, "small_files"),
            ("health shop.muted --fail-on small_files", 0, "Muted"),
            ("health shop.wasteful --fail-on reclaimable_storage", 3, "reclaimable_storage"),
            ("health shop.fine --fail-on missing_files,shared_location", 0, "Healthy"),
            ("storage shop.wasteful --audit", 0, "Orphans"),
            ("recommend shop.muted", 0, "icepack.min-input-files (table property)"),
            ("recommend shop.wasteful --remedies --audit --engine trino --max-bytes 20MB", 0, "EXECUTE"),
            ("history shop.wasteful --limit 1 --engine trino", 0, "older commit"),
            ("history shop.wasteful --removals", 0, "no such commits"),
            ("columns shop.fine", 0, "Look-up"),
            ("explain shop.fine --where p='a' --json", 0, "after_partitions"),
            ("explain shop.fine --where nope=5", 2, ""),
            ('status iceberg."shop".wasteful', 0, "40 files"),
            ("status lake.shop.fine", 0, "3 files"),
            ("status staging.shop.events", 0, "staging:shop.events"),
            ("status shop.events --catalog staging", 0, "staging:shop.events"),
            ("status shop.fine --catalog lake", 0, "2 files"),
            ("status shop.wastefull", 1, ""),
            ("scan", 0, "Could not read shop.broken"),
            ("scan --json", 0, '"muted": true'),
            ("scan --csv --limit 3", 0, '"Failed"'),
            ("scan --storage --json", 0, "reclaimable_bytes"),
            ("scan --storage --audit --all", 0, "can be freed"),
            ("scan --idle 30d", 0, "shop.fine"),
            ("scan --owner bob --engine trino", 0, "that bob does not own"),
            ("scan --owner nobody", 1, ""),
            ("scan shop.w* iceberg.shop.muted --all", 0, "2 tables"),
            ("scan shop --catalog staging --json", 0, "mirror"),
            ("scan shop.fine --fail-on warning", 0, "1 healthy"),
            ("scan shop.fine shop.broken --fail-on critical", 3, "gone.avro"),
            ("scan --sql --with-dry-runs", 0, "expire_snapshots"),
            ("scan --sql --max-bytes 50MiB", 0, "rewrite_data_files"),
            ("scan --sql --engine trino --limit 2", 0, "past --limit 2"),
        ],
    )
    def test_with_options(self, deployed, line, code, text):
        found = assert_same(deployed, *line.split())
        assert (found.code, text in found.out) == (code, True), found

    def test_in_pages(self, deployed, monkeypatch):
        monkeypatch.setattr("icelens.api.command_routes._REPLY_BYTES", 1)
        monkeypatch.setattr("icelens.cli.remote_scan.MAX_SCANNED_AT_ONCE", 3)
        monkeypatch.setattr("icelens.cli.remote_scan.MAX_LIMIT", 2)
        monkeypatch.setattr("icelens.cli.remote.MAX_LIMIT", 1)
        assert len(json.loads(assert_same(deployed, "scan", "--json").out)["tables"]) == 8
        assert len(json.loads(assert_same(deployed, "history", "shop.unenrolled", "--json").out)["commits"]) == 3
        assert_same(deployed, "history", "shop.unenrolled", "--limit", "2")
        assert len(deployed.fleet.get("/scan/tables?ids=1,2,3")["remaining_ids"]) == 2

    def test_a_scan_reads_no_table_and_a_script_only_those_with_work(self, deployed):
        fleet = deployed.fleet
        fleet.rest.requests.clear()
        found = json.loads(run("scan", "--json", "--api", deployed.url).out)
        assert fleet.rest.requests == []
        assert {table["status"]["source"] for table in found["tables"]} == {"cached"}
        assert "CALL" not in json.dumps(fleet.get("/scan/tables?ids=1,2,3,4,5,6,7,8,9"))
        run("scan", "--sql", "--api", deployed.url)
        queue = fleet.get("/maintenance/queue")["queue"]
        queued = {row["table_name"] for row in queue if row["database"] == "shop"}
        assert {request.path.rpartition("/")[2] for request in fleet.rest.requests} == queued != set()

    def test_status_needs_no_configuration_and_imports_no_analysis(self, deployed):
        script = "import sys, atexit, icelens.cli.main as m; atexit.register(lambda: print(*sys.modules)); m.main()"
        bare = {"ICELENS_API": deployed.url, "PATH": os.environ["PATH"]}
        command = [sys.executable, "-c", script, "status", "shop.fine"]
        output = subprocess.run(command, env=bare, capture_output=True, text=True, check=True).stdout
        assert "2 files" in output
        assert re.findall(r"icelens\.(?:analysis|lake|store|settings)\S*|boto\S*|fastapi", output) == []


@pytest.fixture
def ask(fleet, no_backoff):
    """Runs a command through the API of `fleet`."""
    with under_a_stage(fleet.api) as url:
        yield lambda line: run(*line.split(), "--api", url)


def test_a_table_with_no_current_report_is_never_healthy(fleet, ask):
    fleet.table("db.old").append(files(1, FULL))
    empty = ask("scan --fail-on critical")
    assert (empty.code, "has not listed catalog lake yet" in empty.err) == (1, True)
    fleet.cycle()
    assert ask("scan --fail-on critical").code == 0
    fleet.sql("UPDATE facts SET facts_version = facts_version - 1")
    assert "must read it again" in ask("scan --csv").out
    fleet.table("db.new")
    with later(hours=1):
        fleet.start()
        found = ask("scan --json --fail-on critical")
    new, old = json.loads(found.out)["failures"]
    assert (found.code, json.loads(found.out)["tables"]) == (3, [])
    assert "has not collected it yet" in new["error"] and "is out of date" in old["error"]


def test_a_listing_that_failed_is_a_failure_of_the_scans_that_it_could_affect(fleet, ask):
    fleet.table("db.orders"), fleet.table("hr.people")
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/hr/tables") else None
    fleet.cycle()
    assert "Could not list hr" in ask("scan").out
    codes = [ask(f"scan {pattern} --fail-on critical").code for pattern in ("", "hr.people", "db", "d*")]
    assert codes == [3, 3, 0, 0]
    assert "did you mean db.orders?" in ask("scan db.ordres").err
    assert (ask("scan --catalog dev").code, ask("status db.orders --catalog dev").code) == (2, 2)


def test_what_the_deployment_has_not_measured_passes_no_gate(fleet, ask):
    fleet.table("db.t").append(files(1, FULL)).with_files_on_disk()
    fleet.cycle()
    gated = [
        "health db.t --fail-on missing_files",
        "health db.t --fail-on pinned_storage",
        "scan --audit --fail-on warning",
    ]
    for line in gated:
        found = ask(line)
        assert (found.code, "--fail-on could not be checked" in found.err) == (1, True)
    assert "has not measured" in ask("storage db.t").err
    assert "has not measured" in ask("recommend db.t --remedies").err
    assert ask("recommend db.t --audit").code == 2
    fleet.account()
    assert [ask(line).code for line in gated] == [0, 0, 0]
    assert "makes no audit on request" in ask("storage db.t --audit").err
    fleet.rest.tables["db", "t"].append(files(1))
    assert "has changed since" in ask("storage db.t").err


def test_a_gate_fails_while_the_deployments_store_is_down(fleet, no_backoff):
    fleet.table("db.t")
    with under_a_stage(fleet.client(Database("postgresql://127.0.0.1:9/none"))) as url:
        found = run("health", "db.t", "--fail-on", "critical", "--api", url)
        assert (found.code, "could not be checked: the collection store" in found.err) == (1, True)
        assert run("scan", "--api", url)[:2] == (1, "")


def test_a_script_has_new_statements_and_goes_on_past_a_table_that_broke(fleet, ask):
    tables = {name: fleet.table(f"db.{name}").append(files(30), 3) for name in ("compacted", "broken", "due")}
    fleet.cycle()
    tables["compacted"].overwrite(files(1, FULL))
    Path(tables["broken"].append(files(1)).snapshot["manifest-list"].removeprefix("file:")).unlink()
    script = ask("scan --sql").out
    assert re.findall(r"End of \S+ \((.*)\)", script) == ["db.due"]
    assert "Not read: db.broken" in script


def test_what_a_deployment_has_turned_off_or_not_listed(fleet, ask):
    fleet.table("db.t")
    assert "explain is off" in ask("explain db.t --where id=1").err
    assert "has not listed the buckets" in ask("warehouse").err


def test_a_scan_says_how_old_it_is_and_finds_the_same_neighbours_in_either_way(fleet, ask, monkeypatch):
    outer = fleet.table("db.outer").append(files(1, FULL), 50).overwrite(files(1, FULL), 40)
    fleet.rest.tables["db", "inner"] = Table(Path(outer.location.removeprefix("file://"), "inner")).append(files(30))
    fleet.table("db.apart").aged(60, 50)
    fleet.cycle()
    with time_machine.travel(utc_now(), tick=False):
        with monkeypatch.context() as patch:
            patch.setattr("icelens.store.read.locations.find_neighbours", None)
            indexed = ask("scan --json")
        monkeypatch.setattr("icelens.store.read.scan._TABLES_INDEXED_IN_ONE_QUERY", 0)
        monkeypatch.setattr("icelens.store.read.scan.LocationIndex", None)
        assert ask("scan --json") == indexed
    assert "shared_location" in indexed.out and "expire_snapshots" in indexed.out
    assert re.search(r"last cycle. Its oldest report here is of 20\S+ \S+ UTC", indexed.err)


def test_a_missing_file_is_named_in_full_and_its_reason_is_given_once(fleet, ask):
    table = fleet.table("db.t").append(files(30), 5).with_files_on_disk()
    lost = min(Path(table.location.removeprefix("file://")).rglob("*.parquet"))
    lost.unlink()
    fleet.cycle(), fleet.account()
    assert str(lost) in "".join(ask("health db.t").out.split())
    plan = ask("recommend db.t").out.split("Remedy for")[0].partition("  expire_snapshots")[2]
    assert "rewrite_manifests" in plan and plan.count("A live file is missing") == 1
