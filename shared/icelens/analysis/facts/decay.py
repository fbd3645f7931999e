"""What a table has built up that rewrites at the default policy would clear. Health raises issues on this alone."""

from collections.abc import Collection

from msgspec import Struct

from icelens.analysis.facts.manifests import ManifestMeasure
from icelens.analysis.planning.ages import Compaction
from icelens.analysis.planning.deletes import PiledUpDeletes
from icelens.analysis.planning.merges import Merges, measure_merges, rewrites_by_size
from icelens.analysis.planning.overlap import Unclustered
from icelens.analysis.planning.recent_writes import Writes
from icelens.analysis.planning.sizes import Bucket, SizeRule
from icelens.iceberg.layout import Layout, Partition


class Decay(Struct):
    merges: Merges
    large_file_count: int
    deletes: PiledUpDeletes
    removable_manifest_count: int
    compaction_id: int | None = None  # where only the files from before this snapshot are counted
    unclustered: Unclustered = Unclustered()


class DecayAtRest(Struct):
    """The decay outside the young partitions that the last writes went to."""

    writes: Writes  # to those
    decay: Decay
    dangling_count: int


def measure_decay(merges: Merges, buckets: list[Bucket], deletes: PiledUpDeletes, removable_count: int) -> Decay:
    return Decay(merges, sum(bucket.large_count for bucket in buckets), deletes, removable_count)


def measure_older_decay(
    layout: Layout,
    compaction: Compaction,
    deletes: PiledUpDeletes,
    buckets: list[Bucket],
    rule: SizeRule,
    manifests: ManifestMeasure,
) -> Decay:
    """The part of the decay that the newest compaction left behind."""
    start = compaction.start
    older = [start.older_part(each.partitions, rule) for each in buckets if rule.rewrites(each.count, each.size)]
    newer_manifest_count = sum(not start.is_after_manifest(manifest) for manifest in layout.manifests)
    merges = measure_merges(rewrites_by_size(layout, older, rule))
    decay = measure_decay(merges, older, deletes, max(0, manifests.removable_count - newer_manifest_count))
    decay.compaction_id = compaction.commit.snapshot_id
    return decay


def without(buckets: list[Bucket], partitions: Collection[Partition]) -> list[Bucket]:
    if not partitions:
        return buckets
    return [bucket for bucket in buckets if not all(partition in partitions for partition in bucket.partitions)]
