"""Finds the data files that are too small or too large, and groups them as Spark's rewrites do.

A `Layout` is a table's live files by partition, and a `FileRange` is one manifest's files in one partition.
"""

from bisect import bisect_left, bisect_right

from msgspec import Struct

from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE

SPARK_MIN_INPUT_FILES = 5
TRINO_OUTPUT_LIMIT = 1100 << 20  # Trino aims at files of 1 GiB, whatever the table says, and overshoots a little
_NEARLY_TARGET_SHARE = 0.6  # small files that average this share of the target only just missed the right size


class SizeRule:
    """Spark's tests of file size, for one target. By default the right size is from 75% to 180% of the target."""

    def __init__(self, target: int, min_input_files: int = SPARK_MIN_INPUT_FILES, max_size: int | None = None) -> None:
        self.target = target
        self.min_input_files = min_input_files
        self.min_size = int(target * 0.75)
        self.max_size = max_size or int(target * 1.8)

    def is_wrong_size(self, size: int) -> bool:
        """Whether a file is too small or too large, so that Spark considers it for a rewrite."""
        return not self.min_size <= size <= self.max_size

    def rewrites(self, file_count: int, size: int) -> bool:
        """Whether Spark rewrites a group of so many files of the wrong size, with `size` bytes in all."""
        if size > self.max_size:
            return True
        return file_count > 1 and (file_count >= self.min_input_files or size > self.target)

    def output_file_count(self, size: int) -> int:
        """How many files Spark plans to write for so many bytes.

        It spreads a small remainder over the other files, if that leaves them less than 10% over the target.
        """
        whole_files, remainder = divmod(size, self.target)
        if not whole_files:
            return 1
        spreads_remainder = remainder <= self.min_size and size // whole_files < 1.1 * self.target
        if spreads_remainder or not remainder:
            return whole_files
        return whole_files + 1


class FileGroup(Struct, gc=False):
    """The too small and too large data files of the partitions that Spark plans together, which is usually one."""

    partitions: list[Partition]
    small_count: int = 0
    small_bytes: int = 0
    large_count: int = 0
    large_bytes: int = 0

    @classmethod
    def of(cls, partition: Partition, rule: SizeRule) -> "FileGroup":
        """Count the files of the wrong size in one partition alone."""
        group = cls([partition])
        for files in partition.data_ranges:
            group.add_range(files, rule)
        return group

    @property
    def count(self) -> int:
        """The number of files of the wrong size."""
        return self.small_count + self.large_count

    @property
    def size(self) -> int:
        """The total bytes of the files of the wrong size."""
        return self.small_bytes + self.large_bytes

    def add_file(self, size: int, rule: SizeRule) -> None:
        """Count one file, if it has the wrong size."""
        if size < rule.min_size:
            self.small_count += 1
            self.small_bytes += size
        elif size > rule.max_size:
            self.large_count += 1
            self.large_bytes += size

    def add_range(self, files: FileRange, rule: SizeRule) -> None:
        """Count those of the files that have the wrong size. They are sorted by size, so bisection finds them."""
        sizes = files.manifest.digest.sizes
        if sizes[files.end - 1] < rule.min_size:
            self.small_count += files.end - files.start
            self.small_bytes += files.size_bytes
            return
        small_end = bisect_left(sizes, rule.min_size, files.start, files.end)
        large_start = bisect_right(sizes, rule.max_size, small_end, files.end)
        self.small_count += small_end - files.start
        self.small_bytes += sum(sizes[files.start : small_end])
        self.large_count += files.end - large_start
        self.large_bytes += sum(sizes[large_start : files.end])

    def is_output_of_one_compaction(self, rule: SizeRule) -> bool:
        """Whether the files are only a little too small, and were all written by the same compaction.

        Writers close a file by an estimate of its size, so it can come out just under the right size. Another
        compaction would do the same.
        """
        if self.large_count or not self.small_count:
            return False
        if self.small_bytes < self.small_count * rule.target * _NEARLY_TARGET_SHARE:
            return False
        added_at = set()  # the sequence numbers of the commits that added the files
        for partition in self.partitions:
            for files in partition.data_ranges:
                columns = files.columns()
                inherited = files.manifest.listed.sequence_number
                entries = zip(columns.sizes, columns.sequences, columns.file_sequences, strict=True)
                for size, data_sequence, file_sequence in entries:
                    if not rule.is_wrong_size(size):
                        continue
                    added_at.add(inherited if file_sequence < 0 else file_sequence)
                    # Only a compaction gives a file a lower data sequence number than that of its own commit.
                    if len(added_at) > 1 or not 0 <= data_sequence < min(added_at):
                        return False
        return True


def group_files(layout: Layout, rule: SizeRule) -> list[FileGroup]:
    """Group a table's files of the wrong size as Spark does, with a group for each partition that has data files.

    The exception is that all partitions of older specs share one group, with the current spec's all-null partition.
    """
    current = layout.metadata.current_spec
    null_key = NULL_VALUE * len(current.fields)
    groups = []
    pooled = FileGroup([])
    for partition in layout.partitions:
        if not partition.file_count:
            continue
        if partition.spec_id == current.spec_id and partition.key != null_key:
            group = FileGroup([partition])
            groups.append(group)
        else:
            group = pooled
            pooled.partitions.append(partition)
        for files in partition.data_ranges:
            group.add_range(files, rule)
    if pooled.partitions:
        groups.append(pooled)
    return groups
