"""Status: what a table looks like. Null means not measured or not defined, never zero."""

from typing import Literal

from icelens.models.base import Model, Source, TableIdentity, Timestamp


class CollectionFacts(Model):
    scan_mode: Literal["metadata_inspector"] = "metadata_inspector"
    exact: bool
    capped: bool
    warnings: list[str]


class SnapshotFacts(Model):
    current_snapshot_id: int | None
    current_snapshot_id_str: str | None
    snapshot_count: int
    hours_since_last_snapshot: float | None
    hours_since_last_data_commit: float | None = None
    oldest_snapshot_age_hours: float | None
    expirable_snapshot_count: int | None


class SizeBin(Model):
    lower_bytes: int
    upper_bytes: int | None
    file_count: int
    total_bytes: int


class FileFacts(Model):
    data_file_count: int
    delete_file_count: int
    position_delete_file_count: int
    equality_delete_file_count: int
    deletion_vector_count: int
    total_data_size_bytes: int
    total_records: int
    avg_file_size_bytes: int | None
    min_file_size_bytes: int | None
    max_file_size_bytes: int | None
    files_per_gb: float | None
    delete_file_ratio: float | None
    file_size_bins: list[SizeBin]


class DerivedFacts(Model):
    target_file_size_bytes: int
    small_file_count: int
    small_file_pct: float | None
    large_file_count: int
    large_file_pct: float | None
    compactable_small_file_count: int
    compactable_small_file_pct: float | None = None
    compactable_small_file_bytes: int
    compaction_file_reduction: int
    position_deleted_record_count: int
    dangling_delete_file_count: int


class ManifestFacts(Model):
    manifest_count: int
    total_manifest_size_bytes: int
    removable_manifest_count: int


class PartitionFacts(Model):
    partition_count: int | None = None
    avg_files_per_partition: float | None = None
    avg_partition_size_bytes: int | None = None
    max_files_per_partition: int | None = None
    partition_skew_ratio: float | None = None
    partitions_with_delete_files: int | None = None
    largest_partition: str | None = None
    largest_partition_pct: float | None = None


class StorageFacts(Model):
    metadata_location: str | None
    metadata_size_bytes: int
    overlapping_tables: list[str] | None = None
    same_table_as: list[str] | None = None


class Writer(Model):
    engine: str
    job: str | None
    streaming: bool
    run_count: int
    commit_count: int
    commits_per_hour: float | None
    files_per_commit: float | None
    mean_file_size_bytes: int | None
    last_commit_at: Timestamp


class TableStatus(Model):
    table: TableIdentity
    collected_at: Timestamp
    source: Source
    stale: bool
    collection: CollectionFacts
    snapshot: SnapshotFacts
    files: FileFacts
    derived: DerivedFacts
    manifests: ManifestFacts
    partitions: PartitionFacts
    storage: StorageFacts
    partition_spec: list[str] | None = None
    sort_order: list[str] | None = None
    writers: list[Writer] | None = None
    last_error: str | None
