"""How much must be found out about a table, beyond what a store knows, for what a caller will show of it."""

from enum import IntEnum

from icelens.analysis.report import Report
from icelens.analysis.storage.breakdown import removable_orphan_bytes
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
    """An expiry that also deletes orphans needs a new one. So does an issue that only an old audit shows."""
    if needs.storage_accounting and needs.prints_statements and report.table_for_advice.engine.expiry.deletes_orphans:
        return True
    is_old = needs.allows_accounting and report.table.audit and not report.table.has_a_recent_audit
    return bool(is_old) and any(issue.source == "audit" for issue in report.health.issues)


def needs_an_accounting(report: Report, needs: Needs) -> bool:
    """Only an accounting tells whether old snapshots hold files from outside the table's folders."""
    table = report.table
    if needs.storage_accounting or table.reachable_files or not needs.allows_accounting:
        return needs.storage_accounting
    # A write path may once have been another.
    if table.facts.has_outside_files or table.metadata.has_name_mapping or table.metadata.placement.write_locations:
        return any(issue.code in ("expirable_snapshots", "maintenance_blocked") for issue in report.health.issues)
    return False


def depth_needed(report: Report, needs: Needs) -> Depth:
    """How closely to look at other tables, for a report that may have missed some."""
    table = report.table
    if needs.prints_bytes and removable_orphan_bytes(table):
        return Depth.EVERY_TABLE
    advice = report.recommendation
    asked_for = {action for remedy in advice.remedies for action in remedy.actions}
    deletes_orphans = needs.prints_statements and report.table_for_advice.engine.expiry.deletes_orphans and table.audit
    if deletes_orphans or Action.REMOVE_ORPHAN_FILES in asked_for:
        return Depth.EVERY_TABLE
    prints_an_expiry = Action.EXPIRE_SNAPSHOTS in advice.recommended_actions or advice.awaits_enrolment
    prints_its_bytes = needs.prints_bytes and report.storage.reclaimable_bytes
    if Action.EXPIRE_SNAPSHOTS in asked_for or (needs.prints_statements and prints_an_expiry) or prints_its_bytes:
        # A clone needs only the table's data and delete files, so an expiry that frees none spares reading for one.
        frees_no_data = table.expiry_frees_no_data and report.table_for_advice.expiry_frees_no_data
        shows_the_expiry = needs.storage_accounting or needs.prints_statements
        return Depth.OWN_DATABASE if shows_the_expiry and not frees_no_data else Depth.IMPORTERS
    if table.audit or any(map(_needs_neighbours, advice.remedies)):
        return Depth.IMPORTERS
    # A newer metadata file may be a twin's, and an overlap that an old store shows may have ended.
    has_newer_file = table.location_check and table.location_check.newer_metadata_file
    is_in_doubt = needs.needs_neighbours or has_newer_file or "shared_location" in report.open_issues
    return Depth.LOCATIONS if is_in_doubt else Depth.KNOWN


def _needs_neighbours(remedy: Remedy) -> bool:
    is_blocked = remedy.code == "maintenance_blocked"  # which a neighbour may explain
    return is_blocked or bool(remedy.sql) or any(statement.deletes for statement in remedy.statements)
