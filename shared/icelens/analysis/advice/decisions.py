"""Decides which maintenance actions a table gets now, and gives a reason for each that it does not.

An action runs if it would help, no guard (a safety check) withholds it, and it is due by the *cadence*, the least time
between two of its runs. One that deletes files also needs the table to be *enrolled*, which means that its owner has
allowed such statements. A rewrite can also wait for a writer to pause, or be too large for the *budget*, the most bytes
that one recommendation may rewrite. To "run" here is to be recommended: IceLens only prints the SQL.
"""

from typing import NamedTuple

from icelens.analysis.advice.actions import ACTIONS
from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.advice.obstacles import describe_cadence_wait
from icelens.analysis.policy.properties import ENABLED, SKIP
from icelens.analysis.safety.guards import why_nothing_may_run, why_withheld
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.rewrites import can_fast_forward
from icelens.analysis.safety.verdicts import why_withheld_for_engine
from icelens.analysis.table import Table
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL
from icelens.iceberg.snapshots import Operation
from icelens.models.health import HealthIssue
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action, ActionPlan, SkipReason
from icelens.text import printable

# For each kind of rewrite snapshot, the action that commits one.
_ACTION_THAT_COMMITS = {
    Operation.COMPACTION: Action.REWRITE_DATA_FILES,
    Operation.DELETE_REWRITE: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.DELETE_REMOVAL: Action.REWRITE_DATA_FILES,
    Operation.MANIFEST_REWRITE: Action.REWRITE_MANIFESTS,
}


class Decision(NamedTuple):
    """Whether one action runs now and, if not, what stops it."""

    proposal: Proposal  # what the action would do, before the guards and the cadence are applied
    plan: ActionPlan  # the proposal's plan, with the final reason if the action does not run
    is_withheld: bool = False  # it would help, or might, but a guard, a bad property, a writer or the budget stops it
    waits_for_writer_or_budget: bool = False  # it is due and safe, and only a writer or the budget stops it
    due_ms: int | None = None  # when it becomes due, if it would help and has to wait for the cadence
    awaits_enrolment: bool = False  # it would run if the table were enrolled
    only_fast_forwards: bool = False  # it rewrites nothing, and only lets a branch catch up with an earlier rewrite

    @property
    def runs(self) -> bool:
        return self.plan.reason is None


Decisions = dict[Action, Decision]  # in the order to run the actions


class Skip(NamedTuple):
    """Why no action at all is recommended for a table."""

    reason: SkipReason  # the code, for programs
    text: str  # the explanation, for people


def decide(table: Table, issues: list[HealthIssue]) -> Decisions:
    """Decides on every action, in the order in which they would run, because each can depend on those before it."""
    so_far = DecisionsSoFar({issue.code for issue in issues}, recommended={})
    # If a setting turns off all maintenance, that is the reason to give, and not the missing enrolment.
    lacks_enrolment = not table.is_enrolled and skip_by_policy(table) is None
    decisions = {}
    for action, propose in ACTIONS:
        proposal = propose(table, so_far)
        waits = proposal.waits_for_writer_or_budget
        is_worth_running = proposal.plan.reason is None or waits
        reason = why_withheld(action, table, so_far.commit_count) or why_withheld_for_engine(action, table)
        if reason := reason or proposal.why_unsafe:
            may_help = is_worth_running or bool(table.properties.problems_holding_back(action))
            decisions[action] = Decision(proposal, _not_run(proposal, reason), is_withheld=may_help)
        elif proposal.plan.reason and not (waits and proposal.due_ms):  # a wait for the cadence is reported first
            plan = _not_run(proposal, proposal.plan.reason)
            decisions[action] = Decision(proposal, plan, is_withheld=waits, waits_for_writer_or_budget=waits)
        elif proposal.due_ms:
            reason = describe_cadence_wait(table, "This action", proposal.due_ms)
            decisions[action] = Decision(proposal, _not_run(proposal, reason), due_ms=proposal.due_ms)
        elif action in DELETING_ACTIONS and lacks_enrolment:
            decisions[action] = Decision(proposal, _not_enrolled(table, proposal), awaits_enrolment=True)
        else:
            decisions[action] = Decision(proposal, proposal.plan)
            so_far.recommended[action] = proposal
    return decisions


def with_overdue_fast_forward(table: Table, decisions: Decisions) -> Decisions:
    """Adds a fast-forward of the table's write-audit-publish branch, if an earlier rewrite left it behind main.

    That is a branch to which each load is written before it is published to main, which fails while it is behind. The
    fast-forward is listed under the action of that earlier rewrite. It is not needed if a rewrite runs now, as each is
    followed by one.
    """
    tree = table.metadata.tree
    branch = table.expiry.protection.reused_branch
    if branch is None or branch.snapshot_index == tree.current or any(decisions[action].runs for action in REWRITES):
        return decisions
    action = _ACTION_THAT_COMMITS[next(tree.main_history()).operation]
    if not can_fast_forward(table) or why_nothing_may_run(table) or why_withheld_for_engine(action, table):
        return decisions
    summary = (
        f"Rewrites nothing, and only fast-forwards branch {printable(branch.name)}. An earlier rewrite left the "
        "branch behind main, and until it catches up, a load on it cannot be published."
    )
    proposal = decisions[action].proposal._replace(caveats=(), effect=Effect())
    plan = proposal.plan.model_copy(update={"reason": None, "summary": summary})
    return decisions | {action: Decision(proposal, plan, only_fast_forwards=True)}


def why_enrolment_is_needed(table: Table) -> str:
    """Tells the user why the table gets no expiry, and how to enrol it."""
    text = (
        "The table is not enrolled, which means that nobody has yet allowed IceLens to recommend SQL that deletes its "
        f"files, such as an expiry. {HOW_TO_ENROL}"
    )
    return f"{text} {ATHENA_DELETES_ORPHANS}" if table.engine.expiry.deletes_orphans else text


def skip_by_policy(table: Table) -> Skip | None:
    """Why the table gets no maintenance whatever its state, such as a setting that turns it off.

    None if it may be maintained.
    """
    properties = table.properties
    if not table.settings.allows_maintenance(table.surroundings.name.database):
        text = (
            "The table's database is not in ICELENS_MAINTENANCE_ALLOWLIST. Add it there to get maintenance advice. "
            "That can allow statements that delete its tables' files, so first check that no other catalog or service "
            "uses them."
        )
        return Skip(SkipReason.TABLE_NOT_IN_ALLOWLIST, text)
    if problem := properties.problem_with(SKIP) or properties.problem_with(ENABLED):
        return Skip(
            SkipReason.OPERATION_DISABLED,
            f"{properties.describe_problem(problem)} Maintenance is off until you correct it.",
        )
    if properties.maintenance_enabled is False:
        key, value = (SKIP.key, "false") if properties[SKIP] else (ENABLED.key, "true")
        text = f"Maintenance is turned off by {properties.with_source(key)}. {_warn_of_deletions(table)}"
        text += f" To turn it on, set {key} to {value}."
        return Skip(SkipReason.OPERATION_DISABLED, text)
    if ownership_of(table).is_mirror:
        text = "The table mirrors another format, which owns its files. Maintain it in that format."
        return Skip(SkipReason.OPERATION_DISABLED, text)
    if properties.maintenance_enabled is None and table.settings.maintenance_opt_in:
        text = (
            f"Maintenance is off, because ICELENS_MAINTENANCE_OPT_IN makes it opt-in. {_warn_of_deletions(table)} To "
            f"opt this table in, set its property {ENABLED.key} to true."
        )
        return Skip(SkipReason.NO_POLICY, text)
    return None


def _warn_of_deletions(table: Table) -> str:
    """The warning that comes before advice to turn maintenance on, which can also enrol the table."""
    text = (
        "Turning it on can allow statements that delete files, so first check that no other catalog or service uses "
        "them."
    )
    return f"{text} {ATHENA_DELETES_ORPHANS}" if table.engine.expiry.deletes_orphans else text


def skip_by_decisions(table: Table, decisions: Decisions, has_issues: bool) -> Skip | None:
    """The main reason why none of the actions runs. None if one does."""
    if any(decision.runs for decision in decisions.values()):
        return None
    if decisions[Action.EXPIRE_SNAPSHOTS].awaits_enrolment:
        return Skip(SkipReason.NO_POLICY, f"An expiry is due. {why_enrolment_is_needed(table)}")
    if due_ms := next_due_ms(decisions):
        return Skip(SkipReason.RECENT_SUCCESS, describe_cadence_wait(table, "Maintenance", due_ms))
    for action, decision in decisions.items():
        if decision.is_withheld:
            return Skip(SkipReason.OPERATION_DISABLED, f"{action} is withheld. {decision.plan.reason}")
    if has_issues:
        text = "No routine maintenance fixes the table's health issues. See each issue's remedy for what does."
        return Skip(SkipReason.NO_ACTION_NEEDED, text)
    return Skip(SkipReason.NO_ACTION_NEEDED, "No maintenance is needed, as no action would gain enough to be worth it.")


def next_due_ms(decisions: Decisions) -> int | None:
    """When the first of the actions that wait for the cadence becomes due. None if none waits."""
    return min((decision.due_ms for decision in decisions.values() if decision.due_ms), default=None)


def _not_run(proposal: Proposal, reason: str) -> ActionPlan:
    """The plan of an action that does not run. The reason also replaces the summary of what it would do."""
    return proposal.plan.model_copy(update={"reason": reason, "summary": reason})


def _not_enrolled(table: Table, proposal: Proposal) -> ActionPlan:
    """The plan of an action that waits for enrolment. Its summary still says what it would do."""
    summary = f"Once the table is enrolled: {proposal.plan.summary}"
    return proposal.plan.model_copy(update={"reason": why_enrolment_is_needed(table), "summary": summary})
