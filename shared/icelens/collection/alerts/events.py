"""Publishes alerts to EventBridge, each at least once: an event for every change, and summaries for people.

A change is something that happened to a table, such as a new health status, a failing collection or a drop.
"""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.clock import Deadline, utc_now
from icelens.collection.alerts.filters import codes_concerned, labels_concerned, passes
from icelens.collection.alerts.summaries import claiming_due_changes, summarize, worst_first
from icelens.collection.collector import Collector
from icelens.errors import Unavailable
from icelens.models.base import Model
from icelens.models.changes import ChangeKind, HealthChange
from icelens.models.health import HealthLabel
from icelens.store.write.outbox import lock_due_changes, mark_published, mark_summarized
from icelens.text import counted

EVENT_SOURCE = "icelens"
_HEALTH_TYPE = "Table Health Changed"
_COLLECTION_TYPE = "Table Collection Changed"
_OTHER_TYPES = {ChangeKind.STALLED: "Table Maintenance Stalled", ChangeKind.SCHEMA: "Table Schema Changed"}
_SUMMARY_TYPE = "Table Changes Summarized"
_BATCH_SIZE = 10  # the most events that EventBridge takes in one call
_AFTER_A_REFUSAL = (
    "Unsent alerts are tried again with the next cycle. If this goes on, check the bus in ICELENS_EVENT_BUS and the "
    "function's events:PutEvents permission."
)


class _ChangeDetail(HealthChange):
    """The `detail` of the event for one change."""

    environment: str


class _SummaryDetail(Model):
    """The `detail` of the event that summarizes the changes of one owner and health status.

    An EventBridge rule matches a list if it names any of its items, so a rule can filter by `labels` or `issue_codes`.
    """

    environment: str
    owner: str | None
    health_status: HealthLabel | None
    labels: list[HealthLabel]
    issue_codes: list[str]
    change_count: int
    text: str


def publish_due_alerts(collector: Collector, client: Any, deadline: Deadline) -> None:
    """Publishes the alerts that are due.

    A change is marked as sent only after EventBridge has accepted it. What is left goes out on the next call.
    """
    _publish_changes(collector, client, deadline)
    _publish_summaries(collector, client, deadline)


def _publish_changes(collector: Collector, client: Any, deadline: Deadline) -> None:
    """Publishes one event for each change that is due."""
    environment = collector.settings.environment
    while True:
        deadline.check("publishing alerts")
        with collector.database.transaction() as tx:
            changes = lock_due_changes(tx, utc_now(), _BATCH_SIZE)
            if not changes:
                return
            events = [
                (_detail_type(change.kind), _ChangeDetail(**dict(change), environment=environment))
                for change in changes
            ]
            accepted = list(compress(changes, _put_events(collector, client, events, deadline)))
            mark_published(tx, accepted)
        if len(accepted) < len(changes):
            raise Unavailable(
                f"EventBridge refused {counted(len(changes) - len(accepted), 'alert')}. {_AFTER_A_REFUSAL}"
            )


def _detail_type(kind: ChangeKind) -> str:
    """Returns the `detail-type` of the event for a kind of change.

    The types differ so that an EventBridge rule written for changes of health does not match the other kinds.
    """
    return _HEALTH_TYPE if kind.is_health_change else _OTHER_TYPES.get(kind, _COLLECTION_TYPE)


def _publish_summaries(collector: Collector, client: Any, deadline: Deadline) -> None:
    """Publishes one summary for each owner and health status, so that a rule can route it to that team's chat.

    Recoveries from a worse status get a summary of their own, which a rule for that status matches too.
    """
    settings = collector.settings
    with claiming_due_changes(collector.database) as due:
        groups: dict[tuple[str | None, tuple[HealthLabel, ...]], list[HealthChange]] = {}
        unwanted = []
        for change in sorted(due, key=worst_first):
            if passes(change, settings.alert_codes):
                groups.setdefault((change.owner, labels_concerned(change)), []).append(change)
            else:
                unwanted.append(change)
        if unwanted:
            with collector.database.transaction() as tx:
                mark_summarized(tx, unwanted)

        for (owner, labels), changes in groups.items():
            deadline.check("publishing alerts")
            summary = _SummaryDetail(
                environment=settings.environment,
                owner=owner,
                health_status=changes[0].health_status if changes[0].kind.is_health_change else None,
                labels=list(labels),
                issue_codes=sorted({code for change in changes for code in codes_concerned(change)}),
                change_count=len(changes),
                text=summarize(changes, settings.environment),
            )
            if not all(_put_events(collector, client, [(_SUMMARY_TYPE, summary)], deadline)):
                raise Unavailable(f"EventBridge refused a summary of alerts. {_AFTER_A_REFUSAL}")
            with collector.database.transaction() as tx:
                mark_summarized(tx, changes)


def _put_events(
    collector: Collector, client: Any, events: Sequence[tuple[str, Model]], deadline: Deadline
) -> list[bool]:
    """Sends events, each a detail type and a detail. Returns for each whether EventBridge accepted it."""
    common = {"EventBusName": collector.settings.event_bus, "Source": EVENT_SOURCE}
    entries = [
        common | {"DetailType": detail_type, "Detail": detail.model_dump_json()} for detail_type, detail in events
    ]
    try:
        reply = deadline.wait_for(lambda: client.put_events(Entries=entries), "publishing alerts")
        return ["ErrorCode" not in result for result in reply["Entries"]]
    except (BotoCoreError, ClientError) as error:
        raise Unavailable(f"EventBridge refused the alerts: {error_code(error)}. {_AFTER_A_REFUSAL}") from None
