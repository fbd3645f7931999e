"""A location with a doubled slash. In S3, Hadoop's file system writes to another folder than S3FileIO does."""

import pytest

from icelens.analysis.safety.verdicts import why_orphans_must_stay
from icelens.clock import Deadline
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.storage_analysis import StorageAnalysis
from tests.support.fleet import later
from tests.support.lake import File, Table

DOUBLED = "s3://lakehouse/warehouse//t"
SINGLE = "s3://lakehouse/warehouse/t"


@pytest.fixture
def put(aws):
    s3 = aws("s3")
    return lambda path, data=b"12345": s3.put_object(
        Bucket="lakehouse", Key=path.removeprefix("s3://lakehouse/"), Body=data
    )


def written_in(folder, put):
    """A table whose location is `DOUBLED`, with one live file and one of 7 bytes that is left over."""
    put(f"{folder}/data/live.parquet")
    put(f"{folder}/data/left.parquet", b"1234567")
    return Table(folder, put).append([File(5, path="data/live.parquet")]).save({"location": DOUBLED})


def orphaned_data_bytes(audit):
    return audit.orphans.size_bytes - audit.orphaned_metadata_bytes


@pytest.mark.parametrize("folder", [DOUBLED, SINGLE])
def test_orphans_are_found_under_either_spelling_but_deleted_only_where_the_location_points(put, folder):
    table = written_in(folder, put)
    with later(days=4):
        judged = table.report(around=table.accounted(audits=True)).table
        assert (orphaned_data_bytes(judged.audit), judged.audit.missing_count) == (7, 0)
        reason = why_orphans_must_stay(judged)
        assert reason is None if folder == DOUBLED else f"there are files in {SINGLE}/" in reason
        table.save({"location": folder})
        assert why_orphans_must_stay(table.report(around=table.accounted(audits=True)).table) is None


def test_another_table_under_the_other_spelling_is_seen(put):
    table = written_in(DOUBLED, put)
    Table(SINGLE, put)
    [name] = table.accounted(audits=True)["storage"].audit.foreign_names
    assert name.endswith(".metadata.json")


def test_signs_of_another_owner_are_found_under_the_single_slash(put):
    table = written_in(SINGLE, put)
    put(f"{SINGLE}/_delta_log/0.json")
    newer = table.write_newer_metadata()
    with later(days=1):
        check = table.report().table.location_check
    assert (check.other_logs, check.newer_metadata_file) == (["_delta_log/"], newer)


def test_a_write_path_is_listed_under_both_spellings(put):
    table = Table(SINGLE, put).set({"write.data.path": "s3://lakehouse/data//t"})
    put("data/t/left.parquet")
    [leftover] = table.accounted(audits=True)["storage"].audit.leftovers.oldest.values()
    assert leftover.path == "s3://lakehouse/data/t/left.parquet"


def test_on_a_disk_the_two_spellings_are_one_folder(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", 7, days_ago=9)
    table.save({"location": "//".join(table.location.rsplit("/", 1))})
    judged = table.report(around=table.accounted(audits=True)).table
    assert (orphaned_data_bytes(judged.audit), judged.audit.missing_count) == (7, 0)
    assert why_orphans_must_stay(judged) is None


@pytest.mark.parametrize("mapped", ["s3://lakehouse/warehouse", SINGLE])
def test_a_copy_on_a_disk_is_listed_once(tmp_path, mapped):
    def write(path, data=b"12345"):
        file = tmp_path / path.removeprefix("s3://")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)

    table = written_in(SINGLE, write)
    files = FileReader(path_map={mapped: str(tmp_path / mapped.removeprefix("s3://"))})
    with later(days=4):
        audit = StorageAnalysis(lambda: open_path(table.metadata_location, files), None, Deadline()).audit(None)
    assert (orphaned_data_bytes(audit), audit.missing_count) == (7, 0)
