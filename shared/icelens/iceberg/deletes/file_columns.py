"""The files of some partitions as columns of numbers, so that no file needs an object of its own."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from icelens.iceberg.layout import FileRange
from icelens.iceberg.statistics.bounds import Slice
from icelens.iceberg.statistics.ranks import Mask, Numbers


class FileColumns(NamedTuple):
    partitions: Numbers  # positions among the partitions at hand
    kinds: Numbers
    sizes: Numbers
    records: Numbers
    sequences: Numbers
    file_sequences: Numbers
    paths: Numbers  # hashes: a data file's own; for a position delete, its data file's, or 0 if it covers many

    def take(self, rows: Numbers | Mask) -> "FileColumns":
        return FileColumns(*(column[rows] for column in self))

    def joined(self, other: "FileColumns") -> "FileColumns":
        return FileColumns(*(np.concatenate(pair) for pair in zip(self, other, strict=True)))


def gather_files(ranges_by_partition: Iterable[list[FileRange]]) -> tuple[FileColumns, list[Slice]]:
    """The files, and where in the digests they came from."""
    slices: list[Slice] = []
    rows: list[int] = []
    manifest = None
    start = 0
    end = 0
    for partition, ranges in enumerate(ranges_by_partition):
        for files in ranges:
            rows += files.end - files.start, partition, files.kind, files.manifest.listed.sequence_number
            if files.manifest is not manifest or files.start != end:  # otherwise the slice just grows
                if manifest:
                    slices.append((manifest.digest, start, end))
                manifest = files.manifest
                start = files.start
            end = files.end
    if manifest:
        slices.append((manifest.digest, start, end))

    counts, *by_range = np.array(rows, np.int64).reshape(-1, 4).T
    partitions, kinds, inherited = (np.repeat(column, counts) for column in by_range)
    parts = list(zip(*(digest.columns(start, end) for digest, start, end in slices), strict=True)) or [()] * 5
    sizes, records, sequences, file_sequences, paths = (np.frombuffer(b"".join(part), np.int64) for part in parts)
    sequences, file_sequences = (np.where(own < 0, inherited, own) for own in (sequences, file_sequences))
    return FileColumns(partitions, kinds, sizes, records, sequences, file_sequences, paths), slices


def sum_by_group(positions: Numbers, size: int, amounts: Numbers | None = None) -> Numbers:
    """How often each position occurs, or the total of its amounts. Totals are exact up to 2^53."""
    return np.minimum(np.bincount(positions, amounts, size), 2**61).astype(np.int64)


def min_by_group(positions: Numbers, size: int, values: Numbers) -> Numbers:
    """The least value at each position, and the greatest number where there is none."""
    result = np.full(size, np.iinfo(np.int64).max)
    np.minimum.at(result, positions, values)
    return result
