"""A table that Spark writes and checks, and that a real Trino maintains."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import trino

from tests.trials.support.spark_table import SparkTable


def can_scan_a_table(cursor):
    """The server answers some seconds before its node has announced the catalog."""
    with suppress(trino.exceptions.Error):
        cursor.execute("CREATE SCHEMA IF NOT EXISTS lake.probe").fetchall()
        cursor.execute("CREATE TABLE IF NOT EXISTS lake.probe.one AS SELECT 1 AS n").fetchall()
        return cursor.execute("SELECT n FROM lake.probe.one").fetchall() == [[1]]
    return False


@contextmanager
def running_trino(home, folder):
    """Yields a function that runs one statement."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    for name in ("etc/catalog", "plugin"):
        (folder / name).mkdir(parents=True)
    (folder / "plugin/iceberg").symlink_to(home / "plugin/iceberg")
    (folder / "etc/config.properties").write_text(
        "node.environment=trial\nnode.bind-ip=127.0.0.1\nnode.internal-address=127.0.0.1\n"
        f"http-server.http.port={port}\ndiscovery.uri=http://127.0.0.1:{port}\n"
    )
    (folder / "etc/catalog/lake.properties").write_text(
        "connector.name=iceberg\niceberg.catalog.type=TESTING_FILE_METASTORE\n"
        f"hive.metastore.catalog.dir=file://{folder}/metastore\niceberg.register-table-procedure.enabled=true\n"
    )
    java = ["java", "-Xmx2g", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=400m", "-cp", f"{home}/lib/*"]
    command = [*java, "-Dconfig=etc/config.properties", "io.trino.server.TrinoServer"]
    cursor = trino.dbapi.connect(host="127.0.0.1", port=port, user="trial").cursor()
    with (folder / "log").open("w") as log, subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server:
        try:
            gives_up_at = time.monotonic() + 180
            while not can_scan_a_table(cursor):
                assert server.poll() is None and time.monotonic() < gives_up_at, (folder / "log").read_text()[-2000:]
                time.sleep(0.5)
            yield lambda statement: cursor.execute(statement).fetchall()
        finally:
            server.kill()


class TrinoTable(SparkTable):
    predicts_freed_bytes = False

    def __init__(self, spark, warehouse, database, trino_sql):
        super().__init__(spark, warehouse, database.lower())
        self.trino = trino_sql

    def advice(self, *options):
        return super().advice("--engine=trino", *options)

    def run(self, statements):
        """Lends the table to Trino's catalog, and hands what it committed back to Spark's."""
        before = self.metadata_file()
        names = f"'{self.database}', '{self.name}'"
        self.trino(f"CREATE SCHEMA IF NOT EXISTS lake.{self.database}")
        self.trino(f"CALL lake.system.register_table({names}, '{self.folder}', '{before.name}')")
        known = set(before.parent.glob("*.metadata.json"))
        try:
            results = {step["action"]: self.trino(step["sql"]) for step in statements}
        finally:
            self.trino(f"CALL lake.system.unregister_table({names})")
        if written := sorted(set(before.parent.glob("*.metadata.json")) - known, key=os.path.getmtime):
            version = int(before.name[1:].partition(".")[0]) + 1
            shutil.copy(written[-1], before.with_name(f"v{version}.metadata.json"))
            before.with_name("version-hint.text").write_text(str(version))
            before.with_name(".version-hint.text.crc").unlink(missing_ok=True)
        return results
