"""Answers which files a set of snapshots keeps, and so what an expiry would free or wrongly delete.

The answers come from *storage accounting*, which reads every snapshot's manifests to see which snapshots reference each
file. That is slow and done only now and then, so the table may have gained or lost snapshots since.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from icelens.iceberg.snapshots import SnapshotTree
from icelens.iceberg.storage.hazards import includes_any
from icelens.iceberg.storage.orphans import Audit
from icelens.iceberg.storage.reachability import FileTotals, Reachability, difference
from icelens.iceberg.storage.storage_log import pairs


class StorageRecord(NamedTuple):
    """What a table's last storage accounting and last audit (a listing of its folders) found, or why they failed."""

    reachability: Reachability | None = None  # the result of the accounting
    accounted_at: datetime | None = None
    error: str | None = None  # why the accounting failed
    audit: Audit | None = None
    audit_error: str | None = None


NOT_ACCOUNTED = StorageRecord()


class ReachableFiles:
    """The result of a storage accounting, applied to the table's snapshots as they are now.

    Callers identify a snapshot by its *index* in `SnapshotTree.snapshots`. The accounting identifies it by its
    *position* in `Reachability.snapshot_ids`, which starts with main's snapshots of that time, newest first.
    """

    def __init__(self, reachability: Reachability, tree: SnapshotTree) -> None:
        self._reachability = reachability
        self._tree = tree
        self._totals: dict[frozenset[int], FileTotals] = {}  # a cache, as several rules ask about the same snapshots
        self._positions = {snapshot_id: position for position, snapshot_id in enumerate(reachability.snapshot_ids)}
        # By index, the id of the accounted snapshot that stands in for each snapshot: itself if it was accounted, and
        # otherwise its nearest accounted ancestor, whose files it is taken to have.
        self._stand_ins: dict[int, int | None] = {}
        for index in range(len(tree.snapshots)):
            self._find_stand_in(index)

    @property
    def is_usable(self) -> bool:
        """Whether the current snapshot, or an ancestor that the table still has, was accounted.

        True if main is empty.
        """
        current = self._tree.current
        return current is None or self._stand_ins[current] is not None

    def covers(self, indexes: Collection[int]) -> bool:
        """Whether the accounting read all these snapshots, so that none has to be estimated from an ancestor."""
        return all(self._tree.snapshots[index].snapshot_id in self._positions for index in indexes)

    @cached_property
    def knows_every_old_file(self) -> bool:
        """Whether no commit since the accounting can have added an existing file again, as add_files can.

        Rewrites and well-known engines, such as Spark and Trino, write only new files. The answer is false if the
        accounting has no `hazards`, its record of the files that an expiry could wrongly delete.
        """
        tree = self._tree
        if self._reachability.hazards is None:
            return False
        return all(
            snapshot.operation.is_replace or tree.has_known_writer(snapshot)
            for snapshot in tree.snapshots
            if snapshot.snapshot_id not in self._positions
        )

    @property
    def has_respelled_files(self) -> bool:
        """Whether the manifests spell some file's path in two ways, such as with s3:// and with s3a://."""
        return bool(self._reachability.hazards and self._reachability.hazards.respelled)

    def frees_a_respelled_file(self, retained: Collection[int]) -> bool:
        """Whether an expiry that retains these snapshots drops one spelling of some path, and keeps another.

        If only expired snapshots have s3a://b/f, an engine deletes that file, although a retained one needs it as
        s3://b/f.
        """
        hazards = self._reachability.hazards
        existing = sorted(self._positions_of(range(len(self._tree.snapshots))))
        kept = sorted(self._positions_of(retained))
        for spellings in hazards.respelled if hazards else []:
            is_kept = [includes_any(runs, kept) for runs in spellings if includes_any(runs, existing)]
            if any(is_kept) and not all(is_kept):
                return True
        return False

    def has_undone_removal(self, indexes: Collection[int]) -> bool:
        """Whether one of these snapshots of main removed a file that is live again later. True if that is unknown."""
        hazards = self._reachability.hazards
        return hazards is None or any(
            position in hazards.undone_removals or position >= hazards.main_count  # it has joined main since
            for position in self._positions_of(indexes)
        )

    def has_adopted_addition(self, indexes: Collection[int]) -> bool:
        """Whether one of these snapshots, which are not on main, added a file that main has. True if unknown."""
        hazards = self._reachability.hazards
        return hazards is None or any(
            position in hazards.adopted_additions or position < hazards.main_count  # it has left main since
            for position in self._positions_of(indexes)
        )

    @cached_property
    def current_at_accounting(self) -> int | None:
        """The index of the snapshot that was current at the accounting, if the table still has it."""
        current_id = self._reachability.current_id
        return next((index for index, each in enumerate(self._tree.snapshots) if each.snapshot_id == current_id), None)

    @cached_property
    def ids_that_removed_files(self) -> set[int]:
        """The ids of main's snapshots that lack a data or delete file which their parent has."""
        found = self._reachability
        main_count = found.hazards.main_count if found.hazards else 0
        # `snapshot_runs` has the start and end of each range of positions that reference a group of files. A range
        # starts at the newest snapshot with those files, so the position before it is the child that removed them.
        run_starts: set[int] = set()
        for files in found.file_totals:
            if files.content_count:
                run_starts.update(files.snapshot_runs[::2])
        return {found.snapshot_ids[start - 1] for start in run_starts if 0 < start < main_count}

    def snapshots_with_only_live_files(self) -> list[int]:
        """The snapshots that have no data or delete file beyond those that were live at the accounting."""
        # Each run of snapshots with files that were not live adds 1 where it starts, and takes it away where it ends.
        # The running sum is then 0 at the snapshots that have none.
        steps = [0] * (len(self._positions) + 1)
        for files in self._reachability.file_totals:
            if files.content_count and files.snapshot_runs[0] > 0:  # the current snapshot had position 0
                for start, end in pairs(files.snapshot_runs):
                    steps[start] += 1
                    steps[end] -= 1
        sums_by_id = dict(zip(self._positions, accumulate(steps), strict=False))
        return [index for index, each in enumerate(self._tree.snapshots) if sums_by_id.get(each.snapshot_id) == 0]

    @cached_property
    def everything(self) -> FileTotals:
        """The files that any of the table's snapshots references."""
        return self.reachable_from(range(len(self._tree.snapshots)))

    @cached_property
    def expired_since_bytes(self) -> int:
        """The bytes that only snapshots expired since the accounting referenced. Not every expiry deletes its files."""
        if len(self._positions_of(range(len(self._tree.snapshots)))) == len(self._positions):
            return 0
        return self._reachability.referenced_by(self._positions).total_bytes - self.everything.total_bytes

    @cached_property
    def live(self) -> FileTotals:
        """The files of the current snapshot."""
        return self.reachable_from([] if self._tree.current is None else [self._tree.current])

    def reachable_from(self, indexes: Collection[int]) -> FileTotals:
        """The files that any of these snapshots references.

        An index past the end of the tree is a planned rewrite, whose files are not known, so it adds nothing.
        """
        ids = frozenset(each for each in map(self._stand_ins.get, indexes) if each is not None)
        if ids not in self._totals:
            self._totals[ids] = self._reachability.referenced_by(ids)
        return self._totals[ids]

    def freed(self, retained: Collection[int]) -> FileTotals:
        """The files that an expiry frees if it retains only these snapshots."""
        return difference(self.everything, self.reachable_from(retained))

    def sharing_heads(self, kept: Collection[int], heads: Collection[int]) -> Iterator[list[int]]:
        """Yield sets of the snapshots `heads`, such as those of tags, that share files which the `kept` snapshots lack.

        `Reachability.sharing_heads` explains the order.
        """
        heads_by_position: dict[int, list[int]] = {}
        for index in heads:
            for position in self._positions_of([index]):
                heads_by_position.setdefault(position, []).append(index)
        for positions in self._reachability.sharing_heads(self._positions_of(kept), heads_by_position):
            yield [index for position in positions for index in heads_by_position[position]]

    def _positions_of(self, indexes: Collection[int]) -> set[int]:
        """The positions of these snapshots' stand-ins. A snapshot with none is left out."""
        stand_ins = map(self._stand_ins.get, indexes)
        return {self._positions[snapshot_id] for snapshot_id in stand_ins if snapshot_id is not None}

    def _find_stand_in(self, index: int) -> None:
        """Record the stand-in of a snapshot, and of the ancestors that are passed on the way to it."""
        passed = []
        stand_in = None
        for ancestor in self._tree.ancestors(index):
            if ancestor in self._stand_ins:
                stand_in = self._stand_ins[ancestor]
                break
            passed.append(ancestor)
            if (snapshot_id := self._tree.snapshots[ancestor].snapshot_id) in self._positions:
                stand_in = snapshot_id
                break
        self._stand_ins.update(dict.fromkeys(passed, stand_in))
