"""Reduces a manifest to a *digest*: a compact list of its live files, grouped by kind and partition.

A digest is not a hash. It does not depend on settings such as what counts as a small file, and a manifest never
changes, so digests can be stored, and each manifest read once. A file's *kind* is DATA, POSITION_DELETES,
EQUALITY_DELETES or DELETION_VECTOR. A digest's bytes start with little-endian 64-bit words:

    header   the counts of files, groups, data files, data records, files with no record count, entries outside
             the table's locations, and existing, added and deleted entries
    columns  five arrays with a word for each live file: size, record count, sequence number, file sequence number
             and path hash. The files are sorted by kind, partition and size
    groups   four words for each kind and partition: the kind, where its files end in the columns, their total
             size, and where its partition key ends among the keys

Then come the groups' partition keys (see partition_values.py), the partition fields' types, and any `Extras` in
MessagePack. The last three words are the size of the extras, the manifest's length and its partition spec id.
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

DIGEST_VERSION = 5  # raise it when the bytes change, so that stored digests are made again
DATA, POSITION_DELETES, EQUALITY_DELETES, DELETION_VECTOR = range(4)

_HEADER = struct.Struct(f"<{DIGEST_HEADER_WIDTH}q")
_OUTSIDE_COUNT = 5  # the header word that counts the entries outside the table's locations
_TRAILER = struct.Struct("<3q")
TOTALS = struct.Struct("<4q")  # the four totals at the start of a column's statistics; see statistics/bounds.py
# The fields that a digest needs from a manifest, by field id. Each has the instruction with which the C scanner
# reads it, and the slot that gets its value. avro/scanner.py lists both.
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


class DigestColumns(NamedTuple):
    """A range of a digest's files, as five arrays of 64-bit numbers with an item for each file."""

    sizes: memoryview
    records: memoryview
    sequences: memoryview  # data sequence numbers; negative where the entry inherits its manifest's
    file_sequences: memoryview  # file sequence numbers; negative where inherited
    paths: memoryview  # path hashes; a position delete file has that of its data file, or 0 if it covers many


class ExternalFiles(msgspec.Struct, array_like=True):
    """A summary of a manifest's entries whose files are not where the table's own writers put them.

    Writers use the table's `data` folder and its write paths, such as `write.data.path`. A file anywhere else was
    probably imported, even if it lies inside the table's location. Deleted entries count too.
    """

    outside_count: int = 0  # how many of them are outside the table's location and write paths too
    folders: list[str] = []  # where they lie, such as `s3://b/raw/*/`; see external_files.py


class Extras(msgspec.Struct, array_like=True):
    """The optional parts of a digest. Most digests have none of them."""

    equality_ids: list[int] = []  # the field ids that the manifest's equality deletes name
    # Packed statistics by field id, for those columns and any that were asked for; see statistics/bounds.py.
    columns: dict[int, memoryview] = {}
    external_files: ExternalFiles = msgspec.field(default_factory=ExternalFiles)
    # The data files' formats, and the columns for which some of them record no statistics. None unless asked for.
    traits: FileTraits | None = None


_NO_EXTRAS = Extras()
_EXTRAS_DECODER = msgspec.msgpack.Decoder(Extras)


class Digest:
    """Read access to the bytes of one digest. The arrays are views of `blob`, so no file needs an object."""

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
        self.uncounted_file_count = header[4]  # files with no record count
        self.entry_counts = header[6:]  # existing, added, deleted
        trailer: tuple[int, int, int] = _TRAILER.unpack_from(blob, len(blob) - _TRAILER.size)
        extras_size, self.length, self.spec_id = trailer
        self._extras_start = len(blob) - _TRAILER.size - extras_size
        self.extras = _NO_EXTRAS
        if extras_size:
            self.extras = _EXTRAS_DECODER.decode(memoryview(blob)[self._extras_start : -_TRAILER.size])
        # The keys follow the header, five words for each file and four for each group.
        self.keys_start = _HEADER.size + 8 * (5 * self.file_count + 4 * group_count)
        self._columns = memoryview(blob)[_HEADER.size : self.keys_start].cast("q")
        self.sizes = self._columns[: self.file_count]
        self.groups = self._columns[5 * self.file_count :]  # four words for each group

    def columns(self, start: int, end: int) -> DigestColumns:
        """The files from row `start` up to row `end`."""
        words = self._columns
        step = self.file_count
        return DigestColumns(
            words[start:end],
            words[step + start : step + end],
            words[2 * step + start : 2 * step + end],
            words[3 * step + start : 3 * step + end],
            words[4 * step + start : 4 * step + end],
        )

    def group_keys(self) -> list[bytes]:
        """The partition key of each group, in order."""
        ends = [self.keys_start + end for end in self.groups[3::4]]
        return [self.blob[start:end] for start, end in pairwise([self.keys_start, *ends])]

    def without_statistics(self) -> "Digest":
        """A copy without any of the `Extras`, which hold the column statistics."""
        trailer = _TRAILER.pack(0, self.length, self.spec_id)
        return Digest(self.blob[: self._extras_start] + trailer)

    def partition_types(self) -> list[str]:
        """The Avro type of each partition field, or its logical type where it has one."""
        return self.blob[self.keys_start + self.groups[-1] : self._extras_start].decode().split(",")


class DigestCache:
    """Keeps digests between reads of a table. This base class keeps none; subclasses store them."""

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        """The cached digests of these manifests, by manifest path."""
        return {}

    def add(self, manifest: ListedManifest, digest: Digest) -> None:
        """Offers the cache the new digest of a manifest that `load` was asked for."""


def digest_manifest(
    data: bytes, folders: FolderPrefixes | None = None, columns: Sequence[int] = (), wants_traits: bool = False
) -> Digest:
    """Makes the digest of a manifest from its Avro bytes.

    The digest has the statistics of the field ids in `columns`, and of those that the manifest's equality deletes name.
    With `folders`, it records the files outside the table's data folders. With `wants_traits`, it also records the data
    files' formats and the columns for which they have no statistics.
    """
    header, record_count, blocks = open_avro(data)
    program, partition_types = _program(header.get(b"avro.schema", b""))
    spec_id = header.get(b"partition-spec-id", b"0")[:9]
    entries = scanner.scan(program, record_count, blocks, folders or scanner.NO_FOLDERS, columns, wants_traits)
    digested = scanner.digest(entries)
    external = ExternalFiles()
    if folders and entries.external_folders:
        outside_count = _HEADER.unpack_from(digested.blob)[_OUTSIDE_COUNT]
        external = ExternalFiles(outside_count, keys_of_folders(entries.external_folders))
    extras = b""
    if digested.columns or external.folders or external.outside_count or entries.traits:
        extras = msgspec.msgpack.encode([digested.equality_ids, digested.columns, external, entries.traits])
    trailer = _TRAILER.pack(len(extras), len(data), int(spec_id) if spec_id.isdigit() else 0)
    return Digest(b"".join((digested.blob, partition_types, extras, trailer)))


def column_flags(digest: Digest, field_id: int) -> bytes:
    """What each file's statistics say of one column, such as that it has no nulls, as a byte of flags for each file.

    `ColumnFlag` in avro/scanner.py lists the flags. Data files come first. All are zero if the digest has no
    statistics for the column.
    """
    column = digest.extras.columns.get(field_id)
    return bytes(column[TOTALS.size : TOTALS.size + digest.file_count]) if column else bytes(digest.file_count)


def equality_ids_in(digests: Iterable[Digest]) -> list[int]:
    """The field ids that any equality delete in these digests names, in ascending order."""
    return sorted({field_id for digest in digests for field_id in digest.extras.equality_ids})


@lru_cache(maxsize=64)
def _program(schema: bytes) -> tuple[bytes, bytes]:
    """Compile a manifest's Avro schema into instructions, which tell the C scanner what to keep and what to skip.

    Also returns the types of the partition fields, joined by commas.
    """
    program = compile_program(schema, _ENTRY_FIELDS)
    return program.code, ",".join(program.key_types).encode(errors="replace")
