"""Tables in a REST catalog, real Postgres, collection and the API, in one process."""

from contextlib import suppress
from datetime import timedelta

import time_machine
from fastapi.testclient import TestClient

from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.jobs import MAX_DELIVERIES, run_message
from icelens.collection.cycles.starting import start_cycle
from icelens.collection.storage.jobs import claim_storage_jobs, run_storage_job
from icelens.errors import Unavailable
from icelens.lake.catalogs.glue import GlueCatalog
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.settings import Settings
from icelens.store.database import Database
from tests.support.lake import Table


class Fleet:
    def __init__(self, rest, database_url, folder):
        self.rest = rest
        self.folder = folder
        self.database_url = database_url
        self.database = Database(database_url)
        self.reader = Database(database_url, read_only=True)
        self.catalog = RestCatalog("lake", {"uri": rest.url})
        self.configure()

    def configure(self, **settings):
        self.settings = Settings(catalog="lake", **settings)
        self.collector = Collector(self.settings, self.database, self.open_catalogs())
        self.api = self.client(self.reader)

    def open_catalogs(self):
        return Catalogs.from_open_catalog(self.catalog)

    def client(self, database):
        return TestClient(create_app(Services(self.settings, database, self.open_catalogs)))

    def table(self, name, location=None):
        table = self.rest.tables[tuple(name.split("."))] = Table(self.folder / (location or name.replace(".", "/")))
        return table

    def start(self, scheduled_at=None):
        jobs = []
        start_cycle(self.collector, scheduled_at or utc_now(), jobs.extend, Deadline())
        return jobs

    def run(self, job, delivery=1, deadline=None):
        return run_message(self.collector, job, delivery, deadline or Deadline())

    def cycle(self):
        for job in self.start():
            for delivery in range(1, MAX_DELIVERIES + 1):
                with suppress(Unavailable):
                    self.run(job, delivery)
                    break
        return self.get("/cycles")["cycles"][0]

    def account(self, deadline=None):
        """Runs the storage jobs that are due, however lately they last ran."""
        self.sql("UPDATE storage SET account_after = NULL")
        return [
            run_storage_job(self.collector, job, deadline or Deadline()) for job in claim_storage_jobs(self.collector)
        ]

    def storage(self, name):
        return self.get(f"/tables/{name.replace('.', '/')}/storage")

    def get(self, path):
        reply = self.api.get(path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def advice(self, name):
        return self.get(f"/tables/{name.replace('.', '/')}/maintenance/recommendation")

    def history(self, name):
        return self.get(f"/tables/{name.replace('.', '/')}/health/history?limit=1500")["history"]

    def names(self, query=""):
        return [f"{row['database']}.{row['table_name']}" for row in self.get(f"/tables{query}")["tables"]]

    def failures(self, cycle):
        return self.get(f"/cycles/{cycle['id']}/failures")["failures"]

    def sql(self, query, values=None):
        with self.database.transaction() as tx:
            cursor = tx.execute(query, values)
            return cursor.fetchall() if cursor.description is not None else None

    def close(self):
        self.database.close()
        self.reader.close()


class GlueFleet(Fleet):
    def __init__(self, aws, database_url):
        super().__init__(aws, database_url, None)
        self.catalog = GlueCatalog("lake", {})
        self.configure()

    def table(self, name, location=None):
        location = f"s3://lakehouse/{location or name.replace('.', '/')}"
        table = self.rest.tables[tuple(name.split("."))] = Table(location, self.rest.objects.__setitem__)
        return table


def later(**duration):
    return time_machine.travel(utc_now() + timedelta(**duration))


def counts(cycle):
    return cycle["complete"], cycle["discovered_count"], cycle["collected_count"], cycle["failed_count"]
