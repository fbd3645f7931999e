"""What Spark's rewrite_data_files would select under the table's policy."""

import heapq
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import astuple

from icelens.analysis.planning.candidates import RewriteCandidates
from icelens.analysis.planning.deletes import FileSelection, SelectedByDeletes
from icelens.analysis.planning.merges import Merges, Rewrite, has_older_specs, measure_merges, predict_rewrite
from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.iceberg.layout import Layout, Partition

SPARK_MAX_GROUP_BYTES = 100 << 30
_TOP_PARTITIONS = 10
_NONE_SELECTED = SelectedByDeletes()


class Group(Struct, gc=False):
    rewrite: Rewrite
    by_deletes: SelectedByDeletes

    @property
    def burdened_count(self) -> int:
        """The files whose deletes make them worth rewriting."""
        return self.by_deletes.over_ratio_count + self.by_deletes.over_file_threshold_count


class PartitionRewrite(Struct, array_like=True):
    partition: str | None  # None for the files of older specs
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
    input_file_count: int
    input_bytes: int
    output_file_count: int
    is_exact: bool
    top_partitions: list[PartitionRewrite]

    small_file_count: int  # selected or not
    large_file_count: int
    max_file_size: int
    merges: Merges
    merges_by_size: Merges  # as if no file had deletes
    already_compacted_file_count: int  # selected, though a compaction wrote them as they are
    older_spec_file_count: int
    is_split_unknown: bool

    selected_by_deletes_count: int
    over_ratio_count: int
    over_file_threshold_count: int
    candidates: RewriteCandidates
    candidates_besides_sort: RewriteCandidates | None = None  # in which the partitions that want a sort gain nothing


def select_files(
    layout: Layout, selected: Mapping[Partition, SelectedByDeletes], buckets: list[FileGroup], selection: FileSelection
) -> list[Group]:
    rule = selection.sizes
    groups = []
    for bucket in buckets:
        by_deletes = selected.get(bucket.partitions[0], _NONE_SELECTED)
        if len(bucket.partitions) > 1:
            rows = [astuple(selected.get(partition, _NONE_SELECTED)) for partition in bucket.partitions]
            by_deletes = SelectedByDeletes(*map(sum, zip(*rows, strict=True)))
        count = bucket.count + by_deletes.right_sized_count
        size = bucket.size + by_deletes.right_sized_bytes
        if by_deletes.file_count or rule.rewrites(count, size):
            groups.append(Group(predict_rewrite(layout, bucket, count, size, rule), by_deletes))
    return groups


def count_inputs(groups: list[Group]) -> int:
    return sum(group.rewrite.input_count for group in groups)


def measure_compaction(
    layout: Layout,
    buckets: list[FileGroup],
    groups: list[Group],
    rule: SizeRule,
    merges_by_size: Merges,
    division: RewriteCandidates,
) -> CompactionMeasure:
    rewrites = [group.rewrite for group in groups]
    by_deletes = [group.by_deletes for group in groups]
    older_specs = [rewrite for rewrite in rewrites if has_older_specs(layout, rewrite.bucket)]
    own_output = [rewrite for rewrite in rewrites if rewrite.is_own_output]
    fit_one_group = all(rewrite.input_bytes <= SPARK_MAX_GROUP_BYTES for rewrite in rewrites)

    return CompactionMeasure(
        input_file_count=sum(rewrite.input_count for rewrite in rewrites),
        input_bytes=sum(rewrite.input_bytes for rewrite in rewrites),
        output_file_count=sum(rewrite.output_count for rewrite in rewrites),
        is_exact=not layout.capped and fit_one_group and layout.has_all_bounds,
        top_partitions=_top_partitions(layout, groups),
        small_file_count=sum(bucket.small_count for bucket in buckets),
        large_file_count=sum(bucket.large_count for bucket in buckets),
        max_file_size=rule.max_size,
        merges=measure_merges(rewrites),
        merges_by_size=merges_by_size,
        already_compacted_file_count=sum(rewrite.bucket.count for rewrite in own_output),
        older_spec_file_count=sum(rewrite.input_count for rewrite in older_specs),
        is_split_unknown=any(rewrite.is_split_unknown for rewrite in older_specs),
        selected_by_deletes_count=sum(selected.file_count for selected in by_deletes),
        over_ratio_count=sum(selected.over_ratio_count for selected in by_deletes),
        over_file_threshold_count=sum(selected.over_file_threshold_count for selected in by_deletes),
        candidates=division,
    )


def _top_partitions(layout: Layout, groups: list[Group]) -> list[PartitionRewrite]:
    gaining = [group.rewrite for group in groups if _gains(group)]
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


def _gains(group: Group) -> bool:
    rewrite = group.rewrite
    if group.burdened_count or rewrite.bucket.large_count:
        return True
    return rewrite.output_count < rewrite.input_count and not rewrite.is_own_output
