"""`icelens.delete_orphans` in real Spark, whose statements are run unread."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.spark_table import flink_checkpoint

pytestmark = pytest.mark.skipif(not ENGINE.has_iceberg("1.1"), reason="Iceberg 1.0 gets no such statement")
DELETING = {"icelens.delete_orphans": "true"}


def deletion(t):
    """The advice, which must be a real deletion of orphans and nothing else."""
    advice = t.advice()
    assert [(each["action"], each["dry_run"]) for each in advice["statements"]] == [("remove_orphan_files", False)]
    return advice


def write_without_committing(t, days_ago):
    """Returns a commit of ten more rows that is not made yet. Its data file was written so long ago."""
    table = t.java()
    source = table.currentSnapshot().addedDataFiles(table.io()).iterator().next()
    path = t.folder / f"data/pending-{days_ago}.parquet"
    path.write_bytes((t.folder / "data" / str(source.path()).rpartition("/")[2]).read_bytes())
    os.utime(path, (time.time() - days_ago * 86_400,) * 2)
    file = t.spark._jvm.org.apache.iceberg.DataFiles.builder(table.spec()).copy(source).withPath(str(path)).build()
    return table.newAppend().appendFile(file)


def test_beside_a_running_writer_in_a_session_far_from_utc(t):
    t.create(properties=DELETING).append(0, 10).age_files(20)
    orphan = t.leave_an_orphan("left.parquet", days_ago=3.1)
    slow_write = write_without_committing(t, days_ago=2.9)
    advice = deletion(t)
    zone = t.engine.conf().get("spark.sql.session.timeZone")
    t.engine.conf().set("spark.sql.session.timeZone", "America/Los_Angeles")
    try:
        with ThreadPoolExecutor(1) as pool:
            removal = pool.submit(t.run, advice["statements"])
            commit_count = 0
            while not (commit_count and removal.done()):
                t.append(0, 10)
                commit_count += 1
            removal.result()
    finally:
        t.engine.conf().set("spark.sql.session.timeZone", zone)
    slow_write.commit()
    assert not orphan.exists()
    assert t.contents()["main"][0] == 10 * (commit_count + 2)


def test_beside_a_paused_sink(t):
    t.create(properties=DELETING).append(0, 10, summary=flink_checkpoint(1)).wait(10)
    checkpoint = write_without_committing(t, days_ago=10)
    orphan = t.leave_an_orphan("left.parquet", days_ago=20)
    t.follow(deletion(t))
    assert not orphan.exists()
    assert not t.advice()["statements"]
    checkpoint.commit()
    assert t.contents()["main"][0] == 20


def test_beside_neighbours_and_run_a_week_late(t):
    t.create(properties=DELETING).append(0, 10)
    beside = t.sibling("t2").create().append(0, 10).age_files(20)  # its folder's name starts with this table's
    orphan = t.leave_an_orphan("left.parquet", days_ago=9)
    advice = deletion(t)
    guest = t.sibling("guest").create(properties={"write.data.path": t.folder / "data/guest"}).append(0, 10)
    t.age_files(7).follow(t.days_after(7, advice))
    assert not orphan.exists()
    assert guest.contents()["main"][0] == beside.contents()["main"][0] == 10
    assert "guest" in t.why_not("remove_orphan_files")
