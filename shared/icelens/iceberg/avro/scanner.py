"""The ctypes face of the C scanner. Every buffer that the C code touches is sized here."""

import ctypes
from array import array
from collections.abc import Iterable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from icelens.errors import UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import Placement, path_prefixes_of
from icelens.iceberg.partition_values import VALUE_PREFIX_SIZE


class Opcode(IntEnum):
    END, JUMP, UNION, ARRAY, VARINT_ARRAY, BOUNDS_ARRAY, SKIP_VARINT, SKIP_FIXED, SKIP_BYTES = range(9)
    TAKE_INT, TAKE_HASH, TAKE_PATH, TAKE_FORMAT, TAKE_PLAIN_PATH, MARK = range(9, 15)
    KEY_NULL, KEY_BOOL, KEY_INT, KEY_FLOAT, KEY_DOUBLE, KEY_BYTES, KEY_DECIMAL = range(15, 22)


class Slot(IntEnum):
    KEY_START, KEY_END, STATUS, CONTENT, SEQUENCE, FILE_SEQUENCE, RECORDS, SIZE, PATH = range(9)
    REFERENCED_PATH, LOWER_PATH, UPPER_PATH, FILE_FORMAT, VECTOR_SIZE, IS_OUTSIDE = range(9, 15)
    NOTES_START, NOTES_END = range(15, 17)


class Statistic(IntEnum):
    VALUE_COUNTS, NULL_COUNTS, NAN_COUNTS, COLUMN_SIZES, LOWER_BOUNDS, UPPER_BOUNDS, EQUALITY_IDS = range(7)


class ColumnFlag:
    """What one file says of one column."""

    HAS_LOWER = 1
    HAS_UPPER = 2
    NO_NULLS = 4
    ALL_NULL = 8
    NO_NANS = 16
    ALL_NAN = 32
    NAMED = 64  # by an equality delete
    BESIDE_OTHER_COLUMNS = 128  # that delete file may hold more than the columns that it names


ROW_WIDTH = len(Slot)
DIGEST_HEADER_WIDTH = 9
ABSENT = -(2**63)
MAX_LONG = 2**63 - 1

_KEYS_FULL = -2
_NOTES_FULL = -6
_STRAYS_FULL = -7
_FAULTS = {
    -1: "a block's records do not match the file's schema",
    -3: "an entry has an unknown status",
    -4: "an entry has an unknown content type",
    -5: "an entry has an impossible size or record count",
}
_WORD = array("q", [0])
_COLUMN_WIDTH = 10  # the words of the C code's `column`, whose first is its id
_FORMAT_BITS = {"orc": 1 << 2, "avro": 1 << 3}
_ID_WORDS = 16  # of a set of field ids, which has one bit for each
_NOTE_WIDTH = 6  # the words of a note with two bounds of eight bytes
_MOST_NOTES_AT_FIRST = 100_000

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


class _State(ctypes.Structure):
    _fields_ = (
        ("data_folders", ctypes.c_char_p),
        ("locations", ctypes.c_char_p),
        ("keys", _pointer),
        ("key_size", _long),
        ("key_capacity", _long),
        ("notes", _pointer),
        ("note_size", _long),
        ("note_capacity", _long),
        ("strays", _pointer),
        ("stray_size", _long),
        ("stray_capacity", _long),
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
    """What a manifest's live data files are like, where that decides whether a compaction keeps their rows."""

    file_formats: list[str]  # those of orc and avro that it has
    uncounted_ids: bytes  # a bit for each field id below 1,024 that some file with value counts has no count for


class ScannedRecords(NamedTuple):
    """`ROW_WIDTH` numbers a record, and the key bytes that KEY_START and KEY_END point into."""

    rows: "array[int]"
    keys: "array[int]"
    key_size: int
    notes: "array[int]"  # statistics of chosen columns, which NOTES_START and NOTES_END point into
    column_ids: Sequence[int]  # those that were asked for, and then those that equality deletes name
    external_folders: set[bytes]  # of the paths outside the data folders, each with its last slash
    traits: FileTraits | None  # None unless they were asked for

    def record_keys(self) -> list[bytes]:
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
            raise UnreadableTable("a path is not UTF-8") from None


class FolderPrefixes(NamedTuple):
    """Every way in which a table's paths can begin, in the form that the C code reads."""

    data: bytes
    locations: bytes

    @classmethod
    def of(cls, placement: Placement) -> "FolderPrefixes":
        return cls(_pack_folders(path_prefixes_of(placement.data_folders)), _pack_folders(placement.path_prefixes()))


def _pack_folders(folders: Iterable[str]) -> bytes:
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
    """Run a program over inflated blocks, whose counts must add up to `record_count`."""
    rows = _WORD * (record_count * ROW_WIDTH)
    keys = _WORD * (4 * record_count + 32)
    notes = _WORD * (_NOTE_WIDTH * min(record_count * len(columns), _MOST_NOTES_AT_FIRST) + 32)
    strays = _WORD * 512
    state = _State(folders.data, folders.locations)
    state.wants_traits = wants_traits
    state.asked_count = state.column_count = len(columns)
    state.column_capacity = len(columns) + limits.EQUALITY_COLUMNS + 1  # one more, so that a table past the limit shows
    wanted = _WORD * (_COLUMN_WIDTH * state.column_capacity)
    wanted[: _COLUMN_WIDTH * len(columns) : _COLUMN_WIDTH] = array("q", sorted(columns))
    state.columns = wanted.buffer_info()[0]
    row_address = rows.buffer_info()[0]
    state_address = ctypes.addressof(state)
    state.keys = keys.buffer_info()[0]
    state.key_capacity = 8 * len(keys)
    state.notes = notes.buffer_info()[0]
    state.note_capacity = 8 * len(notes)
    state.strays = strays.buffer_info()[0]
    state.stray_capacity = 8 * len(strays)
    for count, block in blocks:
        while fault := _library.icelens_scan(program, state_address, block, len(block), count, row_address):
            if fault == _KEYS_FULL:
                limits.enforce(8 * len(keys), limits.KEY_BYTES, "bytes of partition values or paths in one file")
                keys *= max(2, 1 + len(block) // state.key_capacity)  # as each try scans the block again
                state.keys = keys.buffer_info()[0]
                state.key_capacity = 8 * len(keys)
            elif fault == _NOTES_FULL:
                limits.enforce(8 * len(notes), limits.NOTE_BYTES, "bytes of column statistics in one file")
                notes *= max(2, 12 * record_count // len(notes))
                state.notes = notes.buffer_info()[0]
                state.note_capacity = 8 * len(notes)
            elif fault == _STRAYS_FULL:
                limits.enforce(8 * len(strays), limits.KEY_BYTES, "bytes of partition values or paths in one file")
                strays *= 2
                state.strays = strays.buffer_info()[0]
                state.stray_capacity = 8 * len(strays)
            else:
                raise UnreadableTable(_FAULTS[fault])
        row_address += 8 * ROW_WIDTH * count
    stray_folders = set(ctypes.string_at(state.strays, state.stray_size).split(b"\0")[:-1])
    column_ids = wanted[: _COLUMN_WIDTH * state.column_count : _COLUMN_WIDTH]
    traits = None
    if wants_traits:
        file_formats = [name for name, bit in _FORMAT_BITS.items() if state.file_formats & bit]
        traits = FileTraits(file_formats, bytes(state.uncounted_ids))
    return ScannedRecords(rows, keys, state.key_size, notes, column_ids, stray_folders, traits)


class Digested(NamedTuple):
    blob: bytes
    equality_ids: list[int]
    columns: dict[int, memoryview]  # by id; see statistics/bounds.py


def digest(entries: ScannedRecords) -> Digested:
    count = len(entries.rows) // ROW_WIDTH
    order = _WORD * (2 * count + 1)
    out = _WORD * (DIGEST_HEADER_WIDTH + 9 * count + entries.key_size // 8 + 1)
    address = out.buffer_info()[0]
    order_address = order.buffer_info()[0]
    size = _library.icelens_digest(
        entries.rows.buffer_info()[0], count, entries.keys.buffer_info()[0], order_address, address
    )
    digested = Digested(ctypes.string_at(address, _checked(size)), [], {})
    if entries.column_ids:
        _add_columns(digested, entries, order_address, file_count=out[0])
    return digested


def _add_columns(digested: Digested, entries: ScannedRecords, order_address: int, file_count: int) -> None:
    count = len(entries.column_ids)
    files = (order_address, file_count, entries.notes.buffer_info()[0])
    sizes = _WORD * count
    flags = _WORD * count
    _library.icelens_measure_columns(*files, sizes.buffer_info()[0], flags.buffer_info()[0])
    columns = [array("B", [0]) * size for size in sizes]
    addresses = array("Q", [column.buffer_info()[0] if column else 0 for column in columns])
    used = _WORD * count
    _library.icelens_write_columns(*files, addresses.buffer_info()[0], count, used.buffer_info()[0])
    for field_id, column, of_any_file in zip(entries.column_ids, columns, flags, strict=True):
        digested.columns[field_id] = memoryview(column)
        if of_any_file & ColumnFlag.NAMED:
            digested.equality_ids.append(field_id)


class Tally(NamedTuple):
    least: int
    greatest: int
    counts: Sequence[int]
    byte_sums: Sequence[int]


def tally(columns: Iterable[memoryview], bounds: Sequence[int]) -> Tally:
    """Count sizes into the bins that ascending `bounds` divide."""
    packed_bounds = array("q", bounds).tobytes()
    totals = array("q", [MAX_LONG, 0, *[0, 0] * (len(bounds) + 1)])
    address = totals.buffer_info()[0]
    for sizes in columns:
        _checked(_library.icelens_tally(sizes.tobytes(), len(sizes), packed_bounds, len(bounds), address))
    return Tally(totals[0], totals[1], totals[2::2], totals[3::2])


def count_repeats(columns: Sequence[memoryview]) -> int:
    """How many path hashes equal an earlier one. A Python set would take ten times the memory."""
    capacity = 3 * sum(map(len, columns)) // 2 + 1
    seen = _WORD * capacity
    address = seen.buffer_info()[0]
    return sum(_library.icelens_add_paths(paths.tobytes(), len(paths), address, capacity) for paths in columns)


def plain_hash(path: str) -> int:
    """Equal for two paths that differ only in their scheme, their bucket or doubled slashes."""
    encoded = path.encode(errors="replace")
    result: int = _library.icelens_plain_hash(encoded, len(encoded))
    return result


def spelling_hash(path: str) -> int:
    """Of what the plain hash leaves out."""
    encoded = path.encode(errors="replace")
    result: int = _library.icelens_spelling(encoded, len(encoded))
    return result


def _checked(result: int) -> int:
    if result < 0:
        raise UnreadableTable(_FAULTS[result])
    return result
