import pytest

from tests.support.lake import FULL, files, position_deletes


@pytest.mark.parametrize(
    ("data_count", "deleted_count", "rounds", "severity"),
    [
        (200, 200, 1, None),
        (10, 9, 2, None),
        (100, 10, 2, "warning"),
        (101, 10, 2, None),
        (200, 50, 3, "critical"),
        (201, 50, 3, "warning"),
    ],
)
def test_file_scoped_deletes_count_from_a_files_second(table, data_count, deleted_count, rounds, severity):
    data = files(data_count, FULL, records=500_000)
    table.append(data)
    for _ in range(rounds):
        table.append([position_deletes(file) for file in data[:deleted_count]])
    assert table.issues().get("delete_files") == severity


@pytest.mark.parametrize(("data_count", "severity"), [(1, "warning"), (2, None)])
def test_deleted_rows(table, data_count, severity):
    data = files(data_count, FULL, records=500_000)
    table.append(data).append([position_deletes(data[0], 100_000, vector=True)])
    assert table.issues().get("delete_files") == severity


@pytest.mark.parametrize("spec_id", [0, 1])
def test_equality_deletes_count_unless_they_dangle(table, spec_id):
    table.append(files(10, 1000, content=2), spec_id=spec_id).append(files(10, FULL))
    assert table.issues() == {}
    assert table.append(files(10, 1000, content=2), spec_id=spec_id).issues() == {"delete_files": "warning"}


def test_one_delete_file_in_each_partition_is_no_issue(table):
    partitions = [str(n) for n in range(20)]
    table.append([file for name in partitions for file in files(1, FULL, partition=name)])
    assert table.append([file for name in partitions for file in files(1, content=2, partition=name)]).issues() == {}


def test_few_files_that_delete_many_rows_are_compacted_and_then_count_no_rows(table):
    data = files(2, FULL, records=500_000)
    table.append(data).append(files(2, 1000, content=1, records=300_000))
    assert table.issues() == {"delete_files": "warning"}
    assert "rewrite_data_files" in table.actions()
    assert table.rewrite(data, files(1, FULL, records=400_000)).issues() == {}


def test_the_remedy_names_a_policy_that_is_in_the_way(table):
    table.append(files(10, FULL)).append(files(10, content=2)).set({"icepack.rewrite_data_delete_file_threshold": 99})
    assert "icepack.rewrite_data_delete_file_threshold (table property)" in table.remedy("delete_files").text
