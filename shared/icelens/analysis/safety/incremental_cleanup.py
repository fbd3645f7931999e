"""Withholds an expiry if its engine's incremental cleanup could delete a file that is still needed.

For Trino and Athena, Iceberg's library chooses the files to delete by what each expired snapshot changed, and not by
what is still reachable. It deletes the files that main's expired snapshots removed. Where no ref but main is left, it
also deletes those that other expired snapshots added, and may mistake a ref that it drops for main.

So a file that was removed and later added again would be deleted while it is live. Only *storage accounting*, which
works out which files each snapshot keeps, can rule that out.
"""

from icelens.analysis.policy.properties import OWNS_EXTERNAL_FILES
from icelens.analysis.table import Table, once_per_table
from icelens.iceberg.snapshots import Operation
from icelens.text import listed


def why_live_files_could_go(table: Table) -> str | None:
    """Why the engine's cleanup is unsafe until a person acts, or None."""
    if table.engine.expiry.cleans_up_incrementally and (cause := _find_lasting_cause(table)):
        return _describe_risk(table, cause)
    return None


def why_the_expiry_must_wait(table: Table) -> str | None:
    """Why the engine's expiry is unsafe for now, or None. Such a reason ends with time, or at the next accounting."""
    if (reason := table.engine.why_expiry_must_wait(table)) or not table.engine.expiry.cleans_up_incrementally:
        return reason
    if _would_break_an_abandoned_snapshot(table):
        return _describe_risk(
            table,
            "A snapshot from before a CREATE OR REPLACE or a rollback would be kept without its files. Ask again once "
            "that snapshot is past the retention too.",
        )
    removers, off_main = _find_risky_snapshots(table)
    files = table.reachable_files
    if not (removers or off_main):
        return None
    if files and files.covers(removers | off_main) and files.knows_every_old_file:
        return None
    what_to_do = how_to_get_an_accounting(table, "expire the table once with Spark")
    return _describe_risk(table, f"IceLens has not yet checked that no removed file is back in the table. {what_to_do}")


def how_to_get_an_accounting(table: Table, if_it_keeps_failing: str) -> str:
    """What to tell the user when a safety rule waits for storage accounting to cover the table's newest snapshots.

    `if_it_keeps_failing` is advice, such as "expire the table once with Spark". It is added if the last attempt failed.
    """
    if error := table.surroundings.storage.error:
        return f"The last attempt to read all the manifests failed: {error}. If that goes on, {if_it_keeps_failing}."
    return "Ask again after the next storage accounting, in which IceLens reads the newest snapshots' manifests."


def _describe_risk(table: Table, cause: str) -> str:
    return (
        f"{table.engine.name.title()} picks the files to delete by what each expired snapshot changed, and could "
        f"delete one that is still needed. {cause}"
    )


@once_per_table
def _find_risky_snapshots(table: Table) -> tuple[set[int], set[int]]:
    """The indexes of the expired snapshots from whose changes the cleanup would pick files.

    The first set has main's snapshots that may have removed files. The second has the snapshots that are not on main,
    if the files that they added would be deleted.
    """
    tree = table.metadata.tree
    expired = table.expiry.expired_by(table.expiry.worst_outcome)  # the most that it can expire, however late it runs
    on_main = expired.intersection(tree.main_indexes())
    removers = {index for index in on_main if tree.snapshots[index].operation != Operation.APPEND}
    off_main = expired - on_main if _leaves_only_main(table) else set()
    return removers, off_main


def _leaves_only_main(table: Table) -> bool:
    """Whether no branch or tag but main may be left after the expiry."""
    return table.expiry.surviving_ref_count < 2


def _find_lasting_cause(table: Table) -> str | None:
    """What makes the cleanup unsafe for this table and what to do about it, or None if nothing is known to."""
    dropped_refs = [f"{ref.type} {ref.name}" for ref in table.expiry.worst_outcome.expired_refs]
    if dropped_refs and _leaves_only_main(table):
        return (
            f"That can happen if the expiry drops {listed(dropped_refs)} for its age, and leaves only main. Expire the "
            "table once with Spark."
        )
    files = table.reachable_files
    if files is None:
        return None
    if files.everything.outside_count and not table.properties[OWNS_EXTERNAL_FILES]:
        return (
            "The table has files outside its location and write paths, so expire it with Spark. If nothing else needs "
            f"those files, set the property {OWNS_EXTERNAL_FILES.key} to true instead."
        )
    removers, off_main = _find_risky_snapshots(table)
    if not files.covers(removers | off_main):
        return None
    if removers and files.has_undone_removal(removers):
        return "A file that an old snapshot removed is live again. Expire the table once with Spark."
    if off_main and files.has_adopted_addition(off_main):
        return (
            "Main has a file from a snapshot that has left main's history, such as a dropped tag's. Expire the table "
            "once with Spark."
        )
    return None


def _would_break_an_abandoned_snapshot(table: Table) -> bool:
    """Whether a snapshot on no branch would stay while its parent is expired, and the parent's files deleted.

    This cannot happen if the engine's statement takes a cutoff time, because IceLens then chooses one that keeps both.
    """
    expiry = table.expiry
    if table.engine.expiry.takes_a_cutoff:
        return False
    _, off_main = _find_risky_snapshots(table)
    snapshots = table.metadata.tree.snapshots
    return any(snapshots[index].parent in off_main for index in expiry.abandoned & expiry.outcome.retained)
