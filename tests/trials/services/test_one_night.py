"""One night from end to end: Spark writes through Glue and S3, the built bundle collects, and the runner maintains."""

import json

import httpx
import psycopg

from icelens_client import Client
from icelens_client.maintenance import raise_on_failure, run_maintenance
from tests.infra.deployment import Deployment
from tests.infra.templates import synthesize
from tests.support.lambdas import api_event, sample
from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_session import catalog_settings, run_in, running_spark
from tests.trials.support.spark_table import MERGE_ON_READ, as_clause, move_into_the_past

AWS_BUNDLE = "org.apache.iceberg:iceberg-aws-bundle:1.10.1"
TABLES = ("events", "reloaded", "tidy")


def glue_settings(moto_url):
    properties = {"type": "glue", "warehouse": "s3://lakehouse/warehouse", "glue.endpoint": moto_url}
    properties |= {"client.region": "us-east-1", "s3.endpoint": moto_url, "s3.path-style-access": "true"}
    return catalog_settings("glue_catalog", properties)


def write_tables(spark):
    def sql(statement):
        run_in(spark, statement.replace("shop", "glue_catalog.shop"))

    sql("CREATE NAMESPACE shop")
    sql(f"CREATE TABLE shop.events (id bigint, p int) USING iceberg PARTITIONED BY (p) {as_clause(MERGE_ON_READ)}")
    for start in range(0, 800, 100):
        sql(f"INSERT INTO shop.events SELECT id, int(id % 2) FROM range({start}, {start + 100})")
    sql("DELETE FROM shop.events WHERE id % 100 = 7")
    sql("CREATE TABLE shop.reloaded (id bigint) USING iceberg")
    for count in (1000, 2000, 3000, 4000):
        sql(f"INSERT OVERWRITE shop.reloaded SELECT id FROM range(0, {count}, 1, 2)")
    sql("CREATE TABLE shop.tidy USING iceberg AS SELECT id FROM range(0, 10, 1, 1)")


def let_days_pass(aws, days):
    for table in aws("glue").get_tables(DatabaseName="shop")["TableList"]:
        place = {"Bucket": "lakehouse", "Key": table["Parameters"]["metadata_location"].removeprefix("s3://lakehouse/")}
        metadata = json.load(aws("s3").get_object(**place)["Body"])
        aws("s3").put_object(Body=json.dumps(move_into_the_past(metadata, days)), **place)


def sizes_in_the_bucket(aws):
    return {each["Key"]: each["Size"] for each in aws("s3").list_objects_v2(Bucket="lakehouse")["Contents"]}


def client_of(stack):
    def invoke(request):
        reply = stack.api.invoke(api_event(str(request.url)))
        return httpx.Response(reply["statusCode"], text=reply["body"])

    http = httpx.Client(base_url="http://api", transport=httpx.MockTransport(invoke))
    return Client("http://api", raise_on_unexpected_status=True).set_httpx_client(http)


def collect(stack):
    """A cycle queues the storage jobs of the tables that the one before it has read."""
    with psycopg.connect(stack.admin_url, dbname="icelens") as store:
        store.execute("UPDATE storage SET account_after = NULL")  # in place of waiting for the rest after an accounting
    for _ in range(2):
        stack.fanout.invoke({})
        stack.run_table_jobs()
        stack.run_storage_jobs()
    assert stack.get("/cycles")["cycles"][0]["failed_count"] == 0


def test_the_runs_and_the_freed_bytes_agree_with_the_bucket(aws, moto_url, tmp_path):
    settings = {"ICELENS_ICEBERG_RELEASE": ENGINE.iceberg, "ICELENS_MAINTENANCE_ALLOWLIST": "shop"}
    with (
        running_spark(ENGINE, tmp_path, tmp_path, [AWS_BUNDLE], glue_settings(moto_url)) as spark,
        Deployment(synthesize("dev", tmp_path / "cdk.out"), aws, moto_url, tmp_path, settings) as stack,
    ):

        def contents():
            return [run_in(spark, f"SELECT count(*), sum(id) FROM glue_catalog.shop.{name}") for name in TABLES]

        write_tables(spark)
        let_days_pass(aws, 10)
        rows = contents()
        before = sizes_in_the_bucket(aws)
        stack.migrate.invoke(sample("migrate"))
        stack.fanout.invoke(sample("fanout"))
        stack.run_table_jobs()

        # Until an audit, a dry run is advised. Spark has no Hadoop client for S3 here, and must list through S3FileIO.
        dry_run = stack.get("/tables/shop/events/maintenance/recommendation")["statements"][-1]
        assert (dry_run["action"], run_in(spark, dry_run["sql"])) == ("remove_orphan_files", [])

        collect(stack)
        assert {row["table_name"] for row in stack.get("/maintenance/queue")["queue"]} == {"events", "reloaded"}
        results = []
        raise_on_failure(run_maintenance(client_of(stack), lambda sql: results.extend(run_in(spark, sql))))
        after = sizes_in_the_bucket(aws)
        collect(stack)

        assert contents() == rows
        runs = stack.get("/maintenance/runs")["runs"]
        [compaction] = [run for run in runs if run["action"] == "rewrite_data_files"]
        [result] = [row for row in results if "rewritten_data_files_count" in row]
        new_data_files = [key for key in after.keys() - before.keys() if "/events/data/" in key]
        assert (compaction["files_removed"], compaction["files_added"]) == (16, len(new_data_files))
        assert compaction["bytes_rewritten"] == result.rewritten_bytes_count
        gone = {key: before[key] for key in before.keys() - after.keys()}
        freed = {run["table_name"]: run["bytes_freed"] for run in runs if run["action"] == "expire_snapshots"}
        assert freed == {name: sum(size for key, size in gone.items() if f"/{name}/" in key) for name in TABLES[:2]}
        assert sum("/reloaded/data/" in key for key in gone) >= 4
        assert stack.get("/maintenance/queue")["queue"] == []

    assert {caller for caller, _ in stack.check_calls()} == {"fanout", "worker", "api", "migrate", "storage"}
