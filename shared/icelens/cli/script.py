"""Prints a scan's statements as one script, the most worthwhile table first."""

import re
from collections import Counter
from functools import partial
from typing import NamedTuple

from icelens.analysis.engines import engine_named
from icelens.cli.scan_report import Output
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL, describe_waiting_expiries
from icelens.inspection.scan_rows import ScannedTable, ScanRow
from icelens.models.fleet import Failure
from icelens.models.maintenance import SkipReason
from icelens.names import EngineName
from icelens.text import counted, printable

_MOST_REASONS = 10
# Some SQL shells split or substitute at these even inside a comment.
_ACTIVE_CHARACTERS = re.compile(r"""[;'"`$\\]|/\*|\*/""")


class _Part(NamedTuple):
    """One table's."""

    text: str  # empty if no work is due
    why_withheld: str | None
    awaits_enrolment: bool


def as_script(engine: EngineName, limit: int | None) -> Output[_Part]:
    return Output(_write_part, partial(_print_script, engine, limit))


def _print_script(engine: EngineName, limit: int | None, rows: list[ScanRow[_Part]], failures: list[Failure]) -> None:
    due = sorted((row for row in rows if row.printed.text), key=lambda row: row.rank, reverse=True)
    notes = [f"Maintenance for {engine.title()}, from IceLens. Run it soon, and stop at the first error."]
    if waiting_count := sum(row.printed.awaits_enrolment for row in rows):
        notes += [describe_waiting_expiries(waiting_count), HOW_TO_ENROL]
        if engine_named(engine).expiry.deletes_orphans:
            notes.append(ATHENA_DELETES_ORPHANS)
    notes += [f"Not read: {failure.subject}: {failure.error}" for failure in failures]
    withheld = Counter(row.printed.why_withheld for row in rows if row.printed.why_withheld)
    for reason, count in withheld.most_common(_MOST_REASONS):
        notes.append(f"Nothing for {counted(count, 'table')}: {reason}")
    for row in due:
        if row.engine != engine:
            notes.append(f"Left out: {row.name} is maintained with {row.engine.title()}.")

    print("\n".join(map(_comment, notes)))
    for row in [row for row in due if row.engine == engine][:limit]:
        print(f"\n{row.printed.text}")


def _write_part(table: ScannedTable) -> _Part:
    advice = table.advice
    if not advice.statements:
        is_withheld = SkipReason.OPERATION_DISABLED in advice.skip_reasons
        return _Part("", advice.summary if is_withheld else None, advice.awaits_enrolment)

    notes = [f"{table.name} is {table.health_status}.", *(issue.message for issue in table.issues), *advice.caveats]
    lines = list(map(_comment, notes))
    action = None
    for statement in advice.statements:
        if statement.action != action:
            action = statement.action
            lines.append(_comment(getattr(advice.plan, action).summary))
        lines.append(f"{statement.sql};")
    return _Part("\n".join(lines), None, advice.awaits_enrolment)


def _comment(text: str) -> str:
    return f"-- {_ACTIVE_CHARACTERS.sub(_inert, printable(text))}"


def _inert(match: re.Match[str]) -> str:
    return {";": ",", "$": "USD ", "'": "’"}.get(match[0], "")  # noqa: RUF001
