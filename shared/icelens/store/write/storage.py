"""Storage jobs: which are due, their logs and their results."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from icelens.analysis.facts import DISTRUSTED
from icelens.clock import latest_credible
from icelens.iceberg.locations import Placement
from icelens.iceberg.storage.orphans import Audit
from icelens.iceberg.storage.reachability import Reachability
from icelens.iceberg.storage.storage_log import LogPart, StorageLog
from icelens.names import TableName
from icelens.store.database import Database, Transaction, one_row
from icelens.store.read.storage import pack, unpack
from icelens.text import printable

LEASE = timedelta(hours=6)  # a job that has given no result by then is taken for lost
_MAX_PARTS = 100


class StorageState(NamedTuple):
    accounted_at: datetime | None
    audited_at: datetime | None  # when the last audit ended, well or not
    audit_due_at: datetime | None
    audit_under_way: Audit | None
    has_missing_files: bool


def claim_due_tables(tx: Transaction, now: datetime, most: int, audits: bool) -> list[TableName]:
    """Those that have waited longest, so that at most `most` jobs are outstanding."""
    rows = tx.execute(
        """WITH due AS (
               SELECT id, namespace, table_name, greatest(queued_at, account_after) AS since
               FROM tables JOIN facts f ON f.table_id = id LEFT JOIN storage s ON s.table_id = id
               WHERE dropped_at IS NULL AND coalesce(queued_at NOT BETWEEN %(lost_before)s AND %(latest)s, true)
                 AND coalesce(account_after <= %(now)s OR account_after > %(now)s + interval '25 hours', true)
                 AND ((s.pointer_version IS DISTINCT FROM f.pointer_version AND f.pointer_version <> %(distrusted)s)
                      OR (%(audits)s AND coalesce(audit_due_at <= %(now)s, true)))
               ORDER BY since NULLS FIRST, id
               LIMIT greatest(0, %(most)s - (SELECT count(*) FROM storage
                                             WHERE queued_at BETWEEN %(lost_before)s AND %(latest)s))),
           claimed AS (
               INSERT INTO storage (table_id, queued_at) SELECT id, %(now)s FROM due ORDER BY id
               ON CONFLICT (table_id) DO UPDATE SET queued_at = excluded.queued_at)
           SELECT namespace, table_name FROM due ORDER BY since NULLS FIRST, id""",
        {
            "now": now,
            "lost_before": now - LEASE,
            "latest": latest_credible(now),
            "most": most,
            "audits": audits,
            "distrusted": DISTRUSTED,
        },
    )
    return [TableName(tuple(row["namespace"]), row["table_name"]) for row in rows]


def release_all(tx: Transaction) -> None:
    tx.execute("UPDATE storage SET queued_at = NULL WHERE queued_at IS NOT NULL")


def release_unsent(tx: Transaction, names: Sequence[TableName]) -> None:
    tx.execute(
        """UPDATE storage SET queued_at = NULL FROM tables
           WHERE id = table_id AND (database, table_name) IN (SELECT * FROM unnest(%s::text[], %s::text[]))""",
        [[name.database for name in names], [name.name for name in names]],
    )


def release(tx: Transaction, table_id: int, account_after: datetime) -> None:
    tx.execute("UPDATE storage SET queued_at = NULL, account_after = %s WHERE table_id = %s", [account_after, table_id])


def load_state(tx: Transaction, table_id: int) -> StorageState:
    tx.execute("INSERT INTO storage (table_id) VALUES (%s) ON CONFLICT DO NOTHING", [table_id])
    query = """SELECT accounted_at, audited_at, audit_due_at, audit_under_way, has_missing_files
               FROM storage WHERE table_id = %s"""
    row = one_row(tx.execute(query, [table_id], binary=True))
    return StorageState(audit_under_way=unpack(row.pop("audit_under_way"), Audit), **row)


def save_accounting(tx: Transaction, table_id: int, version: str, read_at: datetime, found: Reachability) -> None:
    tx.execute(
        """UPDATE storage SET pointer_version = %s, accounted_at = %s, reachability = %b, error = NULL
           WHERE table_id = %s""",
        [printable(version), read_at, pack(found), table_id],
    )


def save_accounting_error(tx: Transaction, table_id: int, error: str) -> None:
    """The last figures stay, as a guard may rest on them."""
    tx.execute("UPDATE storage SET error = %s, pointer_version = NULL WHERE table_id = %s", [error, table_id])


def schedule_audit(tx: Transaction, table_id: int, due_at: datetime, under_way: Audit | None = None) -> None:
    tx.execute(
        "UPDATE storage SET audit_due_at = %s, audit_under_way = %b WHERE table_id = %s",
        [due_at, under_way and pack(under_way), table_id],
    )


def save_audit(tx: Transaction, table_id: int, audit: Audit, now: datetime) -> None:
    tx.execute(
        """UPDATE storage SET audit = %b, audit_error = NULL, audited_at = %s, has_missing_files = %s
           WHERE table_id = %s""",
        [pack(audit), now, bool(audit.missing_count), table_id],
    )


def amend_audit(tx: Transaction, table_id: int, audit: Audit, due_by: datetime) -> None:
    query = "UPDATE storage SET audit = %b, audit_due_at = least(audit_due_at, %s) WHERE table_id = %s"
    tx.execute(query, [pack(audit), due_by, table_id])


def save_audit_error(tx: Transaction, table_id: int, error: str, now: datetime) -> None:
    """The last audit stays, so that the table's health is untouched."""
    tx.execute("UPDATE storage SET audit_error = %s, audited_at = %s WHERE table_id = %s", [error, now, table_id])


class SavedLog:
    """One table's storage log. If another job has written to it since it was loaded, nothing is saved."""

    def __init__(self, database: Database, table_id: int) -> None:
        self._database = database
        self._table_id = table_id
        self._position = 0
        self._part_count = 0  # zero where what is stored is of no use

    def load(self, placement: Placement) -> StorageLog:
        with self._database.transaction() as tx:
            rows = tx.execute(
                """SELECT log_position, part FROM storage LEFT JOIN storage_log USING (table_id)
                   WHERE table_id = %s ORDER BY position""",
                [self._table_id],
                binary=True,
            ).fetchall()
        self._position = rows[0]["log_position"]
        self._part_count = 0
        log = StorageLog(placement)
        for row in rows:
            part = unpack(row["part"], LogPart)
            if part is None or not log.is_continued_by(part):
                return StorageLog(placement)
            log.add_part(part)
        self._part_count = len(rows)
        return log

    def save(self, log: StorageLog, replaces: bool = False) -> None:
        replaces = replaces or not 0 < self._part_count < _MAX_PARTS
        part = log.to_part(is_whole=replaces)
        if not (replaces or part.manifests or part.lists):
            return
        with self._database.transaction() as tx:
            query = "UPDATE storage SET log_position = log_position + 1 WHERE table_id = %s AND log_position = %s"
            if not tx.execute(query, [self._table_id, self._position]).rowcount:
                return
            if replaces:
                tx.execute("DELETE FROM storage_log WHERE table_id = %s", [self._table_id])
            tx.execute("INSERT INTO storage_log VALUES (%s, %s, %b)", [self._table_id, self._position, pack(part)])
        self._position += 1
        self._part_count = 1 if replaces else self._part_count + 1
        log.mark_saved()
