"""Alerts outlast an EventBridge that does not answer."""

import threading
from types import SimpleNamespace

import pytest

from icelens.clock import Deadline
from icelens.collection.alerts.events import publish_due_alerts
from icelens.errors import OutOfTime
from tests.support.alerts import publish
from tests.support.lake import files


def test_a_call_that_hangs_ends_at_the_deadline_and_its_alerts_stay_due(fleet):
    def hang(Entries):
        deadline.expire()
        given_up.wait(10)
        return {"Entries": [{"EventId": "x"}] * len(Entries)}

    table = fleet.table("db.t")
    fleet.cycle()
    table.append(files(30))
    fleet.cycle()
    deadline = Deadline()
    given_up = threading.Event()
    with pytest.raises(OutOfTime):
        publish_due_alerts(fleet.collector, SimpleNamespace(put_events=hang), deadline)
    given_up.set()
    assert publish(fleet) == ["Warning"]
