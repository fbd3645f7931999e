"""Sparse files, which give the demo sizes worth paying for and take almost no disk."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

LARGE_FILE_BYTES = 2 * 2**30
_DENSE_FILE_BYTES = 8 * 2**10
_TRIAL_BYTES = 64 * 2**20
_BLOCK_BYTES = 512  # the unit of `st_blocks`
_PARQUET_TAIL_BYTES = 8  # the footer's length, and the magic number


def large_file_bytes(folder: Path) -> int:
    """The size for a large table's files in this folder. It is small if the file system would fill in their holes."""
    with suppress(OSError), NamedTemporaryFile(dir=folder, buffering=0) as trial:
        trial.seek(_TRIAL_BYTES)
        trial.write(b"end")
        if os.fstat(trial.fileno()).st_blocks * _BLOCK_BYTES < _TRIAL_BYTES / 100:
            return LARGE_FILE_BYTES
    return _DENSE_FILE_BYTES


def pad_parquet(path: Path, size_bytes: int) -> None:
    """Grow a Parquet file to this size with a hole before its footer. Readers skip the hole."""
    content = path.read_bytes()
    footer_bytes = int.from_bytes(content[-_PARQUET_TAIL_BYTES:][:4], "little") + _PARQUET_TAIL_BYTES
    with path.open("r+b") as file:
        file.truncate(len(content) - footer_bytes)
        file.seek(size_bytes - footer_bytes)
        file.write(content[-footer_bytes:])


def describe_sizes(folder: Path) -> str:
    """Say how the demo in this folder gets its figures."""
    if large_file_bytes(folder) != LARGE_FILE_BYTES:
        return "The demo's folder cannot hold sparse files, so all its files are tiny, and so are their costs."
    return (
        "The tables in dw and the folders outside the tables have sparse files, which list as "
        f"{LARGE_FILE_BYTES // 2**30} GiB each but take almost no disk. IceLens measures and prices them like any "
        "other file. The past weeks were replayed when the demo first started."
    )
