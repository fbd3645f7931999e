import os
import re
import sys

import pytest
from pyspark.sql import SparkSession

from tests.trials.spark_table import SparkTable

ICEBERG_RUNTIME = "org.apache.iceberg:iceberg-spark-runtime-3.5_2.12:1.10.2"


@pytest.fixture(scope="session")
def warehouse(tmp_path_factory):
    return tmp_path_factory.mktemp("warehouse")


@pytest.fixture(scope="session")
def spark(warehouse, pytestconfig, worker_id):
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    jar = os.environ.get("ICEBERG_JAR")
    settings = {
        **({"spark.jars": jar} if jar else {"spark.jars.packages": ICEBERG_RUNTIME}),
        # Ivy does not lock its cache, so two sessions that start together must not share one.
        "spark.jars.ivy": str(pytestconfig.cache.mkdir(f"ivy-{worker_id}")),
        "spark.master": "local[2]",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
        "spark.log.level": "OFF",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.session.timeZone": "Pacific/Kiritimati",  # far from UTC, so that a cutoff with no offset shows
        "spark.sql.warehouse.dir": str(warehouse / "unused"),
        "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
        "spark.sql.catalog.lake": "org.apache.iceberg.spark.SparkCatalog",
        "spark.sql.catalog.lake.type": "hadoop",
        "spark.sql.catalog.lake.cache-enabled": "false",
        "spark.sql.catalog.lake.warehouse": str(warehouse),
    }
    session = SparkSession.builder.config(map=settings).getOrCreate()
    yield session
    session.stop()


@pytest.fixture
def t(spark, warehouse, request):
    """A table that is not created yet, in a database of its own."""
    return SparkTable(spark, warehouse, re.sub(r"\W", "_", request.node.name))
