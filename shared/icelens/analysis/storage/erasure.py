"""Tells up to which time a table's deleted rows are gone from its files, and what holds the later ones."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from icelens.analysis.history.deletions import NONE_DELETED
from icelens.analysis.policy.properties import ERASE_WITHIN
from icelens.analysis.table import Table, once_per_table
from icelens.clock import DAY_MS, HOUR_MS, from_millis, to_millis
from icelens.iceberg.metadata import MAIN_BRANCH, TableMetadata
from icelens.iceberg.storage.orphans import ORPHAN_AGE_MS, Audit, Leftover, is_under_own_table_name
from icelens.models.maintenance import PropertyProblem
from icelens.models.storage import Erasure, ErasureHolder, HolderKind
from icelens.text import duration, printable

_MAX_LISTED = 10
_CAVEAT = (
    "This is no certificate. IceLens cannot see object versions, replicas or copies. The keys of deleted rows can "
    "survive in column bounds and in equality delete files."
)
_DESCRIPTIONS: dict[HolderKind, str] = {
    "deletes": "deletes that are not yet applied",
    "snapshots": "old snapshots",
    "tag": "tag {}",
    "branch": "branch {}",
    "sink": "snapshots that are kept for a sink or a staged write",
    "orphans": "unreferenced files, such as {}",
}


class ErasureBlocker(NamedTuple):
    since_ms: int  # 0 if the age is lost
    kind: HolderKind
    name: str | None
    known_ms: int | None  # the earliest time at which a commit is known to have deleted rows that it holds
    feared_ms: int | None  # what the deadline is held against. None where the files are most likely another table's

    @property
    def description(self) -> str:
        if self.kind == "orphans" and self.name is None:
            return "files that an expiry left behind"
        return _DESCRIPTIONS[self.kind].format(self.name)


def oldest_kept_deletion_ms(table: Table, audited: TableMetadata) -> int:
    """For the start of an audit, which shows only that the files on disk are those of the snapshots at that time."""
    metadata = table.metadata
    if metadata.placement != audited.placement:
        return 0
    since_ms = table.deleted_rows.earliest.at_ms
    if metadata.updated_ms < audited.updated_ms:
        return min(since_ms, to_millis(table.surroundings.collected_at))
    has_every_snapshot = audited.snapshots.keys() <= {commit.snapshot_id for commit in metadata.tree.snapshots}
    return since_ms if has_every_snapshot else 0


@once_per_table
def find_holders(table: Table) -> list[ErasureBlocker]:
    """The earliest first."""
    holders = list(_holding_snapshots(table)) if table.deleted_rows.earliest != NONE_DELETED else []
    if table.audit:
        holders += filter(None, [*_orphans(table, table.audit), _left_by_an_expiry(table.audit)])
    return sorted(holders, key=lambda holder: holder.since_ms)


def describe_erasure(table: Table) -> Erasure:
    holders = find_holders(table)
    deadline_ms = table.properties[ERASE_WITHIN]
    erased_before_ms, reason = _erased_before_ms(table, holders)
    return Erasure(
        erased_before=from_millis(erased_before_ms) if erased_before_ms else None,
        reason=reason,
        held_by=[
            ErasureHolder(
                kind=holder.kind,
                name=holder.name,
                deleted_since=from_millis(holder.since_ms) if holder.since_ms else None,
                description=holder.description,
            )
            for holder in holders[:_MAX_LISTED]
        ],
        deadline_days=deadline_ms and deadline_ms / DAY_MS,
        caveat=_CAVEAT,
    )


def has_unenrolled_deadline(table: Table) -> bool:
    return table.properties[ERASE_WITHIN] is not None and not table.is_enrolled


def is_deadline_too_short(table: Table) -> bool:
    deadline_ms = table.properties[ERASE_WITHIN]
    return deadline_ms is not None and deadline_ms < table.erasure_takes_ms


def find_deadline_problems(table: Table) -> list[PropertyProblem]:
    messages = []
    if has_unenrolled_deadline(table):
        messages.append("the table is not enrolled, so no statement will delete the files that hold its deleted rows")
    if is_deadline_too_short(table):
        messages.append(
            f"the retention of {duration(table.expiry.period.age_ms / HOUR_MS)} and two cadences leave no time to meet "
            f"it, as erasure takes up to {duration(table.erasure_takes_ms / HOUR_MS)}. Shorten one of them"
        )
    days = f"{(table.properties[ERASE_WITHIN] or 0) / DAY_MS:g}"
    return [PropertyProblem(property=ERASE_WITHIN.key, value=days, message=message) for message in messages]


def changes_of_erasure_ms(table: Table) -> Iterator[int | None]:
    """When some work may become due, or some rows overdue."""
    if (deadline_ms := table.properties[ERASE_WITHIN]) is None:
        return
    for since in set(table.deleted_rows.by_snapshot.values()) - {NONE_DELETED}:
        yield table.erasure_due_ms(since)
        yield since.at_ms + deadline_ms
    yield from (holder.feared_ms + deadline_ms for holder in find_holders(table) if holder.feared_ms)


def _erased_before_ms(table: Table, holders: list[ErasureBlocker]) -> tuple[int, str | None]:
    """0 stands for no time."""
    audit = table.audit
    if audit is None:
        return 0, "Only an audit shows which files are there."
    if audit.is_partial:
        return 0, "The audit could not read every snapshot."
    if audit.unchecked_count or not all(audit.listed_folders.values()):
        return 0, "Some of the table's files lie in folders that the audit could not list."
    if any(holder.kind == "orphans" and not holder.since_ms for holder in holders):
        return 0, "Nothing tells how old the rows in its orphan files are."
    if holders and not holders[0].since_ms:
        return 0, "Nothing tells how long ago some of the rows were deleted."
    held_ms = min([to_millis(audit.started_at), *(holder.since_ms for holder in holders)])
    if audit.held_since_ms < held_ms:
        return audit.held_since_ms, "The table has changed since the audit. The next one may show a later time."
    return held_ms, None


def _holding_snapshots(table: Table) -> Iterator[ErasureBlocker]:
    tree = table.metadata.tree
    expiry = table.expiry
    refs = [ref for ref in tree.refs if ref.name != MAIN_BRANCH]
    kept_without_refs = expiry.retained_without({ref.name for ref in refs}, expiry.cutoff_ms) if refs else set()
    held_by_refs = expiry.outcome.retained - kept_without_refs if refs else set()
    groups: list[tuple[HolderKind, str | None, Collection[int]]] = []
    visited: set[int] = set()
    for ref in refs:
        held = [ref.snapshot_index]
        if ref.type == "branch":
            line = list(takewhile(lambda index: index not in visited, tree.ancestors(ref.snapshot_index)))
            visited.update(line)
            held += held_by_refs.intersection(line)
        groups.append((ref.type, printable(ref.name), held))

    held_by_sinks = expiry.protection.needed_by_writers - expiry.unprotected_outcome.retained
    old = set(range(len(tree.snapshots))) - held_by_refs - held_by_sinks - {tree.current}
    groups += [("deletes", None, tree.main_indexes()[:1]), ("sink", None, held_by_sinks), ("snapshots", None, old)]
    for kind, name, indexes in groups:
        if times := {table.deleted_rows.by_snapshot[index] for index in indexes} - {NONE_DELETED}:
            known_ms = min((since.at_ms for since in times if since.is_exact), default=None)
            yield ErasureBlocker(min(times).at_ms, kind, name, known_ms, feared_ms=min(times).at_ms)


def _orphans(table: Table, audit: Audit) -> Iterator[ErasureBlocker]:
    """The oldest of the files that are most likely the table's own, and the oldest of those that may be another's."""
    if audit.is_partial:
        return
    by_doubt: dict[bool, list[Leftover]] = {}
    for folder, leftover in audit.leftovers.oldest.items():
        if audit.listed_folders.get(folder):
            by_doubt.setdefault(_may_be_anothers(table, folder, leftover), []).append(leftover)
    for may_be_anothers, group in by_doubt.items():
        holder = _holder_of(min(group), audit)
        yield holder._replace(feared_ms=None) if may_be_anothers else holder


def _may_be_anothers(table: Table, folder: str, leftover: Leftover) -> bool:
    overlaps = table.overlaps
    placement = table.metadata.placement
    if overlaps is None:
        return False
    if folder == placement.location or folder not in placement.write_locations:
        return bool(overlaps.inside)
    return bool(overlaps.write_path_sharers) and not is_under_own_table_name(
        placement, leftover.path.removeprefix(folder)
    )


def _holder_of(leftover: Leftover, audit: Audit) -> ErasureBlocker:
    """A file's time shows the age of its rows only if a running job wrote it. A copy of an old file looks new too."""
    modified_ms, path = leftover
    leftovers = audit.leftovers
    started_ms = to_millis(audit.started_at)
    job_start_ms = max(0, modified_ms - ORPHAN_AGE_MS)
    is_young = modified_ms >= started_ms - ORPHAN_AGE_MS
    is_a_running_jobs = is_young and leftovers.oldest_list_ms > started_ms and not audit.foreign_names
    feared_ms = 0 if max(modified_ms, leftovers.oldest_list_ms) <= leftovers.updated_ms else job_start_ms
    return ErasureBlocker(job_start_ms if is_a_running_jobs else 0, "orphans", printable(path), None, feared_ms)


def _left_by_an_expiry(audit: Audit) -> ErasureBlocker | None:
    """Since the audit, which saw these files as a snapshot's."""
    since_ms = audit.held_since_ms
    if not audit.undeleted_bytes or since_ms == NONE_DELETED.at_ms:
        return None
    return ErasureBlocker(since_ms, "orphans", None, None, since_ms)
