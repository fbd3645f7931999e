"""Runs cycles on one worker while tables hang, databases and catalogs fail, and the webhook drops its posts.

A hang takes its time from the clock, so a sick database can hold more than a cycle's work. `make simulate` runs it too.
"""

import json
import os
import random
import re
import time
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest
import requests
import time_machine

from icelens.clock import utc_now
from icelens.collection.cycles.jobs import MAX_DELIVERIES
from icelens.errors import Unavailable
from icelens.lake.catalogs.opening import open_catalogs
from icelens.lake.catalogs.rest.client import Reply, RestClient
from icelens.local.webhook import WebhookPoster
from tests.support.fleet import Fleet
from tests.support.lake import Table
from tests.support.rest_server import RestServer, StubServer
from tests.support.simulated_aws import VISIBILITY_SECONDS

SIZES = {"big": 24, "mixed": 6, "small": 2, "other:big": 24, "other:small": 2}  # tables, by database
CYCLE_SECONDS = 900


class SickLake(Fleet):
    """Two REST catalogs, a queue, and a worker. `hanging`, `broken` and `down` say what is wrong."""

    def __init__(self, servers, database_url, folder, clock):
        super().__init__(servers[""], database_url, folder)
        self.servers = servers
        self.clock = clock
        self.queue = []
        self.all_tables = {f"{database}.t{number}" for database, size in SIZES.items() for number in range(size)}
        for name in self.all_tables:
            catalog, _, own_name = name.rpartition(":")
            servers[catalog].tables[tuple(own_name.split("."))] = Table(folder / name.replace(":", "_"))
        self.heal()

    def open_catalogs(self):
        return open_catalogs(self.settings)

    def heal(self):
        self.hanging = set()
        self.broken = set()  # they answer 500
        self.down = None  # the key of a catalog that hangs on every request, from just after its listing

    def fall_sick(self, rng):
        self.heal()
        whole = rng.choice(["big.", "other:big.", "other:"])
        rng.choice([self.hanging, self.hanging, self.broken]).update(n for n in self.all_tables if n.startswith(whole))
        self.hanging.update(rng.sample(sorted(n for n in self.all_tables if n.startswith("mixed.")), rng.randint(0, 4)))

    def fault_of(self, url):
        """Raises for a request that hangs, and returns the reply to one that fails."""
        catalog = next(key for key, server in self.servers.items() if url.startswith(f"{server.url}/"))
        found = re.search(r"/namespaces/(\w+)/tables/(\w+)", url)
        name = found and f"{catalog}:{found[1]}.{found[2]}".removeprefix(":")
        if catalog == self.down or name in self.hanging:
            self.clock.shift(timedelta(seconds=2 if name is None or "probe" in name else 20))
            raise requests.ReadTimeout
        return Reply(500, {}, b"") if name in self.broken else None

    def run_for_a_cycle(self, down=None):
        ends_at = time.time() + CYCLE_SECONDS
        self.down = None
        self.queue += [SimpleNamespace(job=job, delivery=0, visible_at=time.time()) for job in self.start()]
        self.down = down
        while self.queue:
            message = min(self.queue, key=lambda each: each.visible_at)
            if max(message.visible_at, time.time()) >= ends_at:
                break
            self.clock.shift(timedelta(seconds=max(0.1, message.visible_at - time.time())))
            message.delivery += 1
            message.visible_at = time.time() + VISIBILITY_SECONDS
            try:
                self.run(message.job, message.delivery)
                self.queue.remove(message)
            except Unavailable:
                assert message.delivery < MAX_DELIVERIES, "it would be a dead letter"
        self.clock.shift(timedelta(seconds=max(0, ends_at - time.time())))

    def collected_since(self, moment):
        rows = self.sql("SELECT * FROM tables JOIN reports ON id = table_id WHERE collected_at >= %s", [moment])
        return {f"{row['database']}.{row['table_name']}" for row in rows}


@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("SIMULATION_SEEDS", "2"))))
def test_a_sound_table_never_fails_and_is_never_late_twice(seed, database_url, tmp_path, monkeypatch):
    rng = random.Random(seed)
    received = set()
    failure_rate = 0.6

    def receive_alerts(request):
        if rng.random() < failure_rate:
            return rng.choice([(500, b""), (429, b""), None])  # None drops the connection
        received.update(change["id"] for change in json.loads(request.body)["changes"])
        return 200, b""

    exchange = RestClient._exchange
    monkeypatch.setattr(time, "sleep", lambda _: None)
    monkeypatch.setattr("icelens.local.webhook._MAX_DETAILED_CHANGES", 1000)
    monkeypatch.setattr(RestClient, "_exchange", lambda *call: lake.fault_of(call[1].url) or exchange(*call))
    with RestServer() as main, RestServer() as other, StubServer() as webhook:
        webhook.answer = receive_alerts
        monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", main.url)
        monkeypatch.setenv("PYICEBERG_CATALOG__OTHER__URI", other.url)
        monkeypatch.setenv("ICELENS_OTHER_CATALOGS", "other")
        monkeypatch.setenv("ICELENS_WEBHOOK_URL", webhook.url)
        with (
            time_machine.travel(utc_now(), tick=False) as clock,
            closing(SickLake({"": main, "other": other}, database_url, tmp_path, clock)) as lake,
        ):
            poster = WebhookPoster(lake.collector, lambda _: None)
            lake.run_for_a_cycle()
            ever_sick = set()
            late = set()
            for cycle in range(4):
                if cycle % 2 == 0:
                    lake.fall_sick(rng)
                ever_sick |= lake.hanging | lake.broken
                started_at = utc_now()
                lake.run_for_a_cycle(down=rng.choice([None, None, None, "", "other"]))
                poster.post()
                assert set(lake.names("?failing=true")) <= ever_sick
                answering = {name for name in lake.all_tables if name.rpartition(":")[0] != lake.down}
                late_now = answering - lake.hanging - lake.broken - lake.collected_since(started_at)
                assert not late & late_now
                late = late_now

            lake.heal()
            lake.run_for_a_cycle()
            assert lake.names("?failing=true") == lake.names("?stale=true") == []
            clock.shift(timedelta(hours=2))
            failure_rate = 0
            assert poster.post()
            due = lake.sql(
                """SELECT c.id::text, database, table_name FROM health_changes c JOIN tables t ON t.id = table_id
                   WHERE due_at IS NOT NULL"""
            )
            assert received == {row["id"] for row in due} != set()
            assert {f"{row['database']}.{row['table_name']}" for row in due} <= ever_sick
