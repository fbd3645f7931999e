"""A table's results: its latest snapshot, its history and its last error."""

from datetime import datetime
from typing import Any

from icelens.analysis.cached import FACTS_VERSION, KnownFacts
from icelens.errors import IceLensError
from icelens.iceberg.locations import comparable_key
from icelens.models.health import TableHealth
from icelens.models.status import TableStatus
from icelens.store.database import Transaction
from icelens.store.write.changes import HealthState
from icelens.text import printable


def save_result(
    tx: Transaction,
    table_id: int,
    cycle_id: int | None,
    known: KnownFacts,
    status: TableStatus,
    health: TableHealth,
    enrolled: bool | None,
) -> HealthState | None:
    """Add a history row, and replace the report unless it is newer. Returns the state that this one follows."""
    previous = lock_report(tx, table_id)
    values = _values(table_id, status, health) | {
        "cycle_id": cycle_id,
        "enrolled": enrolled,
        "table_uuid": known.facts.uuid and printable(known.facts.uuid),
        "folder_key": comparable_key(known.facts.location),
    }
    tx.execute(
        """INSERT INTO history VALUES (
               %(table_id)s, %(cycle_id)s, %(assessed_at)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(small_file_count)s, %(delete_file_count)s, %(snapshot_count)s, %(health_status)s, %(issue_codes)s)""",
        values,
    )
    if previous and previous["collected_at"] > status.collected_at:
        return None
    values["is_first"] = previous is None or previous["table_uuid"] != values["table_uuid"]
    names = [
        *("collected_at", "table_uuid", "is_first", "health_status", "issue_codes", "overlapping_tables", "enrolled"),
        *("total_data_size_bytes", "data_file_count", "avg_file_size_bytes", "small_file_pct", "snapshot_count"),
        *("status", "health"),
    ]
    tx.execute(
        f"""WITH moved AS (UPDATE tables SET folder_key = %(folder_key)s
                           WHERE id = %(table_id)s AND folder_key IS DISTINCT FROM %(folder_key)s)
            INSERT INTO snapshots (table_id, {", ".join(names)})
            VALUES (%(table_id)s, {", ".join(f"%({name})s" for name in names)})
            ON CONFLICT (table_id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in names)}""",
        values,
    )
    version = printable(known.version)
    if previous is None or (previous["pointer_version"], previous["facts_version"]) != (version, FACTS_VERSION):
        tx.execute(
            """INSERT INTO facts VALUES (%s, %s, %s, %s) ON CONFLICT (table_id) DO UPDATE SET
               facts_version = excluded.facts_version, pointer_version = excluded.pointer_version,
               document = excluded.document""",
            [table_id, FACTS_VERSION, version, known.facts.model_dump_json()],
        )
    if previous and not values["is_first"]:
        return HealthState(previous["health_status"], previous["issue_codes"])
    return None


def amend_report(tx: Transaction, table_id: int, status: TableStatus, health: TableHealth) -> None:
    """Replace the assessment that `lock_report` gave, and its history row, with one that knows more of the fleet."""
    tx.execute(
        """WITH amended AS (UPDATE history SET health_status = %(health_status)s, issue_codes = %(issue_codes)s
                            WHERE table_id = %(table_id)s AND assessed_at = %(assessed_at)s)
           UPDATE snapshots SET health_status = %(health_status)s, issue_codes = %(issue_codes)s,
               overlapping_tables = %(overlapping_tables)s, status = %(status)s, health = %(health)s
           WHERE table_id = %(table_id)s""",
        _values(table_id, status, health),
    )


def save_error(tx: Transaction, table_id: int, error: IceLensError, as_of: datetime) -> None:
    tx.execute(
        """UPDATE tables SET last_error = %(error)s, last_error_at = %(as_of)s,
               folder_key = coalesce(%(key)s, folder_key)
           WHERE id = %(id)s AND %(as_of)s >= coalesce(last_error_at, '-infinity')""",
        {"id": table_id, "error": str(error), "as_of": as_of, "key": comparable_key(error.table_location)},
    )


def lock_report(tx: Transaction, table_id: int) -> dict[str, Any] | None:
    # The table's row, because there may be no snapshot yet. The read comes after, to see what the lock waited for.
    tx.execute("SELECT FROM tables WHERE id = %s FOR NO KEY UPDATE", [table_id])
    return tx.execute(
        """SELECT collected_at, table_uuid, is_first, health_status, issue_codes, pointer_version, facts_version
           FROM snapshots LEFT JOIN facts USING (table_id) WHERE table_id = %s""",
        [table_id],
    ).fetchone()


def _values(table_id: int, status: TableStatus, health: TableHealth) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "collected_at": status.collected_at,
        "assessed_at": health.assessed_at,
        "health_status": health.health_status.value,
        "issue_codes": health.issue_codes(),
        "overlapping_tables": status.storage.overlapping_tables or [],
        "total_data_size_bytes": status.files.total_data_size_bytes,
        "data_file_count": status.files.data_file_count,
        "delete_file_count": status.files.delete_file_count,
        "avg_file_size_bytes": status.files.avg_file_size_bytes,
        "small_file_count": status.derived.small_file_count,
        "small_file_pct": status.derived.small_file_pct,
        "snapshot_count": status.snapshot.snapshot_count,
        "status": status.model_dump_json(),
        "health": health.model_dump_json(),
    }
