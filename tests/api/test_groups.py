"""Sums by database, owner and table: the fleet's storage, its metrics, and the counts behind the filters."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from icelens.models.storage import StorageParts
from tests.support.lake import FULL, MIB, File, files

ODD_OWNER = 'a "team" \\ of one'


@pytest.fixture
def lake(fleet):
    fleet.table("a.small").set({"owner": ODD_OWNER}).append(files(30)).with_files_on_disk()
    tagged = fleet.table("a.tagged").append(files(4, FULL), 60).ref("old", "tag").overwrite(files(1, FULL), 50)
    tagged.overwrite([File()], 1).with_files_on_disk().place("data/left.parquet", 7 * MIB, days_ago=9)
    fleet.table("b.empty").set({"owner": ODD_OWNER})
    fleet.cycle()
    fleet.account()
    return fleet


def samples(fleet, query):
    families = text_string_to_metric_families(fleet.api.get(f"/metrics?{query}").text)
    return {(each.name, *sorted(each.labels.values())): each.value for family in families for each in family.samples}


def test_the_parts_add_up_for_a_table_a_group_and_the_fleet(lake):
    parts = lake.storage("a.tagged")["parts"]
    assert parts["live_bytes"] == MIB
    assert parts["history_bytes"] == FULL
    assert parts["pinned_bytes"] == 4 * FULL
    assert parts["orphan_bytes"] == 7 * MIB
    by_owner = lake.get("/storage?by=owner")
    assert [group["name"] for group in by_owner["groups"]] == [None, ODD_OWNER]
    assert by_owner["total"] == lake.get("/storage?by=database")["total"]
    for row in (by_owner["total"], *by_owner["groups"], *lake.get("/tables?parts=true")["tables"]):
        assert sum(row[part] for part in StorageParts.model_fields) == row["stored_bytes"]
    assert lake.names("?sort=live_bytes&order=desc&limit=1") == ["a.small"]
    assert lake.names("?sort=pinned_bytes&order=desc&limit=1") == ["a.tagged"]
    assert lake.get("/storage?database=nope")["total"]["table_count"] == 0


def test_metrics_by_database_owner_and_table(lake):
    assert samples(lake, "by=database")["icelens_database_data_files", "a"] == 31
    assert samples(lake, "by=owner")["icelens_owner_issues", ODD_OWNER, "small_files"] == 1
    by_table = samples(lake, "by=table&database=a")
    assert by_table["icelens_table_stored_bytes", "", "a", "tagged"] == lake.storage("a.tagged")["stored_bytes"]
    assert not any("empty" in key for key in by_table)
    assert lake.api.get("/metrics?by=team").status_code == lake.api.get("/metrics?database=a").status_code == 400


def test_too_many_series_name_the_filter(lake):
    lake.sql(
        "INSERT INTO tables (database, table_name, namespace) "
        "SELECT 'c', 't' || n, '{c}' FROM generate_series(1, 20000) n"
    )
    reply = lake.api.get("/metrics?by=table")
    assert reply.status_code == 413
    assert "?database=" in reply.json()["detail"]
    assert lake.api.get("/metrics?by=table&database=a").status_code == 200


def test_each_count_heeds_the_other_filters(lake):
    counts = lake.get("/tables/counts?database=a&issue=small_files")
    assert counts["issues"] == {"pinned_storage": 1, "small_files": 1}
    assert counts["owners"] == {ODD_OWNER: 1}
    assert counts["states"] == {"warning": 1}
    assert counts["databases"] == {"a": 1}


def test_refs_are_ranked_by_bytes_and_those_on_one_snapshot_are_summed(table):
    for number in range(60):
        table.overwrite([File((number + 1) * MIB)], 100 - number).ref(f"tag-{number}", "tag")
    table.ref("again", "tag").overwrite(files(1), 20).aged(10)
    plan = table.advice(around=table.accounted()).plan.expire_snapshots
    first, second, third, *_ = plan.holding_refs
    assert {first.name, second.name} == {"tag-59", "again"}
    assert first.held_bytes == 0
    assert first.same_snapshot_as == [second.name]
    assert first.held_together_bytes // MIB == 60
    assert third.held_bytes // MIB == third.held_together_bytes // MIB == 59
    assert plan.all_refs_held_bytes // MIB == sum(range(61))
