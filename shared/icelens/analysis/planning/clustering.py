"""The partitions of a sorted table in which a look-up on the sort column reads far more than one file."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from icelens.analysis.planning.ages import Moment
from icelens.analysis.planning.overlap import LOOKUP_SHARE, LOOKUP_TARGETS, SortColumn, Unclustered
from icelens.iceberg.deletes.file_columns import gather_files
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.statistics.bounds import FileStatistics
from icelens.iceberg.statistics.lookups import Amounts, mean_lookups
from icelens.iceberg.statistics.ranks import Mask

_LEAST_OVERLAP = 1.5  # times a file's own size. A large file that overlaps nothing is only large


class _Lookups(NamedTuple):
    """The bytes that a look-up reads in each partition, or 0 where that is not too much."""

    overall: Amounts
    sortable: Amounts  # among the files that a sort would give useful bounds


class Clustering:
    def __init__(self, layout: Layout, sort_column: SortColumn, target_bytes: int) -> None:
        self._least_bytes = LOOKUP_TARGETS * target_bytes
        self._partitions = [each for each in layout.partitions if each.size_bytes >= self._least_bytes]
        self._files, slices = gather_files(partition.data_ranges for partition in self._partitions)
        statistics = FileStatistics.of(sort_column.field_id, slices)
        bounds = statistics.bounds(sort_column.column)
        self._bounds = bounds
        self._is_counted = ~bounds.is_all_null & ~(bounds.is_bounded & (bounds.lower >= bounds.upper))
        overall = self._lookups_among(self._is_counted)

        mode = sort_column.bounds
        is_cut = statistics.are_truncated(sort_column.column, mode.length, (overall > 0)[self._files.partitions])
        self._is_sortable = self._is_counted & ~is_cut & (bounds.is_bounded | mode.is_set) & (mode.length != 0)
        self._all = self._measure(np.ones(len(self._is_counted), bool), overall)

    @property
    def sortable_lookups(self) -> dict[Partition, int]:
        lookups = self._all.sortable
        return {self._partitions[place]: round(lookups[place]) for place in np.flatnonzero(lookups).tolist()}

    def summarize(self) -> Unclustered:
        return self._summarize(self._all)

    def summarize_before(
        self, moment: Moment | None, only_in: Collection[Partition] | None = None, left_out: Collection[Partition] = ()
    ) -> Unclustered:
        """Without the files that came after a moment, everywhere or only in some partitions."""
        if moment is None or not self._all.overall.any():
            return self.summarize()
        ranges = [(each, files) for each in self._partitions for files in each.data_ranges]
        is_whole = [
            moment.is_after_manifest(files.manifest) or (only_in is not None and each not in only_in)
            for each, files in ranges
        ]
        is_older = np.repeat(is_whole, [files.end - files.start for _, files in ranges])
        is_older |= self._files.file_sequences < moment.sequence_number
        is_older &= np.array([each not in left_out for each in self._partitions])[self._files.partitions]
        return self._summarize(self._measure(is_older, self._lookups_among(self._is_counted & is_older)))

    def _measure(self, is_included: Mask, overall: Amounts) -> _Lookups:
        if not overall.any() or (self._is_sortable == self._is_counted).all():
            return _Lookups(overall, overall)
        return _Lookups(overall, self._lookups_among(self._is_sortable & is_included) * (overall > 0))

    def _lookups_among(self, is_counted: Mask) -> Amounts:
        count = len(self._partitions)
        sizes = self._files.sizes[is_counted]
        partitions = self._files.partitions[is_counted]
        lookups, counted_bytes = mean_lookups(self._bounds.take(is_counted), sizes, partitions, count)
        own_bytes = np.bincount(partitions, sizes.astype(np.float64) ** 2, count) / np.maximum(counted_bytes, 1)
        partition_bytes = np.bincount(self._files.partitions, self._files.sizes, count)
        least = np.maximum(np.maximum(LOOKUP_SHARE * partition_bytes, _LEAST_OVERLAP * own_bytes), self._least_bytes)
        return np.where(lookups.round() >= least, lookups, 0)

    def _summarize(self, lookups: _Lookups) -> Unclustered:
        places = np.flatnonzero(lookups.overall).tolist()
        if not places:
            return Unclustered()
        return Unclustered(
            partition_count=len(places),
            size_bytes=sum(self._partitions[place].size_bytes for place in places),
            lookup_bytes=round(lookups.overall.sum()),
            sortable_count=int(np.count_nonzero(lookups.sortable)),
        )
