from datetime import timedelta

import pytest
import time_machine
from playwright.sync_api import expect

from icelens.clock import utc_now
from icelens.store.database import Database
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")
MARKUP = "<img src=x onerror=alert(1)>"
VIEWS = [
    "",
    "work",
    "storage",
    "changes",
    "tables/finance/invoices",
    "tables/web/sessions",
    "tables/ml/training_set",
    "tables/ops/traces",
    "tables/mart/revenue",
    "cycles",
    "cycles/15",
]


def test_from_fleet_to_table_to_statement_by_keyboard(page, demo_url):
    page.goto(demo_url)
    expect(page.locator("tbody tr").first).to_contain_text("Critical")
    page.get_by_label("Search tables").press_sequentially("click")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.reload()  # the search is in the link
    expect(page.locator("tbody tr")).to_have_count(1)
    page.locator("tbody").get_by_role("link", name="web.clickstream").press("Enter")
    expect(page.get_by_text("small files averaging")).to_be_visible()
    page.get_by_role("button", name="Copy the statement: Rewrite data files").press("Enter")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("CALL `demo`.system.rewrite_data_files(")
    page.get_by_role("button", name="Inspect now").press("Enter")
    expect(page.get_by_text("Inspected just now")).to_be_visible()


def test_filters_sorting_and_the_failure_behind_a_cycle(page, demo_url):
    page.goto(demo_url)
    page.get_by_role("link", name="Healthy 12").click()
    expect(page.locator("tbody tr")).to_have_count(12)
    page.get_by_role("button", name="Files").click()
    expect(page.locator("tbody tr").first).to_contain_text("dw.legacy_visits")
    page.get_by_role("button", name="Rows").click()
    expect(page.locator("tbody tr").nth(1)).to_contain_text("cdc.payments")
    expect(page.locator("tbody tr").nth(2)).to_contain_text("ops.telemetry")
    page.get_by_label("Database", exact=True).select_option("web")
    expect(page.get_by_text("No table matches.")).to_be_visible()
    page.get_by_role("link", name="1 failure").click()
    expect(page.get_by_role("heading", name="Cycle 19")).to_be_visible()
    page.get_by_role("link", name="iot.device_logs").click()
    expect(page.get_by_role("status").filter(has_text="latest collection failed")).to_contain_text("no such file")


@pytest.mark.parametrize("view", VIEWS)
def test_no_view_is_wider_than_a_phone(page, demo_url, view):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto(f"{demo_url}/#/{view}", wait_until="networkidle")
    expect(page.locator(".loading")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_markup_stays_text_ids_stay_whole_and_trouble_is_plain(page, fleet):
    table = fleet.table(f"db.{MARKUP}", "t")
    with time_machine.travel(utc_now() - timedelta(hours=5)):
        fleet.cycle()
        table.add_manifest(files(30, partition=MARKUP))
        table.commit(snapshot_id=9007199254740993)
        fleet.cycle()
    table.snapshot["manifest-list"] = f"/{MARKUP}"
    table.save()
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        expect(page.locator("tbody")).to_contain_text(f"reading manifest list /{MARKUP}")
        expect(page.locator("section", has_text="Recent changes")).to_contain_text("Small files")
        page.locator("tbody a.name").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(f"db.{MARKUP}")
        for text in (
            "9007199254740993",
            "The latest collection failed.",
            "They were collected 5 hours ago",
            "Last good reading: Warning",
            "There is no plan.",
        ):
            expect(page.locator("main")).to_contain_text(text)
        page.goto(f"{url}#/cycles/3")
        expect(page.locator("code").last).to_contain_text(MARKUP)


def test_ten_thousand_tables_come_a_page_at_a_time(page, fleet):
    fleet.sql(
        "INSERT INTO tables (database, table_name, namespace) "
        "SELECT 'a', 't' || n, '{a}' FROM generate_series(10000, 19999) n"
    )
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".pager")).to_contain_text("100 of 10,000")
        expect(page.locator("tbody tr")).to_have_count(50)


def test_with_the_store_down_it_says_so_and_can_still_inspect(page, fleet):
    fleet.table("db.t").append(files(30))
    with under_a_stage(fleet.client(Database("postgresql://127.0.0.1:9/none"))) as url:
        for view in ("", "cycles", "tables/db/t"):
            page.goto(f"{url}#/{view}")
            expect(page.get_by_role("alert")).to_contain_text("Collection store unavailable")
        page.get_by_role("button", name="Inspect now").click()
        expect(page.locator("pre").first).to_contain_text("rewrite_data_files")


def tiles(page):
    return page.locator("a.tile .value")


def test_failing_and_out_of_date_outrank_the_last_label_and_the_tiles_partition_the_fleet(page, fleet):
    broken = fleet.table("db.broken").append(files(1))
    _ = fleet.table("db.sound")
    fleet.table("other.Überweisungen")
    fleet.cycle()
    broken.append(files(1)).snapshot["manifest-list"] = "/gone"
    broken.save()
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        expect(tiles(page)).to_have_text(["0", "1", "0", "0", "2"])
        page.get_by_label("Search tables").fill("überweisungen")
        expect(page.locator("tbody a.name")).to_have_text(["other.Überweisungen"])
        page.goto(f"{url}#/?database=db")
        expect(page.locator("tbody a.name")).to_have_text(["db.broken", "db.sound"])
        page.get_by_role("link", name="Healthy 1").click()
        expect(page.locator("tbody a.name")).to_have_text(["db.sound"])
        page.goto(f"{url}#/tables/db/broken")
        expect(page.locator("main")).to_contain_text("The table's state now is unknown")
        with later(days=3):
            page.goto(f"{url}#/")
            expect(tiles(page)).to_have_text(["0", "1", "2", "0", "0"])
            expect(page.locator("tbody .badge")).to_have_text(["Failing", "Out of date", "Out of date"])


def test_a_dropped_table_and_a_re_created_one_say_so(page, fleet):
    for name in ("db.gone", "db.again", "db.a", "db.b"):
        fleet.table(name)
    fleet.cycle()
    del fleet.rest.tables["db", "gone"]
    fleet.table("db.again", "elsewhere")
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/gone")
        expect(page.locator("main")).to_contain_text("This table was dropped.")
        page.goto(f"{url}#/tables/db/again")
        expect(page.locator("main")).to_contain_text("Re-created")


def test_after_a_commit_an_inspection_moves_every_card_and_keeps_focus(page, fleet):
    table = fleet.table("db.t").append(files(1))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.clock.install()
        page.goto(f"{url}#/tables/db/t")
        expect(page.locator("section", has_text="Maintenance plan")).to_contain_text("Stored, just now")
        table.append(files(30))
        page.get_by_role("button", name="Inspect now").press("Enter")
        for title, text in (
            ("Maintenance plan", "rewrite_data_files"),
            ("Issues", "Remedy."),
            ("Partitions that", "31"),
        ):
            card = page.locator("section", has=page.get_by_role("heading", name=title))
            expect(card).to_contain_text(text)
            expect(card).to_contain_text("Live, just now")
        expect(page.get_by_role("button", name="Inspect now")).to_be_focused()
        with later(hours=3):
            page.clock.fast_forward("03:00:00")
            expect(page.locator("main")).to_contain_text("These figures are out of date.")


def test_an_open_page_refreshes_ages_and_comes_back_after_an_outage(page, fleet):
    fleet.table("db.first")
    fleet.cycle()
    services = fleet.api.app.state.services
    with under_a_stage(fleet.api) as url:
        page.clock.install()
        page.goto(url)
        page.get_by_label("Search tables").focus()
        services.database = Database("postgresql://127.0.0.1:9/none")
        page.clock.fast_forward("10:00")
        expect(page.get_by_role("alert")).to_contain_text("were loaded 10 minutes ago")
        fleet.table("db.second")
        for job in fleet.start():
            fleet.run(job)
        services.database = fleet.reader
        expect(page.locator("tbody tr")).to_have_count(2)
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(page.get_by_label("Search tables")).to_be_focused()


def test_a_gap_breaks_the_line_and_the_keyboard_reads_values(page, fleet):
    table = fleet.table("db.t").append(files(3), 5)
    for hours_ago in (75, 74.75, 74.5, 0.25, 0):
        with later(hours=-hours_ago):
            fleet.cycle()
        if hours_ago == 74.5:
            table.append(files(4), 1)
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        chart = page.locator("figure", has_text="Data files")
        assert chart.locator(".line").get_attribute("d").count("M") == 2
        expect(chart.locator("strong")).to_have_text("7")
        page.get_by_label("Collection to show").press("Home")
        expect(chart.locator("strong")).to_have_text("3")


def test_old_links_explain_themselves_and_back_restores_the_place(page, demo_url):
    page.goto(f"{demo_url}/#/?offset=500")
    expect(page.locator("main")).to_contain_text("shorter than this link expects")
    page.goto(f"{demo_url}/#/?database=nope")
    expect(page.locator("main")).to_contain_text("There is no database named nope.")
    page.goto(f"{demo_url}/#/?sort=name&order=asc")
    page.locator("tbody a.name").last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("web.sessions")
    page.go_back()
    expect(page.locator("tbody a.name").last).to_be_in_viewport()
    page.locator("tbody").get_by_role("link", name="Stale data").click()
    expect(page.locator("tbody")).to_contain_text("stream.partner_feed")
    expect(page.get_by_label("Issue")).to_have_value("stale_data")


def test_the_queue_gives_statements_for_the_chosen_engine_and_storage_adds_up(page, demo_url):
    page.goto(f"{demo_url}/#/work?owner=web-team")
    page.get_by_label("Engine").select_option("trino")
    page.get_by_role("button", name="Statements for web.clickstream").click()
    expect(page.locator("main")).to_contain_text("EXECUTE optimize")
    page.get_by_role("link", name="Storage", exact=True).click()
    expect(page.locator("h1")).to_have_text("Storage")
    page.get_by_label("Owner").select_option("")
    page.get_by_role("link", name="ml.features").click()
    expect(page.locator("section", has_text="reclaimable").last).to_contain_text("Freed by expiring snapshots")
