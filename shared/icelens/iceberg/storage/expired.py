"""Counts the files that became unreachable when snapshots expired.

From time to time IceLens works out which files each snapshot references, which is called an *accounting*. This compares
the table's snapshots with those at an earlier accounting. The expired snapshots' files are still known from the
`StorageLog`, the record of every manifest and manifest list that has been read.
"""

from collections.abc import Sequence
from datetime import datetime
from zlib import crc32

from msgspec import Struct

from icelens.iceberg.storage.orphans import FileTally
from icelens.iceberg.storage.storage_log import StorageLog, pairs

INLINE_LIST = "inline:"  # starts the made-up list path of a version 1 snapshot that has no manifest list


class ExpiredFiles(Struct):
    """The files that only the expired snapshots referenced. Statistics files are not counted."""

    since: datetime  # when the last accounting ran that still saw the snapshots
    # The manifest lists of the newest and the oldest expired snapshot. If they are gone, the expiry deleted its files.
    lists: list[str]
    files: FileTally
    # The part of `files` that Trino and Athena delete. They delete a file only when they expire the snapshot that
    # removed it, so the files of the newest expired snapshot stay until a later expiry.
    lagging_files: FileTally


def mark_of(list_path: str) -> int:
    """A checksum of a manifest list's path.

    It is stored in place of the long path, to find the list in the log again.
    """
    return crc32(list_path.encode(errors="replace"))


def find_expired(
    log: StorageLog, earlier_marks: Sequence[int], kept: Sequence[str], since: datetime
) -> ExpiredFiles | None:
    """Counts the files of the snapshots that have expired since an earlier accounting.

    Returns None if it finds none with a manifest list. `earlier_marks` has `mark_of` each manifest list at that time,
    with main's newest first. `kept` has the paths of the manifest lists that the table has now.
    """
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
    newest_expired = gone[0]
    return ExpiredFiles(
        since=since,
        lists=sorted({real_lists[0], real_lists[-1]}),
        files=before.minus(_tally(log, kept)),
        lagging_files=before.minus(_tally(log, [*kept, newest_expired])),
    )


def _tally(log: StorageLog, list_paths: Sequence[str]) -> FileTally:
    """Counts these manifest lists, their manifests and their live files, each file once."""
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
