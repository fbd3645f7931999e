"""Decides which expensive reads a table's report needs, given what the caller will print.

There are three: storage accounting (reading every snapshot, to see which files each keeps), an audit (listing the
table's folders), and a search for neighbours (other tables whose files this table's maintenance could delete).
"""

from enum import IntEnum

from icelens.analysis.report import Report
from icelens.analysis.storage.breakdown import removable_orphan_bytes
from icelens.models.inspection import Needs
from icelens.models.maintenance import Action, Remedy


class SearchDepth(IntEnum):
    """How much of the other tables a search for neighbours reads. Each level includes those before it.

    A metadata file shows where a table lies, but only its manifests show the files that it imported from elsewhere.
    A clone is a table that refers to another table's data files in this way.
    """

    ALREADY_READ = 0  # nothing new: only the tables that the command has read anyway
    LOCATIONS = 1  # every table's metadata file
    # From here on, the search also covers the catalogs that PyIceberg knows but IceLens is not set to monitor.
    IMPORTERS = 2  # the manifests of the tables with a name mapping, the sign of imported files
    OWN_DATABASE = 3  # the manifests in the table's own database, where a clone with no name mapping is most likely
    EVERY_TABLE = 4  # every table's manifests


def needs_an_audit(report: Report, needs: Needs) -> bool:
    """Whether the table must be audited, even if the caller did not ask for that.

    A new audit is needed to print an expiry that also deletes orphans, as Athena's does. It is also needed if a health
    issue rests on an audit that is no longer recent.
    """
    if needs.storage_accounting and needs.prints_statements and report.table_for_advice.engine.expiry.deletes_orphans:
        return True
    if not needs.allows_accounting or not report.table.audit or report.table.has_a_recent_audit:
        return False
    return any(issue.source == "audit" for issue in report.health.issues)


def needs_an_accounting(report: Report, needs: Needs) -> bool:
    """Whether storage accounting must run: because the caller asked, or to tell whether an expiry is blocked.

    Files from outside the table's folders block an expiry, and only accounting finds them in old snapshots.
    """
    table = report.table
    if needs.storage_accounting:
        return True
    if table.reachable_files or not needs.allows_accounting:
        return False
    # A write path counts because it may have been changed, which leaves older files outside the present folders.
    if table.facts.has_outside_files or table.metadata.has_name_mapping or table.metadata.placement.write_locations:
        return any(issue.code in ("expirable_snapshots", "maintenance_blocked") for issue in report.health.issues)
    return False


def depth_needed(report: Report, needs: Needs) -> SearchDepth:
    """Choose how deeply to search for neighbours, from a report that was built before the search.

    The more that the output would delete, or call reclaimable, the deeper the search.
    """
    table = report.table
    if needs.prints_bytes and removable_orphan_bytes(table):
        return SearchDepth.EVERY_TABLE
    advice = report.recommendation
    remedy_actions = {action for remedy in advice.remedies for action in remedy.actions}
    deletes_orphans = needs.prints_statements and report.table_for_advice.engine.expiry.deletes_orphans and table.audit
    if deletes_orphans or Action.REMOVE_ORPHAN_FILES in remedy_actions:
        return SearchDepth.EVERY_TABLE

    is_expiry_due = Action.EXPIRE_SNAPSHOTS in advice.recommended_actions or advice.awaits_enrolment
    prints_expiry = needs.prints_statements and is_expiry_due
    prints_reclaimable_bytes = needs.prints_bytes and report.storage.reclaimable_bytes
    if Action.EXPIRE_SNAPSHOTS in remedy_actions or prints_expiry or prints_reclaimable_bytes:
        # A clone needs only the table's data and delete files, so an expiry that frees none cannot harm one.
        frees_no_data = table.expiry_frees_no_data and report.table_for_advice.expiry_frees_no_data
        shows_the_expiry = needs.storage_accounting or needs.prints_statements
        return SearchDepth.OWN_DATABASE if shows_the_expiry and not frees_no_data else SearchDepth.IMPORTERS
    if table.audit or any(map(_depends_on_neighbours, advice.remedies)):
        return SearchDepth.IMPORTERS

    # A metadata file newer than the catalog's may belong to another table with the same UUID or location. And a
    # shared location is checked again, because the issue may come from out-of-date records in IceLens's database.
    has_newer_file = table.location_check and table.location_check.newer_metadata_file
    if needs.needs_neighbours or has_newer_file or "shared_location" in report.open_issues:
        return SearchDepth.LOCATIONS
    return SearchDepth.ALREADY_READ


def _depends_on_neighbours(remedy: Remedy) -> bool:
    """Whether finding a neighbour could change this remedy, which is the advice for fixing one health issue by hand."""
    is_blocked = remedy.code == "maintenance_blocked"  # a neighbour may be the cause
    return is_blocked or bool(remedy.sql) or any(statement.deletes for statement in remedy.statements)
