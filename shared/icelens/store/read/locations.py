"""Where the fleet's tables lie. These queries only fetch; analysis/surroundings/neighbours.py decides what overlaps."""

from datetime import datetime, timedelta
from typing import Any

from psycopg.rows import args_row

from icelens.analysis.surroundings.neighbours import (
    MAX_CANDIDATES,
    Footprint,
    Gap,
    Location,
    Neighbours,
    View,
    describe_unanswered,
    describe_unlocated,
    with_unasked_catalogs,
    with_unread_importers,
)
from icelens.iceberg.locations import key_past
from icelens.names import TableName
from icelens.store.database import Transaction

_LISTING_LIFETIME = timedelta(days=1)
_LONGEST_PASSING_GAP = timedelta(days=1)


def find_neighbours(tx: Transaction, own: Footprint, now: datetime) -> Neighbours:
    listed = tx.execute(
        """SELECT added_at, (SELECT json_agg(views) FROM views WHERE table_id = id) AS views
           FROM tables WHERE database = %s AND table_name = %s AND dropped_at IS NULL""",
        [own.name.database, own.name.name],
    ).fetchone()
    views = list(map(_view_of, listed["views"] or [])) if listed else []
    return Neighbours(
        _find_candidates(tx, own), find_gap(tx, now, own.name), listed["added_at"] if listed else None, views
    )


def load_all_views(tx: Transaction) -> dict[int, list[View]]:
    views: dict[int, list[View]] = {}
    for row in tx.execute("TABLE views"):
        views.setdefault(row["table_id"], []).append(_view_of(row))
    return views


def _view_of(row: dict[str, Any]) -> View:
    return View(row["catalog_key"], TableName(tuple(row["namespace"]), row["table_name"]), row["is_listed"])


def _find_candidates(tx: Transaction, own: Footprint) -> list[Location]:
    """Each kind has a limit of its own, so that a crowd of one kind cannot hide another."""
    enclosing = own.enclosing_folders()
    cursor = tx.cursor(row_factory=args_row(Location)).execute(
        """(SELECT * FROM used_folders WHERE folder_key >= %(location)s AND folder_key < %(past_location)s
            ORDER BY left_at IS NOT NULL, folder_key, database, table_name LIMIT %(limit)s)
           UNION ALL
           (SELECT database, table_name, folder_key, table_uuid, false, true, dropped_at, false FROM tables
            WHERE table_uuid = %(uuid)s AND folder_key IS NOT NULL LIMIT %(limit)s)
           UNION ALL
           (SELECT *, false FROM locations WHERE folder_key = ANY(%(declared)s::text[]) LIMIT %(limit)s)
           UNION ALL
           (SELECT * FROM stray_locations WHERE folder_key = ANY(%(enclosing)s::text[]) LIMIT %(limit)s)
           UNION ALL
           SELECT found.*
           FROM unnest(%(folders)s::text[], %(past_folders)s::text[], %(limits)s::int[]) AS r(key, past_key, most),
           LATERAL (SELECT * FROM stray_locations WHERE folder_key >= key AND folder_key < past_key
                    ORDER BY folder_key LIMIT most) found""",
        {
            "location": own.location,
            "past_location": own.location and key_past(own.location),
            "uuid": own.uuid,
            "enclosing": list(enclosing),
            "declared": [*filter(own.encloses, enclosing), *own.lending_folders()],
            "folders": own.file_folders,
            "past_folders": list(map(key_past, own.file_folders)),
            "limits": list(map(own.most_candidates_in, own.file_folders)),
            "limit": MAX_CANDIDATES,
        },
    )
    return cursor.fetchall()


def load_all_locations(tx: Transaction) -> list[Location]:
    return tx.cursor(row_factory=args_row(Location), binary=True).execute("TABLE used_folders").fetchall()


def find_gap(tx: Transaction, now: datetime, besides: TableName | None = None) -> Gap | None:
    """Why the store may not know where every table lies. A lasting reason goes before a passing one."""
    passing_since = now - _LONGEST_PASSING_GAP
    catalogs = tx.execute("SELECT key, name, listing_gap, gap_since, last_synced FROM catalogs ORDER BY key").fetchall()
    are_several = len(catalogs) > 1
    listing_gaps = {row["key"]: gap for row in catalogs if (gap := _listing_gap(row, are_several, now))}
    gaps = list(listing_gaps.values())
    unasked = {key: gap.reason for key, gap in listing_gaps.items() if are_several}

    unlocated = tx.execute(
        """(SELECT database, table_name, added_at FROM tables
            WHERE NOT is_located AND dropped_at IS NULL AND (database, table_name) <> (%s, %s)
            ORDER BY database, table_name LIMIT 4)
           UNION ALL
           (SELECT database, table_name, 'epoch' FROM other_tables
            WHERE folder_key IS NULL AND dropped_at IS NULL LIMIT 4)""",
        [besides.database, besides.name] if besides else ["", ""],
    ).fetchall()
    if unlocated:
        reason = describe_unlocated([f"{row['database']}.{row['table_name']}" for row in unlocated])
        gaps.append(Gap(reason, is_passing=all(row["added_at"] > passing_since for row in unlocated)))
        unasked = (_find_unread_catalogs(tx) if are_several else {}) | unasked
    importers = tx.execute(
        """SELECT database, table_name FROM tables
           WHERE is_unread_importer AND dropped_at IS NULL AND NOT EXISTS (SELECT FROM reports WHERE table_id = id)
           ORDER BY database, table_name LIMIT 4"""
    )
    names = [f"{row['database']}.{row['table_name']}" for row in importers]
    gap = with_unread_importers(min(gaps, key=lambda gap: gap.is_passing, default=None), names)
    return with_unasked_catalogs(gap, unasked)


def _listing_gap(catalog: dict[str, Any], is_named: bool, now: datetime) -> Gap | None:
    subject = f"catalog {catalog['name']}" if is_named else "the catalog"
    if catalog["listing_gap"]:
        is_recent = (catalog["gap_since"] or now) > now - _LONGEST_PASSING_GAP
        return Gap(catalog["listing_gap"], is_passing=is_recent and bool(catalog["last_synced"] or catalog["key"]))
    if catalog["last_synced"] is None:
        return Gap(f"{subject} has not been listed yet", is_passing=True)
    if catalog["last_synced"] < now - _LISTING_LIFETIME:
        return Gap(f"{subject} was last listed over a day ago", is_passing=True)
    return None


def _find_unread_catalogs(tx: Transaction) -> dict[str, str]:
    """Those that have failed to say where a table lies. One that is only new counts while nothing else is known."""
    rows = tx.execute(
        """SELECT key, name, min(database || '.' || table_name) AS example
           FROM catalogs JOIN tables ON catalog_key = key WHERE NOT is_located AND dropped_at IS NULL
           GROUP BY key
           HAVING bool_or(is_failing) OR NOT EXISTS (
               SELECT FROM tables located
               WHERE located.catalog_key = key AND located.is_located AND located.dropped_at IS NULL)"""
    )
    return {row["key"]: describe_unanswered(row["name"], row["example"]) for row in rows}
