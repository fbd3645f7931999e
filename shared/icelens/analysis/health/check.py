"""What a health check is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, Field, ValidationError

from icelens.analysis.engines.changes import Cause, Change, SetProperty
from icelens.analysis.policy.properties import MUTE, TARGET_SIZE
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.table import Table
from icelens.clock import from_millis
from icelens.models.base import Evidence
from icelens.models.health import HealthIssue, IssueSource
from icelens.models.maintenance import Action
from icelens.text import byte_size

Count = Annotated[int, Field(gt=0)]
Percent = Annotated[float, Field(ge=0, le=100)]
Ratio = Annotated[float, Field(gt=0, allow_inf_nan=False)]

T = TypeVar("T", bound=BaseModel)


class NoThresholds(BaseModel):
    pass


class Finding(NamedTuple):
    message: str
    evidence: Evidence
    is_critical: bool = False
    source: IssueSource | None = None  # where it needs less than the check may


class Fix(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()
    change: Change | None = None
    further_changes: tuple[Change, ...] = ()

    def with_cause(self, cause: Cause | None) -> "Fix":
        return self._replace(text=f"{self.text} {cause.text}").with_change(cause.change) if cause else self

    def with_change(self, change: Change | None) -> "Fix":
        if self.change and change:
            return self._replace(further_changes=(*self.further_changes, change))
        return self._replace(change=self.change or change)


@dataclass(frozen=True)
class Check(Generic[T]):
    code: str
    thresholds: type[T]  # a field named x is set by ICELENS_THRESHOLDS__X
    find: Callable[[Table, T], Finding | None]
    fix: Callable[[Table], Fix]
    # For docs/health-codes.md. {x} stands for the default of threshold x.
    why_it_matters: str
    when_raised: str
    what_to_do: str
    needs_maintenance: bool = True  # a mirror then never raises it. False for damage, which its owner must hear of
    source: IssueSource = "metadata"  # what must have been looked at for it to find anything
    # For a check that depends on the clock: when it may next find otherwise. Reports are reused until then.
    next_change_ms: Callable[[Table], int | None] | None = None

    def thresholds_of(self, table: Table) -> T:
        own = {name: text for name, text in table.properties.thresholds.items() if not self.why_invalid(name, text)}
        return self.thresholds.model_validate(table.settings.thresholds | own)

    def why_invalid(self, threshold: str, text: str) -> str | None:
        try:
            self.thresholds.model_validate({threshold: text})
        except ValidationError as error:
            return error.errors()[0]["msg"]
        return None

    def issue_of(self, table: Table) -> HealthIssue | None:
        if self.needs_maintenance and ownership_of(table).is_mirror:
            return None
        finding = self.find(table, self.thresholds_of(table))
        if finding is None:
            return None
        severity = "critical" if finding.is_critical else "warning"
        mutes = table.properties[MUTE]
        until_ms = mutes.get(self.code)
        is_muted = self.code in mutes and (until_ms is None or table.now_ms < until_ms)
        source = finding.source or self.source
        observed_at = _time_of(source, table)
        return HealthIssue(
            code=self.code,
            severity=severity,
            message=finding.message,
            evidence=finding.evidence,
            muted=is_muted,
            muted_until=from_millis(until_ms) if is_muted and until_ms else None,
            source=source,
            observed_at=observed_at,
            table_changed_since=observed_at is not None and table.has_changed_since(observed_at),
        )


AnyCheck = Check[Any]


def _time_of(source: IssueSource, table: Table) -> datetime | None:
    if source == "audit" and table.audit:
        return table.audit.started_at
    return table.surroundings.storage.accounted_at if source == "accounting" else None


def cure_by_compaction(table: Table, text: str) -> Fix:
    """For an issue that is measured against the table's own target size."""
    own_target = table.properties[TARGET_SIZE]
    policy_target = table.properties.compaction_target_size
    if policy_target == own_target:
        return Fix(text, (Action.REWRITE_DATA_FILES,))
    return Fix(
        f"icepack.target_file_size_bytes compacts to {byte_size(policy_target)}, but writers and this check go by the "
        f"table's own target of {byte_size(own_target)}. Set the table's own to match.",
        change=SetProperty(TARGET_SIZE.key, policy_target),
    )
