"""What each partition gains from a compaction, and what earlier compactions left undone."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.planning.ages import Compaction, Moment
from icelens.analysis.planning.candidates import RewriteCandidates, divide_for_spark
from icelens.analysis.planning.compaction import Group
from icelens.analysis.planning.deletes import SelectedByDeletes
from icelens.analysis.planning.merges import has_older_specs, merges_by_size
from icelens.analysis.planning.partition_order import Orders
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Layout, Partition


class Gains(Struct):
    by_merging: dict[Partition, int]  # and by applying deletes, which every engine does
    by_splitting: dict[Partition, int]
    futile_count: int = 0  # of the partitions that seem to gain, though compactions have left them no better

    def without(self, partitions: Collection[Partition]) -> "Gains":
        by_merging = {each: gain for each, gain in self.by_merging.items() if each not in partitions}
        by_splitting = {each: gain for each, gain in self.by_splitting.items() if each not in partitions}
        return Gains(by_merging, by_splitting, self.futile_count)


def find_gains(layout: Layout, groups: list[Group], rule: SizeRule, futile_since: Moment | None) -> Gains:
    """`futile_since` is just before the second of two compactions that gained nothing."""
    gains = Gains({}, {})
    for group in groups:
        bucket = group.rewrite.bucket
        gain = group.rewrite.removed_count
        if not gain and group.by_deletes.file_count:  # files that deletes select can dilute the gain
            gain = merges_by_size(layout, [bucket], rule).removed_count
        if group.burdened_count:
            gain += max(group.burdened_count, sum(partition.delete_count for partition in bucket.partitions))
        if futile_since and futile_since.older_part(bucket.partitions, rule).count < bucket.count:
            gains.futile_count += bool(gain or bucket.large_count)
            continue
        for partition in bucket.partitions:
            if gain:
                gains.by_merging[partition] = ceil(gain / len(bucket.partitions))
            if bucket.large_count:
                gains.by_splitting[partition] = ceil(bucket.large_count / len(bucket.partitions))
    return gains


def divide_compaction(
    layout: Layout,
    orders: Orders,
    groups: list[Group],
    selected: Mapping[Partition, SelectedByDeletes],
    rule: SizeRule,
    gains: Gains,
    written: Mapping[Partition, WriteTimes],
) -> RewriteCandidates:
    works = {}
    for group in groups:
        rewrite = group.rewrite
        for partition in rewrite.bucket.partitions:
            gain = gains.by_merging.get(partition, 0) + gains.by_splitting.get(partition, 0)
            if not has_older_specs(layout, rewrite.bucket):
                works[partition] = Work(
                    partition_count=1,
                    file_count=rewrite.input_count,
                    size_bytes=rewrite.input_bytes,
                    output_count=rewrite.output_count,
                    gain=gain,
                    by_deletes_count=group.by_deletes.file_count,
                )
            elif share := _share_of_the_pool(group, partition, selected.get(partition, SelectedByDeletes()), rule):
                works[partition] = replace(share, gain=gain)

    def sizes_of(partition: Partition) -> Sequence[int]:
        sizes = [
            size for files in partition.data_ranges for size in files.manifest.digest.sizes[files.start : files.end]
        ]
        if works[partition].file_count == len(sizes):
            return sizes
        # It is not recorded which files of the right size their deletes select, so the largest stand in.
        right_sized = sorted((size for size in sizes if not rule.is_candidate(size)), reverse=True)
        candidates = list(filter(rule.is_candidate, sizes))
        return candidates + right_sized[: works[partition].file_count - len(candidates)]

    return divide_for_spark(orders, works, written, sizes_of)


def divide_sort(
    layout: Layout,
    orders: Orders,
    lookups: Mapping[Partition, int],
    rule: SizeRule,
    written: Mapping[Partition, WriteTimes],
) -> RewriteCandidates:
    """A sort takes every file that its predicate lets through, so every partition has work, and ranges skip it."""
    works = {}
    for partition in layout.partitions:
        if partition.file_count:
            output_count = rule.output_file_count(partition.size_bytes)
            gain = lookups.get(partition, 0) // rule.target
            works[partition] = Work(1, partition.file_count, partition.size_bytes, output_count, gain)
    return divide_for_spark(orders, works, written)


def has_left_work(layout: Layout, groups: list[Group], gains: Gains, compaction: Compaction, rule: SizeRule) -> bool:
    """Whether some files were worth merging or cleaning of deletes when the last compaction passed them over."""
    start = compaction.start
    specs = layout.metadata.specs
    unpartitioned = [partition for partition in layout.partitions if not specs[partition.spec_id].is_partitioned]
    has_older_global_deletes_only = _has_older_deletes_only(unpartitioned, start)
    for group in groups:
        partitions = group.rewrite.bucket.partitions
        if partitions[0] not in gains.by_merging:
            continue
        if group.burdened_count and has_older_global_deletes_only and _has_older_deletes_only(partitions, start):
            return True
        if merges_by_size(layout, [start.older_part(partitions, rule)], rule).removes_a_third:
            return True
    return False


def _has_older_deletes_only(partitions: list[Partition], moment: Moment) -> bool:
    return all(moment.is_after_all(partition.delete_ranges) for partition in partitions)


def _share_of_the_pool(
    group: Group, partition: Partition, by_deletes: SelectedByDeletes, rule: SizeRule
) -> Work | None:
    candidates = FileGroup.of(partition, rule)
    count = candidates.count + by_deletes.right_sized_count
    size = candidates.size + by_deletes.right_sized_bytes
    if not count:
        return None
    output_count = group.rewrite.output_count * count / group.rewrite.input_count
    return Work(
        partition_count=1,
        file_count=count,
        size_bytes=size,
        output_count=output_count,
        by_deletes_count=by_deletes.file_count,
        pooled_partition_count=1,
        pooled_file_count=count,
        pooled_bytes=size,
        pooled_by_deletes_count=by_deletes.file_count,
    )
