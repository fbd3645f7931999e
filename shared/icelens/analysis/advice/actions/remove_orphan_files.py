"""Proposes remove_orphan_files, to list the files in a table's location that no snapshot needs.

The recommended statement is always a dry run. Only the remedy for a health issue, which a person runs, deletes orphans.
"""

from icelens.analysis.advice.actions.action import DecisionsSoFar, Proposal
from icelens.analysis.table import Table
from icelens.models.maintenance import Action, OrphanPlan


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Proposes the dry run after an expiry, unless a recent audit (a listing of the location) found no orphans."""
    follows_expiry = Action.EXPIRE_SNAPSHOTS in so_far.recommended
    overlaps = table.overlaps
    is_checked = _is_overlap_fully_checked(table)
    reason = None
    if not follows_expiry:
        reason = (
            "IceLens recommends the dry run that lists orphan files only after an expiry, and none is recommended now. "
            "To look for orphans, run icelens recommend with --audit. If they waste enough storage, the health issue "
            "reclaimable_storage gives you a statement that deletes them."
        )
    elif table.audit and not table.audit.orphans.file_count and table.has_a_recent_audit:
        reason = "IceLens recently listed the table's location and found no orphans, so there is nothing to remove."
    plan = OrphanPlan(
        summary="Lists the files that no snapshot needs. As a dry run, it deletes nothing.",
        reason=table.engine.why_no_orphan_dry_run or reason,
        overlapping_tables=overlaps.inside if overlaps else None,
        location_overlap_checked=is_checked,
    )
    return Proposal(
        plan, evidence={"expire_snapshots_recommended": follows_expiry, "location_overlap_checked": is_checked}
    )


def _is_overlap_fully_checked(table: Table) -> bool:
    """Whether IceLens knows of every other table that keeps files in this table's location."""
    overlaps = table.overlaps
    if overlaps is None or table.incomplete_search:
        return False
    # A table that the catalog no longer lists may only be hidden, so its files are neither ruled in nor out.
    return not (overlaps.departed or overlaps.departed_same_uuid)
