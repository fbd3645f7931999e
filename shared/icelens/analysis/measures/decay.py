"""What a table has built up that rewrites at the default policy would clear. Health raises issues on this alone."""

from math import inf
from typing import NamedTuple

from msgspec import Struct

from icelens.analysis.measures.manifests import ManifestMeasure
from icelens.analysis.measures.merges import Merges, measure_merges, rewrites_by_size
from icelens.analysis.measures.sizes import Bucket, SizeRule
from icelens.analysis.properties import DELETE_RATIO_THRESHOLD, FILE_DELETE_THRESHOLD
from icelens.iceberg.delete_index import DeleteFileIndex, PartitionDeletes
from icelens.iceberg.digest import EQUALITY_DELETES
from icelens.iceberg.layout import File, Layout, Manifest
from icelens.iceberg.snapshots import Operation, SnapshotTree


class PiledUpDeletes(Struct):
    """The deletes of the data files that have several, or many deleted rows."""

    file_count: int = 0  # not counting each data file's first file-scoped one, which costs what a vector does
    record_count: int = 0  # deleted by position


class Decay(Struct):
    merges: Merges
    large_file_count: int
    deletes: PiledUpDeletes
    removable_manifest_count: int
    compaction_id: int | None = None  # where only the files from before this snapshot are counted


class _Compaction(NamedTuple):
    snapshot_id: int
    sequence_number: int  # 0 in format version 1
    later_ids: set[int]

    def came_after(self, manifest: Manifest) -> bool:
        """Whether all the manifest's files are older than the compaction."""
        listed = manifest.listed
        if self.sequence_number:
            return listed.sequence_number < self.sequence_number
        if listed.added_snapshot_id == self.snapshot_id:
            _, added_count, _ = manifest.digest.entry_counts
            return not added_count
        return listed.added_snapshot_id not in self.later_ids


def measure_decay(
    layout: Layout, deletes: DeleteFileIndex, buckets: list[Bucket], rule: SizeRule, manifests: ManifestMeasure
) -> Decay:
    return Decay(
        merges=measure_merges(rewrites_by_size(layout, buckets, rule), rule),
        large_file_count=sum(bucket.large_count for bucket in buckets),
        deletes=_measure_deletes(deletes, added_before=inf),
        removable_manifest_count=manifests.removable_count,
    )


def measure_older_decay(
    layout: Layout,
    tree: SnapshotTree,
    deletes: DeleteFileIndex,
    buckets: list[Bucket],
    rule: SizeRule,
    manifests: ManifestMeasure,
) -> Decay | None:
    """The part of the decay that the newest compaction left behind."""
    compaction = _newest_compaction(layout, tree)
    if compaction is None:
        return None
    taken = [bucket for bucket in buckets if rule.rewrites(bucket.count, bucket.size)]
    older = [_older_part(bucket, rule, compaction) for bucket in taken]
    newer_manifest_count = sum(not compaction.came_after(manifest) for manifest in layout.manifests)
    return Decay(
        merges=measure_merges(rewrites_by_size(layout, older, rule), rule),
        large_file_count=sum(bucket.large_count for bucket in older),
        deletes=_measure_deletes(deletes, added_before=compaction.sequence_number),
        removable_manifest_count=max(0, manifests.removable_count - newer_manifest_count),
        compaction_id=compaction.snapshot_id,
    )


def _newest_compaction(layout: Layout, tree: SnapshotTree) -> _Compaction | None:
    later_ids: set[int] = set()
    for commit in tree.main_history():
        if commit.operation == Operation.COMPACTION:
            sequence_number = layout.metadata.snapshots[commit.snapshot_id].sequence_number
            return _Compaction(commit.snapshot_id, sequence_number or 0, later_ids)
        later_ids.add(commit.snapshot_id)
    return None


def _older_part(bucket: Bucket, rule: SizeRule, compaction: _Compaction) -> Bucket:
    older = Bucket(bucket.partitions)
    for partition in bucket.partitions:
        for files in partition.data_ranges:
            if compaction.came_after(files.manifest):
                older.add_range(files, rule)
                continue
            columns = files.columns()
            for size, file_sequence in zip(columns.sizes, columns.file_sequences, strict=True):
                if 0 <= file_sequence < compaction.sequence_number:
                    older.add_file(size, rule)
    return older


def _measure_deletes(deletes: DeleteFileIndex, added_before: float) -> PiledUpDeletes:
    total = PiledUpDeletes()
    global_from = inf
    for match in deletes.by_partition.values():
        if match.by_file:
            global_from = min(global_from, _add_partition(total, match, added_before))
    for delete in deletes.global_deletes:
        total.file_count += delete.sequence >= global_from and delete.file_sequence < added_before
    return total


def _add_partition(total: PiledUpDeletes, match: PartitionDeletes, added_before: float) -> float:
    """Returns the sequence number from which global deletes are part of a pile in this partition."""
    file_threshold, ratio_threshold = FILE_DELETE_THRESHOLD.default, DELETE_RATIO_THRESHOLD.default
    position_from = equality_from = global_from = inf
    file_count = record_count = 0
    for deletes_of in match.by_file:
        has_pile = deletes_of.unspent_count >= file_threshold
        if deletes_of.scoped and (has_pile or deletes_of.deleted_share >= ratio_threshold):
            scoped = [delete for delete in deletes_of.scoped if delete.file_sequence < added_before]
            file_count += max(0, len(scoped) - 1)
            record_count += min(deletes_of.deleted_records, sum(delete.records for delete in scoped))
        if has_pile and deletes_of.shared.unspent_count:
            shared = deletes_of.shared
            equality_from = min(equality_from, shared.equality_from)
            global_from = min(global_from, shared.global_from)
            if shared.position_from is not None:
                position_from = min(position_from, shared.position_from)

    piled_up: list[File] = []
    for delete in match.applied:
        if delete.file_sequence >= added_before:
            continue
        if delete.kind == EQUALITY_DELETES:
            if delete.sequence >= equality_from:
                piled_up.append(delete)
        elif not delete.path and delete.sequence >= position_from:
            piled_up.append(delete)
            record_count += delete.records
    # One old delete is part of a pile only because of newer ones.
    if added_before == inf or len(piled_up) >= file_threshold:
        file_count += len(piled_up)

    total.file_count += file_count
    if record_count:
        total.record_count += min(record_count, sum(file.records for file in match.data_files))
    return global_from
