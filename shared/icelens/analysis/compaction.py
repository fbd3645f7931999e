"""Predicts what Spark's rewrite_data_files (bin-pack) would select, and whether that gains anything."""

import heapq
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from icelens.analysis import properties as keys
from icelens.analysis.properties import TableProperties
from icelens.analysis.sizing import SPARK_MAX_GROUP_BYTES, SizeRule
from icelens.iceberg.delete_index import File, TableDeletes, files_of
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE
from icelens.models.maintenance import CompactionPlan, PartitionGain
from icelens.text import byte_size, counted

_TOP_PARTITIONS = 10
_JUST_UNDER = 0.6  # of the target


@dataclass(slots=True)
class SizeCandidates:
    """The files outside the size range in one of Spark's buckets."""

    partitions: list[Partition]
    small_count: int = 0
    small_bytes: int = 0
    large_count: int = 0
    large_bytes: int = 0

    @property
    def count(self) -> int:
        return self.small_count + self.large_count

    @property
    def size(self) -> int:
        return self.small_bytes + self.large_bytes

    def file_reduction(self, rule: SizeRule) -> int:
        """How many fewer files a rewrite by size alone would leave."""
        count, size = self.count, self.size
        reduction = count - rule.output_file_count(size)
        if reduction <= 0 or not rule.rewrites(count, size):
            return 0
        # Writers roll files by an estimate and can land just under the range. Another pass would do the same.
        just_under = not self.large_count and size >= count * rule.target * _JUST_UNDER
        return 0 if just_under and self._come_from_one_rewrite(rule) else reduction

    def _come_from_one_rewrite(self, rule: SizeRule) -> bool:
        written_at = set()
        for run in (run for partition in self.partitions for run in partition.data_runs):
            for file in files_of([run]):
                if rule.is_candidate(file.size):
                    written_at.add(file.file_sequence)
                    if file.file_sequence <= file.sequence or len(written_at) > 1:
                        return False
        return True


@dataclass(slots=True)
class _Group:
    """A bucket's candidates that Spark would rewrite."""

    partitions: list[Partition]
    count: int
    size: int
    output_count: int
    burdened_count: int
    gains: bool
    exact: bool


def find_size_candidates(layout: Layout, rule: SizeRule) -> list[SizeCandidates]:
    buckets = []
    min_size, max_size = rule.min_size, rule.max_size
    for partitions in _buckets(layout):
        bucket = SizeCandidates(partitions)
        for partition in partitions:
            for manifest, _, start, end, size in partition.data_runs:
                sizes = manifest.digest.sizes
                if sizes[end - 1] >= min_size:
                    small_end = bisect_left(sizes, min_size, start, end)
                    large_start = bisect_right(sizes, max_size, small_end, end)
                    bucket.large_count += end - large_start
                    bucket.large_bytes += sum(sizes[large_start:end])
                    size -= sum(sizes[small_end:end])
                    end = small_end
                bucket.small_count += end - start
                bucket.small_bytes += size
        buckets.append(bucket)
    return buckets


def _buckets(layout: Layout) -> list[list[Partition]]:
    """One bucket a partition, but Spark puts all older specs with the current spec's all-null partition."""
    current_id = layout.metadata.current_spec_id
    current = layout.metadata.specs.get(current_id)
    null_key = NULL_VALUE * len(current.fields) if current else b""
    buckets, shared = [], []
    for partition in layout.partitions:
        if not partition.file_count:
            continue
        if partition.spec_id == current_id and partition.key != null_key:
            buckets.append([partition])
        else:
            shared.append(partition)
    return [*buckets, shared] if shared else buckets


class Compaction:
    """The rewrite under the table's policy."""

    def __init__(
        self, layout: Layout, deletes: TableDeletes, properties: TableProperties, buckets: list[SizeCandidates]
    ) -> None:
        self._layout = layout
        self._deletes = deletes
        self._properties = properties
        self._rule = SizeRule(properties.compaction_target_size, properties.min_input_files)
        self._burdened: dict[Partition, set[int]] = {}
        self._groups = [group for bucket in buckets if (group := self._select(bucket))]
        # The option takes deletes that cross partitions for dangling, which would bring rows back.
        self.removes_dangling_deletes = bool(deletes.by_partition) and not deletes.may_cross_partitions
        self.plan = self._describe(buckets)

    def files_left(self) -> dict[Partition, list[File]]:
        """For each rewritten partition that has deletes, the data files that stay."""
        return {
            partition: [
                file
                for file in match.data_files
                if not self._rule.is_candidate(file.size) and file.path not in self._burdened.get(partition, ())
            ]
            for group in self._groups
            for partition in group.partitions
            if (match := self._deletes.by_partition.get(partition))
        }

    def _select(self, bucket: SizeCandidates) -> _Group | None:
        count, size = bucket.count, bucket.size
        burdened_count, sheds_deletes, exact = 0, False, True
        threshold = self._properties.file_delete_threshold
        for partition in bucket.partitions:
            match = self._deletes.by_partition.get(partition)
            for burden in match.burdens if match else ():
                file, delete_file_count, deleted_records = burden.file, burden.delete_file_count, burden.deleted_records
                mostly_deleted = (
                    deleted_records > 0 and deleted_records / file.records >= self._properties.delete_ratio_threshold
                )
                if match and (mostly_deleted or delete_file_count >= threshold):
                    self._burdened.setdefault(partition, set()).add(file.path)
                    burdened_count += 1
                    sheds_deletes |= mostly_deleted or delete_file_count - burden.idle_count >= threshold
                    exact &= mostly_deleted or not match.has_equality
                    if not self._rule.is_candidate(file.size):
                        count, size = count + 1, size + file.size
        if not burdened_count and not self._rule.rewrites(count, size):
            return None
        output_count = self._rule.output_file_count(size)
        # Files that only idle deletes select must not pass for a gain: Spark may not take them.
        splits = bucket.large_count > 0
        merges = bucket.file_reduction(self._rule) > 0 or (burdened_count > 0 and exact and 2 * output_count <= count)
        gains = sheds_deletes or splits or merges
        exact &= size <= SPARK_MAX_GROUP_BYTES
        return _Group(bucket.partitions, count, size, output_count, burdened_count, gains, exact)

    def _describe(self, buckets: list[SizeCandidates]) -> CompactionPlan:
        groups, properties = self._groups, self._properties
        gaining = [group for group in groups if group.gains]
        top = heapq.nlargest(_TOP_PARTITIONS, gaining, key=lambda group: (group.count - group.output_count, group.size))
        objection = properties.objection(
            keys.TARGET_SIZE,
            keys.POLICY_TARGET_SIZE,
            keys.MIN_INPUT_FILES,
            keys.FILE_DELETE_THRESHOLD,
            keys.DELETE_RATIO_THRESHOLD,
        )
        options = {
            "target-file-size-bytes": str(self._rule.target),
            "min-input-files": str(self._rule.min_input_files),
            "delete-file-threshold": str(properties.file_delete_threshold),
            "delete-ratio-threshold": str(properties.delete_ratio_threshold),
        }
        return CompactionPlan(
            reason=objection or (None if gaining else self._why_not(buckets)),
            input_file_count=sum(group.count for group in groups),
            input_bytes=sum(group.size for group in groups),
            estimated_output_file_count=sum(group.output_count for group in groups),
            exact=not self._layout.capped and all(group.exact for group in groups),
            files_over_delete_threshold=sum(group.burdened_count for group in groups),
            top_partitions=[
                PartitionGain(
                    partition=self._name(group.partitions),
                    input_file_count=group.count,
                    input_bytes=group.size,
                    estimated_output_file_count=group.output_count,
                )
                for group in top
            ],
            options=options | ({"remove-dangling-deletes": "true"} if self.removes_dangling_deletes else {}),
        )

    def _why_not(self, buckets: list[SizeCandidates]) -> str:
        rule, groups = self._rule, self._groups
        if burdened_count := sum(group.burdened_count for group in groups):
            return (
                f"Deletes select {counted(burdened_count, 'file')}, but a compaction has run since they were written."
            )
        if groups:
            count, output_count = sum(group.count for group in groups), sum(group.output_count for group in groups)
            if output_count < count:
                return (
                    f"The {counted(count, 'file')} that Spark would rewrite came from the last compaction as they are."
                )
            return f"Spark would rewrite {counted(count, 'file')} into {output_count:,}, which gains nothing."
        if small_count := sum(bucket.small_count for bucket in buckets):
            return f"{counted(small_count, 'small file')}, but no partition has {max(2, rule.min_input_files)}."
        if buckets:
            return f"Every data file is between {byte_size(rule.min_size)} and {byte_size(rule.max_size)}."
        return "The table has no data files."

    def _name(self, partitions: list[Partition]) -> str:
        if any(partition.spec_id != self._layout.metadata.current_spec_id for partition in partitions):
            return "(older partition specs)"
        return self._layout.name_of(partitions[0])
