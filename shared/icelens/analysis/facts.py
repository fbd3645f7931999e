"""Works out every fact that does not depend on the clock."""

from icelens.analysis.cached import NO_PARENT, Ref, SnapshotTree, TableFacts
from icelens.analysis.compaction import Compaction, SizeCandidates, find_size_candidates
from icelens.analysis.manifests import count_manifest_rewrite
from icelens.analysis.position_deletes import plan_position_deletes
from icelens.analysis.properties import TARGET_SIZE, TableProperties, steering_properties
from icelens.analysis.sizing import SizeRule
from icelens.errors import UnreadableTable
from icelens.iceberg.avro import scanner
from icelens.iceberg.consistency import find_warnings
from icelens.iceberg.delete_index import TableDeletes
from icelens.iceberg.layout import Layout
from icelens.iceberg.metadata import TableMetadata
from icelens.models.status import (
    CollectionFacts,
    DerivedFacts,
    FileFacts,
    ManifestFacts,
    PartitionFacts,
    SizeBin,
    StorageFacts,
)

# Bins end at these shares of the target, then at the small and large limits: 1, 4, 16, 64, 128 and 256 MiB by default.
_BIN_DIVISORS = (512, 128, 32, 8, 4, 2)


def gather_facts(layout: Layout, metadata_location: str | None) -> TableFacts:
    metadata = layout.metadata
    properties = TableProperties(metadata.properties)
    rule = SizeRule(properties.target_size)
    deletes = TableDeletes(layout)
    buckets = policy_buckets = find_size_candidates(layout, rule)
    if properties.compaction_target_size != rule.target:
        policy_buckets = find_size_candidates(layout, SizeRule(properties.compaction_target_size))
    compaction = Compaction(layout, deletes, properties, policy_buckets)
    files = _file_facts(layout, rule)
    manifests_in, manifests_out = count_manifest_rewrite(layout, properties.manifest_target_size)
    warnings = find_warnings(layout)
    if objection := properties.objection(TARGET_SIZE):
        warnings.append(objection)
    uncounted = any(manifest.digest.uncounted_file_count for manifest in layout.manifests)
    return TableFacts(
        uuid=metadata.uuid,
        location=metadata.location,
        format_version=metadata.format_version,
        properties=steering_properties(metadata.properties),
        collection=CollectionFacts(exact=not (layout.capped or uncounted), capped=layout.capped, warnings=warnings),
        files=files,
        derived=_derived_facts(files, rule, buckets, deletes),
        manifests=ManifestFacts(
            manifest_count=len(layout.manifests),
            total_manifest_size_bytes=sum(manifest.length for manifest in layout.manifests),
            removable_manifest_count=max(0, manifests_in - manifests_out),
        ),
        partitions=_partition_facts(layout),
        storage=StorageFacts(metadata_location=metadata_location, metadata_size_bytes=metadata.size_bytes),
        snapshots=_snapshot_tree(metadata),
        compaction=compaction.plan,
        position_deletes=plan_position_deletes(layout, deletes, properties, compaction),
        rewritable_manifest_count=manifests_in,
        rewritten_manifest_count=manifests_out,
    )


def _ratio(part: float, whole: float, places: int) -> float | None:
    return round(part / whole, places) if whole else None


def _file_facts(layout: Layout, rule: SizeRule) -> FileFacts:
    bounds = sorted({*(rule.target // divisor for divisor in _BIN_DIVISORS), rule.min_size, rule.max_size + 1} - {0})
    tally = scanner.tally(layout.data_sizes(), bounds)
    count, position_count, equality_count, vector_count = layout.file_counts
    delete_count = position_count + equality_count + vector_count
    size = sum(tally.byte_sums)
    if size > scanner.MAX_LONG:
        raise UnreadableTable("the data files' sizes add up to an impossible total")
    bins = zip([0, *bounds], [*bounds, None], tally.counts, tally.byte_sums, strict=True)
    return FileFacts(
        data_file_count=count,
        delete_file_count=delete_count,
        position_delete_file_count=position_count + vector_count,
        equality_delete_file_count=equality_count,
        deletion_vector_count=vector_count,
        total_data_size_bytes=size,
        total_records=layout.record_count,
        avg_file_size_bytes=size // count if count else None,
        min_file_size_bytes=tally.least if count else None,
        max_file_size_bytes=tally.greatest if count else None,
        files_per_gb=_ratio(count << 30, size, 2),
        delete_file_ratio=_ratio(delete_count, count, 4),
        file_size_bins=[
            SizeBin(lower_bytes=lower, upper_bytes=upper, file_count=file_count, total_bytes=total)
            for lower, upper, file_count, total in bins
        ],
    )


def _derived_facts(
    files: FileFacts, rule: SizeRule, buckets: list[SizeCandidates], deletes: TableDeletes
) -> DerivedFacts:
    small_count = sum(size_bin.file_count for size_bin in files.file_size_bins if size_bin.lower_bytes < rule.min_size)
    large_count = files.file_size_bins[-1].file_count
    rewritten = [bucket for bucket in buckets if rule.rewrites(bucket.count, bucket.size)]
    return DerivedFacts(
        target_file_size_bytes=rule.target,
        small_file_count=small_count,
        small_file_pct=_ratio(100 * small_count, files.data_file_count, 2),
        large_file_count=large_count,
        large_file_pct=_ratio(100 * large_count, files.data_file_count, 2),
        compactable_small_file_count=sum(bucket.small_count for bucket in rewritten),
        compactable_small_file_bytes=sum(bucket.small_bytes for bucket in rewritten),
        compaction_file_reduction=sum(bucket.file_reduction(rule) for bucket in rewritten),
        position_deleted_record_count=deletes.position_deleted_records,
        dangling_delete_file_count=deletes.dangling_count,
    )


def _partition_facts(layout: Layout) -> PartitionFacts:
    if not any(spec.is_partitioned for spec in layout.metadata.specs.values()):
        return PartitionFacts()
    counts = [partition.file_count for partition in layout.partitions if partition.file_count]
    size = sum(partition.size_bytes for partition in layout.partitions)
    return PartitionFacts(
        partition_count=len(counts),
        avg_files_per_partition=_ratio(sum(counts), len(counts), 2),
        avg_partition_size_bytes=size // len(counts) if counts else None,
        max_files_per_partition=max(counts, default=None),
        partition_skew_ratio=_ratio(max(counts, default=0) * len(counts), sum(counts), 2),
        partitions_with_delete_files=sum(1 for partition in layout.partitions if partition.delete_runs),
    )


def _snapshot_tree(metadata: TableMetadata) -> SnapshotTree:
    snapshots, current = metadata.snapshots.values(), metadata.current_snapshot
    index_of: dict[int | None, int] = {snapshot_id: index for index, snapshot_id in enumerate(metadata.snapshots)}
    replaces = (s.timestamp_ms for s in metadata.main_ancestry() if s.summary and s.summary.operation == "replace")
    return SnapshotTree(
        timestamps_ms=[snapshot.timestamp_ms for snapshot in snapshots],
        parents=[index_of.get(snapshot.parent_snapshot_id, NO_PARENT) for snapshot in snapshots],
        refs=[
            Ref(
                name=name,
                type="tag" if ref.type.lower() == "tag" else "branch",
                snapshot=index_of[ref.snapshot_id],
                min_snapshots_to_keep=ref.min_snapshots_to_keep,
                max_snapshot_age_ms=ref.max_snapshot_age_ms,
                max_ref_age_ms=ref.max_ref_age_ms,
            )
            for name, ref in metadata.refs.items()
            if ref.snapshot_id in index_of
        ],
        current_snapshot_id=current.snapshot_id if current else None,
        current_timestamp_ms=current.timestamp_ms if current else None,
        last_replace_ms=next(replaces, None),
    )
