"""Prints the result of `icelens scan --sql`: one SQL script, with the most worthwhile table first.

A table's later statements are safe only if its earlier ones succeeded, so the script must be run by a shell that stops
at the first error, as `spark-sql -f` and `trino -f` do. The other tables must still get their turn. So each table's
section begins with a SELECT that prints its label, and ends with a comment that has the same label. The last label in
the shell's output then shows where to cut the script and run it again. docs/scheduling.md has that loop, which starts
the engine once more for each table that fails, and not once for each table.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from icelens.analysis.engines import engine_named
from icelens.cli.scan_report import OutputFormat
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL, describe_waiting_expiries
from icelens.inspection.scan_rows import RankedScan, ScannedTable, ScanRow
from icelens.models.maintenance import SkipReason
from icelens.text import counted, listed, printable

_MAX_REASONS = 10  # the header gives at most this many reasons why tables get no statements
# Some SQL shells split statements or substitute variables at these characters, even inside a comment.
_ACTIVE_CHARACTERS = re.compile(r"""[;'"`$\\]|/\*|\*/""")


class _TableSection(NamedTuple):
    """One table's part of the script."""

    text: str  # its comments and statements. Empty if no work is due
    why_withheld: str | None  # why it has no statements, if maintenance is turned off or unsafe
    awaits_enrolment: bool  # an expiry is due, but the table's owner has not allowed SQL that deletes files
    dry_run_count: int  # its dry runs that are left out


def as_script(limit: int | None, with_dry_runs: bool) -> OutputFormat[_TableSection]:
    """The format of `scan --sql`. The script has statements for one engine, and for at most `limit` tables."""
    return OutputFormat(partial(_write_section, with_dry_runs), partial(_print_script, limit))


def _print_script(limit: int | None, ranked: RankedScan[_TableSection]) -> None:
    """Print a header of comments that say what is left out and why, and then each table's section."""
    due = [row for row in ranked.rows if row.output.text and row.engine == ranked.scan.engine]
    due.sort(key=lambda row: row.rank, reverse=True)
    printed = due[:limit]
    notes = list(_describe_script(ranked))
    if cut_count := len(due) - len(printed):
        notes.append(f"Left out: {counted(cut_count, 'table')} past --limit {limit}.")
    print("\n".join(map(_comment, notes)))
    for number, row in enumerate(printed, 1):
        label = f"icelens-table-{number}"
        print(f"\nSELECT '{label}';\n{row.output.text}\n{_comment(f'End of {label} ({row.name})')}")


def _describe_script(ranked: RankedScan[_TableSection]) -> Iterator[str]:
    """Yields the sentences of the header."""
    engine = ranked.scan.engine
    rows = ranked.rows
    yield f"Maintenance for {engine.title()}, from IceLens. Run it soon."
    yield "If a statement fails, skip the rest of its table, and go on with the next. docs/scheduling.md shows how."
    if waiting_count := sum(row.output.awaits_enrolment for row in rows):
        yield describe_waiting_expiries(waiting_count)
        yield HOW_TO_ENROL
        if engine_named(engine).expiry.deletes_orphans:
            yield ATHENA_DELETES_ORPHANS
    for failure in ranked.scan.failures:
        yield f"Not read: {failure.subject}: {failure.error}"
    yield from _describe_withheld(rows)
    for row in rows:
        if row.output.text and row.engine != engine:
            yield f"Left out: {row.name} is maintained with {row.engine.title()}."
    if dry_run_count := sum(row.output.dry_run_count for row in rows if row.engine == engine):
        yield f"Left out: {counted(dry_run_count, 'dry run')} for orphan files, which --with-dry-runs adds."


def _describe_withheld(rows: list[ScanRow[_TableSection]]) -> Iterator[str]:
    """Yields the commonest reasons why tables get no statements, each with some of those tables' names."""

    def nothing_for(names: list[str]) -> str:
        return f"Nothing for {counted(len(names), 'table')} ({listed(names)})"

    names_by_reason = defaultdict(list)
    for row in rows:
        if row.output.why_withheld:
            names_by_reason[row.output.why_withheld].append(row.name)
    commonest_first = sorted(names_by_reason.items(), key=lambda pair: -len(pair[1]))
    for reason, names in commonest_first[:_MAX_REASONS]:
        yield f"{nothing_for(names)}: {reason}"
    if others := [name for _, names in commonest_first[_MAX_REASONS:] for name in names]:
        yield f"{nothing_for(others)}, for other reasons, which icelens recommend gives."


def _write_section(with_dry_runs: bool, table: ScannedTable) -> _TableSection:
    """Write a table's statements, after comments on its issues and on what each action does."""
    advice = table.advice
    statements = [statement for statement in advice.statements if with_dry_runs or not statement.dry_run]
    dry_run_count = len(advice.statements) - len(statements)
    if not statements:
        is_withheld = SkipReason.OPERATION_DISABLED in advice.skip_reasons
        return _TableSection("", advice.summary if is_withheld else None, advice.awaits_enrolment, dry_run_count)

    notes = [f"{table.name} is {table.health_status}.", *(issue.message for issue in table.issues), *advice.caveats]
    lines = list(map(_comment, notes))
    action = None
    for statement in statements:
        if statement.action != action:
            action = statement.action
            lines.append(_comment(getattr(advice.plan, action).summary))
        lines.append(f"{statement.sql};")
    return _TableSection("\n".join(lines), None, advice.awaits_enrolment, dry_run_count)


def _comment(text: str) -> str:
    """Turn text into a one-line SQL comment that no SQL shell will act on."""
    return f"-- {_ACTIVE_CHARACTERS.sub(_replace_active_character, printable(text))}"


def _replace_active_character(match: re.Match[str]) -> str:
    """Give a harmless stand-in for one of `_ACTIVE_CHARACTERS`, or nothing if it has none."""
    return {";": ",", "$": "USD ", "'": "’"}.get(match[0], "")  # noqa: RUF001
