"""Records changes in a table's health, or in whether it can be collected, and decides when each sends an alert.

Changes are found by comparing reports. A report is a table's status, health and recommendation at one moment. A storage
job works out which files each of a table's snapshots keeps, and at times lists the table's folders.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from icelens.analysis.health import unusual_volume
from icelens.analysis.health.rows_lost import describe_lapse
from icelens.analysis.policy.mutes import ROWS_LOST
from icelens.analysis.policy.properties import OWNER
from icelens.analysis.policy.rules import policy_file_properties
from icelens.analysis.report import Report
from icelens.clock import utc_now
from icelens.models.changes import ChangeKind
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.write import changes, failing
from icelens.store.write.changes import EarlierChange, HealthState, TableEvent
from icelens.store.write.failing import TableFault

# A table that returns to a state that it entered within this window is flapping. Its alert is delayed, and is
# cancelled if the state changes again meanwhile.
_FLAPPING_WINDOW = timedelta(hours=24)
_ALERT_DELAY = timedelta(hours=1)

_HEALTH_KINDS = (ChangeKind.HEALTH, ChangeKind.NEW)
_COLLECTION_KINDS = (ChangeKind.FAILING, ChangeKind.RECOVERED)
_HEALTHY = HealthState("Healthy", [])


def record_change(tx: Transaction, table_id: int, previous: HealthState | None, report: Report) -> None:
    """Records a change of health if the report's status or issue codes differ from `previous`, or more rows went.

    With no `previous`, the table is new, and is compared with a healthy one.
    """
    health = report.health
    kind = ChangeKind.HEALTH if previous else ChangeKind.NEW
    state = HealthState(health.health_status.value, health.issue_codes())
    had_lost_rows = previous is not None and ROWS_LOST in previous.issue_codes
    reported_at = (
        changes.load_last_evidence(tx, table_id, _HEALTH_KINDS, ROWS_LOST, "lost_at") if had_lost_rows else None
    )
    is_another_loss = _is_another_loss(report, reported_at)
    if state == (previous or _HEALTHY) and not is_another_loss:
        return
    changes.cancel_delayed_alerts(tx, [table_id], _HEALTH_KINDS)
    earlier = changes.load_changes(tx, [table_id], _HEALTH_KINDS)[table_id]
    if previous and earlier and earlier[-1].state != previous:
        earlier = []  # they are out of date: a table's first storage job changes its state without recording that
    due_at = health.assessed_at if is_another_loss else _when_to_alert(state, earlier, health.assessed_at)
    if due_at and previous and _is_unconfirmed_fix(previous, report):
        due_at = health.assessed_at + _ALERT_DELAY
    has_ended = had_lost_rows and all(issue.code != ROWS_LOST for issue in health.issues)
    lapse = describe_lapse(report.table, reported_at) if has_ended else None
    message = lapse or _describe_rows(report)
    changes.add_change(
        tx, table_id, kind, previous or _HEALTHY, health, report.table.owner, due_at, message, bool(lapse)
    )


def _is_another_loss(report: Report, reported_at: str | None) -> bool:
    """Returns whether the issue rows_lost is now about a later loss than the one that the last change named."""
    issue = next((issue for issue in report.health.issues if issue.code == ROWS_LOST and not issue.muted), None)
    return issue is not None and reported_at is not None and str(issue.evidence["lost_at"]) > reported_at


def _describe_rows(report: Report) -> str | None:
    """Returns the messages of the open issues about rows, which an alert must quote to be of use."""
    codes = {ROWS_LOST, unusual_volume.CHECK.code}
    return " ".join(issue.message for issue in report.health.issues if issue.code in codes and not issue.muted) or None


def _is_unconfirmed_fix(previous: HealthState, report: Report) -> bool:
    """Returns whether an improvement may rest on a snapshot expiry whose deletions have not been checked yet.

    That is so if the issue `reclaimable_storage` has cleared, no issue is new, and snapshots have expired since the
    last storage job. The next one may find that the expiry deleted no files, and so bring the issue back.
    """
    reachable_files = report.table.reachable_files
    codes = set(report.health.issue_codes())
    cleared = set(previous.issue_codes) - codes
    is_fixed = "reclaimable_storage" in cleared and codes < set(previous.issue_codes)
    return is_fixed and reachable_files is not None and reachable_files.expired_since_bytes > 0


def record_recreation(tx: Transaction, table_id: int, previous: HealthState, report: Report) -> None:
    """Records that a table was created again under its old name, and any change of health with that.

    The re-creation itself sends no alert, because some jobs re-create their table every day.
    """
    changes.add_events(tx, ChangeKind.RECREATED, [TableEvent(table_id, due_at=None)], report.health.assessed_at)
    # If the new table is healthy, that ends the old table's alert. If not, it alerts as a new table.
    record_change(tx, table_id, None if report.health.issue_codes() else previous, report)


def record_faults(tx: Transaction, options: Options, faults: Sequence[TableFault], as_of: datetime) -> None:
    """Marks tables as failing, and records a change for each that was not failing before.

    A table that has never been read has no known owner. So the change names the owner that the policy file, in which
    the user sets properties for many tables, gives it.
    """
    newly_failing = failing.mark_failing(tx, faults, as_of)
    owners = {
        table_id: policy_file_properties(options, name).properties.get(OWNER.key)
        for table_id, name in newly_failing.items()
    }
    _record_collection_change(tx, ChangeKind.FAILING, owners)


def record_successes(tx: Transaction, table_ids: Collection[int], as_of: datetime) -> None:
    """Marks tables as collected successfully, and records a recovery for each that was failing."""
    _record_collection_change(tx, ChangeKind.RECOVERED, dict.fromkeys(failing.mark_recovered(tx, table_ids, as_of)))


def _record_collection_change(tx: Transaction, kind: ChangeKind, owners: Mapping[int, str | None]) -> None:
    """Records that tables began to fail, or recovered. `owners` has each one's fallback owner, by table id.

    A table that came with its catalog's first listing sends no alert before its first report.
    """
    if not owners:
        return
    now = utc_now()
    changes.cancel_delayed_alerts(tx, owners, _COLLECTION_KINDS)
    initial_ids = changes.find_initial_tables(tx, owners)
    events = []
    for table_id, earlier in changes.load_changes(tx, owners, _COLLECTION_KINDS).items():
        due_at = None if table_id in initial_ids else _when_to_alert(HealthState(kind, []), earlier, now)
        events.append(TableEvent(table_id, due_at, owners[table_id]))
    changes.add_events(tx, kind, events, now)


def _when_to_alert(state: HealthState, earlier: Sequence[EarlierChange], now: datetime) -> datetime | None:
    """Returns when to send the alert for a new state: now, later if the table is flapping, or None for never."""
    alerted = [change.state for change in earlier if change.due_at]
    if alerted and alerted[-1] == state:
        return None  # the last alert already says this
    if any(change.state == state and now - _FLAPPING_WINDOW < change.changed_at <= now for change in earlier):
        return now + _ALERT_DELAY
    return now
