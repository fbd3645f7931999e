"""One column's statistics over many files, with the bounds made comparable.

A digest keeps each column as its `Totals` in four 64-bit numbers, one byte of flags for each file, a zero and the ends
of each file's two bounds as 32-bit numbers, and then the bounds as the manifest had them. It is empty where the
manifest has no statistics.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.digest import TOTALS, Digest
from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.ranks import Mask, Numbers, rank

Slice = tuple[Digest, int, int]  # a range of a digest's files
Piece = tuple[memoryview | None, int, int, int]  # a digest's column, the digest's file count, and a range of those

_BOUNDED = ColumnFlag.HAS_LOWER | ColumnFlag.HAS_UPPER


class ColumnTotals(NamedTuple):
    """Over the files of one manifest."""

    size_bytes: int = 0
    sized_file_count: int = 0
    null_count: int = 0
    counted_file_count: int = 0

    @classmethod
    def of(cls, column: memoryview) -> "ColumnTotals":
        return cls(*TOTALS.unpack_from(column)) if column else cls()


class ColumnBounds(NamedTuple):
    """For each file. The bounds are ranks, and mean something only where `is_bounded`."""

    lower: Numbers
    upper: Numbers
    is_bounded: Mask
    may_hold_nulls: Mask
    is_all_null: Mask

    def take(self, rows: Numbers | Mask | slice) -> "ColumnBounds":
        return ColumnBounds(
            self.lower[rows], self.upper[rows], self.is_bounded[rows], self.may_hold_nulls[rows], self.is_all_null[rows]
        )


class FileStatistics(NamedTuple):
    """As the manifests had them. `values` holds each file's lower and upper bound, and `sizes` the size of each."""

    flags: NDArray[np.uint8]
    sizes: Numbers
    values: bytes

    @classmethod
    def of(cls, field_id: int, slices: Sequence[Slice]) -> "FileStatistics":
        return cls.join((each.extras.columns.get(field_id), each.file_count, start, end) for each, start, end in slices)

    @classmethod
    def join(cls, pieces: Iterable[Piece]) -> "FileStatistics":
        flags: list[bytes | memoryview] = []
        starts: list[bytes | memoryview] = []
        ends: list[bytes | memoryview] = []
        values: list[memoryview] = []
        for column, file_count, start, end in pieces:
            if not column:
                flags.append(bytes(end - start))
                starts.append(bytes(8 * (end - start)))
                ends.append(starts[-1])
                continue
            offsets_at = TOTALS.size + file_count
            values_at = offsets_at + 8 * file_count + 4
            offsets = column[offsets_at:values_at].cast("i")
            flags.append(column[TOTALS.size + start : TOTALS.size + end])
            starts.append(offsets[2 * start : 2 * end])
            ends.append(offsets[2 * start + 1 : 2 * end + 1])
            values.append(column[values_at + offsets[2 * start] : values_at + offsets[2 * end]])
        sizes = np.frombuffer(b"".join(ends), np.int32) - np.frombuffer(b"".join(starts), np.int32)
        return cls(np.frombuffer(b"".join(flags), np.uint8), sizes.astype(np.int64), b"".join(values))

    def have(self, flags: int) -> Mask:
        has_them: Mask = self.flags & flags == flags
        return has_them

    def bounds(self, column: Column) -> ColumnBounds:
        is_bounded = self.have(_BOUNDED)
        ranks = np.zeros_like(self.sizes)
        if is_bounded.any():
            ranks, is_valid = rank(column.type, self.sizes, self.values)
            is_bounded &= is_valid[0::2] & is_valid[1::2]
        return ColumnBounds(
            lower=ranks[0::2],
            upper=ranks[1::2],
            is_bounded=is_bounded,
            may_hold_nulls=~self.have(ColumnFlag.NO_NULLS) & (not column.is_required),
            is_all_null=self.have(ColumnFlag.ALL_NULL) & (not column.is_required),
        )

    def are_truncated(self, column: Column, length: int | None, among: Mask) -> Mask:
        """Which of these files' bounds agree but for the last of the `length` characters that the table keeps."""
        is_cut = np.zeros_like(among)
        if not length or column.type not in ("string", "binary"):
            return is_cut
        rows = np.flatnonzero(among & self.have(_BOUNDED) & (self.sizes[0::2] >= length))
        middles = np.cumsum(self.sizes)[2 * rows]
        spans = np.stack([middles - self.sizes[2 * rows], middles, middles + self.sizes[2 * rows + 1]], axis=1)
        encoding = "utf-8" if column.type == "string" else "latin-1"
        for row, (start, middle, end) in zip(rows.tolist(), spans.tolist(), strict=True):
            lower = self.values[start:middle].decode(encoding, "replace")
            upper = self.values[middle:end].decode(encoding, "replace")
            is_cut[row] = len(lower) == len(upper) == length and _follows(upper, lower)
        return is_cut


def _follows(upper: str, lower: str) -> bool:
    """A writer makes a cut upper bound safe by raising its last character."""
    return upper[:-1] == lower[:-1] and ord(upper[-1]) == ord(lower[-1]) + 1


def read_bounds(field_id: int, column: Column, slices: Sequence[Slice], is_delete: Mask) -> ColumnBounds:
    """For matching deletes. One that does not name the column says nothing of it."""
    statistics = FileStatistics.of(field_id, slices)
    says_nothing = is_delete & ~statistics.have(ColumnFlag.NAMED)
    statistics = statistics._replace(flags=np.where(says_nothing, 0, statistics.flags))
    bounds = statistics.bounds(column)
    return bounds._replace(
        lower=bounds.lower.astype(np.int32),  # every key column is held at once, so each takes half the memory
        upper=bounds.upper.astype(np.int32),
        may_hold_nulls=bounds.may_hold_nulls | says_nothing,
    )


def has_statistics(field_id: int, slices: Sequence[Slice]) -> bool:
    return any(digest.extras.columns.get(field_id) for digest, _, _ in slices)
