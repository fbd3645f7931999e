"""Sees runs of maintenance in the tables themselves, whoever ran them: a rewrite's snapshots, or snapshots gone."""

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
from icelens.store.write.runs import Figures, RunLog

_MOST_CALLS = 200  # at one sight of a table
_ACTIONS = {
    Operation.COMPACTION: Action.REWRITE_DATA_FILES,
    Operation.DELETE_REWRITE: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.DELETE_REMOVAL: Action.REWRITE_POSITION_DELETE_FILES,
    Operation.MANIFEST_REWRITE: Action.REWRITE_MANIFESTS,
}


class SeenExpiry(NamedTuple):
    """What a storage job found of the snapshots that have gone since the accounting before it."""

    expired: ExpiredFiles
    has_deleted: bool
    updated_ms: int
    seen_at: datetime


def ids_on_main(facts: Facts | None) -> set[int]:
    return {commit.snapshot_id for commit in facts.metadata.tree.main_history()} if facts else set()


def _has_lost_snapshots(earlier: Facts, later: Facts) -> bool:
    earlier_ids, later_ids = (
        {each.snapshot_id for each in facts.metadata.tree.snapshots} for facts in (earlier, later)
    )
    return not (earlier_ids <= later_ids or later.metadata.is_in_nessie)  # which shows one snapshot at a time


def record_runs(
    tx: Transaction, table_id: int, report: Report, earlier: Facts | None, earlier_at: datetime | None
) -> None:
    """Call it while the queue still has the advice that the runs followed. `earlier` is the table as last seen."""
    table = report.table
    if earlier and earlier.metadata.placement.comparable_uuid != table.metadata.placement.comparable_uuid:
        earlier = None
    seen_ids = ids_on_main(earlier)
    calls = find_rewrite_runs(table.metadata.tree, table.counts.compaction_starts)
    new = [at for at, call in enumerate(calls) if call[-1].snapshot_id not in seen_ids][-_MOST_CALLS:]
    new = [at for at in new if from_millis(calls[at][-1].written_ms) > table.now - RUN_RETENTION]
    has_expired = earlier is not None and _has_lost_snapshots(earlier, table.facts)
    if not (new or has_expired):
        return

    log = RunLog(tx, table_id)
    log.set_owner(table.owner)
    # A table can come with its runs: after a rename, a rollback, or the loss of its cached facts.
    recorded = log.find_rewrites(table.metadata.placement.comparable_uuid) if new else set()
    was_advised = Action.REWRITE_POSITION_DELETE_FILES in log.predictions
    for at in new:
        last = calls[at][-1]
        is_recorded = (_ACTIONS[last.operation], from_millis(last.written_ms)) in recorded
        if not (is_recorded or _is_end_of_a_compaction(calls, at, was_advised)):
            _record_call(log, calls[at], seen_ids, table.now)
    if has_expired and earlier_at and not log.has_expiry_after(earlier_at):  # a storage job may have come first
        log.add(Action.EXPIRE_SNAPSHOTS, _time_of_expiry(table.metadata.updated_ms, earlier_at, table.now), Figures())


def record_freed(
    tx: Transaction, table_id: int, table: Table, accounted_at: datetime | None, expiries: list[SeenExpiry]
) -> None:
    """`accounted_at` is the time of the accounting that the job set out from. The caller holds the table's lock."""
    if table.surroundings.storage.accounted_at != accounted_at:
        return  # another delivery of the job has counted them
    if table.primary_alias or table.metadata.is_in_nessie:
        return
    log = RunLog(tx, table_id)
    log.set_owner(table.owner)
    for expired, has_deleted, updated_ms, seen_at in expiries:
        files = expired.lagging_files if table.engine.expiry.cleans_up_incrementally else expired.files
        freed = Figures(files.file_count, 0, files.size_bytes) if has_deleted else Figures(0, 0, 0)
        if not log.settle_expiry(expired.since, freed):
            log.add(Action.EXPIRE_SNAPSHOTS, _time_of_expiry(updated_ms, expired.since, seen_at), freed)


def _time_of_expiry(updated_ms: int, after: datetime, seen_at: datetime) -> datetime:
    """An expiry leaves no date, so the table's last change stands for it."""
    updated_at = from_millis(updated_ms)
    return updated_at if after < updated_at <= seen_at else seen_at


def _is_end_of_a_compaction(calls: list[RewriteRun], at: int, was_delete_rewrite_advised: bool) -> bool:
    """Spark removes dangling deletes in a commit of its own, which looks like a rewrite of deletes that kept none."""
    commit = calls[at][0]
    if commit.operation != Operation.DELETE_REMOVAL or not at:
        return False
    before = calls[at - 1][-1]
    if before.operation != Operation.COMPACTION or not are_from_same_job(before, commit):
        return False
    following = [_ACTIONS[call[0].operation] for call in calls[at + 1 : at + 2]]
    return not was_delete_rewrite_advised or Action.REWRITE_POSITION_DELETE_FILES in following


def _record_call(log: RunLog, call: RewriteRun, seen_ids: set[int], now: datetime) -> None:
    action = _ACTIONS[call[0].operation]
    finished_at = from_millis(call[-1].written_ms)
    if finished_at > latest_credible(now):
        finished_at = now
    seen = [commit for commit in call if commit.snapshot_id in seen_ids]
    figures = _figures_of(call[len(seen) :])
    if not (seen and log.extend(action, from_millis(seen[-1].written_ms), finished_at, figures)):
        log.add(action, finished_at, figures)


def _figures_of(commits: RewriteRun) -> Figures:
    rows = [
        (each.removed_count, each.added_count, each.removed_bytes)
        for commit in commits
        if (each := commit.rewrite_summary)
    ]
    return Figures(*(None if None in column else sum(column) for column in zip(*rows, strict=True)))
