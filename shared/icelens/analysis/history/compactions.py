"""Tells from a table's snapshots whether it is compacted regularly, so that the day's small files raise no issue."""

from icelens.clock import HOUR_MS
from icelens.iceberg.snapshots import EXPIRED_PARENT, Operation, SnapshotTree

_REGULAR_INTERVAL_MS = 36 * HOUR_MS  # daily, with room for a late run


def find_compaction_late_ms(tree: SnapshotTree, now_ms: int, retention_ms: int) -> int | None:
    """When the next compaction will be late, if the table is compacted regularly. None if it is not.

    Regularly means that the last compaction was within 36 hours of now, and the one before within 36 hours of
    that, with writes between the two.
    """
    run_ends_ms: list[int] = []  # when each compaction ended, newest first
    starts_new_run = True  # compaction snapshots with no write between them count as one run
    snapshot = None
    for snapshot in tree.main_history():
        later_ms = run_ends_ms[0] if run_ends_ms else now_ms
        if snapshot.written_ms < later_ms - _REGULAR_INTERVAL_MS:
            return None
        if not snapshot.operation.is_replace:
            starts_new_run = True
        elif snapshot.operation == Operation.COMPACTION and starts_new_run:
            run_ends_ms.append(snapshot.written_ms)
            starts_new_run = False
            if len(run_ends_ms) == 2:
                return run_ends_ms[0] + _REGULAR_INTERVAL_MS

    # One compaction is enough if the retention is under 36 hours and main's older snapshots have expired. The
    # compaction before would have expired with them, and only regular expiry keeps a history this short.
    has_expired_history = snapshot is not None and snapshot.parent == EXPIRED_PARENT
    if run_ends_ms and has_expired_history and retention_ms < _REGULAR_INTERVAL_MS:
        return run_ends_ms[0] + _REGULAR_INTERVAL_MS
    return None
