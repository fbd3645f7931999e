"""Inputs that broke other Iceberg tools. Those about catalogs are with the catalogs' tests."""

import gzip
import json
from datetime import date
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import pytest

from icelens.errors import UnreadableTable, UnsupportedTable
from icelens.iceberg import limits
from tests.support.lake import DELETED, MIB, File, files, position_deletes
from tests.support.manifests import LIST_FIELDS


def decimal(precision, size):
    return {"type": "fixed", "name": "d", "size": size, "logicalType": "decimal", "precision": precision, "scale": 2}


@pytest.mark.parametrize(
    ("before", "after", "value"),
    [
        ("int", "long", 7),
        ("float", "double", 1.5),
        ("float", "double", float("nan")),
        (decimal(4, 2), decimal(18, 8), Decimal("-1.25")),
    ],
)
def test_a_promoted_partition_value_is_the_same_partition(table, before, after, value):
    table.append([File(partition=value)], partition_type=before).append([File(partition=value)], partition_type=after)
    partitions = table.status().partitions
    assert partitions.partition_count == 1
    assert partitions.max_files_per_partition == 2


def test_signed_zeros_and_null_are_three_partitions(table):
    table.append([File(partition=value) for value in (0.0, -0.0, None)], partition_type="double")
    assert table.status().partitions.partition_count == 3


def test_every_figure_from_entries_with_null_statistics_and_no_summary_totals(table):
    data = [File(MIB, "a"), File(2 * MIB, "a"), File(1024 * MIB, "b"), File(status=DELETED)]
    status = table.append(data, days_ago=2).append([position_deletes(data[0], 5, vector=True)], days_ago=1).status()
    assert status.files.model_dump(exclude={"file_size_bins"}) == {
        "data_file_count": 3,
        "delete_file_count": 1,
        "position_delete_file_count": 1,
        "equality_delete_file_count": 0,
        "deletion_vector_count": 1,
        "total_data_size_bytes": 1027 * MIB,
        "total_records": 300,
        "avg_file_size_bytes": 1027 * MIB // 3,
        "min_file_size_bytes": MIB,
        "max_file_size_bytes": 1024 * MIB,
        "files_per_gb": 2.99,
        "delete_file_ratio": 0.3333,
    }
    bins = [(b.lower_bytes, b.upper_bytes, b.file_count, b.total_bytes) for b in status.files.file_size_bins]
    assert bins[1] == (MIB, 4 * MIB, 2, 3 * MIB)
    assert bins[-1] == (966367642, None, 1, 1024 * MIB)
    assert status.derived.small_file_pct == 66.67
    assert status.derived.large_file_pct == 33.33
    assert status.partitions.avg_files_per_partition == 1.5
    assert status.partitions.partition_skew_ratio == 1.33
    assert status.snapshot.hours_since_last_snapshot == 24
    assert status.snapshot.oldest_snapshot_age_hours == 48
    assert status.collection.warnings == []


def test_a_spec_whose_source_column_is_gone(table):
    table.append(files(2)).save({"default-spec-id": 1, "schemas": [{"type": "struct", "fields": []}]})
    assert table.status().files.data_file_count == 2


def test_a_v1_manifest_list_with_only_its_first_four_fields(table):
    table.add_manifest(files(3))
    status = table.commit(list_fields=LIST_FIELDS[:4]).save({"format-version": 1}).status()
    assert status.files.data_file_count == 3
    assert status.collection.warnings == []


def test_v1_manifests_listed_inline(table):
    snapshot = table.append(files(3)).snapshot
    del snapshot["manifest-list"]
    snapshot["manifests"] = [table.manifests[0]["manifest_path"]]
    spec = table.metadata["partition-specs"][0]["fields"]
    status = table.save({"format-version": 1, "partition-specs": None, "partition-spec": spec}).status()
    assert status.files.data_file_count == 3
    assert status.partitions.partition_count == 1
    assert status.manifests.total_manifest_size_bytes == table.manifests[0]["manifest_length"]


@pytest.mark.parametrize("keeps_ids", [True, False])
def test_athenas_names_for_the_counts_are_read(table, keeps_ids):
    fields = [
        {"name": f["name"].replace("_files", "_data_files"), "type": f["type"]}
        | ({"field-id": f["field-id"]} if keeps_ids else {})
        for f in LIST_FIELDS
    ]
    table.add_manifest(files(3))["existing_files_count"] = 9
    status = table.commit(list_fields=fields).status()
    assert status.files.data_file_count == 3
    assert "manifest list's file counts differ" in status.collection.warnings[0]


def test_a_v2_manifest_list_need_not_state_its_version(table):
    data = File()
    table.append([data]).append([position_deletes(data)])
    assert b"format-version" not in Path(table.snapshot["manifest-list"]).read_bytes()
    assert table.status().files.position_delete_file_count == 1


@pytest.mark.parametrize(
    "name", ["v9.gz.metadata.json", "v9.metadata.json.gz", "v9.gzip.metadata.json", "v9.metadata.json"]
)
def test_gzipped_metadata_under_any_name(table, name):
    table.metadata_location = table.put(name, gzip.compress(table.append(files(2)).document))
    status = table.status()
    assert status.files.data_file_count == 2
    assert status.storage.metadata_size_bytes == len(table.document)


def test_unknown_types_transforms_and_operations(table):
    table.metadata["schemas"][0]["fields"] += [
        {"id": 2, "name": "v", "type": "variant"},
        {"id": 3, "name": "t", "type": {"type": "tensor"}},
    ]
    table.metadata["partition-specs"][0]["fields"] = [{"name": "z", "transform": "zorder", "source-ids": [2, 3]}]
    table.add_manifest([File(partition="x"), File(partition="y")])
    status = table.commit({"operation": "teleport"}).set({"nothing": None}).save({"format-version": 3}).status()
    assert status.partitions.partition_count == 2


def test_entries_outrank_the_summary(table):
    table.add_manifest([File(records=3), File(records=1)])
    status = table.commit({"total-records": "1"}).status()
    assert status.files.total_records == 4
    [warning] = status.collection.warnings
    assert "total-records as 1" in warning and "entries give 4" in warning


def test_entries_outrank_the_manifest_list(table):
    table.add_manifest([File()])["existing_files_count"] = 2
    status = table.commit().status()
    assert status.files.data_file_count == 1
    assert len(status.collection.warnings) == 1


def test_a_wrong_manifest_length_is_not_an_error(table):
    table.add_manifest(files(2))["manifest_length"] += 500
    assert table.commit().status().files.data_file_count == 2


def test_an_unknown_record_count_is_not_subtracted(table):
    status = table.append([File(records=-1), File(records=5)]).status()
    assert status.files.total_records == 5
    assert status.collection.exact is False


def test_equal_values_under_two_specs_are_two_partitions(table):
    table.metadata["partition-specs"].append(table.metadata["partition-specs"][0] | {"spec-id": 2})
    assert table.append([File()]).append([File()], spec_id=2).status().partitions.partition_count == 2


@pytest.mark.parametrize("changes", [{}, {"current-snapshot-id": None}, {"current-snapshot-id": -1}])
def test_no_snapshot(table, changes):
    status = table.save(changes).status()
    assert status.files.data_file_count == 0
    assert status.files.total_records == 0
    assert status.partitions.partition_count == 0
    assert (
        status.files.avg_file_size_bytes is status.derived.small_file_pct is status.snapshot.current_snapshot_id is None
    )
    assert table.health().health_status == "Healthy"


def test_a_table_that_was_never_partitioned_has_null_partition_facts(table):
    table.append([File()], spec_id=1).save({"partition-specs": [{"spec-id": 1, "fields": []}], "default-spec-id": 1})
    assert set(table.status().partitions.model_dump().values()) == {None}


def test_a_current_snapshot_that_is_not_there(table):
    with pytest.raises(UnreadableTable, match=r"reading metadata .*current snapshot 42 is not among"):
        table.append([File()]).save({"current-snapshot-id": 42}).status()


def test_past_the_partition_limit_totals_stay_whole(table, monkeypatch):
    monkeypatch.setattr(limits, "PARTITIONS", 100)
    status = table.append([File(partition=str(n)) for n in range(150)]).status()
    assert status.collection.capped is True
    assert status.collection.exact is False
    assert status.files.data_file_count == 150
    assert status.derived.small_file_count == 150
    assert status.partitions.partition_count == 100


def test_a_manifest_listed_many_times_counts_toward_the_file_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_FILES", 100)
    table.manifests = [table.add_manifest(files(10))] * 11
    with pytest.raises(UnreadableTable, match="limit of 100 live files"):
        table.commit().status()


def test_too_many_files_are_refused_before_any_manifest_is_read(table, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_FILES", 100)
    Path(table.add_manifest(files(101))["manifest_path"]).unlink()
    with pytest.raises(UnreadableTable, match="limit of 100 live files"):
        table.commit().status()


def test_format_version_4_is_unsupported_whatever_its_shape(table):
    table.metadata_location = table.put("v9.metadata.json", json.dumps({"format-version": 4}).encode())
    with pytest.raises(UnsupportedTable, match="format version 4"):
        table.status()


@pytest.mark.parametrize(("magic", "name"), [(b"AGS1", "encrypted"), (b"PAR1", "Parquet"), (b"ORC", "ORC")])
def test_a_refused_format_is_named(table, magic, name):
    Path(table.append([File()]).manifests[0]["manifest_path"]).write_bytes(magic + bytes(100))
    with pytest.raises(UnsupportedTable, match=f"{name} manifests"):
        table.status()


@pytest.mark.parametrize(
    ("transform", "avro_type", "value", "name"),
    [
        ("identity", "string", "ü/x", "p=ü/x"),
        ("identity", "string", None, "p=null"),
        ("identity", "boolean", True, "p=true"),
        ("identity", decimal(9, 4), Decimal("-12.50"), "p=-12.50"),
        ("identity", {"type": "int", "logicalType": "date"}, date(2026, 3, 9), "p=2026-03-09"),
        ("identity", {"type": "int", "logicalType": "date"}, 4_000_000, "p=4000000"),
        ("identity", {"type": "long", "logicalType": "timestamp-micros"}, 1_000_000, "p=1970-01-01T00:00:01"),
        (
            "identity",
            {"type": "fixed", "name": "u", "size": 16, "logicalType": "uuid"},
            UUID(int=1).bytes,
            f"p={UUID(int=1)}",
        ),
        ("identity", {"type": "bytes", "logicalType": "decimal:x"}, b"\x01", "p=01"),
        ("year", "int", 56, "p=2026"),
        ("month", "int", 674, "p=2026-03"),
        ("day", "int", 1, "p=1970-01-02"),
        ("hour", "int", 25, "p=1970-01-02-01"),
        ("bucket[4]", "int", 3, "p=3"),
    ],
)
def test_partition_names(table, transform, avro_type, value, name):
    table.metadata["partition-specs"][0]["fields"][0]["transform"] = transform
    table.append(files(5, partition=value), partition_type=avro_type)
    assert table.advice().plan.rewrite_data_files.top_partitions[0].partition == name


@pytest.mark.parametrize("codec", ["null", "deflate", "snappy", "bzip2", "xz"])
def test_each_of_avros_codecs(table, codec):
    assert table.append(files(3), codec=codec).status().files.data_file_count == 3


@pytest.mark.parametrize("unit", [1000, 1_000_000])
def test_a_snapshot_dated_in_a_finer_unit_is_counted_with_a_warning(table, unit):
    table.aged(2, 1).metadata["snapshots"][0]["timestamp-ms"] *= unit
    status = table.save().status()
    assert status.files.data_file_count == 2
    assert status.snapshot.oldest_snapshot_age_hours == 48
    assert "finer unit than milliseconds" in status.collection.warnings[0]


@pytest.mark.parametrize("schemas", [None, [], [7], [{"fields": 7}], [{"schema-id": 5}]])
def test_a_schema_that_cannot_be_understood_leaves_the_table_readable(table, schemas):
    assert table.append(files(5)).save({"schemas": schemas}).status().files.data_file_count == 5
    assert table.issues()["invalid_metadata"] == "critical"
