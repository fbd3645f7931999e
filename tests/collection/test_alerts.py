import json
import re
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine

from icelens.clock import Deadline, utc_now
from icelens.collection.alerts import publish_due_alerts
from icelens.errors import Unavailable
from tests.support.lake import files

HEALTHY, WARNING, CRITICAL = 1001, 1002, 1003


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


def publish(fleet, result=None):
    sent = []

    def put_events(Entries):
        sent.extend(json.loads(entry["Detail"]) for entry in Entries)
        return {"Entries": [result or {"EventId": "x"}] * len(Entries)}

    publish_due_alerts(fleet.collector, SimpleNamespace(put_events=put_events), Deadline())
    return [detail["health_status"] for detail in sent]


def test_a_first_collection_is_no_change_and_a_change_is_recorded_once(fleet, visit):
    visit(CRITICAL, CRITICAL)
    assert (fleet.get("/health/changes")["changes"], publish(fleet)) == ([], [])
    visit(HEALTHY, HEALTHY)
    [change] = fleet.get("/health/changes?database=db&table_name=t")["changes"]
    assert (change["previous_health_status"], change["previous_issue_codes"], change["issue_codes"]) == (
        "Critical",
        ["small_files"],
        [],
    )
    assert (publish(fleet), publish(fleet)) == (["Healthy"], [])


def test_a_hovering_table_is_recorded_each_time_but_announced_when_it_settles(fleet, visit):
    visit(HEALTHY, *[WARNING, HEALTHY] * 6, WARNING)
    assert (len(fleet.get("/health/changes")["changes"]), publish(fleet)) == (13, ["Warning", "Healthy"])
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
    events, sqs = aws("events"), aws("sqs")
    pattern = re.search(
        r"--event-pattern '(.*?)'", (Path(__file__).parents[2] / "docs/operating.md").read_text(), re.DOTALL
    )[1]
    queue_url = sqs.create_queue(QueueName="pager")["QueueUrl"]
    events.put_rule(Name="page", EventPattern=pattern)
    events.put_targets(Rule="page", Targets=[{"Id": "1", "Arn": "arn:aws:sqs:us-east-1:123456789012:pager"}])
    publish_due_alerts(fleet.collector, events, Deadline())
    [message] = sqs.receive_message(QueueUrl=queue_url, MaxNumberOfMessages=10)["Messages"]
    assert json.loads(message["Body"])["detail"] == fleet.get("/health/changes")["changes"][0] | {"environment": "prod"}
