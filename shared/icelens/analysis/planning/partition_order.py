"""Sorts a table's partitions by the partition fields that a SQL filter can name exactly.

With the partitions in order, adjacent ones can be named as one range of values. Engines differ in which fields their
filters can use. Partitions that differ only in the other fields cannot be told apart, so they are listed together.
"""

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

PartitionValue = int | str | None  # a date or a time is a number of its units since 1970, as in Iceberg

_MAX_FIELDS = 8  # a filter uses only this many of the spec's first fields
_MAX_TEXT_LENGTH = 200  # a longer partition value is not written into a statement
_TIME_TYPES = ("date", "timestamp", "timestamptz")
_PLAIN_TYPES = ("int", "long", "string", "date")  # every engine can filter on an identity field of these types
# The values of each unit of time that SQL can spell: both their start and their end lie in the years 1 to 9999.
_DAYS = range(-719_162, 2_932_896)
_TIMES_IN_SQL = {
    "year": range(-1_969, 8_029),
    "month": range(-1_969 * 12, 8_029 * 12),
    "day": _DAYS,
    "hour": range(_DAYS.start * 24, _DAYS.stop * 24),
    "date": _DAYS,
    "timestamp": range(_DAYS.start * 86_400 * 10**6, _DAYS.stop * 86_400 * 10**6),
}


class PartitionSeries(NamedTuple):
    """The partitions that agree in every field but the last, such as all the days of one region."""

    leading_values: tuple[PartitionValue, ...]
    by_last_value: dict[PartitionValue, Sequence[Partition]]  # in ascending order, with null first


class PartitionOrder(NamedTuple):
    """A table's partitions, sorted by the fields that one engine's filter can use."""

    fields: list[PartitionColumn]  # the field with the most distinct values is last, as ranges run along that one
    series: list[PartitionSeries]


class _FieldInSpec(NamedTuple):
    """Where one partition spec has a field."""

    position: int
    finer_transform: str | None = None  # the spec's own transform, if that is a finer unit of time than the shared one


class _SharedField(NamedTuple):
    """A partition field that each of several specs has, so that a filter on it picks whole partitions in them all."""

    name: str
    transform: str
    source_id: int
    in_specs: tuple[_FieldInSpec, ...]  # in the order of the specs' ids


class PartitionOrders:
    """Builds the order of a table's partitions for each engine. Engines mostly agree, so each order is cached."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._columns = layout.metadata.schemas.columns
        fields = layout.metadata.current_spec.fields[:_MAX_FIELDS]
        self._fields = [field for field in fields if _has_a_safe_name(self._columns.get(field.source_id or -1))]
        # Both caches are keyed by spec ids, and by one field or several.
        self._values: dict[tuple[tuple[int, ...], _SharedField], list[PartitionValue]] = {}
        self._orders: dict[tuple[tuple[int, ...], tuple[_SharedField, ...]], PartitionOrder] = {}

    def for_spark(self, partitions: Collection[Partition], with_functions: bool) -> PartitionOrder:
        """The order for a rewrite of these partitions in Spark. `with_functions` allows bucket and truncate fields.

        A field can be used if the specs of these partitions have it. Other specs need not, because Spark leaves their
        files alone.
        """
        fields = [field for field in self._fields if self._can_spark_name(field, with_functions)]
        return self._order({partition.spec_id for partition in partitions}, fields)

    def for_optimize(self) -> PartitionOrder:
        """The order for Trino and Athena, which refuse a filter unless it picks whole partitions in every live spec."""
        fields = [field for field in self._fields if self._can_optimize_name(field)]
        return self._order({manifest.spec_id for manifest in self._layout.manifests}, fields)

    def undivided(self) -> PartitionOrder:
        """The order with no fields, in which all partitions are together. A rewrite then takes all of them or none."""
        return PartitionOrder([], [PartitionSeries((), {None: self._layout.partitions})])

    def _order(self, spec_ids: set[int], fields: list[PartitionField]) -> PartitionOrder:
        """The order of the partitions of these specs, by those of the fields that all the specs have."""
        sorted_ids = tuple(sorted(spec_ids))
        specs = [self._layout.metadata.specs[spec_id] for spec_id in sorted_ids]
        shared_fields = tuple(shared for field in fields if (shared := _find_shared_field(field, specs)))
        key = sorted_ids, shared_fields
        if key not in self._orders:
            self._orders[key] = self.undivided()
            if shared_fields:
                with suppress(IndexError, OverflowError, ValueError):  # a partition value does not fit its field
                    self._orders[key] = self._sort_partitions(sorted_ids, shared_fields)
        return self._orders[key]

    def _can_spark_name(self, field: PartitionField, with_functions: bool) -> bool:
        """Whether a filter in Spark can pick out exactly the rows with one value of this field."""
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
        """Whether the filter of an `OPTIMIZE` can pick out exactly the rows with one value of this field."""
        column = self._columns[field.source_id or -1]
        if len(column.path) > 1:  # a nested column
            return False
        if field.transform in HOURS_IN:
            return column.type in _TIME_TYPES
        return field.transform == "identity" and column.type in _PLAIN_TYPES

    def _sort_partitions(self, spec_ids: tuple[int, ...], fields: tuple[_SharedField, ...]) -> PartitionOrder:
        """Split the partitions of these specs into series by their leading fields, and sort each by the last field."""
        columns = [PartitionColumn(field.name, field.transform, self._columns[field.source_id]) for field in fields]
        partitions = [partition for partition in self._layout.partitions if partition.spec_id in spec_ids]
        values = self._read_values(spec_ids, fields, columns, partitions)

        distinct_counts = [len(set(of_field)) for of_field in values]
        last = distinct_counts.index(max(distinct_counts))
        columns.append(columns.pop(last))
        last_values = values.pop(last)

        all_leading_values = zip(*values, strict=True) if values else repeat((), len(partitions))
        indexes_by_series: dict[tuple[PartitionValue, ...], list[int]] = {}
        for index, leading_values in enumerate(all_leading_values):
            indexes_by_series.setdefault(leading_values, []).append(index)
        series = [
            PartitionSeries(leading_values, _group_by_value(indexes, last_values, partitions))
            for leading_values, indexes in indexes_by_series.items()
        ]
        return PartitionOrder(columns, series)

    def _read_values(
        self,
        spec_ids: tuple[int, ...],
        fields: tuple[_SharedField, ...],
        columns: list[PartitionColumn],
        partitions: list[Partition],
    ) -> list[list[PartitionValue]]:
        """Return, for each field, its value in each partition. These are cached, as there can be very many."""
        is_cached = all((spec_ids, field) in self._values for field in fields)
        keys = [] if is_cached else [(partition.spec_id, split_key(partition.key)) for partition in partitions]
        for field, column in zip(fields, columns, strict=True):
            if (spec_ids, field) not in self._values:
                in_specs = zip(spec_ids, field.in_specs, strict=True)
                readers = {spec_id: _ValueReader(in_spec, column) for spec_id, in_spec in in_specs}
                self._values[spec_ids, field] = [readers[spec_id].read(key) for spec_id, key in keys]
        return [self._values[spec_ids, field] for field in fields]


def _group_by_value(
    indexes: list[int], values: list[PartitionValue], partitions: list[Partition]
) -> dict[PartitionValue, Sequence[Partition]]:
    """Group the partitions at these indexes by their value, in ascending order with null first."""
    by_value: dict[PartitionValue, list[Partition]] = {}
    for index in indexes:
        by_value.setdefault(values[index], []).append(partitions[index])
    return {value: by_value[value] for value in sorted(by_value, key=_nulls_first)}


class _ValueReader:
    """Decodes one field's value from the partition keys of one spec."""

    def __init__(self, in_spec: _FieldInSpec, column: PartitionColumn) -> None:
        self._in_spec = in_spec
        self._transform = column.transform
        is_string_column = column.source is not None and column.source.type == "string"
        self._is_text = is_string_column and parse_transform(column.transform).function != "bucket"

    def read(self, values: list[bytes]) -> PartitionValue:
        """Decode the field from a key's encoded values. Each starts with a tag: `n` for null, `i` for an integer."""
        value = values[self._in_spec.position]
        tag = value[:1]
        if tag == b"n":
            return None
        is_integer = tag == b"i"
        if is_integer == self._is_text:
            raise ValueError("the value is not of its column's type")
        if self._is_text:
            return value[VALUE_PREFIX_SIZE:].decode()
        number = int.from_bytes(value[VALUE_PREFIX_SIZE:], "little", signed=True)
        finer = self._in_spec.finer_transform
        return number_of(start_of(number, finer), self._transform) if finer else number  # such as an hour's day


def _nulls_first(value: PartitionValue) -> tuple[bool, int | str]:
    """A sort key for partition values. Python orders text by code point, as Iceberg does."""
    return value is not None, 0 if value is None else value


def fits_in_sql(value: PartitionValue, field: PartitionColumn) -> bool:
    """Whether a statement can hold the value: text must be short and printable, and a time in the years 1 to 9999."""
    if isinstance(value, str):
        return len(value) <= _MAX_TEXT_LENGTH and value.isprintable()
    allowed = _numbers_in_sql(field.transform, field.source.type if field.source else "")
    return value is None or allowed is None or value in allowed


@cache
def _numbers_in_sql(transform: str, column_type: str) -> range | None:
    """The values of a date or time field that SQL can spell. None for any other field, which has no such limit."""
    unit = column_type.removesuffix("tz") if transform == "identity" else transform
    return _TIMES_IN_SQL.get(unit)


def _has_a_safe_name(column: Column | None) -> bool:
    """Whether the column exists and a statement can name it. Spark takes `${` for the start of a variable."""
    return column is not None and all(name.isprintable() and "${" not in name for name in column.path)


def _find_shared_field(field: PartitionField, specs: list[PartitionSpec]) -> _SharedField | None:
    """Find a field in every spec, or return None. If the specs have different units of time, use the coarsest."""
    positions = []
    transforms = []
    for spec in specs:
        position = _position_in(spec, field)
        if position is None:
            return None
        positions.append(position)
        transforms.append(spec.fields[position].transform)
    coarsest = max([field.transform, *transforms], key=lambda transform: HOURS_IN.get(transform, 0))
    in_specs = tuple(
        _FieldInSpec(position, None if transform == coarsest else transform)
        for position, transform in zip(positions, transforms, strict=True)
    )
    return _SharedField(field.name, coarsest, field.source_id or 0, in_specs)


def _position_in(spec: PartitionSpec, field: PartitionField) -> int | None:
    """Where a spec has the same transform of the same column, or failing that, another unit of time of that column."""
    of_the_column = [
        (position, each.transform) for position, each in enumerate(spec.fields) if each.source_id == field.source_id
    ]
    for position, transform in of_the_column:
        if transform == field.transform:
            return position
    for position, transform in of_the_column:
        if transform in HOURS_IN and field.transform in HOURS_IN:
            return position
    return None
