"""Sums a table's files by the snapshots that reference them, to tell how much any expiry would free.

The files come from the `StorageLog`, IceLens's record of the files in each manifest and the manifests in each manifest
list. The result depends neither on the time nor on any retention setting, so it can be stored.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from icelens.iceberg.external_files import folders_outside, merge_folders
from icelens.iceberg.locations import Placement
from icelens.iceberg.metadata import SnapshotJson, TableMetadata
from icelens.iceberg.storage.expired import INLINE_LIST, ExpiredFiles, mark_of
from icelens.iceberg.storage.hazards import Hazards, find_hazards
from icelens.iceberg.storage.references import SnapshotReferences
from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs, runs_of, union


class FileTotals(Struct, array_like=True, gc=False):
    """The count and size of a set of files.

    In a `Reachability`, it is the files that exactly the snapshots in `snapshot_runs` reference. A sum or a difference
    has no `snapshot_runs`.
    """

    snapshot_runs: tuple[int, ...] = ()  # positions in `snapshot_ids`, as pairs of a start and an exclusive end
    content_count: int = 0  # data and delete files
    content_bytes: int = 0
    metadata_count: int = 0  # manifests, manifest lists and statistics files
    metadata_bytes: int = 0
    outside_count: int = 0  # files of either kind that lie outside the table's locations

    @property
    def total_bytes(self) -> int:
        return self.content_bytes + self.metadata_bytes


class Reachability(Struct, rename={"file_totals": "holdings", "external_folders": "stray_folders"}):
    """All the files that a table's snapshots reference, summed by which snapshots those are.

    `rename` keeps the keys under which the fields are stored.
    """

    placement: Placement  # the table's UUID and folders
    snapshot_ids: list[int]  # main's ancestry, newest first, and then the other snapshots
    current_id: int | None
    file_totals: list[FileTotals]  # one for each set of snapshots that share some files
    external_folders: list[str] = []  # where any snapshot has files outside the table's data folders
    # The snapshots whose expiry could delete a file that is still needed. None in an older stored record.
    hazards: Hazards | None = None
    list_marks: list[int] = []  # a checksum of each snapshot's manifest list path, to detect expiries later
    left_behind: ExpiredFiles | None = None  # files that the last expiry left behind, or has not deleted yet
    # Where any snapshot has manifests, lists or statistics files outside the table's folders, as after a move.
    manifest_folders: list[str] = []

    def referenced_by(self, snapshot_ids: Collection[int]) -> FileTotals:
        """Sums the files that at least one of these snapshots references."""
        # `before[n]` counts the given snapshots before position n. So a run includes one of them exactly if the counts
        # at its start and its end differ.
        before = list(accumulate((each in snapshot_ids for each in self.snapshot_ids), initial=0))
        total = FileTotals()
        for group in self.file_totals:
            runs = group.snapshot_runs
            if before[runs[0]] == before[runs[-1]]:
                continue
            if len(runs) == 2 or any(before[start] != before[end] for start, end in pairs(runs)):
                total.content_count += group.content_count
                total.content_bytes += group.content_bytes
                total.metadata_count += group.metadata_count
                total.metadata_bytes += group.metadata_bytes
                total.outside_count += group.outside_count
        return total

    def sharing_heads(self, kept: Collection[int], heads: Collection[int]) -> Iterator[list[int]]:
        """Yields sets of `heads` that reference the same files, which none of the `kept` snapshots has.

        `heads` are the snapshots that some tags and branches point at. Snapshots are given by their positions in
        `snapshot_ids`. The set with the most such bytes for each of its heads comes first, and a set is yielded only if
        it brings a new head. A head with no such files comes last, alone. One pass serves any number of heads.
        """
        ordered = sorted(heads)
        sizes = self._bytes_by_heads(kept, ordered)
        unseen = (1 << len(ordered)) - 1  # a bit for each index in `ordered`
        ranked = sorted(sizes, key=lambda runs: -sizes[runs] / sum(end - start for start, end in pairs(runs)))
        for runs in [*ranked, *((index, index + 1) for index in range(len(ordered)))]:
            members = sum((1 << end) - (1 << start) for start, end in pairs(runs))
            if members & unseen:
                unseen &= ~members
                yield [head for start, end in pairs(runs) for head in ordered[start:end]]

    def _bytes_by_heads(self, kept: Collection[int], heads: Sequence[int]) -> dict[tuple[int, ...], int]:
        """Sums the files that no kept snapshot has, by which of the sorted `heads` have them, as runs of indexes."""
        # `kept_before[n]` counts the kept snapshots before position n, and is used like `before` in `referenced_by`.
        kept_before = list(accumulate((each in kept for each in range(len(self.snapshot_ids))), initial=0))
        sizes: defaultdict[tuple[int, ...], int] = defaultdict(int)
        for group in self.file_totals:
            if any(kept_before[start] != kept_before[end] for start, end in pairs(group.snapshot_runs)):
                continue
            spans = [(bisect_left(heads, start), bisect_left(heads, end)) for start, end in pairs(group.snapshot_runs)]
            if runs := union(span for span in spans if span[0] < span[1]):
                sizes[tuple(runs)] += group.total_bytes
        return sizes


def difference(more: FileTotals, less: FileTotals) -> FileTotals:
    """The totals of the files in `more` that are not in `less`, which must be a subset of it."""
    return FileTotals(
        content_count=more.content_count - less.content_count,
        content_bytes=more.content_bytes - less.content_bytes,
        metadata_count=more.metadata_count - less.metadata_count,
        metadata_bytes=more.metadata_bytes - less.metadata_bytes,
        outside_count=more.outside_count - less.outside_count,
    )


def list_path_of(snapshot: SnapshotJson) -> str:
    """A snapshot's key in the storage log: its manifest list's path, or a made-up one if it has no list."""
    return snapshot.manifest_list or f"{INLINE_LIST}{snapshot.snapshot_id}"


def find_reachability(metadata: TableMetadata, log: StorageLog) -> Reachability:
    """Groups and sums the table's files. Every snapshot's manifest list must already be in the log."""
    # Main's ancestry comes first, then the other ancestries. Adjacent snapshots then differ little, which keeps the
    # runs few. No total depends on the order.
    snapshots = metadata.ancestries([metadata.current_snapshot, *reversed(metadata.snapshots.values())])
    lists = [log.lists[list_path_of(snapshot)] for snapshot in snapshots]
    references = SnapshotReferences(log, lists)
    totals_by_runs: defaultdict[tuple[int, ...], FileTotals] = defaultdict(FileTotals)
    for (start, end), runs in zip(pairwise(references.boundaries), references.by_segment.runs, strict=True):
        if runs:
            group = totals_by_runs[runs]
            group.content_count += end - start
            group.content_bytes += sum(log.sizes[start:end])
            group.outside_count += log.outside.count(1, start, end)

    metadata_files = list(zip(log.manifests, references.by_manifest.runs, strict=True))
    metadata_files += _lists_and_statistics_files(metadata, snapshots, lists)
    folders = log.placement.path_prefixes()
    external_folders: list[str] = []
    for file, runs in metadata_files:
        if runs:
            external_folders += file.external_folders
            group = totals_by_runs[runs]
            group.metadata_count += 1
            group.metadata_bytes += file.size
            if not file.path.startswith(folders):
                group.outside_count += 1

    for runs, group in totals_by_runs.items():
        group.snapshot_runs = runs
    current_id = metadata.current_snapshot.snapshot_id if metadata.current_snapshot else None
    return Reachability(
        placement=log.placement,
        snapshot_ids=[snapshot.snapshot_id for snapshot in snapshots],
        current_id=current_id,
        file_totals=list(totals_by_runs.values()),
        external_folders=merge_folders(external_folders),
        hazards=find_hazards(log, references, snapshots, lists, len(metadata.main_ancestry())),
        list_marks=[mark_of(each.path) for each in lists],
        manifest_folders=folders_outside(log.placement, (file.path for file, runs in metadata_files if runs)),
    )


def _lists_and_statistics_files(
    metadata: TableMetadata, snapshots: Sequence[SnapshotJson], lists: Sequence[LoggedFile]
) -> list[tuple[LoggedFile, tuple[int, ...]]]:
    """Each manifest list and statistics file, with the runs of positions of the snapshots that name it.

    That is usually one snapshot, but two can name the same file.
    """
    position_of = {snapshot.snapshot_id: position for position, snapshot in enumerate(snapshots)}
    files: dict[str, LoggedFile] = {}
    positions: defaultdict[str, list[int]] = defaultdict(list)
    for position, each in enumerate(lists):
        if not each.path.startswith(INLINE_LIST):
            files[each.path] = each
            positions[each.path].append(position)
    for statistics in metadata.read_statistics():
        if statistics.snapshot_id in position_of:
            path = statistics.statistics_path
            files[path] = LoggedFile(path, statistics.file_size_in_bytes, [])
            positions[path].append(position_of[statistics.snapshot_id])
    return [(file, tuple(runs_of(positions[path]))) for path, file in files.items()]
