"""A table's results: its latest report, its history and its cached facts."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from psycopg.rows import args_row

from icelens.analysis.facts import DISTRUSTED, FACTS_VERSION, KnownFacts
from icelens.store.database import Transaction
from icelens.store.write.changes import HealthState
from icelens.text import printable


class LockedReport(NamedTuple):
    collected_at: datetime
    table_uuid: str | None
    is_first: bool  # of the fleet as it was found, and so no news
    state: HealthState
    overlapping_tables: list[str]
    basis: int | None
    holds_until: datetime | None
    last_cycle_id: int | None
    pointer_version: str | None  # of the cached facts
    etag: str | None
    failed_at: datetime | None  # set while it is failing, unless no worker had started the job
    is_located: bool
    is_failing: bool


class JudgedTable(NamedTuple):
    """A listed table, and what its report took its neighbours to be."""

    id: int
    database: str
    table_name: str
    added_at: datetime
    overlaps_key: int | None
    gap_kind: str | None


def lock_report(tx: Transaction, table_id: int) -> LockedReport | None:
    # The table's row, because there may be no report yet. The read comes after, to see what the lock waited for.
    tx.execute("SELECT FROM tables WHERE id = %s FOR NO KEY UPDATE", [table_id])
    row = tx.execute(
        """SELECT collected_at, reports.table_uuid, is_first, health_status, issue_codes, overlapping_tables, basis,
                  holds_until, last_cycle_id, pointer_version, etag, is_located, is_failing,
                  CASE WHEN is_failing AND was_tried THEN last_error_at END AS failed_at
           FROM reports JOIN tables ON id = table_id LEFT JOIN facts USING (table_id)
           WHERE table_id = %s FOR NO KEY UPDATE OF reports""",
        [table_id],
    ).fetchone()
    if row is None:
        return None
    return LockedReport(state=HealthState(row.pop("health_status"), row.pop("issue_codes")), **row)


def save_report(tx: Transaction, table_id: int, figures: Mapping[str, Any]) -> None:
    """`figures` is by column. The report that it replaces joins history."""
    values = _storable(table_id, figures)
    columns = ", ".join(values)
    placeholders = ", ".join(f"%({column})s" for column in values)
    replacements = ", ".join(f"{column} = excluded.{column}" for column in values if column != "table_id")
    tx.execute(
        f"""WITH ended AS (INSERT INTO history SELECT * FROM newest_history WHERE table_id = %(table_id)s)
            INSERT INTO reports ({columns}) VALUES ({placeholders})
            ON CONFLICT (table_id) DO UPDATE SET {replacements}""",
        values,
    )


def add_history(tx: Transaction, table_id: int, cycle_id: int | None, figures: Mapping[str, Any]) -> None:
    """For a result that comes too late to be the table's report."""
    tx.execute(
        """INSERT INTO history VALUES (
               %(table_id)s, %(cycle_id)s, %(collected_at)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(small_file_count)s, %(delete_file_count)s, %(snapshot_count)s, %(health_status)s, %(issue_codes)s)""",
        {**figures, "table_id": table_id, "cycle_id": cycle_id},
    )


def withdraw_newest_row(tx: Transaction, table_id: int) -> None:
    """Takes the report's last cycle out of the table's history, for another report to stand in."""
    tx.execute(
        """UPDATE reports
           SET last_cycle_id = last_cycle_id - 1, first_at = CASE WHEN last_cycle_id > cycle_id THEN first_at END
           WHERE table_id = %s""",
        [table_id],
    )


def refresh_report(tx: Transaction, table_id: int, figures: Mapping[str, Any]) -> None:
    """For a report with the same label and issue codes, so that history stands."""
    replacements = ", ".join(f"{column} = %({column})s" for column in figures)
    tx.execute(f"UPDATE reports SET {replacements} WHERE table_id = %(table_id)s", _storable(table_id, figures))


def _storable(table_id: int, figures: Mapping[str, Any]) -> dict[str, Any]:
    records = {
        name: msgspec.json.encode(each).decode() for name, each in figures.items() if isinstance(each, msgspec.Struct)
    }
    return {**figures, **records, "table_id": table_id}


def judge_next_time(tx: Transaction, table_ids: Collection[int]) -> None:
    tx.execute(
        """UPDATE reports SET basis = NULL WHERE table_id IN (
               SELECT table_id FROM reports WHERE table_id = ANY(%b::bigint[]) ORDER BY table_id FOR NO KEY UPDATE)""",
        [list(table_ids)],
    )


def distrust_caches(tx: Transaction, table_id: int) -> None:
    """Makes the next cycle read every file of the table's current snapshot, though its pointer has not moved."""
    judge_next_time(tx, [table_id])
    tx.execute("UPDATE facts SET pointer_version = %s, etag = NULL WHERE table_id = %s", [DISTRUSTED, table_id])
    tx.execute("DELETE FROM digests WHERE table_id = %s", [table_id])
    tx.execute("DELETE FROM storage_log WHERE table_id = %s", [table_id])  # a repaired file may have another size
    tx.execute("UPDATE storage SET pointer_version = NULL WHERE table_id = %s", [table_id])


def save_facts(tx: Transaction, table_id: int, known: KnownFacts) -> None:
    document = msgspec.json.encode(known.facts).decode()
    tx.execute(
        """INSERT INTO facts VALUES (%s, %s, %s, %s, %s) ON CONFLICT (table_id) DO UPDATE SET
           facts_version = excluded.facts_version, pointer_version = excluded.pointer_version,
           document = excluded.document, etag = excluded.etag""",
        [table_id, FACTS_VERSION, printable(known.version), document, known.etag and printable(known.etag)],
    )


def save_etag(tx: Transaction, table_id: int, etag: str) -> None:
    tx.execute("UPDATE facts SET etag = %s WHERE table_id = %s", [printable(etag), table_id])


def load_judged_tables(tx: Transaction) -> list[JudgedTable]:
    """Leaves out those that the next cycle will judge in any case."""
    cursor = tx.cursor(row_factory=args_row(JudgedTable), binary=True).execute(
        """SELECT id, database, table_name, added_at, overlaps_key, gap_kind
           FROM tables JOIN reports ON table_id = id WHERE dropped_at IS NULL AND basis IS NOT NULL"""
    )
    return cursor.fetchall()


def note_recreation(tx: Transaction, table_id: int, seen_at: datetime) -> None:
    tx.execute("UPDATE tables SET recreated_at = %s WHERE id = %s", [seen_at, table_id])
    tx.execute("DELETE FROM upkeep WHERE table_id = %s", [table_id])
    tx.execute("UPDATE storage SET account_after = NULL, audit_due_at = NULL WHERE table_id = %s", [table_id])
