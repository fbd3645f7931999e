"""Decides on each action, and gives each issue its remedy."""

from datetime import datetime
from typing import NamedTuple

from icelens.analysis.advice.actions import ACTIONS
from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.advice.engines import engine_named, spark
from icelens.analysis.advice.engines.engine import Engine
from icelens.analysis.advice.slices import describe_obstacles, describe_remaining
from icelens.analysis.erasure import find_deadline_problems
from icelens.analysis.health import CHECKS, find_setting_problems
from icelens.analysis.health.changes import Change, DeleteOrphans, ListOrphans, deletes_files, describe_change
from icelens.analysis.policy.properties import (
    CADENCE_HOURS,
    ENABLED,
    SKIP,
    TableProperties,
    describe_problem,
    read_properties,
)
from icelens.analysis.safety.guards import why_withheld
from icelens.analysis.safety.orphans import why_orphans_must_stay
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.status import collection_warnings, identify
from icelens.analysis.surroundings.managed import SERVICE_NAMES, Managed
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, from_millis, to_the_minute
from icelens.iceberg.snapshots import Operation
from icelens.models.base import TableIdentity
from icelens.models.health import HealthIssue
from icelens.models.maintenance import (
    DELETING_ACTIONS,
    Action,
    ActionPlan,
    Cost,
    EngineName,
    Gain,
    MaintenanceHistory,
    ManagedMaintenance,
    Plan,
    Policy,
    Recommendation,
    Remedy,
    RemedyStatement,
    SkipReason,
    Statement,
)
from icelens.names import TableName
from icelens.settings import Options
from icelens.sizes import usd_per_month
from icelens.text import listed, printable


class _Decision(NamedTuple):
    proposal: Proposal
    plan: ActionPlan  # with the final reason
    is_withheld: bool = False  # it would help, or might, but a guard, a bad property, a writer or the budget forbids it
    due_ms: int | None = None  # it would help, and only the cadence holds it back


class _Skip(NamedTuple):
    reason: SkipReason
    text: str


def recommend(table: Table, issues: list[HealthIssue]) -> Recommendation:
    engine = engine_named(table.engine.name)
    decisions = _decide(table, issues, engine)
    plan = Plan.model_validate({action.value: decision.plan for action, decision in decisions.items()})
    policy = _policy(table.properties, table.settings, table.managed)
    policy = policy.model_copy(
        update={"sources": table.joined_properties.sources, "problems": policy.problems + find_deadline_problems(table)}
    )
    skip = _skip_by_policy(table, policy) or _skip_by_decisions(decisions, bool(issues))
    to_run = [] if skip else [action for action, decision in decisions.items() if decision.plan.reason is None]

    statements = []
    caveats = _caveats_on_the_table(table, to_run)
    for action in to_run:
        caveats += decisions[action].proposal.caveats
        for sql in engine.write_action(table, action, plan, decisions[action].proposal.slice):
            statements.append(Statement(action=action, sql=sql.text))
            caveats += filter(None, [sql.caveat])

    actions = [action for action in Action if action in to_run]  # in the contract's order
    evidence = {action.value: decisions[action].proposal.evidence for action in actions}
    if Action.EXPIRE_SNAPSHOTS in actions and not plan.remove_orphan_files.location_overlap_checked:
        # Clients read this flag here, so it must not go missing just when it is false.
        evidence[Action.REMOVE_ORPHAN_FILES.value] = decisions[Action.REMOVE_ORPHAN_FILES].proposal.evidence
    effect = Effect(*map(sum, zip(*(decisions[action].proposal.effect for action in actions), strict=True)))
    remedies = [_remedy(table, issue, decisions, engine) for issue in issues]
    done = set(actions) - {Action.REMOVE_ORPHAN_FILES}  # that statement is a dry run
    return Recommendation(
        table=identify(table),
        evaluated_at=table.now,
        status_collected_at=table.surroundings.collected_at,
        summary=skip.text if skip else f"Run {listed(to_run, most=len(to_run))}.",
        engine=table.engine.name,
        recommended_actions=actions,
        cures=[remedy.code for remedy in remedies if remedy.actions and done.issuperset(remedy.actions)],
        gain=_gain(table, effect),
        cost=Cost(bytes_rewritten=effect.bytes_rewritten),
        skip_reasons=[skip.reason] if skip else [],
        policy=policy,
        history=_history(table, decisions),
        evidence=evidence,
        plan=plan,
        statements=statements,
        remedies=remedies,
        caveats=list(dict.fromkeys(caveats)),
        error=None,
    )


def cannot_recommend(
    name: TableName, error: str, settings: Options, now: datetime, engine: EngineName | None
) -> Recommendation:
    return Recommendation(
        table=TableIdentity(database=name.database, table_name=name.name, location=None, format_version=None),
        evaluated_at=now,
        status_collected_at=None,
        summary="The table could not be read.",
        engine=engine or EngineName(settings.engine.lower()),
        recommended_actions=[],
        cures=[],
        gain=Gain(),
        cost=Cost(),
        skip_reasons=[SkipReason.STATUS_UNAVAILABLE],
        policy=_policy(read_properties({}), settings).model_copy(update={"maintenance_enabled": None}),
        history=MaintenanceHistory(last_completed_at=None, cadence_elapsed=False, next_due_at=None),
        evidence={},
        plan=None,
        statements=[],
        remedies=[],
        caveats=[],
        error=error,
    )


def _decide(table: Table, issues: list[HealthIssue], engine: Engine) -> dict[Action, _Decision]:
    """In the order to run them, because each action can depend on those before it."""
    decided = Decided({issue.code for issue in issues}, {})
    decisions = {}
    for action, propose in ACTIONS:
        proposal = engine.adapt(table, action, propose(table, decided))
        is_worth_running = proposal.plan.reason is None or proposal.is_held_back
        if reason := why_withheld(action, table, decided.commit_count) or engine.why_unable(table, action):
            may_help = is_worth_running or bool(table.properties.problems_holding_back(action))
            decisions[action] = _Decision(proposal, _not_run(proposal, reason), is_withheld=may_help)
        elif proposal.plan.reason and not (proposal.is_held_back and proposal.due_ms):
            decisions[action] = _Decision(proposal, _not_run(proposal, proposal.plan.reason), proposal.is_held_back)
        elif proposal.due_ms:
            reason = (
                f"The cadence of {table.cadence_hours:g} hours holds it back until {to_the_minute(proposal.due_ms)}."
            )
            decisions[action] = _Decision(proposal, _not_run(proposal, reason), due_ms=proposal.due_ms)
        else:
            decisions[action] = _Decision(proposal, proposal.plan)
            decided.recommended[action] = proposal
    return decisions


def _gain(table: Table, effect: Effect) -> Gain:
    price = table.settings.storage_usd_per_gib_month
    return Gain(
        files_removed=effect.files_removed,
        delete_files_removed=min(effect.delete_files_removed, table.counts.files.delete_file_count),
        manifests_removed=effect.manifests_removed,
        bytes_freed=effect.bytes_freed if table.accounts else None,
        usd_per_month=usd_per_month(effect.bytes_freed, price) if table.accounts else None,
    )


def _not_run(proposal: Proposal, reason: str) -> ActionPlan:
    return proposal.plan.model_copy(update={"reason": reason, "summary": reason})


def _skip_by_policy(table: Table, policy: Policy) -> _Skip | None:
    properties = table.properties
    if not table.settings.allows_maintenance(table.surroundings.name.database):
        return _Skip(SkipReason.TABLE_NOT_IN_ALLOWLIST, "The database is outside ICELENS_MAINTENANCE_ALLOWLIST.")
    if problem := properties.problem_with(SKIP) or properties.problem_with(ENABLED):
        return _Skip(SkipReason.OPERATION_DISABLED, describe_problem(problem))
    if properties.enrolled is False:
        key = SKIP.key if properties[SKIP] else ENABLED.key
        return _Skip(SkipReason.OPERATION_DISABLED, f"The table property {key} turns maintenance off.")
    if ownership_of(table).is_mirror:
        return _Skip(SkipReason.OPERATION_DISABLED, "The table mirrors another format, which owns its files.")
    if not policy.maintenance_enabled:
        return _Skip(SkipReason.NO_POLICY, f"Maintenance is opt-in, and the table does not set {ENABLED.key}.")
    return None


def _skip_by_decisions(decisions: dict[Action, _Decision], has_issues: bool) -> _Skip | None:
    if any(decision.plan.reason is None for decision in decisions.values()):
        return None
    if due_ms := _next_due_ms(decisions):
        return _Skip(
            SkipReason.RECENT_SUCCESS, f"The cadence holds back what would help until {to_the_minute(due_ms)}."
        )
    for action, decision in decisions.items():
        if decision.is_withheld:
            return _Skip(SkipReason.OPERATION_DISABLED, f"{action} is withheld. {decision.plan.reason}")
    if has_issues:
        return _Skip(
            SkipReason.NO_ACTION_NEEDED, "No routine action cures the table's issues. Their remedies say what does."
        )
    return _Skip(SkipReason.NO_ACTION_NEEDED, "No action would gain enough to be worth running.")


def _next_due_ms(decisions: dict[Action, _Decision]) -> int | None:
    return min((decision.due_ms for decision in decisions.values() if decision.due_ms), default=None)


def _history(table: Table, decisions: dict[Action, _Decision]) -> MaintenanceHistory:
    last = table.metadata.tree.newest_on_main(Operation.COMPACTION)
    due_ms = _next_due_ms(decisions)
    return MaintenanceHistory(
        last_completed_at=from_millis(last.written_ms) if last else None,
        cadence_elapsed=decisions[Action.REWRITE_DATA_FILES].proposal.due_ms is None,
        next_due_at=from_millis(due_ms) if due_ms else None,
    )


def _remedy(table: Table, issue: HealthIssue, decisions: dict[Action, _Decision], engine: Engine) -> Remedy:
    cure = next(check for check in CHECKS if check.code == issue.code).cure(table)
    text = cure.text
    # A cure's first action is its usual one. The others count only where they stand in for it.
    actions = [action for action in cure.actions if decisions[action].plan.reason is None][:1]
    if cure.actions and not actions:
        actions = [cure.actions[0]]
        text += f" It is not advised now. {decisions[cure.actions[0]].plan.reason}"
        cure = cure._replace(change=engine.enabling_change(table, cure.actions[0]) or cure.change)
    elif actions and (chosen := decisions[actions[0]].proposal.slice).remaining.file_count:
        text = (
            f"{text} {describe_remaining(chosen)} {describe_obstacles(table, chosen, table.max_rewrite_bytes)}".strip()
        )
    if cure.actions and (skip := _skip_by_policy(table, _policy(table.properties, table.settings))):
        text += f" No statement is given. {skip.text}"

    if isinstance(cure.change, DeleteOrphans):
        actions.append(Action.REMOVE_ORPHAN_FILES)

    sql = None
    statements = []
    reasons = []
    for change in (cure.change, *cure.further_changes) if cure.change else cure.further_changes:
        if reason := _why_change_is_withheld(table, change, engine):
            reasons.append(reason)
            continue
        if change is cure.change:
            sql = engine.write_change(table, change)
        has_dry_run = isinstance(change, DeleteOrphans) and table.engine.has_orphan_dry_run
        statements += [
            _write_change(table, each, engine) for each in ([ListOrphans(), change] if has_dry_run else [change])
        ]
    if reasons:
        text += f" {'One' if statements else 'That'} statement is withheld. {reasons[0]}"
    return Remedy(code=issue.code, text=text, actions=actions, sql=sql, statements=list(filter(None, statements)))


def _write_change(table: Table, change: Change, engine: Engine) -> RemedyStatement | None:
    """Spark can change any table's settings, whatever maintains it."""
    for each in (engine, spark.ENGINE):
        if sql := each.write_change(table, change):
            summary = printable(describe_change(change))
            return RemedyStatement(summary=summary, engine=each.rules.name, sql=sql, deletes=deletes_files(change))
    return None


def _why_change_is_withheld(table: Table, change: Change, engine: Engine) -> str | None:
    if deletes_files(change) and (skip := _skip_by_policy(table, _policy(table.properties, table.settings))):
        return skip.text
    if isinstance(change, DeleteOrphans):
        return why_orphans_must_stay(table) or engine.why_unable(table, Action.REMOVE_ORPHAN_FILES)
    if deletes_files(change):
        return why_withheld(Action.EXPIRE_SNAPSHOTS, table)
    return ownership_of(table).of_any_file


def _caveats_on_the_table(table: Table, to_run: list[Action]) -> list[str]:
    caveats = list(table.surroundings.caveats)
    caveats += [f"The figures are in doubt. {warning}" for warning in collection_warnings(table)]
    if table.managed and table.managed.error:
        service = SERVICE_NAMES[table.managed.service]
        caveats.append(f"It is not known whether {service} maintains the table: {table.managed.error}.")
    if table.first_view and to_run:
        caveats.append(f"This is {table.first_view}, seen through another catalog. Its work is queued under that name.")
    neighbours = table.surroundings.neighbours
    if any(action in DELETING_ACTIONS for action in to_run):
        if neighbours is None:
            caveats.append("No other table was looked at. Make sure that none shares this one's files or location.")
        elif neighbours.gap:
            caveats.append(f"Another table that shares this one's files cannot be ruled out: {neighbours.gap.reason}.")
    return caveats


def _policy(properties: TableProperties, settings: Options, managed: Managed | None = None) -> Policy:
    own_hours = properties[CADENCE_HOURS]
    enrolled = properties.enrolled
    return Policy(
        maintenance_enabled=not settings.maintenance_opt_in if enrolled is None else enrolled,
        opt_in_mode=settings.maintenance_opt_in,
        maintenance_cadence_hours=None if own_hours is None else _plain(own_hours),
        effective_cadence_hours=_plain(settings.maintenance_cadence_hours if own_hours is None else own_hours),
        icepack_config=properties.icepack_config,
        problems=properties.problems + find_setting_problems(properties),
        managed_maintenance=_describe_managed(managed) if managed else None,
    )


def _describe_managed(managed: Managed) -> ManagedMaintenance:
    return ManagedMaintenance(
        service=managed.service,
        checked_at=managed.checked_at,
        actions=None if managed.error else managed.actions,
        snapshot_retention_hours=managed.snapshot_age_ms and managed.snapshot_age_ms / HOUR_MS,
        min_snapshots_to_keep=managed.min_snapshots_to_keep,
        target_file_size_bytes=managed.target_file_size,
        error=managed.error,
    )


def _plain(hours: float) -> int | float:
    """The contract shows whole hours as integers, and typed clients read them so."""
    return int(hours) if hours == int(hours) else hours
