"""The documented job, night after night, in real Spark. Two of the fleet's tables are Trino's.

Here nothing maintains those two. The Trino trials run the same nights with a job for each engine.
"""

import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import time_machine

from icelens.clock import utc_now
from tests.support.documented_jobs import run_spark_job
from tests.support.stage import under_a_stage
from tests.trials.support.simulated_days import SimulatedDays
from tests.trials.support.spark_table import MERGE_ON_READ, flink_checkpoint

NIGHTS = 14
BUDGET = 80_000
BACKLOG_DAYS = 20
LOSS_NIGHT, ROLLBACK_NIGHT = 3, 11  # further apart than the retention
FANOUT = {"write.distribution-mode": "none", "write.spark.fanout.enabled": "true"}
STREAM = {"spark.sql.streaming.queryId": "q", "spark.sql.streaming.epochId": 1}


class Lake:
    """Its writers keep a model of the rows that each table must have."""

    def __init__(self, t, days):
        by_day = "id int, v int, ts timestamp", "PARTITIONED BY (days(ts))"
        self.stream = days.watch(t.sibling("stream").create(*by_day, FANOUT))
        self.merges = days.watch(t.sibling("merges").create(*by_day, FANOUT | MERGE_ON_READ))
        self.upserts, self.overwritten, self.idle, self.corrupt = (
            days.watch(t.sibling(name).create("id int, v int"))
            for name in ("upserts", "overwritten", "idle", "corrupt")
        )
        self.facts = days.watch(t.sibling("facts").create("id int, v int", properties=MERGE_ON_READ))
        self.tables = [self.stream, self.merges, self.upserts, self.overwritten, self.idle, self.corrupt, self.facts]
        self.trino_tables = self.trino_events, self.trino_idle = [
            days.watch(t.sibling(name).create("id int, v int", properties={"icelens.engine": "trino"}))
            for name in ("trino_events", "trino_idle")
        ]
        self.rows = defaultdict(dict)
        self.day = BACKLOG_DAYS
        self._next_id = 0
        self._add(self.stream, 600, files=6, day=f"id % {BACKLOG_DAYS}", summary=STREAM)
        self._add(self.idle, 100, files=25)
        self._add(self.facts, 3000)
        self._add(self.trino_idle, 100, files=25)

    def write_by_day(self):
        self.day += 1
        self._add(self.stream, 60, files=6, summary=STREAM)
        self.todays_keys = self._add(self.merges, 60, files=6)
        self.upserted_keys = list(self._add(self.upserts, 60, files=5, summary=flink_checkpoint(self.day)))
        self._add(self.corrupt, 60, files=6)
        self._add(self.trino_events, 60, files=6)
        self.rows[self.overwritten].clear()
        self.overwritten.sql(f"INSERT OVERWRITE {self.overwritten} SELECT int(id), {self.day} FROM range(0, 60, 1, 6)")
        self.rows[self.overwritten].update(dict.fromkeys(range(60), self.day))
        # Enough position deletes to look like a loss, once a compaction has left them dangling.
        self.facts.sql(f"UPDATE {self.facts} SET v = {self.day} WHERE id % 2 = 0")
        self.rows[self.facts].update({key: self.day for key in self.rows[self.facts] if key % 2 == 0})

    def lose_facts(self):
        self._whole_facts = self.rows[self.facts]
        self.facts.sql(f"DELETE FROM {self.facts} WHERE id % 5 < 2")
        self.rows[self.facts] = {key: value for key, value in self._whole_facts.items() if key % 5 >= 2}

    def restore_facts(self, advice):
        [remedy] = [each for each in advice["remedies"] if each["code"] == "rows_lost"]
        self.facts.execute(remedy["sql"])
        self.rows[self.facts] = self._whole_facts

    def write_by_night(self):
        key = self.todays_keys[self._next_id % 60]
        self.merges.sql(
            f"MERGE INTO {self.merges} t USING (SELECT {key} id) s ON t.id = s.id AND t.ts = {self._time()} "
            "WHEN MATCHED THEN UPDATE SET v = v + 1"
        )
        self.rows[self.merges][key] += 1
        self._add(self.stream, 1, summary=STREAM)
        if self.upserted_keys:
            key = self.upserted_keys.pop()
            self.upserts.delete_by_equality(key)
            self.upserts.append(key, key + 1, "int(id) id", "1 v", summary=flink_checkpoint(self.day))
            self.rows[self.upserts][key] = 1

    def assert_rows_are_whole(self, tables):
        for table in tables:
            assert sorted(map(tuple, table.sql(f"SELECT id, v FROM {table}"))) == sorted(self.rows[table].items()), (
                table
            )

    def _time(self, day=None):
        return f"timestamp_seconds(86400 * ({day or self.day}))"

    def _add(self, table, count, files=1, day=None, summary=None):
        keys = range(self._next_id, self._next_id + count)
        self._next_id += count
        time = [f"{self._time(day)} ts"] if table in (self.stream, self.merges) else []
        table.append(keys.start, keys.stop, "int(id) id", "0 v", *time, files=files, summary=summary)
        self.rows[table].update(dict.fromkeys(keys, 0))
        return keys


class RecordingSpark:
    """Keeps what each call did in the terms of a run, newest first."""

    def __init__(self, lake, days):
        self._lake = lake
        self._days = days
        self.runs = defaultdict(list)

    def start_night(self):
        self.rewritten_bytes = 0
        self._files = {table: table.files_on_disk() for table in self._lake.tables}

    def sql(self, sql):
        [table] = [table for table in self._lake.tables if f"`{table.name}`" in sql]
        action = sql.partition(".system.")[2].partition("(")[0]
        snapshot_ids = set(table.snapshot_ids())
        [row] = rows = table.execute(self._days.for_spark(sql))
        figures = (row[0], row[1], row[2] if len(row) > 2 else None, 0)
        has_acted = row[0] > 0
        if action == "expire_snapshots":
            gone = [path for path in self._files[table] if not path.exists()]
            figures = (sum(row), 0, 0, sum(map(self._files[table].pop, gone)))
            has_acted = not snapshot_ids <= set(table.snapshot_ids())
        if has_acted:
            self.runs[table.name, action].insert(0, figures)
            self.rewritten_bytes += figures[2] or 0
        return SimpleNamespace(collect=lambda: rows)


def beside_writers(lake, run):
    is_over = threading.Event()

    def write():
        lake.write_by_night()
        while not is_over.wait(1):
            lake.write_by_night()

    with ThreadPoolExecutor(1) as pool:
        writers = pool.submit(write)
        try:
            return run()
        finally:
            is_over.set()
            writers.result()  # raises if one failed


def test_fourteen_nights(t, fleet):
    run_nights(t, fleet)


def run_nights(t, fleet, run_trino_job=None):
    """`run_trino_job` takes the API's address and Trino's tables, and returns its results."""

    def collect():
        assert fleet.cycle()["failed_count"] == 0
        assert not any(fleet.account())
        losing = {row["table_name"] for row in fleet.get("/tables")["tables"] if "rows_lost" in row["issue_codes"]}
        row_count = lake.facts.row_count()
        assert losing == ({"facts"} if row_count < 3000 else set())
        if losing:
            issues = fleet.get(f"/tables/{t.database}/facts/health")["issues"]
            [evidence] = [issue["evidence"] for issue in issues if issue["code"] == "rows_lost"]
            assert [evidence[f"rows_{name}"] for name in ("before", "lost", "now")] == [
                3000,
                3000 - row_count,
                row_count,
            ]

    with time_machine.travel(utc_now()) as clock, under_a_stage(fleet.api) as url:
        days = SimulatedDays(fleet.rest, clock)
        lake = Lake(t, days)
        spark = RecordingSpark(lake, days)
        sound = [table for table in lake.tables if table is not lake.corrupt]
        trino_names = {table.name for table in lake.trino_tables}
        neglected = set() if run_trino_job else trino_names
        nightly_bytes = []
        damaged = None
        for night in range(NIGHTS):
            days.pass_hours(12)
            if night == ROLLBACK_NIGHT:
                lake.restore_facts(fleet.advice(f"{t.database}.facts"))
            lake.write_by_day()
            if night == LOSS_NIGHT:
                lake.lose_facts()
            days.pass_hours(11.75)  # a nightly job starts a little under a day after its last commit
            lake.write_by_night()
            collect()
            spark.start_night()
            results = beside_writers(lake, lambda: run_spark_job(url, spark, BUDGET))
            assert not any(".trino_" in each.table for each in results)
            if run_trino_job:
                results += run_trino_job(url, lake.trino_tables)
                lake.assert_rows_are_whole(lake.trino_tables)
            assert [each for each in results if each.error and not (damaged and each.table.endswith(".corrupt"))] == []
            nightly_bytes.append(spark.rewritten_bytes)
            lake.assert_rows_are_whole(sound)
            if not damaged and spark.runs["corrupt", "rewrite_data_files"]:
                damaged = Path(lake.corrupt.column("data_files", "file_path")[0].removeprefix("file:"))
                whole = damaged.read_bytes()
                damaged.write_bytes(bytes(len(whole)))
            collect()

        assert BUDGET * 0.9 < max(nightly_bytes) <= BUDGET, nightly_bytes
        labels = {
            row["table_name"]: (row["health_status"], row["issue_codes"]) for row in fleet.get("/tables")["tables"]
        }
        decayed = dict.fromkeys({"corrupt", *neglected}, ("Warning", ["small_files"]))
        assert labels == {table.name: ("Healthy", []) for table in (*sound, *lake.trino_tables)} | decayed
        due_in_trino = {row["table_name"] for row in fleet.get("/maintenance/queue?engine=trino")["queue"]}
        assert neglected <= due_in_trino <= trino_names
        damaged.write_bytes(whole)
        lake.assert_rows_are_whole([lake.corrupt])

        seen = defaultdict(list)
        runs = fleet.get("/maintenance/runs?limit=1500")["runs"]
        for run in runs:
            figures = (run[name] for name in ("files_removed", "files_added", "bytes_rewritten", "bytes_freed"))
            seen[run["table_name"], run["action"]].append(tuple(figures))
        by_trino = {key: seen.pop(key) for key in list(seen) if key[0] in trino_names - neglected}
        assert seen == {key: figures for key, figures in spark.runs.items() if figures}
        if run_trino_job:
            assert [figures[:2] for figures in by_trino["trino_idle", "rewrite_data_files"]] == [(25, 1)]
            assert len(by_trino["trino_events", "rewrite_data_files"]) >= NIGHTS // 2
            assert by_trino["trino_events", "expire_snapshots"]
        assert len(seen["overwritten", "rewrite_data_files"]) > NIGHTS - 3
        freed_bytes = sum(run["bytes_freed"] for run in runs)
        fleet.cycle()
        assert sum(day["bytes_freed"] for day in fleet.get("/usage")["days"]) == freed_bytes > 0
        stalled = fleet.get("/maintenance/queue?stalled=true")["queue"]
        changes = fleet.get("/health/changes?kind=stalled")["changes"]
        for rows in (stalled, changes):
            assert [row["table_name"] for row in rows if row["table_name"] not in neglected] == ["corrupt"]
        alerts = fleet.sql("SELECT FROM health_changes WHERE kind = 'stalled' AND due_at IS NOT NULL")
        assert len(alerts) == len(changes)
