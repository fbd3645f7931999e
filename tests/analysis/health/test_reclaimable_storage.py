import pytest

from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import from_millis
from tests.support.lake import DAY_MS, FULL, among, files

CODE = "reclaimable_storage"
GIB = 1 << 30


def overwritten(table, *days_ago, count=1):
    for days in days_ago:
        table.overwrite(files(count, FULL), days)
    return table


@pytest.mark.parametrize(
    ("days_ago", "count", "severity"),
    [((90, 0), 4, None), ((10, 9, 8), 1, "warning"), ((10, 9, 6.5), 1, None), ((10, 9, 8), 100, "critical")],
)
def test_only_what_is_two_days_past_retention_counts(table, days_ago, count, severity):
    overwritten(table, *days_ago, count=count)
    assert table.issues(around=table.accounted()).get(CODE) == severity
    assert table.issues() == {}


def test_expiry_fixes_it_and_says_what_it_frees(table):
    advice = overwritten(table, 10, 9, 8).advice(around=table.accounted(), maintenance_cadence_hours=500)
    plan = advice.plan.expire_snapshots
    assert advice.remedies[0].actions == ["expire_snapshots"]
    assert plan.reason is None
    assert plan.freed.content.bytes == GIB
    assert "1 GiB" in plan.summary
    assert "saves $0.02 a month" in plan.summary


def test_the_message_says_why_the_expiry_frees_another_amount(table):
    report = overwritten(table, 10, 9, 8, 6).report(around=table.accounted())
    [issue] = report.health.issues
    assert issue.evidence["reclaimable_bytes"] // FULL == 2
    assert report.recommendation.plan.expire_snapshots.freed.content.bytes == 3 * FULL
    assert issue.message.startswith("1 GiB in snapshots over two days past")
    assert "under two days past the retention" in issue.message


def test_protected_snapshots_raise_nothing_and_show_their_cost(table):
    table.append(files(4, FULL), 10, {"flink.job-id": "paused"})
    report = overwritten(table, 9, 8, 0).report(around=table.accounted())
    plan = report.recommendation.plan.expire_snapshots
    assert report.health.issues == []
    assert plan.protected_bytes // FULL == 5
    assert "icelens.writer_state_days" in plan.reason


def test_figures_from_before_a_commit_and_an_expiry_claim_nothing_that_is_gone(table):
    accounted = overwritten(table, 10, 9, 8).accounted()
    assert table.append(files(1)).issues(around=accounted) == {CODE: "warning"}
    assert table.expire({1001, 1002}).report(around=accounted).storage.reclaimable_bytes == 0
    assert table.expire({1003}).report(around=accounted).storage.live is None


def test_orphans_get_a_remedy_for_a_person_and_no_statement(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", 2 * GIB, days_ago=5)
    advice = table.advice(around=table.accounted(audits=True))
    [remedy] = advice.remedies
    assert advice.statements == []
    assert remedy.actions == ["remove_orphan_files"]
    assert "remove_orphan_files" in remedy.sql and "dry_run" not in remedy.sql


@pytest.fixture
def with_orphans(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", 2 * GIB, days_ago=5)
    return table


@pytest.mark.parametrize("neighbours", [None, among(gap="a listing failed", is_passing=True)])
def test_a_temporary_doubt_withholds_the_statement_and_keeps_the_issue(with_orphans, neighbours):
    remedy = with_orphans.remedy(CODE, around=with_orphans.accounted(audits=True) | {"neighbours": neighbours})
    assert remedy.sql is None
    assert "withheld" in remedy.text


@pytest.mark.parametrize(
    ("properties", "options"),
    [
        ({"compaction_skip": "true"}, {}),
        ({"icepack.maintenance_enabled": "false"}, {}),
        ({}, {"maintenance_opt_in": True}),
        ({}, {"maintenance_allowlist": ["other"]}),
    ],
)
def test_a_policy_that_turns_maintenance_off_withholds_all_deleting_sql(with_orphans, properties, options):
    with_orphans.set(properties)
    assert with_orphans.remedy(CODE, around=with_orphans.accounted(audits=True), **options).sql is None
    with_orphans.repeat_snapshot(400, days_ago=4, days_apart=0.01)
    assert with_orphans.remedy("metadata_size", thresholds={"metadata_warning_bytes": 50_000}, **options).sql is None


def test_beside_a_streaming_writer_only_the_orphans_from_well_before_its_last_commit_go(with_orphans):
    with_orphans.aged(10, summary={"redpanda.commit-metadata": "{}"}).with_files_on_disk()
    assert with_orphans.issues(around=with_orphans.accounted(audits=True)) == {}
    with_orphans.place("data/older.parquet", 3 * GIB, days_ago=15)
    report = with_orphans.report(around=with_orphans.accounted(audits=True))
    cutoff = from_millis(with_orphans.snapshot["timestamp-ms"] - 3 * DAY_MS)
    assert report.storage.reclaimable_bytes == 3 * GIB
    assert f"older_than => TIMESTAMP '{cutoff:%Y-%m-%d %H:%M:%S}" in report.recommendation.remedies[0].sql


def test_a_dry_run_fixes_nothing(table):
    table.aged(20, 10, 0).with_files_on_disk().place("data/left.parquet", 200 * GIB, days_ago=5)
    report = table.report(around=table.accounted(audits=True))
    assert report.recommendation.recommended_actions == ["expire_snapshots", "remove_orphan_files"]
    assert report.health.issue_codes() == [CODE]
    assert report.recommendation.cures == []


def test_a_neighbours_files_are_not_reclaimable(table):
    table.place("inner/data/theirs.parquet", 2 * GIB, days_ago=5)
    inner = among(Location("db", "inner", f"{table.location}/inner/"))
    assert list(table.issues(around=table.accounted(audits=True) | {"neighbours": inner})) == ["shared_location"]


def test_old_metadata_gets_its_property(table):
    table.place("metadata/old.metadata.json", 2 * GIB, days_ago=5)
    assert "write.metadata.delete-after-commit.enabled" in table.remedy(CODE, around=table.accounted(audits=True)).text


def test_iceberg_1_0_never_deletes_orphans(with_orphans):
    audited = with_orphans.accounted(audits=True)
    assert "prefix_mismatch_mode => 'ERROR'" in with_orphans.remedy(CODE, around=audited).sql
    assert "prefix_mismatch_mode" not in with_orphans.remedy(CODE, around=audited, iceberg_release="1.1").sql
    [remedy] = with_orphans.advice(around=audited, iceberg_release="1.0").remedies
    assert (remedy.code, remedy.sql) == ("maintenance_blocked", None)
    assert "Iceberg 1.1" in remedy.text
