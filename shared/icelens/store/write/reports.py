"""A table's results: its latest report, its history and its cached facts."""

import hashlib
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from psycopg.rows import args_row

from icelens.analysis.facts import DISTRUSTED, FACTS_VERSION, KnownFacts
from icelens.analysis.report import Report
from icelens.analysis.storage.erasure import has_unenrolled_deadline
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.neighbours import Gap, Overlaps
from icelens.models.storage import StorageParts
from icelens.store.database import Transaction
from icelens.store.write.changes import HealthState
from icelens.store.write.locations import save_strays
from icelens.store.write.queue import save_work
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


def uuid_of(report: Report) -> str | None:
    uuid = report.table.metadata.placement.uuid
    return uuid and printable(uuid)


def save_report(
    tx: Transaction, table_id: int, cycle_id: int | None, report: Report, basis: int | None, is_first: bool
) -> None:
    """The report that it replaces joins history."""
    tree = report.table.metadata.tree
    values = {
        **_figures(table_id, report),
        **_refreshed_figures(report),
        "table_uuid": uuid_of(report),
        "is_first": is_first,
        "overlapping_tables": report.status.storage.overlapping_tables or [],
        "enrolled": report.table.properties.maintenance_enabled,
        "basis": basis,
        "owner": report.table.owner,
        "last_data_commit_ms": report.table.rhythm.last_ms,
        "rhythm": _as_json(report.table.rhythm),
        "current_snapshot_ms": tree.current_written_ms,
        "oldest_snapshot_ms": tree.oldest_written_ms,
        "judged_at": report.status.collected_at,
        "first_at": report.status.collected_at,
        "cycle_id": cycle_id,
        "last_cycle_id": cycle_id,
    }
    save_work(tx, table_id, report)
    save_strays(tx, table_id, report.table.footprint.strays, report.table.now)
    columns = ", ".join(values)
    placeholders = ", ".join(f"%({column})s" for column in values)
    replacements = ", ".join(f"{column} = excluded.{column}" for column in values if column != "table_id")
    tx.execute(
        f"""WITH ended AS (INSERT INTO history SELECT * FROM newest_history WHERE table_id = %(table_id)s)
            INSERT INTO reports ({columns}) VALUES ({placeholders})
            ON CONFLICT (table_id) DO UPDATE SET {replacements}""",
        values,
    )


def add_history(tx: Transaction, table_id: int, cycle_id: int | None, report: Report) -> None:
    """For a result that comes too late to be the table's report."""
    tx.execute(
        """INSERT INTO history VALUES (
               %(table_id)s, %(cycle_id)s, %(collected_at)s, %(total_data_size_bytes)s, %(data_file_count)s,
               %(small_file_count)s, %(delete_file_count)s, %(snapshot_count)s, %(health_status)s, %(issue_codes)s)""",
        {**_figures(table_id, report), "cycle_id": cycle_id},
    )


def withdraw_newest_row(tx: Transaction, table_id: int) -> None:
    """Takes the report's last cycle out of the table's history, for another report to stand in."""
    tx.execute(
        """UPDATE reports
           SET last_cycle_id = last_cycle_id - 1, first_at = CASE WHEN last_cycle_id > cycle_id THEN first_at END
           WHERE table_id = %s""",
        [table_id],
    )


def refresh_report(tx: Transaction, table_id: int, report: Report) -> None:
    """For a report with the same label and issue codes, so that history stands."""
    save_work(tx, table_id, report)
    save_strays(tx, table_id, report.table.footprint.strays, report.table.now)
    values = _refreshed_figures(report)
    replacements = ", ".join(f"{column} = %({column})s" for column in values)
    tx.execute(f"UPDATE reports SET {replacements} WHERE table_id = %(table_id)s", values | {"table_id": table_id})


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


def save_location_check(tx: Transaction, table_id: int, check: LocationCheck) -> None:
    tx.execute("UPDATE reports SET location_check = %s WHERE table_id = %s", [_as_json(check), table_id])


def _as_json(value: msgspec.Struct | None) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def load_judged_tables(tx: Transaction) -> list[JudgedTable]:
    """Leaves out those that the next cycle will judge in any case."""
    cursor = tx.cursor(row_factory=args_row(JudgedTable), binary=True).execute(
        """SELECT id, database, table_name, added_at, overlaps_key, gap_kind
           FROM tables JOIN reports ON table_id = id WHERE dropped_at IS NULL AND basis IS NOT NULL"""
    )
    return cursor.fetchall()


def overlaps_key(overlaps: Overlaps | None) -> int | None:
    if not (overlaps and any(overlaps)):
        return None
    # No stored report names these, and a fleet that shares a folder would be judged again as each table came.
    overlaps = overlaps._replace(
        fellow_borrowers=["any"] if overlaps.fellow_borrowers else [],
        write_path_sharers=["any"] if overlaps.write_path_sharers else [],
    )
    return int.from_bytes(hashlib.blake2b(msgspec.json.encode(overlaps), digest_size=8).digest(), signed=True)


def gap_kind(gap: Gap | None) -> str:
    if gap is None:
        return "none"
    kind = "passing" if gap.is_passing else "lasting"
    if gap.unasked_catalogs:
        kind += f", without catalogs {sorted(gap.unasked_catalogs)}"
    return f"{kind}, with unread importers" if gap.unread_importers else kind


def _refreshed_figures(report: Report) -> dict[str, Any]:
    """The columns that a table's storage or its neighbours can change."""
    neighbours = report.table.surroundings.neighbours
    memory = report.table.deleted_rows.remember()
    return {
        **_storage_figures(report),
        "status": report.status.model_dump_json(),
        "health": report.health.model_dump_json(),
        "holds_until": report.holds_until,
        "overlaps_key": overlaps_key(report.table.overlaps),
        "gap_kind": gap_kind(neighbours.gap) if neighbours and report.concerns_deletions else None,
        "deletions": _as_json(memory),
        "location_check": _as_json(report.table.surroundings.location_check),
        "awaits_enrolment": report.recommendation.awaits_enrolment and not report.table.first_view,
        "has_unenrolled_deadline": has_unenrolled_deadline(report.table) and not report.table.first_view,
        "erased_before": report.storage.erasure.erased_before,
    }


def _storage_figures(report: Report) -> dict[str, int | None]:
    """Capped, as a damaged table can claim any size."""
    figures = {"stored_bytes": report.storage.stored_bytes, "reclaimable_bytes": report.storage.reclaimable_bytes}
    figures |= dict(report.storage.parts or dict.fromkeys(StorageParts.model_fields))
    if report.table.first_view:  # totals count it under that name
        return dict.fromkeys(figures, 0)
    return {name: figure and min(figure, 2**63 - 1) for name, figure in figures.items()}


def _figures(table_id: int, report: Report) -> dict[str, Any]:
    status = report.status
    health = report.health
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
        "compactable_small_file_pct": status.derived.compactable_small_file_pct,
        "manifest_count": status.manifests.manifest_count,
        "snapshot_count": status.snapshot.snapshot_count,
    }


def note_recreation(tx: Transaction, table_id: int, seen_at: datetime) -> None:
    tx.execute("UPDATE tables SET recreated_at = %s WHERE id = %s", [seen_at, table_id])
    tx.execute("DELETE FROM upkeep WHERE table_id = %s", [table_id])
    tx.execute("UPDATE storage SET account_after = NULL, audit_due_at = NULL WHERE table_id = %s", [table_id])
