"""Decides which expensive reads a table's report needs, given what the caller will print.

There are three: storage accounting (reading every snapshot, to see which files each keeps), an audit (listing the
table's folders), and a search for neighbours (other tables whose files this table's maintenance could delete).
"""

from enum import IntEnum

from icelens.analysis.report import Report
from icelens.analysis.safety.orphan_deletion import deletable_orphan_bytes, deletes_orphans
from icelens.analysis.storage.breakdown import removable_orphan_bytes
from icelens.analysis.table import Table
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

    A new audit is needed to print an expiry that also deletes orphans, as Athena's does. A table that sets
    `icelens.delete_orphans` needs a recent one for its statements, and so does a health issue that rests on an audit.
    """
    table = report.table_for_advice
    if needs.storage_accounting and needs.prints_statements:
        lacks_an_audit = deletes_orphans(table) and not table.has_a_recent_audit
        if lacks_an_audit or table.engine.expiry.deletes_orphans:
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
    # The caller's engine can free bytes that the table's own cannot, and the storage remedies are written for it.
    if needs.prints_bytes and (removable_orphan_bytes(table) or removable_orphan_bytes(report.table_for_advice)):
        return SearchDepth.EVERY_TABLE
    advice = report.recommendation
    remedy_actions = {action for remedy in advice.remedies for action in remedy.actions}
    if (
        needs.prints_statements and _statements_delete_orphans(report.table_for_advice)
    ) or Action.REMOVE_ORPHAN_FILES in remedy_actions:
        return SearchDepth.EVERY_TABLE

    is_expiry_due = Action.EXPIRE_SNAPSHOTS in advice.recommended_actions or advice.awaits_enrolment
    prints_expiry = needs.prints_statements and is_expiry_due
    offers_expiry = any(remedy.part == "old_snapshots" for remedy in advice.storage_remedies)
    prints_reclaimable_bytes = needs.prints_bytes and (offers_expiry or report.storage.reclaimable_bytes)
    if Action.EXPIRE_SNAPSHOTS in remedy_actions or prints_expiry or prints_reclaimable_bytes:
        # A clone needs only the table's data and delete files, so an expiry that frees none cannot harm one.
        frees_no_data = table.expiry_frees_no_data and report.table_for_advice.expiry_frees_no_data
        shows_the_expiry = needs.storage_accounting or needs.prints_statements
        return SearchDepth.OWN_DATABASE if shows_the_expiry and not frees_no_data else SearchDepth.IMPORTERS
    prints_storage_remedies = needs.prints_statements and needs.prints_bytes and advice.storage_remedies
    if table.audit or prints_storage_remedies or any(map(_depends_on_neighbours, advice.remedies)):
        return SearchDepth.IMPORTERS

    # A metadata file newer than the catalog's may belong to another table with the same UUID or location. And a
    # shared location is checked again, because the issue may come from out-of-date records in IceLens's database.
    has_newer_file = table.location_check and table.location_check.newer_metadata_file
    if needs.needs_neighbours or has_newer_file or "shared_location" in report.open_issues:
        return SearchDepth.LOCATIONS
    return SearchDepth.ALREADY_READ


def _statements_delete_orphans(table: Table) -> bool:
    """Whether a scheduler's statements would delete orphans, if no neighbour were found."""
    if table.engine.expiry.deletes_orphans:
        return table.audit is not None
    return deletes_orphans(table) and deletable_orphan_bytes(table) > 0


def _depends_on_neighbours(remedy: Remedy) -> bool:
    """Whether finding a neighbour could change this remedy, which is the advice for fixing one health issue by hand."""
    is_blocked = remedy.code == "maintenance_blocked"  # a neighbour may be the cause
    return is_blocked or bool(remedy.sql) or any(statement.deletes for statement in remedy.statements)
