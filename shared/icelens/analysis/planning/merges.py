"""Predicts how many files Spark would write for a group of files, and whether that lowers their number enough.

A *file group* is the data files of the wrong size, too small or too large, in the partitions that Spark plans together.
That is usually one partition, but all those of older partition specs are pooled in one group.
"""

from math import ceil

from msgspec import Struct

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.analysis.planning.spec_change import estimate_partition_count
from icelens.iceberg.layout import Layout


class GroupRewrite(Struct, gc=False):
    """What Spark would read and write if it rewrote one file group."""

    files: FileGroup
    input_count: int  # the group's files of the wrong size, and any others that are selected for their deletes
    input_bytes: int
    output_count: int
    is_split_unknown: bool  # metadata does not tell over how many partitions of the current spec the rows would spread
    is_already_compacted: bool  # one compaction wrote the files as they are, so another would not improve them
    removed_count: int = 0  # how many fewer files there would be. Zero unless that is at least a third of the input
    added_count: int = 0  # how many more files there would be, because a finer partition spec splits them


class Merges(Struct):
    """Totals over the file groups that are worth merging, because each would lose at least a third of its files."""

    input_count: int = 0
    removed_count: int = 0
    small_count: int = 0  # the input files that are too small
    small_bytes: int = 0
    added_count: int = 0  # the files that the same rewrite would add in other groups, which a finer spec splits

    @property
    def removes_a_third(self) -> bool:
        """Whether the rewrite is still worth running once the files that it adds are set against those it removes."""
        return self.input_count > 0 and removes_enough_files(self.removed_count - self.added_count, self.input_count)


def removes_enough_files(removed_count: int, input_count: int) -> bool:
    """Whether a rewrite that only merges files is worth its cost: it must remove a third of the files that it reads."""
    return 3 * removed_count >= input_count


def predict_rewrite(layout: Layout, files: FileGroup, count: int, size: int, rule: SizeRule) -> GroupRewrite:
    """Predict the rewrite of a group in which Spark selects `count` files, of `size` bytes in all."""
    needed_count = rule.output_file_count(size)
    is_split_unknown = False
    output_count = needed_count
    if has_older_specs(layout, files):
        # The output goes to partitions of the current spec, and each of those gets at least one file.
        partitions = files.partitions
        if count == files.count:  # selected by size alone
            partitions = [partition for partition in partitions if FileGroup.of(partition, rule).count]
        partition_count = estimate_partition_count(layout, partitions)
        is_split_unknown = partition_count is None
        output_count = max(needed_count, count if partition_count is None else partition_count)
    rewrite = GroupRewrite(files, count, size, output_count, is_split_unknown, files.is_output_of_one_compaction(rule))

    removed_count = count - _cautious_output_count(rewrite, rule)
    if removes_enough_files(removed_count, count) and not rewrite.is_already_compacted:
        rewrite.removed_count = removed_count
    elif output_count > count:
        rewrite.added_count = output_count - max(count, needed_count)
    return rewrite


def merges_by_size(layout: Layout, groups: list[FileGroup], rule: SizeRule) -> Merges:
    """Total up the merges of a compaction that selects files by their size alone, as if none had deletes."""
    selected = [group for group in groups if rule.rewrites(group.count, group.size)]
    return total_merges([predict_rewrite(layout, group, group.count, group.size, rule) for group in selected])


def total_merges(rewrites: list[GroupRewrite]) -> Merges:
    """Total up the rewrites that are worth merging, and the files that the others would add."""
    merges = Merges()
    for rewrite in rewrites:
        merges.added_count += rewrite.added_count
        if rewrite.removed_count:
            merges.input_count += rewrite.input_count
            merges.removed_count += rewrite.removed_count
            merges.small_count += rewrite.files.small_count
            merges.small_bytes += rewrite.files.small_bytes
    return merges


def _cautious_output_count(rewrite: GroupRewrite, rule: SizeRule) -> int:
    """The number of output files if the remainder gets a file of its own.

    Spark means to spread a remainder over the other files, but it splits at row groups, and often writes one more.
    """
    if rewrite.output_count == 1:
        return 1
    return max(rewrite.output_count, ceil(rewrite.input_bytes / rule.target))


def has_older_specs(layout: Layout, group: FileGroup) -> bool:
    """Whether the group has partitions of an older partition spec. Only such a group can have several partitions."""
    return len(group.partitions) > 1 or group.partitions[0].spec_id != layout.metadata.current_spec_id
