"""Finds the faults for which Iceberg's Java library, and so Spark, Flink and Trino, refuses to load a metadata.json.

The rules are those of `TableMetadataParser.fromJson` and the `TableMetadata` constructor. Where releases differ, only
what the newest refuses is a fault. Branches and tags are checked separately, as `TableMetadata.broken_refs`.
"""

from collections.abc import Iterator
from itertools import chain, islice, pairwise

import msgspec

from icelens.iceberg.validation.schemas import find_schema_faults, read_fields
from icelens.iceberg.validation.shapes import MetadataShape, MetadataV1, Shape, SnapshotShape, read_shape, repeated
from icelens.iceberg.validation.specs import find_order_faults, find_spec_faults
from icelens.text import printable

_MAX_FAULTS = 3
_MAX_FAULT_LENGTH = 300
_CLOCK_SKEW_MS = 60_000  # Java lets a time run backwards by this much, as commits come from different machines
_MAX_OLD_SCHEMAS = 20  # Java checks every schema, but a wide table can have thousands, so only the newest are checked

_SNAPSHOT_DECODER = msgspec.json.Decoder(SnapshotShape)


class _SchemaId(Shape):
    """Only the id of a schema."""

    schema_id: int | None = None


def find_faults(document: bytes, format_version: int) -> list[str]:
    """The first few faults of an uncompressed metadata.json, each as a clause. Empty if Java would load it."""
    faults = []
    try:
        metadata = read_shape(document, format_version)
        found = chain(_structure_faults(metadata), _snapshot_faults(metadata), _time_faults(metadata))
        for fault in islice(found, _MAX_FAULTS):
            faults.append(fault)  # one by one, so that an error keeps those found before it
    except msgspec.ValidationError as error:
        faults.append(f"a field is missing or has the wrong type ({error})")
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):  # IceLens cannot tell, which is no fault
        pass
    return [printable(fault[:_MAX_FAULT_LENGTH]) for fault in faults]


def _structure_faults(metadata: MetadataShape) -> Iterator[str]:
    """The faults of the schemas, the partition specs and the sort orders."""
    schemas, current_id = metadata.schemas, metadata.current_schema_id
    if schemas is msgspec.UNSET:  # format version 1 may have only `schema`
        if not metadata.schema:
            yield "it has no schema"
            return
        schemas, current_id = [metadata.schema], _id_of(metadata.schema)
    ids = [_id_of(schema) for schema in schemas]
    if (schema_id := repeated(ids)) is not None:
        yield f"two schemas have the id {schema_id}"
    by_id = dict(zip(ids, schemas, strict=True))
    if current_id is None or current_id not in by_id:
        yield "its current-schema-id is missing, or names none of its schemas"
        return
    current = read_fields(by_id.pop(current_id))
    yield from find_schema_faults(current, "the current schema")
    yield from find_spec_faults(metadata, current)
    yield from find_order_faults(metadata, current)
    for schema_id in sorted(by_id)[-_MAX_OLD_SCHEMAS:]:
        yield from find_schema_faults(read_fields(by_id[schema_id]), f"schema {schema_id}")


def _id_of(schema: msgspec.Raw) -> int:
    return msgspec.json.decode(schema, type=_SchemaId).schema_id or 0


def _snapshot_faults(metadata: MetadataShape) -> Iterator[str]:
    """The first fault of any snapshot. They are decoded one at a time, as their summaries would fill the memory."""
    # In format version 1, Java ignores `last-sequence-number`, and takes it to be 0.
    last_sequence_number = 0 if isinstance(metadata, MetadataV1) else metadata.last_sequence_number
    ids = set()
    for number, text in enumerate(metadata.snapshots, 1):
        try:
            snapshot = _SNAPSHOT_DECODER.decode(text)
        except msgspec.ValidationError as error:
            yield f"in entry {number} of its snapshots, a field is missing or has the wrong type ({error})"
            return
        if snapshot.snapshot_id in ids:
            yield f"two snapshots have the id {snapshot.snapshot_id}"
            return
        if fault := _why_snapshot_is_invalid(snapshot, last_sequence_number):
            yield f"snapshot {snapshot.snapshot_id} {fault}"
            return
        ids.add(snapshot.snapshot_id)


def _why_snapshot_is_invalid(snapshot: SnapshotShape, last_sequence_number: int) -> str | None:
    if snapshot.sequence_number > last_sequence_number:
        return f"has sequence number {snapshot.sequence_number}, but the table's last is {last_sequence_number}"
    if snapshot.manifest_list is msgspec.UNSET:
        return "names no manifests" if snapshot.manifests is None else None
    if min(snapshot.first_row_id or 0, snapshot.added_rows or 0) < 0:
        return "has a negative first-row-id or added-rows"
    if snapshot.first_row_id is not None and snapshot.added_rows is None:
        return "has a first-row-id but no added-rows"
    return None


def _time_faults(metadata: MetadataShape) -> Iterator[str]:
    """The faults of the two logs, whose times must run forwards, up to `last-updated-ms`."""
    for name, log in (("snapshot-log", metadata.snapshot_log), ("metadata-log", metadata.metadata_log)):
        times_ms = [entry.timestamp_ms for entry in log or ()]
        if any(earlier_ms - later_ms > _CLOCK_SKEW_MS for earlier_ms, later_ms in pairwise(times_ms)):
            yield f"the times in its {name} run backwards by over a minute"
        if times_ms and times_ms[-1] - metadata.last_updated_ms > _CLOCK_SKEW_MS:
            yield f"its last-updated-ms is over a minute before the last entry of its {name}"
