"""Writes a slice's terms as SQL on the table's columns, which is how every engine names partitions."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from icelens.analysis.planning.batches import PartitionPredicate, ValueRange
from icelens.analysis.planning.spec_change import HOURS_IN, PartitionColumn
from icelens.clock import EPOCH
from icelens.iceberg.partition_values import start_of
from icelens.iceberg.transforms import parse_transform


class Dialect(NamedTuple):
    quote_name: Callable[[str], str]
    quote_text: Callable[[str], str]
    timestamp: Callable[[str, bool], str]  # takes a time in UTC, and whether the column has a zone
    functions: str = ""  # what comes before the name of a transform's function


def write_term(dialect: Dialect, fields: Sequence[PartitionColumn], term: PartitionPredicate) -> str:
    tests = [_write_spans(dialect, field, spans) for field, spans in zip(fields, term.value_ranges, strict=True)]
    if len(tests) == 1:
        return " OR ".join(tests[0])
    return " AND ".join(each[0] if len(each) == 1 else f"({' OR '.join(each)})" for each in tests)


def _write_spans(dialect: Dialect, field: PartitionColumn, spans: list[ValueRange]) -> list[str]:
    """The alternatives for one field."""
    path, column_type, _ = field.source or ((), "", False)
    column = subject = ".".join(map(dialect.quote_name, path))
    function, argument = parse_transform(field.transform)
    if argument:
        subject = f"{dialect.functions}{function}({argument}, {column})"
        column_type = "int" if function == "bucket" else column_type

    tests = []
    single_values = []
    for first, last in spans:
        if first is None or last is None:
            tests.append(f"{column} IS NULL")
        elif field.transform in HOURS_IN:
            lower = _write_time(dialect, start_of(int(first), field.transform), column_type)
            upper = _write_time(dialect, start_of(int(last) + 1, field.transform), column_type)
            tests.append(f"({column} >= {lower} AND {column} < {upper})")
        elif first == last:
            single_values.append(_write_value(dialect, first, column_type))
        else:
            lower = _write_value(dialect, first, column_type)
            upper = _write_value(dialect, last, column_type)
            tests.append(f"({subject} >= {lower} AND {subject} <= {upper})")
    if argument:  # Iceberg 1.4 and 1.5 take no IN on a function
        tests += [f"{subject} = {value}" for value in single_values]
    elif single_values:
        tests.append(f"{subject} IN ({', '.join(single_values)})")
    return tests


def _write_value(dialect: Dialect, value: int | str, column_type: str) -> str:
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
