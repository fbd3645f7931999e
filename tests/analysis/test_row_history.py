"""The stored memory of a table's rows finds the same losses as its whole history would."""

import random

import msgspec
import pytest

from icelens.analysis.history.row_history import TableRows, find_row_history
from icelens.analysis.history.row_losses import RowMemory
from icelens.clock import HOUR_MS
from icelens.iceberg.row_summary import RowSummary
from icelens.iceberg.snapshots import EXPIRED_PARENT, NO_PARENT, Operation, Snapshot, SnapshotTree


def random_commits(rng):
    """Each has a time and the rows that it leaves."""
    commits = [(10**12, 10_000)]
    for _ in range(21):
        at_ms, count = commits[-1]
        at_ms += int(rng.choice([0.2, 0.5, 2, 6, 13, 30]) * HOUR_MS)
        grown = count + rng.choice([100, 1000, 3000, 8000])
        commits.append((at_ms, rng.choice([grown, int(count * rng.choice([0.99, 0.9, 0.88, 0.7, 0.4, 0]))])))
    return commits


def read(commits, oldest, newest, uuid, memory):
    """Reads the table while it has the snapshots from `oldest` to `newest`."""
    first_parent = EXPIRED_PARENT if oldest and uuid == "same" else NO_PARENT
    snapshots = []
    for number in range(oldest, newest + 1):
        at_ms, count = commits[number]
        parent = len(snapshots) - 1 if snapshots else first_parent
        snapshots.append(Snapshot(number, at_ms, parent, operation=Operation.OTHER_WRITE, rows=RowSummary(count)))
    tree = SnapshotTree(snapshots, len(snapshots) - 1, [], [])
    return find_row_history(TableRows(tree, uuid, count, True, at_ms, at_ms), memory)


def losses(history):
    return [
        (loss.first.from_ms, loss.cause.from_ms, loss.lost_count, loss.settled_share, loss.wait_ms)
        for loss in history.losses
    ]


@pytest.mark.parametrize("is_created_again", [False, True], ids=["expiries", "dbt"])
def test_the_memory_stands_in_for_the_snapshots_that_are_gone(is_created_again):
    loss_count = 0
    for seed in range(200):
        rng = random.Random(seed)
        commits = random_commits(rng)
        memory = None
        oldest = 0
        for newest in range(len(commits)):
            oldest = newest if is_created_again else rng.choice([oldest, oldest, rng.randint(oldest, newest)])
            found = read(commits, oldest, newest, str(newest) if is_created_again else "same", memory)
            assert losses(found) == losses(read(commits, 0, newest, "same", None)), seed
            memory = msgspec.json.decode(msgspec.json.encode(found.memory), type=RowMemory)
            loss_count += len(found.losses)
    assert loss_count > 1000
