"""Builds the reply of `icelens history`: a table's commits, its rows over time, and the changes to its schema."""

import heapq
from itertools import pairwise
from math import ceil
from typing import Any

from icelens.analysis.engines.changes import SetCurrentSnapshot
from icelens.analysis.history.row_states import RowState, find_row_states
from icelens.analysis.history.schema_changes import find_restorable_schema_ids, list_schema_changes
from icelens.analysis.safety.rollback import ROLLBACK_CAVEAT, why_no_rollback
from icelens.analysis.table import Table
from icelens.clock import from_millis
from icelens.iceberg.metadata import Summary, TableMetadata, count_in
from icelens.iceberg.row_summary import count_removed_rows
from icelens.iceberg.snapshots import Snapshot, SnapshotTree
from icelens.iceberg.writers import read_committer
from icelens.models.base import TableIdentity
from icelens.models.history import Commit, CommitPage, CommitWriter, RowCount, TableHistory
from icelens.text import printable

_MAX_SCHEMA_CHANGES = 200
_CHART_INTERVALS = 100  # each gives up to three points


def describe_history(table: Table, metadata: TableMetadata, page: CommitPage) -> TableHistory:
    """Describes one page of a table's commits. `table` need have no facts from the manifests."""
    tree = table.metadata.tree
    states = find_row_states(tree)
    lineage = tree.lineage()
    wanted = _in_order(tree, lineage, {entry.snapshot_id for entry in metadata.snapshot_log})
    if page.removals_only:
        removal_ids = {state.snapshot_id for pair in pairwise(states) if pair[1].removed_count for state in pair}
        wanted = [index for index in lineage if tree.snapshots[index].snapshot_id in removal_ids]
    shown = wanted[page.offset : page.offset + page.limit]
    restorable_ids = find_restorable_schema_ids(metadata.schemas, {tree.snapshots[index].schema_id for index in shown})
    arrivals_ms, passed_over = tree.fast_forwards()
    lowered_by = {state.snapshot_id: state.removed_count for state in states if state.removed_count and state.is_exact}
    undone = set(shown).difference(lineage)

    commits = []
    for index in shown:
        snapshot = tree.snapshots[index]
        was_current = snapshot.snapshot_id not in passed_over
        sql, reason = _write_rollback(table, index, was_current, restorable_ids)
        is_plain_commit = snapshot.parent >= 0 and snapshot.snapshot_id not in arrivals_ms
        summary = metadata.snapshots[snapshot.snapshot_id].read_summary()
        commit = Commit(
            **_figures(snapshot, summary, lowered_by.get(snapshot.snapshot_id) if is_plain_commit else None),
            is_current=index == tree.current,
            was_current=was_current,
            is_undone=index in undone,
            rollback_sql=sql,
            why_no_rollback=reason,
        )
        commits.append(commit)
    has_rollback = any(commit.rollback_sql for commit in commits)
    end = page.offset + page.limit
    return TableHistory(
        table=TableIdentity.of(table.surroundings.name, metadata.location, metadata.format_version),
        engine=table.engine.name,
        commits=commits,
        commit_count=len(wanted),
        next_offset=end if end < len(wanted) else None,
        schema_changes=list_schema_changes(metadata.schemas, tree, _MAX_SCHEMA_CHANGES),
        rows_over_time=[RowCount(at=from_millis(each.from_ms), row_count=each.row_count) for each in _thinned(states)],
        caveats=[ROLLBACK_CAVEAT, *table.surroundings.caveats] if has_rollback else [],
    )


def _in_order(tree: SnapshotTree, lineage: list[int], logged_ids: set[int]) -> list[int]:
    """Main's lineage, newest first, with the commits that were undone placed in it by their times.

    The lineage itself is not sorted by time, because one writer's clock can be behind another's.
    """

    def written_ms(index: int) -> int:
        return tree.snapshots[index].written_ms

    logged = {index for index, snapshot in enumerate(tree.snapshots) if snapshot.snapshot_id in logged_ids}
    undone = sorted(logged.difference(lineage), key=written_ms, reverse=True)
    return list(heapq.merge(lineage, undone, key=written_ms, reverse=True))


def _figures(snapshot: Snapshot, summary: Summary, lowered_by: int | None) -> dict[str, Any]:
    """The fields of a `Commit` that say what it did. `lowered_by` is how far main's rows fell with it, if they did."""
    added_count = count_in(summary, "added-records")
    if snapshot.operation.is_replace or snapshot.adds_no_rows:
        added_count = 0
    removed_count = 0 if snapshot.operation.is_replace else count_removed_rows(summary)
    if lowered_by and removed_count is not None and count_in(summary, "removed-position-deletes"):
        # The summary does not say how many of the deletes that it removed were dangling, but the earlier ones show it.
        removed_count = max(removed_count, lowered_by + (added_count or 0))
    operation = summary.get("operation")
    return {
        "snapshot_id": snapshot.snapshot_id,
        "snapshot_id_str": str(snapshot.snapshot_id),
        "committed_at": from_millis(snapshot.written_ms),
        "operation": None if operation is None else printable(str(operation)[:100]),
        "writer": CommitWriter(**read_committer(summary)._asdict()),
        "records_added": added_count,
        "records_removed": removed_count,
        "total_records": count_in(summary, "total-records"),
        "files_added": _sum_of(summary, "added-data-files", "added-delete-files"),
        "files_removed": _sum_of(summary, "deleted-data-files", "removed-delete-files"),
        "partition_count": count_in(summary, "changed-partition-count"),
    }


def _write_rollback(
    table: Table, index: int, was_current: bool, restorable_ids: list[int | None]
) -> tuple[str | None, str | None]:
    """The statement that makes a snapshot current, or else the reason why there is none."""
    tree = table.metadata.tree
    if index == tree.current:
        return None, None
    if not was_current:
        return None, "Main passed over this snapshot, which was only a step on a branch or in a transaction."
    if reason := why_no_rollback(table, index, restorable_ids):
        return None, reason
    if sql := table.engine.write_change(table, SetCurrentSnapshot(tree.snapshots[index].snapshot_id)):
        return sql, None
    return None, f"{table.engine.name.title()} cannot roll this table back. Ask for the SQL of another engine."


def _sum_of(summary: Summary, *keys: str) -> int | None:
    """The sum of some file counters. Writers leave out a zero, so it is unknown only if the summary has no total."""
    counts = [count for key in keys if (count := count_in(summary, key)) is not None]
    return sum(counts) if counts or "total-data-files" in summary else None


def _thinned(states: list[RowState]) -> list[RowState]:
    """The first state, and the fullest, the emptiest and the last of each of a hundred runs of states."""
    size = ceil(len(states) / _CHART_INTERVALS)
    if size <= 3:
        return states
    counts = [state.row_count for state in states]
    kept = {0}
    for start in range(0, len(states), size):
        positions = range(start, min(start + size, len(states)))
        kept |= {max(positions, key=counts.__getitem__), min(positions, key=counts.__getitem__), positions[-1]}
    return [states[position] for position in sorted(kept)]
