"""Proposes expire_snapshots, which removes old snapshots and deletes the files that only they need.

`table.expiry` has worked out the cutoff. This module decides whether the expiry is due, and describes it. Its sizes are
known only after storage accounting, which works out which files each snapshot keeps, and are None until then.
"""

from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.advice.retention_rules import (
    describe_kept_by_refs,
    describe_kept_past_retention,
    describe_retention,
    is_cutoff_set_by_a_way_back,
    is_cutoff_set_by_protection,
)
from icelens.analysis.health import metadata_size, reclaimable_storage
from icelens.analysis.policy.properties import LOWER_WRITER_STATE_ADVICE, MAX_REF_AGE
from icelens.analysis.storage.breakdown import content_amount, metadata_amount, monthly_price
from icelens.analysis.storage.erasure import erasure_deadline_ms
from icelens.analysis.storage.refs import RefStorage, SharingRefs, largest_refs, ref_storage
from icelens.analysis.table import Table
from icelens.clock import from_millis
from icelens.iceberg.limits import MIB
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.storage.reachability import FileTotals
from icelens.models.maintenance import Action, ExpiryPlan, Freed, HoldingRef, ProtectedSnapshot, RefGroup
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, listed

_MAX_LISTED = 50  # the most protected snapshots, and the most refs, that a plan lists
_MAX_NAMED = 10  # the most refs that one entry or one sentence names
# Removing unused schemas needs Iceberg 1.10, so it is asked for only where it matters.
_SCHEMA_BYTES_WORTH_CLEANING = 1 * MIB


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Proposes an expiry if it would remove snapshots or unused schemas, and after every compaction."""
    expiry = table.expiry
    follows_compaction = Action.REWRITE_DATA_FILES in so_far.recommended
    fixes_metadata_size = "metadata_size" in so_far.issue_codes and metadata_size.is_fixed_by_expiry(table)
    least_schema_bytes = 1 if fixes_metadata_size else _SCHEMA_BYTES_WORTH_CLEANING
    cleans_schemas = expiry.unused_schema_bytes >= least_schema_bytes
    has_work = expiry.expired_count > 0 or cleans_schemas or follows_compaction
    freed = table.reachable_files.freed(expiry.outcome.retained) if table.reachable_files else None
    protected_bytes = _protected_bytes(table, freed)
    summary = [
        *_describe_snapshots(table, so_far, cleans_schemas),
        *_describe_storage(table, so_far, freed),
        *_describe_cost_of_protection(table, protected_bytes),
    ]
    keeping_refs = [ref for ref, _ in expiry.outcome.kept_by_refs if ref.name != MAIN_BRANCH]
    storage = ref_storage(table, expiry.cutoff_ms)
    groups = storage.groups(keeping_refs) if storage else []
    plan = ExpiryPlan(
        summary=" ".join(summary),
        reason=None if has_work else _why_nothing_expires(table, protected_bytes),
        expired_snapshot_count=expiry.expired_count,
        retained_snapshot_count=len(expiry.outcome.retained),
        older_than=from_millis(expiry.cutoff_ms) if expiry.cutoff_ms else None,
        prints_older_than=table.engine.expiry.takes_a_timestamp,
        retain_last=expiry.period.min_kept_count,
        holding_refs=_holding_refs(table, storage, groups),
        holding_ref_count=len(expiry.outcome.kept_by_refs),
        ref_groups=list(map(_describe_group, groups)) if storage else None,
        all_refs_held_bytes=storage.kept_by(ref.name for ref in keeping_refs).total_bytes if storage else None,
        expired_refs=[ref.name for ref in expiry.outcome.expired_refs],
        protected_snapshots=_protected_snapshots(table),
        clean_expired_metadata=cleans_schemas,
        freed=_describe_freed(table, freed) if freed else None,
        protected_bytes=protected_bytes,
        accounted_at=table.surroundings.storage.accounted_at if freed else None,
    )
    # These two are work that a recent expiry would have done, so they cannot bring a table back just after one.
    all_snapshots = range(len(table.metadata.tree.snapshots))
    has_unused_schemas = cleans_schemas and expiry.schema_bytes_unused_by(all_snapshots) >= least_schema_bytes
    is_urgent = follows_compaction or has_unused_schemas or _fixes_old_snapshots_issue(table, so_far)
    return Proposal(
        plan,
        evidence={"compaction_recommended": follows_compaction, "expired_snapshot_count": expiry.expired_count},
        due_ms=_due_ms(table) if has_work and not is_urgent else None,
        caveats=[*_caveats(table, plan), *table.engine.expiry_caveats],
        effect=Effect(bytes_freed=freed.total_bytes if freed else 0),
    )


def _due_ms(table: Table) -> int | None:
    """When the cadence lets the expiry run, or None for now.

    An expiry leaves no snapshot of its own, so the cadence counts from when a snapshot first became expirable. That can
    be long after the last expiry. So with an erasure deadline the wait ends in time for two runs, unless an expiry is
    known to have run within the cadence. The next run then comes when it would have anyway.
    """
    expiry = table.expiry
    due_ms = expiry.due_ms(table.min_run_interval_ms)
    erased = table.snapshots_to_erase - expiry.outcome.retained
    if due_ms is None or not erased:
        return due_ms
    in_time_ms = erasure_deadline_ms(table, erased) - 2 * table.cadence_ms
    due_ms = min(due_ms, max(in_time_ms, expiry.last_run_not_before_ms + table.min_run_interval_ms))
    return due_ms if due_ms > table.now_ms else None


def _fixes_old_snapshots_issue(table: Table, so_far: DecisionsSoFar) -> bool:
    """Whether the table has a health issue about old snapshots or their storage, which the expiry would fix."""
    period = table.expiry.period
    if period.age_ms > period.own_age_ms:  # health goes by the shorter retention, so the issue can outlive the expiry
        return False
    if "expirable_snapshots" in so_far.issue_codes:
        return True
    return "reclaimable_storage" in so_far.issue_codes and reclaimable_storage.overdue_bytes(table) > 0


def _protected_snapshots(table: Table) -> list[ProtectedSnapshot]:
    """The snapshots that are kept for a writer or a reader. The oldest comes first, as it sets the cutoff."""
    snapshots = table.metadata.tree.snapshots
    protected = sorted(table.expiry.protection.snapshots, key=lambda each: snapshots[each.index_in_tree].timestamp_ms)
    return [
        ProtectedSnapshot(
            snapshot_id=snapshots[index].snapshot_id,
            snapshot_id_str=str(snapshots[index].snapshot_id),
            committed_at=from_millis(snapshots[index].written_ms),
            reason=reason,
        )
        for index, reason in protected[:_MAX_LISTED]
    ]


def _describe_snapshots(table: Table, so_far: DecisionsSoFar, cleans_schemas: bool) -> list[str]:
    """The summary's sentences on which snapshots and schemas go, and why old ones stay."""
    expiry = table.expiry
    sentences = []
    if expiry.expired_count:
        sentences.append(
            f"Expires {counted(expiry.expired_count, 'snapshot')} and keeps {len(expiry.outcome.retained):,}."
        )
        sentences += describe_kept_past_retention(table)
    after_rewrites = expiry.after_rewrites(so_far.commit_count, expiry.cutoff_ms) if so_far.commit_count else None
    if after_rewrites and table.metadata.tree.current in expiry.expired_by(after_rewrites):
        sentences.append(
            "After the rewrites it expires the snapshot that is current now, and deletes the files they replaced."
        )
    elif not (sentences or cleans_schemas):
        sentences.append(
            "Expires nothing yet. A later expiry frees the files that the compaction replaces, once their snapshots "
            "are past the retention."
        )
    if cleans_schemas:
        sentences.append(f"Removes {byte_size(expiry.unused_schema_bytes)} of unused schemas.")
    return sentences + describe_kept_by_refs(table)


def _describe_storage(table: Table, so_far: DecisionsSoFar, freed: FileTotals | None) -> list[str]:
    """The summary's sentences on the storage that the expiry frees, and that a compaction before it adds."""
    sentences = []
    if freed and freed.total_bytes:
        sentences.append(
            f"Frees {byte_size(freed.total_bytes)}, which saves {monthly_price(table, freed.total_bytes)}."
        )
    if freed and (compaction := so_far.recommended.get(Action.REWRITE_DATA_FILES)):
        added = byte_size(compaction.effect.bytes_rewritten)
        sentences.append(f"The compaction adds about {added}, until an expiry frees the files that it replaces.")
    return sentences


def _describe_cost_of_protection(table: Table, protected_bytes: int | None) -> list[str]:
    if not protected_bytes:
        return []
    cost = monthly_price(table, protected_bytes)
    sentences = [f"Protected snapshots keep {byte_size(protected_bytes)}, which costs {cost}."]
    if is_cutoff_set_by_a_way_back(table):
        sentences.append("They are the way back from a loss of rows. If that was meant, mute the issue rows_lost.")
    elif is_cutoff_set_by_protection(table):
        sentences.append(f"If no writer or reader still needs them, {LOWER_WRITER_STATE_ADVICE}.")
    return sentences


def _describe_freed(table: Table, freed: FileTotals) -> Freed:
    usd = usd_per_month(freed.total_bytes, table.settings.storage_usd_per_gib_month)
    return Freed(content=content_amount(freed), metadata=metadata_amount(freed), usd_per_month=usd)


def _protected_bytes(table: Table, freed: FileTotals | None) -> int | None:
    """How much more the expiry would free if no snapshot were kept for a writer or a reader."""
    expiry = table.expiry
    if table.reachable_files is None or freed is None:
        return None
    if expiry.unprotected_outcome is expiry.outcome:
        return 0
    return table.reachable_files.freed(expiry.unprotected_outcome.retained).total_bytes - freed.total_bytes


def _holding_refs(table: Table, storage: RefStorage | None, groups: list[SharingRefs]) -> list[HoldingRef]:
    """The branches and tags that keep snapshots from before the cutoff, in the order of their `groups`."""
    kept = sorted(table.expiry.outcome.kept_by_refs, key=lambda each: -each.snapshot_count)
    ranks = {ref.name: rank for rank, ref in enumerate(largest_refs(groups))}
    kept.sort(key=lambda each: ranks.get(each.ref.name, len(ranks)))
    names_by_snapshot: dict[int, list[str]] = {}
    for ref, _ in kept:
        if ref.name != MAIN_BRANCH:
            names_by_snapshot.setdefault(ref.snapshot_index, []).append(ref.name)

    refs = []
    for ref, snapshot_count in kept[:_MAX_LISTED]:
        names = [] if ref.name == MAIN_BRANCH else names_by_snapshot[ref.snapshot_index]
        refs.append(
            HoldingRef(
                name=ref.name,
                type=ref.type,
                held_snapshot_count=snapshot_count,
                held_bytes=storage.kept_by([ref.name]).total_bytes if storage and names else None,
                same_snapshot_as=[name for name in names if name != ref.name][:_MAX_NAMED],
                held_together_bytes=storage.kept_by(names).total_bytes if storage and names else None,
            )
        )
    return refs


def _describe_group(group: SharingRefs) -> RefGroup:
    names = [ref.name for ref in group.refs[:_MAX_NAMED]]
    return RefGroup(names=names, ref_count=len(group.refs), held_bytes=group.size_bytes)


def _why_nothing_expires(table: Table, protected_bytes: int | None) -> str:
    if not table.metadata.tree.snapshots:
        return "The table has no snapshots, so there is nothing to expire."
    sentences = [
        "No snapshot can be expired yet.",
        describe_retention(table),
        *describe_kept_past_retention(table),
        *describe_kept_by_refs(table),
        *_describe_cost_of_protection(table, protected_bytes),
    ]
    return " ".join(sentences)


def _caveats(table: Table, plan: ExpiryPlan) -> list[str]:
    caveats = []
    if plan.freed is None and (error := table.surroundings.storage.error):
        caveats.append(
            "The bytes that the expiry frees are not known, because IceLens failed to work out which files each "
            f"snapshot keeps: {error}"
        )
    if dropped := [f"{ref.type} {ref.name}" for ref in table.expiry.outcome.expired_refs]:
        caveats.append(
            f"The expiry also drops {listed(dropped, most=_MAX_NAMED)}, for being past the maximum age of a ref. To "
            "keep a tag or branch, set a longer max-ref-age-ms on it before you run the expiry. That overrides the "
            f"table property {MAX_REF_AGE.key}."
        )
    return caveats
