"""Prints a scan's statements as one script, the most worthwhile table first."""

import re
from collections import Counter

from icelens.analysis.advice.ranking import Rank
from icelens.cli.scanning import ScannedTable, ScanReport
from icelens.models.maintenance import EngineName, SkipReason
from icelens.text import counted, printable

_MOST_REASONS = 10
# Some SQL shells split or substitute at these even inside a comment.
_ACTIVE_CHARACTERS = re.compile(r"""[;'"`$\\]|/\*|\*/""")


def print_script(report: ScanReport, engine: EngineName, limit: int | None) -> None:
    due = sorted((table for table in report.tables if table.advice.statements), key=_rank, reverse=True)
    _comment(f"Maintenance for {engine.title()}, from IceLens. Run it soon, and stop at the first error.")
    for failure in report.failures:
        _comment(f"Not read: {failure.subject}: {failure.error}")
    withheld = Counter(
        table.advice.summary for table in report.tables if SkipReason.OPERATION_DISABLED in table.advice.skip_reasons
    )
    for reason, count in withheld.most_common(_MOST_REASONS):
        _comment(f"Nothing for {counted(count, 'table')}: {reason}")
    for table in due:
        if table.advice.engine != engine:
            _comment(f"Left out: {table.database}.{table.table_name} is maintained with {table.advice.engine.title()}.")
    for table in [table for table in due if table.advice.engine == engine][:limit]:
        print()
        _print_table(table)


def _print_table(table: ScannedTable) -> None:
    advice = table.advice
    action = None
    _comment(f"{table.database}.{table.table_name} is {table.health_status}.")
    for note in [*(issue.message for issue in table.issues), *advice.caveats]:
        _comment(note)
    for statement in advice.statements:
        if statement.action != action:
            action = statement.action
            _comment(getattr(advice.plan, action).summary)
        print(f"{statement.sql};")


def _rank(table: ScannedTable) -> Rank:
    return table.rank


def _comment(text: str) -> None:
    print(f"-- {_ACTIVE_CHARACTERS.sub(_inert, printable(text))}")


def _inert(match: re.Match[str]) -> str:
    return {";": ",", "$": "USD ", "'": "’"}.get(match[0], "")  # noqa: RUF001
