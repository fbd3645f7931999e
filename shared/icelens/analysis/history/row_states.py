"""Works out how many rows main had at each of its snapshots, from their summaries.

The rows are `total-records` less `total-position-deletes`. That is too few while position deletes dangle, which they do
once their data file has been replaced. So each count is raised as far as its neighbours prove: a rewrite changes no
rows, and any other commit changes them by its own counters.
"""

from itertools import pairwise

from msgspec import Struct

from icelens.iceberg.row_summary import RowSummary
from icelens.iceberg.snapshots import NO_PARENT, Snapshot, SnapshotTree
from icelens.iceberg.writers import Committer


class RowState(Struct, array_like=True, omit_defaults=True, gc=False):
    """Main's rows for as long as one snapshot was current. It is stored as an array, so a new field must go last."""

    snapshot_id: int | None  # None if main had no snapshot, or if this is the state of an earlier table of the name
    from_ms: int
    until_ms: int | None  # None for the current state
    row_count: int
    removed_count: int = 0  # by how many rows the commit lowered the count. 0 for an append or a rewrite
    is_exact: bool = True  # false if equality deletes were live, which makes the count too high
    is_comparable: bool = True  # false if the summaries do not explain the step from the state before
    committer: Committer | None = None  # set only if the commit may have lowered the count


def find_row_states(tree: SnapshotTree, live_row_count: int | None = None) -> list[RowState]:
    """The states that led to main's current one, oldest first. A snapshot whose summary has no total is left out.

    `live_row_count` is the number of rows that the current manifests show, if they have been read.
    """
    counted = []
    follows_a_gap = False
    for index in reversed(tree.lineage()):
        snapshot = tree.snapshots[index]
        rows = snapshot.rows
        if rows is None or rows.total_records is None:
            follows_a_gap = True
            continue
        state = RowState(snapshot.snapshot_id, snapshot.written_ms, None, rows.least_row_count)
        state.is_exact = not (rows.has_equality_deletes and rows.total_records)
        state.is_comparable = not (follows_a_gap or rows.contradicts_parent)
        state.committer = None if snapshot.committer is None else tree.committers[snapshot.committer]
        counted.append((state, snapshot, rows))
        follows_a_gap = False

    if any(rows.position_deletes for _, _, rows in counted):
        _allow_for_dangling_deletes(counted, None if follows_a_gap else live_row_count)
    states = _states_that_main_had(counted, tree)
    _put_times_in_order(states)
    return states


def _states_that_main_had(counted: list[tuple[RowState, Snapshot, RowSummary]], tree: SnapshotTree) -> list[RowState]:
    """Leaves out the snapshots that main passed over, and works out how many rows each step to the others removed."""
    arrivals_ms, passed_over = tree.fast_forwards()
    states: list[RowState] = []
    passed: list[RowState] = []  # since the last state that main had
    may_have_removed = False
    for state, snapshot, _ in counted:
        may_have_removed = may_have_removed or snapshot.may_delete_rows or snapshot.parent == NO_PARENT
        if snapshot.snapshot_id in passed_over:
            passed.append(state)
            continue
        state.from_ms = arrivals_ms.get(snapshot.snapshot_id, state.from_ms)
        for each in reversed(passed):
            state.committer = state.committer or each.committer
            state.is_comparable = state.is_comparable and each.is_comparable
        if states and state.row_count < states[-1].row_count:
            if may_have_removed:
                state.removed_count = states[-1].row_count - state.row_count
            else:
                state.is_comparable = False
        states.append(state)
        passed = []
        may_have_removed = False
    return states


def _put_times_in_order(states: list[RowState]) -> None:
    """Gives each state its end. A time from a wrong clock is moved to its neighbour's, and moves no other."""
    earlier_ms = None  # the time of the state that precedes `before`
    for before, state in pairwise(states):
        if state.from_ms < before.from_ms:
            if earlier_ms is not None and earlier_ms <= state.from_ms:
                before.from_ms = state.from_ms
            else:
                state.from_ms = before.from_ms
        earlier_ms = before.from_ms
    for before, state in pairwise(states):
        before.until_ms = state.from_ms


def _allow_for_dangling_deletes(
    counted: list[tuple[RowState, Snapshot, RowSummary]], live_row_count: int | None
) -> None:
    """Raises each state's count to what the states before it, and then those after it, show it to be at least."""
    steps = []
    # After an upgrade to format version 3, a vector takes over the deleted rows of its data file. A delete file for
    # several data files stays all the same, so up to this many rows may come to be counted twice.
    repeatable_count = 0
    for (before, _, rows_before), (state, snapshot, rows) in pairwise(counted):
        deleted_count = (rows_before.total_records or 0) - before.row_count
        repeatable_count = deleted_count if rows_before.adds_position_files else min(repeatable_count, deleted_count)
        # A count that equality deletes make too high must not be carried into an exact one.
        if state.is_comparable and (before.is_exact or not state.is_exact) and snapshot.parent != NO_PARENT:
            repeated_count = min(repeatable_count, _newly_deleted(rows_before, rows)) if rows.adds_vectors else 0
            repeatable_count -= repeated_count
            change = _least_change(snapshot, rows_before, rows) + repeated_count
            state.row_count = _raised(state.row_count, before.row_count + change, rows)
            # A data file that was removed may have had deleted rows, which makes the change smaller than it looks.
            is_known = snapshot.operation.is_replace or not (rows.removes_data_files and rows_before.position_deletes)
            if is_known and not repeated_count:
                steps.append((before, rows_before, state, change))
    current, _, current_rows = counted[-1]
    current.row_count = _raised(current.row_count, live_row_count or 0, current_rows)
    for before, rows_before, state, change in reversed(steps):
        before.row_count = _raised(before.row_count, state.row_count - change, rows_before)


def _least_change(snapshot: Snapshot, before: RowSummary, after: RowSummary) -> int:
    """By how many rows a commit changed the table, if the data files that it removed had no deleted rows."""
    if snapshot.operation.is_replace:
        return 0
    return (after.total_records or 0) - (before.total_records or 0) - _newly_deleted(before, after)


def _newly_deleted(before: RowSummary, after: RowSummary) -> int:
    return max(0, after.position_deletes - before.position_deletes)


def _raised(row_count: int, at_least: int, rows: RowSummary) -> int:
    """The higher of two counts, but no more than the data files hold."""
    return max(row_count, min(at_least, rows.total_records or 0))
