"""Deleted rows that are still in a file after the table's deadline."""

from collections.abc import Collection

from icelens.analysis.engines.changes import DeleteOrphans, DropRef
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import ERASE_WITHIN, LOWER_WRITER_STATE_ADVICE, MIN_SNAPSHOTS
from icelens.analysis.storage.erasure import ErasureBlocker, changes_of_erasure_ms, find_holders, is_deadline_too_short
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS, to_the_minute
from icelens.iceberg.locations import folder_key
from icelens.models.maintenance import Action
from icelens.text import duration, listed, printable

_MAX_NAMED = 10


def _overdue(table: Table) -> list[ErasureBlocker]:
    deadline_ms = table.properties[ERASE_WITHIN]
    if deadline_ms is None:
        return []
    latest_ms = max(0, table.now_ms - deadline_ms)
    return [each for each in find_holders(table) if each.feared_ms is not None and each.feared_ms <= latest_ms]


def find(table: Table, limits: NoThresholds) -> Finding | None:
    holders = _overdue(table)
    if not holders:
        return None
    deadline_ms = table.properties[ERASE_WITHIN] or 0
    deadline = duration(deadline_ms / HOUR_MS)
    known = [each for each in holders if each.known_ms is not None and each.known_ms <= table.now_ms - deadline_ms]
    if known:
        deleted_at = to_the_minute(min(each.known_ms or 0 for each in known))
        held_by = listed([each.description for each in known])
        message = f"Rows deleted at {deleted_at} are past the deadline of {deadline}. They are held by {held_by}."
    else:
        held_by = listed([each.description for each in holders])
        message = f"Deleted rows of an unknown age may be past the deadline of {deadline}. They are held by {held_by}."
    return Finding(
        message,
        {"held_by": [each.description for each in holders[:_MAX_NAMED]], "threshold_days": deadline_ms / DAY_MS},
        is_critical=bool(known),
        source="audit" if any(each.kind == "orphans" for each in holders) else "metadata",
    )


def cure(table: Table) -> Fix:
    holders = _overdue(table.untuned)
    kinds = {holder.kind for holder in holders}
    remedy = Fix("")
    sentences = []
    if "deletes" in kinds:
        sentences.append("Rewrite the files that have deletes.")
        if table.plans.drops_whole_row_deletes:
            sentences.append(
                "The table's equality delete files may hold whole rows, so they must go too. A compaction in Spark "
                "with Iceberg 1.10 or later drops them, though it can take two."
            )
        remedy = remedy._replace(actions=(Action.REWRITE_DATA_FILES,))
    if refs := [holder for holder in holders if holder.kind in ("tag", "branch")]:
        sentences.append(
            f"Drop {listed([ref.description for ref in refs], _MAX_NAMED)}, or replace it with a newer one."
        )
        if "branch" in kinds:
            sentences.append("Rows that only a branch has are lost with it, so stop its writers and publish it first.")
        remedy = remedy._replace(further_changes=_drops(table, {ref.name for ref in refs[:_MAX_NAMED]}))
    if "sink" in kinds:
        sentences.append(f"Let the paused sink commit, publish the staged write, or {LOWER_WRITER_STATE_ADVICE}.")
    if kinds != {"orphans"}:
        sentences.append(_describe_the_expiry(table))
    if "snapshots" in kinds and not remedy.actions:
        remedy = remedy._replace(actions=(Action.EXPIRE_SNAPSHOTS,))
    if orphans := [holder for holder in holders if holder.kind == "orphans"]:
        sentences.append(f"Remove the {orphans[0].description}.")
        location = folder_key(table.metadata.placement.location)
        if folder_key(orphans[0].name or location).startswith(location):
            remedy = remedy.with_change(DeleteOrphans())
            sentences.append("Orphan removal spares hidden files, and those of the last days.")
        else:
            sentences.append(
                "Orphan removal does not list that write path, so check whose they are, and do it by hand."
            )
    return remedy._replace(text=" ".join(sentences))


def _drops(table: Table, names: Collection[str | None]) -> tuple[DropRef, ...]:
    """No statement drops a branch that has commits of its own, or that a writer uses."""
    tree = table.metadata.tree
    protection = table.expiry.protection
    in_use = protection.streaming_branches | {branch.ref.name for branch in protection.audit_branches}
    on_main = set(tree.main_indexes())
    refs = [ref for ref in tree.refs if printable(ref.name) in names and ref.name not in in_use]
    return tuple(DropRef(ref.name, ref.type) for ref in refs if ref.type == "tag" or ref.snapshot_index in on_main)


def _describe_the_expiry(table: Table) -> str:
    period = table.expiry.period
    text = f"An expiry deletes the old files once their snapshots are {duration(period.age_ms / HOUR_MS)} out of date."
    if is_deadline_too_short(table):
        text += " That retention is too long for the deadline, so shorten it."
    if period.min_kept_count > 1:
        text += f" It keeps the newest {period.min_kept_count:,} however old they are, so lower {MIN_SNAPSHOTS.key}."
    main = next(iter(table.metadata.tree.refs), None)
    if (
        main
        and main.snapshot_index == table.metadata.tree.current
        and (main.max_snapshot_age_ms or main.min_snapshots_to_keep)
    ):
        text += " Branch main has a retention of its own, which goes first."
    return text


def next_change_ms(table: Table) -> int | None:
    return min((each for each in changes_of_erasure_ms(table) if each and each >= table.now_ms), default=None)


CHECK = Check(
    code="erasure_overdue",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    source="audit",
    next_change_ms=next_change_ms,
    why_it_matters="A delete only hides rows. They stay in the table's files until those are rewritten and deleted.",
    when_raised="Only a table with `icelens.erase_within_days` has this issue. It is critical when a commit is known to "
    "have deleted rows before the deadline, and something still holds their files. It is a warning when that cannot be "
    "ruled out, as the age of the rows is lost or they may be in orphans.",
    what_to_do="The remedy names what is in the way. [Erasure](erasure.md) describes the work that meets the deadline.",
)
