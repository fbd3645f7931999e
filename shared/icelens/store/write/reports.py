"""A table's results: its latest report, its history, its cached facts and its last error."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from icelens.analysis.facts import FACTS_VERSION, KnownFacts
from icelens.analysis.report import Report
from icelens.names import TableName
from icelens.store.database import Transaction
from icelens.store.write.changes import HealthState
from icelens.text import printable


class LockedReport(NamedTuple):
    collected_at: datetime
    table_uuid: str | None
    is_first: bool  # of this table, and not only of this name
    state: HealthState
    overlapping_tables: list[str]
    pointer_version: str | None  # of the cached facts


class ShownOverlaps(NamedTuple):
    name: TableName
    folder_key: str | None
    overlapping_tables: list[str]


def lock_report(tx: Transaction, table_id: int) -> LockedReport | None:
    # The table's row, because there may be no report yet. The read comes after, to see what the lock waited for.
    tx.execute("SELECT FROM tables WHERE id = %s FOR NO KEY UPDATE", [table_id])
    row = tx.execute(
        """SELECT collected_at, table_uuid, is_first, health_status, issue_codes, overlapping_tables, pointer_version
           FROM reports LEFT JOIN facts USING (table_id) WHERE table_id = %s""",
        [table_id],
    ).fetchone()
    if row is None:
        return None
    return LockedReport(state=HealthState(row.pop("health_status"), row.pop("issue_codes")), **row)


def uuid_of(report: Report) -> str | None:
    uuid = report.table.metadata.placement.uuid
    return uuid and printable(uuid)


def save_report(tx: Transaction, table_id: int, report: Report, is_first: bool) -> None:
    tx.execute(
        """INSERT INTO reports (
               table_id, collected_at, table_uuid, is_first, health_status, issue_codes, overlapping_tables, enrolled,
               total_data_size_bytes, data_file_count, avg_file_size_bytes, small_file_pct, snapshot_count,
               status, health)
           VALUES (
               %(table_id)s, %(collected_at)s, %(table_uuid)s, %(is_first)s, %(health_status)s, %(issue_codes)s,
               %(overlapping_tables)s, %(enrolled)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(avg_file_size_bytes)s, %(small_file_pct)s, %(snapshot_count)s, %(status)s, %(health)s)
           ON CONFLICT (table_id) DO UPDATE SET
               collected_at = excluded.collected_at, table_uuid = excluded.table_uuid, is_first = excluded.is_first,
               health_status = excluded.health_status, issue_codes = excluded.issue_codes,
               overlapping_tables = excluded.overlapping_tables, enrolled = excluded.enrolled,
               total_data_size_bytes = excluded.total_data_size_bytes, data_file_count = excluded.data_file_count,
               avg_file_size_bytes = excluded.avg_file_size_bytes, small_file_pct = excluded.small_file_pct,
               snapshot_count = excluded.snapshot_count, status = excluded.status, health = excluded.health""",
        {
            **_figures(table_id, report),
            "table_uuid": uuid_of(report),
            "is_first": is_first,
            "overlapping_tables": report.status.storage.overlapping_tables or [],
            "enrolled": report.table.properties.enrolled,
            "status": report.status.model_dump_json(),
            "health": report.health.model_dump_json(),
        },
    )


def add_history(tx: Transaction, table_id: int, cycle_id: int | None, report: Report) -> None:
    tx.execute(
        """INSERT INTO history VALUES (
               %(table_id)s, %(cycle_id)s, %(collected_at)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(small_file_count)s, %(delete_file_count)s, %(snapshot_count)s, %(health_status)s, %(issue_codes)s)""",
        {**_figures(table_id, report), "cycle_id": cycle_id},
    )


def correct_history(tx: Transaction, table_id: int, report: Report) -> None:
    tx.execute(
        """UPDATE history SET health_status = %(health_status)s, issue_codes = %(issue_codes)s
           WHERE table_id = %(table_id)s AND assessed_at = %(collected_at)s""",
        _figures(table_id, report),
    )


def save_facts(tx: Transaction, table_id: int, known: KnownFacts) -> None:
    tx.execute(
        """INSERT INTO facts VALUES (%s, %s, %s, %s) ON CONFLICT (table_id) DO UPDATE SET
           facts_version = excluded.facts_version, pointer_version = excluded.pointer_version,
           document = excluded.document""",
        [table_id, FACTS_VERSION, printable(known.version), msgspec.json.encode(known.facts).decode()],
    )


def save_error(tx: Transaction, table_id: int, error: str, as_of: datetime) -> None:
    tx.execute(
        """UPDATE tables SET last_error = %(error)s, last_error_at = %(as_of)s
           WHERE id = %(id)s AND %(as_of)s >= coalesce(last_error_at, '-infinity')""",
        {"id": table_id, "error": error, "as_of": as_of},
    )


def load_shown_overlaps(tx: Transaction) -> list[ShownOverlaps]:
    rows = tx.execute(
        """SELECT namespace, table_name, folder_key, overlapping_tables
           FROM tables JOIN reports ON table_id = id WHERE dropped_at IS NULL"""
    )
    return [
        ShownOverlaps(
            TableName(tuple(row["namespace"]), row["table_name"]), row["folder_key"], row["overlapping_tables"]
        )
        for row in rows
    ]


def _figures(table_id: int, report: Report) -> dict[str, Any]:
    status, health = report.status, report.health
    return {
        "table_id": table_id,
        "collected_at": status.collected_at,
        "health_status": health.health_status.value,
        "issue_codes": health.issue_codes(),
        "total_data_size_bytes": status.files.total_data_size_bytes,
        "data_file_count": status.files.data_file_count,
        "delete_file_count": status.files.delete_file_count,
        "avg_file_size_bytes": status.files.avg_file_size_bytes,
        "small_file_count": status.derived.small_file_count,
        "small_file_pct": status.derived.small_file_pct,
        "snapshot_count": status.snapshot.snapshot_count,
    }
