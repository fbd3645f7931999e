"""Measures the sizes of a table's data files against its target file size, for the table's status."""

from msgspec import Struct

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.errors import UnreadableTable
from icelens.iceberg.avro import scanner
from icelens.iceberg.layout import Layout

# The histogram's bins end at the target divided by each of these, which is 1, 4, 16, 64, 128 and 256 MiB by default.
# Two more end at the limits for a file that is too small and one that is too large.
_BIN_DIVISORS = (512, 128, 32, 8, 4, 2)


class SizeBinMeasure(Struct, array_like=True):
    """One bin of the histogram of file sizes. It ends where the next one starts."""

    lower_bytes: int  # the smallest size that falls in the bin
    file_count: int
    total_bytes: int


class SizeMeasure(Struct):
    """How the sizes of the data files are distributed, and how many are small enough to merge."""

    target_bytes: int
    least_bytes: int | None  # the size of the smallest file. None if there are no data files
    greatest_bytes: int | None
    bins: list[SizeBinMeasure]  # the last bin has the files that are too large, and the one before has the right size
    small_count: int  # the files that are under 75% of the target
    # What a compaction with Spark's default options would do, if no file had deletes.
    compactable_count: int  # the small files that it would rewrite
    compactable_bytes: int
    file_reduction: int  # how many fewer files it would leave

    @property
    def total_bytes(self) -> int:
        return sum(size_bin.total_bytes for size_bin in self.bins)

    @property
    def large_count(self) -> int:
        return self.bins[-1].file_count


def measure_sizes(layout: Layout, groups: list[FileGroup], rule: SizeRule) -> SizeMeasure:
    """Measure the data files' sizes. `groups` has the files that are too small or too large by the same rule."""
    bin_ends = {rule.target // divisor for divisor in _BIN_DIVISORS} | {rule.min_size, rule.max_size + 1}
    bounds = sorted(bin_ends - {0})
    tally = scanner.tally(layout.data_sizes(), bounds)
    if sum(tally.byte_sums) > scanner.MAX_LONG:
        raise UnreadableTable(
            "the data files' sizes add up to over 8 EiB, so a manifest is damaged; "
            "look for the wrong file_size_in_bytes in the table's `files` metadata table"
        )
    bins = [SizeBinMeasure(*row) for row in zip([0, *bounds], tally.counts, tally.byte_sums, strict=True)]
    has_files = any(tally.counts)

    rewritten = [group for group in groups if rule.rewrites(group.count, group.size)]
    file_reduction = 0
    for group in rewritten:
        reduction = group.count - rule.output_file_count(group.size)
        if reduction > 0 and not group.is_output_of_one_compaction(rule):
            file_reduction += reduction
    return SizeMeasure(
        target_bytes=rule.target,
        least_bytes=tally.least if has_files else None,
        greatest_bytes=tally.greatest if has_files else None,
        bins=bins,
        small_count=sum(size_bin.file_count for size_bin in bins if size_bin.lower_bytes < rule.min_size),
        compactable_count=sum(group.small_count for group in rewritten),
        compactable_bytes=sum(group.small_bytes for group in rewritten),
        file_reduction=file_reduction,
    )
