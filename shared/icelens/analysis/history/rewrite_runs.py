"""Groups the rewrite snapshots on main into runs.

A run is one call of a procedure such as `rewrite_data_files`. With partial progress, one call makes several snapshots.
"""

from collections.abc import Mapping
from itertools import takewhile

from icelens.clock import HOUR_MS
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

_LONGEST_PAUSE_MS = 6 * HOUR_MS  # the longest time between two commits of one run

RewriteRun = list[Snapshot]  # the snapshots of one run, oldest first


def find_rewrite_runs(tree: SnapshotTree, starts: Mapping[int, int]) -> list[RewriteRun]:
    """Return the rewrite runs on main, oldest first.

    `starts` maps a compaction's snapshot id to the sequence number at which it chose its files, where that is known.
    """
    rewrites = [snapshot for snapshot in tree.main_history() if snapshot.operation.is_replace]
    runs: list[RewriteRun] = []
    for snapshot in reversed(rewrites):
        if runs and _are_in_same_run(runs[-1][-1], snapshot, starts):
            runs[-1].append(snapshot)
        else:
            runs.append([snapshot])
    return runs


def are_from_same_job(earlier: Snapshot, later: Snapshot) -> bool:
    """Whether two rewrites' summaries name the same engine job, and they were committed under six hours apart."""
    job = _job_of(earlier)
    return job is not None and job == _job_of(later) and later.written_ms - earlier.written_ms < _LONGEST_PAUSE_MS


def find_futile_compaction(tree: SnapshotTree, starts: Mapping[int, int]) -> RewriteRun | None:
    """Return the last compaction run, if both it and the one before failed to lower the file count.

    The result is None if the table has been written to since the earlier of the two ended. `starts` is as for
    `find_rewrite_runs`.
    """
    since_last_write = takewhile(lambda snapshot: snapshot.operation.is_replace, tree.main_history())
    ids_since_last_write = {snapshot.snapshot_id for snapshot in since_last_write}
    if len(ids_since_last_write) < 2:
        return None
    compactions = [run for run in find_rewrite_runs(tree, starts) if run[0].operation == Operation.COMPACTION]
    if len(compactions) < 2:
        return None
    previous, last = compactions[-2:]
    if previous[-1].snapshot_id not in ids_since_last_write:
        return None
    return last if _left_as_many_files(previous) and _left_as_many_files(last) else None


def _job_of(snapshot: Snapshot) -> str | None:
    return snapshot.rewrite_summary.job if snapshot.rewrite_summary else None


def _left_as_many_files(run: RewriteRun) -> bool:
    """Whether a run removed some files, and added at least as many."""
    summaries = [snapshot.rewrite_summary for snapshot in run if snapshot.rewrite_summary]
    removed_count = sum(summary.removed_count or 0 for summary in summaries)
    added_count = sum(summary.added_count or 0 for summary in summaries)
    return 0 < removed_count <= added_count


def _are_in_same_run(earlier: Snapshot, later: Snapshot, starts: Mapping[int, int]) -> bool:
    """Whether two consecutive rewrites come from one call, going by when they chose their files, or by their job."""
    if earlier.operation != later.operation or later.operation not in (Operation.COMPACTION, Operation.DELETE_REWRITE):
        return False
    if earlier.snapshot_id in starts and later.snapshot_id in starts:
        return starts[earlier.snapshot_id] == starts[later.snapshot_id]
    if starts.get(later.snapshot_id, -1) >= earlier.sequence_number:
        return False  # the later one chose its files after the earlier one had committed
    return are_from_same_job(earlier, later)
