"""Estimates how many bytes a look-up of one value (`WHERE column = value`) reads, from the files' bounds.

The more the files' bounds overlap, the more files a look-up has to read. Bounds are given as ranks, which are
small numbers in the same order as the values (ranks.py).
"""

import numpy as np
from numpy.typing import NDArray

from icelens.iceberg.statistics.bounds import ColumnBounds
from icelens.iceberg.statistics.ranks import Numbers, dense_ranks

Amounts = NDArray[np.float64]  # amounts of bytes


def mean_lookups(bounds: ColumnBounds, sizes: Numbers, groups: Numbers, group_count: int) -> tuple[Amounts, Amounts]:
    """For each group of files: the mean bytes that a look-up reads, and the bytes of files that are not all null.

    `groups` has each file's group, such as its partition. The larger a file is, the likelier it is taken to hold the
    value that is sought. Files without bounds are read by every look-up. If the value is in one of those, the worst
    case is assumed for the rest: it lies where the most bytes of the group's bounded files overlap.
    """
    weights = np.where(bounds.is_all_null, 0.0, sizes)
    is_bounded = bounds.is_bounded & ~bounds.is_all_null & (bounds.lower <= bounds.upper)
    rows = slice(None) if is_bounded.all() else is_bounded  # a slice avoids copies
    bounded_groups = groups[rows]
    overlap = overlaps(bounds.lower[rows], bounds.upper[rows], weights[rows], bounded_groups)
    largest = np.zeros(group_count)
    np.maximum.at(largest, bounded_groups, overlap)

    total = np.bincount(groups, weights, group_count)
    unbounded = np.bincount(groups, np.where(is_bounded, 0.0, weights), group_count)
    weighted = np.bincount(bounded_groups, overlap * weights[rows], group_count) + unbounded * largest
    return unbounded + weighted / np.maximum(total, 1), total.astype(np.float64)


def overlaps(lower: Numbers, upper: Numbers, weights: Amounts, groups: Numbers) -> Amounts:
    """For each file, the greatest total weight of the files of its group that overlap at one point of its range.

    The file itself counts. Ranges that only touch do not overlap, but a file with a single value overlaps every file
    that includes that value.
    """
    if not len(lower):
        return np.zeros(0)
    if groups.any():  # lay the groups end to end, so that one pass serves them all
        offsets = groups * (upper.max() + 1)
        lower, upper = np.split(dense_ranks(np.concatenate([offsets + lower, offsets + upper])), 2)
    rank_count = upper.max() + 1
    opened = np.cumsum(np.bincount(lower, weights, rank_count))
    closing = np.bincount(upper, weights, rank_count)
    open_after = opened - np.cumsum(closing)  # the weight of the files that go on past each rank
    overlap = (open_after + closing)[lower].astype(np.float64)  # right for files with a single value
    ranged = np.flatnonzero(lower < upper)
    overlap[ranged] = _greatest_within(open_after.astype(np.float64), lower[ranged], upper[ranged])
    return overlap


def _greatest_within(amounts: Amounts, starts: Numbers, ends: Numbers) -> Amounts:
    """The greatest of `amounts[start:end]` for each pair of a start and an end.

    Two windows whose length is a power of two cover any range. At each level, `amounts[i]` becomes the greatest in the
    window of that length that starts at i.
    """
    greatest = np.zeros(len(starts))
    levels = (np.frexp(ends - starts)[1] - 1).astype(np.int8)
    for level in range(levels.max(initial=-1) + 1):
        length = 1 << level
        rows = np.flatnonzero(levels == level)
        greatest[rows] = np.maximum(amounts[starts[rows]], amounts[ends[rows] - length])
        amounts = np.maximum(amounts[:-length], amounts[length:])
    return greatest
