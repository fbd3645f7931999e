"""The route `/history` and the command `icelens history`."""

import json
from pathlib import Path

import pytest

from tests.support.commands import icelens
from tests.support.counted_table import TRINO, counted_table, rows
from tests.support.lake import File, position_deletes

ROUTE = "/tables/db/t/history"


@pytest.fixture
def table(fleet):
    return counted_table(fleet, "db.t")


def figures(commit):
    return [commit[key] for key in ("operation", "records_added", "records_removed", "total_records")]


def test_each_commit_says_who_did_what(fleet, table):
    [loaded] = table.load(5000, 9).in_partitions("a")
    first_deletes = position_deletes(loaded, 100)
    table.change("delete", 8, [first_deletes], writer=TRINO, changed_partition_count=1)
    merged = position_deletes(loaded, 150)
    table.change("overwrite", 7, [rows(50, "b"), merged], [first_deletes])
    table.change("replace", 6, [rows(50, "b")], table.in_partitions("b"))
    table.change("delete", 5, removed=[loaded, merged])
    table.change("overwrite", 4, [File(1, records=9, content=2)])
    table.commit({"operation": "overwrite"})
    commits = fleet.get(ROUTE)["commits"][::-1]
    assert list(map(figures, commits)) == [
        ["append", 5000, 0, 5000],
        ["delete", 0, 100, 5000],
        ["overwrite", 50, 50, 5050],
        ["replace", 0, 0, 5050],
        ["delete", 0, 4850, 50],
        ["overwrite", 0, None, 50],
        ["overwrite", None, None, None],
    ]
    assert commits[0]["writer"] == {"engine": "spark", "user": None, "job": "nightly", "app_id": "application_17"}
    assert commits[1]["writer"] == {"engine": "trino", "user": "ann", "job": "20270101_q1", "app_id": None}
    assert [commits[1]["partition_count"], commits[2]["files_added"], commits[4]["files_removed"]] == [1, 2, 2]
    assert [commit["rollback_sql"] is None for commit in commits] == [False] * 6 + [True]


def test_dangling_deletes_that_go_with_a_data_file_do_not_hide_its_rows(fleet, table):
    [old] = table.load(5000, 9).in_partitions("a")
    table.change("delete", 8, [position_deletes(old, 1000)]).change("replace", 7, [rows(4000)], [old])
    table.change("delete", 6, removed=table.live_files())
    assert fleet.get(ROUTE)["commits"][0]["records_removed"] == 4000


def test_status_shows_the_user_too(fleet, table):
    table.load(1, 1, writer=TRINO)
    assert fleet.get("/tables/db/t/status")["writers"][0]["user"] == "ann"


def test_it_has_the_states_that_main_has_had_and_no_others(fleet, table):
    first, undone = table.load(1, 9).snapshot_id, table.load(1, 8).snapshot_id
    table.load(1, 7).ref("audit", "branch").log_heads(first, undone, (first, 0.1))
    commits = fleet.get(ROUTE)["commits"]
    assert [(each["snapshot_id"], each["is_undone"], each["is_current"]) for each in commits] == [
        (undone, True, False),
        (first, False, True),
    ]


def test_the_order_is_mains_whatever_the_clocks_say_and_a_branchs_steps_get_no_rollback(fleet, table):
    ids = [table.load(1, hours).snapshot_id for hours in (9, 7, 8, 6)]
    table.log_heads(ids[0], ids[1], (ids[3], 0.25))
    commits = fleet.get(ROUTE)["commits"][::-1]
    assert [commit["snapshot_id"] for commit in commits] == ids
    assert [(each["was_current"], bool(each["rollback_sql"])) for each in commits[:3]] == [(True, True)] * 2 + [
        (False, False)
    ]


def test_it_reads_no_manifest_but_still_withholds_a_rollback_from_a_mirror(fleet, table):
    table.load(1, 9).load(1, 8)
    for path in Path(table.location).rglob("*.avro"):
        path.unlink()
    assert "set_current_snapshot" in fleet.get(ROUTE)["commits"][1]["rollback_sql"]
    assert "rollback_to_snapshot" in fleet.get(f"{ROUTE}?engine=trino")["commits"][1]["rollback_sql"]
    assert "Athena cannot" in fleet.get(f"{ROUTE}?engine=athena")["commits"][1]["why_no_rollback"]
    table.place("_delta_log/0.json")
    older = fleet.get(ROUTE)["commits"][1]
    assert older["rollback_sql"] is None and "mirrors" in older["why_no_rollback"]


def test_a_rollback_stops_at_a_dropped_column_and_at_a_sink(fleet, table):
    table.with_columns((2, "n", "int")).load(1, 9).with_columns().load(1, 8).load(1, 7)
    assert [bool(each["rollback_sql"]) for each in fleet.get(ROUTE)["commits"]] == [False, True, False]
    table.load(1, 6, writer={"flink.job-id": "job"}).load(1, 5)
    assert [bool(each["rollback_sql"]) for each in fleet.get(ROUTE)["commits"]] == [False, True, False, False, False]


def test_schema_changes_follow_a_column_through_its_names_and_back_to_an_earlier_schema(fleet, table):
    def address(name, kind):
        return 3, name, {"type": "struct", "fields": [{"id": 4, "name": "zip", "type": kind}]}

    table.with_columns((2, "amount", "int"), address("home", "int")).load(1, 9)
    table.with_columns((2, "amount", "int"), address("home", "long"))
    table.with_columns((2, "cents", "int"), address("address", "long")).load(1, 8)
    table.with_columns((2, "cents", "int"), address("address", "long"), (5, "note", "string"))
    history = fleet.get(ROUTE)
    newest, oldest = (commit["committed_at"] for commit in history["commits"])
    assert [tuple(change.values()) for change in history["schema_changes"]] == [
        ("added", "note", None, "string", None),
        ("renamed", "cents", "amount", "cents", newest),
        ("renamed", "address", "home", "address", newest),
        ("retyped", "address.zip", "int", "long", newest),
        ("added", "cents", None, "int", oldest),
        ("added", "address", None, "struct", oldest),
    ]
    table.save({"current-schema-id": 3})
    assert [each["kind"] for each in fleet.get(ROUTE)["schema_changes"][:2]] == ["dropped", "added"]


def test_a_long_history_is_paged_and_its_one_loss_is_easy_to_find(fleet, table):
    table.repeat_snapshot(3000, days_ago=3)
    for number, snapshot in enumerate(table.metadata["snapshots"], 1):
        total = 7 if number == 1234 else number
        snapshot["summary"] = {"operation": "delete" if number == 1234 else "append", "total-records": str(total)}
    table.save()
    history = fleet.get(f"{ROUTE}?limit=2&offset=1")
    assert [each["snapshot_id"] for each in history["commits"]] == [2999, 2998]
    assert (history["commit_count"], history["next_offset"]) == (3000, 3)
    counts = [point["row_count"] for point in history["rows_over_time"]]
    assert len(counts) <= 301 and (counts[0], counts[-1]) == (1, 3000) and 7 in counts
    assert [each["snapshot_id"] for each in fleet.get(f"{ROUTE}?removals=true")["commits"]] == [1234, 1233]


def test_the_command_says_what_the_route_does(fleet, table, monkeypatch):
    good_id = table.loaded_daily().snapshot_id
    table.drop("ab", 5, writer=TRINO | {"trino_user": "[red]ann\x1b"}).with_columns((2, "n", "int")).load(1, 4)
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    assert json.loads(icelens("history", "db.t", "--json").stdout) == fleet.get(ROUTE)
    text = icelens("history", "db.t", "--limit", "4").stdout
    assert "[red]ann\\x1b in Trino job 20270101_q1" in text
    assert "For the 2 older commits" in text
    assert "n (int) was added, before the commit of" in text
    assert f"snapshot_id => {good_id} );" in text


def test_a_table_with_no_snapshot(fleet, table):
    history = fleet.get(ROUTE)
    assert (history["commits"], history["rows_over_time"], history["schema_changes"]) == ([], [], [])
    assert fleet.api.get("/tables/db/absent/history").status_code == 404
