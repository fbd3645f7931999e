"""Runs cycles in this process. A cycle lists the catalogs and collects each table. A thread pool replaces SQS."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from functools import partial

from icelens.clock import utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_cycle
from icelens.collection.cycles.jobs import MAX_DELIVERIES, Message, Postponed, run_message
from icelens.collection.cycles.starting import start_cycle
from icelens.errors import NotFound, StoreUnavailable, explain
from icelens.local.background import Background
from icelens.models.cycles import Cycle, Failure
from icelens.store.read.cycles import find_cycle, list_failures
from icelens.store.write.cycles import LateErrors, find_started
from icelens.store.write.schema import migrate
from icelens.text import counted

INTERVAL_SECONDS = 900
_WORKERS = 8
_JOB_SECONDS = 300
_LISTING_SECONDS = 600
_RETRY_SECONDS = 1
_PROGRESS_SECONDS = 15
_AFTER_A_FAILURE_SECONDS = 60
_STORE_FAULTS_THAT_END_A_CYCLE = 40  # in a row. The store is down or full, so the other jobs would fail too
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
        self._catalog_threads: list[threading.Thread] = []
        self._is_listing = True
        self._job_count = 0
        self._done_count = 0
        self._store_faults_in_a_row = 0
        self._last_fault: str | None = None

    def run(self) -> tuple[Cycle, list[Failure]]:
        """Run the cycle, and return it with its failures. The tables that were not tried by its end are late."""
        scheduled_at = utc_now()
        with self._telling_progress():
            try:
                with self._deadline(_LISTING_SECONDS) as deadline:
                    cycle_id = start_cycle(self._collector, scheduled_at, self._start_delivering, deadline)
                self._is_listing = False
                self._wait_for_jobs()
            except BaseException:
                self.stop()
                raise
            finally:
                self._wait_for_jobs()
                self._end(scheduled_at)
        with self._collector.database.transaction() as tx:
            if not (cycle := find_cycle(tx, cycle_id)):
                raise NotFound(f"cycle {cycle_id} has been removed")
            return cycle, list_failures(tx, cycle_id)

    def _end(self, scheduled_at: datetime) -> None:
        """End the cycle, if it was opened. It must not wait for its last jobs, as no queue will bring them back."""
        with self._collector.database.transaction() as tx:
            started = find_started(tx, scheduled_at)
        if started:
            cause = f" ({self._last_fault})" if self._last_fault else ""
            error = f"the cycle ended before the table was collected{cause}"
            abandon_cycle(self._collector, started.id, LateErrors(error, error))

    def _start_delivering(self, messages: Sequence[Message]) -> None:
        """Start one catalog's jobs. They get threads of their own, so that one catalog's outage holds up no other."""
        self._job_count += len(messages)
        thread = threading.Thread(target=self._deliver_all, args=[messages])
        self._catalog_threads.append(thread)
        thread.start()

    def _wait_for_jobs(self) -> None:
        for thread in self._catalog_threads:
            thread.join()

    def _deliver_all(self, messages: Sequence[Message]) -> None:
        """Deliver each message once, and then again those that failed, as SQS would."""
        ends_at = self._ends_at
        with ThreadPoolExecutor(_WORKERS) as pool:
            for delivery in range(1, MAX_DELIVERIES + 1):
                if not messages or self._stopping.wait(_RETRY_SECONDS * (delivery - 1)):
                    return
                errors = pool.map(partial(self._deliver, delivery=delivery, ends_at=ends_at), messages)
                failed = [(message, error) for message, error in zip(messages, errors, strict=True) if error]
                failed.sort(key=lambda each: not isinstance(each[1], Postponed))  # those that have had no turn go first
                messages = [message for message, _ in failed]
                ends_at = min(ends_at, time.monotonic() + INTERVAL_SECONDS)

    def _deliver(self, message: Message, delivery: int, ends_at: float) -> Exception | None:
        """Run one job if there is still time. Returns its error if it should be delivered again."""
        is_store_down = self._store_faults_in_a_row >= _STORE_FAULTS_THAT_END_A_CYCLE
        if is_store_down or self._stopping.is_set() or time.monotonic() > ends_at:
            return None
        try:
            with self._deadline(_JOB_SECONDS) as deadline:
                run_message(self._collector, message, delivery, deadline)
        except Postponed as error:
            return error
        except Exception as error:  # as in SQS, whatever fails a job brings it back
            self._note_fault(error)
            if isinstance(error, StoreUnavailable):
                self._store_faults_in_a_row += 1
            return error
        self._done_count += 1
        self._store_faults_in_a_row = 0
        return None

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
                if self._is_listing and self._done_count == self._job_count:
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
    own_faults = [failure for failure in failures if not failure.late]
    for failure in own_faults[:_SHOWN_FAILURES]:
        lines.append(f"  {failure.subject}: {failure.error}")
    if len(own_faults) > _SHOWN_FAILURES:
        lines.append(f"  and {len(own_faults) - _SHOWN_FAILURES:,} more failures")
    if late := next((failure for failure in failures if failure.late), None):
        lines.append(f"  {counted(cycle.abandoned_count, 'late table')}, such as {late.subject}: {late.error}")
    return lines
