from datetime import timedelta

import pytest

from icelens.clock import utc_now
from tests.support.lake import FULL, MIB, File, Key, files, position_deletes, spread

WITH_CLEAN_UP = ["expire_snapshots", "remove_orphan_files", "rewrite_data_files"]
NO_CADENCE = {"maintenance_cadence_hours": 0}


def plan(table, **options):
    return table.advice(**options).plan.rewrite_data_files


@pytest.mark.parametrize(
    ("layout", "counts", "reason"),
    [
        (
            spread(30),
            (0, 0),
            "30 small files, but no partition has the 5 that IceLens's setting icepack.min_input_files",
        ),
        (
            files(4, 10 * MIB),
            (0, 0),
            "4 small files, but no partition has the 5 that IceLens's setting icepack.min_input_files",
        ),
        (
            files(2, 256 * MIB),
            (0, 0),
            "2 small files, but no partition has the 5 that IceLens's setting icepack.min_input_files",
        ),
        (files(100, 400 * MIB), (0, 0), "between 384 MiB and 921.6 MiB"),
        (files(2, 300 * MIB), (2, 2), "Spark would rewrite 2 files into 2, which gains nothing."),
        (
            files(5, 370 * MIB),
            (5, 4),
            "Spark would rewrite 5 files into 4, which is too small a gain.",
        ),
        (files(11, 340 * MIB), (11, 7), "Spark would rewrite 11 files into 7, which is too small a gain."),
        (files(6, 340 * MIB), (6, 4), None),
        (files(5, 10 * MIB), (5, 1), None),
        (files(1, 1200 * MIB), (1, 3), None),
    ],
)
def test_by_size(table, layout, counts, reason):
    advice = table.append(layout).advice()
    found = advice.plan.rewrite_data_files
    assert (found.input_file_count, found.estimated_output_file_count) == counts
    assert found.reason is None if reason is None else reason in found.reason
    assert advice.recommended_actions == list(advice.evidence) == ([] if reason else WITH_CLEAN_UP)
    assert found.exact


def test_past_one_group_the_plan_is_an_estimate(table):
    found = plan(table.append(files(400, 300 * MIB)))
    assert found.exact is False
    assert found.options["partial-progress.enabled"] == "true"


def test_only_several_groups_get_partial_progress(table):
    assert "partial-progress.enabled" not in plan(table.append(files(5))).options
    assert "partial-progress.enabled" in plan(table.append(files(5, partition="b"))).options


@pytest.mark.parametrize(("delete_count", "is_advised"), [(5, False), (6, True)])
def test_a_file_over_the_delete_threshold_needs_a_table_over_its_own(table, delete_count, is_advised):
    data = files(10, FULL)
    table.append(data).append([position_deletes(data[0])])
    table.append([position_deletes(file) for file in data[: delete_count - 1]])
    assert ("rewrite_data_files" in table.actions()) == is_advised


@pytest.mark.parametrize(("deleted", "is_advised"), [(9, False), (10, True)])
def test_a_file_over_the_delete_ratio(table, deleted, is_advised):
    table.append([data := File(FULL)]).append([position_deletes(data, deleted)])
    assert ("rewrite_data_files" in table.actions()) == is_advised


def test_bounds_spare_a_file_from_equality_deletes_and_the_advice_does_not_return(table):
    kept = File(FULL, keys=(Key(1, b"a", b"f"),))
    taken = File(FULL, keys=(Key(1, b"g", b"z"),))
    table.append([kept, taken]).append(files(50, 1000, content=2, keys=(Key(1, b"g", b"h"),)))
    assert plan(table).input_file_count == 1
    assert plan(table).exact is True
    assert plan(table).reason is None
    table.rewrite([taken], [File(FULL)])
    assert table.advice(**NO_CADENCE).skip_reasons == ["no_action_needed"]
    assert table.issues() == {}
    assert table.status().derived.dangling_delete_file_count == 50


def test_a_compaction_elsewhere_does_not_excuse_a_heavy_load_of_equality_deletes(table):
    elsewhere = files(5, partition="b")
    table.append(files(10, FULL) + elsewhere).append(files(200, 1000, content=2))
    assert table.rewrite(elsewhere, files(1, partition="b")).actions() == WITH_CLEAN_UP


def test_deletes_that_only_seem_to_apply_to_compacted_files_bring_no_advice(table):
    data = files(2, FULL)
    assert "rewrite_data_files" in table.append(data).append(files(6, 1000, content=1)).actions()
    found = plan(table.rewrite(data, files(2, FULL)), **NO_CADENCE)
    assert found.input_file_count == 2
    assert "a compaction has run since" in found.reason


@pytest.mark.parametrize(("size", "returns"), [(320 * MIB, False), (300 * MIB, True)])
def test_a_compactions_own_output_is_advised_again_only_for_a_large_gain(table, size, returns):
    data = files(30, size)
    assert table.append(data).actions() == WITH_CLEAN_UP
    table.rewrite(data, files(30, size))
    assert bool(table.actions(**NO_CADENCE)) == returns
    assert bool(table.issues()) == returns


def evolve(table, old, new, column_type="timestamptz"):
    table.metadata["schemas"][0]["fields"][0]["type"] = column_type
    field = table.metadata["partition-specs"][0]["fields"][0]
    table.metadata["partition-specs"].append({"spec-id": 2, "fields": [field | {"transform": new, "field-id": 1001}]})
    field["transform"] = old
    return table.save({"default-spec-id": 2})


@pytest.mark.parametrize(
    ("old", "new", "partition_count", "files_in_each", "output_count", "is_advised"),
    [
        ("day", "hour", 2, 5, 48, False),
        ("day", "hour", 2, 100, 48, True),
        ("hour", "day", 48, 1, 2, True),
        ("bucket[8]", "bucket[2]", 8, 1, 2, True),
        ("bucket[2]", "bucket[16]", 2, 5, 16, False),
        ("void", "bucket[4]", 1, 30, 4, True),
        ("void", "day", 1, 30, 30, False),
    ],
)
def test_files_that_the_current_spec_would_add_count_against_the_gain(
    table, old, new, partition_count, files_in_each, output_count, is_advised
):
    data = [file for value in range(partition_count) for file in files(files_in_each, partition=value)]
    found = plan(evolve(table.append(data, days_ago=1, partition_type="int"), old, new))
    assert found.estimated_output_file_count == output_count
    assert (found.reason is None) == is_advised
    assert is_advised or not table.issues()


def test_a_split_elsewhere_can_outweigh_a_partitions_gain(table):
    table.append(files(5, partition=0), partition_type="int")
    evolve(table, "day", "hour").append(files(20, partition=99), spec_id=2, partition_type="int")
    assert "is finer" in plan(table).reason
    assert table.issues() == {}


def test_older_specs_share_the_null_partitions_file_group(table):
    table.append(files(3), spec_id=1).append(files(2, partition=None) + files(4))
    [gain] = plan(table).top_partitions
    assert gain.partition == "(older partition specs)"
    assert gain.input_file_count == 5


@pytest.mark.parametrize("format_version", [1, 2])
def test_the_cadence_delays_the_next_compaction_unless_the_last_left_work_undone(table, format_version):
    def advice():
        if format_version == 1:
            for snapshot in table.metadata["snapshots"]:
                snapshot["sequence-number"] = 0
        return table.save().advice()

    table.append(first := files(5), days_ago=0.6).rewrite(first, files(1, FULL), days_ago=0.5).append(files(30))
    held = advice()
    assert held.skip_reasons == ["recent_success"]
    assert held.history.cadence_elapsed is False
    assert held.history.next_due_at == held.history.last_completed_at + timedelta(hours=20)
    reason = held.plan.rewrite_data_files.reason
    assert "ICELENS_MAINTENANCE_CADENCE_HOURS sets a cadence of 24 hours" in reason
    assert reason in held.remedies[0].text
    table.append(elsewhere := files(5, partition="b")).rewrite(elsewhere, [])
    assert advice().recommended_actions == WITH_CLEAN_UP


def test_the_cadence_runs_from_mains_own_compactions(table):
    data = files(5)
    on_main = table.append(data, days_ago=3).rewrite(data, files(5), days_ago=2).snapshot["snapshot-id"]
    assert table.rewrite(table.live_files(), []).append(files(5)).advice().skip_reasons == ["recent_success"]
    advice = table.roll_to(on_main).commit({"operation": "replace", "manifests-replaced": "3"}).advice()
    assert abs(utc_now() - timedelta(days=2) - advice.history.last_completed_at) < timedelta(minutes=5)
    assert advice.recommended_actions == WITH_CLEAN_UP


def test_a_sorted_table_stays_sorted(table):
    orders = [{"order-id": 0, "fields": []}, *table.sort_by(1).metadata["sort-orders"]]
    assert "strategy" not in table.append(files(5)).save({"sort-orders": orders, "default-sort-order-id": 0}).sql(
        "rewrite_data_files"
    )
    assert "strategy => 'sort'" in table.save({"default-sort-order-id": 1}).sql("rewrite_data_files")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("id", "`id`"),
        (" ID  desc nulls LAST,`a b` ,", "`id` DESC NULLS LAST, `a b`"),
        ('ZOrder( id, "a b" )', "zorder(`id`, `a b`)"),
        ("s.x", "`s`.`x`"),
        ("nope", None),
        ("s", None),
        ("zorder(p)", None),
        ("zorder(id desc)", None),
        ("id'); DROP TABLE t", None),
        ("", None),
    ],
)
def test_the_sort_order_property(table, typed, printed):
    table.add_column("id", "long").add_column("a b", "string")
    table.add_column("s", {"type": "struct", "fields": [{"id": 9, "name": "x", "type": "int"}]})
    found = plan(table.append(files(5)).set({"icelens.sort_order": typed}))
    assert found.sort_order == printed
    assert (found.reason is None) == (printed is not None)
    assert printed or "icelens.sort_order" in found.reason
