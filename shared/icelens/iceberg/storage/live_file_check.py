"""Ticks off a table's live files as a listing shows them whole."""

from array import array
from collections.abc import Iterable

from icelens.iceberg.avro.scanner import plain_hash, spelling_hash
from icelens.iceberg.locations import ListedFile, folder_key, path_prefixes_of
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.storage.reachability import list_path_of
from icelens.iceberg.storage.storage_log import Runs, StorageLog, pairs

_NOT_AWAITED = -1
_AWAITED = -2  # and no live file of the log


def live_hashes(metadata: TableMetadata, log: StorageLog) -> bytes:
    """The packed plain hashes of all that the current snapshot needs."""
    hashes = array("q", log.plain_hashes_in(_live_runs(metadata, log)))
    hashes.extend(map(plain_hash, current_metadata_files(metadata, log)))
    return hashes.tobytes()


def current_metadata_files(metadata: TableMetadata, log: StorageLog) -> dict[str, int]:
    """The current snapshot's manifest list and manifests, each path with the size that it had when it was read."""
    snapshot = metadata.current_snapshot
    if snapshot is None:
        return {}
    manifest_list = log.lists[list_path_of(snapshot)]
    files = [*([manifest_list] if snapshot.manifest_list else []), *log.manifests_in(manifest_list.runs)]
    return {file.path: file.size for file in files}


def is_whole(file: ListedFile, recorded_size: int | None) -> bool:
    return not file.is_archived and file.size > 0 and recorded_size in (file.size, None)


class LiveFileCheck:
    def __init__(self, metadata: TableMetadata, log: StorageLog, unseen: bytes) -> None:
        self._log = log
        # Every valid file, and for an awaited one its number in the log. Two collections would take twice the memory.
        self._files = dict.fromkeys(_valid_hashes(metadata, log), _NOT_AWAITED)
        for path_hash in memoryview(unseen).cast("q"):
            if path_hash in self._files:
                self._files[path_hash] = _AWAITED
        for start, end in pairs(_live_runs(metadata, log)):
            for number, path_hash in enumerate(log.plain_hashes[start:end], start):
                if self._files[path_hash] == _AWAITED:
                    self._files[path_hash] = number
        metadata_files = current_metadata_files(metadata, log)
        self._metadata_sizes = {plain_hash(path): size for path, size in metadata_files.items()}
        self.enter(metadata.location)

    @property
    def valid_count(self) -> int:
        return len(self._files)

    def enter(self, folder: str) -> None:
        """Name the folder that is listed next."""
        self._folder = folder.rstrip("/") + "/"
        self._prefixes = [each for each in path_prefixes_of([folder]) if folder_key(each) == folder_key(folder)]
        self._usual_spellings = {spelling_hash(each) for each in self._prefixes}

    def tick_off(self, file: ListedFile) -> bool:
        """Return whether any snapshot holds the file."""
        path_hash = plain_hash(self._folder + file.name)
        number = self._files.get(path_hash)
        if number is None:
            return False
        if number != _NOT_AWAITED and self._is_as_recorded(file, path_hash, number):
            self._files[path_hash] = _NOT_AWAITED
        return True

    def unseen(self) -> bytes:
        return array("q", (each for each, number in self._files.items() if number != _NOT_AWAITED)).tobytes()

    def _is_as_recorded(self, file: ListedFile, path_hash: int, number: int) -> bool:
        if number == _AWAITED:
            return is_whole(file, self._metadata_sizes.get(path_hash))
        if not is_whole(file, self._log.sizes[number]):
            return False
        # Readers ask for the very key that is recorded: in its bucket, and with any doubled slash.
        spelling = self._log.spellings[number]
        if spelling in self._usual_spellings and "//" not in f"/{file.name}":
            return True
        return any(spelling == spelling_hash(prefix + file.name) for prefix in self._prefixes)


def _live_runs(metadata: TableMetadata, log: StorageLog) -> Runs:
    return log.file_runs([list_path_of(metadata.current_snapshot)] if metadata.current_snapshot else [])


def _valid_hashes(metadata: TableMetadata, log: StorageLog) -> Iterable[int]:
    """The files that Spark's remove_orphan_files keeps, besides the current metadata file."""
    list_paths = [list_path_of(snapshot) for snapshot in metadata.snapshots.values()]
    yield from log.plain_hashes_in(log.file_runs(list_paths))
    paths = [*list_paths, f"{metadata.location.rstrip('/')}/metadata/version-hint.text", *metadata.read_earlier_files()]
    paths += [manifest.path for manifest in log.manifests_in(log.manifest_runs(list_paths))]
    paths += [statistics.statistics_path for statistics in metadata.read_statistics()]
    yield from map(plain_hash, paths)
