"""Sums a table's files by the snapshots that reference them, to tell how much any expiry would free.

The files come from the `StorageLog`, IceLens's record of the files in each manifest and the manifests in each manifest
list. The result depends neither on the time nor on any retention setting, so it can be stored.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from icelens.iceberg.external_files import merge_folders
from icelens.iceberg.locations import Placement
from icelens.iceberg.metadata import SnapshotJson, TableMetadata
from icelens.iceberg.storage.expired import INLINE_LIST, ExpiredFiles, mark_of
from icelens.iceberg.storage.hazards import Hazards, find_hazards
from icelens.iceberg.storage.references import SnapshotReferences
from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs, runs_of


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
    undeleted: ExpiredFiles | None = None  # files that the last expiry left behind, or has not deleted yet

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

    def bytes_outside(self, kept: Collection[int], heads: Collection[int]) -> dict[int, tuple[int, int]]:
        """Measures the storage that branches and tags hold on to, beyond that of the `kept` snapshots.

        `heads` are the snapshots that the refs point at. Of the files that a head references and no kept snapshot does,
        it returns two totals in bytes: those that no other head references, and all of them. Snapshots are given by
        their positions in `snapshot_ids`. One pass serves any number of heads.
        """
        # `kept_before[n]` counts the kept snapshots before position n, and is used like `before` in `referenced_by`.
        kept_before = list(accumulate((each in kept for each in range(len(self.snapshot_ids))), initial=0))
        ordered = sorted(heads)
        alone = [0] * len(ordered)
        steps = [0] * (len(ordered) + 1)  # how each head's total differs from that of the head before it
        for group in self.file_totals:
            if any(kept_before[start] != kept_before[end] for start, end in pairs(group.snapshot_runs)):
                continue
            spans = [  # the indexes in `ordered` of the heads that reference these files
                range(bisect_left(ordered, start), bisect_left(ordered, end))
                for start, end in pairs(group.snapshot_runs)
            ]
            is_alone = sum(map(len, spans)) == 1
            for span in filter(None, spans):
                if is_alone:
                    alone[span.start] += group.total_bytes
                steps[span.start] += group.total_bytes
                steps[span.stop] -= group.total_bytes
        return dict(zip(ordered, zip(alone, accumulate(steps), strict=False), strict=True))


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
