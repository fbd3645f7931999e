"""The delete files that a scan's data files need."""

from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.deletes.delete_index import DeleteFileIndex
from icelens.iceberg.digest import DATA
from icelens.iceberg.filters.planning import PlannedScan
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.statistics.ranks import Mask

PILE = 2  # delete files on one data file


class ScanDeletes(NamedTuple):
    file_count: int | None = 0  # None past a limit
    multi_delete_data_file_count: int = 0


def match_deletes(metadata: TableMetadata, scan: PlannedScan, deadline: Deadline) -> ScanDeletes:
    """Java leaves out the deletes that the filter rules out, and then matches the others as ever."""
    if not (scan.is_read & ~scan.is_data).any():
        return ScanDeletes()
    layout = Layout(metadata, [each.listed for each in scan.manifests], [each.digest for each in scan.manifests])
    if layout.capped or not layout.has_all_bounds:
        return ScanDeletes(None)
    ends = np.cumsum([manifest.digest.file_count for manifest in layout.manifests])
    is_read = dict(zip(map(id, layout.manifests), np.split(scan.is_read, ends), strict=False))
    has_global_deletes = any(
        each.delete_ranges and not metadata.specs[each.spec_id].is_partitioned for each in layout.partitions
    )
    layout.partitions = [
        _only_read(each, is_read) for each in layout.partitions if each.delete_ranges or has_global_deletes
    ]

    index = DeleteFileIndex(layout, most_counted=PILE, deadline=deadline)
    deletes = _count(index)
    return _count(index) if index.reassign_misfiled_deletes() else deletes


def _only_read(partition: Partition, is_read: dict[int, Mask]) -> Partition:
    kept = Partition(partition.spec_id, partition.key, partition.position)
    for files in partition.data_ranges + partition.delete_ranges:
        for place in np.flatnonzero(is_read[id(files.manifest)][files.start : files.end]).tolist():
            ranges = kept.data_ranges if files.kind == DATA else kept.delete_ranges
            row = files.start + place
            if (
                ranges
                and ranges[-1].manifest is files.manifest
                and (ranges[-1].kind, ranges[-1].end) == (files.kind, row)
            ):
                ranges[-1].end += 1
            else:
                ranges.append(FileRange(files.manifest, files.kind, row, row + 1, 0))
            kept.file_count += 1  # only the size of a batch depends on it
    return kept


def _count(index: DeleteFileIndex) -> ScanDeletes:
    file_count = 0
    piled_count = 0
    is_global_applied = np.zeros(index.global_count, bool)
    for match in index.matches():
        file_count += int((match.is_applied & ~match.is_global).sum())
        piled_count += int((match.delete_counts >= PILE).sum())
        is_global_applied |= match.is_applied[match.is_global]
    return ScanDeletes(file_count + int(is_global_applied.sum()), piled_count)
