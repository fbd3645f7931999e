"""Tells a table's older files from its newer ones. Files have no dates, so this goes by their commits."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from icelens.analysis.planning.sizes import FileGroup, SizeRule
from icelens.iceberg.layout import FileRange, Layout, Manifest, Partition
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

_MOST_COMPACTIONS = 50


class Moment(NamedTuple):
    """A place in main's history."""

    sequence_number: int  # the files that were added below it are older. It is 0 in format version 1
    later_ids: set[int]
    rewrite_id: int | None = None  # a snapshot made at that place, whose manifests hold older files or its own

    def is_after_manifest(self, manifest: Manifest) -> bool:
        listed = manifest.listed
        if self.sequence_number:
            return listed.sequence_number < self.sequence_number
        if listed.added_snapshot_id == self.rewrite_id:
            _, added_count, _ = manifest.digest.entry_counts
            return not added_count
        return listed.added_snapshot_id not in self.later_ids

    def older_sizes(self, files: FileRange) -> Sequence[int]:
        existing_count, _, _ = files.manifest.digest.entry_counts
        if self.is_after_manifest(files.manifest):
            return files.manifest.digest.sizes[files.start : files.end]
        if not existing_count:
            return ()
        columns = files.columns()
        pairs = zip(columns.sizes, columns.file_sequences, strict=True)
        return [size for size, added_at in pairs if 0 <= added_at < self.sequence_number]

    def older_part(self, partitions: list[Partition], rule: SizeRule) -> FileGroup:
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
        return any(len(self.older_sizes(files)) for files in ranges)

    def is_after_all(self, ranges: list[FileRange]) -> bool:
        return all(len(self.older_sizes(files)) == files.end - files.start for files in ranges)


class Compaction(NamedTuple):
    commit: Snapshot
    start: Moment  # when it chose its files
    history: list[Snapshot]  # main as it was then, newest first


def sequence_number_of(layout: Layout, commit: Snapshot) -> int:
    return layout.metadata.snapshots[commit.snapshot_id].sequence_number or 0


def moment_before(layout: Layout, later: list[Snapshot]) -> Moment:
    """The moment before these commits, which are main's newest."""
    return Moment(sequence_number_of(layout, later[-1]), {commit.snapshot_id for commit in later})


def find_compaction_starts(layout: Layout, tree: SnapshotTree) -> dict[int, int]:
    """The sequence number at which each recent compaction chose its files, by its snapshot id.

    Spark gives that number to its output, so the commits of one call share it. It is lost with that output.
    """
    compactions = (commit for commit in tree.main_history() if commit.operation == Operation.COMPACTION)
    wanted = {sequence_number_of(layout, commit): commit for commit in islice(compactions, _MOST_COMPACTIONS)}
    wanted.pop(0, None)
    starts = {}
    for manifest in layout.manifests:
        inherited = manifest.listed.sequence_number
        if not wanted or inherited < min(wanted):
            continue
        columns = manifest.digest.columns(0, manifest.digest.data_file_count)
        for added_at, sequence in dict(zip(columns.file_sequences, columns.sequences, strict=True)).items():
            committed_at = inherited if added_at < 0 else added_at
            if 0 <= sequence < committed_at and (commit := wanted.pop(committed_at, None)):
                starts[commit.snapshot_id] = sequence
    return starts


def find_newest_compaction(layout: Layout, tree: SnapshotTree, starts: dict[int, int]) -> Compaction | None:
    commit = tree.newest_on_main(Operation.COMPACTION)
    if commit is None:
        return None
    history = list(tree.main_history())
    depth = next(depth for depth, each in enumerate(history) if each is commit)
    start = Moment(
        sequence_number_of(layout, commit), {each.snapshot_id for each in history[:depth]}, commit.snapshot_id
    )
    earlier = history[depth + 1 :]
    if commit.snapshot_id in starts:
        start = start._replace(sequence_number=starts[commit.snapshot_id] + 1)
        earlier = [each for each in earlier if sequence_number_of(layout, each) < start.sequence_number]
    return Compaction(commit, start, earlier)
