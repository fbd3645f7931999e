"""How much must be found out about a table, beyond what a store knows, for what a caller will show of it."""

from enum import IntEnum

from icelens.analysis.report import Report
from icelens.analysis.storage.breakdown import removable_orphan_bytes
from icelens.analysis.table import Table
from icelens.models.inspection import Needs
from icelens.models.maintenance import Action, Remedy


class Depth(IntEnum):
    """How closely other tables are looked at. Only their manifests show the files that they have imported."""

    KNOWN = 0  # at none but those that have been read anyway
    LOCATIONS = 1  # at every table's metadata file
    IMPORTERS = 2  # also at the manifests of the tables with a name mapping, and in every configured catalog
    OWN_DATABASE = 3  # also at those of the table's own database, where a clone with no name mapping is most likely
    EVERY_TABLE = 4


def needs_an_audit(report: Report, needs: Needs) -> bool:
    """An expiry that also deletes orphans is given only after a recent one."""
    table = report.advised
    is_overdue = (table.audit_ends_ms or 0) < table.now_ms
    return needs.audits or (
        needs.accounts and needs.prints_statements and table.engine.expiry.deletes_orphans and is_overdue
    )


def needs_an_accounting(report: Report, needs: Needs) -> bool:
    table = report.table
    if table.accounts and table.accounts.is_current and not table.surroundings.storage.error:
        return False
    return needs.accounts or (needs.may_account and _may_be_blocked_by_outside_files(report))


def depth_needed(report: Report, needs: Needs) -> Depth:
    """How closely to look at other tables, for a report that may have missed some."""
    table = report.table
    if needs.prints_bytes and removable_orphan_bytes(table):
        return Depth.EVERY_TABLE
    advice = report.recommendation
    asked_for = {action for remedy in advice.remedies for action in remedy.actions}
    deletes_orphans = needs.prints_statements and report.advised.engine.expiry.deletes_orphans and table.audit
    if deletes_orphans or Action.REMOVE_ORPHAN_FILES in asked_for:
        return Depth.EVERY_TABLE
    prints_an_expiry = Action.EXPIRE_SNAPSHOTS in advice.recommended_actions or advice.awaits_enrolment
    if Action.EXPIRE_SNAPSHOTS in asked_for or (needs.prints_statements and prints_an_expiry):
        return max(_depth_for_an_expiry(table), _depth_for_an_expiry(report.advised))
    if needs.prints_bytes and report.storage.reclaimable_bytes:
        return _depth_for_an_expiry(table)
    if table.audit or any(map(_needs_neighbours, advice.remedies)):
        return Depth.IMPORTERS
    return Depth.LOCATIONS if needs.needs_neighbours else Depth.KNOWN


def _may_be_blocked_by_outside_files(report: Report) -> bool:
    """Whether old snapshots may hold files from outside the table's folders, which only the accounts can tell."""
    table = report.table
    metadata = table.metadata
    has_outside_files = table.counts.files.outside_file_count or metadata.outside_manifest_list_count
    # A write path may once have been another.
    if not (has_outside_files or metadata.has_name_mapping or metadata.placement.write_locations):
        return False
    return any(issue.code in ("expirable_snapshots", "maintenance_blocked") for issue in report.health.issues)


def _depth_for_an_expiry(table: Table) -> Depth:
    """A clone needs only the table's data and delete files, so an expiry that frees none spares reading for one."""
    frees_no_data = table.accounts and not table.accounts.freed(table.expiry.worst_outcome.retained).content_count
    return Depth.IMPORTERS if frees_no_data else Depth.OWN_DATABASE


def _needs_neighbours(remedy: Remedy) -> bool:
    is_blocked = remedy.code == "maintenance_blocked"  # which a neighbour may explain
    return is_blocked or bool(remedy.sql) or any(statement.deletes for statement in remedy.statements)
