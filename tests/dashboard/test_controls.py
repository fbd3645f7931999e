"""A control shows what the list is filtered by, through key presses, refreshes and the Back button."""

import pytest
from playwright.sync_api import expect

from icelens.names import EngineName
from icelens.store.database import Database
from tests.support.lake import files
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")


def choose(page, label, typed):
    """By keyboard, as typing a name into a closed list selects it."""
    page.get_by_label(label, exact=True).press_sequentially(typed)


def shown(page, label):
    return page.get_by_label(label, exact=True).locator("option:checked")


def names(page):
    return page.locator("main tbody a.name")


def test_a_filter_keeps_its_value_counts_heed_the_others_and_back_undoes_each(page, demo_url):
    page.goto(demo_url)
    choose(page, "Issue", "Sm")
    expect(names(page)).to_have_count(4)
    choose(page, "Database", "w")
    expect(names(page)).to_have_count(2)
    expect(shown(page, "Issue")).to_have_text("Small files (2)")
    expect(page.locator("a.tile .value")).to_have_text(["1", "0", "0", "1", "0"])
    page.get_by_label("Database", exact=True).press("Home")
    expect(shown(page, "Issue")).to_have_text("Small files (4)")
    page.go_back()
    expect(shown(page, "Database")).to_have_text("web (2)")
    page.go_back()
    expect(shown(page, "Database")).to_have_text("All databases")
    expect(names(page)).to_have_count(4)


def test_a_refresh_moves_no_choice_focus_or_open_row(page, fleet):
    for name, owner in (("db.a", "blue"), ("db.b", "red"), ("db.c", "red")):
        fleet.table(name).set({"owner": owner}).append(files(30))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.clock.install()
        page.goto(f"{url}#/work")
        choose(page, "Owner", "r")
        expect(page.locator("main a.name")).to_have_text(["db.b", "db.c"])
        page.get_by_role("button", name="Statements for db.b", exact=True).press("Enter")
        page.get_by_role("button", name="Copy the statement: Rewrite data files").focus()

        fleet.table("db.worst").set({"owner": "red"}).append(files(1000))
        fleet.table("db.d").set({"owner": "amber"})
        fleet.rest.tables["db", "c"].append(files(100))
        fleet.cycle()
        page.clock.fast_forward("06:00")
        expect(page.locator("main a.name")).to_have_text(["db.worst", "db.c", "db.b"])
        expect(shown(page, "Owner")).to_have_text("red")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Copied")).to_be_visible()
        assert "`db`.`b`" in page.evaluate("navigator.clipboard.readText()")


def test_any_of_many_owners_can_be_typed_and_a_mistyped_name_is_said_to_be(page, fleet):
    fleet.table("db.t").set({"owner": "zebra"}).append(files(30))
    fleet.cycle()
    fleet.sql(
        """WITH added AS (INSERT INTO tables (database, table_name, namespace)
                          SELECT 'db', 'u' || n, '{db}' FROM generate_series(1, 1100) n RETURNING id)
           INSERT INTO reports
           SELECT (json_populate_record(reports, json_build_object('table_id', id, 'owner', 'o' || id))).*
           FROM added, reports"""
    )
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        page.get_by_placeholder("Type one of 1,101 owners").press_sequentially("zebra")
        expect(names(page)).to_have_text(["db.t"])
        for view in ("", "work", "storage", "changes"):
            page.goto(f"{url}#/{view}?owner=zerba")
            expect(page.locator("main")).to_contain_text("There is no owner named zerba.")
            page.goto(f"{url}#/{view}?database=bd")
            expect(page.locator("main")).to_contain_text("There is no database named bd.")


def test_an_earlier_reply_does_not_end_an_outage_and_a_refusal_is_not_tried_again(page, fleet):
    fleet.table("db.t").append(files(30))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        expect(names(page)).to_have_count(1)
        fleet.api.app.state.services.database = Database("postgresql://127.0.0.1:9/none")
        choose(page, "State", "W")
        expect(page.get_by_role("alert")).to_contain_text("before you changed the filters. Trying again.")
        expect(shown(page, "State")).to_have_text("Any state")
        with page.expect_response(
            lambda reply: reply.status == 503 and "state" not in reply.url and "tables?" in reply.url
        ):
            page.go_back()
        expect(page.get_by_role("alert")).to_be_visible()

        fleet.api.app.state.services.database = fleet.reader
        page.goto(f"{url}#/?sort=colour")
        expect(page.get_by_role("alert")).to_contain_text("Invalid sort")
        expect(page.get_by_role("alert")).not_to_contain_text("Trying again")
        page.get_by_role("link", name="Clear the filters").press("Enter")
        expect(names(page)).to_have_count(1)


def test_changes_have_the_apis_filters(page, demo_url):
    page.goto(f"{demo_url}/#/changes")
    choose(page, "Kind", "St")
    expect(page.locator("main a.name")).to_have_text(["ops.traces"])
    page.get_by_label("Kind").press("Home")
    page.get_by_label("Exact table name").press_sequentially("iot.device_logs")
    expect(page.locator("main a.name")).to_have_text(["iot.device_logs"])


def test_a_cycles_failures_are_grouped_by_cause(page, fleet):
    for number in range(3):
        table = fleet.table(f"db.lost{number}").append(files(1))
        table.snapshot["manifest-list"] = f"{table.location}/gone.avro"
        table.save()
    fleet.table("db.odd").save({"current-snapshot-id": 404})
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/cycles/1")
        expect(page.locator("section", has_text="Causes").locator("a")).to_have_text(["3 failures", "1 failure"])
        page.get_by_role("link", name="3 failures").press("Enter")
        expect(page.locator("main a.name")).to_have_text(["db.lost0", "db.lost1", "db.lost2"])


def test_the_engine_box_keeps_focus_and_back_keeps_an_open_row(page, demo_url):
    page.goto(f"{demo_url}/#/tables/web/page_views")
    page.get_by_label("Engine").press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator("main")).to_contain_text("Trino SQL")
    expect(page.get_by_label("Engine")).to_be_focused()
    page.goto(f"{demo_url}/#/work")
    page.get_by_role("button", name="Statements for web.page_views").press("Enter")
    page.get_by_label("Order", exact=True).press("End")
    page.go_back()
    expect(shown(page, "Order")).to_have_text("Most worthwhile first")
    expect(page.locator("main pre").first).to_contain_text("page_views")


def test_a_tables_page_offers_every_engine(page, demo_url):
    page.goto(demo_url)
    names(page).first.click()
    options = page.get_by_label("Engine", exact=True).locator("option")
    expect(options).to_have_text(["The table's engine", *(name.title() for name in EngineName)])
