"""Compares statuses and plans with what Java Iceberg counted, and Spark did, on the tables in tests/tables."""

from datetime import datetime

import pytest

from icelens.clock import from_millis, to_millis
from tests.support.spark_tables import NAMES, expected, mismatches, report

SPARK_DEFAULTS = [
    "icepack.rewrite_data_delete_file_threshold=2147483647",
    "icepack.rewrite_data_delete_ratio_threshold=0.3",
]


def ran(procedure):
    """The names of the tables on which Spark ran this procedure without an error."""
    return [name for name in NAMES if "error" not in expected(name)["spark"].get(procedure, {"error": ""})]


def plan(name, assignments=(), now="2027-01-02T00:00:00Z"):
    return report(name, *assignments, now=datetime.fromisoformat(now)).recommendation.plan


@pytest.mark.parametrize("name", NAMES)
def test_status(name):
    status = report(name).status
    assert mismatches(status.model_dump(), name) == {}
    assert status.collection.warnings == []
    assert sum(size_bin.file_count for size_bin in status.files.file_size_bins) == status.files.data_file_count
    applied = expected(name)["extra"]["scan_delete_file_count"]
    assert status.derived.dangling_delete_file_count == status.files.delete_file_count - applied


@pytest.mark.parametrize(
    ("name", "procedure", "assignments"),
    [(name, "rewrite_data_files", SPARK_DEFAULTS) for name in ran("rewrite_data_files")]
    + [(name, "rewrite_data_files_delete_thresholds", []) for name in ran("rewrite_data_files_delete_thresholds")],
)
def test_compaction(name, procedure, assignments):
    predicted = plan(name, assignments).rewrite_data_files
    spark = expected(name)["spark"][procedure]
    assert predicted.exact is True
    assert predicted.input_file_count == spark["rewritten_data_files_count"]
    assert predicted.input_bytes == spark["rewritten_bytes_count"]


@pytest.mark.parametrize("name", ran("rewrite_position_delete_files"))
def test_position_deletes(name):
    spark = expected(name)["spark"]["rewrite_position_delete_files"]
    predicted = report(name).table.plans.position_deletes.today.by_size  # Spark ran it alone, with no options
    assert predicted.input_file_count == spark["rewritten_delete_files_count"]
    assert predicted.output_file_count >= spark["added_delete_files_count"]


@pytest.mark.parametrize("name", ran("rewrite_manifests"))
def test_manifests(name):
    spark = expected(name)["spark"]["rewrite_manifests"]
    assert plan(name).rewrite_manifests.input_manifest_count == spark["rewritten_manifests_count"]


@pytest.mark.parametrize("name", ran("expire_snapshots"))
def test_expiry_keeps_the_snapshots_that_spark_kept(name):
    spark = expected(name)["spark"]["expire_snapshots"]
    # Spark ran just after the last commit, which is the clock that the refs' own ages count back from.
    table = report(name).table
    snapshots = table.metadata.tree.snapshots
    ran_at = from_millis(max((snapshot.timestamp_ms for snapshot in snapshots), default=0) + 60_000)
    cutoff = datetime.fromisoformat(spark.get("older_than", "2100-01-01T00:00:00Z"))
    retained = report(name, now=ran_at).table.expiry.after_rewrites(0, to_millis(cutoff)).retained
    assert {snapshots[index].snapshot_id for index in retained} == set(spark["remaining_snapshot_ids"])
