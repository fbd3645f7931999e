"""The list of tables, filtered to those that nobody has written."""

import pytest
from playwright.sync_api import expect

from tests.support.lake import FULL, files
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")


def test_the_filter_lists_idle_tables_by_their_bytes_with_a_total(page, fleet):
    by_ann = {"trino_query_id": "q1", "trino_user": "<img src=x>ann"}
    fleet.table("db.a").set({"owner": "red"}).append(files(2, FULL), 200, by_ann)
    compacted = fleet.table("db.b").append(files(8, FULL), 400)
    compacted.rewrite(compacted.live_files(), files(8, FULL), 300).expire({1001})
    fleet.table("db.busy").aged(1)
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        page.get_by_label("Idle", exact=True).select_option(label="Idle for 180 days")
        rows = page.locator("main tbody tr")
        expect(rows.locator("a.name")).to_have_text(["db.b", "db.a"])
        expect(rows.first).to_contain_text("at least 300 days")
        for text in ("red", "<img src=x>ann in Trino job q1", "1 GiB", "live data only", "$0.02"):
            expect(rows.last).to_contain_text(text)
        expect(page.get_by_text("does not see reads")).to_contain_text("2 idle tables: 5 GiB, $0.12 a month.")
        page.get_by_label("Idle", exact=True).select_option("")
        expect(rows).to_have_count(3)
