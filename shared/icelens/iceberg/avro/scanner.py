"""Calls the C scanner through ctypes, to decode the records of manifests and manifest lists quickly.

The scanner runs a program (program.py) over each record, and fills three things:

- a *row* of 64-bit numbers, with one for each `Slot`;
- a *key*, which holds the record's partition values or its path, packed as partition_values.py describes;
- *notes*, which hold the record's statistics for the wanted columns.

The function `digest` then turns a manifest's rows into its *digest*: not a hash, but a compact list of its live files,
grouped by kind (data, or a type of deletes) and partition. ../digest.py describes its bytes.

A file is *external* if it is not in the table's data folders, as is usual for an imported file. It is *outside* if it
is not anywhere under the table's location or write paths either.

A *word* is a 64-bit number. The C code allocates nothing: every buffer that it touches is sized here. Keep the enums
and `_ScanState` in step with the C files.
"""

import ctypes
from array import array
from collections.abc import Iterable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from icelens.iceberg import limits
from icelens.iceberg.damage import damaged_file
from icelens.iceberg.locations import Placement, path_prefixes_of
from icelens.iceberg.partition_values import VALUE_PREFIX_SIZE


class Opcode(IntEnum):
    """The instructions of a scan program. `run` in scanner.c shows what each does."""

    # Control the flow, or step over a value.
    END, JUMP, UNION, ARRAY, VARINT_ARRAY, BOUNDS_ARRAY, SKIP_VARINT, SKIP_FIXED, SKIP_BYTES = range(9)
    # Keep a value in a slot. TAKE_HASH keeps the hash of a path, and TAKE_PATH also notes whether the file is external
    # or outside. TAKE_PLAIN_PATH is like TAKE_PATH, but keeps the path's `plain_hash`, and puts its `spelling_hash` in
    # the slot REFERENCED_PATH. MARK keeps nothing, and only remembers where a `Statistic` starts.
    TAKE_INT, TAKE_HASH, TAKE_PATH, TAKE_FORMAT, TAKE_PLAIN_PATH, MARK = range(9, 15)
    # Append a value to the key.
    KEY_NULL, KEY_BOOL, KEY_INT, KEY_FLOAT, KEY_DOUBLE, KEY_BYTES, KEY_DECIMAL = range(15, 22)


class Slot(IntEnum):
    """The positions in a record's row. A slot holds ABSENT if the record has no value for it."""

    KEY_START, KEY_END, STATUS, CONTENT, SEQUENCE, FILE_SEQUENCE, RECORDS, SIZE, PATH = range(9)
    # Paths are kept as hashes. LOWER_PATH and UPPER_PATH are a position delete file's bounds on its file_path column.
    # REFERENCED_PATH is the entry's referenced_data_file. VECTOR_SIZE is its content_size_in_bytes: the size of a
    # deletion vector, as opposed to that of its Puffin file. IS_OUTSIDE is 1 for a file outside the table's locations.
    REFERENCED_PATH, LOWER_PATH, UPPER_PATH, FILE_FORMAT, VECTOR_SIZE, IS_OUTSIDE = range(9, 15)
    NOTES_START, NOTES_END = range(15, 17)


class Statistic(IntEnum):
    """The per-column maps of a manifest entry, and its list of equality field ids."""

    VALUE_COUNTS, NULL_COUNTS, NAN_COUNTS, COLUMN_SIZES, LOWER_BOUNDS, UPPER_BOUNDS, EQUALITY_IDS = range(7)


class ColumnFlag:
    """Bit flags for what one file's statistics say about one column."""

    HAS_LOWER = 1  # the file records a lower bound for the column
    HAS_UPPER = 2
    NO_NULLS = 4
    ALL_NULL = 8
    NO_NANS = 16
    ALL_NAN = 32
    NAMED = 64  # the file is an equality delete file, and the column is among its equality ids
    # Set only together with NAMED: the delete file may also store columns that are not among its equality ids, as when
    # a writer puts whole rows in it.
    BESIDE_OTHER_COLUMNS = 128


ROW_WIDTH = len(Slot)
DIGEST_HEADER_WIDTH = 9  # the words in a digest's header
ABSENT = -(2**63)
MAX_LONG = 2**63 - 1

# The codes that the C functions return. The first three ask for a larger buffer, and the others mean a damaged file.
_KEYS_FULL = -2
_NOTES_FULL = -6
_EXTERNAL_FULL = -7
_FAULTS = {
    -1: "a block's records do not match the file's schema",
    -3: "a manifest entry has an unknown status",
    -4: "a manifest entry has an unknown content type",
    -5: "a manifest entry has an impossible size or record count",
}
_WORD = array("q", [0])  # `_WORD * n` makes a zeroed buffer of n 64-bit words
_COLUMN_WIDTH = 10  # the words in the C struct `column`, the first of which is the field id
_FORMAT_BITS = {"orc": 1 << 2, "avro": 1 << 3}  # the bits of `_ScanState.file_formats`
_ID_WORDS = 16  # the words in a set of field ids, which has one bit for each id
_NOTE_WIDTH = 6  # the words of a note with two bounds of eight bytes
_MOST_NOTES_AT_FIRST = 100_000  # caps the first size of the buffer of notes, which grows if need be

_library = ctypes.CDLL(str(Path(__file__).with_name("_scanner.abi3.so")))
_pointer = ctypes.c_void_p
_long = ctypes.c_int64
_library.icelens_scan.argtypes = [_pointer, _pointer, _pointer, _long, _long, _pointer]
_library.icelens_measure_columns.argtypes = [_pointer, _long, _pointer, _pointer, _pointer]
_library.icelens_write_columns.argtypes = [_pointer, _long, _pointer, _pointer, _long, _pointer]
_library.icelens_digest.argtypes = [_pointer, _long, _pointer, _pointer, _pointer]
_library.icelens_tally.argtypes = [_pointer, _long, _pointer, _long, _pointer]
_library.icelens_add_paths.argtypes = [_pointer, _long, _pointer, _long]
_library.icelens_plain_hash.argtypes = [_pointer, _long]
_library.icelens_spelling.argtypes = [_pointer, _long]
for _name in ("scan", "digest", "tally", "add_paths", "plain_hash", "spelling"):
    getattr(_library, f"icelens_{_name}").restype = _long


class _ScanState(ctypes.Structure):
    """The C struct `scan_state`: the scanner's inputs, its output buffers and how full they are."""

    _fields_ = (
        ("data_folders", ctypes.c_char_p),
        ("locations", ctypes.c_char_p),
        ("keys", _pointer),
        ("key_size", _long),
        ("key_capacity", _long),
        ("notes", _pointer),
        ("note_size", _long),
        ("note_capacity", _long),
        ("external", _pointer),  # the folders of files outside the data folders
        ("external_size", _long),
        ("external_capacity", _long),
        ("columns", _pointer),
        ("asked_count", _long),
        ("column_count", _long),
        ("column_capacity", _long),
        ("statistics", _pointer * len(Statistic)),
        ("wants_traits", _long),
        ("file_formats", _long),
        ("uncounted_ids", _long * _ID_WORDS),
    )


class FileTraits(NamedTuple):
    """The formats of a manifest's live data files, and the columns for which those files have no statistics.

    Both warn of a compaction that would lose something. Older releases of Iceberg lose the row lineage of ORC and Avro
    files. And if an imported file has no statistics for a column, the table's name mapping may not find that column in
    it, so that a compaction would write nulls in place of its values.
    """

    file_formats: list[str]  # "orc" and "avro", if any file has that format
    # A bit for each field id below 1,024, set if some file records neither a value count nor a size for that column.
    # Files that have no rows, or no map of value counts at all, are ignored.
    uncounted_ids: bytes


class ScannedRecords(NamedTuple):
    """What a scan kept of all the records of one Avro file."""

    rows: "array[int]"  # ROW_WIDTH numbers for each record, in the order of `Slot`
    keys: "array[int]"  # the bytes of all keys, which the slots KEY_START and KEY_END point into
    key_size: int  # how many bytes of `keys` are in use
    notes: "array[int]"  # the wanted columns' statistics, which NOTES_START and NOTES_END point into
    column_ids: Sequence[int]  # the field ids that were asked for, and then those that equality deletes name
    external_folders: set[bytes]  # the folders of files outside the data folders, each with its last slash
    traits: FileTraits | None  # None unless they were asked for

    def record_keys(self) -> list[bytes]:
        """The key of each record."""
        keys = self.keys.tobytes()
        spans = zip(self.rows[Slot.KEY_START :: ROW_WIDTH], self.rows[Slot.KEY_END :: ROW_WIDTH], strict=True)
        return [keys[start:end] for start, end in spans]

    def paths(self) -> list[str]:
        """The key of each record as text, for a program whose key is one path."""
        keys = self.keys.tobytes()
        spans = zip(self.rows[Slot.KEY_START :: ROW_WIDTH], self.rows[Slot.KEY_END :: ROW_WIDTH], strict=True)
        try:
            return [keys[start + VALUE_PREFIX_SIZE : end].decode() for start, end in spans]
        except UnicodeDecodeError:
            raise damaged_file("a path is not UTF-8") from None


class FolderPrefixes(NamedTuple):
    """The prefixes by which the C code tells whether a path is in a table's own folders."""

    data: bytes  # for the table's data folders
    locations: bytes  # for its location and write paths

    @classmethod
    def of(cls, placement: Placement) -> "FolderPrefixes":
        """Packs the prefixes of one table's folders."""
        return cls(_pack_folders(path_prefixes_of(placement.data_folders)), _pack_folders(placement.path_prefixes()))


def _pack_folders(folders: Iterable[str]) -> bytes:
    """Packs each prefix as a 32-bit length and its bytes. A length of zero ends the list."""
    texts = [folder.encode(errors="replace") for folder in folders if folder]
    return b"".join(len(text).to_bytes(4, "little") + text for text in [*texts, b""])


NO_FOLDERS = FolderPrefixes(_pack_folders([]), _pack_folders([]))


def scan(
    program: bytes,
    record_count: int,
    blocks: Iterable[tuple[int, bytes]],
    folders: FolderPrefixes = NO_FOLDERS,
    columns: Sequence[int] = (),
    wants_traits: bool = False,
) -> ScannedRecords:
    """Runs a program over the decompressed blocks of one file, whose record counts must add up to `record_count`.

    `columns` has the field ids whose statistics are wanted. When an output buffer is full, it is enlarged, and the
    block is scanned again.
    """
    rows = _WORD * (record_count * ROW_WIDTH)
    # The first sizes of these three buffers are only guesses.
    keys = _WORD * (4 * record_count + 32)
    notes = _WORD * (_NOTE_WIDTH * min(record_count * len(columns), _MOST_NOTES_AT_FIRST) + 32)
    external = _WORD * 512  # the folders of files outside the data folders, each ended by a zero byte
    state = _ScanState(folders.data, folders.locations)
    state.wants_traits = wants_traits
    state.asked_count = state.column_count = len(columns)
    # Leave room for the columns that equality deletes name, and for one more, which shows that the limit was passed.
    state.column_capacity = len(columns) + limits.EQUALITY_COLUMNS + 1
    wanted = _WORD * (_COLUMN_WIDTH * state.column_capacity)
    wanted[: _COLUMN_WIDTH * len(columns) : _COLUMN_WIDTH] = array("q", sorted(columns))
    state.columns = wanted.buffer_info()[0]
    row_address = rows.buffer_info()[0]
    state_address = ctypes.addressof(state)
    state.keys = keys.buffer_info()[0]
    state.key_capacity = 8 * len(keys)
    state.notes = notes.buffer_info()[0]
    state.note_capacity = 8 * len(notes)
    state.external = external.buffer_info()[0]
    state.external_capacity = 8 * len(external)
    for count, block in blocks:
        while fault := _library.icelens_scan(program, state_address, block, len(block), count, row_address):
            if fault == _KEYS_FULL:
                limits.enforce(8 * len(keys), limits.KEY_BYTES, "bytes of partition values or paths in one file")
                # Grow by a whole block if that is more, as each try scans the block again.
                keys *= max(2, 1 + len(block) // state.key_capacity)
                state.keys = keys.buffer_info()[0]
                state.key_capacity = 8 * len(keys)
            elif fault == _NOTES_FULL:
                limits.enforce(8 * len(notes), limits.NOTE_BYTES, "bytes of column statistics in one file")
                # Double it, or go straight to about two notes (12 words) for each record if that is more.
                notes *= max(2, 12 * record_count // len(notes))
                state.notes = notes.buffer_info()[0]
                state.note_capacity = 8 * len(notes)
            elif fault == _EXTERNAL_FULL:
                limits.enforce(8 * len(external), limits.KEY_BYTES, "bytes of partition values or paths in one file")
                external *= 2
                state.external = external.buffer_info()[0]
                state.external_capacity = 8 * len(external)
            else:
                raise damaged_file(_FAULTS[fault])
        row_address += 8 * ROW_WIDTH * count
    external_folders = set(ctypes.string_at(state.external, state.external_size).split(b"\0")[:-1])
    column_ids = wanted[: _COLUMN_WIDTH * state.column_count : _COLUMN_WIDTH]
    traits = None
    if wants_traits:
        file_formats = [name for name, bit in _FORMAT_BITS.items() if state.file_formats & bit]
        traits = FileTraits(file_formats, bytes(state.uncounted_ids))
    return ScannedRecords(rows, keys, state.key_size, notes, column_ids, external_folders, traits)


class DigestParts(NamedTuple):
    """The parts of a manifest's digest that the C code makes."""

    # The start of the digest: a header of counts, five arrays with a word for each file (such as its size), an entry
    # for each group of files with the same kind and partition, and those groups' partition keys.
    blob: bytes
    equality_ids: list[int]  # the field ids that the manifest's equality deletes name
    columns: dict[int, memoryview]  # each wanted table column's statistics, by field id; see statistics/bounds.py


def digest(entries: ScannedRecords) -> DigestParts:
    """Sorts a manifest's live entries by kind, partition and size, and packs them with their totals."""
    count = len(entries.rows) // ROW_WIDTH
    order = _WORD * (2 * count + 1)  # a pointer to each live row, and as many again for the merge sort
    # A file takes five words and a group takes four. At worst every file is a group of its own, which makes nine.
    out = _WORD * (DIGEST_HEADER_WIDTH + 9 * count + entries.key_size // 8 + 1)
    address = out.buffer_info()[0]
    order_address = order.buffer_info()[0]
    size = _library.icelens_digest(
        entries.rows.buffer_info()[0], count, entries.keys.buffer_info()[0], order_address, address
    )
    digested = DigestParts(ctypes.string_at(address, _checked(size)), [], {})
    if entries.column_ids:
        _add_columns(digested, entries, order_address, file_count=out[0])
    return digested


def _add_columns(digested: DigestParts, entries: ScannedRecords, order_address: int, file_count: int) -> None:
    """Packs each wanted column's statistics into `digested`, with the files in the digest's order.

    The C code cannot allocate, so one pass measures the columns and a second fills them.
    """
    count = len(entries.column_ids)
    files = (order_address, file_count, entries.notes.buffer_info()[0])
    sizes = _WORD * count
    flags = _WORD * count
    _library.icelens_measure_columns(*files, sizes.buffer_info()[0], flags.buffer_info()[0])
    columns = [array("B", [0]) * size for size in sizes]
    addresses = array("Q", [column.buffer_info()[0] if column else 0 for column in columns])
    used = _WORD * count
    _library.icelens_write_columns(*files, addresses.buffer_info()[0], count, used.buffer_info()[0])
    for field_id, column, flags_of_any_file in zip(entries.column_ids, columns, flags, strict=True):
        digested.columns[field_id] = memoryview(column)
        if flags_of_any_file & ColumnFlag.NAMED:
            digested.equality_ids.append(field_id)


class SizeHistogram(NamedTuple):
    """The smallest and largest of some file sizes, and the count and total bytes of the files in each bin."""

    least: int
    greatest: int
    counts: Sequence[int]
    byte_sums: Sequence[int]


def tally(columns: Iterable[memoryview], bounds: Sequence[int]) -> SizeHistogram:
    """Makes one histogram of all the file sizes in these arrays.

    `bounds` are the ascending edges between the bins. A size that equals an edge goes in the higher bin.
    """
    packed_bounds = array("q", bounds).tobytes()
    # The least size, the greatest, and then a count and a byte sum for each bin.
    totals = array("q", [MAX_LONG, 0, *[0, 0] * (len(bounds) + 1)])
    address = totals.buffer_info()[0]
    for sizes in columns:
        _checked(_library.icelens_tally(sizes.tobytes(), len(sizes), packed_bounds, len(bounds), address))
    return SizeHistogram(totals[0], totals[1], totals[2::2], totals[3::2])


def count_repeats(columns: Sequence[memoryview]) -> int:
    """Counts the path hashes that equal an earlier one.

    It uses a hash table in C, as a set takes ten times the memory.
    """
    capacity = 3 * sum(map(len, columns)) // 2 + 1  # so that the table is at most two-thirds full
    seen = _WORD * capacity
    address = seen.buffer_info()[0]
    return sum(_library.icelens_add_paths(paths.tobytes(), len(paths), address, capacity) for paths in columns)


def plain_hash(path: str) -> int:
    """Hashes a path without its scheme, its bucket and any doubled slash, which is how orphan removal compares it."""
    encoded = path.encode(errors="replace")
    result: int = _library.icelens_plain_hash(encoded, len(encoded))
    return result


def spelling_hash(path: str) -> int:
    """Hashes the parts of a path that `plain_hash` leaves out. The two together identify the path as it is written."""
    encoded = path.encode(errors="replace")
    result: int = _library.icelens_spelling(encoded, len(encoded))
    return result


def _checked(result: int) -> int:
    """Returns a C function's result, or raises if it is negative, which is the code of a fault."""
    if result < 0:
        raise damaged_file(_FAULTS[result])
    return result
