"""What a scan keeps of each table: enough to rank it, and the little that will be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pydantic import Field

from icelens.analysis.advice.ranking import Rank, gain_points, rank
from icelens.analysis.report import Report
from icelens.cli.gate import find_blind_spots, open_issues
from icelens.models.base import Model
from icelens.models.fleet import Failure
from icelens.models.health import HealthIssue, HealthLabel, IssueSource
from icelens.models.maintenance import Action, Cost, Gain, Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName

T = TypeVar("T")


class ScannedTable(Model):
    """A table as `scan --json` shows it. The other outputs take their parts from this."""

    database: str
    table_name: str
    owner: str | None
    health_status: HealthLabel
    issues: list[HealthIssue]
    status: TableStatus
    storage: TableStorage | None  # with --storage
    actions: list[Action]  # that are due, in the order to run them
    gain: Gain
    cost: Cost
    advice: Recommendation = Field(exclude=True)

    @property
    def name(self) -> str:
        return f"{self.database}.{self.table_name}"

    @property
    def issue_codes(self) -> list[str]:
        return list(open_issues(self.issues))


@dataclass(slots=True)
class Row(Generic[T]):
    database: str
    table_name: str
    health_status: HealthLabel
    open_issues: dict[str, str]
    blind_spots: dict[IssueSource, str]
    rank: Rank
    gain_points: float
    engine: EngineName
    bytes_rewritten: int
    reclaimable_bytes: int
    printed: T


class Scan(NamedTuple, Generic[T]):
    rows: list[Row[T]]
    failures: list[Failure]


class Output(NamedTuple, Generic[T]):
    """One way to print a scan. A whole report of each table would fill the memory, so `keep` takes what is needed."""

    keep: Callable[[ScannedTable], T]
    show: Callable[[Scan[T]], None]


def make_row(report: Report, keep: Callable[[ScannedTable], T], shows_bytes: bool, is_counted: bool = True) -> Row[T]:
    """A table is not counted if the scan has it under another catalog's name too, with its work and its bytes."""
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
    return Row(
        database=table.database,
        table_name=table.table_name,
        health_status=table.health_status,
        open_issues=open_issues(table.issues),
        blind_spots=find_blind_spots(report.table),
        rank=rank(report.table, advice, report.health),
        gain_points=gain_points(advice),
        engine=advice.engine,
        bytes_rewritten=advice.cost.bytes_rewritten,
        reclaimable_bytes=(table.storage and table.storage.reclaimable_bytes) or 0,
        printed=keep(table),
    )
