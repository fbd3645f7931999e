"""Drives the real handlers against real Postgres through seeded faults. `make simulate` runs 500 seeds."""

import json
import os
import random
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
import time_machine

from functions import api, fanout, storage, worker
from icelens.collection.cycles.listings import DOUBTED_LISTINGS
from icelens.errors import StoreUnavailable, Unavailable
from icelens.lake.files import Files
from icelens.local.postgres import Cluster
from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.support.addresses import forget_addresses
from tests.support.agreement import assert_one_answer, assert_the_commands_agree, assert_the_routes_say
from tests.support.commands import without_the_store
from tests.support.lake import FULL, File, Table, files
from tests.support.lambdas import api_event, cold_start, context, sqs_record
from tests.support.simulated_aws import SimulatedAws

STEADY = [("a", "t1"), ("a", "t2"), ("b", "t1"), ("b", "t2")]
FLICKERING = ("b", "comes_and_goes")
WASTEFUL = ("c", "wasteful")  # it has old snapshots and small files, and its neighbours come and go
NEIGHBOURS = [("c", "twin"), ("c", "clone"), ("c", "guest")]
POLICIES = [
    {"icelens.owner": "ops"},
    {"icepack.min_input_files": "50"},
    {"icepack.target_file_size_bytes": "4000000", "icepack.max_snapshot_age_days": "85"},
    {"icelens.engine": "trino"},
    {"icelens.engine": "athena"},
    {"compaction_skip": "true"},
]


class Killed(BaseException):
    """As when Lambda kills a function: no handler of errors runs."""


class Simulation:
    def __init__(self, seed, clock, postgres):
        self.rng = random.Random(seed)
        self.clock = clock
        self.postgres = postgres
        self.aws = SimulatedAws(random.Random(-seed), time.time)
        self.tables = {
            key: Table(f"s3://lakehouse/{'/'.join(key)}", self.aws.objects.__setitem__) for key in [*STEADY, FLICKERING]
        }
        self.committing = list(self.tables)
        self.add_a_wasteful_table_and_its_neighbours()
        self.aws.tables = {key: table for key, table in self.tables.items() if key not in NEIGHBOURS}
        self.aws.lists_objects = True
        # From when each count of files held.
        self.truth = {key: [(0, len(table.live_files()))] for key, table in self.tables.items()}
        self.newest_seen = dict.fromkeys(self.tables, 0)
        self.lost_objects = {}
        self.disturbed_at = 0  # when something last changed that only a later cycle brings into every report
        self.compared_count = 0
        self.is_comparing = False  # then the clock stands still
        self.commands_checked_at = None
        self.has_lost_a_neighbour = False
        self.events = []
        self.depth = 0
        self.chaos = 0
        self.listed_once = False
        self.shrunken_count = 0
        self.jump_count = 0
        self.may_overlap = True

    def add_a_wasteful_table_and_its_neighbours(self):
        for key in (WASTEFUL, *NEIGHBOURS):
            self.tables[key] = Table(f"s3://lakehouse/{'/'.join(key)}", self.aws.objects.__setitem__)
        wasteful = self.tables[WASTEFUL].append(files(12, FULL), 90).overwrite(files(30), 80)
        twin, clone, guest = map(self.tables.get, NEIGHBOURS)
        twin.save({"table-uuid": wasteful.metadata["table-uuid"]})
        clone.append([File(path=f"{wasteful.location}/{wasteful.live_files()[0].path}")])
        guest.set({"write.data.path": f"{wasteful.location}/data/guest"})

    def interrupt(self, may_interleave):
        """Called between a handler's steps, where anything else may happen."""
        if self.is_comparing or threading.current_thread() is not threading.main_thread():
            return
        self.clock.shift(timedelta(milliseconds=1))
        if self.rng.random() < self.chaos / 2:
            raise Killed
        if may_interleave and self.may_overlap and self.depth < 2 and self.rng.random() < self.chaos:
            self.act(
                self.rng.choice(
                    [self.commit, self.commit, self.work, self.overtake, self.repeat_event, self.restart_postgres]
                )
            )

    def act(self, action):
        self.depth += 1
        self.clock.shift(timedelta(seconds=1))
        with suppress(Killed):
            action()
        self.clock.shift(timedelta(seconds=1))
        self.depth -= 1

    def commit(self):
        """Change a table, and expire at once every file that it no longer needs."""
        key = self.rng.choice(self.committing)
        table = self.tables[key]
        live = table.live_files()
        table.rewrite(live, files(len(live) + 1)) if live and self.rng.random() < 0.5 else table.append(files(7))
        if self.rng.random() < 0.7:  # or else its old snapshots cannot be accounted
            table.save({"snapshots": [table.snapshot]})
        needed = {
            table.metadata_location,
            table.snapshot["manifest-list"],
            *(row["manifest_path"] for row in table.manifests),
        }
        for path in [path for path in self.aws.objects if path.startswith(f"{table.location}/") and path not in needed]:
            del self.aws.objects[path]
        self.truth[key].append((time.time(), len(table.live_files())))

    def flicker(self):
        key = self.rng.choice([FLICKERING, *NEIGHBOURS])
        if not self.aws.tables.pop(key, None):
            self.aws.tables[key] = self.tables[key]
        elif key in NEIGHBOURS:
            self.has_lost_a_neighbour = True
        self.disturbed_at = time.time()

    def deploy_a_policy(self):
        rules = [{"tables": "*", "properties": self.rng.choice(POLICIES)}]
        Path(os.environ["ICELENS_POLICY_FILE"]).write_text(json.dumps({"rules": rules}))
        cold_start()
        self.disturbed_at = time.time()

    def change_storage(self):
        """Orphans come or go, or a manifest does. The next storage job audits the table."""
        wasteful = self.tables[WASTEFUL]
        manifest = wasteful.manifests[0]["manifest_path"]
        if self.lost_objects:
            self.restore_lost_objects()
        elif self.rng.random() < 0.3:
            self.lost_objects[manifest] = self.aws.objects.pop(manifest)
        else:
            self.aws.orphans = {} if self.aws.orphans else {f"{wasteful.location}/data/left.parquet": 200 << 30}
        self.run_storage_job(WASTEFUL)

    def restore_lost_objects(self):
        self.aws.objects.update(self.lost_objects)
        self.lost_objects = {}

    def run_storage_job(self, key=None):
        database, name = key or self.rng.choice(list(self.aws.tables))
        if (database, name) != WASTEFUL or self.lost_objects:  # it may find strays, or have the table read again
            self.disturbed_at = time.time()
        with suppress(StoreUnavailable):
            storage.handler({"database": database, "table_name": name}, context())

    def run_a_whole_cycle(self):
        self.act(self.schedule)
        for _ in range(40):
            if not self.aws.queue:
                return
            self.clock.shift(timedelta(seconds=30))
            self.act(self.work)

    def toggle_catalog(self):
        self.aws.catalog_down = not self.aws.catalog_down and self.rng.random() < 0.5

    def shrink_listing(self):
        """The catalog hides nearly everything from the next listing, with no error."""
        if self.listed_once and self.shrunken_count < DOUBTED_LISTINGS:
            self.shrunken_count += 1
            self.aws.hidden = set(list(self.tables)[self.rng.choice([0, 1]) :])
            self.may_overlap = False  # so that no further listing is shrunken
            try:
                self.schedule()
            finally:
                self.aws.hidden = set()
                self.may_overlap = True

    def fall_behind(self):
        """Cycles go on while the workers get one message done in each."""
        for _ in range(3):
            self.act(self.schedule)
            self.act(self.work)

    def jump_clock(self):
        """For a cycle or so the clock is far ahead. Then it is put right."""
        if self.depth == 1:
            jump = timedelta(hours=self.rng.choice([100, 200]))
            self.may_overlap = False
            self.clock.shift(jump)
            try:
                self.repeat_event({"time": datetime.now(UTC).isoformat()})
                for _ in range(self.rng.choice([1, 6])):
                    self.work()
            finally:
                self.clock.shift(-jump)
                self.may_overlap = True
                self.jump_count += 1
                self.disturbed_at = time.time()  # meanwhile the last listing looked days old

    def restart_postgres(self):
        if self.rng.random() < 0.1:
            self.postgres.cluster.stop()
            try:
                self.act(self.work)
                assert self.get("/tables") is None
            finally:
                self.postgres.cluster.start(self.postgres.port)

    def schedule(self):
        self.clock.shift(timedelta(minutes=self.rng.choice([1, 5, 15])))
        self.events.append({"time": datetime.now(UTC).isoformat()})
        self.repeat_event(self.events[-1])

    def repeat_event(self, event=None):
        if event or self.events:
            with suppress(Unavailable, StoreUnavailable):  # Lambda would retry it
                fanout.handler(event or self.rng.choice(self.events), context())

    def work(self):
        batch = self.aws.receive(self.rng.choice([1, 1, 3]))
        if batch and self.rng.random() >= self.chaos:  # else the delivery was throttled
            records = [sqs_record(str(n), message.body, message.receives) for n, message in enumerate(batch)]
            failed = {
                int(item["itemIdentifier"])
                for item in worker.handler({"Records": records}, context())["batchItemFailures"]
            }
            for n, message in enumerate(batch):
                if n not in failed:
                    self.aws.delete(message)

    def overtake(self):
        """The running handler stalls, so its message is delivered again, or its cycle runs out of time."""
        self.clock.shift(timedelta(minutes=self.rng.choice([5, 5, 30])))
        for action in self.rng.choices([self.work, self.schedule], [4, 1], k=3):
            self.act(action)

    def collect_by_hand(self):
        database, name = self.rng.choice(STEADY)
        with suppress(StoreUnavailable):
            worker.handler({"database": database, "table_name": name}, context())

    def get(self, url, allowed=(200, 503)):
        chaos = self.chaos
        self.chaos = 0
        reply = api.handler(api_event(url), context())
        self.chaos = chaos
        assert reply["statusCode"] in allowed, reply
        return json.loads(reply["body"]) if reply["statusCode"] == 200 else None

    def true_count(self, key, moment):
        return [count for since, count in self.truth[key] if since <= datetime.fromisoformat(moment).timestamp()][-1]

    def check_api(self):
        rows = self.get("/tables", [200])["tables"]
        keys = [(row["database"], row["table_name"]) for row in rows]
        self.listed_once |= set(STEADY) <= set(keys)
        assert len(keys) == len(set(keys)) and (set(STEADY) <= set(keys) or not self.listed_once)
        for key, row in zip(keys, rows, strict=True):
            moment = row["collected_at"] and datetime.fromisoformat(row["collected_at"]).timestamp()
            if moment and moment > time.time() + 300:
                assert row["stale"], "a result from the future shows as fresh"
                self.newest_seen[key] = 0
            elif moment:
                assert moment >= self.newest_seen[key], "an older result replaced a newer one"
                assert row["data_file_count"] == self.true_count(key, row["collected_at"])
                self.newest_seen[key] = moment

    def check_agreement(self):
        """Once a cycle has closed, the stored health is the live one, and the queue has the recommendations."""
        cycles = self.get("/cycles?limit=1500", [200])["cycles"]
        if not cycles or not all(cycle["complete"] for cycle in cycles):
            return
        started_at = datetime.fromisoformat(cycles[0]["started_at"]).timestamp()
        if not self.disturbed_at < started_at <= time.time():
            return
        faults = (self.aws.fault_rate, self.aws.catalog_down)
        self.aws.fault_rate = 0
        self.aws.catalog_down = False
        self.is_comparing = True
        sound = []
        for row in self.get("/tables", [200])["tables"]:
            key = (row["database"], row["table_name"])
            collected_at = datetime.fromisoformat(row["collected_at"]).timestamp() if row["collected_at"] else 0
            is_current = self.truth[key][-1][0] < started_at <= collected_at <= time.time()
            is_unnoticed_loss = key == WASTEFUL and self.lost_objects  # until an audit has run to its end
            if row["last_error"] or (is_current and key in self.aws.tables and not is_unnoticed_loss):
                assert_one_answer(lambda url: self.get(url, [200]), *key)
                self.compared_count += 1
                if not row["last_error"]:
                    sound.append(key)
        if sound and started_at != self.commands_checked_at:  # they take too long for every table and every step
            self.commands_checked_at = started_at
            takes_the_wasteful = WASTEFUL in sound and len(cycles) % 3
            self.check_the_commands(*(WASTEFUL if takes_the_wasteful else sound[len(cycles) % len(sound)]))
        self.is_comparing = False
        self.aws.fault_rate, self.aws.catalog_down = faults

    def check_the_commands(self, database, name):
        """Returns whether the routes could be compared in full."""
        found = assert_the_commands_agree(f"{database}.{name}")
        with without_the_store():
            alone = assert_the_commands_agree(f"{database}.{name}")
        audit = found["storage"]["audit"]
        remembers_more = self.has_lost_a_neighbour or (audit and audit["missing"]["file_count"])
        # With no store, a clone is looked for only where an expiry would delete a data file.
        if not remembers_more and (alone["recommendation"]["gain"]["bytes_freed"] or (database, name) != WASTEFUL):
            assert work_due(alone) == work_due(found)
        return assert_the_routes_say(found, lambda url: self.get(url, [200]), database, name)

    def run(self):
        self.chaos = self.rng.choice([0.02, 0.06, 0.15])
        self.aws.fault_rate = self.rng.choice([0, 0.1, 0.4])
        weights = {
            self.schedule: 4,
            self.repeat_event: 1,
            self.commit: 3,
            self.flicker: 2,
            self.toggle_catalog: 1,
            self.collect_by_hand: 1,
            self.shrink_listing: 0.5,
            self.fall_behind: 0.5,
            self.jump_clock: 0.5,
            self.restart_postgres: 1,
            self.work: 16,
            self.deploy_a_policy: 1,
            self.change_storage: 1.5,
            self.run_storage_job: 1.5,
            self.run_a_whole_cycle: 3,
        }
        for action in [self.schedule, *self.rng.choices(list(weights), list(weights.values()), k=60)]:
            self.act(action)
            self.check_api()
            self.check_agreement()
        self.restore_lost_objects()
        self.chaos = 0
        self.aws.fault_rate = 0
        self.aws.catalog_down = False
        self.clock.shift(timedelta(minutes=30))
        self.act(self.schedule)
        for message in self.aws.queue:  # SQS keeps its own time
            message.visible_at = min(message.visible_at, time.time() + 4000)
        while self.aws.queue:
            self.clock.shift(timedelta(seconds=20))
            self.act(self.work)
            self.check_api()
        self.clock.shift(timedelta(minutes=30))
        self.compared_count = 0
        self.act(self.run_a_whole_cycle)
        self.check_agreement()
        assert self.compared_count == len(self.aws.tables)
        self.is_comparing = True
        self.run_storage_job(WASTEFUL)
        assert self.check_the_commands(*WASTEFUL)

    def check_the_end(self, db):
        cycles = self.get("/cycles?limit=1500", [200])["cycles"]
        assert all(cycle["complete"] for cycle in cycles) and len(cycles) <= len(self.events) + self.jump_count
        for cycle in cycles:
            collected = db.execute(
                """SELECT database, table_name FROM (TABLE history UNION ALL TABLE newest_history) results
                   JOIN tables ON id = table_id WHERE %s BETWEEN cycle_id AND coalesce(last_cycle_id, cycle_id)""",
                [cycle["id"]],
            ).fetchall()
            failures = self.get(f"/cycles/{cycle['id']}/failures", [200])["failures"]
            failed = [(failure["database"], failure["table_name"]) for failure in failures if failure["table_name"]]
            assert len(collected) == cycle["collected_count"]
            assert len(failed) == cycle["failed_count"]
            assert len(set(collected + failed)) == len(collected + failed) == cycle["discovered_count"]
            assert cycle["listing_failure_count"] or set(STEADY) <= set(collected + failed)
            assert not [failure for failure in failures if "unexpected" in failure["error"]]
        for key in STEADY:
            for row in self.get(f"/tables/{'/'.join(key)}/health/history?limit=1500", [200])["history"]:
                assert row["data_file_count"] == self.true_count(key, row["assessed_at"])
        served = {
            (row["database"], row["table_name"]): (row["data_file_count"], row["last_error"])
            for row in self.get("/tables", [200])["tables"]
        }
        assert served == {key: (len(table.live_files()), None) for key, table in self.aws.tables.items()}


def work_due(found):
    """Without the dry run for orphans, which an audit in the store can bring."""
    return [each for each in found["recommendation"]["statements"] if each["action"] != "remove_orphan_files"]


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
def test_the_books_balance_and_the_api_never_lies(seed, postgres, monkeypatch, tmp_path):
    (tmp_path / "policy.yaml").write_text("rules: []")
    with psycopg.connect(postgres.url, autocommit=True) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    migrate(Database(postgres.url))
    transaction = Database.transaction
    read = Files.read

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
            monkeypatch.setattr(Files, "read", lambda *arguments: simulation.interrupt(True) or read(*arguments))
            forget_addresses()
            cold_start()
            try:
                simulation.run()
                with psycopg.connect(postgres.url) as db:
                    simulation.check_the_end(db)
            finally:
                cold_start()
                forget_addresses()
