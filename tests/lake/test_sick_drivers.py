"""A SQL catalog that is locked or replaced, and calls to a driver that hang."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pyarrow
import pytest
from pyiceberg.catalog import load_catalog

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, ConfigurationError, OutOfTime
from icelens.lake.catalogs import driver_calls
from icelens.lake.catalogs.driver_calls import DriverCalls
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.sql import SqlCatalog
from icelens.names import TableName
from icelens.settings import Options

TABLE = TableName(("db",), "t")


def create_table(uri, folder):
    writer = load_catalog("lake", uri=uri, warehouse=f"file://{folder}")
    writer.create_namespace("db")
    table = writer.create_table("db.t", pyarrow.schema({"id": pyarrow.int64()}))
    writer.engine.dispose()
    return table.metadata_location


def listed_names(catalog):
    return [str(listed.name) for listed in catalog.list_tables(Options(), Deadline()).tables]


def test_a_locked_sqlite_catalog_says_so(tmp_path):
    uri = f"sqlite:///{tmp_path}/catalog.db?timeout=0.01"
    create_table(uri, tmp_path)
    catalog = SqlCatalog("lake", {"uri": uri})
    watched = Catalogs.from_open_catalog(catalog).main
    with closing(sqlite3.connect(tmp_path / "catalog.db")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        [failure] = catalog.list_tables(Options(), Deadline()).failures
        assert "database is locked" in failure.error
        assert not watched.is_answering(Deadline())
    assert listed_names(catalog) == ["db.t"]
    assert watched.is_answering(Deadline())


def test_a_sqlite_catalog_that_is_replaced_or_removed_is_not_read_on(tmp_path):
    first, second = (create_table(f"sqlite:///{tmp_path}/{name}.db", tmp_path / name) for name in ("live", "backup"))
    catalog = SqlCatalog("lake", {"uri": f"sqlite:///{tmp_path}/live.db"})
    assert catalog.open_table(TABLE, Deadline()).pointer.metadata_location == first
    shutil.move(tmp_path / "backup.db", tmp_path / "live.db")
    assert catalog.open_table(TABLE, Deadline()).pointer.metadata_location == second
    (tmp_path / "live.db").unlink()
    with pytest.raises(ConfigurationError, match="does not exist"):
        catalog.open_table(TABLE, Deadline())
    assert not (tmp_path / "live.db").exists()


def test_a_sql_catalog_leaves_out_views_and_may_be_older_than_they_are(tmp_path):
    uri = f"sqlite:///{tmp_path}/catalog.db"
    create_table(uri, tmp_path)
    catalog = SqlCatalog("lake", {"uri": uri})
    with closing(sqlite3.connect(tmp_path / "catalog.db", isolation_level=None)) as db:
        db.execute("INSERT INTO iceberg_tables VALUES ('lake', 'db', 'v', 'v.json', NULL, 'VIEW')")
        assert listed_names(catalog) == ["db.t"]
        db.execute("ALTER TABLE iceberg_tables DROP COLUMN iceberg_type")
        assert listed_names(catalog) == ["db.t", "db.v"]


def test_a_locked_postgres_catalog_keeps_none_of_our_queries_waiting(database_url, tmp_path, monkeypatch):
    uri = database_url.replace("postgresql:", "postgresql+psycopg:")
    create_table(uri, tmp_path)
    catalog = SqlCatalog("lake", {"uri": uri})
    assert listed_names(catalog) == ["db.t"]
    with psycopg.connect(database_url) as holder, monkeypatch.context() as patch:
        holder.execute("LOCK TABLE iceberg_tables")
        patch.setattr(driver_calls, "CALL_SECONDS", 0.2)
        with pytest.raises(CatalogUnavailable, match=r"no answer within|statement timeout"):
            catalog.open_table(TABLE, Deadline())
        waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'iceberg_tables'::regclass"
        assert any(not holder.execute(waiting).rowcount or threading.Event().wait(0.05) for _ in range(200))
    assert listed_names(catalog) == ["db.t"]
    catalog._engine.dispose()


def test_a_database_error_quotes_no_part_of_the_uri(database_url):
    uri = database_url.replace("postgresql:", "postgresql+psycopg:") + "_hunter2"
    [failure] = SqlCatalog("lake", {"uri": uri}).list_tables(Options(), Deadline()).failures
    assert "does not exist" in failure.error
    assert "hunter2" not in failure.error


def test_calls_that_hang_hold_up_no_other_and_take_a_bounded_number_of_threads():
    calls = DriverCalls("sql", str)
    released = threading.Event()
    started = []

    def hang(_):
        with pytest.raises(OutOfTime):
            calls.run(lambda: started.append(1) or released.wait(), Deadline(0.3))

    hang(None)
    assert calls.run(lambda: "answer", Deadline()) == "answer"
    with ThreadPoolExecutor(40) as pool:
        list(pool.map(hang, range(40)))
    assert len(started) <= 16
    released.set()
    assert calls.run(lambda: "answer", Deadline()) == "answer"
