"""Decides which changes a filter by health label, or by issue code, lets into a summary for people.

Both filters apply to changes of health alone. A table that is dropped, fails, stalls or changes its schema has no new
label or issue, and its alert passes every such filter.
"""

from collections.abc import Collection

from icelens.models.changes import HealthChange
from icelens.models.health import HealthLabel


def labels_concerned(change: HealthChange) -> tuple[HealthLabel, ...]:
    """The labels whose filters let a change through: the new one, and any worse one that the table has left.

    Whoever was told that a table is Critical is thus told when it no longer is.
    """
    label, previous = change.health_status, change.previous_health_status
    if not change.kind.is_health_change or label is None:
        return tuple(HealthLabel)
    return (label, previous) if previous and previous.rank > label.rank else (label,)


def codes_concerned(change: HealthChange) -> set[str]:
    """The issues that a table had before a change of health, or has after it. Other kinds of change have none.

    An issue that stays open counts, because it can get worse under the same code, as when more rows are lost.
    """
    return {*change.previous_issue_codes, *change.issue_codes} if change.kind.is_health_change else set()


def passes(change: HealthChange, codes: Collection[str] | None, labels: Collection[str] | None = None) -> bool:
    """Whether a change passes both filters. Case does not matter, and a filter of None lets everything through."""
    if not change.kind.is_health_change:
        return True
    return _has_any(codes, codes_concerned(change)) and _has_any(labels, labels_concerned(change))


def _has_any(wanted: Collection[str] | None, found: Collection[str]) -> bool:
    return wanted is None or not set(map(str.lower, wanted)).isdisjoint(map(str.lower, found))
