"""Counts the delete files that a planned scan must open along with its data files."""

from typing import NamedTuple

import numpy as np

from icelens.clock import Deadline
from icelens.iceberg.deletes.delete_index import DeleteFileIndex
from icelens.iceberg.digest import DATA
from icelens.iceberg.filters.planning import PlannedScan
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.statistics.ranks import Mask

_MANY_DELETES = 2  # a data file with this many delete files or more is counted in `ScanDeletes`


class ScanDeletes(NamedTuple):
    """The delete files that one scan needs."""

    file_count: int | None = 0  # None if the table has too many partitions or equality columns to tell
    multi_delete_data_file_count: int = 0  # the data files to which two or more of them apply


def match_deletes(metadata: TableMetadata, scan: PlannedScan, deadline: Deadline) -> ScanDeletes:
    """Counts the delete files that apply to the data files that a scan reads.

    Like Java, it first leaves out the delete files that the filter rules out, and then matches the rest as usual.
    """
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

    index = DeleteFileIndex(layout, most_counted=_MANY_DELETES, deadline=deadline)
    deletes = _count(index)
    # Count again if some delete was recorded under another partition than the data file that it names.
    return _count(index) if index.reassign_misfiled_deletes() else deletes


def _only_read(partition: Partition, is_read: dict[int, Mask]) -> Partition:
    """A copy of a partition with only the files that the scan reads. `is_read` is by the `id()` of each manifest."""
    kept = Partition(partition.spec_id, partition.key, partition.position)
    for files in partition.data_ranges + partition.delete_ranges:
        for offset in np.flatnonzero(is_read[id(files.manifest)][files.start : files.end]).tolist():
            ranges = kept.data_ranges if files.kind == DATA else kept.delete_ranges
            row = files.start + offset
            if (  # the file directly follows the last range, which can then grow
                ranges
                and ranges[-1].manifest is files.manifest
                and (ranges[-1].kind, ranges[-1].end) == (files.kind, row)
            ):
                ranges[-1].end += 1
            else:
                ranges.append(FileRange(files.manifest, files.kind, row, row + 1, 0))
            kept.file_count += 1  # includes delete files, as it only serves to size the index's batches
    return kept


def _count(index: DeleteFileIndex) -> ScanDeletes:
    """Counts the delete files that apply, over all the batches of partitions that the index yields.

    A global equality delete, which has an unpartitioned spec, is in every batch, but counts only once.
    """
    file_count = 0
    multi_delete_count = 0
    is_global_applied = np.zeros(index.global_count, bool)
    for match in index.matches():
        file_count += int((match.is_applied & ~match.is_global).sum())
        multi_delete_count += int((match.delete_counts >= _MANY_DELETES).sum())
        is_global_applied |= match.is_applied[match.is_global]
    return ScanDeletes(file_count + int(is_global_applied.sum()), multi_delete_count)
