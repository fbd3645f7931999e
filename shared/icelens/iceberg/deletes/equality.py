"""Works out which equality delete files apply to which data files, by the tests of Java's DeleteFileIndex.

A delete applies to a data file if both are in the same partition, the delete has the greater sequence number, and no
equality column rules the pair out by its bounds or nulls.

Testing every pair would be too slow. So the deletes are sorted by sequence number, and by their bounds on a few
columns. In each order, a data file can match only those in one range, its *window*. Only the narrowest window is
tested, and only until enough matches are found. Bounds are given as *ranks*: small numbers in the same order as the
values.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.statistics.bounds import ColumnBounds
from icelens.iceberg.statistics.ranks import Mask, Numbers

_PAIRS_AT_A_TIME = 250_000  # roughly how many pairs of files one round tests, which bounds the memory
_SEARCHED_COLUMNS = 3  # how many columns are used to find windows; the others are only tested pair by pair
_SAMPLED_FILES = 2_000  # how many data files, and how many deletes, are sampled to choose those columns
_WIDTH_STEP_BITS = 5  # ranges count as alike if their widths are within a factor of about 2 ** this


class MatchSide(NamedTuple):
    """The files on one side of a match, either data files or delete files, as arrays with an item for each file.

    A file can match a file of the other side only in the same partition, and only if that one has a greater sequence.
    """

    partitions: Numbers  # a number that identifies each file's partition
    sequences: Numbers  # stand-ins for the sequence numbers: in the same order, but small and not negative
    rows: Numbers  # each file's index in the `ColumnBounds` arrays, which are too large to copy for each subset

    def take(self, chosen: Numbers | Mask | slice) -> "MatchSide":
        return MatchSide(self.partitions[chosen], self.sequences[chosen], self.rows[chosen])


class _Windows(NamedTuple):
    """For each file of one side, the range `order[start:end]` of the other side's files that could match it."""

    order: Numbers  # indexes of the other side's files
    starts: Numbers
    ends: Numbers


class EqualityMatcher(NamedTuple):
    """Matches equality deletes to data files, using the bounds of the equality columns."""

    columns: list[ColumnBounds]  # each has the bounds of the data files and of the deletes
    deadline: Deadline

    def count_deletes(self, data: MatchSide, deletes: MatchSide, most: int) -> Numbers:
        """For each data file, how many of the deletes apply to it.

        Counting stops once a file has `most`, so a count of `most` or more may be too low.
        """
        counts = np.zeros(len(data.sequences), np.int64)
        if len(data.sequences) and len(deletes.sequences):
            columns = _most_selective_first(self.columns, data, deletes)
            for alike in _group_alike(columns[:_SEARCHED_COLUMNS], deletes):
                pending = np.flatnonzero(counts < most)
                if not len(pending):
                    break
                counts[pending] += self._count_matches(columns, data.take(pending), alike, most - counts[pending])
        return counts

    def applies_to_any(self, deletes: MatchSide, data: MatchSide) -> Mask:
        """For each delete, whether it applies to any of the data files.

        Every test but that of sequence numbers is symmetric. So this reverses their order, and swaps the two sides.
        """
        newest = max(deletes.sequences.max(initial=0), data.sequences.max(initial=0))
        files = deletes._replace(sequences=newest - deletes.sequences)
        others = data._replace(sequences=newest - data.sequences)
        return self.count_deletes(files, others, most=1) > 0

    def _count_matches(
        self, columns: list[ColumnBounds], files: MatchSide, others: MatchSide, wanted: Numbers
    ) -> Numbers:
        """For each of `files`, how many of `others` match it, stopping at its number in `wanted`.

        `others` must be one group from `_group_alike`.
        """
        deciding = [column for column in columns if _can_rule_out(column, files, others)]
        if not deciding:
            return count_newer(files, others)

        windows = _newer_than(files, others)
        for column in columns[:_SEARCHED_COLUMNS]:
            if column.is_bounded[others.rows[0]]:
                windows = _narrower(windows, _overlapping(column, files, others))

        # Each round tests up to `step` more files from the end of every unfinished window, and `step` then doubles.
        # Where bounds overlap widely the first few tries suffice, and where they do not the windows are small.
        order, starts, ends = windows
        counts = np.zeros(len(starts), np.int64)
        unfinished = np.flatnonzero(starts < ends)
        step = min(wanted.max(), 2)
        while len(unfinished):
            self.deadline.check("matching equality deletes to data files")
            tries = np.minimum(ends[unfinished] - starts[unfinished], step)
            # The pairs to test, as two arrays of indexes into `files` and `others`.
            file = np.repeat(unfinished, tries)
            other = order[np.repeat(ends[unfinished] - np.cumsum(tries), tries) + np.arange(len(file))]
            is_possible = others.sequences[other] > files.sequences[file]
            for column in deciding:
                file = file[is_possible]
                other = other[is_possible]
                is_possible = ~_is_ruled_out(column.take(files.rows[file]), column.take(others.rows[other]))
            np.add.at(counts, file[is_possible], 1)

            ends[unfinished] -= tries
            unfinished = unfinished[(starts[unfinished] < ends[unfinished]) & (counts[unfinished] < wanted[unfinished])]
            step = max(1, min(2 * step, _PAIRS_AT_A_TIME // max(1, len(unfinished))))
        return counts


def count_newer(files: MatchSide, others: MatchSide) -> Numbers:
    """For each file, how many of the others are in its partition and have a greater sequence number."""
    windows = _newer_than(files, others)
    return windows.ends - windows.starts


def _most_selective_first(columns: list[ColumnBounds], files: MatchSide, others: MatchSide) -> list[ColumnBounds]:
    """Sorts the columns by how few pairs overlap on them in a sample, unless all are searched anyway.

    With a key such as (tenant, region, kind, id), every file may have the same range on the first three columns. Only
    `id` then tells files apart, so the search must use it.
    """
    if len(columns) <= _SEARCHED_COLUMNS:
        return columns
    some_files = files.take(slice(None, None, 1 + len(files.rows) // _SAMPLED_FILES))
    some_others = others.take(slice(None, None, 1 + len(others.rows) // _SAMPLED_FILES))
    return sorted(columns, key=lambda column: _count_overlapping_pairs(column, some_files, some_others))


def _count_overlapping_pairs(column: ColumnBounds, files: MatchSide, others: MatchSide) -> int:
    """How many pairs of a file and another in its partition have bounds that overlap on this column."""
    own_lowers, own_uppers = _ranges(column, files, column.is_bounded[files.rows])
    lowers, uppers = _ranges(column, others, column.is_bounded[others.rows])
    begun = np.searchsorted(np.sort(lowers), own_uppers, "right")
    ended = np.searchsorted(np.sort(uppers), own_lowers)
    return int((begun - ended).sum())


def _ranges(column: ColumnBounds, files: MatchSide, is_bounded: Mask) -> tuple[Numbers, Numbers]:
    """Each file's lower and upper bound, shifted by its partition so that ranges of two partitions never meet.

    A file that is not bounded gets the whole range of its partition.
    """
    span = 2 * len(column.lower)  # bounds are ranks, and n files have at most 2n different ones
    lowers = np.where(is_bounded, column.lower[files.rows], 0)
    uppers = np.where(is_bounded, column.upper[files.rows], span - 1)
    return files.partitions * span + lowers, files.partitions * span + uppers


def _group_alike(columns: list[ColumnBounds], files: MatchSide) -> Iterator[MatchSide]:
    """Splits files into groups that are alike on every column: in the width of their range, and in having nulls.

    One wide or unbounded file among narrow ones would put them all in every window.
    """
    group_ids = np.zeros(len(files.sequences), np.int64)
    for column in columns:
        bounds = column.take(files.rows)
        width_steps = np.frexp(np.maximum(bounds.upper - bounds.lower, 0))[1] // _WIDTH_STEP_BITS
        # Each column adds six bits: the class of its width, which is 0 if unbounded, and one bit for nulls.
        group_ids = 64 * group_ids + 2 * np.where(bounds.is_bounded, width_steps + 1, 0) + bounds.may_hold_nulls
    for group_id in sorted(set(group_ids.tolist())):  # not np.unique, which would load the module numpy.ma
        yield files.take(group_ids == group_id)


def _can_rule_out(column: ColumnBounds, files: MatchSide, others: MatchSide) -> bool:
    """Whether this column's bounds or nulls could rule out any pair at all."""
    if column.is_bounded[others.rows].any() and column.is_bounded[files.rows].any():
        return True
    return bool(column.is_all_null[others.rows].any() or column.is_all_null[files.rows].any())


def _is_ruled_out(own: ColumnBounds, theirs: ColumnBounds) -> Mask:
    """For each pair of files, whether this column shows that they have no value in common. Two nulls are equal."""
    by_nulls = (own.is_all_null & ~theirs.may_hold_nulls) | (theirs.is_all_null & ~own.may_hold_nulls)
    are_apart = own.is_bounded & theirs.is_bounded & ((own.lower > theirs.upper) | (theirs.lower > own.upper))
    is_ruled_out: Mask = ~(own.may_hold_nulls & theirs.may_hold_nulls) & (by_nulls | are_apart)
    return is_ruled_out


def _newer_than(files: MatchSide, others: MatchSide) -> _Windows:
    """For each file, the window of the others that are in its partition and have a greater sequence number."""
    span = max(files.sequences.max(initial=0), others.sequences.max()) + 1
    keys = others.partitions * span + others.sequences  # these sort by partition, and then by sequence number
    order = np.argsort(keys)
    keys = keys[order]
    starts = np.searchsorted(keys, files.partitions * span + files.sequences, "right")
    return _Windows(order, starts, np.searchsorted(keys, (files.partitions + 1) * span))


def _overlapping(column: ColumnBounds, files: MatchSide, others: MatchSide) -> _Windows:
    """For each file, the window of the others whose bounds on this column may overlap its own.

    The others must all be bounded, and all be the same in whether they may hold nulls.
    """
    may_share_a_null = column.may_hold_nulls[files.rows] & column.may_hold_nulls[others.rows[0]]
    own_lowers, own_uppers = _ranges(column, files, column.is_bounded[files.rows] & ~may_share_a_null)
    lowers, uppers = _ranges(column, others, column.is_bounded[others.rows])
    order = np.argsort(lowers)
    starts = np.searchsorted(np.maximum.accumulate(uppers[order]), own_lowers)
    return _Windows(order, starts, np.searchsorted(lowers[order], own_uppers, "right"))


def _narrower(first: _Windows, second: _Windows) -> _Windows:
    """For each file, whichever of its two windows is smaller."""
    takes_second = second.ends - second.starts < first.ends - first.starts
    offset = len(first.order)
    return _Windows(
        np.concatenate([first.order, second.order]),
        np.where(takes_second, second.starts + offset, first.starts),
        np.where(takes_second, second.ends + offset, first.ends),
    )
