"""Queries of usage: how many bytes the tables stored on each day, and how much maintenance freed and rewrote.

`usage` has daily totals for all tables, and for each database and owner. `table_usage` has what maintenance did to each
table, by the month. A run counts in both on the day that it finished, under the name and owner that its table had when
IceLens saw the run.
"""

from calendar import monthrange
from datetime import date, timedelta
from typing import Any, NamedTuple

from icelens.store.database import Transaction, one_row
from icelens.store.read.fleet import DATABASE_AND_OWNER_FILTER

USAGE_DAYS = 400  # how long usage is kept
MAINTENANCE_COLUMNS = ("bytes_freed", "bytes_rewritten", "files_removed")
ALL_TABLES_SERIES = "(SELECT id FROM usage_series WHERE database = '' AND owner = '')"


class Days(NamedTuple):
    """The days in UTC from `since` to `until`, both included."""

    since: date = date.min
    until: date = date.max

    def overlap(self, other: "Days | None") -> "Days | None":
        """The days that both have, or None if there are none."""
        if other is None or other.until < self.since or self.until < other.since:
            return None
        return Days(max(self.since, other.since), min(self.until, other.until))

    def whole_months(self) -> "Days":
        _, day_count = monthrange(self.until.year, self.until.month)
        return Days(self.since.replace(day=1), self.until.replace(day=day_count))


class UsageFilter(NamedTuple):
    """Limits usage to one database, one owner, or both. None means all, except for the `excluded` databases."""

    database: str | None
    owner: str | None
    excluded: list[str]


def first_kept_day(today: date) -> date:
    return today - timedelta(days=USAGE_DAYS - 1)


def first_kept_month(today: date) -> date:
    """The start of the oldest month of which every day is kept."""
    day_before = first_kept_day(today) - timedelta(days=1)
    return Days(day_before, day_before).whole_months().until + timedelta(days=1)


def list_databases(tx: Transaction) -> list[str]:
    """Returns the databases that have usage, which outlasts their tables."""
    rows = tx.execute("SELECT database FROM usage_series WHERE database <> '' AND owner = ''")
    return [row["database"] for row in rows]


def find_seen_days(tx: Transaction, today: date) -> Days | None:
    """Returns the span from the first day of usage to the last, or None if there is no usage."""
    query = f"SELECT min(day), max(day) FROM usage WHERE series_id = {ALL_TABLES_SERIES} AND day BETWEEN %s AND %s"
    row = one_row(tx.execute(query, [first_kept_day(today), today]))
    return Days(row["min"], row["max"]) if row["min"] else None


def find_days_by_table(tx: Transaction, today: date) -> Days | None:
    """Returns the part of the seen days that `table_usage` covers, or None if there is none."""
    upgraded_since = one_row(tx.execute("SELECT table_usage_since FROM inventory"))["table_usage_since"]
    return Days(max(upgraded_since or date.min, first_kept_month(today))).overlap(find_seen_days(tx, today))


def load_usage(tx: Transaction, chosen: UsageFilter, today: date) -> list[dict[str, Any]]:
    """Returns a row of usage for each day, oldest first.

    The maintenance of excluded databases is taken out, as their runs are not listed.
    """
    if chosen.database in chosen.excluded:
        return []
    sums = ", ".join(f"sum({each}) AS {each}" for each in MAINTENANCE_COLUMNS)
    differences = ", ".join(f"u.{each} - coalesce(hidden.{each}, 0) AS {each}" for each in MAINTENANCE_COLUMNS)
    return tx.execute(
        f"""SELECT day AS date, live_bytes, stored_bytes, outside_bytes, {differences}
            FROM usage u LEFT JOIN (
                SELECT day, {sums} FROM usage JOIN usage_series ON id = series_id
                WHERE %(database)s = '' AND database = ANY(%(excluded)s::text[]) AND owner = %(owner)s
                GROUP BY day) hidden USING (day)
            WHERE series_id = (SELECT id FROM usage_series WHERE database = %(database)s AND owner = %(owner)s)
              AND day BETWEEN %(since)s AND %(today)s ORDER BY day""",
        {
            "database": chosen.database or "",
            "owner": chosen.owner or "",
            "excluded": chosen.excluded,
            "since": first_kept_day(today),
            "today": today,
        },
    ).fetchall()


def sum_by_table(
    tx: Transaction, chosen: UsageFilter, days: Days, limit: int, offset: int
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Sums the months that these days touch. Returns the total, and a page of tables, most bytes freed first."""
    sums = ", ".join(f"coalesce(sum({each}), 0) AS {each}" for each in MAINTENANCE_COLUMNS)
    total, *tables = tx.execute(
        f"""WITH by_table AS (
                SELECT maintained_id, {sums} FROM table_usage
                WHERE month BETWEEN %(since)s AND %(until)s AND greatest({", ".join(MAINTENANCE_COLUMNS)}) > 0
                  AND maintained_id IN (SELECT id FROM maintained_tables WHERE {DATABASE_AND_OWNER_FILTER})
                GROUP BY maintained_id)
            SELECT NULL AS maintained_id, {sums}, count(*) AS table_count,
                   NULL AS database, NULL AS table_name, NULL AS owner FROM by_table
            UNION ALL
            SELECT page.*, NULL, database, table_name, owner
            FROM (TABLE by_table ORDER BY bytes_freed DESC, bytes_rewritten DESC, maintained_id
                  LIMIT %(limit)s OFFSET %(offset)s) page JOIN maintained_tables ON id = maintained_id
            ORDER BY table_count NULLS LAST, bytes_freed DESC, bytes_rewritten DESC, maintained_id""",
        chosen._asdict() | days.whole_months()._asdict() | {"limit": limit, "offset": offset},
    ).fetchall()
    return total, tables
