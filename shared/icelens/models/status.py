"""The models of a table's status: its figures, with no verdict on them.

Null means that a figure was not measured or is not defined. It never stands for zero.
"""

from typing import Literal

from pydantic import Field

from icelens.models.base import Model, Source, TableIdentity, Timestamp


class CollectionFacts(Model):
    """How complete and reliable the status's figures are."""

    scan_mode: Literal["metadata_inspector"] = "metadata_inspector"
    exact: bool = Field(description="False if `capped` is true, or if a file has no record count.")
    capped: bool = Field(
        description="Whether the table has more partitions than IceLens measures. Its file totals are still complete."
    )
    warnings: list[str] = Field(
        description="Anomalies in the metadata, such as a summary or a manifest list that disagrees with the manifests."
    )


class SnapshotFacts(Model):
    """The number and the ages of the table's snapshots."""

    current_snapshot_id: int | None
    current_snapshot_id_str: str | None = Field(
        description="The id as text, because JavaScript rounds numbers past 2^53."
    )
    snapshot_count: int
    hours_since_last_snapshot: float | None = Field(description="The age of main's current snapshot.")
    hours_since_last_data_commit: float | None = Field(
        default=None, description="The age of main's newest snapshot that added rows and was not a rewrite."
    )
    oldest_snapshot_age_hours: float | None
    expirable_snapshot_count: int | None = Field(
        description="The snapshots that are past the table's own retention, including those that IceLens would keep."
    )


class SizeBin(Model):
    """One bar of the histogram of data file sizes."""

    lower_bytes: int
    upper_bytes: int | None = Field(description="The bin's files are smaller than this. Null for the last bin.")
    file_count: int
    total_bytes: int


class FileFacts(Model):
    """The live data files and delete files of the main branch's current snapshot."""

    data_file_count: int
    delete_file_count: int
    position_delete_file_count: int
    equality_delete_file_count: int
    deletion_vector_count: int = Field(description="Each deletion vector also counts as a position delete file.")
    total_data_size_bytes: int = Field(description="The size of the data files alone.")
    total_records: int = Field(description="The rows in the data files, before deletes.")
    avg_file_size_bytes: int | None
    min_file_size_bytes: int | None
    max_file_size_bytes: int | None
    files_per_gb: float | None = Field(description="The number of data files per GiB (2^30 bytes) of data.")
    delete_file_ratio: float | None = Field(description="The number of delete files per data file.")
    file_size_bins: list[SizeBin] = Field(
        description="A histogram of data file sizes. The last bin has the large files, and the one before it those "
        "that are near the target size."
    )


class DerivedFacts(Model):
    """How the data files compare with the target size, and how the delete files apply to them.

    Each `_pct` is a percentage of the number of data files.
    """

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
    compaction_file_reduction: int = Field(description="How many fewer files a compaction by those rules would leave.")
    position_deleted_record_count: int = Field(description="The rows in position deletes that apply to a live file.")
    dangling_delete_file_count: int = Field(
        description="The delete files that apply to no live data file. Equality deletes are matched by their column "
        "bounds, as in Iceberg's Java library."
    )


class ManifestFacts(Model):
    """The manifests of the current snapshot.

    `removable_manifest_count` is how many fewer there would be after `rewrite_manifests`.
    """

    manifest_count: int
    total_manifest_size_bytes: int
    removable_manifest_count: int


class PartitionFacts(Model):
    """How the live files are spread over partitions.

    A partition is a spec id together with its values. Every field is null if the table was never partitioned.
    """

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
    """The table's metadata file, and the other tables that share its location."""

    metadata_location: str | None
    metadata_size_bytes: int = Field(
        description="The size of metadata.json uncompressed, or as a REST catalog sends it."
    )
    overlapping_tables: list[str] | None = Field(
        default=None,
        description="Up to 10 other tables whose location is this one's or lies inside it. Null if IceLens did not "
        "look.",
    )
    same_table_as: list[str] | None = Field(
        default=None, description="The names that this same table has in other catalogs."
    )


class Writer(Model):
    """A job that has recently written to the table, as its snapshot summaries show."""

    engine: str = Field(
        description="The engine that wrote. Athena shows as `trino`, and one that the summaries do not name as "
        "`unknown`."
    )
    job: str | None = Field(description="The name or id of the job's newest run.")
    user: str | None = Field(
        default=None, description="Who made its newest commit, if the summary says, as Trino's does."
    )
    streaming: bool
    run_count: int = Field(
        description="How many runs it had. Batch runs with the same engine, application name and operation count as "
        "one job."
    )
    commit_count: int
    commits_per_hour: float | None
    files_per_commit: float | None
    mean_file_size_bytes: int | None
    last_commit_at: Timestamp


class LastWrite(Model):
    """A table's last write: a commit to any branch that was no rewrite, or a rollback. Maintenance is no write."""

    at: Timestamp = Field(description="The table has not been written after this time.")
    exact: bool = Field(
        description="False if the last write may be older than `at`, as when its snapshot has expired, or if the table "
        "has no snapshot."
    )
    writer: str | None = Field(description="The user, the engine and the job, as far as the snapshot's summary says.")


class TableStatus(Model):
    """What a table looks like: its snapshots, files, manifests, partitions and writers."""

    table: TableIdentity
    collected_at: Timestamp
    source: Source
    stale: bool = Field(
        description="Whether the report is out of date, which means older than ICELENS_STALE_AFTER_SECONDS."
    )
    collection: CollectionFacts
    snapshot: SnapshotFacts
    files: FileFacts
    derived: DerivedFacts
    manifests: ManifestFacts
    partitions: PartitionFacts
    storage: StorageFacts
    partition_spec: list[str] | None = Field(
        default=None, description="The current partition spec, as Spark's DDL writes it."
    )
    sort_order: list[str] | None = Field(default=None, description="The current sort order, as Spark's DDL writes it.")
    writers: list[Writer] | None = Field(
        default=None, description="Up to 10 jobs that wrote to main in the week before its newest write."
    )
    last_write: LastWrite | None = Field(default=None, description="Null if the table's metadata does not date it.")
    last_error: str | None = Field(description="Why a collection failed after this status was collected, if one did.")
