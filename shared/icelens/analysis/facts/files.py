"""Totals over the live files, and over their partitions."""

from operator import attrgetter

from msgspec import Struct

from icelens.analysis.planning.deletes import DeleteLoad
from icelens.analysis.planning.spec_change import count_distinct_values, current_spec_partitions
from icelens.iceberg.consistency import WrongTotal, find_wrong_totals
from icelens.iceberg.digest import DATA, DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.external_files import merge_folders
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import path_prefixes_of
from icelens.text import printable


class FileMeasure(Struct, rename={"external_folders": "stray_folders", "has_external_manifests": "has_stray_metadata"}):
    data_file_count: int
    position_delete_file_count: int  # vectors aside
    equality_delete_file_count: int
    deletion_vector_count: int
    record_count: int
    position_deleted_record_count: int
    dangling_delete_file_count: int
    misfiled_delete_file_count: int
    duplicate_data_file_count: int
    outside_file_count: int  # entries, deleted ones included, and manifests that lie outside the table's locations
    uncounted_file_count: int  # with no record count
    wrong_totals: list[WrongTotal]
    is_capped: bool
    external_folders: list[str]  # see iceberg/strays.py
    has_external_manifests: bool  # the current snapshot's lies outside the table's metadata folders
    has_deletes_on_dropped_column: bool

    @property
    def delete_file_count(self) -> int:
        return self.position_delete_file_count + self.equality_delete_file_count + self.deletion_vector_count


class PartitionMeasure(Struct):
    """Over the partitions that hold data."""

    count: int
    file_count: int
    size_bytes: int
    max_file_count: int
    with_deletes_count: int
    current_spec_count: int
    current_spec_bytes: int
    distinct_value_counts: list[int]  # for each field of the current spec, from a sample
    largest_name: str | None  # by bytes
    largest_bytes: int | None


def measure_files(layout: Layout, deletes: DeleteLoad) -> FileMeasure:
    placement = layout.metadata.placement
    locations = placement.path_prefixes()
    metadata_folders = path_prefixes_of(placement.metadata_folders)
    strays = [manifest.digest.extras.external_files for manifest in layout.manifests]
    manifest_paths = [manifest.listed.path for manifest in layout.manifests]
    outside_count = sum(each.outside_count for each in strays)
    outside_count += sum(not path.startswith(locations) for path in manifest_paths)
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
        outside_file_count=outside_count,
        uncounted_file_count=sum(manifest.digest.uncounted_file_count for manifest in layout.manifests),
        wrong_totals=find_wrong_totals(layout),
        is_capped=layout.capped,
        external_folders=merge_folders(key for each in strays for key in each.folders),
        has_deletes_on_dropped_column=any(each not in layout.metadata.schemas.columns for each in layout.equality_ids),
        has_external_manifests=not all(path.startswith(metadata_folders) for path in manifest_paths),
    )


def measure_partitions(layout: Layout) -> PartitionMeasure | None:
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
