"""Finds how many bytes of data a compaction rewrote, where its summary counts the delete files that it dropped too."""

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

_MOST_COMMITS = 10
_MOST_BYTES = 32 * limits.MIB  # of one commit's manifests


def correct_rewritten_bytes(
    metadata: TableMetadata, tree: SnapshotTree, seen_ids: Collection[int], files: FileReader, deadline: Deadline
) -> None:
    """For the newest commits that were not seen before. Where that takes too much, the summary's figure stays."""
    compactions = (commit for commit in tree.main_history() if commit.operation == Operation.COMPACTION)
    for commit in islice((commit for commit in compactions if commit.snapshot_id not in seen_ids), _MOST_COMMITS):
        snapshot = metadata.snapshots[commit.snapshot_id]
        if commit.rewrite_summary and count_in(snapshot.read_summary(), "removed-delete-files"):
            with suppress(IceLensError):  # the table is sound without its old manifests
                commit.rewrite_summary.removed_bytes = (
                    _removed_bytes(snapshot, files, deadline) or commit.rewrite_summary.removed_bytes
                )


def _removed_bytes(snapshot: SnapshotJson, files: FileReader, deadline: Deadline) -> int | None:
    if snapshot.manifest_list is None:
        return None
    sizes = {}
    for listed in read_manifest_list(files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, deadline)):
        _, _, deleted_count = listed.entry_counts or (0, 0, 0)
        if deleted_count and listed.added_snapshot_id == snapshot.snapshot_id and not listed.holds_deletes:
            sizes[listed.path] = listed.length or 0
    if sum(sizes.values()) > _MOST_BYTES:
        return None
    with closing(files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
        return min(sum(map(sum_removed_sizes, contents)), 2**62)
