"""Finds, for each snapshot, the earliest time at which a row in its files can have been deleted.

A deleted row stays on disk while any snapshot has its file. These times tell which snapshots must be expired for
deleted rows to be gone from storage within `icelens.erase_within_days`. For example, if the table's only DELETE ran on
Tuesday, Monday's snapshot gets the time Tuesday. If that DELETE wrote delete files, the rows are still in the data
files, so every later snapshot gets Tuesday too, until a compaction has applied the deletes.

The evidence is the snapshots' summaries, the current manifests, the storage accounting (which files each snapshot
keeps), and the *memory*: what IceLens's database holds of commits that have since been expired. Every rule gives a time
that is too early rather than too late. So where two rules date one snapshot, the later time is taken.

`AGE_UNKNOWN` sorts before every real time, and `NONE_DELETED` after.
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

_MAX_STORED_STEPS = 100  # the most entries, each a sequence number and a time, in either list of the memory


class DeletedRows:
    """Dates the deleted rows that each of a table's snapshots may still have in its files.

    A snapshot is identified by its index in `SnapshotTree.snapshots`. `memory` is what an earlier call of `remember`
    returned for this table.
    """

    def __init__(self, facts: Facts, reachable_files: ReachableFiles | None, memory: DeletionMemory | None) -> None:
        self._tree = facts.metadata.tree
        self._counts = facts.counts
        self._reachable_files = reachable_files
        self._main = self._tree.main_indexes()  # newest first
        self._memory = memory if memory and self._is_same_history(memory) else None

    @cached_property
    def by_snapshot(self) -> dict[int, DeletedSince]:
        """The earliest time at which a row in each snapshot's files can have been deleted, by the snapshot's index."""
        times = self._date_main()
        self._date_other_snapshots(times)
        # A time that is true of a snapshot is also true of any snapshot that has only some of its files.
        for child, parent in pairwise(self._main):
            snapshot = self._tree.snapshots[child]
            keeps_every_file = snapshot.operation in (Operation.APPEND, Operation.MANIFEST_REWRITE)
            if keeps_every_file and not self._deletes_rows(snapshot):
                times[parent] = max(times[parent], times[child])
        files = self._reachable_files
        if files and (accounted := files.current_at_accounting) is not None:
            for index in files.snapshots_with_only_live_files():
                times[index] = max(times[index], times[accounted])
        return times

    @property
    def earliest(self) -> DeletedSince:
        """The earliest time of any snapshot."""
        return min(self.by_snapshot.values(), default=NONE_DELETED)

    def remember(self) -> DeletionMemory | None:
        """Sum up the times for IceLens's database, so that they outlive the expiry of the snapshots that show them.

        Returns None if main is empty, and in format version 1, which has no sequence numbers to file the times under.
        """
        snapshots = self._tree.snapshots
        if not self._main:
            return None
        current = snapshots[self._main[0]]
        if not current.sequence_number:
            return None

        steps = sorted(
            DeletionStep(snapshots[index].sequence_number, since) for index, since in self.by_snapshot.items()
        )
        # A step applies until the next one, so the first of each run of equal times is enough.
        steps = [next(run) for _, run in groupby(steps, key=lambda step: step.since)]
        while len(steps) > _MAX_STORED_STEPS:
            steps = _merge_closest_steps(steps)

        by_day = groupby(self._deleting_commits, key=lambda step: step.since.at_ms // DAY_MS)
        first_of_each_day = [next(commits) for _, commits in by_day] if self._counts.unapplied_deletes else []
        return DeletionMemory(
            current_snapshot_id=current.snapshot_id,
            current_sequence=current.sequence_number,
            current_written_ms=current.written_ms,
            last_sequence=self._tree.last_sequence_number,
            merged_sequence=self._merged_sequence,
            snapshots=steps,
            deleting_commits=first_of_each_day[-_MAX_STORED_STEPS:],
        )

    def _is_same_history(self, memory: DeletionMemory) -> bool:
        """Whether the memory's sequence numbers still mean the same commits.

        A table that was registered anew from an older metadata file uses its sequence numbers again.
        """
        same_number = [each for each in self._tree.snapshots if each.sequence_number == memory.current_sequence]
        has_same_id = all(snapshot.snapshot_id == memory.current_snapshot_id for snapshot in same_number)
        return has_same_id and self._tree.last_sequence_number >= memory.last_sequence

    def _deletes_rows(self, snapshot: Snapshot) -> bool:
        """Whether the snapshot's commit may have deleted rows.

        Manifests are checked too, as a summary can omit that.
        """
        if self._reachable_files and snapshot.snapshot_id in self._reachable_files.ids_that_removed_files:
            return not snapshot.operation.is_replace
        unapplied = self._counts.unapplied_deletes
        wrote_oldest_delete = unapplied is not None and snapshot.sequence_number == unapplied.oldest_sequence
        return snapshot.may_delete_rows or wrote_oldest_delete

    def _has_no_deletes(self, snapshot: Snapshot) -> bool:
        """Whether the snapshot's summary shows no delete files, and the current manifests do not contradict it."""
        if snapshot.delete_files != DeleteFiles.NONE:
            return False
        unapplied = self._counts.unapplied_deletes
        return unapplied is None or snapshot.sequence_number < unapplied.oldest_sequence

    @cached_property
    def _next_deletions(self) -> dict[int | None, DeletedSince]:
        """When rows were first deleted after each of main's snapshots, by the snapshot's id.

        The expired parent of main's oldest snapshot has an entry too.
        """
        deletions: dict[int | None, DeletedSince] = {}
        deletion = NONE_DELETED
        for snapshot in self._tree.main_history():
            deletions[snapshot.snapshot_id] = deletion
            if self._deletes_rows(snapshot):
                deletion = min(deletion, DeletedSince(snapshot.written_ms, is_exact=True))
        return deletions | {self._tree.expired_parent_id: deletion}

    @cached_property
    def _unbroken_memory(self) -> DeletionMemory | None:
        """The memory, if main still has every commit that was made since it was stored. Otherwise None."""
        return self._memory if self._memory and self._memory.current_snapshot_id in self._next_deletions else None

    def _date_main(self) -> dict[int, DeletedSince]:
        """Date main's snapshots, from the oldest to the current one.

        A snapshot's files have two kinds of deleted rows: those that its own delete files hide, and those that later
        commits deleted. The snapshot gets the earlier of the two times.
        """
        snapshots = self._tree.snapshots
        times: dict[int, DeletedSince] = {}
        if not self._main:
            return times
        hidden_since = NONE_DELETED if snapshots[self._main[-1]].parent == NO_PARENT else AGE_UNKNOWN
        if self._memory and self._memory.current_snapshot_id == self._tree.expired_parent_id:
            hidden_since = deleted_since_at(self._memory.snapshots, self._memory.current_sequence)
        for index in reversed(self._main):
            snapshot = snapshots[index]
            if self._has_no_deletes(snapshot):
                hidden_since = NONE_DELETED
            elif self._deletes_rows(snapshot):
                hidden_since = min(hidden_since, DeletedSince(snapshot.written_ms, is_exact=True))
            elif snapshot.operation == Operation.COMPACTION and hidden_since != NONE_DELETED:
                # The compaction may have applied the oldest deletes, so the time is now only a bound.
                hidden_since = DeletedSince(hidden_since.at_ms, is_exact=False)
            hidden_since = max(hidden_since, self._remembered(snapshot))
            times[index] = min(hidden_since, self._next_deletions[snapshot.snapshot_id])

        current = self._main[0]
        by_manifests = self._oldest_unapplied_delete()
        times[current] = by_manifests if times[current] == NONE_DELETED else max(times[current], by_manifests)
        return times

    def _date_other_snapshots(self, times: dict[int, DeletedSince]) -> None:
        """Add the snapshots that are not on main to `times`. Each gets its parent's time, or its own if earlier.

        The rows that such a snapshot added may have been rolled back or deleted at once. It also keeps the rows that
        main has lost since the two forked.
        """
        snapshots = self._tree.snapshots
        for start in range(len(snapshots)):
            undated = list(takewhile(lambda index: index not in times, self._tree.ancestors(start)))
            for index in reversed(undated):
                snapshot = snapshots[index]
                inherited = NONE_DELETED if snapshot.parent == NO_PARENT else times.get(snapshot.parent, AGE_UNKNOWN)
                by_ancestry = min(inherited, DeletedSince(snapshot.written_ms, is_exact=False))
                times[index] = max(by_ancestry, self._remembered(snapshot))

    def _remembered(self, snapshot: Snapshot) -> DeletedSince:
        """The snapshot's time according to the stored memory, allowing for rows that were deleted since."""
        memory = self._memory
        if memory is None or not 0 < snapshot.sequence_number <= memory.last_sequence:
            return AGE_UNKNOWN
        # If the snapshot that was current then has left main, rows can have been deleted at any time after it.
        any_time_after = DeletedSince(memory.current_written_ms, is_exact=False)
        next_deletion = self._next_deletions.get(memory.current_snapshot_id, any_time_after)
        return min(deleted_since_at(memory.snapshots, snapshot.sequence_number), next_deletion)

    def _oldest_unapplied_delete(self) -> DeletedSince:
        """When the current snapshot's oldest unapplied delete was committed, going by its sequence number."""
        unapplied = self._counts.unapplied_deletes
        if unapplied is None:
            return NONE_DELETED
        # A merged delete file records the newest sequence number of its inputs, so its deletes can be older.
        was_never_merged = self._merged_sequence < unapplied.oldest_sequence
        number = unapplied.oldest_sequence if was_never_merged else unapplied.earliest_possible_sequence
        oldest = self._tree.snapshots[self._main[-1]]
        if number >= oldest.sequence_number > 0 or oldest.parent == NO_PARENT:  # main has every commit since
            later_deletions = (step.since for step in self._deleting_commits if step.sequence_number >= number)
            since = min(later_deletions, default=AGE_UNKNOWN)
        else:
            since = deleted_since_at(self._deleting_commits, number)
        return DeletedSince(since.at_ms, since.is_exact and number == unapplied.oldest_sequence)

    @cached_property
    def _deleting_commits(self) -> list[DeletionStep]:
        """Main's commits that deleted rows, oldest first. Those that have been expired come from the memory."""
        snapshots = [self._tree.snapshots[index] for index in reversed(self._main)]
        steps = [
            DeletionStep(each.sequence_number, DeletedSince(each.written_ms, is_exact=True))
            for each in snapshots
            if self._deletes_rows(each)
        ]
        remembered = self._unbroken_memory.deleting_commits if self._unbroken_memory else []
        return [step for step in remembered if step.sequence_number < snapshots[0].sequence_number] + steps

    @cached_property
    def _merged_sequence(self) -> int:
        """The sequence number of main's newest commit that may have merged delete files, or 0.

        A commit that was expired before IceLens saw it counts as one, since nothing shows what it did.
        """
        snapshots = [self._tree.snapshots[index] for index in self._main]
        oldest = snapshots[-1]
        among_expired = oldest.sequence_number - 1 if oldest.parent == EXPIRED_PARENT else 0
        if self._unbroken_memory:
            among_expired = self._unbroken_memory.merged_sequence
        merges = [each.sequence_number for each in snapshots if each.delete_files == DeleteFiles.MERGED]
        return max([among_expired, *merges])


def _merge_closest_steps(steps: list[DeletionStep]) -> list[DeletionStep]:
    """Shorten the list by merging pairs of adjacent steps whose times are no further apart than the median pair's.

    A merged step has the earlier of the two times, so that it errs on the early side.
    """
    distances_ms = [abs(first.since.at_ms - second.since.at_ms) for first, second in pairwise(steps)]
    median_ms = sorted(distances_ms)[len(distances_ms) // 2]
    merged = [steps[0]]
    last_is_a_pair = False
    for step, distance_ms in zip(steps[1:], distances_ms, strict=True):
        if distance_ms <= median_ms and not last_is_a_pair:
            earlier = min(merged[-1].since, step.since)
            merged[-1] = DeletionStep(merged[-1].sequence_number, DeletedSince(earlier.at_ms, is_exact=False))
            last_is_a_pair = True
        else:
            merged.append(step)
            last_is_a_pair = False
    return merged
