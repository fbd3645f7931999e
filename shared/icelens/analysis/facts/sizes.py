"""The sizes of the data files, against the table's target."""

from msgspec import Struct

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.errors import UnreadableTable
from icelens.iceberg.avro import scanner
from icelens.iceberg.layout import Layout

# Bins end at these shares of the target, then at the small and large limits: 1, 4, 16, 64, 128 and 256 MiB by default.
_BIN_DIVISORS = (512, 128, 32, 8, 4, 2)


class SizeBinMeasure(Struct, array_like=True):
    lower_bytes: int
    file_count: int
    total_bytes: int


class SizeMeasure(Struct):
    target_bytes: int
    least_bytes: int | None
    greatest_bytes: int | None
    bins: list[SizeBinMeasure]  # the last two are on target, and large
    small_count: int
    # What a rewrite at Spark's defaults would do, deletes aside.
    compactable_count: int
    compactable_bytes: int
    file_reduction: int

    @property
    def total_bytes(self) -> int:
        return sum(size_bin.total_bytes for size_bin in self.bins)

    @property
    def large_count(self) -> int:
        return self.bins[-1].file_count


def measure_sizes(layout: Layout, buckets: list[FileGroup], rule: SizeRule) -> SizeMeasure:
    bounds = sorted({*(rule.target // divisor for divisor in _BIN_DIVISORS), rule.min_size, rule.max_size + 1} - {0})
    tally = scanner.tally(layout.data_sizes(), bounds)
    if sum(tally.byte_sums) > scanner.MAX_LONG:
        raise UnreadableTable("the data files' sizes add up to an impossible total")
    bins = [SizeBinMeasure(*row) for row in zip([0, *bounds], tally.counts, tally.byte_sums, strict=True)]
    has_files = any(tally.counts)

    rewritten = [bucket for bucket in buckets if rule.rewrites(bucket.count, bucket.size)]
    file_reduction = 0
    for bucket in rewritten:
        reduction = bucket.count - rule.output_file_count(bucket.size)
        if reduction > 0 and not bucket.is_output_of_one_compaction(rule):
            file_reduction += reduction
    return SizeMeasure(
        target_bytes=rule.target,
        least_bytes=tally.least if has_files else None,
        greatest_bytes=tally.greatest if has_files else None,
        bins=bins,
        small_count=sum(size_bin.file_count for size_bin in bins if size_bin.lower_bytes < rule.min_size),
        compactable_count=sum(bucket.small_count for bucket in rewritten),
        compactable_bytes=sum(bucket.small_bytes for bucket in rewritten),
        file_reduction=file_reduction,
    )
