"""Publishes changes of health to EventBridge, at least once."""

from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.errors import Unavailable
from icelens.models.fleet import HealthChange
from icelens.store.write.changes import lock_due_changes, mark_published

EVENT_SOURCE = "icelens"
DETAIL_TYPE = "Table Health Changed"
_BATCH_SIZE = 10


class _Detail(HealthChange):
    environment: str


def publish_due_alerts(collector: Collector, client: Any, deadline: Deadline) -> None:
    """A change is marked only after EventBridge has taken it. What is left goes out on the next call."""
    settings = collector.settings
    while True:
        deadline.check("publishing alerts")
        with collector.database.transaction() as tx:
            changes = lock_due_changes(tx, utc_now(), _BATCH_SIZE)
            if not changes:
                return
            entries = [
                {
                    "EventBusName": settings.event_bus,
                    "Source": EVENT_SOURCE,
                    "DetailType": DETAIL_TYPE,
                    "Detail": _Detail(**dict(change), environment=settings.environment).model_dump_json(),
                }
                for change in changes
            ]
            try:
                results = client.put_events(Entries=entries)["Entries"]
            except (BotoCoreError, ClientError) as error:
                raise Unavailable(f"EventBridge refused the alerts: {error_code(error)}") from None
            taken = [change.id for change, result in zip(changes, results, strict=True) if "ErrorCode" not in result]
            mark_published(tx, taken)
        if len(taken) < len(changes):
            raise Unavailable(f"EventBridge refused {len(changes) - len(taken)} alerts")
