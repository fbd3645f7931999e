"""Checks on random tables that following the advice clears the issues that health raises."""

import re
import tempfile
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from icelens.analysis.health import CHECKS
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action
from tests.support.lake import DAY_MS, FULL, MIB, File, Table, files, position_deletes, spread
from tests.support.procedures import follow

# Low enough that small tables raise every issue.
THRESHOLDS = {
    "small_files_warning_count": 6,
    "large_files_warning_count": 2,
    "delete_files_warning_count": 2,
    "dangling_deletes_warning_count": 2,
    "deleted_records_warning_count": 50,
    "manifests_warning_count": 6,
    "expirable_snapshots_warning_count": 2,
    "over_partitioned_count": 8,
}
# The random tables are too small for these issues, or have no storage accounting or sort order.
CURED_IN_THEIR_OWN_TESTS = {
    "erasure_overdue",
    "maintenance_blocked",
    "metadata_size",
    "pinned_storage",
    "reclaimable_storage",
    "unclustered",
}
OPTIONS = {"thresholds": THRESHOLDS, "maintenance_cadence_hours": 0}
# Each of these properties holds back some of the maintenance.
OBSTACLES = [
    {"gc.enabled": "false"},
    {"schema.name-mapping.default": "[]"},
    {"history.expire.max-snapshot-age-ms": f"{DAY_MS} "},
    {"icepack.target_file_size_bytes": str(MIB)},
    {"icepack.max_snapshot_age_days": "90"},
    {"icepack.delete_file_threshold": "500"},
    {"icepack.min_input_files": "500"},
    {"compaction_skip": "true"},
    {"delta-version": "1"},
]
STEPS = ["append"] * 4 + ["scoped"] * 3 + ["unscoped", "equality", "global", "rewrite", "scatter", "stream", "tag"]


def random_table(folder, draw):
    """Build a table from up to twelve random steps, each more recent than the one before."""
    table = Table(folder).set({"write.delete.granularity": draw(st.sampled_from(["file", "partition"]))})
    is_always_partitioned = draw(st.booleans())
    days_ago = draw(st.sampled_from([1, 12, 60]))
    table.append(files(1, FULL), days_ago)
    for step in draw(st.lists(st.sampled_from(STEPS), min_size=1, max_size=12)):
        days_ago *= 0.85
        partition = draw(st.sampled_from("ab"))
        count = draw(st.integers(1, 8))
        data = [file for file in table.live_files() if not file.content]
        some = draw(st.lists(st.sampled_from(data), min_size=1, unique=True))
        match step:
            case "append":
                size = draw(st.sampled_from([MIB, 100 * MIB, 370 * MIB, FULL, 3 * FULL]))
                table.append(files(count, size, partition=partition), days_ago)
            case "scoped":
                table.append([position_deletes(file, draw(st.sampled_from([1, 40]))) for file in some], days_ago)
            case "unscoped" | "equality":
                content = 1 if step == "unscoped" else 2
                table.append(files(count, 1000, partition=partition, content=content, records=30), days_ago)
            case "global" if not is_always_partitioned:
                table.append(files(count, 1000, content=2), days_ago, spec_id=1)
            case "rewrite":
                table.rewrite(some, [replace(file, path=File().path) for file in some], days_ago)
            case "scatter":
                table.append(spread(12), days_ago)
            case "stream":
                table.aged(days_ago, summary={"flink.job-id": "a"})
            case "tag":
                table.ref(f"tag{count}", "tag")
    return table.always_partitioned() if is_always_partitioned else table


def test_following_the_advice_once_clears_every_issue_that_it_claims_to_cure():
    cured = Counter()

    @settings(max_examples=150)
    @given(st.data())
    def check(data):
        with tempfile.TemporaryDirectory() as folder:
            table = random_table(folder, data.draw)
            advice = table.advice(**OPTIONS)
            assert [remedy.code for remedy in advice.remedies] == list(table.issues(**OPTIONS))
            by_actions = {remedy.code for remedy in advice.remedies if remedy.actions}
            for remedy in advice.remedies:
                assert set(remedy.actions) <= set(advice.recommended_actions), remedy
                assert remedy.actions or remedy.sql or remedy.code == "stale_data", remedy  # only its writer cures that
            follow(table, advice)
            assert set(table.issues(**OPTIONS)) <= {"over_partitioned", "stale_data"}
            cured.update(by_actions)

    check()
    assert set(cured) == {check.code for check in CHECKS if check.needs_maintenance} - CURED_IN_THEIR_OWN_TESTS


@settings(max_examples=100)
@given(st.data())
def test_a_remedy_that_is_not_being_run_names_what_is_in_the_way(data):
    with tempfile.TemporaryDirectory() as folder:
        obstacle = data.draw(st.sampled_from(OBSTACLES))
        advice = random_table(folder, data.draw).set(obstacle).advice(**OPTIONS)
    [key] = obstacle
    named = {"schema.name-mapping.default": "add_files", "delta-version": "mirror"}.get(key, key)
    for remedy in advice.remedies:
        is_being_run = remedy.actions and set(remedy.actions) <= set(advice.recommended_actions)
        assert is_being_run or remedy.sql or named in remedy.text or remedy.code == "stale_data", remedy
        assert remedy.sql not in [statement.sql for statement in advice.statements]


def test_the_worst_issue_sets_the_label(table):
    health = table.append(files(20)).set({"padding": "x" * 50 * MIB}).health()
    assert health.health_status == "Critical"
    assert [issue.code for issue in health.issues] == ["metadata_size", "small_files"]


def test_a_summary_that_disagrees_puts_the_plan_in_doubt(table):
    caveats = table.append(files(5), summary={"total-records": "100"}).advice().caveats
    assert "may be wrong" in caveats[0]
    assert re.search(r"total-records\D+100\D+500\b", caveats[0])


def test_no_two_checks_share_a_threshold_and_every_action_has_a_kind():
    names = [name for check in CHECKS for name in check.thresholds.model_fields]
    assert len(names) == len(set(names))
    assert sorted(REWRITES + DELETING_ACTIONS) == sorted(Action)
