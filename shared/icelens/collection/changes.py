"""Changes of health, and which of them are worth an alert."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from icelens.models.health import TableHealth
from icelens.store.database import Transaction
from icelens.store.write import changes
from icelens.store.write.changes import EarlierChange, HealthState

# A table that returns to a state it entered this recently is hovering, and is announced only once it has settled.
HOVER_WINDOW = timedelta(hours=24)
SETTLING_TIME = timedelta(hours=1)


def record_change(tx: Transaction, table_id: int, previous: HealthState, health: TableHealth) -> None:
    state = HealthState(health.health_status.value, health.issue_codes())
    if state == previous:
        return
    changes.cancel_unsettled(tx, table_id)
    due_at = _when_to_announce(state, changes.load_changes(tx, table_id), health.assessed_at)
    changes.add_change(tx, table_id, previous, health, due_at)


def _when_to_announce(state: HealthState, earlier: Sequence[EarlierChange], now: datetime) -> datetime | None:
    announced = [change.state for change in earlier if change.due_at]
    if announced and announced[-1] == state:
        return None  # the last alert is true again
    if any(change.state == state and now - HOVER_WINDOW < change.changed_at <= now for change in earlier):
        return now + SETTLING_TIME
    return now
