"""How far rewriting some groups of files lowers the file count."""

from math import ceil

from msgspec import Struct

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.analysis.planning.spec_change import estimate_partition_count
from icelens.iceberg.layout import Layout


class Rewrite(Struct, gc=False):
    """The files that Spark takes from one bucket, and what it would write."""

    bucket: FileGroup
    input_count: int
    input_bytes: int
    output_count: int
    is_split_unknown: bool  # the current spec splits the files in a way that cannot be told
    is_own_output: bool  # one compaction wrote them as they are
    removed_count: int = 0  # zero unless the group would lose a third of its files
    added_count: int = 0  # by a finer spec, which splits the files


class Merges(Struct):
    """Over the groups that would lose a third of their files."""

    input_count: int = 0
    removed_count: int = 0
    small_count: int = 0
    small_bytes: int = 0
    added_count: int = 0  # by other groups, which a finer spec splits

    @property
    def removes_a_third(self) -> bool:
        return self.input_count > 0 and removes_enough_files(self.removed_count - self.added_count, self.input_count)


def removes_enough_files(removed_count: int, input_count: int) -> bool:
    """Whether a rewrite that only merges files is worth its cost: it must remove a third of the files that it reads."""
    return 3 * removed_count >= input_count


def predict_rewrite(layout: Layout, bucket: FileGroup, count: int, size: int, rule: SizeRule) -> Rewrite:
    needed_count = rule.output_file_count(size)
    rewrite = Rewrite(bucket, count, size, needed_count, False, bucket.is_output_of_one_compaction(rule))
    if has_older_specs(layout, bucket):
        partitions = bucket.partitions
        if count == bucket.count:  # selected by size alone
            partitions = [partition for partition in partitions if FileGroup.of(partition, rule).count]
        partition_count = estimate_partition_count(layout, partitions)
        rewrite.is_split_unknown = partition_count is None
        rewrite.output_count = max(needed_count, count if partition_count is None else partition_count)

    removed_count = count - _cautious_output_count(rewrite, rule)
    if removes_enough_files(removed_count, count) and not rewrite.is_own_output:
        rewrite.removed_count = removed_count
    elif rewrite.output_count > count:
        rewrite.added_count = rewrite.output_count - max(count, needed_count)
    return rewrite


def merges_by_size(layout: Layout, buckets: list[FileGroup], rule: SizeRule) -> Merges:
    taken = [bucket for bucket in buckets if rule.rewrites(bucket.count, bucket.size)]
    return measure_merges([predict_rewrite(layout, bucket, bucket.count, bucket.size, rule) for bucket in taken])


def measure_merges(rewrites: list[Rewrite]) -> Merges:
    merges = Merges()
    for rewrite in rewrites:
        merges.added_count += rewrite.added_count
        if rewrite.removed_count:
            merges.input_count += rewrite.input_count
            merges.removed_count += rewrite.removed_count
            merges.small_count += rewrite.bucket.small_count
            merges.small_bytes += rewrite.bucket.small_bytes
    return merges


def _cautious_output_count(rewrite: Rewrite, rule: SizeRule) -> int:
    """Spark means to spread a remainder over several files, but splits at row groups and often writes one more."""
    if rewrite.output_count == 1:
        return 1
    return max(rewrite.output_count, ceil(rewrite.input_bytes / rule.target))


def has_older_specs(layout: Layout, bucket: FileGroup) -> bool:
    # A bucket has several partitions only where some are of older specs.
    return len(bucket.partitions) > 1 or bucket.partitions[0].spec_id != layout.metadata.current_spec_id
