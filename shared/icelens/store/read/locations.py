"""Queries about the folders that tables use, to find a table's neighbours.

A neighbour is another table whose files this table's maintenance could delete. These queries only fetch candidates;
`analysis/surroundings/neighbours.py` decides which of them overlap. They compare folder keys, which are normalised
paths. Everything in a folder sorts between its key and `key_past(key)`.

- `locations` has the folders that tables declare: their locations and write paths.
- `stray_locations` has external folders: a table has files there, as after `add_files`, but does not declare them.
- `used_folders` is both of those together.
- `views` has aliases, not Iceberg views. An alias is the same table as another catalog shows it.
"""

from typing import Any

import msgspec
from psycopg.rows import args_row

from icelens.analysis.surroundings.incomplete_search import Coverage
from icelens.analysis.surroundings.neighbours import (
    MAX_CANDIDATES,
    MAX_WRITE_PATH_SHARERS,
    Alias,
    Footprint,
    Location,
    Neighbours,
)
from icelens.iceberg.locations import key_past
from icelens.names import TableName
from icelens.store.database import Transaction, one_row

# The columns of `Coverage`, which say why a search for neighbours may be incomplete: how each catalog's listing went,
# tables whose location is unknown, and unread tables that may have imported files. A few names of each kind are enough.
_COVERAGE = """
    coalesce((SELECT json_agg(catalogs ORDER BY key) FROM catalogs), '[]') AS catalogs,
    coalesce((SELECT json_object_agg(name, added_at) FROM (
        (SELECT database || '.' || table_name AS name, added_at FROM tables
         WHERE NOT is_located AND dropped_at IS NULL AND (database, table_name) <> (%(database)s, %(table_name)s)
         ORDER BY database, table_name LIMIT 4)
        UNION ALL
        (SELECT database || '.' || table_name, NULL FROM other_tables
         WHERE folder_key IS NULL AND dropped_at IS NULL LIMIT 4)) unlocated), '{}') AS unlocated,
    coalesce((SELECT json_object_agg(name, is_unreadable) FROM (
        SELECT database || '.' || table_name AS name, is_unreadable FROM tables
        WHERE (is_unread_importer OR is_out_of_reach) AND dropped_at IS NULL
          AND NOT EXISTS (SELECT FROM reports WHERE table_id = id)
        ORDER BY is_unreadable, database, table_name LIMIT 8) importers), '{}') AS unread_importers"""


def find_neighbours(tx: Transaction, own: Footprint) -> tuple[Neighbours, Coverage]:
    """Returns a table's possible neighbours, and what the store does not know about the other tables.

    `own` has the table's own folders. The result's `incomplete_search` is left as None. The caller works it out
    from the `Coverage`.
    """
    cursor = tx.execute(
        f"""WITH own AS (SELECT id, added_at FROM tables
                         WHERE database = %(database)s AND table_name = %(table_name)s AND dropped_at IS NULL)
            SELECT (SELECT added_at FROM own) AS listed_since,
                   (SELECT json_agg(views) FROM views WHERE table_id = (SELECT id FROM own)) AS views, {_COVERAGE}""",
        {"database": own.name.database, "table_name": own.name.name},
    )
    row = one_row(cursor)
    aliases = [_alias_of(alias) for alias in row["views"] or []]
    return Neighbours(_find_candidates(tx, own), None, row["listed_since"], aliases), _coverage_of(tx, row)


def load_all_aliases(tx: Transaction) -> dict[int, list[Alias]]:
    """Returns the aliases of every table that has any, by table id."""
    aliases: dict[int, list[Alias]] = {}
    for row in tx.execute("TABLE views"):
        aliases.setdefault(row["table_id"], []).append(_alias_of(row))
    return aliases


def _alias_of(row: dict[str, Any]) -> Alias:
    return Alias(row["catalog_key"], TableName(tuple(row["namespace"]), row["table_name"]), row["is_listed"])


def _find_candidates(tx: Transaction, own: Footprint) -> list[Location]:
    """Fetches the folders of any table that may overlap with `own`.

    Each part of the query has its own limit, so that many matches of one kind cannot hide those of another. In order,
    the parts find:

    - any folder inside the table's location;
    - tables with the same UUID;
    - declared folders, at or under the table's location, that enclose its files, and any that it may have imported
      files from;
    - external folders that enclose the table's files;
    - external folders inside the folders that hold the table's files;
    - declared folders inside one of the table's write paths, if that path lies outside its location.
    """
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
                    ORDER BY folder_key LIMIT most) found
           UNION ALL
           SELECT found.*, false FROM unnest(%(write_paths)s::text[], %(past_write_paths)s::text[]) AS r(key, past_key),
           LATERAL (SELECT * FROM locations WHERE folder_key >= key AND folder_key < past_key
                    ORDER BY folder_key LIMIT %(few)s) found""",
        {
            "location": own.location,
            "past_location": own.location and key_past(own.location),
            "uuid": own.uuid,
            "enclosing": list(enclosing),
            "declared": [*filter(own.encloses, enclosing), *own.import_source_folders()],
            "folders": own.file_folders,
            "past_folders": list(map(key_past, own.file_folders)),
            "limits": list(map(own.most_candidates_in, own.file_folders)),
            "write_paths": own.outside_write_paths,
            "past_write_paths": list(map(key_past, own.outside_write_paths)),
            "few": MAX_WRITE_PATH_SHARERS,
            "limit": MAX_CANDIDATES,
        },
    )
    return cursor.fetchall()


def load_all_locations(tx: Transaction) -> list[Location]:
    """Returns every folder that any table uses, or has recently used."""
    return tx.cursor(row_factory=args_row(Location), binary=True).execute("TABLE used_folders").fetchall()


def load_coverage(tx: Transaction) -> Coverage:
    """Returns what the store does not know about where tables are, for all tables and not for one."""
    return _coverage_of(tx, one_row(tx.execute(f"SELECT {_COVERAGE}", {"database": "", "table_name": ""})))


def _coverage_of(tx: Transaction, row: dict[str, Any]) -> Coverage:
    """Builds a `Coverage` from a row that has the columns of `_COVERAGE`."""
    coverage = msgspec.convert(row, Coverage)
    if coverage.unlocated and len(coverage.catalogs) > 1:
        coverage.unanswered = _find_unanswered(tx)
    return coverage


def _find_unanswered(tx: Transaction) -> dict[str, tuple[str | None, str]]:
    """Finds the catalogs where an outage may be hiding a table's location.

    Returns each one's name and one such table, by catalog key. A table counts if it has been late, or is failing for a
    cause that may be an outage. One that has just not been read yet counts only while no table of its catalog has a
    known location.
    """
    rows = tx.execute(
        """SELECT key, name,
                  coalesce(min(database || '.' || table_name) FILTER (WHERE is_failing OR is_out_of_reach),
                           min(database || '.' || table_name)) AS example
           FROM catalogs JOIN tables ON catalog_key = key
           WHERE NOT is_located AND dropped_at IS NULL AND NOT (is_failing AND is_unreadable)
           GROUP BY key
           HAVING bool_or(is_failing OR is_out_of_reach) OR NOT EXISTS (
               SELECT FROM tables located
               WHERE located.catalog_key = key AND located.is_located AND located.dropped_at IS NULL)"""
    )
    return {row["key"]: (row["name"], row["example"]) for row in rows}
