"""Builds a table's recommendation from the decisions on its actions: the SQL to run, its caveats, and the remedies.

The *policy* is the maintenance settings in force for the table. The table is *enrolled* if its owner allows SQL that
deletes its files. The *cadence* is the least time between two runs of an action. A *remedy* says how a person can fix
one health issue.
"""

from datetime import datetime

from icelens.analysis.advice.actions.action import Effect
from icelens.analysis.advice.decisions import (
    Decision,
    Decisions,
    next_due_ms,
    skip_by_decisions,
    skip_by_policy,
    why_enrolment_is_needed,
    with_overdue_fast_forward,
)
from icelens.analysis.advice.remedies import caveats_on_neighbours, write_remedy
from icelens.analysis.advice.storage_remedies import write_storage_remedies
from icelens.analysis.advice.tasks import find_tasks
from icelens.analysis.engines.engine import Sql
from icelens.analysis.health import find_setting_problems
from icelens.analysis.policy.properties import CADENCE_HOURS, TableProperties, read_properties
from icelens.analysis.safety.orphan_deletion import find_orphan_deletion_problems
from icelens.analysis.safety.rewrites import find_rewrite_caveats
from icelens.analysis.status import collection_warnings, identify
from icelens.analysis.storage.erasure import find_deadline_problems
from icelens.analysis.surroundings.managed import SERVICE_NAMES, Managed
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, from_millis
from icelens.iceberg.snapshots import Operation
from icelens.models.base import TableIdentity
from icelens.models.health import HealthIssue
from icelens.models.maintenance import (
    DELETING_ACTIONS,
    REWRITES,
    Action,
    Cost,
    Gain,
    MaintenanceHistory,
    ManagedMaintenance,
    Plan,
    Policy,
    Recommendation,
    SkipReason,
    Statement,
)
from icelens.names import EngineName, TableName
from icelens.settings import Options
from icelens.sizes import usd_per_month
from icelens.text import listed


def recommend(table: Table, issues: list[HealthIssue], base_decisions: Decisions) -> Recommendation:
    """The recommendation for a table, from its health issues and the decisions that `decide` made on them.

    The statements may also fast-forward a write-audit-publish branch that an earlier rewrite left behind main. That
    fixes no issue, so the remedies and the history go by `base_decisions`, which lack it.
    """
    decisions = with_overdue_fast_forward(table, base_decisions)
    plan = Plan.model_validate({action.value: decision.plan for action, decision in decisions.items()})
    policy = _describe_policy(table.properties, table.settings, table.managed)
    problems = policy.problems + find_deadline_problems(table) + find_orphan_deletion_problems(table)
    policy = policy.model_copy(
        update={"enrolled": table.is_enrolled, "sources": table.merged_properties.sources, "problems": problems}
    )
    skip = skip_by_policy(table) or skip_by_decisions(table, decisions, bool(issues))
    to_run = [] if skip else [action for action, decision in decisions.items() if decision.runs]
    with_work = [action for action in to_run if not decisions[action].only_fast_forwards]

    remedies = [write_remedy(table, issue, base_decisions, plan) for issue in issues]
    storage_remedies = write_storage_remedies(table, base_decisions, plan, remedies)
    awaits_enrolment = decisions[Action.EXPIRE_SNAPSHOTS].awaits_enrolment
    caveats = _caveats_on_the_table(table, with_work)
    if awaits_enrolment and any(Action.EXPIRE_SNAPSHOTS in remedy.actions for remedy in remedies):
        # A remedy offers the expiry to a person, who needs its caveats too.
        caveats += [*caveats_on_neighbours(table), *decisions[Action.EXPIRE_SNAPSHOTS].proposal.caveats]
    statements = []
    for action in to_run:
        caveats += decisions[action].proposal.caveats
        for sql in _write_action(table, action, decisions[action], plan):
            statements.append(Statement(action=action, sql=sql.text, dry_run=sql.is_dry_run))
            if sql.caveat:
                caveats.append(sql.caveat)

    # The API documents this order, which is not the order in which the statements run.
    actions = [action for action in Action if action in to_run]
    evidence = {action.value: decisions[action].proposal.evidence for action in actions}
    if Action.EXPIRE_SNAPSHOTS in actions and not plan.remove_orphan_files.location_overlap_checked:
        # Clients read `location_overlap_checked` from the evidence, so it must not go missing just when it is false.
        evidence[Action.REMOVE_ORPHAN_FILES.value] = decisions[Action.REMOVE_ORPHAN_FILES].proposal.evidence
    effect = Effect()
    for action in actions:
        effect = effect.plus(decisions[action].proposal.effect)
    effective = set(with_work) - {statement.action for statement in statements if statement.dry_run}
    return Recommendation(
        table=identify(table),
        evaluated_at=table.now,
        status_collected_at=table.surroundings.collected_at,
        summary=skip.text if skip else _summarize(table, decisions, to_run),
        engine=table.engine.name,
        recommended_actions=actions,
        cures=[remedy.code for remedy in remedies if remedy.actions and effective.issuperset(remedy.actions)],
        gain=_describe_gain(table, effect),
        cost=Cost(bytes_rewritten=effect.bytes_rewritten),
        skip_reasons=[skip.reason] if skip else [],
        awaits_enrolment=awaits_enrolment,
        policy=policy,
        history=_describe_history(table, base_decisions),
        evidence=evidence,
        plan=plan,
        statements=statements,
        remedies=remedies,
        storage_remedies=storage_remedies,
        tasks=find_tasks(table, issues, remedies, storage_remedies, base_decisions),
        caveats=list(dict.fromkeys(caveats)),  # without repeats
        error=None,
    )


def cannot_recommend(
    name: TableName, error: str, settings: Options, now: datetime, engine: EngineName | None
) -> Recommendation:
    """The empty recommendation for a table that could not be read."""
    return Recommendation(
        table=TableIdentity.of(name),
        evaluated_at=now,
        status_collected_at=None,
        summary="The table could not be read, so nothing is recommended. The error says why.",
        engine=engine or settings.engine,
        recommended_actions=[],
        cures=[],
        gain=Gain(),
        cost=Cost(),
        skip_reasons=[SkipReason.STATUS_UNAVAILABLE],
        awaits_enrolment=False,
        policy=_describe_policy(read_properties({}), settings).model_copy(update={"maintenance_enabled": None}),
        history=MaintenanceHistory(last_completed_at=None, cadence_elapsed=False, next_due_at=None),
        evidence={},
        plan=None,
        statements=[],
        remedies=[],
        storage_remedies=[],
        caveats=[],
        error=error,
    )


def _write_action(table: Table, action: Action, decision: Decision, plan: Plan) -> list[Sql]:
    """An action's statements.

    Where loads reach main through a write-audit-publish branch, a rewrite leaves that branch behind, and its next load
    could not be published. So it is fast-forwarded after every rewrite statement, and not only after the last, because
    a later one may fail.
    """
    engine = table.engine
    branch = table.expiry.protection.reused_branch
    if not (branch and engine.write_fast_forward and action in REWRITES):
        return engine.write_action(table, action, plan, decision.proposal.batch)
    fast_forward = engine.write_fast_forward(table, branch.name)
    if decision.only_fast_forwards:
        return [fast_forward]
    statements = []
    for rewrite in engine.write_action(table, action, plan, decision.proposal.batch):
        statements += [rewrite, fast_forward]
    return statements


def _summarize(table: Table, decisions: Decisions, to_run: list[Action]) -> str:
    """The summary of a recommendation that has something to run."""
    steps = ["fast_forward" if decisions[action].only_fast_forwards else action.value for action in to_run]
    sentences = [f"Run {listed(steps, most=len(steps))}."]
    is_expired = Action.EXPIRE_SNAPSHOTS in to_run or (table.managed and table.managed.does(Action.EXPIRE_SNAPSHOTS))
    if Action.REWRITE_DATA_FILES in steps and not is_expired:
        sentences.append("Storage will grow, because no expiry frees the files that the compaction replaces.")
    if decisions[Action.EXPIRE_SNAPSHOTS].awaits_enrolment:
        sentences.append(why_enrolment_is_needed(table))
    return " ".join(sentences)


def _describe_gain(table: Table, effect: Effect) -> Gain:
    """What all the actions together would remove and free.

    The bytes freed are known only after a storage accounting has worked out which files each snapshot keeps.
    """
    price = table.settings.storage_usd_per_gib_month
    return Gain(
        files_removed=effect.files_removed,
        delete_files_removed=min(effect.delete_files_removed, table.counts.files.delete_file_count),
        manifests_removed=effect.manifests_removed,
        bytes_freed=effect.bytes_freed if table.reachable_files else None,
        usd_per_month=usd_per_month(effect.bytes_freed, price) if table.reachable_files else None,
    )


def _describe_history(table: Table, decisions: Decisions) -> MaintenanceHistory:
    """When the table was last compacted, and when the cadence next makes an action due."""
    last = table.metadata.tree.newest_on_main(Operation.COMPACTION)
    due_ms = next_due_ms(decisions)
    return MaintenanceHistory(
        last_completed_at=from_millis(last.written_ms) if last else None,
        cadence_elapsed=decisions[Action.REWRITE_DATA_FILES].proposal.due_ms is None,
        next_due_at=from_millis(due_ms) if due_ms else None,
    )


def _caveats_on_the_table(table: Table, to_run: list[Action]) -> list[str]:
    """The caveats that come from the table and what is known about it, rather than from one statement."""
    caveats = list(table.surroundings.caveats)
    caveats += [f"The predictions may be wrong. {warning}" for warning in collection_warnings(table)]
    if table.managed and table.managed.error:
        service = SERVICE_NAMES[table.managed.service]
        caveats.append(
            f"{service} may also maintain the table, and its current settings are not known: {table.managed.error}. "
            "Before you run any statement, look in AWS at what it does for the table, so that no work is done twice."
        )
    if table.primary_alias and to_run:
        caveats.append(
            f"This is the same table as {table.primary_alias}, seen through another catalog. IceLens also advises this "
            "work under that name, so run it under only one of them."
        )
    if any(action in DELETING_ACTIONS for action in to_run):
        caveats += caveats_on_neighbours(table)
    if any(action in REWRITES for action in to_run):
        caveats += find_rewrite_caveats(table)
    return caveats


def _describe_policy(properties: TableProperties, settings: Options, managed: Managed | None = None) -> Policy:
    """The maintenance settings that are in force. The caller adds what needs the whole table, such as `enrolled`."""
    own_hours = properties[CADENCE_HOURS]
    is_enabled = properties.maintenance_enabled
    return Policy(
        maintenance_enabled=not settings.maintenance_opt_in if is_enabled is None else is_enabled,
        enrolled=None,
        opt_in_mode=settings.maintenance_opt_in,
        maintenance_cadence_hours=None if own_hours is None else _whole_as_int(own_hours),
        effective_cadence_hours=_whole_as_int(settings.maintenance_cadence_hours if own_hours is None else own_hours),
        icepack_config=properties.icepack_config,
        problems=properties.problems + find_setting_problems(properties),
        managed_maintenance=_describe_managed(managed) if managed else None,
    )


def _describe_managed(managed: Managed) -> ManagedMaintenance:
    """What an AWS service, such as Glue's table optimizer, does for the table."""
    return ManagedMaintenance(
        service=managed.service,
        checked_at=managed.checked_at,
        actions=None if managed.error else managed.actions,
        snapshot_retention_hours=managed.snapshot_age_ms and managed.snapshot_age_ms / HOUR_MS,
        min_snapshots_to_keep=managed.min_snapshots_to_keep,
        target_file_size_bytes=managed.target_file_size,
        error=managed.error,
    )


def _whole_as_int(hours: float) -> int | float:
    """Turns 24.0 into 24. The API documents whole hours as integers, and typed clients read them as such."""
    return int(hours) if hours == int(hours) else hours
