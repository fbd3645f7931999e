"""What an engine is made of."""

from collections.abc import Callable
from typing import NamedTuple

from icelens.analysis.advice.actions.action import Proposal
from icelens.analysis.advice.slices import Slice
from icelens.analysis.health.changes import Change
from icelens.analysis.table import EngineRules, Table
from icelens.clock import from_millis
from icelens.models.maintenance import Action, Plan


class Sql(NamedTuple):
    text: str
    caveat: str | None = None


class Engine(NamedTuple):
    rules: EngineRules
    write_action: Callable[[Table, Action, Plan, Slice], list[Sql]]
    write_change: Callable[[Table, Change], str | None]
    # The actions propose what Spark would do. This makes that into what this engine would.
    adapt: Callable[[Table, Action, Proposal], Proposal] = lambda table, action, proposal: proposal
    # What a person can change, so that the engine becomes able to run an action.
    enabling_change: Callable[[Table, Action], Change | None] = lambda table, action: None
    # Why an action that the engine is able to run must wait, such as for an accounting.
    why_not_yet: Callable[[Table, Action], str | None] = lambda table, action: None
    write_fast_forward: Callable[[Table, str], Sql] | None = None  # of a branch, to main

    def why_not(self, table: Table, action: Action) -> str | None:
        return self.rules.why_unable(table, action) or self.why_not_yet(table, action)


def with_reason(proposal: Proposal, reason: str) -> Proposal:
    return proposal._replace(plan=proposal.plan.model_copy(update={"reason": reason}))


def timestamp_literal(millis: int) -> str:
    """The offset keeps the session's time zone from moving it."""
    return f"TIMESTAMP '{from_millis(millis).isoformat(sep=' ', timespec='milliseconds')}'"
