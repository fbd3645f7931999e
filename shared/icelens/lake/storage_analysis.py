"""Accounts for a table's storage, and then audits its location. Storage jobs and commands both come here."""

from collections.abc import Callable
from contextlib import suppress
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
    """After an error, `log` and `audit_under_way` hold the progress that a later visit can go on from."""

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
        self.expired: ExpiredFiles | None = None
        self.has_compacted_the_log = False
        self.audit_under_way: Audit | None = None

    @property
    def log(self) -> StorageLog | None:
        return self._accountant.log

    def account(self, earlier: StorageRecord = NOT_ACCOUNTED) -> tuple[Pointer, Reachability]:
        table = self._accountant.account(self._deadline)
        list_paths = list(dict.fromkeys(map(list_path_of, table.metadata.snapshots.values())))
        if earlier.accounted_at and earlier.reachability and earlier.reachability.placement == table.log.placement:
            self.expired = find_expired(table.log, earlier.reachability.list_marks, list_paths, earlier.accounted_at)
        if table.log.is_mostly_unreachable(list_paths):
            self._accountant.log = table.log.reduced_to(list_paths)
            self.has_compacted_the_log = True
            table = table._replace(log=self._accountant.log)
        self._table = table
        return table.opened.pointer, find_reachability(table.metadata, table.log)

    def record(self, judged: Table | None, audits: bool) -> StorageRecord:
        """Accounts, and perhaps audits. Where either fails, the earlier figures stay, as a guard may rest on them."""
        earlier = judged.surroundings.storage if judged else NOT_ACCOUNTED
        try:
            pointer, reachability = self.account()
            record = earlier._replace(reachability=reachability, accounted_at=pointer.read_at, error=None)
        except IceLensError as error:
            record = earlier._replace(error=str(error))
        accounted = judged and replace(judged, surroundings=replace(judged.surroundings, storage=record))
        try:
            return record._replace(audit=self.audit(accounted), audit_error=None) if audits else record
        except IceLensError as error:
            return record._replace(audit_error=str(error))

    def were_files_deleted(self, expired: ExpiredFiles) -> bool | None:
        """Whether an expiry deleted its files, which PyIceberg's does not. None if its manifest lists do not tell."""
        files = self.read_current().opened.files
        with suppress(IceLensError):
            answers = {files.look_up(path, self._deadline) is None for path in expired.lists}
            return answers.pop() if len(answers) == 1 else None
        return None

    def read_current(self) -> AccountedTable:
        """Where the accounting failed, reads the current snapshot alone: a table that lost old files may lose more."""
        if self._table is None:
            self._accountant.reads_only_the_current = True
            self._table = self._accountant.account(self._deadline)
        return self._table

    def read_manifest_list(self) -> None:
        """Reads the current one again, whatever the log knows of it. Where no listing works, this shows a loss."""
        table = self.read_current()
        snapshot = table.metadata.current_snapshot
        if snapshot and snapshot.manifest_list:
            data = table.opened.files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, self._deadline)
            read_manifest_lengths(data)

    def audit(self, judged: Table | None, earlier_part: Audit | None = None) -> Audit:
        """`judged` is the table as it was before this visit, and tells which deleted rows its snapshots hold."""
        table = self.read_current()
        placement = table.metadata.placement
        if placement.is_in_a_table_bucket or (self._catalog and self._catalog.is_s3_tables):
            raise UnsupportedTable(
                "S3 Tables does not let a table's files be listed, and removes unreferenced ones itself"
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
        return audit
