"""Starts a cycle: lists the catalog, refreshes the inventory and hands out one job a table."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from icelens.clock import Deadline, utc_now
from icelens.collection.closing import abandon_cycles, close_if_done
from icelens.collection.collector import Collector
from icelens.collection.jobs import Job
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.store.write import cycles, inventory
from icelens.store.write.retention import prune

Enqueue = Callable[[Sequence[Job]], None]

_SILENT_DEATH = "the job gave no result before its cycle ran out of time: it was lost, or its worker was killed"


def start_cycle(collector: Collector, scheduled_at: datetime, enqueue: Enqueue, deadline: Deadline) -> int:
    """Return the cycle's id. A repeat for the same time starts no second cycle, but finishes what the first left."""
    database, now = collector.database, utc_now()
    abandon_cycles(collector, now - timedelta(seconds=collector.settings.cycle_timeout_seconds), _SILENT_DEATH)
    with database.transaction() as tx:
        started = cycles.find_started(tx, scheduled_at)
        unsent = cycles.pending_tables(tx, started.id) if started and not started.enqueued else []
    if started:
        cycle_id, listed = started.id, [ListedTable(table) for table in unsent]
    else:
        cycle_id, listed = _open_cycle(collector, scheduled_at, now, deadline)
    enqueue([_job(cycle_id, table) for table in listed])
    with database.transaction() as tx:
        cycles.mark_enqueued(tx, cycle_id)
    close_if_done(collector, cycle_id)
    prune(database, now)
    return cycle_id


def _job(cycle_id: int, listed: ListedTable) -> Job:
    return Job(cycle_id=cycle_id, namespace=listed.name.namespace, table_name=listed.name.name, pointer=listed.pointer)


def _open_cycle(
    collector: Collector, scheduled_at: datetime, now: datetime, deadline: Deadline
) -> tuple[int, list[ListedTable]]:
    listing = _list_catalog(collector, deadline)
    with collector.database.transaction() as tx:
        inventory.lock_inventory(tx)
        if started := cycles.find_started(tx, scheduled_at):  # a twin delivery got here first
            return started.id, [] if started.enqueued else listing.tables
        if listing.tables:
            inventory.set_owning_catalog(tx, collector.catalogs.label)
        ids = inventory.apply_listing(tx, listing, now)
        source = collector.catalogs.discovery.source
        cycle_id = cycles.open_cycle(tx, scheduled_at, now, source, ids.values(), listing.failures)
    return cycle_id, listing.tables


def _list_catalog(collector: Collector, deadline: Deadline) -> Listing:
    try:
        collector.check_ownership()
    except ConfigurationError as error:
        refused = Listing()
        refused.add_failure(None, None, error)  # so that it shows among the cycles, and raises the alarm
        return refused
    return collector.catalogs.list_tables(collector.settings, deadline)
