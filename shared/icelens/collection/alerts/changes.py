"""Changes of a table's health or of its collection, and which of them are worth an alert."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from icelens.analysis.policy.properties import OWNER
from icelens.analysis.policy.rules import policy_file_properties
from icelens.analysis.report import Report
from icelens.clock import utc_now
from icelens.models.fleet import ChangeKind
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.write import changes, failing
from icelens.store.write.changes import EarlierChange, Event, HealthState
from icelens.store.write.failing import TableFault

# A table that returns to a state it entered this recently is hovering, and is announced only once it has settled.
HOVER_WINDOW = timedelta(hours=24)
SETTLING_TIME = timedelta(hours=1)

_HEALTH_KINDS = (ChangeKind.HEALTH, ChangeKind.NEW)
_COLLECTION_KINDS = (ChangeKind.FAILING, ChangeKind.RECOVERED)
_HEALTHY = HealthState("Healthy", [])


def record_change(tx: Transaction, table_id: int, previous: HealthState | None, report: Report) -> None:
    """With no `previous`, the table is new, and is taken to have been healthy."""
    health = report.health
    kind = ChangeKind.HEALTH if previous else ChangeKind.NEW
    state = HealthState(health.health_status.value, health.issue_codes())
    if state == (previous or _HEALTHY):
        return
    changes.cancel_unsettled(tx, [table_id], _HEALTH_KINDS)
    earlier = changes.load_changes(tx, [table_id], _HEALTH_KINDS)[table_id]
    if previous and earlier and earlier[-1].state != previous:
        earlier = []  # a table's first accounting changes its state with no record
    due_at = _when_to_announce(state, earlier, health.assessed_at)
    if due_at and previous and _is_an_unproven_cure(previous, report):
        due_at = health.assessed_at + SETTLING_TIME
    changes.add_change(tx, table_id, kind, previous or _HEALTHY, health, report.table.owner, due_at)


def _is_an_unproven_cure(previous: HealthState, report: Report) -> bool:
    """Whether the only news is an expiry that the next accounting may find to have deleted nothing."""
    accounts = report.table.reachable_files
    codes = set(report.health.issue_codes())
    is_cured = "reclaimable_storage" in previous.issue_codes and codes < set(previous.issue_codes)
    return is_cured and accounts is not None and accounts.expired_since_bytes > 0


def record_recreation(tx: Transaction, table_id: int, previous: HealthState, report: Report) -> None:
    """The event itself sends no alert, as some jobs make their table anew every day. Its health may."""
    changes.add_events(tx, ChangeKind.RECREATED, [Event(table_id, due_at=None)], report.health.assessed_at)
    # A healthy successor ends the earlier table's alert, and any other is news in its own right.
    record_change(tx, table_id, None if report.health.issue_codes() else previous, report)


def record_faults(tx: Transaction, options: Options, faults: Sequence[TableFault], as_of: datetime) -> None:
    newly_failing = failing.mark_failing(tx, faults, as_of)
    owners = {
        table_id: policy_file_properties(options, name).properties.get(OWNER.key)
        for table_id, name in newly_failing.items()
    }
    _record_collection(tx, ChangeKind.FAILING, owners)


def record_successes(tx: Transaction, table_ids: Collection[int], as_of: datetime) -> None:
    _record_collection(tx, ChangeKind.RECOVERED, dict.fromkeys(failing.mark_recovered(tx, table_ids, as_of)))


def _record_collection(tx: Transaction, kind: ChangeKind, owners: Mapping[int, str | None]) -> None:
    if not owners:
        return
    now = utc_now()
    changes.cancel_unsettled(tx, owners, _COLLECTION_KINDS)
    found_so = changes.find_in_first_assessment(tx, owners)
    events = []
    for table_id, earlier in changes.load_changes(tx, owners, _COLLECTION_KINDS).items():
        due_at = None if table_id in found_so else _when_to_announce(HealthState(kind, []), earlier, now)
        events.append(Event(table_id, due_at, owners[table_id]))
    changes.add_events(tx, kind, events, now)


def _when_to_announce(state: HealthState, earlier: Sequence[EarlierChange], now: datetime) -> datetime | None:
    announced = [change.state for change in earlier if change.due_at]
    if announced and announced[-1] == state:
        return None  # the last alert is true again
    if any(change.state == state and now - HOVER_WINDOW < change.changed_at <= now for change in earlier):
        return now + SETTLING_TIME
    return now
