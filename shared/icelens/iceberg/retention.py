"""Which snapshots an expiry keeps, by the rules of the spec's "Snapshot Retention Policy"."""

from typing import NamedTuple

from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.snapshots import Ref, SnapshotTree


class Retention(NamedTuple):
    """The table-wide rules. A branch's or a tag's own settings beat them, and count back from `now_ms`."""

    now_ms: int
    cutoff_ms: int
    min_snapshots_to_keep: int
    max_ref_age_ms: int | None


class HeldByRef(NamedTuple):
    ref: Ref
    snapshot_count: int  # of those before the cutoff


class ExpiryOutcome(NamedTuple):
    retained: set[int]  # indexes in the tree's commits
    kept_by_refs: list[HeldByRef]
    expired_refs: list[Ref]


class _Claim(NamedTuple):
    """How far a branch's walk would go on from some snapshot."""

    owed_count: int
    cutoff_ms: int


def expire(tree: SnapshotTree, retention: Retention) -> ExpiryOutcome:
    expiry = ExpiryOutcome(set(), [], [])
    claims: dict[int, _Claim] = {}
    on_a_branch: set[int] = set()
    tagged: set[int] = set()
    # Main first, then those that keep most, so that no later branch has to walk the same ancestors again.
    for ref in sorted(tree.refs, key=_strongest_first):
        if _has_lapsed(tree, ref, retention):
            expiry.expired_refs.append(ref)
            continue
        kept = [ref.snapshot_index]
        if ref.type == "branch":
            kept = _kept_on_branch(tree, ref, retention, claims) or kept
            _mark_ancestors(tree, ref, on_a_branch)
        else:
            tagged.add(ref.snapshot_index)
        expiry.retained.update(kept)
        if ref.name == MAIN_BRANCH:
            kept = kept[1:]  # main's head is the table itself, not an old snapshot that something holds
        if old_count := sum(tree.snapshots[index].timestamp_ms < retention.cutoff_ms for index in kept):
            expiry.kept_by_refs.append(HeldByRef(ref, old_count))

    # Staged and rolled-back snapshots are on no ref, and go by age alone.
    for index, commit in enumerate(tree.snapshots):
        if index not in on_a_branch and index not in tagged and commit.timestamp_ms >= retention.cutoff_ms:
            expiry.retained.add(index)
    return expiry


def _strongest_first(ref: Ref) -> tuple[bool, int, int]:
    return ref.name != MAIN_BRANCH, -(ref.min_snapshots_to_keep or 0), -(ref.max_snapshot_age_ms or 0)


def _has_lapsed(tree: SnapshotTree, ref: Ref, retention: Retention) -> bool:
    max_age_ms = retention.max_ref_age_ms
    if ref.max_ref_age_ms is not None:
        max_age_ms = ref.max_ref_age_ms
    if ref.name == MAIN_BRANCH or max_age_ms is None:
        return False
    return retention.now_ms - tree.snapshots[ref.snapshot_index].timestamp_ms > max_age_ms


def _kept_on_branch(tree: SnapshotTree, branch: Ref, retention: Retention, claims: dict[int, _Claim]) -> list[int]:
    """Stops where an earlier branch went on with as strong a claim, so that shared ancestors are walked once."""
    min_count = retention.min_snapshots_to_keep
    cutoff_ms = retention.cutoff_ms
    if branch.min_snapshots_to_keep is not None:
        min_count = branch.min_snapshots_to_keep
    if branch.max_snapshot_age_ms is not None:
        cutoff_ms = retention.now_ms - branch.max_snapshot_age_ms
    claim = _Claim(max(0, min_count), cutoff_ms)
    kept = []
    for index in tree.ancestors(branch.snapshot_index):
        if not claim.owed_count and tree.snapshots[index].timestamp_ms < cutoff_ms:
            break
        earlier = claims.get(index)
        if earlier and earlier.owed_count >= claim.owed_count and earlier.cutoff_ms <= cutoff_ms:
            break
        claims[index] = claim
        kept.append(index)
        if claim.owed_count:
            claim = _Claim(claim.owed_count - 1, cutoff_ms)
    return kept


def _mark_ancestors(tree: SnapshotTree, branch: Ref, marked: set[int]) -> None:
    for index in tree.ancestors(branch.snapshot_index):
        if index in marked:
            return
        marked.add(index)
