"""A real Flink job writes to a table in the reference REST catalog, and Spark maintains it."""

import pyarrow.parquet as pq
import pytest
from py4j.protocol import Py4JJavaError

from tests.trials.flink.job import COLUMNS, Job, running_flink
from tests.trials.support.engine import ENGINE


@pytest.fixture(scope="module")
def job_class(tmp_path_factory):
    with running_flink(ENGINE, tmp_path_factory.mktemp("flink")) as compiled:
        yield compiled


@pytest.fixture
def t(rest_table):
    return rest_table


@pytest.fixture
def job_of(job_class, t, tmp_path):
    return lambda mode, sink="FlinkSink": Job(job_class, t, mode, sink, tmp_path)


def maintain(t):
    """The rows change meanwhile, so `follow` cannot compare them."""
    return t.run(t.advice()["statements"])


@pytest.mark.parametrize(
    ("sink", "partitions"), [("FlinkSink", ""), ("IcebergSink", "PARTITIONED BY (p)")], ids=["FlinkSink", "IcebergSink"]
)
@pytest.mark.parametrize("mode", ["append", "upsert"])
def test_a_job_is_maintained_while_it_runs_and_restored_after_the_retention(t, job_of, mode, sink, partitions):
    t.create(COLUMNS, partitions, {"commit.retry.num-retries": 20})  # as the job commits twice a second
    job = job_of(mode, sink)
    with job.running():
        job.wait_for_commits(8)
        assert maintain(t)["rewrite_data_files"][0].rewritten_data_files_count > 0
        job.wait_for_commits(8)
    stopped_at = job.check_rows()
    assert [(writer["engine"], writer["streaming"]) for writer in t.icelens("status")["writers"]] == [("flink", True)]

    assert {"rewrite_data_files", "expire_snapshots"} <= set(t.wait(10).follow())
    t.sql(f"INSERT INTO {t} VALUES (-1, -1, 'by hand', 7)")
    t.sql(f"DELETE FROM {t} WHERE p = 7")
    t.run(t.wait(10).advice()["statements"])

    with job.running():
        job.wait_for_commits(8)
        assert "rewrite_data_files" in maintain(t)
        job.wait_for_commits(2)
    restored_at = job.check_rows()
    assert restored_at > stopped_at

    t.wait(25)
    with job.running():
        job.wait_for_commits(2)
        assert maintain(t)["expire_snapshots"][0].deleted_data_files_count > 0
        job.wait_for_commits(2)
    assert job.check_rows() > restored_at


def test_an_expiry_without_icelens_breaks_the_restore(t, job_of):
    """The control, which shows that the other trial can fail."""
    t.create(COLUMNS)
    job = job_of("append")
    with job.running():
        job.wait_for_commits(6)
    t.sql(f"CALL rest.system.rewrite_data_files('{t.database}.t')")
    t.sql(f"CALL rest.system.expire_snapshots('{t.wait(10).database}.t')")
    with pytest.raises(Py4JJavaError, match="NotFoundException"), job.running():
        job.wait_for_commits(2)


def deleted_secrets_on_disk(t):
    live = {row.secret for row in t.sql(f"SELECT secret FROM {t}")}
    files = [file for file in map(pq.ParquetFile, t.folder.rglob("*.parquet")) if "secret" in file.schema_arrow.names]
    return {secret for file in files for secret in file.read(["secret"])["secret"].to_pylist()} - live


@pytest.mark.parametrize("partitions", ["", "PARTITIONED BY (p)"], ids=["unpartitioned", "partitioned"])
@pytest.mark.parametrize("mode", ["upsert", "changelog"])
def test_the_rows_in_equality_delete_files_are_erased_too(t, job_of, mode, partitions):
    """In upsert mode those files hold the keys alone. Otherwise they hold the whole deleted rows."""
    t.create(COLUMNS, partitions, {"icelens.erase_within_days": 20, "icelens.writer_state_days": 0})
    job = job_of(mode)
    with job.running():
        job.wait_for_commits(6)
    paths = t.column("delete_files WHERE content = 2", "file_path")
    assert {"secret" in pq.read_schema(path).names for path in paths} == {mode == "changelog"}

    # Someone else's compaction applies the deletes, and leaves the last of their files in the table.
    t.sql(f"CALL rest.system.rewrite_data_files(table => '{t.database}.t', options => map('rewrite-all', 'true'))")
    t.sql(f"CALL rest.system.expire_snapshots('{t.wait(25).database}.t')")
    t.sql(f"CALL rest.system.remove_orphan_files('{t.age_files(25).database}.t')")
    assert t.column("delete_files WHERE content = 2", "file_path")
    assert bool(deleted_secrets_on_disk(t)) == (mode == "changelog")
    holders = t.icelens("storage", "--audit")["erasure"]["held_by"]
    assert [holder["kind"] for holder in holders] == ["deletes"] * (mode == "changelog")

    for _ in range(2):
        t.run(t.advice()["statements"])
        t.wait(6)
    assert not deleted_secrets_on_disk(t)
    erasure = t.icelens("storage", "--audit")["erasure"]
    assert (bool(erasure["erased_before"]), erasure["held_by"]) == (True, [])
    job.check_rows()
