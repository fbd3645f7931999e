"""Which delete files apply to which data files. Partitions are matched in batches, which bounds the memory."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.deletes.equality import EqualityMatcher, Side, count_newer
from icelens.iceberg.deletes.file_columns import FileColumns, gather_files, min_by_group, sum_by_group
from icelens.iceberg.digest import DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.statistics.bounds import ColumnBounds, Slice, has_statistics, read_bounds
from icelens.iceberg.statistics.ranks import Mask, Numbers

_FILES_IN_A_BATCH = 50_000
_NO_TARGET = -1


class DeleteMatch(NamedTuple):
    """One batch. A delete is *spent* if it applies by the spec but is known to remove no row."""

    partitions: list[Partition]
    data: FileColumns
    deletes: FileColumns  # the batch's own, and last the table's global equality deletes
    # For each data file. Equality deletes are counted only as far as was asked.
    delete_counts: Numbers
    effective_counts: Numbers
    deleted_records: Numbers  # by the deletes that name it; the others do not say
    has_vector: Mask
    # For each delete file.
    targets: Numbers  # the data file that it names, if that is live
    is_applied: Mask
    is_global: Mask
    equality: "_EqualityMatch | None"

    @property
    def is_file_scoped(self) -> Mask:
        is_scoped: Mask = (self.deletes.kinds != EQUALITY_DELETES) & (self.deletes.paths != 0)
        return is_scoped

    @property
    def is_partition_scoped(self) -> Mask:
        """The position deletes of a whole partition."""
        is_unscoped: Mask = (self.deletes.kinds == POSITION_DELETES) & (self.deletes.paths == 0)
        return is_unscoped

    def effective_position_deletes(self, is_live: Mask) -> Mask:
        """Those that may still name a row, if only these data files were left."""
        live = self.data.take(is_live)
        first_written = min_by_group(live.partitions, len(self.partitions), live.file_sequences)
        names_live_file = np.append(is_live, False)[self.targets]
        is_in_time = self.is_partition_scoped & (self.deletes.sequences >= first_written[self.deletes.partitions])
        unspent: Mask = self.is_applied & (names_live_file | is_in_time)
        return unspent

    def equality_deletes_of(self, is_chosen: Mask) -> Mask:
        """The equality deletes that apply to any of these data files."""
        return self.equality.reaching(is_chosen) if self.equality else np.zeros(len(self.targets), bool)


class _EqualityMatch:
    def __init__(self, matcher: EqualityMatcher, data: Side, deletes: Side, is_equality: Mask, is_global: Mask) -> None:
        self._matcher = matcher
        self._size = len(is_equality)
        everywhere = data._replace(partitions=np.zeros_like(data.partitions))
        scopes = ((data, np.flatnonzero(is_equality & ~is_global)), (everywhere, np.flatnonzero(is_global)))
        self._scopes = [(files, rows, deletes.take(rows)) for files, rows in scopes if len(rows)]

    def counts(self, most: int) -> Numbers | int:
        return sum(self._matcher.count_deletes(data, deletes, most) for data, _, deletes in self._scopes)

    def reaching(self, is_chosen: Mask) -> Mask:
        reaches = np.zeros(self._size, bool)
        for data, rows, deletes in self._scopes:
            reaches[rows] = self._matcher.reaches_any(deletes, data.take(is_chosen))
        return reaches


class DeleteFileIndex:
    def __init__(self, layout: Layout, most_counted: int, deadline: Deadline) -> None:
        """No rule asks whether a file has more than `most_counted` deletes."""
        self._layout = layout
        self._most_counted = most_counted
        self._deadline = deadline
        columns = {each: layout.metadata.schemas.find_column(each) for each in layout.equality_ids}
        self._columns = {each: column for each, column in columns.items() if column and column.is_comparable}
        unpartitioned = {spec.spec_id for spec in layout.metadata.specs.values() if not spec.is_partitioned}
        self._global_ranges = [
            files
            for partition in layout.partitions
            if partition.spec_id in unpartitioned
            for files in partition.delete_ranges
            if files.kind == EQUALITY_DELETES
        ]
        self._unpartitioned = unpartitioned
        self._global_deletes, self._global_slices = gather_files([self._global_ranges])
        self._strays: list[FileColumns] = []  # position deletes that name no data file of their own batch
        self._moved: FileColumns | None = None
        self.misfiled_count = 0  # position deletes recorded under another partition than their data file

    @property
    def global_count(self) -> int:
        return len(self._global_deletes.paths)

    def matches(self) -> Iterator[DeleteMatch]:
        self.misfiled_count = 0
        self._strays = []
        batch = []
        file_count = 0
        for partition in self._layout.partitions:
            if partition.delete_ranges or self._global_ranges or self._moved:
                batch.append(partition)
                file_count += partition.file_count + partition.delete_count
            if file_count >= max(_FILES_IN_A_BATCH, self.global_count):
                yield self._match(batch)
                batch = []
                file_count = 0
        if batch:
            yield self._match(batch)

    def reassign_misfiled_deletes(self) -> bool:
        """A delete that names its data file applies to it even if its writer recorded another partition.

        Returns whether the last pass met any such, so that another pass is needed.
        """
        if self._moved or not self._strays:
            return False
        strays = FileColumns(*map(np.concatenate, zip(*self._strays, strict=True)))
        live_paths = np.frombuffer(b"".join(self._layout.data_paths()), np.int64)
        has_home = _find(strays.paths, live_paths) != _NO_TARGET
        if has_home.any():
            self._moved = strays.take(has_home)
        return self._moved is not None

    def _own_delete_ranges(self, partition: Partition) -> list[FileRange]:
        if partition.spec_id in self._unpartitioned:
            return [files for files in partition.delete_ranges if files.kind != EQUALITY_DELETES]
        return partition.delete_ranges

    def _match(self, partitions: list[Partition]) -> DeleteMatch:
        self._deadline.check("matching deletes to data files")
        data, data_slices = gather_files(partition.data_ranges for partition in partitions)
        own, own_slices = gather_files(map(self._own_delete_ranges, partitions))
        own, kept_rows = self._with_moved_deletes(own, data)
        deletes = own.joined(self._global_deletes)
        is_global = np.arange(len(deletes.paths)) >= len(own.paths)
        is_equality = deletes.kinds == EQUALITY_DELETES
        file_count = len(data.paths)

        targets = self._find_targets(data, deletes, ~is_equality & (deletes.paths != 0))
        is_applied, has_vector = _apply_scoped(data, deletes, targets)
        scoped = targets[is_applied]
        scoped_counts = sum_by_group(scoped, file_count)
        deleted_records = np.minimum(data.records, sum_by_group(scoped, file_count, deletes.records[is_applied]))
        match = DeleteMatch(
            partitions=partitions,
            data=data,
            deletes=deletes,
            delete_counts=scoped_counts,
            effective_counts=scoped_counts.copy(),
            deleted_records=deleted_records,
            has_vector=has_vector,
            targets=targets,
            is_applied=is_applied,
            is_global=is_global,
            equality=None,
        )
        if match.is_partition_scoped.any():
            _add_unscoped(match)
        if is_equality.any():
            bounds = self._read_bounds(data_slices, [*own_slices, *self._global_slices], file_count)
            delete_rows = np.append(file_count + kept_rows, np.arange(-self.global_count, 0))
            match = _add_equality(match, EqualityMatcher(bounds, self._deadline), delete_rows, self._most_counted)
        return match

    def _read_bounds(self, data: list[Slice], deletes: list[Slice], data_count: int) -> list[ColumnBounds]:
        """For each column, those of the data files and then those of the deletes."""
        delete_count = sum(end - start for _, start, end in deletes)
        is_delete = np.arange(data_count + delete_count) >= data_count
        return [
            read_bounds(field_id, column, data + deletes, is_delete)
            for field_id, column in self._columns.items()
            if has_statistics(field_id, data)
        ]

    def _with_moved_deletes(self, own: FileColumns, data: FileColumns) -> tuple[FileColumns, Numbers]:
        """Also returns the row that each had in `own`, which matters only for equality deletes."""
        if self._moved is None:
            return own, np.arange(len(own.paths))
        is_at_home = _find(own.paths, data.paths) != _NO_TARGET
        stays = (own.kinds == EQUALITY_DELETES) | is_at_home | (_find(own.paths, self._moved.paths) == _NO_TARGET)
        arriving = self._moved.take(_find(self._moved.paths, data.paths) != _NO_TARGET)
        arriving.partitions[:] = -1  # so that they count as misfiled
        return own.take(stays).joined(arriving), np.append(np.flatnonzero(stays), np.zeros_like(arriving.paths))

    def _find_targets(self, data: FileColumns, deletes: FileColumns, is_scoped: Mask) -> Numbers:
        """Also files each delete under its data file's partition."""
        targets = np.full(len(deletes.paths), _NO_TARGET)
        if is_scoped.any():
            targets[is_scoped] = _find(deletes.paths[is_scoped], data.paths)
            is_found = targets != _NO_TARGET
            homes = data.partitions[targets[is_found]]
            self.misfiled_count += int((deletes.partitions[is_found] != homes).sum())
            deletes.partitions[is_found] = homes
            if (is_stray := is_scoped & ~is_found).any():
                self._strays.append(deletes.take(is_stray))
        return targets


def _find(wanted: Numbers, among: Numbers) -> Numbers:
    """The position of each, or `_NO_TARGET`."""
    if not len(among):
        return np.full(len(wanted), _NO_TARGET)
    order = np.argsort(among)
    nearest = order[np.searchsorted(among[order], wanted).clip(max=len(among) - 1)]
    return np.where(among[nearest] == wanted, nearest, _NO_TARGET)


def _apply_scoped(data: FileColumns, deletes: FileColumns, targets: Numbers) -> tuple[Mask, Mask]:
    """The deletes that apply to the file that they name, and the data files whose vector replaces all others."""
    rows = np.flatnonzero(targets != _NO_TARGET)
    rows = rows[deletes.sequences[rows] >= data.sequences[targets[rows]]]
    is_vector = deletes.kinds[rows] == DELETION_VECTOR
    has_vector = np.zeros(len(data.paths), bool)
    is_applied = np.zeros(len(targets), bool)
    has_vector[targets[rows[is_vector]]] = True
    is_applied[rows] = is_vector | ~has_vector[targets[rows]]
    return is_applied, has_vector


def _as_ages(*sequences: Numbers) -> list[Numbers]:
    """Small numbers in the same order."""
    ranks = np.concatenate(sequences)
    if ranks.min(initial=0) < 0 or ranks.max(initial=0) >= 2**32:  # real ones are small enough as they are
        ranks = np.unique(ranks, return_inverse=True)[1]
    return np.split(ranks, np.cumsum([len(each) for each in sequences[:-1]]))


def _add_unscoped(match: DeleteMatch) -> None:
    rows = np.flatnonzero(match.is_partition_scoped)
    files = np.flatnonzero(~match.has_vector)
    data = match.data.take(files)
    deletes = match.deletes.take(rows)
    # Position deletes from before a compaction seem to apply to its output, but cannot name it.
    written = np.maximum(data.sequences, data.file_sequences)
    delete_ages, data_ages, written_ages = _as_ages(deletes.sequences, data.sequences, written)
    # Unlike an equality delete, a position delete applies to the files of its own commit.
    side = Side(deletes.partitions, delete_ages + 1, rows)
    match.delete_counts[files] += count_newer(Side(data.partitions, data_ages, files), side)
    match.effective_counts[files] += count_newer(Side(data.partitions, written_ages, files), side)
    oldest = min_by_group(data.partitions, len(match.partitions), data.sequences)
    match.is_applied[rows] = deletes.sequences >= oldest[deletes.partitions]


def _add_equality(match: DeleteMatch, matcher: EqualityMatcher, delete_rows: Numbers, most_counted: int) -> DeleteMatch:
    data_ages, delete_ages = _as_ages(match.data.sequences, match.deletes.sequences)
    data = Side(match.data.partitions, data_ages, np.arange(len(data_ages)))
    deletes = Side(match.deletes.partitions, delete_ages, delete_rows)
    matched = _EqualityMatch(matcher, data, deletes, match.deletes.kinds == EQUALITY_DELETES, match.is_global)
    counts = matched.counts(most_counted)
    return match._replace(
        delete_counts=match.delete_counts + counts,
        effective_counts=match.effective_counts + counts,
        is_applied=match.is_applied | matched.reaching(np.broadcast_to(counts, len(data_ages)) > 0),
        equality=matched,
    )
