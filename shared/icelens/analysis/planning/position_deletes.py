"""Predicts what Spark's `rewrite_position_delete_files` would read and write, both today and after a compaction.

A recommendation runs the compaction first, and that leaves the deletes of the rewritten data files dangling. The input
is a series of `DeleteMatch`. Each matches the deletes of a few partitions to their data files, in numpy arrays.
"""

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


class _PartitionFigures(NamedTuple):
    """The position delete files in one state of the table. Each array has an entry for each partition."""

    file_counts: Numbers
    sizes: Numbers
    output_counts: Numbers  # the files that a rewrite of all of them would write, at most
    # The same three, for only the files that are too small or too large.
    wrong_sized_counts: Numbers
    wrong_sized_bytes: Numbers
    wrong_sized_output_counts: Numbers
    dangling_counts: Numbers  # the delete files that name no live row


class PositionDeleteTally:
    """Collects figures on each partition's position delete files, and then predicts their rewrite.

    Which partitions a compaction rewrites is known only at the end. So each gets figures for four states: as it is or
    compacted, and either of those before or after the option `remove-dangling-deletes` has run.
    """

    def __init__(self, layout: Layout, properties: TableProperties) -> None:
        self._layout = layout
        self._rule = SizeRule(properties[DELETE_TARGET_SIZE])
        # From format version 3, Spark writes one deletion vector for each data file, whatever the granularity.
        self._is_by_partition = properties[DELETE_GRANULARITY] == "partition" and layout.metadata.format_version < 3
        # A compaction's output gets the data sequence number of the snapshot that it starts from.
        snapshot = layout.metadata.current_snapshot
        self._output_sequence = (snapshot.sequence_number or 0) if snapshot else 0
        self._partitions: list[Partition] = []
        self._figures_by_match: list[Numbers] = []  # each is indexed by state, then figure, then partition

    def add(self, match: DeleteMatch, is_rewritten: Mask) -> None:
        """Add the partitions of one match. `is_rewritten` marks the data files that a compaction would select."""
        is_position_delete = match.deletes.kinds != EQUALITY_DELETES
        all_data_files = np.ones_like(is_rewritten)
        states = []
        for is_live, is_compacted in ((all_data_files, False), (~is_rewritten, True)):
            # remove-dangling-deletes takes the deletes that are older than all the partition's data, and no others.
            oldest = min_by_group(match.data.partitions[is_live], len(match.partitions), match.data.sequences[is_live])
            if is_compacted:
                oldest = np.minimum(oldest, self._output_sequence)
            survives_removal = is_position_delete & (match.deletes.sequences >= oldest[match.deletes.partitions])
            is_effective = match.effective_position_deletes(is_live)
            states.append(self._figures_of(match, is_live, is_position_delete, is_effective))
            states.append(self._figures_of(match, is_live, survives_removal, is_effective))
        self._partitions += match.partitions
        self._figures_by_match.append(np.array(states))

    def predict(self, compacted: Collection[Partition]) -> PositionDeletePrediction:
        """Predict the rewrites of delete files, given the partitions that a compaction would rewrite."""
        if not self._figures_by_match:
            return PositionDeletePrediction(PositionDeleteMeasure(), {}, {})
        as_it_is, cleaned, rewritten, rewritten_and_cleaned = np.concatenate(self._figures_by_match, axis=2)
        is_compacted = np.array([partition in compacted for partition in self._partitions])
        today = _PartitionFigures(*as_it_is)
        after_compaction = _PartitionFigures(*np.where(is_compacted, rewritten, as_it_is))
        after_dangling_removal = _PartitionFigures(*np.where(is_compacted, rewritten_and_cleaned, cleaned))
        groups = self._number_the_groups()
        measure = PositionDeleteMeasure(
            today=self._predict_rewrites(today, groups),
            after_compaction=self._predict_rewrites(after_compaction, groups),
            after_dangling_removal=self._predict_rewrites(after_dangling_removal, groups),
        )

        fewest_outputs = np.minimum(today.output_counts, after_compaction.output_counts)
        gains = np.maximum(today.file_counts - fewest_outputs, 0)
        columns = [each.tolist() for each in (today.file_counts, today.sizes, today.output_counts, gains)]
        works = map(Work, repeat(1), *columns)  # one for each partition, so each has a `partition_count` of 1
        return PositionDeletePrediction(
            measure,
            {partition: work for partition, work in zip(self._partitions, works, strict=False) if work.file_count},
            dict(zip(self._partitions, today.dangling_counts.tolist(), strict=True)),
        )

    def _number_the_groups(self) -> Numbers:
        """Give each partition the number of the group in which Spark plans its delete files."""
        numbers: dict[Hashable, int] = {}
        keys = (_group_key(self._layout, partition) for partition in self._partitions)
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys])

    def _figures_of(self, match: DeleteMatch, is_live: Mask, is_present: Mask, is_effective: Mask) -> _PartitionFigures:
        """The figures for the state that has these live data files and these present delete files.

        `is_effective` marks the delete files that may still name a live row. A rewrite drops the others.
        """
        deletes = match.deletes
        partition_count = len(match.partitions)
        is_wrong_sized = (deletes.sizes < self._rule.min_size) | (deletes.sizes > self._rule.max_size)
        figures = []
        for is_read in (is_present, is_present & is_wrong_sized):
            partitions = deletes.partitions[is_read]
            figures.append(sum_by_group(partitions, partition_count))
            figures.append(sum_by_group(partitions, partition_count, deletes.sizes[is_read]))
            figures.append(self._count_outputs(match, is_live, is_read & is_effective))
        figures.append(sum_by_group(deletes.partitions[is_present & ~is_effective], partition_count))
        return _PartitionFigures._make(figures)

    def _count_outputs(self, match: DeleteMatch, is_live: Mask, is_kept: Mask) -> Numbers:
        """Count, by partition, the most files that Spark would write for the deletes of the `is_kept` files."""
        data = match.data
        deletes = match.deletes
        partition_count = len(match.partitions)
        if self._is_by_partition:
            kept = deletes.take(is_kept)
            kept_bytes = sum_by_group(kept.partitions, partition_count, kept.sizes)
            counts = [self._rule.output_file_count(size) for size in kept_bytes.tolist()]
            return np.where(sum_by_group(kept.partitions, partition_count), counts, 0)

        # Spark writes one for each data file that the deletes can name. A partition-scoped delete file can name any
        # data file that is not newer than itself.
        partition_scoped = deletes.take(is_kept & match.is_partition_scoped)
        newest = -min_by_group(partition_scoped.partitions, partition_count, -partition_scoped.sequences)
        is_named = is_live & (data.file_sequences <= newest[data.partitions])
        is_named[match.targets[is_kept & match.is_file_scoped]] = True
        return sum_by_group(data.partitions[is_named], partition_count)

    def _predict_rewrites(self, figures: _PartitionFigures, groups: Numbers) -> DeleteRewrites:
        """Predict the procedure in one state, with and without `rewrite-all`. `groups` has each partition's group."""
        group_counts = sum_by_group(groups, 0, figures.wrong_sized_counts).tolist()
        group_sizes = sum_by_group(groups, 0, figures.wrong_sized_bytes).tolist()
        is_group_selected = np.array(list(map(self._rule.rewrites, group_counts, group_sizes)))
        is_selected = is_group_selected[groups]
        selected = _PartitionFigures(*(column[is_selected] for column in figures))
        return DeleteRewrites(
            by_size=_total(selected.wrong_sized_counts, selected.wrong_sized_bytes, selected.wrong_sized_output_counts),
            rewrite_all=_total(figures.file_counts, figures.sizes, figures.output_counts),
            passed_over_count=int((selected.file_counts - selected.wrong_sized_counts).sum()),
            dangling_count=int(figures.dangling_counts.sum()),
        )


def _total(file_counts: Numbers, sizes: Numbers, output_counts: Numbers) -> DeleteRewrite:
    """Sum each figure over the partitions."""
    return DeleteRewrite(sum(file_counts.tolist()), sum(sizes.tolist()), sum(output_counts.tolist()))


def _group_key(layout: Layout, partition: Partition) -> Hashable:
    """A key that is equal for the partitions whose delete files Spark plans as one group.

    Spark widens each partition to the fields of all specs, so equal values under two specs fall together.
    """
    if len(layout.metadata.specs) == 1:
        return partition.key
    fields = layout.metadata.specs[partition.spec_id].fields
    values = zip(fields, split_key(partition.key), strict=False)
    return frozenset((field.field_id or field.name, value) for field, value in values if value != NULL_VALUE)
