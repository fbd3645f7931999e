"""Records daily usage: how many bytes the tables store, and how much maintenance freed and rewrote.

`usage` has one row a day for each series. There is a series for all tables, for each database, for each owner, and for
each database and owner together. In `usage_series`, empty text means "all". `table_usage` has one row a month for
each table that was maintained.
"""

from datetime import date

from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import NOT_EXCLUDED
from icelens.store.read.usage import ALL_TABLES_SERIES, MAINTENANCE_COLUMNS, first_kept_day, first_kept_month
from icelens.store.read.warehouse import load_walk_status

_USAGE_LOCK = 0x1CE_0004  # the key of a Postgres advisory lock
_MAX_BIGINT = 2**63 - 1

# Sums the rows of `figures` for every series. A row with no owner or database counts only in those for all.
_BY_SERIES = """SELECT day, coalesce(database, '') AS database, coalesce(owner, '') AS owner, {sums}
                FROM figures GROUP BY day, CUBE (database, owner)
                HAVING (grouping(owner) = 1 OR owner IS NOT NULL)
                   AND (grouping(database) = 1 OR database IS NOT NULL)"""
# Two WITH clauses: `added` creates the series that `sums` has and the store lacks, and `series` is then all of them.
_WITH_SERIES = """added AS (
                      INSERT INTO usage_series (database, owner)
                      SELECT database, owner FROM sums EXCEPT SELECT database, owner FROM usage_series RETURNING *),
                  series AS (TABLE usage_series UNION ALL TABLE added)"""


def record_usage(tx: Transaction, today: date, excluded_databases: list[str]) -> None:
    """Updates today's sizes, and adds the maintenance runs that were recorded since the last call."""
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_USAGE_LOCK])
    _record_sizes(tx, today, excluded_databases)
    _record_runs(tx)


def _record_sizes(tx: Transaction, today: date, excluded_databases: list[str]) -> None:
    """Sets today's sizes from the tables' latest reports, and from the folders outside the tables.

    A series that just lost its last table gets a final zero.
    """
    columns = ("table_count", "live_bytes", "stored_bytes", "outside_bytes")
    sums = _BY_SERIES.format(sums=", ".join(f"sum({each}) AS {each}" for each in columns))
    tx.execute(
        f"""WITH figures AS (
                SELECT %(today)s::date AS day, database, owner, count(*) AS table_count,
                       sum(stored_bytes) AS stored_bytes, NULL::numeric AS outside_bytes,
                       sum(coalesce(live_bytes, total_data_size_bytes)) AS live_bytes
                FROM tables JOIN reports ON table_id = id
                WHERE dropped_at IS NULL AND {NOT_EXCLUDED} GROUP BY database, owner
                UNION ALL
                SELECT %(today)s, database, owner, NULL, NULL, sum(size_bytes), NULL
                FROM counted_outside_folders GROUP BY database, owner),
            sums AS ({sums}), {_WITH_SERIES}
            INSERT INTO usage AS u (day, series_id, live_bytes, stored_bytes, outside_bytes)
            SELECT %(today)s, id, least(coalesce(live_bytes, 0), {_MAX_BIGINT}),
                   CASE WHEN table_count IS NULL THEN 0 WHEN stored_bytes IS NOT NULL
                        THEN least(stored_bytes, {_MAX_BIGINT}) END,
                   CASE WHEN outside_bytes IS NULL THEN %(no_outside)s::bigint
                        ELSE least(outside_bytes, {_MAX_BIGINT}) END
            FROM series LEFT JOIN sums USING (database, owner)
            WHERE sums.day IS NOT NULL OR EXISTS (
                SELECT FROM usage WHERE series_id = id AND day >= %(today)s::date - 1
                                    AND greatest(live_bytes, stored_bytes, outside_bytes) > 0)
            ON CONFLICT (series_id, day) DO UPDATE
            SET live_bytes = excluded.live_bytes, stored_bytes = excluded.stored_bytes,
                outside_bytes = excluded.outside_bytes
            WHERE (u.live_bytes, u.stored_bytes, u.outside_bytes)
                  IS DISTINCT FROM (excluded.live_bytes, excluded.stored_bytes, excluded.outside_bytes)""",
        {"today": today, "excluded": excluded_databases, "no_outside": load_walk_status(tx).measured(None)},
    )


def _record_runs(tx: Transaction) -> None:
    """Moves what new maintenance runs did from `usage_changes`, where it waits, into the daily and the monthly rows.

    Runs from before the first day of usage are discarded.
    """
    first_day = one_row(tx.execute(f"SELECT min(day) FROM usage WHERE series_id = {ALL_TABLES_SERIES}"))["min"]
    columns = MAINTENANCE_COLUMNS
    sums = ", ".join(f"least(sum({each}), {_MAX_BIGINT}) AS {each}" for each in columns)
    added = ", ".join(f"{each} = least(u.{each}::numeric + excluded.{each}, {_MAX_BIGINT})" for each in columns)
    tx.execute(
        f"""WITH taken AS (DELETE FROM usage_changes RETURNING *),
            figures AS (SELECT * FROM taken JOIN maintained_tables ON id = maintained_id WHERE day >= %s),
            by_table AS (
                INSERT INTO table_usage AS u (month, maintained_id, bytes_freed, bytes_rewritten, files_removed)
                SELECT date_trunc('month', day::timestamp), maintained_id, {sums} FROM figures
                WHERE day >= (SELECT coalesce(table_usage_since, '-infinity') FROM inventory) GROUP BY 1, 2
                ON CONFLICT (maintained_id, month) DO UPDATE SET {added}),
            sums AS ({_BY_SERIES.format(sums=sums)}), {_WITH_SERIES}
            INSERT INTO usage AS u (day, series_id, bytes_freed, bytes_rewritten, files_removed)
            SELECT day, id, bytes_freed, bytes_rewritten, files_removed FROM sums JOIN series USING (database, owner)
            ON CONFLICT (series_id, day) DO UPDATE SET {added}""",
        [first_day],
    )


def prune_usage(tx: Transaction, today: date, last_kept_day: date) -> None:
    """Deletes usage that is too old or too far ahead, empty series, and `maintained_tables` rows that nothing needs.

    It does so at most once a day, because it reads every series and every table that has had a run.
    """
    tx.execute("SELECT pg_advisory_xact_lock(%s)", [_USAGE_LOCK])
    query = "UPDATE inventory SET usage_pruned_on = %(today)s WHERE usage_pruned_on IS DISTINCT FROM %(today)s"
    if not tx.execute(query, {"today": today}).rowcount:
        return
    tx.execute(
        "DELETE FROM usage WHERE series_id = ANY(ARRAY(SELECT id FROM usage_series)) AND day NOT BETWEEN %s AND %s",
        [first_kept_day(today), last_kept_day],
    )
    tx.execute("DELETE FROM table_usage WHERE month NOT BETWEEN %s AND %s", [first_kept_month(today), last_kept_day])
    tx.execute("DELETE FROM usage_series WHERE NOT EXISTS (SELECT FROM usage WHERE series_id = id)")
    tx.execute(
        """DELETE FROM maintained_tables m
           WHERE NOT EXISTS (SELECT FROM tables WHERE database = m.database AND table_name = m.table_name)
             AND NOT EXISTS (SELECT FROM runs WHERE maintained_id = m.id)
             AND NOT EXISTS (SELECT FROM table_usage WHERE maintained_id = m.id)"""
    )
