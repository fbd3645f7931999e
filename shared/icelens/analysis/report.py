"""The one place where facts are judged. The worker, the API and the command line all come here."""

from datetime import datetime
from functools import cached_property

from icelens.analysis.advice.engines import engine_named
from icelens.analysis.advice.recommendation import recommend
from icelens.analysis.advice.slices import changes_of_waiting_ms
from icelens.analysis.facts import Facts
from icelens.analysis.health import CHECKS, find_issues
from icelens.analysis.policy.properties import ENGINE, MUTE, read_properties
from icelens.analysis.policy.rules import from_the_file, join
from icelens.analysis.safety.orphans import audit_ends_ms
from icelens.analysis.safety.rewrites import old_spec_upserts_end_ms
from icelens.analysis.status import describe
from icelens.analysis.storage.breakdown import break_down
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.table import Table
from icelens.clock import from_millis, to_millis
from icelens.models.health import HealthCollection, HealthLabel, TableHealth
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.settings import Options


class Report:
    """The answers about a table. Each is worked out when it is first asked for."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def status(self) -> TableStatus:
        return describe(self.table)

    @cached_property
    def health(self) -> TableHealth:
        status = self.status
        issues = find_issues(self.table)
        is_a_concern = bool(issues) and not issues[0].muted
        return TableHealth(
            table=status.table,
            assessed_at=self.table.now,
            status_collected_at=status.collected_at,
            health_status=HealthLabel(issues[0].severity.title()) if is_a_concern else HealthLabel.HEALTHY,
            issues=issues,
            collection=HealthCollection(source=status.source, stale=status.stale, warnings=status.collection.warnings),
            error=None,
        )

    @cached_property
    def recommendation(self) -> Recommendation:
        return recommend(self.table, self.health.issues)

    @cached_property
    def storage(self) -> TableStorage:
        return break_down(self.table)

    @property
    def concerns_deletions(self) -> bool:
        """Whether anything might be deleted, were every other table's location known."""
        table = self.table
        has_orphans = table.audit is not None and table.audit.orphans.file_count > 0
        return has_orphans or table.expiry.expired_count > 0 or bool(self.recommendation.recommended_actions)

    @property
    def holds_until(self) -> datetime | None:
        """When the clock alone may change the status, the health or the work due, ages aside. None if never.

        It may be too early, but is never too late.
        """
        table = self.table
        next_due_at = self.recommendation.history.next_due_at
        moments = [
            table.expiry.next_change_ms(overdue_ms=0),
            table.expiry.protection.changes_ms,
            table.regular_compaction_ends_ms,
            audit_ends_ms(table),
            old_spec_upserts_end_ms(table),
            self._location_check_due_ms,
            *changes_of_waiting_ms(table),
            to_millis(next_due_at) if next_due_at else None,
            *table.properties[MUTE].values(),
            *(check.next_change_ms(table) for check in CHECKS if check.next_change_ms),
        ]
        coming = [moment for moment in moments if moment is not None and moment >= table.now_ms]
        return from_millis(min(coming)) if coming else None

    @property
    def _location_check_due_ms(self) -> int | None:
        """None where another look could change nothing, so that a sound and idle table costs no request."""
        check = self.table.location_check
        if check is None:
            return None
        advice = self.recommendation
        has_findings = check.other_logs or check.newer_metadata_file or check.is_outage
        has_work = advice.recommended_actions or advice.awaits_enrolment or self.health.issues
        if has_findings or has_work or (check.error and self.table.facts.has_unusual_layout):
            return max(check.due_again_ms(self.table.facts), self.table.now_ms)
        return None


def judge(facts: Facts, surroundings: Surroundings, settings: Options, now: datetime) -> Report:
    joined = join(facts.metadata.properties, from_the_file(settings, surroundings.name))
    properties = read_properties(joined.properties)
    own_engine = engine_named(properties[ENGINE] or settings.engine.lower())
    engine = engine_named(surroundings.engine) if surroundings.engine else own_engine
    return Report(Table(facts, surroundings, settings, now, joined, properties, engine.rules, own_engine.rules))
