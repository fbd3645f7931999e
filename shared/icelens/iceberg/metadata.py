"""Parses the parts of a table's metadata.json that IceLens uses.

Schemas are parsed separately and leniently (schema.py), so that no column type can make a table unreadable.
"""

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
from icelens.iceberg.damage import damaged_file
from icelens.iceberg.locations import Placement
from icelens.iceberg.schema import Schemas, read_schemas

T = TypeVar("T")

MAIN_BRANCH = "main"
_NEWEST_FORMAT_VERSION = 3
_GZIP_MAGIC = b"\x1f\x8b"

Long = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
Millis = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
Scalar = str | int | float | bool | None  # the spec says that a property is a string, but writers differ
Summary = dict[str, Any]  # a snapshot's summary

_SUMMARY_DECODER = msgspec.json.Decoder(Summary | None)


class PartitionField(msgspec.Struct, rename="kebab"):
    """One field of a partition spec, as in metadata.json."""

    name: str
    transform: str
    field_id: int | None = None
    source_id: int | None = None


class PartitionSpec(msgspec.Struct, rename="kebab"):
    """A partition spec, as in metadata.json."""

    spec_id: int
    fields: list[PartitionField]

    @property
    def is_partitioned(self) -> bool:
        """False if the spec has no fields, or only void ones."""
        return any(field.transform != "void" for field in self.fields)


class SnapshotJson(msgspec.Struct, rename="kebab", gc=False):
    """A snapshot, as in metadata.json. `Snapshot` in snapshots.py is the reduced form that IceLens stores."""

    snapshot_id: Long
    timestamp_ms: Millis
    parent_snapshot_id: Long | None = None
    sequence_number: Long | None = None
    manifest_list: str | None = None
    manifests: list[str] | None = None  # format version 1 may have these paths in place of a manifest list
    summary: msgspec.Raw = msgspec.Raw(b"null")  # still JSON; see `read_summary`
    schema_id: int | None = None
    key_id: str | None = None  # set if the snapshot is encrypted

    def read_summary(self) -> Summary:
        """Decodes the summary. It is not cached, as a long history's decoded summaries would fill the memory."""
        try:
            return _SUMMARY_DECODER.decode(self.summary) or {}
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
            raise damaged_file(f"the summary of snapshot {self.snapshot_id} is not valid: {error}") from None


def count_in(summary: Summary, key: str) -> int | None:
    """The whole number that a summary has under this key, or None if it is missing or not such a number."""
    text = str(summary.get(key))
    return int(text) if text.isdecimal() and len(text) < 30 else None


class SortFieldJson(msgspec.Struct, rename="kebab"):
    """One field of a sort order, as in metadata.json."""

    transform: str = ""
    source_id: int | None = None
    direction: str = "asc"
    null_order: str = ""


class _SortOrderJson(msgspec.Struct, rename="kebab"):
    """A sort order, as in metadata.json."""

    order_id: int | None = None
    fields: list[SortFieldJson] | None = None


class SnapshotRef(msgspec.Struct, rename="kebab"):
    """A branch or a tag with its own retention settings, as in metadata.json."""

    snapshot_id: Long
    type: str
    min_snapshots_to_keep: Long | None = None
    max_snapshot_age_ms: Long | None = None
    max_ref_age_ms: Long | None = None


class StatisticsFile(msgspec.Struct, rename="kebab"):
    """A table statistics file or partition statistics file that metadata.json names."""

    snapshot_id: Long
    statistics_path: str
    file_size_in_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)] = 0


class SnapshotLogEntryJson(msgspec.Struct, rename="kebab", gc=False):
    """An entry of the snapshot log: from this time on, this snapshot was the current one."""

    snapshot_id: Long
    timestamp_ms: Millis


class _VersionJson(msgspec.Struct, rename="kebab"):
    """Only the kind and format version of a metadata.json, which can be read even if the rest cannot."""

    format_version: int
    view_uuid: Scalar = None  # set only in a view's metadata, which has much of a table's shape


class _MetadataJson(_VersionJson, rename="kebab", kw_only=True):
    """A metadata.json of any format version, as it was written. `parse_metadata` turns it into a `TableMetadata`."""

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
    sort_orders: list[_SortOrderJson] | None = None
    default_sort_order_id: int | None = None
    snapshot_log: list[SnapshotLogEntryJson] | None = None
    metadata_log: msgspec.Raw = msgspec.Raw(b"null")
    statistics: msgspec.Raw = msgspec.Raw(b"null")
    partition_statistics: msgspec.Raw = msgspec.Raw(b"null")


class _PlacementJson(msgspec.Struct, rename="kebab"):
    """Only the fields of a metadata.json that say which table it is and where its files go."""

    location: str
    table_uuid: str | None = None
    properties: dict[str, Scalar] | None = None


class _MetadataLogEntry(msgspec.Struct, rename="kebab"):
    """An entry of the metadata log, which names the table's earlier metadata files."""

    metadata_file: str = ""


class MetadataLineage(msgspec.Struct, rename="kebab"):
    """Which table a metadata file belongs to, when it was written, and which metadata files came before it."""

    table_uuid: str | None = None
    last_updated_ms: int = 0
    metadata_log: list[_MetadataLogEntry] | None = None


class TableMetadata(msgspec.Struct):
    """A parsed metadata.json. It has the same shape for every format version, with the defaults filled in."""

    format_version: int
    uuid: str | None
    location: str
    document: bytes  # the whole JSON, after decompression
    updated_ms: int
    last_sequence_number: int
    properties: dict[str, str]
    snapshots: dict[int, SnapshotJson]  # by snapshot id
    current_snapshot: SnapshotJson | None
    snapshot_log: list[SnapshotLogEntryJson]
    refs: dict[str, SnapshotRef]
    broken_refs: list[str]  # the names of invalid branches and tags, for which Java refuses the whole table
    specs: dict[int, PartitionSpec]
    current_spec_id: int
    schemas: Schemas
    sort_fields: list[SortFieldJson]  # of the default sort order
    # The next two fields stay JSON, as few callers need them.
    metadata_log: bytes
    statistics: list[bytes]  # two lists: the table statistics files, and the partition statistics files

    @property
    def placement(self) -> Placement:
        """The table's UUID, its location and the other folders that it writes to."""
        return Placement.of_table(self.uuid, self.location, self.properties)

    @property
    def current_spec(self) -> PartitionSpec:
        return self.specs.get(self.current_spec_id) or PartitionSpec(self.current_spec_id, [])

    def read_statistics(self) -> list[StatisticsFile]:
        """Decodes the table's statistics files and partition statistics files."""
        return [file for text in self.statistics for file in _decode_list(text, StatisticsFile)]

    def read_earlier_files(self) -> list[str]:
        """The paths of the earlier metadata files that the metadata log names."""
        return [entry.metadata_file for entry in _decode_list(self.metadata_log, _MetadataLogEntry)]

    def main_ancestry(self) -> list[SnapshotJson]:
        """The current snapshot and its ancestors, newest first."""
        return self.ancestries([self.current_snapshot])

    def ancestries(self, newest: Iterable[SnapshotJson | None]) -> list[SnapshotJson]:
        """Each of these snapshots followed by its ancestors, newest first. A shared ancestor appears only once."""
        found: dict[int | None, SnapshotJson] = {}
        for snapshot in newest:
            while snapshot and snapshot.snapshot_id not in found:
                found[snapshot.snapshot_id] = snapshot
                parent_id = snapshot.parent_snapshot_id
                snapshot = None if parent_id is None else self.snapshots.get(parent_id)
        return list(found.values())


def parse_placement(data: bytes) -> Placement:
    """Reads only the UUID and folders from a metadata.json. This works on many that `parse_metadata` refuses."""
    document = _decode(_inflate(data), _PlacementJson)
    return Placement.of_table(document.table_uuid, document.location, _as_texts(document.properties))


def parse_properties(data: bytes) -> dict[str, str]:
    """Reads only the table properties from a metadata.json."""
    return _as_texts(_decode(_inflate(data), _PlacementJson).properties)


def parse_lineage(data: bytes) -> MetadataLineage:
    """Reads only the UUID, the time and the metadata log from a metadata.json."""
    return _decode(_inflate(data), MetadataLineage)


def parse_metadata(data: bytes) -> TableMetadata:
    """Parses a metadata.json, which may be compressed. Raises UnreadableTable or UnsupportedTable if it cannot."""
    data = _inflate(data)
    try:
        document = _decode(data, _MetadataJson)
    except UnreadableTable:
        # A later format version may have another shape. If so, report the version, which is the real cause.
        _check_version(_decode(data, _VersionJson))
        raise
    _check_version(document)
    snapshots = {snapshot.snapshot_id: snapshot for snapshot in document.snapshots or []}
    current = _current_snapshot(document.current_snapshot_id, snapshots)
    refs = document.refs or {}
    limits.enforce(len(refs), limits.REFS, "branches and tags", "drop those that are no longer needed")
    broken_refs = [name for name, ref in refs.items() if _is_broken(name, ref, snapshots, current)]
    if current:
        # Main always points to the current snapshot, even if the file has no such ref or a wrong one.
        main = refs.setdefault(MAIN_BRANCH, SnapshotRef(current.snapshot_id, "branch"))
        main.snapshot_id = current.snapshot_id
    specs = document.partition_specs or [PartitionSpec(0, document.partition_spec or [])]
    sort_fields = {order.order_id: order.fields for order in document.sort_orders or []}
    return TableMetadata(
        format_version=document.format_version,
        uuid=document.table_uuid,
        location=document.location,
        document=data,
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
    """Whether a branch or tag has an invalid type or retention, or points to a wrong or missing snapshot."""
    if ref.type.lower() not in ("branch", "tag"):
        return True
    branch_settings = (ref.min_snapshots_to_keep, ref.max_snapshot_age_ms)
    if ref.type.lower() == "tag" and any(value is not None for value in branch_settings):
        return True
    if any(value is not None and value <= 0 for value in (*branch_settings, ref.max_ref_age_ms)):
        return True
    if name == MAIN_BRANCH:
        return current is None or ref.snapshot_id != current.snapshot_id
    return ref.snapshot_id not in snapshots


def _inflate(data: bytes) -> bytes:
    """Decompresses gzip or Zstandard, up to the size limit. Other data is returned as it is."""
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.METADATA_BYTES + 1)
        except (EOFError, OSError, zlib.error) as error:
            raise damaged_file(f"the gzip data is damaged: {error}") from None
    elif data.startswith(zstandard.FRAME_HEADER):
        try:
            data = inflate_zstandard(data, limits.METADATA_BYTES)
        except zstandard.ZstdError as error:
            raise damaged_file(f"the zstd data is damaged: {error}") from None
    limits.enforce(len(data), limits.METADATA_BYTES, "bytes of table metadata", "expire old snapshots to shrink it")
    return data


def _decode(data: bytes, shape: type[T]) -> T:
    """Decodes JSON into a struct, and raises UnreadableTable if it does not fit."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise UnreadableTable(
            f"not valid table metadata: {error}; check that this is a table's metadata file, and that it is whole"
        ) from None


def _decode_list(data: bytes, item: type[T]) -> list[T]:
    return [] if data == b"null" else _decode(data, list[item])  # type: ignore[valid-type]


def _whole_number(value: Scalar, most: int) -> int:
    """The value, brought into the range from 0 to `most`. Anything but an integer gives 0."""
    return min(max(int(value), 0), most) if isinstance(value, int) else 0


def _as_texts(properties: dict[str, Scalar] | None) -> dict[str, str]:
    """The properties with every value as a string, and without those that are null."""
    return {key: str(value) for key, value in (properties or {}).items() if value is not None}


def _check_version(document: _VersionJson) -> None:
    """Raises if the metadata is a view's, or if the format version is not valid or newer than IceLens supports."""
    if document.view_uuid is not None:
        raise UnsupportedTable(
            "this is the metadata of a view, and IceLens monitors only tables; name one of the tables that the view "
            "reads, and if a catalog lists the view as a table, correct its entry there"
        )
    if document.format_version < 1:
        raise damaged_file(f"{document.format_version} is not a format version")
    if document.format_version > _NEWEST_FORMAT_VERSION:
        raise UnsupportedTable(
            f"format version {document.format_version} is not supported, as IceLens reads versions 1 to "
            f"{_NEWEST_FORMAT_VERSION}; look for a later release of IceLens"
        )


def _current_snapshot(snapshot_id: int | None, snapshots: dict[int, SnapshotJson]) -> SnapshotJson | None:
    """Finds the current snapshot, and checks that its manifests can be read. None if the table has no snapshot yet."""
    if snapshot_id is None or snapshot_id == -1:
        return None
    if snapshot_id not in snapshots:
        raise damaged_file(f"the current snapshot {snapshot_id} is not among the table's snapshots")
    snapshot = snapshots[snapshot_id]
    if snapshot.key_id:
        raise UnsupportedTable("encrypted manifests are not supported, so IceLens cannot monitor this table")
    if snapshot.manifest_list is None and snapshot.manifests is None:
        raise damaged_file(f"the current snapshot {snapshot_id} names no manifests")
    return snapshot
