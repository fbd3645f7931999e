"""Runs cycles in this process. A thread pool stands where SQS does in AWS."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from icelens.clock import Deadline, utc_now
from icelens.collection.closing import abandon_cycle
from icelens.collection.collector import Collector
from icelens.collection.cycle import start_cycle
from icelens.collection.jobs import MAX_DELIVERIES, Job, run_job
from icelens.errors import NotFound, as_known_error
from icelens.models.fleet import Cycle, Failure
from icelens.store.read.cycles import find_cycle, list_failures
from icelens.store.write.schema import migrate
from icelens.text import counted

INTERVAL_SECONDS = 900
_WORKERS = 8
_STEP_SECONDS = 300
_RETRY_SECONDS = 1
_SHOWN_FAILURES = 10


def prepare_store(collector: Collector) -> None:
    migrate(collector.database)
    collector.check_ownership()


class LocalRunner:
    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self._stopping = threading.Event()
        self._deadlines: set[Deadline] = set()

    def run_cycle(self) -> tuple[Cycle, list[Failure]]:
        jobs: list[Job] = []
        cycle_id = start_cycle(self._collector, utc_now(), jobs.extend, self._new_deadline())
        try:
            self._run_jobs(jobs)
        finally:
            # No queue will bring these jobs back, so the cycle must not wait for them.
            abandon_cycle(
                self._collector, cycle_id, "IceLens stopped, or lost its database, before collecting the table"
            )
            self._deadlines.clear()
        with self._collector.database.transaction() as tx:
            if not (cycle := find_cycle(tx, cycle_id)):
                raise NotFound(f"cycle {cycle_id} has been removed")
            return cycle, list_failures(tx, cycle_id)

    def run_forever(self, report: Callable[[str], None]) -> None:
        while not self._stopping.is_set():
            started = time.monotonic()
            try:
                report("\n".join(describe_cycle(*self.run_cycle())))
            except Exception as error:
                report(f"The cycle failed: {as_known_error(error)}")
            self._stopping.wait(INTERVAL_SECONDS - (time.monotonic() - started))

    def stop(self) -> None:
        self._stopping.set()
        for deadline in self._deadlines.copy():
            deadline.expire()

    def _run_jobs(self, jobs: Sequence[Job]) -> None:
        with ThreadPoolExecutor(_WORKERS) as pool:
            try:
                list(pool.map(self._deliver, jobs))
            except KeyboardInterrupt:
                self.stop()
                raise

    def _deliver(self, job: Job) -> None:
        for delivery in range(1, MAX_DELIVERIES + 1):
            if self._stopping.wait(_RETRY_SECONDS * (delivery - 1)):
                return
            try:
                run_job(self._collector, job, delivery, self._new_deadline())
                return
            except Exception as error:  # as in SQS, whatever fails a job brings it back
                as_known_error(error)  # logs a fault of IceLens's own

    def _new_deadline(self) -> Deadline:
        deadline = Deadline(_STEP_SECONDS)
        self._deadlines.add(deadline)
        return deadline


def describe_cycle(cycle: Cycle, failures: Sequence[Failure]) -> list[str]:
    lines = [
        f"Cycle {cycle.id} complete: collected {cycle.collected_count:,} of {counted(cycle.discovered_count, 'table')}."
    ]
    for failure in failures[:_SHOWN_FAILURES]:
        lines.append(f"  {failure.subject}: {failure.error}")
    if len(failures) > _SHOWN_FAILURES:
        lines.append(f"  and {len(failures) - _SHOWN_FAILURES:,} more failures")
    return lines
