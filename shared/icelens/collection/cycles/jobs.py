"""A job is one table in one cycle. These are the messages that carry jobs, and how a worker runs them."""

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
    save_reading,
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

# Three attempts, one delivery to record their silent deaths, and one spare for a throttled delivery.
MAX_ATTEMPTS = 3
MAX_DELIVERIES = 5
_DIED = f"the job died {MAX_ATTEMPTS} times without a result: its worker most likely ran out of time or memory"


class Job(TableMessage):
    """A table that has a message of its own."""

    cycle_id: int
    pointer: Pointer | None = None


class UnchangedJobs(Model):
    """Tables whose listed pointer is the one that their report follows from."""

    cycle_id: int
    unchanged_table_ids: list[int]


Message = Job | UnchangedJobs


class JobResult(NamedTuple):
    outcome: Literal["collected", "failed", "duplicate"]
    error: str | None
    closed_cycle: bool


def run_message(collector: Collector, message: Message, delivery: int, deadline: Deadline) -> JobResult:
    """Record each job's one outcome. Raises `Unavailable` or `StoreUnavailable` if it should be delivered again."""
    if isinstance(message, Job):
        return _run_job(collector, message, delivery, deadline)
    return _record_unchanged(collector, message, delivery, deadline)


def _record_unchanged(collector: Collector, jobs: UnchangedJobs, delivery: int, deadline: Deadline) -> JobResult:
    cycle_id = jobs.cycle_id
    left = []
    with collector.database.transaction() as tx:
        cycle = cycles.find_started(tx, cycle_id)
        claimed = sorted(cycles.claim_jobs(tx, cycle_id, jobs.unchanged_table_ids))
        if cycle and claimed:
            record_successes(tx, claimed, cycle.started_at)
            recorded = repeat_reports(tx, cycle_id, cycle.started_at, claimed)
            # The store no longer shows what the others were like when this cycle started, so they are read.
            if others := [table_id for table_id in claimed if table_id not in recorded]:
                cycles.add_pending(tx, cycle_id, others)
                left = cycles.pending_tables(tx, cycle_id, among=others)
            cycles.add_outcomes(tx, cycle_id, collected=len(recorded))
    closed_cycle = False
    for name in left:
        deadline.check("reading the tables that have changed since the listing")
        job = Job(cycle_id=cycle_id, namespace=name.namespace, table_name=name.name)
        closed_cycle |= _run_job(collector, job, delivery, deadline).closed_cycle
    closed_cycle = closed_cycle or close_if_done(collector, cycle_id)
    return JobResult("collected" if claimed else "duplicate", None, closed_cycle)


def _run_job(collector: Collector, job: Job, delivery: int, deadline: Deadline) -> JobResult:
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        attempt = cycles.begin_attempt(tx, job.cycle_id, stored.id) if stored else None
        known = load_cached_inputs(tx, stored.id) if stored and attempt else CachedInputs()
    if not stored or not attempt:
        # The first delivery may have died between its outcome and the close.
        return JobResult("duplicate", None, close_if_done(collector, job.cycle_id))

    cycle = RunningCycle(job.cycle_id, attempt.cycle_started_at)
    # Both must be past the limit: duplicates add attempts, and throttling adds deliveries.
    if min(attempt.number, delivery) > MAX_ATTEMPTS:
        return _record(collector, cycle, stored, FailedRead(IceLensError(_DIED), utc_now(), ReadProgress(job.pointer)))
    pointer = job.pointer if attempt.number == 1 else None  # by a retry it is minutes old
    result = read_stored_table(collector, stored, known, pointer, deadline)
    if isinstance(result, FailedRead) and isinstance(result.error, CatalogUnavailable):
        with collector.database.transaction() as tx:
            cycles.note_catalog_fault(tx, cycle.id, str(result.error))
    may_retry = attempt.number < MAX_ATTEMPTS and delivery < MAX_DELIVERIES
    if isinstance(result, FailedRead) and isinstance(result.error, Unavailable) and may_retry:
        with collector.database.transaction() as tx:
            cycles.note_passing_fault(tx, cycle.id, stored.id, str(result.error))
        raise result.error
    return _record(collector, cycle, stored, result)


def _record(
    collector: Collector, cycle: RunningCycle, stored: StoredTable, result: SuccessfulRead | FailedRead
) -> JobResult:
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
            save_reading(tx, collector, stored, cycle, result)
            is_last = cycles.add_outcomes(tx, cycle.id, collected=1)
    return JobResult("failed" if error else "collected", error, is_last and close_if_done(collector, cycle.id))
