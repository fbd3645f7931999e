"""The Avro container: its header, its blocks and their codecs. Records are left to the scanner."""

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

_MAGIC = b"Obj\x01"
_OTHER_FORMATS = {b"AGS1": "encrypted", b"PARE": "encrypted", b"PAR1": "Parquet", b"ORC": "ORC"}
_SYNC_SIZE = 16
_TRUNCATED = "the file is truncated or damaged"
_BLOCK_BYTES = "bytes in an inflated block"


class AvroFile(NamedTuple):
    header: dict[bytes, bytes]
    record_count: int
    blocks: Iterator[tuple[int, bytes]]  # a record count, and the inflated bytes


def open_avro(data: bytes) -> AvroFile:
    if not data.startswith(_MAGIC):
        for magic, name in _OTHER_FORMATS.items():
            if data.startswith(magic):
                raise UnsupportedTable(f"{name} manifests are not supported")
        raise UnreadableTable("not an Avro file")
    try:
        header, at = _HEADERS.read(data)
        spans, record_count = _find_blocks(data, at)
    except IndexError:
        raise UnreadableTable(_TRUNCATED) from None
    codec = header.get(b"avro.codec", b"null")
    if codec not in _CODECS:
        raise UnreadableTable(f"unknown Avro codec {codec[:40].decode(errors='replace')!r}")
    return AvroFile(header, record_count, _inflate(data, spans, _CODECS[codec]))


class _Headers:
    """A table's manifests nearly all start with the same header, which takes longer to read than a small one's rows."""

    def __init__(self) -> None:
        self._last: tuple[bytes, dict[bytes, bytes]] = (b"", {})

    def read(self, data: bytes) -> tuple[dict[bytes, bytes], int]:
        start, header = self._last
        if start and data.startswith(start):
            return header, len(start)
        header, end = _read_header(data)
        self._last = (data[:end], header)
        return header, end


_HEADERS = _Headers()


def _read_long(data: bytes, at: int) -> tuple[int, int]:
    bits = data[at]
    if bits > 0x7F:
        bits &= 0x7F
        for shift in range(7, 64, 7):
            at += 1
            bits |= (data[at] & 0x7F) << shift
            if data[at] < 0x80:
                break
        else:
            raise UnreadableTable(_TRUNCATED)
    return (bits >> 1) ^ -(bits & 1), at + 1


def _read_header(data: bytes) -> tuple[dict[bytes, bytes], int]:
    strings: list[bytes] = []
    count, at = _read_long(data, len(_MAGIC))
    while count:
        if count < 0:
            _, at = _read_long(data, at)
        limits.enforce(len(strings) // 2 + abs(count), limits.AVRO_HEADER_ENTRIES, "entries in an Avro header")
        for _ in range(2 * abs(count)):
            size, at = _read_long(data, at)
            if size < 0:
                raise UnreadableTable(_TRUNCATED)
            strings.append(data[at : at + size])
            at += size
        count, at = _read_long(data, at)
    return dict(zip(strings[::2], strings[1::2], strict=True)), at


def _find_blocks(data: bytes, at: int) -> tuple[list[tuple[int, int, int]], int]:
    sync = data[at : at + _SYNC_SIZE]
    at += _SYNC_SIZE
    spans: list[tuple[int, int, int]] = []
    record_count = 0
    while at < len(data):
        count, at = _read_long(data, at)
        size, at = _read_long(data, at)
        if count < 0 or not 0 <= size <= len(data) or not data.startswith(sync, at + size):
            raise UnreadableTable(_TRUNCATED)
        record_count += count
        limits.enforce(max(record_count, len(spans)), limits.RECORDS_PER_FILE, "records in one Avro file")
        spans.append((count, at, at + size))
        at += size + _SYNC_SIZE
    if at != len(data):
        raise UnreadableTable(_TRUNCATED)
    return spans, record_count


def _inflate(
    data: bytes, spans: list[tuple[int, int, int]], codec: Callable[[bytes], bytes]
) -> Iterator[tuple[int, bytes]]:
    total = 0
    for count, start, end in spans:
        try:
            block = codec(data[start:end])
        except (OSError, cramjam.DecompressionError, lzma.LZMAError, zstandard.ZstdError) as error:
            raise UnreadableTable(f"a block cannot be decompressed: {error}") from None
        total += len(block)
        limits.enforce(len(block), limits.INFLATED_BLOCK_BYTES, _BLOCK_BYTES)
        limits.enforce(total, limits.INFLATED_FILE_BYTES, "inflated bytes in one Avro file")
        yield count, block


def _deflate(block: bytes) -> bytes:
    # libdeflate needs room for the output up front, and does not say whether too little was the fault.
    room = 16 * len(block) + 4096
    while True:
        try:
            return bytes(deflate.deflate_decompress(block, min(room, limits.INFLATED_BLOCK_BYTES)))
        except (deflate.DeflateError, ValueError):
            if room >= min(limits.INFLATED_BLOCK_BYTES, 1032 * len(block)):  # deflate's best ratio
                raise UnreadableTable(
                    f"a block is damaged, or past the limit of {limits.INFLATED_BLOCK_BYTES:,} {_BLOCK_BYTES}"
                ) from None
            room *= 8


def _snappy(block: bytes) -> bytes:
    body = block[:-4]
    checksum = block[-4:]
    limits.enforce(cramjam.snappy.decompress_raw_len(body), limits.INFLATED_BLOCK_BYTES, _BLOCK_BYTES)
    inflated = bytes(cramjam.snappy.decompress_raw(body))
    if zlib.crc32(inflated) != int.from_bytes(checksum, "big"):
        raise UnreadableTable("a block fails its checksum")
    return inflated


def inflate_zstandard(block: bytes, max_bytes: int) -> bytes:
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
