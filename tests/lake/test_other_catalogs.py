import pyarrow
import pytest
from botocore.stub import Stubber
from pyiceberg.catalog import load_catalog
from pyiceberg.io.pyarrow import PyArrowFileIO

from icelens.clock import Deadline
from icelens.errors import MissingObject, NotFound, Unavailable, UnreadableTable
from icelens.lake.catalogs.glue import GlueCatalog
from icelens.lake.catalogs.opening import open_catalogs
from icelens.lake.catalogs.path import open_path
from icelens.lake.catalogs.sql import SqlCatalog
from icelens.lake.files import FileReader
from icelens.lake.reader import TableReader
from icelens.names import TableName
from icelens.settings import Options, Settings
from tests.support import spark_tables
from tests.support.lambdas import register_in_glue
from tests.support.rest_server import StubServer


def iceberg(name, marker="ICEBERG", **fields):
    return {"Name": name, "Parameters": {"table_type": marker, "metadata_location": f"s3://b/{name}.json"}, **fields}


def test_glue_pages_keeps_iceberg_only_and_survives_a_denied_database(monkeypatch):
    monkeypatch.setattr("icelens.lake.catalogs.walk.CONCURRENT_LISTINGS", 1)  # the stub answers in one order
    catalog = GlueCatalog("lake", {"glue.id": "111122223333"})
    link = {"Name": "link", "CatalogId": "1", "TargetDatabase": {"CatalogId": "1", "DatabaseName": "open"}}
    others = [
        iceberg("view", TableType="VIRTUAL_VIEW"),
        iceberg("v", "iceberg-view"),
        iceberg("hive", "hive"),
        {"Name": "bare"},
        {"Name": "parquet", "StorageDescriptor": {"Location": "s3://b/parquet"}},
    ]
    with Stubber(catalog.client) as glue:
        glue.add_response("get_databases", {"DatabaseList": [{"Name": "denied"}, {"Name": "tmp_1"}], "NextToken": "d"})
        glue.add_response("get_databases", {"DatabaseList": [link, {"Name": "open"}]})
        glue.add_client_error("get_tables", "AccessDeniedException")
        glue.add_response("get_tables", {"TableList": [iceberg("one"), *others], "NextToken": "1"})
        glue.add_client_error("get_tables", "ThrottlingException")
        glue.add_response("get_tables", {"TableList": [], "NextToken": "2"})
        last_page = {"DatabaseName": "open", "NextToken": "2", "CatalogId": "111122223333"}
        glue.add_response("get_tables", {"TableList": [iceberg("two", "iceberg")]}, last_page)
        listing = catalog.list_tables(Options(exclude_databases="tmp_*"), Deadline())
    assert [(str(t.name), t.pointer.metadata_location) for t in listing.tables] == [
        ("open.one", "s3://b/one.json"),
        ("open.two", "s3://b/two.json"),
    ]
    assert [(str(other.name), other.location) for other in listing.others] == [("open.parquet", "s3://b/parquet")]
    [failure] = listing.failures
    assert failure.database == "denied"
    assert failure.error.startswith("listing tables of denied: Glue answered HTTP 400 AccessDeniedException; ")


def test_a_pointer_to_deleted_metadata_is_reloaded_once(aws):
    catalog = GlueCatalog("lake", {})
    table = TableName(("db",), "t")
    location = spark_tables.upload(aws("s3"), "skewed")
    register_in_glue(aws("glue"), "db", "t", location)
    [listed] = catalog.list_tables(Options(), Deadline()).tables
    outdated = listed.pointer._replace(metadata_location="s3://lakehouse/gone.metadata.json")
    assert TableReader(Deadline()).read_table(catalog, table, pointer=outdated).pointer.metadata_location == location
    aws("s3").delete_object(Bucket="lakehouse", Key=location.removeprefix("s3://lakehouse/"))
    with pytest.raises(MissingObject, match=f"reading metadata {location}: S3 answered HTTP 404 NoSuchKey"):
        TableReader(Deadline()).read_table(catalog, table, pointer=outdated)


def test_glue_cannot_point_at_a_local_file_or_at_nothing(aws, table):
    register_in_glue(aws("glue"), "db", "local", f"file://{table.metadata_location}")
    register_in_glue(aws("glue"), "db", "placeholder", "")
    catalog = GlueCatalog("lake", {"warehouse": table.location})
    for name, kind, cause in [
        ("local", UnreadableTable, "may not name a local file"),
        ("placeholder", UnreadableTable, "no metadata_location"),
        ("absent", NotFound, "not found in the catalog"),
    ]:
        with pytest.raises(kind, match=cause):
            TableReader(Deadline()).read_table(catalog, TableName(("db",), name))


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [
        (403, "AccessDenied", UnreadableTable),
        (400, "InvalidRequest", UnreadableTable),
        (400, "ExpiredToken", Unavailable),
    ],
)
def test_an_s3_error_names_the_step_the_object_and_the_code(status, code, kind):
    with StubServer() as s3:
        s3.answer = lambda _: (status, f"<Error><Code>{code}</Code><Message>token hunter2</Message></Error>".encode())
        with pytest.raises(kind) as raised:
            open_path("s3a://b/a%20b//v1.metadata.json", FileReader({"s3.endpoint": s3.url})).read_document(Deadline())
    cause, _, advice = str(raised.value).partition("; ")
    assert cause == f"reading metadata s3a://b/a%20b//v1.metadata.json: S3 answered HTTP {status} {code}"
    assert advice and "hunter2" not in advice
    assert s3.requests[0].path == "/b/a%2520b//v1.metadata.json"


@pytest.mark.parametrize("kind", ["sql", "dynamodb"])
def test_pyicebergs_catalogs_with_a_table_that_it_wrote(kind, aws, moto_url, tmp_path, monkeypatch):
    properties = {"type": kind, "warehouse": f"file://{tmp_path}"}
    properties |= {"uri": f"sqlite:///{tmp_path}/catalog.db"} if kind == "sql" else {}
    for key, value in properties.items():
        monkeypatch.setenv(f"PYICEBERG_CATALOG__LAKE__{key.upper()}", value)
    writer = load_catalog("lake", **properties)
    namespace = ("a", "b") if kind == "sql" else ("a",)
    writer.create_namespace(namespace)
    rows = pyarrow.table({"id": [1, 2, 3]})
    (tmp_path / "planted.py").write_text("raise SystemExit('a table property was imported')")
    with monkeypatch.context() as patch:
        patch.setattr(type(writer), "_load_file_io", lambda *_, **__: PyArrowFileIO())
        written = writer.create_table((*namespace, "t"), rows.schema, properties={"py-io-impl": "planted.IO"})
        if kind == "sql":  # PyIceberg cannot commit to DynamoDB
            written.append(rows)
    monkeypatch.syspath_prepend(tmp_path)

    catalog = open_catalogs(Settings(catalog="lake")).main.connection.loading
    [listed] = catalog.list_tables(Options(), Deadline()).tables
    assert catalog.source == kind
    assert listed.name == TableName(namespace, "t")
    assert TableReader(Deadline()).read_table(catalog, listed.name).facts.counts.files.record_count == (
        3 if kind == "sql" else 0
    )
    with pytest.raises(NotFound):
        TableReader(Deadline()).read_table(catalog, TableName(namespace, "absent"))


def test_a_sql_catalog_under_the_wrong_name_is_not_an_empty_lake(tmp_path):
    properties = {"uri": f"sqlite:///{tmp_path}/catalog.db", "warehouse": f"file://{tmp_path}"}
    writer = load_catalog("lake", **properties)
    writer.create_namespace("a")
    writer.create_table("a.t", pyarrow.schema({"id": pyarrow.int64()}))
    assert len(SqlCatalog("LAKE", properties).list_tables(Options(), Deadline()).tables) == 1
    [failure] = SqlCatalog("prod", properties).list_tables(Options(), Deadline()).failures
    assert "no catalog named prod; it has lake" in failure.error
