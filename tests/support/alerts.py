"""Publishes a fleet's alerts to a stand-in for EventBridge."""

import json
from types import SimpleNamespace

from icelens.clock import Deadline
from icelens.collection.alerts.events import publish_due_alerts


def publish(fleet, result=None, detail_type="Table Health Changed", field="health_status"):
    sent = []

    def put_events(Entries):
        sent.extend(json.loads(entry["Detail"]) for entry in Entries if entry["DetailType"] == detail_type)
        return {"Entries": [result or {"EventId": "x"}] * len(Entries)}

    publish_due_alerts(fleet.collector, SimpleNamespace(put_events=put_events), Deadline())
    return [detail[field] for detail in sent]
