"""The snapshots that a writer or a reader still needs, whatever the table's retention says."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from icelens.analysis.retention.publishing import UNPUBLISHED_WORK_WAITS_MS, find_audit_branches, find_staged_writes
from icelens.analysis.retention.streaming_writers import find_sink_commits
from icelens.iceberg.snapshots import Operation, Ref, Snapshot, SnapshotTree
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS

_MOST_COMMITS_KEPT_FOR_A_READER = 100


class ProtectedCommit(NamedTuple):
    index_in_tree: int
    reason: str


class Readers(NamedTuple):
    """How far streaming readers are allowed for. Metadata does not show them."""

    lag_ms: int  # how far behind one may be. With 0, only readers that have caught up are allowed for
    is_affordable: Callable[[list[int]], bool]  # takes the commits of main that would be kept for one
    to_erase: set[int]  # the commits that no reader keeps, as they hold deleted rows that must go


class ProtectedSnapshots:
    """Whoever needs a snapshot walks to it from a branch's head, so all the snapshots between must stay too."""

    def __init__(self, tree: SnapshotTree, now_ms: int, writer_state_ms: int, readers: Readers | None) -> None:
        self._tree = tree
        self._now_ms = now_ms
        self._since_ms = now_ms - writer_state_ms
        self._main_line = tree.main_indexes()
        self.snapshots: list[ProtectedCommit] = []
        self.needed: set[int] = set()
        self.needed_by_writers: set[int] = set()  # by sinks and staged writes, which cannot start afresh
        self.streaming_branches: set[str] = set()
        # A paused sink's uncommitted files look like orphans. None of them is older than this.
        self.streaming_cutoff_ms: int | None = None
        # The staged writes that a rewrite would keep from being published: those of the last week, and older ones.
        self.waiting_overwrites: list[Snapshot] = []
        self.overdue_overwrites: list[Snapshot] = []
        self.audit_branches = find_audit_branches(tree, now_ms, writer_state_ms)
        if writer_state_ms:
            if readers:
                self._protect_readers(readers)
            self._protect_sinks()
            self._protect_staged_writes()
            self._protect_fast_forwards()
            self.needed |= self.needed_by_writers

        ends_ms = [tree.snapshots[index].written_ms + writer_state_ms for index, _ in self.snapshots]
        ends_ms += [branch.in_use_until_ms for branch in self.audit_branches]
        ends_ms += [commit.written_ms + UNPUBLISHED_WORK_WAITS_MS for commit in self.waiting_overwrites]
        if self.snapshots and readers:
            ends_ms += [tree.snapshots[index].written_ms + readers.lag_ms for index in self._main_line]
        self.changes_ms = min((end_ms for end_ms in ends_ms if end_ms >= now_ms), default=None)

    @property
    def reused_branch(self) -> Ref | None:
        """The branch that must be fast-forwarded after each rewrite, if there is one and no other is in use."""
        if len(self.audit_branches) == 1 and self.audit_branches[0].is_standing:
            return self.audit_branches[0].ref
        return None

    def _protect(self, index: int, reason: str) -> bool:
        """Returns whether the commit is young enough to be protected."""
        is_recent = self._tree.snapshots[index].written_ms >= self._since_ms
        if is_recent:
            self.snapshots.append(ProtectedCommit(index, reason))
        return is_recent

    def _protect_readers(self, readers: Readers) -> None:
        """A reader's offset stays at the last write that it read. One that skips deletes stays at the last append."""
        line = takewhile(lambda index: index not in readers.to_erase, self._main_line[1:])
        commits = [self._tree.snapshots[index] for index in (*self._main_line[:1], *line)]
        writes = [depth for depth, commit in enumerate(commits) if not commit.operation.is_replace]
        if not writes:
            return
        if self._protect(self._main_line[writes[0]], "the last write, where streaming readers resume"):
            self.needed.update(self._main_line[: writes[0] + 1])

        near = [depth for depth in writes if depth <= _MOST_COMMITS_KEPT_FOR_A_READER]
        read = [depth for depth in near if commits[depth].written_ms < self._now_ms - readers.lag_ms]
        read = read if readers.lag_ms else []
        appends = [depth for depth in near if commits[depth].operation == Operation.APPEND]
        offsets = dict.fromkeys(appends[:1], "the last append, where readers that skip other writes resume")
        for depth in (*read[:1], *[depth for depth in read if depth in appends][:1]):
            offsets.setdefault(depth, "where a streaming reader that has not read the newest writes resumes")
        for depth, reason in offsets.items():
            kept = self._main_line[: depth + 1]
            if depth > writes[0] and readers.is_affordable(kept) and self._protect(kept[-1], reason):
                self.needed.update(kept)

    def _protect_sinks(self) -> None:
        tree = self._tree
        visited: set[int] = set()
        for branch in tree.refs:
            if branch.type != "branch":
                continue
            # Where it meets an earlier branch's history, the sinks are that branch's.
            line = list(takewhile(lambda index: index not in visited, tree.ancestors(branch.snapshot_index)))
            visited.update(line)
            deepest = -1
            for depth, reason, is_last in find_sink_commits(tree, line):
                if self._protect(line[depth], reason):
                    deepest = max(deepest, depth)
                    self.streaming_branches.add(branch.name)
                    cutoff_ms = tree.snapshots[line[depth]].written_ms - ORPHAN_AGE_MS
                    if is_last:
                        self.streaming_cutoff_ms = min(cutoff_ms, self.streaming_cutoff_ms or cutoff_ms)
            self.needed_by_writers.update(line[: deepest + 1])

    def _protect_staged_writes(self) -> None:
        bases = set()
        for index, is_spoiled_by_a_rewrite in find_staged_writes(self._tree):
            commit = self._tree.snapshots[index]
            if not self._protect(index, "a staged write that is not published"):
                continue
            self.needed_by_writers.add(index)
            if commit.operation != Operation.APPEND:
                bases.add(commit.parent)
            if is_spoiled_by_a_rewrite and commit.written_ms + UNPUBLISHED_WORK_WAITS_MS > self._now_ms:
                self.waiting_overwrites.append(commit)
            elif is_spoiled_by_a_rewrite:
                self.overdue_overwrites.append(commit)
        deepest = max((depth for depth, index in enumerate(self._main_line) if index in bases), default=-1)
        self.needed_by_writers.update(self._main_line[: deepest + 1])

    def _protect_fast_forwards(self) -> None:
        """A fast-forward needs an unbroken line from the branch's head to main's."""
        tree = self._tree
        visited = {tree.current}
        for branch in self.audit_branches:
            if branch.shown_by is not None:  # an expiry would also cut it from the snapshot log
                self.needed.add(branch.shown_by)
                if branch.shown_by in self._main_line:
                    self.needed.update(self._main_line[: self._main_line.index(branch.shown_by)])
                reason = f"a commit which shows that main is fast-forwarded to branch {branch.ref.name} again and again"
                self.snapshots.append(ProtectedCommit(branch.shown_by, reason))
            if branch.is_standing:
                self.needed.update(tree.since_the_last_write())
                continue
            for index in takewhile(lambda index: index not in visited, tree.ancestors(branch.ref.snapshot_index)):
                visited.add(index)
                self.needed.add(index)
                if tree.snapshots[index].parent == tree.current:
                    reason = f"the first commit by which branch {branch.ref.name} is ahead of main"
                    self.snapshots.append(ProtectedCommit(index, reason))
