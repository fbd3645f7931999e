"""Answers whether a maintenance action may run with the table's engine, and whether its bytes count as reclaimable.

Each answer combines the *guards*, the safety rules in `guards.py`, with what the engine can do. A `why_` function
returns a reason for the user, or None if nothing stands in the way. A *deletion* is a snapshot expiry or an orphan
removal.
"""

from icelens.analysis.safety.guard import HealthEffect
from icelens.analysis.safety.guards import has_a_lasting_guard, reasons_by_health_effect, why_withheld
from icelens.analysis.safety.incremental_cleanup import why_live_files_could_go, why_the_expiry_must_wait
from icelens.analysis.table import Table
from icelens.models.maintenance import DELETING_ACTIONS, Action


def why_withheld_for_engine(action: Action, table: Table) -> str | None:
    """Why the table's engine gets no SQL for the action, even if no guard withholds the action itself."""
    return _why_unable(action, table) or _why_not_yet(action, table)


def is_withheld_until_a_person_acts(action: Action, table: Table) -> bool:
    """Whether a guard or the engine withholds the action, and waiting will not change that."""
    return has_a_lasting_guard(action, table) or _why_unable(action, table) is not None


def may_free(action: Action, table: Table) -> bool:
    """Whether the bytes that a deletion would free count as reclaimable.

    They do unless the engine cannot run it or a guard withholds it. Guards with `HealthEffect.NONE`, such as those for
    an outage or a short wait, do not count.
    """
    reasons = reasons_by_health_effect(table)
    if table.engine.expiry.deletes_orphans and reasons[Action.REMOVE_ORPHAN_FILES]:
        return False
    return not (reasons[action] or _why_unable(action, table))


def may_free_history(table: Table) -> bool:
    """Whether a health issue may ask for an expiry. Health uses the table's own engine, and no `icepack.*` tuning."""
    return may_free(Action.EXPIRE_SNAPSHOTS, table.untuned)


def may_free_orphans(table: Table) -> bool:
    """Whether a health issue may ask for an orphan removal. It sees the table as `may_free_history` does."""
    return may_free(Action.REMOVE_ORPHAN_FILES, table.untuned)


def why_blocked(action: Action, table: Table) -> str | None:
    """Why a guard or the engine withholds a deletion until a person acts, for the issue maintenance_blocked.

    None also if the files are not the table's to free, or if another issue names the cause.
    """
    if HealthEffect.EXCUSED in reasons_by_health_effect(table)[action]:
        return None
    return _why_a_guard_blocks(action, table) or _why_unable(action, table)


def _why_a_guard_blocks(action: Action, table: Table) -> str | None:
    """Like `why_blocked`, but for the guards alone."""
    reasons = reasons_by_health_effect(table)[action]
    return None if HealthEffect.EXCUSED in reasons else reasons.get(HealthEffect.BLOCKED)


def why_orphans_must_stay(table: Table) -> str | None:
    """Why orphans may not really be deleted. That takes more evidence than a dry run, which only lists them."""
    if reason := why_withheld(Action.REMOVE_ORPHAN_FILES, table):
        return reason
    if table.surroundings.neighbours is None:
        return (
            "No other table was looked at, and one may keep its files in this location, where they would be deleted "
            "as orphans. To have that checked, give the table as database.table in a configured catalog, not as a "
            "path, and do not pass --no-neighbours."
        )
    if not table.has_a_recent_audit:
        return (
            "The table's location has not been audited (listed in full, to find files that are not the table's) in "
            "the last eight days. Run icelens recommend with --audit."
        )
    return None


def _why_unable(action: Action, table: Table) -> str | None:
    """Why the engine cannot run the action safely until a person acts."""
    if reason := table.engine.why_unable(table, action):
        return reason
    if _does_both_deletions(action, table):
        return (
            _why_a_guard_blocks(Action.EXPIRE_SNAPSHOTS, table)
            or why_live_files_could_go(table)
            or _explain_combined_statement(table, _why_a_guard_blocks(Action.REMOVE_ORPHAN_FILES, table))
        )
    return why_live_files_could_go(table) if action is Action.EXPIRE_SNAPSHOTS else None


def _why_not_yet(action: Action, table: Table) -> str | None:
    """Why the engine cannot run the action safely for now, as when IceLens has yet to read some manifests."""
    if _does_both_deletions(action, table):
        return (
            why_withheld(Action.EXPIRE_SNAPSHOTS, table)
            or why_the_expiry_must_wait(table)
            or _explain_combined_statement(table, why_orphans_must_stay(table))
        )
    return why_the_expiry_must_wait(table) if action is Action.EXPIRE_SNAPSHOTS else None


def _does_both_deletions(action: Action, table: Table) -> bool:
    """Whether the action's statement both expires snapshots and deletes orphans, as Athena's VACUUM does.

    Such a statement must pass the guards of both.
    """
    return action in DELETING_ACTIONS and table.engine.expiry.deletes_orphans


def _explain_combined_statement(table: Table, why_no_orphan_removal: str | None) -> str | None:
    """Turn a reason against orphan removal, if there is one, into a reason against a statement that includes it."""
    if not why_no_orphan_removal:
        return None
    return (
        f"{table.engine.expiry_name} also deletes orphans, with no dry run. {why_no_orphan_removal} Spark and Trino "
        "can expire snapshots without deleting orphans."
    )
