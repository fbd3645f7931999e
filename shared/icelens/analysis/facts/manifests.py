"""Counts the current snapshot's manifests, and predicts what Spark's `rewrite_manifests` would do to them."""

from msgspec import Struct

from icelens.iceberg.consistency import find_miscounted_manifests
from icelens.iceberg.layout import Layout


class ManifestMeasure(Struct):
    """Totals over the manifests of the current snapshot."""

    count: int
    size_bytes: int
    rewrite_input_count: int  # the manifests that `rewrite_manifests` would replace
    rewrite_output_count: int  # the manifests that it would write
    miscounted_count: int  # manifests whose number of entries differs from what the manifest list says
    miscounted_example: str | None  # the path of one of those

    @property
    def removable_count(self) -> int:
        """How many fewer manifests a rewrite would leave."""
        return max(0, self.rewrite_input_count - self.rewrite_output_count)


def measure_manifests(layout: Layout, target_size: int) -> ManifestMeasure:
    # Spark rewrites only the manifests of the current spec, and treats data and delete manifests separately.
    current = [manifest for manifest in layout.manifests if manifest.spec_id == layout.metadata.current_spec_id]
    input_count = output_count = 0
    for holds_deletes in (False, True):
        lengths = [manifest.length for manifest in current if manifest.listed.holds_deletes == holds_deletes]
        needed_count = (sum(lengths) + target_size - 1) // target_size  # rounded up
        if len(lengths) > 1 or needed_count > 1:
            input_count += len(lengths)
            output_count += needed_count
    miscounted = find_miscounted_manifests(layout)
    return ManifestMeasure(
        count=len(layout.manifests),
        size_bytes=sum(manifest.length for manifest in layout.manifests),
        rewrite_input_count=input_count,
        rewrite_output_count=output_count,
        miscounted_count=len(miscounted),
        miscounted_example=miscounted[0] if miscounted else None,
    )
