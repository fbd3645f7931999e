"""Lists the files in a table's location that no snapshot needs. The statement is always a dry run."""

from icelens.analysis.advice.actions.action import Decided, Proposal
from icelens.analysis.table import Table
from icelens.models.maintenance import Action, OrphanPlan


def propose(table: Table, decided: Decided) -> Proposal:
    follows_expiry = Action.EXPIRE_SNAPSHOTS in decided.recommended
    overlaps = table.overlaps
    # A table that has left the listing may only be hidden, so its files are neither ruled in nor out.
    is_checked = overlaps is not None and not (
        table.incomplete_search or overlaps.departed or overlaps.departed_same_uuid
    )
    reason = None
    if not follows_expiry:
        reason = (
            "The dry run comes only with an expiry. Orphans that pass the thresholds of reclaimable_storage get a "
            "remedy that deletes them."
        )
    elif table.audit and not table.audit.orphans.file_count and table.has_a_recent_audit:
        reason = "A recent audit found no orphans, and a dry run would list the whole location again."
    plan = OrphanPlan(
        summary="Lists the files that no snapshot needs. As a dry run, it deletes nothing.",
        reason=table.engine.why_no_orphan_dry_run or reason,
        overlapping_tables=overlaps.inside if overlaps else None,
        location_overlap_checked=is_checked,
    )
    return Proposal(
        plan, evidence={"expire_snapshots_recommended": follows_expiry, "location_overlap_checked": is_checked}
    )
