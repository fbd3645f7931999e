"""Data files against a target size, by the tests that Spark's rewrites use."""

from bisect import bisect_left, bisect_right

from msgspec import Struct

from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE

SPARK_MIN_INPUT_FILES = 5
TRINO_OUTPUT_LIMIT = 1100 << 20  # it aims at 1 GiB, whatever the table says, and passes that a little
_JUST_UNDER_SHARE = 0.6  # of the target


class SizeRule:
    def __init__(self, target: int, min_input_files: int = SPARK_MIN_INPUT_FILES, max_size: int | None = None) -> None:
        self.target = target
        self.min_input_files = min_input_files
        self.min_size = int(target * 0.75)
        self.max_size = max_size or int(target * 1.8)

    def is_candidate(self, size: int) -> bool:
        return not self.min_size <= size <= self.max_size

    def rewrites(self, file_count: int, size: int) -> bool:
        """Whether Spark takes a group of candidates."""
        if size > self.max_size:
            return True
        return file_count > 1 and (file_count >= self.min_input_files or size > self.target)

    def output_file_count(self, size: int) -> int:
        whole_files, remainder = divmod(size, self.target)
        if not whole_files:
            return 1
        spreads_remainder = remainder <= self.min_size and size // whole_files < 1.1 * self.target
        if spreads_remainder or not remainder:
            return whole_files
        return whole_files + 1


class FileGroup(Struct, gc=False):
    """The partitions that Spark plans together, and their files that are too small or too large."""

    partitions: list[Partition]
    small_count: int = 0
    small_bytes: int = 0
    large_count: int = 0
    large_bytes: int = 0

    @classmethod
    def of(cls, partition: Partition, rule: SizeRule) -> "FileGroup":
        bucket = cls([partition])
        for files in partition.data_ranges:
            bucket.add_range(files, rule)
        return bucket

    @property
    def count(self) -> int:
        return self.small_count + self.large_count

    @property
    def size(self) -> int:
        return self.small_bytes + self.large_bytes

    def add_file(self, size: int, rule: SizeRule) -> None:
        if size < rule.min_size:
            self.small_count += 1
            self.small_bytes += size
        elif size > rule.max_size:
            self.large_count += 1
            self.large_bytes += size

    def add_range(self, files: FileRange, rule: SizeRule) -> None:
        """Sizes ascend, so no file is looked at singly."""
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
        """Writers roll files by an estimate and can land just under the range. Another pass would do the same."""
        if (
            self.large_count
            or not self.small_count
            or self.small_bytes < self.small_count * rule.target * _JUST_UNDER_SHARE
        ):
            return False
        added_at = set()
        for partition in self.partitions:
            for files in partition.data_ranges:
                columns = files.columns()
                inherited = files.manifest.listed.sequence_number
                for size, sequence, added in zip(columns.sizes, columns.sequences, columns.file_sequences, strict=True):
                    if not rule.is_candidate(size):
                        continue
                    added_at.add(inherited if added < 0 else added)
                    # Only a compaction gives a file an earlier sequence number than the one that it is added at.
                    if len(added_at) > 1 or not 0 <= sequence < min(added_at):
                        return False
        return True


def find_candidates(layout: Layout, rule: SizeRule) -> list[FileGroup]:
    """One bucket a partition, but Spark puts all older specs with the current spec's all-null partition."""
    current = layout.metadata.current_spec
    null_key = NULL_VALUE * len(current.fields)
    buckets = []
    shared = FileGroup([])
    for partition in layout.partitions:
        if not partition.file_count:
            continue
        if partition.spec_id == current.spec_id and partition.key != null_key:
            bucket = FileGroup([partition])
            buckets.append(bucket)
        else:
            bucket = shared
            shared.partitions.append(partition)
        for files in partition.data_ranges:
            bucket.add_range(files, rule)
    if shared.partitions:
        buckets.append(shared)
    return buckets
