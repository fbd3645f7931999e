"""Queues and runs the *walk*, which lists what lies in the buckets outside every watched table.

The *weekly* walk covers the buckets, and every folder that a table has left. A table that is dropped may have been
purged too, so a *short* walk, of only the folders that tables have newly left, runs up to four times a day.

A job that runs out of time saves its place, and the next cycle (round of collection) queues another.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import Literal

from icelens.analysis.storage.warehouse.claims import Claims, FolderSet, default_roots, key_of, nearest_around
from icelens.analysis.storage.warehouse.walk import Walk, Walker, WalkSummary
from icelens.clock import EPOCH, Deadline, latest_credible, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import refresh_usage
from icelens.collection.sqs import JobsRefused
from icelens.errors import OutOfTime, StoreUnavailable, as_known_error
from icelens.lake.table_folders import find_declared_folders, unwatched_tables, why_tables_are_missed
from icelens.lake.warehouse import BucketAccess, continue_walk, roots_of, with_local_spellings
from icelens.models.base import Model
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.read.warehouse import (
    catalogs_listed_at,
    load_unwatched_tables,
    load_walk_status,
    load_watched_folders,
)
from icelens.store.write import inventory, warehouse
from icelens.store.write.storage import LEASE
from icelens.store.write.warehouse import StoredFolder, WalkSchedule

_WEEK = timedelta(days=7)
_WAIT_AFTER_A_FAILURE = timedelta(days=1)
_TIME_TO_PURGE = timedelta(hours=1)  # an engine deletes a dropped table's files after the drop
_BETWEEN_SHORT_WALKS = timedelta(hours=6)
_CONCURRENT_TABLES = 16
_THE_TABLES_BUCKETS = ["*"]  # stands for the setting where it is unset, and the tables' own buckets are walked


class WarehouseJob(Model):
    """The queue message for one stretch of the walk. It is also the payload that starts a walk by hand."""

    warehouse: Literal[True]


class _LeftOutDatabases(Options):
    """Options that choose exactly the databases which other options leave out."""

    watched: Options

    def watches(self, database: str) -> bool:
        return not self.watched.watches(database)


def claim_warehouse_job(collector: Collector, has_default: bool = False) -> bool:
    """Returns whether a walk is due or unfinished, and no job is outstanding. If so, it marks one as outstanding.

    With `has_default`, the tables' own buckets are walked unless the settings name others or turn audits off.
    """
    now = utc_now()
    with collector.database.transaction() as tx:
        schedule = warehouse.lock_schedule(tx)
        if schedule.queued_at and now - LEASE <= schedule.queued_at <= latest_credible(now):
            return False
        is_due = schedule.has_finished_a_cycle and (
            schedule.is_under_way
            or _is_weekly_walk_due(schedule, _buckets_of(collector, has_default), now)
            or _is_short_walk_due(tx, schedule, now)
        )
        if is_due:
            warehouse.set_queued(tx, now)
        return is_due


def queue_warehouse_job(collector: Collector, send: Callable[[Sequence[WarehouseJob]], None]) -> None:
    """Passes a job to `send` if one is due. If the queue refuses it, it is due again next cycle."""
    if not claim_warehouse_job(collector):
        return
    try:
        send([WarehouseJob(warehouse=True)])
    except JobsRefused:
        release_warehouse_job(collector)
        raise


def release_warehouse_job(collector: Collector) -> None:
    """Records that the outstanding job will not run, so that another can be claimed."""
    with collector.database.transaction() as tx:
        warehouse.set_queued(tx, None)


def run_warehouse_job(
    collector: Collector, deadline: Deadline, has_default: bool = False, starts_now: bool = False
) -> str | None:
    """Starts or resumes a walk, for as long as the deadline allows. `starts_now` makes the weekly walk due.

    Returns the error if there was one, which is also stored. Only `StoreUnavailable` is raised.
    """
    buckets = _buckets_of(collector, has_default)
    with collector.database.transaction() as tx:
        schedule = warehouse.lock_schedule(tx)
        if not (schedule.queued_at or starts_now):
            return None  # the message is a repeat
        walk = warehouse.load_walk(tx)
    is_weekly = starts_now or schedule.is_under_way or _is_weekly_walk_due(schedule, buckets, utc_now())
    try:
        _WalkRun(collector, schedule.step, deadline).run(walk, buckets if is_weekly else None)
    except StoreUnavailable:
        raise
    except Exception as error:
        message = str(as_known_error(error))
        give_up_warehouse_job(collector, message, has_default)
        return message
    return None


def give_up_warehouse_job(collector: Collector, error: str, has_default: bool = False) -> None:
    """Ends a walk that cannot go on, and puts off the next for a day. The last walk's folders stay."""
    now = utc_now()
    with collector.database.transaction() as tx:
        warehouse.save_progress(tx, now, None, error)
        warehouse.schedule_weekly_walk(tx, _buckets_of(collector, has_default), now + _WAIT_AFTER_A_FAILURE)


def _buckets_of(collector: Collector, has_default: bool) -> list[str]:
    settings = collector.settings
    # Whoever has turned audits off does not want to pay for listings.
    return settings.warehouse_buckets or (_THE_TABLES_BUCKETS if has_default and settings.audit_days else [])


def _is_weekly_walk_due(schedule: WalkSchedule, buckets: list[str], now: datetime) -> bool:
    if buckets != (schedule.buckets or []):
        return True
    is_scheduled = schedule.due_at and now < schedule.due_at <= latest_credible(now) + _WEEK  # later is a wrong clock's
    return not is_scheduled and bool(buckets or (schedule.has_folders and schedule.started_at))


def _is_short_walk_due(tx: Transaction, schedule: WalkSchedule, now: datetime) -> bool:
    last_at = schedule.started_at or EPOCH
    if last_at > now - _BETWEEN_SHORT_WALKS:
        return False
    return warehouse.has_unlisted_folders(tx, last_at - _TIME_TO_PURGE, now - _TIME_TO_PURGE)


class _WalkRun:
    """One job's stretch of a walk. The tables' folders are loaded for each, as tables come and go in between."""

    def __init__(self, collector: Collector, step: int, deadline: Deadline) -> None:
        self._collector = collector
        self._step = step
        self._deadline = deadline
        with collector.database.transaction() as tx:
            self._watched = with_local_spellings(load_watched_folders(tx))
            self._unwatched = load_unwatched_tables(tx)
            self._listed_at = catalogs_listed_at(tx)
        self._claims = Claims(self._watched, self._unwatched)

    def run(self, resumed: Walk | None, buckets: list[str] | None) -> None:
        """Goes on with `resumed`, or else starts the weekly walk of `buckets`, or with None a short walk."""
        walk = resumed or self._plan(buckets)
        if walk.unwatched:
            self._claims = Claims(self._watched, self._unwatched | walk.unwatched)
        walker = Walker(walk, self._claims, self._listed_at)
        if not resumed:
            walker.start()
        page_count = walk.page_count
        named_roots = walk.summary.roots if walk.buckets != _THE_TABLES_BUCKETS else []
        access = BucketAccess(self._collector.catalogs, self._watched, named_roots)
        try:
            continue_walk(walker, access, self._deadline, lambda: None)
        except OutOfTime:
            if walk.page_count == page_count and not self._deadline.was_cut_short:
                raise  # the next job would get no further
        with self._collector.database.transaction() as tx:
            inventory.lock_inventory(tx)  # so that no table is dropped while the folders are replaced
            if warehouse.lock_schedule(tx).step != self._step:
                return  # a job for a repeated message has saved its own progress
            warehouse.save_progress(tx, walk.summary.started_at, walk if walk.waiting else None)
            if not walk.waiting:
                self._save_folders(tx, walker)
                _save_summary(tx, walk)
        if not walk.waiting:
            refresh_usage(self._collector)

    def _plan(self, buckets: list[str] | None) -> Walk:
        """Chooses where a new walk goes."""
        now = utc_now()
        tables_roots = default_roots(self._claims.locations.outermost)
        roots = tables_roots if buckets == _THE_TABLES_BUCKETS else roots_of(buckets or [], self._claims.locations)
        with self._collector.database.transaction() as tx:
            folders = [each for each in warehouse.load_folders(tx) if each.database]
        if buckets is None:
            folders = [each for each in folders if not each.is_listed and each.seen_at <= now - _TIME_TO_PURGE]
        walk = Walk(WalkSummary(roots, now), buckets, FolderSet(each.folder_key for each in folders).outermost)
        walked = FolderSet(map(key_of, roots))
        walk.summary.other_roots = default_roots(
            key for key in self._claims.locations.outermost if not walked.around(key)
        )
        self._find_left_out_tables(walk)
        return walk

    def _find_left_out_tables(self, walk: Walk) -> None:
        """Asks the catalogs for the tables of the databases that the settings leave out, which the store lacks."""
        settings = self._collector.settings
        if settings.include_databases is None and not settings.exclude_databases:
            return
        catalogs = self._collector.catalogs
        deadline = self._deadline.at_most(self._deadline.check("starting the walk") / 2)
        listings = [catalog.list_tables(_LeftOutDatabases(watched=settings), deadline) for catalog in catalogs]
        tables = [table for listing in listings for table in listing.tables]
        with ThreadPoolExecutor(_CONCURRENT_TABLES) as pool:
            found = list(pool.map(lambda each: find_declared_folders(catalogs.of(each.name), each, deadline), tables))
        walk.unwatched = unwatched_tables(listings, found)
        names = [table.name for table in tables]
        walk.summary.not_seen = why_tables_are_missed(listings, dict(zip(names, found, strict=True)))

    def _save_folders(self, tx: Transaction, walker: Walker) -> None:
        """Replaces the stored folders that a finished walk has listed with those that it found."""
        walk = walker.walk
        found = walker.finish()
        found_keys = {key_of(folder.location) for folder in found}
        walked = FolderSet(map(key_of, walk.tops.outermost))
        unlisted = FolderSet(map(key_of, walk.summary.unlisted))

        def is_replaced(old: StoredFolder) -> bool:
            key = old.folder_key
            if key in found_keys:
                return True
            # A folder in a table's location is left to that table's audit.
            if old.seen_at > walk.summary.started_at or unlisted.around(key) or self._claims.locations.around(key):
                return False
            return walk.buckets is not None or bool(walked.around(key))

        stored = warehouse.load_folders(tx)
        named = {each.folder_key: each for each in stored if each.database}
        with_names = ((folder, nearest_around(key_of(folder.location), named)) for folder in found)
        warehouse.replace_folders(tx, [each.id for each in stored if is_replaced(each)], with_names, utc_now())


def _save_summary(tx: Transaction, walk: Walk) -> None:
    """Records what a finished walk missed, and after a weekly one when the next is due."""
    summary = walk.summary
    if walk.buckets is not None:
        wait = _WAIT_AFTER_A_FAILURE if summary.met_an_outage else _WEEK
        warehouse.schedule_weekly_walk(tx, walk.buckets, summary.started_at + wait)
        warehouse.save_summary(tx, summary)
    elif summary.not_seen:
        weekly = load_walk_status(tx).summary or WalkSummary([], summary.started_at)
        weekly.not_seen = summary.not_seen
        warehouse.save_summary(tx, weekly)
