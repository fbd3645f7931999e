"""Writes the text of an alert summary: many changes to tables in one message for people.

A change is something that happened to a table, such as a new health status, a failing collection or a drop.
"""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from icelens.clock import utc_now
from icelens.models.changes import ChangeKind, HealthChange
from icelens.models.health import HealthLabel
from icelens.store.database import Database
from icelens.store.write.outbox import claim_unsummarized, release_claims
from icelens.text import counted, listed, printable

_MAX_LENGTH = 7500  # Amazon Q Developer takes 8,000 characters, and Slack 40,000
_MAX_LINE_LENGTH = 1000
_MAX_GROUPS = 15
_MAX_NAMED_TABLES = 5
_MAX_ERROR_LENGTH = 200
_CUT_SHORT = "There is more. The API lists every change at /health/changes?kind=all."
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
    """Returns a message with one line for each thing that happened, however many tables it happened to.

    Under each line are the sentences that describe its first tables. What got worse comes first, so it is the last to
    be left out of a message that grows too long. The text is escaped for chat.
    """
    groups: dict[str, list[HealthChange]] = {}
    for change in sorted(changes, key=worst_first):
        groups.setdefault(_what_happened(change), []).append(change)
    shown = list(groups.items())[:_MAX_GROUPS]
    blocks = [[_heading(happening, group), *_details(group)] for happening, group in shown]
    title = _as_line(f"IceLens ({environment}): {counted(len(changes), 'change')}")

    # The room goes to what got worse before the rest. Within each, every heading gets its turn before any detail.
    places = [(index, depth) for index, block in enumerate(blocks) for depth in range(len(block))]
    places.sort(key=lambda place: (not _got_worse(shown[place[0]][1][0]), place[1]))
    room = _MAX_LENGTH - len(title) - len(_CUT_SHORT) - 1
    kept = []
    for index, depth in places:
        room -= len(blocks[index][depth]) + 1
        if room < 0:
            break
        kept.append((index, depth))

    lines = [title, *(blocks[index][depth] for index, depth in sorted(kept))]
    if len(shown) < len(groups) or len(kept) < len(places):
        lines.append(_CUT_SHORT)
    return "\n".join(lines)


def worst_first(change: HealthChange) -> tuple[bool, int]:
    """The sort key that puts what got worse before what cleared, and within each Critical first and Healthy last.

    Changes that are not of health sort with Warning.
    """
    has_label = change.kind.is_health_change and not change.is_lapse
    label = change.health_status if has_label and change.health_status else HealthLabel.WARNING
    return not _got_worse(change), -label.rank


def _got_worse(change: HealthChange) -> bool:
    """Whether a change has any bad news."""
    if not change.kind.is_health_change:
        return change.kind not in (ChangeKind.RECOVERED, ChangeKind.RETURNED)
    codes = _codes_by_fate(change)
    is_unchanged = not codes["cleared"] and change.health_status == change.previous_health_status  # more rows went
    return bool(codes["new"] or codes["worse"]) or is_unchanged or change.is_lapse


def _codes_by_fate(change: HealthChange) -> dict[str, list[str]]:
    """Sorts a change's issue codes by what became of each, with the bad news first."""
    before = change.previous_issue_codes
    stayed = [code for code in change.issue_codes if code in before]
    critical = {issue.code for issue in change.issues if issue.severity == "critical"}
    was_critical = change.previous_health_status is HealthLabel.CRITICAL
    worse = [] if was_critical else [code for code in stayed if code in critical]
    return {
        "new": [code for code in change.issue_codes if code not in before],
        "worse": worse,
        "cleared": [code for code in before if code not in change.issue_codes],
        "still open": [code for code in stayed if code not in worse],
    }


def _what_happened(change: HealthChange) -> str:
    """Describes a change without naming its table, as in "Now Warning, was Healthy (new: small_files)"."""
    if not change.kind.is_health_change:
        return _DESCRIPTIONS[change.kind]
    if change.kind is ChangeKind.NEW:
        return f"New and {change.health_status} with {', '.join(change.issue_codes)}"
    details = "; ".join(f"{fate}: {', '.join(codes)}" for fate, codes in _codes_by_fate(change).items() if codes)
    if change.is_lapse:
        return f"Lost rows did not come back, and the table now counts as {change.health_status} ({details})"
    if change.health_status == change.previous_health_status:
        return f"Still {change.health_status} ({details})"
    return f"Now {change.health_status}, was {change.previous_health_status} ({details})"


def _heading(happening: str, group: Sequence[HealthChange]) -> str:
    """The line that says what happened, and to which tables."""
    names = list(dict.fromkeys(f"{change.database}.{change.table_name}" for change in group))
    line = f"{happening}, {counted(len(names), 'table')}: {listed(names, _MAX_NAMED_TABLES)}."
    if error := group[0].error:
        lead_in = "One error is" if len(names) > 1 else "The error is"
        line += f" {lead_in}: {error[:_MAX_ERROR_LENGTH]}"
    return _as_line(line)


def _details(group: Sequence[HealthChange]) -> list[str]:
    """One line for each sentence about the first tables of a group that have any."""
    described = islice(filter(_sentences, group), _MAX_NAMED_TABLES)
    return [
        _as_line(f"  {change.database}.{change.table_name}: {sentence}")
        for change in described
        for sentence in _sentences(change)
    ]


def _sentences(change: HealthChange) -> list[str]:
    """What a change says of the table's rows or schema, and then the message of each issue that is new or worse."""
    codes = _codes_by_fate(change)
    about_rows = change.message or ""  # it already quotes the issues about rows
    messages = [issue.message for issue in change.issues if issue.code in codes["new"] + codes["worse"]]
    return list(filter(None, [about_rows, *(message for message in messages if message not in about_rows)]))


def _as_line(text: str) -> str:
    """Makes text one line of a bounded length, in which chat finds no mention and no disguised link.

    Names, errors and messages hold text from whoever writes to a table. Slack acts on <, > and &. A space of no width
    breaks up the @here and the [words](address) of other markup.
    """
    line = printable(text)
    if len(line) > _MAX_LINE_LENGTH:
        line = f"{line[:_MAX_LINE_LENGTH]}…"
    return re.sub(r"(?<!\w)@|\](?=\()", "\\g<0>\N{ZERO WIDTH SPACE}", html.escape(line, quote=False))
