"""Counts the files that became unreachable when snapshots expired.

From time to time IceLens works out which files each snapshot references, which is called an *accounting*. This compares
the table's snapshots with those at an earlier accounting. The expired snapshots' files are still known from the
`StorageLog`, the record of every manifest and manifest list that has been read.
"""

from collections.abc import Sequence
from datetime import datetime
from zlib import crc32

from msgspec import Struct

from icelens.iceberg.avro.scanner import plain_hash
from icelens.iceberg.storage.orphans import FileTally
from icelens.iceberg.storage.storage_log import Runs, StorageLog, pairs, without

INLINE_LIST = "inline:"  # starts the made-up list path of a version 1 snapshot that has no manifest list
_MAX_SAMPLES = 3  # how many of a group's data files are looked up, at a request each


class ExpiredGroup(Struct):
    """Some files of expired snapshots, which an expiry deletes together or not at all."""

    files: FileTally
    sample_paths: list[str]  # a few of them. If these are gone, all count as gone


class ExpiredFiles(Struct):
    """The files that only the expired snapshots referenced. Statistics files are not counted."""

    since: datetime  # when the last accounting ran that still saw the snapshots
    groups: list[ExpiredGroup]

    @property
    def total(self) -> FileTally:
        tallies = [group.files for group in self.groups]
        return FileTally(sum(each.file_count for each in tallies), sum(each.size_bytes for each in tallies))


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
    before = [*kept, *gone]
    metadata = _tally_metadata(log, before).minus(_tally_metadata(log, kept))
    groups = [ExpiredGroup(metadata, sorted({real_lists[0], real_lists[-1]}))]
    # Trino and Athena delete a data file only when they expire the snapshot that removed it. So the files of the newest
    # expired snapshot can stay until a later expiry, and are a group of their own.
    with_newest = log.file_runs([*kept, gone[0]])
    samples = [path for manifest in log.manifests_in(log.manifest_runs(before)) for path in manifest.sample_paths]
    for runs in (without(log.file_runs(before), with_newest), without(with_newest, log.file_runs(kept))):
        if runs:
            groups.append(_group_content(log, runs, samples))
    return ExpiredFiles(since, groups)


def _tally_metadata(log: StorageLog, list_paths: Sequence[str]) -> FileTally:
    """Counts these manifest lists and their manifests, each file once."""
    tally = FileTally()
    for path in set(list_paths):
        if not path.startswith(INLINE_LIST):
            tally.add(log.lists[path].size)
    for manifest in log.manifests_in(log.manifest_runs(list_paths)):
        tally.add(manifest.size)
    return tally


def _group_content(log: StorageLog, runs: Runs, known_paths: Sequence[str]) -> ExpiredGroup:
    """Counts the data and delete files with these numbers, and picks a few of the known paths that are among them."""
    tally = FileTally()
    for start, end in pairs(runs):
        tally.file_count += end - start
        tally.size_bytes += sum(log.sizes[start:end])
    paths_by_hash = {plain_hash(path): path for path in known_paths}
    paths = list(dict.fromkeys(paths_by_hash[each] for each in log.plain_hashes_in(runs) if each in paths_by_hash))
    step = len(paths) // _MAX_SAMPLES + 1  # spreads the samples from the oldest files to the newest
    return ExpiredGroup(tally, paths[::step])
