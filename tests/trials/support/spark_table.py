"""A table in real Spark, and the installed `icelens` command's advice on it."""

import json
import os
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import datetime, timedelta

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import Row

from tests.support.commands import ICELENS
from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_session import run_in

DAY_MS = 86_400_000
MERGE_ON_READ = {f"write.{verb}.mode": "merge-on-read" for verb in ("delete", "update", "merge")}
CURED_BY_REWRITES = {"small_files", "large_files", "delete_files", "dangling_deletes", "manifests"}


def flink_checkpoint(number):
    return {"flink.job-id": "a1", "flink.operator-id": "b2", "flink.max-committed-checkpoint-id": number}


def as_clause(properties):
    return f"TBLPROPERTIES ({', '.join(f'{key!r}={str(value)!r}' for key, value in properties.items())})"


def move_into_the_past(metadata, days):
    for entry in (*metadata["snapshots"], *metadata["snapshot-log"], *metadata["metadata-log"]):
        entry["timestamp-ms"] -= int(days * DAY_MS)
    metadata["last-updated-ms"] -= int(days * DAY_MS)
    return metadata


class SparkTable:
    predicts_freed_bytes = True

    def __init__(self, spark, engine, warehouse, database, name="t", catalog="lake"):
        self.spark = spark
        self.engine = engine
        self.warehouse = warehouse
        self.database = database
        self.name = name
        self.catalog = catalog
        self.other_catalogs = []  # a table of each, which the command's configuration also names
        self.id = f"{catalog}.{database}.`{name}`"
        self.folder = warehouse / database / name

    def __str__(self):
        return self.id

    def sibling(self, name):
        return SparkTable(self.spark, self.engine, self.warehouse, self.database, name, self.catalog)

    def sql(self, statement):
        return self.spark.sql(statement).collect()

    def execute(self, statement):
        """Runs a statement in the engine that is on trial."""
        if ENGINE.has_iceberg("1.2") or "rewrite_data_files" not in statement:
            return run_in(self.engine, statement)
        # The first releases do not return the bytes that they rewrote.
        known_ids = set(self.snapshot_ids())
        [row] = run_in(self.engine, statement)
        table = self.java()
        commits = [table.snapshot(each) for each in set(self.snapshot_ids()) - known_ids]
        replaced = [each.removedDataFiles(table.io()).toArray() for each in commits if each.operation() == "replace"]
        size = sum(file.fileSizeInBytes() for files in replaced for file in files)
        return [Row(**row.asDict(), rewritten_bytes_count=size)]

    def create(self, columns="id bigint", clauses="", properties=None):
        self.sql(
            f"CREATE TABLE {self} ({columns}) USING iceberg {clauses} {as_clause(properties) if properties else ''}"
        )
        return self

    def set(self, properties):
        self.sql(f"ALTER TABLE {self} SET {as_clause(properties)}")
        return self

    def order_by(self, column, scope=""):
        """Before Iceberg 1.2, the order must be named in a property too."""
        self.sql(f"ALTER TABLE {self} WRITE {scope} ORDERED BY {column}")
        return self if ENGINE.has_iceberg("1.2") else self.set({"icelens.sort_order": column})

    def append(self, start, end, *columns, files=1, summary=None):
        options = {f"snapshot-property.{key}": str(value) for key, value in (summary or {}).items()}
        rows = self.spark.range(start, end, 1, files).selectExpr(*columns or ["id"])
        rows.writeTo(self.id).options(**options).append()
        return self

    def append_small_files(self, count=6, summary=lambda commit: None):
        for commit in range(count):
            self.append(commit * 10, commit * 10 + 10, summary=summary(commit))
        return self

    def delete_by_equality(self, value, arrow_type="int32"):
        """An equality delete on the first column, for a table that has, or once had, no partitions."""
        path = self.folder / f"data/equality-{value}.parquet"
        key = pa.field("id", arrow_type, metadata={"PARQUET:field_id": "1"})
        pq.write_table(pa.table([[value]], pa.schema([key])), path)
        table = self.java()
        iceberg = self.spark._jvm.org.apache.iceberg
        file = table.io().newInputFile(str(path))
        metrics = iceberg.parquet.ParquetUtil.fileMetrics(file, iceberg.MetricsConfig.forTable(table))
        key_ids = self.spark.sparkContext._gateway.new_array(self.spark._jvm.int, 1)
        key_ids[0] = 1
        spec = next(spec for spec in table.specs().values() if spec.isUnpartitioned())
        builder = iceberg.FileMetadata.deleteFileBuilder(spec).ofEqualityDeletes(key_ids)
        table.newRowDelta().addDeletes(builder.withInputFile(file).withMetrics(metrics).build()).commit()
        return self

    def size_target(self, times):
        """Set the target size to a multiple of the largest data file's."""
        largest = max(self.column("data_files", "file_size_in_bytes"))
        return self.set({"write.target-file-size-bytes": int(times * largest)})

    def metadata_file(self):
        version = (self.folder / "metadata/version-hint.text").read_text().strip()
        return self.folder / f"metadata/v{version}.metadata.json"

    def wait(self, days):
        """Move every commit so far into the past."""
        file = self.metadata_file()
        file.write_text(json.dumps(move_into_the_past(json.loads(file.read_text()), days)))
        file.with_name(f".{file.name}.crc").unlink(missing_ok=True)
        return self

    def days_after(self, days, advice):
        """Let time pass, for the table and for the times in the statements."""

        def earlier(match):
            return f"TIMESTAMP '{datetime.fromisoformat(match[1]) - timedelta(days=days)}{match[2]}'"

        self.wait(days)
        literal = r"TIMESTAMP '(.*?)( UTC|)'"
        steps = [step | {"sql": re.sub(literal, earlier, step["sql"])} for step in advice["statements"]]
        return advice | {"statements": steps}

    def read_as_a_stream(self, **options):
        """Runs a streaming reader from where it last stopped until it has caught up. It raises if it cannot."""
        rows = self.spark.readStream.format("iceberg").options(**options).load(self.id.replace("`", ""))
        checkpoint = self.warehouse / f"{self.database}.checkpoint"
        query = rows.writeStream.format("noop").option("checkpointLocation", str(checkpoint)).start()
        try:
            query.processAllAvailable()
        finally:
            query.stop()
        return self

    def import_files(self, folder):
        self.sql(f"CALL lake.system.add_files('{self.database}.{self.name}', '`parquet`.`{folder}`')")
        return self

    def leave_an_orphan(self, name, days_ago):
        """A sparse gibibyte."""
        file = self.folder / "data" / name
        file.touch()
        os.truncate(file, 1 << 30)
        os.utime(file, (time.time() - days_ago * 86_400,) * 2)
        return file

    def age_files(self, days):
        for file in self.folder.rglob("*"):
            os.utime(file, (file.stat().st_mtime - days * 86_400,) * 2)
        return self

    def head(self):
        return self.java().currentSnapshot().snapshotId()

    def snapshot_ids(self):
        return self.column("snapshots", "snapshot_id")

    def java(self):
        tables = self.spark._jvm.org.apache.iceberg.hadoop.HadoopTables(self.spark._jsc.hadoopConfiguration())
        return tables.load(str(self.folder))

    def column(self, metadata_table, expression):
        return [row[0] for row in self.sql(f"SELECT {expression} FROM {self}.{metadata_table}")]

    def contents(self):
        query = "SELECT count(*), sum(hash(id)) FROM {} VERSION AS OF '{}'"
        return {ref: tuple(self.sql(query.format(self, ref))[0]) for ref in self.column("refs", "name")}

    def row_count(self, snapshot_id=None):
        version = f"VERSION AS OF {snapshot_id}" if snapshot_id else ""
        return self.sql(f"SELECT count(*) FROM {self} {version}")[0][0]

    def row_ids(self):
        return sorted(map(tuple, self.sql(f"SELECT id, _row_id FROM {self}")))

    def check_status(self):
        """IceLens's counts must be those of Iceberg's own metadata tables."""
        status = self.icelens("status")
        [data] = self.sql(f"SELECT count(*), sum(file_size_in_bytes), sum(record_count) FROM {self}.data_files")
        [deletes] = self.sql(f"SELECT count(*), count_if(file_format = 'PUFFIN') FROM {self}.delete_files")
        names = ("data_file_count", "total_data_size_bytes", "total_records", "delete_file_count")
        assert [status["files"][name] for name in (*names, "deletion_vector_count")] == [*data, *deletes]
        assert status["manifests"]["manifest_count"] == len(self.column("manifests", "path"))
        assert status["snapshot"]["snapshot_count"] == len(self.snapshot_ids())
        assert (status["collection"]["exact"], status["collection"]["warnings"]) == (True, [])

    def catalog_settings(self):
        """Returns the setting for a SQLite catalog that mirrors this table's database."""
        catalog = self.warehouse / f"{self.database}.sqlite"
        catalog.unlink(missing_ok=True)
        names = [folder.name for folder in self.folder.parent.iterdir()]
        rows = [(self.database, name, str(self.sibling(name).metadata_file())) for name in names]
        with closing(sqlite3.connect(catalog)) as store, store:
            store.execute(
                "CREATE TABLE iceberg_tables (catalog_name, table_namespace, table_name, metadata_location,"
                " previous_metadata_location, iceberg_type)"
            )
            store.execute(
                "CREATE TABLE iceberg_namespace_properties (catalog_name, namespace, property_key, property_value)"
            )
            store.executemany(f"INSERT INTO iceberg_tables VALUES ('{self.catalog}', ?, ?, ?, NULL, 'TABLE')", rows)
        return {f"PYICEBERG_CATALOG__{self.catalog.upper()}__URI": f"sqlite:///{catalog}"}

    def icelens(self, verb, *options):
        command = [ICELENS, verb, f"{self.database}.{self.name}", "--json", *options]
        settings = {"ICELENS_CATALOG": self.catalog}
        for table in (self, *self.other_catalogs):
            settings |= table.catalog_settings()
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | settings, timeout=120)
        assert not done.returncode, done.stderr
        return json.loads(done.stdout)

    def advice(self, *options):
        return self.icelens("recommend", "--set=icepack.maintenance_cadence_hours=0", *options)

    def why_not(self, action):
        """The reason for which an action is not advised."""
        advice = self.advice()
        assert action not in advice["recommended_actions"]
        return advice["plan"][action]["reason"]

    def lacks(self, release, action, saying=""):
        """Whether the engine is older than a release of Iceberg. If it is, IceLens must withhold the action."""
        if ENGINE.has_iceberg(release):
            return False
        assert (saying or f"Iceberg {release}") in self.why_not(action)
        return True

    def remedy(self, code, *options):
        return next((each for each in self.advice(*options)["remedies"] if each["code"] == code), None)

    def issues(self):
        return {issue["code"] for issue in self.icelens("health")["issues"]}

    def loss(self):
        return next((issue for issue in self.icelens("health")["issues"] if issue["code"] == "rows_lost"), None)

    def files_on_disk(self):
        """Without Hadoop's checksums, and the files that a commit replaces."""
        paths = [path for path in self.folder.rglob("*") if path.suffix not in (".crc", ".json", ".text")]
        return {path: path.stat().st_size for path in paths if path.is_file()}

    def run(self, statements):
        """Returns the rows of each action's statements."""
        results = {}
        for step in statements:
            results.setdefault(step["action"], []).extend(self.execute(step["sql"]))
        return results

    def follow(self, advice=None):
        """Run the statements as they are, of which there must be some, and return each action's result rows."""
        before = self.contents()
        is_fresh = advice is None
        advice = advice or self.advice()
        stored = self.files_on_disk()
        assert advice["statements"], f"nothing is advised: {advice['summary']}"
        results = self.run(advice["statements"])
        assert self.contents() == before, "rows changed"
        if is_fresh:
            self.check_predictions(advice["plan"], results, stored)
        return results

    def check_predictions(self, plan, results, stored):
        """The engine must have taken the files that the plan said. `stored` has those on disk before it ran."""
        if "rewrite_data_files" in results and plan["rewrite_data_files"]["exact"]:
            rewritten = sum(getattr(row, "rewritten_data_files_count", 0) for row in results["rewrite_data_files"])
            assert rewritten == plan["rewrite_data_files"]["input_file_count"], "the compaction took other files"
        if self.predicts_freed_bytes and next(iter(results)) == "expire_snapshots":
            freed = plan["expire_snapshots"]["freed"]
            gone = stored.items() - self.files_on_disk().items()
            predicted = [freed["content"][figure] + freed["metadata"][figure] for figure in ("file_count", "bytes")]
            assert [len(gone), sum(size for _, size in gone)] == predicted, "the expiry freed something else"

    def settle(self):
        """Follow the advice once. No rewrite may be advised again, and no issue that a rewrite cures may stay."""
        results = self.follow()
        after = self.advice()
        again = [after["plan"][action] for action in after["recommended_actions"] if action.startswith("rewrite")]
        assert not again, f"after {list(results)}"
        assert not self.issues() & CURED_BY_REWRITES
        return results
