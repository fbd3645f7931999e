import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.resources import files as package_files

import msgspec
import psycopg
import pytest

from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.support.fleet import Fleet, counts
from tests.support.lake import files
from tests.support.release_dump import RELEASED

MIGRATIONS = sorted(script.name for script in package_files("icelens.store").joinpath("migrations").iterdir())
DUMPS = sorted(dump.name for dump in RELEASED.glob("*.sql"))
SCHEMA = """SELECT table_name, column_name, data_type, is_nullable FROM information_schema.columns
            WHERE table_schema = 'public'
            UNION SELECT indexdef, '', '', '' FROM pg_indexes WHERE schemaname = 'public'"""
WORDED_ON_REQUEST = {"notes", "reason", "description"}
FIGURE_OR_PATH = re.compile(r"\S+/\S*\w|\d+")


def known_part(reply, released, field=None):
    """Returns the part of a reply that must equal the released one.

    That leaves out the fields that came after the release, and the wording of sentences that the store does not hold.
    """
    if isinstance(released, dict):
        return {key: known_part(reply[key], value, key) for key, value in released.items() if key != "caveat"}
    if isinstance(released, list):
        return [known_part(*pair, field) for pair in zip(reply, released, strict=True)]
    if field in WORDED_ON_REQUEST and isinstance(reply, str):
        return FIGURE_OR_PATH.findall(reply)
    return reply


def test_every_schema_has_a_dump():
    assert {name[:4] for name in DUMPS} == {name[:4] for name in MIGRATIONS}


@pytest.mark.parametrize("name", DUMPS)
def test_a_released_store_opens_whole_and_goes_on(name, new_database_url, rest, tmp_path):
    url = new_database_url("template0")
    with psycopg.connect(url) as db:
        db.execute((RELEASED / name).read_bytes())
    with closing(Fleet(rest, url, tmp_path)) as fleet, psycopg.connect(new_database_url()) as fresh:
        migrate(fleet.database)
        assert {tuple(row.values()) for row in fleet.sql(SCHEMA)} == set(fresh.execute(SCHEMA)), (
            "a released migration changed"
        )
        fleet.configure(stale_after_seconds=0)
        for route, released in json.loads((RELEASED / name).with_suffix(".json").read_text()).items():
            assert known_part(fleet.get(route), released) == known_part(released, released), route
        fleet.table("db.nested.grows").append(files(3))
        assert counts(fleet.cycle()) == (True, 1, 1, 0)


def test_migrations_at_once_take_turns(new_database_url):
    with closing(Database(new_database_url("template0"))) as database, ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(migrate, [database] * 4)) == [[], [], [], MIGRATIONS]


def test_a_migration_gives_way_to_a_worker_that_would_deadlock_with_it(new_database_url):
    url = new_database_url("template0")
    with psycopg.connect(url) as db:
        db.execute((RELEASED / MIGRATIONS[0]).read_bytes())
    with closing(Database(url)) as database, ThreadPoolExecutor() as pool, psycopg.connect(url) as worker:
        worker.execute("UPDATE snapshots SET is_first = is_first")
        migration = pool.submit(migrate, database)
        while not worker.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount:
            time.sleep(0.01)
        worker.execute("UPDATE cycles SET enqueued = enqueued")
        worker.commit()
        assert migration.result() == MIGRATIONS[1:]


def test_the_label_of_an_unnamed_catalog_gives_way_to_its_name(new_database_url, rest, tmp_path):
    url = new_database_url("template0")
    with psycopg.connect(url) as db:
        db.execute((RELEASED / "0002_e95efbf.sql").read_bytes())
        db.execute("UPDATE public.inventory SET catalog = 'default (rest)'")
    with closing(Fleet(rest, url, tmp_path)) as fleet:
        migrate(fleet.database)
        fleet.table("db.wastes")
        assert fleet.cycle()["collected_count"] == 1
        assert fleet.sql("SELECT catalog FROM inventory") == [{"catalog": "lake (rest)"}]
        fleet.sql("UPDATE inventory SET catalog = 'default (rest)'")
        assert "this store holds catalog default" in fleet.failures(fleet.cycle())[0]["error"]


def test_a_tables_longest_pause_is_still_known(new_database_url):
    url = new_database_url("template0")
    query = "SELECT rhythm FROM public.reports ORDER BY table_id"
    with psycopg.connect(url) as db:
        db.execute((RELEASED / "0002_e95efbf.sql").read_bytes())
        before = [json.loads(text)["longest_gap_ms"] for [text] in db.execute(query)]
    with closing(Database(url)) as database:
        migrate(database)
    with psycopg.connect(url) as db:
        after = [msgspec.json.decode(text, type=CommitCadence).longest_pause_ms for [text] in db.execute(query)]
    assert any(before)
    assert after == before
