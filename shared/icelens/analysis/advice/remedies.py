"""Writes the remedy for each health issue: what to do about it, and any statements for a person to run.

A health check names the fix in general. This module adds whether that fix is advised and safe for the table now.

A fix has *actions*, which are routine maintenance such as a compaction, and *changes*, which a person makes once, such
as setting a property. An expiry *awaits enrolment* if the table's owner has not yet allowed SQL that deletes files.
"""

from icelens.analysis.advice.decisions import Decision, Decisions, skip_by_policy
from icelens.analysis.advice.obstacles import describe_obstacles, describe_remaining
from icelens.analysis.engines import spark
from icelens.analysis.engines.changes import Change, DeleteOrphans, ListOrphans, deletes_files, describe_change
from icelens.analysis.health import CHECKS
from icelens.analysis.safety.guards import why_nothing_may_change, why_withheld
from icelens.analysis.safety.verdicts import why_orphans_must_stay, why_withheld_for_engine
from icelens.analysis.table import Table
from icelens.enrolment import CHECK_FIRST
from icelens.models.health import HealthIssue
from icelens.models.maintenance import Action, Plan, Remedy, RemedyStatement
from icelens.text import printable


def write_remedy(table: Table, issue: HealthIssue, decisions: Decisions, plan: Plan) -> Remedy:
    """The remedy for one issue. Its `sql` is the fix's main statement, and its `statements` are all of them."""
    check = next(check for check in CHECKS if check.code == issue.code)
    fix = check.fix(table)
    text = fix.text
    main_change = fix.change
    sql = None
    statements = []
    actions = []
    if fix.actions:
        action = _choose_action(fix.actions, decisions)
        decision = decisions[action]
        batch = decision.proposal.batch
        actions.append(action)
        if decision.awaits_enrolment:  # the expiry is not among the recommended statements, but a person may run it
            statements.append(_write_expiry(table, decision, plan))
            sql = statements[0].sql
        elif not decision.runs:
            text += f" That takes {action}, which IceLens does not advise yet, for this reason. {decision.plan.reason}"
            main_change = table.engine.enabling_change(table, action) or main_change
        elif batch.remaining.file_count:
            obstacles = describe_obstacles(table, batch, table.max_rewrite_bytes)
            text = f"{text} {describe_remaining(batch)} {obstacles}".strip()
        if skip := skip_by_policy(table):
            text += f" No statement is given. {skip.text}"
    if isinstance(main_change, DeleteOrphans):
        actions.append(Action.REMOVE_ORPHAN_FILES)

    changes = (main_change, *fix.further_changes) if main_change else fix.further_changes
    reasons_withheld = []
    for change in changes:
        if reason := _why_change_is_withheld(table, change):
            reasons_withheld.append(reason)
            continue
        if change is main_change:
            sql = table.engine.write_change(table, change) or sql
        has_dry_run = isinstance(change, DeleteOrphans) and not table.engine.why_no_orphan_dry_run
        for step in [ListOrphans(), change] if has_dry_run else [change]:
            if statement := _write_change(table, step):
                statements.append(statement)
    if reasons_withheld:
        text += f" The SQL for {'part of that' if statements else 'that'} is withheld. {reasons_withheld[0]}"
    if not table.is_enrolled and any(statement.deletes for statement in statements):
        text += f" {CHECK_FIRST}"
    return Remedy(code=issue.code, text=text, actions=actions, sql=sql, statements=statements)


def _choose_action(actions: tuple[Action, ...], decisions: Decisions) -> Action:
    """The first of a fix's actions that runs or only awaits enrolment. If none does, the first in the list."""
    for action in actions:
        if decisions[action].runs or decisions[action].awaits_enrolment:
            return action
    return actions[0]


def _write_expiry(table: Table, decision: Decision, plan: Plan) -> RemedyStatement:
    """The expiry as one text with the statements that check it first, so that nobody copies it without them."""
    steps = table.engine.write_action(table, Action.EXPIRE_SNAPSHOTS, plan, decision.proposal.batch)
    sql = ";\n".join(step.text for step in steps)
    return RemedyStatement(summary="Expire the old snapshots", engine=table.engine.name, sql=sql, deletes=True)


def _write_change(table: Table, change: Change) -> RemedyStatement | None:
    """A change's statement in the table's engine, or else in Spark, which can alter a table whatever maintains it."""
    for engine in (table.engine, spark.ENGINE):
        if sql := engine.write_change(table, change):
            summary = printable(describe_change(change))
            return RemedyStatement(summary=summary, engine=engine.name, sql=sql, deletes=deletes_files(change))
    return None


def _why_change_is_withheld(table: Table, change: Change) -> str | None:
    """Why a change gets no statement. One that deletes files must pass the same safety checks as routine deletions."""
    if deletes_files(change) and (skip := skip_by_policy(table)):
        return skip.text
    if isinstance(change, DeleteOrphans):
        return why_orphans_must_stay(table) or why_withheld_for_engine(Action.REMOVE_ORPHAN_FILES, table)
    if deletes_files(change):
        return why_withheld(Action.EXPIRE_SNAPSHOTS, table)
    return why_nothing_may_change(table)
