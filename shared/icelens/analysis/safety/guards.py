"""The evidence that withholds an action, however much the action would gain.

A statement is run unread, perhaps days after it was printed. Each reason says how to lift its guard, if anything can.
"""

from functools import partial

from icelens.analysis.policy.properties import (
    LOWER_WRITER_STATE_ADVICE,
    POLICY_SNAPSHOT_AGE,
    is_policy_key,
)
from icelens.analysis.policy.rules import find_near_miss
from icelens.analysis.retention.expiry import LATE_RUN_MS
from icelens.analysis.safety import ownership, rewrites
from icelens.analysis.safety.guard import COMPACTION, EVERYTHING, EXPIRY, ORPHANS, Guard, Hold, first_reason
from icelens.analysis.safety.incremental_cleanup import how_to_get_accounts
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table, once_per_table
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action
from icelens.text import listed

_BRANCH_UNDERCUTS = (
    "A branch's own retention beats the statement's cutoff, and could expire a protected snapshot. "
    f"Lengthen or remove that retention, or {LOWER_WRITER_STATE_ADVICE}."
)


def why_withheld(action: Action, table: Table, earlier_commit_count: int = 0) -> str | None:
    """`earlier_commit_count` is the most snapshots that the statements before this action can add."""
    reason = first_reason(_GUARDS_OF[action], table)
    if reason is None and action is Action.EXPIRE_SNAPSHOTS and earlier_commit_count:
        reason = _branch_undercuts_the_policy(table, earlier_commit_count)
        reason = reason or _cutoff_passes_the_head(table)
        reason = reason or _branch_undercuts_protection(table, earlier_commit_count)
    return reason


def why_nothing_may_run(table: Table) -> str | None:
    return first_reason((guard for guard in GUARDS if guard.withholds == EVERYTHING), table)


@once_per_table
def lasting_holds(table: Table) -> dict[Action, dict[Hold, str]]:
    """For each deleting action, the first reason of each kind that is not passing."""
    holds: dict[Action, dict[Hold, str]] = {action: {} for action in DELETING_ACTIONS}
    for guard in _LASTING_GUARDS:
        if reason := guard.reason(table):
            for action in holds.keys() & guard.withholds:
                holds[action].setdefault(guard.hold, reason)
    return holds


def _managed(action: Action, table: Table) -> str | None:
    if table.managed and table.managed.does(action):
        return f"{SERVICE_NAMES[table.managed.service]} does this itself, by its own settings."
    return None


def _managed_retention_unknown(table: Table) -> str | None:
    managed = table.managed
    if managed is None:
        return None
    if managed.is_throttled or (managed.may_hide_a_retention and not managed.is_denied):
        return "AWS may keep this table's snapshots for longer, and could not be asked just now. Ask again."
    if managed.may_hide_a_retention and not table.properties.is_set(POLICY_SNAPSHOT_AGE):
        return (
            "Glue's table optimizer may keep this table's snapshots for longer, and IceLens cannot ask: "
            f"{managed.error}. Grant glue:GetTable, glue:GetTableOptimizer and glue:BatchGetTableOptimizer, or set "
            f"the table's retention in {POLICY_SNAPSHOT_AGE.key}."
        )
    return None


def _location_unchecked(table: Table) -> str | None:
    check = table.location_check
    if check is None or check.is_outage:
        cause = f": {check.error}" if check else ""
        return f"IceLens could not check that nothing else writes to the table's location{cause}. Ask again."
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
    if table.incomplete_search and table.incomplete_search.is_temporary == is_passing:
        cure = "" if is_passing else " Let IceLens read that, or leave its database out."
        return f"Another table's files in this location cannot be ruled out: {table.incomplete_search.reason}.{cure}"
    return None


def _catalog_unasked(table: Table) -> str | None:
    for key, reason in table.incomplete_search.unasked_catalogs.items() if table.incomplete_search else ():
        if key != table.surroundings.catalog.key:
            cure = f", or leave it out with ICELENS_EXCLUDE_DATABASES, as in {key}:*" if key else ""
            return f"A twin in another catalog cannot be ruled out: {reason}. Ask again once it answers{cure}."
    return None


def _importers_unread(table: Table) -> str | None:
    gap = table.incomplete_search
    if not (gap and gap.unread_importers):
        return None
    if table.expiry_frees_no_data:
        return None
    return (
        f"{listed(gap.unread_importers)} may have imported this table's files, and its manifests could not be read "
        "just now. Ask again, or leave its database out."
    )


def _bad_property(action: Action, table: Table, is_of_the_policy: bool) -> str | None:
    for key, problem in table.properties.problems_holding_back(action).items():
        if is_policy_key(key) == is_of_the_policy:
            return f"{table.properties.describe_problem(problem)} Correct it or unset it."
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
    accounts = table.reachable_files
    has_imported = accounts and (table.facts.has_outside_files or accounts.has_respelled_files)
    if not (table.metadata.has_name_mapping or has_imported):
        return None
    is_covered = accounts and accounts.covers(table.expiry.expired_by(table.expiry.worst_outcome))
    if accounts and is_covered and (accounts.knows_every_old_file or table.expiry_frees_no_data):
        return None
    return (
        "The table has imported files, or the name mapping that add_files sets, and an expiry could delete one that "
        f"is still needed. {how_to_get_accounts(table, 'check those files, and expire the table once by hand')}"
    )


def _branch_undercuts_the_policy(table: Table, commit_count: int = 0) -> str | None:
    policy_age_ms = table.properties[POLICY_SNAPSHOT_AGE]
    if policy_age_ms is None or not _has_ref_retention(table):
        return None
    expiry = table.expiry
    commits = table.metadata.tree.snapshots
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
    if expiry.protection.needed <= expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms).retained:
        return _branch_undercuts_a_writer(table, commit_count)
    return _BRANCH_UNDERCUTS


def _branch_undercuts_a_writer(table: Table, commit_count: int = 0) -> str | None:
    """This part of that guard lasts for as long as the writer runs."""
    if not _has_ref_retention(table):
        return None
    expiry = table.expiry
    protection = expiry.protection
    prompt = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms)
    late = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, LATE_RUN_MS)
    drops_a_sinks_branch = any(ref.name in protection.streaming_branches for ref in prompt.expired_refs)
    return _BRANCH_UNDERCUTS if drops_a_sinks_branch or not protection.needed_by_writers <= late.retained else None


def _cutoff_passes_the_head(table: Table) -> str | None:
    if not table.expiry.passes_the_head:
        return None
    return "After the rewrites it would delete files that running queries still read. Ask again once they have run."


def _has_ref_retention(table: Table) -> bool:
    refs = table.metadata.tree.refs
    return len(refs) > 1 or any(ref.max_snapshot_age_ms is not None for ref in refs)


# The first reason that holds is the one given.
GUARDS = (
    *ownership.GUARDS_OF_ANY_FILE,
    *(Guard((action,), partial(_managed, action), Hold.EXCUSED) for action in Action),
    Guard(EVERYTHING, _duplicate_files, Hold.EXCUSED),
    Guard(EVERYTHING, _missing_files, Hold.EXCUSED),
    Guard(EVERYTHING, _broken_refs, Hold.EXCUSED),
    *ownership.GUARDS_OF_DELETIONS,
    Guard(DELETING_ACTIONS, _catalog_unasked, Hold.PASSING),
    Guard(ORPHANS, partial(_neighbours_unknown, is_passing=False)),
    Guard(ORPHANS, partial(_neighbours_unknown, is_passing=True), Hold.PASSING),
    Guard(DELETING_ACTIONS, _outage, Hold.PASSING),
    Guard(EVERYTHING, _location_unchecked, Hold.PASSING),
    Guard(EXPIRY, _managed_retention_unknown, Hold.PASSING),
    Guard(REWRITES, rewrites.why_a_branch_forbids_rewrites),
    Guard(REWRITES, rewrites.why_a_staged_write_forbids_rewrites),
    Guard(REWRITES, rewrites.why_a_materialized_view_forbids_rewrites),
    Guard(COMPACTION, rewrites.why_deletes_cannot_be_applied),
    Guard(COMPACTION, rewrites.why_upserts_would_be_doubled),
    Guard(COMPACTION, rewrites.why_the_sort_order_misfits),
    Guard((Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES), rewrites.why_names_are_ambiguous),
    Guard((Action.REWRITE_POSITION_DELETE_FILES,), rewrites.why_deletes_cannot_be_rewritten),
    Guard((Action.REWRITE_MANIFESTS,), rewrites.why_the_specs_fail_a_manifest_rewrite),
    Guard((Action.REWRITE_MANIFESTS,), rewrites.why_a_manifest_rewrite_would_change_row_ids),
    *(Guard((action,), partial(_bad_property, action, is_of_the_policy=False)) for action in Action),
    *(Guard((action,), partial(_bad_property, action, is_of_the_policy=True), Hold.PASSING) for action in Action),
    Guard(EXPIRY, _importers_unread, Hold.PASSING),
    Guard(EXPIRY, _rule_nearly_matches, Hold.PASSING),
    Guard(EXPIRY, _imports_not_accounted, Hold.PASSING),
    Guard(EXPIRY, _branch_undercuts_the_policy, Hold.PASSING),
    Guard(EXPIRY, _branch_undercuts_a_writer),
    Guard(EXPIRY, _branch_undercuts_protection, Hold.WAITING),
)
_GUARDS_OF = {action: [guard for guard in GUARDS if action in guard.withholds] for action in Action}
_LASTING_GUARDS = [
    guard for guard in GUARDS if guard.hold is not Hold.PASSING and set(guard.withholds) & set(DELETING_ACTIONS)
]
