"""The guards that apply when a table's files may belong to, or be needed by, another table, catalog or format.

A *guard* is a safety rule that withholds some actions. Its function returns a reason for the user, or None if it does
not apply. The suggested fixes, the health issues and the reclaimable bytes all go by these guards, so that they agree.

A *departed* table has left the catalog's listing, or stopped using a folder, in the last 14 days. IceLens cannot tell
a dropped table from one that it may no longer see, so it respects the table's files for that long.
"""

from typing import NamedTuple

from icelens.analysis.policy.properties import ENABLED, GC_ENABLED, OWNS_EXTERNAL_FILES
from icelens.analysis.safety.guard import EVERYTHING, EXPIRY, ORPHANS, Guard, HealthEffect, first_reason
from icelens.analysis.table import Table, once_per_table
from icelens.iceberg.locations import single_slashed
from icelens.models.maintenance import DELETING_ACTIONS, Action
from icelens.text import counted, listed, printable

# Prefixes of the property and summary keys that a converter, such as Delta UniForm or XTable, leaves on the Iceberg
# metadata that it writes for another format's files.
_MIRROR_KEYS = (
    "delta-version",
    "delta-timestamp",
    "delta.universalformat.enabledformats",
    "xtable_metadata",
    "onetable_metadata",
    "paimon",
)
_IF_OWN = (
    f"If nothing else needs those files, set the table property {OWNS_EXTERNAL_FILES.key} to true, which lets IceLens "
    "advise deleting them."
)
HOW_TO_UNREGISTER = (
    "Use PyIceberg's drop_table or Trino's unregister_table for that, as DROP TABLE deletes the files in Trino, in "
    "Athena and with a Hadoop catalog."
)
_ENDS_AFTER_14_DAYS = (
    "Once those 14 days are over, IceLens may advise deleting the files. If they are still in use, act before then: "
    f"let IceLens see their table again, or set this table's property {ENABLED.key} to false."
)


class Ownership(NamedTuple):
    """Whether a table's files are its own. Each reason says why some may not be, and how to settle that if one can."""

    is_mirror: bool  # the table is only Iceberg metadata for the files of a Delta, Hudi or Paimon table
    why_no_action: str | None  # why no maintenance at all may run
    why_no_expiry: str | None  # why no snapshot may be expired
    why_no_orphan_removal: str | None  # why a file that no snapshot references may still be needed


@once_per_table
def ownership_of(table: Table) -> Ownership:
    """Run this file's guards on a table."""
    why_no_action = first_reason(GUARDS_OF_EVERY_ACTION, table)
    return Ownership(
        is_mirror=why_no_action is not None and _mirror(table) is not None,
        why_no_action=why_no_action,
        why_no_expiry=why_no_action or _why_no_deletion(Action.EXPIRE_SNAPSHOTS, table),
        why_no_orphan_removal=why_no_action or _why_no_deletion(Action.REMOVE_ORPHAN_FILES, table),
    )


def _why_no_deletion(action: Action, table: Table) -> str | None:
    return first_reason((guard for guard in GUARDS_OF_DELETIONS if action in guard.withholds), table)


def _mirror(table: Table) -> str | None:
    """Applies if the table only mirrors a table of another format, going by a converter's keys or that format's log."""
    # Only the last write counts, because a table that its own writers have taken over is no mirror.
    keys = {*table.metadata.property_keys, *table.metadata.tree.summary_keys_of_last_write()}
    if marks := sorted(printable(key[:100]) for key in keys if key.lower().startswith(_MIRROR_KEYS)):
        return (
            f"The table mirrors another format, as {listed(marks)} in its metadata shows. Its files belong to the "
            "source table, so maintain that table instead."
        )
    # If the owner says that the files are the table's own, the log still withholds everything through the next guard.
    # The table then counts as blocked, and not as a mirror.
    return None if table.properties[OWNS_EXTERNAL_FILES] else _other_formats_log(table)


def _other_formats_log(table: Table) -> str | None:
    """Applies if the table's location holds another format's log folder, such as _delta_log."""
    check = table.location_check
    if not (check and check.other_logs):
        return None
    return (
        f"The table mirrors another format, as {listed(check.other_logs)} in its location shows. Its files belong to "
        "the source table, so maintain that table instead. If the source table is no longer used, move its log out of "
        "the location."
    )


def _unusual_layout_unlisted(table: Table) -> str | None:
    """Applies if the table's files look like another format's, and IceLens may not list the location to find out."""
    check = table.location_check
    is_denied = check is not None and check.error is not None and not check.is_outage
    if is_denied and table.facts.has_unusual_layout and not table.properties[OWNS_EXTERNAL_FILES]:
        return (
            "The table's files are not laid out as Iceberg's writers do it, and its location could not be listed, so "
            f"they may belong to a Delta, Hudi or Paimon table. Let IceLens list it (on S3, s3:ListBucket). {_IF_OWN}"
        )
    return None


def _newer_metadata_file(table: Table) -> str | None:
    """Applies if the metadata folder holds a later version of this table than the one that the catalog points to."""
    if not (table.location_check and table.location_check.newer_metadata_file):
        return None
    # With a second name for the table, the file is most likely that name's current one. Nobody is told to delete it.
    if reason := _same_uuid_or_location(table):
        return f"{reason} This name points to an older metadata file, so no action is advised for it."
    return (
        f"{table.location_check.newer_metadata_file} is a later version of this table than the catalog has, so "
        "another catalog or service may own the table. If one does, maintain it there. Otherwise make sure that no "
        "catalog points to the file. If a failed commit left that file, delete it."
    )


def _nessie_or_gc_disabled(table: Table) -> str | None:
    """Applies if the table's properties say that its old files are not its own to delete.

    No reason advises a change of these properties, because whoever set them knew of files that IceLens cannot see.
    """
    properties = table.properties
    if table.metadata.is_in_nessie:
        return (
            "Nessie keeps the table's history, and its other commits need files that this one does not show. Leave the "
            "deletion of files to Nessie's own garbage collection."
        )
    if problem := properties.problem_with(GC_ENABLED):
        return f"{properties.describe_problem(problem)} The table's files are kept, as if it were false."
    if not properties[GC_ENABLED]:
        return (
            f"{properties.with_source(GC_ENABLED.key)} is false, so the table's old files are not its own to delete. "
            "Leave them to whatever owns them."
        )
    return None


def _same_uuid_or_location(table: Table) -> str | None:
    """Applies if another listed table has this one's UUID or location, as after register_table."""
    overlaps = table.overlaps
    if overlaps and overlaps.same_uuid_or_location:
        return (
            f"{listed(overlaps.same_uuid_or_location)} has the same UUID or location as this table, and may need the "
            "files that this action would delete. Drop the name that is not in use, without purging. "
            f"{HOW_TO_UNREGISTER} IceLens can advise deletions again 14 days later.{federation_hint(table)}"
        )
    return None


def _departed_with_same_uuid(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.departed_same_uuid:
        return (
            f"{listed(overlaps.departed_same_uuid)} has the same UUID as this table. It left the catalog's listing in "
            f"the last 14 days, but may only be hidden from IceLens and still need the files. {_ENDS_AFTER_14_DAYS}"
        )
    return None


def federation_hint(table: Table) -> str:
    """Advice for when the table with the same UUID or location may be this very table, shown by a second catalog.

    It is a sentence to append, with a space in front, or empty if that cannot be the case.
    """
    names = table.overlaps.same_uuid_or_location if table.overlaps else []
    # IceLens can watch several catalogs. Each but the main one has a key, which prefixes its tables: `key:db.table`.
    if not names or not (table.surroundings.catalog.key or any(":" in name for name in names)):
        return ""
    return (
        " If one catalog only shows another's tables, set its catalog property icelens.same-tables-as to the other's "
        "name."
    )


def _borrowed(table: Table) -> str | None:
    """Applies if another table uses a folder that holds this table's files, and so may reference them."""
    if table.overlaps and table.overlaps.borrowers:
        return (
            f"{listed(table.overlaps.borrowers)} uses a folder that holds this table's files, as after add_files, and "
            f"may need them. Give that table files of its own, or drop it without purging. {HOW_TO_UNREGISTER} "
            "IceLens can advise deletions again 14 days later."
        )
    return None


def _borrowed_until_lately(table: Table) -> str | None:
    """Applies if a departed table used a folder that holds this table's files."""
    if table.overlaps and table.overlaps.departed_borrowers:
        return (
            f"{listed(table.overlaps.departed_borrowers)} used a folder that holds this table's files in the last 14 "
            f"days, and may still need them. {_ENDS_AFTER_14_DAYS}"
        )
    return None


def _shared_with_a_table_inside(table: Table) -> str | None:
    """Applies if a table that may need this one's files also lies inside its location.

    This is a guard of its own because the health issue shared_location already reports such a table.
    """
    overlaps = table.overlaps
    if overlaps and not set(overlaps.inside).isdisjoint(overlaps.same_uuid_or_location + overlaps.borrowers):
        return _same_uuid_or_location(table) or _borrowed(table)
    return None


def _would_delete_external_files(table: Table) -> str | None:
    """Applies if an expiry could delete a file outside the table's location and write paths, such as an imported one.

    The owner can declare such files the table's own, unless another table has files in the same folders.
    """
    other_importers = table.overlaps.other_importers if table.overlaps else []
    if table.properties[OWNS_EXTERNAL_FILES] and not other_importers:
        return None
    files = table.reachable_files
    if files is None:  # which of them the expiry would delete is not known, so all count
        count = table.counts.files.outside_file_count + table.metadata.outside_manifest_list_count
    elif files.everything.outside_count:
        # The worst outcome is the most that the expiry can remove, if it runs late and after new commits.
        count = files.freed(table.expiry.worst_outcome.retained).outside_count
    else:
        count = 0
    if not count:
        return None
    what_to_do = _IF_OWN
    if other_importers:
        what_to_do = (
            f"{listed(other_importers)} has files in the same folders, and may need them. No setting lifts this "
            "while both tables have files there."
        )
    return (
        f"An expiry could delete {counted(count, 'file')} outside the table's locations, as files imported with "
        f"add_files often are. {what_to_do}"
    )


def _would_delete_a_respelled_file(table: Table) -> str | None:
    """Applies if an expiry would delete a needed file, as engines take s3://b/f and s3a://b/f for two files."""
    files = table.reachable_files
    if files is None or not files.has_respelled_files:
        return None
    outcomes = (table.expiry.outcome, table.expiry.worst_outcome)
    if not any(files.frees_a_respelled_file(outcome.retained) for outcome in outcomes):
        return None
    return (
        "An old snapshot spells the path of a file that is still needed in another way, such as s3a:// for s3://, so "
        "an expiry would delete that file. Rewrite such files with the rewrite-all option of rewrite_data_files. "
        "Expiry resumes once no snapshot that it keeps has them."
    )


def _table_inside(table: Table) -> str | None:
    """Applies if another table keeps files inside this one's location, where they would be taken for orphans."""
    overlaps = table.overlaps
    if overlaps and overlaps.inside:
        return (
            f"The table's location also holds the files of {listed(overlaps.inside)}, which would be deleted as "
            "orphans. Give each table a location of its own."
        )
    return None


def _departed_table_inside(table: Table) -> str | None:
    overlaps = table.overlaps
    if overlaps and overlaps.departed:
        return (
            f"The table's location held the files of {listed(overlaps.departed)}, which moved away or left the "
            f"catalog's listing in the last 14 days. They may still be there, and in use. {_ENDS_AFTER_14_DAYS}"
        )
    return None


def _foreign_files(table: Table) -> str | None:
    """Applies if the last listing of the table's folders (its *audit*) found files that are not Iceberg's."""
    if not (table.audit and table.audit.foreign_names):
        return None
    examples = listed([printable(name) for name in table.audit.foreign_names], 5)
    return (
        f"The table's location holds files that its writers did not make, such as {examples}. Orphan removal could "
        "delete them. IceLens records only the first few, so look for more like these. Find out whose they are, and "
        "move them out of the location, or delete them if nothing needs them. Then run icelens recommend with "
        "--audit, which lists the location again."
    )


def _location_is_misspelled(table: Table) -> str | None:
    """Applies if the location has a doubled slash, and the last audit found files under its single-slashed spelling.

    Some engines list the one folder and some the other, and Athena does not say how it matches such paths.
    """
    if not (table.audit and table.audit.has_single_slashed_files):
        return None
    folder = printable(single_slashed(table.metadata.placement.location))
    return (
        f"The table's location has a doubled slash, but there are files in {folder}, which in S3 is another folder. "
        "Engines differ in which of the two they search for orphans. If those files are the table's, set its location "
        "to that folder. Otherwise find out whose they are, and move them. Then run icelens recommend with --audit."
    )


# The order matters: the user gets the reason of the first guard that applies. By default, a guard that withholds a
# deletion can raise the health issue maintenance_blocked. An EXCUSED one does not, as the files are not the table's to
# free or another issue names the cause. Nor does a WAITING one, which ends by itself.
GUARDS_OF_EVERY_ACTION = (
    Guard(EVERYTHING, _mirror, HealthEffect.EXCUSED),
    Guard(EVERYTHING, _other_formats_log),
    Guard(EVERYTHING, _unusual_layout_unlisted),
    Guard(EVERYTHING, _newer_metadata_file),
)
GUARDS_OF_DELETIONS = (
    Guard(DELETING_ACTIONS, _nessie_or_gc_disabled, HealthEffect.EXCUSED),
    Guard(DELETING_ACTIONS, _same_uuid_or_location),
    Guard(DELETING_ACTIONS, _departed_with_same_uuid, HealthEffect.WAITING),
    Guard(ORPHANS, _table_inside, HealthEffect.EXCUSED),
    Guard(ORPHANS, _departed_table_inside, HealthEffect.WAITING),
    Guard(DELETING_ACTIONS, _shared_with_a_table_inside, HealthEffect.EXCUSED),
    Guard(DELETING_ACTIONS, _borrowed),
    Guard(DELETING_ACTIONS, _borrowed_until_lately, HealthEffect.WAITING),
    Guard(EXPIRY, _would_delete_external_files),
    Guard(EXPIRY, _would_delete_a_respelled_file),
    Guard(ORPHANS, _foreign_files),
    Guard(ORPHANS, _location_is_misspelled),
)
