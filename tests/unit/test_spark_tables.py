"""Against what Java Iceberg counted and Spark did."""

from datetime import datetime, timedelta

import pytest

from icelens.analysis.recommendation import recommend
from icelens.settings import Options
from tests.support.spark_tables import NAMES, expected, inspect, mismatches

SPARK_DEFAULTS = [
    "icepack.rewrite_data_delete_file_threshold=2147483647",
    "icepack.rewrite_data_delete_ratio_threshold=0.3",
]


def ran(procedure):
    return [name for name in NAMES if "error" not in expected(name)["spark"].get(procedure, {"error": ""})]


def plan(name, assignments=(), now="2027-01-02T00:00:00Z"):
    return recommend(inspect(name, *assignments), Options(), "lake", datetime.fromisoformat(now)).plan


@pytest.mark.parametrize("name", NAMES)
def test_status(name):
    status = inspect(name).status()
    assert mismatches(status.model_dump(), name) == {}
    assert status.collection.warnings == []
    assert sum(size_bin.file_count for size_bin in status.files.file_size_bins) == status.files.data_file_count
    if not status.files.equality_delete_file_count:
        applied = expected(name)["extra"]["scan_delete_file_count"]
        assert status.derived.dangling_delete_file_count == status.files.delete_file_count - applied


@pytest.mark.parametrize(
    ("name", "procedure", "assignments"),
    [(name, "rewrite_data_files", SPARK_DEFAULTS) for name in ran("rewrite_data_files")]
    + [(name, "rewrite_data_files_delete_thresholds", []) for name in ran("rewrite_data_files_delete_thresholds")],
)
def test_compaction(name, procedure, assignments):
    predicted, spark = plan(name, assignments).rewrite_data_files, expected(name)["spark"][procedure]
    if predicted.exact:
        assert predicted.input_file_count == spark["rewritten_data_files_count"]
        assert predicted.input_bytes == spark["rewritten_bytes_count"]
    else:
        assert expected(name)["equality_delete_file_count"]
        assert predicted.input_file_count >= spark["rewritten_data_files_count"]


@pytest.mark.parametrize("name", ran("rewrite_position_delete_files"))
def test_position_deletes(name):
    spark = expected(name)["spark"]["rewrite_position_delete_files"]
    predicted = plan(name).rewrite_position_delete_files
    assert predicted.input_file_count == spark["rewritten_delete_files_count"]
    if plan(name).rewrite_data_files.reason:  # otherwise the estimate is for after the compaction
        assert predicted.estimated_output_file_count >= spark["added_delete_files_count"]


@pytest.mark.parametrize("name", ran("rewrite_manifests"))
def test_manifests(name):
    spark = expected(name)["spark"]["rewrite_manifests"]
    assert plan(name).rewrite_manifests.input_manifest_count == spark["rewritten_manifests_count"]


@pytest.mark.parametrize(
    "name", [n for n in ran("expire_snapshots") if "older_than" in expected(n)["spark"]["expire_snapshots"]]
)
def test_expiry(name):
    spark = expected(name)["spark"]["expire_snapshots"]
    now = datetime.fromisoformat(spark["older_than"]) + timedelta(days=5)
    assert plan(name, now=now.isoformat()).expire_snapshots.retained_snapshot_count == spark["snapshots_remaining"]
