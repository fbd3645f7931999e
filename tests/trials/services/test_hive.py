"""A real Hive metastore, from the jars that come with Spark."""

import json
import os
import socket
import subprocess
import threading

import pytest

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable
from icelens.lake.catalogs import driver_calls
from icelens.lake.catalogs.metastore import MetastoreCatalog
from icelens.names import TableName
from tests.support.commands import ICELENS


@pytest.fixture
def metastore_uri(spark, tmp_path):
    """Hive's own server listens on every interface, so this one is put together from its parts."""
    jvm = spark._jvm
    hive = jvm.org.apache.hadoop.hive
    thrift = jvm.org.apache.thrift
    jvm.System.setProperty("derby.stream.error.file", str(tmp_path / "derby.log"))
    settings = hive.conf.HiveConf()
    settings.set("javax.jdo.option.ConnectionURL", f"jdbc:derby:{tmp_path}/derby;create=true")
    settings.set("hive.metastore.warehouse.dir", f"file://{tmp_path}/warehouse")
    settings.set("hive.metastore.schema.verification", "false")
    settings.set("datanucleus.schema.autoCreateAll", "true")
    handler = hive.metastore.HiveMetaStore.HMSHandler("trial", settings)
    socket = thrift.transport.TServerSocket(jvm.java.net.InetSocketAddress("127.0.0.1", 0))
    processor = hive.metastore.api.ThriftHiveMetastore.Processor(handler)
    server = thrift.server.TThreadPoolServer(thrift.server.TThreadPoolServer.Args(socket).processor(processor))
    threading.Thread(target=server.serve, daemon=True).start()
    yield f"thrift://127.0.0.1:{socket.getServerSocket().getLocalPort()}"
    server.stop()


def test_a_decayed_table_is_found_and_cured(spark, metastore_uri, tmp_path):
    spark.conf.set("spark.sql.catalog.hms", "org.apache.iceberg.spark.SparkCatalog")
    for name, value in {"type": "hive", "uri": metastore_uri, "cache-enabled": "false"}.items():
        spark.conf.set(f"spark.sql.catalog.hms.{name}", value)
    # Hive's locks need tables that only its schema tool creates.
    spark.conf.set("spark.sql.catalog.hms.hadoop.iceberg.engine.hive.lock-enabled", "false")
    spark.sql(f"CREATE NAMESPACE hms.shop LOCATION 'file://{tmp_path}/shop'")
    for name, file_count in (("orders", 120), ("tidy", 1)):
        spark.sql(f"CREATE TABLE hms.shop.{name} (id bigint) USING iceberg")
        spark.range(0, 1200, 1, file_count).writeTo(f"hms.shop.{name}").append()

    def icelens(*arguments):
        catalog = {"URI": metastore_uri, "WAREHOUSE": f"file://{tmp_path}"}
        settings = {f"PYICEBERG_CATALOG__HMS__{name}": value for name, value in catalog.items()}
        settings |= {"PYICEBERG_CATALOG__HMS__HIVE__HIVE2_COMPATIBLE": "true", "ICELENS_CATALOG": "hms"}
        done = subprocess.run(
            [ICELENS, *arguments, "--json"], capture_output=True, text=True, env=os.environ | settings
        )
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def labels():
        return {table["table_name"]: table["health_status"] for table in icelens("scan")["tables"]}

    assert labels() == {"orders": "Warning", "tidy": "Healthy"}
    for statement in icelens("recommend", "shop.orders")["statements"]:
        spark.sql(statement["sql"]).collect()
    assert labels() == {"orders": "Healthy", "tidy": "Healthy"}
    assert spark.table("hms.shop.orders").count() == 1200


def test_a_silent_hive_metastore_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(driver_calls, "CALL_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        catalog = MetastoreCatalog("lake", "hive", {"uri": f"thrift://127.0.0.1:{silent.getsockname()[1]}"})
        with pytest.raises(CatalogUnavailable):
            catalog.open_table(TableName(("db",), "t"), Deadline())
        with silent.accept()[0] as connection:
            connection.settimeout(30)
            assert b"get_table" in connection.makefile("rb").read()  # which returns once the client has closed
