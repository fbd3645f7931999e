"""The parts of metadata.json that IceLens uses. No column type can make it unreadable."""

import gzip
import io
import zlib
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

import msgspec
import zstandard

from icelens.clock import LAST_MS
from icelens.errors import UnreadableTable, UnsupportedTable
from icelens.iceberg import limits
from icelens.iceberg.avro.container import inflate_zstandard
from icelens.iceberg.locations import Placement
from icelens.iceberg.schema import Schemas, read_schemas

T = TypeVar("T")

MAIN_BRANCH = "main"
_NEWEST_FORMAT_VERSION = 3
_GZIP_MAGIC = b"\x1f\x8b"

Long = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
Millis = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
Scalar = str | int | float | bool | None  # the spec says string; writers differ
Summary = dict[str, Any]

_SUMMARY_DECODER = msgspec.json.Decoder(Summary | None)


class PartitionField(msgspec.Struct, rename="kebab"):
    name: str
    transform: str
    field_id: int | None = None
    source_id: int | None = None


class PartitionSpec(msgspec.Struct, rename="kebab"):
    spec_id: int
    fields: list[PartitionField]

    @property
    def is_partitioned(self) -> bool:
        return any(field.transform != "void" for field in self.fields)


class SnapshotJson(msgspec.Struct, rename="kebab", gc=False):
    snapshot_id: Long
    timestamp_ms: Millis
    parent_snapshot_id: Long | None = None
    sequence_number: Long | None = None
    manifest_list: str | None = None
    manifests: list[str] | None = None
    summary: msgspec.Raw = msgspec.Raw(b"null")
    schema_id: int | None = None
    key_id: str | None = None

    def read_summary(self) -> Summary:
        """Decoded on each call: the summaries of a long history would fill a worker's memory."""
        try:
            return _SUMMARY_DECODER.decode(self.summary) or {}
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
            raise UnreadableTable(f"the summary of snapshot {self.snapshot_id} is not valid: {error}") from None


def count_in(summary: Summary, key: str) -> int | None:
    text = str(summary.get(key))
    return int(text) if text.isdecimal() and len(text) < 30 else None


class SortFieldJson(msgspec.Struct, rename="kebab"):
    transform: str = ""
    source_id: int | None = None
    direction: str = "asc"
    null_order: str = ""


class _SortOrder(msgspec.Struct, rename="kebab"):
    order_id: int | None = None
    fields: list[SortFieldJson] | None = None


class SnapshotRef(msgspec.Struct, rename="kebab"):
    snapshot_id: Long
    type: str
    min_snapshots_to_keep: Long | None = None
    max_snapshot_age_ms: Long | None = None
    max_ref_age_ms: Long | None = None


class StatisticsFile(msgspec.Struct, rename="kebab"):
    snapshot_id: Long
    statistics_path: str
    file_size_in_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)] = 0


class HeadChange(msgspec.Struct, rename="kebab", gc=False):
    """An entry of the snapshot log: from this time on, this snapshot was the current one."""

    snapshot_id: Long
    timestamp_ms: Millis


class _Versioned(msgspec.Struct, rename="kebab"):
    format_version: int


class _Document(_Versioned, rename="kebab"):
    location: str
    table_uuid: str | None = None
    last_updated_ms: Scalar = None
    last_sequence_number: Scalar = None
    properties: dict[str, Scalar] | None = None
    current_snapshot_id: Long | None = None
    snapshots: list[SnapshotJson] | None = None
    refs: dict[str, SnapshotRef] | None = None
    partition_specs: list[PartitionSpec] | None = None
    default_spec_id: int | None = None
    partition_spec: list[PartitionField] | None = None
    schemas: list[msgspec.Raw] | None = None
    current_schema_id: int | None = None
    schema: msgspec.Raw = msgspec.Raw()
    sort_orders: list[_SortOrder] | None = None
    default_sort_order_id: int | None = None
    snapshot_log: list[HeadChange] | None = None
    metadata_log: msgspec.Raw = msgspec.Raw(b"null")
    statistics: msgspec.Raw = msgspec.Raw(b"null")
    partition_statistics: msgspec.Raw = msgspec.Raw(b"null")


class _Placed(msgspec.Struct, rename="kebab"):
    location: str
    table_uuid: str | None = None
    properties: dict[str, Scalar] | None = None


class _LogEntry(msgspec.Struct, rename="kebab"):
    metadata_file: str = ""


class MetadataLineage(msgspec.Struct, rename="kebab"):
    """Which table a metadata file belongs to, and where it stands among that table's."""

    table_uuid: str | None = None
    last_updated_ms: int = 0
    metadata_log: list[_LogEntry] | None = None


class TableMetadata(msgspec.Struct):
    """The same shape for every format version, with nothing optional left to check."""

    format_version: int
    uuid: str | None
    location: str
    size_bytes: int
    updated_ms: int
    last_sequence_number: int
    properties: dict[str, str]
    snapshots: dict[int, SnapshotJson]
    current_snapshot: SnapshotJson | None
    snapshot_log: list[HeadChange]
    refs: dict[str, SnapshotRef]
    broken_refs: list[str]  # for which Java refuses the whole table
    specs: dict[int, PartitionSpec]
    current_spec_id: int
    schemas: Schemas
    sort_fields: list[SortFieldJson]
    # These stay JSON, as few readers need them.
    metadata_log: bytes
    statistics: list[bytes]

    @property
    def placement(self) -> Placement:
        return Placement.of_table(self.uuid, self.location, self.properties)

    @property
    def current_spec(self) -> PartitionSpec:
        return self.specs.get(self.current_spec_id) or PartitionSpec(self.current_spec_id, [])

    def read_statistics(self) -> list[StatisticsFile]:
        return [file for text in self.statistics for file in _decode_list(text, StatisticsFile)]

    def read_earlier_files(self) -> list[str]:
        return [entry.metadata_file for entry in _decode_list(self.metadata_log, _LogEntry)]

    def main_ancestry(self) -> list[SnapshotJson]:
        """The current snapshot and its ancestors, newest first."""
        return self.ancestries([self.current_snapshot])

    def ancestries(self, heads: Iterable[SnapshotJson | None]) -> list[SnapshotJson]:
        """Each head and then those of its ancestors that no earlier head has, newest first."""
        found: dict[int | None, SnapshotJson] = {}
        for snapshot in heads:
            while snapshot and snapshot.snapshot_id not in found:
                found[snapshot.snapshot_id] = snapshot
                parent_id = snapshot.parent_snapshot_id
                snapshot = None if parent_id is None else self.snapshots.get(parent_id)
        return list(found.values())


def parse_placement(data: bytes) -> Placement:
    """Works on much that `parse_metadata` refuses."""
    document = _decode(_inflate(data), _Placed)
    return Placement.of_table(document.table_uuid, document.location, _as_texts(document.properties))


def parse_properties(data: bytes) -> dict[str, str]:
    return _as_texts(_decode(_inflate(data), _Placed).properties)


def parse_lineage(data: bytes) -> MetadataLineage:
    return _decode(_inflate(data), MetadataLineage)


def parse_metadata(data: bytes) -> TableMetadata:
    data = _inflate(data)
    try:
        document = _decode(data, _Document)
    except UnreadableTable:
        # A later version may have another shape, and then its number is the real cause.
        _check_version(_decode(data, _Versioned))
        raise
    _check_version(document)
    snapshots = {snapshot.snapshot_id: snapshot for snapshot in document.snapshots or []}
    current = _current_snapshot(document.current_snapshot_id, snapshots)
    refs = document.refs or {}
    limits.enforce(len(refs), limits.REFS, "branches and tags")
    broken_refs = [name for name, ref in refs.items() if _is_broken(name, ref, snapshots, current)]
    if current:
        refs.setdefault(MAIN_BRANCH, SnapshotRef(current.snapshot_id, "branch")).snapshot_id = current.snapshot_id
    specs = document.partition_specs or [PartitionSpec(0, document.partition_spec or [])]
    sort_fields = {order.order_id: order.fields for order in document.sort_orders or []}
    return TableMetadata(
        format_version=document.format_version,
        uuid=document.table_uuid,
        location=document.location,
        size_bytes=len(data),
        updated_ms=_whole_number(document.last_updated_ms, most=LAST_MS),
        last_sequence_number=_whole_number(document.last_sequence_number, most=2**63 - 1),
        properties=_as_texts(document.properties),
        snapshots=snapshots,
        current_snapshot=current,
        snapshot_log=document.snapshot_log or [],
        refs=refs,
        broken_refs=broken_refs,
        specs={spec.spec_id: spec for spec in specs},
        current_spec_id=document.default_spec_id or 0,
        schemas=read_schemas(document.schemas or [document.schema], document.current_schema_id),
        sort_fields=sort_fields.get(document.default_sort_order_id) or [],
        metadata_log=bytes(document.metadata_log),
        statistics=[bytes(document.statistics), bytes(document.partition_statistics)],
    )


def _is_broken(name: str, ref: SnapshotRef, snapshots: dict[int, SnapshotJson], current: SnapshotJson | None) -> bool:
    branch_settings = (ref.min_snapshots_to_keep, ref.max_snapshot_age_ms)
    if ref.type.lower() == "tag" and any(value is not None for value in branch_settings):
        return True
    if any(value is not None and value <= 0 for value in (*branch_settings, ref.max_ref_age_ms)):
        return True
    if name == MAIN_BRANCH:
        return current is None or ref.snapshot_id != current.snapshot_id
    return ref.snapshot_id not in snapshots


def _inflate(data: bytes) -> bytes:
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.METADATA_BYTES + 1)
        except (EOFError, OSError, zlib.error) as error:
            raise UnreadableTable(f"damaged gzip: {error}") from None
    elif data.startswith(zstandard.FRAME_HEADER):
        try:
            data = inflate_zstandard(data, limits.METADATA_BYTES)
        except zstandard.ZstdError as error:
            raise UnreadableTable(f"damaged zstd: {error}") from None
    limits.enforce(len(data), limits.METADATA_BYTES, "bytes of table metadata")
    return data


def _decode(data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise UnreadableTable(f"not valid table metadata: {error}") from None


def _decode_list(data: bytes, item: type[T]) -> list[T]:
    return [] if data == b"null" else _decode(data, list[item])  # type: ignore[valid-type]


def _whole_number(value: Scalar, most: int) -> int:
    return min(max(int(value), 0), most) if isinstance(value, int) else 0


def _as_texts(properties: dict[str, Scalar] | None) -> dict[str, str]:
    return {key: str(value) for key, value in (properties or {}).items() if value is not None}


def _check_version(document: _Versioned) -> None:
    if document.format_version < 1:
        raise UnreadableTable(f"{document.format_version} is not a format version")
    if document.format_version > _NEWEST_FORMAT_VERSION:
        raise UnsupportedTable(f"format version {document.format_version} is not supported")


def _current_snapshot(snapshot_id: int | None, snapshots: dict[int, SnapshotJson]) -> SnapshotJson | None:
    if snapshot_id is None or snapshot_id == -1:
        return None
    if snapshot_id not in snapshots:
        raise UnreadableTable(f"the current snapshot {snapshot_id} is not among the table's snapshots")
    snapshot = snapshots[snapshot_id]
    if snapshot.key_id:
        raise UnsupportedTable("encrypted manifests are not supported")
    if snapshot.manifest_list is None and snapshot.manifests is None:
        raise UnreadableTable(f"the current snapshot {snapshot_id} names no manifests")
    return snapshot
