import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from icelens.clock import Deadline, utc_now
from icelens.errors import OutOfTime
from icelens.lake.files import FileReader
from icelens.names import TableName
from icelens.store.read.facts import load_cached_inputs
from icelens.store.read.tables import find_table
from tests.support.fleet import Fleet
from tests.support.lake import MIB, File, files, position_deletes
from tests.support.rest_server import RestServer

SIZES = st.sampled_from([MIB, 100 * MIB, 300 * MIB, 512 * MIB, 2000 * MIB])
NEW_FILES = st.lists(st.builds(File, SIZES, st.sampled_from(["a", "b", None])), min_size=1, max_size=8)
TOO_SHORT = zstandard.compress(b"x").hex()
PROPERTIES = [
    {"write.target-file-size-bytes": str(128 * MIB)},
    {"icepack.target_file_size_bytes": str(1024 * MIB)},
    {"icepack.rewrite_data_delete_file_threshold": "1"},
    {"write.delete.granularity": "partition"},
]


@pytest.fixture
def reads(monkeypatch):
    """The names of the files read."""
    names = []
    read = FileReader.read
    monkeypatch.setattr(FileReader, "read", lambda self, path, *rest: names.append(path) or read(self, path, *rest))
    return names


def change(fleet, table, draw):
    data = [file for file in table.live_files() if not file.content]
    some = st.lists(st.sampled_from(data), min_size=1, unique=True) if data else None
    match draw(
        st.sampled_from(
            ["append", "set", "recreate", "idle", *(["delete", "equality", "rewrite", "rollback"] if data else [])]
        )
    ):
        case "append":
            table.append(draw(NEW_FILES), spec_id=draw(st.sampled_from([0, 0, 1])))
        case "delete":
            table.append([position_deletes(file, 40, vector=draw(st.booleans())) for file in draw(some)])
        case "equality":
            table.append(files(2, content=2), spec_id=draw(st.sampled_from([0, 1])))
        case "rewrite":
            table.rewrite(draw(some), draw(NEW_FILES))
        case "rollback":
            table.roll_to(draw(st.sampled_from(sorted(table.history))))
        case "set":
            table.set(draw(st.sampled_from(PROPERTIES)))
        case "recreate":
            return fleet.table("db.t").append(draw(NEW_FILES))
    return table


def test_incremental_equals_from_scratch_over_random_histories(database_url):
    with (
        RestServer() as rest,
        tempfile.TemporaryDirectory() as folder,
        closing(Fleet(rest, database_url, Path(folder))) as fleet,
    ):

        @settings(max_examples=30)
        @given(st.data())
        def check(data):
            rest.etags = data.draw(st.booleans())
            table = fleet.table("db.t").append(data.draw(NEW_FILES))
            for _ in range(8):
                table = change(fleet, table, data.draw)
                assert fleet.cycle()["collected_count"] == 1
                with fleet.database.transaction() as tx:
                    stored = load_cached_inputs(tx, find_table(tx, TableName.parse("db.t")).id).facts.facts
                assert stored == table.facts()
                assert stored.counts.sizes.total_bytes == sum(f.size for f in table.live_files() if not f.content)
                assert len(fleet.sql("SELECT FROM digests")) == len(table.manifests)

        check()


@pytest.mark.parametrize("etags", [True, False])
def test_a_cycle_reads_only_what_is_new_but_the_clock_still_runs(fleet, reads, etags):
    fleet.rest.etags = etags
    table = fleet.table("db.t").append(files(1)).append(files(1))
    fleet.cycle()
    reads.clear()
    with time_machine.travel(utc_now() + timedelta(days=6)):
        fleet.cycle(), fleet.cycle()
        assert reads == [table.snapshot["manifest-list"]], "only for the daily check"
        reads.clear()
        assert any("if-none-match" in request.headers for request in fleet.rest.requests) == etags
        snapshot = fleet.get("/tables/db/t/status/cached")["snapshot"]
        assert snapshot["hours_since_last_snapshot"] == 144
        assert snapshot["expirable_snapshot_count"] == 1
        table.append(files(1))
        fleet.get("/tables/db/t/status")
        fleet.cycle()
    assert reads == [table.snapshot["manifest-list"], table.manifests[-1]["manifest_path"]] * 2


def test_a_table_too_large_for_one_attempt_goes_on_where_it_stopped(fleet, reads, monkeypatch):
    table = fleet.table("db.t")
    for _ in range(6):
        table.append(files(1))
    [job] = fleet.start()
    deadline = Deadline()
    read = FileReader.read
    with monkeypatch.context() as patch:
        patch.setattr(
            FileReader, "read", lambda *arguments: (len(reads) == 4 and deadline.expire()) or read(*arguments)
        )
        with pytest.raises(OutOfTime):
            fleet.run(job, deadline=deadline)
    reads.clear()
    assert fleet.run(job, 2).outcome == "collected"
    assert reads[1:] == [row["manifest_path"] for row in table.manifests[4:]]


@pytest.mark.parametrize(
    "damage",
    [
        "TRUNCATE facts, digests",
        "UPDATE facts SET facts_version = 0; UPDATE digests SET digest = 'junk'",
        """UPDATE facts SET document = '{"metadata": 1}'""",
        f"UPDATE facts SET document = 'junk'; UPDATE digests SET digest = decode('{TOO_SHORT}', 'hex')",
    ],
)
def test_the_caches_are_safe_to_lose(fleet, damage):
    fleet.table("db.t").append(files(30))
    fleet.cycle()
    fleet.sql(damage)
    assert fleet.get("/tables/db/t/maintenance/recommendation")["plan"]["rewrite_data_files"]["input_file_count"] == 30
    assert fleet.cycle()["collected_count"] == 1
    assert fleet.get("/tables/db/t/status/cached")["files"]["data_file_count"] == 30
    with fleet.database.transaction() as tx:
        assert load_cached_inputs(tx, find_table(tx, TableName.parse("db.t")).id).facts
