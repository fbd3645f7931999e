"""`icelens.delete_orphans`: when a scheduler's statements delete orphans, and how the store learns that they have."""

import re
from datetime import datetime, timedelta

import pytest
import time_machine

from icelens.clock import from_millis, to_millis, utc_now
from icelens.names import EngineName
from tests.support.commands import in_process
from tests.support.lake import FULL, MIB, Table, among, files

KEY = "icelens.delete_orphans"
RELEASE = {"iceberg_release": "1.1"}


def littered(table, orphan_bytes=4 * FULL):
    table.set({KEY: "true"}).append(files(1)).with_files_on_disk().place("data/left.parquet", orphan_bytes, days_ago=30)
    return table


def deletions(advice):
    """The statements that delete orphans. Each statement's flag must agree with its SQL."""
    assert all(each.dry_run == ("dry_run" in each.sql) for each in advice.statements)
    return [each.sql for each in advice.statements if each.action == "remove_orphan_files" and not each.dry_run]


def cutoff_of(sql):
    return datetime.fromisoformat(re.search(r"older_than => TIMESTAMP '(.*\+00:00)'", sql)[1])


def rule(pattern, properties):
    return {"tables": [pattern], "properties": properties}


def test_the_deletion_is_due_alone_and_its_cutoff_stays_three_days_before_the_audit(table):
    around = littered(table).accounted(audits=True)
    for days in (0, 7):
        advice = table.advice(around=around, now=utc_now() + timedelta(days=days), **RELEASE)
        [sql] = deletions(advice)
        lead = around["storage"].audit.started_at - cutoff_of(sql)
        assert timedelta(days=3) <= lead < timedelta(days=3, milliseconds=1)
        assert (advice.recommended_actions, advice.cures) == (["remove_orphan_files"], ["reclaimable_storage"])
        assert advice.gain.bytes_freed == 4 * FULL
    late = table.advice(around=around, now=utc_now() + timedelta(days=8.1), **RELEASE)
    assert not deletions(late)
    assert "in the last eight days" in late.plan.remove_orphan_files.reason


@pytest.mark.parametrize(
    ("properties", "options", "problem"),
    [
        ({}, {"iceberg_release": None}, "ICELENS_ICEBERG_RELEASE"),
        ({}, {"iceberg_release": "1.0"}, "needs Iceberg 1.1"),
        ({}, {"maintenance_allowlist": None}, "not enrolled"),
        ({"icelens.engine": "trino"}, {}, "only in Spark"),
        ({"icelens.engine": "athena"}, {}, "only in Spark"),
        ({"icelens.delete_orphan": "false"}, {}, "misspelling"),
        ({"ICELENS.DELETE_ORPHANS": "false"}, {}, "set twice"),
        ({KEY: "flase"}, {"policy": [rule("*", {KEY: "true"})]}, "true or false"),
        ({KEY: "false"}, {"policy": [rule("*", {KEY: "true"})]}, None),
        ({}, {"policy": [rule("db.*", {KEY: "false"}), rule("*", {KEY: "true"})]}, None),
        ({"icepack.maintenance_enabled": "false"}, {}, "not enrolled"),
    ],
)
def test_what_turns_the_deletion_off_and_is_reported(table, properties, options, problem):
    littered(table).set(properties)
    advice = table.advice(around=table.accounted(audits=True), **RELEASE | options)
    assert not deletions(advice)
    assert [problem in each.message for each in advice.policy.problems] == ([True] if problem else [])


def test_the_remedy_stays_where_the_release_is_not_set(table):
    remedy = littered(table).remedy("reclaimable_storage", around=table.accounted(audits=True))
    assert remedy.statements[-1].deletes


@pytest.mark.parametrize(
    ("around", "reason"),
    [
        ({"neighbours": None}, "No other table was looked at"),
        ({"neighbours": among(gap="db.hidden is denied")}, "db.hidden"),
        ({"outage": "the store is down"}, "the store is down"),
        ({"engine": EngineName.TRINO}, "Trino cannot list"),
    ],
)
def test_the_remedys_guards_withhold_it(table, around, reason):
    advice = littered(table).advice(around=table.accounted(audits=True) | around, **RELEASE)
    assert not deletions(advice)
    assert reason in advice.plan.remove_orphan_files.reason


def test_the_last_audit_must_have_succeeded_and_found_only_the_tables_own_orphans(table):
    def reason(around):
        advice = table.advice(around=around, **RELEASE)
        assert not deletions(advice)
        return advice.plan.remove_orphan_files.reason

    record = littered(table).accounted(audits=True)["storage"]
    assert "The last audit failed" in reason({"storage": record._replace(audit_error="access denied")})
    assert "has not been audited" in reason(table.accounted())
    table.place("data/left.parquet", FULL, days_ago=2.9)
    assert "found no orphans" in reason(table.accounted(audits=True))
    table.place("exports/report.csv", 10, days_ago=30)
    assert "did not make" in reason(table.accounted(audits=True))


def test_a_paused_sink_moves_the_cutoff_and_its_pending_files_are_no_work(table):
    flink = {"flink.job-id": "a", "flink.operator-id": "b", "flink.max-committed-checkpoint-id": "1"}
    table.set({KEY: "true"}).append(files(1), 10, flink).with_files_on_disk()
    table.place("data/pending.parquet", MIB, days_ago=10)
    assert not deletions(table.advice(around=table.accounted(audits=True), **RELEASE))
    table.place("data/left.parquet", 2 * MIB, days_ago=20)
    advice = table.advice(around=table.accounted(audits=True), **RELEASE)
    assert cutoff_of(*deletions(advice)) <= utc_now() - timedelta(days=13)
    assert advice.gain.bytes_freed == 2 * MIB


@pytest.mark.parametrize(
    ("properties", "policy", "reason"),
    [
        ({"icelens.writer_state_days": "90d"}, [], "cannot be understood"),
        ({"icelens.writer_state_weeks": "13"}, [], "misspelling"),
        ({}, [rule("lake.db.*", {"icelens.writer_state_days": "90"})], "misses the table"),
        ({}, [rule("lake.db.*", {KEY: "false"})], "misses the table"),
        ({"icepack.maintenance_enabled": "true"}, [rule("lake.db.*", {"compaction_skip": "true"})], "misses the table"),
    ],
)
def test_a_setting_that_was_meant_to_spare_a_long_paused_sink_withholds_the_deletion(table, properties, policy, reason):
    flink = {"flink.job-id": "a", "flink.operator-id": "b", "flink.max-committed-checkpoint-id": "1"}
    table.set({KEY: "true"} | properties).append(files(1), 40, flink).with_files_on_disk()
    table.place("data/pending.parquet", 4 * FULL, days_ago=40)
    advice = table.advice(around=table.accounted(audits=True), policy=policy, **RELEASE)
    assert not deletions(advice)
    assert reason in advice.plan.remove_orphan_files.reason
    assert [remedy.statements for remedy in (*advice.remedies, *advice.storage_remedies)] == [[], []]
    assert [task.kind for task in advice.tasks] == ["blocked"]


@pytest.mark.parametrize(("orphan_bytes", "hours"), [(MIB, 7 * 24), (4 * FULL, 20)])
def test_after_a_deletion_orphans_that_raise_an_issue_wait_only_for_the_cadence(table, orphan_bytes, hours):
    around = littered(table, orphan_bytes).accounted(audits=True)
    audit = around["storage"].audit
    audit.removal_seen_ms = to_millis(audit.started_at)
    due_at = from_millis(audit.removal_seen_ms) + timedelta(hours=hours)
    waiting = table.report(around=around, now=due_at - timedelta(minutes=1), **RELEASE)
    assert not deletions(waiting.recommendation)
    assert waiting.holds_until <= due_at
    assert (waiting.recommendation.skip_reasons == ["recent_success"]) == bool(waiting.health.issues)
    assert deletions(table.advice(around=around, now=due_at, **RELEASE))


def test_a_script_audits_the_table_by_itself_and_looks_for_neighbours_beyond_its_pattern(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    monkeypatch.setenv("ICELENS_ICEBERG_RELEASE", "1.7")
    monkeypatch.setenv("ICELENS_MAINTENANCE_ALLOWLIST", "*")
    table = rest.tables["db", "t"] = littered(Table(tmp_path / "t"), orphan_bytes=MIB)
    commands = (("scan", "db.t", "--sql"), ("recommend", "db.t"))
    for command in commands:
        assert re.search(
            r"remove_orphan_files\(\s+table => \S+\s+older_than => TIMESTAMP '.*'\s+\)", in_process(*command)
        )
    importer = rest.tables["other", "importer"] = Table(tmp_path / "importer")
    importer.append(files(1, path=f"file://{table.location}/data/left.parquet"))
    for command in commands:
        assert "CALL" not in in_process(*command)


@pytest.mark.parametrize(
    ("is_scheduled", "nights_due", "is_stalled"), [(True, [0], False), (False, [0, 1, 2, 3], True)]
)
def test_the_queue_learns_of_the_run_from_an_early_audit(fleet, is_scheduled, nights_due, is_stalled):
    """The table gets a new orphan every day, and sets the property only after its weekly audit."""
    fleet.configure(**RELEASE, maintenance_allowlist=["*"])
    table = littered(fleet.table("db.t"), orphan_bytes=MIB).set({KEY: "false"})
    table.commit({"operation": "replace", "manifests-replaced": "2"})  # it has been maintained before
    found = []
    with time_machine.travel(utc_now()) as clock:
        fleet.cycle()
        fleet.account()
        fleet.sql("UPDATE storage SET audit_due_at = audited_at + interval '7 days'")
        table.set({KEY: "true"})
        fleet.cycle()
        for night in range(4):
            if queue := fleet.get("/maintenance/queue")["queue"]:
                found.append(night)
                assert queue[0]["actions"] == ["remove_orphan_files"]
                assert queue[0]["gain"]["bytes_freed"] // MIB == night + 1
                if is_scheduled:
                    table.place("data/left.parquet").unlink()
            clock.shift(timedelta(days=1))
            table.place(f"data/left-{night}.parquet", MIB, days_ago=3.01)
            fleet.cycle()
            clock.shift(timedelta(minutes=20))
            fleet.account()
        assert found == nights_due
        assert bool(fleet.get("/maintenance/queue?stalled=true")["queue"]) == is_stalled
        clock.shift(timedelta(days=4.1))
        fleet.cycle()
        assert len(fleet.get("/maintenance/queue")["queue"]) == 1


def test_after_an_expiry_the_deletion_takes_the_dry_runs_place_and_adds_its_gain(table):
    littered(table.append(files(3), 60).overwrite(files(1), 50), orphan_bytes=MIB)
    report = table.report(around=table.accounted(audits=True), **RELEASE)
    steps = [(each.action, each.dry_run) for each in report.recommendation.statements]
    assert steps == [("expire_snapshots", False), ("remove_orphan_files", False)]
    assert report.recommendation.gain.bytes_freed == report.storage.reclaimable_bytes > 4 * MIB


@pytest.mark.parametrize("deletes", [True, False])
def test_beside_an_expiry_a_deletion_brings_the_audit_forward_and_a_dry_run_does_not(fleet, deletes):
    fleet.configure(**RELEASE, maintenance_allowlist=["*"])
    littered(fleet.table("db.t").aged(60, 50), orphan_bytes=MIB).set({KEY: str(deletes)})
    with time_machine.travel(utc_now()) as clock:
        fleet.cycle()
        fleet.account()
        fleet.sql("UPDATE storage SET audit_due_at = audited_at + interval '7 days'")
        [row] = fleet.get("/maintenance/queue")["queue"]
        assert row["actions"] == ["expire_snapshots", "remove_orphan_files"]
        audit = fleet.get("/tables/db/t/storage")["audit"]
        clock.shift(timedelta(hours=21))
        fleet.account()
        assert (fleet.get("/tables/db/t/storage")["audit"] != audit) == deletes
