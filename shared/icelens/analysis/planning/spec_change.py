"""Estimates how many partitions the files of older partition specs become when they are rewritten.

A rewrite always writes under the current spec. If that was changed from days to hours, one old partition becomes up to
24, and a compaction can leave more files than it found. This file also describes the current spec's fields.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from msgspec import Struct

from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.metadata import PartitionField
from icelens.iceberg.partition_values import integer_value, split_key
from icelens.iceberg.schema import Column
from icelens.iceberg.transforms import bucket_count

_MAX_SAMPLED_PARTITIONS = 2000
HOURS_IN = {"hour": 1, "day": 24, "month": 730.5, "year": 8766}  # the mean length of each time transform's unit
_TIME_TYPE_PREFIXES = ("date", "time")  # these match the timestamp types too


class PartitionColumn(Struct):
    """A field of the current partition spec, with the column that it is computed from."""

    name: str
    transform: str
    source: Column | None  # None if the current schema has no such column


class _FieldMapping(NamedTuple):
    """How the value of one field of the current spec follows from a partition of an older spec."""

    position: int | None = None  # the index in the older spec of the field that it follows from, if there is one
    spread: float = 1  # how many new values one old value becomes, such as 24 from days to hours
    divisor: float | None = None  # how many old values make one new value, if the new unit of time is coarser
    modulus: int | None = None  # the new number of buckets, if there are fewer

    def project(self, values: list[bytes]) -> Hashable:
        """Turn an old partition's values into a key that is equal for old partitions with the same new values."""
        if self.position is None or self.position >= len(values):
            return None
        number = integer_value(values[self.position])
        if number is not None and self.divisor:
            return int(number // self.divisor)
        if number is not None and self.modulus:
            return number % self.modulus
        return values[self.position]


def estimate_partition_count(layout: Layout, partitions: list[Partition]) -> int | None:
    """Estimate how many partitions of the current spec the rows of these partitions would be written to.

    Returns None if the current spec splits them by something that their partition values do not reveal.
    """
    by_spec: dict[int, list[Partition]] = {}
    for partition in partitions:
        by_spec.setdefault(partition.spec_id, []).append(partition)
    seen_counts = count_distinct_values(current_spec_partitions(layout))

    # Old partitions with the same key go to the same new partitions. The value is how many of those there are.
    spreads: dict[Hashable, float] = {}
    for spec_id, old_partitions in by_spec.items():
        mappings = []
        spread = 1.0
        for position, field in enumerate(layout.metadata.current_spec.fields):
            seen_count = seen_counts[position] if position < len(seen_counts) else 0
            mapping = _map_field(layout, field, layout.metadata.specs[spec_id].fields, seen_count)
            if mapping is None:
                return None
            mappings.append(mapping)
            spread = min(spread * mapping.spread, 1e12)  # capped, so that the product stays finite
        for partition in old_partitions:
            values = split_key(partition.key)
            key = tuple(mapping.project(values) for mapping in mappings)
            spreads[key] = max(spread, spreads.get(key, 0))
    return round(sum(spreads.values()))


def _map_field(
    layout: Layout, new: PartitionField, old_fields: list[PartitionField], seen_count: int
) -> _FieldMapping | None:
    """Work out how a field of the current spec follows from an older spec. None if that cannot be told.

    `seen_count` is the number of distinct values that the field has in the files of the current spec.
    """
    if new.transform == "void":
        return _FieldMapping()
    column = layout.metadata.schemas.columns.get(new.source_id or -1)
    column_type = column.type if column else ""
    for position, old in enumerate(old_fields):
        if old.source_id == new.source_id and (mapping := _map_transform(position, old, new, column_type)):
            return mapping
    if buckets := bucket_count(new.transform):
        return _FieldMapping(spread=buckets)
    # For a field such as a region, older files likely have the same values as newer ones. Their dates would differ.
    if seen_count and new.transform not in HOURS_IN and not column_type.startswith(_TIME_TYPE_PREFIXES):
        return _FieldMapping(spread=seen_count)
    return None


def _map_transform(position: int, old: PartitionField, new: PartitionField, column_type: str) -> _FieldMapping | None:
    """Work out how a new transform's values follow from an old transform of the same column. None if they do not."""
    if old.transform == new.transform:
        return _FieldMapping(position)
    old_hours = hours_in(old.transform, column_type)
    new_hours = hours_in(new.transform, column_type)
    if old_hours and new_hours:
        if new_hours > old_hours:
            return _FieldMapping(position, divisor=new_hours / old_hours)
        return _FieldMapping(position, spread=old_hours / new_hours)
    old_buckets = bucket_count(old.transform)
    new_buckets = bucket_count(new.transform)
    if old_buckets and new_buckets:
        if old_buckets % new_buckets == 0:
            return _FieldMapping(position, modulus=new_buckets)
        if new_buckets % old_buckets == 0:
            return _FieldMapping(position, spread=new_buckets // old_buckets)
    if old.transform == "identity" and not new_buckets:
        return _FieldMapping(position)  # at most one new value for each old one
    return None


def hours_in(transform: str, column_type: str) -> float | None:
    """How many hours one value of a partition field covers. None if the field is not a unit of time."""
    if transform == "identity" and column_type == "date":
        return HOURS_IN["day"]
    return HOURS_IN.get(transform)


def has_hours_or_days(fields: Iterable[PartitionColumn]) -> bool:
    """Whether one of the fields is an hour or a day, so that writers soon move on from one partition to the next."""
    spans = (hours_in(field.transform, field.source.type if field.source else "") for field in fields)
    return any(hours and hours <= HOURS_IN["day"] for hours in spans)


def current_spec_partitions(layout: Layout) -> list[Partition]:
    """The partitions of the current spec that have data files."""
    spec_id = layout.metadata.current_spec_id
    return [partition for partition in layout.partitions if partition.spec_id == spec_id and partition.file_count]


def count_distinct_values(partitions: list[Partition]) -> list[int]:
    """Count the distinct values of each field, in a sample of these partitions, which must all be of one spec."""
    sample = partitions[:: 1 + len(partitions) // _MAX_SAMPLED_PARTITIONS]
    rows = [split_key(partition.key) for partition in sample]
    return [len(set(values)) for values in zip(*rows, strict=False)]
