"""Runs one measurement through the real handlers, and prints its figures as JSON."""

import json
import os
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import psycopg
import requests

from functions import fanout, migrate, runtime, worker
from icelens.clock import Deadline
from icelens.collection.cycles import managed
from icelens.store.write.cycles import claim_jobs
from icelens.store.write.digests import SavedDigests
from icelens.store.write.retention import prune
from tests.benchmarks.memory import peak_mib

CYCLES_KEPT = 14 * 96
CHANGED_EVERY = 20
WORKERS = 5


def context(seconds):
    ends_at = time.monotonic() + seconds
    return SimpleNamespace(
        function_name="bench",
        memory_limit_in_mb=1024,
        invoked_function_arn="arn:aws:lambda:us-east-1:123456789012:function:bench",
        aws_request_id="request",
        get_remaining_time_in_millis=lambda: 1000 * (ends_at - time.monotonic()),
    )


def sql(query, values=None):
    with psycopg.connect(os.environ["ICELENS_DATABASE_URL"], autocommit=True) as db:
        cursor = db.execute(query, values)
        return cursor.fetchall() if cursor.description else None


def fake(path, **body):
    return requests.post(f"{os.environ['AWS_ENDPOINT_URL']}/{path}", json=body).json()


def start_cycle():
    fanout.handler({}, context(900))
    return fake("messages")


def work(body):
    record = {"messageId": "id", "body": body, "attributes": {"ApproximateReceiveCount": "1"}}
    assert worker.handler({"Records": [record]}, context(45)) == {"batchItemFailures": []}


def cycle():
    for body in start_cycle():
        work(body)
    assert sql("SELECT collected_count = discovered_count FROM cycles ORDER BY id DESC LIMIT 1") == [(True,)]


def cpu_seconds():
    """Of this process and of every process of Postgres, ended ones included."""
    [(writer,)] = sql("SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'")
    server = Path(f"/proc/{writer}/stat").read_text().rpartition(")")[2].split()[1]
    ticks = 0
    for pid in [server, *Path(f"/proc/{server}/task/{server}/children").read_text().split()]:
        try:
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
        except OSError:
            continue  # it has just ended
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def skip_managed_lookups():
    """They are paced, and a table has one in 96 cycles."""
    managed._TABLES_A_CYCLE = 0


def settle(size):
    """After three cycles every table is located, and judged against all the others."""
    skip_managed_lookups()
    fake("state", tables=size, changed_every=0)
    for _ in range(3):
        cycle()
    sql("VACUUM ANALYZE")


def unchanged(size):
    settle(size)
    started = time.process_time()
    runtime.collector().catalogs.main.list_tables(runtime.collector().settings, Deadline())
    listing_seconds = time.process_time() - started
    rounds = 5
    started = cpu_seconds()
    for _ in range(rounds):
        sql("CHECKPOINT")  # as one comes between any two real cycles, each page is logged whole once
        cycle()
    seconds = (cpu_seconds() - started) / rounds - listing_seconds
    return {"ms": 1000 * seconds / size}


def spy(owner, method):
    return patch.object(owner, method, autospec=True, side_effect=getattr(owner, method))


def changed(size):
    """Every table has had one append. The last job, which also closes the cycle, is left out."""
    settle(size)
    fake("state", changed_every=1)
    counted, *bodies, _ = start_cycle()
    with spy(psycopg.Cursor, "execute") as execute, spy(psycopg.Connection, "transaction") as transaction:
        work(counted)
    times = []
    for body in bodies:
        started = time.perf_counter()
        work(body)
        times.append(1000 * (time.perf_counter() - started))
    return {"ms": statistics.median(times), "statements": execute.call_count + 2 * transaction.call_count}


def claiming(size):
    """Postgres has analysed an earlier cycle's jobs, and none of this one's."""
    sql("ALTER TABLE pending_jobs SET (autovacuum_enabled = false)")
    sql("INSERT INTO pending_jobs SELECT 1, generate_series(1, %s)", [size])
    sql("ANALYZE pending_jobs; DELETE FROM pending_jobs")
    sql("INSERT INTO pending_jobs SELECT 2, generate_series(1, %s)", [size])
    times = []
    for table_id in random.Random(1).sample(range(1, size), 200):
        with runtime.collector().database.transaction() as tx:
            started = time.perf_counter()
            assert claim_jobs(tx, 2, [table_id]) == [table_id]
            times.append(1000 * (time.perf_counter() - started))
    return {"ms": statistics.median(times)}


def fill_history():
    """14 days in which each table changes in one cycle of twenty, in the order that cycles would have written them."""
    sql(
        """INSERT INTO cycles (id, scheduled_at, started_at, finished_at, enqueued, discovery_source, discovered_count,
                               listing_failure_count) OVERRIDING SYSTEM VALUE
           SELECT -n, t, t, t, true, 'glue', 0, 0
           FROM generate_series(1, %s) n, LATERAL (SELECT now() - n * interval '15 min') s(t)""",
        [CYCLES_KEPT - 2],
    )
    figures = "total_data_size_bytes, data_file_count, 1000, 0, snapshot_count, health_status, issue_codes"
    rows = f"""table_id, id - {CHANGED_EVERY - 1}, started_at, {figures}, id,
               started_at - {CHANGED_EVERY - 1} * interval '15 min' FROM cycles,
               LATERAL (SELECT * FROM reports WHERE id < 0 AND (table_id + id) % {CHANGED_EVERY} = 0"""
    sql(f"INSERT INTO history SELECT {rows} OFFSET 0) s")
    sql("VACUUM ANALYZE")


def history(size):
    fill_history()
    [(stored,)] = sql("SELECT pg_total_relation_size('history')")
    return {"mib": stored / 2**20}


def seed_fleet(size):
    """Copies one real report to every table, as reading them all would take ten times as long as what is measured."""
    skip_managed_lookups()
    fake("state", tables=1, changed_every=0)
    cycle()
    fake("state", tables=size)
    pointers = [json.loads(body)["pointer"] for body in start_cycle() if "pointer" in body]
    names = [pointer[0].rpartition("@")[2] for pointer in pointers]
    sql(
        """INSERT INTO reports SELECT (json_populate_record(r, json_build_object(
               'table_id', id, 'basis', seed.basis, 'last_cycle_id', 2))).*
           FROM reports r, unnest(%s::text[], %s::bigint[]) seed(table_name, basis) JOIN tables USING (table_name)""",
        [names, [runtime.collector().input_fingerprint.of(pointer[1]) for pointer in pointers]],
    )
    sql("UPDATE tables SET is_located = true; TRUNCATE pending_jobs; UPDATE cycles SET finished_at = now()")
    sql("VACUUM ANALYZE")


def large_fanout(size):
    fake("state", tables=size, changed_every=CHANGED_EVERY, latency=0.05)
    started = time.perf_counter()
    fanout.handler({}, context(900))
    return {"seconds": time.perf_counter() - started, "mib": peak_mib()}


def large_work(size):
    started = time.perf_counter()
    with ProcessPoolExecutor(WORKERS, get_context("spawn")) as pool:
        list(pool.map(work, fake("messages")))
    assert sql("SELECT collected_count FROM cycles ORDER BY id DESC LIMIT 1") == [(size,)]
    return {"seconds": time.perf_counter() - started}


def pruning(size):
    """One table in a hundred has been dropped. Each has ten digests."""
    sql(
        """INSERT INTO tables (database, table_name, namespace, dropped_at)
           SELECT 'db', n, '{db}', CASE WHEN n %% 100 = 0 THEN now() - interval '15 days' END
           FROM generate_series(1, %s) n""",
        [size],
    )
    sql("INSERT INTO digests SELECT id, int4send(n), '' FROM tables, generate_series(1, 10) n")
    sql("ANALYZE")
    started = time.perf_counter()
    prune(runtime.collector().database, datetime.now(UTC) + timedelta(minutes=1))
    return {"seconds": time.perf_counter() - started}


def clearing(size):
    """Half of a table's digests are no longer needed, and the planner believes that there are none."""
    sql("INSERT INTO tables (database, table_name, namespace) VALUES ('db', 't', '{db}'); ANALYZE")
    sql("ALTER TABLE digests SET (autovacuum_enabled = false)")
    digests = SavedDigests(runtime.collector().database, 1)
    manifests = [SimpleNamespace(path=str(n), length=1, entry_counts=None) for n in range(size)]
    digests.load(None, manifests)
    sql("INSERT INTO digests SELECT 1, unnest(%s::bytea[]), ''", [list(digests._keys.values())])
    started = time.perf_counter()
    digests.load(None, manifests[::2])
    digests.remove_unused()
    seconds = time.perf_counter() - started
    assert sql("SELECT count(*) FROM digests") == [(size // 2,)]
    return {"seconds": seconds}


if __name__ == "__main__":
    migrate.handler({}, context(60))
    print("\n" + json.dumps(globals()[sys.argv[1]](int(sys.argv[2]))))
