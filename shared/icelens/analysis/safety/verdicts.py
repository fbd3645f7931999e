"""Joins the guards with what the table's engine can do: whether an action may run, and its bytes can be freed."""

from icelens.analysis.safety.guard import Hold
from icelens.analysis.safety.guards import lasting_holds, why_withheld
from icelens.analysis.safety.incremental_cleanup import why_live_files_could_go, why_the_expiry_must_wait
from icelens.analysis.table import Table
from icelens.models.maintenance import DELETING_ACTIONS, Action


def why_withheld_for_engine(action: Action, table: Table) -> str | None:
    """Why the engine's statement is not given, even where the action's own guards let it through."""
    return _why_unable(action, table) or _why_not_yet(action, table)


def may_free(action: Action, table: Table) -> bool:
    """Whether a deletion can be advised, now or after a passing hold, so that its bytes are reclaimable."""
    holds = lasting_holds(table)
    if table.engine.expiry.deletes_orphans and holds[Action.REMOVE_ORPHAN_FILES]:
        return False
    return not (holds[action] or _why_unable(action, table))


def may_free_history(table: Table) -> bool:
    """Whether an issue may ask for an expiry."""
    return may_free(Action.EXPIRE_SNAPSHOTS, table.untuned)


def may_free_orphans(table: Table) -> bool:
    return may_free(Action.REMOVE_ORPHAN_FILES, table.untuned)


def why_blocked(action: Action, table: Table) -> str | None:
    """Why a guard or the engine withholds a deletion until a person acts, if the files are the table's to free."""
    if Hold.EXCUSED in lasting_holds(table)[action]:
        return None
    return _why_a_guard_blocks(action, table) or _why_unable(action, table)


def _why_a_guard_blocks(action: Action, table: Table) -> str | None:
    holds = lasting_holds(table)[action]
    return None if Hold.EXCUSED in holds else holds.get(Hold.BLOCKED)


def why_orphans_must_stay(table: Table) -> str | None:
    if reason := why_withheld(Action.REMOVE_ORPHAN_FILES, table):
        return reason
    if table.surroundings.neighbours is None:
        return "No other table was looked at, and one may keep its files here."
    if not table.has_a_recent_audit:
        return "The table's location has not been audited in the last eight days."
    return None


def _why_unable(action: Action, table: Table) -> str | None:
    """A cause that lasts until a person acts."""
    if reason := table.engine.why_unable(table, action):
        return reason
    if _does_both_deletions(action, table):
        return (
            _why_a_guard_blocks(Action.EXPIRE_SNAPSHOTS, table)
            or why_live_files_could_go(table)
            or _as_it_deletes_orphans(table, _why_a_guard_blocks(Action.REMOVE_ORPHAN_FILES, table))
        )
    return why_live_files_could_go(table) if action is Action.EXPIRE_SNAPSHOTS else None


def _why_not_yet(action: Action, table: Table) -> str | None:
    """A cause that ends by itself, as with the next accounting."""
    if _does_both_deletions(action, table):
        return (
            why_withheld(Action.EXPIRE_SNAPSHOTS, table)
            or why_the_expiry_must_wait(table)
            or _as_it_deletes_orphans(table, why_orphans_must_stay(table))
        )
    return why_the_expiry_must_wait(table) if action is Action.EXPIRE_SNAPSHOTS else None


def _does_both_deletions(action: Action, table: Table) -> bool:
    """One statement that expires snapshots and deletes orphans needs what each of those needs."""
    return action in DELETING_ACTIONS and table.engine.expiry.deletes_orphans


def _as_it_deletes_orphans(table: Table, reason: str | None) -> str | None:
    warning = f"{table.engine.expiry_name} also deletes orphans, with no dry run."
    return reason and f"{warning} {reason} Spark and Trino can expire snapshots alone."
