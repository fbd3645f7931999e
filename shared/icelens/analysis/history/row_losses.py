"""Finds the times when main lost many of its rows, for the health check `rows_lost`.

A loss is *open* until its rows are back. One that was loaded back, as a staging table's is, makes IceLens wait longer
before it reports the next. IceLens stores what it needs of both in its own database, because an expiry removes the
evidence from the table, and so does a job that creates the table again.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.history.row_states import RowState, find_row_states
from icelens.clock import DAY_MS, HOUR_MS
from icelens.iceberg.snapshots import SnapshotTree

# A loss is large if it takes this share of the rows and at least this many, or else all of a smaller number.
LEAST_SHARE = 0.2
LEAST_ROWS = 1000
LEAST_ROWS_IF_EMPTIED = 100
LAPSE_MS = 14 * DAY_MS
_WINDOW_MS = DAY_MS  # the time within which the rows must go
_LEAST_WAIT_MS = HOUR_MS
_RETURNED_SHARE = 0.8  # of the lost rows, which ends a loss
_MEMORY_MS = 366 * DAY_MS
_MAX_OPEN_LOSSES = 16
_MAX_RELOADS = 32
_MAX_RECENT_STATES = 48


class Reload(Struct, array_like=True, frozen=True, gc=False):
    """A loss whose rows came back."""

    ended_ms: int
    lasted_ms: int
    share: float  # of the table's rows that was lost


class RowMemory(Struct):
    """What IceLens stores of the rows under one table name."""

    table_uuid: str | None
    since_ms: int = 0  # when that table took the name from another. Its own earlier states do not count
    states: list[RowState] = []  # those that can still matter, oldest first
    reloads: list[Reload] = []


@dataclass
class RowLoss:
    """One open loss of rows."""

    fullest: RowState  # in the 24 hours before the loss, and the newest of equals. It is the way back
    first: RowState  # the state in which the loss became large
    cause: RowState  # the state whose commit removed the most rows
    lowest: RowState
    settled: RowState  # the state at the end of the wait, or a lower one that followed
    wait_ms: int = _LEAST_WAIT_MS  # how long the rows may take to come back before the loss is reported

    @property
    def lost_count(self) -> int:
        return self.fullest.row_count - self.lowest.row_count

    @property
    def share(self) -> float:
        return self.lost_count / self.fullest.row_count

    @property
    def settled_share(self) -> float:
        """The share that was lost, less what was loaded back during the wait."""
        return 1 - self.settled.row_count / self.fullest.row_count

    @property
    def reported_from_ms(self) -> int:
        return self.first.from_ms + self.wait_ms

    @property
    def lapses_ms(self) -> int:
        return self.first.from_ms + LAPSE_MS

    def is_ended_by(self, state: RowState) -> bool:
        """Whether enough rows are back.

        During the wait, it is enough that the rest would be no large loss by itself. So a job that deletes and then
        loads is judged like one that does both in one commit.
        """
        missing_count = self.fullest.row_count - state.row_count
        if state.row_count - self.lowest.row_count >= _RETURNED_SHARE * self.lost_count:
            return True
        is_half_back = 2 * missing_count < self.fullest.row_count
        return state.from_ms <= self.reported_from_ms and is_half_back and not _is_large(self.fullest, state)


class RowHistory(NamedTuple):
    """A table's open losses, oldest first, and what to store so that later ones can be found."""

    losses: list[RowLoss]
    memory: RowMemory

    @property
    def row_count(self) -> int:
        """The number of rows now. Ask only if there is a loss."""
        return self.memory.states[-1].row_count


def find_row_history(
    tree: SnapshotTree,
    table_uuid: str | None,
    live_row_count: int | None,
    memory: RowMemory | None,
    updated_ms: int,
    seen_ms: int,
) -> RowHistory:
    """Joins the stored states to those that the table still has, and finds the losses in them.

    `live_row_count` is the number of rows that the manifests show. It is None if the current snapshot's summary does
    not agree with them, in which case no summary is believed. `updated_ms` is when the metadata last changed,
    and `seen_ms` when it was read.
    """
    memory = memory or RowMemory(table_uuid)
    if live_row_count is None:
        return RowHistory([], replace(memory, states=[]))
    own_states = find_row_states(tree, live_row_count)
    if tree.current is None:
        own_states = _until_main_was_removed(own_states, memory, updated_ms)
    if memory.table_uuid != table_uuid:
        memory = _hand_over(memory, table_uuid, own_states, seen_ms)
    finder = _LossFinder(memory.reloads)
    for state in _join(memory, own_states):
        finder.add(state)
    return RowHistory(finder.open_losses, replace(memory, states=finder.states_to_keep(), reloads=finder.reloads))


def _until_main_was_removed(states: list[RowState], memory: RowMemory, updated_ms: int) -> list[RowState]:
    """Adds an empty state for a table with no current snapshot, as after a REPLACE TABLE that loads nothing."""
    last = memory.states[-1] if memory.states else None
    was_known = last is not None and last.snapshot_id is None and not last.row_count
    empty = RowState(None, last.from_ms if last and was_known else updated_ms, None, 0)
    if states:
        empty.from_ms = max(empty.from_ms, states[-1].from_ms)
        empty.removed_count = states[-1].row_count
        states[-1].until_ms = empty.from_ms
    return [*states, empty]


def _hand_over(memory: RowMemory, table_uuid: str | None, own_states: list[RowState], seen_ms: int) -> RowMemory:
    """The memory for a new table that has taken the name. Its predecessor's snapshots are no way back for it."""
    if not memory.states:
        return RowMemory(table_uuid, reloads=memory.reloads)
    last_ms = memory.states[-1].from_ms
    since_ms = next((state.from_ms for state in own_states if state.from_ms > last_ms), max(seen_ms, last_ms + 1))
    return RowMemory(
        table_uuid, since_ms, [replace(state, snapshot_id=None) for state in memory.states], memory.reloads
    )


def _join(memory: RowMemory, own_states: list[RowState]) -> list[RowState]:
    """The table's own states, after the stored ones that are older than all of them."""
    own = [state for state in own_states if state.from_ms >= memory.since_ms]
    own = own or [replace(state, from_ms=memory.since_ms) for state in own_states[-1:]]
    if not own:
        return []
    oldest = own[0]
    earlier = [state for state in memory.states if state.from_ms < oldest.from_ms]
    if not earlier:
        return own
    last = earlier[-1]
    earlier[-1] = replace(last, until_ms=min(last.until_ms or oldest.from_ms, oldest.from_ms))
    # Commits that IceLens never saw may lie between the two, so even an append can stand for a loss here.
    return [*earlier, replace(oldest, removed_count=max(0, last.row_count - oldest.row_count)), *own[1:]]


def _is_large(before: RowState, after: RowState) -> bool:
    """Whether so many rows went between two states that it is a loss."""
    if not after.row_count and before.row_count >= LEAST_ROWS_IF_EMPTIED:
        return True
    lost_count = before.row_count - after.row_count
    is_known = before.is_exact and after.is_exact
    return is_known and lost_count >= LEAST_ROWS and lost_count >= LEAST_SHARE * before.row_count


class _LossFinder:
    """Goes through main's states, oldest first, and keeps track of its losses."""

    def __init__(self, reloads: Sequence[Reload]) -> None:
        self.open_losses: list[RowLoss] = []
        self.reloads = list(reloads)
        # The states of the last 24 hours that have more rows than every later one. So the first is the fullest.
        self._recent: deque[RowState] = deque()
        self._removals: deque[RowState] = deque()  # those of the last 24 hours whose commit lowered the count

    def add(self, state: RowState) -> None:
        recent = self._recent
        while recent and (recent[0].until_ms or state.from_ms) < state.from_ms - _WINDOW_MS:
            recent.popleft()
        while self._removals and self._removals[0].from_ms < state.from_ms - _WINDOW_MS:
            self._removals.popleft()
        if self.open_losses:
            self._follow_open_losses(state)
        if state.removed_count and state.is_comparable and recent:
            self._removals.append(state)
            self._note_removal(state)
        if not (state.is_comparable and state.is_exact and (not recent or recent[-1].is_exact)):
            recent.clear()
        while recent and recent[-1].row_count <= state.row_count:
            recent.pop()
        recent.append(state)

    def states_to_keep(self) -> list[RowState]:
        """The states from which the same open losses, and any that follows, can be found again."""
        recent = list(self._recent)
        step = len(recent) // _MAX_RECENT_STATES + 1  # a table that shrinks with every commit can have thousands
        states = [*recent[::step], *recent[-1:]]
        if largest := self._largest_removal():
            states.append(largest)
        for loss in self.open_losses:
            states += [loss.fullest, loss.cause, loss.first, loss.lowest, loss.settled]
        unique = {id(state): state for state in states}
        return sorted(unique.values(), key=lambda state: (state.from_ms, state.until_ms is None, state.until_ms))

    def _largest_removal(self) -> RowState | None:
        """The state whose commit removed the most rows since the fullest of the last 24 hours."""
        since = [each for each in self._removals if each.from_ms > self._recent[0].from_ms]
        return max(since, key=lambda each: each.removed_count, default=None)

    def _follow_open_losses(self, state: RowState) -> None:
        """Ends the losses whose rows are back in this state, and forgets those that are over a year old."""
        still_open = []
        for loss in self.open_losses:
            if loss.is_ended_by(state):
                self._add_reload(Reload(state.from_ms, state.from_ms - loss.first.from_ms, loss.share))
            elif loss.first.from_ms > state.from_ms - _MEMORY_MS:
                still_open.append(loss)
                if state.from_ms <= loss.reported_from_ms:
                    loss.settled = state
        self.open_losses = still_open

    def _note_removal(self, state: RowState) -> None:
        """Opens a loss if a commit that removed rows makes one, or else deepens the loss that it continues."""
        fullest = self._recent[0]
        loss = self.open_losses[-1] if self.open_losses else None
        if loss and (fullest is loss.fullest or fullest.from_ms < loss.first.from_ms):
            if state.row_count >= loss.lowest.row_count:
                return
            loss.lowest = loss.settled = state
        elif _is_large(fullest, state):
            loss = RowLoss(fullest, state, self._largest_removal() or state, state, state)
            self.open_losses = [*self.open_losses, loss][-_MAX_OPEN_LOSSES:]
        else:
            return
        if state.removed_count > loss.cause.removed_count:
            loss.cause = state
        loss.wait_ms = self._wait_ms(loss)

    def _wait_ms(self, loss: RowLoss) -> int:
        """Twice as long as the longest of the last year's reloads that lost at least half as large a share."""
        lost_ms = loss.first.from_ms
        waits_ms = [_LEAST_WAIT_MS]
        for reload in self.reloads:
            if lost_ms - _MEMORY_MS <= reload.ended_ms <= lost_ms and 2 * reload.share >= loss.share:
                waits_ms.append(2 * reload.lasted_ms)
        return max(waits_ms)

    def _add_reload(self, new: Reload) -> None:
        """Adds a reload that can lengthen a wait, and drops the earlier ones that no longer can."""
        if 2 * new.lasted_ms <= _LEAST_WAIT_MS or new in self.reloads:
            return
        kept = []
        for old in self.reloads:
            is_outdone = old.ended_ms <= new.ended_ms and old.lasted_ms <= new.lasted_ms and old.share <= new.share
            if not is_outdone and old.ended_ms > new.ended_ms - _MEMORY_MS:
                kept.append(old)
        self.reloads = sorted([*kept, new], key=lambda reload: reload.ended_ms)[-_MAX_RELOADS:]
