"""Decides whether IceLens may print the statement that makes an earlier snapshot current again."""

from collections.abc import Collection

from icelens.analysis.safety.guards import why_nothing_may_run
from icelens.analysis.table import Table, once_per_table

ROLLBACK_CAVEAT = (
    "A rollback undoes every commit up to the moment when it runs, so rows that were deleted since come back."
)


def why_no_rollback(table: Table, index: int, restorable_schema_ids: Collection[int | None]) -> str | None:
    """Why no rollback to the snapshot at `index` is printed, and how to get its rows instead. None if one may be.

    `restorable_schema_ids` are those of the snapshots with which the current schema still works.
    """
    snapshot = table.metadata.tree.snapshots[index]
    reason = why_nothing_may_run(table)
    if reason is None and snapshot.schema_id not in restorable_schema_ids:
        reason = "A column has since been dropped, retyped or added as required, so a rollback could break the table."
    if reason is None and index not in _targets_that_keep_streamed_rows(table):
        reason = (
            "A streaming job has committed since. A rollback would drop its rows, and it would not write them again."
        )
    return reason and f"{reason} You can read the snapshot's rows with VERSION AS OF {snapshot.snapshot_id}."


@once_per_table
def _targets_that_keep_streamed_rows(table: Table) -> set[int]:
    """The indexes of the snapshots that can be made current without undoing a commit by a streaming job."""
    tree = table.metadata.tree
    lineage = tree.lineage()
    depth = next(
        (depth for depth, index in enumerate(lineage) if tree.snapshots[index].streaming_writer is not None), None
    )
    if depth is None:
        return set(range(len(tree.snapshots)))
    targets = set(lineage[: depth + 1])
    for index, snapshot in enumerate(tree.snapshots):  # commits that were undone. A parent is listed before its child
        if snapshot.parent in targets:
            targets.add(index)
    return targets
