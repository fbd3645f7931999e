"""The `maintenance_blocked` health check: old snapshots or orphan files build up, and IceLens may not remove them.

IceLens gives no SQL for them, because a safety rule forbids it or the table's engine cannot do it, and that lasts until
a person acts. A snapshot is *overdue* once it is over two days past the table's own retention.
"""

from typing import NamedTuple

from icelens.analysis.health import expirable_snapshots, reclaimable_storage
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.retention.expiry import GRACE_MS
from icelens.analysis.safety.verdicts import why_blocked
from icelens.analysis.storage.breakdown import size_and_cost, size_and_saving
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
    """Return the overdue snapshots that may not be expired, and the bytes that only they keep."""
    expiry = table.expiry
    # The count is None, not 0, if a retention property cannot be understood. The default retention is then used.
    if expiry.past_own_retention_count == 0 or not (reason := why_blocked(Action.EXPIRE_SNAPSHOTS, table)):
        return _Blocked()
    retained = expiry.snapshots_not_overdue(expiry.period.own_age_ms, GRACE_MS)
    snapshot_count = len(table.metadata.tree.snapshots) - len(retained)
    size_bytes = table.reachable_files.freed(retained).total_bytes if table.reachable_files else 0
    return _Blocked(reason, snapshot_count, size_bytes) if snapshot_count else _Blocked()


def _blocked_orphans(table: Table) -> _Blocked:
    """Return the bytes of the orphan files that may not be removed.

    They come from the audit, a listing of the table's folders. Files that do not look like the table's own are not
    orphans, and do not count.
    """
    audit = table.audit
    if audit is None or audit.is_partial:
        return _Blocked()
    old_enough_bytes = audit.orphan_bytes_before(table.orphan_cutoff_ms(to_millis(audit.started_at)))
    size_bytes = old_enough_bytes - audit.foreign_orphan_bytes
    if size_bytes <= 0 or not (reason := why_blocked(Action.REMOVE_ORPHAN_FILES, table)):
        return _Blocked()
    return _Blocked(reason, size_bytes=size_bytes)


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report blocked work that reaches the thresholds of `expirable_snapshots` or of `reclaimable_storage`."""
    expiry = _blocked_expiry(table)
    orphans = _blocked_orphans(table)
    if not (expiry.reason or orphans.reason):
        return None
    threshold_count = expirable_snapshots.CHECK.thresholds_of(table).expirable_snapshots_warning_count
    limits = reclaimable_storage.CHECK.thresholds_of(table)
    has_many_snapshots = expiry.snapshot_count >= threshold_count
    has_many_bytes = reclaimable_storage.finding_for(table, limits, expiry.size_bytes, orphans.size_bytes) is not None
    if not (has_many_snapshots or has_many_bytes):
        return None

    sentences = []
    if expiry.reason:
        sentences.append(f"IceLens cannot advise expiring {counted(expiry.snapshot_count, 'old snapshot')}.")
    if expiry.size_bytes:
        sentences.append(f"An expiry would free {size_and_saving(table, expiry.size_bytes)}.")
    if orphans.reason:
        sentences.append(
            f"IceLens cannot advise removing orphan files. They take {size_and_cost(table, orphans.size_bytes)}."
        )
    sentences.append("A safety rule or a limit of the engine stands in the way until you follow this issue's remedy.")
    evidence: Evidence = {
        "blocked_bytes": expiry.size_bytes + orphans.size_bytes if table.reachable_files else None,
        "overdue_bytes": expiry.size_bytes if table.reachable_files else None,
        "orphan_bytes": orphans.size_bytes if table.audit else None,
        "expirable_snapshot_count": expiry.snapshot_count,
        "threshold_count": threshold_count,
        "threshold_bytes": limits.reclaimable_storage_warning_bytes,
        "threshold_ratio": limits.reclaimable_storage_warning_ratio,
    }
    source: IssueSource = "metadata"
    if orphans.reason:
        source = "audit"
    elif table.reachable_files:  # set once a storage accounting has worked out which files each snapshot keeps
        source = "accounting"
    return Finding(" ".join(sentences), evidence, source=source)


def fix(table: Table) -> Fix:
    """Give the reasons for the blocks, each of which says how to lift it."""
    table = table.untuned  # health ignores the caller's engine and `icepack.*` tuning
    reasons = (_blocked_expiry(table).reason, _blocked_orphans(table).reason)
    distinct_reasons = dict.fromkeys(reason for reason in reasons if reason)  # one rule may block both
    return Fix(" ".join(distinct_reasons))


CHECK = Check(
    code="maintenance_blocked",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    source="audit",
    next_change_ms=expirable_snapshots.next_change_ms,
    why_it_matters="No statement frees the table's old snapshots or its orphans, so its storage grows without end.",
    when_raised="The issue is a warning. It takes the place of `expirable_snapshots` or `reclaimable_storage`, at "
    "their thresholds, where a [safety rule](safety.md#blocked-tables) or the table's engine withholds the statement "
    "until a person acts. Enrolment and the `icepack.*` properties neither raise nor clear it.",
    what_to_do="The remedy names the rule, and says how to lift it.",
)
