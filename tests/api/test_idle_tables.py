"""The tables that nobody has written, from the route and from the command."""

import csv
import uuid
from datetime import timedelta

import pytest

from icelens.cli.durations import parse_duration
from icelens.models.fleet import TableList
from tests.support.commands import as_json, in_process
from tests.support.fleet import later
from tests.support.lake import FULL, files
from tests.support.rest_server import error
from tests.support.two_catalogs import STAGING

pytestmark = pytest.mark.usefixtures("no_backoff")
GIB = 2 * FULL


@pytest.fixture
def lake(fleet, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    by_ann = {"trino_query_id": "q1", "trino_user": "=ann"}
    fleet.table("db.big").set({"owner": "red"}).aged(400).overwrite(files(8, FULL), 300)
    small = fleet.table("db.small").append(files(2, FULL), 200, by_ann)
    small.rewrite(small.live_files(), files(1, GIB), 1)
    fleet.table("db.busy").aged(400).commit({"operation": "delete"}, 170)
    fleet.table("db.broken").save({"current-snapshot-id": 1})
    fleet.cycle()
    return fleet


def test_the_route_and_the_scan_agree_and_their_total_covers_every_page(lake):
    page = lake.get("/tables?idle_days=180&sort=idle_bytes&order=desc&limit=1")
    TableList.model_validate(page)
    [big] = page["tables"]
    assert (big["owner"], big["idle"]["days"], big["idle"]["bytes_source"]) == ("red", 300, "live")
    assert (big["idle"]["bytes"], big["idle"]["usd_per_month"]) == (4 * GIB, 0.092)
    total = page["idle"]
    assert (total["table_count"], total["bytes"], total["usd_per_month"]) == (2, 5 * GIB, 0.115)
    assert (total["live_only_count"], total["unknown_count"]) == (2, 1)
    assert "does not see reads" in total["note"]
    scan = as_json("scan", "--idle", "180d", "--limit", "1")
    assert (scan["idle"], [table["idle"] for table in scan["tables"]]) == (total, [big["idle"]])

    assert lake.get("/tables/counts?idle_days=180")["databases"] == {"db": 2}
    assert lake.get("/tables?idle_days=180&owner=red")["idle"]["bytes"] == 4 * GIB
    assert lake.names("?idle_days=0&sort=idle_days") == ["db.busy", "db.small", "db.big"]
    plain = lake.get("/tables")
    assert "idle" not in plain.keys() | plain["tables"][0].keys(), "a whole fleet must still fit in one reply"


def test_stored_bytes_count_once_they_are_measured(lake, monkeypatch):
    lake.configure(audit_days=0)
    lake.account()
    lake.cycle()
    reply = lake.get("/tables?idle_days=180")
    assert [row["idle"]["bytes"] for row in reply["tables"]] == [row["stored_bytes"] for row in reply["tables"]]
    assert {row["idle"]["bytes_source"] for row in reply["tables"]} == {"stored"}
    assert reply["idle"]["bytes"] > 6.5 * GIB
    assert as_json("scan", "--idle", "180", "--storage")["idle"] == reply["idle"]
    monkeypatch.setenv("ICELENS_DATABASE_URL", lake.database_url)
    assert as_json("scan", "--idle", "180")["idle"] == reply["idle"]


def test_a_table_is_known_to_be_idle_only_up_to_its_last_read(lake):
    with later(days=20):
        assert lake.names("?idle_days=180") == ["db.big", "db.small"]
        lake.rest.intercept = lambda request: error(403) if request.path.endswith("/big") else None
        lake.cycle()
        days = {row["table_name"]: row["idle"]["days"] for row in lake.get("/tables?idle_days=180")["tables"]}
        assert days == {"big": 300, "busy": 190, "small": 220}


@pytest.mark.parametrize("version", [1, 2])
def test_the_store_remembers_a_write_that_maintenance_expires_and_no_more(fleet, monkeypatch, version):
    def last_writes():
        fleet.cycle()
        rows = fleet.get("/tables?idle_days=0")["tables"]
        assert as_json("scan", "--idle", "0")["tables"][0]["idle"]["last_write"] == rows[0]["idle"]["last_write"]
        return [(row["idle"]["days"], *list(row["idle"]["last_write"].values())[1:]) for row in rows]

    def maintain(table, days_ago):
        earlier_ids = set(table.history)
        table.rewrite(table.live_files(), files(1, table.live_files()[0].size), days_ago).expire(earlier_ids)

    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    monkeypatch.setenv("ICELENS_DATABASE_URL", fleet.database_url)
    idle, written = (fleet.table(name).save({"format-version": version}) for name in ("db.idle", "db.written"))
    idle.append(files(2, FULL), 700, {"trino_query_id": "q1"})
    written.append(files(2), 700)
    fleet.cycle()
    written.append(files(1), 30)  # no cycle sees this one
    for days_ago in (20, 10):
        maintain(idle, days_ago)
        maintain(written, days_ago)
        assert last_writes() == [(700, True, "Trino job q1"), (20, False, None)]
    idle.set({"owner": "red"})
    assert last_writes()[0] == (700, True, "Trino job q1")
    idle.save({"table-uuid": str(uuid.uuid4())})
    assert last_writes()[0] == (10, False, None)


def test_the_text_and_the_csv_have_the_writer_and_say_that_reads_are_not_seen(lake):
    text = " ".join(in_process("scan", "--idle", "6 months").split())
    assert "db.big red 300 4 GiB live $0.09 unknown db.small 200 1 GiB live $0.02 =ann in Trino job q1" in text
    assert "Not written for 180 days: 2 tables, with 5 GiB that cost $0.12 a month. IceLens does not see reads" in text
    assert "1 table whose last write is not known" in text
    assert "Not written for 730 days: 0 tables" in in_process("scan", "--idle", "2y")
    assert "Not written for 1 hour: " in in_process("scan", "--idle", "1h")
    *_, small = csv.DictReader(in_process("scan", "--idle", "180d", "--csv").splitlines())
    assert (small["last_writer"], small["idle_bytes"]) == ("'=ann in Trino job q1", str(GIB))


def test_a_table_in_two_catalogs_counts_once(two, monkeypatch):
    monkeypatch.setenv(f"{STAGING}ICELENS__SAME_TABLES_AS", "lake")
    two.configure()
    two.in_staging("orders", two.in_glue("orders", two.new_table("orders").aged(200)))
    two.cycle()
    reply = two.get("/tables?idle_days=180")
    assert [row["database"] for row in reply["tables"]] == ["sales"]
    assert (reply["idle"]["bytes"], reply["idle"]["unknown_count"]) == (FULL, 0)
    assert as_json("scan", "--idle", "180d")["idle"] == reply["idle"]
    assert "2 tables with 512 MiB of live data" in in_process("scan")


@pytest.mark.parametrize(
    ("text", "days"), [("180", 180), (" 180 Days ", 180), ("26w", 182), ("6mo", 180), ("1.5y", 547.5), ("12h", 0.5)]
)
def test_durations(text, days):
    assert parse_duration(text) == timedelta(days=days)


def test_a_bad_duration_is_refused(fleet):
    for text in ("6m", "", "-1d", "1,5y", "d", "nan", "999999999y"):
        in_process("scan", f"--idle={text}", code=2)
    for text in ("180d", "-1", "nan", "1e99"):
        reply = fleet.api.get(f"/tables?idle_days={text}")
        assert (reply.status_code, "idle_days" in reply.text) == (400, True)
