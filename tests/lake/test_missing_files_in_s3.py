"""An audit must not call a file present that no query can read, or that it never looked for."""

import pytest

from icelens.clock import Deadline
from icelens.lake import audit as auditing
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.storage_analysis import StorageAnalysis
from tests.support.lake import File, Table


@pytest.fixture
def put(aws):
    s3 = aws("s3")
    return lambda path, data=b"12345", **options: s3.put_object(
        Bucket="lakehouse", Key=path.removeprefix("s3://lakehouse/"), Body=data, **options
    )


def audit_of(put, paths, location="s3://lakehouse/t", **properties):
    table = Table("s3://lakehouse/t", put, **properties).append([File(5, path=path) for path in paths])
    opened = open_path(table.save({"location": location}).metadata_location, FileReader())
    return StorageAnalysis(lambda: opened, None, Deadline()).audit(None)


@pytest.mark.parametrize(
    ("stored", "is_lost"),
    [
        ({}, False),
        ({"StorageClass": "GLACIER_IR"}, False),
        ({"StorageClass": "GLACIER"}, True),
        ({"StorageClass": "DEEP_ARCHIVE"}, True),
        ({"data": b""}, True),
        ({"data": b"123"}, True),
    ],
)
def test_a_file_that_cannot_be_read_is_as_lost_as_one_that_is_gone(put, stored, is_lost):
    put("t/data/a.parquet", **stored)
    audit = audit_of(put, ["data/a.parquet"])
    assert (audit.missing_count, audit.has_damaged_files, audit.unchecked_count) == (is_lost, is_lost, 0)


@pytest.mark.parametrize(
    ("recorded", "stored", "missing_count"),
    [("data//a", "data/a", 1), ("data/a", "data//a", 1), ("data//a", "data//a", 0)],
)
def test_a_file_must_be_under_exactly_the_recorded_key(put, recorded, stored, missing_count):
    put(f"t/{stored}")
    assert audit_of(put, [recorded]).missing_count == missing_count


def test_the_same_key_in_another_bucket_is_unchecked(put):
    put("t/data/a")
    audit = audit_of(put, ["s3://other/t/data/a"])
    assert (audit.missing_count, audit.unchecked_count) == (0, 1)


def test_a_doubled_slash_in_the_location_leaves_nothing_unchecked(put):
    put("t/data/a")
    audit = audit_of(put, ["data/a", "data/lost"], location="s3://lakehouse//t")
    assert (audit.missing_examples, audit.unchecked_count) == (["s3://lakehouse/t/data/lost"], 0)


def test_a_write_path_is_listed_unless_it_is_mostly_other_tables(put, monkeypatch):
    paths = ["s3://lakehouse/hashed/z/kept", "s3://lakehouse/hashed/z/lost"]
    put(paths[0])
    audit = audit_of(put, paths, **{"write.data.path": "s3://lakehouse/hashed"})
    assert (audit.missing_examples, audit.unchecked_count) == (paths[1:], 0)

    monkeypatch.setattr(auditing, "_EXTRA_UNREFERENCED_FILES", 0)
    for n in range(20):
        put(f"hashed/a/{n}")
    audit = audit_of(put, paths, **{"write.data.path": "s3://lakehouse/hashed"})
    assert (audit.missing_count, audit.unchecked_count, audit.orphans.file_count) == (0, 1, 0)


def test_a_write_path_that_cannot_be_listed_is_unchecked(put):
    audit = audit_of(put, ["s3://absent/data/a"], **{"write.data.path": "s3://absent/data"})
    assert (audit.missing_count, audit.unchecked_count) == (0, 1)
