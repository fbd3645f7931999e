"""Finds the write-audit-publish work that waits to reach main: staged writes, and audit branches.

A rewrite commits to main, which can make such work impossible to publish. A snapshot is identified by its index in
`SnapshotTree.snapshots`.
"""

from typing import NamedTuple

from icelens.clock import DAY_MS
from icelens.iceberg.snapshots import NO_PARENT, Operation, Ref, SnapshotLogEntry, SnapshotTree

UNPUBLISHED_WORK_WAITS_MS = 7 * DAY_MS  # how long rewrites wait for a branch or a staged write to be published


class AuditBranch(NamedTuple):
    """A branch that main can be fast-forwarded to, but only while nothing else commits to main.

    Either it is ahead of main, with a load that waits to be published, or it is *reused*: it has the same rows as main
    now, and main has been fast-forwarded again and again, so another load is expected.
    """

    ref: Ref
    is_reused: bool  # false if it is ahead of main
    in_use_until_ms: int  # when the branch is taken to be abandoned, unless it is used again
    # The index of the snapshot that main's second most recent fast-forward moved it to. None unless that was recent.
    evidence_of_reuse: int | None


class StagedWrite(NamedTuple):
    """A snapshot that was committed with a `wap.id`, and has not been published."""

    index_in_tree: int
    is_spoiled_by_a_rewrite: bool  # it can be published now, and could not be after a rewrite


def find_audit_branches(tree: SnapshotTree, now_ms: int, writer_state_ms: int) -> list[AuditBranch]:
    """The audit branches that are still in use.

    A branch that is ahead of main is in use for a week after its last commit. Any audit branch is also in use while
    main's last two fast-forwards are both younger than `writer_state_ms`. That is `icelens.writer_state_days`: how long
    a job may pause and still be expected back.
    """
    branches = [ref for ref in tree.refs[1:] if ref.type == "branch"]  # the first ref is main
    if not branches:
        return []
    ahead = {ref.name for ref in tree.branches_ahead_of_main()}
    # Main's last write and the rewrites after it all have the same rows as its current snapshot.
    with_mains_rows = tree.since_the_last_write()
    fast_forwards = _find_fast_forwards(tree)
    reused_until_ms = fast_forwards[-2].at_ms + writer_state_ms if len(fast_forwards) > 1 else 0
    evidence = fast_forwards[-2].to_index if reused_until_ms > now_ms else None
    found = []
    for ref in branches:
        if ref.name in ahead:
            until_ms = max(tree.snapshots[ref.snapshot_index].written_ms + UNPUBLISHED_WORK_WAITS_MS, reused_until_ms)
            found.append(AuditBranch(ref, is_reused=False, in_use_until_ms=until_ms, evidence_of_reuse=evidence))
        elif ref.snapshot_index in with_mains_rows:
            found.append(AuditBranch(ref, is_reused=True, in_use_until_ms=reused_until_ms, evidence_of_reuse=evidence))
    return [branch for branch in found if branch.in_use_until_ms > now_ms]


def _find_fast_forwards(tree: SnapshotTree) -> list[SnapshotLogEntry]:
    """The snapshot log's entries that moved main forward to a snapshot that already existed, oldest first."""
    found = []
    for entry in tree.irregular_log_entries:  # the changes of main's current snapshot that were not plain commits
        if entry.to_index is None:
            continue
        written_ms = tree.snapshots[entry.to_index].written_ms
        is_rollback = entry.from_index is not None and tree.snapshots[entry.from_index].written_ms > written_ms
        if written_ms < entry.at_ms and not is_rollback:
            found.append(entry)
    return sorted(found, key=lambda entry: entry.at_ms)


def find_staged_writes(tree: SnapshotTree) -> list[StagedWrite]:
    """The staged writes that can still be published, or that could be if no rewrite had been committed since."""
    staged = [index for index, snapshot in enumerate(tree.snapshots) if snapshot.is_unpublished]
    if not staged:
        return []
    on_main = {*tree.main_indexes(), NO_PARENT}
    # The snapshots with main's present rows: the current one first, then back through any rewrites to the last write.
    with_mains_rows = tree.since_the_last_write() or [NO_PARENT]
    found = []
    for index in staged:
        snapshot = tree.snapshots[index]
        if snapshot.operation == Operation.APPEND:
            found.append(StagedWrite(index, is_spoiled_by_a_rewrite=False))
        elif "replace-partitions" in tree.summary_keys_of(snapshot):
            # A cherry-pick applies a dynamic overwrite again, for as long as main has its parent.
            if snapshot.parent in on_main:
                found.append(StagedWrite(index, is_spoiled_by_a_rewrite=True))
        elif snapshot.parent in with_mains_rows:
            # Only a fast-forward can publish any other write, so its parent must still be the current snapshot.
            found.append(StagedWrite(index, is_spoiled_by_a_rewrite=snapshot.parent == with_mains_rows[0]))
    return found
