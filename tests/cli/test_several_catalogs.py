import json

import pytest

from icelens.inspection.targets import inspect_target
from icelens.models.inspection import Needs
from tests.support.commands import icelens
from tests.support.fleet import later
from tests.support.lake import Table, files
from tests.support.rest_server import error
from tests.support.two_catalogs import STAGING


def expirable(table):
    return table.aged(60, 50).append(files(30), days_ago=40)


def advice(*arguments):
    return json.loads(icelens("recommend", "--json", *arguments).stdout)


def why_no_expiry(*arguments):
    return advice(*arguments)["plan"]["expire_snapshots"]["reason"]


@pytest.fixture
def orders(two):
    return two.in_glue("orders", expirable(two.new_table("prod/orders")))


@pytest.fixture
def unwatched(two, monkeypatch):
    monkeypatch.delenv("ICELENS_OTHER_CATALOGS")


def test_a_duplicate_in_a_catalog_that_is_only_configured_withholds_both_ways(two, orders, unwatched):
    assert why_no_expiry("sales.orders") is None
    two.register_in_staging("copy", orders)
    assert "staging:sales.copy has the same UUID" in why_no_expiry("sales.orders")
    assert "lake:sales.orders has the same UUID" in why_no_expiry("sales.copy", "--catalog", "staging")
    assert "expire_snapshots" not in icelens("scan", "--sql").stdout
    assert "catalog staging is configured, but not watched" in icelens("doctor").stdout
    assert "name it in ICELENS_OTHER_CATALOGS" in icelens("status", "staging:sales.copy", code=1).stderr


def test_a_store_does_not_speak_for_a_catalog_that_it_does_not_watch(two, orders, unwatched, monkeypatch):
    two.configure()
    two.cycle()
    two.register_in_staging("copy", orders)
    monkeypatch.setenv("ICELENS_DATABASE_URL", two.database_url)
    assert "same UUID" in why_no_expiry("sales.orders")


def test_a_catalog_that_cannot_be_asked_is_named_and_can_be_left_out(two, orders, unwatched, monkeypatch):
    two.rest.intercept = lambda request: error(403)
    found = advice("sales.orders")
    assert found["recommended_actions"] == ["rewrite_data_files"]
    assert "the listing of catalog staging failed" in found["plan"]["expire_snapshots"]["reason"]
    monkeypatch.setenv("ICELENS_EXCLUDE_DATABASES", "staging:*")
    assert why_no_expiry("sales.orders") is None


def test_patterns_for_one_catalog_hide_no_duplicate_in_another(two, orders, monkeypatch):
    two.register_in_staging("copy", orders)
    for pattern in ("sales", "staging:sales.copy"):
        assert "expire_snapshots" not in icelens("scan", pattern, "--sql").stdout
    monkeypatch.setenv("ICELENS_INCLUDE_DATABASES", "sales")
    assert "same UUID" in why_no_expiry("sales.orders")
    assert "expire_snapshots" not in icelens("scan", "--sql").stdout


def test_a_scan_has_every_catalog_and_one_tables_work_once(two, orders, monkeypatch):
    monkeypatch.setenv(f"{STAGING}ICELENS__SAME_TABLES_AS", "lake")
    two.in_staging("orders", orders)
    two.in_staging("own", expirable(two.new_table("staging/own")))
    script = icelens("scan", "--sql").stdout
    assert script.count(".system.expire_snapshots") == 2
    assert "`lake`.`sales`.`orders`" in script
    assert "`staging`.`sales`.`own`" in script
    scanned = json.loads(icelens("scan", "--json", "--catalog", "staging").stdout)["tables"]
    assert {table["database"] for table in scanned} == {"staging:sales"}


def test_a_scan_goes_on_past_a_catalog_that_is_down(two, orders):
    two.rest.intercept = lambda request: error(403)
    report = json.loads(icelens("scan", "--json").stdout)
    assert [table["table_name"] for table in report["tables"]] == ["orders"]
    assert report["failures"][0]["error"].startswith("catalog staging: ")
    assert "FAIL  login of staging" in icelens("doctor", code=1).stdout


def test_the_policy_file_holds_however_the_table_is_named(two, tmp_path, monkeypatch):
    two.in_staging("orders", expirable(two.new_table("staging/orders")))
    assert advice("staging:sales.orders")["plan"]["expire_snapshots"]["expired_snapshot_count"] > 0
    policy = tmp_path / "policy.yaml"
    policy.write_text("rules:\n- tables: 'staging:sales.*'\n  properties: {icepack.max_snapshot_age_days: 90}")
    monkeypatch.setenv("ICELENS_POLICY_FILE", str(policy))
    for arguments in (["staging:sales.orders"], ["sales.orders", "--catalog", "staging"]):
        assert advice(*arguments)["plan"]["expire_snapshots"]["expired_snapshot_count"] == 0, arguments
    monkeypatch.delenv("ICELENS_OTHER_CATALOGS")
    assert "names the main catalog" in icelens("recommend", "sales.orders", "--catalog", "staging", code=1).stderr


def test_a_large_catalog_is_cached_except_for_what_could_be_a_copy(two, orders, tmp_path):
    def count_loads():
        two.rest.requests.clear()
        found = inspect_target("sales.orders", two.settings, Needs(prints_statements=True))
        return sum("/tables/" in request.path for request in two.rest.requests), found.recommendation

    for name in ["orders", *map(str, range(200))]:
        two.in_staging(name, Table(f"s3://lakehouse/staging/{name}", lambda *_: None))
    assert count_loads()[0] == 201
    load_count, from_cache = count_loads()
    assert load_count == 1
    assert "200 other tables come from a cache" in " ".join(from_cache.caveats)
    for name in ("orders", "new"):
        two.register_in_staging(name, orders)
        assert f"staging:sales.{name}" in count_loads()[1].plan.expire_snapshots.reason
    with later(minutes=16):
        assert count_loads()[0] == 202


def test_the_main_catalogs_engine_names_do_not_follow_the_option(two, orders, unwatched, monkeypatch):
    two.in_staging("orders", expirable(two.new_table("staging/orders")))
    monkeypatch.setenv("ICELENS_SPARK_CATALOG", "spark_prod")
    statements = advice("sales.orders", "--catalog", "staging")["statements"]
    assert statements and all("`staging`.`sales`.`orders`" in each["sql"] for each in statements)
    assert advice("sales.orders", "--catalog", "staging", "--engine", "athena")["statements"] == []


@pytest.mark.parametrize(("status", "is_withheld"), [(503, True), (403, False)])
def test_a_table_that_its_catalog_does_not_load_holds_back_expiry_only_in_an_outage(
    two, orders, no_backoff, status, is_withheld
):
    two.in_staging("other", two.new_table("staging/other"))
    two.register_in_staging("copy", orders)
    two.rest.intercept = lambda request: error(status) if request.path.endswith("/copy") else None
    reason = "catalog staging has not said where staging:sales.copy lies"
    assert (reason in str(why_no_expiry("sales.orders"))) is is_withheld
    two.cycle()
    assert (reason in str(two.advice("sales.orders")["plan"]["expire_snapshots"]["reason"])) is is_withheld


def test_a_wildcard_hides_no_duplicate_in_an_unwatched_catalog_and_the_script_says_why(two, unwatched, monkeypatch):
    table = two.in_glue("orders", two.new_table("prod/orders").aged(60, 50, 40))
    two.rest.register(("scratch", "copy"), table.metadata_location, table.document)
    monkeypatch.setenv("ICELENS_INCLUDE_DATABASES", "*sales*")
    script = icelens("scan", "--sql").stdout
    assert "CALL" not in script
    assert "Nothing for 1 table (sales.orders): expire_snapshots is withheld. staging:scratch.copy" in script


def test_the_option_keeps_a_scan_to_one_catalog_and_a_cycle_to_all(two, orders, monkeypatch):
    two.in_staging("orders", two.new_table("staging/orders"))
    two.rest.tables["scratch", "t"] = two.new_table("staging/t")
    monkeypatch.setenv("ICELENS_INCLUDE_DATABASES", "sales,staging:sales")
    for name, database in (("lake", "sales"), ("Staging", "staging:sales")):
        tables = json.loads(icelens("scan", "--json", "--catalog", name).stdout)["tables"]
        assert [table["database"] for table in tables] == [database]
    assert "ICELENS_OTHER_CATALOGS" in icelens("collect", "--catalog", "staging", code=2).stderr
