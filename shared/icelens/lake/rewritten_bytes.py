"""Finds how many bytes of data files a compaction rewrote.

The snapshot summary's figure is too high if the compaction also dropped delete files, because it includes them.
"""

from collections.abc import Collection
from contextlib import closing, suppress
from itertools import islice

from icelens.clock import Deadline
from icelens.errors import IceLensError
from icelens.iceberg import limits
from icelens.iceberg.manifest_list import read_manifest_list
from icelens.iceberg.metadata import SnapshotJson, TableMetadata, count_in
from icelens.iceberg.snapshots import Operation, SnapshotTree
from icelens.iceberg.storage.live_paths import sum_removed_sizes
from icelens.lake.files import FileReader

_MAX_SNAPSHOTS = 10  # the most compactions to look at in one call
_MAX_MANIFEST_BYTES = 32 * limits.MIB  # the most to read for one snapshot


def correct_rewritten_bytes(
    metadata: TableMetadata, tree: SnapshotTree, seen_ids: Collection[int], files: FileReader, deadline: Deadline
) -> None:
    """Corrects `removed_bytes` in place for the newest compactions on the main branch, by reading their manifests.

    `seen_ids` are the snapshots that an earlier read has dealt with, which are skipped. Where the manifests are too
    large or cannot be read, the summary's figure stays.
    """
    compactions = (each for each in tree.main_history() if each.operation == Operation.COMPACTION)
    new_compactions = (each for each in compactions if each.snapshot_id not in seen_ids)
    for compaction in islice(new_compactions, _MAX_SNAPSHOTS):
        snapshot = metadata.snapshots[compaction.snapshot_id]
        if compaction.rewrite_summary and count_in(snapshot.read_summary(), "removed-delete-files"):
            with suppress(IceLensError):  # an old manifest that cannot be read is no reason to fail the table
                if removed_bytes := _removed_bytes(snapshot, files, deadline):
                    compaction.rewrite_summary.removed_bytes = removed_bytes


def _removed_bytes(snapshot: SnapshotJson, files: FileReader, deadline: Deadline) -> int | None:
    """Sums the sizes of the data files that a snapshot removed. None with no manifest list, or too much to read."""
    if snapshot.manifest_list is None:
        return None
    sizes = {}
    for listed in read_manifest_list(files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, deadline)):
        _, _, deleted_count = listed.entry_counts or (0, 0, 0)
        if deleted_count and listed.added_snapshot_id == snapshot.snapshot_id and not listed.holds_deletes:
            sizes[listed.path] = listed.length or 0
    if sum(sizes.values()) > _MAX_MANIFEST_BYTES:
        return None
    with closing(files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
        return min(sum(map(sum_removed_sizes, contents)), 2**62)
