"""What an action is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.table import Table
from icelens.models.base import Evidence
from icelens.models.maintenance import Action, ActionPlan


class Effect(NamedTuple):
    """What an action gains and costs."""

    files_removed: int = 0
    delete_files_removed: int = 0
    manifests_removed: int = 0
    bytes_freed: int = 0
    bytes_rewritten: int = 0


class Proposal(NamedTuple):
    """What an action would do, before guards and the cadence have their say."""

    plan: ActionPlan  # its summary is the effect; its reason, why that is not worth it
    evidence: Evidence
    due_ms: int | None = None  # until when the cadence holds it back
    commit_count: int = 0  # the most snapshots that it adds
    caveats: Sequence[str] = ()
    effect: Effect = Effect()
    slice: RewriteBatch = RewriteBatch(is_whole=True)
    is_held_back: bool = False  # it would help, but its reason is a writer or the budget


class Decided(NamedTuple):
    """What an action can go by, besides the table."""

    issue_codes: set[str]
    recommended: dict[Action, Proposal]  # the actions that run before it

    @property
    def commit_count(self) -> int:
        return sum(proposal.commit_count for proposal in self.recommended.values())

    def budget_left(self, table: Table) -> int:
        return table.max_rewrite_bytes - sum(proposal.effect.bytes_rewritten for proposal in self.recommended.values())
