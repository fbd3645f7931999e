import re

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.rest_catalog import RestTable, running_rest_catalog
from tests.trials.support.spark_session import catalog_settings, running_pyspark, running_spark
from tests.trials.support.spark_table import SparkTable

# pytest leaves out the folders of the other engines.
collect_ignore = sorted({"flink", "services", "spark", "trino"} - ENGINE.folders)


@pytest.fixture(autouse=True)
def release(monkeypatch):
    """IceLens is told the engine's release, as a user would tell it."""
    monkeypatch.setenv("ICELENS_ICEBERG_RELEASE", ENGINE.iceberg)
    if ENGINE.trino:
        monkeypatch.setenv("ICELENS_TRINO_RELEASE", ENGINE.trino)


@pytest.fixture(scope="session")
def warehouse(tmp_path_factory):
    return tmp_path_factory.mktemp("warehouse")


@pytest.fixture(scope="session")
def spark(warehouse):
    """The session that writes the tables and checks their rows."""
    with running_pyspark(ENGINE.writer, warehouse) as session:
        yield session


@pytest.fixture(scope="session")
def engine(spark, warehouse, tmp_path_factory):
    """The Java session that runs IceLens's SQL."""
    if ENGINE.runtime == ENGINE.writer.runtime:
        yield spark._jsparkSession
    else:
        with running_spark(ENGINE, warehouse, tmp_path_factory.mktemp("engine")) as session:
            yield session


@pytest.fixture
def t(spark, engine, warehouse, request):
    """A table that is not created yet, in a database of its own."""
    return SparkTable(spark, engine, warehouse, re.sub(r"\W", "_", request.node.name))


@pytest.fixture(scope="session")
def rest_catalog_url(spark, warehouse, tmp_path_factory):
    with running_rest_catalog(warehouse, tmp_path_factory.mktemp("rest")) as url:
        properties = {"type": "rest", "uri": url, "io-impl": "org.apache.iceberg.hadoop.HadoopFileIO"}
        properties["rest-table-cache.max-entries"] = 0  # `wait` changes a metadata file behind the catalog's back
        for name, value in catalog_settings("rest", properties).items():
            spark.conf.set(name, value)
        yield url


@pytest.fixture
def rest_table(spark, engine, warehouse, rest_catalog_url, request):
    """The same as `t`, in the reference REST catalog."""
    return RestTable(spark, engine, warehouse, re.sub(r"\W", "_", request.node.name))
