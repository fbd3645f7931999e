"""The list of the tables that need a person."""

from tests.support.lake import FULL, files
from tests.support.rest_server import error


def littered(fleet, name, size_bytes, owner):
    table = fleet.table(name).set({"owner": owner}).append(files(1)).with_files_on_disk()
    table.place("data/left.parquet", size_bytes, days_ago=30)
    return table


def names(fleet, query=""):
    return [row["table_name"] for row in fleet.get(f"/maintenance/tasks{query}")["tables"]]


def test_the_list_has_what_the_queue_lacks_with_critical_tables_first_and_then_by_gain(fleet):
    littered(fleet, "a.small", 4 * FULL, "red")
    littered(fleet, "a.huge", 4 << 40, "blue")
    littered(fleet, "b.large", 40 * FULL, "red")
    fleet.table("b.damaged").append(files(1))  # its file is missing
    fleet.table("b.sound").aged(0).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    assert fleet.get("/maintenance/queue")["queue"] == []
    assert names(fleet) == ["damaged", "huge", "large", "small"]
    assert names(fleet, "?owner=red") == ["large", "small"]
    assert names(fleet, "?owner=red&database=a") == ["small"]

    reply = fleet.get("/maintenance/tasks?limit=1&offset=1")
    [row] = reply["tables"]
    assert (reply["total_count"], reply["next_offset"]) == (4, 2)
    assert (row["health_status"], row["bytes_freed"], row["usd_per_month"]) == ("Critical", 4 << 40, 94.208)
    assert row["tasks"] == fleet.advice("a.huge")["tasks"]
    assert "CALL" not in str(reply)
    assert fleet.get("/maintenance/tasks?offset=3")["next_offset"] is None


def test_a_table_is_left_out_while_it_is_failing_dropped_excluded_or_muted(fleet):
    table = littered(fleet, "a.t", 4 * FULL, "red")
    fleet.table("b.stays")
    fleet.cycle()
    fleet.account()
    fleet.sql("UPDATE reports SET tasks = NULL, task_severity = NULL, basis = 0")  # as an older release stored it
    fleet.cycle()
    assert names(fleet) == ["t"]

    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/tables/t") else None
    fleet.cycle()
    assert names(fleet) == []
    fleet.rest.intercept = lambda request: None
    del fleet.rest.tables["a", "t"]
    fleet.cycle()
    assert names(fleet) == []
    fleet.rest.tables["a", "t"] = table
    fleet.cycle()
    assert names(fleet) == ["t"]

    fleet.configure(exclude_databases=["a"])
    assert names(fleet) == []
    fleet.configure()
    table.set({"icelens.mute": "reclaimable_storage"})
    fleet.cycle()
    assert names(fleet) == []
