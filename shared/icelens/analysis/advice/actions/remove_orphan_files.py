"""Proposes remove_orphan_files, for the files in a table's location that no snapshot needs.

The statement is a dry run, unless the table sets `icelens.delete_orphans`. An *audit* is IceLens's own listing of the
location. Orphan removal leaves no trace in the table, so only the next audit shows that it has run.
"""

from collections.abc import Collection

from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.policy.properties import DELETE_ORPHANS, ERASE_WITHIN
from icelens.analysis.safety.orphan_deletion import (
    deletable_orphan_bytes,
    deletes_orphans,
    deletion_cutoff_ms,
    why_deletion_is_unsafe,
)
from icelens.analysis.storage.breakdown import size_and_saving
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, from_millis, to_the_minute
from icelens.models.base import Evidence
from icelens.models.maintenance import Action, OrphanPlan

_ISSUES_OF_ORPHANS = {"reclaimable_storage", "erasure_overdue"}  # with one of these, only the cadence delays a deletion


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Proposes the deletion for a table that asks for it, and otherwise a dry run."""
    follows_expiry = Action.EXPIRE_SNAPSHOTS in so_far.recommended
    is_checked = _is_overlap_fully_checked(table)
    evidence: Evidence = {"expire_snapshots_recommended": follows_expiry, "location_overlap_checked": is_checked}
    dry_run = OrphanPlan(
        summary="Lists the files that no snapshot needs. As a dry run, it deletes nothing.",
        reason=_why_no_dry_run(table, follows_expiry),
        dry_run=True,
        older_than=None,
        overlapping_tables=table.overlaps.inside if table.overlaps else None,
        location_overlap_checked=is_checked,
    )
    if not deletes_orphans(table):
        return Proposal(dry_run, evidence)

    size_bytes = deletable_orphan_bytes(table)
    cutoff_ms = deletion_cutoff_ms(table)
    deletion = {
        "summary": f"Deletes the files from before {to_the_minute(cutoff_ms or 0)} that no snapshot needs, as "
        f"{table.properties.with_source(DELETE_ORPHANS.key)} asks. Frees {size_and_saving(table, size_bytes)}.",
        "reason": _why_no_deletion(table, size_bytes, so_far.issue_codes),
        "dry_run": False,
        "older_than": from_millis(cutoff_ms) if cutoff_ms else None,
    }
    return Proposal(
        dry_run.model_copy(update=deletion),
        evidence | {"orphan_bytes": size_bytes},
        due_ms=_due_ms(table),
        effect=Effect(bytes_freed=size_bytes),
        why_unsafe=why_deletion_is_unsafe(table),
    )


def next_routine_deletion_ms(table: Table) -> int | None:
    """When orphans that raise no issue may next be deleted, if an audit has seen the last ones go. None if none has.

    A busy table has new orphans every day, and each deletion lists its whole location. So it waits for the next regular
    audit. A table with an erasure deadline is audited daily.
    """
    if not (table.audit and table.audit.removal_seen_ms and table.properties.deletes_orphans):
        return None
    audit_days = min(table.settings.audit_days, 1) if table.properties[ERASE_WITHIN] else table.settings.audit_days
    return table.audit.removal_seen_ms + round(audit_days * DAY_MS)


def _due_ms(table: Table) -> int | None:
    """When the cadence lets the deletion run, counted from the audit that saw the last orphans go. None means now."""
    if not (table.audit and table.audit.removal_seen_ms):
        return None
    due_ms = table.audit.removal_seen_ms + table.min_run_interval_ms
    return due_ms if due_ms > table.now_ms else None


def _why_no_deletion(table: Table, size_bytes: int, issue_codes: Collection[str]) -> str | None:
    """Why there is nothing to delete for now."""
    if not size_bytes:
        return "IceLens's last listing of the table's location found no orphans that are old enough to delete."
    routine_ms = next_routine_deletion_ms(table)
    if routine_ms and routine_ms > table.now_ms and _ISSUES_OF_ORPHANS.isdisjoint(issue_codes):
        return f"Orphans were deleted recently, so the newer ones wait until at least {to_the_minute(routine_ms)}."
    return None


def _why_no_dry_run(table: Table, follows_expiry: bool) -> str | None:
    """The dry run follows an expiry, unless a recent audit found no orphans."""
    if table.engine.why_no_orphan_dry_run:
        return table.engine.why_no_orphan_dry_run
    if not follows_expiry:
        return (
            "IceLens recommends the dry run that lists orphan files only after an expiry, and none is recommended now. "
            "If an audit finds orphans, the statement that deletes them is among the remedies (--audit --remedies). "
            f"To have a scheduler delete them, see the table property {DELETE_ORPHANS.key}."
        )
    if table.audit and not table.audit.orphans.file_count and table.has_a_recent_audit:
        return "IceLens recently listed the table's location and found no orphans, so there is nothing to remove."
    return None


def _is_overlap_fully_checked(table: Table) -> bool:
    """Whether IceLens knows of every other table that keeps files in this table's location."""
    overlaps = table.overlaps
    if overlaps is None or table.incomplete_search:
        return False
    # A table that the catalog no longer lists may only be hidden, so its files are neither ruled in nor out.
    return not (overlaps.departed or overlaps.departed_same_uuid)
