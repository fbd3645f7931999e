"""Storage that expiry or orphan removal should have freed by now."""

from pydantic import BaseModel

from icelens.analysis.engines.changes import DeleteOrphans, SetProperty
from icelens.analysis.health import expirable_snapshots
from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.policy.properties import DELETE_OLD_METADATA
from icelens.analysis.retention.expiry import GRACE_MS
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.breakdown import old_metadata_advice, removable_orphan_bytes, size_and_cost
from icelens.analysis.table import Table
from icelens.text import byte_size

_NOTABLE_SHARE = 0.05


class Thresholds(BaseModel):
    reclaimable_storage_warning_bytes: Count = 1 << 30
    reclaimable_storage_warning_ratio: Ratio = 0.5
    reclaimable_storage_critical_bytes: Count = 100 << 30
    reclaimable_storage_critical_ratio: Ratio = 2.0


def overdue_bytes(table: Table) -> int:
    table = table.untuned
    accounts = table.reachable_files
    expiry = table.expiry
    if not (accounts and expiry.past_own_retention_count and may_free_history(table)):
        return 0
    return accounts.freed(expiry.snapshots_not_overdue(expiry.period.own_age_ms, GRACE_MS)).total_bytes


def find(table: Table, limits: Thresholds) -> Finding | None:
    return judge_bytes(table, limits, overdue_bytes(table), removable_orphan_bytes(table))


def judge_bytes(table: Table, limits: Thresholds, overdue: int, orphans: int) -> Finding | None:
    """The finding that so many overdue and orphaned bytes would give."""
    if table.reachable_files is None:
        return None
    live = table.reachable_files.live.content_bytes
    total = overdue + orphans
    least = limits.reclaimable_storage_critical_bytes
    ratio = limits.reclaimable_storage_critical_ratio
    is_critical = total >= least and total >= ratio * live
    if not is_critical:
        least = limits.reclaimable_storage_warning_bytes
        ratio = limits.reclaimable_storage_warning_ratio
    if total < least or total < ratio * live:
        return None
    return Finding(
        f"{size_and_cost(table, total)} is stored for nothing, beside {byte_size(live)} of live data.",
        {
            "reclaimable_bytes": total,
            "overdue_bytes": overdue,
            "orphan_bytes": orphans,
            "live_bytes": live,
            "threshold_bytes": least,
            "threshold_ratio": ratio,
        },
        is_critical,
        source="audit" if orphans else "accounting",
    )


def cure(table: Table) -> Fix:
    overdue = overdue_bytes(table)
    orphans = removable_orphan_bytes(table.untuned)
    notable = _NOTABLE_SHARE * (overdue + orphans)
    remedy = Fix("")
    if overdue > notable:
        remedy = expirable_snapshots.cure(table)
        remedy = remedy._replace(
            text=f"Snapshots that are over two days past the retention hold {byte_size(overdue)}. {remedy.text}"
        )
    # Where the expiry alone would end the issue, nobody is asked to delete orphans by hand.
    if orphans > notable and (not remedy.actions or judge_bytes(table, CHECK.thresholds_of(table), 0, orphans)):
        text = f"{remedy.text} Files that no snapshot needs take {byte_size(orphans)}. Remove them"
        if not table.engine.why_no_orphan_dry_run:
            text += ", after reading the list that a dry run gives."
        else:
            text += f". {table.engine.name.title()} has no dry run, and deletes them at once."
        remedy = remedy._replace(text=text).with_change(DeleteOrphans())
    if advice := old_metadata_advice(table):
        further_changes = (*remedy.further_changes, SetProperty(DELETE_OLD_METADATA.key, "true", deletes=True))
        remedy = remedy._replace(text=f"{remedy.text} {advice}", further_changes=further_changes)
    return remedy._replace(text=remedy.text.strip())


CHECK = Check(
    code="reclaimable_storage",
    thresholds=Thresholds,
    find=find,
    fix=cure,
    source="audit",
    next_change_ms=expirable_snapshots.next_change_ms,
    why_it_matters="Replaced files and the leftovers of failed jobs are billed every month, and no query can read them.",
    when_raised="The bytes that count are orphans, and the files of unprotected snapshots that are over two days past the "
    "table's own retention. The issue is a warning at {reclaimable_storage_warning_bytes}, if their ratio to the live "
    "bytes is {reclaimable_storage_warning_ratio}. It is critical at {reclaimable_storage_critical_bytes} and a ratio "
    "of {reclaimable_storage_critical_ratio}. Only bytes that IceLens [would print a statement "
    "for](safety.md#whose-files) count.",
    what_to_do="[Expire the snapshots and delete the orphans](storage.md#free-the-bytes).",
)
