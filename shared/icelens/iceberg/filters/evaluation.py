"""Tests which manifests, partitions or files could hold rows that match a filter, as Java's evaluators do.

For one field, each of the three is a range of values: a manifest's partition summary, a partition's single value, or a
file's bounds. So the same tests serve all three. Values are compared as ranks, which are small numbers in the same
order (../statistics/ranks.py).
"""

import struct
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple, assert_never

import numpy as np

from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.filters.expressions import Expression, Junction, Op, Predicate, Value, by_field
from icelens.iceberg.manifest_list import FieldSummary
from icelens.iceberg.statistics.bounds import FileStatistics
from icelens.iceberg.statistics.ranks import Mask, Numbers, rank

_MOST_IN_VALUES = 200  # Java does not compare a longer list with bounds
_AFTER_ANY_TEXT = b"\xff"  # UTF-8 has no such byte, so a prefix plus this sorts after all text with that prefix
_BELOW = -1  # the rank of a missing lower bound
_ABOVE = np.iinfo(np.int64).max  # the rank of a missing upper bound
_NAN = struct.pack("<d", float("nan"))


class ValueRanges(NamedTuple):
    """The values that one field has in many manifests, partitions or files, as arrays with an item for each."""

    lower: Numbers  # ranks; a missing bound lies beyond every value
    upper: Numbers
    ranks: dict[bytes, int]  # the rank of each of the filter's own values, on the same scale
    may_hold_nulls: Mask
    is_all_null: Mask
    may_hold_nans: Mask
    is_all_nan: Mask
    has_no_values: Mask  # there is nothing but nulls or NaNs, which no comparison matches
    holds_one_value: Mask  # all rows have the same value, and the Iceberg release then skips the range for `!=` it
    is_exact: bool = False  # True if these are partition values, and not bounds

    @property
    def is_bounded(self) -> Mask:
        """Which ranges have both a lower and an upper bound."""
        is_bounded: Mask = (self.lower != _BELOW) & (self.upper != _ABOVE)
        return is_bounded

    def ranks_of(self, predicate: Predicate) -> list[int]:
        """The ranks of the values that a predicate compares with."""
        return [self.ranks[each] for each in _compared_values(predicate)]


def to_bytes(value: Value, column_type: str) -> bytes:
    """A filter's value in the binary form of a bound.

    Numbers other than decimals are eight bytes wide, which is also how the bucket transform hashes them.
    """
    if isinstance(value, str | bytes):
        return value.encode() if isinstance(value, str) else value
    if isinstance(value, float):
        return struct.pack("<d", value)
    if column_type.startswith("decimal"):
        magnitude = value + 1 if value < 0 else value  # two's complement reaches one further below zero
        return value.to_bytes(magnitude.bit_length() // 8 + 1, signed=True)
    return min(max(value, -_ABOVE - 1), _ABOVE).to_bytes(8, "little", signed=True)


def find_ranges(expression: Expression, read: Callable[[int, list[Predicate]], ValueRanges]) -> dict[int, ValueRanges]:
    """The ranges of each field that the filter tests. `read` gets a field and the predicates on it."""
    return {field: read(field, predicates) for field, predicates in by_field(expression).items()}


def may_match(expression: Expression, ranges: Mapping[int, ValueRanges], count: int, is_in_an_or: bool = False) -> Mask:
    """Which of the `count` manifests, partitions or files could hold a matching row. `ranges` is by field."""
    if isinstance(expression, bool):
        return np.full(count, expression)
    if isinstance(expression, Junction):
        parts = (may_match(part, ranges, count, is_in_an_or or not expression.needs_all) for part in expression.parts)
        return reduce(np.logical_and if expression.needs_all else np.logical_or, parts)
    field = ranges[expression.field]
    # Java takes a null partition value to be below any value, so it passes `<` and `<=`. That matters only inside an
    # OR. Elsewhere, engines add IS NOT NULL to the filter, which rules the partition out.
    keeps_nulls = is_in_an_or and field.is_exact and expression.op in (Op.LT, Op.LT_EQ)
    matches = _test(expression, field)
    return matches | field.is_all_null if keeps_nulls else matches


def ranges_of_files(
    statistics: FileStatistics, predicates: Sequence[Predicate], skips_single_values: bool
) -> ValueRanges:
    """The ranges of one column in some files, from their statistics. `predicates` are those on that column.

    `skips_single_values` is whether the Iceberg release skips, for `x != 5`, a file in which x is always 5.
    """
    lower, upper, ranks = _rank_bounds(statistics, predicates)
    is_floating_point = _is_floating_point(predicates)
    if is_floating_point:
        lower[lower == ranks[_NAN]] = _BELOW  # a lower bound of NaN says nothing
    may_hold_nulls = ~statistics.have(ColumnFlag.NO_NULLS)
    may_hold_nans = ~statistics.have(ColumnFlag.NO_NANS) & is_floating_point
    is_all_null = statistics.have(ColumnFlag.ALL_NULL)
    is_all_nan = statistics.have(ColumnFlag.ALL_NAN)
    return ValueRanges(
        lower=lower,
        upper=upper,
        ranks=ranks,
        may_hold_nulls=may_hold_nulls,
        is_all_null=is_all_null,
        may_hold_nans=may_hold_nans,
        is_all_nan=is_all_nan,
        has_no_values=is_all_null | is_all_nan,
        holds_one_value=(lower == upper) & ~may_hold_nulls & ~may_hold_nans & skips_single_values,
    )


def ranges_of_manifests(
    summaries: Sequence[FieldSummary], predicates: Sequence[Predicate], skips_single_values: bool
) -> ValueRanges:
    """The ranges of one partition field in some manifests, from the manifest list's summaries."""
    is_floating_point = _is_floating_point(predicates)
    flags = []
    for each in summaries:
        has_no_nans = each.contains_nan is False or not is_floating_point
        is_empty = each.lower_bound is None
        flag = 0
        if not each.contains_null:
            flag |= ColumnFlag.NO_NULLS
        if has_no_nans:
            flag |= ColumnFlag.NO_NANS
        if is_empty and each.contains_null and has_no_nans:
            flag |= ColumnFlag.ALL_NULL
        if is_empty and not each.contains_null and each.contains_nan:
            flag |= ColumnFlag.ALL_NAN
        flags.append(flag)
    statistics = _statistics_of([(each.lower_bound, each.upper_bound) for each in summaries], flags)
    ranges = ranges_of_files(statistics, predicates, skips_single_values)
    return ranges._replace(has_no_values=~statistics.have(ColumnFlag.HAS_LOWER))


def ranges_of_partitions(values: Sequence[bytes | None], predicates: Sequence[Predicate]) -> ValueRanges:
    """The ranges of one partition field in some partitions. Each is a single value, or None for null."""
    statistics = _statistics_of([(value, value) for value in values], [0] * len(values))
    lower, upper, ranks = _rank_bounds(statistics, predicates)
    is_null = ~statistics.have(ColumnFlag.HAS_LOWER)
    is_nan = lower == ranks[_NAN] if _is_floating_point(predicates) else np.zeros_like(is_null)
    return ValueRanges(
        lower=lower,
        upper=upper,
        ranks=ranks,
        may_hold_nulls=is_null,
        is_all_null=is_null,
        may_hold_nans=is_nan,
        is_all_nan=is_nan,
        has_no_values=is_null,
        holds_one_value=lower == upper,
        is_exact=True,
    )


def _is_floating_point(predicates: Sequence[Predicate]) -> bool:
    """Whether these predicates, which are all on one field, are on a float or a double."""
    return predicates[0].type in ("float", "double")


def _statistics_of(bounds: Sequence[tuple[bytes | None, bytes | None]], flags: Sequence[int]) -> FileStatistics:
    """Packs pairs of bounds as if they were files' statistics, and adds the flags for the bounds that are present."""
    values = [bound or b"" for pair in bounds for bound in pair]
    present = [
        (0 if lower is None else ColumnFlag.HAS_LOWER) | (0 if upper is None else ColumnFlag.HAS_UPPER)
        for lower, upper in bounds
    ]
    sizes = np.array(list(map(len, values)), np.int64)
    return FileStatistics(np.array(flags, np.uint8) | np.array(present, np.uint8), sizes, b"".join(values))


def _compared_values(predicate: Predicate) -> list[bytes]:
    """A predicate's values in binary form. For a prefix, the two ends of the range of text that starts with it."""
    values = [to_bytes(value, predicate.type) for value in predicate.values]
    return [values[0], values[0] + _AFTER_ANY_TEXT] if predicate.op in (Op.STARTS_WITH, Op.NOT_STARTS_WITH) else values


def _rank_bounds(
    statistics: FileStatistics, predicates: Sequence[Predicate]
) -> tuple[Numbers, Numbers, dict[bytes, int]]:
    """Ranks the bounds together with the predicates' values. Returns the lower ranks, the upper, and each value's."""
    filter_values = [value for each in predicates for value in _compared_values(each)]
    if _is_floating_point(predicates):
        filter_values.append(_NAN)
    sizes = np.append(np.array(list(map(len, filter_values)), np.int64), statistics.sizes)
    ranks, is_valid = rank(predicates[0].type, sizes, b"".join([*filter_values, statistics.values]))
    lowers = slice(len(filter_values), None, 2)
    uppers = slice(len(filter_values) + 1, None, 2)
    return (
        np.where(statistics.have(ColumnFlag.HAS_LOWER) & is_valid[lowers], ranks[lowers], _BELOW),
        np.where(statistics.have(ColumnFlag.HAS_UPPER) & is_valid[uppers], ranks[uppers], _ABOVE),
        dict(zip(filter_values, ranks[: len(filter_values)].tolist(), strict=True)),
    )


def contains_any(lower: Numbers, upper: Numbers, values: Sequence[int]) -> Mask:
    """Which ranges, with their ends included, contain at least one of these ranks."""
    ordered = np.sort(np.array(values, np.int64))
    contains: Mask = np.searchsorted(ordered, upper, "right") > np.searchsorted(ordered, lower)
    return contains


def _test(predicate: Predicate, ranges: ValueRanges) -> Mask:
    """Which ranges could hold a row that matches one predicate."""
    values = ranges.ranks_of(predicate)
    lower = ranges.lower
    upper = ranges.upper
    has_values = ~ranges.has_no_values
    lacks_lower: Mask = lower == _BELOW
    match predicate.op:
        case Op.IS_NULL:
            return ranges.may_hold_nulls
        case Op.NOT_NULL:
            return ~ranges.is_all_null
        case Op.IS_NAN:
            return ranges.may_hold_nans & ~ranges.is_all_null
        case Op.NOT_NAN:
            return ~ranges.is_all_nan
        case Op.LT:
            return has_values & (lower < values[0])
        case Op.LT_EQ:
            return has_values & (lower <= values[0])
        case Op.GT:
            return has_values & (upper > values[0])
        case Op.GT_EQ:
            return has_values & (upper >= values[0])
        case Op.IN if len(values) > _MOST_IN_VALUES and not ranges.is_exact:
            return has_values
        case Op.IN:  # as in Java, a list of several values rules nothing out if there is no lower bound
            return has_values & (contains_any(lower, upper, values) | (lacks_lower & (len(values) > 1)))
        case Op.NOT_IN:
            return ~(ranges.holds_one_value & contains_any(lower, upper, values))
        case Op.STARTS_WITH:
            return has_values & (lacks_lower | ((lower < values[1]) & (upper >= values[0])))
        case Op.NOT_STARTS_WITH:
            return ranges.may_hold_nulls | (lower < values[0]) | (upper >= values[1])
        case _:
            assert_never(predicate.op)
