"""Starts a cycle: lists each catalog, refreshes the inventory and hands out a job for every table."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import NamedTuple

from icelens.clock import EPOCH, Deadline, latest_credible, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_cycles, close_if_done
from icelens.collection.cycles.jobs import Job, Message, UnchangedJobs
from icelens.collection.cycles.listings import EnrolledTable, apply_listing
from icelens.collection.cycles.managed import refresh_managed
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.store.database import Transaction
from icelens.store.write import cycles, inventory
from icelens.store.write.retention import prune

Enqueue = Callable[[Sequence[Message]], None]

_UNCHANGED_IN_A_MESSAGE = 500
_SILENT_DEATH = "the job gave no result before its cycle ran out of time: it was lost, or its worker was killed"


def start_cycle(collector: Collector, scheduled_at: datetime, enqueue: Enqueue, deadline: Deadline) -> int:
    """Return the cycle's id. A repeat for the same time starts no second cycle, but finishes what the first left.

    `enqueue` gets each catalog's jobs as soon as that catalog is listed, from a thread of its own.
    """
    now = utc_now()
    abandon_cycles(collector, now - timedelta(seconds=collector.settings.cycle_timeout_seconds), _SILENT_DEATH)
    with collector.database.transaction() as tx:
        started = cycles.find_started(tx, scheduled_at)
    start = _Start(collector, scheduled_at, now, enqueue, deadline, _find_refusal(collector) if not started else None)
    catalogs = list(collector.catalogs)
    if len(catalogs) == 1:
        cycle_id = start.take_in(catalogs[0], started)
    else:
        with ThreadPoolExecutor(len(catalogs)) as pool:
            # Not `map`, which would cancel the other catalogs when one fails.
            futures = [pool.submit(start.take_in, catalog, started) for catalog in catalogs]
            cycle_id, *_ = [future.result() for future in futures]
    with collector.database.transaction() as tx:
        cycles.mark_enqueued(tx, cycle_id)
    prune(collector.database, now)  # first, because it can end a neighbour's claim on a folder
    close_if_done(collector, cycle_id)
    return cycle_id


def _find_refusal(collector: Collector) -> str | None:
    try:
        collector.check_ownership()
    except ConfigurationError as error:
        return str(error)
    return None


class _Start(NamedTuple):
    collector: Collector
    scheduled_at: datetime
    now: datetime
    enqueue: Enqueue
    deadline: Deadline
    refusal: str | None  # of a store that is another catalog's

    def take_in(self, catalog: WatchedCatalog, started: cycles.StartedCycle | None) -> int:
        """Adds one catalog's tables to the cycle and sends their jobs. Returns the cycle's id."""
        tables = None
        if started is None or catalog.key in started.unlisted_keys:
            started, tables = self._enroll(catalog, self._list(catalog))
        if tables:
            newly_managed_ids = refresh_managed(self.collector, catalog, self.deadline)  # first, for the jobs' reports
            self.enqueue(_messages(self.collector, started.id, self.now, tables, newly_managed_ids))
        elif not started.enqueued:  # an earlier delivery listed the catalog, and may have died
            self._send_pending_jobs(started.id, catalog)
        return started.id

    def _send_pending_jobs(self, cycle_id: int, catalog: WatchedCatalog) -> None:
        with self.collector.database.transaction() as tx:
            names = cycles.pending_tables(tx, cycle_id)
        own = [name for name in names if self.collector.catalogs.of(name) is catalog]
        self.enqueue([Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name) for name in own])

    def _list(self, catalog: WatchedCatalog) -> Listing:
        if self.refusal:
            refused = Listing()
            refused.add_failure(None, None, ConfigurationError(self.refusal))  # so that it raises the alarm
            return refused
        with self.collector.database.transaction() as tx:
            turns = inventory.load_database_turns(tx, catalog.key, latest_credible(utc_now()))
        return catalog.list_tables(self.collector.settings, self.deadline, turns)

    def _open_cycle(self, tx: Transaction) -> cycles.StartedCycle:
        catalogs = self.collector.catalogs
        names = {catalog.key: catalog.name for catalog in catalogs}
        if not self.refusal:
            inventory.set_watched_catalogs(tx, names, self.now)
        return cycles.open_cycle(tx, self.scheduled_at, self.now, catalogs.main.source, list(names))

    def _enroll(self, catalog: WatchedCatalog, listing: Listing) -> tuple[cycles.StartedCycle, list[EnrolledTable]]:
        with self.collector.database.transaction() as tx:
            inventory.lock_inventory(tx)
            cycle = cycles.find_started(tx, self.scheduled_at) or self._open_cycle(tx)
            if catalog.key not in cycle.unlisted_keys:  # a twin delivery got here first
                return cycle, []
            if listing.tables and catalog is self.collector.catalogs.main:
                inventory.set_owning_catalog(tx, catalog.label)
            tables = apply_listing(tx, catalog, listing, self.now, self.collector.settings)
            cycles.add_listing(tx, cycle.id, catalog.key, sorted(table.id for table in tables), listing.failures)
        return cycle, tables


def _messages(
    collector: Collector, cycle_id: int, started_at: datetime, tables: list[EnrolledTable], outdated_ids: set[int]
) -> list[Message]:
    unchanged_ids = []
    others = []
    for table in tables:
        if table.id not in outdated_ids and _is_unchanged(collector, table, started_at):
            unchanged_ids.append(table.id)
        else:
            others.append(table)
    unchanged_ids.sort()  # so that two workers take their locks in one order
    # Stalest first, so that workers who fall behind do not leave out the same tables every time.
    others.sort(key=lambda table: _last_tried_at(table, started_at))

    messages: list[Message] = []
    for start in range(0, len(unchanged_ids), _UNCHANGED_IN_A_MESSAGE):
        table_ids = unchanged_ids[start : start + _UNCHANGED_IN_A_MESSAGE]
        messages.append(UnchangedJobs(cycle_id=cycle_id, unchanged_table_ids=table_ids))
    for _, (name, pointer, _), _ in others:
        messages.append(Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name, pointer=pointer))
    return messages


def _is_unchanged(collector: Collector, table: EnrolledTable, started_at: datetime) -> bool:
    stored = table.stored
    pointer = table.listed.pointer
    return bool(
        stored and pointer and collector.input_fingerprint.still_holds(stored, pointer.version, started_at, started_at)
    )


def _last_tried_at(table: EnrolledTable, now: datetime) -> datetime:
    if table.stored is None:
        return EPOCH
    moments = (table.stored.collected_at, table.stored.failed_at)
    return max((moment for moment in moments if moment and moment <= latest_credible(now)), default=EPOCH)
