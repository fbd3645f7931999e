"""Groups main's rewrite commits by the call that made them."""

from collections.abc import Mapping
from itertools import takewhile

from icelens.clock import HOUR_MS
from icelens.iceberg.snapshots import Commit, Operation, SnapshotTree

_LONGEST_PAUSE_MS = 6 * HOUR_MS  # between two commits of one call

Call = list[Commit]  # oldest first


def find_calls(tree: SnapshotTree, starts: Mapping[int, int]) -> list[Call]:
    """Oldest first. `starts` has the sequence number at which a compaction chose its files, where that is known."""
    calls: list[Call] = []
    for commit in reversed([commit for commit in tree.main_history() if commit.operation.is_replace]):
        if calls and _continues(calls[-1][-1], commit, starts):
            calls[-1].append(commit)
        else:
            calls.append([commit])
    return calls


def is_of_one_job(earlier: Commit, later: Commit) -> bool:
    jobs = {commit.replaced and commit.replaced.job for commit in (earlier, later)}
    return len(jobs) == 1 and None not in jobs and later.written_ms - earlier.written_ms < _LONGEST_PAUSE_MS


def find_futile_call(tree: SnapshotTree, starts: Mapping[int, int]) -> Call | None:
    """The last compaction, if it and the one before left as many files as they found, and nothing was written since."""
    since_the_write = {
        each.snapshot_id for each in takewhile(lambda each: each.operation.is_replace, tree.main_history())
    }
    if len(since_the_write) < 2:
        return None
    compactions = [call for call in find_calls(tree, starts) if call[0].operation == Operation.COMPACTION][-2:]
    if len(compactions) < 2 or compactions[0][-1].snapshot_id not in since_the_write:
        return None
    return compactions[-1] if all(map(_left_as_many_files, compactions)) else None


def _left_as_many_files(call: Call) -> bool:
    totals = [commit.replaced for commit in call if commit.replaced]
    removed_count = sum(each.removed_count or 0 for each in totals)
    return 0 < removed_count <= sum(each.added_count or 0 for each in totals)


def _continues(earlier: Commit, later: Commit, starts: Mapping[int, int]) -> bool:
    if earlier.operation != later.operation or later.operation not in (Operation.COMPACTION, Operation.DELETE_REWRITE):
        return False
    if earlier.snapshot_id in starts and later.snapshot_id in starts:
        return starts[earlier.snapshot_id] == starts[later.snapshot_id]
    if starts.get(later.snapshot_id, -1) >= earlier.sequence_number:
        return False  # it chose its files after that commit
    return is_of_one_job(earlier, later)
