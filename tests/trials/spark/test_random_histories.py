"""Seeded histories of everything that writers do, after which the advice runs, on time or a week late."""

import os
import random

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.row_counts import check_rows_lost
from tests.trials.support.spark_table import CURED_BY_REWRITES, MERGE_ON_READ, flink_checkpoint

FIRST_SEED, _, LAST_SEED = os.environ.get("TRIAL_SEEDS", "1-8").partition("-")
COLUMNS = ("int(id) id", "int(id % 3) p")
SINKS = [flink_checkpoint(1), {"kafka.connect.offsets.control.group": "{}"}, {"spark.sql.streaming.queryId": "q"}]
SINKS += [{"fluss-offsets": "[1]"}]
STEPS = [
    *["append"] * 5,
    *["delete"] * 4,
    *["wait"] * 3,
    *("update", "equality", "respec", "tag", "branch", "rollback", "sink", "stage", "compact", "upgrade"),
    *("update", "purge", "purge", "drop_partition", "rewrite"),
]
LOSING_SEEDS = {1, 2, 3, 4}  # some whose tables lose many rows, so that the check of rows_lost cannot be idle


class History:
    def __init__(self, t, seed):
        self.t = t
        self.random = random.Random(seed)
        self.next_id = self.ref_count = 0
        self.is_partitioned = self.random.random() < 0.6
        self.format_version = min(self.random.choice([1, 2, 2, 2, 2, 3]), ENGINE.newest_format)
        self.days_left = 20  # so that no writer's state is old enough to lose its protection
        self.staged_ids = []
        properties = {"format-version": self.format_version, "write.wap.enabled": "true"}
        properties["write.delete.granularity"] = self.random.choice(["file", "partition"])
        properties["history.expire.min-snapshots-to-keep"] = self.random.choice([1, 1, 3])
        if self.format_version > 1:
            properties |= MERGE_ON_READ
        t.create("id int, p int", "PARTITIONED BY (p)" if self.is_partitioned else "", properties)
        self.append(count=6000)

    def append(self, summary=None, count=None):
        start = self.next_id
        self.next_id = self.next_id + (count or self.random.choice([30, 300, 3000]))
        self.t.append(start, self.next_id, *COLUMNS, files=self.random.choice([1, 4]), summary=summary)

    def some_rows(self):
        return f"id % {self.random.choice([2, 7, 50])} = {self.random.randrange(2)}"

    def delete(self):
        self.t.sql(f"DELETE FROM {self.t} WHERE {self.some_rows()} AND id > {self.random.randrange(self.next_id)}")

    def purge(self):
        self.t.sql(f"DELETE FROM {self.t} WHERE id % 10 < {self.random.choice([3, 6])} AND id >= 0")

    def drop_partition(self):
        self.t.sql(f"DELETE FROM {self.t} WHERE p = {self.random.choice([1, 2])}")

    def update(self):
        self.t.sql(f"UPDATE {self.t} SET p = (p + 1) % 3 WHERE {self.some_rows()}")

    def equality(self):
        if self.format_version > 1 and not self.is_partitioned:
            for value in self.random.sample(range(self.next_id), 3):
                if not (self.t.folder / f"data/equality-{value}.parquet").exists():
                    self.t.delete_by_equality(value)

    def respec(self):
        if self.format_version > 1:  # version 1 keeps a dropped field, under a name that blocks adding it again
            self.t.sql(f"ALTER TABLE {self.t} {'DROP' if self.is_partitioned else 'ADD'} PARTITION FIELD p")
            self.is_partitioned = not self.is_partitioned

    def tag(self):
        self.ref_count += 1
        self.t.sql(f"ALTER TABLE {self.t} CREATE TAG tag{self.ref_count}")

    def branch(self):
        self.ref_count += 1
        self.t.sql(f"ALTER TABLE {self.t} CREATE BRANCH b{self.ref_count}")
        self.t.sql(f"INSERT INTO {self.t}.branch_b{self.ref_count} VALUES (-1, 0)")

    def rollback(self):
        if parent_id := self.t.java().currentSnapshot().parentId():
            self.t.java().manageSnapshots().rollbackTo(parent_id).commit()

    def sink(self):
        self.append(self.random.choice(SINKS))

    def stage(self):
        self.staged_ids.append(f"w{len(self.staged_ids)}")
        self.t.spark.conf.set("spark.wap.id", self.staged_ids[-1])
        self.append()
        self.t.spark.conf.unset("spark.wap.id")

    def compact(self):
        self.t.sql(f"CALL lake.system.rewrite_data_files(table => '{self.t.database}.t', where => 'p = 1')")

    def rewrite(self):
        """Replaces every data file. The newest position deletes, at least, are left dangling."""
        options = "map('rewrite-all', 'true')"
        self.t.sql(f"CALL lake.system.rewrite_data_files(table => '{self.t.database}.t', options => {options})")

    def upgrade(self):
        if self.format_version < ENGINE.newest_format:
            self.format_version += 1
            self.t.set({"format-version": self.format_version} | MERGE_ON_READ)

    def wait(self):
        days = min(self.days_left, self.random.choice([0.5, 3, 7]))
        self.days_left -= days
        self.t.wait(days)

    def sink_states(self):
        """What each sink finds when it walks back from main's head."""
        table = self.t.java()
        states = {}
        snapshot = table.currentSnapshot()
        while snapshot:
            summary = dict(snapshot.summary())
            for key in (key for marks in SINKS for key in marks if key in summary):
                states.setdefault(key, snapshot.snapshotId())
            snapshot = snapshot.parentId() and table.snapshot(snapshot.parentId())
        return states


@pytest.mark.parametrize("seed", range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1))
def test_the_advice_harms_nothing_and_cures_what_it_says(t, seed):
    history = History(t, seed)
    for step in history.random.choices(STEPS, k=16):
        getattr(history, step)()
    way_back_id = check_rows_lost(t.wait(0.05))
    assert way_back_id or seed not in LOSING_SEEDS
    states = history.sink_states()
    advice = t.advice()

    if not advice["statements"]:
        assert all(plan["reason"] for plan in advice["plan"].values())
    elif history.random.random() < 0.3:
        history.append()
        history.equality()
        t.follow(t.days_after(7, advice))
    else:
        had_deletes = bool(t.column("delete_files", "file_path"))
        t.follow(advice)
        after = t.advice()
        if had_deletes and not ENGINE.has_iceberg("1.5") and "rewrite_data_files" in after["recommended_actions"]:
            # These releases count the delete files toward each output file's size, and so write more files.
            t.follow(after)
            after = t.advice()
        promised = {
            each["code"] for each in advice["remedies"] if set(each["actions"]) & {*advice["recommended_actions"]}
        }
        assert not promised & CURED_BY_REWRITES & t.issues()
        assert not [after["plan"][action] for action in after["recommended_actions"] if action.startswith("rewrite")]

    assert history.sink_states() == states
    assert not way_back_id or t.row_count(way_back_id)
    for wap_id in history.staged_ids:
        t.sql(f"CALL lake.system.publish_changes('{t.database}.t', '{wap_id}')")
    assert t.contents()["main"][0] > 0
