"""Which equality deletes reach which data files, by the tests of Java's DeleteFileIndex."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from icelens.iceberg.statistics.bounds import ColumnBounds
from icelens.iceberg.statistics.ranks import Mask, Numbers

_PAIRS_AT_A_TIME = 250_000
_SORTED_COLUMNS = 3  # further columns are tested, but do not narrow the search
_WIDTH_STEP_BITS = 5


class Side(NamedTuple):
    """Data files, or deletes. Two files can match only in one partition, and if the other's `age` is greater."""

    partitions: Numbers
    ages: Numbers  # small and not negative
    columns: list[ColumnBounds]

    def take(self, rows: Numbers | Mask) -> "Side":
        return Side(self.partitions[rows], self.ages[rows], [column.take(rows) for column in self.columns])


def count_deletes(data: Side, deletes: Side, most: int) -> Numbers:
    """For each data file. A count of `most` or more may be short of the truth, as no rule asks for more."""
    counts = np.zeros(len(data.ages), np.int64)
    if len(data.ages) and len(deletes.ages):
        for alike in _group_alike(deletes):
            _add_matches(counts, data, alike, most)
    return counts


def reaches_any(deletes: Side, data: Side) -> Mask:
    """For each delete. Every test but that of age is the same both ways."""
    newest = max(deletes.ages.max(initial=0), data.ages.max(initial=0))
    return count_deletes(deletes._replace(ages=newest - deletes.ages), data._replace(ages=newest - data.ages), 1) > 0


def _group_alike(files: Side) -> Iterator[Side]:
    """One wide or unbounded file among narrow ones would put them all in the way of every search."""
    if not files.columns:
        yield files
        return
    kinds = np.zeros(len(files.ages), np.int64)
    for column in files.columns[:_SORTED_COLUMNS]:
        width_steps = np.frexp(np.maximum(column.upper - column.lower, 0))[1] // _WIDTH_STEP_BITS
        kinds = 64 * kinds + 2 * np.where(column.is_bounded, width_steps + 1, 0) + column.may_hold_nulls
    distinct = sorted(set(kinds.tolist()))  # np.unique would import numpy.ma
    for kind in distinct:
        yield files.take(kinds == kind) if len(distinct) > 1 else files


class _Windows(NamedTuple):
    """For each file, a range of `order` outside which none of the others can match it."""

    order: Numbers
    starts: Numbers
    ends: Numbers


def _add_matches(counts: Numbers, files: Side, others: Side, most: int) -> None:
    pending = np.flatnonzero(counts < most)
    files = files.take(pending) if len(pending) < len(counts) else files
    windows = _newer_than(files, others)
    deciding = [pair for pair in zip(files.columns, others.columns, strict=True) if _can_rule_out(*pair)]
    if not deciding:
        counts[pending] += windows.ends - windows.starts
        return
    for own, theirs in zip(files.columns[:_SORTED_COLUMNS], others.columns, strict=False):
        if theirs.is_bounded[0]:
            windows = _narrower(windows, _overlapping(files.partitions, own, others.partitions, theirs))

    # Where bounds overlap widely the first few tries suffice, and where they do not the windows are small.
    order, starts, ends = windows
    rows = np.flatnonzero(starts < ends)
    step = min(most, 2)
    while len(rows):
        tries = np.minimum(ends[rows] - starts[rows], step)
        row = np.repeat(rows, tries)
        other = order[np.repeat(ends[rows] - np.cumsum(tries), tries) + np.arange(len(row))]
        matches = others.ages[other] > files.ages[row]
        for own, theirs in deciding:
            matches &= ~_is_ruled_out(own.take(row), theirs.take(other))
        counts[pending[rows]] += np.add.reduceat(matches, np.cumsum(tries) - tries, dtype=np.int64)
        ends[rows] -= tries
        rows = rows[(starts[rows] < ends[rows]) & (counts[pending[rows]] < most)]
        step = max(1, min(2 * step, _PAIRS_AT_A_TIME // max(1, len(rows))))


def _can_rule_out(own: ColumnBounds, theirs: ColumnBounds) -> bool:
    return bool(own.is_all_null.any() or theirs.is_all_null.any() or (own.is_bounded.any() and theirs.is_bounded.any()))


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


def _overlapping(partitions: Numbers, own: ColumnBounds, their_partitions: Numbers, theirs: ColumnBounds) -> _Windows:
    span = max(bound.max(initial=0) for bound in (own.lower, own.upper, theirs.lower, theirs.upper)) + 1
    lowers = their_partitions * span + theirs.lower
    order = np.argsort(lowers)
    highest_so_far = np.maximum.accumulate((their_partitions * span + theirs.upper)[order])
    is_bounded = own.is_bounded & ~(own.may_hold_nulls & theirs.may_hold_nulls[0])
    starts = np.searchsorted(highest_so_far, partitions * span + np.where(is_bounded, own.lower, 0))
    ends = np.searchsorted(lowers[order], partitions * span + np.where(is_bounded, own.upper, span - 1), "right")
    return _Windows(order, starts, ends)


def _narrower(first: _Windows, second: _Windows) -> _Windows:
    takes_second = second.ends - second.starts < first.ends - first.starts
    offset = len(first.order)
    return _Windows(
        np.concatenate([first.order, second.order]),
        np.where(takes_second, second.starts + offset, first.starts),
        np.where(takes_second, second.ends + offset, first.ends),
    )
