"""The `erasure_overdue` health check: deleted rows are still in storage after `icelens.erase_within_days`.

That property is the *erasure deadline*: how soon after a delete its rows must be gone from every file. A *blocker* is
something that may keep them, such as a tag, old snapshots or orphan files. Orphans are known only from an audit, a
listing of the table's folders.
"""

from collections.abc import Collection

from icelens.analysis.engines.changes import DeleteOrphans, DropRef
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import ERASE_WITHIN, LOWER_WRITER_STATE_ADVICE
from icelens.analysis.storage.erasure import (
    ErasureBlocker,
    erasure_change_times_ms,
    find_erasure_blockers,
    is_deadline_too_short,
)
from icelens.analysis.storage.retention_settings import min_count_setting, retention_setting
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS, to_the_minute
from icelens.iceberg.locations import folder_key
from icelens.models.maintenance import Action
from icelens.text import duration, listed, printable

_MAX_NAMED = 10  # the most blockers that the evidence or the fix lists


def _overdue_blockers(table: Table) -> list[ErasureBlocker]:
    """Return the snapshots, refs and files that may keep rows that were deleted longer ago than the deadline."""
    deadline_ms = table.properties[ERASE_WITHIN]
    if deadline_ms is None:
        return []
    cutoff_ms = max(0, table.now_ms - deadline_ms)
    blockers = find_erasure_blockers(table)
    return [each for each in blockers if each.deadline_from_ms is not None and each.deadline_from_ms <= cutoff_ms]


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report deleted rows past the deadline: critical if that is certain, and a warning if it is only possible."""
    blockers = _overdue_blockers(table)
    if not blockers:
        return None
    deadline_ms = table.properties[ERASE_WITHIN] or 0
    deadline = f"the deadline of {duration(deadline_ms / HOUR_MS)} in {table.properties.with_source(ERASE_WITHIN.key)}"
    certain = [each for each in blockers if each.exact_ms is not None and each.exact_ms <= table.now_ms - deadline_ms]
    if certain:
        deleted_at = to_the_minute(min(each.exact_ms or 0 for each in certain))
        held_by = listed([each.description for each in certain])
        message = f"Rows deleted at {deleted_at} are still in storage, past {deadline}. They are held by {held_by}."
    else:
        held_by = listed([each.description for each in blockers])
        message = f"Deleted rows of an unknown age may still be in storage past {deadline}. They are held by {held_by}."
    return Finding(
        message,
        {"held_by": [each.description for each in blockers[:_MAX_NAMED]], "threshold_days": deadline_ms / DAY_MS},
        is_critical=bool(certain),
        source="audit" if any(each.kind == "orphans" for each in blockers) else "metadata",
    )


def fix(table: Table) -> Fix:
    """Advise one step for each kind of thing that keeps the overdue rows."""
    blockers = _overdue_blockers(table.untuned)  # health ignores the caller's engine and `icepack.*` tuning
    kinds = {blocker.kind for blocker in blockers}
    remedy = Fix("")
    sentences = []
    if "deletes" in kinds:  # delete files that no compaction has applied yet
        sentences.append("Compact the table, which rewrites the data files without their deleted rows.")
        if table.plans.drops_whole_row_deletes:
            sentences.append(
                "The table's equality delete files may hold whole rows, so they must go too. A compaction in Spark "
                "with Iceberg 1.10 or later drops them, though it can take two runs."
            )
        remedy = remedy._replace(actions=(Action.REWRITE_DATA_FILES,))
    if refs := [blocker for blocker in blockers if blocker.kind in ("tag", "branch")]:
        names = listed([ref.description for ref in refs], _MAX_NAMED)
        if "branch" in kinds:
            sentences.append("Rows that only a branch has are lost with it, so stop its writers and publish it first.")
        sentences.append(f"Drop {names}, or move {'it' if len(refs) == 1 else 'them'} to a newer snapshot.")
        remedy = remedy._replace(further_changes=_safe_ref_drops(table, {ref.name for ref in refs[:_MAX_NAMED]}))
    if "sink" in kinds:  # snapshots that are kept for a streaming writer or a staged write
        sentences.append(
            "Let the paused streaming writer commit, or publish the staged write. If neither is still wanted, "
            f"{LOWER_WRITER_STATE_ADVICE}."
        )
    if kinds != {"orphans"}:
        sentences.append(_describe_expiry(table))
    if "snapshots" in kinds and not remedy.actions:
        remedy = remedy._replace(actions=(Action.EXPIRE_SNAPSHOTS,))
    if orphans := [blocker for blocker in blockers if blocker.kind == "orphans"]:
        sentences.append(f"Remove the {orphans[0].description}.")
        location = folder_key(table.metadata.placement.location)
        if folder_key(orphans[0].name or location).startswith(location):
            remedy = remedy.with_change(DeleteOrphans())
            sentences.append("Orphan removal skips hidden files, and files written in the last few days.")
        else:
            sentences.append(
                "They are in a write path outside the table's location, which orphan removal does not list. Check "
                "that they are this table's, and delete them by hand."
            )
    return remedy._replace(text=" ".join(sentences))


def needs_more_than_maintenance(table: Table) -> bool:
    """Whether the issue would outlive every routine action, because of a ref, a writer or too long a retention."""
    kinds = {blocker.kind for blocker in _overdue_blockers(table.untuned)}
    return bool(kinds & {"tag", "branch", "sink"}) or is_deadline_too_short(table)


def _safe_ref_drops(table: Table, names: Collection[str | None]) -> tuple[DropRef, ...]:
    """Return changes that drop the named refs, except a branch that has commits of its own or that a writer uses."""
    tree = table.metadata.tree
    in_use = table.expiry.protection.branches_in_use
    on_main = set(tree.main_indexes())
    refs = [ref for ref in tree.refs if printable(ref.name) in names and ref.name not in in_use]
    return tuple(DropRef(ref.name, ref.type) for ref in refs if ref.type == "tag" or ref.snapshot_index in on_main)


def _describe_expiry(table: Table) -> str:
    """Say when an expiry will delete the old files, and which retention settings delay that."""
    period = table.expiry.period
    tree = table.metadata.tree
    retention = duration(period.age_ms / HOUR_MS)
    text = (
        "Run each expiry that IceLens recommends. An expiry deletes the old files once their snapshots have not been "
        f"current for {retention}."
    )
    if is_deadline_too_short(table):
        text += f" That retention, set by {retention_setting(table)}, is too long for the deadline, so shorten it."
    if period.min_kept_count > 1:
        text += (
            f" An expiry keeps the newest {period.min_kept_count:,} snapshots however old they are. That is set "
            f"by {min_count_setting(table)}, so lower it there."
        )
    main = next(iter(tree.refs), None)
    if main and main.snapshot_index == tree.current and (main.max_snapshot_age_ms or main.min_snapshots_to_keep):
        text += " Branch main sets a retention of its own, which overrides the table's, so check that too."
    return text


def next_change_ms(table: Table) -> int | None:
    """Return the next time at which erasure work may become due, or rows may pass the deadline."""
    return min((each for each in erasure_change_times_ms(table) if each and each >= table.now_ms), default=None)


CHECK = Check(
    code="erasure_overdue",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    source="audit",
    next_change_ms=next_change_ms,
    why_it_matters="A delete only hides rows. They stay in the table's files until those are rewritten and deleted.",
    when_raised="Only a table with `icelens.erase_within_days` can have this issue. It is critical when a commit is "
    "known to have deleted rows longer ago than that, and something still keeps their files. It is a warning when that "
    "cannot be ruled out, because the time of the delete is unknown or the rows may be in orphan files.",
    what_to_do="The remedy names what keeps the files. [Erasure](erasure.md) describes the work that meets the "
    "deadline.",
)
