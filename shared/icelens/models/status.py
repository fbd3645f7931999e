"""Status: what a table looks like. Null means not measured or not defined, never zero."""

from typing import Literal

from pydantic import Field

from icelens.models.base import Model, Source, TableIdentity, Timestamp


class CollectionFacts(Model):
    scan_mode: Literal["metadata_inspector"] = "metadata_inspector"
    exact: bool = Field(description="False if the table is capped, or if a file has no record count.")
    capped: bool = Field(
        description="Whether the table is past the limit on partitions. Its file totals are still complete."
    )
    warnings: list[str] = Field(
        description="What was odd, such as a summary or a manifest list that disagrees with the entries."
    )


class SnapshotFacts(Model):
    current_snapshot_id: int | None
    current_snapshot_id_str: str | None = Field(
        description="The id as text, because JavaScript rounds numbers past 2^53."
    )
    snapshot_count: int
    hours_since_last_snapshot: float | None = Field(description="The age of main's current snapshot.")
    hours_since_last_data_commit: float | None = Field(
        default=None, description="The age of main's newest commit that added rows and was no rewrite."
    )
    oldest_snapshot_age_hours: float | None
    expirable_snapshot_count: int | None = Field(
        description="The snapshots past the table's own retention, whether protected or not."
    )


class SizeBin(Model):
    lower_bytes: int
    upper_bytes: int | None = Field(description="The bin's files are smaller than this.")
    file_count: int
    total_bytes: int


class FileFacts(Model):
    """The live entries of main's current snapshot."""

    data_file_count: int
    delete_file_count: int
    position_delete_file_count: int
    equality_delete_file_count: int
    deletion_vector_count: int = Field(description="Each vector also counts as a position delete file.")
    total_data_size_bytes: int = Field(description="The size of the data files alone.")
    total_records: int = Field(description="The rows in the data files, before deletes.")
    avg_file_size_bytes: int | None
    min_file_size_bytes: int | None
    max_file_size_bytes: int | None
    files_per_gb: float | None = Field(description="The data files for each 2^30 bytes.")
    delete_file_ratio: float | None = Field(description="The delete files for each data file.")
    file_size_bins: list[SizeBin] = Field(
        description="The last two bins hold the files that are on target, and the large ones."
    )


class DerivedFacts(Model):
    target_file_size_bytes: int = Field(
        description="The table's write.target-file-size-bytes, which is 512 MiB by default."
    )
    small_file_count: int = Field(description="The data files under 75% of the target.")
    small_file_pct: float | None
    large_file_count: int = Field(description="The data files over 180% of the target.")
    large_file_pct: float | None
    compactable_small_file_count: int = Field(
        description="The small files that Spark's default size rules would rewrite."
    )
    compactable_small_file_pct: float | None = None
    compactable_small_file_bytes: int
    compaction_file_reduction: int = Field(description="How many fewer files that rewrite would leave.")
    position_deleted_record_count: int = Field(description="The rows in position deletes that apply to a live file.")
    dangling_delete_file_count: int = Field(
        description="The delete files that apply to no live file. Equality deletes are matched by their column "
        "bounds, as in Java."
    )


class ManifestFacts(Model):
    manifest_count: int
    total_manifest_size_bytes: int
    removable_manifest_count: int


class PartitionFacts(Model):
    """A partition is a spec id and its values. Every field is null if the table was never partitioned."""

    partition_count: int | None = None
    avg_files_per_partition: float | None = None
    avg_partition_size_bytes: int | None = None
    max_files_per_partition: int | None = None
    partition_skew_ratio: float | None = Field(
        default=None, description="The largest file count of a partition, divided by the mean."
    )
    partitions_with_delete_files: int | None = None
    largest_partition: str | None = Field(default=None, description="The partition with the most bytes.")
    largest_partition_pct: float | None = Field(default=None, description="That partition's share of the bytes.")


class StorageFacts(Model):
    metadata_location: str | None
    metadata_size_bytes: int = Field(
        description="The size of metadata.json uncompressed, or as a REST catalog sends it."
    )
    overlapping_tables: list[str] | None = Field(
        default=None,
        description="Up to 10 tables with a location at or inside this one's. Null if none was looked for.",
    )
    same_table_as: list[str] | None = Field(
        default=None, description="The names under which other catalogs show this very table."
    )


class Writer(Model):
    engine: str = Field(description="Athena shows as trino, and a writer that leaves no mark as unknown.")
    job: str | None = Field(description="The job of the newest run.")
    streaming: bool
    run_count: int = Field(description="The runs of a batch job are grouped by engine, application name and operation.")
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
    partition_spec: list[str] | None = Field(default=None, description="The current spec, as Spark's DDL writes it.")
    sort_order: list[str] | None = Field(default=None, description="The current order, as Spark's DDL writes it.")
    writers: list[Writer] | None = Field(
        default=None, description="Up to 10 jobs that wrote to main in the week before its newest write."
    )
    last_error: str | None = Field(description="Why a later collection failed, if one did.")
