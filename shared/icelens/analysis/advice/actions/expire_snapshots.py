"""Removes snapshots past retention, and deletes the files that only they hold."""

from collections.abc import Collection

from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.health import metadata_size, reclaimable_storage
from icelens.analysis.policy.properties import LOWER_WRITER_STATE_ADVICE
from icelens.analysis.storage.breakdown import content_amount, largest_refs_first, metadata_amount, size_and_cost
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, from_millis
from icelens.iceberg.limits import MIB
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.storage.reachability import FileTotals
from icelens.models.maintenance import Action, ExpiryPlan, Freed, HoldingRef, ProtectedSnapshot
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, duration, listed

_MAX_LISTED = 50
_MAX_NAMED = 10
# Cleaning schemas needs Iceberg 1.10, so it is asked for only where it matters.
_SCHEMA_BYTES_WORTH_CLEANING = 1 * MIB


def propose(table: Table, decided: Decided) -> Proposal:
    expiry = table.expiry
    follows_compaction = Action.REWRITE_DATA_FILES in decided.recommended
    cures_size = "metadata_size" in decided.issue_codes and metadata_size.is_fixed_by_expiry(table)
    cleans_schemas = expiry.unused_schema_bytes >= (1 if cures_size else _SCHEMA_BYTES_WORTH_CLEANING)
    has_work = expiry.expired_count > 0 or cleans_schemas or follows_compaction
    freed = table.reachable_files.freed(expiry.outcome.retained) if table.reachable_files else None
    protected_bytes = _protected_bytes(table, freed)
    plan = ExpiryPlan(
        summary=" ".join(
            [*_effect(table, decided, cleans_schemas), *_effect_on_storage(table, decided, freed, protected_bytes)]
        ),
        reason=None if has_work else " ".join([_why_not(table), *_cost_of_protection(table, protected_bytes)]),
        expired_snapshot_count=expiry.expired_count,
        retained_snapshot_count=len(expiry.outcome.retained),
        older_than=from_millis(expiry.cutoff_ms) if expiry.cutoff_ms else None,
        prints_older_than=table.engine.expiry.takes_a_timestamp,
        retain_last=expiry.period.min_kept_count,
        holding_refs=_holding_refs(table, freed),
        holding_ref_count=len(expiry.outcome.kept_by_refs),
        all_refs_held_bytes=_held_by(
            table, freed, {ref.name for ref, _ in expiry.outcome.kept_by_refs} - {MAIN_BRANCH}
        ),
        expired_refs=[ref.name for ref in expiry.outcome.expired_refs],
        protected_snapshots=_protected_snapshots(table),
        clean_expired_metadata=cleans_schemas,
        freed=_describe_freed(table, freed) if freed else None,
        protected_bytes=protected_bytes,
        accounted_at=table.surroundings.storage.accounted_at if freed else None,
    )
    cures_storage = "reclaimable_storage" in decided.issue_codes and reclaimable_storage.overdue_bytes(table) > 0
    cures_snapshots = cures_storage or "expirable_snapshots" in decided.issue_codes
    cures_snapshots &= expiry.period.age_ms <= expiry.period.own_age_ms
    erases = bool(table.snapshots_to_erase - expiry.outcome.retained)
    is_due = follows_compaction or erases or cures_snapshots or cures_size or cleans_schemas or not has_work
    return Proposal(
        plan,
        evidence={"compaction_recommended": follows_compaction, "expired_snapshot_count": expiry.expired_count},
        due_ms=None if is_due else expiry.due_ms(table.min_run_interval_ms),  # an expiry leaves no trace to count from
        caveats=[*_caveats(table, plan), *table.engine.expiry_caveats],
        effect=Effect(bytes_freed=freed.total_bytes if freed else 0),
    )


def _protected_snapshots(table: Table) -> list[ProtectedSnapshot]:
    """Oldest first, as that one sets the cutoff."""
    commits = table.metadata.tree.snapshots
    protected = sorted(table.expiry.protection.snapshots, key=lambda each: commits[each.index_in_tree].timestamp_ms)
    return [
        ProtectedSnapshot(
            snapshot_id=commits[index].snapshot_id,
            snapshot_id_str=str(commits[index].snapshot_id),
            committed_at=from_millis(commits[index].written_ms),
            reason=reason,
        )
        for index, reason in protected[:_MAX_LISTED]
    ]


def _effect(table: Table, decided: Decided, cleans_schemas: bool) -> list[str]:
    expiry = table.expiry
    sentences = []
    if expiry.expired_count:
        sentences.append(
            f"Expires {counted(expiry.expired_count, 'snapshot')} and keeps {len(expiry.outcome.retained):,}."
        )
    if expiry.expired_count and (spared_count := (expiry.past_own_retention_count or 0) - expiry.expired_count) > 0:
        sentences.append(
            f"That spares {spared_count:,} past the table's retention, for time travel, a writer or the policy."
        )
    after_rewrites = expiry.after_rewrites(decided.commit_count, expiry.cutoff_ms) if decided.commit_count else None
    if after_rewrites and table.metadata.tree.current in expiry.expired_by(after_rewrites):
        sentences.append("After the rewrites it expires today's current snapshot, and deletes the replaced files.")
    elif not (sentences or cleans_schemas):
        sentences.append("Expires nothing yet; the replaced files are freed once their snapshots pass the retention.")
    if cleans_schemas:
        sentences.append(f"Removes {byte_size(expiry.unused_schema_bytes)} of unused schemas.")
    if holders := [f"{ref.type} {ref.name}" for ref, _ in expiry.outcome.kept_by_refs if ref.name != "main"]:
        sentences.append(f"Old snapshots stay for {listed(holders)}.")
    return sentences


def _effect_on_storage(
    table: Table, decided: Decided, freed: FileTotals | None, protected_bytes: int | None
) -> list[str]:
    sentences = []
    if freed and freed.total_bytes:
        sentences.append(f"Frees {size_and_cost(table, freed.total_bytes)}.")
    if freed and (compaction := decided.recommended.get(Action.REWRITE_DATA_FILES)):
        replaced = byte_size(compaction.effect.bytes_rewritten)
        sentences.append(f"The compaction adds about {replaced}, until its old files' snapshots expire in turn.")
    return sentences + _cost_of_protection(table, protected_bytes)


def _cost_of_protection(table: Table, protected_bytes: int | None) -> list[str]:
    if not protected_bytes:
        return []
    return [
        f"Protected snapshots keep {size_and_cost(table, protected_bytes)}. To release them, {LOWER_WRITER_STATE_ADVICE}."
    ]


def _describe_freed(table: Table, freed: FileTotals) -> Freed:
    usd = usd_per_month(freed.total_bytes, table.settings.storage_usd_per_gib_month)
    return Freed(content=content_amount(freed), metadata=metadata_amount(freed), usd_per_month=usd)


def _protected_bytes(table: Table, freed: FileTotals | None) -> int | None:
    expiry = table.expiry
    if table.reachable_files is None or freed is None:
        return None
    if expiry.unprotected_outcome is expiry.outcome:
        return 0
    return table.reachable_files.freed(expiry.unprotected_outcome.retained).total_bytes - freed.total_bytes


def _holding_refs(table: Table, freed: FileTotals | None) -> list[HoldingRef]:
    held = sorted(table.expiry.outcome.kept_by_refs, key=lambda held: -held.snapshot_count)
    if not held:
        return []
    counts = {ref.name: count for ref, count in held}
    names_at: dict[int, list[str]] = {}
    for ref, _ in held:
        if ref.name != MAIN_BRANCH:
            names_at.setdefault(ref.snapshot_index, []).append(ref.name)

    refs = []
    for ref in largest_refs_first(table, [ref for ref, _ in held])[:_MAX_LISTED]:
        is_main = ref.name == MAIN_BRANCH
        others = [] if is_main else [name for name in names_at[ref.snapshot_index] if name != ref.name]
        held_bytes = None if is_main else _held_by(table, freed, [ref.name])
        refs.append(
            HoldingRef(
                name=ref.name,
                type=ref.type,
                held_snapshot_count=counts[ref.name],
                held_bytes=held_bytes,
                same_snapshot_as=others[:_MAX_NAMED],
                held_together_bytes=_held_by(table, freed, {ref.name, *others}) if others else held_bytes,
            )
        )
    return sorted(refs, key=lambda ref: -(ref.held_together_bytes or 0))


def _held_by(table: Table, freed: FileTotals | None, ref_names: Collection[str]) -> int | None:
    """How much more the expiry would free without these refs."""
    if table.reachable_files is None or freed is None:
        return None
    if not ref_names:
        return 0
    retained = table.expiry.retained_without(ref_names, table.expiry.cutoff_ms)
    return max(0, table.reachable_files.freed(retained).total_bytes - freed.total_bytes)


def _why_not(table: Table) -> str:
    expiry = table.expiry
    if not table.metadata.tree.snapshots:
        return "The table has no snapshots."
    reason = (
        f"Every snapshot has rows that were current within the retention of {duration(expiry.period.age_ms / HOUR_MS)}"
    )
    if expiry.outcome.kept_by_refs:
        reason += f", or is held by {counted(len(expiry.outcome.kept_by_refs), 'ref')}"
    if expiry.unprotected_outcome.retained != expiry.outcome.retained:
        reason += ", or is protected for a writer or a reader"
    return f"{reason}."


def _caveats(table: Table, plan: ExpiryPlan) -> list[str]:
    caveats = []
    if plan.freed is None and (error := table.surroundings.storage.error):
        caveats.append(f"The bytes that the expiry frees are not known: {error}")
    if lapsed := [f"{ref.type} {ref.name}" for ref in table.expiry.outcome.expired_refs]:
        caveats.append(f"The expiry also drops {listed(lapsed, most=10)}, for being past the maximum age of a ref.")
    return caveats
