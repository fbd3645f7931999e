"""How long a table's status, health and due work hold, ages aside, if nothing but the clock changes."""

from icelens.analysis.checks import CHECKS
from icelens.analysis.properties import MUTE
from icelens.analysis.table import Table


def holds_until_ms(table: Table, next_due_ms: int | None) -> int | None:
    """None if for ever. It may be too early, but never too late."""
    moments = [table.expiry.next_change_ms(overdue_ms=0), table.regular_compaction_ends_ms]
    moments += [table.expiry.protection.changes_ms, next_due_ms, *table.properties[MUTE].values()]
    moments += [check.next_change_ms(table) for check in CHECKS if check.next_change_ms]
    return min((moment for moment in moments if moment is not None and moment >= table.now_ms), default=None)
