"""Reads the physical files that a manifest names. A digest will not do: it has a delete's data file for its path."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from icelens.errors import UnreadableTable
from icelens.iceberg.avro import scanner
from icelens.iceberg.avro.container import open_avro
from icelens.iceberg.avro.program import WantedField, compile_program
from icelens.iceberg.avro.scanner import ROW_WIDTH, FolderPrefixes, Opcode, ScannedRecords, Slot
from icelens.iceberg.external_files import keys_of_folders

_DELETED = 2


class ManifestFiles(NamedTuple):
    """Columns with a row for each entry. A path as written is its plain hash and its spelling together."""

    plain_hashes: Sequence[int]  # of the path without its scheme, its bucket and any doubled slash
    spellings: Sequence[int]  # of what that leaves out
    sizes: Sequence[int]
    outside: Sequence[int]  # 1 for a file outside the table's locations
    is_removed: Sequence[bool]  # empty if no entry is marked as deleted
    external_folders: list[str]  # of the live entries


def read_files(data: bytes, folders: FolderPrefixes) -> ManifestFiles:
    scanned = _scan(data, Opcode.TAKE_PLAIN_PATH, folders)
    rows = scanned.rows
    statuses = rows[Slot.STATUS :: ROW_WIDTH]
    sizes = rows[Slot.SIZE :: ROW_WIDTH]
    outside = rows[Slot.IS_OUTSIDE :: ROW_WIDTH]
    seen_statuses = set(statuses)
    if not seen_statuses <= {0, 1, _DELETED}:
        raise UnreadableTable("an entry has an unknown status")
    is_removed = [status == _DELETED for status in statuses] if _DELETED in seen_statuses else []
    if min(sizes, default=0) < 0 or min(outside, default=0) < 0:
        raise UnreadableTable("an entry has no path, or an impossible size")
    plain_hashes = rows[Slot.PATH :: ROW_WIDTH]
    spellings = rows[Slot.REFERENCED_PATH :: ROW_WIDTH]
    return ManifestFiles(plain_hashes, spellings, sizes, outside, is_removed, keys_of_folders(scanned.external_folders))


def read_live_sizes(data: bytes) -> dict[str, int]:
    """The recorded size of each live file, by its path."""
    scanned = _scan(data, Opcode.KEY_BYTES)
    is_live = [status != _DELETED for status in scanned.rows[Slot.STATUS :: ROW_WIDTH]]
    return dict(compress(zip(scanned.paths(), scanned.rows[Slot.SIZE :: ROW_WIDTH], strict=True), is_live))


def sum_removed_sizes(data: bytes) -> int:
    """Of the files that the commit which wrote this manifest removed."""
    rows = _scan(data, Opcode.KEY_BYTES).rows
    return sum(compress(rows[Slot.SIZE :: ROW_WIDTH], (each == _DELETED for each in rows[Slot.STATUS :: ROW_WIDTH])))


def _scan(data: bytes, path_op: Opcode, folders: FolderPrefixes = scanner.NO_FOLDERS) -> ScannedRecords:
    header, record_count, blocks = open_avro(data)
    return scanner.scan(_program(header.get(b"avro.schema", b""), path_op), record_count, blocks, folders)


@lru_cache(maxsize=64)
def _program(schema: bytes, path_op: Opcode) -> bytes:
    file_fields = (
        WantedField(100, ("file_path",), path_op, Slot.PATH, required=True),
        WantedField(104, ("file_size_in_bytes",), Opcode.TAKE_INT, Slot.SIZE, required=True),
    )
    fields = (
        WantedField(0, ("status",), Opcode.TAKE_INT, Slot.STATUS, required=True),
        WantedField(2, ("data_file",), fields=file_fields, required=True),
    )
    return compile_program(schema, fields).code
