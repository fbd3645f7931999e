"""What IceLens's database remembers of a table's last write.

A night's maintenance can compact a table that has been idle for years, and then expire its last write. The table alone
would then show only that it has been idle since that night.
"""

from msgspec import Struct

from icelens.iceberg.snapshots import EXPIRED_PARENT, Snapshot, SnapshotTree


class WriteMemory(Struct):
    """A table's last write, and how far its history had been seen when that was worked out."""

    table_uuid: str | None
    at_ms: int
    is_exact: bool
    writer: str | None
    current_snapshot_id: int | None
    last_sequence_number: int
    newest_snapshot_ms: int

    def knows_commits_before(self, snapshot: Snapshot, tree: SnapshotTree) -> bool:
        """Whether every commit before this snapshot had been seen, even if the table no longer has it."""
        if snapshot.sequence_number <= self.last_sequence_number and snapshot.written_ms <= self.newest_snapshot_ms:
            return True
        # Or else it must be the very next commit, on top of the snapshot that was current.
        is_next = snapshot.sequence_number <= self.last_sequence_number + 1 and snapshot.parent == EXPIRED_PARENT
        is_on_top = is_next and tree.expired_parent_id == self.current_snapshot_id
        return is_on_top and any(snapshot is each for each in tree.main_history())

    def knows_latest_commit(self, tree: SnapshotTree) -> bool:
        """Whether the table has had no new snapshot since, and main has not lost its current one."""
        has_lost_main = tree.current is None and self.current_snapshot_id is not None
        return tree.last_sequence_number == self.last_sequence_number and not has_lost_main
