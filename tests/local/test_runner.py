import os
import signal
import threading
import time

import psycopg
import pytest

from icelens.local import runner
from icelens.local.postgres import private_postgres
from icelens.local.runner import LocalCycle, describe_cycle
from tests.support.fleet import counts
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")


def test_a_dead_postgres_is_started_again(tmp_path):
    said = []
    with private_postgres(tmp_path, said.append) as url:
        os.kill(int((tmp_path / "data/postmaster.pid").read_text().split()[0]), signal.SIGKILL)
        for _ in range(600):
            time.sleep(0.1)
            try:
                psycopg.connect(url).close()
                break
            except psycopg.OperationalError:
                continue
        else:
            pytest.fail("it stayed down")
    assert said == ["PostgreSQL had stopped, and has been started again."]


def test_a_hung_catalog_is_reported_while_it_hangs(fleet, monkeypatch):
    monkeypatch.setattr(runner, "_PROGRESS_SECONDS", 0.01)
    fleet.table("db.t")
    said = []
    heard = threading.Event()
    fleet.rest.intercept = lambda request: heard.wait(10) and None
    LocalCycle(fleet.collector, lambda line: (said.append(line), heard.set())).run()
    assert said[0] == "Still waiting for the catalog's listing."


def test_a_catalog_that_goes_down_ends_the_cycle_early(fleet, monkeypatch):
    monkeypatch.setattr(runner, "_RETRY_SECONDS", 0)
    for n in range(60):
        fleet.table(f"db.t{n}")
    loaded = set()

    def go_down_at_the_first_load(request):
        if "/tables/" in request.path:
            loaded.add(request.path)
        return error(502) if loaded else None

    fleet.rest.intercept = go_down_at_the_first_load
    cycle, failures = LocalCycle(fleet.collector, print).run()
    assert counts(cycle.model_dump()) == (True, 60, 0, 60)
    assert len(loaded) < 60
    assert all(failure.late and "HTTP 502" in failure.error for failure in failures)
    assert describe_cycle(cycle, failures)[1].startswith("  60 late tables, such as db.t0: ")


def test_a_database_that_answers_500_fails_only_its_own_tables(fleet, monkeypatch):
    monkeypatch.setattr(runner, "_RETRY_SECONDS", 0)
    sick = [f"a.t{n:02}" for n in range(15)]
    for name in [*sick, *(f"b.t{n}" for n in range(10))]:
        fleet.table(name)
    fleet.rest.intercept = lambda request: error(500) if "/a/tables/" in request.path else None
    cycle, _ = LocalCycle(fleet.collector, print).run()
    assert counts(cycle.model_dump()) == (True, 25, 10, 15)
    assert fleet.names("?failing=true") == sick


def test_a_full_disk_is_named_and_fails_no_table(fleet, monkeypatch):
    monkeypatch.setattr(runner, "_RETRY_SECONDS", 0)
    fleet.table("db.t")
    fleet.sql(
        """CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
           BEGIN RAISE 'could not extend file: No space left on device' USING ERRCODE = 'disk_full'; END $$;
           CREATE TRIGGER full_disk BEFORE INSERT ON facts EXECUTE FUNCTION refuse()"""
    )
    said = []
    LocalCycle(fleet.collector, said.append).run()
    assert "no space left" in said[0].lower()
    assert fleet.names("?failing=true") == []


def test_ctrl_c_does_not_wait_for_a_second_catalog_that_hangs_and_leaves_no_cycle_open(two, request):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores the signal
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    two.in_glue("t", two.new_table("t"))
    released = threading.Event()

    def interrupt_and_hang(_):
        while not two.sql("SELECT FROM cycles"):
            time.sleep(0.01)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        released.wait(15)
        released.set()

    two.rest.intercept = interrupt_and_hang
    with pytest.raises(KeyboardInterrupt):
        LocalCycle(two.collector, print).run()
    assert not released.is_set()
    released.set()
    assert two.get("/cycles")["cycles"][0]["complete"]
