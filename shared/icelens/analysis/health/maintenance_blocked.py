"""Old snapshots or orphans that have piled up, and that no statement will remove until a person acts."""

from typing import NamedTuple

from icelens.analysis.health import expirable_snapshots, reclaimable_storage
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.retention.expiry import GRACE_MS
from icelens.analysis.safety.verdicts import why_blocked
from icelens.analysis.storage.breakdown import size_and_cost
from icelens.analysis.table import Table
from icelens.clock import to_millis
from icelens.models.base import Evidence
from icelens.models.health import IssueSource
from icelens.models.maintenance import Action
from icelens.text import counted


class _Blocked(NamedTuple):
    """What one blocked action would remove, and why it may not run. The defaults describe one that is not blocked."""

    reason: str | None = None
    snapshot_count: int = 0
    size_bytes: int = 0


def _blocked_expiry(table: Table) -> _Blocked:
    expiry = table.expiry
    # That count is None where a retention property cannot be understood. The default retention then stands in.
    if expiry.past_own_retention_count == 0 or not (reason := why_blocked(Action.EXPIRE_SNAPSHOTS, table)):
        return _Blocked()
    retained = expiry.snapshots_not_overdue(expiry.period.own_age_ms, GRACE_MS)
    snapshot_count = len(table.metadata.tree.snapshots) - len(retained)
    size_bytes = table.reachable_files.freed(retained).total_bytes if table.reachable_files else 0
    return _Blocked(reason, snapshot_count, size_bytes) if snapshot_count else _Blocked()


def _blocked_orphans(table: Table) -> _Blocked:
    """Only files that look like the table's own count, as the others are no orphans."""
    audit = table.audit
    if audit is None or audit.is_partial:
        return _Blocked()
    old_enough_bytes = audit.orphan_bytes_before(table.orphan_cutoff_ms(to_millis(audit.started_at)))
    size_bytes = old_enough_bytes - audit.foreign_orphan_bytes
    if size_bytes <= 0 or not (reason := why_blocked(Action.REMOVE_ORPHAN_FILES, table)):
        return _Blocked()
    return _Blocked(reason, size_bytes=size_bytes)


def find(table: Table, _: NoThresholds) -> Finding | None:
    expiry = _blocked_expiry(table)
    orphans = _blocked_orphans(table)
    if not (expiry.reason or orphans.reason):
        return None
    least_count = expirable_snapshots.CHECK.thresholds_of(table).expirable_snapshots_warning_count
    limits = reclaimable_storage.CHECK.thresholds_of(table)
    has_many_snapshots = expiry.snapshot_count >= least_count
    if not (
        has_many_snapshots or reclaimable_storage.judge_bytes(table, limits, expiry.size_bytes, orphans.size_bytes)
    ):
        return None

    sentences = []
    if expiry.reason:
        holding = f", which alone hold {size_and_cost(table, expiry.size_bytes)}" if expiry.size_bytes else ""
        sentences.append(f"IceLens cannot expire {counted(expiry.snapshot_count, 'old snapshot')}{holding}.")
    if orphans.reason:
        sentences.append(f"IceLens cannot remove {size_and_cost(table, orphans.size_bytes)} of orphans.")
    evidence: Evidence = {
        "blocked_bytes": expiry.size_bytes + orphans.size_bytes if table.reachable_files else None,
        "overdue_bytes": expiry.size_bytes if table.reachable_files else None,
        "orphan_bytes": orphans.size_bytes if table.audit else None,
        "expirable_snapshot_count": expiry.snapshot_count,
        "threshold_count": least_count,
        "threshold_bytes": limits.reclaimable_storage_warning_bytes,
        "threshold_ratio": limits.reclaimable_storage_warning_ratio,
    }
    source: IssueSource = "accounting" if table.reachable_files else "metadata"
    return Finding(
        " ".join([*sentences, "That will not change until someone acts."]),
        evidence,
        source="audit" if orphans.reason else source,
    )


def cure(table: Table) -> Fix:
    table = table.untuned
    reasons = (_blocked_expiry(table).reason, _blocked_orphans(table).reason)
    return Fix(" ".join(dict.fromkeys(filter(None, reasons))))


CHECK = Check(
    code="maintenance_blocked",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    source="audit",
    next_change_ms=expirable_snapshots.next_change_ms,
    why_it_matters="No statement frees the table's old snapshots or its orphans, so its storage grows without end.",
    when_raised="The issue is a warning. It takes the place of `expirable_snapshots` or `reclaimable_storage`, at their "
    "thresholds, where a [safety rule](safety.md#blocked-tables) or the table's engine withholds the cure until a "
    "person acts. Enrolment and the `icepack.*` properties neither raise nor clear it.",
    what_to_do="The remedy names the rule, and says how to lift it.",
)
