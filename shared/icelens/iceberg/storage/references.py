"""Finds which snapshots reference each file and each manifest in a storage log.

The storage log records the files in each manifest and the manifests in each manifest list, and numbers both. Snapshots
are identified by their *positions* in a sequence of manifest lists. Sets of positions, files or manifests are given as
*runs*: pairs of a start and an exclusive end, so (0, 2, 5, 6) means 0, 1 and 5.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs


class _PositionRuns:
    """The runs of positions that reference each of many numbered items. Items with equal runs share a tuple."""

    def __init__(self, count: int) -> None:
        self.runs: list[tuple[int, ...]] = [()] * count

    def toggle(self, items: Iterable[int], position: int) -> None:
        """Starts a run at this position for each of the items, or ends its run if one is open."""
        runs = self.runs
        extended = {}
        for item in items:
            before = runs[item]
            if before not in extended:
                extended[before] = (*before, position)
            runs[item] = extended[before]


class SnapshotReferences:
    """The positions of the snapshots that reference each manifest (`by_manifest`) and each file (`by_segment`).

    It is built in one pass over the manifest lists, which looks only at the manifests that differ from the list before.
    Files are handled in *segments*: ranges of file numbers that every manifest has either whole or not at all. If one
    manifest has files 0-9 and another has 5-19, the segments are 0-4, 5-9 and 10-19.
    `boundaries` is then [0, 5, 10, 20].
    """

    def __init__(self, log: StorageLog, lists: Sequence[LoggedFile]) -> None:
        self._manifests = log.manifests
        self.boundaries = sorted({boundary for manifest in log.manifests for boundary in manifest.runs})
        self._segment_at = {boundary: segment for segment, boundary in enumerate(self.boundaries)}
        # For each segment, how many listed manifests have it.
        self._reference_counts = [0] * max(0, len(self.boundaries) - 1)
        self._is_listed = bytearray(len(log.manifests))  # 1 for each manifest in the list being visited
        self.by_manifest = _PositionRuns(len(log.manifests))
        self.by_segment = _PositionRuns(len(self._reference_counts))
        previous: set[int] = set()
        # The empty list at the end closes every run that is still open.
        for position, runs in enumerate([*(each.runs for each in lists), []]):
            current = set(runs)
            # The manifests that joined or left are found from the runs' ends alone: [0, 5] and [0, 8] give [5, 8].
            changed_runs = sorted(previous ^ current)
            changed = [number for start, end in pairs(changed_runs) for number in range(start, end)]
            self.by_manifest.toggle(changed, position)
            self.by_segment.toggle(self._count_references(changed), position)
            previous = current

    def positions_of(self, file_runs: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Yields the runs of positions that reference these files, once for each segment that has any."""
        positions = self.by_segment.runs
        for start, end in pairs(file_runs):
            first = max(0, bisect_right(self.boundaries, start) - 1)
            yield from filter(None, positions[first : bisect_left(self.boundaries, end)])

    def _count_references(self, changed_manifests: list[int]) -> list[int]:
        """Updates the segments' reference counts for manifests that have just joined or left the list.

        Returns the segments that gained their first reference or lost their last.
        """
        # `steps[n]` is added to the count of every file from number n on. For a file that only moved from one manifest
        # to another, the two changes cancel out.
        steps: defaultdict[int, int] = defaultdict(int)
        for number in changed_manifests:
            self._is_listed[number] ^= 1
            step = 1 if self._is_listed[number] else -1
            for start, end in pairs(self._manifests[number].runs):
                steps[start] += step
                steps[end] -= step
        counts = self._reference_counts
        flipped = []
        change = 0
        for start, end in pairwise(sorted(steps)):
            change += steps[start]
            if change:
                for segment in range(self._segment_at[start], self._segment_at[end]):
                    if counts[segment] in (0, -change):  # the count leaves zero, or reaches it
                        flipped.append(segment)
                    counts[segment] += change
        return flipped
