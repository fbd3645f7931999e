"""What Spark's rewrite_position_delete_files would select, today and after a compaction."""

from collections.abc import Collection, Hashable
from itertools import repeat
from typing import NamedTuple

import numpy as np

from icelens.analysis.planning.deletes import (
    DeleteRewrite,
    DeleteRewrites,
    PositionDeleteMeasure,
    PositionDeletePrediction,
)
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.work import Work
from icelens.analysis.policy.properties import DELETE_GRANULARITY, DELETE_TARGET_SIZE, TableProperties
from icelens.iceberg.deletes.delete_index import DeleteMatch
from icelens.iceberg.deletes.file_columns import min_by_group, sum_by_group
from icelens.iceberg.digest import EQUALITY_DELETES
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE, split_key
from icelens.iceberg.statistics.ranks import Mask, Numbers


class _Figures(NamedTuple):
    """For each partition, in one state: of all its position deletes, and of those that are not of the right size."""

    file_counts: Numbers
    sizes: Numbers
    output_counts: Numbers
    candidate_counts: Numbers
    candidate_sizes: Numbers
    candidate_output_counts: Numbers
    dangling_counts: Numbers


class PositionDeleteTally:
    """Whether a partition is compacted is known only at the end, so each gets its figures for either case."""

    def __init__(self, layout: Layout, properties: TableProperties) -> None:
        self._layout = layout
        self._rule = SizeRule(properties[DELETE_TARGET_SIZE])
        # From format version 3, Spark writes one vector a data file whatever the granularity.
        self._is_by_partition = properties[DELETE_GRANULARITY] == "partition" and layout.metadata.format_version < 3
        snapshot = layout.metadata.current_snapshot
        self._output_sequence = (snapshot and snapshot.sequence_number) or 0
        self._partitions: list[Partition] = []
        self._batches: list[Numbers] = []  # by state, figure and partition

    def add(self, match: DeleteMatch, is_taken: Mask) -> None:
        is_present = match.deletes.kinds != EQUALITY_DELETES
        states = []
        for is_live, is_compacted in ((np.ones_like(is_taken), False), (~is_taken, True)):
            # remove-dangling-deletes takes the deletes that are older than all the partition's data, and no others.
            oldest = min_by_group(match.data.partitions[is_live], len(match.partitions), match.data.sequences[is_live])
            if is_compacted:
                oldest = np.minimum(oldest, self._output_sequence)
            is_left = is_present & (match.deletes.sequences >= oldest[match.deletes.partitions])
            is_unspent = match.effective_position_deletes(is_live)
            states += [self._figures(match, is_live, each, is_unspent) for each in (is_present, is_left)]
        self._partitions += match.partitions
        self._batches.append(np.array(states))

    def predict(self, compacted: Collection[Partition]) -> PositionDeletePrediction:
        if not self._batches:
            return PositionDeletePrediction(PositionDeleteMeasure(), {}, {})
        today, cleaned, rewritten, rewritten_and_cleaned = np.concatenate(self._batches, axis=2)
        is_compacted = np.array([partition in compacted for partition in self._partitions])
        numbers: dict[Hashable, int] = {}
        keys = (_bucket_key(self._layout, partition) for partition in self._partitions)
        buckets = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        now = _Figures(*today)
        after_compaction = _Figures(*np.where(is_compacted, rewritten, today))
        measure = PositionDeleteMeasure(
            today=self._predict(now, buckets),
            after_compaction=self._predict(after_compaction, buckets),
            after_dangling_removal=self._predict(
                _Figures(*np.where(is_compacted, rewritten_and_cleaned, cleaned)), buckets
            ),
        )
        gains = np.maximum(now.file_counts - np.minimum(now.output_counts, after_compaction.output_counts), 0)
        columns = (each.tolist() for each in (now.file_counts, now.sizes, now.output_counts, gains))
        works = zip(self._partitions, map(Work, repeat(1), *columns), strict=False)
        return PositionDeletePrediction(
            measure,
            {partition: work for partition, work in works if work.file_count},
            dict(zip(self._partitions, now.dangling_counts.tolist(), strict=True)),
        )

    def _figures(self, match: DeleteMatch, is_live: Mask, is_present: Mask, is_unspent: Mask) -> _Figures:
        deletes = match.deletes
        size = len(match.partitions)
        is_candidate = (deletes.sizes < self._rule.min_size) | (deletes.sizes > self._rule.max_size)
        figures = []
        for is_read in (is_present, is_present & is_candidate):
            partitions = deletes.partitions[is_read]
            figures += [sum_by_group(partitions, size), sum_by_group(partitions, size, deletes.sizes[is_read])]
            figures.append(self._count_outputs(match, is_live, is_read & is_unspent))
        return _Figures._make([*figures, sum_by_group(deletes.partitions[is_present & ~is_unspent], size)])

    def _count_outputs(self, match: DeleteMatch, is_live: Mask, is_kept: Mask) -> Numbers:
        data = match.data
        deletes = match.deletes
        size = len(match.partitions)
        if self._is_by_partition:
            kept = deletes.take(is_kept)
            counts = [
                self._rule.output_file_count(each) for each in sum_by_group(kept.partitions, size, kept.sizes).tolist()
            ]
            return np.where(sum_by_group(kept.partitions, size), counts, 0)
        # One for each data file that the deletes can name.
        unscoped = deletes.take(is_kept & match.is_partition_scoped)
        newest_unscoped = -min_by_group(unscoped.partitions, size, -unscoped.sequences)
        is_named = is_live & (data.file_sequences <= newest_unscoped[data.partitions])
        is_named[match.targets[is_kept & match.is_file_scoped]] = True
        return sum_by_group(data.partitions[is_named], size)

    def _predict(self, figures: _Figures, buckets: Numbers) -> DeleteRewrites:
        counts, sizes = (
            sum_by_group(buckets, 0, each).tolist() for each in (figures.candidate_counts, figures.candidate_sizes)
        )
        is_taken = np.array(list(map(self._rule.rewrites, counts, sizes)))[buckets]
        taken = _Figures(*(each[is_taken] for each in figures))
        return DeleteRewrites(
            by_size=_total(taken.candidate_counts, taken.candidate_sizes, taken.candidate_output_counts),
            rewrite_all=_total(figures.file_counts, figures.sizes, figures.output_counts),
            passed_over_count=int((taken.file_counts - taken.candidate_counts).sum()),
            dangling_count=int(figures.dangling_counts.sum()),
        )


def _total(*figures: Numbers) -> DeleteRewrite:
    return DeleteRewrite(*(sum(each.tolist()) for each in figures))


def _bucket_key(layout: Layout, partition: Partition) -> Hashable:
    """Spark widens each partition to the fields of all specs, so equal values under two specs meet."""
    if len(layout.metadata.specs) == 1:
        return partition.key
    fields = layout.metadata.specs[partition.spec_id].fields
    values = zip(fields, split_key(partition.key), strict=False)
    return frozenset((field.field_id or field.name, value) for field, value in values if value != NULL_VALUE)
