"""Iceberg's reference REST catalog, and Spark's tables in it."""

from contextlib import contextmanager
from pathlib import Path

from tests.trials.support.java import running_java
from tests.trials.support.maven import jars
from tests.trials.support.spark_table import SparkTable

_PACKAGES = (
    "org.apache.iceberg:iceberg-core:1.11.0",
    "org.apache.iceberg:iceberg-core:1.11.0:tests",
    "org.eclipse.jetty.ee10:jetty-ee10-servlet:12.1.8",
    "org.xerial:sqlite-jdbc:3.50.3.0",
)
HADOOP = ("org.apache.hadoop:hadoop-client-api:3.3.6", "org.apache.hadoop:hadoop-client-runtime:3.3.6")


@contextmanager
def running_rest_catalog(warehouse, folder):
    """Yields its URL. `RESTCatalogServer` listens on every interface, so this one is put together from its parts."""
    with running_java(jars(*_PACKAGES, *HADOOP), folder) as java:
        iceberg = java.jvm.org.apache.iceberg
        jetty = java.jvm.org.eclipse.jetty
        properties = {"type": "jdbc", "uri": f"jdbc:sqlite:{folder}/catalog.sqlite", "warehouse": str(warehouse)}
        properties |= {"jdbc.schema-version": "V1", "clients": "1"}
        hadoop = java.jvm.org.apache.hadoop.conf.Configuration()
        catalog = iceberg.CatalogUtil.buildIcebergCatalog("backend", properties, hadoop)
        servlet = iceberg.rest.RESTCatalogServlet(iceberg.rest.RESTCatalogAdapter(catalog))
        context = jetty.ee10.servlet.ServletContextHandler()
        context.addServlet(jetty.ee10.servlet.ServletHolder(servlet), "/*")
        server = jetty.server.Server(java.jvm.java.net.InetSocketAddress("127.0.0.1", 0))
        server.setHandler(context)
        # Jetty would refuse the control character that separates the levels of a namespace.
        http = server.getConnectors()[0].getDefaultConnectionFactory().getHttpConfiguration()
        http.setUriCompliance(jetty.http.UriCompliance.UNSAFE)
        context.getServletHandler().setDecodeAmbiguousURIs(True)
        server.start()
        yield f"http://127.0.0.1:{server.getURI().getPort()}"


class RestTable(SparkTable):
    """A table in Spark's catalog `rest`. Unlike a Hadoop catalog, that one is safe for several processes to write."""

    def __init__(self, spark, engine, warehouse, database, name="t", catalog="rest"):
        super().__init__(spark, engine, warehouse, database, name, catalog)
        self.url = spark.conf.get(f"spark.sql.catalog.{catalog}.uri")
        self.sql(f"CREATE NAMESPACE IF NOT EXISTS {catalog}.{database}")

    def java(self):
        name = f"{self.catalog}.{self.database}.{self.name}"
        return self.spark._jvm.org.apache.iceberg.spark.Spark3Util.loadIcebergTable(self.spark._jsparkSession, name)

    def metadata_file(self):
        return Path(self.java().operations().current().metadataFileLocation())

    def catalog_settings(self):
        return {f"PYICEBERG_CATALOG__{self.catalog.upper()}__URI": self.url}
