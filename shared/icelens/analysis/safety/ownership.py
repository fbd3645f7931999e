"""Whose files a table's files are. This one verdict feeds the guards, the remedies, the issues and the bytes."""

from typing import NamedTuple

from icelens.analysis.policy.properties import GC_ENABLED, OWNS_EXTERNAL_FILES
from icelens.analysis.safety.guard import EVERYTHING, EXPIRY, ORPHANS, Guard, Hold, first_reason
from icelens.analysis.table import Table, once_per_table
from icelens.models.maintenance import DELETING_ACTIONS, Action
from icelens.text import counted, listed, printable

# How the keys start that a converter leaves on the Iceberg metadata that it writes for another format's files.
_MIRROR_KEYS = (
    "delta-version",
    "delta-timestamp",
    "delta.universalformat.enabledformats",
    "xtable_metadata",
    "onetable_metadata",
    "paimon",
)
_IF_OWN = f"If nothing else needs them, set {OWNS_EXTERNAL_FILES.key} to true."


class Ownership(NamedTuple):
    """Each text says why some files may be another's, and how to lift that doubt if anything can."""

    is_mirror: bool
    why_no_action: str | None  # so that nothing may run
    why_no_expiry: str | None  # so that no snapshot may be expired
    why_no_orphan_removal: str | None  # so that what no snapshot holds is no orphan


@once_per_table
def ownership_of(table: Table) -> Ownership:
    of_any_file = first_reason(GUARDS_OF_ANY_FILE, table)
    return Ownership(
        is_mirror=of_any_file is not None and _mirror(table) is not None,
        why_no_action=of_any_file,
        why_no_expiry=of_any_file or _first_doubt(Action.EXPIRE_SNAPSHOTS, table),
        why_no_orphan_removal=of_any_file or _first_doubt(Action.REMOVE_ORPHAN_FILES, table),
    )


def _first_doubt(action: Action, table: Table) -> str | None:
    return first_reason((guard for guard in GUARDS_OF_DELETIONS if action in guard.withholds), table)


def _mirror(table: Table) -> str | None:
    # Only the last write counts, because a table that its own writers have taken over is no mirror.
    keys = {*table.metadata.property_keys, *table.metadata.tree.summary_keys_of_last_write()}
    if marks := sorted(printable(key[:100]) for key in keys if key.lower().startswith(_MIRROR_KEYS)):
        return (
            f"The table mirrors another format, as {listed(marks)} shows, and its files belong to that table. "
            "Maintain it there."
        )
    # Where the owner calls the files its own, the log still withholds everything, but the table is said to be blocked.
    return None if table.properties[OWNS_EXTERNAL_FILES] else _other_log(table)


def _other_log(table: Table) -> str | None:
    check = table.location_check
    if not (check and check.other_logs):
        return None
    return (
        f"The table mirrors another format, as {listed(check.other_logs)} in its location shows, and its files belong "
        "to that table. Maintain it there. If that table is no longer used, move its log out of the location."
    )


def _unseen_layout(table: Table) -> str | None:
    check = table.location_check
    is_denied = check is not None and check.error is not None and not check.is_outage
    if is_denied and table.facts.has_unusual_layout and not table.properties[OWNS_EXTERNAL_FILES]:
        return (
            "The table's files are not laid out as Iceberg's writers do it, and its location could not be listed, so "
            f"they may be another format's. Allow the listing. {_IF_OWN}"
        )
    return None


def _newer_metadata(table: Table) -> str | None:
    if not (table.location_check and table.location_check.newer_metadata_file):
        return None
    if twin := _twin(table):  # the file is most likely that table's current one, so nobody is told to delete it
        return f"{twin} This name points to an older metadata file, so no action is advised for it."
    return (
        f"{table.location_check.newer_metadata_file} is a later version of this table than the catalog has, so another "
        "catalog or service may own the table. If one does, maintain it there. If a failed commit left that file, "
        "delete it."
    )


def _not_its_to_free(table: Table) -> str | None:
    """No reason advises a change of these properties: whoever set them knew of files that IceLens cannot see."""
    if table.metadata.is_in_nessie:
        return "Nessie keeps the table's history, and its other commits need files that this one does not show."
    if problem := table.properties.problem_with(GC_ENABLED):
        return f"{table.properties.describe_problem(problem)} Its files are kept, as if it were false."
    if not table.properties[GC_ENABLED]:
        return "gc.enabled is false, so the table's old files are not its own to delete."
    return None


def _twin(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.same_uuid_or_location:
        return (
            f"{listed(overlaps.same_uuid_or_location)} has the same UUID or location, and may need the files that this would "
            f"delete. Drop the name that is not in use, without purging, and wait 14 days.{federation_hint(table)}"
        )
    return None


def _departed_twin(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.departed_same_uuid:
        return (
            f"{listed(overlaps.departed_same_uuid)} has the same UUID. It left the catalog's listing in the last 14 "
            "days, and may only be hidden."
        )
    return None


def federation_hint(table: Table) -> str:
    twins = table.overlaps.same_uuid_or_location if table.overlaps else []
    if not twins or not (table.surroundings.catalog.key or any(":" in name for name in twins)):
        return ""
    return " If one catalog only shows the other's tables, name the other in its icelens.same-tables-as property."


def _borrowed(table: Table) -> str | None:
    if table.overlaps and table.overlaps.borrowers:
        return (
            f"{listed(table.overlaps.borrowers)} uses a folder that holds this table's files, as after add_files. "
            "Give that table files of its own, or drop it without purging, and wait 14 days."
        )
    return None


def _departed_borrower(table: Table) -> str | None:
    if table.overlaps and table.overlaps.departed_borrowers:
        return (
            f"{listed(table.overlaps.departed_borrowers)} used a folder that holds this table's files in the last 14 "
            "days, and may still need them."
        )
    return None


def _user_inside(table: Table) -> str | None:
    """A twin or a borrower that the issue shared_location names."""
    overlaps = table.overlaps
    if overlaps and not set(overlaps.inside).isdisjoint(overlaps.same_uuid_or_location + overlaps.borrowers):
        return _twin(table) or _borrowed(table)
    return None


def _imported(table: Table) -> str | None:
    fellows = table.overlaps.fellow_borrowers if table.overlaps else []
    if table.properties[OWNS_EXTERNAL_FILES] and not fellows:
        return None
    if table.reachable_files is None:
        count = table.counts.files.outside_file_count + table.metadata.outside_manifest_list_count
    elif table.reachable_files.everything.outside_count:
        count = table.reachable_files.freed(table.expiry.worst_outcome.retained).outside_count
    else:
        count = 0
    if not count:
        return None
    cure = f"{listed(fellows)} has files in the same folders, and may need them." if fellows else _IF_OWN
    return f"An expiry could delete {counted(count, 'file')} outside the table's locations. {cure}"


def _respelled(table: Table) -> str | None:
    accounts = table.reachable_files
    if accounts is None or not accounts.has_respelled_files:
        return None
    outcomes = (table.expiry.outcome, table.expiry.worst_outcome)
    if not any(accounts.frees_a_respelled_file(outcome.retained) for outcome in outcomes):
        return None
    return (
        "An old snapshot spells the path of a file that is still needed in another way, such as s3a:// for s3://, so "
        "an expiry would delete it. Rewrite such files with rewrite-all; they are freed once no kept snapshot has them."
    )


def _table_inside(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.inside:
        return f"The location holds the files of {listed(overlaps.inside)}, which would be taken for orphans."
    return None


def _departed_table(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.departed:
        return (
            f"The location held the files of {listed(overlaps.departed)}, which left it or the catalog's listing "
            "in the last 14 days. They may still be there, and in use."
        )
    return None


def _foreign_files(table: Table) -> str | None:
    if not (table.audit and table.audit.foreign_names):
        return None
    return (
        f"The location holds files that this table's writers did not make, such as {table.audit.foreign_names[0]}. "
        "Move those away, or delete them if nothing needs them, and audit it again."
    )


# In each of these, the first reason that holds is the one given.
GUARDS_OF_ANY_FILE = (
    Guard(EVERYTHING, _mirror, Hold.EXCUSED),
    Guard(EVERYTHING, _other_log),
    Guard(EVERYTHING, _unseen_layout),
    Guard(EVERYTHING, _newer_metadata),
)
GUARDS_OF_DELETIONS = (
    Guard(DELETING_ACTIONS, _not_its_to_free, Hold.EXCUSED),
    Guard(DELETING_ACTIONS, _twin),
    Guard(DELETING_ACTIONS, _departed_twin, Hold.WAITING),
    Guard(ORPHANS, _table_inside, Hold.EXCUSED),
    Guard(ORPHANS, _departed_table, Hold.WAITING),
    Guard(DELETING_ACTIONS, _user_inside, Hold.EXCUSED),
    Guard(DELETING_ACTIONS, _borrowed),
    Guard(DELETING_ACTIONS, _departed_borrower, Hold.WAITING),
    Guard(EXPIRY, _imported),
    Guard(EXPIRY, _respelled),
    Guard(ORPHANS, _foreign_files),
)
