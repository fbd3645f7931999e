"""Accounts for a table's storage and audits its location, in a job apart from any cycle."""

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
from icelens.iceberg.storage.orphans import Audit
from icelens.iceberg.storage.storage_log import StorageLog
from icelens.inspection.store import load_collected_report
from icelens.lake.storage_analysis import StorageAnalysis
from icelens.models.base import TableMessage
from icelens.store.database import Transaction
from icelens.store.read.storage import load_storage
from icelens.store.read.tables import StoredTable, find_table
from icelens.store.write import reports, storage
from icelens.store.write.storage import SavedLog, StorageState

MOST_OUTSTANDING = 1_000  # which also bounds what a cycle's storage jobs can cost
_REST_FACTOR = 200  # a table that took a minute is left alone for over three hours
_DAY = timedelta(days=1)
_AFTER_A_PASSING_FAULT = timedelta(minutes=30)
_SHARE_WORTH_AN_AUDIT = 0.1  # less waits for up to a day, so that hourly expiries cause no hourly listings


class StorageJob(TableMessage):
    pass


def claim_storage_jobs(collector: Collector) -> list[StorageJob]:
    with collector.database.transaction() as tx:
        names = storage.claim_due_tables(tx, utc_now(), MOST_OUTSTANDING, collector.settings.audit_days > 0)
    return [StorageJob(namespace=name.namespace, table_name=name.name) for name in names]


def queue_storage_jobs(collector: Collector, send: Callable[[Sequence[StorageJob]], None]) -> None:
    """The jobs that the queue refuses are due again in the next cycle."""
    jobs = claim_storage_jobs(collector)
    try:
        send(jobs)
    except JobsRefused as error:
        refused = set(error.jobs)
        with collector.database.transaction() as tx:
            storage.release_unsent(tx, [job.table for job in jobs if job in refused])
        raise


def run_storage_job(collector: Collector, job: StorageJob, deadline: Deadline, audits_now: bool = False) -> str | None:
    """Returns what went wrong, which is also stored. Only the store's faults are raised."""
    with collector.database.transaction() as tx:
        stored = find_table(tx, job.table)
        if stored is None:
            return f"{job.table} has not been collected"
        state = storage.load_state(tx, stored.id)

    work = _Work(collector, stored, state, deadline)
    started = time.monotonic()
    fault = work.account()
    rest = _wait_after(fault) if fault else min(_DAY, _REST_FACTOR * timedelta(seconds=time.monotonic() - started))
    if work.is_readable and (audits_now or work.is_audit_due()):
        fault = work.audit() or fault

    with collector.database.transaction() as tx:
        if work.has_lost_metadata:  # the caches would hide that for as long as the table is idle
            reports.distrust_caches(tx, stored.id)
        storage.release(tx, stored.id, utc_now() + rest)
    return str(fault) if fault else None


def give_up_storage_job(collector: Collector, job: StorageJob) -> None:
    with collector.database.transaction() as tx:
        if stored := find_table(tx, job.table):
            error = "the storage job died without a result: it most likely ran out of memory"
            storage.save_accounting_error(tx, stored.id, error)
            storage.release(tx, stored.id, utc_now() + _DAY)


def _wait_after(fault: IceLensError) -> timedelta:
    if isinstance(fault, OutOfTime):
        return timedelta()
    return _AFTER_A_PASSING_FAULT if isinstance(fault, Unavailable) else _DAY


def _shows_a_loss(fault: IceLensError | None) -> bool:
    return isinstance(fault, UnreadableTable) and not isinstance(fault, PastALimit)


def _attempt(step: Callable[[], object]) -> IceLensError | None:
    """The table's own faults are results. Only the store's are raised."""
    try:
        step()
    except StoreUnavailable:
        raise
    except Exception as error:
        return as_known_error(error)
    return None


class _Work:
    """Saves what one visit to a table's storage finds."""

    def __init__(self, collector: Collector, stored: StoredTable, state: StorageState, deadline: Deadline) -> None:
        catalog = collector.catalogs.of(stored.name)
        self._database = collector.database
        self._collector = collector
        self._stored = stored
        self._state = state
        self._saved_log = SavedLog(collector.database, stored.id)
        open_table = partial(catalog.open_table, stored.name, deadline)
        self._visit = StorageAnalysis(open_table, catalog, deadline, self._saved_log.load)
        self.is_readable = True  # its current snapshot, at least
        self.has_lost_metadata = False
        self._judged: Report | None = None

    def account(self) -> IceLensError | None:
        fault = _attempt(self._account)
        if fault is None:
            return None
        with self._database.transaction() as tx:
            storage.save_accounting_error(tx, self._stored.id, str(fault))
        log = self._visit.log
        if isinstance(fault, Unavailable):
            self.is_readable = False
            if log:
                self._saved_log.save(log)  # so that the next job goes on from here
            return fault
        if log and len(log.sizes) > limits.ACCOUNTED_FILES:  # many may have expired, so start afresh next time
            self._saved_log.save(StorageLog(log.placement), replaces=True)
        fault_of_the_current = _attempt(self._visit.read_current)
        self.is_readable = fault_of_the_current is None
        self.has_lost_metadata = _shows_a_loss(fault_of_the_current)
        return fault

    def _account(self) -> None:
        with self._database.transaction() as tx:
            earlier = load_storage(tx, self._stored.id)
        pointer, reachability = self._visit.account(earlier)
        table = self._visit.read_current()
        self._saved_log.save(table.log, replaces=self._visit.has_compacted_the_log)

        expiries = []
        undeleted = earlier.reachability.undeleted if earlier.reachability else None
        if undeleted and earlier.accounted_at and self._visit.were_files_deleted(undeleted):  # it was still deleting
            expiries.append(SeenExpiry(undeleted, True, 0, earlier.accounted_at))
        expired = self._visit.expired
        has_deleted = self._visit.were_files_deleted(expired) if expired else None
        if expired and has_deleted is not None:
            expiries.append(SeenExpiry(expired, has_deleted, table.metadata.updated_ms, pointer.read_at))
            reachability.undeleted = None if has_deleted else expired

        with self._database.transaction() as tx:
            if expiries:
                self._record_freed(tx, earlier.accounted_at, expiries)
            storage.save_accounting(tx, self._stored.id, pointer.version, pointer.read_at, reachability)
            if self._interval and earlier.audit and reachability.undeleted:
                self._amend_audit(tx, earlier.audit, reachability.undeleted.files.size_bytes)
            self._judge_again(tx)

    def _record_freed(self, tx: Transaction, accounted_at: datetime | None, expiries: list[SeenExpiry]) -> None:
        reports.lock_report(tx, self._stored.id)
        if report := self._load_collected(tx):
            record_freed(tx, self._stored.id, report.table, accounted_at, expiries)

    def _amend_audit(self, tx: Transaction, audit: Audit, undeleted_bytes: int) -> None:
        audit.undeleted_bytes += undeleted_bytes
        is_much = audit.undeleted_bytes >= _SHARE_WORTH_AN_AUDIT * audit.listed.size_bytes
        storage.amend_audit(tx, self._stored.id, audit, utc_now() if is_much else audit.started_at + _DAY)
        self._state = storage.load_state(tx, self._stored.id)

    def is_audit_due(self) -> bool:
        now = utc_now()
        due_at = self._state.audit_due_at
        if not self._interval:
            return False
        if due_at is None or due_at > now + 2 * max(self._interval, _DAY):
            return True  # it is the first, or the interval or the clock has changed
        return due_at <= now or self._state.has_missing_files

    def audit(self) -> IceLensError | None:
        fault = _attempt(
            partial(self._visit.audit, self._judged.table if self._judged else None, self._state.audit_under_way)
        )
        audit = self._visit.audit_under_way
        if fault and not isinstance(fault, Unavailable):
            is_missing = isinstance(fault, MissingObject)
            self.has_lost_metadata = is_missing or _shows_a_loss(_attempt(self._visit.read_manifest_list))
        now = utc_now()
        with self._database.transaction() as tx:
            if isinstance(fault, Unavailable):
                storage.schedule_audit(tx, self._stored.id, now + _wait_after(fault), audit)
                return fault
            if fault:
                storage.save_audit_error(tx, self._stored.id, str(fault), now)
            elif audit:
                audit.undeleted_bytes = self._count_still_undeleted(tx, audit)
                storage.save_audit(tx, self._stored.id, audit, now)
                self._judge_again(tx)
                self.has_lost_metadata = audit.has_lost_metadata
            storage.schedule_audit(tx, self._stored.id, now + self._time_to_next_audit(audit))
        return fault

    def _count_still_undeleted(self, tx: Transaction, audit: Audit) -> int:
        """What an expiry left behind is no orphan until it is three days old."""
        earlier = load_storage(tx, self._stored.id).audit
        undeleted_bytes = min(earlier.undeleted_bytes if earlier else 0, audit.young_bytes)
        return undeleted_bytes if undeleted_bytes >= _SHARE_WORTH_AN_AUDIT * audit.listed.size_bytes else 0

    def _judge_again(self, tx: Transaction) -> None:
        """In the transaction that saves a finding, so that no report lags behind it if the job is killed."""
        # What was true all along is no change, so a new fleet pages nobody.
        is_news = bool(self._state.accounted_at or self._state.audited_at)
        judged = judge_again(tx, self._collector, self._stored, is_news)
        self._judged = judged or self._load_collected(tx)

    def _load_collected(self, tx: Transaction) -> Report | None:
        catalog = self._collector.catalogs.of(self._stored.name).names
        return load_collected_report(tx, self._stored, catalog, self._collector.settings, now=None)

    @property
    def _interval(self) -> timedelta:
        """Only an audit shows that deleted rows are gone, so a table with a deadline has one every day."""
        interval = timedelta(days=self._collector.settings.audit_days)
        return min(interval, _DAY) if self._judged and self._judged.table.properties[ERASE_WITHIN] else interval

    def _time_to_next_audit(self, audit: Audit | None) -> timedelta:
        issues = self._judged.open_issues if self._judged else {}
        has_storage_issue = "reclaimable_storage" in issues or "maintenance_blocked" in issues
        has_findings = audit and (
            audit.missing_count or audit.undeleted_bytes or (audit.orphans.size_bytes and has_storage_issue)
        )
        if has_findings or self._state.has_missing_files:
            return min(_DAY, self._interval)  # so that an issue ends soon after its cure
        if self._state.audited_at is None:  # a fleet's first audits come together, and the later ones are spread out
            return self._interval * random.uniform(1 / 7, 1)
        return self._interval
