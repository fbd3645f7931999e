"""Writes the SQL filter that limits a rewrite to some partitions.

Every engine selects partitions by their source columns, so one day of `day(ts)` becomes a range of `ts`.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from icelens.analysis.planning.batches import PartitionPredicate, ValueRange
from icelens.analysis.planning.spec_change import HOURS_IN, PartitionColumn
from icelens.clock import EPOCH
from icelens.iceberg.partition_values import start_of
from icelens.iceberg.transforms import parse_transform


class Dialect(NamedTuple):
    """How an engine writes the names, literals and functions in a filter."""

    quote_name: Callable[[str], str]
    quote_text: Callable[[str], str]
    timestamp: Callable[[str, bool], str]  # writes a literal from a time in UTC and whether the column has a time zone
    function_prefix: str = ""  # comes before `bucket` and `truncate`, as in `my_catalog.system.`


def write_predicate(dialect: Dialect, fields: Sequence[PartitionColumn], predicate: PartitionPredicate) -> str:
    """A predicate as SQL: an AND over the partition fields, each of which is an OR over its value ranges."""
    conditions_by_field = [
        _write_conditions(dialect, field, ranges) for field, ranges in zip(fields, predicate.value_ranges, strict=True)
    ]
    clauses = []
    for conditions in conditions_by_field:
        clause = " OR ".join(conditions)
        needs_parentheses = len(conditions_by_field) != 1 and len(conditions) != 1
        clauses.append(f"({clause})" if needs_parentheses else clause)
    return " AND ".join(clauses)


def _write_conditions(dialect: Dialect, field: PartitionColumn, ranges: list[ValueRange]) -> list[str]:
    """The conditions that, joined by OR, select these value ranges of one partition field."""
    path, column_type, _ = field.source or ((), "", False)
    column = ".".join(map(dialect.quote_name, path))
    operand = column
    function, argument = parse_transform(field.transform)
    if argument:  # bucket or truncate
        operand = f"{dialect.function_prefix}{function}({argument}, {column})"
        column_type = "int" if function == "bucket" else column_type

    conditions = []
    single_values = []
    for first, last in ranges:
        if first is None or last is None:  # null is always a range of its own
            conditions.append(f"{column} IS NULL")
        elif field.transform in HOURS_IN:  # hour, day, month or year
            lower = _write_time(dialect, start_of(int(first), field.transform), column_type)
            upper = _write_time(dialect, start_of(int(last) + 1, field.transform), column_type)
            conditions.append(f"({column} >= {lower} AND {column} < {upper})")
        elif first == last:
            single_values.append(_write_value(dialect, first, column_type))
        else:
            lower = _write_value(dialect, first, column_type)
            upper = _write_value(dialect, last, column_type)
            conditions.append(f"({operand} >= {lower} AND {operand} <= {upper})")
    if argument:  # Iceberg 1.4 and 1.5 do not accept IN on a function
        conditions += [f"{operand} = {value}" for value in single_values]
    elif single_values:
        conditions.append(f"{operand} IN ({', '.join(single_values)})")
    return conditions


def _write_value(dialect: Dialect, value: int | str, column_type: str) -> str:
    """A partition value as a literal. Iceberg stores dates as days, and timestamps as microseconds, since 1970."""
    if isinstance(value, str):
        return dialect.quote_text(value)
    if column_type == "date":
        return _write_time(dialect, start_of(value, "day"), column_type)
    if column_type.startswith("timestamp"):
        return _write_time(dialect, EPOCH + timedelta(microseconds=value), column_type)
    return str(value)


def _write_time(dialect: Dialect, moment: datetime, column_type: str) -> str:
    if column_type == "date":
        return f"DATE '{moment.date().isoformat()}'"
    return dialect.timestamp(moment.replace(tzinfo=None).isoformat(sep=" "), column_type == "timestamptz")
