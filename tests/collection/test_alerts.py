import json
import re
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine

from icelens.clock import Deadline, utc_now
from icelens.collection.alerts.events import publish_due_alerts
from icelens.errors import Unavailable
from icelens.store.write.outbox import claim_unsummarized
from tests.support.alerts import publish
from tests.support.lake import files

HEALTHY = 1001
WARNING = 1002
CRITICAL = 1003


@pytest.fixture
def visit(fleet):
    """Run a cycle, 15 minutes apart, with the table in each given state."""
    table = fleet.table("db.t").append(files(1)).append(files(30)).append(files(1000))
    fleet.configure(event_bus="default", environment="prod")
    with time_machine.travel(utc_now()) as clock:

        def visit(*states):
            for state in states:
                clock.shift(timedelta(minutes=15))
                table.roll_to(state)
                fleet.cycle()

        yield visit


def test_a_first_collection_is_no_change_and_a_change_is_recorded_once(fleet, visit):
    visit(CRITICAL, CRITICAL)
    assert fleet.get("/health/changes")["changes"] == []
    assert publish(fleet) == []
    visit(HEALTHY, HEALTHY)
    [change] = fleet.get("/health/changes?database=db&table_name=t")["changes"]
    assert change["previous_health_status"] == "Critical"
    assert change["previous_issue_codes"] == ["small_files"]
    assert change["issue_codes"] == []
    assert publish(fleet) == ["Healthy"]
    assert publish(fleet) == []


def test_a_flapping_table_is_recorded_each_time_but_alerts_only_once_its_state_lasts(fleet, visit):
    visit(HEALTHY, *[WARNING, HEALTHY] * 6, WARNING)
    assert len(fleet.get("/health/changes")["changes"]) == 13
    assert publish(fleet) == ["Warning", "Healthy"]
    visit(*[WARNING] * 4)
    assert publish(fleet) == ["Warning"]
    visit(HEALTHY, CRITICAL)
    assert publish(fleet) == ["Critical"]


def test_a_change_published_while_the_next_was_being_read_is_still_corrected(fleet, visit):
    visit(HEALTHY, CRITICAL, HEALTHY, CRITICAL, *[HEALTHY] * 4)
    with time_machine.travel(utc_now() + timedelta(minutes=20)):
        assert publish(fleet)[-1] == "Healthy"
    fleet.rest.tables["db", "t"].roll_to(CRITICAL)
    fleet.cycle()
    visit(*[CRITICAL] * 5)
    assert publish(fleet) == ["Critical"]


def test_a_refused_alert_is_sent_again_and_the_documented_rule_routes_it(fleet, visit, aws):
    visit(HEALTHY, WARNING, CRITICAL)
    with pytest.raises(Unavailable, match="refused 2 alerts"):
        publish(fleet, {"ErrorCode": "InternalFailure"})
    events = aws("events")
    sqs = aws("sqs")
    pattern = re.search(
        r"--event-pattern '(.*?)'", (Path(__file__).parents[2] / "docs/operating.md").read_text(), re.DOTALL
    )[1]
    queue_url = sqs.create_queue(QueueName="pager")["QueueUrl"]
    events.put_rule(Name="page", EventPattern=pattern)
    events.put_targets(Rule="page", Targets=[{"Id": "1", "Arn": "arn:aws:sqs:us-east-1:123456789012:pager"}])
    publish_due_alerts(fleet.collector, events, Deadline())
    [message] = sqs.receive_message(QueueUrl=queue_url, MaxNumberOfMessages=10)["Messages"]
    detail = json.loads(message["Body"])["detail"]
    assert detail["health_status"] == "Critical"
    assert "db.t" in detail["text"]


def test_a_table_that_is_new_and_unhealthy_alerts(fleet, visit):
    visit(CRITICAL)
    fleet.table("db.new").append(files(30)).set({"owner": "ops"}), fleet.table("db.fine")
    fleet.cycle()
    [change] = fleet.get("/health/changes?owner=ops")["changes"]
    assert change["kind"] == "new"
    assert change["previous_health_status"] == "Healthy"
    assert publish(fleet) == ["Warning"]
    assert fleet.get("/health/changes?owner=other")["changes"] == []


def test_failing_recovering_and_dropping_leave_the_old_feed_and_events_alone(fleet, visit):
    fleet.table("db.broken_from_the_start").save({"current-snapshot-id": 404})
    visit(CRITICAL)
    fleet.rest.tables["db", "t"].save({"current-snapshot-id": 404})
    fleet.cycle(), fleet.cycle()
    visit(CRITICAL)
    del fleet.rest.tables["db", "t"]
    fleet.cycle()
    assert fleet.get("/health/changes")["changes"] == []
    changes = fleet.get("/health/changes?kind=all&table_name=t")["changes"]
    assert [(change["kind"], bool(change["error"])) for change in changes] == [
        ("dropped", False),
        ("recovered", False),
        ("failing", True),
    ]
    assert publish(fleet, None, "Table Collection Changed", "kind") == ["failing", "recovered", "dropped"]


def test_many_changes_make_one_summary_for_each_owner(fleet, visit):
    tables = [fleet.table(f"db.t{n}").set({"owner": "ab"[n % 2]}) for n in range(12)]
    visit(HEALTHY)
    for table in tables:
        table.append(files(30))
    fleet.cycle()
    assert [publish(fleet, None, "Table Changes Summarized", "change_count") for _ in range(2)] == [[6, 6], []]
    assert 'icelens_issues{code="small_files"} 12' in fleet.api.get("/metrics").text


def kinds(fleet):
    return [change["kind"] for change in reversed(fleet.get("/health/changes?kind=all&table_name=t")["changes"])]


def test_a_table_that_is_re_created_healthy_ends_its_alert_and_can_raise_another(fleet):
    fleet.table("db.t", "first").append(files(1))
    fleet.cycle()
    fleet.table("db.t", "second").append(files(1000))
    fleet.cycle()
    assert publish(fleet) == ["Critical"]
    table = fleet.table("db.t", "third").append(files(1))
    fleet.cycle()
    assert publish(fleet) == ["Healthy"]
    table.append(files(30))
    fleet.cycle()
    assert publish(fleet) == ["Warning"]
    assert kinds(fleet) == ["recreated", "new", "recreated", "health", "health"]


def test_a_healthy_table_that_is_re_created_is_a_change_and_no_alert(fleet):
    for location in ("first", "second"):
        fleet.table("db.t", location)
        fleet.cycle()
    assert kinds(fleet) == ["recreated"]
    assert publish(fleet, None, "Table Collection Changed", "kind") == []


def test_a_table_that_comes_back_says_so(fleet):
    table = fleet.table("db.t")
    fleet.table("db.other")
    fleet.cycle()
    del fleet.rest.tables["db", "t"]
    fleet.cycle()
    fleet.rest.tables["db", "t"] = table
    fleet.cycle(), fleet.cycle()
    assert publish(fleet, None, "Table Collection Changed", "kind") == ["dropped", "returned"]


def test_a_second_publisher_sends_no_summary_again(fleet, visit):
    visit(HEALTHY, CRITICAL)
    sent = []

    def put_events(Entries):
        if Entries[0]["DetailType"] == "Table Changes Summarized":
            sent.append("first")
            sent.extend(publish(fleet, None, "Table Changes Summarized", "text"))
        return {"Entries": [{"EventId": "x"}] * len(Entries)}

    publish_due_alerts(fleet.collector, SimpleNamespace(put_events=put_events), Deadline())
    assert sent == ["first"]


def test_the_summary_of_a_publisher_that_died_goes_out_later(fleet, visit):
    visit(HEALTHY, CRITICAL)
    with fleet.database.transaction() as tx:
        claim_unsummarized(tx, utc_now())
    assert publish(fleet, None, "Table Changes Summarized", "change_count") == []
    visit(CRITICAL)
    assert publish(fleet, None, "Table Changes Summarized", "change_count") == [1]


def summaries(fleet):
    return publish(fleet, None, "Table Changes Summarized", "text")


def test_a_summary_says_which_issues_came_and_went(fleet, visit):
    table = fleet.rest.tables["db", "t"]
    visit(HEALTHY, *[WARNING] * 5)
    assert "Now Warning, was Healthy (new: small_files)" in summaries(fleet)[0]
    table.set({"icelens.max_data_age_hours": "1"})
    visit(*[WARNING] * 5)
    assert "(new: stale_data; still open: small_files)" in summaries(fleet)[0]
    table.set({"icelens.max_data_age_hours": "100000"})
    visit(*[WARNING] * 5)
    assert "(cleared: stale_data; still open: small_files)" in summaries(fleet)[0]


def test_the_documented_transformer_makes_a_custom_notification(fleet, visit):
    manual = (Path(__file__).parents[2] / "docs/operating.md").read_text()
    [target] = json.loads(re.search(r"--targets '(.*?)'", manual, re.DOTALL)[1])
    transformer = target["InputTransformer"]
    visit(HEALTHY, CRITICAL)
    field = transformer["InputPathsMap"]["text"].removeprefix("$.detail.")
    [text] = publish(fleet, None, "Table Changes Summarized", field)
    notification = json.loads(transformer["InputTemplate"].replace("<text>", json.dumps(text)))
    assert notification == {"version": "1.0", "source": "custom", "content": {"description": text}}
