"""Gathers the files of some partitions into numpy arrays, so that no file needs an object of its own.

The files come from digests (../digest.py), each of which lists one manifest's live files.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from icelens.iceberg.layout import FileRange
from icelens.iceberg.statistics.bounds import DigestRange
from icelens.iceberg.statistics.ranks import Mask, Numbers


class FileColumns(NamedTuple):
    """Data or delete files, as arrays with an item for each file."""

    partitions: Numbers  # the index of the file's partition, among those that were gathered
    kinds: Numbers  # DATA, POSITION_DELETES, EQUALITY_DELETES or DELETION_VECTOR
    sizes: Numbers
    records: Numbers
    sequences: Numbers  # data sequence numbers
    file_sequences: Numbers  # file sequence numbers
    paths: Numbers  # path hashes; a position delete file has that of its data file, or 0 if it covers many

    def take(self, rows: Numbers | Mask) -> "FileColumns":
        """A copy with only the chosen files."""
        return FileColumns(*(column[rows] for column in self))

    def joined(self, other: "FileColumns") -> "FileColumns":
        """These files, followed by the other's."""
        return FileColumns(*(np.concatenate(pair) for pair in zip(self, other, strict=True)))


def gather_files(ranges_by_partition: Iterable[list[FileRange]]) -> tuple[FileColumns, list[DigestRange]]:
    """Concatenates the files of each partition in turn, and fills in the sequence numbers that they inherit.

    Also returns the ranges of the digests that they came from, in the same order, for reading their statistics.
    """
    sources: list[DigestRange] = []
    rows: list[int] = []  # four numbers for each range: its file count, partition, kind and manifest's sequence number
    manifest = None
    start = 0
    end = 0
    for partition, ranges in enumerate(ranges_by_partition):
        for files in ranges:
            rows += files.end - files.start, partition, files.kind, files.manifest.listed.sequence_number
            if files.manifest is not manifest or files.start != end:  # otherwise the last range just grows
                if manifest:
                    sources.append((manifest.digest, start, end))
                manifest = files.manifest
                start = files.start
            end = files.end
    if manifest:
        sources.append((manifest.digest, start, end))

    counts, *by_range = np.array(rows, np.int64).reshape(-1, 4).T
    partitions, kinds, inherited = (np.repeat(column, counts) for column in by_range)
    # Each of a digest's five columns, as one view for each range.
    parts = list(zip(*(digest.columns(start, end) for digest, start, end in sources), strict=True)) or [()] * 5
    sizes, records, sequences, file_sequences, paths = (np.frombuffer(b"".join(part), np.int64) for part in parts)
    sequences = np.where(sequences < 0, inherited, sequences)
    file_sequences = np.where(file_sequences < 0, inherited, file_sequences)
    return FileColumns(partitions, kinds, sizes, records, sequences, file_sequences, paths), sources


def sum_by_group(positions: Numbers, size: int, amounts: Numbers | None = None) -> Numbers:
    """For each of `size` groups, the sum of its items' amounts, or their count if there are no amounts.

    `positions` has each item's group. Sums are exact up to 2^53, and capped at 2^61.
    """
    return np.minimum(np.bincount(positions, amounts, size), 2**61).astype(np.int64)


def min_by_group(positions: Numbers, size: int, values: Numbers) -> Numbers:
    """For each of `size` groups, the least of its items' values. `positions` has each item's group.

    An empty group gets the greatest 64-bit number.
    """
    result = np.full(size, np.iinfo(np.int64).max)
    np.minimum.at(result, positions, values)
    return result
