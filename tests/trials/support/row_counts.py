"""Checks the issue `rows_lost` against Spark's own count of the rows in each of main's snapshots."""

import time
from typing import NamedTuple

from tests.trials.support.spark_table import DAY_MS


class CountedSnapshot(NamedTuple):
    id: int
    committed_ms: int
    row_count: int
    is_countable: bool  # from summaries. Not so beside equality deletes, or vectors that may repeat older delete files


def count_main(t):
    """Main's ancestry, oldest first."""
    table = t.java()
    snapshots = [table.currentSnapshot()]
    while parent := snapshots[-1].parentId() and table.snapshot(snapshots[-1].parentId()):
        snapshots.append(parent)
    counted = []
    keys = set()
    for snapshot in reversed(snapshots):
        summary = dict(snapshot.summary())
        keys |= summary.keys()
        is_countable = (
            summary["total-equality-deletes"] == "0" and not {"added-dvs", "added-position-delete-files"} <= keys
        )
        row_count = t.row_count(snapshot.snapshotId())
        counted.append(CountedSnapshot(snapshot.snapshotId(), snapshot.timestampMillis(), row_count, is_countable))
    return counted


def _is_loss(before, after):
    return before - after >= max(1000, before / 5) or (after == 0 and before >= 100)


def _must_be_reported(main):
    """Whether the table's first loss is a plain case: one commit of the last 13 days, of whose rows few came back."""
    if not all(each.is_countable for each in main):
        return False
    counts = [each.row_count for each in main]
    for position in range(1, len(main)):
        before, after = counts[position - 1 : position + 1]
        if _is_loss(max(counts[:position]), after):
            later = counts[position:]
            stayed_lost = _is_loss(before, max(later)) and max(later) - min(later) < (before - after) / 2
            return stayed_lost and main[position].committed_ms > time.time() * 1000 - 13 * DAY_MS
    return False


def check_rows_lost(t):
    """Returns the way back's snapshot id if the table has the issue. Its last commit must be over an hour old."""
    main = count_main(t)
    issue = t.loss()
    if issue is None:
        assert not _must_be_reported(main), main
        return None
    evidence = issue["evidence"]
    way_back_id = int(evidence["way_back_snapshot_id"])
    before, *later = main[[each.id for each in main].index(way_back_id) :]
    lowest = evidence["rows_before"] - evidence["rows_lost"]
    least_count = min(each.row_count for each in later)
    assert _is_loss(before.row_count, least_count), (evidence, main)
    assert lowest >= least_count, (evidence, main)
    if all(each.is_countable for each in (before, *later)):
        assert (evidence["rows_before"], evidence["rows_now"]) == (before.row_count, later[-1].row_count), main
        assert lowest in [each.row_count for each in later], (evidence, main)
    return way_back_id
