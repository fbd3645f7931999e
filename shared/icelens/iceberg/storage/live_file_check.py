"""Compares a listing of a table's folders with its metadata, to find missing and unreferenced files.

Paths are compared by their *plain hash*, which ignores the scheme, the bucket and doubled slashes. A path's *spelling*
is the hash of what that ignores. The referenced files come from the `StorageLog`, IceLens's record of the files in each
manifest and the manifests in each manifest list, which gives each data or delete file a number.
"""

from array import array
from collections.abc import Iterable

from icelens.iceberg.avro.scanner import plain_hash, spelling_hash
from icelens.iceberg.locations import ListedFile, folder_key, path_prefixes_of
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.storage.reachability import list_path_of
from icelens.iceberg.storage.storage_log import Runs, StorageLog, pairs

_NOT_EXPECTED = -1  # the file has been seen, or was not live when the listing began
# The file has not been seen yet, and is a manifest, a manifest list, or a data or delete file that has stopped being
# live since the listing began.
_EXPECTED = -2


def live_hashes(metadata: TableMetadata, log: StorageLog) -> bytes:
    """The plain hashes of all the files that the current snapshot needs, packed as 64-bit numbers."""
    hashes = array("q", log.plain_hashes_in(_live_runs(metadata, log)))
    hashes.extend(map(plain_hash, current_metadata_files(metadata, log)))
    return hashes.tobytes()


def current_metadata_files(metadata: TableMetadata, log: StorageLog) -> dict[str, int]:
    """The current snapshot's manifest list and manifests, each path with the size that it had when it was read."""
    snapshot = metadata.current_snapshot
    if snapshot is None:
        return {}
    manifest_list = log.lists[list_path_of(snapshot)]
    files = [manifest_list] if snapshot.manifest_list else []
    files += log.manifests_in(manifest_list.runs)
    return {file.path: file.size for file in files}


def is_intact(file: ListedFile, recorded_size: int | None) -> bool:
    """Whether a listed file can be read: it is not archived or empty, and has its recorded size if that is known."""
    return not file.is_archived and file.size > 0 and recorded_size in (file.size, None)


class LiveFileCheck:
    """Tracks which live files a listing has shown intact, and tells whether each listed file is referenced.

    `unseen` has the hashes of the files to look for. It comes from `live_hashes`, or from `unseen()` when an
    interrupted listing is resumed.
    """

    def __init__(self, metadata: TableMetadata, log: StorageLog, unseen: bytes) -> None:
        self._log = log
        # Every referenced file, by its plain hash. The value is its number in the log if it is a live data or delete
        # file that has not been seen yet, and otherwise a constant above. Two collections would double the memory.
        self._files = dict.fromkeys(_referenced_hashes(metadata, log), _NOT_EXPECTED)
        for path_hash in memoryview(unseen).cast("q"):
            if path_hash in self._files:
                self._files[path_hash] = _EXPECTED
        for start, end in pairs(_live_runs(metadata, log)):
            for number, path_hash in enumerate(log.plain_hashes[start:end], start):
                if self._files[path_hash] == _EXPECTED:
                    self._files[path_hash] = number
        metadata_files = current_metadata_files(metadata, log)
        self._metadata_sizes = {plain_hash(path): size for path, size in metadata_files.items()}
        self.start_folder(metadata.location)

    @property
    def referenced_count(self) -> int:
        """How many files the table's metadata references, in all its snapshots."""
        return len(self._files)

    def start_folder(self, folder: str) -> None:
        """Sets the folder to which the names of the next listed files are relative."""
        self._folder = folder.rstrip("/") + "/"
        self._prefixes = list(path_prefixes_of([folder]))
        if folder_key(folder).startswith("s3://"):  # unlike on a disk, a doubled slash makes another folder
            self._prefixes = [each for each in self._prefixes if folder_key(each) == folder_key(folder)]
        self._usual_spellings = {spelling_hash(each) for each in self._prefixes}

    def mark_seen(self, file: ListedFile) -> bool:
        """Marks a listed file as seen, if it is intact. Returns whether the table's metadata references it."""
        path_hash = plain_hash(self._folder + file.name)
        number = self._files.get(path_hash)
        if number is None:
            return False
        if number != _NOT_EXPECTED and self._is_as_recorded(file, path_hash, number):
            self._files[path_hash] = _NOT_EXPECTED
        return True

    def unseen(self) -> bytes:
        """The packed plain hashes of the live files that the listing has not yet shown intact."""
        return array("q", (each for each, number in self._files.items() if number != _NOT_EXPECTED)).tobytes()

    def _is_as_recorded(self, file: ListedFile, path_hash: int, number: int) -> bool:
        """Whether a listed file is intact and, for a data or delete file, has exactly the path in its manifest."""
        if number == _EXPECTED:
            return is_intact(file, self._metadata_sizes.get(path_hash))
        if not is_intact(file, self._log.sizes[number]):
            return False
        # Engines ask for exactly the recorded key, so the bucket and any doubled slash must match too.
        spelling = self._log.spellings[number]
        if spelling in self._usual_spellings and "//" not in f"/{file.name}":
            return True
        return any(spelling == spelling_hash(prefix + file.name) for prefix in self._prefixes)


def _live_runs(metadata: TableMetadata, log: StorageLog) -> Runs:
    """The ranges of the log's file numbers that are live in the current snapshot."""
    return log.file_runs([list_path_of(metadata.current_snapshot)] if metadata.current_snapshot else [])


def _referenced_hashes(metadata: TableMetadata, log: StorageLog) -> Iterable[int]:
    """Yields the plain hash of each file that Spark's remove_orphan_files keeps, except the current metadata file."""
    list_paths = [list_path_of(snapshot) for snapshot in metadata.snapshots.values()]
    yield from log.plain_hashes_in(log.file_runs(list_paths))
    paths = [*list_paths, f"{metadata.location.rstrip('/')}/metadata/version-hint.text", *metadata.read_earlier_files()]
    paths += [manifest.path for manifest in log.manifests_in(log.manifest_runs(list_paths))]
    paths += [statistics.statistics_path for statistics in metadata.read_statistics()]
    yield from map(plain_hash, paths)
