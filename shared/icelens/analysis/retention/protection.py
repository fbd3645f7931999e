"""Finds the protected snapshots: those that a writer or a reader still needs, whatever the table's retention says.

They are where streaming readers resume, where streaming writers keep their progress, staged writes that are not yet
published, the snapshots that a branch needs for a fast-forward, and the *way back* from a loss of rows.
`icelens.writer_state_days` sets how long a snapshot stays protected. A way back stays until its loss lapses.

A snapshot is identified by its index in `SnapshotTree.snapshots`. Its *depth* is its place in a branch's ancestry,
where the branch's current snapshot has 0. A *write* is any commit but a rewrite (Iceberg's `replace` operation).
"""

from collections.abc import Callable, Collection, Mapping
from itertools import takewhile
from typing import NamedTuple

from icelens.analysis.retention.publishing import UNPUBLISHED_WORK_WAITS_MS, find_audit_branches, find_staged_writes
from icelens.analysis.retention.streaming_writers import find_progress_snapshots
from icelens.iceberg.snapshots import Operation, Ref, Snapshot, SnapshotTree
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS

_MAX_DEPTH_FOR_A_READER = 100  # how far back on main an offset older than the last write is still protected
_WAY_BACK = "the way back from a loss of rows, which stays until rows_lost ends or is muted"


class SnapshotToKeep(NamedTuple):
    """One protected snapshot, and why it is protected."""

    index_in_tree: int
    reason: str  # what the snapshot is, for the user, such as "the last commit of a Flink sink"


class ReaderAllowance(NamedTuple):
    """How much history to keep for streaming readers. It is an assumption, because metadata does not show them."""

    lag_ms: int  # how far behind a reader may be. With 0, only readers that have caught up are allowed for
    is_affordable: Callable[[list[int]], bool]  # whether these snapshots of main are small enough to keep for a reader
    # The snapshots that must not be kept for readers. They still hold deleted rows, which `icelens.erase_within_days`
    # requires to be gone from storage.
    to_erase: set[int]


class ProtectedSnapshots:
    """The protected snapshots of one table at one moment.

    A job finds its snapshot by walking back from a branch's current one, so all the snapshots between must stay too.
    `writer_state_ms` is how long protection lasts, and 0 protects nothing. Without `readers`, nothing is kept for them.
    `ways_back` has the snapshots from before a loss of rows, each with until when it must stay.
    """

    def __init__(
        self,
        tree: SnapshotTree,
        now_ms: int,
        writer_state_ms: int,
        readers: ReaderAllowance | None,
        ways_back: Mapping[int, int],
    ) -> None:
        self._tree = tree
        self._now_ms = now_ms
        self._since_ms = now_ms - writer_state_ms
        self._main = tree.main_indexes()  # newest first
        self.snapshots: list[SnapshotToKeep] = []  # the protected snapshots themselves
        self.needed: set[int] = set()  # their indexes, and those of the snapshots on the way back to them
        # The part of `needed` that is for streaming writers and staged writes, which cannot start afresh.
        self.needed_by_writers: set[int] = set()
        self.ways_back: set[int] = set()  # the part of `needed` that is for undoing a loss of rows
        self.streaming_branches: set[str] = set()  # the names of the branches that streaming writers commit to
        # A paused streaming writer's uncommitted files look like orphans. None of them was written before this time.
        self.streaming_cutoff_ms: int | None = None
        # The staged writes that can only be published by a fast-forward, which a rewrite's commit to main would
        # prevent: those of the last week, and older ones.
        self.waiting_overwrites: list[Snapshot] = []
        self.overdue_overwrites: list[Snapshot] = []
        # The write-audit-publish branches that are in use, to which main may be fast-forwarded.
        self.audit_branches = find_audit_branches(tree, now_ms, writer_state_ms)
        if writer_state_ms:
            if readers:
                self._protect_readers(readers)
            self._protect_streaming_writers()
            self._protect_staged_writes()
            self._protect_fast_forwards()
            self._protect_ways_back(ways_back)
            self.needed |= self.needed_however_late

        ends_ms = [tree.snapshots[index].written_ms + writer_state_ms for index, _ in self.snapshots]
        ends_ms += ways_back.values()
        ends_ms += [branch.in_use_until_ms for branch in self.audit_branches]
        ends_ms += [snapshot.written_ms + UNPUBLISHED_WORK_WAITS_MS for snapshot in self.waiting_overwrites]
        if self.snapshots and readers:
            ends_ms += [tree.snapshots[index].written_ms + readers.lag_ms for index in self._main]
        # The next time at which the clock alone may change any of the above.
        self.changes_ms = min((end_ms for end_ms in ends_ms if end_ms >= now_ms), default=None)

    @property
    def needed_however_late(self) -> set[int]:
        """The part of `needed` that must also survive an expiry that runs late, because nothing could replace it."""
        return self.needed_by_writers | self.ways_back

    @property
    def branches_in_use(self) -> set[str]:
        """The names of the branches that a streaming writer commits to, or that a job publishes to main."""
        return self.streaming_branches | {branch.ref.name for branch in self.audit_branches}

    @property
    def reused_branch(self) -> Ref | None:
        """The branch that a job regularly writes to and then publishes to main, if no other audit branch is in use.

        It must be fast-forwarded to main after each rewrite, or the job's next write could not be published.
        """
        if len(self.audit_branches) == 1 and self.audit_branches[0].is_reused:
            return self.audit_branches[0].ref
        return None

    def _protect_if_recent(self, index: int, reason: str) -> bool:
        """Add a snapshot to `snapshots` if it is young enough to be protected, and return whether it is."""
        is_recent = self._tree.snapshots[index].written_ms >= self._since_ms
        if is_recent:
            self.snapshots.append(SnapshotToKeep(index, reason))
        return is_recent

    def _protect_readers(self, readers: ReaderAllowance) -> None:
        """Protect the snapshots at which streaming readers may resume.

        A reader's offset stays at the last write that it read, or at the last append if it skips other writes. Main's
        last write is protected whatever it costs. An older offset is protected only if it is not too deep, and keeping
        it does not take too much storage.
        """
        ancestors = takewhile(lambda index: index not in readers.to_erase, self._main[1:])
        snapshots = [self._tree.snapshots[index] for index in (*self._main[:1], *ancestors)]
        write_depths = [depth for depth, snapshot in enumerate(snapshots) if not snapshot.operation.is_replace]
        if not write_depths:
            return
        last_write = write_depths[0]
        if self._protect_if_recent(self._main[last_write], "the last write, where streaming readers resume"):
            self.needed.update(self._main[: last_write + 1])

        near_writes = [depth for depth in write_depths if depth <= _MAX_DEPTH_FOR_A_READER]
        appends = [depth for depth in near_writes if snapshots[depth].operation == Operation.APPEND]
        reasons_by_depth = dict.fromkeys(appends[:1], "the last append, where readers that skip other writes resume")
        if readers.lag_ms:
            read_until_ms = self._now_ms - readers.lag_ms  # even a reader that lags has read the writes before this
            read_writes = [depth for depth in near_writes if snapshots[depth].written_ms < read_until_ms]
            read_appends = [depth for depth in read_writes if depth in appends]
            for depth in read_writes[:1] + read_appends[:1]:
                reasons_by_depth.setdefault(depth, "an earlier write, where a streaming reader that lags resumes")
        for depth, reason in reasons_by_depth.items():
            kept = self._main[: depth + 1]
            if depth > last_write and readers.is_affordable(kept) and self._protect_if_recent(kept[-1], reason):
                self.needed.update(kept)

    def _protect_streaming_writers(self) -> None:
        """Protect the snapshots in which streaming writers keep their progress, on every branch."""
        tree = self._tree
        # Where a branch meets an earlier branch's history, the writers are that branch's.
        for branch, ancestry in tree.branch_ancestries():
            deepest = -1
            for depth, reason, is_last in find_progress_snapshots(tree, ancestry):
                if self._protect_if_recent(ancestry[depth], reason):
                    deepest = max(deepest, depth)
                    self.streaming_branches.add(branch.name)
                    cutoff_ms = tree.snapshots[ancestry[depth]].written_ms - ORPHAN_AGE_MS
                    if is_last:
                        self.streaming_cutoff_ms = min(cutoff_ms, self.streaming_cutoff_ms or cutoff_ms)
            self.needed_by_writers.update(ancestry[: deepest + 1])

    def _protect_staged_writes(self) -> None:
        """Protect the unpublished writes. Any but an append also needs main's history back to its parent."""
        parents = set()
        for index, is_spoiled_by_a_rewrite in find_staged_writes(self._tree):
            snapshot = self._tree.snapshots[index]
            if not self._protect_if_recent(index, "a staged write that is not published"):
                continue
            self.needed_by_writers.add(index)
            if snapshot.operation != Operation.APPEND:
                parents.add(snapshot.parent)
            if is_spoiled_by_a_rewrite and snapshot.written_ms + UNPUBLISHED_WORK_WAITS_MS > self._now_ms:
                self.waiting_overwrites.append(snapshot)
            elif is_spoiled_by_a_rewrite:
                self.overdue_overwrites.append(snapshot)
        deepest = max((depth for depth, index in enumerate(self._main) if index in parents), default=-1)
        self.needed_by_writers.update(self._main[: deepest + 1])

    def _protect_ways_back(self, indexes: Collection[int]) -> None:
        """Protect the snapshots from before a loss of rows. An expiry reaches them only through all the later ones."""
        lineage = self._tree.lineage() if indexes else []
        for index in indexes:
            self.snapshots.append(SnapshotToKeep(index, _WAY_BACK))
            self.ways_back.update(lineage[: lineage.index(index) + 1])

    def _protect_fast_forwards(self) -> None:
        """Protect the snapshots between each audit branch and main, as a fast-forward needs an unbroken ancestry.

        If a job publishes to main through the same branch again and again, also protect the snapshot that shows this.
        """
        tree = self._tree
        visited = {tree.current}
        for branch in self.audit_branches:
            # Expiring the evidence removes it from the snapshot log, and IceLens would then not know of the reuse.
            evidence = branch.evidence_of_reuse
            if evidence is not None:
                self.needed.add(evidence)
                if evidence in self._main:
                    self.needed.update(self._main[: self._main.index(evidence)])
                reason = f"a commit which shows that main is fast-forwarded to branch {branch.ref.name} again and again"
                self.snapshots.append(SnapshotToKeep(evidence, reason))
            if branch.is_reused:
                self.needed.update(tree.since_the_last_write())
                continue
            for index in takewhile(lambda index: index not in visited, tree.ancestors(branch.ref.snapshot_index)):
                visited.add(index)
                self.needed.add(index)
                if tree.snapshots[index].parent == tree.current:
                    reason = f"the first commit by which branch {branch.ref.name} is ahead of main"
                    self.snapshots.append(SnapshotToKeep(index, reason))
