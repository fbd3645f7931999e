"""A migration gets its locks although autovacuum is at work."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.support.release_dump import RELEASED

VACUUMS = """SELECT FROM pg_stat_progress_vacuum
             WHERE datname = current_database() AND relid = 'public.health_changes'::regclass"""
WAITS = """SELECT mode FROM pg_locks JOIN pg_database ON oid = database
           WHERE datname = current_database() AND NOT granted"""


@pytest.fixture
def old_store(new_database_url):
    url = new_database_url("template0")
    with psycopg.connect(url) as db:
        db.execute((RELEASED / "0002_e95efbf.sql").read_bytes())
    with psycopg.connect(url, autocommit=True) as db:
        yield url, db


def wait_for_rows(db, query):
    for _ in range(6000):
        if db.execute(query).rowcount:
            return
        time.sleep(0.01)
    pytest.fail(f"no rows from {query}")


def test_a_migration_outlasts_an_autovacuum(old_store, monkeypatch):
    url, db = old_store
    monkeypatch.setattr("icelens.store.write.schema._ATTEMPTS", 3)
    db.execute(
        """ALTER TABLE health_changes SET (autovacuum_vacuum_cost_delay = 100, autovacuum_vacuum_cost_limit = 1);
           INSERT INTO health_changes (table_id, changed_at, previous_health_status, health_status,
                                       previous_issue_codes, issue_codes, issues)
           SELECT (SELECT min(id) FROM tables), now(), '', '', '{}', '{}', '[]' FROM generate_series(1, 10000)"""
    )
    db.execute("SELECT pg_stat_force_next_flush()")
    db.execute("ALTER SYSTEM SET autovacuum_naptime = 1")
    try:
        db.execute("SELECT pg_reload_conf()")
        wait_for_rows(db, VACUUMS)
    finally:
        db.execute("ALTER SYSTEM RESET autovacuum_naptime")
        db.execute("SELECT pg_reload_conf()")
    with closing(Database(url)) as database:
        assert migrate(database)


def test_readers_and_writers_go_on_while_a_migration_waits_for_a_vacuum(old_store):
    url, db = old_store
    with closing(Database(url)) as database, ThreadPoolExecutor() as pool, psycopg.connect(url) as vacuum:
        vacuum.execute("LOCK TABLE tables IN SHARE UPDATE EXCLUSIVE MODE")
        migration = pool.submit(migrate, database)
        wait_for_rows(db, WAITS)
        db.execute("BEGIN; LOCK TABLE pending_jobs, tables, cycles, inventory IN ROW EXCLUSIVE MODE NOWAIT; COMMIT")
        vacuum.commit()
        assert migration.result()
