"""The `reclaimable_storage` health check: bytes that an expiry or orphan removal should have freed by now.

The snapshots' bytes come from a storage accounting, which works out which files each snapshot keeps. The orphans' come
from an audit, a listing of the table's folders.
"""

from pydantic import BaseModel

from icelens.analysis.engines.changes import DeleteOrphans, SetProperty
from icelens.analysis.health import expirable_snapshots
from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.policy.properties import DELETE_OLD_METADATA
from icelens.analysis.retention.expiry import GRACE_MS
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.breakdown import monthly_price, old_metadata_advice, removable_orphan_bytes
from icelens.analysis.table import Table
from icelens.text import byte_size

_NOTABLE_SHARE = 0.05  # the fix leaves out snapshots, or orphans, that are no more than this share of the bytes


class Thresholds(BaseModel):
    """The limits at which `reclaimable_storage` is raised. `when_raised` below explains them."""

    reclaimable_storage_warning_bytes: Count = 1 << 30
    reclaimable_storage_warning_ratio: Ratio = 0.5
    reclaimable_storage_critical_bytes: Count = 100 << 30
    reclaimable_storage_critical_ratio: Ratio = 2.0


def overdue_bytes(table: Table) -> int:
    """Return the bytes kept only by snapshots that are over two days past the table's own retention.

    The result is 0 if they may not be expired, or if IceLens has not worked out which files each snapshot keeps.
    """
    table = table.untuned  # health ignores the caller's engine and `icepack.*` tuning
    files = table.reachable_files
    expiry = table.expiry
    if not (files and expiry.past_own_retention_count and may_free_history(table)):
        return 0
    return files.freed(expiry.snapshots_not_overdue(expiry.period.own_age_ms, GRACE_MS)).total_bytes


def find(table: Table, limits: Thresholds) -> Finding | None:
    return finding_for(table, limits, overdue_bytes(table), removable_orphan_bytes(table))


def finding_for(table: Table, limits: Thresholds, overdue: int, orphans: int) -> Finding | None:
    """Return a finding if the bytes in `overdue` snapshots and in `orphans` together reach the thresholds."""
    if table.reachable_files is None:
        return None
    live = table.reachable_files.live.content_bytes
    total = overdue + orphans
    threshold_bytes = limits.reclaimable_storage_critical_bytes
    threshold_ratio = limits.reclaimable_storage_critical_ratio
    is_critical = total >= threshold_bytes and total >= threshold_ratio * live
    if not is_critical:
        threshold_bytes = limits.reclaimable_storage_warning_bytes
        threshold_ratio = limits.reclaimable_storage_warning_ratio
    if total < threshold_bytes or total < threshold_ratio * live:
        return None
    return Finding(
        _describe(table, overdue, orphans, live),
        {
            "reclaimable_bytes": total,
            "overdue_bytes": overdue,
            "orphan_bytes": orphans,
            "live_bytes": live,
            "threshold_bytes": threshold_bytes,
            "threshold_ratio": threshold_ratio,
        },
        is_critical,
        source="audit" if orphans else "accounting",
    )


def _describe(table: Table, overdue: int, orphans: int, live: int) -> str:
    """Write the issue's message. It says which bytes it counts, because the advised expiry shows another figure."""
    places = []
    if overdue:
        places.append("snapshots over two days past the table's own retention")
    if orphans:
        places.append("orphan files")
    total = overdue + orphans
    message = (
        f"{byte_size(total)} in {' and in '.join(places)} can be freed, which saves {monthly_price(table, total)}. "
        f"The table has {byte_size(live)} of live data."
    )
    if overdue:
        message += (
            " The recommended expiry may free more or less, as it also takes snapshots that are under two days past "
            "the retention, and follows any retention that is set for IceLens alone."
        )
    return message


def fix(table: Table) -> Fix:
    """Advise an expiry, orphan removal or both, and the deletion of old metadata files if those take much room."""
    overdue = overdue_bytes(table)
    orphans = removable_orphan_bytes(table.untuned)
    notable_bytes = _NOTABLE_SHARE * (overdue + orphans)
    remedy = Fix("")
    if overdue > notable_bytes:
        remedy = expirable_snapshots.fix(table)
        remedy = remedy._replace(
            text=f"Snapshots that are over two days past the retention keep {byte_size(overdue)}. {remedy.text}"
        )
    # Where the expiry alone would end the issue, nobody is asked to delete orphans by hand.
    if orphans > notable_bytes and (not remedy.actions or finding_for(table, CHECK.thresholds_of(table), 0, orphans)):
        text = f"{remedy.text} {describe_orphan_removal(table, orphans)}"
        remedy = remedy._replace(text=text).with_change(DeleteOrphans())
    if advice := old_metadata_advice(table):
        further_changes = (*remedy.further_changes, SetProperty(DELETE_OLD_METADATA.key, "true", deletes=True))
        remedy = remedy._replace(text=f"{remedy.text} {advice}", further_changes=further_changes)
    return remedy._replace(text=remedy.text.strip())


def describe_orphan_removal(table: Table, size_bytes: int) -> str:
    """Say how much the orphans take, and how to remove them with the table's engine."""
    text = f"Orphan files, which no snapshot needs, take {byte_size(size_bytes)}."
    if table.engine.why_no_orphan_dry_run:
        return f"{text} Remove them. {table.engine.name.title()} has no dry run, and deletes them at once."
    return f"{text} Read the list that a dry run gives, and then remove them."


CHECK = Check(
    code="reclaimable_storage",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    source="audit",
    next_change_ms=expirable_snapshots.next_change_ms,
    why_it_matters="Replaced files and the leftovers of failed jobs are billed every month, and no query can read "
    "them.",
    when_raised="The bytes that count are orphan files, and the files of unprotected snapshots that are over two days "
    "past the table's own retention. The issue is a warning at {reclaimable_storage_warning_bytes}, if their ratio to "
    "the live bytes is at least {reclaimable_storage_warning_ratio}. It is critical at "
    "{reclaimable_storage_critical_bytes} and a ratio of {reclaimable_storage_critical_ratio}. Only bytes that IceLens "
    "[would print a statement for](safety.md#whose-files) count. The two days keep a table that is expired daily "
    "healthy between the runs. The recommended expiry does not wait for them, and its figure leaves out orphan files, "
    "so it can free more or less than the issue shows.",
    what_to_do="[Expire the snapshots and delete the orphans](storage.md#free-the-bytes).",
)
