"""Whole fleets, through the real worker and API handlers."""

import json
import os
import random
import statistics
import time
from datetime import timedelta
from types import SimpleNamespace

import psycopg

from functions import api, migrate, runtime, worker
from functions.logs import logger
from icelens.clock import Deadline, utc_now
from icelens.collection.cycles import managed
from icelens.collection.cycles.starting import start_cycle
from icelens.store.write.retention import prune
from tests.benchmarks.driver import fill_history
from tests.benchmarks.fake_aws import set_state, write_pointers
from tests.benchmarks.rows import at_most
from tests.support.lambdas import api_event, cold_start, context, get, sqs_record

MANIFESTS = 10
FILES_A_MANIFEST = 100
CHANGED_EVERY = 20
TABLES_A_DATABASE = 250


def cycle(size, changed_every):
    set_state(changed_every=changed_every, requests=0)
    jobs = []
    started = time.perf_counter()
    start_cycle(runtime.collector(), utc_now(), jobs.extend, Deadline())
    events = [{"Records": [sqs_record("id", job.model_dump_json())]} for job in jobs]
    for event in events:
        assert worker.handler(event, context()) == {"batchItemFailures": []}
    return SimpleNamespace(ms_a_table=1000 * (time.perf_counter() - started) / size, requests=set_state()["requests"])


def latencies_ms(urls):
    times = []
    for event in map(api_event, urls):
        started = time.perf_counter()
        assert api.handler(event, context())["statusCode"] == 200
        times.append(1000 * (time.perf_counter() - started))
    return times


def queue_page_ms(url, size):
    """With the queue's rows repeated to so many. Wall time, so that it has Postgres's CPU too."""
    with psycopg.connect(url, autocommit=True) as db:
        db.execute("ALTER TABLE work DROP CONSTRAINT work_table_id_fkey")
        db.execute(
            """INSERT INTO work SELECT (json_populate_record(w, json_build_object('table_id', -n, 'score', random()))).*
               FROM work w, generate_series(1, %s - (SELECT count(*) FROM work)) n
               WHERE w.table_id = (SELECT min(table_id) FROM work)""",
            [size],
        )
        db.execute("VACUUM ANALYZE work")
    queries = ("", "?action=rewrite_data_files", "?sort=bytes_freed", "?database=db0")
    return max(statistics.median(latencies_ms([f"/maintenance/queue{query}"] * 9)) for query in queries)


def measure_fleet(size, postgres_url, with_history):
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE fleet_{size}_{with_history}".lower())
    url = postgres_url.removesuffix("postgres") + f"fleet_{size}_{with_history}".lower()
    os.environ.update(ICELENS_DATABASE_URL=url, PYICEBERG_CATALOG__LAKE__TYPE="glue", ICELENS_CATALOG="lake")
    cold_start()
    migrate.handler({}, context())
    set_state(tables=size)
    result = SimpleNamespace(first=cycle(size, 0), second=cycle(size, 0), steady=cycle(size, CHANGED_EVERY))
    expected_files = FILES_A_MANIFEST * (MANIFESTS * size + len(range(0, size, CHANGED_EVERY)))
    assert sum(row["total_data_file_count"] for row in get("/databases")["databases"]) == expected_files
    with psycopg.connect(url, autocommit=True) as db:
        if with_history:
            fill_history()
        db.execute("VACUUM ANALYZE")
        db.execute("CHECKPOINT")
        result.gib = db.execute("SELECT pg_database_size(current_database())").fetchone()[0] / 2**30
    numbers = random.Random(1).choices(range(size), k=2000)
    for view in ("status/cached", "health/history"):
        times = latencies_ms(f"/tables/db{n // TABLES_A_DATABASE}/t{n}/{view}" for n in numbers)
        vars(result)[view] = statistics.quantiles(times, n=100)[-1]
    for route in ("/tables", "/databases", "/tables?sort=health_status&order=desc&limit=50"):
        vars(result)[route] = statistics.median(latencies_ms([route] * 15))
    result.queue_ms = queue_page_ms(url, 10 * size)
    result.reply_mb = len(json.dumps(api.handler(api_event("/tables"), context()))) / 1e6
    started = time.perf_counter()
    prune(runtime.collector().database, utc_now() + timedelta(minutes=45))
    result.prune_ms = 1000 * (time.perf_counter() - started)
    return vars(result)


def run(scale, postgres_url):
    managed._TABLES_A_CYCLE = 0  # its calls are paced, and come once a day
    logger.setLevel("ERROR")
    set_state(pointers=write_pointers(MANIFESTS, FILES_A_MANIFEST), tables_a_database=TABLES_A_DATABASE)
    size = 10_000 // scale
    tiny = measure_fleet(size // 100, postgres_url, True)
    small = measure_fleet(size // 10, postgres_url, False)
    large = measure_fleet(size, postgres_url, True)
    first = large["first"]
    steady = large["steady"]
    work = f"A cycle over {size:,} Glue tables, 5% changed: time a table, against {size // 10:,}"
    yield at_most(work, steady.ms_a_table, small["steady"].ms_a_table, 1.5, "ms")
    requests = f"{steady.requests / first.requests:.3f}x ({steady.requests:,} against {first.requests:,})"
    yield (
        "Its S3 and Glue requests, against the first cycle's",
        requests,
        "at most 0.2x",
        5 * steady.requests <= first.requests,
    )
    for view in ("status/cached", "health/history"):
        yield at_most(
            f"`{view}` p99, 14 days of history, against {size // 100:,} tables", large[view], tiny[view], 2, "ms"
        )
    for route in ("/tables", "/databases"):
        yield at_most(f"`{route}`, against {size // 10:,} tables", large[route], small[route], 12, "ms")
    yield "`/tables`", f"{large['/tables']:.0f} ms, {large['reply_mb']:.1f} MB", "about 300 ms", large["/tables"] <= 300
    yield (
        "The dashboard's page of 50, worst first",
        f"{large['/tables?sort=health_status&order=desc&limit=50']:.0f} ms",
        "",
        None,
    )
    work = f"A page of the work queue, of {10 * size:,} tables"
    yield work, f"{large['queue_ms']:.0f} ms", "under 50 ms", large["queue_ms"] < 50
    yield "The first cycle", f"{first.ms_a_table:.1f} ms a table", "", None
    work = "The second, which judges again the tables that were read before all the others were located"
    yield work, f"{large['second'].ms_a_table:.1f} ms a table", "", None
    yield "Pruning two cycles of history", f"{large['prune_ms']:.0f} ms", "", None
    yield "The database, with 14 days of history", f"{large['gib']:.2f} GiB", "", None
