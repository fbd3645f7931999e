"""Tests a filter against ranges of values. Manifests, partitions and files are all such ranges."""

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
_AFTER_ANY_TEXT = b"\xff"  # UTF-8 has no such byte
_BELOW = -1
_ABOVE = np.iinfo(np.int64).max
_NAN = struct.pack("<d", float("nan"))


class ValueRanges(NamedTuple):
    """One field of many manifests, partitions or files. A bound that is missing lies beyond every value."""

    lower: Numbers
    upper: Numbers
    ranks: dict[bytes, int]  # of the filter's own values
    may_hold_nulls: Mask
    is_all_null: Mask
    may_hold_nans: Mask
    is_all_nan: Mask
    has_no_values: Mask  # that a comparison could match
    holds_one_value: Mask  # and Java makes use of that
    is_exact: bool = False

    @property
    def is_bounded(self) -> Mask:
        is_bounded: Mask = (self.lower != _BELOW) & (self.upper != _ABOVE)
        return is_bounded

    def ranks_of(self, predicate: Predicate) -> list[int]:
        return [self.ranks[each] for each in _compared_values(predicate)]


def to_bytes(value: Value, column_type: str) -> bytes:
    """As a bound is written. Numbers are eight bytes wide, which is also how buckets hash them."""
    if isinstance(value, str | bytes):
        return value.encode() if isinstance(value, str) else value
    if isinstance(value, float):
        return struct.pack("<d", value)
    if column_type.startswith("decimal"):
        return value.to_bytes((value + (value < 0)).bit_length() // 8 + 1, signed=True)
    return min(max(value, -_ABOVE - 1), _ABOVE).to_bytes(8, "little", signed=True)


def find_ranges(expression: Expression, read: Callable[[int, list[Predicate]], ValueRanges]) -> dict[int, ValueRanges]:
    return {field: read(field, predicates) for field, predicates in by_field(expression).items()}


def may_match(expression: Expression, ranges: Mapping[int, ValueRanges], count: int, is_in_an_or: bool = False) -> Mask:
    if isinstance(expression, bool):
        return np.full(count, expression)
    if isinstance(expression, Junction):
        parts = (may_match(part, ranges, count, is_in_an_or or not expression.needs_all) for part in expression.parts)
        return reduce(np.logical_and if expression.needs_all else np.logical_or, parts)
    field = ranges[expression.field]
    # Java takes a null partition to be below any value. Outside an OR, engines add IS NOT NULL, which rules it out.
    keeps_nulls = is_in_an_or and field.is_exact and expression.op in (Op.LT, Op.LT_EQ)
    return _test(expression, field) | field.is_all_null if keeps_nulls else _test(expression, field)


def ranges_of_files(
    statistics: FileStatistics, predicates: Sequence[Predicate], skips_single_values: bool
) -> ValueRanges:
    """`skips_single_values` is whether the release rules out a range of one value for `!=`."""
    lower, upper, ranks = _rank_bounds(statistics, predicates)
    is_real = _is_real(predicates)
    if is_real:
        lower[lower == ranks[_NAN]] = _BELOW
    may_hold_nulls = ~statistics.have(ColumnFlag.NO_NULLS)
    may_hold_nans = ~statistics.have(ColumnFlag.NO_NANS) & is_real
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
    is_real = _is_real(predicates)
    flags = []
    for each in summaries:
        has_no_nans = each.contains_nan is False or not is_real
        is_empty = each.lower_bound is None
        flags.append(
            ColumnFlag.NO_NULLS * (not each.contains_null)
            | ColumnFlag.NO_NANS * has_no_nans
            | ColumnFlag.ALL_NULL * (is_empty and each.contains_null and has_no_nans)
            | ColumnFlag.ALL_NAN * (is_empty and not each.contains_null and bool(each.contains_nan))
        )
    statistics = _statistics_of([(each.lower_bound, each.upper_bound) for each in summaries], flags)
    ranges = ranges_of_files(statistics, predicates, skips_single_values)
    return ranges._replace(has_no_values=~statistics.have(ColumnFlag.HAS_LOWER))


def ranges_of_partitions(values: Sequence[bytes | None], predicates: Sequence[Predicate]) -> ValueRanges:
    statistics = _statistics_of([(value, value) for value in values], [0] * len(values))
    lower, upper, ranks = _rank_bounds(statistics, predicates)
    is_null = ~statistics.have(ColumnFlag.HAS_LOWER)
    is_nan = lower == ranks[_NAN] if _is_real(predicates) else np.zeros_like(is_null)
    return ValueRanges(lower, upper, ranks, is_null, is_null, is_nan, is_nan, is_null, lower == upper, True)


def _is_real(predicates: Sequence[Predicate]) -> bool:
    return predicates[0].type in ("float", "double")


def _statistics_of(bounds: Sequence[tuple[bytes | None, bytes | None]], flags: Sequence[int]) -> FileStatistics:
    values = [bound or b"" for pair in bounds for bound in pair]
    present = [
        ColumnFlag.HAS_LOWER * (lower is not None) | ColumnFlag.HAS_UPPER * (upper is not None)
        for lower, upper in bounds
    ]
    sizes = np.array(list(map(len, values)), np.int64)
    return FileStatistics(np.array(flags, np.uint8) | np.array(present, np.uint8), sizes, b"".join(values))


def _compared_values(predicate: Predicate) -> list[bytes]:
    values = [to_bytes(value, predicate.type) for value in predicate.values]
    return [values[0], values[0] + _AFTER_ANY_TEXT] if predicate.op in (Op.STARTS_WITH, Op.NOT_STARTS_WITH) else values


def _rank_bounds(
    statistics: FileStatistics, predicates: Sequence[Predicate]
) -> tuple[Numbers, Numbers, dict[bytes, int]]:
    own = [value for each in predicates for value in _compared_values(each)] + [_NAN] * _is_real(predicates)
    sizes = np.append(np.array(list(map(len, own)), np.int64), statistics.sizes)
    ranks, is_valid = rank(predicates[0].type, sizes, b"".join([*own, statistics.values]))
    lowers = slice(len(own), None, 2)
    uppers = slice(len(own) + 1, None, 2)
    return (
        np.where(statistics.have(ColumnFlag.HAS_LOWER) & is_valid[lowers], ranks[lowers], _BELOW),
        np.where(statistics.have(ColumnFlag.HAS_UPPER) & is_valid[uppers], ranks[uppers], _ABOVE),
        dict(zip(own, ranks[: len(own)].tolist(), strict=True)),
    )


def contains_any(lower: Numbers, upper: Numbers, values: Sequence[int]) -> Mask:
    """Which ranges include one of these ranks."""
    ordered = np.sort(np.array(values, np.int64))
    holds: Mask = np.searchsorted(ordered, upper, "right") > np.searchsorted(ordered, lower)
    return holds


def _test(predicate: Predicate, ranges: ValueRanges) -> Mask:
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
        case Op.IN:
            return has_values & (contains_any(lower, upper, values) | (lacks_lower & (len(values) > 1)))
        case Op.NOT_IN:
            return ~(ranges.holds_one_value & contains_any(lower, upper, values))
        case Op.STARTS_WITH:
            return has_values & (lacks_lower | ((lower < values[1]) & (upper >= values[0])))
        case Op.NOT_STARTS_WITH:
            return ranges.may_hold_nulls | (lower < values[0]) | (upper >= values[1])
        case _:
            assert_never(predicate.op)
