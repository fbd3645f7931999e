from dataclasses import replace
from datetime import timedelta

import pytest

from icelens.analysis import expiry
from icelens.analysis.recommendation import recommend
from icelens.clock import utc_now
from icelens.names import TableName
from icelens.settings import Options
from tests.support.lake import DAY_MS, MIB, File, files, position_deletes

FULL = 512 * MIB
COMPACTION = ["expire_snapshots", "remove_orphan_files", "rewrite_data_files"]


def aged(table, *ages):
    for days in ages:
        table.append([File(FULL)], days_ago=days)
    return table


@pytest.mark.parametrize(
    ("layout", "counts", "reason"),
    [
        ([File(MIB, str(n)) for n in range(30)], (0, 0), "30 small files, but no partition has 5."),
        (files(4, 10 * MIB), (0, 0), "4 small files, but no partition has 5."),
        (files(2, 256 * MIB), (0, 0), "2 small files, but no partition has 5."),
        (files(100, 400 * MIB), (0, 0), "Every data file is between 384 MiB and 921.6 MiB."),
        (files(2, 300 * MIB), (2, 2), "Spark would rewrite 2 files into 2, which gains nothing."),
        (files(5, 10 * MIB), (5, 1), None),
        (files(1, 1024 * MIB), (1, 2), None),
    ],
)
def test_compaction_by_size(table, layout, counts, reason):
    advice = table.append(layout).advice()
    plan = advice.plan.rewrite_data_files
    assert ((plan.input_file_count, plan.estimated_output_file_count), plan.reason, plan.exact) == (
        counts,
        reason,
        True,
    )
    assert advice.recommended_actions == ([] if reason else COMPACTION)
    assert list(advice.evidence) == advice.recommended_actions


def test_past_one_group_the_plan_is_an_estimate(table):
    assert table.append(files(400, 300 * MIB)).advice().plan.rewrite_data_files.exact is False


def test_older_specs_share_the_null_partitions_bucket(table):
    table.append(files(3), spec_id=1).append(files(2, partition=None) + files(4))
    [gain] = table.advice().plan.rewrite_data_files.top_partitions
    assert (gain.partition, gain.input_file_count) == ("(older partition specs)", 5)


def test_equality_deletes_make_an_estimate_and_the_advice_does_not_return(table):
    kept, taken = files(2, FULL)
    table.append([kept, taken]).append(files(50, 1000, content=2))
    plan = table.advice().plan.rewrite_data_files
    assert (plan.input_file_count, plan.exact, plan.reason) == (2, False, None)
    table.rewrite([taken], [File(FULL)])  # column bounds spared the other
    assert table.advice(maintenance_cadence_hours=0).skip_reasons == ["no_action_needed"]
    assert (
        "rewrite_data_files"
        in table.append(files(2, content=2)).advice(maintenance_cadence_hours=0).recommended_actions
    )


def test_a_compaction_elsewhere_does_not_excuse_a_heavy_load_of_equality_deletes(table):
    elsewhere = files(5, partition="b")
    table.append(files(10, FULL) + elsewhere).append(files(200, 1000, content=2)).rewrite(
        elsewhere, files(1, partition="b")
    )
    assert table.advice(maintenance_cadence_hours=0).recommended_actions == COMPACTION


def test_a_delete_that_names_its_file_applies_across_partitions(table):
    data = files(10, FULL)
    table.append(data).append([position_deletes(file, 50) for file in data], spec_id=1)
    plan = table.advice().plan.rewrite_data_files
    assert (plan.input_file_count, table.status().derived.dangling_delete_file_count) == (10, 0)
    assert "remove-dangling-deletes" not in plan.options


def test_a_capped_table_keeps_its_dangling_deletes(table, monkeypatch):
    monkeypatch.setattr("icelens.iceberg.limits.PARTITIONS", 1)
    table.append(files(5)).append(files(1, content=2)).append(files(1, content=2), spec_id=1)
    assert "remove-dangling-deletes" not in table.advice().plan.rewrite_data_files.options


def test_deletes_that_only_seem_to_apply_to_compacted_files_bring_no_advice(table):
    data = files(2, FULL)
    table.append(data).append(files(2, 1000, content=1))
    assert table.advice().recommended_actions == COMPACTION
    advice = table.rewrite(data, files(2, FULL)).advice(maintenance_cadence_hours=0)
    assert (advice.plan.rewrite_data_files.input_file_count, advice.skip_reasons) == (2, ["no_action_needed"])


@pytest.mark.parametrize(("size", "returns"), [(370 * MIB, False), (300 * MIB, True)])
def test_a_compactions_own_output_is_advised_again_only_for_a_large_gain(table, size, returns):
    data = files(30, size)
    assert table.append(data).advice().recommended_actions == COMPACTION
    advice = table.rewrite(data, files(30, size)).advice(maintenance_cadence_hours=0)
    assert (bool(advice.recommended_actions), bool(table.health().issues)) == (returns, returns)


def test_dangling_deletes_are_not_removed_where_that_would_drop_a_global_equality_delete(table):
    table.append(files(5)).append(files(1, content=2))
    assert "'remove-dangling-deletes', 'true'" in table.advice().statements[0].sql
    assert "remove-dangling-deletes" not in table.append(files(1, content=2), spec_id=1).advice().statements[0].sql


@pytest.mark.parametrize(("granularity", "output_count"), [("file", 8), ("partition", 1)])
def test_position_deletes_are_rewritten_only_into_fewer(table, granularity, output_count):
    data = files(8, FULL)
    table.append(data).append([position_deletes(file) for file in data]).set({"write.delete.granularity": granularity})
    advice = table.advice()
    plan = advice.plan.rewrite_position_delete_files
    assert (plan.input_file_count, plan.estimated_output_file_count) == (8, output_count)
    assert advice.recommended_actions == (["rewrite_position_delete_files"] if output_count == 1 else [])


@pytest.mark.parametrize(("older_bystander", "also"), [(True, ["rewrite_position_delete_files"]), (False, [])])
def test_deletes_that_compaction_will_orphan_are_advised_with_it(table, older_bystander, also):
    data = files(6)
    table.append(data + files(int(older_bystander), FULL)).append([position_deletes(file) for file in data])
    assert table.append(files(1)).advice().recommended_actions == COMPACTION + also


def test_manifests_are_rewritten_past_a_hundred(table):
    table.manifests = [table.add_manifest([File(FULL)])] * 102
    advice = table.commit().advice()
    plan = advice.plan.rewrite_manifests
    assert (advice.recommended_actions, plan.input_manifest_count) == (["rewrite_manifests"], 102)
    assert plan.estimated_output_manifest_count == 1


@pytest.mark.parametrize(
    ("properties", "expired"),
    [
        ({}, 3),
        ({"history.expire.min-snapshots-to-keep": "4"}, 1),
        ({"history.expire.max-snapshot-age-ms": str(15 * DAY_MS)}, 2),
        ({"icepack.max_snapshot_age_days": " 25 "}, 1),
        ({"icepack.max_snapshot_age_days": "1"}, 4),
        ({"icepack.max_snapshot_age_days": "1", "history.expire.max-snapshot-age-ms": str(15 * DAY_MS)}, 2),
        ({"icepack.max_snapshot_age_days": "25", "history.expire.max-snapshot-age-ms": "1"}, 1),
        ({"icepack.max_snapshot_age_days": "999999999999"}, 0),
    ],
)
def test_expiry_keeps_what_either_retention_keeps(table, properties, expired):
    plan = aged(table, 30, 20, 10, 3, 0).set(properties).advice().plan.expire_snapshots
    assert (plan.expired_snapshot_count, plan.retained_snapshot_count) == (expired, 5 - expired)


def test_refs_that_hold_old_snapshots_are_named(table):
    aged(table, 40).ref("lapsed", "tag", max_ref_age_ms=DAY_MS)
    aged(table, 30).ref("audit", "tag")
    aged(table, 20, 10).ref("dev", "branch", min_snapshots_to_keep=2)
    plan = aged(table, 0).advice().plan.expire_snapshots
    assert [(ref.name, ref.type, ref.held_snapshot_count) for ref in plan.holding_refs] == [
        ("dev", "branch", 2),
        ("audit", "tag", 1),
    ]
    assert (plan.expired_snapshot_count, plan.expired_refs) == (1, ["lapsed"])


def test_no_expiry_where_a_branch_would_undercut_the_policy(table):
    aged(table, 40, 10, 0).ref("main", "branch", max_snapshot_age_ms=DAY_MS).set(
        {"icepack.max_snapshot_age_days": "30"}
    )
    assert table.advice().skip_reasons == ["no_action_needed"]


def test_branches_share_the_walk_over_their_ancestors(table, monkeypatch):
    first, steps = aged(table, 1).snapshot, []
    chain = [first | {"snapshot-id": n, "parent-snapshot-id": n - 1} for n in range(1, 301)]
    refs = {f"b{n}": {"snapshot-id": n, "type": "branch"} for n in range(1, 301)}
    table.save({"snapshots": chain, "refs": refs, "current-snapshot-id": 1})
    ancestors = expiry._ancestors
    monkeypatch.setattr(expiry, "_ancestors", lambda *arguments: (steps.append(n) or n for n in ancestors(*arguments)))
    assert table.advice().plan.expire_snapshots.retained_snapshot_count == 300
    assert len(steps) < 10 * 300


def test_a_loop_of_parents_ends(table):
    first, second = aged(table, 2, 1).metadata["snapshots"]
    first["parent-snapshot-id"] = second["snapshot-id"]
    assert table.save().advice().plan.expire_snapshots.retained_snapshot_count == 2


@pytest.mark.parametrize(
    ("properties", "actions", "problem"),
    [
        ({"gc.enabled": "FALSE"}, ["rewrite_data_files"], False),
        (
            {"gc.enabled": "True", "icepack.maintenance_enabled": " TRUE ", "icepack.other_tools_key": "x"},
            COMPACTION,
            False,
        ),
        ({"gc.enabled": "yes"}, ["rewrite_data_files"], True),
        ({"icepack.max_snapshot_age_days": "30d"}, ["rewrite_data_files"], True),
        ({"icepack.max_snapshot_age_days": "-1"}, ["rewrite_data_files"], True),
        ({"icepack.max_snapshot_age_days": ""}, ["rewrite_data_files"], True),
        ({"icepack.max_snapshot_age_day": "30"}, ["rewrite_data_files"], True),
        ({"icepak.max_snapshot_age_days": "90"}, ["rewrite_data_files"], True),
        ({"icepack_max_snapshot_age_days": "90"}, ["rewrite_data_files"], True),
        ({"icepack.max_snapshot_age_hours": "2160"}, ["rewrite_data_files"], True),
        ({"compaction.skip": "true"}, [], True),
        ({"iceberg.catalog": "x", "compaction.strategy": "sort", "icepack.max_input_bytes": "1"}, COMPACTION, False),
        ({"history.expire.max-snapshot-age-ms": "1e12"}, ["rewrite_data_files"], True),
        ({"History.Expire.Min-Snapshots-To-Keep": "100"}, ["rewrite_data_files"], True),
        ({"icepack.target_file_size_bytes": "128MB"}, [], True),
        ({"icepack.rewrite_data_delete_ratio_threshold": "NaN"}, [], True),
        ({"icepack.maintenance_cadence_hours": "daily"}, COMPACTION, True),
        ({"icepack.maintenance_enabled": "flase"}, [], True),
        ({"compaction_skip": "please"}, [], True),
        ({" Icepack.Min-Input-Files": "6"}, [], False),
    ],
)
def test_properties_as_people_type_them(table, properties, actions, problem):
    advice = table.append(files(5)).set(properties).advice()
    assert (advice.recommended_actions, bool(advice.policy.problems)) == (actions, problem)


def test_the_cadence_runs_from_the_newest_replace_on_main(table):
    data = files(5)
    table.append(data, days_ago=3).rewrite(data, files(5), days_ago=2)
    on_main = table.snapshot["snapshot-id"]
    assert table.rewrite([], []).advice().skip_reasons == ["recent_success"]
    advice = table.roll_to(on_main).advice()
    assert abs(utc_now() - timedelta(days=2) - advice.history.last_completed_at) < timedelta(minutes=5)
    assert advice.recommended_actions == COMPACTION


def test_statements_run_rewrites_first_and_keep_names_as_names(table):
    table.append(files(5)).set({"history.expire.min-snapshots-to-keep": "3"})
    subject = replace(table.subject(), table=TableName(("a.b", "c"), "x`'); DROP ${t}\\"))
    now = utc_now().replace(2030, 1, 6, 12, 0, 0, 0)
    compact, expire, orphans = (s.sql for s in recommend(subject, Options(), "my-lake", now).statements)
    assert compact.startswith("CALL `my-lake`.system.rewrite_data_files(")
    assert r"table => '`my-lake`.`a.b`.`c`.`x``\u0027)\u003b DROP \u0024{t}\u005c`'," in compact
    assert "'target-file-size-bytes', '536870912'" in compact
    assert "older_than => TIMESTAMP '2030-01-01 12:00:00.000+00:00',\n  retain_last => 3" in expire
    assert "dry_run => true" in orphans
