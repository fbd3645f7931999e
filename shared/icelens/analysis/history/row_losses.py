"""Finds the times when main lost many of its rows, for the health check `rows_lost`.

A loss is *open* until its rows are back. One that was loaded back, as a staging table's is, makes IceLens wait longer
before it reports the next.
"""

from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.history.row_states import RowState
from icelens.clock import DAY_MS, HOUR_MS

# A loss is large if it takes this share of the rows and at least this many, or else all of a smaller number.
LEAST_SHARE = 0.2
LEAST_ROWS = 1000
LEAST_ROWS_IF_EMPTIED = 100
LAPSE_MS = 14 * DAY_MS
WINDOW_MS = DAY_MS  # the time within which the rows must go
_LEAST_WAIT_MS = HOUR_MS
_LEAST_REPORTED_MS = 7 * DAY_MS  # so that a loss cannot lapse during a long wait
_RETURNED_SHARE = 0.8  # of the lost rows, which ends a loss
# A reload lengthens the wait for losses of up to this many times its own share. Rows that took days to come back were
# only regrown, as after a regular purge, which is no precedent for a much larger loss.
_REACH_OF_A_RELOAD = 2
_REACH_OF_REGROWTH = 1.25
_MEMORY_MS = 366 * DAY_MS
_MAX_OPEN_LOSSES = 16
_MAX_RELOADS = 32
_MAX_STORED_STATES = 48


class Reload(Struct, array_like=True, frozen=True, gc=False):
    """A loss whose rows came back."""

    ended_ms: int
    lasted_ms: int
    largest_share: float  # of the losses for which it lengthens the wait


class RowLoss(Struct):
    """One open loss of rows."""

    fullest: RowState  # in the 24 hours before the loss, and the newest of equals
    first: RowState  # the state in which the loss became large
    cause: RowState  # the state whose commit removed the most rows
    lowest: RowState
    settled: RowState  # the state at the end of the wait, or a lower one that followed
    wait_ms: int = _LEAST_WAIT_MS  # how long the rows may take to come back before the loss is reported
    returning_since_ms: int | None = None  # when a tenth of the rows was back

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
        return max(self.first.from_ms + LAPSE_MS, self.reported_from_ms + _LEAST_REPORTED_MS)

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


class RowMemory(Struct):
    """How far a `LossFinder` had got with one table name. IceLens stores it, and goes on from there."""

    table_uuid: str | None
    recent: list[RowState] = []  # the last of these is the state that was current
    removals: list[RowState] = []
    open_losses: list[RowLoss] = []  # oldest first
    reloads: list[Reload] = []


def _is_large(before: RowState, after: RowState) -> bool:
    """Whether so many rows went between two states that it is a loss."""
    if not after.row_count and before.row_count >= LEAST_ROWS_IF_EMPTIED:
        return True
    lost_count = before.row_count - after.row_count
    is_known = before.is_exact and after.is_exact
    return is_known and lost_count >= LEAST_ROWS and lost_count >= LEAST_SHARE * before.row_count


class LossFinder:
    """Goes through main's states, oldest first, and keeps track of its losses."""

    def __init__(self, memory: RowMemory) -> None:
        # The states of the last 24 hours that have more rows than every later one. So the first is the fullest.
        self._recent = deque(replace(state) for state in memory.recent)
        # Those whose commit removed more rows than every later one.
        self._removals = deque(memory.removals)
        self._open_losses = [replace(loss) for loss in memory.open_losses]
        self._reloads = memory.reloads

    def add(self, state: RowState) -> None:
        recent = self._recent
        if recent:
            state.from_ms = max(state.from_ms, recent[-1].from_ms)
            recent[-1].until_ms = state.from_ms
        while recent and (recent[0].until_ms or 0) < state.from_ms - WINDOW_MS:
            recent.popleft()
        if self._open_losses:
            self._follow_open_losses(state)
        if state.removed_count and state.is_comparable and recent:
            self._note_removal(state)
        if not (state.is_comparable and state.is_exact and (not recent or recent[-1].is_exact)):
            recent.clear()
        while recent and recent[-1].row_count <= state.row_count:
            recent.pop()
        recent.append(state)

    def memory(self, table_uuid: str | None) -> RowMemory:
        return RowMemory(table_uuid, _thinned(self._recent), _thinned(self._removals), self._open_losses, self._reloads)

    def _follow_open_losses(self, state: RowState) -> None:
        """Ends the losses whose rows are back in this state, and forgets those that are over a year old."""
        still_open = []
        for loss in self._open_losses:
            if loss.returning_since_ms is None and 10 * (state.row_count - loss.lowest.row_count) >= loss.lost_count:
                loss.returning_since_ms = state.from_ms
            if loss.is_ended_by(state):
                self._add_reload(loss, state.from_ms)
            elif loss.first.from_ms > state.from_ms - _MEMORY_MS:
                still_open.append(loss)
                if state.from_ms <= loss.reported_from_ms:
                    loss.settled = state
        self._open_losses = still_open

    def _note_removal(self, state: RowState) -> None:
        """Opens a loss if a commit that removed rows makes one, or else deepens the loss that it continues."""
        fullest = self._recent[0]
        removals = self._removals
        while removals and removals[0].from_ms <= fullest.from_ms:
            removals.popleft()
        while removals and removals[-1].removed_count <= state.removed_count:
            removals.pop()
        removals.append(state)

        loss = self._open_losses[-1] if self._open_losses else None
        if loss and (fullest.until_ms or 0) <= loss.first.from_ms:
            if state.row_count >= loss.lowest.row_count:
                return
            loss.lowest = loss.settled = state
            if state.removed_count > loss.cause.removed_count:
                loss.cause = state
        elif _is_large(fullest, state):
            loss = RowLoss(fullest, state, removals[0], state, state)
            self._open_losses = [*self._open_losses, loss][-_MAX_OPEN_LOSSES:]
        else:
            return
        loss.wait_ms = self._wait_ms(loss)

    def _wait_ms(self, loss: RowLoss) -> int:
        """Twice as long as the longest of the last year's reloads that sets a precedent for a loss of this share."""
        lost_ms = loss.first.from_ms
        waits_ms = [_LEAST_WAIT_MS]
        for reload in self._reloads:
            if lost_ms - _MEMORY_MS <= reload.ended_ms <= lost_ms and loss.share <= reload.largest_share:
                waits_ms.append(2 * reload.lasted_ms)
        return max(waits_ms)

    def _add_reload(self, loss: RowLoss, ended_ms: int) -> None:
        """Remembers an ended loss if it can lengthen a wait, and drops the earlier ones that no longer can."""
        has_regrown = ended_ms - (loss.returning_since_ms or ended_ms) > DAY_MS
        reach = _REACH_OF_REGROWTH if has_regrown else _REACH_OF_A_RELOAD
        new = Reload(ended_ms, ended_ms - loss.first.from_ms, reach * loss.share)
        if 2 * new.lasted_ms <= _LEAST_WAIT_MS:
            return
        kept = [new]
        for old in self._reloads:
            is_outdone = old.lasted_ms <= new.lasted_ms and old.largest_share <= new.largest_share
            if old.ended_ms > ended_ms or (old.ended_ms > ended_ms - _MEMORY_MS and not is_outdone):
                kept.append(old)
        self._reloads = sorted(kept, key=lambda reload: reload.ended_ms)[-_MAX_RELOADS:]


def _thinned(states: deque[RowState]) -> list[RowState]:
    """Few enough states to store, with the first and the last. A table that shrinks with each commit has thousands."""
    earlier = list(states)[:-1]
    step = len(earlier) // _MAX_STORED_STATES + 1
    return [*earlier[::step], states[-1]] if states else []
