"""Sums up the matching of deletes to data files, one batch of partitions at a time."""

from collections.abc import Sequence

import numpy as np

from icelens.analysis.measures.deletes import DeleteLoad, PiledUpDeletes, SelectedByDeletes, Selection, TakenForDeletes
from icelens.analysis.measures.position_deletes import PositionDeleteTally
from icelens.analysis.properties import DELETE_RATIO_THRESHOLD, FILE_DELETE_THRESHOLD, TableProperties
from icelens.iceberg.bounds import Mask, Numbers
from icelens.iceberg.delete_index import DeleteFileIndex, Match
from icelens.iceberg.digest import EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.file_columns import least, sums
from icelens.iceberg.layout import Layout

_PILE = FILE_DELETE_THRESHOLD.default


def measure_delete_load(
    layout: Layout, selections: Sequence[Selection], properties: TableProperties, compacted_at: int | None
) -> DeleteLoad:
    """Spark's selection comes first. `compacted_at` is the sequence number of the newest compaction."""
    delete_count = sum(layout.file_counts[POSITION_DELETES:])
    thresholds = [each.delete_file_threshold for each in selections if each.delete_file_threshold <= delete_count]
    index = DeleteFileIndex(layout, most_counted=max([_PILE, *thresholds]))
    load = _sum_up(layout, index, selections, properties, compacted_at)
    if index.rehome_strays():
        load = _sum_up(layout, index, selections, properties, compacted_at)
    return load


def _sum_up(
    layout: Layout,
    index: DeleteFileIndex,
    selections: Sequence[Selection],
    properties: TableProperties,
    compacted_at: int | None,
) -> DeleteLoad:
    load, tally = DeleteLoad(), PositionDeleteTally(layout, properties)
    taken_by_others = np.zeros((len(selections) - 1, 3, len(layout.partitions)), np.int64)
    load.taken_by_others = [TakenForDeletes(*(figure.data for figure in each)) for each in taken_by_others]
    global_is_applied = np.zeros(index.global_count, bool)
    cutoffs = {np.iinfo(np.int64).max: load.piled_up}
    if compacted_at is not None:
        cutoffs[compacted_at] = load.piled_up_before_compaction
    global_is_piled_up = np.zeros((len(cutoffs), index.global_count), bool)

    for match in index.matches():
        load.dangling_count += int((~match.is_applied & ~match.is_global).sum())
        global_is_applied |= match.is_applied[match.is_global]
        load.position_deleted_record_count += _count_deleted_records(match)
        figures, is_taken = _select(match, selections[0])
        _add_selected(load, match, figures)
        positions = [partition.position for partition in match.partitions]
        for taken, selection in zip(taken_by_others, selections[1:], strict=True):
            taken[:, positions] = _select(match, selection)[0][:3]
        if layout.file_counts[POSITION_DELETES]:
            tally.add(match, is_taken)
        in_a_pile = _find_piles(match)
        for position, (added_before, piled_up) in enumerate(cutoffs.items()):
            counted = in_a_pile & (match.deletes.file_sequences < added_before)
            _add_piles(piled_up, match, counted & ~match.is_global, is_whole=piled_up is load.piled_up)
            global_is_piled_up[position] |= counted[match.is_global]

    for piled_up, is_piled_up in zip(cutoffs.values(), global_is_piled_up, strict=True):
        piled_up.file_count += int(is_piled_up.sum())
    if not layout.capped:
        load.dangling_count += int((~global_is_applied).sum())
    load.misfiled_count = index.misfiled_count
    if layout.file_counts[POSITION_DELETES]:
        load.predict_rewrites = tally.predict
    return load


def _count_deleted_records(match: Match) -> int:
    unspent = match.deletes.take(match.unspent_position_deletes(np.ones(len(match.data.paths), bool)))
    return _within_the_data(match, sums(unspent.partitions, len(match.partitions), unspent.records))


def _within_the_data(match: Match, deleted_by_partition: Numbers) -> int:
    """Deletes can repeat each other, but a partition cannot lose more rows than it has."""
    records = sums(match.data.partitions, len(match.partitions), match.data.records)
    return sum(np.minimum(deleted_by_partition, records).tolist())


def _is_over_ratio(match: Match, threshold: float) -> Mask:
    is_over: Mask = match.deleted_records / np.maximum(match.data.records, 1) >= threshold
    return is_over


def _select(match: Match, selection: Selection) -> tuple[list[Numbers], Mask]:
    """Each partition's `SelectedByDeletes`, and the files that its compaction would take for any reason."""
    data, size, threshold = match.data, len(match.partitions), selection.delete_file_threshold
    is_over_ratio = _is_over_ratio(match, selection.delete_ratio_threshold)
    is_selected = is_over_ratio | (match.delete_counts >= threshold)
    is_right_sized = (data.sizes >= selection.sizes.min_size) & (data.sizes <= selection.sizes.max_size)
    is_extra = is_selected & is_right_sized
    figures = [
        sums(data.partitions[is_selected], size),
        sums(data.partitions[is_extra], size),
        sums(data.partitions[is_extra], size, data.sizes[is_extra]),
        sums(data.partitions[is_over_ratio], size),
        sums(data.partitions[~is_over_ratio & (match.unspent_counts >= threshold)], size),
    ]
    return figures, is_selected | ~is_right_sized


def _add_selected(load: DeleteLoad, match: Match, figures: list[Numbers]) -> None:
    rows = np.flatnonzero(figures[0])
    selected = map(SelectedByDeletes, *(figure[rows].tolist() for figure in figures))
    load.selected.update(zip(map(match.partitions.__getitem__, rows.tolist()), selected, strict=True))


def _find_piles(match: Match) -> Mask:
    """The deletes of the files that have several, or many deleted rows, by the default thresholds."""
    data, deletes = match.data, match.deletes
    has_pile = match.unspent_counts >= _PILE
    is_burdened = has_pile | _is_over_ratio(match, DELETE_RATIO_THRESHOLD.default)
    scoped = match.is_applied & np.append(is_burdened, False)[match.targets]
    piled = data.take(has_pile & ~match.has_vector)
    written = least(piled.partitions, len(match.partitions), np.maximum(piled.sequences, piled.file_sequences))
    unscoped = match.is_unscoped & (deletes.sequences >= written[deletes.partitions])
    in_a_pile: Mask = scoped | unscoped | match.equality_deletes_of(has_pile)
    return in_a_pile


def _add_piles(total: PiledUpDeletes, match: Match, is_counted: Mask, is_whole: bool) -> None:
    data, deletes, size = match.data, match.deletes, len(match.partitions)
    is_scoped = is_counted & match.is_scoped
    targets, file_count = match.targets[is_scoped], len(data.paths)
    total.file_count += int(np.maximum(sums(targets, file_count) - 1, 0).sum())
    scoped_records = np.minimum(match.deleted_records, sums(targets, file_count, deletes.records[is_scoped]))

    shared = deletes.take(is_counted & ~match.is_scoped)
    shared_counts = sums(shared.partitions, size)
    # Among older deletes, one alone is part of a pile only because of newer ones.
    total.file_count += int(shared_counts[is_whole | (shared_counts >= _PILE)].sum())
    shared_records = sums(shared.partitions, size, np.where(shared.kinds == EQUALITY_DELETES, 0, shared.records))
    total.record_count += _within_the_data(match, sums(data.partitions, size, scoped_records) + shared_records)
