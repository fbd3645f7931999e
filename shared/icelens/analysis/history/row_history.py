"""Finds a table's open losses of rows, from its snapshots and from what IceLens has stored of earlier ones.

The stored part is needed because an expiry removes the evidence from the table, and so does a job that creates the
table again under its name.
"""

from typing import NamedTuple

from msgspec.structs import replace

from icelens.analysis.history.row_losses import WINDOW_MS, LossFinder, RowLoss, RowMemory
from icelens.analysis.history.row_states import RowState, find_row_states
from icelens.iceberg.snapshots import SnapshotTree


class TableRows(NamedTuple):
    """What one read of a table shows of its rows."""

    tree: SnapshotTree
    table_uuid: str | None
    row_count: int  # by the manifests, without the rows that are deleted by position
    is_summary_right: bool  # the current snapshot's summary has a total of records, and the manifests have the same
    updated_ms: int  # when the metadata last changed
    read_ms: int


class RowHistory(NamedTuple):
    """A table's open losses, and the states that it still has."""

    memory: RowMemory
    own_states: list[RowState]

    @property
    def losses(self) -> list[RowLoss]:
        """The open losses, oldest first."""
        return self.memory.open_losses

    @property
    def row_count(self) -> int:
        """The number of rows now. Ask only if there is a loss."""
        return self.memory.recent[-1].row_count

    def way_back(self, loss: RowLoss) -> RowState | None:
        """The fullest state of the 24 hours before a loss that the table still has, and the newest of equals."""
        candidates = []
        for state in reversed(self.own_states):
            if state.snapshot_id is not None and state.snapshot_id == loss.fullest.snapshot_id:
                return state
            is_in_time = state.until_ms and loss.first.from_ms - WINDOW_MS <= state.until_ms <= loss.first.from_ms
            if is_in_time and state.row_count > loss.first.row_count:
                candidates.append(state)
        return max(candidates, key=lambda state: state.row_count, default=None)


def find_row_history(table: TableRows, memory: RowMemory | None) -> RowHistory:
    """Goes on from the stored memory with the states that are new since."""
    memory = memory or RowMemory(table.table_uuid)
    if memory.table_uuid != table.table_uuid:
        memory = _without_snapshot_ids(memory)
    own_states = _find_own_states(table, memory)
    if table.is_summary_right:
        memory, new_states = _find_new_states(table, own_states, memory)
    else:
        new_states = _unexplained_state(table, memory)
    finder = LossFinder(memory)
    for state in new_states:
        finder.add(state)
    return RowHistory(finder.memory(table.table_uuid), own_states)


def _find_own_states(table: TableRows, memory: RowMemory) -> list[RowState]:
    """The states that the table's snapshots show, oldest first."""
    states = find_row_states(table.tree, table.row_count if table.is_summary_right else None)
    if table.tree.current is None:  # as after a REPLACE TABLE that loads nothing
        seen_ids = {state.snapshot_id for state in (*memory.recent, *(loss.fullest for loss in memory.open_losses))}
        if not (table.tree.irregular_log_entries or any(state.snapshot_id in seen_ids for state in states)):
            states = []  # they may be from a branch that was dropped, and never on main
        removed_count = states[-1].row_count if states else 0
        states.append(RowState(None, table.updated_ms, None, 0, removed_count))
    for state in reversed(states):
        if state.from_ms <= table.read_ms:
            break
        state.from_ms = table.read_ms  # its writer's clock is ahead
    return states


def _unexplained_state(table: TableRows, memory: RowMemory) -> list[RowState]:
    """The state of a table whose summaries cannot be believed. It can end a loss, and cannot start one."""
    tree = table.tree
    snapshot_id = None if tree.current is None else tree.snapshots[tree.current].snapshot_id
    if memory.recent and memory.recent[-1].snapshot_id == snapshot_id:
        return []
    from_ms = min(tree.current_written_ms or table.read_ms, table.read_ms)
    return [RowState(snapshot_id, from_ms, None, table.row_count, is_comparable=False)]


def _find_new_states(
    table: TableRows, own_states: list[RowState], memory: RowMemory
) -> tuple[RowMemory, list[RowState]]:
    """The memory to go on from, and the states that follow it."""
    if not memory.recent:
        return memory, own_states
    last = memory.recent[-1]
    lineage = [table.tree.snapshots[index].snapshot_id for index in table.tree.lineage()]
    if last.snapshot_id is not None and last.snapshot_id in lineage:
        new_ids = {None, *lineage[: lineage.index(last.snapshot_id)]}
        return memory, [state for state in own_states if state.snapshot_id in new_ids]

    later = [state for state in own_states if state.from_ms > last.from_ms]
    if memory.table_uuid != table.table_uuid:
        later = later or [replace(own_states[-1], from_ms=table.read_ms)]  # an older table has taken the name
    elif last.snapshot_id is None and table.tree.current is None:
        return memory, []
    elif not later or (last.snapshot_id is not None and len(later) < len(own_states)):  # main has been rolled back
        return _rewound(memory, own_states[0].from_ms), own_states
    # What lies between has expired, or was another table. So even an append can stand for a loss here.
    later[0].removed_count = max(0, last.row_count - later[0].row_count)
    return memory, later


def _rewound(memory: RowMemory, to_ms: int) -> RowMemory:
    """The memory without what happened after a time."""
    losses = []
    for loss in memory.open_losses:
        if loss.first.from_ms <= to_ms:
            cause = loss.cause if loss.cause.from_ms <= to_ms else loss.first
            lowest = loss.lowest if loss.lowest.from_ms <= to_ms else loss.first
            settled = loss.settled if loss.settled.from_ms <= to_ms else lowest
            losses.append(replace(loss, cause=cause, lowest=lowest, settled=settled))
    recent = [state for state in memory.recent if state.from_ms < to_ms]
    return RowMemory(memory.table_uuid, recent, [], losses, memory.reloads)


def _without_snapshot_ids(memory: RowMemory) -> RowMemory:
    """The memory for a new table that has taken the name, for which its predecessor's snapshots are no way back."""
    return replace(
        memory,
        recent=[replace(state, snapshot_id=None) for state in memory.recent],
        open_losses=[replace(loss, fullest=replace(loss.fullest, snapshot_id=None)) for loss in memory.open_losses],
    )
