"""Runs storage jobs in this process, in threads of their own, so that collection does not wait for them.

A storage job works out which files each of a table's snapshots keeps, and at times lists the table's folders. The
walk, which lists what lies outside the tables, runs after them. It covers the tables' own buckets by default.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import refresh_usage
from icelens.collection.storage.jobs import StorageJob, claim_storage_jobs, run_storage_job
from icelens.collection.storage.warehouse_job import claim_warehouse_job, release_warehouse_job, run_warehouse_job
from icelens.errors import explain
from icelens.local.background import Background
from icelens.store.read.warehouse import load_walk_status
from icelens.store.write.storage import release_all

_WORKERS = 2
_JOB_SECONDS = 300
_DEFAULT_WALK_SECONDS = 60  # `icelens collect` waits for the walk, so one that nobody asked for takes short turns


class StorageRunner(Background):
    """Runs the storage jobs that are due each time it is woken. It calls `after` once they end, before the walk."""

    def __init__(
        self, collector: Collector, say: Callable[[str], None], after: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(collector, say)
        self._after = after

    def run_due_jobs(self) -> None:
        """Run jobs until none is due.

        Each table gets at most one job. Otherwise a table that keeps timing out would be due again at once, for ever.
        """
        done: set[StorageJob] = set()
        with ThreadPoolExecutor(_WORKERS) as pool:
            try:
                while jobs := [job for job in claim_storage_jobs(self._collector) if job not in done]:
                    list(pool.map(self._run, jobs))
                    if self._stopping.is_set():
                        break
                    done.update(jobs)
            except KeyboardInterrupt:
                self.stop()
                raise
            finally:
                with self._collector.database.transaction() as tx:
                    release_all(tx)  # no queue will run the jobs that were claimed and not run, so make them due again
        if done:
            refresh_usage(self._collector)
        self._after()
        if not self._stopping.is_set() and claim_warehouse_job(self._collector, has_default=True):
            self._walk()

    def _walk(self) -> None:
        seconds = _JOB_SECONDS if self._collector.settings.warehouse_buckets else _DEFAULT_WALK_SECONDS
        try:
            with self._deadline(seconds) as deadline:
                error = run_warehouse_job(self._collector, deadline, has_default=True)
        except KeyboardInterrupt:
            release_warehouse_job(self._collector)
            raise
        if error:
            self._say(f"The walk of the buckets failed: {error}")
        with self._collector.database.transaction() as tx:
            if load_walk_status(tx).is_under_way and not self._stopping.is_set():
                self._say("The walk of the buckets has not finished. It goes on after the next cycle.")

    def run_when_woken(self) -> None:
        while self._wanted.wait() and not self._stopping.is_set():
            self._wanted.clear()
            try:
                self.run_due_jobs()
            except Exception as error:
                if not self._stopping.is_set():
                    self._say(f"The storage jobs failed: {explain(error)}")

    def _run(self, job: StorageJob) -> None:
        if not self._stopping.is_set():
            with self._deadline(_JOB_SECONDS) as deadline:
                run_storage_job(self._collector, job, deadline)
