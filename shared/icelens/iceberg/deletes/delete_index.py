"""Works out which delete files apply to which data files, as Java's DeleteFileIndex does.

Files are held in numpy arrays, and partitions are matched in batches, which bounds the memory. There are four cases:

- A *file-scoped* position delete file or deletion vector names one data file.
- A *partition-scoped* position delete file may name any data file of its partition that is not newer than itself.
- An equality delete file applies to the older data files of its partition whose bounds overlap its own.
- A *global* equality delete file has an unpartitioned spec, and applies in every partition.

A delete file can apply by the spec, and yet be known to remove no row: a position delete file cannot name a data file
that was written after it, such as the output of a compaction. A delete that may remove a row is *effective*.

A file-scoped delete is *misfiled* if its writer recorded it under another partition than that of its data file.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.deletes.equality import EqualityMatcher, MatchSide, count_newer
from icelens.iceberg.deletes.file_columns import FileColumns, gather_files, min_by_group, sum_by_group
from icelens.iceberg.digest import DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.statistics.bounds import ColumnBounds, DigestRange, has_statistics, read_bounds
from icelens.iceberg.statistics.ranks import Mask, Numbers

_FILES_IN_A_BATCH = 50_000
_NO_TARGET = -1  # in place of the index of a data file, where there is none


class DeleteMatch(NamedTuple):
    """The data and delete files of one batch of partitions, and how they apply to each other."""

    partitions: list[Partition]
    data: FileColumns
    deletes: FileColumns  # the batch's own delete files, followed by the table's global equality deletes
    # Arrays with an item for each data file. Equality deletes are counted only up to the index's `most_counted`.
    delete_counts: Numbers  # how many delete files apply to it
    effective_counts: Numbers  # how many of those may remove a row
    deleted_records: Numbers  # the rows that file-scoped deletes remove; other deletes do not say
    has_vector: Mask  # whether a deletion vector applies to it
    # Arrays with an item for each delete file.
    targets: Numbers  # the index in `data` of the file that it names, or -1 if it names no single live file
    is_applied: Mask  # whether it applies to any data file of the batch
    is_global: Mask  # whether it is a global equality delete
    equality: "_EqualityMatch | None"  # None if the batch has no equality deletes

    @property
    def is_file_scoped(self) -> Mask:
        """Which delete files are position deletes or deletion vectors for a single data file."""
        is_file_scoped: Mask = (self.deletes.kinds != EQUALITY_DELETES) & (self.deletes.paths != 0)
        return is_file_scoped

    @property
    def is_partition_scoped(self) -> Mask:
        """Which delete files are position deletes that may name any data file of their partition."""
        is_partition_scoped: Mask = (self.deletes.kinds == POSITION_DELETES) & (self.deletes.paths == 0)
        return is_partition_scoped

    def effective_position_deletes(self, is_live: Mask) -> Mask:
        """Which position deletes and vectors could still remove a row if only the data files in `is_live` were left."""
        live = self.data.take(is_live)
        first_written = min_by_group(live.partitions, len(self.partitions), live.file_sequences)
        names_live_file = np.append(is_live, False)[self.targets]  # a target of -1 picks the False
        has_older_live_file = self.deletes.sequences >= first_written[self.deletes.partitions]
        may_name_live_file = self.is_partition_scoped & has_older_live_file
        is_effective: Mask = self.is_applied & (names_live_file | may_name_live_file)
        return is_effective

    def equality_deletes_of(self, is_chosen: Mask) -> Mask:
        """Which delete files are equality deletes that apply to any of the chosen data files."""
        return self.equality.applying_to(is_chosen) if self.equality else np.zeros(len(self.targets), bool)


class _EqualityMatch:
    """Matches one batch's equality deletes: each partition's own with its data files, and the global ones with all."""

    def __init__(
        self, matcher: EqualityMatcher, data: MatchSide, deletes: MatchSide, is_equality: Mask, is_global: Mask
    ) -> None:
        self._matcher = matcher
        self._size = len(is_equality)
        # Global deletes are all in partition 0, so they are matched with a copy of the data files that is too.
        everywhere = data._replace(partitions=np.zeros_like(data.partitions))
        scopes = ((data, np.flatnonzero(is_equality & ~is_global)), (everywhere, np.flatnonzero(is_global)))
        # For the batch's own deletes and for the global ones: the data files, the deletes' indexes, and the deletes.
        self._scopes = [(files, rows, deletes.take(rows)) for files, rows in scopes if len(rows)]

    def counts(self, most: int) -> Numbers | int:
        """For each data file, how many equality deletes apply. Counting may stop at `most`."""
        return sum(self._matcher.count_deletes(data, deletes, most) for data, _, deletes in self._scopes)

    def applying_to(self, is_chosen: Mask) -> Mask:
        """Which delete files are equality deletes that apply to any of the chosen data files."""
        applies = np.zeros(self._size, bool)
        for data, rows, deletes in self._scopes:
            applies[rows] = self._matcher.applies_to_any(deletes, data.take(is_chosen))
        return applies


class DeleteFileIndex:
    """Matches the delete files of a layout, which is a snapshot's live files by partition, to its data files.

    Iterate over `matches`. Then call `reassign_misfiled_deletes`, and if it returns True, discard the results and
    iterate again.
    """

    def __init__(self, layout: Layout, most_counted: int, deadline: Deadline) -> None:
        """`most_counted` is the highest count of deletes on one data file that the caller needs to be exact."""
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
        self._global_deletes, self._global_sources = gather_files([self._global_ranges])
        self._unmatched: list[FileColumns] = []  # position deletes that name no data file of their own batch
        self._misfiled: FileColumns | None = None  # those of them whose data file is live in another batch
        self.misfiled_count = 0  # position deletes recorded under another partition than their data file

    @property
    def global_count(self) -> int:
        """The number of global equality delete files."""
        return len(self._global_deletes.paths)

    def matches(self) -> Iterator[DeleteMatch]:
        """Yields the result for each batch of partitions. Partitions to which no delete could apply are left out."""
        self.misfiled_count = 0
        self._unmatched = []
        batch = []
        file_count = 0
        for partition in self._layout.partitions:
            if partition.delete_ranges or self._global_ranges or self._misfiled:
                batch.append(partition)
                file_count += partition.file_count + partition.delete_count
            # Every batch repeats the global deletes, so it must have at least as many files of its own.
            if file_count >= max(_FILES_IN_A_BATCH, self.global_count):
                yield self._match(batch)
                batch = []
                file_count = 0
        if batch:
            yield self._match(batch)

    def reassign_misfiled_deletes(self) -> bool:
        """Finds the file-scoped deletes whose data file was not in their batch, but is live in another partition.

        Such a delete applies to the file that it names, even though its writer recorded another partition. Returns
        whether there are any, in which case the next pass of `matches` puts them with their data files.
        """
        if self._misfiled or not self._unmatched:
            return False
        unmatched = FileColumns(*map(np.concatenate, zip(*self._unmatched, strict=True)))
        live_paths = np.frombuffer(b"".join(self._layout.data_paths()), np.int64)
        has_live_file = _find(unmatched.paths, live_paths) != _NO_TARGET
        if has_live_file.any():
            self._misfiled = unmatched.take(has_live_file)
        return self._misfiled is not None

    def _own_delete_ranges(self, partition: Partition) -> list[FileRange]:
        """A partition's delete files, without any global equality deletes, which every batch gets anyway."""
        if partition.spec_id in self._unpartitioned:
            return [files for files in partition.delete_ranges if files.kind != EQUALITY_DELETES]
        return partition.delete_ranges

    def _match(self, partitions: list[Partition]) -> DeleteMatch:
        """Matches one batch: file-scoped deletes first, then partition-scoped ones, then equality deletes."""
        self._deadline.check("matching deletes to data files")
        data, data_sources = gather_files(partition.data_ranges for partition in partitions)
        own, own_sources = gather_files(map(self._own_delete_ranges, partitions))
        own, kept_rows = self._with_misfiled_deletes(own, data)
        deletes = own.joined(self._global_deletes)
        is_global = np.arange(len(deletes.paths)) >= len(own.paths)
        is_equality = deletes.kinds == EQUALITY_DELETES
        file_count = len(data.paths)

        targets = self._find_targets(data, deletes, ~is_equality & (deletes.paths != 0))
        is_applied, has_vector = _apply_file_scoped(data, deletes, targets)
        applied_targets = targets[is_applied]
        file_scoped_counts = sum_by_group(applied_targets, file_count)
        deleted_records = np.minimum(
            data.records, sum_by_group(applied_targets, file_count, deletes.records[is_applied])
        )
        match = DeleteMatch(
            partitions=partitions,
            data=data,
            deletes=deletes,
            delete_counts=file_scoped_counts,
            effective_counts=file_scoped_counts.copy(),
            deleted_records=deleted_records,
            has_vector=has_vector,
            targets=targets,
            is_applied=is_applied,
            is_global=is_global,
            equality=None,
        )
        if match.is_partition_scoped.any():
            _add_partition_scoped(match)
        if is_equality.any():
            bounds = self._read_bounds(data_sources, [*own_sources, *self._global_sources], file_count)
            # The bounds have the data files, then the batch's own deletes, and the global ones at the very end.
            delete_rows = np.append(file_count + kept_rows, np.arange(-self.global_count, 0))
            match = _add_equality(match, EqualityMatcher(bounds, self._deadline), delete_rows, self._most_counted)
        return match

    def _read_bounds(self, data: list[DigestRange], deletes: list[DigestRange], data_count: int) -> list[ColumnBounds]:
        """The bounds of each equality column for which the data files have statistics. Data files come first."""
        delete_count = sum(end - start for _, start, end in deletes)
        is_delete = np.arange(data_count + delete_count) >= data_count
        return [
            read_bounds(field_id, column, data + deletes, is_delete)
            for field_id, column in self._columns.items()
            if has_statistics(field_id, data)
        ]

    def _with_misfiled_deletes(self, own: FileColumns, data: FileColumns) -> tuple[FileColumns, Numbers]:
        """A batch's delete files after the misfiled ones have been moved, out or in, to the batch of their data file.

        Also returns the row that each had in `own`. That is for finding its bounds, so only equality deletes need it.
        """
        if self._misfiled is None:
            return own, np.arange(len(own.paths))
        is_in_this_batch = _find(own.paths, data.paths) != _NO_TARGET
        stays = (
            (own.kinds == EQUALITY_DELETES) | is_in_this_batch | (_find(own.paths, self._misfiled.paths) == _NO_TARGET)
        )
        arriving = self._misfiled.take(_find(self._misfiled.paths, data.paths) != _NO_TARGET)
        arriving.partitions[:] = -1  # so that they count as misfiled
        return own.take(stays).joined(arriving), np.append(np.flatnonzero(stays), np.zeros_like(arriving.paths))

    def _find_targets(self, data: FileColumns, deletes: FileColumns, is_file_scoped: Mask) -> Numbers:
        """For each delete file, the index of the data file that it names, or `_NO_TARGET`.

        Also moves each such delete to its data file's partition, counts those that were misfiled, and remembers those
        whose data file is not in this batch.
        """
        targets = np.full(len(deletes.paths), _NO_TARGET)
        if is_file_scoped.any():
            targets[is_file_scoped] = _find(deletes.paths[is_file_scoped], data.paths)
            is_found = targets != _NO_TARGET
            data_partitions = data.partitions[targets[is_found]]
            self.misfiled_count += int((deletes.partitions[is_found] != data_partitions).sum())
            deletes.partitions[is_found] = data_partitions
            if (is_unmatched := is_file_scoped & ~is_found).any():
                self._unmatched.append(deletes.take(is_unmatched))
        return targets


def _find(wanted: Numbers, among: Numbers) -> Numbers:
    """For each wanted number, its index in `among`, or `_NO_TARGET` if it is not there."""
    if not len(among):
        return np.full(len(wanted), _NO_TARGET)
    order = np.argsort(among)
    nearest = order[np.searchsorted(among[order], wanted).clip(max=len(among) - 1)]
    return np.where(among[nearest] == wanted, nearest, _NO_TARGET)


def _apply_file_scoped(data: FileColumns, deletes: FileColumns, targets: Numbers) -> tuple[Mask, Mask]:
    """Which delete files apply to the data file that they name, and which data files have a deletion vector.

    A data file's deletion vector takes the place of all its position delete files.
    """
    rows = np.flatnonzero(targets != _NO_TARGET)
    rows = rows[deletes.sequences[rows] >= data.sequences[targets[rows]]]
    is_vector = deletes.kinds[rows] == DELETION_VECTOR
    has_vector = np.zeros(len(data.paths), bool)
    is_applied = np.zeros(len(targets), bool)
    has_vector[targets[rows[is_vector]]] = True
    is_applied[rows] = is_vector | ~has_vector[targets[rows]]
    return is_applied, has_vector


def _as_small_numbers(*sequences: Numbers) -> list[Numbers]:
    """Maps arrays of sequence numbers to numbers from 0 to 2^32, keeping their order across all the arrays."""
    ranks = np.concatenate(sequences)
    if ranks.min(initial=0) < 0 or ranks.max(initial=0) >= 2**32:  # real ones are small enough as they are
        ranks = np.unique(ranks, return_inverse=True)[1]
    return np.split(ranks, np.cumsum([len(each) for each in sequences[:-1]]))


def _add_partition_scoped(match: DeleteMatch) -> None:
    """Adds the partition-scoped position deletes to `match`, in place. They skip data files that have a vector."""
    rows = np.flatnonzero(match.is_partition_scoped)
    files = np.flatnonzero(~match.has_vector)
    data = match.data.take(files)
    deletes = match.deletes.take(rows)
    # A compaction's output keeps an old data sequence number, so position deletes from before the compaction seem to
    # apply to it. Its file sequence number shows that it was written after them, so they cannot name it.
    written = np.maximum(data.sequences, data.file_sequences)
    delete_sequences, data_sequences, written_sequences = _as_small_numbers(deletes.sequences, data.sequences, written)
    # Unlike an equality delete, a position delete applies to the files of its own commit, hence the + 1.
    side = MatchSide(deletes.partitions, delete_sequences + 1, rows)
    match.delete_counts[files] += count_newer(MatchSide(data.partitions, data_sequences, files), side)
    match.effective_counts[files] += count_newer(MatchSide(data.partitions, written_sequences, files), side)
    oldest = min_by_group(data.partitions, len(match.partitions), data.sequences)
    match.is_applied[rows] = deletes.sequences >= oldest[deletes.partitions]


def _add_equality(match: DeleteMatch, matcher: EqualityMatcher, delete_rows: Numbers, most_counted: int) -> DeleteMatch:
    """A copy of `match` with the equality deletes added. `delete_rows` has each delete's row in the bounds."""
    data_sequences, delete_sequences = _as_small_numbers(match.data.sequences, match.deletes.sequences)
    data = MatchSide(match.data.partitions, data_sequences, np.arange(len(data_sequences)))
    deletes = MatchSide(match.deletes.partitions, delete_sequences, delete_rows)
    matched = _EqualityMatch(matcher, data, deletes, match.deletes.kinds == EQUALITY_DELETES, match.is_global)
    counts = matched.counts(most_counted)
    return match._replace(
        delete_counts=match.delete_counts + counts,
        effective_counts=match.effective_counts + counts,
        is_applied=match.is_applied | matched.applying_to(np.broadcast_to(counts, len(data_sequences)) > 0),
        equality=matched,
    )
