"""Runs cycles in this process. A cycle lists the catalogs and collects each table. A thread pool replaces SQS."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from icelens.clock import utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_cycle
from icelens.collection.cycles.jobs import MAX_DELIVERIES, Message, run_message
from icelens.collection.cycles.starting import start_cycle
from icelens.errors import CatalogUnavailable, NotFound, StoreUnavailable, explain
from icelens.local.background import Background
from icelens.models.fleet import Cycle, Failure
from icelens.store.read.cycles import find_cycle, list_failures
from icelens.store.write.schema import migrate
from icelens.text import counted

INTERVAL_SECONDS = 900
_WORKERS = 8
_JOB_SECONDS = 300
_LISTING_SECONDS = 600
_RETRY_SECONDS = 1
_PROGRESS_SECONDS = 15
_AFTER_A_FAILURE_SECONDS = 60
# After this many outages in a row, a catalog's remaining jobs are skipped: it or the store is down, so they would fail.
_FAULTS_THAT_END_A_CYCLE = 40
_SHOWN_FAILURES = 10

Say = Callable[[str], None]


def prepare_store(collector: Collector) -> None:
    """Migrate the store, which is IceLens's own database, and refuse one that holds another catalog's tables."""
    migrate(collector.database)
    collector.check_ownership()


class LocalCycle(Background):
    """One cycle, from its listing to its end. No job is begun later than `seconds` after its start."""

    def __init__(self, collector: Collector, say: Say, seconds: float = math.inf) -> None:
        super().__init__(collector, say)
        self._ends_at = time.monotonic() + seconds
        self._pools: list[ThreadPoolExecutor] = []
        self._job_count = 0
        self._done_count = 0
        self._last_fault: str | None = None

    def run(self) -> tuple[Cycle, list[Failure]]:
        """Run the cycle, and return it with its failures. Jobs that were not done by its end count as failed."""
        with self._telling_progress():
            cycle_id = None
            try:
                with self._deadline(_LISTING_SECONDS) as deadline:
                    cycle_id = start_cycle(self._collector, utc_now(), self._deliver_all, deadline)
                for pool in self._pools:
                    pool.shutdown()
            except BaseException:
                self.stop()
                raise
            finally:
                # No queue will bring these jobs back, so the cycle must not wait for them.
                cause = f" ({self._last_fault})" if self._last_fault else ""
                error = f"the cycle ended before the table was collected{cause}"
                for pool in self._pools:
                    pool.shutdown()
                if cycle_id:
                    abandon_cycle(self._collector, cycle_id, error, never_started_error=error)
        with self._collector.database.transaction() as tx:
            if not (cycle := find_cycle(tx, cycle_id)):
                raise NotFound(f"cycle {cycle_id} has been removed")
            return cycle, list_failures(tx, cycle_id)

    def _deliver_all(self, messages: Sequence[Message]) -> None:
        """Start one catalog's jobs. They get a pool of their own, so that one catalog's outage holds up no other."""
        pool = ThreadPoolExecutor(_WORKERS)
        self._pools.append(pool)
        self._job_count += len(messages)
        faults_in_a_row: list[str] = []
        for message in messages:
            pool.submit(self._deliver, message, faults_in_a_row)

    def _deliver(self, message: Message, faults_in_a_row: list[str]) -> None:
        """Run one job, and try it again after a failure, as SQS would."""
        for delivery in range(1, MAX_DELIVERIES + 1):
            if len(faults_in_a_row) >= _FAULTS_THAT_END_A_CYCLE:
                return
            if self._stopping.wait(_RETRY_SECONDS * (delivery - 1)) or time.monotonic() > self._ends_at:
                return
            try:
                with self._deadline(_JOB_SECONDS) as deadline:
                    result = run_message(self._collector, message, delivery, deadline)
            except Exception as error:  # as in SQS, whatever fails a job brings it back
                self._note_fault(error)
                if isinstance(error, CatalogUnavailable | StoreUnavailable):
                    faults_in_a_row.append(str(error))
                continue
            self._done_count += 1
            if result.outcome == "collected":
                faults_in_a_row.clear()
            return

    def _note_fault(self, error: Exception) -> None:
        """Remember a job's error for the progress lines. Only the first is printed at once."""
        fault = explain(error)
        if self._last_fault is None and not self._stopping.is_set():
            self._say(f"A job will be tried again: {fault}")
        self._last_fault = fault

    @contextmanager
    def _telling_progress(self) -> Iterator[None]:
        """Print the cycle's progress at intervals, for as long as the block runs."""
        finished = threading.Event()

        def tell() -> None:
            while not finished.wait(_PROGRESS_SECONDS):
                if not self._job_count:
                    self._say("Still waiting for the catalog's listing.")
                    continue
                fault = f" The last fault: {self._last_fault}" if self._last_fault else ""
                self._say(f"Still collecting: {self._done_count:,} of {counted(self._job_count, 'job')} done.{fault}")

        threading.Thread(target=tell, daemon=True).start()
        try:
            yield
        finally:
            finished.set()


class Scheduler(Background):
    """Starts a cycle every 15 minutes, or a minute after one that failed."""

    def __init__(self, collector: Collector, say: Say, after_cycle: Sequence[Callable[[], None]]) -> None:
        super().__init__(collector, say)
        self._after_cycle = after_cycle
        self._cycle: LocalCycle | None = None

    def run_forever(self) -> None:
        while not self._stopping.is_set():
            next_at = time.monotonic() + INTERVAL_SECONDS
            self._cycle = LocalCycle(self._collector, self._say, INTERVAL_SECONDS)
            try:
                self._say("\n".join(describe_cycle(*self._cycle.run())))
                for notify in self._after_cycle:
                    notify()
            except Exception as error:
                self._say(f"The cycle failed: {explain(error)}")
                next_at = min(next_at, time.monotonic() + _AFTER_A_FAILURE_SECONDS)
            self._stopping.wait(next_at - time.monotonic())

    def stop(self) -> None:
        self._stopping.set()
        if self._cycle:
            self._cycle.stop()


def describe_cycle(cycle: Cycle, failures: Sequence[Failure]) -> list[str]:
    """The lines that tell the user how a cycle ended."""
    lines = [
        f"Cycle {cycle.id} complete: collected {cycle.collected_count:,} of {counted(cycle.discovered_count, 'table')}."
    ]
    for failure in failures[:_SHOWN_FAILURES]:
        lines.append(f"  {failure.subject}: {failure.error}")
    if len(failures) > _SHOWN_FAILURES:
        lines.append(f"  and {len(failures) - _SHOWN_FAILURES:,} more failures")
    return lines
