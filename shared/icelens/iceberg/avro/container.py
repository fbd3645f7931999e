"""Reads an Avro container file: parses its header and decompresses its blocks. scanner.py decodes the records."""

import bz2
import lzma
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

import cramjam
import deflate
import zstandard

from icelens.errors import UnreadableTable, UnsupportedTable
from icelens.iceberg import limits
from icelens.iceberg.damage import REPAIR_ADVICE, damaged_file

_MAGIC = b"Obj\x01"
# Other formats, by their first bytes, so that an error can say what a file is.
_OTHER_FORMATS = {b"AGS1": "encrypted", b"PARE": "encrypted", b"PAR1": "Parquet", b"ORC": "ORC"}
_SYNC_SIZE = 16
_TRUNCATED = "the file is truncated or damaged"
_BLOCK_BYTES = "bytes in one decompressed Avro block"


class AvroFile(NamedTuple):
    """An opened Avro file. Its blocks are decompressed one at a time, as they are iterated."""

    header: dict[bytes, bytes]  # the file's metadata, such as avro.schema
    record_count: int
    blocks: Iterator[tuple[int, bytes]]  # each block's record count and decompressed bytes


def open_avro(data: bytes) -> AvroFile:
    """Reads an Avro file's header and finds its blocks. Raises UnreadableTable or UnsupportedTable if it cannot."""
    if not data.startswith(_MAGIC):
        for magic, name in _OTHER_FORMATS.items():
            if data.startswith(magic):
                raise UnsupportedTable(f"{name} manifests are not supported, so IceLens cannot monitor this table")
        raise damaged_file("not an Avro file")
    try:
        header, at = _HEADER_CACHE.read(data)
        spans, record_count = _find_blocks(data, at)
    except IndexError:
        raise damaged_file(_TRUNCATED) from None
    codec = header.get(b"avro.codec", b"null")
    if codec not in _CODECS:
        raise UnreadableTable(
            f"unknown Avro codec {codec[:40].decode(errors='replace')!r}; write manifests with one that IceLens "
            "reads, such as deflate, snappy or zstandard"
        )
    return AvroFile(header, record_count, _inflate(data, spans, _CODECS[codec]))


class _HeaderCache:
    """Remembers the last header that was parsed.

    A table's manifests nearly all start with the same header, and it takes longer to parse than the records of a small
    manifest.
    """

    def __init__(self) -> None:
        self._last: tuple[bytes, dict[bytes, bytes]] = (b"", {})  # as bytes, and parsed

    def read(self, data: bytes) -> tuple[dict[bytes, bytes], int]:
        """The file's header, and the offset at which it ends."""
        start, header = self._last
        if start and data.startswith(start):
            return header, len(start)
        header, end = _read_header(data)
        self._last = (data[:end], header)
        return header, end


_HEADER_CACHE = _HeaderCache()


def _read_long(data: bytes, at: int) -> tuple[int, int]:
    """Decodes the zigzag varint at an offset. Returns its value and the offset after it."""
    bits = data[at]
    if bits > 0x7F:
        bits &= 0x7F
        for shift in range(7, 64, 7):
            at += 1
            bits |= (data[at] & 0x7F) << shift
            if data[at] < 0x80:
                break
        else:
            raise damaged_file(_TRUNCATED)
    return (bits >> 1) ^ -(bits & 1), at + 1


def _read_header(data: bytes) -> tuple[dict[bytes, bytes], int]:
    """Parses the header's map of metadata. Returns it and the offset of the sync marker that follows."""
    strings: list[bytes] = []  # keys and values in turn
    count, at = _read_long(data, len(_MAGIC))
    while count:
        if count < 0:  # a negative count is followed by a size in bytes, which is not needed
            _, at = _read_long(data, at)
        entry_count = len(strings) // 2 + abs(count)
        limits.enforce(entry_count, limits.AVRO_HEADER_ENTRIES, "entries in an Avro header", REPAIR_ADVICE)
        for _ in range(2 * abs(count)):
            size, at = _read_long(data, at)
            if size < 0:
                raise damaged_file(_TRUNCATED)
            strings.append(data[at : at + size])
            at += size
        count, at = _read_long(data, at)
    return dict(zip(strings[::2], strings[1::2], strict=True)), at


def _find_blocks(data: bytes, at: int) -> tuple[list[tuple[int, int, int]], int]:
    """Each block's record count, start and end, and the total of records. `at` is the offset of the sync marker."""
    sync = data[at : at + _SYNC_SIZE]
    at += _SYNC_SIZE
    spans: list[tuple[int, int, int]] = []
    record_count = 0
    while at < len(data):
        count, at = _read_long(data, at)
        size, at = _read_long(data, at)
        if count < 0 or not 0 <= size <= len(data) or not data.startswith(sync, at + size):
            raise damaged_file(_TRUNCATED)
        record_count += count
        limits.enforce(max(record_count, len(spans)), limits.RECORDS_PER_FILE, "records in one Avro file")
        spans.append((count, at, at + size))
        at += size + _SYNC_SIZE
    if at != len(data):
        raise damaged_file(_TRUNCATED)
    return spans, record_count


def _inflate(
    data: bytes, spans: list[tuple[int, int, int]], codec: Callable[[bytes], bytes]
) -> Iterator[tuple[int, bytes]]:
    """Yields each block's record count and decompressed bytes, and enforces the limits on their size."""
    total = 0
    for count, start, end in spans:
        try:
            block = codec(data[start:end])
        except (OSError, cramjam.DecompressionError, lzma.LZMAError, zstandard.ZstdError) as error:
            raise damaged_file(f"a block cannot be decompressed: {error}") from None
        total += len(block)
        limits.enforce(len(block), limits.INFLATED_BLOCK_BYTES, _BLOCK_BYTES)
        limits.enforce(total, limits.INFLATED_FILE_BYTES, "decompressed bytes in one Avro file")
        yield count, block


def _deflate(block: bytes) -> bytes:
    """Decompresses a deflate block. It tries ever larger buffers, up to the most that a valid block could need."""
    # libdeflate needs the output buffer up front, and fails in the same way for a small buffer as for damage.
    room = 16 * len(block) + 4096
    while True:
        try:
            return bytes(deflate.deflate_decompress(block, min(room, limits.INFLATED_BLOCK_BYTES)))
        except (deflate.DeflateError, ValueError):
            if room >= min(limits.INFLATED_BLOCK_BYTES, 1032 * len(block)):  # deflate shrinks 1032-fold at most
                raise damaged_file(
                    f"a block is damaged, or past the limit of {limits.INFLATED_BLOCK_BYTES:,} {_BLOCK_BYTES}"
                ) from None
            room *= 8


def _snappy(block: bytes) -> bytes:
    """Decompresses a Snappy block, and checks the CRC-32 in its last four bytes."""
    body = block[:-4]
    checksum = block[-4:]
    limits.enforce(cramjam.snappy.decompress_raw_len(body), limits.INFLATED_BLOCK_BYTES, _BLOCK_BYTES)
    inflated = bytes(cramjam.snappy.decompress_raw(body))
    if zlib.crc32(inflated) != int.from_bytes(checksum, "big"):
        raise damaged_file("a block fails its checksum")
    return inflated


def inflate_zstandard(block: bytes, max_bytes: int) -> bytes:
    """Decompresses Zstandard data, stopping once the result is over `max_bytes`. The caller must check for that."""
    # Java's frames do not state their size, so read in steps and stop at the limit.
    inflated = bytearray()
    reader = zstandard.ZstdDecompressor().stream_reader(block, read_across_frames=True)
    while len(inflated) <= max_bytes and (part := reader.read(1 << 17)):
        inflated += part
    return bytes(inflated)


def _bzip2(block: bytes) -> bytes:
    return bz2.BZ2Decompressor().decompress(block, limits.INFLATED_BLOCK_BYTES + 1)


def _xz(block: bytes) -> bytes:
    decompressor = lzma.LZMADecompressor(memlimit=limits.INFLATED_BLOCK_BYTES)
    return decompressor.decompress(block, limits.INFLATED_BLOCK_BYTES + 1)


_CODECS: dict[bytes, Callable[[bytes], bytes]] = {
    b"null": bytes,
    b"deflate": _deflate,
    b"snappy": _snappy,
    b"zstandard": lambda block: inflate_zstandard(block, limits.INFLATED_BLOCK_BYTES),
    b"bzip2": _bzip2,
    b"xz": _xz,
}
