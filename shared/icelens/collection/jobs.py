"""One table in one cycle: the job, and how a worker runs it."""

from typing import Literal, NamedTuple

from icelens.clock import Deadline, utc_now
from icelens.collection.closing import close_if_done
from icelens.collection.collect import FailedRead, read_stored_table, save_failure, save_reading
from icelens.collection.collector import Collector
from icelens.errors import IceLensError, Unavailable
from icelens.lake.catalogs.base import Pointer
from icelens.lake.reader import Progress, Reading
from icelens.models.base import Model
from icelens.models.fleet import Failure
from icelens.names import TableName
from icelens.store.read.tables import StoredTable, find_table
from icelens.store.write import cycles

# Three attempts, one delivery to record their silent deaths, and one spare for a throttled delivery.
MAX_ATTEMPTS = 3
MAX_DELIVERIES = 5
_DIED = f"the job died {MAX_ATTEMPTS} times without a result: its worker most likely ran out of time or memory"


class Job(Model):
    """The body of a queue message."""

    cycle_id: int
    namespace: tuple[str, ...]
    table_name: str
    pointer: Pointer | None = None

    @property
    def table(self) -> TableName:
        return TableName(self.namespace, self.table_name)


class JobResult(NamedTuple):
    outcome: Literal["collected", "failed", "duplicate"]
    error: str | None
    closed_cycle: bool


def run_job(collector: Collector, job: Job, delivery: int, deadline: Deadline) -> JobResult:
    """Record the job's one outcome. Raises `Unavailable` or `StoreUnavailable` if it should be delivered again."""
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        attempt = stored and cycles.begin_attempt(tx, job.cycle_id, stored.id)
    if not stored or not attempt:
        # The first delivery may have died between its outcome and the close.
        return JobResult("duplicate", None, close_if_done(collector, job.cycle_id))

    # Both must be past the limit: duplicates add attempts, and throttling adds deliveries.
    if min(attempt, delivery) > MAX_ATTEMPTS:
        return _record(collector, job, stored, FailedRead(IceLensError(_DIED), utc_now(), Progress(job.pointer)))
    pointer = job.pointer if attempt == 1 else None  # by a retry it is minutes old
    result = read_stored_table(collector, stored, pointer, deadline)
    may_retry = attempt < MAX_ATTEMPTS and delivery < MAX_DELIVERIES
    if isinstance(result, FailedRead) and isinstance(result.error, Unavailable) and may_retry:
        raise result.error
    return _record(collector, job, stored, result)


def _record(collector: Collector, job: Job, stored: StoredTable, result: Reading | FailedRead) -> JobResult:
    error = None
    with collector.database.transaction() as tx:
        if not cycles.claim_outcome(tx, job.cycle_id, stored.id):
            return JobResult("duplicate", None, False)
        if isinstance(result, FailedRead):
            error = str(result.error)
            save_failure(tx, stored, result)
            cycles.add_failures(tx, job.cycle_id, [Failure.of_table(stored.name, error)])
            cycles.add_outcomes(tx, job.cycle_id, failed=1)
        else:
            save_reading(tx, collector, stored, job.cycle_id, result)
            cycles.add_outcomes(tx, job.cycle_id, collected=1)
        is_last = cycles.is_ready_to_close(tx, job.cycle_id)
    return JobResult("failed" if error else "collected", error, is_last and close_if_done(collector, job.cycle_id))
