import pytest

from tests.support.lake import FULL, File, files, position_deletes


def with_dangling(table, count, **fields):
    return table.append(files(count, 1000, **fields)).append(files(200, FULL))


@pytest.mark.parametrize(("count", "severity"), [(9, None), (10, "warning")])
def test_threshold(table, count, severity):
    assert with_dangling(table, count, content=1).issues().get("dangling_deletes") == severity


def test_one_in_each_partition_is_fixed_by_rewriting_all(table):
    table.append([position_deletes(File(partition=str(n))) for n in range(10)]).append(files(1, FULL))
    assert table.remedy("dangling_deletes").actions == ["rewrite_position_delete_files"]
    assert "'rewrite-all', 'true'" in table.sql("rewrite_position_delete_files")


def test_equality_deletes_wait_for_a_compaction_and_are_no_issue(table):
    assert with_dangling(table, 50, content=2).status().derived.dangling_delete_file_count == 50
    assert table.issues() == {}


def test_no_issue_where_the_rewrite_is_unsafe(table):
    assert with_dangling(table, 50, content=1).save({"format-version": 3}).issues() == {}
