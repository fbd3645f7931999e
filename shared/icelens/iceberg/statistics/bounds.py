"""Reads one column's statistics for many files at once, and turns the bounds into ranks that numpy can compare.

The statistics come from digests (../digest.py), each of which lists one manifest's live files. A digest packs each
column as follows, or leaves it empty if the manifest has no statistics for it:

    totals   the four 64-bit numbers of `ColumnTotals`
    flags    one byte of `ColumnFlag` bits for each file
    offsets  32-bit numbers: a zero, and then where each file's lower bound and upper bound end
    bounds   the bounds themselves, as the manifest had them
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.digest import TOTALS, Digest
from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.ranks import Mask, Numbers, rank

DigestRange = tuple[Digest, int, int]  # a digest, and the start and end of a range of its files
# A packed column, the digest's file count, and the start and end of a range of its files.
PackedRange = tuple[memoryview | None, int, int, int]

_BOUNDED = ColumnFlag.HAS_LOWER | ColumnFlag.HAS_UPPER


class ColumnTotals(NamedTuple):
    """One column's size and null count, summed over the files of one manifest."""

    size_bytes: int = 0
    sized_file_count: int = 0  # the files that record the column's size
    null_count: int = 0
    counted_file_count: int = 0  # the files that record its null count

    @classmethod
    def of(cls, column: memoryview) -> "ColumnTotals":
        """Reads the totals at the start of a packed column."""
        return cls(*TOTALS.unpack_from(column)) if column else cls()


class ColumnBounds(NamedTuple):
    """One column's bounds and nulls, as arrays with an item for each file.

    The bounds are ranks: small numbers in the same order as the values. They mean something only where `is_bounded`.
    """

    lower: Numbers
    upper: Numbers
    is_bounded: Mask
    may_hold_nulls: Mask
    is_all_null: Mask

    def take(self, rows: Numbers | Mask | slice) -> "ColumnBounds":
        """The same arrays for only the chosen files."""
        return ColumnBounds(
            self.lower[rows], self.upper[rows], self.is_bounded[rows], self.may_hold_nulls[rows], self.is_all_null[rows]
        )


class FileStatistics(NamedTuple):
    """One column's flags and bounds for a list of files, with the bounds still in Iceberg's binary form."""

    flags: NDArray[np.uint8]  # each file's `ColumnFlag` bits
    sizes: Numbers  # two for each file: the length in bytes of its lower bound and of its upper bound
    values: bytes  # all those bounds, one after another

    @classmethod
    def of(cls, field_id: int, ranges: Sequence[DigestRange]) -> "FileStatistics":
        """Reads a column's statistics for these ranges of digests' files."""
        return cls.join((each.extras.columns.get(field_id), each.file_count, start, end) for each, start, end in ranges)

    @classmethod
    def join(cls, ranges: Iterable[PackedRange]) -> "FileStatistics":
        """Concatenates ranges of packed columns. The files of a column that is empty get no flags and no bounds."""
        flags: list[bytes | memoryview] = []
        starts: list[bytes | memoryview] = []
        ends: list[bytes | memoryview] = []
        values: list[memoryview] = []
        for column, file_count, start, end in ranges:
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
        """Which files have all of these flags."""
        has_them: Mask = self.flags & flags == flags
        return has_them

    def bounds(self, column: Column) -> ColumnBounds:
        """Ranks the bounds. A file counts as bounded only if both of its bounds are valid for the column's type."""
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
        """Which of the files in `among` have bounds that truncation has made too short to tell their values apart.

        Both bounds of such a file have the `length` characters that the table keeps, and the upper is the lower rounded
        up. With a length of 4, a file of `user1` to `user9` has the bounds `user` and `uses`.
        """
        is_truncated = np.zeros_like(among)
        if not length or column.type not in ("string", "binary"):
            return is_truncated
        rows = np.flatnonzero(among & self.have(_BOUNDED) & (self.sizes[0::2] >= length))
        # Where in `values` each file's lower bound starts, its upper bound starts, and its upper bound ends.
        middles = np.cumsum(self.sizes)[2 * rows]
        spans = np.stack([middles - self.sizes[2 * rows], middles, middles + self.sizes[2 * rows + 1]], axis=1)
        encoding = "utf-8" if column.type == "string" else "latin-1"
        for row, (start, middle, end) in zip(rows.tolist(), spans.tolist(), strict=True):
            lower = self.values[start:middle].decode(encoding, "replace")
            upper = self.values[middle:end].decode(encoding, "replace")
            is_truncated[row] = len(lower) == len(upper) == length and _is_rounded_up(upper, lower)
        return is_truncated


def _is_rounded_up(upper: str, lower: str) -> bool:
    """Whether `upper` is `lower` with its last character raised by one, as a writer truncates an upper bound."""
    return upper[:-1] == lower[:-1] and ord(upper[-1]) == ord(lower[-1]) + 1


def read_bounds(field_id: int, column: Column, ranges: Sequence[DigestRange], is_delete: Mask) -> ColumnBounds:
    """Reads one column's bounds for data files and equality delete files together, so that they can be matched.

    A delete file that does not have the column among its equality ids can match any value of it, or a null.
    """
    statistics = FileStatistics.of(field_id, ranges)
    ignores_column = is_delete & ~statistics.have(ColumnFlag.NAMED)
    statistics = statistics._replace(flags=np.where(ignores_column, 0, statistics.flags))
    bounds = statistics.bounds(column)
    return bounds._replace(
        lower=bounds.lower.astype(np.int32),  # halves the memory, as all equality columns are held at once
        upper=bounds.upper.astype(np.int32),
        may_hold_nulls=bounds.may_hold_nulls | ignores_column,
    )


def has_statistics(field_id: int, ranges: Sequence[DigestRange]) -> bool:
    """Whether any of these digests has statistics for the column."""
    return any(digest.extras.columns.get(field_id) for digest, _, _ in ranges)
