"""The queue messages that carry collection jobs, and how a worker runs them.

A job is the collection of one table in one cycle, which is one round over all tables. A message can be delivered more
than once, but each job gets exactly one outcome.
"""

from typing import Literal, NamedTuple

from icelens.clock import Deadline, utc_now
from icelens.collection.alerts.changes import record_successes
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import close_if_done
from icelens.collection.cycles.collect import (
    FailedRead,
    RunningCycle,
    SuccessfulRead,
    read_stored_table,
    save_failure,
    save_success,
)
from icelens.errors import CatalogUnavailable, IceLensError, Unavailable
from icelens.lake.catalogs.base import Pointer
from icelens.lake.reader import ReadProgress
from icelens.models.base import Model, TableMessage
from icelens.models.fleet import Failure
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
    """Makes one attempt at collecting a table. A temporary error is raised while the job may still be retried."""
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        attempt = cycles.begin_attempt(tx, job.cycle_id, stored.id) if stored else None
        cached = load_cached_inputs(tx, stored.id) if stored and attempt else CachedInputs()
    if not stored or not attempt:
        # The first delivery may have died after recording its outcome, but before closing the cycle.
        return JobResult("duplicate", None, close_if_done(collector, job.cycle_id))

    cycle = RunningCycle(job.cycle_id, attempt.cycle_started_at)
    # Give up a job that keeps killing its worker. Both counts must be past the limit, because a duplicate message adds
    # an attempt, and a throttled delivery adds a delivery, without any worker having died.
    if min(attempt.number, delivery) > MAX_ATTEMPTS:
        died = FailedRead(IceLensError(_DIED_ERROR), utc_now(), ReadProgress(job.pointer))
        return _record_outcome(collector, cycle, stored, died)
    pointer = job.pointer if attempt.number == 1 else None  # by the time of a retry, it is minutes old
    result = read_stored_table(collector, stored, cached, pointer, deadline)
    if isinstance(result, FailedRead) and isinstance(result.error, CatalogUnavailable):
        with collector.database.transaction() as tx:
            cycles.note_catalog_fault(tx, cycle.id, str(result.error))
    may_retry = attempt.number < MAX_ATTEMPTS and delivery < MAX_DELIVERIES
    if isinstance(result, FailedRead) and isinstance(result.error, Unavailable) and may_retry:
        with collector.database.transaction() as tx:
            cycles.note_temporary_error(tx, cycle.id, stored.id, str(result.error))
        raise result.error
    return _record_outcome(collector, cycle, stored, result)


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
