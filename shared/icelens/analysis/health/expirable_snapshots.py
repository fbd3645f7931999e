"""The `expirable_snapshots` health check: many snapshots are long past the table's retention.

The check goes by the table's *own* retention. The property `icepack.max_snapshot_age_days` can make the expiries that
IceLens advises keep snapshots for longer, but does not move this check.
"""

from pydantic import BaseModel

from icelens.analysis.engines.changes import SetProperty
from icelens.analysis.health.check import Check, Count, Finding, Fix
from icelens.analysis.policy.properties import MAX_SNAPSHOT_AGE, POLICY_SNAPSHOT_AGE
from icelens.analysis.retention.expiry import GRACE_MS
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.retention_settings import retention_setting
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS
from icelens.models.maintenance import Action
from icelens.text import duration


class Thresholds(BaseModel):
    """The limits at which `expirable_snapshots` is raised. `when_raised` below explains them."""

    expirable_snapshots_warning_count: Count = 100
    expirable_snapshots_critical_count: Count = 1_000


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the snapshots that are over two days past the retention, if IceLens may advise expiring them."""
    expiry = table.expiry
    if not expiry.past_own_retention_count:
        return None
    count = expiry.count_overdue(expiry.period.own_age_ms, GRACE_MS)
    total = len(table.metadata.tree.snapshots)
    is_critical = count >= limits.expirable_snapshots_critical_count
    threshold = limits.expirable_snapshots_critical_count if is_critical else limits.expirable_snapshots_warning_count
    if count < threshold or not may_free_history(table):
        return None
    retention = duration(expiry.period.own_age_ms / HOUR_MS)
    return Finding(
        f"{count:,} of {total:,} snapshots passed the table's retention of {retention} more than two days ago. "
        f"That retention is set by {retention_setting(table)}.",
        {"expirable_snapshot_count": count, "snapshot_count": total, "threshold_count": threshold},
        is_critical,
    )


def next_change_ms(table: Table) -> int | None:
    """Return the next time at which a snapshot may become overdue, or stop being kept for a writer or a reader."""
    if table.expiry.past_own_retention_count == 0:
        # A snapshot must first pass the retention. That changes the table's status, so its report is made again then.
        return None
    times_ms = (table.expiry.next_change_ms(GRACE_MS), table.expiry.protection.changes_ms)
    return min(filter(None, times_ms), default=None)


def fix(table: Table) -> Fix:
    """Advise an expiry, or else raising the table's own retention to a longer `icepack.max_snapshot_age_days`."""
    period = table.expiry.period
    if period.age_ms <= period.own_age_ms:
        return Fix(
            "Expire the old snapshots, which also deletes the files that only they keep.", (Action.EXPIRE_SNAPSHOTS,)
        )
    return Fix(
        f"IceLens keeps snapshots for {duration(period.age_ms / HOUR_MS)}, as set by "
        f"{table.properties.with_source(POLICY_SNAPSHOT_AGE.key)}. Other tools and this check go by the table's own "
        f"retention of {duration(period.own_age_ms / HOUR_MS)}. Set {MAX_SNAPSHOT_AGE.key} to {period.age_ms}, so "
        "that the two agree.",
        change=SetProperty(MAX_SNAPSHOT_AGE.key, period.age_ms),
    )


CHECK = Check(
    code="expirable_snapshots",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    next_change_ms=next_change_ms,
    why_it_matters="Old snapshots keep replaced files in storage, and make `metadata.json` grow.",
    when_raised="The issue is a warning when {expirable_snapshots_warning_count} snapshots are over two days past the "
    "table's own retention, and critical when {expirable_snapshots_critical_count} are. Snapshots that a tag, a branch "
    "or a [safety rule](safety.md) keeps do not count.",
    what_to_do="Run `expire_snapshots`.",
)
