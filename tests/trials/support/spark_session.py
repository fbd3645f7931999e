"""The Spark sessions of a trial. They share the catalog `lake`, on a local disk."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import py4j.java_gateway
import py4j.protocol
from pyspark.sql import Row, SparkSession

from tests.trials.support.java import QUICK_START, running_java
from tests.trials.support.maven import jars

_SPARK_RELEASES = {"3.3": "3.3.4", "3.4": "3.4.4", "3.5": "3.5.10", "4.0": "4.0.5", "4.1": "4.1.4"}


def _settings(warehouse):
    return {
        "spark.master": "local[2]",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.log.level": "ERROR",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.session.timeZone": "Pacific/Kiritimati",  # far from UTC, so that a cutoff with no offset shows
        "spark.sql.iceberg.handle-timestamp-without-timezone": "true",  # Spark 3.3 reads no such column without it
        "spark.sql.warehouse.dir": str(warehouse / "unused"),
        "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
    } | hadoop_catalog("lake", warehouse)


def hadoop_catalog(name, warehouse):
    return catalog_settings(name, {"type": "hadoop", "warehouse": warehouse})


def catalog_settings(name, properties):
    prefix = f"spark.sql.catalog.{name}"
    settings = {prefix: "org.apache.iceberg.spark.SparkCatalog", f"{prefix}.cache-enabled": "false"}
    return settings | {f"{prefix}.{key}": str(value) for key, value in properties.items()}


@contextmanager
def running_pyspark(engine, warehouse):
    """Yields a session of the installed PySpark, with the engine's Iceberg."""
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    settings = _settings(warehouse) | {
        "spark.driver.extraClassPath": os.pathsep.join(map(str, jars(engine.runtime))),
        "spark.driver.extraJavaOptions": " ".join(QUICK_START),
    }
    session = SparkSession.builder.config(map=settings).getOrCreate()
    # PySpark has py4j translate every error through this JVM, which fails for the errors of another.
    py4j.java_gateway.get_return_value = py4j.protocol.get_return_value
    try:
        yield session
    finally:
        session.stop()


@contextmanager
def running_spark(engine, warehouse, folder, packages=(), settings=None):
    """Yields the Java session of any release of Spark, in a process of its own."""
    release = _SPARK_RELEASES[engine.spark]
    if engine.spark == "3.5" and not engine.has_iceberg("1.8"):
        release = "3.5.3"  # later ones free Iceberg's vectors while it still reads into them, which crashes the JVM
    spark = f"org.apache.spark:spark-sql_{engine.scala}:{release}"
    # Spark's own distribution has this too, and Iceberg 1.0 counts on it.
    compatibility = f"org.scala-lang.modules:scala-collection-compat_{engine.scala}:2.7.0"
    with running_java([*jars(spark, compatibility), *jars(engine.runtime, *packages)], folder) as java:
        builder = java.jvm.org.apache.spark.sql.SparkSession.builder()
        for name, value in (_settings(warehouse) | (settings or {})).items():
            builder.config(name, value)
        session = builder.getOrCreate()
        session.sparkContext().setLogLevel("ERROR")
        yield session


@contextmanager
def held_before_its_tasks(java_session, statement):
    """Starts a statement, and holds it between its planning and its tasks. Yields the future of its rows."""
    context = java_session.sparkContext()

    def occupy_both_cores():
        context.setJobGroup("occupant", "", True)
        run_in(java_session, "SELECT reflect('java.lang.Thread', 'sleep', 100000L) FROM range(0, 2, 1, 2)")

    def wait_for_jobs(count, future):
        while len(context.statusTracker().getActiveJobIds()) < count and not future.done():
            time.sleep(0.05)

    with ThreadPoolExecutor(2) as pool:
        wait_for_jobs(1, pool.submit(occupy_both_cores))
        rows = pool.submit(run_in, java_session, statement)
        try:
            wait_for_jobs(2, rows)
            yield rows
        finally:
            context.cancelJobGroup("occupant")


def run_in(java_session, statement):
    """Runs a statement in a Java session, and returns its rows as PySpark's."""
    rows = java_session.sql(statement).collectAsList()
    return [Row(**json.loads(rows.get(index).json())) for index in range(rows.size())]
