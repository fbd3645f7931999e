"""Drives the real handlers against real Postgres through seeded faults. `make simulate` runs 500 seeds."""

import os
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
import time_machine

from icelens.lake.files import FileReader
from icelens.local.postgres import Cluster
from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.support.addresses import forget_addresses
from tests.support.lambdas import cold_start
from tests.support.simulation import WASTEFUL, Simulation
from tests.support.simulation_checks import Checks


def run(simulation, checks):
    """Takes 60 seeded actions with checks between them, and then lets the deployment recover."""
    simulation.chaos = simulation.rng.choice([0.02, 0.06, 0.15])
    simulation.aws.fault_rate = simulation.rng.choice([0, 0.1, 0.4])
    weights = {
        simulation.schedule: 4,
        simulation.repeat_event: 1,
        simulation.commit: 3,
        simulation.flicker: 2,
        simulation.toggle_catalog: 1,
        simulation.collect_by_hand: 1,
        simulation.shrink_listing: 0.5,
        simulation.fall_behind: 0.5,
        simulation.jump_clock: 0.5,
        simulation.restart_postgres: 1,
        simulation.work: 16,
        simulation.deploy_a_policy: 1,
        simulation.change_storage: 1.5,
        simulation.run_storage_job: 1.5,
        simulation.run_a_whole_cycle: 3,
    }
    for action in [simulation.schedule, *simulation.rng.choices(list(weights), list(weights.values()), k=60)]:
        simulation.act(action)
        checks.check_api()
        checks.check_agreement()
    simulation.restore_lost_objects()
    simulation.chaos = 0
    simulation.aws.fault_rate = 0
    simulation.aws.catalog_down = False
    simulation.clock.shift(timedelta(minutes=30))
    simulation.act(simulation.schedule)
    for message in simulation.aws.queue:  # SQS keeps its own time
        message.visible_at = min(message.visible_at, time.time() + 4000)
    while simulation.aws.queue:
        simulation.clock.shift(timedelta(seconds=20))
        simulation.act(simulation.work)
        checks.check_api()
    simulation.clock.shift(timedelta(minutes=30))
    checks.compared_count = 0
    simulation.act(simulation.run_a_whole_cycle)
    checks.check_agreement()
    assert checks.compared_count == len(simulation.aws.tables)
    simulation.is_comparing = True
    simulation.run_storage_job(WASTEFUL)
    assert checks.check_the_commands(*WASTEFUL)


@pytest.fixture(scope="module")
def postgres():
    """A cluster of its own, because it gets restarted."""
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder), descriptor := os.open(folder, os.O_RDONLY))
        url = cluster.start()
        yield SimpleNamespace(cluster=cluster, url=url, port=urlsplit(url).port)
        cluster.stop()
        os.close(descriptor)


@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("SIMULATION_SEEDS", "6"))))
def test_every_job_gets_one_outcome_and_the_api_stays_correct(seed, postgres, monkeypatch, tmp_path):
    (tmp_path / "policy.yaml").write_text("rules: []")
    with psycopg.connect(postgres.url, autocommit=True) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    migrate(Database(postgres.url))
    transaction = Database.transaction
    read = FileReader.read

    @contextmanager
    def interruptible_transaction(database):
        simulation.interrupt(may_interleave=True)
        with transaction(database) as tx:
            yield tx
            simulation.interrupt(may_interleave=False)

    with time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC), tick=False) as clock:
        simulation = Simulation(seed, clock, postgres)
        with simulation.aws as aws:
            aws.etags = seed % 4 == 1
            catalog = {"URI": aws.url} if seed % 2 else {"TYPE": "glue"}
            for name, value in {
                "AWS_ENDPOINT_URL": aws.url,
                "ICELENS_DATABASE_URL": postgres.url,
                "ICELENS_POLICY_FILE": str(tmp_path / "policy.yaml"),
                "ICELENS_QUEUE_URL": f"{aws.url}/jobs",
                **{f"PYICEBERG_CATALOG__LAKE__{key}": value for key, value in catalog.items()},
            }.items():
                monkeypatch.setenv(name, value)
            monkeypatch.setattr(time, "sleep", lambda _: None)
            monkeypatch.setattr(Database, "transaction", interruptible_transaction)
            monkeypatch.setattr(FileReader, "read", lambda *arguments: simulation.interrupt(True) or read(*arguments))
            forget_addresses()
            cold_start()
            try:
                checks = Checks(simulation)
                run(simulation, checks)
                with psycopg.connect(postgres.url) as db:
                    checks.check_the_end(db)
            finally:
                cold_start()
                forget_addresses()
