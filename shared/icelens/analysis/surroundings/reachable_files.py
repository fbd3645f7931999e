"""A table's accounted storage, set against its snapshots as they are now."""

from collections.abc import Collection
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
    """What the last accounting and the last audit found, or why they failed."""

    reachability: Reachability | None = None
    accounted_at: datetime | None = None
    error: str | None = None
    audit: Audit | None = None
    audit_error: str | None = None


NOT_ACCOUNTED = StorageRecord()


class ReachableFiles:
    """Snapshots are given as indexes in the tree. The table may have moved on since it was accounted."""

    def __init__(self, reachability: Reachability, tree: SnapshotTree) -> None:
        self._reachability = reachability
        self._tree = tree
        self._holdings: dict[frozenset[int], FileTotals] = {}  # several rules ask about the same snapshots
        self._positions = {snapshot_id: position for position, snapshot_id in enumerate(reachability.snapshot_ids)}
        # A snapshot that came later is taken to hold what its nearest accounted ancestor does.
        self._stand_ins: dict[int, int | None] = {}
        for index in range(len(tree.snapshots)):
            self._find_stand_in(index)

    @property
    def is_usable(self) -> bool:
        """False once an expiry has cut main off from everything that was accounted."""
        current = self._tree.current
        return current is None or self._stand_ins[current] is not None

    def covers(self, indexes: Collection[int]) -> bool:
        return all(self._tree.snapshots[index].snapshot_id in self._positions for index in indexes)

    @cached_property
    def knows_every_old_file(self) -> bool:
        """Whether no commit since the accounting can have brought an old file back."""
        tree = self._tree
        if self._reachability.hazards is None:
            return False
        return all(
            commit.operation.is_replace or tree.has_known_writer(commit)
            for commit in tree.snapshots
            if commit.snapshot_id not in self._positions
        )

    @property
    def has_respelled_files(self) -> bool:
        return bool(self._reachability.hazards and self._reachability.hazards.respelled)

    def frees_a_respelled_file(self, retained: Collection[int]) -> bool:
        """Whether one spelling of some path is held only by the expired snapshots, and another by those retained."""
        hazards = self._reachability.hazards
        existing = sorted(self._positions_of(range(len(self._tree.snapshots))))
        kept = sorted(self._positions_of(retained))
        for spellings in hazards.respelled if hazards else []:
            is_kept = [includes_any(holders, kept) for holders in spellings if includes_any(holders, existing)]
            if any(is_kept) and not all(is_kept):
                return True
        return False

    def has_undone_removal(self, indexes: Collection[int]) -> bool:
        """Whether one of these commits of main removed a file that is live again later."""
        hazards = self._reachability.hazards
        return hazards is None or any(
            position in hazards.undone_removals or position >= hazards.main_count  # it has joined main since
            for position in self._positions_of(indexes)
        )

    def has_adopted_addition(self, indexes: Collection[int]) -> bool:
        """Whether one of these commits, which are not main's, added a file that main holds."""
        hazards = self._reachability.hazards
        return hazards is None or any(
            position in hazards.adopted_additions or position < hazards.main_count  # it has left main since
            for position in self._positions_of(indexes)
        )

    @cached_property
    def accounted_head(self) -> int | None:
        current_id = self._reachability.current_id
        return next((at for at, commit in enumerate(self._tree.snapshots) if commit.snapshot_id == current_id), None)

    @cached_property
    def ids_that_removed_files(self) -> set[int]:
        """Of main's snapshots that lack a data or delete file of their parent."""
        found = self._reachability
        main_count = found.hazards.main_count if found.hazards else 0
        starts = {
            start for holding in found.file_totals if holding.content_count for start in holding.snapshot_runs[::2]
        }
        return {found.snapshot_ids[start - 1] for start in starts if 0 < start < main_count}

    def within_the_accounted_head(self) -> list[int]:
        """The snapshots that have no data or delete file beyond those that were live at the accounting."""
        steps = [0] * (len(self._positions) + 1)
        for holding in self._reachability.file_totals:
            if holding.content_count and holding.snapshot_runs[0] > 0:  # that head is first in the line
                for start, end in pairs(holding.snapshot_runs):
                    steps[start] += 1
                    steps[end] -= 1
        beyond_counts = dict(zip(self._positions, accumulate(steps), strict=False))
        return [at for at, commit in enumerate(self._tree.snapshots) if beyond_counts.get(commit.snapshot_id) == 0]

    @cached_property
    def everything(self) -> FileTotals:
        return self.reachable_from(range(len(self._tree.snapshots)))

    @cached_property
    def expired_since_bytes(self) -> int:
        """What only the snapshots held that have gone since the accounting. Not every expiry deletes its files."""
        if len(self._positions_of(range(len(self._tree.snapshots)))) == len(self._positions):
            return 0
        return self._reachability.referenced_by(self._positions).total_bytes - self.everything.total_bytes

    @cached_property
    def live(self) -> FileTotals:
        return self.reachable_from([] if self._tree.current is None else [self._tree.current])

    def reachable_from(self, indexes: Collection[int]) -> FileTotals:
        """An index past the tree's is a planned rewrite, which holds nothing that is known."""
        ids = frozenset(each for each in map(self._stand_ins.get, indexes) if each is not None)
        if ids not in self._holdings:
            self._holdings[ids] = self._reachability.referenced_by(ids)
        return self._holdings[ids]

    def freed(self, retained: Collection[int]) -> FileTotals:
        return difference(self.everything, self.reachable_from(retained))

    def sizes_beyond(self, kept: Collection[int], heads: Collection[int]) -> dict[int, tuple[int, int]]:
        """For each head, the bytes that no kept snapshot has: those that no other head has either, and all of them."""
        sizes = self._reachability.sizes_beyond(self._positions_of(kept), self._positions_of(heads))
        return {head: sizes[position] for head in heads for position in self._positions_of([head])}

    def _positions_of(self, indexes: Collection[int]) -> set[int]:
        stand_ins = map(self._stand_ins.get, indexes)
        return {self._positions[snapshot_id] for snapshot_id in stand_ins if snapshot_id is not None}

    def _find_stand_in(self, index: int) -> None:
        waiting = []
        stand_in = None
        for ancestor in self._tree.ancestors(index):
            if ancestor in self._stand_ins:
                stand_in = self._stand_ins[ancestor]
                break
            waiting.append(ancestor)
            if (snapshot_id := self._tree.snapshots[ancestor].snapshot_id) in self._positions:
                stand_in = snapshot_id
                break
        self._stand_ins.update(dict.fromkeys(waiting, stand_in))
