"""Decides whether IceLens may print the statement that makes an earlier snapshot current again."""

from collections.abc import Collection

from icelens.analysis.safety.guards import why_nothing_may_run
from icelens.analysis.table import Table, once_per_table
from icelens.iceberg.snapshots import Snapshot

ROLLBACK_CAVEAT = (
    "A rollback undoes every commit up to the moment when it runs, so rows that were deleted since come back."
)


def why_no_rollback(table: Table, snapshot: Snapshot, restorable_schema_ids: Collection[int | None]) -> str | None:
    """Why no rollback to a snapshot is printed, and how to get its rows instead. None if one may be.

    `restorable_schema_ids` are those of the snapshots with which the current schema still works.
    """
    reason = _why_every_action_is_withheld(table)
    if reason is None and snapshot.schema_id not in restorable_schema_ids:
        reason = "A column has since been dropped, retyped or added as required, so a rollback could break the table."
    if reason is None and snapshot.written_ms < _last_streaming_commit_ms(table):
        reason = (
            "A streaming job has committed since. A rollback would drop its rows, and it would not write them again."
        )
    return reason and f"{reason} You can read the snapshot's rows with VERSION AS OF {snapshot.snapshot_id}."


@once_per_table
def _why_every_action_is_withheld(table: Table) -> str | None:
    return why_nothing_may_run(table)


@once_per_table
def _last_streaming_commit_ms(table: Table) -> int:
    """The time of main's newest commit by a streaming job, or 0 if it has none."""
    tree = table.metadata.tree
    snapshots = (tree.snapshots[index] for index in tree.lineage())
    return max((each.written_ms for each in snapshots if each.streaming_writer is not None), default=0)
