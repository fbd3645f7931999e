import os
import random
import tempfile
import time
import uuid
from contextlib import closing
from pathlib import Path

import boto3
import psycopg
import pytest
import requests
from hypothesis import HealthCheck, settings
from moto.server import ThreadedMotoServer

from icelens.local.demo_past import PAST_DAYS
from icelens.local.postgres import private_postgres
from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.support.addresses import forget_addresses
from tests.support.commands import completed_cycles, serving
from tests.support.fleet import Fleet, GlueFleet
from tests.support.lake import Table
from tests.support.rest_server import RestServer
from tests.support.simulated_aws import SimulatedAws
from tests.support.two_catalogs import TwoCatalogs

pytest.register_assert_rewrite("tests.support.simulation", "tests.support.simulation_checks")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def offline(tmp_path_factory):
    """No test can see the developer's catalogs or credentials, or reach real AWS."""
    home = tmp_path_factory.mktemp("pyiceberg")
    (home / ".pyiceberg.yaml").write_text("max-workers: 2\n")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("AWS_", "ICELENS_", "PYICEBERG_"))]:
            patch.delenv(name)
        for name, value in {
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "ICELENS_MAINTENANCE_ALLOWLIST": "*",  # the tests of enrolment unset it
            "PYICEBERG_HOME": str(home),
            "XDG_CACHE_HOME": str(home / "cache"),
        }.items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def postgres_url():
    """A server with a migrated template database."""
    with tempfile.TemporaryDirectory() as folder, private_postgres(Path(folder) / "postgres") as url:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute("CREATE DATABASE migrated")
            admin.execute("ALTER SYSTEM SET fsync = off")
            admin.execute("SELECT pg_reload_conf()")
        with closing(Database(url.removesuffix("postgres") + "migrated")) as database:
            migrate(database)
        yield url


@pytest.fixture(scope="session")
def new_database_url(postgres_url):
    def create(template="migrated"):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(postgres_url, autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return postgres_url.removesuffix("postgres") + name

    return create


@pytest.fixture
def database_url(new_database_url, postgres_url):
    url = new_database_url()
    yield url
    # Hundreds of idle databases keep autovacuum busy, and take long to delete at the end.
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(scope="session")
def moto_url():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield "http://{}:{}".format(*server.get_host_and_port())
    server.stop()


@pytest.fixture
def aws(moto_url, monkeypatch):
    """An empty AWS account with the bucket `lakehouse`. Call it for a client."""
    requests.post(f"{moto_url}/moto-api/reset")
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto_url)
    forget_addresses()
    boto3.client("s3").create_bucket(Bucket="lakehouse")
    yield boto3.client
    forget_addresses()


@pytest.fixture
def rest():
    with RestServer() as server:
        yield server


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "db" / "table")


@pytest.fixture
def fleet(rest, database_url, tmp_path):
    with closing(Fleet(rest, database_url, tmp_path)) as fleet:
        yield fleet


@pytest.fixture
def glue_fleet(database_url, monkeypatch):
    """In Glue and S3, so that its listing carries pointers."""
    with SimulatedAws(random.Random(0), time.time) as stub:
        monkeypatch.setenv("AWS_ENDPOINT_URL", stub.url)
        forget_addresses()
        with closing(GlueFleet(stub, database_url)) as fleet:
            yield fleet
    forget_addresses()


@pytest.fixture
def two(aws, rest, database_url, monkeypatch):
    with closing(TwoCatalogs(rest, database_url, monkeypatch)) as fleet:
        yield fleet


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr("icelens.retry.random.uniform", lambda *_: 0)


@pytest.fixture(scope="session")
def demo_url(tmp_path_factory):
    with serving("up", "--demo", "--data-dir", tmp_path_factory.mktemp("demo")) as (_, url):
        completed_cycles(url, PAST_DAYS + 1)
        yield url
