"""Finds the work that waits to be published to main: staged writes, and branches that main is moved to."""

from typing import NamedTuple

from icelens.clock import DAY_MS
from icelens.iceberg.snapshots import NO_PARENT, Operation, Ref, SnapshotLogEntry, SnapshotTree

UNPUBLISHED_WORK_WAITS_MS = 7 * DAY_MS  # after that, a branch or a staged write no longer holds rewrites back


class AuditBranch(NamedTuple):
    """A branch that main can be fast-forwarded to only while nothing else commits to main.

    It is either ahead of main, with a load that waits, or *standing*: main takes its head again and again, and it has
    all of main's rows now.
    """

    ref: Ref
    is_standing: bool
    in_use_until_ms: int
    shown_by: int | None  # the index of the oldest commit that shows that main takes a branch's head again and again


class StagedWrite(NamedTuple):
    index_in_tree: int
    is_spoiled_by_a_rewrite: bool  # it can be published now, and could not be after one


def find_audit_branches(tree: SnapshotTree, now_ms: int, writer_state_ms: int) -> list[AuditBranch]:
    branches = [ref for ref in tree.refs[1:] if ref.type == "branch"]
    if not branches:
        return []
    ahead = {ref.name for ref in tree.branches_ahead_of_main()}
    with_mains_rows = tree.since_the_last_write()
    publications = _find_publications(tree)
    recurs_until_ms = publications[-2].at_ms + writer_state_ms if len(publications) > 1 else 0
    shown_by = publications[-2].to_index if recurs_until_ms > now_ms else None
    found = []
    for ref in branches:
        if ref.name in ahead:
            until_ms = max(tree.snapshots[ref.snapshot_index].written_ms + UNPUBLISHED_WORK_WAITS_MS, recurs_until_ms)
            found.append(AuditBranch(ref, False, until_ms, shown_by))
        elif ref.snapshot_index in with_mains_rows:
            found.append(AuditBranch(ref, True, recurs_until_ms, shown_by))
    return [branch for branch in found if branch.in_use_until_ms > now_ms]


def _find_publications(tree: SnapshotTree) -> list[SnapshotLogEntry]:
    """Main's moves to a commit that had been written before, oldest first. A rollback moves it back."""
    found = []
    for move in tree.irregular_log_entries:
        if move.to_index is not None:
            written_ms = tree.snapshots[move.to_index].written_ms
            if written_ms < move.at_ms and (
                move.from_index is None or tree.snapshots[move.from_index].written_ms <= written_ms
            ):
                found.append(move)
    return sorted(found, key=lambda move: move.at_ms)


def find_staged_writes(tree: SnapshotTree) -> list[StagedWrite]:
    """The staged writes that can still reach main, or that only a rewrite has kept from it."""
    staged = [index for index, commit in enumerate(tree.snapshots) if commit.is_unpublished]
    if not staged:
        return []
    on_main = {*tree.main_indexes(), NO_PARENT}
    with_mains_rows = tree.since_the_last_write() or [NO_PARENT]
    found = []
    for index in staged:
        commit = tree.snapshots[index]
        if commit.operation == Operation.APPEND:
            found.append(StagedWrite(index, is_spoiled_by_a_rewrite=False))
        elif "replace-partitions" in tree.summary_keys_of(commit):  # it is applied again, while main has its parent
            if commit.parent in on_main:
                found.append(StagedWrite(index, is_spoiled_by_a_rewrite=True))
        elif commit.parent in with_mains_rows:  # only a fast-forward can publish it
            found.append(StagedWrite(index, is_spoiled_by_a_rewrite=commit.parent == with_mains_rows[0]))
    return found
