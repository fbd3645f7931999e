import uuid

import pytest

from icelens.clock import Deadline
from icelens.errors import AccessDenied
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.location_check import check_location
from icelens.lake.reader import TableReader
from icelens.lake.s3 import S3
from tests.support.lake import Table


@pytest.fixture(params=["disk", "s3"])
def table(request, tmp_path, monkeypatch):
    monkeypatch.setattr("icelens.lake.location_check._COMMIT_SECONDS", 0)
    if request.param == "disk":
        return Table(tmp_path)
    s3 = request.getfixturevalue("aws")("s3")

    def write(location, data):
        s3.put_object(Bucket="lakehouse", Key=location.removeprefix("s3://lakehouse/"), Body=data)

    return Table("s3://lakehouse/db/a table+", write)


def check(table, pointer=None, later_pointers=()):
    """The catalog answers with each of the later pointers in turn, and then stays at the last."""
    files = FileReader(allow_local=True)
    pointers = [pointer or table.metadata_location, *later_pointers]
    metadata = TableReader(Deadline()).read_facts(open_path(pointers[0], files)).metadata

    def reopen():
        if len(pointers) > 1:
            pointers.pop(0)
        return open_path(pointers[0], files)

    found = check_location(metadata, files, reopen, Deadline())
    assert found.error is None
    return found


def test_an_ordinary_table_has_no_findings(table):
    found = check(table.aged(2, 1))
    assert (found.other_logs, found.newer_metadata_file) == ([], None)


def test_other_formats_logs(table):
    for name in ("_delta_log/0.json", ".hoodie/hoodie.properties", "snapshot/snapshot-1", "_delta_log_old/0.json"):
        table.write(f"{table.location}/{name}", b"{}")
    assert check(table).other_logs == ["_delta_log/", ".hoodie/", "snapshot/"]


@pytest.mark.parametrize("versions_ahead", [1, 7000])
def test_a_newer_metadata_file_however_far_ahead(table, versions_ahead):
    newer = table.write_newer_metadata(versions_ahead)
    assert check(table).newer_metadata_file == newer


def test_a_newer_metadata_file_under_write_metadata_path(table):
    table.set({"write.metadata.path": f"{table.location}/elsewhere/"})
    table.write(f"{table.location}/elsewhere/00009-a.gz.metadata.json", table.document)
    assert check(table).newer_metadata_file.endswith("/elsewhere/00009-a.gz.metadata.json")


def test_files_that_only_look_like_newer_metadata_are_ignored(table):
    table.write_newer_metadata(0)
    table.write_newer_metadata(5, **{"table-uuid": str(uuid.uuid4())})
    table.put("00007-cut.metadata.json", table.document[:50])
    table.put("00008-a-m0.avro", b"")
    table.put("v9.metadata.json", table.document)
    assert check(table).newer_metadata_file is None


def test_a_dropped_tables_many_files_do_not_hide_a_newer_metadata_file(table):
    for versions_ahead in range(3, 12):
        table.write_newer_metadata(versions_ahead, **{"table-uuid": "dropped"})
    newer = table.write_newer_metadata()
    assert check(table).newer_metadata_file == newer


def test_versions_without_leading_zeros_compare_as_numbers(table):
    ninth, tenth = (table.put(f"v{version}.metadata.json", table.document) for version in (9, 10))
    assert check(table, ninth).newer_metadata_file == tenth
    assert check(table, tenth).newer_metadata_file is None


def test_a_commit_in_progress_is_no_evidence(table):
    before = table.metadata_location
    after = table.save().metadata_location
    assert check(table, before, [after]).newer_metadata_file is None
    assert check(table, before, [before, after]).newer_metadata_file is None, "a new file gets a second look"
    owners = table.write_newer_metadata(50)
    assert check(table, before, [after]).newer_metadata_file == owners, "a busy copy is still a copy"


@pytest.mark.parametrize("refused", ["the file", "the catalog", "the top"])
def test_a_refusal_does_not_hide_a_listed_newer_metadata_file(table, monkeypatch, refused):
    def refuse(*_):
        raise AccessDenied("no")

    files = FileReader(allow_local=True)
    opened = open_path(table.metadata_location, files)
    metadata = TableReader(Deadline()).read_facts(opened).metadata
    newer = table.write_newer_metadata()
    if refused != "the catalog":
        monkeypatch.setattr(FileReader, "read" if refused == "the file" else "find_subfolders", refuse)
    reopen = refuse if refused == "the catalog" else lambda: opened
    assert check_location(metadata, files, reopen, Deadline()).newer_metadata_file == newer


def test_nessies_other_branches_are_no_evidence(table):
    table.set({"nessie.commit.id": "a"}).write_newer_metadata()
    assert check(table).newer_metadata_file is None


@pytest.mark.parametrize("table", ["s3"], indirect=True)
def test_the_check_takes_two_listings_and_skips_the_older_names(table, monkeypatch):
    pages = []
    page = S3._page
    monkeypatch.setattr(S3, "_page", lambda *arguments: pages.append(page(*arguments)) or pages[-1])
    for name in ("00000-old.metadata.json", "7f-m0.avro", "snap-1.avro"):
        table.put(name, b"{}")
    check(table)
    assert [len(each.files) for each in pages] == [0, 0]


@pytest.mark.parametrize("table", ["s3"], indirect=True)
def test_a_location_with_many_entries_is_searched_by_name(table, monkeypatch):
    page = S3._page
    monkeypatch.setattr(S3, "_page", lambda s3, bucket, query, at: page(s3, bucket, query | {"max-keys": "2"}, at))
    for name in ("0/a", "1/a", "2/a", "_delta_log/0.json"):
        table.write(f"{table.location}/{name}", b"{}")
    assert check(table).other_logs == ["_delta_log/"]
