"""Puts the guards in order, in `GUARDS`, and defines those that no other module of this package has.

A *guard* is a safety rule that withholds a maintenance action, however useful the action would be. Guards are strict
because the SQL that IceLens prints may be run without review, and days later. A guard's function returns None if it
does not apply. Otherwise it returns a reason for the user, which says how to lift the guard if anything can.

A guard that withholds a deletion (an expiry or an orphan removal) also has a *health effect*:

- `BLOCKED`, the default: a person must act, so the table can get the health issue maintenance_blocked.
- `EXCUSED`: no such issue, as the files are not the table's to free, or another issue names the cause.
- `WAITING`: no such issue, as the guard stops applying by itself within some days or weeks.
- `NONE`: health ignores the guard. Only with this effect do the deletion's bytes still count as reclaimable.
"""

from functools import partial

from icelens.analysis.policy.properties import (
    ERASE_WITHIN,
    POLICY_SNAPSHOT_AGE,
    is_policy_key,
)
from icelens.analysis.policy.rules import find_near_miss
from icelens.analysis.safety import ownership, ref_retention, rewrites
from icelens.analysis.safety.guard import COMPACTION, EVERYTHING, EXPIRY, ORPHANS, Guard, HealthEffect, first_reason
from icelens.analysis.safety.incremental_cleanup import how_to_get_an_accounting
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table, once_per_table
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action
from icelens.text import listed


def why_withheld(action: Action, table: Table, earlier_commit_count: int = 0) -> str | None:
    """The reason of the first guard that withholds the action, or None if none does.

    `earlier_commit_count` is the most snapshots that the rewrites advised before this action can add. An expiry must be
    safe both with them and without them, so some checks are repeated with them. `_cutoff_passes_current` matters only
    then, and so is not in `GUARDS`.
    """
    reason = _why_a_guard_withholds(table, action)
    if reason is None and action is Action.EXPIRE_SNAPSHOTS and earlier_commit_count:
        return (
            ref_retention.branch_undercuts_the_policy(table, earlier_commit_count)
            or _cutoff_passes_current(table)
            or ref_retention.branch_undercuts_protection(table, earlier_commit_count)
        )
    return reason


@once_per_table
def _why_a_guard_withholds(table: Table, action: Action) -> str | None:
    return first_reason(_GUARDS_BY_ACTION[action], table)


def has_a_lasting_guard(action: Action, table: Table) -> bool:
    """Whether a guard that does not end by itself withholds the action."""
    return any(
        guard.reason(table)
        for guard in _GUARDS_BY_ACTION[action]
        if not guard.is_brief and guard.health_effect is not HealthEffect.WAITING
    )


@once_per_table
def why_nothing_may_run(table: Table) -> str | None:
    """The reason of the first guard that withholds every action, or None if none does."""
    return first_reason((guard for guard in GUARDS if guard.withholds == EVERYTHING), table)


def why_nothing_may_change(table: Table) -> str | None:
    """Why even a statement that deletes nothing, such as one that sets a property, is withheld. None if it is not."""
    return ownership.ownership_of(table).why_no_action or _broken_refs(table) or _invalid_metadata(table)


@once_per_table
def reasons_by_health_effect(table: Table) -> dict[Action, dict[HealthEffect, str]]:
    """For expiry and for orphan removal, the reasons of the guards that apply: the first one for each health effect.

    Guards with the effect `NONE` are left out. `verdicts.py` uses this to tell whether a deletion's bytes are
    reclaimable, and whether the table gets the issue maintenance_blocked.
    """
    reasons: dict[Action, dict[HealthEffect, str]] = {action: {} for action in DELETING_ACTIONS}
    for guard in _GUARDS_THAT_AFFECT_HEALTH:
        if reason := guard.reason(table):
            for action in reasons.keys() & guard.withholds:
                reasons[action].setdefault(guard.health_effect, reason)
    return reasons


def _done_by_aws(action: Action, table: Table) -> str | None:
    """Applies if Glue's table optimizer or S3 Tables already does this action for the table."""
    if table.managed and table.managed.does(action):
        return f"{SERVICE_NAMES[table.managed.service]} does this itself, by its own settings, so you need not."
    return None


def _aws_retention_unknown(table: Table) -> str | None:
    """Applies if AWS could not be asked whether it is set to keep the table's snapshots for longer."""
    managed = table.managed
    if managed is None:
        return None
    if managed.is_throttled or (managed.may_hide_a_retention and not managed.is_denied):
        return (
            "AWS may be set to keep this table's snapshots for longer than its properties say, and could not be asked "
            "just now. Try again in a few minutes."
        )
    return None


def _aws_retention_denied(table: Table) -> str | None:
    """Applies if Glue refuses to say whether it is set to keep the table's snapshots for longer."""
    managed = table.managed
    if managed is None or not managed.is_denied:
        return None
    if managed.may_hide_a_retention and not table.properties.is_set(POLICY_SNAPSHOT_AGE):
        return (
            "Glue's table optimizer may be set to keep this table's snapshots for longer, and IceLens cannot ask: "
            f"{managed.error}. Grant glue:GetTable, glue:GetTableOptimizer and glue:BatchGetTableOptimizer, or set "
            f"the table's retention in the property {POLICY_SNAPSHOT_AGE.key}."
        )
    return None


def _location_unchecked(table: Table) -> str | None:
    """Applies if the location was not checked for other formats' logs and newer metadata, or an outage stopped that."""
    check = table.location_check
    if check is None or check.is_outage:
        cause = f": {check.error}" if check else ""
        return (
            f"IceLens could not list the table's location to check that nothing else writes there{cause}. Try again "
            "in a few minutes."
        )
    return None


def _duplicate_files(table: Table) -> str | None:
    if not table.counts.files.duplicate_data_file_count:
        return None
    return (
        "A data file is listed twice in the current snapshot. A rewrite would keep its rows doubled, and deleting any "
        "file could remove what you need to undo that. Repair the table first: see the remedy for its health issue "
        "duplicate_files."
    )


def _missing_files(table: Table) -> str | None:
    """Applies if the last audit, a listing of the table's folders, found a live file missing or damaged."""
    if not (table.audit and table.audit.missing_count):
        return None
    return (
        "A live file is missing or damaged, and you may need an older snapshot to recover. Repair the table first: "
        "see the remedy for its health issue missing_files."
    )


def _broken_refs(table: Table) -> str | None:
    if not table.metadata.broken_refs:
        return None
    return (
        f"The branch or tag named {listed(table.metadata.broken_refs)} is invalid, so no engine can load the table. "
        "Repair the table first: see the remedy for its health issue broken_refs."
    )


def _invalid_metadata(table: Table) -> str | None:
    if not (table.metadata.faults or table.counts.files.duplicate_deletion_vector_count):
        return None
    return (
        "The table's metadata is invalid, so Spark, Flink and Trino cannot read it, and you may need its older files "
        "to recover. Repair the table first: see the remedy for its health issue invalid_metadata."
    )


def _outage(table: Table) -> str | None:
    """Applies while the catalog or IceLens's own database cannot be asked, as a deletion is checked against both."""
    if table.surroundings.outage:
        return f"Nothing that deletes files is advised while {table.surroundings.outage}. Try again once that is over."
    return None


def _search_incomplete(table: Table, is_temporary: bool) -> str | None:
    """Applies if the search for other tables with files in this location was incomplete.

    `is_temporary` chooses which causes count: those that may pass by themselves, or the lasting ones.
    """
    search = table.incomplete_search
    if not (search and search.is_temporary == is_temporary):
        return None
    if is_temporary:
        what_to_do = "Try again later."
    else:
        what_to_do = (
            "Let IceLens read that. If you know that it has no files here, you can instead add its database to "
            "ICELENS_EXCLUDE_DATABASES."
        )
    return (
        "IceLens cannot rule out that another table has files in this location, which would be taken for orphans: "
        f"{search.reason}. {what_to_do}"
    )


def _other_catalog_unasked(table: Table) -> str | None:
    """Applies if another catalog could not be searched for a table with this one's UUID or location."""
    if table.incomplete_search is None:
        return None
    for key, reason in table.incomplete_search.unasked_catalogs.items():
        if key != table.surroundings.catalog.key:
            way_around = (
                f". If you know that it shares no files, you can instead add {key}:* to ICELENS_EXCLUDE_DATABASES"
                if key
                else ""
            )
            return (
                f"IceLens cannot rule out that a table in another catalog uses the same files: {reason}. Try again "
                f"once that catalog answers{way_around}."
            )
    return None


def _importers_unread(table: Table) -> str | None:
    """Applies if another table may have imported this one's files, and an outage hides its manifests."""
    search = table.incomplete_search
    if not (search and search.unread_importers):
        return None
    if table.expiry_frees_no_data:
        return None
    return (
        f"{listed(search.unread_importers)} may have imported this table's files, and its manifests could not be read "
        "just now. Try again later. If you know that it uses none of them, you can instead add its database to "
        "ICELENS_EXCLUDE_DATABASES."
    )


def _bad_property(action: Action, table: Table, is_of_the_policy: bool) -> str | None:
    """Applies if a property that the action depends on cannot be understood.

    If `is_of_the_policy` is true, only IceLens's own properties count, such as `icelens.*` and `icepack.*`. If it is
    false, only Iceberg's and Athena's do.
    """
    for key, problem in table.properties.problems_holding_back(action).items():
        if is_policy_key(key) == is_of_the_policy:
            return f"{table.properties.describe_problem(problem)} Correct it or unset it."
    return None


def _rule_nearly_matches(table: Table) -> str | None:
    """Applies if a rule that would keep more files was probably meant for this table, but does not match it.

    The rules are in the policy file, which sets table properties by name pattern. Here the pattern has one name too
    many in front, such as `prod.db.t` for the table `db.t`.
    """
    number = find_near_miss(table.settings, table.surroundings.name, table.properties)
    if number is None:
        return None
    return (
        f"The policy file's rule {number} would keep more of this table's files, but its pattern misses the table "
        "by one extra name in front. If that is a catalog's name, remove it from the pattern. Otherwise set the rule's "
        "properties for this table too."
    )


def _imports_not_accounted(table: Table) -> str | None:
    """Applies to a table that may have imported files, until IceLens has read the snapshots that would be expired.

    It reads them in *storage accounting*, an occasional pass over every snapshot's manifests. Only that shows which
    snapshots have imported files, and whether one file appears under two paths, such as s3://b/f and s3a://b/f. An
    engine takes those for two files, and could delete the one while the other is still needed.
    """
    files = table.reachable_files
    has_imported = files and (table.facts.has_outside_files or files.has_respelled_files)
    if not (table.metadata.has_name_mapping or has_imported):
        return None
    # The accounting must have read every snapshot that even the latest run of the expiry could remove.
    is_covered = files and files.covers(table.expiry.expired_by(table.expiry.worst_outcome))
    # A commit since then may have added an old file again, which is harmless only if no data or delete file is freed.
    if files and is_covered and (files.knows_every_old_file or table.expiry_frees_no_data):
        return None
    what_to_do = how_to_get_an_accounting(table, "check those files, and expire the table once by hand")
    return (
        "The table has imported files, or the name mapping that add_files sets, and IceLens has not yet checked "
        f"whether an expiry would delete a file that is still needed. {what_to_do}"
    )


def _cutoff_passes_current(table: Table) -> str | None:
    """Applies if the cutoff is later than the current snapshot, which would expire as soon as a rewrite replaced it.

    Only a deadline for erasing deleted rows leads to such a cutoff. This is checked only if rewrites precede the
    expiry.
    """
    if not table.expiry.cutoff_passes_current:
        return None
    return (
        f"{table.properties.with_source(ERASE_WITHIN.key)} needs a cutoff later than the current snapshot. Straight "
        "after the rewrites, such an expiry would delete files that running queries still read. Run the rewrites "
        "first, and then ask IceLens again for the expiry."
    )


# The order matters: the user gets the reason of the first guard that applies.
GUARDS = (
    *ownership.GUARDS_OF_EVERY_ACTION,
    *(Guard((action,), partial(_done_by_aws, action), HealthEffect.EXCUSED) for action in Action),
    Guard(EVERYTHING, _duplicate_files, HealthEffect.EXCUSED),
    Guard(EVERYTHING, _missing_files, HealthEffect.EXCUSED),
    Guard(EVERYTHING, _broken_refs, HealthEffect.EXCUSED),
    Guard(EVERYTHING, _invalid_metadata, HealthEffect.EXCUSED),
    *ownership.GUARDS_OF_DELETIONS,
    Guard(DELETING_ACTIONS, _other_catalog_unasked, HealthEffect.NONE, is_brief=True),
    Guard(ORPHANS, partial(_search_incomplete, is_temporary=False)),
    Guard(ORPHANS, partial(_search_incomplete, is_temporary=True), HealthEffect.NONE, is_brief=True),
    Guard(DELETING_ACTIONS, _outage, HealthEffect.NONE, is_brief=True),
    Guard(EVERYTHING, _location_unchecked, HealthEffect.NONE, is_brief=True),
    Guard(EXPIRY, _aws_retention_unknown, HealthEffect.NONE, is_brief=True),
    Guard(EXPIRY, _aws_retention_denied, HealthEffect.NONE),
    Guard(REWRITES, rewrites.why_a_branch_forbids_rewrites),
    Guard(REWRITES, rewrites.why_a_staged_write_forbids_rewrites, is_brief=True),
    Guard(REWRITES, rewrites.why_a_materialized_view_forbids_rewrites),
    Guard(COMPACTION, rewrites.why_deletes_cannot_be_applied),
    Guard(COMPACTION, rewrites.why_upserts_would_be_doubled),
    Guard(COMPACTION, rewrites.why_the_sort_order_misfits),
    Guard((Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES), rewrites.why_names_are_ambiguous),
    Guard((Action.REWRITE_POSITION_DELETE_FILES,), rewrites.why_deletes_cannot_be_rewritten),
    Guard((Action.REWRITE_MANIFESTS,), rewrites.why_the_specs_fail_a_manifest_rewrite),
    Guard((Action.REWRITE_MANIFESTS,), rewrites.why_a_manifest_rewrite_would_change_row_ids),
    *(Guard((action,), partial(_bad_property, action, is_of_the_policy=False)) for action in Action),
    *(Guard((action,), partial(_bad_property, action, is_of_the_policy=True), HealthEffect.NONE) for action in Action),
    Guard(EXPIRY, _importers_unread, HealthEffect.NONE, is_brief=True),
    Guard(DELETING_ACTIONS, _rule_nearly_matches, HealthEffect.NONE),
    Guard(EXPIRY, _imports_not_accounted, HealthEffect.NONE, is_brief=True),
    Guard(EXPIRY, ref_retention.branch_undercuts_the_policy, HealthEffect.NONE),
    Guard(EXPIRY, ref_retention.branch_undercuts_a_writer),
    Guard(EXPIRY, ref_retention.branch_undercuts_protection, HealthEffect.WAITING),
)
_GUARDS_BY_ACTION = {action: [guard for guard in GUARDS if action in guard.withholds] for action in Action}
_GUARDS_THAT_AFFECT_HEALTH = [
    guard
    for guard in GUARDS
    if guard.health_effect is not HealthEffect.NONE and set(guard.withholds) & set(DELETING_ACTIONS)
]
