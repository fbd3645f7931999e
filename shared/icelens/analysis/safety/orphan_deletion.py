"""Decides whether a scheduler's statements may really delete a table's orphans, as `icelens.delete_orphans` asks.

Such a statement is run unread, and perhaps late. So it deletes only files that were already three days old when the
last *audit*, a listing of the table's folders, began. The audit has seen those, and found nothing foreign among them.
A table that is put inside this one's folder later has only newer files.
"""

from icelens.analysis.policy.properties import DELETE_ORPHANS, ENABLED
from icelens.analysis.safety.verdicts import why_orphans_must_stay
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, to_millis
from icelens.models.maintenance import PropertyProblem


def deletes_orphans(table: Table) -> bool:
    """Whether the table asks for its orphans to be deleted, and is set up so that they can be."""
    return table.properties.deletes_orphans and _why_the_property_has_no_effect(table) is None


def find_orphan_deletion_problems(table: Table) -> list[PropertyProblem]:
    """The problem to report if the table asks for its orphans to be deleted, but is not set up for that."""
    message = _why_the_property_has_no_effect(table) if table.properties.deletes_orphans else None
    return [PropertyProblem(property=DELETE_ORPHANS.key, value="true", message=message)] if message else []


def _why_the_property_has_no_effect(table: Table) -> str | None:
    """A clause that says what is missing, and what to do."""
    if not table.is_enrolled:
        return (
            "the table is not enrolled, so no statement deletes its orphans. If no other catalog, service or format "
            f"uses its files, enrol it: set {ENABLED.key} to true, and add its database to "
            "ICELENS_MAINTENANCE_ALLOWLIST if that is set"
        )
    return table.engine.why_no_scheduled_orphan_deletion(table)


def deletion_cutoff_ms(table: Table) -> int | None:
    """The time before which a file must have been written for the statement to delete it. None without an audit."""
    if table.audit is None or table.audit.is_partial:
        return None
    # A stored report is dated at its collection, which an audit can follow. More than a day later means a wrong clock.
    return table.orphan_cutoff_ms(min(to_millis(table.audit.started_at), table.now_ms + DAY_MS))


def deletable_orphan_bytes(table: Table) -> int:
    """The size of the orphans that the last audit found from before the cutoff, whether or not a guard keeps them."""
    cutoff_ms = deletion_cutoff_ms(table)
    return table.audit.orphan_bytes_before(cutoff_ms) if table.audit and cutoff_ms else 0


def why_deletion_is_unsafe(table: Table) -> str | None:
    """Why the statement is withheld: for any reason that withholds a remedy's, or because the last audit failed."""
    if reason := why_orphans_must_stay(table):
        return reason
    if error := table.surroundings.storage.audit_error:
        return f"The last audit failed, so IceLens cannot tell whose files the location holds now: {error}"
    return None
