"""Reads the manifest lists and manifests of all a table's snapshots into its *storage log*.

The log is IceLens's record of what each manifest and manifest list contains, so that none is read twice. From it,
*storage accounting* works out which files each snapshot keeps.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from icelens.clock import Deadline
from icelens.errors import MAYBE_MISSING, IceLensError, during
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import FolderPrefixes
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import read_manifest_lengths
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.storage.live_paths import read_files
from icelens.iceberg.storage.reachability import list_path_of
from icelens.iceberg.storage.storage_log import StorageLog
from icelens.lake.catalogs.base import OpenedTable

# The new manifests of a batch of manifest lists are fetched together. The limit on entries bounds the batch's memory.
_MAX_LISTS_PER_BATCH = 500
_MAX_ENTRIES_PER_BATCH = 100_000
_RELOADS = 3  # how often to start again when the table changes during the read

ShowProgress = Callable[[str, int, int | None], None]  # takes the step's name, the count done and the total, if known


class AccountedTable(NamedTuple):
    """A table whose manifest lists and manifests have all been read into its storage log."""

    opened: OpenedTable
    metadata: TableMetadata
    log: StorageLog  # covers every snapshot in `metadata`


class _PendingList(NamedTuple):
    """A manifest list that has been read, and can join the log once its manifests have."""

    path: str
    size: int
    manifests: dict[str, int]  # each manifest's length, by its path


@dataclass
class Accountant:
    """Brings one table's storage log up to date. `log` keeps what was read, even after a time-out."""

    _open_table: Callable[[], OpenedTable]
    _load_log: Callable[[Placement], StorageLog]  # gives the stored log for a UUID and folders, or an empty one
    show: ShowProgress
    log: StorageLog | None = None
    # Set when old snapshots cannot be read, so that the table's folders can still be checked for missing files.
    # A table that lost old files has likely lost live ones.
    current_snapshot_only: bool = False

    def account(self, deadline: Deadline) -> AccountedTable:
        """Loads the table as it is now, and reads whatever the log does not have yet."""
        opened = self._open_table()
        for _ in range(_RELOADS):
            try:
                return self._account(opened, deadline)
            except MAYBE_MISSING:  # a concurrent expiry may have deleted the file
                earlier = opened
                opened = self._open_table()
                if opened.pointer.version == earlier.pointer.version:
                    raise
        return self._account(opened, deadline)

    def _account(self, opened: OpenedTable, deadline: Deadline) -> AccountedTable:
        metadata = opened.read_metadata(deadline)
        if self.current_snapshot_only:
            metadata.snapshots = {each.snapshot_id: each for each in metadata.main_ancestry()[:1]}
        limits.enforce(len(metadata.snapshots), limits.ACCOUNTED_SNAPSHOTS, "snapshots", limits.NOT_MEASURED)
        if self.log is None or self.log.placement != metadata.placement:
            self.log = self._load_log(metadata.placement)
        table = AccountedTable(opened, metadata, self.log)
        self._read_new_lists(table, deadline)
        self.log.free_file_index()
        return table

    def _read_new_lists(self, table: AccountedTable, deadline: Deadline) -> None:
        """Adds the manifest lists that the log lacks, with their manifests, oldest first and in batches."""
        snapshots = sorted(table.metadata.snapshots.values(), key=lambda snapshot: snapshot.timestamp_ms)
        new = {path: snapshot for snapshot in snapshots if (path := list_path_of(snapshot)) not in table.log.lists}
        # Iceberg does not record a manifest list's size, so this is a guess.
        sizes = {path: limits.MIB for path, snapshot in new.items() if snapshot.manifest_list}
        batch: list[_PendingList] = []
        entry_count = 0
        with closing(table.opened.files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
            for done_count, (path, snapshot) in enumerate(new.items(), 1):
                if snapshot.manifest_list:
                    with during(f"reading manifest list {path}"):
                        data = next(contents)
                        batch.append(_PendingList(path, len(data), read_manifest_lengths(data)))
                else:
                    batch.append(_PendingList(path, 0, dict.fromkeys(snapshot.manifests or [], 0)))
                entry_count += len(batch[-1].manifests)
                # The first batches are small, so that even a short deadline sees progress.
                max_lists = min(_MAX_LISTS_PER_BATCH, done_count // 2)
                is_full = len(batch) >= max_lists or entry_count >= _MAX_ENTRIES_PER_BATCH
                if is_full or done_count == len(new):
                    _read_batch(table, batch, deadline)
                    self.show("Reading snapshots", done_count, len(new))
                    batch = []
                    entry_count = 0


def _read_batch(table: AccountedTable, batch: Sequence[_PendingList], deadline: Deadline) -> None:
    """Adds these lists' new manifests to the log, and then the lists themselves."""
    log = table.log
    folders = FolderPrefixes.of(log.placement)
    lengths: dict[str, int] = {}
    for pending in batch:
        lengths |= pending.manifests
    new = {path: length for path, length in lengths.items() if path not in log.manifest_numbers}
    try:
        with closing(table.opened.files.read_many(new, limits.AVRO_FILE_BYTES, deadline)) as contents:
            for path in new:
                try:
                    data = next(contents)
                    log.add_manifest(path, len(data), read_files(data, folders))
                except IceLensError as error:
                    error.add_step(f"reading manifest {path}")
                    raise
    finally:
        # Even after an error, keep each list whose manifests were all read, so that the next attempt can skip it.
        has_every_manifest = new.keys() <= log.manifest_numbers.keys()
        for pending in batch:
            if has_every_manifest or pending.manifests.keys() <= log.manifest_numbers.keys():
                log.add_list(*pending)
