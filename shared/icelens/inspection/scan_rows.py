"""Turns the tables of a scan into ranked rows, and shares the rewrite budget of `scan --sql` among them.

The budget is --max-bytes: the most data that the whole script may rewrite. All of this works from the public models, so
it does not matter who has read the tables.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, NamedTuple, TypeVar

from pydantic import Field

from icelens.analysis.advice.ranking import Rank
from icelens.errors import NotFound
from icelens.models.base import NamedTable
from icelens.models.cycles import Failure
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.idle import Idleness, IdleTotal
from icelens.models.inspection import AdviceOptions, Inspection
from icelens.models.maintenance import Action, Cost, Gain, Recommendation
from icelens.models.scan import Step
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName
from icelens.sizes import usd_per_month

T = TypeVar("T")


class Assessment(NamedTuple):
    """All that a scan needs to know of one table."""

    inspection: Inspection
    steps: list[Step]  # the statements that are due. A deployment's stored report has these, but not their SQL
    rank: Rank  # its place in the maintenance queue
    blind_spots: dict[str, str]  # each read that failed, such as "audit" (listing the folders), with the reason
    # False if the scan also has this table under its name in another catalog. Its work and its bytes are then shown
    # under that name only.
    is_counted: bool


class TableToRank(NamedTuple):
    """A table of a scan. It is assessed on demand, because every table's assessment at once would fill the memory."""

    owner: str | None
    assess: Callable[[AdviceOptions], Assessment]


class Scan(NamedTuple):
    """The tables that a scan has read, those that it has not, and the settings that its output depends on."""

    tables: list[TableToRank]
    failures: list[Failure]
    engine: EngineName  # the engine that a script is for
    usd_per_gib_month: float
    included: Sequence[str] = ()  # the patterns that the scan was limited to
    excluded: Sequence[str] = ()  # the patterns of ICELENS_EXCLUDE_DATABASES
    non_iceberg_count: int = 0  # the tables of other formats, in the catalogs that list those


class ScanOptions(NamedTuple):
    """Which of a scan's tables to show, and what to show of them."""

    advice: AdviceOptions
    shows_bytes: bool  # as with --storage or --audit
    owner: str | None = None  # only this owner's tables
    idle_for: timedelta | None = None  # only the tables that have not been written for this long


class ScannedTable(NamedTable):
    """A table as `scan --json` shows it. The other outputs take their parts from this."""

    owner: str | None
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus
    storage: TableStorage | None  # only with --storage or --audit
    idle: Idleness | None  # only with --idle
    actions: list[Action]  # the actions that are due, in the order to run them
    gain: Gain  # the files, manifests and bytes that those actions would remove
    cost: Cost  # how much they would rewrite
    advice: Recommendation = Field(exclude=True)  # for `scan --sql`
    has_work: bool = Field(exclude=True)  # whether more than a dry run is due
    is_counted: bool = Field(exclude=True)  # as in `Assessment`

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
    blind_spots: dict[str, str]  # as in `Assessment`
    has_accounting: bool  # every snapshot has been read, by this scan or by a deployment
    has_audit: bool  # its folders have been listed, likewise
    idle: Idleness | None
    order: tuple[int, int, int, str, str]  # a sort key that puts the table that matters most first
    rank: Rank  # how worthwhile the table's due work is. `scan --sql` prints the highest first
    engine: EngineName  # the engine that the table's statements are written for
    bytes_rewritten: int  # by the table's statements
    output: T  # what will be printed for the table


class RankedScan(NamedTuple, Generic[T]):
    """The rows of the tables that were asked for, with the one that matters most first."""

    scan: Scan
    options: ScanOptions
    rows: list[ScanRow[T]]
    idle: IdleTotal | None  # only with --idle


def rank_tables(scan: Scan, options: ScanOptions, format_table: Callable[[ScannedTable], T]) -> RankedScan[T]:
    """Build a row for each table that the options ask for. `format_table` turns one into what is printed for it."""
    owner = options.owner
    tables = [table for table in scan.tables if not owner or table.owner == owner]
    if owner and not tables:  # a mistyped name must not pass a CI gate with nothing checked
        raise NotFound(f"no table that was read has the owner {owner}: `icelens scan --all` shows the owners")

    ranked = []
    undated_count = 0
    for table in tables:
        assessment = table.assess(options.advice)
        if options.idle_for is not None:
            status = assessment.inspection.status
            if not assessment.is_counted:
                continue
            if status.last_write is None:
                undated_count += 1
                continue
            if status.collected_at - status.last_write.at < options.idle_for:
                continue
        ranked.append((_make_row(assessment, scan, options, format_table), table))
    ranked.sort(key=lambda pair: pair[0].order)
    if options.advice.max_bytes is not None:
        _share_budget(ranked, scan, options, format_table)

    rows = [row for row, _ in ranked]
    idle = None if options.idle_for is None else _total_idle_tables(rows, undated_count, scan)
    return RankedScan(scan, options, rows, idle)


def _share_budget(
    ranked: list[tuple[ScanRow[T], TableToRank]],
    scan: Scan,
    options: ScanOptions,
    format_table: Callable[[ScannedTable], T],
) -> None:
    """Let the tables take from the budget in the script's order. One that no longer fits gets new, smaller advice."""
    bytes_left = options.advice.max_bytes or 0
    for row, table in sorted(ranked, key=lambda pair: pair[0].rank, reverse=True):
        if row.engine != scan.engine:
            continue
        if row.bytes_rewritten > bytes_left:
            again = _make_row(table.assess(options.advice._replace(max_bytes=bytes_left)), scan, options, format_table)
            row.output = again.output
            row.bytes_rewritten = again.bytes_rewritten
        bytes_left -= row.bytes_rewritten


def _total_idle_tables(rows: list[ScanRow[T]], undated_count: int, scan: Scan) -> IdleTotal:
    idle = [row.idle for row in rows if row.idle]
    size_bytes = sum(each.bytes for each in idle)
    return IdleTotal(
        table_count=len(idle),
        bytes=size_bytes,
        usd_per_month=usd_per_month(size_bytes, scan.usd_per_gib_month),
        live_only_count=sum(each.bytes_source == "live" for each in idle),
        unknown_count=undated_count + sum(failure.table_name is not None for failure in scan.failures),
    )


def _make_row(
    assessment: Assessment, scan: Scan, options: ScanOptions, format_table: Callable[[ScannedTable], T]
) -> ScanRow[T]:
    """Reduce a table's assessment to its row."""
    table = _describe(assessment, scan, options)
    storage = assessment.inspection.storage
    leading_bytes = 0  # the bytes that the user has asked about, which come before the table's health
    if table.idle:
        leading_bytes = table.idle.bytes
    elif table.storage:
        leading_bytes = table.storage.reclaimable_bytes or 0
    weight = (-leading_bytes, -table.health_status.rank, -table.status.files.total_data_size_bytes)
    return ScanRow(
        name=table.name,
        health_status=table.health_status,
        open_issues=assessment.inspection.health.open_issues(),
        blind_spots=assessment.blind_spots,
        has_accounting=storage.stored_bytes is not None,
        has_audit=storage.audit is not None,
        idle=table.idle,
        order=(*weight, table.database, table.table_name),
        rank=assessment.rank,
        engine=table.advice.engine,
        bytes_rewritten=table.cost.bytes_rewritten,
        output=format_table(table),
    )


def _describe(assessment: Assessment, scan: Scan, options: ScanOptions) -> ScannedTable:
    """Pick the parts of a table's assessment that the options ask for."""
    inspection = assessment.inspection
    status = inspection.status
    advice = inspection.recommendation
    steps = assessment.steps
    if not assessment.is_counted:
        steps = []
        advice = advice.model_copy(update={"statements": [], "awaits_enrolment": False, "gain": Gain(), "cost": Cost()})
    idle = None
    if options.idle_for is not None and status.last_write:
        stored_bytes = inspection.storage.stored_bytes
        live_bytes = status.files.total_data_size_bytes
        idle = Idleness.of(status.last_write, status.collected_at, stored_bytes, live_bytes, scan.usd_per_gib_month)
    return ScannedTable(
        database=status.table.database,
        table_name=status.table.table_name,
        owner=inspection.owner,
        health_status=inspection.health.health_status,
        issues=inspection.health.issues,
        status=status,
        storage=inspection.storage if options.shows_bytes and assessment.is_counted else None,
        idle=idle,
        actions=list(dict.fromkeys(step.action for step in steps)),
        gain=advice.gain,
        cost=advice.cost,
        advice=advice,
        has_work=any(not step.dry_run for step in steps),
        is_counted=assessment.is_counted,
    )
