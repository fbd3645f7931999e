"""Works out which snapshots an expiry keeps, by the rules of the spec's "Snapshot Retention Policy".

Snapshots are named by their index in `SnapshotTree.snapshots`.
"""

from typing import NamedTuple

from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.snapshots import Ref, SnapshotTree


class Retention(NamedTuple):
    """The table-wide retention rules of one expiry. A branch's or a tag's own settings override them."""

    now_ms: int  # when the expiry runs; the ages that branches and tags set count back from this
    cutoff_ms: int  # snapshots from this time on are kept
    min_snapshots_to_keep: int
    max_ref_age_ms: int | None


class KeptByRef(NamedTuple):
    """A branch or tag that keeps snapshots from before the table-wide cutoff, and how many."""

    ref: Ref
    snapshot_count: int


class ExpiryOutcome(NamedTuple):
    """What an expiry would keep, and which branches and tags it would remove."""

    retained: set[int]  # the indexes of the snapshots that stay
    kept_by_refs: list[KeptByRef]
    expired_refs: list[Ref]  # the branches and tags that are past their maximum age


class _KeepRule(NamedTuple):
    """What a branch still has to keep, at some point of the walk from its newest snapshot to its oldest."""

    remaining_count: int  # how many more snapshots it keeps, whatever their age
    cutoff_ms: int  # after those, it keeps the snapshots from this time on


def expire(tree: SnapshotTree, retention: Retention) -> ExpiryOutcome:
    """Simulates `expire_snapshots` on the tree, which is not changed."""
    expiry = ExpiryOutcome(set(), [], [])
    applied_rules: dict[int, _KeepRule] = {}
    on_a_branch: set[int] = set()
    tagged: set[int] = set()
    # In this order, no later branch has to walk the same ancestors again.
    for ref in sorted(tree.refs, key=_keeping_most_first):
        if _is_ref_expired(tree, ref, retention):
            expiry.expired_refs.append(ref)
            continue
        kept = [ref.snapshot_index]
        if ref.type == "branch":
            kept = _kept_on_branch(tree, ref, retention, applied_rules) or kept
            _mark_ancestors(tree, ref, on_a_branch)
        else:
            tagged.add(ref.snapshot_index)
        expiry.retained.update(kept)
        if ref.name == MAIN_BRANCH:
            kept = kept[1:]  # main's current snapshot is the table itself, and never counts as an old one
        if old_count := sum(tree.snapshots[index].timestamp_ms < retention.cutoff_ms for index in kept):
            expiry.kept_by_refs.append(KeptByRef(ref, old_count))

    # Staged and rolled-back snapshots are on no ref, so only their age decides whether they stay.
    for index, snapshot in enumerate(tree.snapshots):
        if index not in on_a_branch and index not in tagged and snapshot.timestamp_ms >= retention.cutoff_ms:
            expiry.retained.add(index)
    return expiry


def _keeping_most_first(ref: Ref) -> tuple[bool, int, int]:
    """A sort key that puts main first, and then the refs whose own settings keep most."""
    return ref.name != MAIN_BRANCH, -(ref.min_snapshots_to_keep or 0), -(ref.max_snapshot_age_ms or 0)


def _is_ref_expired(tree: SnapshotTree, ref: Ref, retention: Retention) -> bool:
    """Whether a ref's snapshot is older than the ref's maximum age. Main never expires."""
    max_age_ms = retention.max_ref_age_ms
    if ref.max_ref_age_ms is not None:
        max_age_ms = ref.max_ref_age_ms
    if ref.name == MAIN_BRANCH or max_age_ms is None:
        return False
    return retention.now_ms - tree.snapshots[ref.snapshot_index].timestamp_ms > max_age_ms


def _kept_on_branch(
    tree: SnapshotTree, branch: Ref, retention: Retention, applied_rules: dict[int, _KeepRule]
) -> list[int]:
    """The snapshots that a branch keeps, newest first.

    `applied_rules` has the rule with which an earlier branch kept each snapshot, and is updated. The walk stops where
    that rule keeps at least as much as this branch's, so that shared ancestors are walked only once.
    """
    min_count = retention.min_snapshots_to_keep
    cutoff_ms = retention.cutoff_ms
    if branch.min_snapshots_to_keep is not None:
        min_count = branch.min_snapshots_to_keep
    if branch.max_snapshot_age_ms is not None:
        cutoff_ms = retention.now_ms - branch.max_snapshot_age_ms
    rule = _KeepRule(max(0, min_count), cutoff_ms)
    kept = []
    for index in tree.ancestors(branch.snapshot_index):
        if not rule.remaining_count and tree.snapshots[index].timestamp_ms < cutoff_ms:
            break
        earlier = applied_rules.get(index)
        if earlier and earlier.remaining_count >= rule.remaining_count and earlier.cutoff_ms <= cutoff_ms:
            break
        applied_rules[index] = rule
        kept.append(index)
        if rule.remaining_count:
            rule = _KeepRule(rule.remaining_count - 1, cutoff_ms)
    return kept


def _mark_ancestors(tree: SnapshotTree, branch: Ref, marked: set[int]) -> None:
    """Adds a branch's snapshot and its ancestors to `marked`, stopping at the first that is there already."""
    for index in tree.ancestors(branch.snapshot_index):
        if index in marked:
            return
        marked.add(index)
