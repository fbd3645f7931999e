"""The evidence that withholds an action, however much the action would gain.

A statement is run unread, perhaps days after it was printed. Each reason says how to lift its guard, if anything can.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from icelens.analysis.policy.properties import POLICY_SNAPSHOT_AGE, WRITER_STATE, describe_problem, is_policy_key
from icelens.analysis.policy.rules import find_near_miss
from icelens.analysis.retention.expiry import LATE_RUN_MS
from icelens.analysis.safety import rewrites
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table, once_per_table
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action
from icelens.text import listed

_EVERYTHING = tuple(Action)
_EXPIRY = (Action.EXPIRE_SNAPSHOTS,)
_ORPHANS = (Action.REMOVE_ORPHAN_FILES,)


class Guard(NamedTuple):
    withholds: tuple[Action, ...]
    reason: Callable[[Table], str | None]
    # False for an outage, a wait or the policy. Those hold a statement back, and change neither issues nor bytes.
    is_about_the_table: bool = True


def why_withheld(action: Action, table: Table, earlier_commit_count: int = 0) -> str | None:
    """`earlier_commit_count` is the most snapshots that the statements before this action can add."""
    reason = _first_reason(action, table, GUARDS)
    if reason is None and action is Action.EXPIRE_SNAPSHOTS and earlier_commit_count:
        reason = _branch_undercuts_the_policy(table, earlier_commit_count)
        reason = reason or _cutoff_passes_the_head(table)
        reason = reason or _branch_undercuts_protection(table, earlier_commit_count)
    return reason


@once_per_table
def may_free_history(table: Table) -> bool:
    """Whether an expiry can be advised, so that an issue may ask for one and its bytes are reclaimable."""
    return not _first_reason(Action.EXPIRE_SNAPSHOTS, table, _ABOUT_THE_TABLE)


@once_per_table
def may_free_orphans(table: Table) -> bool:
    return not _first_reason(Action.REMOVE_ORPHAN_FILES, table, _ABOUT_THE_TABLE)


def _first_reason(action: Action, table: Table, guards: tuple[Guard, ...]) -> str | None:
    reasons = (guard.reason(table) for guard in guards if action in guard.withholds)
    return next(filter(None, reasons), None)


def _managed(action: Action, table: Table) -> str | None:
    if table.managed and table.managed.does(action):
        return f"{SERVICE_NAMES[table.managed.service]} does this itself, by its own settings."
    return None


def _managed_retention_unknown(table: Table) -> str | None:
    if table.managed and table.managed.is_throttled:
        return "AWS may keep this table's snapshots for longer, and could not be asked just now. Ask again."
    return None


def _duplicate_files(table: Table) -> str | None:
    if not table.counts.files.duplicate_data_file_count:
        return None
    return (
        "A data file is listed twice. A rewrite would keep the doubled rows, and an older snapshot may be the way "
        "back. Repair the table first."
    )


def _missing_files(table: Table) -> str | None:
    if not (table.audit and table.audit.missing_count):
        return None
    return "A live file is missing or damaged, and an older snapshot may be the way back. Repair the table first."


def _broken_refs(table: Table) -> str | None:
    if not table.metadata.broken_refs:
        return None
    return "A branch or tag is invalid, so no engine can load the table. Repair the table first."


def _outage(table: Table) -> str | None:
    if table.surroundings.outage:
        return f"Nothing that deletes files is advised while {table.surroundings.outage}."
    return None


def _neighbours_unknown(table: Table, is_passing: bool) -> str | None:
    neighbours = table.surroundings.neighbours
    if neighbours and neighbours.gap and neighbours.gap.is_passing == is_passing:
        return f"Another table's files in this location cannot be ruled out: {neighbours.gap.reason}."
    return None


def _catalog_unasked(table: Table) -> str | None:
    gap = table.surroundings.neighbours and table.surroundings.neighbours.gap
    for key, reason in gap.unasked_catalogs.items() if gap else ():
        if key != table.surroundings.catalog.key:
            cure = f", or leave it out with ICELENS_EXCLUDE_DATABASES, as in {key}:*" if key else ""
            return f"A twin in another catalog cannot be ruled out: {reason}. Ask again once it answers{cure}."
    return None


def _importers_unread(table: Table) -> str | None:
    gap = table.surroundings.neighbours and table.surroundings.neighbours.gap
    if not (gap and gap.unread_importers):
        return None
    if table.accounts and not table.accounts.freed(table.expiry.worst_outcome.retained).content_count:
        return None
    return (
        f"{listed(gap.unread_importers)} has the name mapping that add_files sets, and may need this table's files, "
        "but its manifests cannot be read. Let IceLens read them, or leave its database out."
    )


def _bad_property(action: Action, table: Table, is_of_the_policy: bool) -> str | None:
    for key, problem in table.properties.problems_holding_back(action).items():
        if is_policy_key(key) == is_of_the_policy:
            return f"{describe_problem(problem)} Correct it or unset it."
    return None


def _rule_nearly_matches(table: Table) -> str | None:
    number = find_near_miss(table.settings, table.surroundings.name, table.properties)
    if number is None:
        return None
    return (
        f"The policy file's rule {number} would cover this table but for the first part of a pattern. If that is a "
        "catalog's name, remove it. Otherwise set the rule's properties for this table too."
    )


def _imports_not_accounted(table: Table) -> str | None:
    """Only the accounts show which snapshots hold imported files, and how each spells their paths."""
    metadata = table.metadata
    accounts = table.accounts
    has_outside_files = table.counts.files.outside_file_count or metadata.outside_manifest_list_count
    if not (metadata.has_name_mapping or (accounts and (has_outside_files or accounts.has_respelled_files))):
        return None
    worst = table.expiry.worst_outcome
    if accounts and accounts.covers(table.expiry.expired_by(worst)):
        frees_data = accounts.freed(worst.retained).content_count > 0
        if accounts.knows_every_old_file or not frees_data:
            return None
    return (
        "The table has imported files, or the name mapping that add_files sets, and an expiry could delete one that "
        "is still needed. Ask again once its newest commits have been accounted."
    )


def _branch_undercuts_the_policy(table: Table, commit_count: int = 0) -> str | None:
    policy_age_ms = table.properties[POLICY_SNAPSHOT_AGE]
    if policy_age_ms is None or not _has_ref_retention(table):
        return None
    expiry = table.expiry
    commits = table.metadata.tree.commits
    for delay_ms in (0, LATE_RUN_MS):
        since_ms = max(table.now_ms + delay_ms - policy_age_ms, expiry.safe_cutoff_ms)
        kept_by_policy = {index for index, commit in enumerate(commits) if commit.timestamp_ms >= since_ms}
        if not kept_by_policy <= expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, delay_ms).retained:
            return (
                f"A branch's own retention would expire snapshots that {POLICY_SNAPSHOT_AGE.key} keeps. "
                "Make the two agree."
            )
    return None


def _branch_undercuts_protection(table: Table, commit_count: int = 0) -> str | None:
    """A branch's own retention beats any cutoff, and counts back from when the statement runs."""
    if not _has_ref_retention(table):
        return None
    expiry = table.expiry
    protection = expiry.protection
    prompt = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms)
    late = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, LATE_RUN_MS)
    drops_a_sinks_branch = any(ref.name in protection.sink_branches for ref in prompt.expired_refs)
    keeps_all = protection.needed <= prompt.retained and protection.needed_by_writers <= late.retained
    if keeps_all and not drops_a_sinks_branch:
        return None
    return (
        "A branch's own retention beats the statement's cutoff, and could expire a protected snapshot. "
        f"Lengthen or remove that retention, or lower {WRITER_STATE.key}."
    )


def _cutoff_passes_the_head(table: Table) -> str | None:
    if not table.expiry.passes_the_head:
        return None
    return "After the rewrites it would delete files that running queries still read. Ask again once they have run."


def _has_ref_retention(table: Table) -> bool:
    refs = table.metadata.tree.refs
    return len(refs) > 1 or any(ref.max_snapshot_age_ms is not None for ref in refs)


# The first reason that holds is the one given.
GUARDS = (
    Guard(_EVERYTHING, lambda table: ownership_of(table).of_any_file),
    *(Guard((action,), partial(_managed, action)) for action in Action),
    Guard(_EVERYTHING, _duplicate_files),
    Guard(_EVERYTHING, _missing_files),
    Guard(_EVERYTHING, _broken_refs),
    Guard(_EXPIRY, lambda table: ownership_of(table).of_old_files),
    Guard(_ORPHANS, lambda table: ownership_of(table).of_unlisted_files),
    Guard(DELETING_ACTIONS, _catalog_unasked, is_about_the_table=False),
    Guard(_ORPHANS, partial(_neighbours_unknown, is_passing=False)),
    Guard(_ORPHANS, partial(_neighbours_unknown, is_passing=True), is_about_the_table=False),
    Guard(DELETING_ACTIONS, _outage, is_about_the_table=False),
    Guard(_EXPIRY, _managed_retention_unknown, is_about_the_table=False),
    Guard(REWRITES, rewrites.why_a_branch_forbids_rewrites),
    Guard(REWRITES, rewrites.why_a_staged_write_forbids_rewrites),
    Guard((Action.REWRITE_DATA_FILES,), rewrites.why_deletes_cannot_be_applied),
    Guard((Action.REWRITE_DATA_FILES,), rewrites.why_the_sort_order_misfits),
    Guard((Action.REWRITE_POSITION_DELETE_FILES,), rewrites.why_deletes_cannot_be_rewritten),
    Guard((Action.REWRITE_MANIFESTS,), rewrites.why_manifests_cannot_be_rewritten),
    *(Guard((action,), partial(_bad_property, action, is_of_the_policy=False)) for action in Action),
    *(
        Guard((action,), partial(_bad_property, action, is_of_the_policy=True), is_about_the_table=False)
        for action in Action
    ),
    Guard(_EXPIRY, _importers_unread, is_about_the_table=False),
    Guard(_EXPIRY, _rule_nearly_matches, is_about_the_table=False),
    Guard(_EXPIRY, _imports_not_accounted, is_about_the_table=False),
    Guard(_EXPIRY, _branch_undercuts_the_policy, is_about_the_table=False),
    Guard(_EXPIRY, _branch_undercuts_protection),
)
_ABOUT_THE_TABLE = tuple(guard for guard in GUARDS if guard.is_about_the_table)
