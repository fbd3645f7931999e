"""Runs and usage on a large fleet that is maintained every night, and how often the forecast is right."""

import os
import statistics
import time
from datetime import timedelta

from functions import api, runtime
from functions.logs import logger
from icelens.clock import utc_now
from icelens.store.read.runs import RUN_RETENTION
from icelens.store.read.usage import USAGE_DAYS, first_kept_month
from icelens.store.write.queue import update_stalls
from icelens.store.write.retention import prune
from icelens.store.write.usage import record_usage
from tests.benchmarks.driver import sql
from tests.benchmarks.fake_aws import set_state, write_pointers
from tests.benchmarks.fleet import latencies_ms
from tests.benchmarks.processes import drive, new_database
from tests.support.lambdas import api_event, cold_start, context
from tests.support.storage_series import SHAPES, score

TABLES_A_DATABASE = 100
OWNER_COUNT = 200
OWNERS_A_DATABASE = 3
FORECAST_SEEDS = 100
FORECAST_DAY_COUNTS = (32, 75)
RUN_FILTERS = (
    "",
    "database=db7",
    "owner=team7",
    "database=db7&table_name=t707",
    "table_name=t707",
    "offset=5000",
    "owner=team7&offset=1000",
)
USAGE_FILTERS = ("", "database=db7", "owner=team7", "database=db7&owner=team7")


def add_owners_and_sizes():
    sql(
        f"""UPDATE reports SET stored_bytes = 9e9, live_bytes = 5e9, history_bytes = 4e9, owner =
                'team' || (substr(database, 3)::int + id % {OWNERS_A_DATABASE}) % {OWNER_COUNT}
            FROM tables WHERE id = table_id;
            INSERT INTO upkeep (table_id, due_since, last_run_at) SELECT id, now(), now() FROM tables
            ON CONFLICT DO NOTHING;
            INSERT INTO maintained_tables (database, table_name, owner, last_run_at)
            SELECT database, table_name, owner, now() - interval '23 hours' + id * interval '0.2 s'
            FROM tables JOIN reports ON table_id = id"""
    )


def add_runs():
    """Each table has a compaction and an expiry a night, in the order that workers would have recorded them."""
    for night in range(RUN_RETENTION.days, 0, -1):
        sql(
            """INSERT INTO runs
               SELECT now() - %s * interval '1 day' + id * interval '0.2 s' + step * interval '0.1 s' + '1 hour',
                      3e9, 3e9, id, action::run_action, 300, 6, 300, 6
               FROM maintained_tables, (VALUES (0, 'rewrite_data_files'), (1, 'expire_snapshots')) s(step, action)
               ORDER BY 1""",
            [night],
        )


def close_a_cycle_ms():
    started = time.perf_counter()
    with runtime.collector().database.transaction() as tx:
        record_usage(tx, utc_now().date(), [])
        update_stalls(tx, utc_now())
    return 1000 * (time.perf_counter() - started)


def add_past_usage():
    sql(
        """INSERT INTO usage SELECT day - ago, series_id, live_bytes, stored_bytes, 1e9, 1e9, 300
           FROM generate_series(%s, 1, -1) ago, usage ORDER BY 1""",
        [USAGE_DAYS - 1],
    )
    sql(
        """INSERT INTO table_usage SELECT month, id, 9e10 + hashint4(id), 9e10, 9000
           FROM generate_series(%s::date, current_date, '1 month') month, maintained_tables ORDER BY 1""",
        [first_kept_month(utc_now().date())],
    )


def slowest_ms(route, filters):
    return max(statistics.median(latencies_ms([f"{route}?{each}"] * 7)) for each in filters)


def refusal_ms(url):
    started = time.perf_counter()
    status = api.handler(api_event(url), context())["statusCode"]
    return status, 1000 * (time.perf_counter() - started)


def large_fleet(size, postgres_url):
    set_state(pointers=write_pointers(manifest_count=3, file_count=10), tables_a_database=TABLES_A_DATABASE)
    url = new_database(postgres_url)
    drive(url, "seed_fleet", size)
    os.environ.update(ICELENS_DATABASE_URL=url, PYICEBERG_CATALOG__LAKE__TYPE="glue", ICELENS_CATALOG="lake")
    cold_start()
    add_owners_and_sizes()
    add_runs()
    close_a_cycle_ms()
    add_past_usage()
    sql("VACUUM ANALYZE")

    names = ["runs", "maintained_tables", "upkeep", "usage", "usage_series", "table_usage"]
    [(stored,)] = sql("SELECT sum(pg_total_relation_size(name)) FROM unnest(%s::text[]) name", [names])
    yield f"What runs and usage store for {size:,} tables", f"{stored / 2**30:.2f} GiB", "under 1 GiB", stored < 2**30
    last_month = utc_now().date().replace(day=1) - timedelta(days=1)
    in_last_month = [f"since={last_month.replace(day=1)}&until={last_month}&{each}" for each in USAGE_FILTERS]
    for route, filters in (("/maintenance/runs", [*RUN_FILTERS, *in_last_month]), ("/usage", USAGE_FILTERS)):
        ms = slowest_ms(route, filters)
        yield f"A page of `{route}`, with the slowest filter", f"{ms:.0f} ms", "under 100 ms", ms < 100
    for period, filters in (("last month", in_last_month), ("a year", USAGE_FILTERS)):
        yield f"A page of `/usage/tables` for {period}", f"{slowest_ms('/usage/tables', filters):.0f} ms", "", None
    for route, filters in (
        ("/storage", ["by=database", "by=owner"]),
        ("/tables/counts", ["", "owner=team7"]),
        ("/catalogs", [""]),
        ("/tables", ["limit=50&sort=health_status"]),
        ("/metrics", ["by=database", "by=owner"]),
    ):
        yield f"`{route}`, over the whole fleet", f"{slowest_ms(route, filters):.0f} ms", "", None
    status, ms = refusal_ms("/metrics?by=table")
    yield "Refusing `/metrics?by=table`", f"{ms:.0f} ms", "a 413", status == 413
    closing_ms = statistics.median(close_a_cycle_ms() for _ in range(3))
    yield "Usage and stalls, at the close of a cycle", f"{closing_ms:.0f} ms", "", None
    started = time.perf_counter()
    prune(runtime.collector().database, utc_now() + timedelta(days=1))
    yield "Pruning a day of both", f"{1000 * (time.perf_counter() - started):.0f} ms", "", None


def describe_score(shape, day_count):
    refused_count, missed_count, widths = score(shape, day_count, FORECAST_SEEDS)
    width = f"{statistics.median(widths):.0%}" if widths else "no"
    return f"{refused_count / FORECAST_SEEDS:.0%} refused, {missed_count / FORECAST_SEEDS:.0%} missed, {width} width"


def forecasts():
    for shape in SHAPES:
        for day_count in FORECAST_DAY_COUNTS:
            yield f"The forecast after {day_count} days: {shape.lower()}", describe_score(shape, day_count), "", None


def run(scale, postgres_url):
    logger.setLevel("ERROR")
    yield from large_fleet(100_000 // scale, postgres_url)
    yield from forecasts()
