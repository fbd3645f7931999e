"""Guards an expiry that deletes by what each expired snapshot changed, and not by what is still reachable.

Iceberg's library does that for Trino and Athena. It deletes the files that main's expired snapshots removed. Where no
ref but main is left, it also deletes those that other expired snapshots added, and may take a lapsing ref for main.
"""

from icelens.analysis.policy.properties import OWNS_EXTERNAL_FILES
from icelens.analysis.table import Table, once_per_table
from icelens.iceberg.snapshots import Operation
from icelens.text import listed


def why_live_files_could_go(table: Table) -> str | None:
    """A cause that lasts until a person acts."""
    return _with_the_risk(table, _find_cause(table)) if table.engine.expiry.cleans_up_incrementally else None


def why_the_expiry_must_wait(table: Table) -> str | None:
    """A cause that the next accounting, or the next days, will end."""
    if (reason := table.engine.why_expiry_must_wait(table)) or not table.engine.expiry.cleans_up_incrementally:
        return reason
    if _would_break_an_abandoned_snapshot(table):
        cause = (
            "a snapshot from before a CREATE OR REPLACE or a rollback would stay without its files. Ask again later."
        )
        return _with_the_risk(table, cause)
    removers, elsewhere = _find_suspects(table)
    accounts = table.reachable_files
    if not (removers or elsewhere):
        return None
    if accounts and accounts.covers(removers | elsewhere) and accounts.knows_every_old_file:
        return None
    cause = "IceLens has not yet checked whether a removed file was added again."
    return _with_the_risk(table, f"{cause} {how_to_get_accounts(table, 'expire the table once with Spark')}")


def how_to_get_accounts(table: Table, if_it_keeps_failing: str) -> str:
    """What to do about a rule that waits for the table's newest commits to be accounted."""
    if error := table.surroundings.storage.error:
        return f"The last accounting failed: {error}. If that goes on, {if_it_keeps_failing}."
    return "Ask again once its newest commits have been accounted."


def _with_the_risk(table: Table, cause: str | None) -> str | None:
    engine = table.engine.name.title()
    return cause and f"{engine} deletes by what each expired snapshot changed, and could take a live file: {cause}"


@once_per_table
def _find_suspects(table: Table) -> tuple[set[int], set[int]]:
    """The expired snapshots whose removed files would be deleted, and those whose added files would be."""
    tree = table.metadata.tree
    expired = table.expiry.expired_by(table.expiry.worst_outcome)
    on_main = expired.intersection(tree.main_indexes())
    removers = {index for index in on_main if tree.snapshots[index].operation != Operation.APPEND}
    return removers, expired - on_main if table.expiry.surviving_ref_count < 2 else set()


def _find_cause(table: Table) -> str | None:
    lapsing = [f"{ref.type} {ref.name}" for ref in table.expiry.worst_outcome.expired_refs]
    if lapsing and table.expiry.surviving_ref_count < 2:
        return f"{listed(lapsing)} lapses. Expire the table once with Spark."
    accounts = table.reachable_files
    if accounts is None:
        return None
    if accounts.everything.outside_count and not table.properties[OWNS_EXTERNAL_FILES]:
        return (
            "the table has files outside its locations. Expire it with Spark. If nothing else needs them, set "
            f"{OWNS_EXTERNAL_FILES.key} to true."
        )
    removers, elsewhere = _find_suspects(table)
    if not accounts.covers(removers | elsewhere):
        return None
    if removers and accounts.has_undone_removal(removers):
        return "one that was removed is live again. Expire the table once with Spark."
    if elsewhere and accounts.has_adopted_addition(elsewhere):
        return "a snapshot that has left main's history, such as a dropped tag's, added one. Expire it once with Spark."
    return None


def _would_break_an_abandoned_snapshot(table: Table) -> bool:
    """Whether one would stay while its parent goes. An engine that takes a cutoff is given one that keeps both."""
    expiry = table.expiry
    if table.engine.expiry.takes_a_cutoff:
        return False
    _, elsewhere = _find_suspects(table)
    commits = table.metadata.tree.snapshots
    return any(commits[index].parent in elsewhere for index in expiry.abandoned & expiry.outcome.retained)
