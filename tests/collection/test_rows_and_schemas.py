"""What the store remembers of a table's rows and columns, and the alerts that follow."""

import json

import pytest

from icelens.clock import Deadline
from icelens.collection.alerts.events import publish_due_alerts
from icelens.local.webhook import post_due_alerts
from tests.support.agreement import assert_one_answer
from tests.support.counted_table import TRINO, counted_table
from tests.support.fleet import later
from tests.support.rest_server import StubServer

ADDRESS = {"type": "struct", "fields": [{"id": 9, "name": "zip", "type": "int", "required": False}]}


@pytest.fixture
def alerts(fleet):
    """Runs a cycle, and returns the text that the webhook gets for it."""
    with StubServer() as webhook:
        webhook.answer = lambda request: (200, b"")
        fleet.configure(webhook_url=webhook.url)

        def run():
            webhook.requests.clear()
            fleet.cycle()
            post_due_alerts(fleet.collector)
            return "".join(json.loads(request.body)["text"] for request in webhook.requests)

        yield run


@pytest.fixture
def table(fleet):
    return counted_table(fleet, "db.t").set({"icelens.max_data_age_hours": "0"})


def codes(fleet):
    return fleet.get("/tables")["tables"][0]["issue_codes"]


def expire_all_but_the_current(table):
    table.save({"snapshots": [table.snapshot]})


def test_a_loss_alerts_outlives_its_snapshots_and_does_not_lapse_in_silence(fleet, table, alerts):
    table.loaded_daily()
    alerts()
    table.drop("abcd", 0, writer=TRINO)
    assert alerts() == ""
    with later(hours=1.1):
        text = alerts()
        assert "Now Critical, was Healthy (new: rows_lost)" in text
        assert "db.t: The table lost all its 20,000 rows at " in text and "by ann in Trino" in text
        assert_one_answer(fleet.get, "db", "t")
    with later(days=7):
        expire_all_but_the_current(table.load(10, 0))
        assert alerts() == ""
        [remedy] = fleet.advice("db.t")["remedies"]
        assert remedy["sql"] is None and "has expired" in remedy["text"]
        assert "by ann" in fleet.get("/tables/db/t/health")["issues"][0]["message"]
    with later(days=14.1):
        text = alerts()
        assert "Lost rows did not come back" in text and "Now Healthy" not in text


def test_a_loss_whose_snapshots_all_expire_between_two_cycles(fleet, table):
    table.loaded_daily()
    fleet.cycle()
    expire_all_but_the_current(table.drop("abc", 3).load(10, 2))
    fleet.cycle()
    assert codes(fleet) == ["rows_lost"]


def test_a_second_loss_alerts_while_the_first_is_open(fleet, table, alerts):
    table.loaded_daily(last_hours_ago=100)
    alerts()
    table.drop("abc", 90)
    alerts()
    table.drop("d", 2, writer=TRINO)
    assert "db.t: The table lost all its 5,000 rows" in alerts()
    table.load(1, 0)
    assert alerts() == ""


def test_a_rollback_is_good_news(fleet, table, alerts):
    good_id = table.loaded_daily().snapshot_id
    alerts()
    table.drop("abcd", 2)
    alerts()
    table.roll_to(good_id)
    assert "Now Healthy, was Critical (cleared: rows_lost)" in alerts()


def test_a_monthly_reload_is_remembered_after_its_snapshots_expire(fleet, table):
    table.load(5000, 100).drop("a", 90).load(5000, 40)
    fleet.cycle()
    with later(days=30):
        expire_all_but_the_current(table.load(1, 0))
        fleet.cycle()
        table.drop("a", 0)
    for days, expected in ((34, []), (34.3, ["rows_lost"])):
        with later(days=days):
            fleet.cycle()
            assert codes(fleet) == expected


@pytest.mark.parametrize("built_hours_ago", [2, 500], ids=["dbt", "swapped for an old table"])
def test_a_table_that_is_created_again_is_compared_with_its_predecessor(fleet, table, alerts, built_hours_ago):
    table.with_columns((2, "amount", "int"), (3, "country", "string")).load(9000, 50)
    alerts()
    table.create_again().with_columns((2, "country", "string"), (3, "amount", "long")).load(8500, 40)
    assert alerts() == ""
    table.create_again().with_columns((2, "amount", "long")).load(100, built_hours_ago)
    text = alerts()
    assert "db.t: Column country (string) was dropped." in text
    with later(hours=2):
        assert "lost 8,400 of its 8,500 rows" in text + alerts()
        [remedy] = fleet.advice("db.t")["remedies"]
        assert remedy["sql"] is None and "an earlier table" in remedy["text"]
        table.create_again().load(100, 0)
        fleet.cycle()
        assert codes(fleet) == ["rows_lost"]
    with later(hours=3):
        table.create_again().load(8600, 0)
        fleet.cycle()
        assert codes(fleet) == []


def test_which_schema_changes_alert(fleet, table, alerts):
    table.with_columns((2, "amount", "int"), (3, "address", ADDRESS))
    assert alerts() == ""
    table.with_columns((2, "amount", "long"), (3, "address", ADDRESS), (4, "note", "string"))
    assert alerts() == ""
    table.with_columns((2, "cents", "long"), (4, "note", "string"))
    assert "db.t: Column address (struct) was dropped and amount was renamed to cents." in alerts()
    table.set({"icelens.mute": "schema"}).with_columns()
    assert alerts() == ""
    assert fleet.advice("db.t")["policy"]["problems"] == []
    changes = fleet.get("/health/changes?kind=schema")["changes"]
    assert [[(each["kind"], each["column"]) for each in change["schema_changes"]] for change in changes] == [
        [("dropped", "cents"), ("dropped", "note")],
        [("dropped", "address"), ("renamed", "cents")],
        [("retyped", "amount"), ("added", "note")],
    ]
    assert fleet.get("/health/changes")["changes"] == []


def test_a_schema_change_is_an_event_of_its_own_type(fleet, table):
    table.with_columns((2, "amount", "int"))
    fleet.cycle()
    table.with_columns((2, "amount", "string"))
    fleet.cycle()
    sent = []

    class Bus:
        def put_events(self, Entries):
            sent.extend(Entries)
            return {"Entries": [{} for _ in Entries]}

    publish_due_alerts(fleet.collector, Bus(), Deadline())
    assert [entry["DetailType"] for entry in sent] == ["Table Schema Changed", "Table Changes Summarized"]
    assert json.loads(sent[0]["Detail"])["schema_changes"][0]["after"] == "string"


def test_the_store_keeps_the_volume_that_expiry_removes(fleet, table, alerts):
    table.set({"icelens.watch_volume": "true"}).loaded_daily("abcdefghij", last_hours_ago=28)
    alerts()
    expire_all_but_the_current(table.load(50, 4))
    assert "db.t: The table got 50 rows" in alerts()
    assert table.issues() == {}


def test_rows_are_a_figure_of_the_list_the_trends_and_the_metrics(fleet, table):
    table.load(70, 5)
    counted_table(fleet, "db.a").load(5, 5)
    fleet.cycle()
    table.load(30, 1)
    fleet.cycle()
    listed = fleet.get("/tables?sort=total_records&order=desc")["tables"]
    assert [(row["total_records"], row["format_version"]) for row in listed] == [(100, 2), (5, 2)]
    assert [row["total_records"] for row in fleet.history("db.t")] == [100, 70]
    assert 'icelens_database_records{database="db"} 105.0' in fleet.api.get("/metrics?by=database").text
