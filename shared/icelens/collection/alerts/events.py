"""Publishes changes of health to EventBridge, at least once."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.clock import Deadline, utc_now
from icelens.collection.alerts.summaries import claiming_due_changes, summarize
from icelens.collection.collector import Collector
from icelens.errors import Unavailable
from icelens.models.base import Model
from icelens.models.fleet import ChangeKind, HealthChange
from icelens.models.health import HealthLabel
from icelens.store.write.outbox import lock_due_changes, mark_published, mark_summarized

EVENT_SOURCE = "icelens"
DETAIL_TYPE = "Table Health Changed"
_COLLECTION_TYPE = "Table Collection Changed"
_STALL_TYPE = "Table Maintenance Stalled"
_SUMMARY_TYPE = "Table Changes Summarized"
_BATCH_SIZE = 10


class _Detail(HealthChange):
    environment: str


class _Summary(Model):
    environment: str
    owner: str | None
    health_status: HealthLabel | None
    change_count: int
    text: str


def publish_due_alerts(collector: Collector, client: Any, deadline: Deadline) -> None:
    """A change is marked only after EventBridge has taken it. What is left goes out on the next call."""
    _publish_changes(collector, client, deadline)
    _publish_summaries(collector, client, deadline)


def _publish_changes(collector: Collector, client: Any, deadline: Deadline) -> None:
    environment = collector.settings.environment
    while True:
        deadline.check("publishing alerts")
        with collector.database.transaction() as tx:
            changes = lock_due_changes(tx, utc_now(), _BATCH_SIZE)
            if not changes:
                return
            events = [(_type_of(change.kind), _Detail(**dict(change), environment=environment)) for change in changes]
            taken = list(compress(changes, _put_events(collector, client, events)))
            mark_published(tx, taken)
        if len(taken) < len(changes):
            raise Unavailable(f"EventBridge refused {len(changes) - len(taken)} alerts")


def _type_of(kind: ChangeKind) -> str:
    """Rules that were written for one type must not match the other kinds."""
    if kind is ChangeKind.STALLED:
        return _STALL_TYPE
    return DETAIL_TYPE if kind.is_health_change else _COLLECTION_TYPE


def _publish_summaries(collector: Collector, client: Any, deadline: Deadline) -> None:
    """One event for each owner and label, so that a rule can send it to that team's chat."""
    environment = collector.settings.environment
    with claiming_due_changes(collector.database) as due:
        groups: dict[tuple[str | None, HealthLabel | None], list[HealthChange]] = {}
        for change in due:
            label = change.health_status if change.kind.is_health_change else None
            groups.setdefault((change.owner, label), []).append(change)

        for (owner, label), changes in groups.items():
            deadline.check("publishing alerts")
            text = summarize(changes, environment)
            summary = _Summary(
                environment=environment, owner=owner, health_status=label, change_count=len(changes), text=text
            )
            if not all(_put_events(collector, client, [(_SUMMARY_TYPE, summary)])):
                raise Unavailable("EventBridge refused a summary of alerts")
            with collector.database.transaction() as tx:
                mark_summarized(tx, changes)


def _put_events(collector: Collector, client: Any, events: Sequence[tuple[str, Model]]) -> list[bool]:
    """Whether each was taken."""
    common = {"EventBusName": collector.settings.event_bus, "Source": EVENT_SOURCE}
    entries = [
        common | {"DetailType": detail_type, "Detail": detail.model_dump_json()} for detail_type, detail in events
    ]
    try:
        return ["ErrorCode" not in result for result in client.put_events(Entries=entries)["Entries"]]
    except (BotoCoreError, ClientError) as error:
        raise Unavailable(f"EventBridge refused the alerts: {error_code(error)}") from None
