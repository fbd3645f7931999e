"""Saves the results of collecting a table: its latest report, its history and its cached facts.

Facts are the numbers measured from a table's metadata and manifests. To "judge" a table is to build a report (status,
health and recommendation) from them. The column `reports.basis` holds a report's input fingerprint, a hash of what it
was built from. While that matches, a cycle (one round of collection) can repeat the report without judging the table
again. So one report stands for a range of cycles, from `cycle_id` to `last_cycle_id`.
"""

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
    """The parts of a table's stored report that decide what a new result does to it."""

    collected_at: datetime
    table_uuid: str | None
    is_first: bool  # the first report of a table from its catalog's first listing, which sends no alert
    state: HealthState
    overlapping_tables: list[str]  # the names of other tables whose folders overlap with this one's
    fingerprint: int | None  # the input fingerprint; None if the report must be built again
    holds_until: datetime | None  # when time alone may change the report; None if never
    last_cycle_id: int | None  # the last cycle that found the report still true
    pointer_version: str | None  # the version of the metadata that the cached facts were read from
    etag: str | None  # the HTTP ETag of the catalog's reply at that read
    failed_at: datetime | None  # set while collection is failing
    is_located: bool  # the store knows the table's location
    schema_hash: int | None  # of the stored schema; None if there is none


class JudgedTable(NamedTuple):
    """A table with a report, and what that report assumed about the tables that may share its files."""

    id: int
    database: str
    table_name: str
    added_at: datetime
    overlaps_key: int | None  # a hash of the tables that overlapped with it; None if none did
    search_state: str | None  # how complete the search for them was (column `gap_kind`); None if that did not matter


def lock_report(tx: Transaction, table_id: int) -> LockedReport | None:
    """Locks a table against other writers until the transaction ends, and returns its report if it has one."""
    # Lock the row in `tables`, as there may be no report yet. The read is a second statement, so that it sees the
    # changes of the transaction that the lock waited for.
    tx.execute("SELECT FROM tables WHERE id = %s FOR NO KEY UPDATE", [table_id])
    row = tx.execute(
        """SELECT collected_at, reports.table_uuid, is_first, health_status, issue_codes, overlapping_tables, basis,
                  holds_until, last_cycle_id, pointer_version, etag, is_located, schema_hash,
                  CASE WHEN is_failing THEN last_error_at END AS failed_at
           FROM reports JOIN tables ON id = table_id LEFT JOIN facts USING (table_id)
           WHERE table_id = %s FOR NO KEY UPDATE OF reports""",
        [table_id],
    ).fetchone()
    if row is None:
        return None
    state = HealthState(row.pop("health_status"), row.pop("issue_codes"))
    fingerprint = row.pop("basis")
    return LockedReport(state=state, fingerprint=fingerprint, **row)


def save_report(tx: Transaction, table_id: int, figures: Mapping[str, Any]) -> None:
    """Replaces a table's report, and moves the old one to history. `figures` has the values by column name."""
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
    """Adds a result to history alone. This is for a result that arrives after a newer report has been stored."""
    tx.execute(
        """INSERT INTO history VALUES (
               %(table_id)s, %(cycle_id)s, %(collected_at)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(small_file_count)s, %(delete_file_count)s, %(snapshot_count)s, %(health_status)s, %(issue_codes)s,
               NULL, NULL, %(total_records)s)""",
        {**figures, "table_id": table_id, "cycle_id": cycle_id},
    )


def withdraw_last_cycle(tx: Transaction, table_id: int) -> None:
    """Takes the last cycle off the range that the report stands for, so that a corrected report can have it.

    If that was its only cycle, `first_at` is cleared, so that the old report does not go into history.
    """
    tx.execute(
        """UPDATE reports
           SET last_cycle_id = last_cycle_id - 1, first_at = CASE WHEN last_cycle_id > cycle_id THEN first_at END
           WHERE table_id = %s""",
        [table_id],
    )


def refresh_report(tx: Transaction, table_id: int, figures: Mapping[str, Any]) -> None:
    """Updates some columns of a report in place.

    History is not touched, so use this only if the health status and the issue codes are the same.
    """
    replacements = ", ".join(f"{column} = %({column})s" for column in figures)
    tx.execute(f"UPDATE reports SET {replacements} WHERE table_id = %(table_id)s", _storable(table_id, figures))


def _storable(table_id: int, figures: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the query parameters for these columns, with each Struct encoded as JSON."""
    records = {
        name: msgspec.json.encode(each).decode() for name, each in figures.items() if isinstance(each, msgspec.Struct)
    }
    return {**figures, **records, "table_id": table_id}


def judge_next_time(tx: Transaction, table_ids: Collection[int]) -> None:
    """Clears these tables' input fingerprints, so that their next jobs build new reports."""
    tx.execute(
        """UPDATE reports SET basis = NULL WHERE table_id IN (
               SELECT table_id FROM reports WHERE table_id = ANY(%b::bigint[]) ORDER BY table_id FOR NO KEY UPDATE)""",
        [list(table_ids)],
    )


def invalidate_caches(tx: Transaction, table_id: int) -> None:
    """Makes the next cycle read all of the current snapshot's metadata again, even if the table has no new commit."""
    judge_next_time(tx, [table_id])
    tx.execute("UPDATE facts SET pointer_version = %s, etag = NULL WHERE table_id = %s", [DISTRUSTED, table_id])
    # `digests` and `storage_log` both cache the files that each manifest lists.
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
    """Returns the listed tables that have a report, except those that the next cycle will judge again anyway."""
    cursor = tx.cursor(row_factory=args_row(JudgedTable), binary=True).execute(
        """SELECT id, database, table_name, added_at, overlaps_key, gap_kind
           FROM tables JOIN reports ON table_id = id WHERE dropped_at IS NULL AND basis IS NOT NULL"""
    )
    return cursor.fetchall()


def note_recreation(tx: Transaction, table_id: int, seen_at: datetime) -> None:
    """Records that a name now belongs to a new table.

    The old table's maintenance state (`upkeep`) is forgotten. The job that measures the table's stored bytes and lists
    its folders becomes due at once.
    """
    tx.execute("UPDATE tables SET recreated_at = %s WHERE id = %s", [seen_at, table_id])
    tx.execute("DELETE FROM upkeep WHERE table_id = %s", [table_id])
    tx.execute("UPDATE storage SET account_after = NULL, audit_due_at = NULL WHERE table_id = %s", [table_id])
