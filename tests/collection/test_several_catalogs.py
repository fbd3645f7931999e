import threading

import pytest

from icelens.clock import Deadline, utc_now
from icelens.collection.cycles.manual import collect_one
from icelens.collection.cycles.starting import start_cycle
from icelens.names import TableName
from tests.support.fleet import counts, later
from tests.support.lake import files
from tests.support.rest_server import StubServer, error
from tests.support.two_catalogs import STAGING

EXPIRE = "expire_snapshots"
IN_GLUE = ["sales.orders", "sales.shared", "sales.twin"]
IN_STAGING = [f"staging:{name}" for name in IN_GLUE]


def needing_maintenance(table):
    return table.aged(60, 50).append(files(30), days_ago=40)


@pytest.fixture
def lake(two):
    """The same names in both: two separate tables, one table under an alias, and a registered copy ("twin")."""
    two.in_glue("orders", needing_maintenance(two.new_table("prod/orders")))
    two.in_staging("orders", needing_maintenance(two.new_table("staging/orders")))
    two.shared = two.in_staging("shared", two.in_glue("shared", needing_maintenance(two.new_table("prod/shared"))))
    two.twin = two.in_glue("twin", needing_maintenance(two.new_table("prod/twin")))
    two.register_in_staging("twin", two.twin)
    return two


def commit(lake, name):
    lake.in_glue(name, getattr(lake, name).append(files(1)))


def after_a_commit_to_both(lake):
    lake.cycle()
    commit(lake, "shared")
    commit(lake, "twin")
    lake.cycle()
    return lake


def why_no_expiry(lake, name):
    return lake.advice(name)["plan"][EXPIRE]["reason"]


def test_an_alias_counts_as_a_second_table_until_the_two_have_moved_together(lake):
    assert counts(lake.cycle()) == (True, 6, 6, 0)
    assert lake.names() == IN_GLUE + IN_STAGING
    assert "staging:sales.shared has the same UUID" in why_no_expiry(lake, "sales.shared")

    after_a_commit_to_both(lake)
    assert lake.names("?issue=shared_location") == ["sales.twin", "staging:sales.twin"]
    assert "staging:sales.twin has the same UUID" in why_no_expiry(lake, "sales.twin")
    assert why_no_expiry(lake, "staging:sales.twin").startswith("sales.twin has the same UUID")
    assert why_no_expiry(lake, "sales.shared") is None
    assert why_no_expiry(lake, "staging:sales.shared") is None
    assert lake.get("/tables/sales/shared/status/cached")["storage"]["same_table_as"] == ["staging:sales.shared"]


def test_one_table_is_queued_and_billed_once(lake):
    lake.configure(audit_days=0)  # these tables have no data files for an audit to find
    after_a_commit_to_both(lake).account()
    lake.cycle()
    assert lake.queued() == [*IN_GLUE, "staging:sales.orders", "staging:sales.twin"]
    sizes = [lake.storage(name)["stored_bytes"] for name in lake.names() if name != "staging:sales.shared"]
    assert lake.get("/storage")["total"]["stored_bytes"] == sum(sizes)
    assert lake.get("/usage")["days"][-1]["stored_bytes"] == sum(sizes)


def test_one_table_needs_a_person_once(lake):
    lake.configure(audit_days=0, maintenance_allowlist=None)
    after_a_commit_to_both(lake).cycle()
    names = [f"{row['database']}.{row['table_name']}" for row in lake.get("/maintenance/tasks")["tables"]]
    assert [name for name in names if name.endswith("shared")] == ["sales.shared"]
    assert lake.advice("staging:sales.shared")["tasks"]


def test_an_alias_that_diverges_is_a_second_table_at_once(lake):
    after_a_commit_to_both(lake).register_in_staging("shared", lake.shared)
    commit(lake, "shared")
    assert "same UUID" in why_no_expiry(lake, "sales.shared")
    lake.cycle()
    assert "staging:sales.shared" in lake.names("?issue=shared_location")


def test_a_commit_between_the_two_reads_does_not_split_an_alias(lake):
    jobs = after_a_commit_to_both(lake).start()
    commit(lake, "shared")  # Glue's job carries the pointer from before
    for job in jobs:
        lake.run(job)
    assert "sales.shared" not in lake.names("?issue=shared_location")


def test_the_property_skips_the_wait_but_not_the_comparison(lake, monkeypatch):
    monkeypatch.setenv(f"{STAGING}ICELENS__SAME_TABLES_AS", "lake")
    lake.configure()
    commit(lake, "twin")
    lake.cycle()
    assert lake.names("?issue=shared_location") == ["sales.twin", "staging:sales.twin"]


def test_statements_name_each_catalog_as_its_engines_do(lake, monkeypatch):
    monkeypatch.setenv(f"{STAGING}ICELENS__TRINO_CATALOG", "ice_stg")
    lake.configure(spark_catalog="prod")
    lake.cycle()

    def advice(database, engine):
        return lake.get(f"/tables/{database}/orders/maintenance/recommendation?engine={engine}")

    assert "'`prod`.`sales`.`orders`'" in advice("sales", "spark")["statements"][0]["sql"]
    assert "'`staging`.`sales`.`orders`'" in advice("staging:sales", "spark")["statements"][0]["sql"]
    assert '"ice_stg"."sales"."orders"' in advice("staging:sales", "trino")["statements"][-1]["sql"]
    assert advice("sales", "athena")["statements"][0]["sql"].startswith("OPTIMIZE sales.orders")
    assert advice("staging:sales", "athena")["statements"] == []


FAULTS = {
    "staging is down": ("staging", {f"{STAGING}URI": "{down}"}),
    "staging is misconfigured": ("staging", {f"{STAGING}TYPE": "unheard-of"}),
    "staging is empty": ("staging", {}),
    "Glue is down": ("lake", {"PYICEBERG_CATALOG__LAKE__GLUE__ENDPOINT": "{down}"}),
    "Glue is misconfigured": ("lake", {"PYICEBERG_CATALOG__LAKE__TYPE": "unheard-of"}),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_catalog_fails_in_turn_and_alone(lake, monkeypatch, no_backoff, fault):
    name, variables = FAULTS[fault]
    own, others = (IN_STAGING, IN_GLUE) if name == "staging" else (IN_GLUE, IN_STAGING)
    after_a_commit_to_both(lake)
    with StubServer() as down, monkeypatch.context() as patch, later(minutes=40):
        down.answer = lambda request: error(400)
        for variable, value in variables.items():
            patch.setenv(variable, value.format(down=down.url))
        lake.rest.hidden = set(lake.rest.tables) if not variables else set()
        lake.configure()
        cycle = lake.cycle()
        assert counts(cycle) == (True, 3, 3, 0)
        [failure] = lake.failures(cycle)
        assert failure["error"].startswith(f"catalog {name}: ")
        assert lake.names("?stale=false") == others
        assert lake.names("?stale=true") == own
        assert [each["name"] for each in lake.get("/catalogs")["catalogs"] if each["listing_error"]] == [name]
        assert f"catalog {name} failed" in why_no_expiry(lake, others[0])
        assert "rewrite_data_files" in lake.advice(others[0])["recommended_actions"]
        assert lake.get("/maintenance/queue?action=expire_snapshots&database=" + others[0].split(".")[0])["queue"] == []
        assert lake.names("?issue=shared_location") == ["sales.twin", "staging:sales.twin"]

    lake.rest.hidden = set()
    lake.configure()
    with later(minutes=55):
        assert counts(lake.cycle()) == (True, 6, 6, 0)
        assert why_no_expiry(lake, others[0]) is None
        assert lake.get("/health/changes?kind=dropped")["changes"] == []


def test_a_catalog_that_hangs_holds_up_no_other(lake):
    may_answer = threading.Event()
    lake.rest.intercept = lambda request: may_answer.wait(60) and None
    seen = []

    def run_at_once(jobs):
        for job in jobs:
            lake.run(job)
        seen.append((lake.names("?stale=false"), lake.get("/cycles")["cycles"][0]["complete"]))
        may_answer.set()

    start_cycle(lake.collector, utc_now(), run_at_once, Deadline())
    assert seen == [(IN_GLUE, False), (IN_GLUE + IN_STAGING, True)]


def test_a_repeat_lists_the_catalog_that_the_first_delivery_lost(lake, monkeypatch):
    moment = utc_now()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(lake.collector.catalogs.others[0], "list_tables", lambda *_: 1 / 0)
        lake.start(moment)
    for job in lake.start(moment):
        lake.run(job)
    assert list(map(counts, lake.get("/cycles")["cycles"])) == [(True, 6, 6, 0)]


def test_adding_and_removing_a_catalog_sends_no_alert_and_its_same_uuid_tables_still_count(lake, monkeypatch):
    def watch(others):
        monkeypatch.setenv("ICELENS_OTHER_CATALOGS", others)
        lake.configure()
        return lake.cycle()

    watch("")
    watch("staging")
    cycle = watch("")
    assert lake.failures(cycle) == []
    assert lake.names() == IN_GLUE
    assert {change["kind"] for change in lake.get("/health/changes?kind=all")["changes"]} == {"health"}
    assert "staging:sales.twin has the same UUID" in why_no_expiry(lake, "sales.twin")
    assert why_no_expiry(lake, "sales.orders") is None


def test_patterns_match_the_prefixed_names(lake):
    lake.configure(include_databases="sales")
    assert "no pattern for this catalog, such as staging:*" in lake.failures(lake.cycle())[0]["error"]
    lake.configure(include_databases="sales,staging:s*")
    assert counts(lake.cycle()) == (True, 6, 6, 0)
    lake.configure(exclude_databases="staging:*")
    assert lake.failures(lake.cycle()) == []
    assert lake.names() == IN_GLUE


def test_a_secret_goes_to_its_own_catalog_alone(lake, aws, monkeypatch):
    def secret(text):
        return aws("secretsmanager").create_secret(Name=text, SecretString=f"id:{text}")["ARN"]

    with type(lake.rest)() as main:
        main.secret = "of-main"
        lake.rest.secret = "of-staging"
        main.tables["sales", "t"] = lake.new_table("main/t")
        main.table_extras = {"config": {"s3.access-key-id": "VENDED", "s3.secret-access-key": "VENDED"}}
        monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "rest")
        monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", main.url)
        monkeypatch.setenv(f"{STAGING}ICELENS__SECRET_ARN", secret("of-staging"))
        lake.configure(catalog_secret_arn=secret("of-main"))
        assert counts(lake.cycle()) == (True, 4, 4, 0)
        for server, other in ((main, lake.rest), (lake.rest, main)):
            heard = "".join(f"{request.headers}{request.body}" for request in server.requests)
            assert server.secret in heard
            assert not [each for each in (other.secret, *other.tokens, "VENDED") if each in heard]


def test_a_manual_collection_takes_the_prefix(lake):
    result = collect_one(lake.collector, TableName.parse("Staging:sales.orders"), Deadline())
    assert result.status.table.database == "staging:sales"
    assert result.status.table.location == "s3://lakehouse/staging/orders"
