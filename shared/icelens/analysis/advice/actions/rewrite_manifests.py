"""Proposes rewrite_manifests, which merges a table's manifests so that queries are planned faster."""

from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.advice.obstacles import describe_shortfall
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import ManifestPlan
from icelens.text import counted

_NORMAL_COUNT = 100  # writers merge manifests themselves from about this many


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Proposes the rewrite if it would remove unusually many manifests, or if their number is a health issue."""
    manifests = table.counts.manifests
    input_count = manifests.rewrite_input_count
    removable_count = manifests.removable_count
    reason = None
    if not input_count:
        reason = "The current partition spec has no manifests to merge."
    elif removable_count <= _NORMAL_COUNT and "manifests" not in so_far.issue_codes:
        reason = (
            f"A rewrite would remove {counted(removable_count, 'manifest')}. Up to {_NORMAL_COUNT} is normal, so no "
            "rewrite is needed."
        )
    is_over_budget = reason is None and manifests.size_bytes > so_far.budget_left(table)
    if is_over_budget:
        reason = describe_shortfall(table, manifests.size_bytes, so_far.budget_left(table))
    plan = ManifestPlan(
        summary=f"Merges {counted(input_count, 'manifest')} into about {manifests.rewrite_output_count:,}.",
        reason=reason,
        input_manifest_count=input_count,
        estimated_output_manifest_count=manifests.rewrite_output_count,
    )
    return Proposal(
        plan,
        evidence={"manifest_count": manifests.count, "removable_manifest_count": removable_count},
        due_ms=table.due_again_ms(Operation.MANIFEST_REWRITE),
        commit_count=1,
        effect=Effect(manifests_removed=removable_count, bytes_rewritten=manifests.size_bytes),
        waits_for_writer_or_budget=is_over_budget,
    )
