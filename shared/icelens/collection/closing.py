"""Closes a cycle, once the findings that need the whole fleet are in place."""

from datetime import datetime

from icelens.analysis.health import assess
from icelens.analysis.overlaps import find_overlaps
from icelens.clock import utc_now
from icelens.collection.changes import record_change
from icelens.collection.context import Collector
from icelens.store.read.tables import find_table, load_report
from icelens.store.write import cycles, inventory, reports
from icelens.store.write.changes import HealthState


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
    """A table is assessed before its neighbours' locations are known, so the few that differ are assessed again."""
    with collector.database.transaction() as tx:
        tables = inventory.load_folder_keys(tx)
    overlaps = find_overlaps({table: key for table, key, _ in tables})
    for table, _, shown in tables:
        others = overlaps[table]
        if shown is None or shown == others:
            continue
        with collector.database.transaction() as tx:
            stored = find_table(tx, table)
            locked = stored and reports.lock_report(tx, stored.id)
            if stored and locked and (snapshot := load_report(tx, table)):
                status = snapshot.status.sharing_location_with(others)
                health = assess(status, collector.settings.thresholds, snapshot.health.assessed_at)
                reports.amend_report(tx, stored.id, status, health)
                if not locked["is_first"]:
                    record_change(tx, stored.id, HealthState(locked["health_status"], locked["issue_codes"]), health)
