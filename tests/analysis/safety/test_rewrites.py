"""Where each guard on a rewrite ends, so that none holds back more than it must."""

import json
from datetime import timedelta

import pytest

from icelens.names import EngineName
from tests.support import situations
from tests.support.lake import FULL, File, Key, files, position_deletes

COMPACTION = "rewrite_data_files"


def is_compacted(table, **options):
    return COMPACTION in table.actions(**options)


@pytest.mark.parametrize(
    ("situation", "last_faulty", "first_sound"),
    [(situations.with_a_binary_key, 448, 449), (situations.with_a_nested_key, 483, 484)],
)
def test_equality_keys_that_trino_mishandles(table, situation, last_faulty, first_sound):
    situation(table)
    assert not is_compacted(table, trino_release=last_faulty)
    assert is_compacted(table, trino_release=first_sound)
    assert is_compacted(table, around={"engine": EngineName.SPARK})


@pytest.mark.parametrize("engine", ["trino", "athena"])
@pytest.mark.parametrize(("key_type", "is_safe"), [("fixed[16]", False), ("string", True)])
def test_the_type_of_the_key_decides(table, engine, key_type, is_safe):
    situations.with_equality_deletes_on(table, key_type, engine=engine)
    name = table.report().table.surroundings.name._replace(name="t")
    assert is_compacted(table, around={"name": name}) is is_safe


def test_a_binary_identifier_counts_before_the_first_upsert_lands(table):
    situations.neglected(table.add_column("key", "binary").set({"icelens.engine": "trino"}))
    assert is_compacted(table)
    table.metadata["schemas"][0]["identifier-field-ids"] = [2]
    table.metadata["schemas"][0]["fields"][1]["required"] = True
    assert not is_compacted(table.save())


@pytest.mark.parametrize(
    ("file_format", "release", "is_safe"),
    [
        ("PARQUET", None, True),
        ("AVRO", "1.10.2", False),
        ("avro", "1.11.0", True),
        ("ORC", None, False),
        ("ORC", "1.11.0", False),
        ("ORC", "1.12.0", True),
    ],
)
@pytest.mark.parametrize("is_only_written", [False, True])
def test_file_formats_that_lose_row_ids(table, file_format, release, is_safe, is_only_written):
    if is_only_written:
        situations.of_format_3(table).set({"write.format.default": file_format})
    else:
        situations.of_format_3(table, file_format)
    assert is_compacted(table, iceberg_release=release) is is_safe
    assert is_compacted(table.save({"format-version": 2}), iceberg_release=release)


def test_manifests_of_format_3_are_rewritten_from_iceberg_1_12(table):
    situations.of_format_3_with_many_manifests(table)
    assert "rewrite_manifests" not in table.actions(iceberg_release="1.11.0")
    assert "rewrite_manifests" in table.actions(iceberg_release="1.12.0")
    trino = {"around": {"engine": EngineName.TRINO}, "trino_release": 484}
    assert "rewrite_manifests" not in table.actions(iceberg_release="1.12.0", **trino)


@pytest.mark.parametrize(
    "properties",
    [
        {situations.NAME_MAPPING: None},
        {situations.NAME_MAPPING: json.dumps([{"field-id": 3, "names": ["userid", "userId"]}])},
        {"icelens.name_mapping_checked": "true"},
        {"icelens.engine": "trino"},
        {"write.metadata.metrics.column.userid": "none"},
        {"write.metadata.metrics.default": "None"},
        {"write.metadata.metrics.max-inferred-column-defaults": "2"},
    ],
)
def test_what_explains_a_column_without_counts(table, properties):
    assert not is_compacted(situations.imported_without(table))
    assert is_compacted(table.set(properties))


def test_a_renamed_column_is_not_mapped_in_both_cases(table):
    mapping = json.dumps([{"field-id": 3, "names": ["userid", "user_id"]}])
    assert not is_compacted(situations.imported_without(table).set({situations.NAME_MAPPING: mapping}))


@pytest.mark.parametrize(
    ("counted_ids", "file_format", "unmapped"),
    [
        ((3, 5, 6), "PARQUET", None),
        ((5, 6), "PARQUET", "itemids.element"),
        ((3, 5), "PARQUET", "tags.value"),
        ((1,), "ORC", None),
    ],
)
def test_imported_lists_and_maps(table, counted_ids, file_format, unmapped):
    [schema] = table.metadata["schemas"]
    items = {"type": "list", "element-id": 3, "element": "long"}
    tags = {"type": "map", "key-id": 5, "key": "long", "value-id": 6, "value": "long"}
    schema["fields"] += [{"id": 2, "name": "itemids", "type": items}, {"id": 4, "name": "tags", "type": tags}]
    keys = tuple(Key(each, None, None) for each in counted_ids)
    table.set({situations.NAME_MAPPING: "[]"}).append(files(30, keys=keys, file_format=file_format), 40)
    reason = table.advice().plan.rewrite_data_files.reason
    assert f"spelled {unmapped}." in reason if unmapped else reason is None


@pytest.mark.parametrize("counted_ids", [(2, 3), ()])
def test_imported_files_may_lack_the_partition_column_a_later_column_or_all_counts(table, counted_ids):
    [schema] = situations.imported_without(table, counted_ids).metadata["schemas"]
    wider = schema | {"schema-id": 1, "fields": [*schema["fields"], {"id": 4, "name": "later", "type": "int"}]}
    assert is_compacted(table.save({"schemas": [schema, wider], "current-schema-id": 1}))


def test_a_stored_digest_is_read_again_once_the_table_has_a_name_mapping(fleet):
    table = situations.imported_without(fleet.table("db.t")).set({situations.NAME_MAPPING: None})
    fleet.cycle()
    table.set({situations.NAME_MAPPING: "[]"})
    assert "spelled userid" in fleet.advice("db.t")["plan"][COMPACTION]["reason"]


def test_upserts_under_the_old_spec_withhold_compaction_until_the_job_is_restarted_or_long_gone(table):
    report = situations.upserted_under_the_old_spec(table, days_ago=34.9).report()
    assert COMPACTION not in report.recommendation.recommended_actions
    assert is_compacted(table, now=report.table.now + timedelta(days=0.2))
    assert report.holds_until <= report.table.now + timedelta(days=0.1)
    table.append([File(content=2, keys=(Key(1, None, None),))], 1, {"operation": "overwrite"}, spec_id=1)
    assert is_compacted(table)


def test_a_job_that_upserts_under_the_new_spec_does_not_hide_one_under_the_old(table):
    situations.upserted_under_the_old_spec(table, days_ago=0.2)
    table.append([File(content=2, keys=(Key(1, None, None),))], 0.1, {"operation": "overwrite"}, spec_id=1)
    assert not is_compacted(table)
    assert is_compacted(table, now=table.report().table.now + timedelta(days=0.9))


def test_unpartitioned_upserts_reach_every_spec(table):
    situations.neglected(table).append([File(content=2, keys=(Key(1, None, None),))], 1, spec_id=1)
    assert is_compacted(table)


def test_a_reserved_name_stops_only_sparks_compaction(table):
    assert "expire_snapshots" in situations.with_a_reserved_column(table).actions()
    assert is_compacted(table, around={"engine": EngineName.TRINO})


def test_a_zorder_by_a_boolean_needs_nulls_and_an_old_release_to_fail(table):
    assert is_compacted(situations.zordered_by_a_boolean(table, null_count=0))
    assert not is_compacted(table.aged(1)), "a file with no statistics may hold nulls"
    assert is_compacted(table, iceberg_release="1.12.0")


@pytest.mark.parametrize(
    ("summary", "is_held_back"),
    [({"kafka.connect.offsets.control.orders": "1"}, False), ({"spark.app.id": "merge"}, True)],
)
def test_a_streaming_writers_position_deletes_do_not_hold_a_partition_back(table, summary, is_held_back):
    assert is_compacted(situations.upserted_just_now(table, summary)) is not is_held_back


def procedures(table, **options):
    """Each statement's action and procedure."""
    statements = table.advice(**options).statements
    return [(each.action, each.sql.split(".system.")[1].partition("(")[0]) for each in statements]


def test_a_reused_branch_follows_each_rewrite(table):
    data = files(8, FULL, partition="with deletes")
    table.set({"write.delete.granularity": "partition"}).append(data, 70)
    situations.loaded_through_a_branch(table.append([position_deletes(file) for file in data], 65))
    assert procedures(table)[:5] == [
        (COMPACTION, COMPACTION),
        (COMPACTION, "fast_forward"),
        ("rewrite_position_delete_files", "rewrite_position_delete_files"),
        ("rewrite_position_delete_files", "fast_forward"),
        ("expire_snapshots", "expire_snapshots"),
    ]
    advice = table.advice()
    assert advice.statements[1].sql.endswith("branch => 'audit',\n  to => 'main'\n)")
    assert "run that load again" in " ".join(advice.caveats)
    assert "Iceberg 1.4" in table.advice(iceberg_release="1.3.1").plan.rewrite_data_files.reason


def test_a_reused_branch_that_a_rewrite_left_behind_is_fast_forwarded_alone(table):
    situations.loaded_through_a_branch(table).rewrite([file for file in table.live_files() if file.size < FULL], [], 1)
    assert procedures(table)[0] == (COMPACTION, "fast_forward")
    advice = table.advice()
    assert advice.summary.startswith("Run fast_forward")
    assert advice.cost.bytes_rewritten == 0
    assert advice.plan.expire_snapshots.expired_snapshot_count == 3, "the branch's old history need not stay"
    assert "fast_forward" not in str(procedures(table.ref("audit", "branch")))
    table.place("_delta_log/0.json", 2)
    assert procedures(table.rewrite([], [])) == []


def test_which_branch_counts_as_reused(table):
    situations.neglected(table).publish_twice("audit", days_ago=(36, 2))
    assert "fast_forward" not in str(procedures(table)), "the two loads are too far apart"
    assert "fast_forward" in str(procedures(table.set({"icelens.writer_state_days": "40"})))

    assert "one of the branches audit and other" in table.ref("other", "branch").advice().plan.rewrite_data_files.reason
    assert is_compacted(table.aged(0)), "main has been written, so both have fallen behind anyway"
    assert "fast_forward" not in str(procedures(table))


def test_a_load_that_waits_on_a_reused_branch_holds_rewrites_back_for_over_a_week(table):
    current = situations.neglected(table).publish_twice("audit", days_ago=(20, 13)).snapshot["snapshot-id"]
    table.aged(10).ref("audit", "branch").roll_to(current)
    assert "is ahead of main" in table.advice().plan.rewrite_data_files.reason
