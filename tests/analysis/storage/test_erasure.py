from dataclasses import replace
from datetime import timedelta

import pytest

from icelens.analysis.advice.ranking import rank
from icelens.analysis.policy.rules import MergedProperties, merge_properties
from icelens.clock import utc_now
from tests.support.lake import FULL, File, Table, files, position_deletes

KEY = "icelens.erase_within_days"
FLINK = {"flink.job-id": "a", "flink.operator-id": "b", "flink.max-committed-checkpoint-id": "1"}


def totals(table, operation, **counters):
    live = table.live_files()
    counts = {"total-data-files": sum(not each.content for each in live), **counters}
    counts["total-delete-files"] = len(live) - counts["total-data-files"]
    return {"operation": operation} | {key.replace("_", "-"): str(count) for key, count in counts.items()}


def append(table, days_ago, **summary):
    table.add_manifest([file := File(FULL)])
    table.commit(totals(table, "append") | summary, days_ago)
    return file


def delete_from(table, file, days_ago, replaces=False):
    table.manifests = table.manifests[:-1] if replaces else table.manifests
    table.add_manifest([position_deletes(file, vector=replaces)])
    table.commit(totals(table, "delete", added_delete_files=1, removed_delete_files=int(replaces)), days_ago)


def write_anew(table, days_ago, operation="overwrite"):
    table.manifests = []
    table.add_manifest([File(FULL)])
    table.commit(totals(table, operation, deleted_data_files=1), days_ago)


def erasure(table, **around):
    return table.report(around=table.accounted(audits=True) | around).storage.erasure


def days_since(moment):
    return moment and round((utc_now() - moment) / timedelta(days=1))


def blockers(table, **around):
    return {each.name or each.kind: days_since(each.deleted_since) for each in erasure(table, **around).held_by}


def remembered(table):
    judged = table.report().table
    return {"commit_cadence": judged.commit_cadence, "deletions": judged.deleted_rows.remember()}


@pytest.fixture
def first(table):
    return append(table.set({KEY: "30"}), days_ago=100)


def test_with_nothing_deleted_the_time_is_the_audits_start(table, first):
    assert table.report(around=table.accounted()).storage.erasure.erased_before is None
    write_anew(table.ref("old", "tag"), 50, "replace")
    storage = table.with_files_on_disk().report(around=table.accounted(audits=True)).storage
    assert abs(storage.erasure.erased_before - storage.audit.audited_at) < timedelta(milliseconds=1)
    assert storage.erasure.held_by == []
    assert "erasure_overdue" not in table.issues()


@pytest.mark.parametrize(
    ("days_ago", "properties", "is_due"),
    [
        (14, {}, False),
        (16, {}, True),
        (7, {"icepack.max_snapshot_age_days": "20"}, False),
        (9, {"icepack.max_snapshot_age_days": "20"}, True),
    ],
)
def test_one_delete_is_applied_in_time_whatever_the_gain(table, first, days_ago, properties, is_due):
    delete_from(table.set(properties), first, days_ago)
    assert ("rewrite_data_files" in table.actions()) == is_due
    assert not is_due or "'delete-file-threshold', '1'" in table.sql("rewrite_data_files")
    assert "erasure_overdue" not in table.issues()
    assert days_since(erasure(table.with_files_on_disk()).erased_before) == days_ago


def test_a_table_without_a_deadline_gets_the_date_and_nothing_else(table):
    delete_from(table, append(table, 100), 60)
    assert days_since(erasure(table.with_files_on_disk()).erased_before) == 60
    assert "rewrite_data_files" not in table.actions()
    assert table.facts().plans.when_erasing is None
    assert "erasure_overdue" not in table.issues()


@pytest.mark.parametrize("engine", ["spark", "trino"])
def test_an_overdue_delete_is_critical_and_its_work_goes_first(table, first, engine, tmp_path):
    delete_from(table, first, 31)
    report = table.report(engine=engine)
    assert table.issues()["erasure_overdue"] == "critical"
    assert "erasure_overdue" in report.recommendation.cures
    nearing = Table(tmp_path / "nearing").set({KEY: "30"})
    delete_from(nearing, append(nearing, 100), 16)
    neglected = Table(tmp_path / "neglected").append(files(2000))
    reports = [report, nearing.report(), neglected.report()]
    ranks = [rank(each.table, each.recommendation, each.health) for each in reports]
    assert ranks[0] > ranks[1] > ranks[2] > (1, 0)


def test_an_unknown_age_shows_no_time_warns_and_is_due_at_once_unless_it_is_remembered(table, first):
    delete_from(table, first, 8)
    memory = remembered(table)
    append(table, 7)
    table.expire([1001, 1002]).with_files_on_disk()
    assert table.issues()["erasure_overdue"] == "warning"
    assert "rewrite_data_files" in table.actions()
    assert blockers(table)["deletes"] is None
    assert "erasure_overdue" not in table.issues(around=memory)
    assert "rewrite_data_files" not in table.actions(around=memory)
    assert blockers(table, **memory)["deletes"] == 8


def test_a_vector_that_replaces_another_keeps_the_older_time(table, first):
    delete_from(table, first, 20)
    delete_from(table, first, 1, replaces=True)
    assert blockers(table)["deletes"] == 20
    memory = remembered(table)
    table.expire([1001, 1002])
    assert (blockers(table)["deletes"], blockers(table, **memory)["deletes"]) == (None, 20)


def test_the_store_dates_a_later_delete_once_the_oldest_is_applied(table, first):
    second = append(table, 99)
    delete_from(table, first, 20)
    delete_from(table, second, 10)
    append(table, 9)
    memory = remembered(table)
    table.rewrite([first], [File(FULL)], days_ago=8).snapshot["summary"] |= totals(table, "replace")
    table.expire([1001, 1002, 1003, 1004])
    assert blockers(table, **memory)["deletes"] == 10


def test_commits_that_nobody_saw_may_have_deleted_rows(table, first):
    memory = remembered(table.ref("kept", "tag"))
    write_anew(table, 40)
    append(table, 20)
    table.expire([1002])
    assert blockers(table, **memory)["kept"] == 100
    assert blockers(table)["kept"] == 100
    assert table.issues(around=memory)["erasure_overdue"] == "warning"


def test_the_memory_of_a_table_that_was_set_back_is_not_believed(table, first):
    append(table, 50)
    append(table, 49)
    memory = remembered(table)
    table.roll_to(1001).expire([1002, 1003])
    del table.history[1002], table.history[1003]
    delete_from(table, first, 40)
    table.add_manifest([File(FULL)])
    table.commit(totals(table, "append"), 39, snapshot_id=7).expire([1001, 1002])
    assert blockers(table, **memory)["deletes"] is None


def test_a_long_history_is_remembered_in_little_room_and_never_too_late(table, first):
    for number in range(130):
        write_anew(table, 99 - number / 2)
    judged = table.report().table
    memory = remembered(table)
    assert len(memory["deletions"].snapshots) <= 100
    table.expire([1001])
    later = table.report(around=memory).table.deleted_rows.by_snapshot
    assert all(later[index - 1] <= since for index, since in judged.deleted_rows.by_snapshot.items() if index)


@pytest.mark.parametrize("kind", ["tag", "branch"])
def test_the_remedy_names_the_ref_that_is_in_the_way(table, first, kind):
    write_anew(table.ref("year_end", kind), 31)
    assert blockers(table.with_files_on_disk()) == {"year_end": 31}
    assert table.issues()["erasure_overdue"] == "critical"
    remedy = table.remedy("erasure_overdue")
    assert f"{kind} year_end" in remedy.text
    assert [(each.sql.partition(" DROP ")[2], each.deletes) for each in remedy.statements] == [
        (f"{kind.upper()} `year_end`", True)
    ]


def test_no_statement_drops_a_branch_with_rows_of_its_own(table, first):
    append(table, 40, **FLINK)
    table.ref("ingest", "branch").roll_to(1001)
    remedy = table.remedy("erasure_overdue")
    assert "branch ingest" in remedy.text
    assert remedy.statements == []


def test_a_vector_over_a_partitions_delete_keeps_its_time(table, first):
    table.add_manifest([replace(position_deletes(first), target=None)])
    table.commit(totals(table, "delete", added_delete_files=1), 60).save({"format-version": 3})
    table.add_manifest([position_deletes(first, vector=True)])
    table.commit(totals(table, "delete", added_delete_files=1), 1)
    assert blockers(table)["deletes"] == 60
    table.manifests = [table.manifests[0], table.manifests[2]]
    table.commit(totals(table, "replace", removed_delete_files=1, removed_position_delete_files=1))
    assert blockers(table)["deletes"] == 60


def test_the_memory_outlives_the_newest_snapshot(table, first):
    delete_from(table, first, 8)
    append(table, 7)
    append(table, 6)
    memory = remembered(table.roll_to(1003).save({"last-sequence-number": 4}))
    assert blockers(table.expire([1001, 1002, 1004]), **memory)["deletes"] == 8


def test_a_failed_commit_beside_a_running_job_is_no_alarm(table, first):
    table.with_files_on_disk().save({"last-updated-ms": int(utc_now().timestamp() * 1000) - 60_000})
    table.place("metadata/snap-1.avro", 10, days_ago=1)
    table.place("data/running.parquet", 10)
    assert "erasure_overdue" not in table.issues(around=table.accounted(audits=True))


def test_a_shared_write_path_hides_no_orphan_of_the_location(table, first, tmp_path):
    table.set({"write.data.path": str(tmp_path / "shared")}).with_files_on_disk().place("data/old.parquet", 10, 90)
    for number in range(1100):
        table.place(tmp_path / f"shared/{number}.parquet", 10, days_ago=200)
    assert "data/old.parquet" in table.remedy("erasure_overdue", around=table.accounted(audits=True)).text


def test_a_tag_whose_files_are_all_live_holds_nothing(table, first):
    before = table.ref("early", "tag").manifests
    append(table, 60)
    table.manifests = before
    table.commit(totals(table, "delete", deleted_data_files=1), 40)
    assert blockers(table) == {"snapshots": 40}


def test_readers_give_way_to_the_deadline_and_streaming_writers_do_not(table, first):
    delete_from(table, first, 22)
    write_anew(table, 6, "replace")
    assert table.advice().plan.expire_snapshots.expired_snapshot_count == 2
    assert table.set({KEY: "300"}).advice().plan.expire_snapshots.expired_snapshot_count == 1
    table.metadata["snapshots"][1]["summary"] |= FLINK
    assert table.set({KEY: "20"}).advice().plan.expire_snapshots.expired_snapshot_count == 1
    assert blockers(table)["sink"] == 22
    assert "icelens.writer_state_days" in table.remedy("erasure_overdue").text


def test_an_idle_table_gives_up_what_was_rolled_back(table, first):
    append(table, 21)
    table.log_heads(1001, 1002, (1001, 20))
    assert table.advice().plan.expire_snapshots.expired_snapshot_count == 1
    assert table.log_heads(1001, 1002, (1001, 2)).advice().plan.expire_snapshots.expired_snapshot_count == 0
    assert table.log_heads(1001, 1002, (1001, 20)).set({KEY: "300"}).actions() == []


def test_no_cutoff_passes_the_current_snapshot_after_a_rewrite(table, first):
    current_id = table.append(files(30), days_ago=22).snapshot["snapshot-id"]
    append(table, 21)
    assert table.roll_to(current_id).actions() == ["rewrite_data_files"]


def test_a_retention_that_is_too_long_is_a_problem_from_the_first_day(table, first):
    assert table.advice().policy.problems == []
    [problem] = table.set({"icepack.max_snapshot_age_days": "29"}).advice().policy.problems
    assert (problem.property, problem.value) == (KEY, "30")
    assert "29 days, set by icepack.max_snapshot_age_days (table property)" in problem.message
    assert "ICELENS_MAINTENANCE_CADENCE_HOURS" in problem.message


@pytest.mark.parametrize(
    ("properties", "setting"),
    [
        ({}, "history.expire.max-snapshot-age-ms (default)"),
        ({"history.expire.max-snapshot-age-ms": "864000000"}, "history.expire.max-snapshot-age-ms (table property)"),
        ({"vacuum_max_snapshot_age_seconds": "864000"}, "vacuum_max_snapshot_age_seconds (table property)"),
    ],
)
def test_a_deadline_that_is_too_short_names_the_retention_that_applies(table, first, properties, setting):
    [problem] = table.set({KEY: "3"} | properties).advice().policy.problems
    assert setting in problem.message


@pytest.mark.parametrize("properties", [{KEY: "0"}, {KEY: "30 days"}, {"icelens.erase_within_hours": "5"}])
def test_a_deadline_that_cannot_be_understood_is_a_problem(table, properties):
    assert [each.property for each in table.set(properties).advice().policy.problems] == list(properties)


@pytest.mark.parametrize(("own", "given"), [("30", "10"), ("10", "30")])
def test_the_shorter_deadline_wins(own, given):
    assert merge_properties({KEY: own}, MergedProperties({KEY: given}, {})).properties == {KEY: "10"}


@pytest.mark.parametrize(
    ("name", "days_ago", "shown_days_ago", "is_overdue"),
    [
        ("data/running.parquet", 0, 3, False),
        ("data/failed.parquet", 10, None, False),
        ("data/_hidden.avro", 40, None, True),
        ("export/copy.csv", 0, None, False),
        ("metadata/a-m0.avro", 40, 0, False),
    ],
)
def test_a_file_that_no_snapshot_holds(table, first, name, days_ago, shown_days_ago, is_overdue):
    table.with_files_on_disk().place(name, 10, days_ago)
    assert days_since(erasure(table).erased_before) == shown_days_ago
    assert ("erasure_overdue" in table.issues(around=table.accounted(audits=True))) == is_overdue


def test_an_expiry_that_deletes_nothing_leaves_no_time_until_the_orphans_go(table, first):
    write_anew(table, 31)
    table.with_files_on_disk().expire([1001]).save({"last-updated-ms": int(utc_now().timestamp() * 1000) + 1})
    around = table.accounted(audits=True)
    assert erasure(table).erased_before is None
    assert table.issues(around=around)["erasure_overdue"] == "warning"
    assert "remove_orphan_files" in table.remedy("erasure_overdue", around=around).actions


def test_a_write_path_is_listed_too(table, first, tmp_path):
    table.set({"write.data.path": str(tmp_path / "elsewhere")}).with_files_on_disk()
    table.place(tmp_path / "elsewhere/old.parquet", 10, days_ago=40)
    assert erasure(table).erased_before is None
    assert "by hand" in table.remedy("erasure_overdue", around=table.accounted(audits=True)).text


def test_an_expiry_after_the_audit_proves_nothing(table, first):
    write_anew(table, 20)
    before = table.with_files_on_disk().accounted(audits=True)["storage"]
    after = table.expire([1001]).accounted()["storage"]._replace(audit=before.audit)
    shown = table.report(around={"storage": after}).storage.erasure
    assert (days_since(shown.erased_before), shown.held_by) == (20, [])
    assert "since the audit" in shown.reason


@pytest.mark.parametrize(
    "summary", [{"operation": "append"}, {"operation": "overwrite", "total-data-files": "1", "total-delete-files": "0"}]
)
def test_a_summary_that_denies_the_deletes_is_not_believed(table, first, summary):
    table.add_manifest([replace(position_deletes(first), target=None)])
    table.commit(summary, 12).commit(summary | {"operation": "append"}, 5)
    assert blockers(table)["deletes"] == 12


def test_an_append_that_drops_a_file_has_deleted_rows(table, first):
    table.manifests = []
    append(table, 12)
    assert blockers(table) == {"snapshots": 12}


def test_a_report_is_reused_only_until_the_work_is_due(table, first):
    delete_from(table.set({"icelens.writer_state_days": "0"}), first, 14)
    assert days_since(table.report().holds_until) == -1
