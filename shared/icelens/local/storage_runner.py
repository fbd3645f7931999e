"""Runs storage jobs in this process, in threads that no cycle waits for."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from icelens.clock import Deadline
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import refresh_usage
from icelens.collection.storage.jobs import StorageJob, claim_storage_jobs, run_storage_job
from icelens.errors import explain
from icelens.store.write.storage import release_all

_WORKERS = 2
_JOB_SECONDS = 300


class StorageRunner:
    def __init__(
        self, collector: Collector, say: Callable[[str], None], after: Callable[[], None] = lambda: None
    ) -> None:
        self._collector = collector
        self._say = say
        self._after = after
        self._wanted = threading.Event()
        self._is_stopping = False
        self._deadlines: set[Deadline] = set()

    def run_due_jobs(self) -> None:
        """Each table at most once, so that one that keeps running out of time cannot hold this up."""
        done: set[StorageJob] = set()
        with ThreadPoolExecutor(_WORKERS) as pool:
            try:
                while jobs := [job for job in claim_storage_jobs(self._collector) if job not in done]:
                    list(pool.map(self._run, jobs))
                    if self._is_stopping:
                        break
                    done.update(jobs)
            except KeyboardInterrupt:
                self.stop()
                raise
            finally:
                with self._collector.database.transaction() as tx:
                    release_all(tx)  # no queue holds the jobs that were claimed and not run
        if done:
            refresh_usage(self._collector)

    def run_when_woken(self) -> None:
        while self._wanted.wait() and not self._is_stopping:
            self._wanted.clear()
            try:
                self.run_due_jobs()
                self._after()
            except Exception as error:
                if not self._is_stopping:
                    self._say(f"The storage jobs failed: {explain(error)}")

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        self._is_stopping = True
        self._wanted.set()
        for deadline in self._deadlines.copy():
            deadline.expire()

    def _run(self, job: StorageJob) -> None:
        if self._is_stopping:
            return
        deadline = Deadline(_JOB_SECONDS)
        self._deadlines.add(deadline)
        try:
            run_storage_job(self._collector, job, deadline)
        finally:
            self._deadlines.discard(deadline)
