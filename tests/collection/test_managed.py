from datetime import timedelta

import pytest
from botocore.stub import Stubber

from icelens.analysis.storage.breakdown import describe_storage
from icelens.analysis.surroundings.managed import overrides_of
from icelens.clock import Deadline, utc_now
from icelens.lake.catalogs.glue import GlueCatalog
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.lake.managed import open_service
from icelens.names import TableName
from tests.support.fleet import later
from tests.support.lake import DAY_MS, MIB, files

BUCKET = "arn:aws:s3tables:eu-west-1:123456789012:bucket/lake"
NAME = TableName(("db",), "t")
THIRTY_DAYS = {"retentionConfiguration": {"icebergConfiguration": {"snapshotRetentionPeriodInDays": 30}}}


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    monkeypatch.setattr("icelens.collection.cycles.managed._CALLS_A_SECOND", 1000)


def optimizer(kind, last_run=None, **configuration):
    found = {"type": kind, "configuration": {"enabled": True, **configuration}, "lastRun": last_run or {}}
    return {"databaseName": "db", "tableName": "t", "tableOptimizer": found}


def lookups(fleet):
    return [seen for seen in fleet.rest.requests if "Optimizer" in seen.headers.get("x-amz-target", "")]


def test_glues_reply_is_read_by_botocores_model():
    service = open_service({"glue.id": "123456789012"}, is_s3_tables=False, link_targets={})
    table = {"catalogId": "123456789012", "databaseName": "db", "tableName": "t"}
    reply = {
        "TableOptimizers": [
            optimizer("retention", {"eventType": "failed", "error": "no role"}, **THIRTY_DAYS),
            optimizer("compaction", enabled=False),
        ],
        "Failures": [{**table, "type": "orphan_file_deletion", "error": {"ErrorCode": "EntityNotFoundException"}}],
    }
    with Stubber(service._client) as stub:
        entries = [table | {"type": kind} for kind in ("compaction", "retention", "orphan_file_deletion")]
        stub.add_response("batch_get_table_optimizer", reply, {"Entries": entries})
        stub.add_response(
            "batch_get_table_optimizer", {"Failures": [{**table, "error": {"ErrorCode": "AccessDeniedException"}}]}
        )
        known, denied = (service.look_up([NAME], Deadline())[NAME] for _ in range(2))
    assert known.actions == ["expire_snapshots"]
    assert known.failures == {"expire_snapshots": "no role"}
    assert known.snapshot_age_ms == 30 * DAY_MS
    assert known.error is None
    assert "AccessDenied" in denied.error


@pytest.mark.parametrize("warehouse", [BUCKET, "123456789012:s3tablescatalog/lake"])
def test_s3_tables_is_read_by_botocores_model(table, warehouse):
    catalog = RestCatalog(
        "lake", {"uri": "https://catalog.example", "warehouse": warehouse, "rest.signing-region": "eu-west-1"}
    )
    compaction = {"status": "enabled", "settings": {"icebergCompaction": {"targetFileSizeMB": 128}}}
    jobs = {"icebergCompaction": compaction, "icebergSnapshotManagement": {"status": "disabled"}}
    asked = {"tableBucketARN": BUCKET, "namespace": "db", "name": "t"}
    with Stubber(catalog.managed_service._client) as stub:
        stub.add_response("get_table_maintenance_configuration", {"tableARN": BUCKET, "configuration": jobs}, asked)
        stub.add_response("get_table_maintenance_job_status", {"tableARN": BUCKET, "status": {}}, asked)
        managed = catalog.managed_service.look_up([NAME], Deadline())[NAME]
    assert overrides_of(managed) == {"write.target-file-size-bytes": str(128 * MIB)}
    assert table.append(files(30), 20).aged(9, 0).ref("kept", "tag").actions(around={"managed": managed}) == [
        "expire_snapshots"
    ]
    assert "managed_maintenance_failing" not in table.issues(around={"managed": managed})


def test_a_tag_or_a_retention_stops_s3_tables(table):
    table.aged(0).save({"location": "s3://abc--table-s3"})
    assert table.issues() == {}
    table.ref("audit", "tag").set({"history.expire.min-snapshots-to-keep": "3"})
    [issue] = table.health().issues
    assert issue.evidence["obstacles"] == ["history.expire.min-snapshots-to-keep", "tag audit"]


def test_glues_retention_counts_and_its_work_is_not_advised(glue_fleet):
    glue_fleet.table("db.t").repeat_snapshot(200, days_ago=20, days_apart=0.01).append(files(30))
    glue_fleet.rest.optimizers = [optimizer("retention", **THIRTY_DAYS)]
    glue_fleet.cycle()
    advice = glue_fleet.advice("db.t")
    [row] = glue_fleet.get("/maintenance/queue")["queue"]
    assert advice["recommended_actions"] == row["actions"] == ["rewrite_data_files"]
    assert advice["policy"]["managed_maintenance"]["snapshot_retention_hours"] == 720
    assert glue_fleet.get("/tables")["tables"][0]["issue_codes"] == ["small_files"]


def test_the_service_is_asked_daily_and_a_failure_reaches_an_unchanged_table(glue_fleet):
    for name in "tuvwxyz":
        glue_fleet.table(f"db.{name}")
    glue_fleet.cycle()
    glue_fleet.rest.optimizers = [optimizer("compaction", {"eventType": "failed", "error": "no role"})]
    glue_fleet.cycle(), glue_fleet.advice("db.t")
    assert len(lookups(glue_fleet)) == 2
    assert glue_fleet.names("?issue=managed_maintenance_failing") == []
    with later(hours=25):
        glue_fleet.cycle(), glue_fleet.cycle()
        assert len(lookups(glue_fleet)) == 4
        assert glue_fleet.names("?issue=managed_maintenance_failing") == ["db.t"]


def test_a_denied_call_means_unknown_and_the_reply_says_so(glue_fleet):
    glue_fleet.table("db.t").append(files(30))
    glue_fleet.rest.optimizers = None
    assert glue_fleet.cycle()["failed_count"] == 0
    advice = glue_fleet.advice("db.t")
    assert advice["policy"]["managed_maintenance"]["actions"] is None
    assert any("Glue's table optimizer" in text and "AccessDenied" in text for text in advice["caveats"])


def test_a_denied_call_withholds_the_expiry_until_a_retention_is_set_or_the_right_is_granted(glue_fleet):
    table = glue_fleet.table("db.t").repeat_snapshot(200, days_ago=30, days_apart=0.01).aged(0)
    glue_fleet.rest.optimizers = None
    glue_fleet.cycle()
    assert "Grant glue:GetTable" in glue_fleet.advice("db.t")["plan"]["expire_snapshots"]["reason"]
    assert glue_fleet.get("/maintenance/queue")["queue"] == []
    assert glue_fleet.get("/tables")["tables"][0]["issue_codes"] == ["expirable_snapshots"]

    table.set({"icepack.max_snapshot_age_days": "10"})
    assert "expire_snapshots" in glue_fleet.advice("db.t")["recommended_actions"]
    table.set({"icepack.max_snapshot_age_days": None})
    glue_fleet.rest.optimizers = []
    assert "expire_snapshots" in glue_fleet.advice("db.t")["recommended_actions"], "the stored denial is not believed"


@pytest.mark.parametrize(
    ("code", "status", "says"),
    [
        ("AccessDeniedException", 400, "Grant glue:GetTable"),
        ("InternalServiceException", 500, "could not be asked just now"),
        ("503", 503, "could not be asked just now"),
        ("UnknownOperationException", 400, None),
    ],
)
def test_what_each_fault_of_glue_means_for_the_expiry(table, code, status, says):
    service = open_service({}, is_s3_tables=False, link_targets={})
    with Stubber(service._client) as stub:
        stub.add_client_error("batch_get_table_optimizer", code, http_status_code=status)
        managed = service.look_up([NAME], Deadline())[NAME]
    reason = table.aged(30, 20, 0).advice(around={"managed": managed}).plan.expire_snapshots.reason
    assert says in reason if says else reason is None


def test_a_failed_call_keeps_the_retention_that_was_known(glue_fleet):
    glue_fleet.table("db.t").aged(20, 0)
    glue_fleet.rest.optimizers = [optimizer("retention", **THIRTY_DAYS)]
    glue_fleet.cycle()
    glue_fleet.rest.optimizers = None
    with later(hours=25):
        glue_fleet.cycle()
        assert len(lookups(glue_fleet)) == 2
        assert glue_fleet.advice("db.t")["statements"] == []


def ask_glue(catalog, *optimizers, about=None):
    with Stubber(catalog.managed_service._client) as stub:
        entries = [(about or {}) | {"type": kind} for kind in ("compaction", "retention", "orphan_file_deletion")]
        stub.add_response("batch_get_table_optimizer", {"TableOptimizers": optimizers}, about and {"Entries": entries})
        return catalog.managed_service.look_up([NAME], Deadline())[NAME]


@pytest.mark.parametrize(
    "link",
    [
        {"TargetTable": {"CatalogId": "9", "DatabaseName": "theirs", "Name": "t"}},
        {"CatalogId": "9", "DatabaseName": "theirs"},
    ],
)
def test_a_resource_link_is_asked_about_by_its_target(link):
    catalog = GlueCatalog("lake", {})
    entry = {"Name": "t", "Parameters": {"table_type": "ICEBERG", "metadata_location": "s3://b/m.json"}, **link}
    with Stubber(catalog.client) as stub:
        stub.add_response("get_table", {"Table": entry})
        catalog.open_table(NAME, Deadline())
    target = {"catalogId": "9", "databaseName": "theirs", "tableName": "t"}
    assert ask_glue(catalog, optimizer("compaction") | target, about=target).actions == ["rewrite_data_files"]


@pytest.mark.parametrize(("days_ago", "is_news"), [(1, True), (30, False)])
def test_a_compaction_that_glue_suspended_is_an_issue_and_is_advised(table, days_ago, is_news):
    last_run = {"eventType": "failed", "error": "no role", "endTimestamp": utc_now() - timedelta(days=days_ago)}
    around = {"managed": ask_glue(GlueCatalog("lake", {}), optimizer("compaction", last_run, enabled=False))}
    assert ("managed_maintenance_failing" in table.append(files(30)).issues(around=around)) == is_news
    assert "rewrite_data_files" in table.actions(around=around)


def test_a_retention_that_deletes_no_files_is_said_to(table):
    keeping = optimizer("retention", retentionConfiguration={"icebergConfiguration": {"cleanExpiredFiles": False}})
    report = table.aged(0).report(around={"managed": ask_glue(GlueCatalog("lake", {}), keeping)})
    assert "cleanExpiredFiles" in describe_storage(report.table).notes[0]


def test_a_table_bucket_is_named_in_its_own_partition():
    service = open_service({"glue.id": "123456789012:s3tablescatalog/lake", "client.region": "cn-north-1"}, True, {})
    asked = {
        "tableBucketARN": "arn:aws-cn:s3tables:cn-north-1:123456789012:bucket/lake",
        "namespace": "db",
        "name": "t",
    }
    with Stubber(service._client) as stub:
        stub.add_client_error("get_table_maintenance_configuration", "Refused", expected_params=asked)
        assert "Refused" in service.look_up([NAME], Deadline())[NAME].error
