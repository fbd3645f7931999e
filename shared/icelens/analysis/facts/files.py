"""Counts the files of a table's current snapshot, by kind and by partition, and notes what is odd about them.

The input is a `Layout`: the live files by partition, merged from a *digest*, or compact record, of each manifest.

Two words for misplaced files differ. An *external* file is not in the table's data folders, or for a manifest, its
metadata folders. An *outside* file is not even under the table's location, or under any write path that it sets.
"""

from operator import attrgetter

from msgspec import Struct

from icelens.analysis.planning.deletes import DeleteStats
from icelens.analysis.planning.spec_change import count_distinct_values, current_spec_partitions
from icelens.iceberg.consistency import WrongTotal, find_wrong_totals
from icelens.iceberg.digest import DATA, DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.external_files import merge_folders
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import path_prefixes_of
from icelens.text import printable


class FileMeasure(Struct, rename={"external_folders": "stray_folders", "has_external_manifests": "has_stray_metadata"}):
    """Totals over the live files of the current snapshot."""

    data_file_count: int
    position_delete_file_count: int  # not counting deletion vectors
    equality_delete_file_count: int
    deletion_vector_count: int
    record_count: int  # the rows of the data files, including deleted ones
    position_deleted_record_count: int  # the rows that position deletes and deletion vectors remove
    dangling_delete_file_count: int  # delete files that apply to no live data file
    misfiled_delete_file_count: int  # position delete files recorded under another partition than their data file
    duplicate_data_file_count: int  # live entries that repeat another entry's path
    outside_file_count: int  # manifests, and entries of any status, whose paths are outside the table's locations
    uncounted_file_count: int  # files whose entry has no record count
    wrong_totals: list[WrongTotal]  # the totals in the snapshot's summary that disagree with the manifests
    is_capped: bool  # the table has too many partitions, so some of them count only in the totals
    external_folders: list[str]  # where files lie outside the table's data folders. See iceberg/external_files.py
    has_external_manifests: bool  # some manifest lies outside the table's metadata folders
    has_deletes_on_dropped_column: bool  # an equality delete names a column that the current schema lacks
    duplicate_deletion_vector_count: int = 0  # live vectors that name the same data file as another

    @property
    def delete_file_count(self) -> int:
        return self.position_delete_file_count + self.equality_delete_file_count + self.deletion_vector_count


class PartitionMeasure(Struct):
    """Totals over the partitions that have data files."""

    count: int
    file_count: int
    size_bytes: int
    max_file_count: int  # the most data files that one partition has
    with_deletes_count: int  # the partitions that have delete files, with or without data files
    current_spec_count: int  # the partitions of the current spec
    current_spec_bytes: int
    distinct_value_counts: list[int]  # how many values each field of the current spec has, in a sample
    largest_name: str | None  # the name of the partition with the most bytes
    largest_bytes: int | None


def measure_files(layout: Layout, deletes: DeleteStats) -> FileMeasure:
    placement = layout.metadata.placement
    locations = placement.path_prefixes()
    metadata_folders = path_prefixes_of(placement.metadata_folders)
    external = [manifest.digest.extras.external_files for manifest in layout.manifests]
    manifest_paths = [manifest.listed.path for manifest in layout.manifests]
    outside_count = sum(each.outside_count for each in external)
    outside_count += sum(1 for path in manifest_paths if not path.startswith(locations))
    return FileMeasure(
        data_file_count=layout.file_counts[DATA],
        position_delete_file_count=layout.file_counts[POSITION_DELETES],
        equality_delete_file_count=layout.file_counts[EQUALITY_DELETES],
        deletion_vector_count=layout.file_counts[DELETION_VECTOR],
        record_count=layout.record_count,
        position_deleted_record_count=deletes.position_deleted_record_count,
        dangling_delete_file_count=deletes.dangling_count,
        misfiled_delete_file_count=deletes.misfiled_count,
        duplicate_data_file_count=layout.count_duplicate_data_files(),
        duplicate_deletion_vector_count=layout.count_duplicate_deletion_vectors(),
        outside_file_count=outside_count,
        uncounted_file_count=sum(manifest.digest.uncounted_file_count for manifest in layout.manifests),
        wrong_totals=find_wrong_totals(layout),
        is_capped=layout.capped,
        external_folders=merge_folders(key for each in external for key in each.folders),
        has_deletes_on_dropped_column=any(each not in layout.metadata.schemas.columns for each in layout.equality_ids),
        has_external_manifests=not all(path.startswith(metadata_folders) for path in manifest_paths),
    )


def measure_partitions(layout: Layout) -> PartitionMeasure | None:
    """Total up the partitions. None if the table has never been partitioned."""
    if not any(spec.is_partitioned for spec in layout.metadata.specs.values()):
        return None
    file_counts = [partition.file_count for partition in layout.partitions if partition.file_count]
    current = current_spec_partitions(layout)
    largest = max(layout.partitions, key=attrgetter("size_bytes")) if file_counts else None
    return PartitionMeasure(
        count=len(file_counts),
        file_count=sum(file_counts),
        size_bytes=sum(partition.size_bytes for partition in layout.partitions),
        max_file_count=max(file_counts, default=0),
        with_deletes_count=sum(1 for partition in layout.partitions if partition.delete_ranges),
        current_spec_count=len(current),
        current_spec_bytes=sum(partition.size_bytes for partition in current),
        distinct_value_counts=count_distinct_values(current),
        largest_name=printable(layout.name_of(largest)) if largest and largest.file_count else None,
        largest_bytes=largest.size_bytes if largest else None,
    )
