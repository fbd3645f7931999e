"""How much a look-up of one value reads, going by the files' bounds."""

import numpy as np
from numpy.typing import NDArray

from icelens.iceberg.statistics.bounds import ColumnBounds
from icelens.iceberg.statistics.ranks import Numbers, dense_ranks

Amounts = NDArray[np.float64]


def mean_lookups(bounds: ColumnBounds, sizes: Numbers, groups: Numbers, group_count: int) -> tuple[Amounts, Amounts]:
    """For each group of files: the bytes that a look-up reads on average, and the bytes that are not all null."""
    weights = np.where(bounds.is_all_null, 0.0, sizes)
    is_bounded = bounds.is_bounded & ~bounds.is_all_null & (bounds.lower <= bounds.upper)
    rows = slice(None) if is_bounded.all() else is_bounded
    of_bounded = groups[rows]
    figures = overlaps(bounds.lower[rows], bounds.upper[rows], weights[rows], of_bounded)
    largest = np.zeros(group_count)
    np.maximum.at(largest, of_bounded, figures)

    total = np.bincount(groups, weights, group_count)
    unbounded = np.bincount(groups, np.where(is_bounded, 0.0, weights), group_count)
    weighted = np.bincount(of_bounded, figures * weights[rows], group_count) + unbounded * largest
    return unbounded + weighted / np.maximum(total, 1), total.astype(np.float64)


def overlaps(lower: Numbers, upper: Numbers, weights: Amounts, groups: Numbers) -> Amounts:
    """For each file, the most weight that overlaps at one place within it, among the files of its group.

    Ranges that only touch do not overlap. A file of one value meets every file that includes the value.
    """
    if not len(lower):
        return np.zeros(0)
    if groups.any():
        offsets = groups * (upper.max() + 1)
        lower, upper = np.split(dense_ranks(np.concatenate([offsets + lower, offsets + upper])), 2)
    place_count = upper.max() + 1
    opened = np.cumsum(np.bincount(lower, weights, place_count))
    closing = np.bincount(upper, weights, place_count)
    after_place = opened - np.cumsum(closing)
    figures = (after_place + closing)[lower].astype(np.float64)
    ranged = np.flatnonzero(lower < upper)
    figures[ranged] = _greatest_within(after_place.astype(np.float64), lower[ranged], upper[ranged])
    return figures


def _greatest_within(amounts: Amounts, starts: Numbers, ends: Numbers) -> Amounts:
    """Two windows whose length is a power of two cover any range."""
    greatest = np.zeros(len(starts))
    levels = (np.frexp(ends - starts)[1] - 1).astype(np.int8)
    for level in range(levels.max(initial=-1) + 1):
        length = 1 << level
        rows = np.flatnonzero(levels == level)
        greatest[rows] = np.maximum(amounts[starts[rows]], amounts[ends[rows] - length])
        amounts = np.maximum(amounts[:-length], amounts[length:])
    return greatest
