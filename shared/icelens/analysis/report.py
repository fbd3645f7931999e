"""The one place where facts are judged. The worker, the API and the command line all come here."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from icelens.analysis.advice.decisions import Decisions, decide
from icelens.analysis.advice.obstacles import wait_change_times_ms
from icelens.analysis.advice.recommendation import recommend
from icelens.analysis.engines import engine_named
from icelens.analysis.facts import Facts
from icelens.analysis.health import CHECKS, find_issues
from icelens.analysis.policy.properties import ENGINE, MUTE, SET_ON_THE_TABLE, canonical_key, read_properties
from icelens.analysis.policy.rules import merge_properties, policy_file_properties
from icelens.analysis.safety.rewrites import old_spec_upserts_end_ms
from icelens.analysis.status import describe_status
from icelens.analysis.storage.breakdown import describe_storage
from icelens.analysis.storage.erasure import changes_of_erasure_ms
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.table import Table
from icelens.clock import from_millis, to_millis
from icelens.models.health import HealthCollection, HealthLabel, TableHealth
from icelens.models.inspection import NO_OPTIONS, AdviceOptions, Inspection
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.settings import Options


class Report:
    """The answers about a table. Each is worked out when it is first asked for."""

    def __init__(self, table: Table, options: AdviceOptions) -> None:
        self.table = table
        self.options = options
        asked = engine_named(options.engine or table.engine.name)
        # As the recommendation sees it.
        self.table_for_advice = (
            table if options == NO_OPTIONS else replace(table, engine=asked, max_bytes=options.max_bytes)
        )

    def with_surroundings(self, **changes: Any) -> "Report":
        return Report(replace(self.table, surroundings=replace(self.table.surroundings, **changes)), self.options)

    @cached_property
    def status(self) -> TableStatus:
        return describe_status(self.table.untuned)

    @cached_property
    def health(self) -> TableHealth:
        status = self.status
        issues = find_issues(self.table.untuned)
        is_a_concern = bool(issues) and not issues[0].muted
        warnings = status.collection.warnings
        if outage := self.table.surroundings.outage:
            warnings = [*warnings, f"Some issues may be missing while {outage}."]
        return TableHealth(
            table=status.table,
            assessed_at=self.table.now,
            status_collected_at=status.collected_at,
            health_status=HealthLabel(issues[0].severity.title()) if is_a_concern else HealthLabel.HEALTHY,
            issues=issues,
            collection=HealthCollection(source=status.source, stale=status.stale, warnings=warnings),
            error=None,
        )

    @cached_property
    def decisions(self) -> Decisions:
        return decide(self.table_for_advice, self.health.issues)

    @cached_property
    def recommendation(self) -> Recommendation:
        return recommend(self.table_for_advice, self.health.issues, self.decisions)

    @cached_property
    def storage(self) -> TableStorage:
        return describe_storage(self.table)

    @property
    def inspection(self) -> Inspection:
        return Inspection(
            status=self.status,
            health=self.health,
            recommendation=self.recommendation,
            storage=self.storage,
            owner=self.table.owner,
        )

    @property
    def open_issues(self) -> dict[str, str]:
        """The severity of each issue that is not muted, by its code."""
        return {issue.code: issue.severity for issue in self.health.issues if not issue.muted}

    @property
    def blind_spots(self) -> dict[str, str]:
        """What could not be looked at, and why. The keys are the sources of issues, "store" and "catalog"."""
        around = self.table.surroundings
        reasons = {
            "store": around.outage,
            "catalog": None if around.neighbours else "no other table was looked at",
            "accounting": around.storage.error,
            "audit": around.storage.audit_error,
            "neighbours": self.table.incomplete_search.reason if self.table.incomplete_search else None,
            "service": self.table.managed.error if self.table.managed else None,
        }
        return {source: reason for source, reason in reasons.items() if reason}

    @property
    def might_delete_files(self) -> bool:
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
        own = table.untuned
        next_due_at = self.recommendation.history.next_due_at
        moments = [
            *table.expiry.changes_ms(),
            *(own.expiry.changes_ms() if own is not table else ()),
            own.regular_compaction_late_ms,
            table.audit_expires_ms,
            old_spec_upserts_end_ms(table),
            self._location_check_due_ms,
            *wait_change_times_ms(table),
            *changes_of_erasure_ms(table),
            to_millis(next_due_at) if next_due_at else None,
            *table.properties[MUTE].values(),
            *(check.next_change_ms(own) for check in CHECKS if check.next_change_ms),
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


def judge(
    facts: Facts, surroundings: Surroundings, settings: Options, now: datetime, options: AdviceOptions = NO_OPTIONS
) -> Report:
    joined = merge_properties(facts.metadata.properties, policy_file_properties(settings, surroundings.name))
    tried_keys = {canonical_key(key) for key in facts.metadata.overrides}
    tried_sources = {key: "--set" for key in tried_keys if joined.sources.get(key) == SET_ON_THE_TABLE}
    properties = read_properties(joined.properties, joined.sources | tried_sources)
    engine = engine_named(properties[ENGINE] or settings.engine)
    return Report(Table(facts, surroundings, settings, now, joined, properties, engine, engine), options)
