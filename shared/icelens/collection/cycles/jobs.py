"""The queue messages that carry collection jobs, and how a worker runs them.

A job is the collection of one table in one cycle, which is one round over all tables. A message can be delivered more
than once, but each job gets exactly one outcome.

A table fails only for a fault of its own. One that cannot be tried, as when its catalog is down, is *late*.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from icelens.clock import Deadline, utc_now
from icelens.collection.alerts.changes import record_successes
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_jobs, close_if_done, describe_outage
from icelens.collection.cycles.collect import (
    FailedRead,
    RunningCycle,
    SuccessfulRead,
    read_stored_table,
    save_failure,
    save_success,
)
from icelens.collection.cycles.outages import CatalogFaults
from icelens.errors import IceLensError, OutOfTime, StoreUnavailable, Unavailable
from icelens.lake.catalogs.base import Pointer
from icelens.lake.reader import ReadProgress
from icelens.models.base import Model, TableMessage
from icelens.models.cycles import Failure
from icelens.store.read.facts import CachedInputs, load_cached_inputs
from icelens.store.read.tables import StoredTable, find_table
from icelens.store.write import cycles
from icelens.store.write.repeats import repeat_reports

MAX_ATTEMPTS = 3
# How often the queue delivers a message: once for each attempt, once more to record the failure if they all killed
# their worker, and once to spare in case Lambda throttles a delivery.
MAX_DELIVERIES = 5
_DIED_ERROR = (
    f"the job died {MAX_ATTEMPTS} times without a result: its worker most likely ran out of time or memory. "
    "If this happens again, raise workers.memory_mib, which also adds CPU."
)
_WAITED = (
    "the table was not tried, because several tables of its database or its catalog had just failed or timed out. "
    "The next cycle tries it before those."
)


class Postponed(Unavailable):
    """A job was put back in the queue without being tried."""


class Job(TableMessage):
    """The message for one table that has to be read."""

    cycle_id: int
    pointer: Pointer | None = None  # the table's current metadata file, if the catalog's listing gave it


class UnchangedTablesMessage(Model):
    """The message for many tables that need no read, because the listing shows that their metadata is unchanged."""

    cycle_id: int
    unchanged_table_ids: list[int]


Message = Job | UnchangedTablesMessage


class JobResult(NamedTuple):
    """What came of running one message."""

    outcome: Literal["collected", "failed", "duplicate"]  # "duplicate" if it already had an outcome
    error: str | None
    closed_cycle: bool  # this message is the one that closed the cycle


def run_message(collector: Collector, message: Message, delivery: int, deadline: Deadline) -> JobResult:
    """Runs a message's jobs, and records their outcomes. `delivery` is 1 the first time that a message is delivered.

    Raises `Unavailable` or `StoreUnavailable` if the message should be delivered again.
    """
    if isinstance(message, Job):
        return _run_job(collector, message, delivery, deadline)
    return _record_unchanged(collector, message, delivery, deadline)


def _record_unchanged(
    collector: Collector, jobs: UnchangedTablesMessage, delivery: int, deadline: Deadline
) -> JobResult:
    """Records that these tables' stored reports still hold in this cycle, and reads any table where that fails."""
    cycle_id = jobs.cycle_id
    tables_to_read = []
    with collector.database.transaction() as tx:
        cycle = cycles.find_started(tx, cycle_id)
        claimed = sorted(cycles.claim_jobs(tx, cycle_id, jobs.unchanged_table_ids))
        if cycle and claimed:
            record_successes(tx, claimed, cycle.started_at)
            recorded = repeat_reports(tx, cycle_id, cycle.started_at, claimed)
            # A report that was rebuilt after this cycle started cannot be repeated for it, so that table is read.
            if unrecorded := [table_id for table_id in claimed if table_id not in recorded]:
                cycles.add_pending(tx, cycle_id, unrecorded)
                tables_to_read = cycles.pending_tables(tx, cycle_id, among=unrecorded)
            cycles.add_outcomes(tx, cycle_id, collected=len(recorded))
    closed_cycle = False
    for name in tables_to_read:
        deadline.check("reading the tables that have changed since the listing")
        job = Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name)
        closed_cycle |= _run_job(collector, job, delivery, deadline).closed_cycle
    closed_cycle = closed_cycle or close_if_done(collector, cycle_id)
    return JobResult("collected" if claimed else "duplicate", None, closed_cycle)


def _run_job(collector: Collector, job: Job, delivery: int, deadline: Deadline) -> JobResult:
    """Makes one attempt at collecting a table, unless it has to wait for others."""
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        attempt = cycles.begin_attempt(tx, job.cycle_id, stored.id) if stored else None
        cached = load_cached_inputs(tx, stored.id) if stored and attempt else CachedInputs()
    if not stored or not attempt:
        # The first delivery may have died after recording its outcome, but before closing the cycle.
        return JobResult("duplicate", None, close_if_done(collector, job.cycle_id))
    faults = collector.recent_faults.of(job.cycle_id, collector.catalogs.of(job.table).key)
    if result := _let_others_go_first(collector, job, stored, delivery, faults):
        return result

    cycle = RunningCycle(job.cycle_id, attempt.cycle_started_at)
    # Give up a job that keeps killing its worker. Both counts must be past the limit, because a duplicate message adds
    # an attempt, and a throttled delivery adds a delivery, without any worker having died.
    if min(attempt.number, delivery) > MAX_ATTEMPTS:
        died = FailedRead(IceLensError(_DIED_ERROR), utc_now(), ReadProgress(job.pointer))
        return _record_outcome(collector, cycle, stored, died)
    pointer = job.pointer if delivery == attempt.number == 1 else None  # by a later delivery, it is minutes old
    with _withdrawing_attempt_if_the_store_fails(collector, job, stored):
        read = read_stored_table(collector, stored, cached, pointer, deadline)
        if isinstance(read, SuccessfulRead) or (read.is_own_fault and not isinstance(read.error, Unavailable)):
            faults.note_answer(job.table)
            return _record_outcome(collector, cycle, stored, read)
        if read.is_own_fault:
            faults.note_table_fault(job.table)
            if attempt.number >= MAX_ATTEMPTS or delivery >= MAX_DELIVERIES:
                return _record_outcome(collector, cycle, stored, read)
            with collector.database.transaction() as tx:
                cycles.note_temporary_error(tx, cycle.id, stored.id, str(read.error))
            raise read.error
    if deadline.was_cut_short:  # the user is stopping IceLens, which then ends the cycle
        raise OutOfTime("IceLens was being stopped")
    faults.note_outage(delivery, str(read.error))
    with collector.database.transaction() as tx:
        cycles.note_catalog_fault(tx, cycle.id, str(read.error))
    outage = Unavailable(describe_outage(str(read.error)))
    return _put_back(collector, job, stored, outage, is_last=delivery >= MAX_DELIVERIES, excuses_errors=True)


def _let_others_go_first(
    collector: Collector, job: Job, stored: StoredTable, delivery: int, faults: CatalogFaults
) -> JobResult | None:
    """Puts a job back if its catalog is down, or the tables around it have just failed. Returns None if it may run."""
    is_last = delivery >= MAX_DELIVERIES
    if outage := faults.find_outage(delivery):
        return _put_back(collector, job, stored, Postponed(describe_outage(outage)), is_last, excuses_errors=True)
    if deliveries_to_wait := faults.deliveries_to_wait(job.table):
        with collector.database.transaction() as tx:
            is_overtaken = cycles.has_later_cycle(tx, job.cycle_id)
        # The next cycle's jobs must not wait behind what is left of a sick database.
        if is_overtaken or delivery <= deliveries_to_wait:
            return _put_back(collector, job, stored, Postponed(_WAITED), is_last=is_overtaken)
    return None


@contextmanager
def _withdrawing_attempt_if_the_store_fails(collector: Collector, job: Job, stored: StoredTable) -> Iterator[None]:
    """Keeps a fault of the store, such as a full disk, from being counted as a worker that the table has killed."""
    try:
        yield
    except StoreUnavailable:
        with suppress(StoreUnavailable), collector.database.transaction() as tx:
            cycles.withdraw_attempt(tx, job.cycle_id, stored.id)
        raise


def _put_back(
    collector: Collector,
    job: Job,
    stored: StoredTable,
    reason: Unavailable,
    is_last: bool,
    excuses_errors: bool = False,
) -> JobResult:
    """Raises `reason`, so that a job is delivered again with no attempt counted. With `is_last`, gives the job up.

    With `excuses_errors`, the error of an earlier attempt is forgotten, as it may have been the start of this outage.
    """
    with collector.database.transaction() as tx:
        cycles.withdraw_attempt(tx, job.cycle_id, stored.id)
        if excuses_errors:
            cycles.note_temporary_error(tx, job.cycle_id, stored.id, None)
        if is_last and (cycle := cycles.find_started(tx, job.cycle_id)):
            abandon_jobs(tx, collector, cycle, cycles.LateErrors(str(reason), str(reason)), stored.id)
    if not is_last:
        raise reason
    return JobResult("failed", str(reason), close_if_done(collector, job.cycle_id))


def _record_outcome(
    collector: Collector, cycle: RunningCycle, stored: StoredTable, result: SuccessfulRead | FailedRead
) -> JobResult:
    """Saves a job's result unless another delivery already has, and closes the cycle if this was its last job."""
    error = None
    with collector.database.transaction() as tx:
        if not cycles.claim_jobs(tx, cycle.id, [stored.id]):
            return JobResult("duplicate", None, False)
        if isinstance(result, FailedRead):
            error = str(result.error)
            save_failure(tx, collector, stored, result)
            cycles.add_failures(tx, cycle.id, [Failure.of_table(stored.name, error)])
            is_last = cycles.add_outcomes(tx, cycle.id, failed=1)
        else:
            save_success(tx, collector, stored, cycle, result)
            is_last = cycles.add_outcomes(tx, cycle.id, collected=1)
    closed_cycle = is_last and close_if_done(collector, cycle.id)
    return JobResult("failed" if error else "collected", error, closed_cycle)
