"""Measures a table's deletes: which dangle, which have piled up, and which make a compaction select a data file.

`DeleteFileIndex` matches delete files to data files for a few partitions at a time, and this file adds up those
matches. A `DeleteMatch` holds numpy arrays, with one entry for each data file or for each delete file.

A position delete file is *file-scoped* if it names one data file, and *partition-scoped* otherwise. An equality delete
file of an unpartitioned spec is *global*. A delete is *effective* unless it is known to remove no row. It
*dangles* if it applies to no live data file. Deletes have *piled up* on a data file that has several delete files, or
many deleted rows. A *selection* is the thresholds by which one engine's compaction picks files.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icelens.analysis.planning.deletes import (
    DeleteStats,
    FileSelection,
    PiledUpByPartition,
    SelectedByDeletes,
    SelectedByPartition,
    UnappliedDeletes,
)
from icelens.analysis.planning.position_deletes import PositionDeleteTally
from icelens.analysis.policy.properties import DELETE_RATIO_THRESHOLD, FILE_DELETE_THRESHOLD, TableProperties
from icelens.clock import Deadline
from icelens.iceberg.deletes.delete_index import DeleteFileIndex, DeleteMatch
from icelens.iceberg.deletes.file_columns import min_by_group, sum_by_group
from icelens.iceberg.digest import EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import Layout
from icelens.iceberg.statistics.ranks import Mask, Numbers

_PILED_UP_COUNT = FILE_DELETE_THRESHOLD.default  # deletes have piled up on a data file that has so many delete files
_ANY_SEQUENCE = np.iinfo(np.int64).max  # above every sequence number, so that deletes of any age are counted


class _SelectedColumns(NamedTuple):
    """The fields of `SelectedByDeletes`, in order, each as an array over the partitions of one match."""

    file_counts: Numbers
    right_sized_counts: Numbers
    right_sized_bytes: Numbers
    over_ratio_counts: Numbers
    over_file_threshold_counts: Numbers


class _PiledUpTally:
    """Counts, by partition, the piled-up deletes that were added before a sequence number."""

    def __init__(self, layout: Layout, index: DeleteFileIndex, added_before: int) -> None:
        self._added_before = added_before
        self._file_counts = np.zeros(len(layout.partitions), np.int64)
        self._record_counts = np.zeros(len(layout.partitions), np.int64)
        # Every match includes the table's global deletes, and each must count only once.
        self._is_global_counted = np.zeros(index.global_count, bool)

    def add(self, match: DeleteMatch, positions: list[int], is_piled_up: Mask) -> None:
        """Count the marked deletes of one match. `positions` has the index of each of its partitions in the table."""
        is_counted = is_piled_up & (match.deletes.file_sequences < self._added_before)
        self._is_global_counted |= is_counted[match.is_global]
        is_counted &= ~match.is_global
        scoped_files, scoped_records = _count_file_scoped(match, is_counted & match.is_file_scoped)
        wide_files, wide_records = _count_partition_wide(match, is_counted & ~match.is_file_scoped)
        if self._added_before != _ANY_SEQUENCE:
            # An older delete that is alone in its partition is piled up only because of newer ones.
            wide_files[wide_files < _PILED_UP_COUNT] = 0
        self._file_counts[positions] = scoped_files + wide_files
        self._record_counts[positions] = _at_most_all_rows(match, scoped_records + wide_records)

    def result(self) -> PiledUpByPartition:
        return PiledUpByPartition(self._file_counts.data, self._record_counts.data, int(self._is_global_counted.sum()))


def _count_file_scoped(match: DeleteMatch, is_counted: Mask) -> tuple[Numbers, Numbers]:
    """Count, by partition, the marked file-scoped delete files, and the rows that they delete.

    The first delete file of each data file is left out of the count of files.
    """
    targets = match.targets[is_counted]
    data_file_count = len(match.data.paths)
    beyond_the_first = np.maximum(sum_by_group(targets, data_file_count) - 1, 0)
    claimed_records = sum_by_group(targets, data_file_count, match.deletes.records[is_counted])
    records = np.minimum(match.deleted_records, claimed_records)
    partition_count = len(match.partitions)
    return (
        sum_by_group(match.data.partitions, partition_count, beyond_the_first),
        sum_by_group(match.data.partitions, partition_count, records),
    )


def _count_partition_wide(match: DeleteMatch, is_counted: Mask) -> tuple[Numbers, Numbers]:
    """Count, by partition, these delete files that name no one data file, and the rows they delete by position."""
    deletes = match.deletes.take(is_counted)
    records = np.where(deletes.kinds == EQUALITY_DELETES, 0, deletes.records)
    partition_count = len(match.partitions)
    return sum_by_group(deletes.partitions, partition_count), sum_by_group(deletes.partitions, partition_count, records)


def measure_deletes(
    layout: Layout,
    selections: Sequence[FileSelection],
    properties: TableProperties,
    compacted_at: int | None,
    deadline: Deadline,
) -> DeleteStats:
    """Measure a table's deletes, and find the files that each selection takes for them.

    The first selection must be Spark's, with the thresholds that are set for the table. `compacted_at` is the sequence
    number at which the last compaction chose its files.
    """
    # Counting a data file's equality deletes can stop at the highest threshold that some file could reach.
    delete_count = sum(layout.file_counts[POSITION_DELETES:])
    thresholds = [each.delete_file_threshold for each in selections if each.delete_file_threshold <= delete_count]
    index = DeleteFileIndex(layout, most_counted=max([_PILED_UP_COUNT, *thresholds]), deadline=deadline)
    stats = _add_up_matches(layout, index, selections, properties, compacted_at)
    if index.reassign_misfiled_deletes():  # some deletes apply in another partition than the first pass assumed
        stats = _add_up_matches(layout, index, selections, properties, compacted_at)
    return stats


def _add_up_matches(
    layout: Layout,
    index: DeleteFileIndex,
    selections: Sequence[FileSelection],
    properties: TableProperties,
    compacted_at: int | None,
) -> DeleteStats:
    """Make one pass over all the table's matches of deletes to data files."""
    spark_selection, *other_selections = selections
    has_position_deletes = layout.file_counts[POSITION_DELETES] > 0
    stats = DeleteStats(partitions=layout.partitions)
    position_deletes = PositionDeleteTally(layout, properties)
    piled_up = _PiledUpTally(layout, index, _ANY_SEQUENCE)
    older_piled_up = _PiledUpTally(layout, index, compacted_at or 0)
    is_global_applied = np.zeros(index.global_count, bool)
    # Indexed by selection, then by the field of `SelectedByPartition`, then by partition.
    by_others = np.zeros((len(other_selections), len(SelectedByPartition._fields), len(layout.partitions)), np.int64)

    for match in index.matches():
        stats.dangling_count += int((~match.is_applied & ~match.is_global).sum())
        is_global_applied |= match.is_applied[match.is_global]
        stats.position_deleted_record_count += _count_deleted_records(match)
        if unapplied := _find_unapplied(match):
            stats.unapplied = unapplied.combined_with(stats.unapplied)

        selected, is_rewritten = _select_files(match, spark_selection)
        _record_selected(stats, match, selected)
        if has_position_deletes:
            position_deletes.add(match, is_rewritten)

        positions = [partition.position for partition in match.partitions]
        for figures, selection in zip(by_others, other_selections, strict=True):
            selected, _ = _select_files(match, selection)
            figures[:, positions] = [selected.file_counts, selected.right_sized_counts, selected.right_sized_bytes]

        is_piled_up = _find_piled_up(match)
        piled_up.add(match, positions, is_piled_up)
        if compacted_at is not None:
            older_piled_up.add(match, positions, is_piled_up)

    if not layout.capped:  # if IceLens left partitions out as too many, a global delete may apply in one of them
        stats.dangling_count += int((~is_global_applied).sum())
    stats.misfiled_count = index.misfiled_count
    for figures, selection in zip(by_others, other_selections, strict=True):
        stats.selected_by_others[selection] = SelectedByPartition(*(figure.data for figure in figures))
    stats.piled_up = piled_up.result()
    stats.older_piled_up = older_piled_up.result()
    if has_position_deletes:
        stats.predict_rewrites = position_deletes.predict
    return stats


def _count_deleted_records(match: DeleteMatch) -> int:
    """Count the rows that the effective position deletes remove."""
    all_data_files = np.ones(len(match.data.paths), bool)
    deletes = match.deletes.take(match.effective_position_deletes(all_data_files))
    by_partition = sum_by_group(deletes.partitions, len(match.partitions), deletes.records)
    return sum(_at_most_all_rows(match, by_partition).tolist())


def _find_unapplied(match: DeleteMatch) -> UnappliedDeletes | None:
    """Date the oldest delete whose rows may still be in a live data file. None if there is no such delete.

    A position delete file counts even if a deletion vector has replaced it, since the vector took over its rows.
    """
    data = match.data
    deletes = match.deletes
    first_written = min_by_group(data.partitions, len(match.partitions), data.file_sequences)
    is_equality = match.is_applied & (deletes.kinds == EQUALITY_DELETES)
    is_partition_scoped = match.is_partition_scoped & (deletes.sequences >= first_written[deletes.partitions])
    names_a_live_file = match.targets >= 0
    recorded = deletes.sequences[is_equality | is_partition_scoped | names_a_live_file]
    if not len(recorded):
        return None

    # Whatever merges it has been through, a position delete is no older than the data file that it names.
    of_named_files = data.file_sequences[match.targets[names_a_live_file]]
    of_oldest_files = first_written[deletes.partitions[is_partition_scoped]]
    possible = np.concatenate([recorded, of_named_files, of_oldest_files])
    return UnappliedDeletes(int(recorded.min()), int(possible.min()))


def _at_most_all_rows(match: DeleteMatch, deleted_by_partition: Numbers) -> Numbers:
    """Limit each partition's count of deleted rows to the rows that it has, since deletes can repeat each other."""
    records = sum_by_group(match.data.partitions, len(match.partitions), match.data.records)
    limited: Numbers = np.minimum(deleted_by_partition, records)
    return limited


def _is_over_ratio(match: DeleteMatch, threshold: float) -> Mask:
    """Mark the data files of whose rows at least this share is deleted."""
    is_over: Mask = match.deleted_records / np.maximum(match.data.records, 1) >= threshold
    return is_over


def _select_files(match: DeleteMatch, selection: FileSelection) -> tuple[_SelectedColumns, Mask]:
    """Count the data files that a compaction selects for their deletes, and mark those it selects for any reason."""
    data = match.data
    partition_count = len(match.partitions)
    is_over_ratio = _is_over_ratio(match, selection.delete_ratio_threshold)
    is_over_threshold = ~is_over_ratio & (match.effective_counts >= selection.delete_file_threshold)
    is_selected = is_over_ratio | (match.delete_counts >= selection.delete_file_threshold)
    is_right_sized = (data.sizes >= selection.sizes.min_size) & (data.sizes <= selection.sizes.max_size)
    is_extra = is_selected & is_right_sized
    selected = _SelectedColumns(
        file_counts=sum_by_group(data.partitions[is_selected], partition_count),
        right_sized_counts=sum_by_group(data.partitions[is_extra], partition_count),
        right_sized_bytes=sum_by_group(data.partitions[is_extra], partition_count, data.sizes[is_extra]),
        over_ratio_counts=sum_by_group(data.partitions[is_over_ratio], partition_count),
        over_file_threshold_counts=sum_by_group(data.partitions[is_over_threshold], partition_count),
    )
    return selected, is_selected | ~is_right_sized


def _record_selected(stats: DeleteStats, match: DeleteMatch, selected: _SelectedColumns) -> None:
    """Add to `stats.selected` each partition of the match in which deletes select a file."""
    indexes = np.flatnonzero(selected.file_counts)
    partitions = [match.partitions[index] for index in indexes.tolist()]
    columns = [column[indexes].tolist() for column in selected]
    counts = map(SelectedByDeletes, *columns)  # one for each partition
    stats.selected.update(zip(partitions, counts, strict=True))


def _find_piled_up(match: DeleteMatch) -> Mask:
    """Mark the deletes of the data files that have several delete files or many deleted rows.

    It uses IceLens's default thresholds, whatever is set for the table.
    """
    has_several = match.effective_counts >= _PILED_UP_COUNT
    is_over_a_threshold = has_several | _is_over_ratio(match, DELETE_RATIO_THRESHOLD.default)
    # A delete with no target has the index -1, which finds the False that is appended.
    is_piled_file_scoped = match.is_applied & np.append(is_over_a_threshold, False)[match.targets]

    # A deletion vector replaces its file's other position deletes, so no partition-scoped ones pile up on such a file.
    data = match.data.take(has_several & ~match.has_vector)
    written_at = np.maximum(data.sequences, data.file_sequences)
    first_written = min_by_group(data.partitions, len(match.partitions), written_at)
    is_late_enough = match.deletes.sequences >= first_written[match.deletes.partitions]
    is_piled_partition_scoped = match.is_partition_scoped & is_late_enough

    is_piled_up: Mask = is_piled_file_scoped | is_piled_partition_scoped | match.equality_deletes_of(has_several)
    return is_piled_up
