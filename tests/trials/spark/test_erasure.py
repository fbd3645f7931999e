"""Seeded histories of deletes in Spark. The truth is read from every Parquet file on disk."""

import os
import random
from datetime import datetime, timedelta

import pyarrow.parquet as pq
import pytest
import time_machine

from icelens.clock import utc_now
from tests.trials.spark.test_random_histories import FIRST_SEED, LAST_SEED
from tests.trials.support.engine import ENGINE
from tests.trials.support.simulated_days import SimulatedDays
from tests.trials.support.spark_table import MERGE_ON_READ

DEADLINE = timedelta(days=20)
STEPS = [
    *["delete"] * 4,
    *["wait"] * 5,
    *["expire"] * 2,
    *["follow"] * 3,
    *("append", "update", "equality", "overwrite", "rollback", "tag", "branch", "write_branch", "drop_ref"),
    *("compact", "rewrite_deletes", "expire_without_cleanup", "upgrade", "change_mode"),
]


def shift_times(files, seconds):
    for file in files:
        os.utime(file, (file.stat().st_mtime + seconds,) * 2)


class CommandLine:
    """It has no memory, and its clock is the real one, so the table's past moves back."""

    def __init__(self, t):
        self.t = t
        self.passed = timedelta()

    def pass_days(self, days):
        shift_times(self.t.wait(days).folder.rglob("*"), -days * 86_400)
        self.passed += timedelta(days=days)

    def look(self):
        moment = self.t.icelens("storage", "--audit")["erasure"]["erased_before"]
        issues = self.t.icelens("recommend", "--audit")["remedies"]
        return moment and datetime.fromisoformat(moment) + self.passed, issues

    def statements(self):
        return [step["sql"] for step in self.t.icelens("recommend")["statements"]]

    def now(self):
        return utc_now() + self.passed


class Store:
    """It remembers, and its clock moves ahead."""

    def __init__(self, t, fleet, clock):
        self.t = t
        self.name = f"{t.database}.t"
        self.fleet = fleet
        self.days = SimulatedDays(fleet.rest, clock)
        self.days.watch(t)
        self.dated_files = set()

    def pass_days(self, days):
        self.date_new_files()
        self.days.pass_hours(24 * days)

    def date_new_files(self):
        files = set(self.t.folder.rglob("*.*")) - self.dated_files
        shift_times(files, self.days.ahead_ms / 1000)
        self.dated_files |= files

    def look(self):
        self.date_new_files()
        assert self.fleet.cycle()["failed_count"] == 0
        self.fleet.sql("UPDATE storage SET audit_due_at = NULL")
        assert not any(self.fleet.account())
        moment = self.fleet.storage(self.name)["erasure"]["erased_before"]
        issues = self.fleet.get(f"/tables/{self.t.database}/t/health/cached")["issues"]
        return moment and datetime.fromisoformat(moment), issues

    def statements(self):
        return [self.days.for_spark(step["sql"]) for step in self.fleet.advice(self.name)["statements"]]

    def now(self):
        return utc_now()


class History:
    """Each version of a row has a secret of its own. A row is deleted while main has had it, and no longer has."""

    def __init__(self, t, seed):
        self.t = t
        self.random = random.Random(seed)
        self.format_version = min(self.random.choice([1, 2, 2, 2, 3]), ENGINE.newest_format)
        self.is_partitioned = self.random.random() < 0.4
        self.next_id = self.serial = 0
        self.refs = {}
        self.live = set()
        self.deleted_at = {}
        properties = {"format-version": self.format_version, "icelens.erase_within_days": DEADLINE.days}
        properties["write.delete.granularity"] = self.random.choice(["file", "partition"])
        properties |= MERGE_ON_READ if self.format_version > 1 else {}
        t.create("id int, p int, secret string", "PARTITIONED BY (p)" if self.is_partitioned else "", properties)
        self.append()
        self.append()

    def next_name(self):
        self.serial += 1
        return f"n{self.serial}"

    def append(self):
        self.next_id += 200
        self.t.append(self.next_id - 200, self.next_id, "int(id) id", "int(id % 2) p", "concat('s', id) secret")

    def some_rows(self):
        return f"id IN ({self.random.randrange(self.next_id)}, {self.random.randrange(self.next_id)})"

    def delete(self):
        self.t.sql(f"DELETE FROM {self.t} WHERE {self.some_rows()}")

    def update(self):
        self.t.sql(f"UPDATE {self.t} SET secret = concat('{self.next_name()}-', id) WHERE {self.some_rows()}")

    def equality(self):
        value = self.random.randrange(self.next_id)
        is_new = not (self.t.folder / f"data/equality-{value}.parquet").exists()
        if self.format_version > 1 and not self.is_partitioned and is_new:
            self.t.delete_by_equality(value)

    def overwrite(self):
        self.t.sql(f"INSERT OVERWRITE {self.t} SELECT * FROM {self.t} WHERE NOT {self.some_rows()}")

    def rollback(self):
        table = self.t.java()
        if (parent_id := table.currentSnapshot().parentId()) and table.snapshot(parent_id):
            table.manageSnapshots().rollbackTo(parent_id).commit()

    def tag(self, kind="TAG"):
        self.refs[name := self.next_name()] = kind
        self.t.sql(f"ALTER TABLE {self.t} CREATE {kind} {name}")

    def branch(self):
        self.tag("BRANCH")

    def write_branch(self):
        for name in [name for name, kind in self.refs.items() if kind == "BRANCH"][:1]:
            self.t.sql(f"INSERT OVERWRITE {self.t}.branch_{name} SELECT * FROM {self.t}.branch_{name}")

    def drop_ref(self):
        if self.refs:
            name, kind = self.refs.popitem()
            self.t.sql(f"ALTER TABLE {self.t} DROP {kind} {name}")

    def call(self, procedure):
        self.t.sql(
            f"CALL lake.system.{procedure}(table => '{self.t.database}.t', options => map('rewrite-all', 'true'))"
        )

    def compact(self):
        self.call("rewrite_data_files")

    def rewrite_deletes(self):
        if self.format_version > 1:
            self.call("rewrite_position_delete_files")

    def expire(self, cleans_up=True):
        older_than = int(1000 * (time_machine.escape_hatch.time.time() - self.random.choice([0, 5]) * 86_400))
        self.t.java().expireSnapshots().expireOlderThan(older_than).cleanExpiredFiles(cleans_up).commit()

    def expire_without_cleanup(self):
        self.expire(cleans_up=False)

    def upgrade(self):
        self.format_version = min(ENGINE.newest_format, self.format_version + 1)
        self.t.set({"format-version": self.format_version} | MERGE_ON_READ)

    def change_mode(self):
        self.t.set(dict.fromkeys(MERGE_ON_READ, "copy-on-write"))

    def note_deletions(self, moment):
        live = {row.secret for row in self.t.sql(f"SELECT secret FROM {self.t}")}
        self.deleted_at |= dict.fromkeys(self.live - live, moment)
        self.deleted_at = {secret: at for secret, at in self.deleted_at.items() if secret not in live}
        self.live = live

    def oldest_deletion_on_disk(self):
        files = map(pq.ParquetFile, self.t.folder.rglob("*.parquet"))
        columns = (file.read(["secret"])["secret"] for file in files if "secret" in file.schema_arrow.names)
        secrets = {secret for column in columns for secret in column.to_pylist()}
        return min((at for secret, at in self.deleted_at.items() if secret in secrets), default=None)


def check(history, observer, steps):
    """Returns the time that IceLens shows, and the issue."""
    erased_before, issues = observer.look()
    issue = next((issue for issue in issues if issue["code"] == "erasure_overdue"), None)
    if oldest := history.oldest_deletion_on_disk():
        assert erased_before is None or erased_before <= oldest, f"a row on disk is called gone after {steps}"
        assert issue or observer.now() - oldest <= DEADLINE, f"a row outlives its deadline unseen after {steps}"
    return erased_before, issue


def follow(observer):
    for sql in observer.statements():
        observer.t.execute(sql)


@pytest.fixture
def clock():
    with time_machine.travel(utc_now()) as traveller:
        yield traveller


@pytest.mark.parametrize("seed", range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1))
def test_no_row_on_disk_is_called_gone_or_outlives_its_deadline_unseen(t, fleet, clock, seed):
    history = History(t, seed)
    observer = Store(t, fleet, clock) if seed % 4 else CommandLine(t)
    history.note_deletions(observer.now())
    steps = history.random.choices(STEPS, k=20)
    for number, step in enumerate(steps, 1):
        if step == "wait":
            observer.pass_days(history.random.choice([1, 4, 11, 22]))
        elif step == "follow":
            follow(observer)
        else:
            getattr(history, step)()
        history.note_deletions(observer.now())
        if history.random.random() < 0.7:  # so that some commits come and go unseen
            check(history, observer, steps[:number])

    # With no ref or orphan in the way, the advice must end with a time that covers every deletion.
    ended_at = observer.now()
    while history.refs:
        history.drop_ref()
    for days in (10, 6, 6):
        observer.pass_days(days)
        check(history, observer, steps)
        follow(observer)
    shift_times(t.folder.rglob("*"), -400 * 86_400)  # the store's files are dated ahead of Spark's clock
    t.sql(f"CALL lake.system.remove_orphan_files('{t.database}.t')")
    erased_before, issue = check(history, observer, steps)
    assert (history.oldest_deletion_on_disk(), issue) == (None, None), (steps, issue, observer.statements())
    assert erased_before > ended_at


def test_a_busy_table_is_rewritten_once_for_each_half_of_its_deadline(t, fleet, clock):
    history = History(t, seed=0)
    t.set({"icepack.min_input_files": 100, "icepack.rewrite_data_delete_file_threshold": 100})
    store = Store(t, fleet, clock)
    history.note_deletions(store.now())
    rewrite_days = []
    for day in range(0, 26, 2):
        history.delete()
        history.note_deletions(store.now())
        store.pass_days(2)
        erased_before, issue = check(history, store, day)
        assert not issue and store.now() - erased_before <= DEADLINE
        rewrite_days += [day + 2] * any("rewrite_data_files" in sql for sql in store.statements())
        follow(store)
    assert rewrite_days == [10, 20]
