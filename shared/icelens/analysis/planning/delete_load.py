"""Sums up the matching of deletes to data files, one batch of partitions at a time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icelens.analysis.planning.deletes import (
    DeleteLoad,
    FileSelection,
    Piles,
    SelectedByDeletes,
    TakenForDeletes,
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

_PILE = FILE_DELETE_THRESHOLD.default  # so many deletes on one data file make a pile
_ANY_SEQUENCE = np.iinfo(np.int64).max


class _Selected(NamedTuple):
    """The fields of `SelectedByDeletes`, each with one figure for every partition of a batch."""

    file_counts: Numbers
    right_sized_counts: Numbers
    right_sized_bytes: Numbers
    over_ratio_counts: Numbers
    over_file_threshold_counts: Numbers


class _PileTally:
    """Counts the piled-up deletes that were added before a sequence number."""

    def __init__(self, layout: Layout, index: DeleteFileIndex, added_before: int) -> None:
        self._added_before = added_before
        self._file_counts = np.zeros(len(layout.partitions), np.int64)
        self._record_counts = np.zeros(len(layout.partitions), np.int64)
        # Every batch meets the table's global deletes, and each must count once.
        self._is_global_counted = np.zeros(index.global_count, bool)

    def add(self, match: DeleteMatch, positions: list[int], is_in_a_pile: Mask) -> None:
        is_counted = is_in_a_pile & (match.deletes.file_sequences < self._added_before)
        self._is_global_counted |= is_counted[match.is_global]
        is_counted &= ~match.is_global
        scoped_files, scoped_records = _count_scoped(match, is_counted & match.is_file_scoped)
        shared_files, shared_records = _count_shared(match, is_counted & ~match.is_file_scoped)
        if self._added_before != _ANY_SEQUENCE:
            shared_files[shared_files < _PILE] = 0  # one older delete alone is in a pile only because of newer ones
        self._file_counts[positions] = scoped_files + shared_files
        self._record_counts[positions] = _within_the_data(match, scoped_records + shared_records)

    def piles(self) -> Piles:
        return Piles(self._file_counts.data, self._record_counts.data, int(self._is_global_counted.sum()))


def _count_scoped(match: DeleteMatch, is_counted: Mask) -> tuple[Numbers, Numbers]:
    """For each partition: the deletes that name one data file, beyond each file's first, and the records that go."""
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


def _count_shared(match: DeleteMatch, is_counted: Mask) -> tuple[Numbers, Numbers]:
    """For each partition: the deletes of the whole of it, and the records that they delete by position."""
    shared = match.deletes.take(is_counted)
    records = np.where(shared.kinds == EQUALITY_DELETES, 0, shared.records)
    partition_count = len(match.partitions)
    return sum_by_group(shared.partitions, partition_count), sum_by_group(shared.partitions, partition_count, records)


def measure_delete_load(
    layout: Layout,
    selections: Sequence[FileSelection],
    properties: TableProperties,
    compacted_at: int | None,
    deadline: Deadline,
) -> DeleteLoad:
    """Sum up a table's deletes for each selection, of which Spark's usual one comes first.

    `compacted_at` is the sequence number at which the newest compaction chose its files.
    """
    delete_count = sum(layout.file_counts[POSITION_DELETES:])
    thresholds = [each.delete_file_threshold for each in selections if each.delete_file_threshold <= delete_count]
    index = DeleteFileIndex(layout, most_counted=max([_PILE, *thresholds]), deadline=deadline)
    load = _sum_up(layout, index, selections, properties, compacted_at)
    if index.reassign_misfiled_deletes():
        load = _sum_up(layout, index, selections, properties, compacted_at)
    return load


def _sum_up(
    layout: Layout,
    index: DeleteFileIndex,
    selections: Sequence[FileSelection],
    properties: TableProperties,
    compacted_at: int | None,
) -> DeleteLoad:
    spark_selection, *other_selections = selections
    has_position_deletes = layout.file_counts[POSITION_DELETES] > 0
    load = DeleteLoad(partitions=layout.partitions)
    rewrites = PositionDeleteTally(layout, properties)
    piles = _PileTally(layout, index, _ANY_SEQUENCE)
    older_piles = _PileTally(layout, index, compacted_at or 0)
    is_global_applied = np.zeros(index.global_count, bool)
    taken_by_others = np.zeros((len(other_selections), len(TakenForDeletes._fields), len(layout.partitions)), np.int64)

    for match in index.matches():
        load.dangling_count += int((~match.is_applied & ~match.is_global).sum())
        is_global_applied |= match.is_applied[match.is_global]
        load.position_deleted_record_count += _count_deleted_records(match)
        load.unapplied = _with_unapplied(load.unapplied, match)

        selected, is_taken = _select(match, spark_selection)
        _add_selected(load, match, selected)
        if has_position_deletes:
            rewrites.add(match, is_taken)

        positions = [partition.position for partition in match.partitions]
        for taken, selection in zip(taken_by_others, other_selections, strict=True):
            selected, _ = _select(match, selection)
            taken[:, positions] = [selected.file_counts, selected.right_sized_counts, selected.right_sized_bytes]

        is_in_a_pile = _find_piles(match)
        piles.add(match, positions, is_in_a_pile)
        if compacted_at is not None:
            older_piles.add(match, positions, is_in_a_pile)

    if not layout.capped:  # a global delete may apply in a partition that was left out
        load.dangling_count += int((~is_global_applied).sum())
    load.misfiled_count = index.misfiled_count
    for taken, selection in zip(taken_by_others, other_selections, strict=True):
        load.taken[selection] = TakenForDeletes(*(figure.data for figure in taken))
    load.piles = piles.piles()
    load.older_piles = older_piles.piles()
    if has_position_deletes:
        load.predict_rewrites = rewrites.predict
    return load


def _count_deleted_records(match: DeleteMatch) -> int:
    unspent = match.deletes.take(match.effective_position_deletes(np.ones(len(match.data.paths), bool)))
    return sum(
        _within_the_data(match, sum_by_group(unspent.partitions, len(match.partitions), unspent.records)).tolist()
    )


def _with_unapplied(earlier: UnappliedDeletes | None, match: DeleteMatch) -> UnappliedDeletes | None:
    """A position delete counts even if a vector has replaced it, since the vector has its rows."""
    data = match.data
    deletes = match.deletes
    first_written = min_by_group(data.partitions, len(match.partitions), data.file_sequences)
    is_equality = match.is_applied & (deletes.kinds == EQUALITY_DELETES)
    is_unscoped = match.is_partition_scoped & (deletes.sequences >= first_written[deletes.partitions])
    names_a_file = match.targets >= 0
    recorded = deletes.sequences[is_equality | is_unscoped | names_a_file]
    if not len(recorded):
        return earlier
    # No position delete is older than the file that it names.
    files = [data.file_sequences[match.targets[names_a_file]], first_written[deletes.partitions[is_unscoped]]]
    found = UnappliedDeletes(int(recorded.min()), int(np.concatenate([recorded, *files]).min()))
    return UnappliedDeletes(*map(min, found, earlier or found))


def _within_the_data(match: DeleteMatch, deleted_by_partition: Numbers) -> Numbers:
    """Deletes can repeat each other, but a partition cannot lose more rows than it has."""
    records = sum_by_group(match.data.partitions, len(match.partitions), match.data.records)
    within: Numbers = np.minimum(deleted_by_partition, records)
    return within


def _is_over_ratio(match: DeleteMatch, threshold: float) -> Mask:
    is_over: Mask = match.deleted_records / np.maximum(match.data.records, 1) >= threshold
    return is_over


def _select(match: DeleteMatch, selection: FileSelection) -> tuple[_Selected, Mask]:
    """Return what a compaction takes for its deletes, and which data files it takes for any reason."""
    data = match.data
    partition_count = len(match.partitions)
    is_over_ratio = _is_over_ratio(match, selection.delete_ratio_threshold)
    is_over_threshold = ~is_over_ratio & (match.effective_counts >= selection.delete_file_threshold)
    is_selected = is_over_ratio | (match.delete_counts >= selection.delete_file_threshold)
    is_right_sized = (data.sizes >= selection.sizes.min_size) & (data.sizes <= selection.sizes.max_size)
    is_extra = is_selected & is_right_sized
    selected = _Selected(
        file_counts=sum_by_group(data.partitions[is_selected], partition_count),
        right_sized_counts=sum_by_group(data.partitions[is_extra], partition_count),
        right_sized_bytes=sum_by_group(data.partitions[is_extra], partition_count, data.sizes[is_extra]),
        over_ratio_counts=sum_by_group(data.partitions[is_over_ratio], partition_count),
        over_file_threshold_counts=sum_by_group(data.partitions[is_over_threshold], partition_count),
    )
    return selected, is_selected | ~is_right_sized


def _add_selected(load: DeleteLoad, match: DeleteMatch, selected: _Selected) -> None:
    rows = np.flatnonzero(selected.file_counts)
    partitions = map(match.partitions.__getitem__, rows.tolist())
    figures = map(SelectedByDeletes, *(column[rows].tolist() for column in selected))
    load.selected.update(zip(partitions, figures, strict=True))


def _find_piles(match: DeleteMatch) -> Mask:
    """Mark the deletes of the data files that have several, or many deleted rows, by the default thresholds."""
    has_pile = match.effective_counts >= _PILE
    is_burdened = has_pile | _is_over_ratio(match, DELETE_RATIO_THRESHOLD.default)
    # A delete with no target has the index -1, which finds the False that is appended.
    names_a_burdened_file = match.is_applied & np.append(is_burdened, False)[match.targets]

    # A vector replaces its file's other position deletes, so no partition's deletes pile up on such a file.
    piled = match.data.take(has_pile & ~match.has_vector)
    first_written = min_by_group(
        piled.partitions, len(match.partitions), np.maximum(piled.sequences, piled.file_sequences)
    )
    reaches_a_pile = match.is_partition_scoped & (match.deletes.sequences >= first_written[match.deletes.partitions])

    is_in_a_pile: Mask = names_a_burdened_file | reaches_a_pile | match.equality_deletes_of(has_pile)
    return is_in_a_pile
