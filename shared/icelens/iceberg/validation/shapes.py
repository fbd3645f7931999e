"""The fields of a metadata.json that Iceberg's Java parser requires, with the types that it accepts.

A field without a default is required. Only a field whose type includes None may be null.
"""

from collections.abc import Hashable, Iterable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Raw, UnsetType

T = TypeVar("T", bound=Hashable)

Int = Annotated[int, msgspec.Meta(ge=-(2**31), le=2**31 - 1)]
Long = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]


class Shape(msgspec.Struct, rename="kebab", gc=False):
    """A JSON object of metadata.json."""


class PartitionFieldShape(Shape):
    name: str
    transform: str
    source_id: Int | None = None  # a transform with several arguments has `source-ids` instead
    field_id: Int | UnsetType = UNSET


class SpecShape(Shape):
    spec_id: Int
    fields: list[PartitionFieldShape]


class SortFieldShape(Shape):
    transform: str
    direction: str
    null_order: str
    source_id: Int | None = None


class OrderShape(Shape):
    order_id: Int
    fields: list[SortFieldShape]


class SnapshotShape(Shape):
    snapshot_id: Long
    timestamp_ms: Long
    sequence_number: Long = 0
    parent_snapshot_id: Long | UnsetType = UNSET
    summary: dict[str, str] | UnsetType = UNSET
    schema_id: Int | None = None
    manifest_list: str | UnsetType = UNSET
    manifests: list[str] | None = None
    first_row_id: Long | None = None
    added_rows: Long | None = None


class _SnapshotLogEntry(Shape):
    timestamp_ms: Long
    snapshot_id: Long


class _MetadataLogEntry(Shape):
    timestamp_ms: Long
    metadata_file: str


class _Blob(Shape):
    type: str
    snapshot_id: Long
    sequence_number: Long
    fields: list[Int]
    properties: dict[str, str] | UnsetType = UNSET


class _PartitionStatisticsFile(Shape):
    snapshot_id: Long
    statistics_path: str
    file_size_in_bytes: Long


class _StatisticsFile(_PartitionStatisticsFile):
    file_footer_size_in_bytes: Long
    blob_metadata: list[_Blob]


class _AnyVersion(Shape, kw_only=True):
    """The fields that are the same in every format version. Those that are `Raw` are decoded where they are checked."""

    last_updated_ms: Long
    last_column_id: Int
    schema: Raw = Raw()  # read only if there is no `schemas`
    partition_spec: Raw = Raw()  # read only if there is no `partition-specs`
    properties: dict[str, str] = {}
    refs: dict[str, Raw] = {}
    snapshots: list[Raw] = []
    snapshot_log: list[_SnapshotLogEntry] | None = None
    metadata_log: list[_MetadataLogEntry] | None = None
    statistics: list[_StatisticsFile] = []
    partition_statistics: list[_PartitionStatisticsFile] = []


class MetadataV1(_AnyVersion, kw_only=True):
    """Format version 1, in which the lists of schemas, specs and sort orders are optional."""

    schemas: list[Raw] | UnsetType = UNSET
    current_schema_id: Int | None = None
    partition_specs: list[SpecShape] | UnsetType = UNSET
    default_spec_id: Int | None = None
    last_partition_id: Int | None = None
    sort_orders: list[OrderShape] | UnsetType = UNSET
    default_sort_order_id: Int | None = None


class MetadataV2(_AnyVersion, kw_only=True):
    table_uuid: str
    last_sequence_number: Long
    schemas: list[Raw]
    current_schema_id: Int
    partition_specs: list[SpecShape]
    default_spec_id: Int
    last_partition_id: Int
    sort_orders: list[OrderShape]
    default_sort_order_id: Int


class _MetadataV3(MetadataV2, kw_only=True):
    next_row_id: Long


MetadataShape = MetadataV1 | MetadataV2

_SHAPES: dict[int, Any] = {1: MetadataV1, 2: MetadataV2, 3: _MetadataV3}


def read_shape(document: bytes, format_version: int) -> MetadataShape:
    """Decodes a metadata.json as strictly as Java does. Raises msgspec.ValidationError if it does not fit."""
    metadata: MetadataShape = msgspec.json.decode(document, type=_SHAPES[format_version])
    return metadata


def repeated(values: Iterable[T]) -> T | None:
    """The first value that occurs a second time, or None if all differ."""
    seen = set()
    for value in values:
        if value in seen:
            return value
        seen.add(value)
    return None
