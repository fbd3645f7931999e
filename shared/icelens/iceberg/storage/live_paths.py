"""Reads the path, size and status of each file in a manifest.

A digest, IceLens's cached summary of a manifest, cannot serve here. For a delete file it keeps the path of the data
file that the deletes apply to, and not the delete file's own.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from icelens.errors import UnreadableTable
from icelens.iceberg.avro import scanner
from icelens.iceberg.avro.container import open_avro
from icelens.iceberg.avro.program import WantedField, compile_program
from icelens.iceberg.avro.scanner import ROW_WIDTH, FolderPrefixes, Opcode, ScannedRecords, Slot
from icelens.iceberg.external_files import keys_of_folders

_DELETED = 2  # a manifest entry's status. 0 is EXISTING, and 1 is ADDED


class ManifestFiles(NamedTuple):
    """A manifest's entries, as arrays with an item for each entry.

    A path is kept as two hashes, which together identify it as it was written. `s3://b/t/f` and `s3a://b/t/f` have the
    same plain hash, and differ in their spelling.
    """

    plain_hashes: Sequence[int]  # the hash of the path without its scheme, its bucket and any doubled slash
    spellings: Sequence[int]  # the hash of what the plain hash leaves out
    sizes: Sequence[int]
    outside: Sequence[int]  # 1 for a file that is not under the table's location or any of its write paths
    is_removed: Sequence[bool]  # whether the entry's status is DELETED; empty if none is
    external_folders: list[str]  # the folders, other than the table's data folders, in which it has live files
    sample_paths: tuple[str, ...]  # of a few files that it marks as deleted or, if there are none, of its first file


def read_files(data: bytes, folders: FolderPrefixes) -> ManifestFiles:
    """Reads all of a manifest's entries. `folders` are the table's own, which tell which files lie outside them."""
    scanned = _scan(data, Opcode.TAKE_PLAIN_PATH, folders)
    rows = scanned.rows  # one flat array with ROW_WIDTH numbers for each entry, so a stride picks out a column
    statuses = rows[Slot.STATUS :: ROW_WIDTH]
    sizes = rows[Slot.SIZE :: ROW_WIDTH]
    outside = rows[Slot.IS_OUTSIDE :: ROW_WIDTH]
    seen_statuses = set(statuses)
    if not seen_statuses <= {0, 1, _DELETED}:
        raise UnreadableTable("an entry has an unknown status, so the manifest is damaged")
    is_removed = [status == _DELETED for status in statuses] if _DELETED in seen_statuses else []
    if min(sizes, default=0) < 0 or min(outside, default=0) < 0:
        raise UnreadableTable("an entry has no path or an impossible size, so the manifest is damaged")
    plain_hashes = rows[Slot.PATH :: ROW_WIDTH]
    spellings = rows[Slot.REFERENCED_PATH :: ROW_WIDTH]  # TAKE_PLAIN_PATH borrows this slot for the spelling
    external_folders = keys_of_folders(scanned.external_folders)
    samples = _read_sample_paths(data, is_removed)
    return ManifestFiles(plain_hashes, spellings, sizes, outside, is_removed, external_folders, samples)


def _read_sample_paths(data: bytes, is_removed: Sequence[bool]) -> tuple[str, ...]:
    """Reads the paths of the files that an expiry is most likely to delete. It decodes only one block for them."""
    header, _, blocks = open_avro(data)
    first_wanted = is_removed.index(True) if is_removed else 0
    start = 0
    for count, block in blocks:
        if first_wanted < start + count:
            scanned = scanner.scan(_program(header.get(b"avro.schema", b""), Opcode.KEY_BYTES), count, [(count, block)])
            with suppress(UnreadableTable):  # a path that is not UTF-8 cannot be looked up
                paths = scanned.paths()
                wanted = list(compress(paths, is_removed[start : start + count])) or paths[:1]
                return tuple(sorted({wanted[0], wanted[-1]}))
            break
        start += count
    return ()


def read_live_sizes(data: bytes) -> dict[str, int]:
    """Reads the recorded size of each live file in a manifest, by its path."""
    scanned = _scan(data, Opcode.KEY_BYTES)
    is_live = [status != _DELETED for status in scanned.rows[Slot.STATUS :: ROW_WIDTH]]
    paths_and_sizes = zip(scanned.paths(), scanned.rows[Slot.SIZE :: ROW_WIDTH], strict=True)
    return dict(compress(paths_and_sizes, is_live))


def sum_removed_sizes(data: bytes) -> int:
    """Sums the sizes of the files that a manifest marks as deleted."""
    rows = _scan(data, Opcode.KEY_BYTES).rows
    is_removed = (status == _DELETED for status in rows[Slot.STATUS :: ROW_WIDTH])
    return sum(compress(rows[Slot.SIZE :: ROW_WIDTH], is_removed))


def _scan(data: bytes, path_op: Opcode, folders: FolderPrefixes = scanner.NO_FOLDERS) -> ScannedRecords:
    """Decodes a manifest with the C scanner. `path_op` says whether it hashes each path or keeps its text."""
    header, record_count, blocks = open_avro(data)
    return scanner.scan(_program(header.get(b"avro.schema", b""), path_op), record_count, blocks, folders)


@lru_cache(maxsize=64)
def _program(schema: bytes, path_op: Opcode) -> bytes:
    """Compiles the scanner's instructions for reading the status, path and size from manifests of this schema."""
    file_fields = (
        WantedField(100, ("file_path",), path_op, Slot.PATH, required=True),
        WantedField(104, ("file_size_in_bytes",), Opcode.TAKE_INT, Slot.SIZE, required=True),
    )
    fields = (
        WantedField(0, ("status",), Opcode.TAKE_INT, Slot.STATUS, required=True),
        WantedField(2, ("data_file",), fields=file_fields, required=True),
    )
    return compile_program(schema, fields).code
