"""Builds a table's report: its status, health, storage and recommendation at one point in time.

`judge` applies the clock and the settings to the table's facts (the figures read from its metadata and manifests) and
its surroundings (what is known from elsewhere, such as other tables' locations). The background worker, the API and
the command line all get their answers here.
"""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from icelens.analysis.advice.actions.remove_orphan_files import next_routine_deletion_ms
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
from icelens.analysis.storage.erasure import erasure_change_times_ms
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.table import Table
from icelens.clock import from_millis, to_millis
from icelens.models.health import CheckedHealth, HealthCollection, HealthLabel, TableHealth
from icelens.models.inspection import NO_OPTIONS, AdviceOptions, Inspection
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.settings import Options


class Report:
    """A table's status, health, storage and recommendation. Each is computed on first use.

    Status and health use `Table.untuned`, which ignores the `icepack.*` properties that tune maintenance. So tuning can
    change the advice, but cannot hide an issue.
    """

    def __init__(self, table: Table, options: AdviceOptions) -> None:
        self.table = table
        self.options = options
        # The caller's engine and byte limit change only the recommendation, so it gets its own copy of the table.
        self.table_for_advice = table
        if options != NO_OPTIONS:
            engine = engine_named(options.engine or table.engine.name)
            self.table_for_advice = replace(table, engine=engine, max_bytes=options.max_bytes)

    def with_surroundings(self, **changes: Any) -> "Report":
        """Return a new report on the same facts, with these fields of the table's `Surroundings` replaced."""
        return Report(replace(self.table, surroundings=replace(self.table.surroundings, **changes)), self.options)

    @cached_property
    def status(self) -> TableStatus:
        return describe_status(self.table.untuned)

    @cached_property
    def health(self) -> TableHealth:
        status = self.status
        issues = find_issues(self.table.untuned)
        label = HealthLabel.HEALTHY
        if issues and not issues[0].muted:  # the worst issue comes first, and muted ones last
            label = HealthLabel(issues[0].severity.title())
        warnings = status.collection.warnings
        if outage := self.table.surroundings.outage:
            warnings = [*warnings, f"Some issues may be missing while {outage}. Check again later."]
        return TableHealth(
            table=status.table,
            assessed_at=self.table.now,
            status_collected_at=status.collected_at,
            health_status=label,
            issues=issues,
            collection=HealthCollection(source=status.source, stale=status.stale, warnings=warnings),
            error=None,
        )

    @cached_property
    def decisions(self) -> Decisions:
        """For each maintenance action, whether it should run now, or why not."""
        return decide(self.table_for_advice, self.health.issues)

    @cached_property
    def recommendation(self) -> Recommendation:
        return recommend(self.table_for_advice, self.health.issues, self.decisions)

    @cached_property
    def storage(self) -> TableStorage:
        return describe_storage(self.table)

    @property
    def inspection(self) -> Inspection:
        """All four parts of the report in one public model."""
        return Inspection(
            status=self.status,
            health=self.health,
            recommendation=self.recommendation,
            storage=self.storage,
            owner=self.table.owner,
        )

    @property
    def checked_health(self) -> CheckedHealth:
        """The health, with whatever could not be checked."""
        return CheckedHealth(health=self.health, blind_spots=self.blind_spots)

    @property
    def open_issues(self) -> dict[str, str]:
        """The severity of each issue that is not muted, by its code."""
        return self.health.open_issues()

    @property
    def blind_spots(self) -> dict[str, str]:
        """The sources of information that could not be read, each with the reason. Their health issues may be missing.

        The keys are "store" (IceLens's own database), "catalog" (the list of other tables), "accounting" (a read of
        every snapshot's manifests), "audit" (a listing of the table's folders), "neighbours" (the search for tables
        that share its folders) and "service" (the AWS service that maintains it).
        """
        surroundings = self.table.surroundings
        reasons = {
            "store": surroundings.outage,
            "catalog": None if surroundings.neighbours else "no other table was looked at",
            "accounting": surroundings.storage.error,
            "audit": surroundings.storage.audit_error,
            "neighbours": self.table.incomplete_search.reason if self.table.incomplete_search else None,
            "service": self.table.managed.error if self.table.managed else None,
        }
        return {source: reason for source, reason in reasons.items() if reason}

    @property
    def might_delete_files(self) -> bool:
        """Whether the table has orphans, snapshots to expire or any recommended action.

        Only then does it matter if the search for other tables that share its files was incomplete.
        """
        table = self.table
        has_orphans = table.audit is not None and table.audit.orphans.file_count > 0
        return has_orphans or table.expiry.expired_count > 0 or bool(self.recommendation.recommended_actions)

    @property
    def holds_until(self) -> datetime | None:
        """Until when this report can be reused if the table does not change. None means for ever.

        This is the next time at which the clock alone may change the status, the health or the work that is due. Ages
        that merely grow do not count. The time may be too early, but is never too late.
        """
        table = self.table
        untuned = table.untuned
        next_due_at = self.recommendation.history.next_due_at
        times_ms = [
            *table.expiry.changes_ms(),
            *(untuned.expiry.changes_ms() if untuned is not table else ()),
            untuned.regular_compaction_late_ms,
            table.audit_expires_ms,
            next_routine_deletion_ms(table),
            old_spec_upserts_end_ms(table),
            self._location_check_due_ms,
            *wait_change_times_ms(table),
            *erasure_change_times_ms(table),
            to_millis(next_due_at) if next_due_at else None,
            *table.properties[MUTE].values(),
            *(check.next_change_ms(untuned) for check in CHECKS if check.next_change_ms),
        ]
        future_ms = [time_ms for time_ms in times_ms if time_ms is not None and time_ms >= table.now_ms]
        return from_millis(min(future_ms)) if future_ms else None

    @property
    def _location_check_due_ms(self) -> int | None:
        """When to search the table's location again for newer metadata files and other formats' logs.

        None if another search could change nothing, so that a healthy, idle table costs no request.
        """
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
    """Build a table's report, after merging its properties with the policy file's and choosing its engine."""
    merged = merge_properties(facts.metadata.properties, policy_file_properties(settings, surroundings.name))
    # A value that was given with --set arrives as one of the table's own properties. Messages must name --set for it.
    overridden_keys = {canonical_key(key) for key in facts.metadata.overrides}
    override_sources = {key: "--set" for key in overridden_keys if merged.sources.get(key) == SET_ON_THE_TABLE}
    properties = read_properties(merged.properties, merged.sources | override_sources)
    engine = engine_named(properties[ENGINE] or settings.engine)
    return Report(Table(facts, surroundings, settings, now, merged, properties, engine, engine), options)
