"""The types that all maintenance actions share: what an action's `propose` function is given, and what it returns."""

from collections.abc import Sequence
from typing import NamedTuple

from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.table import Table
from icelens.models.base import Evidence
from icelens.models.maintenance import Action, ActionPlan


class Effect(NamedTuple):
    """What running an action gains and costs."""

    files_removed: int = 0  # how many fewer data files the table then has
    delete_files_removed: int = 0
    manifests_removed: int = 0
    bytes_freed: int = 0  # the storage that it deletes
    bytes_rewritten: int = 0  # the cost, which counts against the table's rewrite budget

    def plus(self, other: "Effect") -> "Effect":
        return Effect(
            files_removed=self.files_removed + other.files_removed,
            delete_files_removed=self.delete_files_removed + other.delete_files_removed,
            manifests_removed=self.manifests_removed + other.manifests_removed,
            bytes_freed=self.bytes_freed + other.bytes_freed,
            bytes_rewritten=self.bytes_rewritten + other.bytes_rewritten,
        )


class Proposal(NamedTuple):
    """What an action would do to a table. Safety checks and the maintenance cadence may still keep it from running."""

    plan: ActionPlan  # for the user. Its `summary` says what it would do, and its `reason`, if set, why it should not
    evidence: Evidence  # the figures on which the proposal rests
    due_ms: int | None = None  # when the cadence next lets it run. None if it may run now
    commit_count: int = 0  # the most snapshots that it adds
    caveats: Sequence[str] = ()
    effect: Effect = Effect()
    batch: RewriteBatch = RewriteBatch(is_whole=True)  # the partitions that a rewrite takes
    waits_for_writer_or_budget: bool = False  # whether it would help, and only one of those gives the plan its `reason`
    why_unsafe: str | None = None  # withholds this form of the action, although the action's guards allow it


class DecisionsSoFar(NamedTuple):
    """What an action needs to know besides the table: its health issues, and the actions that will run earlier."""

    issue_codes: set[str]
    recommended: dict[Action, Proposal]  # the earlier actions that will run

    @property
    def commit_count(self) -> int:
        """The most snapshots that the earlier actions add."""
        return sum(proposal.commit_count for proposal in self.recommended.values())

    def budget_left(self, table: Table) -> int:
        """How many bytes may still be rewritten after the earlier actions."""
        return table.max_rewrite_bytes - sum(proposal.effect.bytes_rewritten for proposal in self.recommended.values())
