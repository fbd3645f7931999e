"""Tells which of a table's live files were added before some point in its history, such as its last compaction.

Manifests give files no dates, so this goes by sequence numbers, and in format version 1 by snapshot ids. A file's
*file* sequence number is that of the commit that added it, and its *data* sequence number can be lower. Either is
negative here if the entry inherits it from its manifest. A manifest's *digest* is IceLens's record of its files.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.iceberg.layout import FileRange, Layout, Manifest, Partition
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

_MAX_COMPACTIONS = 50  # `find_compaction_starts` looks at only this many of the newest compactions


class HistoryPoint(NamedTuple):
    """A point in the history of the main branch, which divides the live files into older and newer ones."""

    sequence_number: int  # files that were added at a lower number are older. Always 0 in format version 1
    later_ids: set[int]  # the ids of main's snapshots after the point
    # The snapshot id of a rewrite made at the point, if any. Those of its manifests that add no file have only older
    # files, and the others have its output.
    rewrite_id: int | None = None

    def is_after_manifest(self, manifest: Manifest) -> bool:
        """Whether every file of the manifest is known to be older. If not, some of them may still be."""
        listed = manifest.listed
        if self.sequence_number:
            return listed.sequence_number < self.sequence_number
        if listed.added_snapshot_id == self.rewrite_id:
            _, added_count, _ = manifest.digest.entry_counts
            return not added_count
        return listed.added_snapshot_id not in self.later_ids

    def older_sizes(self, files: FileRange) -> Sequence[int]:
        """The sizes of those of the files that are older than this point."""
        existing_count, _, _ = files.manifest.digest.entry_counts
        if self.is_after_manifest(files.manifest):
            return files.manifest.digest.sizes[files.start : files.end]
        if not existing_count:  # a newer manifest has older files only as EXISTING entries
            return ()
        columns = files.columns()
        pairs = zip(columns.sizes, columns.file_sequences, strict=True)
        return [size for size, added_at in pairs if 0 <= added_at < self.sequence_number]

    def older_files(self, partitions: list[Partition], rule: SizeRule) -> FileGroup:
        """Count the too small and too large data files of these partitions that are older than this point."""
        older = FileGroup(partitions)
        for partition in partitions:
            for files in partition.data_ranges:
                if self.is_after_manifest(files.manifest):
                    older.add_range(files, rule)
                    continue
                for size in self.older_sizes(files):
                    older.add_file(size, rule)
        return older

    def is_after_any(self, ranges: list[FileRange]) -> bool:
        """Whether any of the files is older than this point."""
        return any(len(self.older_sizes(files)) for files in ranges)

    def is_after_all(self, ranges: list[FileRange]) -> bool:
        """Whether all of the files are older than this point."""
        return all(len(self.older_sizes(files)) == files.end - files.start for files in ranges)


class LastCompaction(NamedTuple):
    """The newest compaction on the main branch, and the state of the table that it started from."""

    snapshot: Snapshot
    start: HistoryPoint  # when it chose its files. If that is not known, when it committed
    history: list[Snapshot]  # main's snapshots before `start`, newest first


def sequence_number_of(layout: Layout, snapshot: Snapshot) -> int:
    """The snapshot's sequence number, which is 0 in format version 1."""
    return layout.metadata.snapshots[snapshot.snapshot_id].sequence_number or 0


def point_before(layout: Layout, later: list[Snapshot]) -> HistoryPoint:
    """The point just before these snapshots, which must be main's newest, newest first."""
    return HistoryPoint(sequence_number_of(layout, later[-1]), {snapshot.snapshot_id for snapshot in later})


def find_compaction_starts(layout: Layout, tree: SnapshotTree) -> dict[int, int]:
    """Find the sequence number at which each recent compaction chose its files, by the compaction's snapshot id.

    Spark makes that number the data sequence number of its output, so the commits of one call share it. Once none of
    that output is live, the number is lost.
    """
    compactions = (snapshot for snapshot in tree.main_history() if snapshot.operation == Operation.COMPACTION)
    wanted = {sequence_number_of(layout, snapshot): snapshot for snapshot in islice(compactions, _MAX_COMPACTIONS)}
    wanted.pop(0, None)  # format version 1 has no sequence numbers
    starts = {}
    for manifest in layout.manifests:
        inherited = manifest.listed.sequence_number
        if not wanted or inherited < min(wanted):
            continue
        columns = manifest.digest.columns(0, manifest.digest.data_file_count)
        # The dict keeps one file of each commit, so the loop below does not run for every file.
        data_sequences = dict(zip(columns.file_sequences, columns.sequences, strict=True))
        for file_sequence, data_sequence in data_sequences.items():
            committed_at = inherited if file_sequence < 0 else file_sequence
            if 0 <= data_sequence < committed_at and (compaction := wanted.pop(committed_at, None)):
                starts[compaction.snapshot_id] = data_sequence
    return starts


def find_last_compaction(layout: Layout, tree: SnapshotTree, starts: dict[int, int]) -> LastCompaction | None:
    """Find main's newest compaction, if it has one. `starts` is what `find_compaction_starts` returned."""
    compaction = tree.newest_on_main(Operation.COMPACTION)
    if compaction is None:
        return None
    history = list(tree.main_history())
    index = next(index for index, each in enumerate(history) if each is compaction)
    later_ids = {each.snapshot_id for each in history[:index]}
    earlier = history[index + 1 :]
    sequence_number = sequence_number_of(layout, compaction)
    if compaction.snapshot_id in starts:  # it did not see what was committed while it ran
        sequence_number = starts[compaction.snapshot_id] + 1
        earlier = [each for each in earlier if sequence_number_of(layout, each) < sequence_number]
    return LastCompaction(compaction, HistoryPoint(sequence_number, later_ids, compaction.snapshot_id), earlier)
