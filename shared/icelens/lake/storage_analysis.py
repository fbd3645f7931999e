"""Analyses one table's storage, for the commands and for the background jobs that do so on a schedule.

There are two steps. The *accounting* reads every snapshot's manifests, and works out which files each snapshot keeps.
The *audit* lists the table's folders, and finds orphans and missing files. What the accounting reads goes into the
*storage log*, a record of the files in each manifest, which a later run can reuse.
"""

from collections.abc import Callable
from dataclasses import replace

from icelens.analysis.storage.erasure import oldest_kept_deletion_ms
from icelens.analysis.surroundings.reachable_files import NOT_ACCOUNTED, StorageRecord
from icelens.analysis.table import Table
from icelens.clock import Deadline
from icelens.errors import IceLensError, UnsupportedTable
from icelens.iceberg import limits
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import read_manifest_lengths
from icelens.iceberg.storage.expired import ExpiredFiles, find_expired
from icelens.iceberg.storage.live_file_check import live_hashes
from icelens.iceberg.storage.orphans import Audit, Leftovers
from icelens.iceberg.storage.reachability import Reachability, find_reachability, list_path_of
from icelens.iceberg.storage.storage_log import StorageLog
from icelens.lake.accounting import Accountant, AccountedTable, ShowProgress
from icelens.lake.audit import continue_audit
from icelens.lake.catalogs.base import OpenedTable, Pointer, TableSource


class StorageAnalysis:
    """One run of the accounting and the audit for a table, under one deadline.

    After an error, `log` and `audit_under_way` have the progress from which a later run can resume.
    """

    def __init__(
        self,
        open_table: Callable[[], OpenedTable],
        catalog: TableSource | None,
        deadline: Deadline,
        load_log: Callable[[Placement], StorageLog] = StorageLog,
        show: ShowProgress = lambda step, done, total: None,
    ) -> None:
        self._catalog = catalog
        self._deadline = deadline
        self._accountant = Accountant(open_table, load_log, show)
        self._table: AccountedTable | None = None
        self.expired: ExpiredFiles | None = None  # the files of snapshots expired since the last accounting
        self.has_compacted_the_log = False  # if so, the stored log must be replaced and not extended
        self.audit_under_way: Audit | None = None

    @property
    def log(self) -> StorageLog | None:
        """The storage log, which records the contents of every manifest read so far."""
        return self._accountant.log

    def account(self, earlier: StorageRecord = NOT_ACCOUNTED) -> tuple[Pointer, Reachability]:
        """Runs the accounting. Returns which metadata file it read, and which files the snapshots keep.

        It also sets `expired` to what has expired since the `earlier` accounting. If most of the storage log is about
        expired snapshots, it shrinks the log to the snapshots that remain.
        """
        table = self._accountant.account(self._deadline)
        list_paths = list(dict.fromkeys(map(list_path_of, table.metadata.snapshots.values())))
        if earlier.accounted_at and earlier.reachability and earlier.reachability.placement == table.log.placement:
            self.expired = find_expired(table.log, earlier.reachability.list_marks, list_paths, earlier.accounted_at)
        if table.log.is_mostly_unreachable(list_paths):
            self._accountant.log = table.log.compacted_to(list_paths)
            self.has_compacted_the_log = True
            table = table._replace(log=self._accountant.log)
        self._table = table
        return table.opened.pointer, find_reachability(table.metadata, table.log)

    def record(self, judged: Table | None, audits: bool) -> StorageRecord:
        """Runs the accounting, and the audit if `audits` is set, and returns the table's updated storage record.

        `judged` is the table as it was known before this run, with the earlier record. If a step fails, the record gets
        its error and keeps its earlier figures, because a safety check may depend on them.
        """
        earlier = judged.surroundings.storage if judged else NOT_ACCOUNTED
        try:
            pointer, reachability = self.account()
            record = earlier._replace(reachability=reachability, accounted_at=pointer.read_at, error=None)
        except IceLensError as error:
            record = earlier._replace(error=str(error))
        if not audits:
            return record
        accounted = judged and replace(judged, surroundings=replace(judged.surroundings, storage=record))
        try:
            return record._replace(audit=self.audit(accounted), audit_error=None)
        except IceLensError as error:
            return record._replace(audit_error=str(error))

    def split_by_deletion(self, expired: ExpiredFiles) -> tuple[ExpiredFiles, ExpiredFiles] | None:
        """Splits an expiry's files into those that are gone and those that are left. None if a look-up fails.

        PyIceberg's expiry leaves every file behind, and others may delete only the metadata. So a sample of each group
        is looked up. A group that has no sample counts as left.
        """
        files = self.read_current().opened.files
        deleted = ExpiredFiles(expired.since, [])
        left = ExpiredFiles(expired.since, [])
        try:
            for group in expired.groups:
                paths = group.sample_paths
                is_gone = paths and all(files.look_up(path, self._deadline) is None for path in paths)
                (deleted if is_gone else left).groups.append(group)
        except IceLensError:
            return None
        return deleted, left

    def read_current(self) -> AccountedTable:
        """Returns the accounted table or, without a successful accounting, reads only its current snapshot.

        A table that has lost old files may have lost live ones too, so it is still worth auditing.
        """
        if self._table is None:
            self._accountant.current_snapshot_only = True
            self._table = self._accountant.account(self._deadline)
        return self._table

    def read_manifest_list(self) -> None:
        """Reads the current manifest list again, even if the log has it, and raises if that fails.

        This detects a lost manifest list even for a table whose folders cannot be listed.
        """
        table = self.read_current()
        snapshot = table.metadata.current_snapshot
        if snapshot and snapshot.manifest_list:
            data = table.opened.files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, self._deadline)
            read_manifest_lengths(data)

    def audit(self, judged: Table | None, earlier_part: Audit | None = None) -> Audit:
        """Runs the audit, or resumes `earlier_part` if the table's UUID and folders have not changed.

        `judged` is the table as it was known before this run. It tells which deleted rows the snapshots still contain.
        """
        table = self.read_current()
        placement = table.metadata.placement
        if placement.is_in_a_table_bucket or (self._catalog and self._catalog.is_s3_tables):
            raise UnsupportedTable(
                "S3 Tables does not let a table's files be listed, so IceLens cannot look for orphans or missing "
                "files; S3 Tables removes orphans itself, unless its unreferenced file removal is turned off"
            )
        audit = earlier_part
        if audit is None or audit.placement != placement:
            audit = Audit(
                placement,
                table.opened.pointer.read_at,
                Leftovers(table.metadata.updated_ms),
                oldest_kept_deletion_ms(judged, table.metadata) if judged else 0,
                foreign_orphan_bytes=0,
                unseen=live_hashes(table.metadata, table.log),
            )
        self.audit_under_way = audit
        continue_audit(audit, table, self._accountant, self._deadline)
        if judged and judged.audit:
            audit.note_removal_since(judged.audit)
        return audit
