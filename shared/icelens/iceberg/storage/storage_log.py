"""Which files each manifest holds, and which manifests each manifest list. Neither ever changes, so a log suffices.

Files and manifests are numbered at first sight. A set of them is its *runs*: the ascending numbers at which membership
starts and ends, so [0, 3, 7, 8] holds 0, 1, 2 and 7. What a snapshot holds is never inferred from parents or summaries.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, compress
from operator import not_, xor

from msgspec import Struct
from msgspec.structs import replace

from icelens.iceberg import limits
from icelens.iceberg.locations import Placement
from icelens.iceberg.storage.live_paths import ManifestFiles

STORAGE_LOG_VERSION = 2

Runs = list[int]


class LoggedFile(Struct, array_like=True, omit_defaults=True, gc=False):
    """A manifest with its live files, or a manifest list with its manifests."""

    path: str
    size: int
    runs: Runs
    removed_runs: tuple[int, ...] = ()  # the files that a manifest marks as deleted
    external_folders: tuple[str, ...] = ()


class LogPart(Struct):
    """What one job added. The file columns are packed arrays."""

    identity: str
    counts_before: tuple[int, int, int]  # of files, manifests and lists
    plain_hashes: bytes
    spellings: bytes
    sizes: bytes
    outside: bytes
    manifests: list[LoggedFile]
    lists: list[LoggedFile]


class StorageLog:
    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.identity = f"{STORAGE_LOG_VERSION} {placement!r}"
        self.plain_hashes = array("q")
        self.spellings = array("q")
        self.sizes = array("q")
        self.outside = bytearray()  # 1 for a file outside the table's locations
        self.manifests: list[LoggedFile] = []
        self.manifest_numbers: dict[str, int] = {}
        self.lists: dict[str, LoggedFile] = {}
        self._saved_counts = (0, 0, 0)

    def is_continued_by(self, part: LogPart) -> bool:
        return part.identity == self.identity and part.counts_before == self._saved_counts

    def add_part(self, part: LogPart) -> None:
        self.plain_hashes.frombytes(part.plain_hashes)
        self.spellings.frombytes(part.spellings)
        self.sizes.frombytes(part.sizes)
        self.outside += part.outside
        for manifest in part.manifests:
            self._add_holder(manifest)
        self.lists.update((each.path, each) for each in part.lists)
        self.mark_saved()

    def mark_saved(self) -> None:
        self._saved_counts = (len(self.sizes), len(self.manifests), len(self.lists))

    def to_part(self, is_whole: bool) -> LogPart:
        """The whole log, or what has come since it was last saved."""
        file_count, manifest_count, list_count = (0, 0, 0) if is_whole else self._saved_counts
        return LogPart(
            self.identity,
            (file_count, manifest_count, list_count),
            self.plain_hashes[file_count:].tobytes(),
            self.spellings[file_count:].tobytes(),
            self.sizes[file_count:].tobytes(),
            bytes(self.outside[file_count:]),
            self.manifests[manifest_count:],
            list(self.lists.values())[list_count:],
        )

    def add_manifest(self, path: str, size: int, files: ManifestFiles) -> None:
        numbers = self._number_files(files)
        limits.enforce(len(self.sizes), limits.ACCOUNTED_FILES, "files in all snapshots")
        removed = list(compress(numbers, files.is_removed))
        if removed:
            numbers = list(compress(numbers, map(not_, files.is_removed)))
        self._add_holder(
            LoggedFile(path, size, runs_of(numbers), tuple(runs_of(removed)), tuple(files.external_folders))
        )

    def _number_files(self, files: ManifestFiles) -> list[int]:
        known = self._file_numbers
        with suppress(KeyError):  # most entries are in merged manifests, which have no new file
            return list(map(known.__getitem__, map(xor, files.plain_hashes, files.spellings)))
        keys = list(map(xor, files.plain_hashes, files.spellings))
        for position, key in enumerate(keys):
            if key not in known:
                known[key] = len(self.sizes)
                self.plain_hashes.append(files.plain_hashes[position])
                self.spellings.append(files.spellings[position])
                self.sizes.append(files.sizes[position])
                self.outside.append(files.outside[position])
        return list(map(known.__getitem__, keys))

    def add_list(self, path: str, size: int, manifest_paths: Iterable[str]) -> None:
        """Its manifests must have been added."""
        self.lists[path] = LoggedFile(path, size, runs_of(map(self.manifest_numbers.__getitem__, manifest_paths)))

    def manifest_runs(self, list_paths: Iterable[str]) -> Runs:
        return union(self.lists[path].runs for path in list_paths)

    def manifests_in(self, runs: Runs) -> Iterator[LoggedFile]:
        for start, end in pairs(runs):
            yield from self.manifests[start:end]

    def file_runs(self, list_paths: Iterable[str]) -> Runs:
        return union(manifest.runs for manifest in self.manifests_in(self.manifest_runs(list_paths)))

    def _named_runs(self, list_paths: Iterable[str]) -> Runs:
        """The files that these lists' manifests hold or mark as deleted."""
        manifests = self.manifests_in(self.manifest_runs(list_paths))
        return union(runs for manifest in manifests for runs in (manifest.runs, manifest.removed_runs))

    def plain_hashes_in(self, runs: Runs) -> Iterator[int]:
        for start, end in pairs(runs):
            yield from self.plain_hashes[start:end]

    def is_mostly_unreachable(self, list_paths: Sequence[str]) -> bool:
        if len(list_paths) >= len(self.lists):
            return False
        file_count = sum(end - start for start, end in pairs(self._named_runs(list_paths)))
        return 2 * len(list_paths) < len(self.lists) or 2 * file_count < len(self.sizes)

    def reduced_to(self, list_paths: Sequence[str]) -> "StorageLog":
        """A log, numbered anew, of what these lists reach."""
        file_runs = self._named_runs(list_paths)
        manifest_runs = self.manifest_runs(list_paths)
        log = StorageLog(self.placement)
        for start, end in pairs(file_runs):
            log.plain_hashes += self.plain_hashes[start:end]
            log.spellings += self.spellings[start:end]
            log.sizes += self.sizes[start:end]
            log.outside += self.outside[start:end]
        for manifest in _renumbered(self.manifests_in(manifest_runs), file_runs):
            log._add_holder(manifest)
        log.lists = {each.path: each for each in _renumbered(map(self.lists.__getitem__, list_paths), manifest_runs)}
        return log

    def forget_numbers(self) -> None:
        """Frees the index of paths, which takes most of the memory, and is built again if it is needed."""
        vars(self).pop("_file_numbers", None)

    @cached_property
    def _file_numbers(self) -> dict[int, int]:
        return dict(zip(map(xor, self.plain_hashes, self.spellings), range(len(self.sizes)), strict=True))

    def _add_holder(self, manifest: LoggedFile) -> None:
        self.manifest_numbers[manifest.path] = len(self.manifests)
        self.manifests.append(manifest)


def pairs(runs: Sequence[int]) -> Iterator[tuple[int, int]]:
    numbers = iter(runs)
    return zip(numbers, numbers, strict=True)


def runs_of(numbers: Iterable[int]) -> Runs:
    members = set(numbers)
    if not members:
        return []
    start = min(members)
    end = max(members) + 1
    if end - start == len(members):
        return [start, end]
    return sorted(members.symmetric_difference([number + 1 for number in members]))


def union(sets: Iterable[Sequence[int]]) -> Runs:
    merged: Runs = []
    for start, end in sorted({run for runs in sets for run in pairs(runs)}):
        if merged and start <= merged[-1]:
            merged[-1] = max(merged[-1], end)
        else:
            merged += start, end
    return merged


def _renumbered(holders: Iterable[LoggedFile], kept: Runs) -> Iterator[LoggedFile]:
    new_starts = list(accumulate((end - start for start, end in pairs(kept)), initial=0))
    starts = kept[::2]

    def move(runs: Sequence[int]) -> Runs:
        moved: Runs = []
        for start, end in pairs(runs):
            run = bisect_right(starts, start) - 1
            shift = starts[run] - new_starts[run]
            moved += start - shift, end - shift
        return union([moved])

    for holder in holders:
        yield replace(holder, runs=move(holder.runs), removed_runs=tuple(move(holder.removed_runs)))
