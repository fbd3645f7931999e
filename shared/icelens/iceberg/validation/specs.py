"""Checks partition specs and sort orders as Iceberg's Java library does when it binds them to the current schema.

Only the default spec and the default order need their columns to exist. A transform or a type that IceLens does not
know is taken to be valid.
"""

import re
from collections.abc import Iterator

import msgspec
from msgspec import UNSET

from icelens.iceberg.validation.schemas import NESTED_TYPES, SchemaFields
from icelens.iceberg.validation.shapes import MetadataShape, PartitionFieldShape, SortFieldShape, SpecShape, repeated

_TIMESTAMPS = {"timestamp", "timestamptz", "timestamp_ns", "timestamptz_ns"}
_TRUNCATABLE = {"int", "long", "decimal", "string", "binary"}
_HASHABLE = {*_TRUNCATABLE, *_TIMESTAMPS, "date", "time", "fixed", "uuid"}
_KNOWN_TYPES = {*_HASHABLE, *NESTED_TYPES, "boolean", "float", "double", "variant", "geometry", "geography"}
# The known types that each known transform takes.
_SOURCE_TYPES = {
    "identity": {*_HASHABLE, "boolean", "float", "double"},
    "bucket": _HASHABLE,
    "truncate": _TRUNCATABLE,
    "year": {*_TIMESTAMPS, "date"},
    "month": {*_TIMESTAMPS, "date"},
    "day": {*_TIMESTAMPS, "date"},
    "hour": _TIMESTAMPS,
    "void": _KNOWN_TYPES,
}
_KNOWN_TRANSFORM = re.compile(r"(bucket|truncate)\[([0-9]+)\]|(identity|year|month|day|hour|void)")


def find_spec_faults(metadata: MetadataShape, schema: SchemaFields) -> Iterator[str]:
    specs, default_id = metadata.partition_specs, metadata.default_spec_id
    if specs is UNSET:  # format version 1 may have only `partition-spec`
        specs, default_id = [], 0
        if metadata.partition_spec:
            specs.append(SpecShape(0, msgspec.json.decode(metadata.partition_spec, type=list[PartitionFieldShape])))
    if not specs or default_id is None:
        yield "it has no partition spec, or no default-spec-id"
    if (spec_id := repeated(spec.spec_id for spec in specs)) is not None:
        yield f"two partition specs have the id {spec_id}"
    ids_by_name = {field.name: field.id for field in schema.fields}
    for spec in specs:
        is_default = spec.spec_id == default_id
        title = "the default partition spec" if is_default else f"partition spec {spec.spec_id}"
        if len({field.field_id is UNSET for field in spec.fields}) > 1:
            yield f"only some fields of {title} have a field-id"
        names = [field.name for field in spec.fields]
        if "" in names or len(set(names)) < len(names):
            yield f"{title} has an empty or a repeated field name"
        for field in spec.fields:
            if field.source_id in schema.by_id and ids_by_name.get(field.name) not in (None, field.source_id):
                yield f"{title} has a field with the name of another column, {field.name}"
            if fault := _why_partition_field_is_invalid(field, schema, is_default):
                yield f"{title} {fault}"


def _why_partition_field_is_invalid(field: PartitionFieldShape, schema: SchemaFields, is_default: bool) -> str | None:
    # Java checks an old spec's transform against its column too, if the column still exists.
    if fault := _why_transform_is_invalid(field) or _why_type_misfits(field, schema):
        return fault
    if not is_default or field.source_id is None or field.transform.lower() == "void":
        return None
    source = schema.by_id.get(field.source_id)
    if source and source.is_repeated:
        return f"uses {source.name}, which lies in a list or a map"
    return _why_source_is_unfit(field.source_id, schema)


def find_order_faults(metadata: MetadataShape, schema: SchemaFields) -> Iterator[str]:
    orders, default_id = metadata.sort_orders, metadata.default_sort_order_id
    if orders is UNSET:  # only in format version 1
        return
    if not orders or default_id is None:
        yield "its sort-orders are empty, or it has no default-sort-order-id"
    if (order_id := repeated(order.order_id for order in orders)) is not None:
        yield f"two sort orders have the id {order_id}"
    for order in orders:
        is_default = order.order_id == default_id
        title = "the default sort order" if is_default else f"sort order {order.order_id}"
        if (order.order_id == 0) == bool(order.fields):
            yield f"{title} has {'fields and the id 0' if order.fields else 'no fields'}, but 0 must mean unsorted"
        for field in order.fields:
            if fault := _why_sort_field_is_invalid(field, schema, is_default):
                yield f"{title} {fault}"


def _why_sort_field_is_invalid(field: SortFieldShape, schema: SchemaFields, is_default: bool) -> str | None:
    if field.direction.lower() not in ("asc", "desc") or field.null_order.lower() not in ("nulls-first", "nulls-last"):
        return "has an invalid direction or null-order"
    if fault := _why_transform_is_invalid(field):
        return fault
    if not is_default or field.source_id is None:
        return None
    return _why_source_is_unfit(field.source_id, schema) or _why_type_misfits(field, schema)


def _why_transform_is_invalid(field: PartitionFieldShape | SortFieldShape) -> str | None:
    """Why a known transform is invalid whatever the schema is."""
    match = _KNOWN_TRANSFORM.fullmatch(field.transform.lower())
    if match and field.source_id is None:
        return "has a field with no source-id"
    if match and match[2] and not 0 < float(match[2]) < 2**31:  # int() would raise on thousands of digits
        return f"has the invalid transform {field.transform}"
    return None


def _why_type_misfits(field: PartitionFieldShape | SortFieldShape, schema: SchemaFields) -> str | None:
    """Why a known transform cannot take the known type of its column."""
    match = _KNOWN_TRANSFORM.fullmatch(field.transform.lower())
    source = None if field.source_id is None else schema.by_id.get(field.source_id)
    if match and source and source.type in _KNOWN_TYPES and source.type not in _SOURCE_TYPES[match[1] or match[3]]:
        return f"applies {field.transform} to the {source.type} column {source.name}"
    return None


def _why_source_is_unfit(source_id: int, schema: SchemaFields) -> str | None:
    source = schema.by_id.get(source_id)
    if source is None:
        return f"uses the column with id {source_id}, which the current schema does not have"
    if source.type in NESTED_TYPES:
        return f"uses the {source.type} column {source.name}"
    return None
