import random
from dataclasses import replace
from pathlib import Path

import pytest

from icelens.clock import Deadline
from icelens.collection.storage.jobs import claim_storage_jobs
from icelens.errors import AccessDenied
from icelens.iceberg import limits
from icelens.lake import files as lake_files
from icelens.lake.files import FileReader
from icelens.store.write.storage import SavedLog
from tests.support.fleet import counts, later
from tests.support.lake import DELETED, File, files

GIB = 1 << 30


class Steps(Deadline):
    """Runs out after so many checks."""

    def __init__(self, count):
        super().__init__()
        self.count = count

    def check(self, step):
        self.count -= 1
        if self.count < 0:
            self.expire()
        return super().check(step)


@pytest.fixture
def reads(monkeypatch):
    paths = []
    read = FileReader.read
    monkeypatch.setattr(FileReader, "read", lambda self, path, *rest: paths.append(path) or read(self, path, *rest))
    return paths


def brute_force(table, snapshots):
    """The content and the metadata that these snapshots hold, as sizes by path."""
    rows = [row for snapshot in snapshots for row in table.history[snapshot["snapshot-id"]]]
    entries = [file for row in rows for file in table.contents[row["manifest_path"]]]
    paths = [row["manifest_path"] for row in rows] + [snapshot["manifest-list"] for snapshot in snapshots]
    return {f.path: f.size for f in entries if f.status != DELETED}, {p: Path(p).stat().st_size for p in paths}


def amount(sizes, without=()):
    return {"file_count": len(sizes.keys() - without), "bytes": sum(sizes[path] for path in sizes.keys() - without)}


def change(table, rng):
    new = [File(rng.randrange(1, 10**6)) for _ in range(rng.randint(1, 5))]
    live = table.live_files()
    ids = [snapshot["snapshot-id"] for snapshot in table.metadata["snapshots"]]
    known = [file for contents in table.contents.values() for file in contents]
    pinned = {table.metadata.get("current-snapshot-id"), *(r["snapshot-id"] for r in table.metadata["refs"].values())}
    match rng.choice(["append", "overwrite", "rewrite", "re-add", "roll back", "tag", "expire"]) if live else "append":
        case "append":
            table.append(new, days_ago=rng.choice([1, 9]))
        case "overwrite":
            table.overwrite(new, days_ago=rng.choice([1, 9]))
        case "rewrite":
            table.rewrite(rng.sample(live, rng.randint(1, len(live))), new, days_ago=9)
        case "re-add":
            table.append([replace(rng.choice(known), status=1)], days_ago=9)
        case "roll back":
            table.roll_to(rng.choice(ids))
        case "tag":
            table.ref(f"tag{rng.randrange(3)}", "tag")
        case "expire":
            table.expire({each for each in ids if rng.random() < 0.7} - pinned)


@pytest.mark.parametrize("seed", range(12))
def test_incremental_accounting_equals_brute_force(fleet, seed):
    rng = random.Random(seed)
    table = fleet.table("db.t")
    fleet.configure(audit_days=0)
    for _ in range(10):
        if rng.random() < 0.1:
            table = fleet.table("db.t")
        for _ in range(rng.randint(1, 6)):
            change(table, rng)
        fleet.cycle()
        if rng.random() < 0.5:
            fleet.account(Steps(rng.randrange(3, 12)))
            if rng.random() < 0.5:
                continue
        assert not any(fleet.account())

        snapshots = table.metadata["snapshots"]
        found = fleet.storage("db.t")
        (content, metadata) = brute_force(table, snapshots)
        (live, _) = brute_force(table, [table.snapshot])
        assert found["live"] == amount(live)
        assert found["history"] == amount(content, live)
        assert found["metadata"] == amount(metadata)
        retained = table.report().table.expiry.outcome.retained
        kept_content, kept_metadata = brute_force(table, [snapshots[index] for index in retained])
        freed = fleet.advice("db.t")["plan"]["expire_snapshots"]["freed"]
        assert freed["content"] == amount(content, kept_content)
        assert freed["metadata"] == amount(metadata, kept_metadata)


def test_a_long_history_resumes_and_then_only_new_files_are_read(fleet, reads):
    fleet.configure(audit_days=0)
    table = fleet.table("db.t").aged(*[1] * 20)
    fleet.cycle()
    assert "timed out" in fleet.account(Steps(25))[0]
    assert fleet.storage("db.t")["live"] is None
    assert fleet.advice("db.t")["plan"]["expire_snapshots"]["freed"] is None
    reads.clear()
    assert fleet.account() == [None]
    assert fleet.account() == []
    assert len(reads) < 25
    table.append(files(1))
    fleet.cycle()
    reads.clear()
    fleet.account()
    assert reads == [table.snapshot["manifest-list"], table.manifests[-1]["manifest_path"]]
    [row] = fleet.get("/tables")["tables"]
    [database] = fleet.get("/databases")["databases"]
    assert row["stored_bytes"] == database["stored_bytes"] == fleet.storage("db.t")["stored_bytes"] > 10 * GIB


def test_a_log_that_is_mostly_unreachable_shrinks(fleet):
    table = fleet.table("db.t")
    for _ in range(5):
        table.overwrite(files(10))
        fleet.cycle(), fleet.account()
    table.expire(range(1001, 1005))
    fleet.cycle(), fleet.account()
    log = SavedLog(fleet.database, 1).load(table.facts().metadata.placement)
    assert len(log.sizes) == 10
    assert len(log.lists) == 1
    assert len(fleet.sql("SELECT FROM storage_log")) == 1


def test_of_two_jobs_at_once_only_one_writes_the_log(fleet):
    table = fleet.table("db.t").append(files(1))
    fleet.cycle(), fleet.account()
    first = SavedLog(fleet.database, 1)
    second = SavedLog(fleet.database, 1)
    logs = [saved.load(table.facts().metadata.placement) for saved in (first, second)]
    for saved, log, name in zip((first, second), logs, "ab", strict=True):
        log.add_list(name, 1, [])
        saved.save(log)
    assert list(first.load(logs[0].placement).lists)[1:] == ["a"]


def test_past_a_limit_only_the_accounting_is_refused(fleet, monkeypatch):
    monkeypatch.setattr(limits, "ACCOUNTED_FILES", 2)
    fleet.table("db.t").append(files(3))
    fleet.cycle(), fleet.account()
    assert "past the limit of 2 files in all snapshots" in fleet.storage("db.t")["error"]
    assert counts(fleet.cycle()) == (True, 1, 1, 0)
    assert fleet.names("?health_status=healthy") == ["db.t"]


def test_a_job_is_not_queued_twice_until_it_is_presumed_lost(fleet):
    fleet.table("db.t")
    fleet.cycle()
    assert [len(claim_storage_jobs(fleet.collector)) for _ in range(2)] == [1, 0]
    with later(hours=7):
        assert len(claim_storage_jobs(fleet.collector)) == 1


def test_an_audit_resumes_where_it_ran_out_of_time(fleet, monkeypatch):
    monkeypatch.setattr(lake_files, "_LOCAL_PAGE_SIZE", 2)
    table = fleet.table("db.t").append(files(9)).with_files_on_disk()
    for n in range(5):
        table.place(f"data/{n}/orphan.parquet", 100, days_ago=4)
    Path(table.location, table.live_files()[0].path).unlink()
    fleet.cycle()
    rounds = [fleet.account(Steps(9)) for _ in range(20) if not fleet.storage("db.t")["audit"]]
    audit = fleet.storage("db.t")["audit"]
    assert len(rounds) > 1
    assert audit["orphans"] == {"file_count": 5, "bytes": 500}
    assert audit["missing"]["file_count"] == 1
    assert audit["listed"]["file_count"] == sum(path.is_file() for path in Path(table.location).rglob("*"))


def test_a_file_that_an_expiry_deletes_during_the_listing_is_not_missing(fleet, monkeypatch):
    table = fleet.table("db.t").append(files(2)).with_files_on_disk()
    list_below = FileReader.list_below

    def overtaken(*arguments):
        for file in table.live_files():
            Path(table.location, file.path).unlink()
        table.overwrite(files(1)).expire({1001})
        return list_below(*arguments)

    monkeypatch.setattr(FileReader, "list_below", overtaken)
    fleet.cycle(), fleet.account()
    assert fleet.storage("db.t")["audit"]["missing"] == {"file_count": 0, "examples": [], "unchecked_file_count": 0}


def test_a_lost_file_raises_an_alert_that_a_repair_ends(fleet):
    table = fleet.table("db.t").append(files(2)).with_files_on_disk()
    fleet.cycle(), fleet.account(), fleet.cycle()
    Path(table.location, table.live_files()[0].path).unlink()
    assert fleet.account() == []
    with later(days=7.1):
        fleet.cycle(), fleet.account()
        assert fleet.get("/tables/db/t/health")["issues"] == fleet.get("/tables/db/t/health/cached")["issues"] != []
        table.rewrite(table.live_files()[:1], [])
        fleet.cycle(), fleet.account()
        assert [change["issue_codes"] for change in fleet.get("/health/changes")["changes"]] == [[], ["missing_files"]]


def test_a_denied_listing_leaves_the_health_untouched(glue_fleet):
    glue_fleet.table("db.t").append(files(2))
    glue_fleet.rest.listing_status = 403
    glue_fleet.cycle(), glue_fleet.account()
    found = glue_fleet.storage("db.t")
    assert found["live"]["file_count"] == 2
    assert found["audit"] is None
    assert "HTTP 403" in found["audit_error"]
    assert glue_fleet.names("?health_status=healthy") == ["db.t"]


def test_a_lifecycle_rule_that_also_took_old_metadata_is_noticed_and_a_denial_does_not_erase_it(fleet, monkeypatch):
    table = fleet.table("db.t").append(files(2), 50).append(files(1)).with_files_on_disk()
    for path in (table.metadata["snapshots"][0]["manifest-list"], f"{table.location}/{table.live_files()[0].path}"):
        Path(path).unlink()
    fleet.cycle(), fleet.account()
    found = fleet.storage("db.t")
    assert found["live"] is None
    assert found["audit"]["orphans"] is None
    assert found["audit"]["missing"]["file_count"] == 1

    def denied(*_):
        raise AccessDenied("S3 answered HTTP 403")

    monkeypatch.setattr(FileReader, "list_below", denied)
    fleet.account()
    assert "403" in fleet.storage("db.t")["audit_error"]
    assert fleet.names("?issue=missing_files") == ["db.t"]
    assert fleet.advice("db.t")["statements"] == []


def test_expired_files_do_not_keep_a_table_past_the_limit(fleet, monkeypatch):
    monkeypatch.setattr(limits, "ACCOUNTED_FILES", 10)
    table = fleet.table("db.t").append(files(8))
    fleet.cycle(), fleet.account()
    table.overwrite(files(8)).expire({1001})
    fleet.cycle(), fleet.account(), fleet.account()
    assert fleet.storage("db.t")["error"] is None
    assert fleet.storage("db.t")["live"]["file_count"] == 8


def audited_with_old_files(fleet, old_size):
    table = fleet.table("db.t").append([File(old_size)], 20).overwrite([File(GIB)], 10).with_files_on_disk()
    for file in table.contents[table.history[1001][0]["manifest_path"]]:
        table.place(file.path, file.size, days_ago=20)
    fleet.cycle()
    fleet.account()
    return table, fleet.storage("db.t")


def test_an_expiry_that_deleted_nothing_brings_the_audit_forward(fleet):
    table, _ = audited_with_old_files(fleet, 2 * GIB)
    table.expire([1001])
    with later(hours=2):
        fleet.cycle()
        fleet.account()
        assert fleet.storage("db.t")["orphan_bytes"] >= 2 * GIB


def test_a_small_expiry_that_deleted_nothing_saves_nothing_until_the_audit(fleet):
    table, before = audited_with_old_files(fleet, 1000)
    table.expire([1001])
    with later(hours=2):
        fleet.cycle()
        fleet.account()
        after = fleet.storage("db.t")
    assert after["stored_bytes"] == before["stored_bytes"]
    assert after["audit"]["audited_at"] == before["audit"]["audited_at"]
    with later(hours=25):
        fleet.account()
        assert fleet.storage("db.t")["orphan_bytes"] >= 1000


def test_an_expiry_that_deleted_its_files_saves_them_at_once(fleet):
    table, before = audited_with_old_files(fleet, 2 * GIB)
    Path(table.metadata["snapshots"][0]["manifest-list"]).unlink()
    [old_file] = table.contents[table.history[1001][0]["manifest_path"]]
    Path(table.location, old_file.path).unlink()
    table.expire([1001])
    with later(hours=2):
        fleet.cycle()
        fleet.account()
        after = fleet.storage("db.t")
    assert after["stored_bytes"] <= before["stored_bytes"] - 2 * GIB
    assert after["audit"]["audited_at"] == before["audit"]["audited_at"]


def test_an_orphan_issue_of_any_size_is_audited_daily(fleet):
    table = fleet.table("db.t").append([File(10)]).with_files_on_disk()
    table.set({"icelens.threshold.reclaimable_storage_warning_bytes": "100"})
    orphan = table.place("data/left.parquet", 1000, days_ago=9)
    fleet.cycle()
    fleet.account()
    assert fleet.names("?issue=reclaimable_storage") == ["db.t"]
    orphan.unlink()
    with later(hours=24.1):
        fleet.account()
        assert fleet.names("?issue=reclaimable_storage") == []


def test_a_table_with_a_deadline_is_audited_daily_although_its_accounting_fails(fleet):
    table = fleet.table("db.t").set({"icelens.erase_within_days": "30"}).append([File(10)])
    lost_list = table.snapshot["manifest-list"]
    table.append([File(10)]).with_files_on_disk()
    Path(lost_list).unlink()
    fleet.cycle()
    fleet.account()
    assert fleet.storage("db.t")["error"]
    assert fleet.sql("SELECT audit_due_at - audited_at <= interval '25 hours' AS daily FROM storage") == [
        {"daily": True}
    ]


def test_an_expiry_is_no_saving_and_clears_no_issue_until_its_files_are_seen_gone(fleet):
    table, before = audited_with_old_files(fleet, 2 * GIB)
    table.expire([1001])
    with later(hours=2):
        fleet.cycle()
        assert fleet.storage("db.t")["stored_bytes"] == before["stored_bytes"]
        fleet.account()
        assert len(fleet.get("/health/changes")["changes"]) == 2
    announced = fleet.sql("SELECT health_status FROM health_changes WHERE due_at IS NOT NULL")
    assert {"health_status": "Healthy"} not in announced


def test_what_an_expiry_left_stays_stored_while_it_is_too_new_to_be_an_orphan(fleet):
    table = fleet.table("db.t").append(files(1, 2 * GIB), 90).with_files_on_disk()
    table.overwrite(files(1), 80).with_files_on_disk()
    fleet.cycle(), fleet.account()
    table.expire([1001])
    for days, orphan_gibibytes in ((0.1, 0), (4, 2)):
        with later(days=days):
            fleet.cycle(), fleet.account()
            assert fleet.storage("db.t")["stored_bytes"] // GIB == 2
            assert fleet.storage("db.t")["orphan_bytes"] // GIB == orphan_gibibytes


def test_a_table_that_is_re_created_is_audited_at_once(fleet):
    fleet.table("db.t").append(files(1)).with_files_on_disk()
    fleet.cycle(), fleet.account()
    fleet.table("db.t").append(files(1))
    fleet.cycle(), fleet.account()
    assert fleet.names("?issue=missing_files") == ["db.t"]
