"""A manifest, reduced to what every rule needs. It depends on no threshold, so it can be kept.

The bytes, as little-endian 64-bit words:
  header   files, groups, data files, data records, files with no record count,
           entries outside the table's locations, entries by status (3)
  columns  size, records, sequence number, file sequence number and path hash of each live file,
           sorted by kind, partition and size
  groups   kind, end in the columns, bytes and end in the keys, for each kind and partition
then the groups' partition keys, the partition fields' types, any `Extras` in MessagePack, and three words: the
size of those, and the manifest's length and spec id.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import msgspec

from icelens.iceberg.avro import scanner
from icelens.iceberg.avro.container import open_avro
from icelens.iceberg.avro.program import WantedField, compile_program
from icelens.iceberg.avro.scanner import DIGEST_HEADER_WIDTH, FileTraits, FolderPrefixes, Opcode, Slot, Statistic
from icelens.iceberg.external_files import keys_of_folders
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest

DIGEST_VERSION = 5
DATA, POSITION_DELETES, EQUALITY_DELETES, DELETION_VECTOR = range(4)

_HEADER = struct.Struct(f"<{DIGEST_HEADER_WIDTH}q")
_OUTSIDE_COUNT = 5  # its place in the header
_TRAILER = struct.Struct("<3q")
TOTALS = struct.Struct("<4q")  # with which a column's statistics start
_FILE_FIELDS = (
    WantedField(134, ("content",), Opcode.TAKE_INT, Slot.CONTENT),
    WantedField(100, ("file_path",), Opcode.TAKE_PATH, Slot.PATH, required=True),
    WantedField(101, ("file_format",), Opcode.TAKE_FORMAT, Slot.FILE_FORMAT),
    WantedField(102, ("partition",), Opcode.KEY_BYTES),
    WantedField(103, ("record_count",), Opcode.TAKE_INT, Slot.RECORDS, required=True),
    WantedField(104, ("file_size_in_bytes",), Opcode.TAKE_INT, Slot.SIZE, required=True),
    WantedField(108, ("column_sizes",), Opcode.MARK, Statistic.COLUMN_SIZES),
    WantedField(109, ("value_counts",), Opcode.MARK, Statistic.VALUE_COUNTS),
    WantedField(110, ("null_value_counts",), Opcode.MARK, Statistic.NULL_COUNTS),
    WantedField(137, ("nan_value_counts",), Opcode.MARK, Statistic.NAN_COUNTS),
    WantedField(135, ("equality_ids",), Opcode.MARK, Statistic.EQUALITY_IDS),
    WantedField(125, ("lower_bounds",), Opcode.BOUNDS_ARRAY, Statistic.LOWER_BOUNDS),
    WantedField(128, ("upper_bounds",), Opcode.BOUNDS_ARRAY, Statistic.UPPER_BOUNDS),
    WantedField(143, ("referenced_data_file",), Opcode.TAKE_HASH, Slot.REFERENCED_PATH),
    WantedField(145, ("content_size_in_bytes",), Opcode.TAKE_INT, Slot.VECTOR_SIZE),
)
_ENTRY_FIELDS = (
    WantedField(0, ("status",), Opcode.TAKE_INT, Slot.STATUS, required=True),
    WantedField(3, ("sequence_number",), Opcode.TAKE_INT, Slot.SEQUENCE),
    WantedField(4, ("file_sequence_number",), Opcode.TAKE_INT, Slot.FILE_SEQUENCE),
    WantedField(2, ("data_file",), fields=_FILE_FIELDS, required=True),
)


class Columns(NamedTuple):
    sizes: memoryview
    records: memoryview
    sequences: memoryview  # negative where the entry inherits its manifest's
    file_sequences: memoryview  # likewise
    paths: memoryview


class Strays(msgspec.Struct, array_like=True):
    """The entries of one manifest that lie outside the table's data folders, deleted ones included."""

    outside_count: int = 0  # that are outside its locations too
    folders: list[str] = []


class Extras(msgspec.Struct, array_like=True):
    """What most manifests have none of."""

    equality_ids: list[int] = []  # the columns that the manifest's own deletes name
    columns: dict[int, memoryview] = {}  # the statistics of those, and of any asked for; see statistics/bounds.py
    external_files: Strays = msgspec.field(default_factory=Strays)
    traits: FileTraits | None = None  # None unless they were asked for


_NO_EXTRAS = Extras()
_EXTRAS_DECODER = msgspec.msgpack.Decoder(Extras)


class Digest:
    __slots__ = (
        "_columns",
        "_extras_start",
        "blob",
        "data_file_count",
        "data_record_count",
        "entry_counts",
        "extras",
        "file_count",
        "groups",
        "keys_start",
        "length",
        "sizes",
        "spec_id",
        "uncounted_file_count",
    )

    def __init__(self, blob: bytes) -> None:
        header: tuple[int, ...] = _HEADER.unpack_from(blob)
        self.blob = blob
        self.file_count, group_count, self.data_file_count, self.data_record_count = header[:4]
        self.uncounted_file_count = header[4]
        self.entry_counts = header[6:]  # existing, added, deleted
        trailer: tuple[int, int, int] = _TRAILER.unpack_from(blob, len(blob) - _TRAILER.size)
        extras_size, self.length, self.spec_id = trailer
        self._extras_start = len(blob) - _TRAILER.size - extras_size
        self.extras = _NO_EXTRAS
        if extras_size:
            self.extras = _EXTRAS_DECODER.decode(memoryview(blob)[self._extras_start : -_TRAILER.size])
        self.keys_start = _HEADER.size + 8 * (5 * self.file_count + 4 * group_count)
        self._columns = memoryview(blob)[_HEADER.size : self.keys_start].cast("q")
        self.sizes = self._columns[: self.file_count]
        self.groups = self._columns[5 * self.file_count :]

    def columns(self, start: int, end: int) -> Columns:
        words = self._columns
        step = self.file_count
        return Columns(
            words[start:end],
            words[step + start : step + end],
            words[2 * step + start : 2 * step + end],
            words[3 * step + start : 3 * step + end],
            words[4 * step + start : 4 * step + end],
        )

    def group_keys(self) -> list[bytes]:
        ends = [self.keys_start + end for end in self.groups[3::4]]
        return [self.blob[start:end] for start, end in pairwise([self.keys_start, *ends])]

    def without_statistics(self) -> "Digest":
        trailer = _TRAILER.pack(0, self.length, self.spec_id)
        return Digest(self.blob[: self._extras_start] + trailer)

    def partition_types(self) -> list[str]:
        return self.blob[self.keys_start + self.groups[-1] : self._extras_start].decode().split(",")


class DigestCache:
    """Where digests are kept between reads. This one keeps none."""

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        """The digests at hand, by manifest path."""
        return {}

    def add(self, manifest: ListedManifest, digest: Digest) -> None:
        """Offer the digest of a manifest that `load` was asked for."""


def digest_manifest(
    data: bytes, folders: FolderPrefixes | None = None, columns: Sequence[int] = (), wants_traits: bool = False
) -> Digest:
    """Digest a manifest, with the bounds of these columns and of those that its own equality deletes name."""
    header, record_count, blocks = open_avro(data)
    program, partition_types = _program(header.get(b"avro.schema", b""))
    spec_id = header.get(b"partition-spec-id", b"0")[:9]
    entries = scanner.scan(program, record_count, blocks, folders or scanner.NO_FOLDERS, columns, wants_traits)
    digested = scanner.digest(entries)
    strays = Strays()
    if folders and entries.external_folders:
        strays = Strays(_HEADER.unpack_from(digested.blob)[_OUTSIDE_COUNT], keys_of_folders(entries.external_folders))
    extras = b""
    if digested.columns or strays.folders or strays.outside_count or entries.traits:
        extras = msgspec.msgpack.encode([digested.equality_ids, digested.columns, strays, entries.traits])
    trailer = _TRAILER.pack(len(extras), len(data), int(spec_id) if spec_id.isdigit() else 0)
    return Digest(b"".join((digested.blob, partition_types, extras, trailer)))


def column_flags(digest: Digest, field_id: int) -> bytes:
    """One `Flag` byte for each file, with the data files first."""
    column = digest.extras.columns.get(field_id)
    return bytes(column[TOTALS.size : TOTALS.size + digest.file_count]) if column else bytes(digest.file_count)


def equality_ids_in(digests: Iterable[Digest]) -> list[int]:
    return sorted({field_id for digest in digests for field_id in digest.extras.equality_ids})


@lru_cache(maxsize=64)
def _program(schema: bytes) -> tuple[bytes, bytes]:
    program = compile_program(schema, _ENTRY_FIELDS)
    return program.code, ",".join(program.key_types).encode(errors="replace")
