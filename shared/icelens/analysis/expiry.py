"""Predicts what Spark's expire_snapshots would keep."""

from collections.abc import Iterator
from typing import NamedTuple

from icelens.analysis import properties as keys
from icelens.analysis.cached import NO_PARENT, Ref, SnapshotTree
from icelens.analysis.properties import DAY_MS, TableProperties
from icelens.clock import from_millis
from icelens.models.maintenance import ExpiryPlan, HoldingRef
from icelens.text import counted, duration

DEFAULT_SNAPSHOT_AGE_MS = 5 * DAY_MS
_MAX_LISTED_REFS = 50
_RETENTION_KEYS = (keys.MAX_SNAPSHOT_AGE, keys.MIN_SNAPSHOTS, keys.MAX_REF_AGE)


class _Expiry(NamedTuple):
    retained: set[int]
    holding_refs: list[HoldingRef]
    expired_refs: list[str]


def count_expirable(tree: SnapshotTree, properties: TableProperties, now_ms: int) -> int | None:
    """Snapshots past the table's own retention, whatever its maintenance policy."""
    if properties.objection(*_RETENTION_KEYS):
        return None
    age_ms = DEFAULT_SNAPSHOT_AGE_MS if properties.max_snapshot_age_ms is None else properties.max_snapshot_age_ms
    return len(tree.timestamps_ms) - len(_expire(tree, properties, now_ms, now_ms - age_ms).retained)


def expiry_objection(tree: SnapshotTree, properties: TableProperties, now_ms: int) -> str | None:
    """Why expiry must not run, even after a compaction."""
    if objection := properties.objection(keys.GC_ENABLED, keys.POLICY_SNAPSHOT_AGE, *_RETENTION_KEYS):
        return objection
    if not properties.gc_enabled:
        return "gc.enabled is false, so the table's files may not be deleted."
    if (policy_age_ms := properties.policy_snapshot_age_ms) is not None:
        retained = _expire(tree, properties, now_ms, now_ms - _age_ms(properties)).retained
        # A branch's own setting beats the procedure's argument, so no statement could honour the policy.
        if any(ms >= now_ms - policy_age_ms and index not in retained for index, ms in enumerate(tree.timestamps_ms)):
            return f"A branch's own retention would expire snapshots that {keys.POLICY_SNAPSHOT_AGE} keeps."
    return None


def plan_expiry(tree: SnapshotTree, properties: TableProperties, now_ms: int, after_compaction: bool) -> ExpiryPlan:
    total = len(tree.timestamps_ms)
    if objection := expiry_objection(tree, properties, now_ms):
        return ExpiryPlan(
            reason=objection,
            expired_snapshot_count=0,
            retained_snapshot_count=total,
            older_than=None,
            retain_last=None,
            holding_refs=[],
            expired_refs=[],
        )
    age_ms = _age_ms(properties)
    retained, holding_refs, expired_refs = _expire(tree, properties, now_ms, now_ms - age_ms)
    reason = None
    if len(retained) == total and not after_compaction:
        held = f", or held by {counted(len(holding_refs), 'ref')}" if holding_refs else ""
        reason = f"Every snapshot is within the retention of {duration(age_ms / 3_600_000)}{held}."
    return ExpiryPlan(
        reason=reason if total else "The table has no snapshots.",
        expired_snapshot_count=total - len(retained),
        retained_snapshot_count=len(retained),
        older_than=from_millis(max(0, now_ms - age_ms)),
        retain_last=properties.min_snapshots_to_keep,
        holding_refs=sorted(holding_refs, key=lambda ref: -ref.held_snapshot_count)[:_MAX_LISTED_REFS],
        expired_refs=expired_refs,
    )


def _age_ms(properties: TableProperties) -> int:
    """Where both the table and the policy set an age, the longer one."""
    ages = [age for age in (properties.max_snapshot_age_ms, properties.policy_snapshot_age_ms) if age is not None]
    return max(ages, default=DEFAULT_SNAPSHOT_AGE_MS)


def _expire(tree: SnapshotTree, properties: TableProperties, now_ms: int, cutoff_ms: int) -> _Expiry:
    timestamps = tree.timestamps_ms
    expiry = _Expiry(set(), [], [])
    referenced: set[int] = set()
    on_a_branch: set[int] = set()
    walked: dict[int, tuple[int, int]] = {}
    for ref in sorted(tree.refs, key=lambda ref: ref.name != "main"):
        max_ref_age_ms = properties.max_ref_age_ms if ref.max_ref_age_ms is None else ref.max_ref_age_ms
        if ref.name != "main" and max_ref_age_ms is not None and now_ms - timestamps[ref.snapshot] > max_ref_age_ms:
            expiry.expired_refs.append(ref.name)
            continue
        kept = [ref.snapshot]
        if ref.type == "branch":
            kept = _kept_on_branch(tree, ref, properties.min_snapshots_to_keep, now_ms, cutoff_ms, walked) or kept
            for index in _ancestors(tree, ref.snapshot):
                if index in on_a_branch:
                    break
                on_a_branch.add(index)
        referenced.add(ref.snapshot)
        expiry.retained.update(kept)
        # Main's head is the table itself, not an old snapshot that something holds.
        if held := sum(timestamps[index] < cutoff_ms for index in kept[ref.name == "main" :]):
            expiry.holding_refs.append(HoldingRef(name=ref.name, type=ref.type, held_snapshot_count=held))
    referenced |= on_a_branch
    expiry.retained.update(index for index, ms in enumerate(timestamps) if ms >= cutoff_ms and index not in referenced)
    return expiry


def _kept_on_branch(
    tree: SnapshotTree, ref: Ref, min_count: int, now_ms: int, cutoff_ms: int, walked: dict[int, tuple[int, int]]
) -> list[int]:
    """Stops where an earlier branch went on with as strong a claim, so that shared ancestors are walked once."""
    if ref.min_snapshots_to_keep is not None:
        min_count = ref.min_snapshots_to_keep
    if ref.max_snapshot_age_ms is not None:
        cutoff_ms = now_ms - ref.max_snapshot_age_ms
    kept: list[int] = []
    for index in _ancestors(tree, ref.snapshot):
        owed = max(0, min_count - len(kept))
        if not owed and tree.timestamps_ms[index] < cutoff_ms:
            break
        if index in walked and walked[index][0] >= owed and walked[index][1] <= cutoff_ms:
            break
        walked[index] = owed, cutoff_ms
        kept.append(index)
    return kept


def _ancestors(tree: SnapshotTree, index: int) -> Iterator[int]:
    for _ in tree.parents:  # bounded, because damaged metadata can hold a loop
        yield index
        index = tree.parents[index]
        if index == NO_PARENT:
            return
