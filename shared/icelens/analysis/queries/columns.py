"""Each column's bytes and nulls, and how much a look-up on it reads."""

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
    return [field_id for field_id, column in metadata.schemas.columns.items() if column.is_primitive]


def profile_columns(
    metadata: TableMetadata, manifests: Sequence[Manifest], read_column: Callable[[int], list[memoryview]]
) -> Iterator[ColumnProfile]:
    """`read_column` gives one column's statistics in each of the manifests, so that only one is in memory."""
    files = list_files(manifests)
    is_data = files.kinds == DATA
    sizes = files.sizes[is_data]
    total_bytes = sum(sizes.tolist())
    digests = [manifest.digest for manifest in manifests]
    for field_id in profiled_field_ids(metadata):
        column = metadata.schemas.columns[field_id]
        parts = read_column(field_id)
        totals = ColumnTotals(*map(sum, zip(ColumnTotals(), *map(ColumnTotals.of, parts), strict=True)))
        pieces = ((part, each.file_count, 0, each.data_file_count) for part, each in zip(parts, digests, strict=True))
        bounds = FileStatistics.join(pieces).bounds(column)
        del parts, pieces
        buckets = _buckets(metadata, files, field_id)[is_data]
        lookups, weights = mean_lookups(bounds, sizes, buckets, buckets.max(initial=0) + 1)
        lookup_bytes = round(float(lookups @ weights / max(weights.sum(), 1)))
        yield ColumnProfile(
            name=column.name,
            type=column.type,
            size_bytes=totals.size_bytes,
            null_count=totals.null_count if totals.counted_file_count == len(sizes) else None,
            files_without_bounds=int((~bounds.is_bounded & ~bounds.is_all_null).sum()),
            lookup_bytes=lookup_bytes,
            lookup_pct=percent(lookup_bytes, total_bytes),
        )


def _buckets(metadata: TableMetadata, files: LiveFileArrays, field_id: int) -> Numbers:
    """Each file's bucket of the column. All are 0 unless every file's spec has the same buckets."""
    places = {}
    transforms = set()
    spec_ids = {spec_id for spec_id, _ in files.partition_keys}
    for spec_id in spec_ids:
        for place, field in enumerate(metadata.specs[spec_id].fields):
            if field.source_id == field_id and bucket_count(field.transform) and spec_id not in places:
                places[spec_id] = place
                transforms.add(field.transform)
    if len(places) < len(spec_ids) or len(transforms) != 1:
        return np.zeros_like(files.partitions)
    values = [b"".join(split_key(key)[places[spec_id] :][:1]) for spec_id, key in files.partition_keys]
    numbers = {value: number for number, value in enumerate(set(values))}
    return np.array([numbers[value] for value in values], np.int64)[files.partitions]
