"""The stored report, the queue and the live routes say the same of a table, whatever changes around it."""

from functools import partial

import pytest

from icelens.collection.sqs import send_jobs
from icelens.collection.storage.jobs import claim_storage_jobs, queue_storage_jobs
from icelens.errors import Unavailable
from icelens.settings import PolicyRule
from tests.support.agreement import assert_one_answer
from tests.support.fleet import later
from tests.support.lake import FULL, File, files
from tests.support.rest_server import error
from tests.support.retention import let_the_clock_settle

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture
def wasteful(fleet):
    """An expiry would free 6 GiB."""
    table = fleet.table("db.t").append(files(12, FULL), 90).overwrite(files(1), 80).with_files_on_disk()
    fleet.table("db.bystander"), fleet.table("hr.people")
    fleet.cycle(), fleet.account()
    assert offers_expiry(fleet)
    return table


def offers_expiry(fleet):
    assert_one_answer(fleet.get, "db", "t")
    is_offered = "expire_snapshots" in fleet.advice("db.t")["recommended_actions"]
    assert ("db.t" in fleet.names("?issue=reclaimable_storage")) is is_offered
    return is_offered


def test_a_duplicate_that_comes_and_is_dropped(fleet, wasteful):
    fleet.table("db.twin").save({"table-uuid": wasteful.metadata["table-uuid"]})
    fleet.cycle()
    assert not offers_expiry(fleet)
    del fleet.rest.tables["db", "twin"]
    fleet.cycle()
    assert not offers_expiry(fleet)
    with later(days=14.1):
        let_the_clock_settle(fleet)
        fleet.cycle()
        assert offers_expiry(fleet)


@pytest.mark.parametrize("is_only_tagged", [False, True])
def test_a_clone_of_its_files(fleet, wasteful, is_only_tagged):
    [path, *_] = (file.path for contents in wasteful.contents.values() for file in contents)
    clone = fleet.table("db.clone").append([File(path=f"file:{wasteful.location}/{path}")])
    if is_only_tagged:
        clone.ref("copy", "tag").overwrite(files(1))
    fleet.cycle(), fleet.account(), fleet.cycle()
    assert not offers_expiry(fleet)
    assert "db.clone" in fleet.advice("db.t")["plan"]["expire_snapshots"]["reason"]


@pytest.mark.parametrize("most_at_once", [500, 0])
def test_a_listing_that_fails_changes_the_queue_and_only_in_time_an_issue(fleet, most_at_once, monkeypatch):
    monkeypatch.setattr("icelens.collection.cycles.neighbours._MOST_JUDGED_AT_ONCE", most_at_once)
    fleet.table("db.t").aged(90, 80).with_files_on_disk().place("data/left.parquet", 8 * FULL, days_ago=9)
    fleet.table("hr.people")
    fleet.cycle(), fleet.account(), fleet.cycle()
    fleet.rest.intercept = lambda request: error(403) if request.path.endswith("/hr/tables") else None
    for hours, issues in ((0, ["db.t"]), (25, [])):
        with later(hours=hours):
            for _ in range(1 if most_at_once else 2):
                fleet.cycle()
            assert_one_answer(fleet.get, "db", "t")
            assert fleet.get("/maintenance/queue")["queue"][0]["actions"] == ["expire_snapshots"]
            assert fleet.names("?issue=reclaimable_storage") == issues


def test_a_storage_job_between_a_policy_change_and_the_next_cycle(glue_fleet):
    glue_fleet.configure(audit_days=0)
    glue_fleet.table("db.t").append(files(3))
    glue_fleet.cycle()
    glue_fleet.configure(audit_days=0, policy=[PolicyRule(tables=["*"], properties={"icepack.min_input_files": "2"})])
    assert glue_fleet.account() == [None]
    glue_fleet.cycle()
    assert glue_fleet.get("/maintenance/queue")["total_count"] == 1
    assert_one_answer(glue_fleet.get, "db", "t")


def test_the_storage_jobs_that_sqs_refuses_are_due_again(fleet):
    class Queue:
        def send_message_batch(self, QueueUrl, Entries):
            refused = [entry for entry in Entries if "refused" in entry["MessageBody"]]
            return {"Failed": [{"Id": entry["Id"], "Code": "KmsDisabled", "SenderFault": True} for entry in refused]}

    fleet.table("db.sent"), fleet.table("db.refused")
    fleet.cycle()
    with pytest.raises(Unavailable, match="KmsDisabled"):
        queue_storage_jobs(fleet.collector, partial(send_jobs, Queue(), "url"))
    assert [job.table_name for job in claim_storage_jobs(fleet.collector)] == ["refused"]


def test_an_optimizer_that_is_turned_on_for_an_idle_table(glue_fleet):
    glue_fleet.table("db.t").append(files(30), 5)
    glue_fleet.cycle()
    with later(days=1.1):
        glue_fleet.cycle()
    optimizer = {"type": "compaction", "configuration": {"enabled": True}}
    glue_fleet.rest.optimizers = [{"databaseName": "db", "tableName": "t", "tableOptimizer": optimizer}]
    with later(days=2.2):
        glue_fleet.cycle()
        assert glue_fleet.get("/maintenance/queue")["queue"] == []
