"""Detects maintenance runs from the tables themselves, whoever ran them, and records them.

A rewrite shows as one or more `replace` snapshots. An expiry shows as snapshots that have gone since the last read.
What an expiry freed is found later, by the storage accounting, which works out the files that each snapshot keeps.

A table's facts are what one read measured from its metadata and manifests. A storage job is the background job that
does the accounting.
"""

from datetime import datetime
from typing import NamedTuple

from icelens.analysis.facts import Facts
from icelens.analysis.history.rewrite_runs import RewriteRun, are_from_same_job, find_rewrite_runs
from icelens.analysis.report import Report
from icelens.analysis.table import Table
from icelens.clock import from_millis, latest_credible
from icelens.iceberg.snapshots import Operation
from icelens.iceberg.storage.expired import ExpiredFiles
from icelens.models.maintenance import Action
from icelens.store.database import Transaction
from icelens.store.read.runs import RUN_RETENTION
from icelens.store.write.runs import RunLog, RunTotals

_MOST_NEW_RUNS = 200  # the most runs that one read of a table records
_ACTIONS = {
    Operation.COMPACTION: Action.REWRITE_DATA_FILES,
    Operation.DELETE_REWRITE: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.DELETE_REMOVAL: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.MANIFEST_REWRITE: Action.REWRITE_MANIFESTS,
}


class SeenExpiry(NamedTuple):
    """An expiry that a storage job found: the files of the snapshots that have gone since the previous accounting."""

    deleted: ExpiredFiles  # those of the files that are seen to be gone
    updated_ms: int  # the table's `last-updated-ms`
    seen_at: datetime
    was_seen_before: bool = False  # the previous job recorded the expiry, and found these files still there


def ids_on_main(facts: Facts | None) -> set[int]:
    """Returns the ids of the main branch's current snapshot and its ancestors."""
    return {snapshot.snapshot_id for snapshot in facts.metadata.tree.main_history()} if facts else set()


def _has_lost_snapshots(earlier: Facts, later: Facts) -> bool:
    """Returns whether any snapshot has been expired between two reads of a table."""
    if later.metadata.is_in_nessie:  # Nessie shows one snapshot at a time, so every commit would look like an expiry
        return False
    earlier_ids = {snapshot.snapshot_id for snapshot in earlier.metadata.tree.snapshots}
    later_ids = {snapshot.snapshot_id for snapshot in later.metadata.tree.snapshots}
    return not earlier_ids <= later_ids


def record_runs(
    tx: Transaction, table_id: int, report: Report, earlier: Facts | None, earlier_at: datetime | None
) -> None:
    """Records the rewrites and any expiry that have happened since the table's last read.

    `earlier` is the facts from that read, and `earlier_at` its time. Call this before the new report is saved: each run
    is stored with what the old report predicted for it, and saving replaces that prediction.
    """
    table = report.table
    if earlier and earlier.metadata.placement.comparable_uuid != table.metadata.placement.comparable_uuid:
        earlier = None  # that was another table under the same name
    seen_ids = ids_on_main(earlier)
    runs = find_rewrite_runs(table.metadata.tree, table.counts.compaction_starts)
    unseen_indexes = [index for index, run in enumerate(runs) if run[-1].snapshot_id not in seen_ids]
    cutoff = table.now - RUN_RETENTION
    new_indexes = [i for i in unseen_indexes[-_MOST_NEW_RUNS:] if from_millis(runs[i][-1].written_ms) > cutoff]
    has_expired = earlier is not None and _has_lost_snapshots(earlier, table.facts)
    if not (new_indexes or has_expired):
        return

    log = RunLog(tx, table_id, table.owner)
    # A run that looks new may be recorded already: after a rename, a rollback, or the loss of the cached facts.
    recorded = log.find_recorded(table.metadata.placement.comparable_uuid) if new_indexes else set()
    was_advised = Action.REWRITE_POSITION_DELETE_FILES in log.predictions
    for index in new_indexes:
        last = runs[index][-1]
        is_recorded = (_ACTIONS[last.operation], from_millis(last.written_ms)) in recorded
        if not (is_recorded or _is_end_of_a_compaction(runs, index, was_advised)):
            _record_rewrite(log, runs[index], seen_ids, table.now)
    if has_expired and earlier_at and not log.has_expiry_after(earlier_at):  # a storage job may have come first
        log.add(Action.EXPIRE_SNAPSHOTS, _time_of_expiry(table.metadata.updated_ms, earlier_at, table.now), RunTotals())


def record_freed(
    tx: Transaction, table_id: int, table: Table, accounted_at: datetime | None, expiries: list[SeenExpiry]
) -> None:
    """Records the files and bytes that these expiries freed. The caller must hold the table's lock.

    `accounted_at` is the time of the previous accounting, which still had the expired snapshots.
    """
    if table.surroundings.storage.accounted_at != accounted_at:
        return  # the queue delivered the job twice, and the other run has counted them
    # A table that two catalogs show counts only under its primary name. In Nessie, every commit looks like an expiry.
    if table.primary_alias or table.metadata.is_in_nessie:
        return
    log = RunLog(tx, table_id, table.owner)
    for deleted, updated_ms, seen_at, was_seen_before in expiries:
        freed = RunTotals(deleted.total.file_count, 0, deleted.total.size_bytes)
        if was_seen_before:
            log.add_to_expiry(deleted.since, freed)
        elif not log.fill_in_expiry(deleted.since, freed):
            log.add(Action.EXPIRE_SNAPSHOTS, _time_of_expiry(updated_ms, deleted.since, seen_at), freed)


def _time_of_expiry(updated_ms: int, after: datetime, seen_at: datetime) -> datetime:
    """Estimates when an expiry ran, between `after` and `seen_at`.

    Iceberg records no time for an expiry. The table's last update is used if it is in that range, and otherwise
    `seen_at`.
    """
    updated_at = from_millis(updated_ms)
    return updated_at if after < updated_at <= seen_at else seen_at


def _is_end_of_a_compaction(runs: list[RewriteRun], index: int, was_delete_rewrite_advised: bool) -> bool:
    """Returns whether `runs[index]` is only the last commit of the compaction before it.

    Spark's compaction removes dangling deletes in a commit of its own. That looks like a rewrite of delete files that
    kept none.
    """
    snapshot = runs[index][0]
    if snapshot.operation != Operation.DELETE_REMOVAL or index == 0:
        return False
    before = runs[index - 1][-1]
    if before.operation != Operation.COMPACTION or not are_from_same_job(before, snapshot):
        return False
    if not was_delete_rewrite_advised:
        return True
    # This commit may be the delete rewrite that was recommended, unless the next run is.
    return index + 1 < len(runs) and _ACTIONS[runs[index + 1][0].operation] is Action.REWRITE_POSITION_DELETE_FILES


def _record_rewrite(log: RunLog, run: RewriteRun, seen_ids: set[int], now: datetime) -> None:
    """Records a rewrite. If the previous read saw its first commits, the later ones are added to the recorded run.

    `seen_ids` has the ids of the snapshots that the previous read saw.
    """
    action = _ACTIONS[run[0].operation]
    finished_at = from_millis(run[-1].written_ms)
    if finished_at > latest_credible(now):
        finished_at = now
    seen = [snapshot for snapshot in run if snapshot.snapshot_id in seen_ids]
    totals = _totals_of(run[len(seen) :])
    if seen and log.extend(action, from_millis(seen[-1].written_ms), finished_at, totals):
        return
    log.add(action, finished_at, totals)


def _totals_of(snapshots: RewriteRun) -> RunTotals:
    """Sums the snapshots' summaries. A total is None if any summary lacks it."""
    summaries = [snapshot.rewrite_summary for snapshot in snapshots if snapshot.rewrite_summary]
    if not summaries:
        return RunTotals()
    return RunTotals(
        files_removed=_sum_if_known([summary.removed_count for summary in summaries]),
        files_added=_sum_if_known([summary.added_count for summary in summaries]),
        size_bytes=_sum_if_known([summary.removed_bytes for summary in summaries]),
    )


def _sum_if_known(figures: list[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if len(known) == len(figures) else None
