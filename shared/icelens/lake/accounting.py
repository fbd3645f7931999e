"""Reads the manifest lists and manifests of all a table's snapshots into its storage log, each once."""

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

# So many lists' new manifests are fetched together. The entries bound the memory that the waiting lists take.
_LISTS_IN_A_BATCH = 500
_ENTRIES_IN_A_BATCH = 100_000
_RELOADS = 3

ShowProgress = Callable[[str, int, int | None], None]  # is told the step, how much is done, and of how much


class AccountedTable(NamedTuple):
    opened: OpenedTable
    metadata: TableMetadata
    log: StorageLog  # has every snapshot


class _WaitingList(NamedTuple):
    path: str
    size: int
    manifests: dict[str, int]  # their lengths, by path


@dataclass
class Accountant:
    """`log` keeps what was read, also after a time-out."""

    _open_table: Callable[[], OpenedTable]
    _load_log: Callable[[Placement], StorageLog]
    show: ShowProgress
    log: StorageLog | None = None
    # For an audit of a table that has lost old files, as it has likely lost live ones too.
    reads_only_the_current: bool = False

    def account(self, deadline: Deadline) -> AccountedTable:
        """The table as it is now."""
        opened = self._open_table()
        for _ in range(_RELOADS):
            try:
                return self._account(opened, deadline)
            except MAYBE_MISSING:  # an expiry may have overtaken the read
                earlier = opened
                opened = self._open_table()
                if opened.pointer.version == earlier.pointer.version:
                    raise
        return self._account(opened, deadline)

    def _account(self, opened: OpenedTable, deadline: Deadline) -> AccountedTable:
        metadata = opened.read_metadata(deadline)
        if self.reads_only_the_current:
            metadata.snapshots = {each.snapshot_id: each for each in metadata.main_ancestry()[:1]}
        limits.enforce(len(metadata.snapshots), limits.ACCOUNTED_SNAPSHOTS, "snapshots")
        if self.log is None or self.log.placement != metadata.placement:
            self.log = self._load_log(metadata.placement)
        table = AccountedTable(opened, metadata, self.log)
        self._read_new_lists(table, deadline)
        self.log.forget_numbers()
        return table

    def _read_new_lists(self, table: AccountedTable, deadline: Deadline) -> None:
        snapshots = sorted(table.metadata.snapshots.values(), key=lambda snapshot: snapshot.timestamp_ms)
        new = {path: snapshot for snapshot in snapshots if (path := list_path_of(snapshot)) not in table.log.lists}
        sizes = {path: limits.MIB for path, snapshot in new.items() if snapshot.manifest_list}  # nothing records them
        batch: list[_WaitingList] = []
        entry_count = 0
        with closing(table.opened.files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
            for done_count, (path, snapshot) in enumerate(new.items(), 1):
                if snapshot.manifest_list:
                    with during(f"reading manifest list {path}"):
                        data = next(contents)
                        batch.append(_WaitingList(path, len(data), read_manifest_lengths(data)))
                else:
                    batch.append(_WaitingList(path, 0, dict.fromkeys(snapshot.manifests or [], 0)))
                entry_count += len(batch[-1].manifests)
                # The first batches are small, so that even a short deadline sees progress.
                is_full = len(batch) >= min(_LISTS_IN_A_BATCH, done_count // 2) or entry_count >= _ENTRIES_IN_A_BATCH
                if is_full or done_count == len(new):
                    _read_batch(table, batch, deadline)
                    self.show("Reading snapshots", done_count, len(new))
                    batch = []
                    entry_count = 0


def _read_batch(table: AccountedTable, batch: Sequence[_WaitingList], deadline: Deadline) -> None:
    log = table.log
    folders = FolderPrefixes.of(log.placement)
    lengths: dict[str, int] = {}
    for waiting in batch:
        lengths |= waiting.manifests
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
        is_whole = new.keys() <= log.manifest_numbers.keys()
        for waiting in batch:
            if is_whole or waiting.manifests.keys() <= log.manifest_numbers.keys():
                log.add_list(*waiting)
