"""Estimates how many partitions of the current spec the files of older specs would be written to."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from msgspec import Struct

from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.metadata import PartitionField
from icelens.iceberg.partition_values import integer_value, split_key
from icelens.iceberg.schema import Column
from icelens.iceberg.transforms import bucket_count

_SAMPLED_FOR_COUNTS = 2000
HOURS_IN = {"hour": 1, "day": 24, "month": 730.5, "year": 8766}
_TIME_TYPES = ("date", "time")  # as prefixes, so timestamps too


class PartitionColumn(Struct):
    """A field of the current partition spec."""

    name: str
    transform: str
    source: Column | None


class _Mapping(NamedTuple):
    """How one field of the current spec follows from an older spec's partition."""

    position: int | None = None  # of the older field that it follows from
    spread: float = 1  # how many values one older value becomes
    divisor: float | None = None  # for a coarser unit of time
    modulus: int | None = None  # for fewer buckets

    def project(self, values: list[bytes]) -> Hashable:
        if self.position is None or self.position >= len(values):
            return None
        number = integer_value(values[self.position])
        if number is not None and self.divisor:
            return int(number // self.divisor)
        if number is not None and self.modulus:
            return number % self.modulus
        return values[self.position]


def estimate_partition_count(layout: Layout, partitions: list[Partition]) -> int | None:
    """None if the current spec splits them by something that partition values do not reveal."""
    by_spec: dict[int, list[Partition]] = {}
    for partition in partitions:
        by_spec.setdefault(partition.spec_id, []).append(partition)
    seen_counts = count_distinct_values(current_spec_partitions(layout))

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
            spread = min(spread * mapping.spread, 1e12)
        for partition in old_partitions:
            values = split_key(partition.key)
            target = tuple(mapping.project(values) for mapping in mappings)
            spreads[target] = max(spread, spreads.get(target, 0))
    return round(sum(spreads.values()))


def _map_field(
    layout: Layout, new: PartitionField, old_fields: list[PartitionField], seen_count: int
) -> _Mapping | None:
    if new.transform == "void":
        return _Mapping()
    column = layout.metadata.schemas.columns.get(new.source_id or -1)
    column_type = column.type if column else ""
    for position, old in enumerate(old_fields):
        if old.source_id == new.source_id and (mapping := _map_transform(position, old, new, column_type)):
            return mapping
    if buckets := bucket_count(new.transform):
        return _Mapping(spread=buckets)
    # Newer files show what categories there are, but nothing of the dates that older files cover.
    if seen_count and new.transform not in HOURS_IN and not column_type.startswith(_TIME_TYPES):
        return _Mapping(spread=seen_count)
    return None


def _map_transform(position: int, old: PartitionField, new: PartitionField, column_type: str) -> _Mapping | None:
    if old.transform == new.transform:
        return _Mapping(position)
    old_hours = hours_in(old.transform, column_type)
    new_hours = hours_in(new.transform, column_type)
    if old_hours and new_hours:
        if new_hours > old_hours:
            return _Mapping(position, divisor=new_hours / old_hours)
        return _Mapping(position, spread=old_hours / new_hours)
    old_buckets = bucket_count(old.transform)
    new_buckets = bucket_count(new.transform)
    if old_buckets and new_buckets:
        if old_buckets % new_buckets == 0:
            return _Mapping(position, modulus=new_buckets)
        if new_buckets % old_buckets == 0:
            return _Mapping(position, spread=new_buckets // old_buckets)
    if old.transform == "identity" and not new_buckets:
        return _Mapping(position)  # at most one new value for each old one
    return None


def hours_in(transform: str, column_type: str) -> float | None:
    """The span of one partition value, if it is a span of time."""
    if transform == "identity" and column_type == "date":
        return HOURS_IN["day"]
    return HOURS_IN.get(transform)


def has_hours_or_days(fields: Iterable[PartitionColumn]) -> bool:
    """Whether the partitions are spans of time so short that writers soon move on from one."""
    spans = (hours_in(field.transform, field.source.type if field.source else "") for field in fields)
    return any(hours and hours <= HOURS_IN["day"] for hours in spans)


def current_spec_partitions(layout: Layout) -> list[Partition]:
    spec_id = layout.metadata.current_spec_id
    return [partition for partition in layout.partitions if partition.spec_id == spec_id and partition.file_count]


def count_distinct_values(partitions: list[Partition]) -> list[int]:
    """For each field of these partitions' one spec."""
    sample = partitions[:: 1 + len(partitions) // _SAMPLED_FOR_COUNTS]
    rows = [split_key(partition.key) for partition in sample]
    return [len(set(values)) for values in zip(*rows, strict=False)]
