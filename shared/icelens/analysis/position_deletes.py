"""Predicts what Spark's rewrite_position_delete_files would select, and whether that gains anything."""

from collections.abc import Hashable
from typing import NamedTuple

from icelens.analysis import properties as keys
from icelens.analysis.compaction import Compaction
from icelens.analysis.properties import TableProperties
from icelens.analysis.sizing import SizeRule
from icelens.iceberg.delete_index import File, PartitionDeletes, TableDeletes, position_files
from icelens.iceberg.digest import DATA, DELETION_VECTOR, POSITION_DELETES
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE, split_key
from icelens.models.maintenance import PositionDeletePlan
from icelens.text import counted


class _Rewrite(NamedTuple):
    file_count: int
    size: int
    output_count: int


def plan_position_deletes(
    layout: Layout, deletes: TableDeletes, properties: TableProperties, compaction: Compaction
) -> PositionDeletePlan:
    rewrites = _rewrites(layout, deletes.by_partition, properties)
    count, output_count = (
        sum(rewrite.file_count for rewrite in rewrites),
        sum(rewrite.output_count for rewrite in rewrites),
    )
    position_count = layout.file_counts[POSITION_DELETES]
    delete_count = sum(layout.file_counts) - layout.file_counts[DATA]
    compacts = compaction.plan.reason is None and position_count > 0
    # Compaction runs first. It removes some delete files and leaves others with nothing to delete.
    remaining = _rewrites(layout, _after(compaction, deletes, layout), properties) if compacts else rewrites

    reason = properties.objection(keys.DELETE_TARGET_SIZE, keys.TABLE_DELETE_THRESHOLD)
    if not position_count:
        vectors = layout.file_counts[DELETION_VECTOR]
        reason = "Every position delete is a deletion vector." if vectors else "The table has no position delete files."
    elif not count:
        reason = f"{counted(position_count, 'position delete file')}, but no partition has 5 small ones."
    elif delete_count <= properties.table_delete_threshold:
        reason = f"{counted(delete_count, 'delete file')}, and the policy allows {properties.table_delete_threshold}."
    elif not any(rewrite.output_count < rewrite.file_count for rewrite in remaining):
        reason = (
            "The recommended compaction deals with them."
            if compacts and len(remaining) < len(rewrites)
            else f"Spark could write {counted(count, 'delete file')} back as {output_count:,}, which gains nothing."
        )
    return PositionDeletePlan(
        reason=reason,
        input_file_count=count,
        input_bytes=sum(rewrite.size for rewrite in rewrites),
        estimated_output_file_count=sum(rewrite.output_count for rewrite in remaining),
    )


def _rewrites(
    layout: Layout, matches: dict[Partition, PartitionDeletes], properties: TableProperties
) -> list[_Rewrite]:
    if not layout.file_counts[POSITION_DELETES]:
        return []
    rule = SizeRule(properties.delete_target_size)
    # From format version 3, Spark writes one vector a data file whatever the granularity.
    by_partition = properties.deletes_by_partition and layout.metadata.format_version < 3
    buckets: dict[Hashable, list[PartitionDeletes]] = {}
    for partition, match in matches.items():
        buckets.setdefault(_bucket(layout, partition), []).append(match)

    def candidates(files: list[File]) -> list[File]:
        return [file for file in position_files(files) if rule.is_candidate(file.size)]

    rewrites = []
    for bucket in buckets.values():
        sizes = [file.size for match in bucket for file in candidates(match.delete_files)]
        if rule.rewrites(len(sizes), sum(sizes)):
            output_count = 0
            for match in bucket:
                if live := candidates(match.applied):
                    live_size = sum(file.size for file in live)
                    output_count += rule.output_file_count(live_size) if by_partition else _covered(match, live)
            rewrites.append(_Rewrite(len(sizes), sum(sizes), output_count))
    return rewrites


def _covered(match: PartitionDeletes, delete_files: list[File]) -> int:
    """The most data files that these delete files can name."""
    paths = {file.path for file in delete_files}
    newest_wide = max((file.sequence for file in delete_files if not file.path), default=-1)
    return sum(file.path in paths or file.file_sequence <= newest_wide for file in match.data_files)


def _bucket(layout: Layout, partition: Partition) -> Hashable:
    """Spark widens each partition to the fields of all specs, so equal values under two specs meet."""
    if len(layout.metadata.specs) == 1:
        return partition.key
    fields = layout.metadata.specs[partition.spec_id].fields
    values = zip(fields, split_key(partition.key), strict=False)
    return frozenset((field.field_id or field.name, value) for field, value in values if value != NULL_VALUE)


def _after(compaction: Compaction, deletes: TableDeletes, layout: Layout) -> dict[Partition, PartitionDeletes]:
    snapshot = layout.metadata.current_snapshot
    output_sequence = (snapshot and snapshot.sequence_number) or 0
    files_left = compaction.files_left()
    matches = {}
    for partition, match in deletes.by_partition.items():
        data_files, delete_files = files_left.get(partition, match.data_files), match.delete_files
        if compaction.removes_dangling_deletes:
            oldest = min(
                (file.sequence for file in data_files), default=output_sequence + (partition not in files_left)
            )
            delete_files = [file for file in delete_files if file.sequence >= oldest]
        unchanged = partition not in files_left and len(delete_files) == len(match.delete_files)
        matches[partition] = match if unchanged else deletes.match(data_files, delete_files)
    return matches
