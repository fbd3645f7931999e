"""Which of a table's remedies are left to a person."""

import pytest

from icelens.analysis.advice.ranking import rank_tasks
from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.reachable_files import NOT_ACCOUNTED
from icelens.models.maintenance import Action, Task
from icelens.names import TableName
from tests.support.lake import FULL, MIB, files

DELETES = {"icelens.delete_orphans": "true"}
CHANGE = {"operation": "overwrite", "deleted-data-files": "1"}


def tasks(table, **options):
    return [(task.kind, task.code) for task in table.advice(**options).tasks]


def littered(table, live_count=1):
    table.append(files(live_count, FULL)).with_files_on_disk().place("data/left.parquet", 4 * FULL, days_ago=30)
    return table


@pytest.mark.parametrize(("live_count", "code"), [(1, "reclaimable_storage"), (20, None)])
def test_orphans_are_a_task_until_a_scheduler_deletes_them_or_they_are_muted(table, live_count, code):
    around = littered(table, live_count).accounted(audits=True)
    [task] = table.advice(around=around).tasks
    assert (task.kind, task.code, task.bytes_freed) == ("remedy", code, 4 * FULL)
    assert "does not set icelens.delete_orphans" in task.reason
    [task] = table.set(DELETES).advice(around=around).tasks
    assert "ICELENS_ICEBERG_RELEASE" in task.reason
    assert tasks(table, around=around, iceberg_release="1.7") == []
    failed = {"storage": around["storage"]._replace(audit_error="access denied")}
    assert tasks(table, around=failed, iceberg_release="1.7") == [("blocked", code)]
    assert tasks(table.set({"icelens.mute": "reclaimable_storage"}), around=around) == []


def test_a_few_orphans_are_no_task(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", MIB, days_ago=30)
    advice = table.advice(around=table.accounted(audits=True))
    assert (len(advice.storage_remedies), advice.tasks) == (1, [])


def test_athenas_vacuum_takes_the_orphans_only_if_an_expiry_is_coming(table):
    table.set({"icelens.engine": "athena"}).aged(60).with_files_on_disk().place("data/left.parquet", 8 * FULL, 30)
    named = {"name": TableName(("db",), "t")}
    assert tasks(table, around=table.accounted(audits=True) | named) == [("remedy", "reclaimable_storage")]
    around = table.aged(0).with_files_on_disk().accounted(audits=True) | named
    assert tasks(table, around=around) == []


def test_only_a_tag_with_no_end_is_a_task(table):
    table.append(files(4, FULL), 60).ref("kept", "tag").overwrite(files(1), 50).set({"icelens.mute": "rows_lost"})
    [task] = table.advice(around=table.accounted()).tasks
    assert (task.code, task.bytes_freed // FULL) == ("pinned_storage", 4)
    table.metadata["refs"]["kept"]["max-ref-age-ms"] = 10**11
    assert tasks(table.save(), around=table.accounted()) == []


def test_an_expiry_that_waits_for_enrolment_is_counted_once(table):
    table.append(files(4, FULL), 60).overwrite(files(1), 50).set({"icelens.mute": "rows_lost"})
    options = {"around": table.accounted(), "thresholds": {"expirable_snapshots_warning_count": 1}}
    assert tasks(table, **options) == []
    advice = table.advice(**options, maintenance_allowlist=None)
    assert [(task.kind, (task.bytes_freed or 0) // FULL) for task in advice.tasks] == [
        ("not_enrolled", 4),
        ("not_enrolled", 0),
    ]
    assert tasks(table, maintenance_allowlist=None) == [("not_enrolled", None)]


@pytest.mark.parametrize(
    ("properties", "options", "kind", "words"),
    [
        ({}, {}, None, None),
        ({"icelens.mute": "small_files"}, {"maintenance_allowlist": ["other"]}, None, None),
        ({}, {"around": {"location_check": None}}, None, None),
        ({}, {"around": {"managed": Managed("glue", actions=[Action.REWRITE_DATA_FILES])}}, None, None),
        ({"icepack.maintenance_enabled": "false"}, {}, "maintenance_off", "turned off"),
        ({}, {"maintenance_allowlist": ["other"]}, "maintenance_off", "ICELENS_MAINTENANCE_ALLOWLIST"),
        ({"icelens.max_rewrite_bytes": "1"}, {}, "blocked", "Raise icelens.max_rewrite_bytes"),
        ({"icelens.engine": "athena"}, {}, "blocked", "needs quotes"),
        ({"icelens.sort_order": "nothing"}, {}, "blocked", "nothing"),
    ],
)
def test_a_compaction_is_a_task_only_if_no_wait_will_bring_it(table, properties, options, kind, words):
    advice = table.set(properties).append(files(120), 1).advice(**options)
    assert [(task.kind, task.code) for task in advice.tasks] == ([(kind, "small_files")] if kind else [])
    for task in advice.tasks:
        assert words in task.reason
        assert task.reason == advice.remedies[0].text
        assert task.files_removed == 119


def test_an_issue_that_waits_for_the_cadence_is_no_task(table):
    table.append(files(5), 1).rewrite(table.live_files(), files(1), 0.5).append(files(120), 0.2)
    advice = table.advice()
    assert (len(advice.remedies), advice.skip_reasons, advice.tasks) == (1, ["recent_success"], [])


@pytest.mark.parametrize(("minutes_ago", "expected"), [((70, 20, 0), []), ((70, 45, 20, 0), ["blocked"])])
def test_a_writer_that_never_pauses_needs_a_person(table, minutes_ago, expected):
    table.set({"icepack.maintenance_cadence_hours": "1"}).append(files(120), 1)
    for minutes in minutes_ago:
        table.append(files(1), minutes / 1440, CHANGE)
    advice = table.advice()
    assert (advice.remedies, advice.skip_reasons) == ([], ["operation_disabled"])
    assert [task.kind for task in advice.tasks] == expected


def test_a_blocked_expiry_is_a_task_with_the_bytes_that_it_would_free(table):
    table.append(files(4, FULL), 60).overwrite(files(1), 50).set({"icelens.mute": "rows_lost"})
    table.write_newer_metadata()
    [task] = table.advice(around=table.accounted()).tasks
    assert (task.kind, task.code, task.bytes_freed // FULL) == ("blocked", "maintenance_blocked", 4)


def test_an_erasure_that_a_tag_holds_back_is_a_task_though_an_expiry_runs(table):
    table.set({"icelens.erase_within_days": "10", "icelens.mute": "rows_lost"})
    table.append(files(1), 60).overwrite(files(1), 50).overwrite(files(1), 40)
    assert tasks(table) == []
    assert tasks(table, maintenance_allowlist=None) == [("not_enrolled", "erasure_overdue"), ("not_enrolled", None)]
    advice = table.ref("kept", "tag").overwrite(files(1), 30).advice()
    assert "expire_snapshots" in advice.recommended_actions
    assert [(task.kind, task.code) for task in advice.tasks] == [("remedy", "erasure_overdue")]


def test_a_hidden_file_that_holds_back_an_erasure_is_a_task_though_orphans_are_deleted(table):
    table.set(DELETES | {"icelens.erase_within_days": "10"}).append(files(1)).with_files_on_disk()
    visible = table.place("data/left.parquet", MIB, days_ago=30)
    assert tasks(table, around=table.accounted(audits=True), iceberg_release="1.7") == []
    visible.unlink()
    table.place("data/_temporary/left.parquet", MIB, days_ago=30)
    assert tasks(table, around=table.accounted(audits=True), iceberg_release="1.7") == [("blocked", "erasure_overdue")]


def test_an_expiry_that_waits_for_an_accounting_is_a_task_once_that_fails(table):
    table.set({"schema.name-mapping.default": "[]"}).aged(60, 50, 40)
    options = {"thresholds": {"expirable_snapshots_warning_count": 1}}
    assert tasks(table, **options) == []
    failed = {"storage": NOT_ACCOUNTED._replace(error="too many files")}
    [task] = table.advice(around=failed, **options).tasks
    assert (task.kind, task.code) == ("blocked", "expirable_snapshots")
    assert "too many files" in task.reason


def test_the_property_for_old_metadata_files_claims_none_of_the_orphans_bytes(table):
    table.append(files(20, FULL)).with_files_on_disk().place("metadata/00000-old.metadata.json", 4 * FULL, days_ago=30)
    report = table.report(around=table.accounted(audits=True))
    assert [task.bytes_freed for task in report.recommendation.tasks] == [report.storage.reclaimable_bytes, None]


def test_the_property_for_old_metadata_files_is_no_second_task_beside_an_issue_that_advises_it(table):
    table.append(files(1)).with_files_on_disk().place("metadata/00000-old.metadata.json", 4 * FULL, days_ago=30)
    [task] = table.advice(around=table.accounted(audits=True)).tasks
    assert task.code == "reclaimable_storage"
    assert "delete-after-commit" in task.reason


def test_a_warning_with_no_gain_ranks_between_a_real_gain_and_a_trifling_one():
    def rank_of(**fields):
        return rank_tasks([Task(kind="remedy", problem="", reason="", **fields)])

    assert rank_of(bytes_freed=60 << 20) > rank_of(severity="warning") > rank_of(bytes_freed=1000)
