"""The models of a scan that is served from the store, as `icelens scan --api` asks for it.

A scan takes two steps. The first finds the tables that its patterns name, and the second fetches their reports.
"""

from typing import Self

from pydantic import Field

from icelens.models.base import Model, NamedTable
from icelens.models.cycles import Failure
from icelens.models.inspection import Inspection
from icelens.models.maintenance import Action, Recommendation
from icelens.names import EngineName

MAX_SCANNED_AT_ONCE = 100


class TableToScan(NamedTable):
    """A table of a scan whose stored report is current."""

    id: int = Field(description="What `/scan/tables` knows the table by.")
    owner: str | None


class ScanListing(Model):
    """One page of the tables that a scan's patterns name. Every field but the two lists is the same on each page."""

    tables: list[TableToScan]
    failures: list[Failure] = Field(
        description="The tables that are failing, out of date or not collected yet, and the listings that failed."
    )
    next_after: int | None = Field(description="The `after` of the next page. Null on the last page.")
    engine: EngineName = Field(description="The setting ICELENS_ENGINE.")
    usd_per_gib_month: float
    included: list[str] = Field(description="The patterns that the scan is limited to.")
    excluded: list[str] = Field(description="The setting ICELENS_EXCLUDE_DATABASES.")
    non_iceberg_count: int = Field(description="The tables of other formats that the patterns name.")


class Step(Model):
    """One statement that is due, without its SQL."""

    action: Action
    dry_run: bool

    @classmethod
    def all_of(cls, advice: Recommendation) -> list[Self]:
        return [cls(action=statement.action, dry_run=statement.dry_run) for statement in advice.statements]


class StoredAssessment(Model):
    """A table's report as of its last collection. It has no SQL, which is safe only just after a live read."""

    id: int
    inspection: Inspection = Field(description="Its recommendation has no plan, statements or remedies.")
    steps: list[Step] = Field(description="The statements that are due, in the order to run them.")
    rank_severity: int = Field(description="The greater goes first in a script.")
    rank_score: float = Field(description="Orders the tables of one `rank_severity`. The greater goes first.")
    blind_spots: dict[str, str] = Field(description="Why issues may be missing, as for `…/health/checked`.")
    primary_alias: str | None = Field(description="The table's name in another catalog, if it counts under that.")


class StoredAssessments(Model):
    """The reports of some of a scan's tables."""

    tables: list[StoredAssessment]
    failures: list[Failure] = Field(description="The tables that have had no current report since they were listed.")
    remaining_ids: list[int] = Field(description="The tables that did not fit the reply's size or time. Ask again.")
