"""Decides on each action: whether it would help, may run, and is due."""

from typing import NamedTuple

from icelens.analysis.advice.actions import ACTIONS
from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.policy.properties import ENABLED, SKIP
from icelens.analysis.safety.guards import why_nothing_may_run, why_withheld
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.rewrites import can_fast_forward
from icelens.analysis.safety.verdicts import why_withheld_for_engine
from icelens.analysis.table import Table
from icelens.clock import to_the_minute
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL
from icelens.iceberg.snapshots import Operation
from icelens.models.health import HealthIssue
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action, ActionPlan, SkipReason
from icelens.text import printable

_ACTION_OF = {
    Operation.COMPACTION: Action.REWRITE_DATA_FILES,
    Operation.DELETE_REWRITE: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.DELETE_REMOVAL: Action.REWRITE_DATA_FILES,
    Operation.MANIFEST_REWRITE: Action.REWRITE_MANIFESTS,
}


class Decision(NamedTuple):
    proposal: Proposal
    plan: ActionPlan  # with the final reason
    is_withheld: bool = False  # it would help, or might, but a guard, a bad property, a writer or the budget forbids it
    waits_for_writer_or_budget: bool = False  # it is due and allowed, and waits only for a writer or for the budget
    due_ms: int | None = None  # it would help, and only the cadence holds it back
    awaits_enrolment: bool = False  # it would run if the table were enrolled
    only_fast_forwards: bool = False  # nothing is rewritten, and a standing branch catches up with an earlier rewrite

    @property
    def runs(self) -> bool:
        return self.plan.reason is None


Decisions = dict[Action, Decision]


class Skip(NamedTuple):
    """Why nothing is recommended."""

    reason: SkipReason
    text: str


def decide(table: Table, issues: list[HealthIssue]) -> Decisions:
    """In the order to run them, because each action can depend on those before it."""
    decided = Decided({issue.code for issue in issues}, {})
    # A table that the policy leaves out has that for its reason, and its plans still say what would help.
    lacks_enrolment = not table.is_enrolled and skip_by_policy(table) is None
    decisions = {}
    for action, propose in ACTIONS:
        proposal = propose(table, decided)
        is_worth_running = proposal.plan.reason is None or proposal.is_held_back
        if reason := why_withheld(action, table, decided.commit_count) or why_withheld_for_engine(action, table):
            may_help = is_worth_running or bool(table.properties.problems_holding_back(action))
            decisions[action] = Decision(proposal, _not_run(proposal, reason), is_withheld=may_help)
        elif proposal.plan.reason and not (proposal.is_held_back and proposal.due_ms):
            plan = _not_run(proposal, proposal.plan.reason)
            decisions[action] = Decision(proposal, plan, proposal.is_held_back, proposal.is_held_back)
        elif proposal.due_ms:
            reason = (
                f"The cadence of {table.cadence_hours:g} hours holds it back until {to_the_minute(proposal.due_ms)}."
            )
            decisions[action] = Decision(proposal, _not_run(proposal, reason), due_ms=proposal.due_ms)
        elif action in DELETING_ACTIONS and lacks_enrolment:
            decisions[action] = Decision(proposal, _not_enrolled(table, proposal), awaits_enrolment=True)
        else:
            decisions[action] = Decision(proposal, proposal.plan)
            decided.recommended[action] = proposal
    return decisions


def with_a_lone_fast_forward(table: Table, decisions: Decisions) -> Decisions:
    """Adds the fast-forward of a standing branch that an earlier rewrite left behind, unless a new one brings it."""
    tree = table.metadata.tree
    branch = table.expiry.protection.reused_branch
    if branch is None or branch.snapshot_index == tree.current or any(decisions[action].runs for action in REWRITES):
        return decisions
    action = _ACTION_OF[next(tree.main_history()).operation]
    if not can_fast_forward(table) or why_nothing_may_run(table) or why_withheld_for_engine(action, table):
        return decisions
    summary = (
        f"Rewrites nothing, and only fast-forwards branch {printable(branch.name)}. An earlier rewrite left it behind "
        "main, so its next load could not be published."
    )
    proposal = decisions[action].proposal._replace(caveats=(), effect=Effect())
    plan = proposal.plan.model_copy(update={"reason": None, "summary": summary})
    return decisions | {action: Decision(proposal, plan, only_fast_forwards=True)}


def why_enrolment_is_needed(table: Table) -> str:
    text = f"The table is not enrolled, so no statement deletes its files. {HOW_TO_ENROL}"
    return f"{text} {ATHENA_DELETES_ORPHANS}" if table.engine.expiry.deletes_orphans else text


def skip_by_policy(table: Table) -> Skip | None:
    properties = table.properties
    if not table.settings.allows_maintenance(table.surroundings.name.database):
        return Skip(SkipReason.TABLE_NOT_IN_ALLOWLIST, "The database is outside ICELENS_MAINTENANCE_ALLOWLIST.")
    if problem := properties.problem_with(SKIP) or properties.problem_with(ENABLED):
        return Skip(SkipReason.OPERATION_DISABLED, properties.describe_problem(problem))
    if properties.maintenance_enabled is False:
        key = SKIP.key if properties[SKIP] else ENABLED.key
        return Skip(SkipReason.OPERATION_DISABLED, f"Maintenance is turned off by {properties.with_source(key)}.")
    if ownership_of(table).is_mirror:
        return Skip(SkipReason.OPERATION_DISABLED, "The table mirrors another format, which owns its files.")
    if properties.maintenance_enabled is None and table.settings.maintenance_opt_in:
        return Skip(SkipReason.NO_POLICY, f"Maintenance is opt-in, and the table does not set {ENABLED.key}.")
    return None


def skip_by_decisions(table: Table, decisions: Decisions, has_issues: bool) -> Skip | None:
    if any(decision.runs for decision in decisions.values()):
        return None
    if decisions[Action.EXPIRE_SNAPSHOTS].awaits_enrolment:
        return Skip(SkipReason.NO_POLICY, f"An expiry is due. {why_enrolment_is_needed(table)}")
    if due_ms := next_due_ms(decisions):
        return Skip(SkipReason.RECENT_SUCCESS, f"The cadence holds back what would help until {to_the_minute(due_ms)}.")
    for action, decision in decisions.items():
        if decision.is_withheld:
            return Skip(SkipReason.OPERATION_DISABLED, f"{action} is withheld. {decision.plan.reason}")
    if has_issues:
        return Skip(
            SkipReason.NO_ACTION_NEEDED, "No routine action cures the table's issues. Their remedies say what does."
        )
    return Skip(SkipReason.NO_ACTION_NEEDED, "No action would gain enough to be worth running.")


def next_due_ms(decisions: Decisions) -> int | None:
    return min((decision.due_ms for decision in decisions.values() if decision.due_ms), default=None)


def _not_run(proposal: Proposal, reason: str) -> ActionPlan:
    return proposal.plan.model_copy(update={"reason": reason, "summary": reason})


def _not_enrolled(table: Table, proposal: Proposal) -> ActionPlan:
    summary = f"Once the table is enrolled: {proposal.plan.summary}"
    return proposal.plan.model_copy(update={"reason": why_enrolment_is_needed(table), "summary": summary})
