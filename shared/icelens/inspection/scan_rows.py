"""Turns the tables of a scan into ranked rows, and shares the rewrite budget of `scan --sql` among them.

The budget is --max-bytes: the most data that the whole script may rewrite.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import Field

from icelens.analysis.advice.ranking import Rank, gain_points, rank
from icelens.analysis.report import Report
from icelens.errors import NotFound
from icelens.inspection.scanning import ScannedCatalog
from icelens.models.base import NamedTable
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.inspection import AdviceOptions
from icelens.models.maintenance import Action, Cost, Gain, Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName

T = TypeVar("T")


class ScannedTable(NamedTable):
    """A table as `scan --json` shows it. The other outputs take their parts from this."""

    owner: str | None
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus
    storage: TableStorage | None  # only with --storage or --audit
    actions: list[Action]  # the actions that are due, in the order to run them
    gain: Gain  # the files, manifests and bytes that those actions would remove
    cost: Cost  # how much they would rewrite
    advice: Recommendation = Field(exclude=True)  # for `scan --sql`

    @property
    def name(self) -> str:
        return f"{self.database}.{self.table_name}"

    @property
    def issue_codes(self) -> list[str]:
        """The codes of the issues that have not been muted."""
        return [issue.code for issue in self.issues if not issue.muted]


@dataclass(slots=True)
class ScanRow(Generic[T]):
    """What a scan keeps of one table: enough to rank it and to check --fail-on, and the little that is printed."""

    name: str
    health_status: HealthLabel
    open_issues: dict[str, str]  # the severity of each issue that is not muted, by its code
    blind_spots: dict[str, str]  # each read that failed, such as "audit" (listing the folders), with the reason
    order: tuple[int, int, int, float, str, str]  # a sort key that puts the worst table first
    rank: Rank  # how worthwhile the table's due work is. `scan --sql` prints the highest first
    engine: EngineName  # the engine that the table's statements are written for
    bytes_rewritten: int  # by the table's statements
    output: T  # what will be printed for the table


def rank_tables(
    scanned: ScannedCatalog, format_table: Callable[[ScannedTable], T], owner: str | None
) -> list[ScanRow[T]]:
    """Build a row for each scanned table, or for each of one owner's, with the worst table first.

    `format_table` turns a table into what will be printed for it.
    """
    needs = scanned.needs
    engine, budget = needs.options
    rows = []
    to_rewrite = []
    for table in scanned.tables:
        if owner and table.owner != owner:
            continue
        report = scanned.report(table, needs.options)
        is_counted = report.table.primary_alias not in scanned.names
        row = _make_row(report, format_table, needs.prints_bytes, is_counted)
        rows.append(row)
        if budget is not None and row.bytes_rewritten and row.engine == (engine or scanned.settings.engine):
            to_rewrite.append((row, table))
    if owner and not rows:  # a mistyped name must not pass a CI gate with nothing checked
        raise NotFound(f"no table that was read has the owner {owner}: `icelens scan` without --owner shows the owners")

    # The tables share one budget, and take from it in the script's order. A table whose rewrite no longer fits gets
    # new advice, for the bytes that are left.
    to_rewrite.sort(key=lambda pair: pair[0].order)
    bytes_left = budget or 0
    for row, table in sorted(to_rewrite, key=lambda pair: pair[0].rank, reverse=True):
        if row.bytes_rewritten > bytes_left:
            again = _make_row(scanned.report(table, AdviceOptions(engine, bytes_left)), format_table, shows_bytes=False)
            row.output = again.output
            row.bytes_rewritten = again.bytes_rewritten
        bytes_left -= row.bytes_rewritten
    return sorted(rows, key=lambda row: row.order)


def _make_row(
    report: Report, format_table: Callable[[ScannedTable], T], shows_bytes: bool, is_counted: bool = True
) -> ScanRow[T]:
    """Reduce a table's report to its row.

    `is_counted` is false if the scan also has this table under its name in another catalog. The work and the bytes are
    then shown under that name only.
    """
    advice = report.recommendation
    if not is_counted:
        advice = advice.model_copy(update={"statements": [], "awaits_enrolment": False, "gain": Gain(), "cost": Cost()})
    table = ScannedTable(
        database=report.status.table.database,
        table_name=report.status.table.table_name,
        owner=report.table.owner,
        health_status=report.health.health_status,
        issues=report.health.issues,
        status=report.status,
        storage=report.storage if shows_bytes and is_counted else None,
        actions=list(dict.fromkeys(statement.action for statement in advice.statements)),
        gain=advice.gain,
        cost=advice.cost,
        advice=advice,
    )
    reclaimable_bytes = 0  # they affect the order only if the scan shows them
    if table.storage:
        reclaimable_bytes = table.storage.reclaimable_bytes or 0
    badness = (-reclaimable_bytes, -table.health_status.rank, -len(report.open_issues), -gain_points(advice))
    return ScanRow(
        name=table.name,
        health_status=table.health_status,
        open_issues=report.open_issues,
        blind_spots=report.blind_spots,
        order=(*badness, table.database, table.table_name),
        rank=rank(report.table_for_advice, advice, report.health),
        engine=advice.engine,
        bytes_rewritten=advice.cost.bytes_rewritten,
        output=format_table(table),
    )
