"""What Spark's rewrite_data_files would select under the table's policy."""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from icelens.analysis.measures.merges import (
    Merges,
    Rewrite,
    has_older_specs,
    measure_merges,
    predict_rewrite,
    rewrites_by_size,
)
from icelens.analysis.measures.sizes import Bucket, SizeRule
from icelens.iceberg.delete_index import DeleteFileIndex
from icelens.iceberg.layout import File, Layout

SPARK_MAX_GROUP_BYTES = 100 << 30
_TOP_PARTITIONS = 10


class Selection(NamedTuple):
    sizes: SizeRule
    delete_file_threshold: int
    delete_ratio_threshold: float


@dataclass(slots=True)
class SelectedByDeletes:
    """The files of one bucket that Spark takes for their deletes."""

    files: list[File] = field(default_factory=list)
    over_ratio_count: int = 0
    over_file_threshold_count: int = 0  # not counting spent deletes, though they too select a file
    is_exact: bool = True  # false where column bounds may spare a file


class Group(NamedTuple):
    rewrite: Rewrite
    by_deletes: SelectedByDeletes


class PartitionRewrite(Struct, array_like=True):
    partition: str | None  # None for the files of older specs
    input_file_count: int
    input_bytes: int
    output_file_count: int


class CompactionMeasure(Struct):
    input_file_count: int
    input_bytes: int
    output_file_count: int
    group_count: int
    is_exact: bool
    top_partitions: list[PartitionRewrite]

    small_file_count: int  # selected or not
    large_file_count: int
    max_file_size: int
    merges: Merges
    merges_by_size: Merges  # as if no file had deletes
    own_output_file_count: int  # selected, though a compaction wrote them as they are
    older_spec_file_count: int
    is_split_unknown: bool

    selected_by_deletes_count: int
    over_ratio_count: int
    over_file_threshold_count: int


def select_files(layout: Layout, deletes: DeleteFileIndex, buckets: list[Bucket], selection: Selection) -> list[Group]:
    rule, groups = selection.sizes, []
    no_deletes = SelectedByDeletes()
    for bucket in buckets:
        by_deletes = _select_by_deletes(bucket, deletes, selection) if deletes.by_partition else no_deletes
        count, size = bucket.count, bucket.size
        for file in by_deletes.files:
            if not rule.is_candidate(file.size):
                count += 1
                size += file.size
        if by_deletes.files or rule.rewrites(count, size):
            groups.append(Group(predict_rewrite(layout, bucket, count, size, rule), by_deletes))
    return groups


def _select_by_deletes(bucket: Bucket, deletes: DeleteFileIndex, selection: Selection) -> SelectedByDeletes:
    selected = SelectedByDeletes()
    for partition in bucket.partitions:
        match = deletes.by_partition.get(partition)
        if match is None:
            continue
        for deletes_of in match.by_file:
            if deletes_of.deleted_share >= selection.delete_ratio_threshold:
                selected.files.append(deletes_of.file)
                selected.over_ratio_count += 1
            elif deletes_of.count >= selection.delete_file_threshold:
                selected.files.append(deletes_of.file)
                selected.over_file_threshold_count += deletes_of.unspent_count >= selection.delete_file_threshold
                if match.has_equality:
                    selected.is_exact = False
    return selected


def measure_compaction(
    layout: Layout, buckets: list[Bucket], groups: list[Group], selection: Selection
) -> CompactionMeasure:
    rule = selection.sizes
    rewrites = [group.rewrite for group in groups]
    by_deletes = [group.by_deletes for group in groups]
    older_specs = [rewrite for rewrite in rewrites if has_older_specs(layout, rewrite.bucket)]
    own_output = [rewrite for rewrite in rewrites if rewrite.bucket.is_output_of_one_compaction(rule)]
    fit_one_group = all(rewrite.input_bytes <= SPARK_MAX_GROUP_BYTES for rewrite in rewrites)

    merges = merges_by_size = measure_merges(rewrites, rule)
    if any(selected.files for selected in by_deletes):
        merges_by_size = measure_merges(rewrites_by_size(layout, buckets, rule), rule)
        # Files that bounds may spare must not pass for a gain: Spark may not take them.
        certain = [group.rewrite for group in groups if group.by_deletes.is_exact]
        uncertain = [group.rewrite.bucket for group in groups if not group.by_deletes.is_exact]
        merges = measure_merges(certain + rewrites_by_size(layout, uncertain, rule), rule)

    return CompactionMeasure(
        input_file_count=sum(rewrite.input_count for rewrite in rewrites),
        input_bytes=sum(rewrite.input_bytes for rewrite in rewrites),
        output_file_count=sum(rewrite.output_count for rewrite in rewrites),
        group_count=sum(1 + rewrite.input_bytes // (SPARK_MAX_GROUP_BYTES + 1) for rewrite in rewrites),
        is_exact=not layout.capped and fit_one_group and all(selected.is_exact for selected in by_deletes),
        top_partitions=_top_partitions(layout, groups, rule),
        small_file_count=sum(bucket.small_count for bucket in buckets),
        large_file_count=sum(bucket.large_count for bucket in buckets),
        max_file_size=rule.max_size,
        merges=merges,
        merges_by_size=merges_by_size,
        own_output_file_count=sum(rewrite.bucket.count for rewrite in own_output),
        older_spec_file_count=sum(rewrite.input_count for rewrite in older_specs),
        is_split_unknown=any(rewrite.is_split_unknown for rewrite in older_specs),
        selected_by_deletes_count=sum(len(selected.files) for selected in by_deletes),
        over_ratio_count=sum(selected.over_ratio_count for selected in by_deletes),
        over_file_threshold_count=sum(selected.over_file_threshold_count for selected in by_deletes),
    )


def _top_partitions(layout: Layout, groups: list[Group], rule: SizeRule) -> list[PartitionRewrite]:
    gaining = [group.rewrite for group in groups if _gains(group, rule)]
    top = heapq.nlargest(
        _TOP_PARTITIONS, gaining, key=lambda rewrite: (rewrite.input_count - rewrite.output_count, rewrite.input_bytes)
    )
    rows = []
    for rewrite in top:
        name = None
        if not has_older_specs(layout, rewrite.bucket):
            name = layout.name_of(rewrite.bucket.partitions[0])
        rows.append(PartitionRewrite(name, rewrite.input_count, rewrite.input_bytes, rewrite.output_count))
    return rows


def _gains(group: Group, rule: SizeRule) -> bool:
    rewrite, by_deletes = group
    if by_deletes.over_ratio_count or by_deletes.over_file_threshold_count or rewrite.bucket.large_count:
        return True
    return rewrite.output_count < rewrite.input_count and not rewrite.bucket.is_output_of_one_compaction(rule)
