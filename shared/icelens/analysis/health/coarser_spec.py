"""Chooses a change that makes a partition spec coarser, unless it would make a writer lose or duplicate rows.

A new spec changes what a dynamic overwrite replaces, and which rows an equality delete reaches.
"""

from math import isqrt

from icelens.analysis.engines.changes import Cause, Change, DropPartitionField, ReplacePartitionField
from icelens.analysis.planning.spec_change import HOURS_IN, PartitionColumn, hours_in
from icelens.analysis.safety.spec_change import SPEC_CHANGE_RISKS, why_the_spec_must_stay
from icelens.analysis.table import Table
from icelens.iceberg.transforms import bucket_count


def coarser_spec(table: Table, factor: float) -> Cause:
    """Return the risks of a coarser spec and then the advice to make it, with the change if there is a safe one.

    The change is to the partition field with the most distinct values. It aims to divide their number by `factor`, and
    by at least 2. With a factor of 10, for example, `hours(ts)` becomes `days(ts)`.
    """
    if reason := why_the_spec_must_stay(table):
        return Cause(f"{SPEC_CHANGE_RISKS} {reason}")
    text = (
        f"{SPEC_CHANGE_RISKS} Make sure that no job uses either on this table, now or later. Only then make the spec "
        "coarser."
    )
    partitions = table.counts.partitions
    value_counts = partitions.distinct_value_counts if partitions else []
    fields = list(zip(value_counts, table.metadata.partition_columns, strict=False))
    if not (partitions and fields):
        return Cause(text)
    _, finest = max(fields, key=lambda field: field[0])
    others = [(count, field) for count, field in fields if field is not finest]
    # If another field alone makes over half of the partitions, no change to the finest one can halve their number.
    if any(2 * count > partitions.current_spec_count for count, _ in others):
        return Cause(f"{text} Several partition fields split the table about as finely, so each of them must change.")
    change = _coarsen(finest, max(2, factor))
    if isinstance(change, ReplacePartitionField) and any(field.source == finest.source for _, field in others):
        change = DropPartitionField(finest.name)  # the spec already has a coarser field on the same column
    return Cause(text, change)


def _coarsen(field: PartitionColumn, factor: float) -> Change:
    """Return a change to a longer time unit or fewer buckets, at least `factor` times coarser.

    If there is none, the change drops the field.
    """
    if field.source is None:
        return DropPartitionField(field.name)
    if hours := hours_in(field.transform, field.source.type):
        for transform, coarser_hours in HOURS_IN.items():
            if coarser_hours >= factor * hours:
                return ReplacePartitionField(field.name, transform, field.source.path)
    if buckets := bucket_count(field.transform):
        # The new count must divide the old one, so that each old bucket falls into a single new bucket.
        small_divisors = [number for number in range(2, isqrt(buckets) + 1) if buckets % number == 0]
        divisors = small_divisors + [buckets // number for number in small_divisors]
        if fewer := max((number for number in divisors if number * factor <= buckets), default=None):
            return ReplacePartitionField(field.name, f"bucket[{fewer}]", field.source.path)
    return DropPartitionField(field.name)
