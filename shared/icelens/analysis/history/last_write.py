"""Finds when a table was last written, which decides whether it is idle.

A *write* is a commit that is no rewrite, on any branch or staged, or a change of main's current snapshot that changes
its rows, such as a rollback. So a delete is a write, and a compaction, an expiry or a change of properties is none.

An idle table may be deleted, so it must never seem idle for longer than it was. Where the table no longer shows what a
commit did, that commit is taken for a write, at the latest time at which it can have happened.
"""

from collections.abc import Iterator
from typing import NamedTuple

from icelens.analysis.history.write_memory import WriteMemory
from icelens.iceberg.snapshots import EXPIRED_PARENT, Snapshot, SnapshotTree


class WriteTime(NamedTuple):
    """A time after which a table was not written."""

    at_ms: int
    is_exact: bool  # a write happened at that time. Otherwise the last one may be much older, or there was none


def newest_write_snapshot(tree: SnapshotTree) -> Snapshot | None:
    """The newest snapshot that is no rewrite, on any branch or on none."""
    writes = (snapshot for snapshot in tree.snapshots if not snapshot.operation.is_replace)
    return max(writes, key=lambda snapshot: (snapshot.written_ms, snapshot.sequence_number), default=None)


def find_last_write(tree: SnapshotTree, updated_ms: int, memory: WriteMemory | None) -> WriteTime | None:
    """When the table was last written, or None if nothing dates that. `updated_ms` is its `last-updated-ms`."""
    times = [WriteTime(at_ms, is_exact=False) for at_ms in _ends_of_gaps_ms(tree, updated_ms, memory)]
    if memory:
        times.append(WriteTime(memory.at_ms, memory.is_exact))
    if snapshot := newest_write_snapshot(tree):
        times.append(WriteTime(snapshot.written_ms, is_exact=True))
    for entry in reversed(tree.irregular_log_entries):
        if _source_of_rows(tree, entry.from_index) != _source_of_rows(tree, entry.to_index):
            times.append(WriteTime(entry.at_ms, is_exact=entry.from_index is not None))
            break
    return max((time for time in times if time.at_ms > 0), default=None)


def _ends_of_gaps_ms(tree: SnapshotTree, updated_ms: int, memory: WriteMemory | None) -> Iterator[int]:
    """Yields the time by which each stretch of unknown commits, such as expired ones, had ended."""
    # Every commit takes the next sequence number, so a missing one shows a commit to a branch that has since gone.
    # Format version 1 has only zeros.
    known_numbers = {0, *(snapshot.sequence_number for snapshot in tree.snapshots)}
    for snapshot in tree.snapshots:
        follows_a_gap = snapshot.parent == EXPIRED_PARENT or max(0, snapshot.sequence_number - 1) not in known_numbers
        if follows_a_gap and not (memory and memory.knows_commits_before(snapshot, tree)):
            yield snapshot.written_ms
    # With no current snapshot, the table is new, or was emptied by a REPLACE TABLE. Neither leaves a time of its own.
    ends_in_a_gap = tree.current is None or tree.last_sequence_number not in known_numbers
    if ends_in_a_gap and not (memory and memory.knows_latest_commit(tree)):
        yield updated_ms


def _source_of_rows(tree: SnapshotTree, index: int | None) -> int | None:
    """The index of the oldest ancestor that only rewrites separate from this snapshot. Both have the same rows."""
    if index is None:
        return None
    for source in tree.ancestors(index):
        if not tree.snapshots[source].operation.is_replace:
            break
    return source
