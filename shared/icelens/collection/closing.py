"""Closes a cycle, once the findings that need the whole fleet are in place."""

from datetime import datetime

from icelens.analysis.overlaps import LocationIndex, find_overlaps
from icelens.clock import utc_now
from icelens.collection.collect import judge_again
from icelens.collection.collector import Collector
from icelens.iceberg.locations import Placement
from icelens.store.read.locations import load_listed_locations
from icelens.store.read.tables import find_table
from icelens.store.write import cycles, inventory, reports


def close_if_done(collector: Collector, cycle_id: int) -> bool:
    with collector.database.transaction() as tx:
        ready = cycles.is_ready_to_close(tx, cycle_id)
    if ready:
        refresh_shared_locations(collector)
        with collector.database.transaction() as tx:
            cycles.finish(tx, cycle_id, utc_now())
    return ready


def abandon_cycles(collector: Collector, started_before: datetime, error: str) -> None:
    with collector.database.transaction() as tx:
        cycle_ids = cycles.open_cycle_ids(tx, started_before)
    for cycle_id in cycle_ids:
        abandon_cycle(collector, cycle_id, error)


def abandon_cycle(collector: Collector, cycle_id: int, error: str) -> None:
    with collector.database.transaction() as tx:
        inventory.lock_inventory(tx)
        cycles.add_outcomes(tx, cycle_id, failed=cycles.fail_pending(tx, cycle_id, error, utc_now()))
    close_if_done(collector, cycle_id)


def refresh_shared_locations(collector: Collector) -> None:
    """A neighbour can be located after the table around it was judged. The few tables affected are judged again."""
    with collector.database.transaction() as tx:
        index, shown = LocationIndex(load_listed_locations(tx)), reports.load_shown_overlaps(tx)
    for name, folder_key, overlapping_tables in shown:
        placement = Placement(None, folder_key or "")
        if find_overlaps(name, placement, index.candidates(placement)).inside == overlapping_tables:
            continue
        with collector.database.transaction() as tx:
            if stored := find_table(tx, name):
                judge_again(tx, collector, stored)
