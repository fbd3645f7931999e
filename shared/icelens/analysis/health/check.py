"""The types that every health check is built from.

Most checks need only the table's metadata. Some also need a storage accounting, which works out which files each
snapshot keeps, or an audit, which is a listing of the table's folders.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, Field, ValidationError

from icelens.analysis.engines.changes import Cause, Change, SetProperty
from icelens.analysis.policy.properties import MUTE, POLICY_TARGET_SIZE, TARGET_SIZE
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
    """The thresholds of a check that has none to configure."""


class Finding(NamedTuple):
    """What a check found wrong with a table. `Check.issue_of` turns it into the public `HealthIssue`."""

    message: str
    evidence: Evidence  # the figures behind the message, and the thresholds that they reached
    is_critical: bool = False
    source: IssueSource | None = None  # overrides `Check.source`, as with "metadata" if this finding needed no audit
    is_outside_the_mute: bool = False  # the code is muted, but not for this finding


class Fix(NamedTuple):
    """What would end an issue. The recommendation turns it into a remedy, with the SQL for the actions and changes."""

    text: str
    actions: tuple[Action, ...] = ()  # the usual maintenance action, and then any that can take its place
    change: Change | None = None  # the main change for a person to make, such as setting a table property
    further_changes: tuple[Change, ...] = ()  # other changes, whose SQL is offered after that one's

    def with_cause(self, cause: Cause | None) -> "Fix":
        """Return this fix, extended with what causes the issue and the change that would stop it."""
        if cause is None:
            return self
        return self._replace(text=f"{self.text} {cause.text}").with_change(cause.change)

    def with_change(self, change: Change | None) -> "Fix":
        """Return this fix with one more change, which becomes the main change if there is none yet."""
        if self.change and change:
            return self._replace(further_changes=(*self.further_changes, change))
        return self._replace(change=self.change or change)


@dataclass(frozen=True)
class Check(Generic[T]):
    """One health check: how it finds its issue, what fixes that, and its entry in the docs."""

    code: str
    thresholds: type[T]  # a field named x is set by ICELENS_THRESHOLDS__X, or by the property icelens.threshold.x
    find: Callable[[Table, T], Finding | None]  # returns None if the table does not have the issue
    fix: Callable[[Table], Fix]
    # docs/health-codes.md is generated from these three. In `when_raised`, {x} is the default of threshold x.
    why_it_matters: str
    when_raised: str
    what_to_do: str
    # Whether maintenance is the fix. If so, the check skips a table that only mirrors one of another format, such as
    # Delta Lake. It is false for problems such as missing files, which matter in a mirror too.
    needs_maintenance: bool = True
    source: IssueSource = "metadata"  # what must have been read for the check to find anything
    # For a check that depends on the clock: returns when its result may next change. Reports are reused until then.
    next_change_ms: Callable[[Table], int | None] | None = None

    def thresholds_of(self, table: Table) -> T:
        """Return the thresholds for a table. Its valid `icelens.threshold.*` properties override the settings."""
        own = {name: text for name, text in table.properties.thresholds.items() if not self.why_invalid(name, text)}
        return self.thresholds.model_validate(table.settings.thresholds | own)

    def why_invalid(self, threshold: str, text: str) -> str | None:
        """Return why `text` is not a valid value of a threshold. None if it is, or the threshold is another check's."""
        try:
            self.thresholds.model_validate({threshold: text})
        except ValidationError as error:
            return error.errors()[0]["msg"]
        return None

    def issue_of(self, table: Table) -> HealthIssue | None:
        """Run the check, and return its issue if the table has it. A muted issue is returned too, and marked."""
        if self.needs_maintenance and ownership_of(table).is_mirror:
            return None
        finding = self.find(table, self.thresholds_of(table))
        if finding is None:
            return None
        severity = "critical" if finding.is_critical else "warning"
        until_ms = table.properties[MUTE].get(self.code)
        is_muted = table.is_muted(self.code) and not finding.is_outside_the_mute
        source = finding.source or self.source
        observed_at = _observed_at(source, table)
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


def _observed_at(source: IssueSource, table: Table) -> datetime | None:
    """Return when the audit or the storage accounting behind an issue was made. None for any other source."""
    if source == "audit" and table.audit:
        return table.audit.started_at
    return table.surroundings.storage.accounted_at if source == "accounting" else None


def fix_by_compaction(table: Table, text: str) -> Fix:
    """Return the fix for an issue that is measured against the table's own target file size.

    Usually that is a compaction, described by `text`. But the property `icepack.target_file_size_bytes` can make
    compaction write files of another size, which may not end the issue. The fix is then to make the two sizes agree.
    """
    own_target = table.properties[TARGET_SIZE]
    policy_target = table.properties.compaction_target_size
    if policy_target == own_target:
        return Fix(text, (Action.REWRITE_DATA_FILES,))
    return Fix(
        f"Compaction writes files of {byte_size(policy_target)}, as set by "
        f"{table.properties.with_source(POLICY_TARGET_SIZE.key)}. Writers and this check go by {TARGET_SIZE.key}, "
        f"which is {byte_size(own_target)}. Set {TARGET_SIZE.key} to {policy_target}, so that the two agree.",
        change=SetProperty(TARGET_SIZE.key, policy_target),
    )
