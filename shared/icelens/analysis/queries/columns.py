"""Profiles a table's columns from its manifests' statistics: their bytes, their nulls, and the cost of a look-up.

A look-up is a filter for one value, such as `id = 7`. It reads every file whose bounds include that value.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from icelens.analysis.status import percent
from icelens.iceberg.digest import DATA
from icelens.iceberg.layout import Manifest
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.partition_values import split_key
from icelens.iceberg.statistics.bounds import ColumnTotals, FileStatistics
from icelens.iceberg.statistics.files import LiveFileArrays, list_files
from icelens.iceberg.statistics.lookups import mean_lookups
from icelens.iceberg.statistics.ranks import Numbers
from icelens.iceberg.transforms import bucket_count
from icelens.models.queries import ColumnProfile


def profiled_field_ids(metadata: TableMetadata) -> list[int]:
    """The field ids of the columns that get a profile, which are those of primitive types."""
    return [field_id for field_id, column in metadata.schemas.columns.items() if column.is_primitive]


def profile_columns(
    metadata: TableMetadata, manifests: Sequence[Manifest], read_column: Callable[[int], list[memoryview]]
) -> Iterator[ColumnProfile]:
    """Yields the profile of each column.

    `read_column` takes a field id, and gives that column's packed statistics from each manifest. It is called for one
    column at a time, so that only one column is in memory.
    """
    files = list_files(manifests)
    is_data = files.kinds == DATA
    sizes = files.sizes[is_data]
    total_bytes = sum(sizes.tolist())
    digests = [manifest.digest for manifest in manifests]
    for field_id in profiled_field_ids(metadata):
        column = metadata.schemas.columns[field_id]
        packed_by_manifest = read_column(field_id)
        totals = [ColumnTotals.of(packed) for packed in packed_by_manifest]
        has_all_null_counts = sum(each.counted_file_count for each in totals) == len(sizes)
        data_file_rows = (
            (packed, digest.file_count, 0, digest.data_file_count)  # a manifest's data files come first
            for packed, digest in zip(packed_by_manifest, digests, strict=True)
        )
        bounds = FileStatistics.join(data_file_rows).bounds(column)
        del packed_by_manifest, data_file_rows  # frees their memory for the steps below

        # A look-up reads only one bucket, so take the mean over the buckets, weighted by their bytes.
        buckets = _bucket_of_each_file(metadata, files, field_id)[is_data]
        lookups, weights = mean_lookups(bounds, sizes, buckets, buckets.max(initial=0) + 1)
        lookup_bytes = round(float(lookups @ weights / max(weights.sum(), 1)))
        yield ColumnProfile(
            name=column.name,
            type=column.type,
            size_bytes=sum(each.size_bytes for each in totals),
            null_count=sum(each.null_count for each in totals) if has_all_null_counts else None,
            files_without_bounds=int((~bounds.is_bounded & ~bounds.is_all_null).sum()),
            lookup_bytes=lookup_bytes,
            lookup_pct=percent(lookup_bytes, total_bytes),
        )


def _bucket_of_each_file(metadata: TableMetadata, files: LiveFileArrays, field_id: int) -> Numbers:
    """A number for each file, which is the same for files in the same `bucket` partition of this column.

    All are 0 unless every file's partition spec buckets the column, and by the same number of buckets.
    """
    position_in_spec = {}  # of the column's first bucket field, by spec id
    transforms = set()
    spec_ids = {spec_id for spec_id, _ in files.partition_keys}
    for spec_id in spec_ids:
        for position, field in enumerate(metadata.specs[spec_id].fields):
            if field.source_id == field_id and bucket_count(field.transform):
                position_in_spec[spec_id] = position
                transforms.add(field.transform)
                break
    if len(position_in_spec) < len(spec_ids) or len(transforms) != 1:
        return np.zeros_like(files.partitions)

    bucket_of_partition = []
    for spec_id, key in files.partition_keys:
        values = split_key(key)
        position = position_in_spec[spec_id]
        bucket_of_partition.append(bytes(values[position]) if position < len(values) else b"")
    numbers = {bucket: number for number, bucket in enumerate(set(bucket_of_partition))}
    return np.array([numbers[bucket] for bucket in bucket_of_partition], np.int64)[files.partitions]
