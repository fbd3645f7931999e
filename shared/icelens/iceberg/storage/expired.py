"""What the snapshots held that have gone between two accountings."""

from collections.abc import Sequence
from datetime import datetime
from zlib import crc32

from msgspec import Struct

from icelens.iceberg.storage.orphans import FileTally
from icelens.iceberg.storage.storage_log import StorageLog, pairs

INLINE_LIST = "inline:"  # stands for the manifest list that a version 1 snapshot may lack


class ExpiredFiles(Struct):
    """The files that no remaining snapshot holds, statistics files aside."""

    since: datetime  # the accounting that still saw the snapshots
    lists: list[str]  # of the newest and the oldest of them, which show whether the expiry deleted its files
    files: FileTally
    lagging_files: FileTally  # for an engine that deletes a file only when it expires the commit that removed it


def mark_of(list_path: str) -> int:
    """Enough to find a list again among a log's, and far shorter than its path."""
    return crc32(list_path.encode(errors="replace"))


def find_expired(
    log: StorageLog, earlier_marks: Sequence[int], kept: Sequence[str], since: datetime
) -> ExpiredFiles | None:
    """`earlier_marks` are those of the earlier accounting's lists, main's newest first."""
    kept_marks = set(map(mark_of, kept))
    gone_marks = [mark for mark in earlier_marks if mark not in kept_marks]
    if not gone_marks:
        return None
    paths = {mark_of(path): path for path in log.lists}
    gone = [paths[mark] for mark in gone_marks if mark in paths]
    real_lists = [path for path in gone if not path.startswith(INLINE_LIST)]
    if not real_lists:
        return None
    before = _tally(log, [*kept, *gone])
    files, lagging_files = (
        FileTally(before.file_count - after.file_count, before.size_bytes - after.size_bytes)
        for after in (_tally(log, kept), _tally(log, [*kept, gone[0]]))
    )
    return ExpiredFiles(since, sorted({real_lists[0], real_lists[-1]}), files, lagging_files)


def _tally(log: StorageLog, list_paths: Sequence[str]) -> FileTally:
    tally = FileTally()
    for path in set(list_paths):
        if not path.startswith(INLINE_LIST):
            tally.add(log.lists[path].size)
    for manifest in log.manifests_in(log.manifest_runs(list_paths)):
        tally.add(manifest.size)
    for start, end in pairs(log.file_runs(list_paths)):
        tally.file_count += end - start
        tally.size_bytes += sum(log.sizes[start:end])
    return tally
