"""Finds the partitions that a table's last writes went to.

A rewrite leaves those partitions alone for a *quiet time*, `icelens.quiet_minutes`, so that it does not conflict with a
writer. Their small files and deletes then cannot be cleared, so they raise no health issue for a *grace period* of 36
hours.

The results are cached for as long as the table does not change, so they cannot depend on the clock. "Recent" therefore
means shortly before the table's last write, and callers compare the times with the clock.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from icelens.analysis.planning.file_ages import HistoryPoint, point_before, sequence_number_of
from icelens.analysis.planning.sizes import SizeRule
from icelens.clock import HOUR_MS
from icelens.iceberg.digest import DATA, EQUALITY_DELETES
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.metadata import count_in
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

_GRACE_PERIOD_MS = 36 * HOUR_MS
_TWO_PAUSES_MS = 14 * HOUR_MS  # long enough to see two pauses of a writer that runs at least four times a day


class WriteTimes(NamedTuple):
    """When some partitions last had each kind of write. Zero means not recently."""

    appended_ms: int = 0  # an append. It is recorded only if the table is partitioned by hour or by day
    upserted_ms: int = 0  # equality deletes, or the position deletes of a writer that upserts
    changed_ms: int = 0  # any other position deletes, or a write that replaced data files


NO_WRITES = WriteTimes()


class _WritesByFileKind(NamedTuple):
    """The kind of write that one snapshot made to a partition, for each kind of file that it can have added there."""

    of_data: WriteTimes
    of_position_deletes: WriteTimes
    of_equality_deletes: WriteTimes

    def of_kind(self, kind: int) -> WriteTimes:
        if kind == DATA:
            return self.of_data
        return self.of_equality_deletes if kind == EQUALITY_DELETES else self.of_position_deletes


def latest_writes(writes: Iterable[WriteTimes]) -> WriteTimes:
    """The latest time of each kind of write."""
    times_by_kind = zip(NO_WRITES, *set(writes), strict=True)
    return WriteTimes(*map(max, times_by_kind))


def find_recent_writes(
    layout: Layout, tree: SnapshotTree, counts_appends: bool, history: Iterable[Snapshot], window_ms: int
) -> dict[Partition, WriteTimes]:
    """Find the partitions that were written within `window_ms` of the last write in `history`, and when.

    `history` has main's snapshots, newest first. `counts_appends` is for a table with hourly or daily partitions.
    """
    recent = {}  # by sequence number, or in format version 1 by snapshot id
    for snapshot in _last_writes(history, window_ms):
        if counts_appends or snapshot.operation != Operation.APPEND:
            key = sequence_number_of(layout, snapshot) or snapshot.snapshot_id
            recent[key] = _classify_write(layout, tree, snapshot, counts_appends)
    found: dict[Partition, WriteTimes] = {}
    if not recent:
        return found
    oldest = min(recent)
    for partition in layout.partitions:
        for files in partition.data_ranges + partition.delete_ranges:
            if 0 < files.manifest.listed.sequence_number < oldest:
                continue
            for key in _snapshots_that_added(files):
                writes = recent[key].of_kind(files.kind) if key in recent else NO_WRITES
                if writes is NO_WRITES:
                    continue
                earlier = found.get(partition, writes)
                # This is `latest_writes` of the two, inlined because it runs for each partition of each manifest.
                found[partition] = writes if earlier is writes else WriteTimes(*map(max, earlier, writes))
    return found


def find_partitions_in_grace_period(
    layout: Layout, tree: SnapshotTree, recent_writes: Mapping[Partition, WriteTimes], as_of_ms: int, rule: SizeRule
) -> set[Partition]:
    """Find the partitions that are being appended to or changed, and needed no rewrite 36 hours before `as_of_ms`."""
    partitions = [partition for partition, writes in recent_writes.items() if writes.appended_ms or writes.changed_ms]
    partitions = [each for each in partitions if each.file_count > 1 or each.delete_ranges]
    if not partitions:
        return set()
    start = start_of_grace_period(layout, tree, as_of_ms)
    if start is None:
        return set()
    earlier = (snapshot for snapshot in tree.main_history() if snapshot.snapshot_id not in start.later_ids)
    was_changed_before = any(snapshot.operation == Operation.OTHER_WRITE for snapshot in earlier)

    def has_only_recent_backlog(partition: Partition) -> bool:
        older = start.older_files([partition], rule)
        if rule.rewrites(older.count, older.size) or start.is_after_any(partition.delete_ranges):
            return False
        # A writer can merge an older delete file into a new one, and the older one's age is then lost.
        may_hide_older = partition.delete_ranges and was_changed_before and start.is_after_any(partition.data_ranges)
        return not may_hide_older

    return set(filter(has_only_recent_backlog, partitions))


def start_of_grace_period(layout: Layout, tree: SnapshotTree, as_of_ms: int) -> HistoryPoint | None:
    """The point in main's history 36 hours before `as_of_ms`. None if nothing has been committed since."""
    later = list(takewhile(lambda snapshot: snapshot.written_ms > as_of_ms - _GRACE_PERIOD_MS, tree.main_history()))
    return point_before(layout, later) if later else None


def is_written_in_bursts(tree: SnapshotTree, quiet_ms: int) -> bool:
    """Whether the writers paused at least twice for longer than the quiet time, in the 14 hours to the last write."""
    times = [snapshot.written_ms for snapshot in _last_writes(tree.main_history(), _TWO_PAUSES_MS)]
    long_pauses = [later - earlier for later, earlier in pairwise(times) if later - earlier > quiet_ms]
    return len(long_pauses) >= 2


def _last_writes(history: Iterable[Snapshot], window_ms: int) -> Iterator[Snapshot]:
    """Yield the newest write, and those within `window_ms` before it. Rewrites (`replace` snapshots) are skipped."""
    since_ms = None
    for snapshot in history:
        if snapshot.operation.is_replace:
            continue
        if since_ms is None:
            since_ms = snapshot.written_ms - window_ms
        if snapshot.written_ms <= since_ms:
            return
        yield snapshot


def _classify_write(layout: Layout, tree: SnapshotTree, snapshot: Snapshot, counts_appends: bool) -> _WritesByFileKind:
    """Decide whether each kind of file that a snapshot added counts as an append, an upsert or a change."""
    changed = WriteTimes(changed_ms=snapshot.written_ms)
    upserted = WriteTimes(upserted_ms=snapshot.written_ms)
    of_data = NO_WRITES
    if snapshot.operation == Operation.APPEND:
        of_data = WriteTimes(appended_ms=snapshot.written_ms) if counts_appends else NO_WRITES
    elif count_in(layout.metadata.snapshots[snapshot.snapshot_id].read_summary(), "deleted-data-files"):
        of_data = changed
    # A writer that upserts deletes by position only in the files of the same commit, which no compaction has seen.
    is_an_upsert = snapshot.streaming_writer is not None or tree.adds_equality_deletes(snapshot)
    return _WritesByFileKind(of_data, upserted if is_an_upsert else changed, upserted)


def _snapshots_that_added(files: FileRange) -> Collection[int]:
    """The sequence numbers of the snapshots that added these files, or in format version 1 their snapshot ids."""
    listed = files.manifest.listed
    existing_count, _, _ = files.manifest.digest.entry_counts
    if not existing_count:  # all its files came with the manifest
        return (listed.sequence_number or listed.added_snapshot_id or 0,)
    if not listed.sequence_number:
        return ()  # format version 1 does not tell which of a merged manifest's files are new
    return {listed.sequence_number if each < 0 else each for each in set(files.columns().file_sequences)}
