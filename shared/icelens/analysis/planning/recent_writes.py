"""Which partitions a table's last writes went to. Facts know no clock, so all is measured back from the last write."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from icelens.analysis.planning.ages import Moment, moment_before, sequence_number_of
from icelens.analysis.planning.sizes import SizeRule
from icelens.clock import HOUR_MS
from icelens.iceberg.digest import DATA, EQUALITY_DELETES
from icelens.iceberg.layout import FileRange, Layout, Partition
from icelens.iceberg.metadata import count_in
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

YOUNG_MS = 36 * HOUR_MS
_TWO_BATCHES_MS = 14 * HOUR_MS  # of a writer that comes at least four times a day


class WriteTimes(NamedTuple):
    """When each kind of write last came. Zero is not lately."""

    appended_ms: int = 0  # to an hour or a day
    upserted_ms: int = 0  # by equality deletes, or the position deletes of a sink that upserts
    changed_ms: int = 0  # by other position deletes, or by rewriting files


NO_WRITES = WriteTimes()


class _Write(NamedTuple):
    """What one commit's files of each kind stand for."""

    of_data: WriteTimes
    of_position_deletes: WriteTimes
    of_equality_deletes: WriteTimes

    def of_kind(self, kind: int) -> WriteTimes:
        if kind == DATA:
            return self.of_data
        return self.of_equality_deletes if kind == EQUALITY_DELETES else self.of_position_deletes


def latest(writes: Iterable[WriteTimes]) -> WriteTimes:
    return WriteTimes(*map(max, zip(NO_WRITES, *set(writes), strict=True)))


def find_recent_writes(
    layout: Layout, tree: SnapshotTree, is_by_time: bool, history: Iterable[Snapshot], window_ms: int
) -> dict[Partition, WriteTimes]:
    """Of the commits within a window of the last write. `history` is main's, newest first."""
    recent = {}  # by sequence number, or in format version 1 by snapshot id
    for commit in _last_writes(history, window_ms):
        if is_by_time or commit.operation != Operation.APPEND:
            key = sequence_number_of(layout, commit) or commit.snapshot_id
            recent[key] = _describe(layout, tree, commit, is_by_time)
    found: dict[Partition, WriteTimes] = {}
    if not recent:
        return found
    oldest = min(recent)
    for partition in layout.partitions:
        for files in partition.data_ranges + partition.delete_ranges:
            if 0 < files.manifest.listed.sequence_number < oldest:
                continue
            for key in _adding_commits(files):
                writes = recent[key].of_kind(files.kind) if key in recent else NO_WRITES
                earlier = found.get(partition, writes)
                if writes is not NO_WRITES:
                    found[partition] = writes if earlier is writes else WriteTimes(*map(max, earlier, writes))
    return found


def find_young(
    layout: Layout, tree: SnapshotTree, written: Mapping[Partition, WriteTimes], as_of_ms: int, rule: SizeRule
) -> set[Partition]:
    """Those of the partitions being appended to or changed whose decay is all from the 36 hours before a time."""
    partitions = [partition for partition, writes in written.items() if writes.appended_ms or writes.changed_ms]
    partitions = [each for each in partitions if each.file_count > 1 or each.delete_ranges]
    if not partitions:
        return set()
    moment = start_of_youth(layout, tree, as_of_ms)
    if moment is None:
        return set()
    earlier = (commit for commit in tree.main_history() if commit.snapshot_id not in moment.later_ids)
    was_changed_before = any(commit.operation == Operation.OTHER_WRITE for commit in earlier)

    def is_young(partition: Partition) -> bool:
        older = moment.older_part([partition], rule)
        if rule.rewrites(older.count, older.size) or moment.is_after_any(partition.delete_ranges):
            return False
        # A new delete can take in an older one, whose age is then lost.
        return not (partition.delete_ranges and was_changed_before and moment.is_after_any(partition.data_ranges))

    return set(filter(is_young, partitions))


def start_of_youth(layout: Layout, tree: SnapshotTree, as_of_ms: int) -> Moment | None:
    """The moment 36 hours before a time. None if nothing has been committed since."""
    later = list(takewhile(lambda commit: commit.written_ms > as_of_ms - YOUNG_MS, tree.main_history()))
    return moment_before(layout, later) if later else None


def rests_between_batches(tree: SnapshotTree, quiet_ms: int) -> bool:
    """Whether the writers have lately paused twice for longer than the quiet time."""
    times = [commit.written_ms for commit in _last_writes(tree.main_history(), _TWO_BATCHES_MS)]
    return sum(later - earlier > quiet_ms for later, earlier in pairwise(times)) >= 2


def _last_writes(history: Iterable[Snapshot], window_ms: int) -> Iterator[Snapshot]:
    since_ms = None
    for commit in history:
        if commit.operation.is_replace:
            continue
        if since_ms is None:
            since_ms = commit.written_ms - window_ms
        if commit.written_ms <= since_ms:
            return
        yield commit


def _describe(layout: Layout, tree: SnapshotTree, commit: Snapshot, is_by_time: bool) -> _Write:
    changed = WriteTimes(changed_ms=commit.written_ms)
    upserted = WriteTimes(upserted_ms=commit.written_ms)
    of_data = NO_WRITES
    if commit.operation == Operation.APPEND:
        of_data = WriteTimes(appended_ms=commit.written_ms) if is_by_time else NO_WRITES
    elif count_in(layout.metadata.snapshots[commit.snapshot_id].read_summary(), "deleted-data-files"):
        of_data = changed
    # A sink that upserts deletes by position only in the files of the same commit, which no compaction has seen.
    is_an_upsert = commit.streaming_writer is not None or tree.adds_equality_deletes(commit)
    return _Write(of_data, upserted if is_an_upsert else changed, upserted)


def _adding_commits(files: FileRange) -> Collection[int]:
    listed = files.manifest.listed
    existing_count, _, _ = files.manifest.digest.entry_counts
    if not existing_count:
        return (listed.sequence_number or listed.added_snapshot_id or 0,)
    if not listed.sequence_number:
        return ()  # format version 1 does not tell which of a merged manifest's files are new
    return {listed.sequence_number if each < 0 else each for each in set(files.columns().file_sequences)}
