"""Queues and runs storage jobs. They have their own queue, so that no round of collection (cycle) waits for them.

A job does one table's storage accounting, which works out the files that each snapshot keeps. When one is due, it also
does an audit, which lists the table's folders to find orphan and missing files. The storage log caches the files of
each manifest, so that an accounting reads only the new manifests.

"Undeleted" files are those that a snapshot expiry should have deleted, but left in storage.
"""

import random
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from icelens.analysis.policy.properties import ERASE_WITHIN
from icelens.analysis.report import Report
from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.collect import judge_again
from icelens.collection.cycles.runs import SeenExpiry, record_freed
from icelens.collection.sqs import JobsRefused
from icelens.errors import (
    IceLensError,
    MissingObject,
    OutOfTime,
    PastALimit,
    StoreUnavailable,
    Unavailable,
    UnreadableTable,
    as_known_error,
)
from icelens.iceberg import limits
from icelens.iceberg.locations import comparable_key
from icelens.iceberg.storage.orphans import Audit
from icelens.iceberg.storage.reachability import Reachability
from icelens.iceberg.storage.storage_log import StorageLog
from icelens.inspection.store import load_collected_report
from icelens.lake.storage_analysis import StorageAnalysis
from icelens.models.base import TableMessage
from icelens.store.database import Transaction
from icelens.store.read.storage import load_storage
from icelens.store.read.tables import StoredTable, find_table
from icelens.store.write import reports, storage
from icelens.store.write.former_folders import forget_folders_within, take_back
from icelens.store.write.storage import SavedLog, StorageJobState

MOST_OUTSTANDING = 1_000  # jobs queued at once, which also bounds what one cycle's storage jobs can cost
_WAIT_FACTOR = 200  # a table's next job waits this many times as long as its accounting took, up to a day
_DAY = timedelta(days=1)
_WAIT_AFTER_AN_OUTAGE = timedelta(minutes=30)
# If expiries leave this share of a table's bytes undeleted, it is audited at once. For less, the audit waits for up to
# a day, so that hourly expiries do not cause hourly listings.
_SHARE_WORTH_AN_AUDIT = 0.1


class StorageJob(TableMessage):
    """The queue message for one table's storage job."""


def claim_storage_jobs(collector: Collector) -> list[StorageJob]:
    """Returns a job for each table that needs one, and marks those tables as queued."""
    with collector.database.transaction() as tx:
        names = storage.claim_due_tables(tx, utc_now(), MOST_OUTSTANDING, collector.settings.audit_days > 0)
    return [StorageJob(namespace=name.namespace, table_name=name.name) for name in names]


def queue_storage_jobs(collector: Collector, send: Callable[[Sequence[StorageJob]], None]) -> None:
    """Claims the jobs that are due, and passes them to `send`. Any that the queue refuses are due again next cycle."""
    jobs = claim_storage_jobs(collector)
    try:
        send(jobs)
    except JobsRefused as error:
        refused = set(error.jobs)
        with collector.database.transaction() as tx:
            storage.release_unsent(tx, [job.table for job in jobs if job in refused])
        raise


def run_storage_job(collector: Collector, job: StorageJob, deadline: Deadline, audits_now: bool = False) -> str | None:
    """Runs one table's storage job. `audits_now` audits the table even if no audit is due.

    Returns the error if there was one, which is also stored. Only `StoreUnavailable` is raised.
    """
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        if stored is None:
            return f"{job.table} has not been collected yet. Check the name, and collect the table first."
        state = storage.load_state(tx, stored.id)

    run = _StorageJobRun(collector, stored, state, deadline)
    started = time.monotonic()
    fault = run.account()
    duration = timedelta(seconds=time.monotonic() - started)
    wait = _wait_after(fault) if fault else min(_DAY, _WAIT_FACTOR * duration)
    if run.is_readable and (audits_now or run.is_audit_due()):
        fault = run.audit() or fault

    with collector.database.transaction() as tx:
        if run.has_lost_metadata:  # collection would go on using its caches, and not notice, until a new commit
            reports.invalidate_caches(tx, stored.id)
        storage.release(tx, stored.id, utc_now() + wait)
    return str(fault) if fault else None


def give_up_storage_job(collector: Collector, job: StorageJob) -> None:
    """Records the failure of a job that keeps killing its worker, and puts off the table's next job for a day."""
    with collector.database.transaction() as tx:
        if stored := find_table(tx, job.table):
            error = (
                "the storage job died without a result: it most likely ran out of memory. It is tried again in a day. "
                "If it dies again, raise storage_workers.memory_mib."
            )
            storage.save_accounting_error(tx, stored.id, error)
            storage.release(tx, stored.id, utc_now() + _DAY)


def _wait_after(fault: IceLensError) -> timedelta:
    """Returns how long to wait before trying again. A job that ran out of time can go on at once."""
    if isinstance(fault, OutOfTime):
        return timedelta()
    return _WAIT_AFTER_AN_OUTAGE if isinstance(fault, Unavailable) else _DAY


def _means_lost_metadata(fault: IceLensError | None) -> bool:
    """Returns whether an error means that a metadata file is missing or damaged, and not just too large to read."""
    return isinstance(fault, UnreadableTable) and not isinstance(fault, PastALimit)


def _attempt(step: Callable[[], object]) -> IceLensError | None:
    """Runs a step, and returns its error instead of raising it. Only `StoreUnavailable` is raised."""
    try:
        step()
    except StoreUnavailable:
        raise
    except Exception as error:
        return as_known_error(error)
    return None


class _StorageJobRun:
    """One run of a storage job: the accounting, perhaps an audit, and the saving of what they find."""

    def __init__(self, collector: Collector, stored: StoredTable, state: StorageJobState, deadline: Deadline) -> None:
        catalog = collector.catalogs.of(stored.name)
        self._database = collector.database
        self._collector = collector
        self._stored = stored
        self._state = state
        self._saved_log = SavedLog(collector.database, stored.id)
        open_table = partial(catalog.open_table, stored.name, deadline)
        self._analysis = StorageAnalysis(open_table, catalog, deadline, self._saved_log.load)
        self.is_readable = True  # at least the table's current snapshot can be read
        self.has_lost_metadata = False  # a metadata file of the current snapshot is missing or damaged
        self._report: Report | None = None  # the table's report, once this job has saved a result

    def account(self) -> IceLensError | None:
        """Does the accounting, saves its result or its error, and returns the error if there was one.

        After an error that is not an outage, it checks whether the current snapshot can still be read.
        """
        fault = _attempt(self._account)
        if fault is None:
            return None
        with self._database.transaction() as tx:
            storage.save_accounting_error(tx, self._stored.id, str(fault))
        log = self._analysis.log
        if isinstance(fault, Unavailable):
            self.is_readable = False
            if log:
                self._saved_log.save(log)  # so that the next job goes on from here
            return fault
        # The log has more files than an accounting may hold. Many may have expired, so start afresh next time.
        if log and len(log.sizes) > limits.ACCOUNTED_FILES:
            self._saved_log.save(StorageLog(log.placement), replaces=True)
        current_snapshot_fault = _attempt(self._analysis.read_current)
        self.is_readable = current_snapshot_fault is None
        self.has_lost_metadata = _means_lost_metadata(current_snapshot_fault)
        return fault

    def _account(self) -> None:
        """Does the accounting, and saves it with what any expiries since the previous one have freed."""
        with self._database.transaction() as tx:
            earlier = load_storage(tx, self._stored.id)
        pointer, reachability = self._analysis.account(earlier)
        table = self._analysis.read_current()
        self._saved_log.save(table.log, replaces=self._analysis.has_compacted_the_log)

        expiries = []
        newly_undeleted_bytes = 0
        left_before = earlier.reachability.left_behind if earlier.reachability else None
        # The previous job found an expiry's files still there. Any that are gone now were deleted late.
        if left_before and (split := self._analysis.split_by_deletion(left_before)):
            deleted, _ = split
            if deleted.groups:
                expiries.append(SeenExpiry(deleted, table.metadata.updated_ms, pointer.read_at, was_seen_before=True))
        expired = self._analysis.expired
        if expired and (split := self._analysis.split_by_deletion(expired)):
            deleted, left = split
            expiries.append(SeenExpiry(deleted, table.metadata.updated_ms, pointer.read_at))
            reachability.left_behind = left if left.groups else None
            newly_undeleted_bytes = left.total.size_bytes

        with self._database.transaction() as tx:
            if expiries:
                self._record_freed(tx, earlier.accounted_at, expiries)
            storage.save_accounting(tx, self._stored.id, pointer.version, pointer.read_at, reachability)
            if self._audit_interval and earlier.audit and newly_undeleted_bytes:
                self._amend_audit(tx, earlier.audit, newly_undeleted_bytes)
            if earlier.reachability and earlier.reachability.placement != reachability.placement:
                self._follow_move(tx, earlier.reachability, reachability)
            self._judge_again(tx)

    def _follow_move(self, tx: Transaction, before: Reachability, after: Reachability) -> None:
        """Makes an audit due for a table whose folders have changed, and counts the files that it kept only once."""
        storage.schedule_audit(tx, self._stored.id, utc_now())
        self._state = storage.load_state(tx, self._stored.id)
        kept_bytes = before.referenced_by(set(after.snapshot_ids)).total_bytes
        take_back(tx, comparable_key(before.placement.location), after.placement.comparable_uuid, kept_bytes)

    def _record_freed(self, tx: Transaction, accounted_at: datetime | None, expiries: list[SeenExpiry]) -> None:
        """Adds what these expiries freed to the table's record of maintenance runs."""
        reports.lock_report(tx, self._stored.id)
        if report := self._load_collected(tx):
            record_freed(tx, self._stored.id, report.table, accounted_at, expiries)

    def _amend_audit(self, tx: Transaction, audit: Audit, undeleted_bytes: int) -> None:
        """Adds the bytes that an expiry left undeleted to the stored audit, and brings the next audit forward."""
        audit.undeleted_bytes += undeleted_bytes
        is_worth_an_audit = audit.undeleted_bytes >= _SHARE_WORTH_AN_AUDIT * audit.listed.size_bytes
        storage.amend_audit(tx, self._stored.id, audit, utc_now() if is_worth_an_audit else audit.started_at + _DAY)
        self._state = storage.load_state(tx, self._stored.id)

    def is_audit_due(self) -> bool:
        """Returns whether this job should list the table's folders. While files are missing, every job does."""
        now = utc_now()
        due_at = self._state.audit_due_at
        if not self._audit_interval:
            return False
        if due_at is None or due_at > now + 2 * max(self._audit_interval, _DAY):
            return True  # it is the first audit, or the interval or the clock has changed since it was scheduled
        return due_at <= now or self._state.has_missing_files

    def audit(self) -> IceLensError | None:
        """Does the audit, saves its result or its error, schedules the next, and returns the error if there was one.

        After an outage or a time-out, the unfinished audit is saved for the next job to resume.
        """
        table = self._report.table if self._report else None
        fault = _attempt(partial(self._analysis.audit, table, self._state.audit_under_way))
        audit = self._analysis.audit_under_way
        if fault and not isinstance(fault, Unavailable):
            is_missing = isinstance(fault, MissingObject)
            self.has_lost_metadata = is_missing or _means_lost_metadata(_attempt(self._analysis.read_manifest_list))
        now = utc_now()
        with self._database.transaction() as tx:
            if isinstance(fault, Unavailable):
                storage.schedule_audit(tx, self._stored.id, now + _wait_after(fault), audit)
                return fault
            if fault:
                storage.save_audit_error(tx, self._stored.id, str(fault), now)
            elif audit:
                audit.undeleted_bytes = self._count_still_undeleted(tx, audit)
                audit.other_bytes -= audit.undeleted_bytes
                storage.save_audit(tx, self._stored.id, audit, now)
                self._judge_again(tx)
                if not audit.is_partial and (key := comparable_key(audit.placement.location)):
                    forget_folders_within(tx, key, audit.started_at)
                self.has_lost_metadata = audit.has_lost_metadata
            storage.schedule_audit(tx, self._stored.id, now + self._time_to_next_audit(audit))
        return fault

    def _count_still_undeleted(self, tx: Transaction, audit: Audit) -> int:
        """Returns how many undeleted bytes are still in storage, but too new to be among the audit's orphans.

        A file counts as an orphan only when it is three days old. If the bytes are less than `_SHARE_WORTH_AN_AUDIT` of
        all that the audit listed, this returns zero, and they stay among the audit's `other_bytes`. So they count as
        stored either way.
        """
        earlier = load_storage(tx, self._stored.id).audit
        undeleted_bytes = min(earlier.undeleted_bytes if earlier else 0, audit.young_bytes, audit.other_bytes)
        return undeleted_bytes if undeleted_bytes >= _SHARE_WORTH_AN_AUDIT * audit.listed.size_bytes else 0

    def _judge_again(self, tx: Transaction) -> None:
        """Rebuilds the table's report with the new storage figures.

        This runs in the transaction that saves those figures, so that the report cannot lag behind if the job is
        killed.
        """
        # What a table's first job finds was true all along. It is not a change of health, so it sends no alert.
        records_change = bool(self._state.accounted_at or self._state.audited_at)
        judged = judge_again(tx, self._collector, self._stored, records_change)
        self._report = judged or self._load_collected(tx)

    def _load_collected(self, tx: Transaction) -> Report | None:
        """Builds the table's report from the measurements that collection cached, without saving it."""
        catalog = self._collector.catalogs.of(self._stored.name).names
        return load_collected_report(tx, self._stored, catalog, self._collector.settings, now=None)

    @property
    def _audit_interval(self) -> timedelta:
        """The time between audits, or zero if audits are off.

        A table whose deleted rows must leave storage within a set time (`icelens.erase_within_days`) is audited daily,
        because only an audit shows that their files are really gone.
        """
        interval = timedelta(days=self._collector.settings.audit_days)
        has_erasure_deadline = self._report and self._report.table.properties[ERASE_WITHIN]
        return min(interval, _DAY) if has_erasure_deadline else interval

    def _time_to_next_audit(self, audit: Audit | None) -> timedelta:
        """Returns the wait until the next audit, which is at most a day while the table has a storage problem."""
        issues = self._report.open_issues if self._report else {}
        has_storage_issue = "reclaimable_storage" in issues or "maintenance_blocked" in issues
        has_findings = audit and (
            audit.missing_count or audit.undeleted_bytes or (audit.orphans.size_bytes and has_storage_issue)
        )
        if has_findings or self._state.has_missing_files:
            return min(_DAY, self._audit_interval)  # so that an issue ends soon after it is fixed
        if self._state.audited_at is None:  # all tables' first audits come together, so spread out the second ones
            return self._audit_interval * random.uniform(1 / 7, 1)
        return self._audit_interval
