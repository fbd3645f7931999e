"""Starts a cycle, which is one round of collection.

It lists each catalog, updates the store's inventory of tables, and queues a job for every table.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from typing import NamedTuple

from icelens.clock import EPOCH, Deadline, latest_credible, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_cycles, close_if_done
from icelens.collection.cycles.jobs import Job, Message, UnchangedTablesMessage
from icelens.collection.cycles.listings import TableToCollect, apply_listing
from icelens.collection.cycles.managed import refresh_managed
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.store.database import Transaction
from icelens.store.write import cycles, inventory
from icelens.store.write.retention import prune

Enqueue = Callable[[Sequence[Message]], None]

_UNCHANGED_IN_A_MESSAGE = 500


def start_cycle(collector: Collector, scheduled_at: datetime, enqueue: Enqueue, deadline: Deadline) -> int:
    """Starts the cycle for `scheduled_at`, and returns its id.

    A second call for the same time starts no second cycle, but finishes what the first left undone. `enqueue` gets each
    catalog's jobs as soon as that catalog is listed. With several catalogs, each calls it from a thread of its own.
    """
    now = utc_now()
    abandon_cycles(collector, now - timedelta(seconds=collector.settings.cycle_timeout_seconds))
    with collector.database.transaction() as tx:
        started = cycles.find_started(tx, scheduled_at)
    ownership_error = None if started else _find_ownership_error(collector)
    starter = _CycleStarter(collector, scheduled_at, now, enqueue, deadline, ownership_error)
    catalogs = list(collector.catalogs)
    if len(catalogs) == 1:
        cycle_id = starter.add_catalog(catalogs[0], started)
    else:
        with ThreadPoolExecutor(len(catalogs)) as pool:
            # Not `map`, which would cancel the other catalogs when one fails.
            futures = [pool.submit(starter.add_catalog, catalog, started) for catalog in catalogs]
            try:
                cycle_id, *_ = [future.result() for future in futures]
            except KeyboardInterrupt:
                deadline.expire()  # or the pool would wait for a catalog that hangs
                raise
    with collector.database.transaction() as tx:
        cycles.mark_enqueued(tx, cycle_id)
    # Delete old rows before closing: forgetting a folder that a table once used can change other tables' reports.
    prune(collector.database, now)
    close_if_done(collector, cycle_id)
    return cycle_id


def _find_ownership_error(collector: Collector) -> str | None:
    """Returns an error message if the store was filled from a catalog other than the configured one."""
    try:
        collector.check_ownership()
    except ConfigurationError as error:
        return str(error)
    return None


class _CycleStarter(NamedTuple):
    """The steps of starting one cycle. `add_catalog` is called once for each catalog."""

    collector: Collector
    scheduled_at: datetime
    now: datetime
    enqueue: Enqueue
    deadline: Deadline
    ownership_error: str | None  # set if the store belongs to another catalog, in which case nothing is listed

    def add_catalog(self, catalog: WatchedCatalog, started: cycles.StartedCycle | None) -> int:
        """Adds one catalog's tables to the cycle, queues their jobs, and returns the cycle's id.

        `started` is the cycle, if an earlier invocation already opened it.
        """
        tables = None
        if started is None or catalog.key in started.unlisted_keys:
            started, tables = self._save_listing(catalog, self._list(catalog))
        if tables:
            # Ask AWS about its own maintenance first, so that the jobs' reports include the answers.
            outdated_ids = refresh_managed(self.collector, catalog, self.deadline)
            self.enqueue(_messages(self.collector, started.id, self.now, tables, outdated_ids))
        elif not started.enqueued:  # an earlier call listed the catalog, and may have died before queueing its jobs
            self._send_pending_jobs(started.id, catalog)
        return started.id

    def _send_pending_jobs(self, cycle_id: int, catalog: WatchedCatalog) -> None:
        """Queues the catalog's jobs that have no outcome yet. A job that is sent twice still counts once."""
        with self.collector.database.transaction() as tx:
            names = cycles.pending_tables(tx, cycle_id)
        own = [name for name in names if self.collector.catalogs.of(name) is catalog]
        self.enqueue([Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name) for name in own])

    def _list(self, catalog: WatchedCatalog) -> Listing:
        """Lists a catalog's tables, or returns a failed listing if the store belongs to another catalog."""
        if self.ownership_error:
            refused = Listing()
            refused.add_failure(None, None, ConfigurationError(self.ownership_error))  # so that it raises the alarm
            return refused
        with self.collector.database.transaction() as tx:
            listing_times = inventory.load_database_listing_times(tx, catalog.key, latest_credible(utc_now()))
        return catalog.list_tables(self.collector.settings, self.deadline, listing_times)

    def _open_cycle(self, tx: Transaction) -> cycles.StartedCycle:
        """Records which catalogs are watched, and creates the cycle's row."""
        catalogs = self.collector.catalogs
        names = {catalog.key: catalog.name for catalog in catalogs}
        if not self.ownership_error:
            inventory.set_watched_catalogs(tx, names, self.now)
        return cycles.open_cycle(tx, self.scheduled_at, self.now, catalogs.main.source, list(names))

    def _save_listing(
        self, catalog: WatchedCatalog, listing: Listing
    ) -> tuple[cycles.StartedCycle, list[TableToCollect]]:
        """Saves a listing, opening the cycle if need be. Returns the cycle, and the tables that need a job."""
        with self.collector.database.transaction() as tx:
            inventory.lock_inventory(tx)
            cycle = cycles.find_started(tx, self.scheduled_at) or self._open_cycle(tx)
            if catalog.key not in cycle.unlisted_keys:  # a duplicate invocation got here first
                return cycle, []
            if listing.tables and catalog is self.collector.catalogs.main:
                inventory.set_owning_catalog(tx, catalog.label)
            tables = apply_listing(tx, catalog, listing, self.now, self.collector.settings)
            cycles.add_listing(tx, cycle.id, catalog.key, sorted(table.id for table in tables), listing.failures)
        return cycle, tables


def _messages(
    collector: Collector, cycle_id: int, started_at: datetime, tables: list[TableToCollect], outdated_ids: set[int]
) -> list[Message]:
    """Builds the queue messages: unchanged tables in batches, and one message for each table that has to be read.

    The tables in `outdated_ids` get their own message even if their metadata is unchanged, because the maintenance that
    AWS does on them has changed.
    """
    unchanged_ids = []
    to_read = []
    for table in tables:
        if table.id not in outdated_ids and _is_unchanged(collector, table, started_at):
            unchanged_ids.append(table.id)
        else:
            to_read.append(table)
    unchanged_ids.sort()  # so that two workers take their locks in one order
    to_read.sort(key=lambda table: _place_in_line(table, started_at))

    messages: list[Message] = []
    for start in range(0, len(unchanged_ids), _UNCHANGED_IN_A_MESSAGE):
        table_ids = unchanged_ids[start : start + _UNCHANGED_IN_A_MESSAGE]
        messages.append(UnchangedTablesMessage(cycle_id=cycle_id, unchanged_table_ids=table_ids))
    for table in to_read:
        name, pointer, _ = table.listed
        messages.append(Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name, pointer=pointer))
    return messages


def _is_unchanged(collector: Collector, table: TableToCollect, started_at: datetime) -> bool:
    """Returns whether the listing alone shows that a table's stored status and health still hold."""
    stored = table.stored
    pointer = table.listed.pointer
    if stored is None or pointer is None:
        return False
    return collector.input_fingerprint.can_repeat_report(stored, pointer.version, started_at, started_at)


def _place_in_line(table: TableToCollect, now: datetime) -> tuple[bool, datetime]:
    """Returns the key by which jobs are queued.

    Failing tables go last, because they may hang again. Otherwise the least recently tried go first, so that workers
    that fall behind do not leave out the same tables every time.
    """
    if table.stored is None:
        return False, EPOCH
    moments = (table.stored.collected_at, table.stored.failed_at)
    tried_at = max((moment for moment in moments if moment and moment <= latest_credible(now)), default=EPOCH)
    return table.stored.failed_at is not None, tried_at
