"""Groups main's rewrite commits by the call that made them."""

from collections.abc import Mapping
from itertools import takewhile

from icelens.clock import HOUR_MS
from icelens.iceberg.snapshots import Operation, Snapshot, SnapshotTree

_LONGEST_PAUSE_MS = 6 * HOUR_MS  # between two commits of one call

RewriteRun = list[Snapshot]  # oldest first


def find_rewrite_runs(tree: SnapshotTree, starts: Mapping[int, int]) -> list[RewriteRun]:
    """Oldest first. `starts` has the sequence number at which a compaction chose its files, where that is known."""
    calls: list[RewriteRun] = []
    for commit in reversed([commit for commit in tree.main_history() if commit.operation.is_replace]):
        if calls and _continues(calls[-1][-1], commit, starts):
            calls[-1].append(commit)
        else:
            calls.append([commit])
    return calls


def are_from_same_job(earlier: Snapshot, later: Snapshot) -> bool:
    jobs = {commit.rewrite_summary and commit.rewrite_summary.job for commit in (earlier, later)}
    return len(jobs) == 1 and None not in jobs and later.written_ms - earlier.written_ms < _LONGEST_PAUSE_MS


def find_futile_compaction(tree: SnapshotTree, starts: Mapping[int, int]) -> RewriteRun | None:
    """The last compaction, if it and the one before left as many files as they found, and nothing was written since."""
    since_the_write = {
        each.snapshot_id for each in takewhile(lambda each: each.operation.is_replace, tree.main_history())
    }
    if len(since_the_write) < 2:
        return None
    compactions = [call for call in find_rewrite_runs(tree, starts) if call[0].operation == Operation.COMPACTION][-2:]
    if len(compactions) < 2 or compactions[0][-1].snapshot_id not in since_the_write:
        return None
    return compactions[-1] if all(map(_left_as_many_files, compactions)) else None


def _left_as_many_files(call: RewriteRun) -> bool:
    totals = [commit.rewrite_summary for commit in call if commit.rewrite_summary]
    removed_count = sum(each.removed_count or 0 for each in totals)
    return 0 < removed_count <= sum(each.added_count or 0 for each in totals)


def _continues(earlier: Snapshot, later: Snapshot, starts: Mapping[int, int]) -> bool:
    if earlier.operation != later.operation or later.operation not in (Operation.COMPACTION, Operation.DELETE_REWRITE):
        return False
    if earlier.snapshot_id in starts and later.snapshot_id in starts:
        return starts[earlier.snapshot_id] == starts[later.snapshot_id]
    if starts.get(later.snapshot_id, -1) >= earlier.sequence_number:
        return False  # it chose its files after that commit
    return are_from_same_job(earlier, later)
