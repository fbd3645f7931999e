"""Prints the result of `icelens scan --sql`: one SQL script, with the most worthwhile table first."""

import re
from collections import Counter
from functools import partial
from typing import NamedTuple

from icelens.analysis.engines import engine_named
from icelens.cli.scan_report import OutputFormat
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL, describe_waiting_expiries
from icelens.inspection.scan_rows import ScannedTable, ScanRow
from icelens.models.cycles import Failure
from icelens.models.maintenance import SkipReason
from icelens.names import EngineName
from icelens.text import counted, printable

_MAX_REASONS = 10  # the header gives at most this many reasons why tables get no statements
# Some SQL shells split statements or substitute variables at these characters, even inside a comment.
_ACTIVE_CHARACTERS = re.compile(r"""[;'"`$\\]|/\*|\*/""")


class _TableSection(NamedTuple):
    """One table's part of the script."""

    text: str  # its comments and statements. Empty if no work is due
    why_withheld: str | None  # why it has no statements, if maintenance is turned off or unsafe
    awaits_enrolment: bool  # an expiry is due, but the table's owner has not allowed SQL that deletes files


def as_script(engine: EngineName, limit: int | None) -> OutputFormat[_TableSection]:
    """The format of `scan --sql`. The script has statements for one engine, and for at most `limit` tables."""
    return OutputFormat(_write_section, partial(_print_script, engine, limit))


def _print_script(
    engine: EngineName, limit: int | None, rows: list[ScanRow[_TableSection]], failures: list[Failure]
) -> None:
    """Print a header of comments that say what is left out and why, and then each table's section."""
    due = sorted((row for row in rows if row.output.text), key=lambda row: row.rank, reverse=True)
    notes = [f"Maintenance for {engine.title()}, from IceLens. Run it soon, and stop at the first error."]
    if waiting_count := sum(row.output.awaits_enrolment for row in rows):
        notes += [describe_waiting_expiries(waiting_count), HOW_TO_ENROL]
        if engine_named(engine).expiry.deletes_orphans:
            notes.append(ATHENA_DELETES_ORPHANS)
    notes += [f"Not read: {failure.subject}: {failure.error}" for failure in failures]
    withheld = Counter(row.output.why_withheld for row in rows if row.output.why_withheld)
    for reason, count in withheld.most_common(_MAX_REASONS):
        notes.append(f"Nothing for {counted(count, 'table')}: {reason}")
    for row in due:
        if row.engine != engine:
            notes.append(f"Left out: {row.name} is maintained with {row.engine.title()}.")

    print("\n".join(map(_comment, notes)))
    for row in [row for row in due if row.engine == engine][:limit]:
        print(f"\n{row.output.text}")


def _write_section(table: ScannedTable) -> _TableSection:
    """Write a table's statements, after comments on its issues and on what each action does."""
    advice = table.advice
    if not advice.statements:
        is_withheld = SkipReason.OPERATION_DISABLED in advice.skip_reasons
        return _TableSection("", advice.summary if is_withheld else None, advice.awaits_enrolment)

    notes = [f"{table.name} is {table.health_status}.", *(issue.message for issue in table.issues), *advice.caveats]
    lines = list(map(_comment, notes))
    action = None
    for statement in advice.statements:
        if statement.action != action:
            action = statement.action
            lines.append(_comment(getattr(advice.plan, action).summary))
        lines.append(f"{statement.sql};")
    return _TableSection("\n".join(lines), None, advice.awaits_enrolment)


def _comment(text: str) -> str:
    """Turn text into a one-line SQL comment that no SQL shell will act on."""
    return f"-- {_ACTIVE_CHARACTERS.sub(_replace_active_character, printable(text))}"


def _replace_active_character(match: re.Match[str]) -> str:
    """Give a harmless stand-in for one of `_ACTIVE_CHARACTERS`, or nothing if it has none."""
    return {";": ",", "$": "USD ", "'": "’"}.get(match[0], "")  # noqa: RUF001
