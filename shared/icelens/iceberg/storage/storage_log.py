"""The storage log: a record of the files in each manifest, and of the manifests in each manifest list.

Manifests and manifest lists never change, so each is read once and the log only grows. What a snapshot references
always comes from these files, and is never inferred from its parent or its summary.

Files and manifests are numbered in the order that they are first seen. A set of them is stored as *runs*: pairs of a
start and an exclusive end, in one ascending list. [0, 3, 7, 8] is the set of 0, 1, 2 and 7.

A file's path is stored as two hashes. The *plain hash* ignores the scheme, the bucket and doubled slashes. The
*spelling* is the hash of what that ignores. Together they identify the path exactly as it was written.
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

STORAGE_LOG_VERSION = 3  # a stored log of another version is ignored, and the log starts again

Runs = list[int]


class LoggedFile(Struct, array_like=True, omit_defaults=True, gc=False):
    """A metadata file and what it lists: a manifest with its files, or a manifest list with its manifests."""

    path: str
    size: int
    runs: Runs  # a manifest's live files, or a manifest list's manifests
    removed_runs: tuple[int, ...] = ()  # the files that a manifest marks as deleted
    external_folders: tuple[str, ...] = ()  # where a manifest has live files outside the table's data folders
    # A few of a manifest's files. Once an expiry has deleted the manifest, only these can still be looked up.
    sample_paths: tuple[str, ...] = ()


class LogPart(Struct):
    """The entries that were added to a log between two saves, in the form that is stored."""

    identity: str  # the log's version and the table's UUID and folders
    counts_before: tuple[int, int, int]  # how many files, manifests and lists the log had before this part
    # The next four are the bytes of `StorageLog`'s arrays of the same names, for the new files only.
    plain_hashes: bytes
    spellings: bytes
    sizes: bytes
    outside: bytes
    manifests: list[LoggedFile]
    lists: list[LoggedFile]


class StorageLog:
    """The contents of all the manifests and manifest lists that have been read for one table."""

    def __init__(self, placement: Placement) -> None:
        self.placement = placement  # the table's UUID and folders
        self.identity = f"{STORAGE_LOG_VERSION} {placement!r}"
        self.plain_hashes = array("q")  # these four columns are indexed by file number
        self.spellings = array("q")
        self.sizes = array("q")
        self.outside = bytearray()  # 1 for a file outside the table's locations
        self.manifests: list[LoggedFile] = []  # indexed by manifest number
        self.manifest_numbers: dict[str, int] = {}  # by path
        self.lists: dict[str, LoggedFile] = {}  # the manifest lists, by path
        self._saved_counts = (0, 0, 0)  # how many files, manifests and lists it had when it was last saved

    def is_continued_by(self, part: LogPart) -> bool:
        """Whether a stored part belongs to this log, and starts exactly where the log was last saved."""
        return part.identity == self.identity and part.counts_before == self._saved_counts

    def add_part(self, part: LogPart) -> None:
        """Loads a stored part onto the end of the log."""
        self.plain_hashes.frombytes(part.plain_hashes)
        self.spellings.frombytes(part.spellings)
        self.sizes.frombytes(part.sizes)
        self.outside += part.outside
        for manifest in part.manifests:
            self._append_manifest(manifest)
        self.lists.update((each.path, each) for each in part.lists)
        self.mark_saved()

    def mark_saved(self) -> None:
        """Notes that everything in the log is stored, so that the next part starts here."""
        self._saved_counts = (len(self.sizes), len(self.manifests), len(self.lists))

    def to_part(self, is_whole: bool) -> LogPart:
        """Packs the whole log for storing, or only what was added since it was last saved."""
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
        """Adds a manifest, and any of its files that the log does not have yet."""
        numbers = self._number_files(files)
        limits.enforce(len(self.sizes), limits.ACCOUNTED_FILES, "files in all snapshots", limits.NOT_MEASURED)
        removed = list(compress(numbers, files.is_removed))
        if removed:
            numbers = list(compress(numbers, map(not_, files.is_removed)))
        folders = tuple(files.external_folders)
        self._append_manifest(
            LoggedFile(path, size, runs_of(numbers), tuple(runs_of(removed)), folders, files.sample_paths)
        )

    def _number_files(self, files: ManifestFiles) -> list[int]:
        """Returns the file number of each manifest entry. Files that are new to the log are added."""
        known = self._file_numbers
        # Most entries are in merged manifests, which bring no new file. `map` looks those up without a Python loop.
        with suppress(KeyError):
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
        """Adds a manifest list. Its manifests must already be in the log."""
        self.lists[path] = LoggedFile(path, size, runs_of(map(self.manifest_numbers.__getitem__, manifest_paths)))

    def manifest_runs(self, list_paths: Iterable[str]) -> Runs:
        """The numbers of the manifests that any of these manifest lists names."""
        return union(self.lists[path].runs for path in list_paths)

    def manifests_in(self, runs: Runs) -> Iterator[LoggedFile]:
        """Yields the manifests that have these numbers."""
        for start, end in pairs(runs):
            yield from self.manifests[start:end]

    def file_runs(self, list_paths: Iterable[str]) -> Runs:
        """The numbers of the files that are live in any of these manifest lists."""
        return union(manifest.runs for manifest in self.manifests_in(self.manifest_runs(list_paths)))

    def _live_or_deleted_runs(self, list_paths: Iterable[str]) -> Runs:
        """The numbers of the files in these lists' manifests, including those marked as deleted."""
        manifests = self.manifests_in(self.manifest_runs(list_paths))
        return union(runs for manifest in manifests for runs in (manifest.runs, manifest.removed_runs))

    def plain_hashes_in(self, runs: Runs) -> Iterator[int]:
        """Yields the plain hashes of the files that have these numbers."""
        for start, end in pairs(runs):
            yield from self.plain_hashes[start:end]

    def is_mostly_unreachable(self, list_paths: Sequence[str]) -> bool:
        """Whether these manifest lists need less than half of the log's lists, or less than half of its files."""
        if len(list_paths) >= len(self.lists):
            return False
        file_count = sum(end - start for start, end in pairs(self._live_or_deleted_runs(list_paths)))
        return 2 * len(list_paths) < len(self.lists) or 2 * file_count < len(self.sizes)

    def compacted_to(self, list_paths: Sequence[str]) -> "StorageLog":
        """Returns a new, renumbered log with only what these manifest lists reach."""
        file_runs = self._live_or_deleted_runs(list_paths)
        manifest_runs = self.manifest_runs(list_paths)
        log = StorageLog(self.placement)
        for start, end in pairs(file_runs):
            log.plain_hashes += self.plain_hashes[start:end]
            log.spellings += self.spellings[start:end]
            log.sizes += self.sizes[start:end]
            log.outside += self.outside[start:end]
        for manifest in _renumbered(self.manifests_in(manifest_runs), file_runs):
            log._append_manifest(manifest)
        log.lists = {each.path: each for each in _renumbered(map(self.lists.__getitem__, list_paths), manifest_runs)}
        return log

    def free_file_index(self) -> None:
        """Frees the index of file numbers, which takes most of the memory. It is rebuilt when next needed."""
        vars(self).pop("_file_numbers", None)

    @cached_property
    def _file_numbers(self) -> dict[int, int]:
        """The index of file numbers. A file's key is its plain hash XOR its spelling."""
        return dict(zip(map(xor, self.plain_hashes, self.spellings), range(len(self.sizes)), strict=True))

    def _append_manifest(self, manifest: LoggedFile) -> None:
        self.manifest_numbers[manifest.path] = len(self.manifests)
        self.manifests.append(manifest)


def pairs(runs: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The (start, exclusive end) of each run."""
    numbers = iter(runs)
    return zip(numbers, numbers, strict=True)


def runs_of(numbers: Iterable[int]) -> Runs:
    """Turns a set of numbers into runs."""
    members = set(numbers)
    if not members:
        return []
    start = min(members)
    end = max(members) + 1
    if end - start == len(members):
        return [start, end]
    # A run starts at a member whose predecessor is absent, and ends at an absent number whose predecessor is a member.
    return sorted(members.symmetric_difference([number + 1 for number in members]))


def union(sets: Iterable[Sequence[int]]) -> Runs:
    """Merges several sets, each given as runs, into one."""
    merged: Runs = []
    for start, end in sorted({run for runs in sets for run in pairs(runs)}):
        if merged and start <= merged[-1]:
            merged[-1] = max(merged[-1], end)
        else:
            merged += start, end
    return merged


def without(runs: Sequence[int], others: Sequence[int]) -> Runs:
    """Takes the set `others` away from the set `runs`, which must contain it."""
    # Inside a set, the bounds of a subset are the bounds of what is left. Where both have a bound, neither stays.
    return sorted(set(runs).symmetric_difference(others))


def _renumbered(files: Iterable[LoggedFile], kept: Runs) -> Iterator[LoggedFile]:
    """Copies these files with their runs renumbered for a log that has only the numbers in `kept`."""
    # The kept runs are laid end to end, so every number in one run moves down by the same amount.
    new_starts = list(accumulate((end - start for start, end in pairs(kept)), initial=0))
    starts = kept[::2]

    def renumber(runs: Sequence[int]) -> Runs:
        moved: Runs = []
        for start, end in pairs(runs):
            run = bisect_right(starts, start) - 1
            shift = starts[run] - new_starts[run]
            moved += start - shift, end - shift
        return union([moved])

    for file in files:
        yield replace(file, runs=renumber(file.runs), removed_runs=tuple(renumber(file.removed_runs)))
