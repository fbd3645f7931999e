"""Finds the *abandoned* snapshots: those on no branch, such as the ones from before a CREATE OR REPLACE or a rollback.

A snapshot is identified by its index in `SnapshotTree.snapshots`.
"""

from icelens.iceberg.snapshots import SnapshotTree


def find_abandoned(tree: SnapshotTree) -> set[int]:
    on_no_branch = set(range(len(tree.snapshots)))
    for _, ancestry in tree.branch_ancestries():
        on_no_branch.difference_update(ancestry)
    return on_no_branch


def with_abandoned_ancestors(tree: SnapshotTree, abandoned: set[int], cutoff_ms: int) -> set[int]:
    """The abandoned snapshots that a cutoff keeps, and their abandoned ancestors, which added their files."""
    found: set[int] = set()
    for index in abandoned:
        if tree.snapshots[index].timestamp_ms < cutoff_ms:
            continue
        for ancestor in tree.ancestors(index):
            if ancestor in found or ancestor not in abandoned:
                break
            found.add(ancestor)
    return found
