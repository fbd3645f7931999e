import csv
import io
from datetime import datetime, timedelta

from icelens.clock import utc_now
from tests.analysis.storage.test_erasure import KEY, append, days_since, delete_from
from tests.support.commands import icelens
from tests.support.fleet import later


def with_a_delete(fleet, name, days_ago, properties):
    table = fleet.table(name).set(properties)
    delete_from(table, append(table, 100), days_ago)
    return table.with_files_on_disk()


def test_every_interface_gives_the_same_date(fleet, monkeypatch):
    with_a_delete(fleet, "db.t", 8, {})
    fleet.cycle()
    assert fleet.get("/tables")["tables"][0]["erased_before"] is None
    fleet.account()
    date = fleet.storage("db.t")["erasure"]["erased_before"]
    assert days_since(datetime.fromisoformat(date)) == 8
    assert fleet.get("/tables")["tables"][0]["erased_before"] == date
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    [row] = csv.DictReader(io.StringIO(icelens("scan", "--csv", "--audit").stdout))
    assert row["erased_before"] == date
    assert f"deleted before {date[:10]}" in icelens("storage", "db.t", "--audit", "--erasure").stdout


def test_the_store_remembers_a_delete_and_queues_its_rewrite_when_the_time_comes(fleet):
    table = with_a_delete(fleet, "db.t", 8, {KEY: "30"})
    fleet.cycle()
    append(table, 0)
    table.expire([1001, 1002])
    fleet.cycle()
    assert fleet.get("/maintenance/queue")["queue"] == []
    assert fleet.advice("db.t")["recommended_actions"] == []
    with later(days=7, hours=1):
        fleet.cycle()
        assert "rewrite_data_files" in fleet.get("/maintenance/queue")["queue"][0]["actions"]
    with later(days=23):
        fleet.cycle()
        assert fleet.names("?issue=erasure_overdue&health_status=critical") == ["db.t"]


def test_a_table_with_a_deadline_is_audited_every_day(fleet):
    with_a_delete(fleet, "db.t", 1, {KEY: "30"})
    fleet.cycle()
    for day in range(3):
        with later(days=day, minutes=day):
            fleet.account()
            audited_at = datetime.fromisoformat(fleet.storage("db.t")["audit"]["audited_at"])
            assert utc_now() - audited_at < timedelta(minutes=1)


def test_an_expiry_that_deletes_nothing_does_not_end_the_issue(fleet):
    table = fleet.table("db.t").set({KEY: "30"})
    for _ in range(20):  # so that what is left behind is too little to bring the audit forward
        append(table, 100)
    table.manifests = table.manifests[1:]
    table.commit({"operation": "delete"}, 40).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    table.expire(range(1001, 1021))
    fleet.cycle()
    fleet.account()
    assert fleet.names("?issue=erasure_overdue") == ["db.t"]
    assert "left behind" in fleet.storage("db.t")["erasure"]["held_by"][0]["description"]
