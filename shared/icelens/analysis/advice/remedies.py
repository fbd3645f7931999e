"""Gives each health issue its remedy, with the statements that a person may run for it."""

from icelens.analysis.advice.decisions import Decision, Decisions, skip_by_policy
from icelens.analysis.advice.obstacles import describe_obstacles, describe_remaining
from icelens.analysis.engines import spark
from icelens.analysis.engines.changes import Change, DeleteOrphans, ListOrphans, deletes_files, describe_change
from icelens.analysis.health import CHECKS
from icelens.analysis.safety.guards import why_withheld
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.verdicts import why_orphans_must_stay, why_withheld_for_engine
from icelens.analysis.table import Table
from icelens.enrolment import CHECK_FIRST
from icelens.models.health import HealthIssue
from icelens.models.maintenance import Action, Plan, Remedy, RemedyStatement
from icelens.text import printable


def write_remedy(table: Table, issue: HealthIssue, decisions: Decisions, plan: Plan) -> Remedy:
    cure = next(check for check in CHECKS if check.code == issue.code).fix(table)
    text = cure.text
    sql = None
    statements = []
    # A cure's first action is its usual one. The others count only where they stand in for it.
    actions = [action for action in cure.actions if decisions[action].runs or decisions[action].awaits_enrolment][:1]
    if cure.actions and not actions:
        actions = [cure.actions[0]]
        text += f" It is not advised now. {decisions[cure.actions[0]].plan.reason}"
        cure = cure._replace(change=table.engine.enabling_change(table, cure.actions[0]) or cure.change)
    elif actions and decisions[actions[0]].awaits_enrolment:
        statements.append(_write_expiry(table, decisions[actions[0]], plan))
        sql = statements[0].sql
    elif actions and (chosen := decisions[actions[0]].proposal.slice).remaining.file_count:
        obstacles = describe_obstacles(table, chosen, table.max_rewrite_bytes)
        text = f"{text} {describe_remaining(chosen)} {obstacles}".strip()
    if cure.actions and (skip := skip_by_policy(table)):
        text += f" No statement is given. {skip.text}"
    if isinstance(cure.change, DeleteOrphans):
        actions.append(Action.REMOVE_ORPHAN_FILES)

    reasons = []
    for change in (cure.change, *cure.further_changes) if cure.change else cure.further_changes:
        if reason := _why_change_is_withheld(table, change):
            reasons.append(reason)
            continue
        if change is cure.change:
            sql = table.engine.write_change(table, change) or sql
        has_dry_run = isinstance(change, DeleteOrphans) and not table.engine.why_no_orphan_dry_run
        changes = [ListOrphans(), change] if has_dry_run else [change]
        statements += filter(None, (_write_change(table, each) for each in changes))
    if reasons:
        text += f" {'One' if statements else 'That'} statement is withheld. {reasons[0]}"
    if not table.is_enrolled and any(statement.deletes for statement in statements):
        text += f" {CHECK_FIRST}"
    return Remedy(code=issue.code, text=text, actions=actions, sql=sql, statements=statements)


def _write_expiry(table: Table, decision: Decision, plan: Plan) -> RemedyStatement:
    """The engine's checks are in the same text, so that nobody copies the expiry without them."""
    steps = table.engine.write_action(table, Action.EXPIRE_SNAPSHOTS, plan, decision.proposal.slice)
    sql = ";\n".join(step.text for step in steps)
    return RemedyStatement(summary="Expire the old snapshots", engine=table.engine.name, sql=sql, deletes=True)


def _write_change(table: Table, change: Change) -> RemedyStatement | None:
    """Spark can change any table's settings, whatever maintains it."""
    for each in (table.engine, spark.ENGINE):
        if sql := each.write_change(table, change):
            summary = printable(describe_change(change))
            return RemedyStatement(summary=summary, engine=each.name, sql=sql, deletes=deletes_files(change))
    return None


def _why_change_is_withheld(table: Table, change: Change) -> str | None:
    if deletes_files(change) and (skip := skip_by_policy(table)):
        return skip.text
    if isinstance(change, DeleteOrphans):
        return why_orphans_must_stay(table) or why_withheld_for_engine(Action.REMOVE_ORPHAN_FILES, table)
    if deletes_files(change):
        return why_withheld(Action.EXPIRE_SNAPSHOTS, table)
    return ownership_of(table).why_no_action
