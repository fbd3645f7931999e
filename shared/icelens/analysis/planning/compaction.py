"""Predicts which files Spark's `rewrite_data_files` would select, with the options that are set for the table.

Spark decides on one *file group* at a time: the data files of the wrong size, too small or too large, in a partition.
All partitions of older specs are pooled in one group. A file of the right size is selected only for its deletes.
"""

import heapq
from collections.abc import Mapping

from msgspec import Struct

from icelens.analysis.planning.candidates import RewriteCandidates
from icelens.analysis.planning.deletes import FileSelection, SelectedByDeletes, total_selected
from icelens.analysis.planning.merges import GroupRewrite, Merges, has_older_specs, predict_rewrite, total_merges
from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.iceberg.layout import Layout, Partition

SPARK_MAX_GROUP_BYTES = 100 << 30  # the default of `max-file-group-size-bytes`
_TOP_PARTITIONS = 10
_NONE_SELECTED = SelectedByDeletes()


class SelectedGroup(Struct, gc=False):
    """A file group that Spark would rewrite, and the part that deletes play in selecting its files."""

    rewrite: GroupRewrite
    by_deletes: SelectedByDeletes

    @property
    def over_threshold_count(self) -> int:
        """The files that are worth rewriting for their deletes: they have too many deleted rows or delete files."""
        return self.by_deletes.over_ratio_count + self.by_deletes.over_file_threshold_count


class PartitionRewrite(Struct, array_like=True):
    """What a compaction would do in one partition, for the list of those that would lose the most files."""

    partition: str | None  # the partition's name, or None for all the files of older specs together
    input_file_count: int
    input_bytes: int
    output_file_count: int


class CompactionMeasure(
    Struct,
    rename={
        "already_compacted_file_count": "own_output_file_count",
        "candidates": "division",
        "candidates_besides_sort": "beside_the_sort",
    },
):
    """The prediction for a compaction of the whole table in Spark, and the partitions that a run can choose from."""

    input_file_count: int
    input_bytes: int
    output_file_count: int
    is_exact: bool  # whether Spark is known to select exactly this input
    top_partitions: list[PartitionRewrite]  # the few that would lose the most files, best first

    small_file_count: int  # all the files that are too small, selected or not
    large_file_count: int
    max_file_size: int  # the size above which a file is too large
    merges: Merges  # totals over the selected groups that would lose at least a third of their files
    merges_by_size: Merges  # the merges if no file were selected for its deletes
    already_compacted_file_count: int  # files that are selected, though a compaction wrote them as they are
    older_spec_file_count: int  # selected files in the group that pools the older partition specs
    is_split_unknown: bool  # whether the current spec splits those files in a way that metadata does not reveal

    selected_by_deletes_count: int  # these three are totals of the fields of `SelectedByDeletes`
    over_ratio_count: int
    over_file_threshold_count: int
    candidates: RewriteCandidates  # the partitions that are worth rewriting, as ranges that a `where` can name
    candidates_besides_sort: RewriteCandidates | None = None  # without the partitions that need a sort, if any do


def select_groups(
    layout: Layout,
    by_deletes: Mapping[Partition, SelectedByDeletes],
    file_groups: list[FileGroup],
    selection: FileSelection,
) -> list[SelectedGroup]:
    """Select the groups that Spark would rewrite: those with enough files of the wrong size, or one with deletes.

    `by_deletes` has, for each partition, the files whose deletes reach one of the selection's thresholds.
    """
    rule = selection.sizes
    groups = []
    for files in file_groups:
        with_deletes = by_deletes.get(files.partitions[0], _NONE_SELECTED)
        if len(files.partitions) > 1:
            with_deletes = total_selected(by_deletes.get(partition, _NONE_SELECTED) for partition in files.partitions)
        count = files.count + with_deletes.right_sized_count
        size = files.size + with_deletes.right_sized_bytes
        if with_deletes.file_count or rule.rewrites(count, size):
            groups.append(SelectedGroup(predict_rewrite(layout, files, count, size, rule), with_deletes))
    return groups


def count_input_files(groups: list[SelectedGroup]) -> int:
    return sum(group.rewrite.input_count for group in groups)


def measure_compaction(
    layout: Layout,
    file_groups: list[FileGroup],
    selected: list[SelectedGroup],
    rule: SizeRule,
    merges_by_size: Merges,
    candidates: RewriteCandidates,
) -> CompactionMeasure:
    """Total up a compaction that rewrites the `selected` ones of the table's `file_groups`."""
    rewrites = [group.rewrite for group in selected]
    by_deletes = [group.by_deletes for group in selected]
    of_older_specs = [rewrite for rewrite in rewrites if has_older_specs(layout, rewrite.files)]
    already_compacted = [rewrite for rewrite in rewrites if rewrite.is_already_compacted]
    # Spark would split a larger group, and then decide separately whether to rewrite each piece.
    are_groups_unsplit = all(rewrite.input_bytes <= SPARK_MAX_GROUP_BYTES for rewrite in rewrites)

    return CompactionMeasure(
        input_file_count=sum(rewrite.input_count for rewrite in rewrites),
        input_bytes=sum(rewrite.input_bytes for rewrite in rewrites),
        output_file_count=sum(rewrite.output_count for rewrite in rewrites),
        is_exact=not layout.capped and are_groups_unsplit and layout.has_all_bounds,
        top_partitions=_top_partitions(layout, selected),
        small_file_count=sum(files.small_count for files in file_groups),
        large_file_count=sum(files.large_count for files in file_groups),
        max_file_size=rule.max_size,
        merges=total_merges(rewrites),
        merges_by_size=merges_by_size,
        already_compacted_file_count=sum(rewrite.files.count for rewrite in already_compacted),
        older_spec_file_count=sum(rewrite.input_count for rewrite in of_older_specs),
        is_split_unknown=any(rewrite.is_split_unknown for rewrite in of_older_specs),
        selected_by_deletes_count=sum(each.file_count for each in by_deletes),
        over_ratio_count=sum(each.over_ratio_count for each in by_deletes),
        over_file_threshold_count=sum(each.over_file_threshold_count for each in by_deletes),
        candidates=candidates,
    )


def _top_partitions(layout: Layout, groups: list[SelectedGroup]) -> list[PartitionRewrite]:
    """The improved partitions that would lose the most files. Of two that lose as many, the larger comes first."""
    improved = [group.rewrite for group in groups if _is_improved(group)]
    top = heapq.nlargest(
        _TOP_PARTITIONS, improved, key=lambda rewrite: (rewrite.input_count - rewrite.output_count, rewrite.input_bytes)
    )
    rows = []
    for rewrite in top:
        name = None
        if not has_older_specs(layout, rewrite.files):
            name = layout.name_of(rewrite.files.partitions[0])
        rows.append(PartitionRewrite(name, rewrite.input_count, rewrite.input_bytes, rewrite.output_count))
    return rows


def _is_improved(group: SelectedGroup) -> bool:
    """Whether the rewrite applies deletes that are over a threshold, splits a large file, or leaves fewer files."""
    rewrite = group.rewrite
    if group.over_threshold_count or rewrite.files.large_count:
        return True
    return rewrite.output_count < rewrite.input_count and not rewrite.is_already_compacted
