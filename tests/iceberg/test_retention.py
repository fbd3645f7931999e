from icelens.iceberg.retention import Retention, expire
from icelens.iceberg.snapshots import Ref, Snapshot, SnapshotTree


def test_branches_share_the_walk_over_their_ancestors(monkeypatch):
    snapshots = [Snapshot(n, timestamp_ms=1, parent=n - 1) for n in range(300)]
    tree = SnapshotTree(snapshots, 0, [Ref(f"b{n}", "branch", snapshot_index=n) for n in range(300)], [])
    steps = []
    ancestors = SnapshotTree.ancestors
    monkeypatch.setattr(
        SnapshotTree, "ancestors", lambda *arguments: (steps.append(n) or n for n in ancestors(*arguments))
    )
    assert len(expire(tree, Retention(1, 0, 1, None)).retained) == 300
    assert len(steps) < 10 * 300


def test_a_loop_of_parents_ends(table):
    first, second = table.aged(2, 1).metadata["snapshots"]
    first["parent-snapshot-id"] = second["snapshot-id"]
    assert table.ref("dev", "branch").advice().plan.expire_snapshots.retained_snapshot_count == 2
