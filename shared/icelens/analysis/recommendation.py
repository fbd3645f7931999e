"""Joins the plans, the table's policy and the operator's settings into one recommendation."""

from dataclasses import dataclass
from datetime import datetime

from icelens.analysis.cached import TableFacts
from icelens.analysis.expiry import plan_expiry
from icelens.analysis.manifests import plan_manifests
from icelens.analysis.properties import TableProperties
from icelens.analysis.statements import write_statements
from icelens.analysis.status import identify, status_at
from icelens.clock import from_millis, to_millis
from icelens.models.base import Evidence, TableIdentity
from icelens.models.maintenance import (
    Action,
    ExpiryPlan,
    MaintenanceHistory,
    OrphanPlan,
    Plan,
    Policy,
    Recommendation,
    SkipReason,
)
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.settings import Options


@dataclass(frozen=True)
class Subject:
    """A table, and what is known of it."""

    table: TableName
    facts: TableFacts
    collected_at: datetime
    overlapping_tables: list[str] | None = None  # None where there is no fleet to compare with
    fleet_unreachable: bool = False
    caveats: tuple[str, ...] = ()  # what to check before running an expiry

    def status(self) -> TableStatus:
        return status_at(self.table, self.facts, self.collected_at).sharing_location_with(self.overlapping_tables)


def recommend(subject: Subject, options: Options, spark_catalog: str, now: datetime) -> Recommendation:
    facts, now_ms = subject.facts, to_millis(now)
    properties = TableProperties(facts.properties)
    expiry = plan_expiry(facts.snapshots, properties, now_ms, after_compaction=facts.compaction.reason is None)
    plan = Plan(
        expire_snapshots=expiry,
        remove_orphan_files=_plan_orphan_removal(subject, expiry),
        rewrite_data_files=facts.compaction,
        rewrite_position_delete_files=facts.position_deletes,
        rewrite_manifests=plan_manifests(facts, properties, options.thresholds.manifests_warning_count),
    )
    policy = _policy(properties, options)
    last_ms = facts.snapshots.last_replace_ms
    history = MaintenanceHistory(
        last_completed_at=None if last_ms is None else from_millis(last_ms),
        cadence_elapsed=last_ms is None or max(0, now_ms - last_ms) >= policy.effective_cadence_hours * 3_600_000,
    )
    worthwhile = [action for action in Action if getattr(plan, action).reason is None]
    skips = {
        SkipReason.TABLE_NOT_IN_ALLOWLIST: not options.allows_maintenance(subject.table.database),
        SkipReason.OPERATION_DISABLED: properties.enrolled is False,
        SkipReason.NO_POLICY: not policy.maintenance_enabled,
        SkipReason.RECENT_SUCCESS: not history.cadence_elapsed,
        SkipReason.NO_ACTION_NEEDED: not worthwhile,
    }
    skip_reasons = [reason for reason, holds in skips.items() if holds][:1]
    actions = [] if skip_reasons else worthwhile
    evidence = _evidence(facts, properties, plan)
    return Recommendation(
        table=identify(subject.table, facts),
        evaluated_at=now,
        status_collected_at=subject.collected_at,
        recommended_actions=actions,
        skip_reasons=skip_reasons,
        policy=policy,
        history=history,
        evidence={action.value: evidence[action] for action in actions},
        plan=plan,
        statements=write_statements(spark_catalog, subject.table, actions, plan, " ".join(subject.caveats)),
        error=None,
    )


def cannot_recommend(database: str, table_name: str, error: str, options: Options, now: datetime) -> Recommendation:
    return Recommendation(
        table=TableIdentity(database=database, table_name=table_name, location=None, format_version=None),
        evaluated_at=now,
        status_collected_at=None,
        recommended_actions=[],
        skip_reasons=[SkipReason.STATUS_UNAVAILABLE],
        policy=_policy(TableProperties({}), options).model_copy(update={"maintenance_enabled": None}),
        history=MaintenanceHistory(last_completed_at=None, cadence_elapsed=False),
        evidence={},
        plan=None,
        statements=[],
        error=error,
    )


def _policy(properties: TableProperties, options: Options) -> Policy:
    cadence = properties.cadence_hours
    return Policy(
        maintenance_enabled=not options.maintenance_opt_in if properties.enrolled is None else properties.enrolled,
        opt_in_mode=options.maintenance_opt_in,
        maintenance_cadence_hours=None if cadence is None else _plain(cadence),
        effective_cadence_hours=_plain(options.maintenance_cadence_hours if cadence is None else cadence),
        icepack_config=properties.icepack_config,
        problems=properties.problems,
    )


def _plain(hours: float) -> int | float:
    """The contract shows whole hours as integers, and typed clients read them so."""
    return int(hours) if hours == int(hours) else hours


def _plan_orphan_removal(subject: Subject, expiry: ExpiryPlan) -> OrphanPlan:
    reason = None
    if others := subject.overlapping_tables:
        reason = f"The location overlaps that of {', '.join(others)}, whose files would be taken for orphans."
    elif expiry.reason:
        reason = "It follows expiry, which is not recommended."
    elif subject.fleet_unreachable:
        reason = "The collection store is unavailable, so a location shared with another table cannot be ruled out."
    return OrphanPlan(reason=reason, overlapping_tables=others)


def _evidence(facts: TableFacts, properties: TableProperties, plan: Plan) -> dict[Action, Evidence]:
    compaction = plan.rewrite_data_files
    return {
        Action.EXPIRE_SNAPSHOTS: {
            "compaction_recommended": compaction.reason is None,
            "expired_snapshot_count": plan.expire_snapshots.expired_snapshot_count,
        },
        Action.REMOVE_ORPHAN_FILES: {
            "expire_snapshots_recommended": True,
            "location_overlap_checked": plan.remove_orphan_files.overlapping_tables is not None,
        },
        Action.REWRITE_DATA_FILES: {
            "small_file_count": facts.derived.small_file_count,
            "min_input_files": properties.min_input_files,
            "large_file_count": facts.derived.large_file_count,
            "files_over_delete_threshold": compaction.files_over_delete_threshold,
            "input_file_count": compaction.input_file_count,
        },
        Action.REWRITE_POSITION_DELETE_FILES: {
            "delete_file_count": facts.files.delete_file_count,
            "delete_file_threshold": properties.table_delete_threshold,
            "input_file_count": plan.rewrite_position_delete_files.input_file_count,
        },
        Action.REWRITE_MANIFESTS: {
            "manifest_count": facts.manifests.manifest_count,
            "removable_manifest_count": facts.manifests.removable_manifest_count,
        },
    }
