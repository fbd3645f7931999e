"""Lists and totals over the fleet, which is all the tables that IceLens watches.

`tables` has a row for each table that a catalog has listed, and `reports` has its latest status and health. A table is
"failing" if its last collection failed.

The SQL table `work` is the maintenance queue. Its `gain_points` score how much the recommended work would remove and
free. A cycle is one round of collection.
"""

from datetime import datetime
from enum import StrEnum
from itertools import islice
from typing import Any, Literal, NamedTuple

from icelens.clock import latest_credible
from icelens.models.changes import HealthChange
from icelens.models.fleet import CatalogSummary, DatabaseSummary, OperationalMetrics, TableCounts, TableState
from icelens.models.health import HealthLabel
from icelens.models.idle import Idleness, IdleTotal
from icelens.models.status import LastWrite
from icelens.models.storage import StorageParts
from icelens.names import unquoted
from icelens.settings import Options
from icelens.sizes import usd_per_month
from icelens.store.database import Transaction, one_row
from icelens.store.read.cycles import last_completed_at, last_finished_cycle

# Leaves out the databases of ICELENS_EXCLUDE_DATABASES. A query that has it passes `Scope.excluded` as `excluded`.
NOT_EXCLUDED = "database <> ALL(%(excluded)s::text[])"
# `last_error` stays in the row after a table recovers, so it counts only while the table is failing.
CURRENT_ERROR = "CASE WHEN is_failing THEN last_error END"
# A table's report is out of date if it is missing, too old, or dated in the future. The API calls this `stale`.
OUT_OF_DATE = "coalesce(collected_at NOT BETWEEN %(fresh_since)s AND %(latest)s, true)"
# A table's one `TableState`: failing, else stale, else its health status.
_STATE = f"CASE WHEN is_failing THEN 'failing' WHEN {OUT_OF_DATE} THEN 'stale' ELSE lower(health_status) END"
# The FROM and WHERE of the tables that the API shows, each with its report and its row in the work queue, if any.
_LISTED = f"""tables LEFT JOIN reports ON table_id = id
             LEFT JOIN (SELECT table_id AS work_id, gain_points FROM work) work ON work_id = id
             WHERE dropped_at IS NULL AND {NOT_EXCLUDED}"""
# Hours from the last data commit to the collection, to one decimal, as in the table's status. It is never negative,
# although a writer's clock can be ahead of ours.
_DATA_AGE = """CASE WHEN last_data_commit_ms IS NOT NULL THEN
               greatest(0, round((date_part('epoch', collected_at) - last_data_commit_ms / 1000) / 360) / 10) END"""
# Keeps the tables of one database and one owner. A null parameter means all of them.
OF_DATABASE_AND_OWNER = """(%(database)s::text IS NULL OR database = %(database)s)
                           AND (%(owner)s::text IS NULL OR owner = %(owner)s)"""
DATABASE_AND_OWNER_FILTER = f"{NOT_EXCLUDED} AND {OF_DATABASE_AND_OWNER}"
# From the last write to the last successful read. Null if either is not known, as for a read dated in the future.
_IDLE_TIME = "CASE WHEN collected_at <= %(latest)s THEN collected_at - last_write_at END"
_IDLE_BYTES = "coalesce(stored_bytes, total_data_size_bytes)"  # as in `Idleness`
_EACH_ISSUE = "unnest(issue_codes)"
_MOST_OWNERS = 1_000


class Scope(NamedTuple):
    """The parameters that fleet queries take from the settings and the current time."""

    fresh_since: datetime  # a report from before this is out of date
    latest: datetime  # a time after this came from a clock that was ahead
    excluded: list[str]  # the stored databases that match ICELENS_EXCLUDE_DATABASES
    # Whether maintenance is on for a table that does not set `icepack.maintenance_enabled`. Icepack is another tool,
    # whose table properties IceLens also reads.
    enabled_by_default: bool
    usd_per_gib_month: float


def find_scope(tx: Transaction, options: Options, now: datetime) -> Scope:
    """Builds the `Scope` for one request, matching the exclusion patterns against the stored database names."""
    excluded = []
    if options.exclude_databases:
        # Hops along the index from one database to the next, where DISTINCT would read every table.
        rows = tx.execute(
            """WITH RECURSIVE found AS (
                   SELECT min(database) AS database FROM tables
                   UNION ALL
                   SELECT (SELECT min(database) FROM tables WHERE database > found.database)
                   FROM found WHERE database IS NOT NULL)
               SELECT database FROM found WHERE database IS NOT NULL"""
        )
        excluded = [row["database"] for row in rows if options.excludes(row["database"])]
    return Scope(
        fresh_since=options.fresh_since(now),
        latest=latest_credible(now),
        excluded=excluded,
        enabled_by_default=not options.maintenance_opt_in,
        usd_per_gib_month=options.storage_usd_per_gib_month,
    )


class TableSort(StrEnum):
    """The columns by which the table list can be sorted."""

    NAME = "name"
    HEALTH = "health_status"
    ISSUES = "issue_count"
    SIZE = "total_data_size_bytes"
    FILES = "data_file_count"
    AVERAGE_FILE_SIZE = "avg_file_size_bytes"
    SMALL_FILES = "small_file_pct"
    SNAPSHOTS = "snapshot_count"
    COLLECTED_AT = "collected_at"
    STORED = "stored_bytes"
    RECLAIMABLE = "reclaimable_bytes"
    COMPACTABLE = "compactable_small_file_pct"
    DELETE_FILES = "delete_file_count"
    MANIFESTS = "manifest_count"
    DATA_AGE = "hours_since_last_data_commit"
    OWNER = "owner"
    RECORDS = "total_records"
    FORMAT_VERSION = "format_version"
    LIVE = "live_bytes"
    HISTORY = "history_bytes"
    PINNED = "pinned_bytes"
    METADATA = "metadata_bytes"
    ORPHANS = "orphan_bytes"
    IDLE_DAYS = "idle_days"
    IDLE_BYTES = "idle_bytes"


class TableQuery(NamedTuple):
    """The filters, order and page of a table list. A filter that is None matches every table."""

    database: str | None = None
    health_status: HealthLabel | None = None
    stale: bool | None = None
    maintenance_enabled: bool | None = None
    failing: bool | None = None
    search: str | None = None
    issue: str | None = None
    owner: str | None = None
    state: TableState | None = None
    idle_days: float | None = None
    sort: TableSort = TableSort.NAME
    order: Literal["asc", "desc"] = "asc"
    limit: int | None = None
    offset: int = 0


# With the names' "C" collation, lower() changes only ASCII letters. translate() lowers the search's other letters.
_LOWER_NAME = "translate(lower(database || '.' || table_name), %(capitals)s, %(letters)s)"
_NAMED_CATALOGS = "SELECT key FROM catalogs WHERE starts_with(%(search)s, lower(name) || '.')"
_FILTERS = {
    "database": "database = %(database)s",
    "health_status": "health_status = %(health_status)s",
    "stale": f"{OUT_OF_DATE} = %(stale)s",
    "maintenance_enabled": "coalesce(enrolled, %(enabled_by_default)s) = %(maintenance_enabled)s",
    "failing": "is_failing = %(failing)s",
    "owner": "owner = %(owner)s",
    "issue": "lower(%(issue)s) = ANY(issue_codes)",
    "state": f"{_STATE} = %(state)s",
    "idle_days": f"{_IDLE_TIME} >= %(idle_days)s * interval '1 day' AND NOT has_primary_alias",
    # The text may also be the start of a name that has its catalog in front, as in SQL.
    "search": f"""(strpos({_LOWER_NAME}, %(search)s) > 0 OR catalog_key = ANY(ARRAY({_NAMED_CATALOGS}))
                   AND starts_with({_LOWER_NAME}, ltrim(catalog_key || ':', ':') || %(after_catalog)s))""",
}
_SORT_KEYS = {
    TableSort.NAME: ["database", "table_name"],
    # A failing or out-of-date table ranks between Warning and Critical, because its real health could be anything.
    TableSort.HEALTH: [
        f"CASE WHEN health_status = 'Critical' THEN 3 WHEN {OUT_OF_DATE} OR is_failing THEN 2"
        " WHEN health_status = 'Warning' THEN 1 ELSE 0 END",
        "issue_count",
        "coalesce(gain_points, 0)",
    ],
    TableSort.IDLE_DAYS: [_IDLE_TIME],
    TableSort.IDLE_BYTES: [_IDLE_BYTES],
}


def _matching_tables(query: TableQuery, scope: Scope) -> tuple[str, dict[str, Any]]:
    """Returns the SQL that follows FROM to select the query's tables, and its parameters."""
    values = query._asdict() | scope._asdict()
    values["health_status"] = query.health_status and query.health_status.value
    values["state"] = query.state and query.state.value
    if query.search:
        search = unquoted(query.search).lower()
        letters = "".join(letter for letter in search if not letter.isascii() and len(letter.upper()) == 1)
        values |= {"search": search, "letters": letters, "capitals": letters.upper()}
        values["after_catalog"] = search.partition(".")[2]
    conditions = [condition for name, condition in _FILTERS.items() if values[name] is not None]
    return " AND ".join([_LISTED, *conditions]), values


def list_tables(tx: Transaction, query: TableQuery, scope: Scope, with_parts: bool) -> tuple[list[dict[str, Any]], int]:
    """Returns a page of table summaries, and the number of matching tables on all pages.

    `with_parts` adds the breakdown of each table's stored bytes. A row's `enrolled` is the value of the table property
    `icepack.maintenance_enabled`, or None if that is not set. A query for idle tables adds `idle` to each row.
    """
    parts = "".join(f", {column}" for column in StorageParts.model_fields) if with_parts else ""
    last_write = "" if query.idle_days is None else ", last_write_at, is_last_write_exact, last_writer"
    source, values = _matching_tables(query, scope)
    direction = "DESC NULLS LAST" if query.order == "desc" else "ASC"
    order = ", ".join(f"{key} {direction}" for key in _SORT_KEYS.get(query.sort, [query.sort.value]))
    rows = tx.execute(
        f"""SELECT database, table_name, health_status, cardinality(issue_codes) AS issue_count, issue_codes,
                   {OUT_OF_DATE} AS stale, collected_at, total_data_size_bytes, data_file_count, avg_file_size_bytes,
                   small_file_pct, snapshot_count, stored_bytes, reclaimable_bytes, owner,
                   {CURRENT_ERROR} AS last_error, compactable_small_file_pct, delete_file_count, manifest_count,
                   {_DATA_AGE} AS hours_since_last_data_commit, erased_before, total_records, format_version,
                   enrolled{parts}{last_write}
            FROM {source} ORDER BY {order}, database, table_name LIMIT %(limit)s OFFSET %(offset)s""",
        values,
        binary=True,
    ).fetchall()
    if last_write:
        for row in rows:
            row["idle"] = _take_idleness(row, scope)
    if query.limit is None and not query.offset:
        return rows, len(rows)
    return rows, one_row(tx.execute(f"SELECT count(*) FROM {source}", values))["count"]


def _take_idleness(row: dict[str, Any], scope: Scope) -> Idleness:
    """Removes the columns of the last write from a table's row, and builds its `Idleness`."""
    write = LastWrite(at=row.pop("last_write_at"), exact=row.pop("is_last_write_exact"), writer=row.pop("last_writer"))
    live_bytes = row["total_data_size_bytes"]
    return Idleness.of(write, row["collected_at"], row["stored_bytes"], live_bytes, scope.usd_per_gib_month)


def total_idle_tables(tx: Transaction, query: TableQuery, scope: Scope) -> IdleTotal:
    """Sums up the tables of a query that has `idle_days`, on all its pages."""
    source, values = _matching_tables(query._replace(idle_days=None), scope)
    is_idle = _FILTERS["idle_days"]
    cursor = tx.execute(
        f"""SELECT count(*) FILTER (WHERE {is_idle}) AS table_count,
                   coalesce(sum({_IDLE_BYTES}) FILTER (WHERE {is_idle}), 0) AS bytes,
                   count(*) FILTER (WHERE {is_idle} AND stored_bytes IS NULL) AS live_only_count,
                   count(*) FILTER (WHERE {_IDLE_TIME} IS NULL AND has_primary_alias IS NOT TRUE) AS unknown_count
            FROM {source}""",
        values | {"idle_days": query.idle_days},
    )
    row = one_row(cursor)
    return IdleTotal(**row, usd_per_month=usd_per_month(int(row["bytes"]), scope.usd_per_gib_month))


def list_databases(tx: Transaction, scope: Scope) -> list[DatabaseSummary]:
    """Returns the table counts and storage totals of each database."""
    states = ", ".join(f"'{state}', count(*) FILTER (WHERE {_STATE} = '{state}')" for state in TableState)
    rows = tx.execute(
        f"""SELECT database, count(*) AS table_count,
                   count(*) FILTER (WHERE health_status = 'Healthy') AS healthy_count,
                   count(*) FILTER (WHERE health_status = 'Warning') AS warning_count,
                   count(*) FILTER (WHERE health_status = 'Critical') AS critical_count,
                   count(*) FILTER (WHERE health_status IS NULL) AS unassessed_count,
                   count(*) FILTER (WHERE {OUT_OF_DATE}) AS stale_count,
                   count(*) FILTER (WHERE is_failing) AS failing_count, json_build_object({states}) AS state_counts,
                   sum(total_data_size_bytes) AS total_data_size_bytes,
                   sum(data_file_count) AS total_data_file_count,
                   sum(stored_bytes) AS stored_bytes, sum(reclaimable_bytes) AS reclaimable_bytes,
                   max(collected_at) AS last_collected_at
            FROM {_LISTED} GROUP BY database ORDER BY database""",
        scope._asdict(),
    )
    return [DatabaseSummary(**row) for row in rows]


def last_synced(tx: Transaction) -> datetime | None:
    """Returns when the main catalog (ICELENS_CATALOG, whose key is empty) was last listed in full, or None if never."""
    moment: datetime | None = one_row(tx.execute("SELECT last_synced FROM catalogs WHERE key = ''"))["last_synced"]
    return moment


def list_catalogs(tx: Transaction, scope: Scope) -> list[CatalogSummary]:
    """Returns each watched catalog, with its table count and the state of its last listing."""
    rows = tx.execute(
        f"""SELECT name, CASE WHEN key <> '' THEN key || ':' ELSE '' END AS prefix, last_synced,
                  listing_gap AS listing_error, coalesce(table_count, 0) AS table_count
           FROM catalogs LEFT JOIN (
               SELECT catalog_key AS key, count(*) AS table_count FROM tables
               WHERE dropped_at IS NULL AND {NOT_EXCLUDED} GROUP BY 1) counts USING (key)
           ORDER BY key""",
        {"excluded": scope.excluded},
    )
    return [CatalogSummary(**row) for row in rows]


def owning_catalog(tx: Transaction) -> str | None:
    """Returns the label, "name (type)", of the main catalog whose tables this store holds, or None if it has none."""
    catalog: str | None = one_row(tx.execute("SELECT catalog FROM inventory"))["catalog"]
    return catalog


class ChangeQuery(NamedTuple):
    """The filters and page of a list of changes. A filter that is None matches every change."""

    database: str | None
    table_name: str | None
    owner: str | None
    kinds: list[str]
    limit: int
    offset: int


def list_changes(tx: Transaction, query: ChangeQuery, scope: Scope) -> list[HealthChange]:
    """Returns a page of the changes recorded for tables, such as a new health status, newest first."""
    rows = tx.execute(
        f"""SELECT c.*, database, table_name FROM health_changes c JOIN tables t ON t.id = c.table_id
            WHERE {DATABASE_AND_OWNER_FILTER} AND (%(table_name)s::text IS NULL OR table_name = %(table_name)s)
              AND kind = ANY(%(kinds)s) AND changed_at <= %(latest)s
            ORDER BY changed_at DESC, position DESC LIMIT %(limit)s OFFSET %(offset)s""",
        scope._asdict() | query._asdict(),
    )
    return [HealthChange(**row) for row in rows]


def count_tables(tx: Transaction, query: TableQuery, scope: Scope) -> TableCounts:
    """Counts the matching tables by issue, owner, state and database.

    Each count ignores the query's own filter on that field, so it shows what choosing another value would give. For
    example, a query for one owner still counts the tables of every owner.
    """
    owners = _count_by(tx, "owner", query._replace(owner=None), scope)
    return TableCounts(
        issues=_count_by(tx, _EACH_ISSUE, query._replace(issue=None), scope),
        owners=dict(islice(owners.items(), _MOST_OWNERS)),
        owner_count=len(owners),
        states=_count_by(tx, _STATE, query._replace(state=None), scope),
        databases=_count_by(tx, "database", query._replace(database=None), scope),
    )


def _count_by(tx: Transaction, expression: str, query: TableQuery, scope: Scope) -> dict[str, int]:
    """Counts the matching tables for each value of an SQL expression, largest count first. Null is left out."""
    source, values = _matching_tables(query, scope)
    rows = tx.execute(f"SELECT {expression} AS key, count(*) FROM {source} GROUP BY 1 ORDER BY 2 DESC, 1", values)
    return {row["key"]: row["count"] for row in rows if row["key"] is not None}


def load_operations(tx: Transaction, scope: Scope) -> OperationalMetrics:
    """Loads the fleet-wide figures for the metrics that IceLens exports about itself."""
    return OperationalMetrics(
        databases=list_databases(tx, scope),
        issue_counts=_count_by(tx, _EACH_ISSUE, TableQuery(), scope),
        open_cycle_count=one_row(tx.execute("SELECT count(*) FROM cycles WHERE finished_at IS NULL"))["count"],
        last_cycle=last_finished_cycle(tx),
        last_completed_at=last_completed_at(tx, scope.latest),
        last_synced=last_synced(tx),
    )
