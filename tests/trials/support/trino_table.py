"""A table that Spark writes and checks, and that a real Trino maintains."""

import os
import shutil
from contextlib import contextmanager

from tests.trials.support.spark_table import SparkTable


class TrinoTable(SparkTable):
    def __init__(self, spark, engine, warehouse, database, trino_sql, name="t"):
        super().__init__(spark, engine, warehouse, database.lower(), name)
        self.trino = trino_sql

    def advice(self, *options):
        return super().advice("--engine=trino", *options)

    def run(self, statements):
        with self.lent_to_trino():
            return {step["action"]: self.trino(step["sql"]) for step in statements}

    def check_predictions(self, plan, results, stored):
        """Trino's figures are estimates, and its expiry can free less than predicted, but never more."""
        if next(iter(results)) == "expire_snapshots":
            freed = plan["expire_snapshots"]["freed"]
            gone = stored.items() - self.files_on_disk().items()
            assert sum(size for _, size in gone) <= freed["content"]["bytes"] + freed["metadata"]["bytes"]

    @contextmanager
    def lent_to_trino(self):
        """Registers the table in Trino's catalog, and hands what Trino committed back to Spark's."""
        before = self.metadata_file()
        names = f"'{self.database}', '{self.name}'"
        self.trino(f"CREATE SCHEMA IF NOT EXISTS lake.{self.database}")
        self.trino(f"CALL lake.system.register_table({names}, '{self.folder}', '{before.name}')")
        known = set(before.parent.glob("*.metadata.json"))
        try:
            yield f"lake.{self.database}.{self.name}"
        finally:
            self.trino(f"CALL lake.system.unregister_table({names})")
        if written := sorted(set(before.parent.glob("*.metadata.json")) - known, key=os.path.getmtime):
            version = int(before.name[1:].partition(".")[0]) + 1
            shutil.copy(written[-1], before.with_name(f"v{version}.metadata.json"))
            before.with_name("version-hint.text").write_text(str(version))
            before.with_name(".version-hint.text.crc").unlink(missing_ok=True)
