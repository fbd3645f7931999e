from datetime import timedelta
from pathlib import Path

import pytest
import time_machine

from icelens.clock import utc_now
from tests.support.alerts import publish
from tests.support.lake import FULL, MIB, File, files
from tests.support.rest_server import error
from tests.support.retention import let_the_clock_settle

FIGURES = ("files_removed", "files_added", "bytes_rewritten", "bytes_freed")


@pytest.fixture
def clock():
    with time_machine.travel(utc_now().replace(hour=6)) as clock:
        yield clock


def compact(table, removed, added, start=None, **summary):
    """As Spark commits it. The commits of one call share the sequence number at which it started."""
    table.rewrite(removed, added)
    if start:
        table.manifests.pop()
        table.add_manifest([File(file.size, file.partition, sequence=start) for file in added])
        table.metadata["snapshots"].pop()
        table.metadata["current-snapshot-id"] = table.metadata["snapshots"][-1]["snapshot-id"]
        del table.history[max(table.history)]
        table.manifests[-1]["sequence_number"] = len(table.history) + 1
        table.commit()
    table.snapshot["summary"] = {
        "operation": "replace",
        "deleted-data-files": str(len(removed)),
        "added-data-files": str(len(added)),
        "removed-files-size": str(sum(file.size for file in removed)),
        "app-id": "one-session",
        **summary,
    }
    return table.save()


def delete(table, data):
    for file in data:
        Path(table.location, file.path).unlink(missing_ok=True)


def runs(fleet, query=""):
    return [(run["action"], *map(run.get, FIGURES)) for run in fleet.get(f"/maintenance/runs{query}")["runs"]]


def test_a_run_stands_beside_its_prediction_and_is_recorded_once(fleet):
    table = fleet.table("db.t").set({"owner": "finance"}).append(data := files(30))
    fleet.table("db.other")
    fleet.cycle()
    compact(table, data, files(2, 10 * MIB))
    fleet.cycle()
    fleet.sql("DELETE FROM facts")
    table.append(files(1))
    fleet.cycle()
    [run] = fleet.get("/maintenance/runs?database=db&table_name=t&owner=finance")["runs"]
    assert [run[name] for name in FIGURES] == [30, 2, 30 * MIB, 0]
    assert [run["predicted"][name] for name in FIGURES] == [30, 1, 30 * MIB, 0]
    assert runs(fleet, "?owner=nobody") == runs(fleet, "?table_name=other") == []


def test_filtered_pages_hold_every_run_in_order(fleet, clock):
    tables = {name: fleet.table(f"db.{name}").append(files(1)) for name in "abcd"}
    fleet.cycle()
    for name in "abcdaadb":
        clock.shift(60)
        tables[name].append(data := files(5))
        compact(tables[name], data, files(1))
        fleet.cycle()
    pages = [fleet.get(f"/maintenance/runs?database=db&limit=1&offset={offset}") for offset in range(8)]
    assert "".join(page["runs"][0]["table_name"] for page in pages) == "bdaadcba"
    assert [page["next_offset"] for page in pages] == [*range(1, 8), None]


@pytest.mark.parametrize("is_seen_halfway", [False, True])
@pytest.mark.parametrize("is_one_call", [False, True])
def test_the_commits_of_one_procedure_call_are_one_run(fleet, is_one_call, is_seen_halfway):
    table = fleet.table("db.t").append((first := files(5)) + (second := files(7, partition="b")))
    fleet.cycle()
    compact(table, first, files(1)).append(files(1, partition="c"))
    if is_seen_halfway:
        fleet.cycle()
    compact(table, second, files(1, partition="b"), start=1 if is_one_call else None)
    table.commit({"operation": "replace", "removed-delete-files": "3", "app-id": "one-session"})
    fleet.cycle()
    assert [run[1] for run in runs(fleet)] == ([12] if is_one_call else [7, 5])
    assert sum(day["files_removed"] for day in fleet.get("/usage")["days"]) == 12


def test_the_delete_files_that_a_compaction_drops_are_not_among_its_bytes(fleet):
    table = fleet.table("db.t").append(data := files(5))
    compact(table, data, files(1), **{"removed-delete-files": "2", "removed-files-size": str(6 * MIB)})
    fleet.cycle()
    assert runs(fleet) == [("rewrite_data_files", 5, 1, 5 * MIB, 0)]


@pytest.mark.parametrize("deletes_files", [True, False])
@pytest.mark.parametrize("is_accounted_first", [True, False])
def test_bytes_are_freed_only_once_they_have_left(fleet, deletes_files, is_accounted_first):
    table = fleet.table("db.t").append(data := files(2, FULL), 30).overwrite(files(1), 20).aged(10).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    freed_bytes = fleet.advice("db.t")["gain"]["bytes_freed"]
    if deletes_files:
        Path(table.metadata["snapshots"][0]["manifest-list"]).unlink()
        Path(table.metadata["snapshots"][1]["manifest-list"]).unlink()
        delete(table, data)
    table.expire({1001, 1002})
    if is_accounted_first:
        fleet.sql("UPDATE storage SET pointer_version = NULL")
    else:
        fleet.cycle()
        assert runs(fleet) == [("expire_snapshots", None, None, 0, None)]
    fleet.account()
    fleet.cycle()
    fleet.account()
    [run] = fleet.get("/maintenance/runs")["runs"]
    assert run["predicted"]["bytes_freed"] == freed_bytes > 2 * FULL
    assert run["bytes_freed"] == freed_bytes * deletes_files
    assert fleet.get("/usage")["days"][-1]["bytes_freed"] == run["bytes_freed"]


def test_an_expiry_straight_after_a_compaction_that_is_still_deleting_when_it_is_seen(fleet):
    table = fleet.table("db.t").append(data := files(20, 10 * MIB)).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    old_list = Path(table.snapshot["manifest-list"])
    compact(table, data, files(1)).expire({1001})
    for freed_mib in (0, 200):
        fleet.cycle()
        fleet.account()
        assert [run[4] // MIB for run in runs(fleet) if run[0] == "expire_snapshots"] == [freed_mib]
        old_list.unlink(missing_ok=True)
        delete(table, data)
        table.set({"comment": str(freed_mib)})


@pytest.mark.parametrize("deleted_count", [0, 3])
def test_data_files_that_an_expiry_leaves_are_stored_and_not_freed_until_they_go(fleet, deleted_count):
    """With three, it has deleted only the older snapshot's files, as Trino does."""
    older, newer = files(3, 10 * MIB), files(4, 10 * MIB)
    table = fleet.table("db.t").append(older, 30).overwrite(newer, 25).rewrite(newer, files(1), 20).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    for snapshot in table.metadata["snapshots"][:2]:
        Path(snapshot["manifest-list"]).unlink()
    delete(table.expire({1001, 1002}), older[:deleted_count])
    for freed_mib in (10 * deleted_count, 70):
        fleet.cycle()
        fleet.account()
        [freed_bytes] = [run[4] for run in runs(fleet) if run[0] == "expire_snapshots"]
        assert freed_mib * MIB < freed_bytes < (freed_mib + 1) * MIB
        if freed_mib < 70:
            assert fleet.storage("db.t")["stored_bytes"] // MIB == 71 - freed_mib
        delete(table.set({"comment": str(freed_mib)}), older + newer)


def test_an_earlier_expirys_deletions_say_nothing_of_a_later_one(fleet):
    table = fleet.table("db.t").append(files(2, FULL), 30).overwrite(data := files(1), 20).overwrite(files(1))
    table.aged(0, 0, 0).with_files_on_disk()
    lists = [Path(snapshot["manifest-list"]) for snapshot in table.metadata["snapshots"]]
    for expired in (None, 1002, 1001):
        table.expire({expired})
        if expired == 1002:
            lists[1].unlink()
            delete(table, data)
        fleet.cycle()
        fleet.account()
    assert [run[4] // MIB for run in runs(fleet)] == [0, 1]


def test_a_rename_repeats_no_run_and_nessies_single_snapshot_is_no_expiry(fleet):
    table = compact(fleet.table("db.old").append(data := files(5)), data, files(1)).set({"nessie.commit.id": "1"})
    fleet.table("db.stays")
    fleet.cycle()
    fleet.rest.tables["db", "new"] = fleet.rest.tables.pop(("db", "old"))
    fleet.cycle()
    table.append(files(1)).expire({1001, 1002})
    fleet.cycle()
    assert len(runs(fleet)) == 1


def test_a_table_that_could_not_be_seen_does_not_stall(fleet, clock):
    compact(fleet.table("db.t").append(data := files(5)), data, files(1)).append(files(30))
    clock.shift(timedelta(days=1))
    fleet.cycle()
    clock.shift(timedelta(days=4))
    fleet.rest.intercept = lambda request: error(403)
    fleet.cycle()
    assert fleet.get("/health/changes?kind=stalled")["changes"] == []


def test_a_table_that_is_re_created_shows_no_expiry_and_keeps_its_runs_after_it_is_dropped(fleet, clock):
    compact(fleet.table("db.t").append(data := files(5)), data, files(1))
    fleet.table("db.stays")
    fleet.cycle()
    fleet.table("db.t", "elsewhere").append(files(1))
    fleet.cycle()
    del fleet.rest.tables["db", "t"]
    for day_count, run_count in ((0, 1), (20, 1), (16, 0)):
        clock.shift(timedelta(days=day_count))
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert len(runs(fleet)) == len(fleet.sql("SELECT FROM runs")) == run_count
    clock.shift(timedelta(days=400))
    let_the_clock_settle(fleet)
    fleet.cycle()
    assert fleet.sql("SELECT FROM maintained_tables") == []


def test_only_a_table_that_had_runs_stalls_and_it_alerts_once(glue_fleet, clock):
    fleet = glue_fleet
    fleet.configure(event_bus="default")
    fleet.table("db.neglected").append(files(30))
    broken = compact(fleet.table("db.broken").append(data := files(5), 1), data, files(1)).append(files(30))
    clock.shift(timedelta(days=1))
    fleet.cycle()
    due_since = fleet.get("/maintenance/queue")["queue"][0]["due_since"]
    for day_count, stalled in ((2.9, []), (0.2, ["broken"]), (5, ["broken"])):
        clock.shift(timedelta(days=day_count))
        broken.commit({"operation": "replace", "manifests-replaced": "2"})  # no compaction, so no excuse
        fleet.cycle()
        queue = fleet.get("/maintenance/queue")["queue"]
        assert [row["table_name"] for row in queue if row["stalled"]] == stalled
        assert {row["due_since"][:16] for row in queue} == {due_since[:16]}
    assert publish(fleet, detail_type="Table Maintenance Stalled", field="table_name") == ["broken"]
    compact(broken, broken.live_files()[:10], files(1))
    fleet.cycle()
    assert fleet.get("/maintenance/queue?stalled=true")["queue"] == []


def test_a_writer_that_holds_the_work_back_now_and_then_does_not_restart_the_count(fleet, clock):
    table = compact(fleet.table("db.t").append(data := files(5)), data, files(1)).append(files(30))
    for _ in range(5):
        clock.shift(timedelta(hours=23))
        table.append(files(1), summary={"operation": "overwrite", "deleted-data-files": "1"})
        fleet.cycle()
        assert fleet.get("/maintenance/queue?action=rewrite_data_files")["queue"] == []
        clock.shift(timedelta(hours=1))
        fleet.cycle()
    assert len(fleet.get("/health/changes?kind=stalled")["changes"]) == 1


def test_two_runs_that_leave_a_partition_no_better_end_the_advice(table):
    table.append(files(30), 5).set({"icepack.maintenance_cadence_hours": "0"})
    for is_advised in (True, False):
        compact(table, table.live_files(), files(30))
        assert ("rewrite_data_files" in table.actions()) == is_advised
    assert "Two compactions in a row" in table.remedy("small_files").text
    assert "rewrite_data_files" in table.append(files(1)).actions()


def test_usage_by_database_and_owner(fleet, clock):
    growing = fleet.table("a.grows").set({"owner": "x"}).aged(0)
    with time_machine.travel(utc_now() - timedelta(days=2)):
        compact(fleet.table("b.rests").append(data := files(5)), data, [File(FULL)])
    fleet.configure(audit_days=0)
    for _ in range(14):
        fleet.cycle()
        fleet.account()
        fleet.cycle()
        clock.shift(timedelta(days=1))
        growing.aged(0)
    usage = fleet.get("/usage")
    assert [day["live_bytes"] // FULL for day in usage["days"]] == list(range(2, 16))
    assert not any(day["bytes_rewritten"] for day in usage["days"]), "a run from before the first day counts on none"
    assert usage["days"][-1]["stored_bytes"] == fleet.get("/storage")["total"]["stored_bytes"]
    assert fleet.get("/usage?database=a") == fleet.get("/usage?owner=x") == fleet.get("/usage?database=a&owner=x")
    nothing = fleet.get("/usage?database=b&owner=x")
    assert (nothing["days"], nothing["forecast"]) == ([], None)

    del fleet.rest.tables["b", "rests"]
    fleet.cycle()
    assert fleet.get("/usage?database=b")["days"][-1]["stored_bytes"] == 0
    clock.shift(timedelta(days=390))
    let_the_clock_settle(fleet)
    fleet.cycle()
    assert len(fleet.get("/usage")["days"]) == 11
    assert len(fleet.sql("SELECT DISTINCT day FROM usage")) == 11
