"""The parts of the Storage view about a period's savings and the forecast."""

import re
import time
from datetime import timedelta

import pytest
import requests
from playwright.sync_api import expect

from icelens.clock import utc_now
from tests.collection.test_usage import rewrite
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")


def card(page, title):
    return page.locator("section.card", has=page.get_by_role("heading", name=title))


def test_the_demo_has_dollars_a_forecast_and_savings_in_this_month_and_the_last(page, demo_url):
    for _ in range(600):  # until the storage jobs have seen what today's expiries freed
        if requests.get(f"{demo_url}/usage").json()["days"][-1]["bytes_freed"] > 70 * 2**20:
            break
        time.sleep(0.1)
    page.goto(f"{demo_url}/#/storage")
    expect(page.locator(".banner", has_text="This is the demo")).to_contain_text("prices each MiB as S3 prices a GiB")
    expect(page.locator(".tile", has_text="Outside the tables")).to_contain_text(
        re.compile(r"220\.\d\sMiBCosts \$5\.06")
    )
    expect(page.locator(".tile", has_text="Forecast")).to_contain_text(re.compile(r"1\.\d to [\d.]+\sGiB"))
    expect(page.locator("path.forecast")).to_be_visible()
    card(page, "Runs in this period").get_by_role("button", name="Next").click()
    expect(card(page, "Runs in this period").locator(".pager")).to_contain_text(re.compile("7.12"))

    first = utc_now().date().replace(day=1)
    last_month_end = first - timedelta(days=1)
    for period, query in (
        ("this-month", f"since={first}"),
        ("last-month", f"since={last_month_end.replace(day=1)}&until={last_month_end}"),
    ):
        page.get_by_label("Period").select_option(period)
        expect(page).to_have_url(f"{demo_url}/#/storage?period={period}")
        freed = card(page, "What maintenance freed")
        expect(freed.locator("a.name").first).to_have_text("dw.orders")
        total = requests.get(f"{demo_url}/usage?{query}").json()["period"]
        expect(freed).to_contain_text(f"{round(total['bytes_freed'] / 2**20, 1):g} MiB freed")
        expect(freed).to_contain_text(f"${total['usd_per_month_saved']:.2f} a month at $23.552 a GiB")


def test_a_new_store_names_its_one_day_and_a_former_owner_keeps_its_runs(page, fleet):
    table = rewrite(fleet.table("db.t").set({"owner": "<img src=x>"}), 5)
    fleet.cycle()
    table.set({"owner": "new"})
    fleet.cycle(), fleet.account(), fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/storage?owner=new")
        expect(page.locator(".tile", has_text="Freed")).to_contain_text(re.compile(r"0\sBOn [^;]+; saves"))
        expect(page.locator(".tile", has_text="Forecast")).to_contain_text("needs 32 days")
        expect(card(page, "Runs in this period")).to_contain_text("No run was seen on")
        page.goto(f"{url}#/storage?owner=<img src=x>")
        expect(card(page, "What maintenance freed")).to_contain_text("5 MiB rewritten")
        expect(card(page, "Runs in this period")).to_contain_text("5 files into 1")
        page.get_by_label("Period").select_option("last-month")
        expect(card(page, "What maintenance freed")).to_contain_text("no figures for that period")
