"""Runs one job of a cycle."""

from typing import Literal, NamedTuple

from icelens.clock import Deadline, utc_now
from icelens.collection.closing import close_if_done
from icelens.collection.context import MAX_ATTEMPTS, MAX_DELIVERIES, Collector, Job
from icelens.collection.table import read_table, save
from icelens.errors import IceLensError, Unavailable
from icelens.models.fleet import Failure
from icelens.store.read.tables import find_table
from icelens.store.write import cycles

_DIED = f"the job died {MAX_ATTEMPTS} times without a result: its worker most likely ran out of time or memory"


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

    pointer = job.pointer if attempt == 1 else None  # by a retry it is minutes old
    tried_at = pointer.read_at if pointer else utc_now()
    # Both must be past the limit: duplicates add attempts, and throttling adds deliveries.
    has_died = min(attempt, delivery) > MAX_ATTEMPTS
    result = IceLensError(_DIED) if has_died else read_table(collector, stored, pointer, deadline)
    if isinstance(result, Unavailable) and attempt < MAX_ATTEMPTS and delivery < MAX_DELIVERIES:
        raise result

    error = str(result) if isinstance(result, IceLensError) else None
    with collector.database.transaction() as tx:
        if not cycles.claim_outcome(tx, job.cycle_id, stored.id):
            return JobResult("duplicate", None, False)
        save(tx, collector, stored, job.cycle_id, result, tried_at)
        if error:
            cycles.add_failures(tx, job.cycle_id, [Failure.of_table(stored.table, error)])
            cycles.add_outcomes(tx, job.cycle_id, failed=1)
        else:
            cycles.add_outcomes(tx, job.cycle_id, collected=1)
        ready = cycles.is_ready_to_close(tx, job.cycle_id)
    return JobResult("failed" if error else "collected", error, ready and close_if_done(collector, job.cycle_id))
