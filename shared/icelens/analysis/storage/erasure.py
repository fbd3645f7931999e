"""Works out up to which time a table's deleted rows are gone from storage, and what may keep the later ones.

A delete only hides rows. They are erased once their files have been rewritten, and the old files deleted. A table can
set a deadline for that, with `icelens.erase_within_days`. Only an audit, a listing of the table's folders, shows which
files are really gone.
"""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from icelens.analysis.history.deletions import NONE_DELETED
from icelens.analysis.policy.properties import (
    CADENCE_HOURS,
    ENABLED,
    ERASE_WITHIN,
)
from icelens.analysis.storage.retention_settings import retention_setting
from icelens.analysis.table import Table, once_per_table
from icelens.clock import DAY_MS, HOUR_MS, from_millis, to_millis
from icelens.iceberg.locations import comparable_key
from icelens.iceberg.metadata import MAIN_BRANCH, TableMetadata
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS, Audit, Leftover, is_under_own_table_name
from icelens.models.maintenance import PropertyProblem
from icelens.models.storage import Erasure, ErasureHolder, HolderKind
from icelens.text import duration, printable

_MAX_LISTED = 10  # the most blockers that the public model lists
_CAVEAT = (
    "This is evidence, not proof. IceLens cannot see object versions, replicas or copies, so check those yourself. The "
    "keys of deleted rows can survive in column bounds and in equality delete files."
)
_DESCRIPTIONS: dict[HolderKind, str] = {
    "deletes": "deletes that are not yet applied",
    "snapshots": "old snapshots",
    "tag": "tag {}",
    "branch": "branch {}",
    "sink": "snapshots that are kept for a streaming writer or a staged write",
    "orphans": "unreferenced files, such as {}",
}


class ErasureBlocker(NamedTuple):
    """Something that may keep deleted rows in storage, such as a tag, unapplied deletes or orphan files."""

    since_ms: int  # the earliest time at which its rows can have been deleted, or 0 if that is unknown
    kind: HolderKind
    name: str | None  # the name of the tag or branch, or the path of one orphan file
    exact_ms: int | None  # the earliest time at which a commit is known to have deleted some of its rows
    # The time from which the erasure deadline is counted. None if the files are most likely another table's.
    deadline_from_ms: int | None

    @property
    def description(self) -> str:
        """A noun phrase for messages, such as "tag year_end"."""
        if self.kind == "orphans" and self.name is None:
            return "files that an expiry left behind"
        return _DESCRIPTIONS[self.kind].format(self.name)


def oldest_kept_deletion_ms(table: Table, audited: TableMetadata) -> int:
    """Return the time before which no deleted row is still in the snapshots that an audit read. 0 means unknown.

    An audit records this as it starts, as `held_since_ms`. It checks the files on disk against the snapshots of that
    moment, so it cannot show that rows which those snapshots still kept are gone. `audited` is the metadata that the
    audit read, which may be newer or older than `table`.
    """
    metadata = table.metadata
    if metadata.placement != audited.placement:  # the table's UUID or folders have changed
        return 0
    since_ms = table.deleted_rows.earliest.at_ms
    if metadata.updated_ms < audited.updated_ms:  # any commit since `table` was read may have deleted rows
        return min(since_ms, to_millis(table.surroundings.collected_at))
    has_every_snapshot = audited.snapshots.keys() <= {snapshot.snapshot_id for snapshot in metadata.tree.snapshots}
    return since_ms if has_every_snapshot else 0


@once_per_table
def find_erasure_blockers(table: Table) -> list[ErasureBlocker]:
    """Return everything that may keep deleted rows in storage, with the oldest deletions first."""
    blockers = list(_snapshot_blockers(table)) if table.deleted_rows.earliest != NONE_DELETED else []
    if table.audit:
        blockers += _orphan_blockers(table, table.audit)
        if left_by_expiry := _files_left_by_expiry(table.audit):
            blockers.append(left_by_expiry)
    return sorted(blockers, key=lambda blocker: blocker.since_ms)


def describe_erasure(table: Table) -> Erasure:
    """Build the public model that says up to when deleted rows are erased, and what may keep the later ones."""
    blockers = find_erasure_blockers(table)
    deadline_ms = table.properties[ERASE_WITHIN]
    erased_before_ms, reason = _erased_before_ms(table, blockers)
    return Erasure(
        erased_before=from_millis(erased_before_ms) if erased_before_ms else None,
        reason=reason,
        held_by=[
            ErasureHolder(
                kind=blocker.kind,
                name=blocker.name,
                deleted_since=from_millis(blocker.since_ms) if blocker.since_ms else None,
                description=blocker.description,
            )
            for blocker in blockers[:_MAX_LISTED]
        ],
        deadline_days=deadline_ms and deadline_ms / DAY_MS,
        caveat=_CAVEAT,
    )


def has_unenrolled_deadline(table: Table) -> bool:
    """Whether the table has an erasure deadline, but is not enrolled (opted in) for statements that delete files."""
    return table.properties[ERASE_WITHIN] is not None and not table.is_enrolled


def erasure_deadline_ms(table: Table, snapshot_indexes: set[int]) -> int:
    """Return when the first of the deleted rows in these snapshots must be gone from storage."""
    oldest_deletion = min(table.deleted_rows.by_snapshot[index] for index in snapshot_indexes)
    return oldest_deletion.at_ms + (table.properties[ERASE_WITHIN] or 0)


def is_deadline_too_short(table: Table) -> bool:
    """Whether erasure can take longer than the deadline, given the retention and the time between maintenance runs."""
    deadline_ms = table.properties[ERASE_WITHIN]
    return deadline_ms is not None and deadline_ms < table.erasure_takes_ms


def find_deadline_problems(table: Table) -> list[PropertyProblem]:
    """Return the reasons why maintenance cannot meet the table's erasure deadline, however few rows are deleted."""
    messages = []
    if has_unenrolled_deadline(table):
        messages.append(
            "the table is not enrolled, so no statement will delete the files that hold its deleted rows. If no other "
            f"catalog, service or format uses its files, enrol it: set {ENABLED.key} to true, and add its database to "
            "ICELENS_MAINTENANCE_ALLOWLIST if that is set"
        )
    if is_deadline_too_short(table):
        cadence_setting = "ICELENS_MAINTENANCE_CADENCE_HOURS"
        if table.properties[CADENCE_HOURS] is not None:
            cadence_setting = table.properties.with_source(CADENCE_HOURS.key)
        messages.append(
            f"erasure can take {duration(table.erasure_takes_ms / HOUR_MS)}, which misses this deadline. Shorten the "
            f"snapshot retention of {duration(table.expiry.period.age_ms / HOUR_MS)}, set by "
            f"{retention_setting(table)}, or the {duration(table.cadence_ms / HOUR_MS)} between maintenance runs, set "
            f"by {cadence_setting}"
        )
    days = f"{(table.properties[ERASE_WITHIN] or 0) / DAY_MS:g}"
    return [PropertyProblem(property=ERASE_WITHIN.key, value=days, message=message) for message in messages]


def erasure_change_times_ms(table: Table) -> Iterator[int | None]:
    """Yield the times at which erasure work may become due, or deleted rows may pass the deadline."""
    if (deadline_ms := table.properties[ERASE_WITHIN]) is None:
        return
    for since in set(table.deleted_rows.by_snapshot.values()) - {NONE_DELETED}:
        yield table.erasure_due_ms(since)
        yield since.at_ms + deadline_ms
    for blocker in find_erasure_blockers(table):
        if blocker.deadline_from_ms:
            yield blocker.deadline_from_ms + deadline_ms


def _erased_before_ms(table: Table, blockers: list[ErasureBlocker]) -> tuple[int, str | None]:
    """Return a time such that every row deleted before it is gone from storage, or 0 if none can be given.

    The second value tells the user why the time is 0, or is earlier than the blockers explain.
    """
    audit = table.audit
    if audit is None:
        return 0, (
            "Only an audit, which lists the table's folders, shows which files exist. Ask for one with --audit, or "
            "wait for a scheduled one."
        )
    if audit.is_partial:
        return 0, (
            "The audit, which compares the table's folders with its snapshots, could not read every snapshot. Repair "
            "or expire the unreadable ones, and ask again with --audit."
        )
    if audit.unchecked_count or not all(audit.listed_folders.values()):
        return 0, "Some of the table's files are in folders that IceLens could not list. Check those yourself."
    if any(blocker.kind == "orphans" and not blocker.since_ms for blocker in blockers):
        return 0, (
            "The table has orphan files that may hold deleted rows of any age. Remove them, and ask again with --audit."
        )
    if blockers and not blockers[0].since_ms:
        return 0, (
            "The table no longer shows when some rows were deleted. A time is shown once their files have been "
            "rewritten and the snapshots that have the old files have expired."
        )
    erased_before_ms = min([to_millis(audit.started_at), *(blocker.since_ms for blocker in blockers)])
    if audit.held_since_ms < erased_before_ms:
        return audit.held_since_ms, (
            "The table has changed since the audit, which listed its folders. Ask again with --audit, which may show a "
            "later time."
        )
    return erased_before_ms, None


def _snapshot_blockers(table: Table) -> Iterator[ErasureBlocker]:
    """Group the snapshots by what keeps them, and yield a blocker for each group whose files have deleted rows."""
    tree = table.metadata.tree
    expiry = table.expiry
    refs = [ref for ref in tree.refs if ref.name != MAIN_BRANCH]
    kept_by_refs: set[int] = set()
    if refs:
        kept_without_refs = expiry.retained_without({ref.name for ref in refs}, expiry.cutoff_ms)
        kept_by_refs = expiry.outcome.retained - kept_without_refs

    groups: list[tuple[HolderKind, str | None, Collection[int]]] = []  # kind, name, and indexes in the snapshot tree
    visited: set[int] = set()  # ancestors that several branches share count for the first of them
    for ref in refs:
        kept = [ref.snapshot_index]
        if ref.type == "branch":
            ancestors = list(takewhile(lambda index: index not in visited, tree.ancestors(ref.snapshot_index)))
            visited.update(ancestors)
            kept += kept_by_refs.intersection(ancestors)
        groups.append((ref.type, printable(ref.name), kept))

    current = tree.main_indexes()[:1]
    kept_for_writers = expiry.protection.needed_by_writers - expiry.unprotected_outcome.retained
    others = set(range(len(tree.snapshots))) - kept_by_refs - kept_for_writers - {tree.current}
    groups += [("deletes", None, current), ("sink", None, kept_for_writers), ("snapshots", None, others)]

    for kind, name, indexes in groups:
        if times := {table.deleted_rows.by_snapshot[index] for index in indexes} - {NONE_DELETED}:
            since_ms = min(times).at_ms
            exact_ms = min((since.at_ms for since in times if since.is_exact), default=None)
            yield ErasureBlocker(since_ms, kind, name, exact_ms, deadline_from_ms=since_ms)


def _orphan_blockers(table: Table, audit: Audit) -> Iterator[ErasureBlocker]:
    """Yield up to two blockers for the files that no snapshot refers to.

    One is for the oldest file that is most likely this table's, and one for the oldest that may be another table's.
    The second does not count against the deadline.
    """
    if audit.is_partial:
        return
    groups: dict[bool, list[Leftover]] = {}  # by whether the files may be another table's
    for folder, leftover in audit.leftovers.oldest.items():
        if audit.listed_folders.get(folder):
            groups.setdefault(_may_be_another_tables(table, folder, leftover), []).append(leftover)
    for may_be_another_tables, leftovers in groups.items():
        blocker = _blocker_for_file(min(leftovers), audit)
        yield blocker._replace(deadline_from_ms=None) if may_be_another_tables else blocker


def _may_be_another_tables(table: Table, folder: str, leftover: Leftover) -> bool:
    """Whether an unreferenced file is in a folder that another table also uses, and so may belong to that table."""
    overlaps = table.overlaps
    placement = table.metadata.placement
    if overlaps is None:
        return False
    if comparable_key(folder) == comparable_key(placement.location):
        return bool(overlaps.inside)
    if not overlaps.write_path_sharers:
        return False
    return not is_under_own_table_name(placement, leftover.path.removeprefix(folder))


def _blocker_for_file(leftover: Leftover, audit: Audit) -> ErasureBlocker:
    """Return the blocker for a file that no snapshot refers to, with an estimate of when its rows were deleted.

    If a job that may still be running wrote the file, they cannot have been deleted before that job began. In any other
    case the time is unknown: the modification time does not tell, because a copy of an old file looks new too.
    """
    modified_ms, path = leftover
    leftovers = audit.leftovers
    started_ms = to_millis(audit.started_at)
    job_start_ms = max(0, modified_ms - ORPHAN_AGE_MS)  # like orphan removal, this allows a job three days

    # A running job is assumed only if the file is new, and the audit found no unreferenced manifest list and no file
    # that looks like another table's.
    is_young = modified_ms >= started_ms - ORPHAN_AGE_MS
    is_from_running_job = is_young and leftovers.oldest_list_ms > started_ms and not audit.foreign_names
    since_ms = job_start_ms if is_from_running_job else 0

    # The file may be left from an expiry that deleted nothing, if there is also an unreferenced manifest list and
    # neither is newer than the table's last commit. Its rows can then have any age, and be past the deadline already.
    may_be_left_by_expiry = max(modified_ms, leftovers.oldest_list_ms) <= leftovers.updated_ms
    deadline_from_ms = 0 if may_be_left_by_expiry else job_start_ms
    return ErasureBlocker(since_ms, "orphans", printable(path), None, deadline_from_ms)


def _files_left_by_expiry(audit: Audit) -> ErasureBlocker | None:
    """Return a blocker for files that an expiry after the audit did not delete.

    The audit did not count them as orphans, because a snapshot still referred to them.
    """
    since_ms = audit.held_since_ms
    if not audit.undeleted_bytes or since_ms == NONE_DELETED.at_ms:
        return None
    return ErasureBlocker(since_ms, "orphans", None, None, since_ms)
