"""What the store knows of the tables that share files."""

import json
import re
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from typer.testing import CliRunner

from icelens.cli.main import app
from icelens.clock import utc_now
from icelens.errors import AccessDenied, MissingObject, Unavailable
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.files import FileReader
from icelens.names import TableName
from tests.support.fleet import later
from tests.support.lake import File, files
from tests.support.rest_server import error
from tests.support.retention import let_the_clock_settle

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture(autouse=True)
def host(fleet):
    return fleet.table("db.t", "t1").append(files(5))


def orphan_removal(fleet):
    advice = fleet.advice("db.t")
    plan = advice["plan"]["remove_orphan_files"]
    assert ("remove_orphan_files" in advice["recommended_actions"]) == (plan["reason"] is None)
    return plan["location_overlap_checked"], plan["reason"] or ""


def test_the_enclosing_table_is_critical_when_the_first_cycle_closes(fleet):
    fleet.table("db.z_inner", "t1/sub"), fleet.table("db.t10", "t10")
    fleet.cycle()
    assert fleet.names("?health_status=critical") == ["db.t"]
    assert fleet.get("/tables/db/t/health/history")["history"][0]["issue_codes"] == ["shared_location"]
    assert fleet.get("/tables/db/t/health")["issues"][0]["evidence"]["overlapping_tables"] == ["db.z_inner"]
    assert fleet.advice("db.t")["recommended_actions"] == ["expire_snapshots", "rewrite_data_files"]
    assert fleet.get("/health/changes")["changes"] == []


def test_a_table_that_encloses_many_others_is_not_judged_again_at_every_close(fleet, monkeypatch):
    for n in range(130):  # in one order by name, and in another by folder
        fleet.table(f"db.inner{n:03}", f"t1/{(n * 37) % 130:03}{'_Z'[n % 2]}")
    fleet.cycle()
    judged = []
    monkeypatch.setattr("icelens.collection.cycles.neighbours.judge_again", lambda *arguments: judged.append(arguments))
    fleet.cycle()
    assert judged == []
    assert fleet.get("/tables/db/t/health/cached")["issues"] == fleet.get("/tables/db/t/health")["issues"]
    assert fleet.names("?issue=shared_location") == ["db.t"]


def test_a_new_table_at_the_root_changes_no_other(fleet):
    for n in range(5):
        fleet.table(f"db.u{n}")
    fleet.cycle()
    fleet.table("db.root", ".")
    fleet.cycle()
    assert fleet.names("?health_status=critical") == ["db.root"]
    assert [change["table_name"] for change in fleet.get("/health/changes")["changes"]] == ["root"]


def test_there_is_no_assurance_until_every_table_is_located(fleet):
    fleet.table("db.u")
    assert orphan_removal(fleet)[0] is False and "not been listed" in orphan_removal(fleet)[1]
    own_job, other_job = fleet.start()
    fleet.run(own_job)
    assert orphan_removal(fleet)[0] is False and "db.u is not known yet" in orphan_removal(fleet)[1]
    fleet.run(other_job)
    assert orphan_removal(fleet) == (True, "")
    with time_machine.travel(utc_now() + timedelta(days=2)):
        assert "over a day ago" in orphan_removal(fleet)[1]


def test_there_is_no_assurance_while_a_listing_fails(fleet):
    fleet.table("denied.u")
    fleet.cycle()
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/denied/tables") else None
    fleet.cycle()
    assert orphan_removal(fleet)[0] is False and "listing of denied failed" in orphan_removal(fleet)[1]


def test_a_neighbour_that_leaves_is_no_issue_but_is_remembered_for_14_days(fleet):
    fleet.table("db.inner", "t1/sub")
    fleet.cycle()
    del fleet.rest.tables["db", "inner"]
    fleet.cycle()
    assert fleet.names("?health_status=critical") == []
    assert orphan_removal(fleet)[0] is False
    assert re.search("db.inner.* 14 days", orphan_removal(fleet)[1])
    with time_machine.travel(utc_now() + timedelta(days=14.1)):
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert orphan_removal(fleet) == (True, "")


def test_a_renamed_table_is_not_its_own_neighbour(fleet, host):
    fleet.rest.tables = {("db", "old"): host}
    fleet.table("db.bystander")
    fleet.cycle()
    fleet.rest.tables["db", "t"] = fleet.rest.tables.pop(("db", "old"))
    fleet.cycle()
    assert orphan_removal(fleet) == (True, "")


def test_a_same_uuid_table_that_a_listing_omits_still_stops_expiry(fleet, host):
    fleet.table("db.twin").save({"table-uuid": host.metadata["table-uuid"]})
    fleet.cycle()
    del fleet.rest.tables["db", "twin"]
    fleet.cycle()
    assert fleet.names() == ["db.t"]
    assert fleet.advice("db.t")["recommended_actions"] == ["rewrite_data_files"]


def test_a_write_path_counts_until_14_days_after_it_is_unset(fleet, host):
    guest = fleet.table("db.guest").set({"write.data.path": f"{host.location}/data/guest"})
    fleet.cycle()
    assert "db.guest" in orphan_removal(fleet)[1]
    guest.set({"write.data.path": None})
    fleet.cycle()
    assert "db.guest" in orphan_removal(fleet)[1]
    with later(days=14.1):
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert "db.guest" not in orphan_removal(fleet)[1]


def test_a_same_uuid_table_elsewhere_stops_expiry(fleet, host):
    fleet.table("db.twin").save({"table-uuid": host.metadata["table-uuid"].upper()})
    fleet.cycle()
    assert fleet.advice("db.t")["recommended_actions"] == ["rewrite_data_files"]


@pytest.mark.parametrize("damage", ["manifest", "version", "metadata"])
def test_an_unreadable_neighbour_still_counts(fleet, damage):
    inner = fleet.table("db.inner", "t1/sub").append(files(1))
    if damage == "manifest":
        Path(inner.manifests[0]["manifest_path"]).unlink()
    else:
        inner.save({"format-version": 4} if damage == "version" else {"table-uuid": 7})
    assert fleet.cycle()["failed_count"] == 1
    assert fleet.advice("db.t")["plan"]["remove_orphan_files"]["overlapping_tables"] == ["db.inner"]


def test_a_table_that_cannot_be_loaded_could_be_anywhere(fleet):
    fleet.table("db.denied"), fleet.table("db.o'denied")
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("denied") else None
    fleet.cycle()
    assert "db.denied and db.o'denied is not known" in orphan_removal(fleet)[1]


def test_a_table_that_no_route_can_name_is_located_all_the_same(fleet, host):
    odd = fleet.table("db.o'brien")
    fleet.cycle()
    assert orphan_removal(fleet) == (True, "")
    odd.set({"write.data.path": f"{host.location}/data/guest"})
    fleet.cycle()
    assert "holds the files of db.o'brien" in orphan_removal(fleet)[1]


def test_a_table_of_another_format_counts(fleet, host, monkeypatch):
    list_tables = WatchedCatalog.list_tables

    def with_a_hive_table(*arguments) -> Listing:
        listing = list_tables(*arguments)
        listing.add_other(TableName(("db",), "hive"), f"{host.location}/raw", is_iceberg=False)
        return listing

    with monkeypatch.context() as patch:
        patch.setattr(WatchedCatalog, "list_tables", with_a_hive_table)
        fleet.cycle(), fleet.cycle()
    assert fleet.names("?health_status=critical") == ["db.t"]
    fleet.cycle()
    assert fleet.names("?health_status=critical") == []
    assert re.search("db.hive.* 14 days", orphan_removal(fleet)[1])


IMPORTER = {"schema.name-mapping.default": "[]"}


def why_no_expiry(fleet, name):
    """The store, its queue and the command line must agree."""
    reason = fleet.advice(name)["plan"]["expire_snapshots"]["reason"]
    queued = [f"{row['database']}.{row['table_name']}" for row in fleet.get("/maintenance/queue")["queue"]]
    assert (name in queued) == (reason is None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
        printed = json.loads(CliRunner().invoke(app, ["recommend", name, "--json"], catch_exceptions=False).stdout)
    assert printed["plan"]["expire_snapshots"]["reason"] == reason
    return reason


def with_old_files(fleet, name, properties):
    return fleet.table(name).set(properties).append(files(1), 90).overwrite(files(1), 80).with_files_on_disk()


def settle(fleet):
    fleet.cycle()
    fleet.account()
    fleet.cycle()


@pytest.mark.parametrize("is_scattered", [False, True])
def test_an_importer_that_shares_a_data_path_may_have_imported_from_it(fleet, tmp_path, is_scattered):
    shared = {"write.data.path": str(tmp_path / "shared"), "write.object-storage.enabled": str(is_scattered)}
    with_old_files(fleet, "db.source", shared)
    with_old_files(fleet, "db.clone", shared | IMPORTER)
    settle(fleet)
    for name, other in (("db.source", "db.clone"), ("db.clone", "db.source")):
        reason = why_no_expiry(fleet, name)
        assert reason is None if is_scattered else other in reason


@pytest.mark.parametrize(
    ("properties", "fault", "is_withheld"),
    [
        (IMPORTER, Unavailable, True),
        (IMPORTER, AccessDenied, False),
        (IMPORTER, MissingObject, False),
        ({}, Unavailable, False),
    ],
)
def test_an_importer_that_cannot_be_read_holds_back_expiry_only_in_an_outage(
    fleet, monkeypatch, properties, fault, is_withheld
):
    read = FileReader.read

    def fail(files, location, *others):
        if location.startswith(closed.location):
            raise fault("S3 did not give the file")
        return read(files, location, *others)

    with_old_files(fleet, "db.source", {})
    closed = fleet.table("elsewhere.closed").set(properties).append(files(1))
    with monkeypatch.context() as patch:
        patch.setattr(FileReader, "read", fail)
        settle(fleet)
        assert ("elsewhere.closed may have imported" in str(why_no_expiry(fleet, "db.source"))) == is_withheld
    settle(fleet)
    assert why_no_expiry(fleet, "db.source") is None


def test_a_clone_with_no_name_mapping_in_the_same_database(fleet):
    source = fleet.table("db.source").append([File(path="data/lent")], 90).overwrite(files(1), 80).with_files_on_disk()
    fleet.table("db.clone").append([File(path=f"file:{source.location}/data/lent")])
    settle(fleet)
    assert "db.clone uses a folder that holds this table's files" in why_no_expiry(fleet, "db.source")
