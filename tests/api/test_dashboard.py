import shutil
import threading
from contextlib import contextmanager
from datetime import timedelta

import pytest
import time_machine
import uvicorn
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

from icelens.clock import utc_now
from icelens.local.server import listen
from icelens.store.database import Database
from tests.support.lake import files

pytestmark = pytest.mark.xdist_group("browser")
MARKUP = "<img src=x onerror=alert(1)>"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def page(browser):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    expect.set_options(timeout=30_000)
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1") or faults.append(request.url))
    yield page
    assert (faults, page.locator("main img").count()) == ([], 0)
    context.close()


@contextmanager
def under_a_stage(api):
    server = uvicorn.Server(uvicorn.Config(Starlette(routes=[Mount("/prod", api.app)]), log_level="error"))
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/prod/"
        finally:
            server.should_exit = True
            thread.join()


def test_from_fleet_to_table_to_statement_by_keyboard(page, demo_url):
    page.goto(demo_url)
    expect(page.locator("tbody tr").first).to_contain_text("Critical")
    page.get_by_label("Search tables").press_sequentially("click")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.reload()  # the search is in the link
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name="web.clickstream").press("Enter")
    expect(page.get_by_text("small files averaging")).to_be_visible()
    page.get_by_role("button", name="Copy the statement: Rewrite data files").press("Enter")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("CALL `demo`.system.rewrite_data_files(")
    page.get_by_role("button", name="Inspect now").press("Enter")
    expect(page.get_by_text("Inspected just now")).to_be_visible()


def test_filters_sorting_and_the_failure_behind_a_cycle(page, demo_url):
    page.goto(demo_url)
    page.get_by_role("link", name="Healthy 7").click()
    expect(page.locator("tbody tr")).to_have_count(7)
    page.get_by_role("button", name="Files").click()
    expect(page.locator("tbody tr").first).to_contain_text("sales.orders")
    page.get_by_label("Database").select_option("web")
    expect(page.get_by_text("No table matches.")).to_be_visible()
    page.get_by_role("link", name="1 failure").click()
    expect(page.get_by_role("heading", name="Cycle 1")).to_be_visible()
    page.get_by_role("link", name="iot.device_logs").click()
    expect(page.get_by_role("status").filter(has_text="never been collected")).to_contain_text("no such file")


@pytest.mark.parametrize("view", ["", "tables/finance/invoices", "tables/web/sessions", "cycles", "cycles/1"])
def test_no_view_is_wider_than_a_phone(page, demo_url, view):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{demo_url}/#/{view}", wait_until="networkidle")
    expect(page.locator(".loading")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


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
        page.locator("tbody a").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(f"db.{MARKUP}")
        for text in (
            "9007199254740993",
            "The latest collection failed.",
            "They were collected 5 hours ago",
            "0 → 30",
            "There is no plan.",
        ):
            expect(page.locator("main")).to_contain_text(text)
        page.goto(f"{url}#/cycles/3")
        expect(page.locator("code")).to_contain_text(MARKUP)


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
