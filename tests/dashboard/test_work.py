"""The Work view: what needs a person, what has stalled, and where its links lead."""

import pytest
from playwright.sync_api import expect

from tests.support.lake import FULL, files
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")
TEAM = "<img src=x>red"


def test_an_empty_queue_points_to_what_needs_a_person_and_storage_keeps_the_owner(page, fleet):
    for number in range(11):
        table = fleet.table(f"db.t{number}").set({"owner": TEAM if number == 10 else "blue"}).append(files(1))
        table.with_files_on_disk().place("data/left.parquet", 4 << 40 if number == 10 else (4 + number) * FULL, 30)
    fleet.cycle()
    fleet.account()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/work")
        rows = page.locator("#tasks li")
        expect(page.get_by_text("No work is due for a scheduler")).to_contain_text("11 tables below need a person")
        page.get_by_role("button", name="Next").click()
        expect(rows.locator("a.name")).to_have_text(["db.t0"])
        page.get_by_label("Owner").select_option(TEAM)
        expect(rows.locator("a.name")).to_have_text(["db.t10"])
        for text in ("Critical", "Frees 4 TiB", "By hand", "does not set icelens.delete_orphans"):
            expect(rows).to_contain_text(text)
        expect(rows.locator("a.name")).to_have_attribute("href", "#/tables/db/t10")
        page.get_by_role("link", name="Storage", exact=True).click()
        expect(page.locator("h1")).to_have_text("Storage")
        expect(page.get_by_label("Owner")).to_have_value(TEAM)


def test_a_row_whose_work_has_been_done_since_is_not_called_stalled(page, fleet):
    table = fleet.table("db.t").append(files(30), 1)
    fleet.cycle()
    fleet.sql("UPDATE upkeep SET is_stalled = true")
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/work")
        expect(page.get_by_text("For a weekly job")).to_contain_text("ICELENS_MAINTENANCE_CADENCE_HOURS to 168")
        row = page.locator("main li").first
        expect(row).to_contain_text("Stalled")
        table.rewrite(table.live_files(), files(1))
        row.get_by_role("button", name="Statements for db.t").click()
        expect(row).to_contain_text("Nothing to run now")
        expect(row).not_to_contain_text("Stalled")


def test_a_tables_page_is_stalled_only_while_it_has_something_to_run(page, fleet):
    table = fleet.table("db.t").append(files(30), 1)
    fleet.cycle()
    fleet.sql("UPDATE upkeep SET is_stalled = true")
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        expect(page.locator("main")).to_contain_text("rewrite_data_files(")
        expect(page.get_by_text("Maintenance has stalled.")).to_be_visible()
        table.rewrite(table.live_files(), files(1))
        page.reload()
        expect(page.locator("main")).to_contain_text("No maintenance is needed")
        expect(page.get_by_text("Maintenance has stalled.")).to_have_count(0)


def test_an_empty_store_gives_no_all_clear_and_no_warning_about_deleting_a_table(page, fleet):
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/work")
        expect(page.locator("main .state")).to_have_text(["There are no tables yet."])
        page.goto(f"{url}#/?idle_days=30")
        expect(page.locator(".idle-total")).to_have_text("No idle table was found.")
