"""Closes a cycle, which is one round of collection with a job for each table, or gives it up if it cannot finish.

Closing does the work that needs every table's result. It finds tables that two catalogs both show, updates the reports
of tables whose folders now overlap with different tables, finds maintenance that has stalled (stayed due for too long),
and records the day's storage usage.
"""

from datetime import datetime

from icelens.clock import latest_credible, utc_now
from icelens.collection.alerts.changes import record_faults
from icelens.collection.collector import Collector
from icelens.collection.cycles.cross_catalog import compare_matches
from icelens.collection.cycles.neighbours import refresh_neighbours
from icelens.models.changes import ChangeKind
from icelens.models.cycles import Failure
from icelens.store.database import Transaction
from icelens.store.read.fleet import find_scope
from icelens.store.write import cycles, inventory
from icelens.store.write.changes import TableEvent, add_events
from icelens.store.write.cycles import LateErrors, StartedCycle
from icelens.store.write.queue import update_stalls
from icelens.store.write.usage import record_usage

_OUT_OF_TIME = LateErrors(
    never_started="the job was never started: the workers are behind, or are not running. Check the workers' log, and "
    "raise workers.concurrency if they are only behind.",
    no_result="the job gave no result before its cycle ran out of time: it was lost, or its worker was killed. "
    "The next cycle tries again. If this goes on, check the workers' log.",
)


def close_if_done(collector: Collector, cycle_id: int) -> bool:
    """Closes the cycle if every job has an outcome. If several callers find it done, only one of them gets True."""
    with collector.database.transaction() as tx:
        if not cycles.is_ready_to_close(tx, cycle_id):
            return False
    compare_matches(collector)
    refresh_neighbours(collector)
    now = utc_now()
    with collector.database.transaction() as tx:
        stalled_ids = update_stalls(tx, now)
        add_events(tx, ChangeKind.STALLED, [TableEvent(table_id, now) for table_id in stalled_ids], now)
    refresh_usage(collector)
    with collector.database.transaction() as tx:
        return cycles.finish(tx, cycle_id, utc_now())


def refresh_usage(collector: Collector) -> None:
    """Brings today's storage usage up to date with the latest reports and maintenance runs."""
    now = utc_now()
    with collector.database.transaction() as tx:
        record_usage(tx, now.date(), find_scope(tx, collector.settings, now).excluded)


def abandon_cycles(collector: Collector, started_before: datetime, errors: LateErrors = _OUT_OF_TIME) -> None:
    """Gives up each open cycle that started by `started_before`, or is dated in the future.

    It also gives up one that is still open after two later cycles have finished.
    """
    with collector.database.transaction() as tx:
        cycle_ids = cycles.find_lost_cycles(tx, started_before, latest_credible(utc_now()))
    for cycle_id in cycle_ids:
        abandon_cycle(collector, cycle_id, errors)


def abandon_cycle(collector: Collector, cycle_id: int, errors: LateErrors) -> None:
    """Ends a cycle's pending jobs and the listings that it still waits for, and closes it.

    If the cycle met a catalog outage, that is given as the reason for the tables that were not tried.
    """
    now = utc_now()
    with collector.database.transaction() as tx:
        inventory.lock_inventory(tx)
        if cycle := cycles.find_started(tx, cycle_id):
            if cycle.catalog_fault:
                errors = errors._replace(never_started=describe_outage(cycle.catalog_fault))
            abandon_jobs(tx, collector, cycle, errors)
            for catalog_key in cycle.unlisted_keys:
                cycles.add_listing(tx, cycle_id, catalog_key, [], [_not_listed(catalog_key, now)])
    close_if_done(collector, cycle_id)


def abandon_jobs(
    tx: Transaction, collector: Collector, cycle: StartedCycle, errors: LateErrors, table_id: int | None = None
) -> None:
    """Ends a cycle's pending jobs, or only one table's.

    A table that was waiting for a retry fails with the error that it met. Any other is late: its report stays as it is,
    and it sends no alert.
    """
    now = utc_now()
    faults, late_count = cycles.abandon_pending(tx, cycle.id, errors, now, table_id)
    # The failures are dated at the cycle's start, so that they do not override newer results.
    if faults and cycle.started_at <= now:
        record_faults(tx, collector.settings, faults, cycle.started_at)
    cycles.add_outcomes(tx, cycle.id, failed=len(faults), late=late_count)


def describe_outage(error: str) -> str:
    """The reason to record for a table that is late because of a catalog's error."""
    return f"the table was not collected, because a catalog was down ({error}). The next cycle tries again."


def _not_listed(catalog_key: str, now: datetime) -> Failure:
    """Returns the failure to record for a catalog that the cycle never listed.

    The main catalog is the one that ICELENS_CATALOG names. Its key is empty.
    """
    catalog = f"catalog {catalog_key}" if catalog_key else "the main catalog"
    error = f"the cycle ended before {catalog} was listed. The next cycle tries again."
    return Failure(database=None, table_name=None, error=error, failed_at=now)
