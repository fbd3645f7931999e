"""The part of the Storage view about what lies outside the tables."""

import pytest
from playwright.sync_api import expect

from icelens.local.storage_runner import StorageRunner
from tests.support.lake import FULL, files
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")


def test_the_view_says_that_it_is_blind_until_the_buckets_are_walked(page, fleet):
    for name in ("a.t", "b.t", "b.old"):
        fleet.table(name).append(files(8, FULL)).with_files_on_disk()
    for n in range(11):
        (fleet.folder / f"<img src=x>{n}").mkdir()
        (fleet.folder / f"<img src=x>{n}/f").write_bytes(bytes(100 - n))
    fleet.cycle(), fleet.account()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/storage")
        tile = page.locator(".tile", has_text="Outside the tables")
        expect(tile).to_contain_text("Not measured")
        expect(page.locator(".banner")).to_contain_text("IceLens has not listed the buckets")

        del fleet.rest.tables["b", "old"]
        fleet.cycle()
        StorageRunner(fleet.collector, print).run_due_jobs()
        page.reload()
        expect(tile).to_contain_text("4 GiB")
        expect(page.locator(".banner")).to_have_count(0)
        card = page.locator("section.card", has=page.get_by_role("heading", name="Outside the tables"))
        expect(card.locator("tbody tr").first).to_contain_text("Dropped table; b.old")
        card.get_by_role("button", name="Next").click()
        expect(card.locator("tbody tr")).to_contain_text(["<img src=x>9/", "<img src=x>10/"])

        page.goto(f"{url}#/storage?database=b")
        expect(page.locator(".tile", has_text="Left by former tables")).to_contain_text("4 GiB")
