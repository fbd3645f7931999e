"""Lines up a table's partitions by the fields that a predicate can name exactly."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from itertools import repeat
from typing import NamedTuple

from icelens.analysis.planning.spec_change import HOURS_IN, PartitionColumn
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.metadata import PartitionField, PartitionSpec
from icelens.iceberg.partition_values import VALUE_PREFIX_SIZE, number_of, split_key, start_of
from icelens.iceberg.schema import Column
from icelens.iceberg.transforms import parse_transform

Value = int | str | None

_MOST_FIELDS = 8
_MAX_TEXT_LENGTH = 200
_TIME_TYPES = ("date", "timestamp", "timestamptz")
_PLAIN_TYPES = ("int", "long", "string", "date")
# Those whose first moment, and the next one's, lie in the years 1 to 9999.
_DAYS = range(-719_162, 2_932_896)
_WRITABLE_TIMES = {
    "year": range(-1_969, 8_029),
    "month": range(-1_969 * 12, 8_029 * 12),
    "day": _DAYS,
    "hour": range(_DAYS.start * 24, _DAYS.stop * 24),
    "date": _DAYS,
    "timestamp": range(_DAYS.start * 86_400 * 10**6, _DAYS.stop * 86_400 * 10**6),
}


class Row(NamedTuple):
    """The partitions that agree in every field but the last, in the order of that. Null is first."""

    others: tuple[Value, ...]
    by_value: dict[Value, Sequence[Partition]]


class Order(NamedTuple):
    fields: list[PartitionColumn]  # the one with the most values is last
    rows: list[Row]


class _Source(NamedTuple):
    """Where one spec has a field."""

    position: int
    finer_transform: str | None = None  # where it has a finer unit of time


class _Field(NamedTuple):
    name: str
    transform: str
    source_id: int
    sources: tuple[_Source, ...]  # for each of the specs


class Orders:
    """The engines mostly agree on the fields, so each order is worked out once."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._columns = layout.metadata.schemas.columns
        fields = layout.metadata.current_spec.fields[:_MOST_FIELDS]
        self._fields = [field for field in fields if _has_a_plain_name(self._columns.get(field.source_id or -1))]
        self._values: dict[tuple[tuple[int, ...], _Field], list[Value]] = {}
        self._orders: dict[tuple[tuple[int, ...], tuple[_Field, ...]], Order] = {}

    def for_spark(self, partitions: Collection[Partition], with_functions: bool) -> Order:
        """Only the specs of these partitions must have a field, because Spark leaves all other files alone."""
        fields = [field for field in self._fields if self._can_spark_name(field, with_functions)]
        return self._order({partition.spec_id for partition in partitions}, fields)

    def for_optimize(self) -> Order:
        """Trino and Athena refuse a predicate that does not pick whole partitions under every spec in use."""
        fields = [field for field in self._fields if self._can_optimize_name(field)]
        return self._order({manifest.spec_id for manifest in self._layout.manifests}, fields)

    def undivided(self) -> Order:
        return Order([], [Row((), {None: self._layout.partitions})])

    def _order(self, spec_ids: set[int], fields: list[PartitionField]) -> Order:
        specs = [self._layout.metadata.specs[spec_id] for spec_id in sorted(spec_ids)]
        found = [shared for field in fields if (shared := _shared_field(field, specs))]
        key = tuple(sorted(spec_ids)), tuple(found)
        if key not in self._orders:
            self._orders[key] = self.undivided()
            with suppress(IndexError, OverflowError, ValueError):  # a value does not fit its field
                self._orders[key] = self._line_up(*key) if found else self.undivided()
        return self._orders[key]

    def _can_spark_name(self, field: PartitionField, with_functions: bool) -> bool:
        column_type = self._columns[field.source_id or -1].type
        if field.transform in HOURS_IN:
            return column_type in _TIME_TYPES
        if field.transform == "identity":
            return column_type in _PLAIN_TYPES + _TIME_TYPES
        transform = parse_transform(field.transform)
        if not (with_functions and transform.width):
            return False
        if transform.function == "truncate":
            return column_type in ("int", "long", "string")
        return transform.function == "bucket"

    def _can_optimize_name(self, field: PartitionField) -> bool:
        column = self._columns[field.source_id or -1]
        if len(column.path) > 1:
            return False
        if field.transform in HOURS_IN:
            return column.type in _TIME_TYPES
        return field.transform == "identity" and column.type in _PLAIN_TYPES

    def _line_up(self, spec_ids: tuple[int, ...], fields: tuple[_Field, ...]) -> Order:
        columns = [PartitionColumn(field.name, field.transform, self._columns[field.source_id]) for field in fields]
        partitions = [partition for partition in self._layout.partitions if partition.spec_id in spec_ids]
        is_known = all((spec_ids, field) in self._values for field in fields)
        keys = [] if is_known else [(partition.spec_id, split_key(partition.key)) for partition in partitions]
        for field, column in zip(fields, columns, strict=True):
            if (spec_ids, field) not in self._values:
                readers = {
                    spec_id: _Reader(each, column) for spec_id, each in zip(spec_ids, field.sources, strict=True)
                }
                self._values[spec_ids, field] = [readers[spec_id].read(key) for spec_id, key in keys]
        del keys  # a table can have 250,000
        values = [self._values[spec_ids, field] for field in fields]  # each in the order of the partitions
        distinct_counts = [len(set(of_field)) for of_field in values]
        last = distinct_counts.index(max(distinct_counts))
        columns.append(columns.pop(last))
        last_values = values.pop(last)
        rows: dict[tuple[Value, ...], list[int]] = {}
        for at, others in enumerate(zip(*values, strict=True) if values else repeat((), len(partitions))):
            rows.setdefault(others, []).append(at)
        return Order(columns, [_row(others, places, last_values, partitions) for others, places in rows.items()])


def _row(others: tuple[Value, ...], places: list[int], values: list[Value], partitions: list[Partition]) -> Row:
    by_value: dict[Value, list[Partition]] = {}
    for at in places:
        by_value.setdefault(values[at], []).append(partitions[at])
    return Row(others, {value: by_value[value] for value in sorted(by_value, key=nulls_first)})


class _Reader:
    def __init__(self, source: _Source, column: PartitionColumn) -> None:
        self._source = source
        self._transform = column.transform
        is_of_text = column.source is not None and column.source.type == "string"
        self._is_text = is_of_text and parse_transform(column.transform).function != "bucket"

    def read(self, values: list[bytes]) -> Value:
        value = values[self._source.position]
        tag = value[:1]
        if tag == b"n":
            return None
        if self._is_text == (tag == b"i"):
            raise ValueError("the value is not of its column's type")
        if self._is_text:
            return value[VALUE_PREFIX_SIZE:].decode()
        number = int.from_bytes(value[VALUE_PREFIX_SIZE:], "little", signed=True)
        finer = self._source.finer_transform
        return number_of(start_of(number, finer), self._transform) if finer else number


def nulls_first(value: Value) -> tuple[bool, int | str]:
    """A sort key. Python orders text by code point, as Iceberg does."""
    return value is not None, 0 if value is None else value


def can_be_written(value: Value, field: PartitionColumn) -> bool:
    """Whether a statement can hold the value."""
    if isinstance(value, str):
        return len(value) <= _MAX_TEXT_LENGTH and value.isprintable()
    writable = _writable_numbers(field.transform, field.source.type if field.source else "")
    return value is None or writable is None or value in writable


@cache
def _writable_numbers(transform: str, column_type: str) -> range | None:
    return _WRITABLE_TIMES.get(column_type.removesuffix("tz") if transform == "identity" else transform)


def _has_a_plain_name(column: Column | None) -> bool:
    return column is not None and all(name.isprintable() and "${" not in name for name in column.path)


def _shared_field(field: PartitionField, specs: list[PartitionSpec]) -> _Field | None:
    """The field as all the specs have it. For units of time that is the coarsest."""
    found = []
    for spec in specs:
        of_the_column = [
            (at, each.transform) for at, each in enumerate(spec.fields) if each.source_id == field.source_id
        ]
        same = [pair for pair in of_the_column if pair[1] == field.transform]
        of_time = [pair for pair in of_the_column if pair[1] in HOURS_IN and field.transform in HOURS_IN]
        if not (same or of_time):
            return None
        found.append((same or of_time)[0])
    transform = max([field.transform, *(each for _, each in found)], key=lambda each: HOURS_IN.get(each, 0))
    sources = tuple(_Source(at, None if each == transform else each) for at, each in found)
    return _Field(field.name, transform, field.source_id or 0, sources)
