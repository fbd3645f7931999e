"""Finds, for each snapshot, the earliest time at which a row in its files can have been deleted.

Every rule gives a time that is too early rather than too late. So of two times for one snapshot, the later is taken.
"""

from functools import cached_property
from itertools import groupby, pairwise, takewhile

from icelens.analysis.facts import Facts
from icelens.analysis.history.deletions import (
    AGE_UNKNOWN,
    NONE_DELETED,
    DeletedSince,
    DeletionMemory,
    DeletionStep,
    deleted_since_at,
)
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.clock import DAY_MS
from icelens.iceberg.snapshots import EXPIRED_PARENT, NO_PARENT, DeleteFiles, Operation, Snapshot

_MOST_STEPS = 100


class DeletedRows:
    """Snapshots are given as indexes in the table's tree."""

    def __init__(self, facts: Facts, accounts: ReachableFiles | None, memory: DeletionMemory | None) -> None:
        self._tree = facts.metadata.tree
        self._counts = facts.counts
        self._accounts = accounts
        self._line = self._tree.main_indexes()  # newest first
        self._memory = memory if memory and self._is_continued(memory) else None

    @cached_property
    def by_snapshot(self) -> dict[int, DeletedSince]:
        found = self._along_main()
        self._add_other_lines(found)
        for child, parent in pairwise(self._line):
            commit = self._tree.snapshots[child]
            if commit.operation in (Operation.APPEND, Operation.MANIFEST_REWRITE) and not self._deletes_rows(commit):
                found[parent] = max(found[parent], found[child])  # which has all of its parent's files
        if self._accounts and (head := self._accounts.accounted_head) is not None:
            for index in self._accounts.within_the_accounted_head():
                found[index] = max(found[index], found[head])
        return found

    @property
    def earliest(self) -> DeletedSince:
        return min(self.by_snapshot.values(), default=NONE_DELETED)

    def remember(self) -> DeletionMemory | None:
        """None in format version 1, which has no sequence numbers."""
        commits = self._tree.snapshots
        if not (self._line and (head := commits[self._line[0]]).sequence_number):
            return None
        steps = sorted(DeletionStep(commits[index].sequence_number, since) for index, since in self.by_snapshot.items())
        steps = [next(same) for _, same in groupby(steps, key=lambda step: step.since)]
        while len(steps) > _MOST_STEPS:
            steps = _halved(steps)
        days = groupby(self._deleting_commits, key=lambda step: step.since.at_ms // DAY_MS)
        firsts = [next(same) for _, same in days] if self._counts.unapplied_deletes else []
        return DeletionMemory(
            current_snapshot_id=head.snapshot_id,
            current_sequence=head.sequence_number,
            current_written_ms=head.written_ms,
            last_sequence=self._tree.last_sequence_number,
            merged_sequence=self._merged_sequence,
            snapshots=steps,
            deleting_commits=firsts[-_MOST_STEPS:],
        )

    def _is_continued(self, memory: DeletionMemory) -> bool:
        """A table that was registered anew from an older metadata file uses its sequence numbers again."""
        same_number = [each for each in self._tree.snapshots if each.sequence_number == memory.current_sequence]
        is_own_head = all(commit.snapshot_id == memory.current_snapshot_id for commit in same_number)
        return is_own_head and self._tree.last_sequence_number >= memory.last_sequence

    def _deletes_rows(self, commit: Snapshot) -> bool:
        """The manifests beat a summary that leaves its deletes out."""
        if self._accounts and commit.snapshot_id in self._accounts.ids_that_removed_files:
            return not commit.operation.is_replace
        unapplied = self._counts.unapplied_deletes
        return commit.may_delete_rows or (unapplied is not None and commit.sequence_number == unapplied.oldest_sequence)

    def _has_no_deletes(self, commit: Snapshot) -> bool:
        if commit.delete_files != DeleteFiles.NONE:
            return False
        unapplied = self._counts.unapplied_deletes
        return unapplied is None or commit.sequence_number < unapplied.oldest_sequence

    @cached_property
    def _next_deletions(self) -> dict[int | None, DeletedSince]:
        """By the id of each of main's snapshots, the first later commit that deleted rows."""
        deletions: dict[int | None, DeletedSince] = {}
        deletion = NONE_DELETED
        for commit in self._tree.main_history():
            deletions[commit.snapshot_id] = deletion
            if self._deletes_rows(commit):
                deletion = min(deletion, DeletedSince(commit.written_ms, True))
        return deletions | {self._tree.expired_parent_id: deletion}

    @cached_property
    def _unbroken_memory(self) -> DeletionMemory | None:
        """None if main has had commits since that are gone again."""
        return self._memory if self._memory and self._memory.current_snapshot_id in self._next_deletions else None

    def _along_main(self) -> dict[int, DeletedSince]:
        commits = self._tree.snapshots
        found: dict[int, DeletedSince] = {}
        if not self._line:
            return found
        head = self._line[0]
        since = NONE_DELETED if commits[self._line[-1]].parent == NO_PARENT else AGE_UNKNOWN
        if self._memory and self._memory.current_snapshot_id == self._tree.expired_parent_id:
            since = deleted_since_at(self._memory.snapshots, self._memory.current_sequence)
        for index in reversed(self._line):
            commit = commits[index]
            if self._has_no_deletes(commit):
                since = NONE_DELETED
            elif self._deletes_rows(commit):
                since = min(since, DeletedSince(commit.written_ms, True))
            elif commit.operation == Operation.COMPACTION and since != NONE_DELETED:
                since = DeletedSince(since.at_ms, False)  # it may have applied the oldest deletes
            since = max(since, self._remembered(commit))
            found[index] = min(since, self._next_deletions[commit.snapshot_id])
        by_the_manifests = self._oldest_unapplied_delete()
        found[head] = by_the_manifests if found[head] == NONE_DELETED else max(found[head], by_the_manifests)
        return found

    def _add_other_lines(self, found: dict[int, DeletedSince]) -> None:
        """Their own rows may have been rolled back or deleted at once, and they keep what main lost since the fork."""
        commits = self._tree.snapshots
        for start in range(len(commits)):
            line = list(takewhile(lambda index: index not in found, self._tree.ancestors(start)))
            for index in reversed(line):
                commit = commits[index]
                inherited = NONE_DELETED if commit.parent == NO_PARENT else found.get(commit.parent, AGE_UNKNOWN)
                found[index] = max(min(inherited, DeletedSince(commit.written_ms, False)), self._remembered(commit))

    def _remembered(self, commit: Snapshot) -> DeletedSince:
        memory = self._memory
        if memory is None or not 0 < commit.sequence_number <= memory.last_sequence:
            return AGE_UNKNOWN
        later = self._next_deletions.get(memory.current_snapshot_id, DeletedSince(memory.current_written_ms, False))
        return min(deleted_since_at(memory.snapshots, commit.sequence_number), later)

    def _oldest_unapplied_delete(self) -> DeletedSince:
        unapplied = self._counts.unapplied_deletes
        if unapplied is None:
            return NONE_DELETED
        is_exact = self._merged_sequence < unapplied.oldest_sequence
        number = unapplied.oldest_sequence if is_exact else unapplied.earliest_possible_sequence
        oldest = self._tree.snapshots[self._line[-1]]
        since = deleted_since_at(self._deleting_commits, number)
        if number >= oldest.sequence_number > 0 or oldest.parent == NO_PARENT:
            since = min(
                (step.since for step in self._deleting_commits if step.sequence_number >= number), default=AGE_UNKNOWN
            )
        return DeletedSince(since.at_ms, since.is_exact and number == unapplied.oldest_sequence)

    @cached_property
    def _deleting_commits(self) -> list[DeletionStep]:
        """Of main, oldest first."""
        commits = [self._tree.snapshots[index] for index in reversed(self._line)]
        steps = [
            DeletionStep(each.sequence_number, DeletedSince(each.written_ms, True))
            for each in commits
            if self._deletes_rows(each)
        ]
        earlier = self._unbroken_memory.deleting_commits if self._unbroken_memory else []
        return [step for step in earlier if step.sequence_number < commits[0].sequence_number] + steps

    @cached_property
    def _merged_sequence(self) -> int:
        commits = [self._tree.snapshots[index] for index in self._line]
        unseen = commits[-1].sequence_number - 1 if commits[-1].parent == EXPIRED_PARENT else 0
        if self._unbroken_memory:
            unseen = self._unbroken_memory.merged_sequence
        return max([unseen, *(each.sequence_number for each in commits if each.delete_files == DeleteFiles.MERGED)])


def _halved(steps: list[DeletionStep]) -> list[DeletionStep]:
    """Joins the neighbours whose times are closest, at the earlier of the two times."""
    gaps = [abs(first.since.at_ms - second.since.at_ms) for first, second in pairwise(steps)]
    widest_joined = sorted(gaps)[len(gaps) // 2]
    joined = [steps[0]]
    may_join = True
    for step, gap in zip(steps[1:], gaps, strict=True):
        may_join = may_join and gap <= widest_joined
        if may_join:
            joined[-1] = DeletionStep(
                joined[-1].sequence_number, DeletedSince(min(joined[-1].since, step.since).at_ms, False)
            )
        else:
            joined.append(step)
        may_join = not may_join
    return joined
