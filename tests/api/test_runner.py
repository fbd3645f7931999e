"""The client's runner against the real API, and the guide's examples that need no real engine."""

import logging
import traceback
from contextlib import nullcontext
from itertools import chain
from types import SimpleNamespace

import httpx
import pytest
from botocore.stub import Stubber

from icelens_client import Client, maintenance
from icelens_client.maintenance import MaintenanceError, raise_on_failure, run_maintenance
from tests.support.documented_jobs import ATHENA, REHEARSAL, SPARK_JOB, run_example
from tests.support.lake import FULL, MIB, files
from tests.support.stage import under_a_stage

TABLES = ["b.first", "a.second", "a.third", "b.history"]  # Spark's queue


@pytest.fixture
def lake(fleet):
    fleet.table("b.first").append(files(60))
    fleet.table("a.second").append(files(50)).set({"owner": "ops"})
    fleet.table("a.third").append(files(40))
    fleet.table("a.in_trino").append(files(70)).set({"icelens.engine": "trino"})
    fleet.table("b.history").append(files(1, FULL), 50).overwrite(files(1, FULL), 40).with_files_on_disk()
    fleet.configure(audit_days=0)
    fleet.cycle(), fleet.account()
    return fleet


def client_of(fleet, gateway=lambda request, forward: forward(request.url), **options):
    """A client of the fleet's API, behind a `gateway` that can change a request or its reply."""

    def forward(url):
        reply = fleet.api.get(url.raw_path.decode())
        return httpx.Response(reply.status_code, content=reply.content)

    transport = httpx.MockTransport(lambda request: gateway(request, forward))
    return Client("http://testserver", httpx_args={"transport": transport}, **options)


def rewriting(change):
    """A gateway that passes each recommendation to `change`, which edits it."""

    def gateway(request, forward):
        body = forward(request.url).json()
        if "statements" in body:
            change(body)
        return httpx.Response(200, json=body)

    return gateway


def compacted(results):
    return [result.table for result in results if "rewrite_data_files" in result.actions]


def errors(results):
    return {result.table: result.error for result in results if result.error}


def test_each_engine_runs_its_own_tables_in_the_queues_order(lake, caplog):
    caplog.set_level(logging.INFO, "icelens_client")
    ran = []
    results = run_maintenance(client_of(lake), ran.append, engine="spark", max_bytes=2**40)
    assert [result.table for result in results] == TABLES
    actions = [result.actions for result in results]
    assert actions == [["rewrite_data_files", "expire_snapshots"]] * 3 + [["expire_snapshots"]]
    assert all(result.seconds > 0 and result.error is result.skipped is None for result in results)
    assert [sql.partition("(")[0].rpartition(".")[2] for sql in ran] == list(chain(*actions))
    assert ran[0] in caplog.text
    assert "a.third: Ran rewrite_data_files" in caplog.text
    raise_on_failure(results)

    [result] = run_maintenance(client_of(lake), ran.append, engine="Trino")
    assert compacted([result]) == ["a.in_trino"]
    assert any("EXECUTE optimize" in sql for sql in ran)


def test_a_database_an_owner_or_an_engine_with_no_tables(lake, caplog):
    assert compacted(run_maintenance(client_of(lake), print, database="a")) == ["a.second", "a.third"]
    assert compacted(run_maintenance(client_of(lake), print, owner="ops")) == ["a.second"]
    with pytest.raises(MaintenanceError, match="no table with the database 'absent'"):
        run_maintenance(client_of(lake), print, database="absent")
    with pytest.raises(MaintenanceError, match="the database 'b' and the owner 'ops'"):
        run_maintenance(client_of(lake), print, database="b", owner="ops")
    assert "ICELENS_ENGINE" not in caplog.text
    assert run_maintenance(client_of(lake), print, engine="athena", database="a") == []
    assert "ICELENS_ENGINE" in caplog.text


def test_only_dry_run_decides_what_is_skipped(lake):
    def orphans(advice):
        advice["statements"] = [{"action": "remove_orphan_files", "sql": "list", "dry_run": True}]
        if advice["table"]["table_name"] == "second":
            advice["statements"].append({"action": "remove_orphan_files", "sql": "delete", "dry_run": False})

    ran = []
    third = run_maintenance(client_of(lake, rewriting(orphans)), ran.append, database="a")[1]
    assert ran == ["delete"]
    assert "dry run" in third.skipped


def test_every_page_is_read_before_the_work_changes_the_queue(lake, monkeypatch):
    def run_sql(sql):
        if "`first`" in sql:
            lake.rest.tables["b", "first"].overwrite(files(1))
            lake.cycle()

    monkeypatch.setattr(maintenance, "_PAGE_SIZE", 1)
    assert [result.table for result in run_maintenance(client_of(lake), run_sql)] == TABLES


def test_a_table_that_moves_to_the_next_page_has_one_turn(lake, monkeypatch):
    def gateway(request, forward):
        if request.url.params.get("offset") == "2":
            lake.table("a.newcomer").append(files(80))
            lake.cycle()
        return forward(request.url)

    monkeypatch.setattr(maintenance, "_PAGE_SIZE", 2)
    assert [result.table for result in run_maintenance(client_of(lake, gateway), print)] == TABLES


def test_tables_that_change_before_their_turn(lake):
    ran = []

    def run_sql(sql):
        ran.append(sql)
        if len(ran) > 1:
            return
        lake.rest.tables["a", "second"].set({"icelens.engine": "trino"})
        del lake.rest.tables["a", "third"]
        lake.rest.tables["b", "history"].save({"current-snapshot-id": 404})

    results = run_maintenance(client_of(lake), run_sql)
    assert all("`first`" in sql for sql in ran)
    assert results[1].skipped == "It is now maintained with trino."
    assert "dropped" in results[2].skipped
    assert list(errors(results)) == ["b.history"]
    assert "could not read the table" in results[3].error


def test_a_spent_budget_stops_compactions_but_no_expiry(lake):
    results = run_maintenance(client_of(lake), print, max_bytes=110 * MIB)
    assert compacted(results) == ["b.first", "a.second"]
    assert "budget" in results[2].skipped
    assert results[3].actions == ["expire_snapshots"]
    assert not errors(results)


def test_a_table_that_went_to_another_engine_costs_nothing(lake):
    lake.rest.tables["b", "first"].set({"icelens.engine": "trino"})
    assert compacted(run_maintenance(client_of(lake), print, max_bytes=50 * MIB)) == ["a.second"]


@pytest.mark.parametrize(("left_behind", "expected"), [("nothing", TABLES[1:3]), ("a commit", []), ("damage", [])])
def test_a_table_that_fails_is_charged_unless_it_compacted_nothing(lake, left_behind, expected):
    first = lake.rest.tables["b", "first"].append(part := files(5))

    def run_sql(sql):
        if "`first`" in sql:
            if left_behind == "a commit":
                first.rewrite(part, files(1))
            if left_behind == "damage":
                first.save({"current-snapshot-id": 404})
            raise TimeoutError

    results = run_maintenance(client_of(lake), run_sql, max_bytes=65 * MIB)
    assert errors(results) == {"b.first": "rewrite_data_files failed: TimeoutError"}
    assert compacted(results) == expected


def test_a_check_that_fails_keeps_the_rest_of_its_table_from_running(lake):
    def guarded(advice):
        steps = [("rewrite_data_files", "optimize"), ("expire_snapshots", "check"), ("expire_snapshots", "expire")]
        steps.append(("rewrite_manifests", "last"))
        advice["statements"] = [{"action": action, "sql": sql, "dry_run": False} for action, sql in steps]

    def run_sql(sql):
        ran.append(sql)
        if sql == "check":
            raise RuntimeError("too late")

    ran = []
    results = run_maintenance(client_of(lake, rewriting(guarded)), run_sql, database="a")
    assert ran == ["optimize", "check"] * 2
    assert results[0].actions == ["rewrite_data_files"]
    with pytest.raises(MaintenanceError, match=r"a.second: expire_snapshots failed: RuntimeError: too late\na.third"):
        raise_on_failure(results)


def test_ctrl_c_ends_the_night_and_the_log_has_what_was_done(lake, caplog):
    def run_sql(sql):
        if "`second`" in sql:
            raise KeyboardInterrupt

    caplog.set_level(logging.INFO, "icelens_client")
    with pytest.raises(KeyboardInterrupt):
        run_maintenance(client_of(lake), run_sql)
    assert "b.first: Ran" in caplog.text
    assert "third" not in caplog.text


def test_names_that_need_escaping(fleet):
    names = ["50% off", "a+b?c#d", "é;&=", "a%2Fb"]
    for number, name in enumerate(names):
        fleet.table(f"x y.nested.{name}", location=str(number)).append(files(40))
    fleet.cycle()
    with under_a_stage(fleet.api) as url:
        results = run_maintenance(Client(url), print)
    assert sorted(compacted(results)) == sorted(f"x y.nested.{name}" for name in names)


def refuse_to_connect():
    raise httpx.ConnectError("refused")


OUTAGES = {
    "did not answer: ConnectError: refused": refuse_to_connect,
    "answered 403. .*execute-api:Invoke": lambda: httpx.Response(403, json={"message": "x-amz-security-token:SECRET"}),
    "answered 504": lambda: httpx.Response(504, json={"message": "Endpoint request timed out"}),
    "answered 503": lambda: httpx.Response(503, json={"detail": "the store is unavailable"}),
    "Check .* address": lambda: httpx.Response(404, text="<html>A proxy's own page"),
    "cannot read the API's reply": lambda: httpx.Response(200, text="<html>Sign in"),
}


@pytest.mark.parametrize("raises", [False, True])
def test_an_outage_is_an_error_and_loses_no_result(lake, raises):
    for message, outage in OUTAGES.items():
        ran = []

        def gateway(request, forward, outage=outage, ran=ran):
            return outage() if ran else forward(request.url)

        client = client_of(lake, gateway, raise_on_unexpected_status=raises)
        results = run_maintenance(client, ran.append)
        assert compacted(results) == TABLES[:1]
        assert list(errors(results)) == TABLES[1:]
        with pytest.raises(MaintenanceError, match=message):
            raise_on_failure(results)
        with pytest.raises(MaintenanceError, match=message) as raised:
            run_maintenance(client, ran.append)
        assert "SECRET" not in "".join(traceback.format_exception(raised.value))


def test_a_deployment_without_dry_run_or_the_engine_filter_gets_no_statement_run(lake):
    def without_dry_run(advice):
        for statement in advice["statements"]:
            del statement["dry_run"]

    def gateway(request, forward):
        return rewriting(without_dry_run)(request, lambda url: forward(url.copy_remove_param("engine")))

    ran = []
    results = run_maintenance(client_of(lake, gateway), ran.append)
    assert ran == []
    assert list(errors(results)) == TABLES
    assert all("dry_run" in result.error and "same release" in result.error for result in results)


@pytest.mark.parametrize("wrong", [{"engine": "hive"}, {"max_bytes": -1}, {"max_bytes": "2TiB"}, {"max_bytes": 2e12}])
def test_a_wrong_argument_is_named_before_any_request(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} is "):
        run_maintenance(None, print, **wrong)


def test_the_guides_rehearsal_and_its_spark_job(lake, capsys):
    def sql(statement):
        failed_count = 3 if "`second`" in statement else 0
        row = SimpleNamespace(failed_data_files_count=failed_count, asDict=lambda: vars(row))
        return SimpleNamespace(collect=lambda: [row])

    with under_a_stage(lake.api) as url:
        run_example(REHEARSAL.replace("http://127.0.0.1:8000", url))
        assert capsys.readouterr().out.count("system.expire_snapshots") == len(TABLES)
        with pytest.raises(MaintenanceError, match=r"maintained:\na.second: .* 3 files could not be rewritten$"):
            run_example(SPARK_JOB, spark=SimpleNamespace(sql=sql), API_URL=url)
    assert len([line for line in SPARK_JOB.splitlines() if line]) <= 10


MORE = "FAILED", "ICEBERG_VACUUM_MORE_RUNS_NEEDED: Removed 20000 files in this round of vacuum"


@pytest.mark.parametrize(
    ("endings", "error"),
    [
        ([("FAILED", "ICEBERG_OPTIMIZE_MORE_RUNS_NEEDED"), MORE, ("SUCCEEDED", None)], None),
        ([MORE, ("FAILED", "ICEBERG_COMMIT_ERROR")], "ICEBERG_COMMIT_ERROR"),
        ([("CANCELLED", None)], "CANCELLED"),
        ([MORE] * 20, "MORE_RUNS_NEEDED"),
    ],
    ids=["repeats", "fails", "cancelled", "gives_up"],
)
def test_the_guides_athena_waits_and_repeats(endings, error):
    example = run_example(ATHENA)
    example["sleep"] = lambda seconds: None
    with Stubber(example["athena"]) as athena:
        for number, (state, reason) in enumerate(endings):
            query = {"QueryExecutionId": f"query-{number}"}
            athena.add_response("start_query_execution", query, {"QueryString": "VACUUM a.t", "WorkGroup": "primary"})
            ending = {"State": state} | ({"StateChangeReason": reason} if reason else {})
            for status in ({"State": "QUEUED"}, {"State": "RUNNING"}, ending):
                athena.add_response("get_query_execution", {"QueryExecution": {"Status": status}}, query)
        with pytest.raises(RuntimeError, match=error) if error else nullcontext():
            example["run_sql"]("VACUUM a.t")
        athena.assert_no_pending_responses()
