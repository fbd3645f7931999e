import pytest

from tests.support.fleet import later
from tests.support.lake import FULL, MIB, files


def queued(fleet, query=""):
    return [row["table_name"] for row in fleet.get(f"/maintenance/queue{query}")["queue"]]


@pytest.fixture
def lake(fleet):
    fleet.table("a.healthy").aged(0)
    fleet.table("a.cheap").append(files(40)).set({"owner": "ops"})
    fleet.table("a.dear").append(files(60, 100 * MIB)).set({"owner": "ops", "icelens.owner": "finance"})
    fleet.table("b.critical").append(files(2000, 10 * MIB))
    fleet.table("b.history").append(files(1, FULL), 50).overwrite(files(1, FULL), 40).append(
        files(20, FULL)
    ).with_files_on_disk()
    fleet.configure(audit_days=0)
    fleet.cycle(), fleet.account()
    return fleet


def test_the_worst_issue_goes_first_and_then_gain_for_cost(lake):
    assert queued(lake) == ["critical", "cheap", "dear", "history"]
    row = lake.get("/maintenance/queue?database=a")["queue"][0]
    advice = lake.advice("a.cheap")
    assert row["gain"] == advice["gain"]
    assert row["cost"] == advice["cost"]
    assert row["actions"] == advice["recommended_actions"]
    assert row["gain"]["files_removed"] == 39
    assert row["cost"]["bytes_rewritten"] == 40 * MIB
    assert row["owner"] == "ops"
    assert row["engine"] == "spark"
    assert row["health_status"] == "Warning"
    assert row["cures"] == ["small_files"]


def test_filters_sorts_and_pages(lake):
    assert queued(lake, "?owner=finance") == ["dear"]
    assert len(queued(lake, "?action=rewrite_data_files")) == 3
    assert queued(lake, "?sort=files_removed") == ["critical", "dear", "cheap", "history"]
    assert queued(lake, "?sort=usd_per_month")[0] == "history"
    page = lake.get("/maintenance/queue?limit=2&offset=1")
    assert len(page["queue"]) == 2
    assert page["total_count"] == 4
    assert page["next_offset"] == 3
    assert lake.api.get("/maintenance/queue?action=vacuum").status_code == 400


def test_worst_first_breaks_ties_by_gain_and_an_issue_filters(lake):
    assert lake.names("?sort=health_status&order=desc&issue=small_files") == ["b.critical", "a.dear", "a.cheap"]


def test_a_cured_dropped_or_excluded_table_leaves(lake):
    lake.rest.tables["a", "cheap"].overwrite(files(1))
    del lake.rest.tables["a", "dear"]
    lake.cycle()
    lake.configure(exclude_databases="b")
    assert queued(lake) == []


def test_work_that_the_clock_makes_due_appears_without_a_commit(glue_fleet):
    glue_fleet.table("db.waiting").append(first := files(5)).rewrite(first, files(1)).append(files(10))
    glue_fleet.table("db.ageing").aged(9, 4, 0)
    for hours, expected in ((0, []), (19, []), (21, ["waiting"]), (45, ["waiting", "ageing"])):
        with later(hours=hours):
            glue_fleet.cycle()
            assert queued(glue_fleet) == expected


def test_the_engine_can_be_asked_for(lake):
    advice = lake.get("/tables/a/cheap/maintenance/recommendation?engine=Trino")
    assert advice["engine"] == "trino"
    assert any("EXECUTE optimize" in statement["sql"] for statement in advice["statements"])
    assert lake.api.get("/tables/a/cheap/maintenance/recommendation?engine=hive").status_code == 400


def test_the_queue_of_one_engine(lake):
    lake.rest.tables["a", "dear"].set({"icelens.engine": "trino"})
    lake.cycle()
    assert queued(lake, "?engine=Trino") == ["dear"]
    assert queued(lake, "?engine=spark") == ["critical", "cheap", "history"]
    assert lake.get("/maintenance/queue?engine=athena")["total_count"] == 0
    assert lake.api.get("/maintenance/queue?engine=hive").status_code == 400


@pytest.mark.parametrize(("typed", "is_enough"), [("1GiB", True), ("1 gb", True), ("2000000000", True), ("0", False)])
def test_the_budget_can_be_asked_for(lake, typed, is_enough):
    advice = lake.get(f"/tables/a/cheap/maintenance/recommendation?max_bytes={typed}")
    assert ("rewrite_data_files" in advice["recommended_actions"]) == is_enough
    for wrong in ("-1", "5G", "1,000", "lots"):
        reply = lake.api.get(f"/tables/a/cheap/maintenance/recommendation?max_bytes={wrong}")
        assert reply.status_code == 400
        assert "500GB" in reply.json()["detail"]


def test_a_failing_table_leaves_until_it_recovers(lake):
    critical = lake.rest.tables["b", "critical"]
    head = critical.snapshot["snapshot-id"]
    critical.save({"current-snapshot-id": 404})
    lake.cycle()
    assert queued(lake) == ["cheap", "dear", "history"]
    assert lake.get("/maintenance/queue?limit=1")["total_count"] == 3
    critical.roll_to(head)
    lake.cycle()
    assert queued(lake)[0] == "critical"
