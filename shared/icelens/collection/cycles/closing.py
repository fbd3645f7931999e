"""Closes a cycle, once the findings that need the whole fleet are in place."""

from datetime import datetime

from icelens.clock import latest_credible, utc_now
from icelens.collection.alerts.changes import record_faults
from icelens.collection.collector import Collector
from icelens.collection.cycles.cross_catalog import compare_pairs
from icelens.collection.cycles.neighbours import refresh_neighbours
from icelens.models.fleet import ChangeKind, Failure
from icelens.store.read.fleet import find_scope
from icelens.store.write import cycles, inventory
from icelens.store.write.changes import Event, add_events
from icelens.store.write.queue import update_stalls
from icelens.store.write.usage import record_usage

NEVER_STARTED = "the job was never started: the workers are behind, or are not running"


def close_if_done(collector: Collector, cycle_id: int) -> bool:
    """Of all the callers that find a cycle done, one gets True."""
    with collector.database.transaction() as tx:
        if not cycles.is_ready_to_close(tx, cycle_id):
            return False
    compare_pairs(collector)
    refresh_neighbours(collector)
    now = utc_now()
    with collector.database.transaction() as tx:
        add_events(tx, ChangeKind.STALLED, [Event(table_id, now) for table_id in update_stalls(tx, now)], now)
    refresh_usage(collector)
    with collector.database.transaction() as tx:
        return cycles.finish(tx, cycle_id, utc_now())


def refresh_usage(collector: Collector) -> None:
    now = utc_now()
    with collector.database.transaction() as tx:
        record_usage(tx, now.date(), find_scope(tx, collector.settings, now).excluded)


def abandon_cycles(
    collector: Collector, started_before: datetime, error: str, never_started_error: str = NEVER_STARTED
) -> None:
    with collector.database.transaction() as tx:
        cycle_ids = cycles.find_lost_cycles(tx, started_before, latest_credible(utc_now()))
    for cycle_id in cycle_ids:
        with collector.database.transaction() as tx:
            cycle = cycles.find_started(tx, cycle_id)
        fault = cycle and cycle.catalog_fault
        never_started = f"the job was never started, as others were held up ({fault})" if fault else never_started_error
        abandon_cycle(collector, cycle_id, error, never_started)


def abandon_cycle(collector: Collector, cycle_id: int, error: str, never_started_error: str) -> None:
    now = utc_now()
    with collector.database.transaction() as tx:
        inventory.lock_inventory(tx)
        faults = cycles.abandon_pending(tx, cycle_id, error, never_started_error, now)
        # The failures date from the cycle's start, so that newer results outrank them.
        cycle = cycles.find_started(tx, cycle_id)
        if faults and cycle and cycle.started_at <= now:
            record_faults(tx, collector.settings, faults, cycle.started_at)
        for key in cycle.unlisted_keys if cycle else ():
            lost = f"the cycle ended before {f'catalog {key}' if key else 'the main catalog'} was listed"
            cycles.add_listing(
                tx, cycle_id, key, [], [Failure(database=None, table_name=None, error=lost, failed_at=now)]
            )
        cycles.add_outcomes(tx, cycle_id, abandoned=len(faults))
    close_if_done(collector, cycle_id)
