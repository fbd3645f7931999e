"""Scores how much each partition gains from a compaction or a sort, so that a budget goes where it helps most.

A partition's *gain* is about how many fewer files a reader opens afterwards. Spark selects files by fixed tests, and
also rewrites some that are no better for it. Those partitions gain nothing, and a rewrite with a filter leaves them
out. For example, with a target size of 512 MiB:

    the partition has                    Spark would write  gain
    40 files of 10 MiB                   1 file             39, the files that go
    5 files of 370 MiB                   4 files            0, because fewer than a third of the files go
    1 file of 512 MiB, 3 delete files    1 file             3, the delete files that no longer apply
    1 file of 2 GiB                      4 files            1, for each large file that is split

A partition also gains nothing if compacting it has proved *futile*: the last two compactions left as many files as
they found, nothing has been written since, and the files of the wrong size include their output.
"""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.planning.candidates import RewriteCandidates, list_spark_candidates
from icelens.analysis.planning.compaction import SelectedGroup
from icelens.analysis.planning.deletes import SelectedByDeletes
from icelens.analysis.planning.file_ages import HistoryPoint, LastCompaction
from icelens.analysis.planning.merges import has_older_specs, merges_by_size
from icelens.analysis.planning.partition_order import PartitionOrders
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Layout, Partition


class Gains(Struct):
    """What each partition gains from a compaction. A partition that gains nothing is left out."""

    by_merging: dict[Partition, int]  # from merging small files and applying deletes, which every engine does
    by_splitting: dict[Partition, int]  # from splitting large files
    futile_count: int = 0  # the partitions that seem to gain, though two compactions have left them no better

    def without(self, partitions: Collection[Partition]) -> "Gains":
        """The same gains, but with none for these partitions."""
        by_merging = {each: gain for each, gain in self.by_merging.items() if each not in partitions}
        by_splitting = {each: gain for each, gain in self.by_splitting.items() if each not in partitions}
        return Gains(by_merging, by_splitting, self.futile_count)


def find_gains(layout: Layout, groups: list[SelectedGroup], rule: SizeRule, futile_since: HistoryPoint | None) -> Gains:
    """Score the partitions of the groups that a compaction selects. The partitions of one group share its gain.

    If the last two compactions gained nothing, `futile_since` is the point just before the later one.
    """
    gains = Gains({}, {})
    for group in groups:
        files = group.rewrite.files
        gain = group.rewrite.removed_count
        if not gain and group.by_deletes.file_count:
            # Files that are selected for their deletes can hide that the small files alone are worth merging.
            gain = merges_by_size(layout, [files], rule).removed_count
        if group.over_threshold_count:
            delete_file_count = sum(partition.delete_count for partition in files.partitions)
            gain += max(group.over_threshold_count, delete_file_count)

        # Any file that is not older than that point is the last compaction's own output.
        is_futile = futile_since and futile_since.older_files(files.partitions, rule).count < files.count
        if is_futile:
            if gain or files.large_count:
                gains.futile_count += 1
            continue
        for partition in files.partitions:
            if gain:
                gains.by_merging[partition] = ceil(gain / len(files.partitions))
            if files.large_count:
                gains.by_splitting[partition] = ceil(files.large_count / len(files.partitions))
    return gains


def list_compaction_candidates(
    layout: Layout,
    orders: PartitionOrders,
    groups: list[SelectedGroup],
    by_deletes: Mapping[Partition, SelectedByDeletes],
    rule: SizeRule,
    gains: Gains,
    recent_writes: Mapping[Partition, WriteTimes],
) -> RewriteCandidates:
    """Work out what Spark's compaction does in each partition, and list the ranges that a run can choose from."""
    works = {}
    for group in groups:
        rewrite = group.rewrite
        for partition in rewrite.files.partitions:
            gain = gains.by_merging.get(partition, 0) + gains.by_splitting.get(partition, 0)
            if not has_older_specs(layout, rewrite.files):
                works[partition] = Work(
                    partition_count=1,
                    file_count=rewrite.input_count,
                    size_bytes=rewrite.input_bytes,
                    output_count=rewrite.output_count,
                    gain=gain,
                    by_deletes_count=group.by_deletes.file_count,
                )
            elif share := _share_of_pooled_work(group, partition, by_deletes.get(partition, SelectedByDeletes()), rule):
                works[partition] = replace(share, gain=gain)

    def selected_sizes(partition: Partition) -> Sequence[int]:
        return _selected_sizes(partition, works[partition].file_count, rule)

    return list_spark_candidates(orders, works, recent_writes, selected_sizes)


def list_sort_candidates(
    layout: Layout,
    orders: PartitionOrders,
    lookup_bytes: Mapping[Partition, int],
    rule: SizeRule,
    recent_writes: Mapping[Partition, WriteTimes],
) -> RewriteCandidates:
    """List the ranges of partitions that a sort can choose from.

    `lookup_bytes` has the partitions that need a sort, each with the bytes that a query for one value of the sort
    column reads in it. The gain is those bytes, counted in files of the target size. A sort rewrites every file that
    its filter lets through, so the other partitions get work with no gain, which keeps a range from spanning them.
    """
    works = {}
    for partition in layout.partitions:
        if partition.file_count:
            output_count = rule.output_file_count(partition.size_bytes)
            gain = lookup_bytes.get(partition, 0) // rule.target
            works[partition] = Work(1, partition.file_count, partition.size_bytes, output_count, gain)
    return list_spark_candidates(orders, works, recent_writes)


def has_skipped_files(
    layout: Layout, groups: list[SelectedGroup], gains: Gains, compaction: LastCompaction, rule: SizeRule
) -> bool:
    """Whether the last compaction left files that were already worth merging, or cleaning of deletes, at its start."""
    start = compaction.start
    specs = layout.metadata.specs
    # An equality delete of an unpartitioned spec applies in every partition, so a newer one could explain any of them.
    unpartitioned = [partition for partition in layout.partitions if not specs[partition.spec_id].is_partitioned]
    are_global_deletes_older = _are_all_deletes_older(unpartitioned, start)
    for group in groups:
        partitions = group.rewrite.files.partitions
        if partitions[0] not in gains.by_merging:
            continue
        if group.over_threshold_count and are_global_deletes_older and _are_all_deletes_older(partitions, start):
            return True
        if merges_by_size(layout, [start.older_files(partitions, rule)], rule).removes_a_third:
            return True
    return False


def _are_all_deletes_older(partitions: list[Partition], point: HistoryPoint) -> bool:
    """Whether every delete file of these partitions was added before this point in the table's history."""
    return all(point.is_after_all(partition.delete_ranges) for partition in partitions)


def _share_of_pooled_work(
    group: SelectedGroup, partition: Partition, by_deletes: SelectedByDeletes, rule: SizeRule
) -> Work | None:
    """One partition's share of the group in which Spark pools the files of older specs. None if it has none."""
    wrong_sized = FileGroup.of(partition, rule)
    count = wrong_sized.count + by_deletes.right_sized_count
    size = wrong_sized.size + by_deletes.right_sized_bytes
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


def _selected_sizes(partition: Partition, selected_count: int, rule: SizeRule) -> list[int]:
    """The sizes of the files that a compaction selects in a partition, or an upper limit on them."""
    sizes: list[int] = []
    for files in partition.data_ranges:
        sizes += files.manifest.digest.sizes[files.start : files.end]
    if selected_count == len(sizes):
        return sizes
    wrong_sized = list(filter(rule.is_wrong_size, sizes))
    # It is not recorded which files of the right size are selected for their deletes, so the largest stand in.
    right_sized = sorted((size for size in sizes if not rule.is_wrong_size(size)), reverse=True)
    return wrong_sized + right_sized[: selected_count - len(wrong_sized)]
