"""No old fact passes for new, no label has two values, and every statement can be copied."""

from collections import defaultdict

import pytest
import requests
from playwright.sync_api import expect

from tests.support import situations
from tests.support.fleet import later
from tests.support.lake import FULL, File, files
from tests.support.rest_server import error
from tests.support.stage import under_a_stage

pytestmark = pytest.mark.xdist_group("browser")
LABELLED_FIGURES = """[...document.querySelectorAll("main :is(dt, .tile .label, .figure .key, figcaption span)")]
    .filter((label) => label.nextElementSibling)
    .map((label) => [label.textContent, label.nextElementSibling.textContent])"""
UNCOPYABLE = (
    """[...document.querySelectorAll("main pre")].filter((sql) => !sql.parentNode.querySelector("button")).length"""
)


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def copied(page, name):
    page.get_by_role("button", name=name).press("Enter")
    expect(page.get_by_text("Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_no_demo_table_has_a_figure_with_two_values_or_a_statement_without_copy(page, demo_url):
    statement_count = 0
    for table in requests.get(f"{demo_url}/tables").json()["tables"]:
        page.goto(f"{demo_url}/#/tables/{table['database']}/{table['table_name']}")
        expect(page.get_by_role("heading", level=1)).to_have_text(f"{table['database']}.{table['table_name']}")
        expect(card(page, "Details")).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)
        values = defaultdict(set)
        for label, value in page.evaluate(LABELLED_FIGURES):
            values[label].add(value)
        assert len(values) > 10
        assert {label: found for label, found in values.items() if len(found) > 1} == {}, table["table_name"]
        assert page.evaluate(UNCOPYABLE) == 0
        assert "holding_refs" not in page.inner_text("main")
        statement_count += page.locator("main pre").count()
    assert statement_count > 20


def test_after_an_inspection_each_fact_has_the_date_of_its_own_source(page, fleet):
    table = fleet.table("db.t").append(files(2), 3).set({"owner": "old-team"})
    with later(days=-2):
        fleet.cycle()
        fleet.account()
    head = table.snapshot["snapshot-id"]
    table.save({"current-snapshot-id": 404})
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        expect(page.locator("main")).to_contain_text("There is no plan.")
        table.roll_to(head).overwrite([File()]).set({"owner": "new-team"})
        page.get_by_role("button", name="Inspect now").press("Enter")
        expect(card(page, "Issues")).to_contain_text("From the audit 2 days ago. The table has changed since")
        expect(card(page, "Issues")).not_to_contain_text("Live")
        expect(card(page, "Storage")).to_contain_text("Measured 2 days ago, before the table's last change")
        expect(card(page, "Details")).to_contain_text("new-team")
        expect(page.locator("main")).not_to_contain_text("The latest collection failed")


@pytest.mark.parametrize("is_open_already", [False, True])
@pytest.mark.parametrize(("mishap", "label"), [("dropped", "Dropped"), ("broken", "Unreadable")])
def test_a_table_that_went_wrong_since_the_last_cycle_is_not_called_healthy(
    page, fleet, mishap, label, is_open_already
):
    table = fleet.table("db.t").append(files(6))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        if is_open_already:
            page.goto(f"{url}#/tables/db/t")
            expect(page.get_by_role("button", name="Copy all")).to_be_visible()
        table.save({"current-snapshot-id": 404})
        if mishap == "dropped":
            del fleet.rest.tables["db", "t"]
        if is_open_already:
            page.get_by_role("button", name="Inspect now").press("Enter")
        else:
            page.goto(f"{url}#/tables/db/t")
        expect(page.locator("main .badge").first).to_have_text(label)
        expect(card(page, "Issues")).to_contain_text("The table's state now is unknown.")
        expect(page.get_by_role("button", name="Copy")).to_have_count(0)


def test_a_catalog_outage_and_failed_storage_jobs_are_said(page, fleet, no_backoff):
    fleet.table("db.t").append(files(1)).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    fleet.sql("UPDATE storage SET error = 'no such manifest', audit_error = 'listing denied'")
    fleet.rest.intercept = lambda request: error(403)
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(url)
        expect(card(page, "Last cycle")).to_contain_text("The catalog could not be listed")
        expect(page.locator("main")).not_to_contain_text("0 of 0")
        page.goto(f"{url}#/tables/db/t")
        expect(card(page, "Storage")).to_contain_text("The latest storage accounting failed. No such manifest")
        expect(card(page, "Storage")).to_contain_text("The latest audit failed. Listing denied")
        page.goto(f"{url}#/storage")
        expect(page.locator("main")).to_contain_text("failed for 1 table. Figures are missing or out of date for db.t.")


def test_a_plan_that_could_not_be_had_is_asked_for_again(page, fleet):
    fleet.table("db.t").append(files(30))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.route("**/recommendation", lambda route: route.fulfill(status=502), times=1)
        page.goto(f"{url}#/tables/db/t")
        expect(page.locator("main")).to_contain_text("There is no plan. IceLens answered with HTTP 502. Trying again.")
        expect(page.get_by_role("button", name="Copy all")).to_be_visible()


def test_a_work_row_promises_only_what_the_chosen_engine_does(page, demo_url):
    page.goto(f"{demo_url}/#/work?owner=web-team&engine=athena")
    row = page.locator("main li", has_text="web.clickstream").first
    expect(row).to_contain_text("queued for Spark")
    expect(row).not_to_contain_text("Removes")
    page.get_by_role("button", name="Statements for web.clickstream").press("Enter")
    expect(row).to_contain_text("Athena SQL")
    expect(row.locator("dl")).not_to_contain_text("Rewrite data files")
    row.get_by_role("link", name="web.clickstream").press("Enter")
    expect(card(page, "Maintenance plan")).to_contain_text("Athena SQL")


def test_a_tables_statements_are_copied_at_once_and_settings_belong_to_their_step(page, demo_url):
    page.goto(f"{demo_url}/#/tables/web/page_views?engine=trino")
    advice = requests.get(f"{demo_url}/tables/web/page_views/maintenance/recommendation?engine=trino").json()
    assert copied(page, "Copy all").count(";") == len(advice["statements"]) > len(advice["recommended_actions"])
    expect(card(page, "Maintenance plan").locator("pre")).to_have_count(len(advice["recommended_actions"]))


def test_remedies_can_be_acted_on(page, demo_url):
    page.goto(f"{demo_url}/#/tables/ml/scores")
    expect(card(page, "Issues").locator(".inset h3")).to_have_text(
        ["List the orphans, as a dry run", "Delete the orphansDeletes files"]
    )
    assert "dry_run => true" in copied(page, "Copy the statement: List the orphans")
    expect(card(page, "Maintenance plan")).to_contain_text("The remedies above have statements for a person")
    page.goto(f"{demo_url}/#/tables/ml/training_set?engine=trino")
    expect(card(page, "Issues").locator(".inset li").first).to_contain_text("In Spark")
    expect(card(page, "Issues")).to_contain_text("DROP TAG `before-release-")
    page.goto(f"{demo_url}/#/tables/ml/labels")
    expect(card(page, "Issues")).to_contain_text("('write.metadata.delete-after-commit.enabled' = 'true')")


def test_a_far_mute_has_its_year_and_tags_on_one_snapshot_make_one_row(page, fleet):
    table = fleet.table("db.t").append(files(4, FULL), 60).ref("one", "tag").ref("two", "tag").overwrite([File()], 50)
    table.set({"icelens.mute": "pinned_storage until 2089-06-15"}).with_files_on_disk()
    fleet.cycle()
    fleet.account()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        expect(card(page, "Issues")).to_contain_text("2089")
        expect(card(page, "Storage").locator("tbody tr")).to_have_text(
            ["one, twoTogether, as they share files2\u00a0GiB"]
        )
        expect(card(page, "Free storage")).to_contain_text("See the remedy for “Pinned storage”, above.")
        expect(page.locator("pre", has_text="DROP TAG `one`")).to_have_count(1)


def test_storage_explains_the_whole_bill(page, demo_url):
    tables = requests.get(f"{demo_url}/tables?sort=pinned_bytes&order=desc&parts=true").json()["tables"]
    page.goto(f"{demo_url}/#/storage")
    expect(card(page, "Tables").locator(".pager")).to_contain_text(f"25 of {len(tables)}")
    card(page, "Where the bytes are").get_by_role("link", name="Pinned").press("Enter")
    expect(card(page, "Tables").locator("a.name").first).to_have_text("dw.ledger")
    expect(page.get_by_label("List tables by")).to_have_value("pinned_bytes")
    card(page, "By owner").get_by_role("link", name="ops-team").press("Enter")
    expect(card(page, "By database").locator("a.name")).to_have_text(["ops"])
    expect(card(page, "Stalled work")).to_contain_text("ops.traces")
    expect(card(page, "Runs in this period")).to_contain_text("Predicted: 12 files into 1")
    expect(page.locator(".tile", has_text="Freed")).to_contain_text("MiB")


def test_a_line_stays_whole_where_the_cycles_come_closer(page, fleet):
    fleet.table("db.t").append(files(3), 9)
    for hours_ago in (96, 72, 48, 24, *(quarter / 4 for quarter in range(8, -1, -1))):
        with later(hours=-hours_ago):
            fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        assert page.locator("figure", has_text="Data files").locator(".line").get_attribute("d").count("M") == 1


def test_a_later_failed_collection_outranks_an_inspection_and_a_failed_request_does_not(page, fleet):
    table = fleet.table("db.t").append(files(30))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        page.clock.install()
        page.goto(f"{url}#/tables/db/t")
        page.route("**/inspection", lambda route: route.abort(), times=1)
        page.get_by_role("button", name="Inspect now").press("Enter")
        expect(page.locator("main")).to_contain_text("The inspection failed.")
        expect(page.locator("main .badge").first).to_have_text("Warning")
        page.get_by_role("button", name="Inspect now").press("Enter")
        expect(page.get_by_text("Inspected just now")).to_be_visible()
        table.save({"current-snapshot-id": 404})
        fleet.cycle()
        page.clock.fast_forward("00:31")
        expect(page.locator("main .badge").first).to_have_text("Failing")
        expect(page.get_by_role("button", name="Copy")).to_have_count(0)


def test_an_expiry_that_awaits_enrolment_is_said_on_the_fleet_the_queue_and_the_table(page, fleet, monkeypatch):
    monkeypatch.delenv("ICELENS_MAINTENANCE_ALLOWLIST")
    fleet.configure()
    situations.neglected(fleet.table("db.t"))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        for view in ("", "work"):
            page.goto(f"{url}#/{view}")
            expect(page.locator("main")).to_contain_text("expiry is due for 1 table that is not enrolled")
        page.goto(f"{url}#/tables/db/t")
        expect(card(page, "Maintenance plan")).to_contain_text("Storage will grow")
        expect(card(page, "Maintenance plan")).to_contain_text("Once the table is enrolled: Expires")
        assert "expire_snapshots" not in copied(page, "Copy all")


def test_storage_that_raises_no_issue_has_its_sql_and_erasure_is_folded_away(page, fleet):
    table = fleet.table("db.t").append(files(4), 70).ref("june", "tag").append(files(1), 69).ref("july", "tag")
    table.overwrite(files(2), 65).overwrite(files(1), 60).with_files_on_disk().place("data/left.parquet", 99, 30)
    fleet.cycle()
    fleet.account()
    with under_a_stage(fleet.api) as url:
        page.goto(f"{url}#/tables/db/t")
        expect(card(page, "Issues")).to_contain_text("Nothing is wrong")
        remedies = card(page, "Free storage")
        expect(remedies.locator("summary")).not_to_have_count(0)
        for summary in remedies.locator("summary").all():
            summary.click()
        expect(card(page, "Storage").get_by_text("Erased before")).to_be_hidden()
        card(page, "Storage").get_by_text("Are deleted rows gone?").click()
        page.get_by_role("button", name="Inspect now").click()
        expect(card(page, "Issues")).to_contain_text("Live,")
        expect(card(page, "Storage").get_by_text("Erased before")).to_be_visible()
        for sql in ("expire_snapshots", "dry_run", "REPLACE TAG `june`"):
            expect(remedies.locator("pre", has_text=sql)).to_be_visible()
