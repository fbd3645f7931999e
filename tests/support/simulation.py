"""The lake, the actions and the faults of the simulation."""

import json
import os
import random
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from functions import api, fanout, storage, worker
from icelens.collection.cycles.listings import DOUBTED_LISTINGS
from icelens.errors import StoreUnavailable, Unavailable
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
    """A small lake and its deployment. Each action changes the lake, runs a handler or causes a fault."""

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
        self.lost_objects = {}
        self.disturbed_at = 0  # when something last changed that only a later cycle brings into every report
        self.is_comparing = False  # then the clock stands still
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
