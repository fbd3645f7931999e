"""Writes the text of an alert summary: many changes to tables in one message for people.

A change is something that happened to a table, such as a new health status, a failing collection or a drop.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from icelens.clock import utc_now
from icelens.models.changes import ChangeKind, HealthChange
from icelens.store.database import Database
from icelens.store.write.outbox import claim_unsummarized, release_claims
from icelens.text import counted, listed

_MAX_LINES = 15
_MAX_NAMED_TABLES = 5
_MAX_ERROR_LENGTH = 200
_MAX_MESSAGE_LENGTH = 400
# What a summary says for each kind of change that is not a change of health.
_DESCRIPTIONS = {
    ChangeKind.FAILING: "Failing to be collected",
    ChangeKind.RECOVERED: "Recovered and collected again",
    ChangeKind.DROPPED: "Dropped from the catalog's listing",
    ChangeKind.RETURNED: "Returned to the catalog's listing",
    ChangeKind.RECREATED: "Re-created under the same name",
    ChangeKind.STALLED: "Maintenance has stalled (check your scheduler's log)",
    ChangeKind.SCHEMA: "The schema has changed",
}


@contextmanager
def claiming_due_changes(database: Database) -> Iterator[list[HealthChange]]:
    """Yields the changes that are due for a summary, and keeps other senders from getting them meanwhile.

    Any that the `with` block does not pass to `mark_summarized` are due again afterwards.
    """
    with database.transaction() as tx:
        due = claim_unsummarized(tx, utc_now())
    try:
        yield due
    finally:
        if due:
            with database.transaction() as tx:
                release_claims(tx, due)


def summarize(changes: Sequence[HealthChange], environment: str) -> str:
    """Returns a message with one line for each thing that happened, however many tables it happened to."""
    groups: dict[str, list[HealthChange]] = {}
    for change in sorted(changes, key=_worst_first):
        groups.setdefault(_what_happened(change), []).append(change)
    lines = [f"IceLens ({environment}): {counted(len(changes), 'change')}"]
    for happening, group in list(groups.items())[:_MAX_LINES]:
        names = list(dict.fromkeys(f"{change.database}.{change.table_name}" for change in group))
        line = f"{happening}, {counted(len(names), 'table')}: {listed(names, _MAX_NAMED_TABLES)}."
        if error := group[0].error:
            lead_in = "One error is" if len(names) > 1 else "The error is"
            line += f" {lead_in}: {error[:_MAX_ERROR_LENGTH]}"
        lines.append(line)
        described = [change for change in group if change.message][:_MAX_NAMED_TABLES]
        lines += [
            f"  {each.database}.{each.table_name}: {str(each.message)[:_MAX_MESSAGE_LENGTH]}" for each in described
        ]
    if len(groups) > _MAX_LINES:
        lines.append("There are more changes. The API lists them all at /health/changes?kind=all.")
    return "\n".join(lines)


def _worst_first(change: HealthChange) -> int:
    """The sort key that puts Critical first and Healthy last. Changes that are not of health sort with Warning."""
    if change.health_status and change.kind.is_health_change and not change.is_lapse:
        return -change.health_status.rank
    return -1


def _what_happened(change: HealthChange) -> str:
    """Describes a change without naming its table, as in "Now Warning, was Healthy (new: small_files)"."""
    if not change.kind.is_health_change:
        return _DESCRIPTIONS[change.kind]
    if change.kind is ChangeKind.NEW:
        return f"New and {change.health_status} with {', '.join(change.issue_codes)}"
    before = change.previous_issue_codes
    codes = {
        "new": [code for code in change.issue_codes if code not in before],
        "cleared": [code for code in before if code not in change.issue_codes],
        "still open": [code for code in change.issue_codes if code in before],
    }
    details = "; ".join(f"{name}: {', '.join(group)}" for name, group in codes.items() if group)
    if change.is_lapse:
        return f"Lost rows did not come back, and the table now counts as {change.health_status} ({details})"
    if change.health_status == change.previous_health_status:
        return f"Still {change.health_status} ({details})"
    return f"Now {change.health_status}, was {change.previous_health_status} ({details})"
