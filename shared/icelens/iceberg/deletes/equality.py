"""Which equality deletes reach which data files, by the tests of Java's DeleteFileIndex."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.statistics.bounds import ColumnBounds
from icelens.iceberg.statistics.ranks import Mask, Numbers

_PAIRS_AT_A_TIME = 250_000
_SEARCHED_COLUMNS = 3  # further columns are tested, but do not narrow the search
_SAMPLED_FILES = 2_000
_WIDTH_STEP_BITS = 5


class Side(NamedTuple):
    """Data files, or deletes. Two files can match only in one partition, and if the other's `age` is greater."""

    partitions: Numbers
    ages: Numbers  # small and not negative
    rows: Numbers  # in the columns' bounds, which are too large to copy

    def take(self, chosen: Numbers | Mask | slice) -> "Side":
        return Side(self.partitions[chosen], self.ages[chosen], self.rows[chosen])


class _Windows(NamedTuple):
    """For each file, a range of `order` outside which none of the others can match it."""

    order: Numbers
    starts: Numbers
    ends: Numbers


class EqualityMatcher(NamedTuple):
    columns: list[ColumnBounds]  # each of the data files and the deletes together
    deadline: Deadline

    def count_deletes(self, data: Side, deletes: Side, most: int) -> Numbers:
        """For each data file. A count of `most` or more may be short of the truth, as no rule asks for more."""
        counts = np.zeros(len(data.ages), np.int64)
        if len(data.ages) and len(deletes.ages):
            columns = _most_selective_first(self.columns, data, deletes)
            for alike in _group_alike(columns[:_SEARCHED_COLUMNS], deletes):
                pending = np.flatnonzero(counts < most)
                if not len(pending):
                    break
                counts[pending] += self._count_matches(columns, data.take(pending), alike, most - counts[pending])
        return counts

    def reaches_any(self, deletes: Side, data: Side) -> Mask:
        """For each delete. Every test but that of age is the same both ways."""
        newest = max(deletes.ages.max(initial=0), data.ages.max(initial=0))
        files = deletes._replace(ages=newest - deletes.ages)
        others = data._replace(ages=newest - data.ages)
        return self.count_deletes(files, others, most=1) > 0

    def _count_matches(self, columns: list[ColumnBounds], files: Side, others: Side, wanted: Numbers) -> Numbers:
        deciding = [column for column in columns if _can_rule_out(column, files, others)]
        if not deciding:
            return count_newer(files, others)

        windows = _newer_than(files, others)
        for column in columns[:_SEARCHED_COLUMNS]:
            if column.is_bounded[others.rows[0]]:
                windows = _narrower(windows, _overlapping(column, files, others))

        # Where bounds overlap widely the first few tries suffice, and where they do not the windows are small.
        order, starts, ends = windows
        counts = np.zeros(len(starts), np.int64)
        unsettled = np.flatnonzero(starts < ends)
        step = min(wanted.max(), 2)
        while len(unsettled):
            self.deadline.check("matching equality deletes to data files")
            tries = np.minimum(ends[unsettled] - starts[unsettled], step)
            file = np.repeat(unsettled, tries)
            other = order[np.repeat(ends[unsettled] - np.cumsum(tries), tries) + np.arange(len(file))]
            is_possible = others.ages[other] > files.ages[file]
            for column in deciding:
                file = file[is_possible]
                other = other[is_possible]
                is_possible = ~_is_ruled_out(column.take(files.rows[file]), column.take(others.rows[other]))
            np.add.at(counts, file[is_possible], 1)

            ends[unsettled] -= tries
            unsettled = unsettled[(starts[unsettled] < ends[unsettled]) & (counts[unsettled] < wanted[unsettled])]
            step = max(1, min(2 * step, _PAIRS_AT_A_TIME // max(1, len(unsettled))))
        return counts


def count_newer(files: Side, others: Side) -> Numbers:
    """For each file, how many of the others are in its partition and have a greater age."""
    windows = _newer_than(files, others)
    return windows.ends - windows.starts


def _most_selective_first(columns: list[ColumnBounds], files: Side, others: Side) -> list[ColumnBounds]:
    """A key such as (tenant, region, kind, id) has the same range in every file on all its columns but one."""
    if len(columns) <= _SEARCHED_COLUMNS:
        return columns
    some_files = files.take(slice(None, None, 1 + len(files.rows) // _SAMPLED_FILES))
    some_others = others.take(slice(None, None, 1 + len(others.rows) // _SAMPLED_FILES))
    return sorted(columns, key=lambda column: _count_overlapping_pairs(column, some_files, some_others))


def _count_overlapping_pairs(column: ColumnBounds, files: Side, others: Side) -> int:
    own_lowers, own_uppers = _ranges(column, files, column.is_bounded[files.rows])
    lowers, uppers = _ranges(column, others, column.is_bounded[others.rows])
    begun = np.searchsorted(np.sort(lowers), own_uppers, "right")
    ended = np.searchsorted(np.sort(uppers), own_lowers)
    return int((begun - ended).sum())


def _ranges(column: ColumnBounds, files: Side, is_bounded: Mask) -> tuple[Numbers, Numbers]:
    """Each file's bounds, on a line along which the partitions follow one another."""
    span = 2 * len(column.lower)  # no rank is as high, as each file has two bounds
    lowers = np.where(is_bounded, column.lower[files.rows], 0)
    uppers = np.where(is_bounded, column.upper[files.rows], span - 1)
    return files.partitions * span + lowers, files.partitions * span + uppers


def _group_alike(columns: list[ColumnBounds], files: Side) -> Iterator[Side]:
    """One wide or unbounded file among narrow ones would put them all in the way of every search."""
    kinds = np.zeros(len(files.ages), np.int64)
    for column in columns:
        bounds = column.take(files.rows)
        width_steps = np.frexp(np.maximum(bounds.upper - bounds.lower, 0))[1] // _WIDTH_STEP_BITS
        kinds = 64 * kinds + 2 * np.where(bounds.is_bounded, width_steps + 1, 0) + bounds.may_hold_nulls
    for kind in sorted(set(kinds.tolist())):  # np.unique would import numpy.ma
        yield files.take(kinds == kind)


def _can_rule_out(column: ColumnBounds, files: Side, others: Side) -> bool:
    if column.is_bounded[others.rows].any() and column.is_bounded[files.rows].any():
        return True
    return bool(column.is_all_null[others.rows].any() or column.is_all_null[files.rows].any())


def _is_ruled_out(own: ColumnBounds, theirs: ColumnBounds) -> Mask:
    by_nulls = (own.is_all_null & ~theirs.may_hold_nulls) | (theirs.is_all_null & ~own.may_hold_nulls)
    are_apart = own.is_bounded & theirs.is_bounded & ((own.lower > theirs.upper) | (theirs.lower > own.upper))
    is_ruled_out: Mask = ~(own.may_hold_nulls & theirs.may_hold_nulls) & (by_nulls | are_apart)
    return is_ruled_out


def _newer_than(files: Side, others: Side) -> _Windows:
    span = max(files.ages.max(initial=0), others.ages.max()) + 1
    keys = others.partitions * span + others.ages
    order = np.argsort(keys)
    keys = keys[order]
    starts = np.searchsorted(keys, files.partitions * span + files.ages, "right")
    return _Windows(order, starts, np.searchsorted(keys, (files.partitions + 1) * span))


def _overlapping(column: ColumnBounds, files: Side, others: Side) -> _Windows:
    """The others must be alike: all bounded, and the same in whether they may hold nulls."""
    may_share_a_null = column.may_hold_nulls[files.rows] & column.may_hold_nulls[others.rows[0]]
    own_lowers, own_uppers = _ranges(column, files, column.is_bounded[files.rows] & ~may_share_a_null)
    lowers, uppers = _ranges(column, others, column.is_bounded[others.rows])
    order = np.argsort(lowers)
    starts = np.searchsorted(np.maximum.accumulate(uppers[order]), own_lowers)
    return _Windows(order, starts, np.searchsorted(lowers[order], own_uppers, "right"))


def _narrower(first: _Windows, second: _Windows) -> _Windows:
    takes_second = second.ends - second.starts < first.ends - first.starts
    offset = len(first.order)
    return _Windows(
        np.concatenate([first.order, second.order]),
        np.where(takes_second, second.starts + offset, first.starts),
        np.where(takes_second, second.ends + offset, first.ends),
    )
