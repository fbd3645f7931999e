"""Finds the times from which snapshots can be expired, which are often later than their commits suggest.

A snapshot is identified by its index in `SnapshotTree.snapshots`. A *write* is any commit but a rewrite.
"""

from collections.abc import Collection, Mapping

from icelens.analysis.retention.period import RetentionPeriod
from icelens.iceberg.snapshots import SnapshotTree


def find_superseded_times(tree: SnapshotTree, to_erase: Collection[int]) -> dict[int, int]:
    """When each snapshot stopped being current. `to_erase` has those whose deleted rows are due for erasure.

    A write counts as current until the next write, because a streaming reader stays at it while only rewrites follow.
    """
    until_ms = tree.superseded_times()
    next_write_ms = None
    for index in tree.main_indexes():
        snapshot = tree.snapshots[index]
        if index in to_erase and index != tree.current:
            break  # an erasure deadline matters more than streaming readers
        if not snapshot.operation.is_replace:
            if next_write_ms is not None:
                until_ms[index] = max(until_ms.get(index, 0), next_write_ms)
            next_write_ms = snapshot.written_ms
    return until_ms


def find_release_times(
    tree: SnapshotTree, period: RetentionPeriod, age_starts_ms: Mapping[int, int], now_ms: int
) -> dict[int, int]:
    """When each snapshot left the newest few that its branch always keeps, if it was past the retention by then.

    Such a snapshot has been expirable only since the commit that released it, however old it is. A snapshot that is not
    in `age_starts_ms` ages from its commit.
    """
    released_ms = {}
    for branch, ancestry in tree.branch_ancestries():
        kept_count = max(1, branch.min_snapshots_to_keep or period.min_kept_count)
        age_ms = branch.max_snapshot_age_ms or min(period.age_ms, period.own_age_ms)
        for index, newer in zip(ancestry[kept_count:], ancestry, strict=False):
            aged_ms = age_starts_ms.get(index, tree.snapshots[index].timestamp_ms) + age_ms
            if aged_ms < tree.snapshots[newer].written_ms <= now_ms:  # a later time is from a wrong clock
                released_ms[index] = tree.snapshots[newer].written_ms
    return released_ms
