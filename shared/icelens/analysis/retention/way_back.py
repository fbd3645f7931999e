"""Decides which snapshots an expiry must keep so that a loss of rows can be undone.

The *way back* from a loss is the fullest state that main had in the 24 hours before it.
"""

from collections.abc import Collection

from icelens.analysis.history.row_history import RowHistory
from icelens.analysis.history.row_losses import LAPSE_MS, RowLoss
from icelens.analysis.policy.mutes import ROWS_LOST, Mutes, is_muted
from icelens.clock import MINUTE_MS
from icelens.iceberg.snapshots import SnapshotTree


def mute_end_ms(loss: RowLoss) -> int:
    """The end of the mute that accepts this loss: the first whole minute after its issue has lapsed."""
    return loss.lapses_ms - loss.lapses_ms % MINUTE_MS + MINUTE_MS


def is_loss_muted(history: RowHistory, loss: RowLoss, mutes: Mutes, now_ms: int) -> bool:
    """Whether `icelens.mute` covers a loss. The mute that IceLens offered for one loss does not cover a later one."""
    earlier = history.losses[: history.losses.index(loss)]
    return is_muted(mutes, ROWS_LOST, now_ms) and mutes[ROWS_LOST] not in [mute_end_ms(each) for each in earlier]


def kept_until_ms(loss: RowLoss) -> int:
    return loss.first.from_ms + LAPSE_MS


def find_way_back(history: RowHistory, loss: RowLoss, tree: SnapshotTree) -> int | None:
    """The index of the way back from a loss, or None if the table no longer has one."""
    state = history.way_back(loss)
    if state is None:
        return None
    return next(index for index, snapshot in enumerate(tree.snapshots) if snapshot.snapshot_id == state.snapshot_id)


def find_ways_back_to_keep(
    history: RowHistory, tree: SnapshotTree, mutes: Mutes, now_ms: int, to_erase: Collection[int]
) -> dict[int, int]:
    """Until when each way back must stay, by its index. `to_erase` has the snapshots that a deadline needs gone."""
    # An expiry has one cutoff, so to keep a snapshot is to keep every later one.
    erase_until_ms = max((tree.snapshots[index].timestamp_ms for index in to_erase), default=-1)
    kept = {}
    for loss in history.losses:
        if now_ms < kept_until_ms(loss) and not is_loss_muted(history, loss, mutes, now_ms):
            index = find_way_back(history, loss, tree)
            if index is not None and tree.snapshots[index].timestamp_ms > erase_until_ms:
                kept[index] = kept_until_ms(loss)
    return kept
