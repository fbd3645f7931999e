"""Which snapshots hold each of a table's files. It depends on no clock or policy, so it can be kept."""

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
from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs, runs_of
from icelens.iceberg.storage.walk import Walk


class FileTotals(Struct, array_like=True, gc=False):
    """The files that exactly the same snapshots hold."""

    snapshot_runs: tuple[int, ...] = ()  # runs of positions in `snapshot_ids`
    content_count: int = 0
    content_bytes: int = 0
    metadata_count: int = 0
    metadata_bytes: int = 0
    outside_count: int = 0  # of both kinds, outside the table's locations

    @property
    def total_bytes(self) -> int:
        return self.content_bytes + self.metadata_bytes


class Reachability(Struct, rename={"file_totals": "holdings", "external_folders": "stray_folders"}):
    placement: Placement
    snapshot_ids: list[int]
    current_id: int | None
    file_totals: list[FileTotals]
    external_folders: list[str] = []  # of all the snapshots
    hazards: Hazards | None = None  # None in a record from before they were looked for
    list_marks: list[int] = []  # of the snapshots' manifest lists
    undeleted: ExpiredFiles | None = None  # by the last expiry, which may only not have come to it yet

    def referenced_by(self, snapshot_ids: Collection[int]) -> FileTotals:
        """The sum of what any of these snapshots holds."""
        before = list(accumulate((each in snapshot_ids for each in self.snapshot_ids), initial=0))
        total = FileTotals()
        for holding in self.file_totals:
            runs = holding.snapshot_runs
            if before[runs[0]] == before[runs[-1]]:
                continue
            if len(runs) == 2 or any(before[start] != before[end] for start, end in pairs(runs)):
                total.content_count += holding.content_count
                total.content_bytes += holding.content_bytes
                total.metadata_count += holding.metadata_count
                total.metadata_bytes += holding.metadata_bytes
                total.outside_count += holding.outside_count
        return total

    def sizes_beyond(self, kept: Collection[int], heads: Collection[int]) -> dict[int, tuple[int, int]]:
        """The bytes outside the kept snapshots that each head holds alone, and that it holds at all.

        Snapshots are given by their positions. One pass serves any number of heads.
        """
        kept_before = list(accumulate((each in kept for each in range(len(self.snapshot_ids))), initial=0))
        ordered = sorted(heads)
        alone = [0] * len(ordered)
        steps = [0] * (len(ordered) + 1)
        for holding in self.file_totals:
            if any(kept_before[start] != kept_before[end] for start, end in pairs(holding.snapshot_runs)):
                continue
            spans = [
                range(bisect_left(ordered, start), bisect_left(ordered, end))
                for start, end in pairs(holding.snapshot_runs)
            ]
            is_alone = sum(map(len, spans)) == 1
            for span in filter(None, spans):
                alone[span.start] += holding.total_bytes * is_alone
                steps[span.start] += holding.total_bytes
                steps[span.stop] -= holding.total_bytes
        return dict(zip(ordered, zip(alone, accumulate(steps), strict=False), strict=True))


def difference(more: FileTotals, less: FileTotals) -> FileTotals:
    return FileTotals(
        content_count=more.content_count - less.content_count,
        content_bytes=more.content_bytes - less.content_bytes,
        metadata_count=more.metadata_count - less.metadata_count,
        metadata_bytes=more.metadata_bytes - less.metadata_bytes,
        outside_count=more.outside_count - less.outside_count,
    )


def list_path_of(snapshot: SnapshotJson) -> str:
    return snapshot.manifest_list or f"{INLINE_LIST}{snapshot.snapshot_id}"


def find_reachability(metadata: TableMetadata, log: StorageLog) -> Reachability:
    """The log must hold every snapshot's list."""
    # Main's ancestry comes first, then the other lines. Neighbours then differ little; no answer depends on the order.
    snapshots = metadata.ancestries([metadata.current_snapshot, *reversed(metadata.snapshots.values())])
    lists = [log.lists[list_path_of(snapshot)] for snapshot in snapshots]
    walk = Walk(log, lists)
    holdings: defaultdict[tuple[int, ...], FileTotals] = defaultdict(FileTotals)
    for (start, end), holders in zip(pairwise(walk.boundaries), walk.segment_holders.runs, strict=True):
        if holders:
            holding = holdings[holders]
            holding.content_count += end - start
            holding.content_bytes += sum(log.sizes[start:end])
            holding.outside_count += log.outside.count(1, start, end)

    metadata_files = list(zip(log.manifests, walk.manifest_holders.runs, strict=True))
    metadata_files += _files_of_single_snapshots(metadata, snapshots, lists)
    folders = log.placement.path_prefixes()
    for file, holders in metadata_files:
        if holders:
            holding = holdings[holders]
            holding.metadata_count += 1
            holding.metadata_bytes += file.size
            holding.outside_count += not file.path.startswith(folders)

    for holders, holding in holdings.items():
        holding.snapshot_runs = holders
    current_id = metadata.current_snapshot.snapshot_id if metadata.current_snapshot else None
    return Reachability(
        placement=log.placement,
        snapshot_ids=[snapshot.snapshot_id for snapshot in snapshots],
        current_id=current_id,
        file_totals=list(holdings.values()),
        external_folders=merge_folders(
            key for file, holders in metadata_files if holders for key in file.external_folders
        ),
        hazards=find_hazards(log, walk, snapshots, lists, len(metadata.main_ancestry())),
        list_marks=[mark_of(each.path) for each in lists],
    )


def _files_of_single_snapshots(
    metadata: TableMetadata, snapshots: Sequence[SnapshotJson], lists: Sequence[LoggedFile]
) -> list[tuple[LoggedFile, tuple[int, ...]]]:
    """Manifest lists and statistics files. Two snapshots can still name the same one."""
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
