"""Schedules storage jobs, and saves their results.

A storage job does a table's storage accounting, which works out the files that each snapshot keeps. When one is due, it
also does an audit, which lists the table's folders to find orphan and missing files. A table is claimed (`queued_at` is
set) from when its job is queued until the job releases it.
"""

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

LEASE = timedelta(hours=6)  # a queued job with no result after this long is presumed lost
_MAX_PARTS = 100  # a storage log with this many parts is saved again as one
# When a table's next audit is due, for a row `s` of `storage`. Only an audit shows that a queued deletion of orphans
# has run. So one follows within a cadence (a third of `patience`), and before a nightly job comes round again. A dry
# run has no prediction.
_AUDIT_DUE_AT = """least(s.audit_due_at, (
    SELECT s.audited_at + least(interval '20 hours', patience / 3) FROM work w JOIN upkeep USING (table_id)
    WHERE w.table_id = s.table_id AND predictions -> 'remove_orphan_files' IS NOT NULL))"""


class StorageJobState(NamedTuple):
    """What a storage job needs to know about the table's earlier jobs."""

    accounted_at: datetime | None
    audited_at: datetime | None  # when the last audit ended, whether or not it succeeded
    audit_due_at: datetime | None
    audit_under_way: Audit | None  # an unfinished audit, to be resumed
    has_missing_files: bool  # the last audit found live files missing


def claim_due_tables(tx: Transaction, now: datetime, most: int, audits: bool) -> list[TableName]:
    """Claims and returns the tables that need a storage job, longest wait first.

    A table needs one if it has changed since its last accounting or, with `audits`, if its audit is due. It is skipped
    until its `account_after` time. No more than `most` jobs are outstanding at once.

    No job sets a wait of more than a day, so an `account_after` over 25 hours away came from a wrong clock.
    """
    rows = tx.execute(
        f"""WITH due AS (
               SELECT id, namespace, table_name, greatest(queued_at, account_after) AS since
               FROM tables JOIN facts f ON f.table_id = id LEFT JOIN storage s ON s.table_id = id
               WHERE dropped_at IS NULL AND coalesce(queued_at NOT BETWEEN %(lost_before)s AND %(latest)s, true)
                 AND coalesce(account_after <= %(now)s OR account_after > %(now)s + interval '25 hours', true)
                 AND ((s.pointer_version IS DISTINCT FROM f.pointer_version AND f.pointer_version <> %(distrusted)s)
                      OR (%(audits)s AND coalesce({_AUDIT_DUE_AT} <= %(now)s, true)))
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
    """Releases every claim, so that those tables can be queued again."""
    tx.execute("UPDATE storage SET queued_at = NULL WHERE queued_at IS NOT NULL")


def release_unsent(tx: Transaction, names: Sequence[TableName]) -> None:
    """Releases the claims of tables whose jobs could not be queued."""
    tx.execute(
        """UPDATE storage SET queued_at = NULL FROM tables
           WHERE id = table_id AND (database, table_name) IN (SELECT * FROM unnest(%s::text[], %s::text[]))""",
        [[name.database for name in names], [name.name for name in names]],
    )


def release(tx: Transaction, table_id: int, account_after: datetime) -> None:
    """Releases a table's claim after its job. It gets no further job before `account_after`."""
    tx.execute("UPDATE storage SET queued_at = NULL, account_after = %s WHERE table_id = %s", [account_after, table_id])


def load_state(tx: Transaction, table_id: int) -> StorageJobState:
    """Loads a table's job state, creating its row in `storage` if it has none."""
    tx.execute("INSERT INTO storage (table_id) VALUES (%s) ON CONFLICT DO NOTHING", [table_id])
    query = f"""SELECT accounted_at, audited_at, {_AUDIT_DUE_AT} AS audit_due_at, audit_under_way, has_missing_files
                FROM storage s WHERE table_id = %s"""
    row = one_row(tx.execute(query, [table_id], binary=True))
    return StorageJobState(audit_under_way=unpack(row.pop("audit_under_way"), Audit), **row)


def save_accounting(tx: Transaction, table_id: int, version: str, read_at: datetime, found: Reachability) -> None:
    """Saves an accounting, with the version of the table's metadata that it was made from."""
    tx.execute(
        """UPDATE storage SET pointer_version = %s, accounted_at = %s, reachability = %b, manifest_folders = %s,
                              error = NULL
           WHERE table_id = %s""",
        [printable(version), read_at, pack(found), found.manifest_folders, table_id],
    )


def save_accounting_error(tx: Transaction, table_id: int, error: str) -> None:
    """Records that an accounting failed.

    The last figures are kept, because a check that holds back unsafe maintenance may depend on them.
    """
    tx.execute("UPDATE storage SET error = %s, pointer_version = NULL WHERE table_id = %s", [error, table_id])


def schedule_audit(tx: Transaction, table_id: int, due_at: datetime, under_way: Audit | None = None) -> None:
    """Sets when the next audit is due. `under_way` is an unfinished audit for it to resume."""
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
    """Replaces the stored audit with a corrected copy, and makes the next audit due no later than `due_by`."""
    query = "UPDATE storage SET audit = %b, audit_due_at = least(audit_due_at, %s) WHERE table_id = %s"
    tx.execute(query, [pack(audit), due_by, table_id])


def save_audit_error(tx: Transaction, table_id: int, error: str, now: datetime) -> None:
    """Records that an audit failed. The last audit is kept, so that the table's health does not change."""
    tx.execute("UPDATE storage SET audit_error = %s, audited_at = %s WHERE table_id = %s", [error, now, table_id])


class SavedLog:
    """Loads and saves one table's storage log, which caches the files that each of its manifests lists.

    The log is stored in parts, so that a job writes only what it has added.
    """

    def __init__(self, database: Database, table_id: int) -> None:
        self._database = database
        self._table_id = table_id
        self._position = 0  # `storage.log_position` as last seen; every save raises it, so others' saves show
        self._part_count = 0  # zero if the stored parts cannot be used

    def load(self, placement: Placement) -> StorageLog:
        """Loads the log. Returns an empty one if a part is damaged, or does not fit the table or earlier parts."""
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
        """Saves what is new in the log as one more part. With `replaces`, the whole log replaces the stored parts.

        Nothing is saved if another job has written to the log since it was loaded.
        """
        if self._part_count == 0 or self._part_count >= _MAX_PARTS:
            replaces = True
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
