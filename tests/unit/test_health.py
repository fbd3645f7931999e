from dataclasses import replace

import pytest

from icelens.analysis.overlaps import find_overlaps
from icelens.iceberg.locations import folder_key
from icelens.names import TableName
from tests.support.lake import MIB, File, files, position_deletes

FULL = 512 * MIB


def issues(table):
    health = table.health()
    assert all(any(key.startswith("threshold") for key in issue.evidence) for issue in health.issues)
    return {issue.code: issue.severity for issue in health.issues}


def spread(count, size=MIB):
    return [File(size, str(n)) for n in range(count)]


@pytest.mark.parametrize(
    ("layout", "found"),
    [
        (spread(30), {}),
        (files(19), {}),
        (files(20), {"small_files": "warning"}),
        (files(20) + files(380, FULL), {"small_files": "warning"}),
        (files(20) + files(381, FULL), {}),
        (spread(20, 300 * MIB) + spread(20, 300 * MIB), {}),
        (files(999), {"small_files": "warning"}),
        (files(1000), {"small_files": "critical"}),
        (files(1000, 64 * MIB), {"small_files": "warning"}),
        (files(1000) + files(334, FULL), {"small_files": "warning"}),
        (files(9, 2 * FULL), {}),
        (files(10, 2 * FULL) + files(90, FULL), {"large_files": "warning"}),
        (files(10, 2 * FULL) + files(91, FULL), {}),
        (spread(999), {}),
        (spread(1000), {"over_partitioned": "warning"}),
        (spread(1000, 16 * MIB), {}),
    ],
)
def test_data_files(table, layout, found):
    assert issues(table.append(layout)) == found


@pytest.mark.parametrize(
    ("data_count", "delete_count", "options", "found"),
    [
        (10, 9, {}, {}),
        (100, 10, {}, {"delete_files": "warning"}),
        (101, 10, {}, {}),
        (200, 100, {}, {"delete_files": "critical"}),
        (201, 100, {}, {"delete_files": "warning"}),
        (100, 100, {"vector": True}, {}),
        (1, 1, {"vector": True, "records": 100_000}, {"delete_files": "warning"}),
        (2, 1, {"vector": True, "records": 100_000}, {}),
    ],
)
def test_delete_files(table, data_count, delete_count, options, found):
    data = files(data_count, FULL, records=500_000)
    table.append(data).append([position_deletes(file, **options) for file in data[:delete_count]])
    assert issues(table) == found


def test_deletes_that_a_compaction_has_applied_count_no_rows(table):
    data = files(2, FULL, records=500_000)
    table.append(data).append(files(2, 1000, content=1, records=300_000))
    assert issues(table) == {"delete_files": "warning"}
    assert issues(table.rewrite(data, files(1, FULL, records=400_000))) == {}


def test_dangling_deletes_of_each_kind(table):
    table.append(files(3, content=2), spec_id=1).append(files(3, content=1) + files(3, content=2))
    data = files(200, FULL)
    table.append(data)
    assert issues(table) == {}
    table.append([position_deletes(data[0]), replace(position_deletes(data[0]), target="gone")])
    assert table.status().derived.dangling_delete_file_count == 10
    assert issues(table) == {"dangling_deletes": "warning"}


@pytest.mark.parametrize(
    ("count", "found"), [(101, {}), (102, {"manifests": "warning"}), (1002, {"manifests": "critical"})]
)
def test_manifests(table, count, found):
    table.manifests = [table.add_manifest([File(FULL)])] * count
    assert issues(table.commit()) == found


@pytest.mark.parametrize(("size", "severity"), [(9, None), (10, "warning"), (50, "critical")])
def test_metadata_size(table, size, severity):
    assert issues(table.set({"padding": "x" * size * MIB})).get("metadata_size") == severity


@pytest.mark.parametrize(("count", "severity"), [(1, None), (100, None), (101, "warning"), (1001, "critical")])
def test_expirable_snapshots_ignore_the_policy(table, count, severity):
    first = table.append([File(FULL)], days_ago=30).snapshot
    chain = [first | {"snapshot-id": n, "parent-snapshot-id": n - 1} for n in range(1, count + 1)]
    table.save({"snapshots": chain, "current-snapshot-id": count}).set({"icepack.max_snapshot_age_days": "90"})
    assert issues(table).get("expirable_snapshots") == severity


def test_the_worst_issue_sets_the_label(table):
    health = table.append(files(20)).set({"padding": "x" * 50 * MIB}).health()
    assert (health.health_status, [issue.code for issue in health.issues]) == (
        "Critical",
        ["metadata_size", "small_files"],
    )


def test_overlapping_locations():
    locations = {
        "t1": "s3://b/t1",
        "t10": "s3://b/t10",
        "alias": "s3a://b/t1/",
        "inner": "s3n://b/t10/x/y",
        "far": "s3://bb/t1",
    }
    overlaps = find_overlaps({TableName((), name): folder_key(location) for name, location in locations.items()})
    assert {table.name: others for table, others in overlaps.items()} == {
        "t1": ["alias"],
        "alias": ["t1"],
        "t10": ["inner"],
        "inner": ["t10"],
        "far": [],
    }
