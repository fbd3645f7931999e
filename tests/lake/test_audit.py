import boto3
import pytest

from icelens.clock import Deadline
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.storage_analysis import StorageAnalysis
from tests.support.fleet import later
from tests.support.lake import File, Table, files


@pytest.mark.parametrize(
    ("name", "days_ago", "is_orphan"),
    [
        ("data/left.parquet", 4, True),
        ("data/left.parquet", 2, False),
        ("data/_temporary/left.parquet", 4, False),
        ("data/.left.crc", 4, False),
        ("data/_p=1/left.parquet", 4, True),
        ("metadata/version-hint.text", 4, False),
        ("metadata/kept.stats", 4, False),
        ("metadata/logged.metadata.json", 4, False),
        ("metadata/unlogged.metadata.json", 4, True),
    ],
)
def test_what_spark_takes_for_an_orphan(table, name, days_ago, is_orphan):
    table.metadata["partition-specs"][0]["fields"][0]["name"] = "_p"
    statistics = {"snapshot-id": 1, "statistics-path": f"file:{table.location}/metadata/kept.stats"}
    earlier = {"metadata-file": f"{table.location}//metadata/logged.metadata.json"}
    table.save({"statistics": [statistics], "metadata-log": [earlier]}).place(name, 7, days_ago)
    assert table.accounted(audits=True)["storage"].audit.orphans.size_bytes == 7 * is_orphan


def test_in_s3_paths_match_across_schemes_and_doubled_slashes(aws):
    def put(location, data):
        boto3.client("s3").put_object(Bucket="lakehouse", Key=location.removeprefix("s3://lakehouse/"), Body=data)

    paths = ["s3a://lakehouse/t/data/a", "s3://lakehouse/t//data/b", "s3://lakehouse/t/data/lost", "s3://other/far"]
    table = Table("s3://lakehouse/t", put).append([File(5, path=path) for path in paths])
    for key in ("t/data/a", "t//data/b", "t/data/", "t/data/orphan.parquet", "t2/data/neighbour"):
        put(key, b"12345")
    with later(days=4):
        analysis = StorageAnalysis(lambda: open_path(table.metadata_location, FileReader()), None, Deadline())
        analysis.account()
        audit = analysis.audit(None)
    assert audit.orphans.size_bytes - audit.orphaned_metadata_bytes == 5
    assert audit.missing_examples == [paths[2]]


def test_s3_tables_cannot_be_listed(table):
    record = table.append(files(1)).save({"location": "s3://abc--table-s3"}).accounted(audits=True)["storage"]
    assert record.reachability is not None
    assert record.audit is None
    assert "S3 Tables" in record.audit_error
