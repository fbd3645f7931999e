"""Runs, daily usage and the totals by table, which must agree under every filter and for every period."""

from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import psycopg
import pytest
import time_machine

from icelens.store.write.schema import migrate
from tests.collection.test_runs import compact, delete
from tests.support.fleet import Fleet
from tests.support.lake import FULL, MIB, files
from tests.support.release_dump import RELEASED
from tests.support.retention import let_the_clock_settle

GIB = 2**30
FIGURES = ("bytes_freed", "bytes_rewritten", "files_removed")


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2031, 1, 30, 6, tzinfo=UTC)) as clock:
        yield clock


def totals(rows):
    return [sum(row[name] or 0 for row in rows) for name in FIGURES]


def agreed(fleet, query=""):
    """The MiB freed and rewritten, on which every route must agree."""
    usage, by_table = fleet.get(f"/usage?{query}"), fleet.get(f"/usage/tables?{query}")
    expected = totals(fleet.get(f"/maintenance/runs?{query}")["runs"])
    assert totals(usage["days"]) == totals([usage["period"]]) == totals(by_table["tables"]) == expected
    assert usage["period"] == by_table["period"]
    return expected[0] // MIB, expected[1] // MIB


def rewrite(table, mib):
    return compact(table.append(data := files(mib)), data, files(1))


def test_a_run_stays_with_the_owner_that_its_table_had(fleet, clock):
    table = fleet.table("db.t").set({"owner": "old"}).append(data := files(20)).with_files_on_disk()
    fleet.cycle(), fleet.account()
    Path(table.snapshot["manifest-list"]).unlink()
    delete(compact(table, data, files(1)).expire({1001}), data)
    fleet.cycle()
    clock.shift(60)
    rewrite(table.set({"owner": "new"}), 5)
    fleet.cycle(), fleet.account(), fleet.cycle()  # only now is it known what the old owner's expiry freed
    assert [agreed(fleet, query) for query in ("owner=old", "owner=new", "database=db")] == [(20, 20), (0, 5), (20, 25)]
    assert [row["owner"] for row in fleet.get("/usage/tables")["tables"]] == ["old", "new"]


def test_runs_stay_under_their_name_through_a_rename_a_drop_and_an_exclusion(fleet, clock):
    for name, mib in (("a.renamed", 2), ("a.dropped", 3), ("a.remade", 4), ("hidden.t", 5)):
        rewrite(fleet.table(name).set({"owner": "x"}), mib)
    fleet.cycle()
    clock.shift(60)
    rewrite(fleet.rest.tables.setdefault(("b", "t"), fleet.rest.tables.pop(("a", "renamed"))), 6)
    del fleet.rest.tables["a", "dropped"]
    rewrite(fleet.table("a.remade", "elsewhere"), 7)
    fleet.cycle()
    fleet.configure(exclude_databases=["hid*"])
    queries = ("", "database=a", "database=b", "owner=x", "database=a&owner=x", "database=hidden")
    assert [agreed(fleet, query)[1] for query in queries] == [22, 16, 6, 15, 9, 0]


def test_a_run_that_goes_on_into_the_next_month_counts_where_it_ends(fleet, clock):
    table = fleet.table("db.t").append((first := files(5)) + (second := files(7, partition="b")))
    compact(table, first, files(1))
    fleet.cycle()
    clock.shift(timedelta(days=2))
    compact(table, second, files(1, partition="b"), start=1)
    fleet.cycle()
    assert [agreed(fleet, query)[1] for query in ("until=2031-01-31", "since=2031-02-01")] == [0, 12]
    assert fleet.get("/usage/tables?until=2031-01-31")["tables"] == []


def test_a_period_is_cut_to_what_was_seen_and_its_tables_outlast_their_runs(fleet, clock):
    assert fleet.get("/usage")["period"] is fleet.get("/usage/tables")["period"] is None
    tables = [rewrite(fleet.table(f"db.t{mib}"), mib) for mib in (2, 4, 3)]
    fleet.cycle()
    period = fleet.get("/usage?since=2031-01-01&until=2031-01-31")["period"]
    assert (period["since"], period["until"]) == ("2031-01-30", "2031-01-30")
    assert fleet.get("/usage?until=2030-12-31")["period"] is None
    clock.shift(timedelta(days=2))
    rewrite(tables[0], 10)
    fleet.cycle()
    for query in ("until=2031-01-31", "until=2031-01-31&database=db"):
        assert agreed(fleet, query) == (0, 9)
        assert fleet.get(f"/maintenance/runs?{query}&limit=1&offset=2")["runs"]
    assert fleet.get("/maintenance/runs?until=2031-01-31&database=db&limit=1")["next_offset"] == 1

    del fleet.rest.tables["db", "t4"]
    for day_count in (0, 60):
        clock.shift(timedelta(days=day_count))
        let_the_clock_settle(fleet)
        fleet.cycle()
    assert fleet.get("/maintenance/runs")["runs"] == []
    pages = [fleet.get(f"/usage/tables?since=2031-01-15&until=2031-01-20&limit=2&offset={n}") for n in (0, 2, 4)]
    assert [[row["table_name"] for row in page["tables"]] for page in pages] == [["t4", "t3"], ["t2"], []]
    assert [(page["next_offset"], page["table_count"]) for page in pages] == [(2, 3), (None, 3), (None, 3)]
    assert pages[2]["period"] == fleet.get("/usage?until=2031-01-31")["period"]

    clock.move_to(datetime(2032, 3, 1, tzinfo=UTC))  # January's first days are over 400 days old
    let_the_clock_settle(fleet)
    fleet.cycle()
    left = fleet.get("/usage/tables")
    assert left["period"] == fleet.get("/usage?since=2031-02-01")["period"]
    assert len(left["tables"]) == len(fleet.sql("SELECT FROM table_usage")) == 1


@pytest.mark.parametrize("route", ["/usage", "/usage/tables", "/maintenance/runs"])
def test_dates_at_the_limits_and_in_the_wrong_order(fleet, route):
    fleet.table("db.t")
    fleet.cycle()
    fleet.get(f"{route}?since=0001-01-01&until=9999-12-31")
    reply = fleet.api.get(f"{route}?since=2031-02-01&until=2031-01-31")
    assert (reply.status_code, "invalid until" in reply.text) == (400, True)


def test_an_upgraded_store_breaks_down_the_days_for_which_it_has_runs(new_database_url, rest, tmp_path):
    url = new_database_url("template0")
    with psycopg.connect(url) as db:
        db.execute((RELEASED / "0008_late_tables_rows_and_schemas.sql").read_bytes())
        db.execute(
            """SET search_path = public; SET timezone = UTC;
               TRUNCATE runs, usage, usage_changes;
               INSERT INTO maintained_tables (database, table_name) VALUES ('db', 'kept');
               INSERT INTO runs (finished_at, size_bytes, maintained_id, action, files_removed)
               SELECT current_date - ago, 100, (SELECT min(id) FROM maintained_tables), 'expire_snapshots', 1
               FROM generate_series(0, 35) ago;
               INSERT INTO usage_changes SELECT current_date, min(id), 100, 0, 1 FROM maintained_tables;
               INSERT INTO usage SELECT current_date - ago, id, 1, 1, 100, 0, 1
               FROM usage_series, generate_series(1, 90) ago WHERE database = '' AND owner = ''"""
        )
        [(today,)] = db.execute("SELECT current_date")
    with closing(Fleet(rest, url, tmp_path)) as fleet:
        migrate(fleet.database)
        fleet.table("db.nested.grows")
        fleet.cycle()
        period = fleet.get("/usage/tables")["period"]
        assert (period["since"], period["bytes_freed"]) == (str(today - timedelta(days=34)), 3500)
        assert period == fleet.get(f"/usage?since={period['since']}")["period"]


def test_a_drop_is_no_shrinking_and_an_old_series_gets_no_forecast(fleet, clock):
    for name in ("db.stays", "db.dropped"):
        fleet.table(name).append(files(100, FULL))
    fleet.configure(audit_days=0)
    fleet.cycle(), fleet.account(), fleet.cycle()
    assert "needs 32 days" in fleet.get("/usage")["forecast_note"]
    fleet.sql(
        "INSERT INTO usage SELECT day - n, series_id, live_bytes, stored_bytes FROM usage, generate_series(1, 40) n"
    )
    del fleet.rest.tables["db", "dropped"]
    fleet.cycle()
    usage = fleet.get("/usage?until=2031-01-01")
    forecast = usage["forecast"]
    assert (forecast["date"], usage["forecast_note"]) == (str(date(2031, 1, 30) + timedelta(days=180)), None)
    assert 95 * GIB <= forecast["low_bytes"] <= forecast["stored_bytes"] == 100 * GIB < forecast["high_bytes"]
    assert forecast["low_usd_per_month"] < forecast["usd_per_month"] == 2.3 < forecast["high_usd_per_month"] < 2.6

    # The first walk, had it found this much, would have been no growth.
    fleet.sql("UPDATE usage SET outside_bytes = outside_bytes + 400 * 2^30")
    forecast = fleet.get("/usage")["forecast"]
    assert 470 * GIB < forecast["low_bytes"] < 500 * GIB < forecast["high_bytes"] < 530 * GIB

    clock.shift(timedelta(days=3))
    usage = fleet.get("/usage")
    assert (usage["forecast"], "last measured on 2031-01-30" in usage["forecast_note"]) == (None, True)
