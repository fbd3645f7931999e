"""Predicts what Spark's rewrite_manifests would select."""

from icelens.analysis.cached import TableFacts
from icelens.analysis.properties import MANIFEST_TARGET_SIZE, TableProperties
from icelens.iceberg.layout import Layout
from icelens.models.maintenance import ManifestPlan
from icelens.text import counted


def count_manifest_rewrite(layout: Layout, target_size: int) -> tuple[int, int]:
    """The manifests that would be read, and those that would be written."""
    input_count = output_count = 0
    for holds_deletes in (False, True):
        lengths = [
            manifest.length
            for manifest in layout.manifests
            if manifest.listed.holds_deletes == holds_deletes and manifest.spec_id == layout.metadata.current_spec_id
        ]
        needed = -(-sum(lengths) // target_size)
        if len(lengths) > 1 or needed > 1:
            input_count += len(lengths)
            output_count += needed
    return input_count, output_count


def plan_manifests(facts: TableFacts, properties: TableProperties, normal_count: int) -> ManifestPlan:
    removable = facts.manifests.removable_manifest_count
    reason = properties.objection(MANIFEST_TARGET_SIZE)
    if not facts.rewritable_manifest_count:
        reason = "The current partition spec has no manifests to merge."
    elif removable <= normal_count:
        reason = f"A rewrite would remove {counted(removable, 'manifest')}; up to {normal_count:,} is normal."
    return ManifestPlan(
        reason=reason,
        input_manifest_count=facts.rewritable_manifest_count,
        estimated_output_manifest_count=facts.rewritten_manifest_count,
    )
