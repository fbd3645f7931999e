"""Reads a snapshot's manifest list from its Avro bytes."""

from functools import lru_cache
from typing import NamedTuple

from icelens.iceberg import limits
from icelens.iceberg.avro import scanner
from icelens.iceberg.avro.container import open_avro
from icelens.iceberg.avro.program import WantedField, compile_program
from icelens.iceberg.avro.scanner import ABSENT, ROW_WIDTH, Opcode, ScannedRecords
from icelens.iceberg.damage import damaged_file
from icelens.iceberg.partition_values import bytes_of, split_key

# The fields that the C scanner (avro/scanner.py) is to keep. For each entry it fills a row of numbers, and a byte
# string called the key, which here is the manifest's path. Each field below starts with its id in the spec, and its
# last number is its position in the row. Positions 0 and 1 hold where the key starts and ends.
_FIELDS = (
    WantedField(500, ("manifest_path",), Opcode.KEY_BYTES, required=True),
    WantedField(501, ("manifest_length",), Opcode.TAKE_INT, 2, required=True),
    WantedField(502, ("partition_spec_id",), Opcode.TAKE_INT, 3, required=True),
    WantedField(517, ("content",), Opcode.TAKE_INT, 4),
    WantedField(515, ("sequence_number",), Opcode.TAKE_INT, 5),
    WantedField(505, ("existing_files_count", "existing_data_files_count"), Opcode.TAKE_INT, 6),
    WantedField(504, ("added_files_count", "added_data_files_count"), Opcode.TAKE_INT, 7),
    WantedField(506, ("deleted_files_count", "deleted_data_files_count"), Opcode.TAKE_INT, 8),
    WantedField(503, ("added_snapshot_id",), Opcode.TAKE_INT, 9),
)
# For `read_partition_summaries`, the key is the values of the entry's field summaries instead.
_SUMMARY_FIELDS = (WantedField(507, ("partitions",), Opcode.KEY_BYTES),)


class FieldSummary(NamedTuple):
    """The spec's field summary: the range of values that one partition field has in one manifest."""

    contains_null: bool
    contains_nan: bool | None
    lower_bound: bytes | None
    upper_bound: bytes | None


class ListedManifest(NamedTuple):
    """One entry of a manifest list. A v1 snapshot that lists its manifests itself gives only the path."""

    path: str
    length: int | None = None
    spec_id: int | None = None
    holds_deletes: bool = False  # a delete manifest, as opposed to a data manifest
    sequence_number: int = 0
    entry_counts: tuple[int, int, int] | None = None  # existing, added, deleted
    added_snapshot_id: int | None = None

    @property
    def live_count(self) -> int | None:
        """The number of existing and added entries, if the list records them."""
        return self.entry_counts[0] + self.entry_counts[1] if self.entry_counts else None


def read_manifest_list(data: bytes) -> list[ListedManifest]:
    scanned = _scan(data)
    rows = scanned.rows
    manifests = []
    for path, at in zip(scanned.paths(), range(0, len(rows), ROW_WIDTH), strict=True):
        length, spec_id, content, sequence, existing, added, deleted, added_by = rows[at + 2 : at + 10]
        if length < 0 or spec_id < 0 or content not in (ABSENT, 0, 1):
            raise damaged_file("an entry has an impossible length, partition spec or content type")
        counts = None if min(existing, added, deleted) < 0 else (existing, added, deleted)
        manifests.append(ListedManifest(path, length, spec_id, content == 1, max(sequence, 0), counts, added_by))
    return manifests


def read_manifest_lengths(data: bytes) -> dict[str, int]:
    """Each manifest's length in bytes, by its path.

    The lists of a long history have millions of entries in all, so this makes no `ListedManifest` for any.
    """
    scanned = _scan(data)
    return dict(zip(scanned.paths(), scanned.rows[2::ROW_WIDTH], strict=True))


def read_partition_summaries(data: bytes) -> list[list[FieldSummary]]:
    """For each manifest, a summary for each field of its partition spec, or an empty list if the writer gave none."""
    avro = open_avro(data)
    program = compile_program(avro.header.get(b"avro.schema", b""), _SUMMARY_FIELDS)
    keys = scanner.scan(program.code, avro.record_count, avro.blocks).record_keys()
    names = program.key_names
    summaries: list[list[FieldSummary]] = [[] for _ in keys]
    if {"contains_null", "lower_bound", "upper_bound"} <= set(names):
        for manifest_summaries, key in zip(summaries, keys, strict=True):
            # The key is flat: every value of the first field's summary, then every value of the next.
            values = list(map(bytes_of, split_key(key)))
            for at in range(0, len(values), len(names)):
                manifest_summaries.append(_field_summary(dict(zip(names, values[at : at + len(names)], strict=False))))
    return summaries


def _field_summary(values: dict[str, bytes | None]) -> FieldSummary:
    """Builds a summary from the scanned values of its Avro fields, by field name."""
    contains_nan = values.get("contains_nan")
    return FieldSummary(
        contains_null=values.get("contains_null") != b"\0",
        contains_nan=None if contains_nan is None else any(contains_nan),
        lower_bound=values.get("lower_bound"),
        upper_bound=values.get("upper_bound"),
    )


def _scan(data: bytes) -> ScannedRecords:
    """Runs the C scanner over a manifest list, which gives a row of numbers and a path for each manifest."""
    avro = open_avro(data)
    limits.enforce(avro.record_count, limits.MANIFESTS, "manifests", "rewrite the table's manifests into fewer")
    return scanner.scan(_program(avro.header.get(b"avro.schema", b"")), avro.record_count, avro.blocks)


@lru_cache(maxsize=16)
def _program(schema: bytes) -> bytes:
    """The C scanner's instructions for reading `_FIELDS` from a manifest list with this Avro schema."""
    return compile_program(schema, _FIELDS).code
