"""The ctypes face of scanner.c. Every buffer that the C code touches is sized here."""

import ctypes
from array import array
from collections.abc import Iterable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from icelens.errors import UnreadableTable
from icelens.iceberg import limits


class Op(IntEnum):
    END, JUMP, UNION, ARRAY, VARINT_ARRAY, BOUNDS_ARRAY, SKIP_VARINT, SKIP_FIXED, SKIP_BYTES = range(9)
    TAKE_INT, TAKE_HASH, TAKE_PATH, TAKE_IS_PUFFIN, TAKE_PLAIN_PATH = range(9, 14)
    KEY_NULL, KEY_BOOL, KEY_INT, KEY_FLOAT, KEY_DOUBLE, KEY_BYTES, KEY_DECIMAL = range(14, 21)


class Slot(IntEnum):
    KEY_START, KEY_END, STATUS, CONTENT, SEQUENCE, FILE_SEQUENCE, RECORDS, SIZE, PATH = range(9)
    REFERENCED_PATH, LOWER_PATH, UPPER_PATH, IS_PUFFIN, VECTOR_SIZE, IS_OUTSIDE = range(9, 15)


ROW_WIDTH = len(Slot)
DIGEST_HEADER_WIDTH = 9
ABSENT = -(2**63)
MAX_LONG = 2**63 - 1

_KEYS_FULL = -2
_FAULTS = {
    -1: "a block's records do not match the file's schema",
    -3: "an entry has an unknown status",
    -4: "an entry has an unknown content type",
    -5: "an entry has an impossible size or record count",
}
_WORD = array("q", [0])

_library = ctypes.CDLL(str(Path(__file__).with_name("_scanner.abi3.so")))
_pointer, _long = ctypes.c_void_p, ctypes.c_int64
_library.icelens_scan.argtypes = [_pointer, _pointer, _pointer, _long, _long, _pointer, _pointer, _long, _long]
_library.icelens_digest.argtypes = [_pointer, _long, _pointer, _pointer, _pointer]
_library.icelens_tally.argtypes = [_pointer, _long, _pointer, _long, _pointer]
_library.icelens_add_paths.argtypes = [_pointer, _long, _pointer, _long]
_library.icelens_plain_hash.argtypes = [_pointer, _long]
_library.icelens_plain_hash.restype = _library.icelens_scan.restype = _library.icelens_digest.restype = _long
_library.icelens_tally.restype = _library.icelens_add_paths.restype = _long


class Scanned(NamedTuple):
    """`ROW_WIDTH` numbers a record, and the key bytes that KEY_START and KEY_END point into."""

    rows: "array[int]"
    keys: "array[int]"
    key_size: int


def pack_folders(folders: Iterable[str]) -> bytes:
    """The folders outside which a scan marks a path, in the form that the C code reads."""
    texts = [folder.encode(errors="replace") for folder in folders if folder]
    return b"".join(len(text).to_bytes(4, "little") + text for text in [*texts, b""])


NO_FOLDERS = pack_folders([])


def scan(
    program: bytes, record_count: int, blocks: Iterable[tuple[int, bytes]], folders: bytes = NO_FOLDERS
) -> Scanned:
    """Run a program over inflated blocks, whose counts must add up to `record_count`."""
    rows = _WORD * (record_count * ROW_WIDTH)
    keys = _WORD * (4 * record_count + 32)
    row_address, key_size = rows.buffer_info()[0], 0
    for count, block in blocks:
        while True:
            key_address, key_words = keys.buffer_info()
            result = _library.icelens_scan(
                program, folders, block, len(block), count, row_address, key_address, key_size, 8 * key_words
            )
            if result != _KEYS_FULL:
                break
            limits.enforce(8 * key_words, limits.KEY_BYTES, "bytes of partition values or paths in one file")
            keys *= 2
        key_size = _checked(result)
        row_address += 8 * ROW_WIDTH * count
    return Scanned(rows, keys, key_size)


def digest(entries: Scanned) -> bytes:
    rows, keys, key_size = entries
    count = len(rows) // ROW_WIDTH
    order = _WORD * (2 * count + 1)
    out = _WORD * (DIGEST_HEADER_WIDTH + 9 * count + key_size // 8 + 1)
    address = out.buffer_info()[0]
    size = _library.icelens_digest(rows.buffer_info()[0], count, keys.buffer_info()[0], order.buffer_info()[0], address)
    return ctypes.string_at(address, _checked(size))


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


def _checked(result: int) -> int:
    if result < 0:
        raise UnreadableTable(_FAULTS[result])
    return result
