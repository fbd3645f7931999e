"""Writes the remedy for each health issue: what to do about it, and any statements for a person to run.

A health check names the fix in general. This module adds whether that fix is advised and safe for the table now.

A fix has *actions*, which are routine maintenance such as a compaction, and *changes*, which a person makes once, such
as setting a property. An expiry *awaits enrolment* if the table's owner has not yet allowed SQL that deletes files.
"""

from collections.abc import Iterable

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
            expiry, _ = write_expiry(table, decision, plan)
            statements.append(expiry)
            sql = expiry.sql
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

    if main_change and not _why_change_is_withheld(table, main_change):
        sql = table.engine.write_change(table, main_change) or sql
    changes = (main_change, *fix.further_changes) if main_change else fix.further_changes
    change_statements, reason = write_changes(table, changes)
    statements += change_statements
    text += closing_sentences(table, statements, reason)
    return Remedy(code=issue.code, text=text, actions=actions, sql=sql, statements=statements)


def write_changes(table: Table, changes: Iterable[Change]) -> tuple[list[RemedyStatement], str | None]:
    """The statements of the changes that are safe, and the reason why the first of any others is withheld."""
    statements = []
    first_reason = None
    for change in changes:
        if reason := _why_change_is_withheld(table, change):
            first_reason = first_reason or reason
            continue
        has_dry_run = isinstance(change, DeleteOrphans) and not table.engine.why_no_orphan_dry_run
        for step in [ListOrphans(), change] if has_dry_run else [change]:
            if statement := _write_change(table, step):
                statements.append(statement)
    return statements, first_reason


def closing_sentences(table: Table, statements: list[RemedyStatement], reason_withheld: str | None) -> str:
    """The end of a remedy's text, with a space in front: why SQL is withheld, and what to check before deleting."""
    text = ""
    if reason_withheld:
        text += f" The SQL for {'part of that' if statements else 'that'} is withheld. {reason_withheld}"
    if not table.is_enrolled and any(statement.deletes for statement in statements):
        text += f" {CHECK_FIRST}"
    return text


def caveats_on_neighbours(table: Table) -> list[str]:
    """Warns before a deletion if IceLens could not check every other table for files that it shares with this one."""
    if table.surroundings.neighbours is None:
        return [
            "No other table was looked at. Before you delete anything, make sure that none shares this one's files or "
            "location, as it could lose files that it needs."
        ]
    if search := table.incomplete_search:
        return [
            f"Another table that shares this one's files cannot be ruled out: {search.reason}. Make sure that none "
            "does before you delete anything."
        ]
    return []


def _choose_action(actions: tuple[Action, ...], decisions: Decisions) -> Action:
    """The first of a fix's actions that runs or only awaits enrolment, or else the first that will be due later.

    If there is none of those either, it is the first in the list.
    """
    for action in actions:
        if decisions[action].runs or decisions[action].awaits_enrolment:
            return action
    return next((action for action in actions if decisions[action].due_ms), actions[0])


def write_expiry(table: Table, decision: Decision, plan: Plan) -> tuple[RemedyStatement, list[str]]:
    """The expiry, and its engine's caveats. It is one text with its checks, so that nobody copies it without them."""
    steps = table.engine.write_action(table, Action.EXPIRE_SNAPSHOTS, plan, decision.proposal.batch)
    sql = ";\n".join(step.text for step in steps)
    statement = RemedyStatement(summary="Expire the old snapshots", engine=table.engine.name, sql=sql, deletes=True)
    return statement, [step.caveat for step in steps if step.caveat]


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
