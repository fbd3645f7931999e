"""What changed, who did it, and how to undo it."""

import pytest
import requests
from playwright.sync_api import expect

from tests.dashboard.test_facts import card
from tests.dashboard.test_views import MARKUP
from tests.support.counted_table import TRINO, counted_table
from tests.support.fleet import later
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")


def test_from_the_alert_to_the_copied_rollback(page, demo_url):
    loss, before, *_ = requests.get(f"{demo_url}/tables/mart/revenue/history").json()["commits"]
    page.goto(f"{demo_url}/#/changes")
    expect(page.locator("li", has_text="mart.members").first).to_contain_text("id was renamed to member_id")
    alert = page.locator("li", has_text="mart.revenue")
    expect(alert).to_contain_text("by dana in Trino")
    alert.get_by_role("link", name="mart.revenue").click()
    expect(card(page, "Writers")).to_contain_text("Last commit by dana")
    remedy = card(page, "Issues").locator("pre").first
    expect(remedy).to_contain_text(before["snapshot_id_str"])
    page.get_by_role("button", name="See the commits").click()
    lines = card(page, "History").locator(".commit")
    expect(lines.first).to_be_in_viewport()
    expect(lines.first).to_contain_text(f"\N{MINUS SIGN}{loss['records_removed']:,} rows")
    lines.filter(has_text="Before the loss").get_by_role("button", name="Roll back to here").click()
    lines.get_by_role("button", name=f"Copy the statement: Roll back to snapshot {before['snapshot_id_str']}").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    sql = page.evaluate("navigator.clipboard.readText()")
    assert sql == f"{before['rollback_sql']};" == remedy.text_content()
    card(page, "History").get_by_label("Engine").select_option("athena")
    expect(card(page, "History")).to_contain_text("Athena cannot roll this table back")
    expect(card(page, "History").locator("pre")).to_have_count(0)


def test_the_history_keeps_its_place_and_an_open_rollback_does_not_go_stale(page, fleet):
    table = counted_table(fleet, "db.t").with_columns((2, MARKUP, "int")).loaded_daily("ab", last_hours_ago=90)
    table.drop("a", 80, writer=TRINO | {"trino_user": MARKUP})
    for hours_ago in range(20, 10, -1):
        table.load(5000, hours_ago)
    fleet.cycle()
    reads = []
    page.on("request", lambda request: "/t/history" in request.url and reads.append(request.url))
    with under_a_stage(fleet.api) as url:
        page.clock.install()
        page.route("**/t/history*", lambda route: route.fulfill(status=502), times=1)
        page.goto(f"{url}#/tables/db/t")
        history = card(page, "History")
        expect(history).to_contain_text("The history could not be read.")
        history.get_by_role("button", name="Read again").click()
        history.get_by_role("button", name="Next").click()
        expect(history.locator(".pager")).to_contain_text("13 of 13")
        history.get_by_label("Only removals").check()
        expect(history.locator(".commit")).to_have_count(2)
        history.locator(".commit", has_text=MARKUP).get_by_role("button").click()
        expect(history).to_contain_text("This does not bring back the rows that this commit removed.")

        page.clock.fast_forward("02:00")
        expect(history).to_contain_text("Live, 2 minutes ago")
        expect(history.locator("pre")).to_be_visible()
        assert len(reads) == 4
        table.with_columns()
        page.clock.fast_forward("04:00")
        expect(history).to_contain_text("A column has since been dropped")
        expect(history).to_contain_text(f"{MARKUP} (int) was dropped")
        expect(history.locator("pre")).to_have_count(0)

        table.with_columns((2, MARKUP, "int")).load(5000, hours_ago=0)
        table.log_heads(table.snapshot_id, (table.snapshot["parent-snapshot-id"], 0))
        history.get_by_label("Only removals").uncheck()
        history.locator(".commit", has=page.get_by_text("Undone", exact=True)).get_by_role("button").click()
        expect(history).to_contain_text("A rollback to it brings its changes back.")


def test_a_lapse_is_not_good_news_and_rows_that_were_not_stored_are_not_zero(page, fleet):
    counted_table(fleet, "db.t").set({"icelens.mute": "stale_data"}).loaded_daily().drop("abc", 3)
    fleet.cycle()
    fleet.sql("UPDATE reports SET total_records = NULL")
    with later(days=15):
        fleet.cycle()
        with under_a_stage(fleet.api) as url:
            page.goto(f"{url}#/changes")
            lapse = page.locator("main li").first
            expect(lapse.locator(".badge")).to_have_text(["Critical", "Healthy", "Rows still missing"])
            expect(lapse.locator(".healthy")).to_have_count(0)
            expect(lapse).to_contain_text("Rows lost lapsed")
            lapse.get_by_role("link", name="See the history").click()
            chart = card(page, "Trends").locator("figure", has_text="Rows,")
            expect(chart.locator("strong")).to_have_text("5,000")
            assert "V" not in chart.locator(".line").get_attribute("d")
