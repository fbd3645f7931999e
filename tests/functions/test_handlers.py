"""The real handlers, from the scheduled event to the API, over moto and Postgres."""

import base64
import gzip
import json
from functools import partial
from types import SimpleNamespace

import pytest
from botocore.stub import Stubber

from functions import api, fanout, migrate, runtime, storage, worker
from icelens.collection.cycles.jobs import Job
from icelens.collection.sqs import send_jobs
from icelens.errors import ConfigurationError, Unavailable
from tests.support import spark_tables
from tests.support.fleet import counts, later
from tests.support.lambdas import api_event, cold_start, context, drain, get, register_in_glue, sample, sqs_record
from tests.support.rest_server import error

NAMES = [
    "many_small_files",
    "v3_variant",
    "v3_deletion_vectors",
    "gzip_metadata",
    "manifests_zstd",
    "empty_no_snapshot",
]


@pytest.fixture
def stack(aws, new_database_url, monkeypatch):
    queue_url = aws("sqs").create_queue(QueueName="jobs")["QueueUrl"]
    monkeypatch.setenv("ICELENS_QUEUE_URL", queue_url)
    monkeypatch.setenv("ICELENS_DATABASE_URL", new_database_url("template0"))
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "glue")
    cold_start()
    assert get("/tables", 503) == {"detail": "collection store unavailable"}
    assert migrate.handler(sample("migrate"), context())["applied"][0] == "0001_initial.sql"
    yield SimpleNamespace(
        work=partial(drain, aws("sqs"), queue_url, lambda event: worker.handler(event, context())),
        add=lambda name, source: register_in_glue(
            aws("glue"), "analytics", name, spark_tables.upload(aws("s3"), source)
        ),
    )
    cold_start()


@pytest.fixture
def use_rest(rest, monkeypatch):
    def use(prefix="PYICEBERG_CATALOG__LAKE"):
        rest.secret = "s3cret"
        rest.page_size = 2
        for key, value in {"TYPE": "rest", "URI": f"{rest.url}/api/catalog", "CREDENTIAL": "id:s3cret"}.items():
            monkeypatch.setenv(f"{prefix}__{key}", value)
        cold_start()

    return use


@pytest.mark.parametrize(("discovery", "loading"), [("glue", "glue"), ("polaris", "polaris"), ("polaris", "glue")])
def test_a_cycle_from_event_to_api(stack, aws, rest, use_rest, monkeypatch, capsys, discovery, loading):
    for name in NAMES:
        stack.add(name, name)
        metadata_file = spark_tables.expected(name)["metadata_file"]
        document = (spark_tables.FOLDER / name / metadata_file).read_bytes()
        rest.register(("analytics", name), f"s3://lakehouse/spark/{name}/{metadata_file}", document)
    register_in_glue(aws("glue"), "analytics", "broken", "s3://lakehouse/gone.metadata.json")
    rest.register(("analytics", "broken"), "s3://lakehouse/gone.metadata.json", b"{}")
    if loading == "polaris":
        use_rest()
    elif discovery == "polaris":
        monkeypatch.setenv("ICELENS_CATALOG", "lake")
        monkeypatch.setenv("ICELENS_DISCOVERY_CATALOG", "polaris")
        use_rest("PYICEBERG_CATALOG__POLARIS")

    assert fanout.handler(sample("fanout"), context()) == fanout.handler(sample("fanout"), context()) == {"cycle_id": 1}
    assert counts(get("/cycles")["cycles"][0]) == (False, 7, 0, 0)
    stack.work()

    [cycle] = get("/cycles")["cycles"]
    assert counts(cycle) == (True, 7, 6, 1)
    assert cycle["discovery_source"] == discovery
    assert "reading metadata s3://lakehouse/gone.metadata.json" in get("/cycles/1/failures")["failures"][0]["error"]
    for name in NAMES:
        for view in ("status/cached", "status"):
            assert spark_tables.mismatches(get(f"/tables/analytics/{name}/{view}"), name) == {}
    assert [row["table_name"] for row in get("/tables?health_status=warning")["tables"]] == ["many_small_files"]

    capsys.readouterr()
    fanout.handler({"time": "2027-01-01T12:15:00Z"}, context())
    [metrics] = [json.loads(line) for line in capsys.readouterr().out.splitlines() if '"_aws"' in line]
    assert metrics["_aws"]["CloudWatchMetrics"][0]["Dimensions"] == [["Environment"]]
    assert metrics["CycleFailures"] == [1]
    assert metrics["WarningTables"] == [1]


def test_abandoned_cycles_do_not_count_as_completed(stack, capsys):
    stack.add("page_views", "skewed")
    fanout.handler({}, context())
    stack.work()
    for minutes in (15, 45, 75):  # with every worker dead
        capsys.readouterr()
        with later(minutes=minutes):
            fanout.handler({}, context())
    [metrics] = [json.loads(line) for line in capsys.readouterr().out.splitlines() if '"_aws"' in line]
    assert [cycle["abandoned_count"] for cycle in get("/cycles")["cycles"]] == [0, 1, 1, 0]
    assert metrics["CompletedCycleAge"][0] >= 75 * 60


def test_the_sample_events(stack):
    stack.add("page_views", "skewed")
    fanout.handler(sample("fanout"), context())
    assert worker.handler(sample("worker-sqs"), context()) == {"batchItemFailures": []}
    assert json.loads(api.handler(sample("api"), context())["body"])["tables"][0]["health_status"] == "Warning"


def test_a_manual_invoke_stores_a_snapshot_with_no_cycle(stack):
    stack.add("page_views", "skewed")
    result = worker.handler(sample("worker-manual"), context())
    assert result["outcome"] == "collected"
    assert spark_tables.mismatches(result["status"], "skewed") == {}
    assert worker.handler({"database": " Analytics", "table_name": "Page_Views "}, context())["outcome"] == "collected"
    as_in_sql = {"database": f"`{runtime.collector().catalogs.main.name}`.`analytics`", "table_name": "`page_views`"}
    assert worker.handler(as_in_sql, context())["outcome"] == "collected"
    assert "spark/skewed" in storage.handler(as_in_sql, context())["error"]  # this copy lacks its older snapshots
    error = worker.handler({"database": "analytic", "table_name": "page_view"}, context())["error"]
    assert "not found" in error and error.endswith("did you mean analytics.page_views?")
    assert get("/tables")["total_count"] == 1
    assert get("/cycles")["cycles"] == []


@pytest.mark.parametrize(
    ("payload", "cause"),
    [({"database": "a", "table": "t"}, "table_name: Field required"), ("a.t", "payload"), (None, "payload")],
)
def test_a_bad_manual_payload_names_its_fault(payload, cause):
    with pytest.raises(ConfigurationError, match=cause):
        worker.handler(payload, context())


def test_a_batch_fails_in_part_and_a_slow_table_leaves_time_for_the_rest(stack, rest, use_rest, table):
    import time

    use_rest()
    rest.tables = {("a", name): table for name in ("slow", "denied", "fine")}
    fanout.handler(sample("fanout"), context())
    rest.intercept = lambda r: (
        time.sleep(5) if r.path.endswith("slow") else error(403) if r.path.endswith("denied") else None
    )
    records = [
        sqs_record(name, Job(cycle_id=1, namespace=("a",), table_name=name).model_dump_json())
        for _, name in rest.tables
    ]
    reply = worker.handler({"Records": [*records, sqs_record("junk", "{")]}, context(seconds=4))
    assert reply == {"batchItemFailures": [{"itemIdentifier": "slow"}, {"itemIdentifier": "junk"}]}
    assert counts(get("/cycles")["cycles"][0]) == (False, 3, 1, 1)


def test_entries_that_sqs_refuses_are_sent_again(aws):
    sqs = aws("sqs")
    jobs = [Job(cycle_id=1, namespace=("a",), table_name=f"t{n}") for n in range(3)]
    failed = [
        {"Id": "1", "SenderFault": False, "Code": "InternalError"},
        {"Id": "2", "SenderFault": True, "Code": "Bad"},
    ]
    with Stubber(sqs) as stub:
        stub.add_response("send_message_batch", {"Successful": [], "Failed": failed})
        resent = {"QueueUrl": "q", "Entries": [{"Id": "1", "MessageBody": jobs[1].model_dump_json()}]}
        stub.add_response("send_message_batch", {"Successful": [], "Failed": []}, resent)
        with pytest.raises(Unavailable, match="refused 1 of 3 jobs: Bad"):
            send_jobs(sqs, "q", jobs)
        stub.assert_no_pending_responses()


def test_a_reply_past_lambdas_limit_says_how_to_page_and_gzip_gets_it_through(stack):
    with runtime.collector().database.transaction() as tx:
        tx.execute("""INSERT INTO tables (database, table_name, namespace)
                      SELECT 'a', repeat('t', 200) || n, '{a}' FROM generate_series(1, 13000) n""")
    assert "?limit=1500" in get("/tables", 413)["detail"]
    assert get("/tables?limit=1500&offset=1500")["next_offset"] == 3000
    reply = api.handler(api_event("/tables", accept_encoding="gzip"), context())
    assert len(json.loads(gzip.decompress(base64.b64decode(reply["body"])))["tables"]) == 13000


def test_the_dashboard_under_a_stage(stack):
    event = api_event("/")
    assert api.handler(event, context())["headers"]["content-type"].startswith("text/html")
    event["requestContext"]["path"] = "/dev"
    assert api.handler(event, context())["headers"]["location"] == "./dev/"


def test_a_catalog_outage_is_no_sign_of_life_and_no_secret_is_logged(
    stack, aws, rest, use_rest, monkeypatch, capsys, caplog
):
    monkeypatch.setenv(
        "ICELENS_CATALOG_SECRET_ARN", aws("secretsmanager").create_secret(Name="s", SecretString="id:hunter2")["ARN"]
    )
    use_rest()
    with caplog.at_level("DEBUG"):
        fanout.handler(sample("fanout"), context())
    output = capsys.readouterr().out
    assert "CycleFailures" in output and "CompletedCycleAge" not in output
    assert "invalid_client" in (failures := str(get("/cycles/1/failures")))
    assert "hunter2" not in output + caplog.text + failures
