"""Finds the partitions of a sorted table in which a look-up of one value of the sort column reads far too much.

A reader skips a file whose lower and upper bounds exclude the value. Each write sorts only its own rows, so the files'
bounds come to overlap, and fewer are skipped. A *look-up* is a query such as `id = 7`, and a partition in which it
reads too much is *unclustered*. The thresholds are in `overlap.py`.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from icelens.analysis.planning.file_ages import HistoryPoint
from icelens.analysis.planning.overlap import LOOKUP_SHARE, LOOKUP_TARGETS, SortColumn, Unclustered
from icelens.iceberg.deletes.file_columns import gather_files
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.statistics.bounds import FileStatistics
from icelens.iceberg.statistics.lookups import Amounts, mean_lookups
from icelens.iceberg.statistics.ranks import Mask

# A look-up must also read this many times the size of a typical file. A large file that overlaps nothing is only large.
_MIN_OVERLAP = 1.5


class _LookupBytes(NamedTuple):
    """The bytes that an average look-up reads in each partition, or 0 where that is below the thresholds."""

    overall: Amounts
    sortable: Amounts  # counting only the files to which a sort would give useful bounds


class Clustering:
    """Measures the overlap of the data files on the sort column, in each partition that is large enough to matter.

    Each `Mask` here has one entry for every data file of those partitions.
    """

    def __init__(self, layout: Layout, sort_column: SortColumn, target_bytes: int) -> None:
        self._min_lookup_bytes = LOOKUP_TARGETS * target_bytes
        self._partitions = [each for each in layout.partitions if each.size_bytes >= self._min_lookup_bytes]
        self._files, slices = gather_files(partition.data_ranges for partition in self._partitions)
        statistics = FileStatistics.of(sort_column.field_id, slices)
        bounds = statistics.bounds(sort_column.column)
        self._bounds = bounds
        # No sort can narrow a file that has only nulls, or only one value.
        has_one_value = bounds.is_bounded & (bounds.lower >= bounds.upper)
        self._is_counted = ~bounds.is_all_null & ~has_one_value
        overall = self._lookup_bytes_among(self._is_counted)

        # A sort helps only if its output gets bounds, and if those are long enough to tell the files apart.
        mode = sort_column.bounds
        is_in_unclustered_partition = (overall > 0)[self._files.partitions]
        is_truncated = statistics.are_truncated(sort_column.column, mode.length, is_in_unclustered_partition)
        would_get_bounds = (bounds.is_bounded | mode.is_set) & (mode.length != 0)
        self._is_sortable = self._is_counted & ~is_truncated & would_get_bounds
        self._of_all_files = self._with_sortable(overall, is_included=np.ones(len(self._is_counted), bool))

    @property
    def sortable_lookups(self) -> dict[Partition, int]:
        """The partitions that a sort would cure, each with the bytes that a look-up reads in it."""
        lookups = self._of_all_files.sortable
        return {self._partitions[index]: round(lookups[index]) for index in np.flatnonzero(lookups).tolist()}

    def summarize(self) -> Unclustered:
        """Total up the unclustered partitions, counting all their files."""
        return self._summarize(self._of_all_files)

    def summarize_before(
        self,
        point: HistoryPoint | None,
        only_in: Collection[Partition] | None = None,
        left_out: Collection[Partition] = (),
    ) -> Unclustered:
        """Total up the unclustered partitions, ignoring the files that were added after a point in history.

        With `only_in`, newer files are ignored only in those partitions. The `left_out` partitions do not count at all.
        """
        if point is None or not self._of_all_files.overall.any():
            return self.summarize()
        is_range_included = []
        range_lengths = []
        for partition in self._partitions:
            counts_newer_files = only_in is not None and partition not in only_in
            for files in partition.data_ranges:
                is_range_included.append(counts_newer_files or point.is_after_manifest(files.manifest))
                range_lengths.append(files.end - files.start)
        is_included = np.repeat(is_range_included, range_lengths)
        is_included |= self._files.file_sequences < point.sequence_number
        is_partition_included = np.array([each not in left_out for each in self._partitions])
        is_included &= is_partition_included[self._files.partitions]
        overall = self._lookup_bytes_among(self._is_counted & is_included)
        return self._summarize(self._with_sortable(overall, is_included))

    def _with_sortable(self, overall: Amounts, is_included: Mask) -> _LookupBytes:
        """Pair the look-ups among the included files with the look-ups among those of them that a sort would help."""
        if not overall.any() or (self._is_sortable == self._is_counted).all():
            return _LookupBytes(overall, overall)
        sortable = self._lookup_bytes_among(self._is_sortable & is_included)
        return _LookupBytes(overall, np.where(overall > 0, sortable, 0))

    def _lookup_bytes_among(self, is_counted: Mask) -> Amounts:
        """What a look-up reads of these files in each partition, or 0 where that is below any threshold."""
        count = len(self._partitions)
        sizes = self._files.sizes[is_counted]
        partitions = self._files.partitions[is_counted]
        lookups, counted_bytes = mean_lookups(self._bounds.take(is_counted), sizes, partitions, count)

        # The mean file size, weighted by size, is what a look-up reads where nothing overlaps.
        squared_sizes = np.bincount(partitions, sizes.astype(np.float64) ** 2, count)
        typical_file_bytes = squared_sizes / np.maximum(counted_bytes, 1)
        partition_bytes = np.bincount(self._files.partitions, self._files.sizes, count)
        threshold = np.maximum(LOOKUP_SHARE * partition_bytes, _MIN_OVERLAP * typical_file_bytes)
        threshold = np.maximum(threshold, self._min_lookup_bytes)
        return np.where(lookups.round() >= threshold, lookups, 0)

    def _summarize(self, lookups: _LookupBytes) -> Unclustered:
        indexes = np.flatnonzero(lookups.overall).tolist()
        if not indexes:
            return Unclustered()
        return Unclustered(
            partition_count=len(indexes),
            size_bytes=sum(self._partitions[index].size_bytes for index in indexes),
            lookup_bytes=round(lookups.overall.sum()),
            sortable_count=int(np.count_nonzero(lookups.sortable)),
        )
