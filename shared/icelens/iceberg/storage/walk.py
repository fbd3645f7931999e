"""Finds, for each file and manifest of a storage log, the positions in a line of manifest lists that hold it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs


class _Holders:
    """For each of many things, the runs of positions that hold it. Things with the same past share one tuple."""

    def __init__(self, count: int) -> None:
        self.runs: list[tuple[int, ...]] = [()] * count

    def toggle(self, things: Iterable[int], position: int) -> None:
        runs = self.runs
        extended = {}
        for thing in things:
            before = runs[thing]
            if before not in extended:
                extended[before] = (*before, position)
            runs[thing] = extended[before]


class Walk:
    """Goes along the lists, looking only at the manifests that differ from the list before.

    A *segment* is a stretch of files that no manifest's runs divide, so all of it is held or none.
    """

    def __init__(self, log: StorageLog, lists: Sequence[LoggedFile]) -> None:
        self._manifests = log.manifests
        self.boundaries = sorted({boundary for manifest in log.manifests for boundary in manifest.runs})
        self._segment_at = {boundary: segment for segment, boundary in enumerate(self.boundaries)}
        self._reference_counts = [0] * max(0, len(self.boundaries) - 1)
        self._is_listed = bytearray(len(log.manifests))
        self.manifest_holders = _Holders(len(log.manifests))
        self.segment_holders = _Holders(len(self._reference_counts))
        previous: set[int] = set()
        for position, runs in enumerate([*(each.runs for each in lists), []]):
            current = set(runs)
            changed = [number for start, end in pairs(sorted(previous ^ current)) for number in range(start, end)]
            self.manifest_holders.toggle(changed, position)
            self.segment_holders.toggle(self._count_references(changed), position)
            previous = current

    def holders_of(self, file_runs: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """The runs of positions that hold these files, once for each segment that is held at all."""
        holders = self.segment_holders.runs
        for start, end in pairs(file_runs):
            first = max(0, bisect_right(self.boundaries, start) - 1)
            yield from filter(None, holders[first : bisect_left(self.boundaries, end)])

    def _count_references(self, changed_manifests: list[int]) -> list[int]:
        """Returns the segments that have become held, or are no longer."""
        steps: defaultdict[int, int] = defaultdict(int)  # the files that a merge only moves cancel out here
        for number in changed_manifests:
            self._is_listed[number] ^= 1
            step = 1 if self._is_listed[number] else -1
            for start, end in pairs(self._manifests[number].runs):
                steps[start] += step
                steps[end] -= step
        counts = self._reference_counts
        toggled = []
        change = 0
        for start, end in pairwise(sorted(steps)):
            change += steps[start]
            if change:
                for segment in range(self._segment_at[start], self._segment_at[end]):
                    if counts[segment] in (0, -change):
                        toggled.append(segment)
                    counts[segment] += change
        return toggled
