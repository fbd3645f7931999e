"""Advises how to free the storage that tags and branches keep: give a tag an end date, or drop the ref."""

from collections.abc import Collection
from math import ceil

from icelens.analysis.engines.changes import DropRef, RetainTag
from icelens.analysis.health.check import Fix
from icelens.analysis.policy.properties import MAX_REF_AGE
from icelens.analysis.storage.refs import SharingRefs, largest_refs, ref_storage
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, LAST_MS, to_millis, to_the_minute
from icelens.iceberg.snapshots import Ref
from icelens.text import byte_size, listed, printable

_MAX_DESCRIBED = 5  # the most groups that the text describes, and the most refs that it names for each
MAX_REFS_OFFERED = 10  # the most refs that get statements
_DAYS_OF_NOTICE = 90  # how long from now a tag stays once it is given the offered end date


def groups_to_end(table: Table, refs: Collection[Ref]) -> list[SharingRefs]:
    """Return these refs in groups that share files, largest first. Empty without a storage accounting."""
    storage = ref_storage(table, table.expiry.own_cutoff_ms)
    return storage.groups(refs) if storage else []


def fix_by_ending_refs(table: Table, groups: list[SharingRefs]) -> Fix:
    """Offer an end date for each of the largest tags, and then a DROP for each ref, for a person to choose from.

    A branch gets no end date. That statement names a snapshot, so it would undo any commit to the branch since.
    """
    in_use = table.expiry.protection.branches_in_use
    refs = [ref for ref in largest_refs(groups) if ref.name not in in_use]
    offered = refs[:MAX_REFS_OFFERED]
    end_dates = [change for ref in offered if (change := _earlier_end(table, ref))]
    sentences = [_describe_group(table, group) for group in groups[:_MAX_DESCRIBED]]
    if end_dates:
        sentences.append(
            "Give a tag an end date, or drop it if nobody needs it. The statement's RETAIN counts from the commit of "
            f"the tag's snapshot, and is set to end {_DAYS_OF_NOTICE} days from now. If a tag has been moved "
            "since this was printed, ask again, as the statement would move it back."
        )
    else:
        sentences.append("Drop only what nobody needs.")
    if any(ref.type == "branch" for ref in offered):
        sentences.append("Dropping a branch loses any rows that only it has.")
    sentences.append("The next expiry after a ref has ended frees its files.")
    if busy := [printable(ref.name) for ref in largest_refs(groups) if ref.name in in_use]:
        sentences.append(f"A job still uses branch {listed(busy)}, so no statement drops it.")
    if len(refs) > len(offered):
        sentences.append(f"The statements cover the first {len(offered)} refs. Ask again once those are gone.")
    return Fix(" ".join(sentences), further_changes=(*end_dates, *(DropRef(ref.name, ref.type) for ref in offered)))


def _describe_group(table: Table, group: SharingRefs) -> str:
    """Say what dropping the refs of one group frees."""
    names = listed([_describe_ref(table, ref) for ref in group.refs], _MAX_DESCRIBED)
    size = byte_size(group.size_bytes)
    if len(group.refs) == 1:
        return f"Dropping {names} frees {size}."
    return f"Dropping {names} together frees {size}, as these {len(group.refs):,} share files."


def _describe_ref(table: Table, ref: Ref) -> str:
    end_ms = _end_ms(table, ref)
    until = "" if end_ms is None else f" (kept until {to_the_minute(end_ms)})"
    return f"{ref.type} {printable(ref.name)}{until}"


def _end_ms(table: Table, ref: Ref) -> int | None:
    """Return when the ref passes its maximum age, which counts from its snapshot's commit. None if it has none."""
    max_age_ms = table.properties[MAX_REF_AGE] if ref.max_ref_age_ms is None else ref.max_ref_age_ms
    if max_age_ms is None:
        return None
    return min(table.metadata.tree.snapshots[ref.snapshot_index].timestamp_ms + max_age_ms, LAST_MS)


def _earlier_end(table: Table, ref: Ref) -> RetainTag | None:
    """Return the change that ends a tag after the days of notice. None for a branch, or a tag that ends by then."""
    snapshot = table.metadata.tree.snapshots[ref.snapshot_index]
    # With --as-of the table's clock can be in the past, and the notice would then be over already.
    today_ms = max(table.now_ms, to_millis(table.surroundings.collected_at))
    age_days = max(0, ceil((today_ms - snapshot.timestamp_ms) / DAY_MS))
    retained_days = age_days + _DAYS_OF_NOTICE
    new_end_ms = snapshot.timestamp_ms + retained_days * DAY_MS
    if ref.type != "tag" or new_end_ms >= (_end_ms(table, ref) or LAST_MS):
        return None
    return RetainTag(ref.name, snapshot.snapshot_id, retained_days, new_end_ms)
