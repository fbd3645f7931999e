import pytest

from tests.support.lake import FULL, MIB, File, files, position_deletes

ACTION = "rewrite_position_delete_files"


def with_a_delete_each(table, data):
    return table.append(data).append([position_deletes(file) for file in data])


@pytest.mark.parametrize(("granularity", "output_count"), [("file", 8), ("partition", 1)])
def test_delete_files_are_rewritten_only_into_fewer(table, granularity, output_count):
    advice = with_a_delete_each(table, files(8, FULL)).set({"write.delete.granularity": granularity}).advice()
    plan = advice.plan.rewrite_position_delete_files
    assert plan.input_file_count == 8
    assert plan.estimated_output_file_count == output_count
    assert plan.options == {}
    assert advice.recommended_actions == ([ACTION] if output_count == 1 else [])


@pytest.mark.parametrize(("older_bystander", "is_advised"), [(True, True), (False, False)])
def test_deletes_that_the_compaction_will_leave_dangling_are_advised_with_it(table, older_bystander, is_advised):
    table.always_partitioned().append(files(int(older_bystander), FULL) or files(1))
    assert (ACTION in with_a_delete_each(table, files(6)).append(files(1)).actions()) == is_advised


def test_the_last_commits_deletes_outlive_the_compaction_and_need_rewrite_all(table):
    data = [File(FULL, str(n)) for n in range(12)]
    table.always_partitioned().append(data).append([position_deletes(file, 50) for file in data])
    assert "'rewrite-all', 'true'" in table.sql(ACTION)


def test_no_file_is_skipped_in_case_the_table_is_upgraded(table):
    data = files(8, FULL)
    with_a_delete_each(table, data).set({"write.delete.granularity": "partition"})
    table.append([late := File(FULL)]).append([File(64 * MIB, content=1, records=1, target=late.path)])
    assert table.advice().plan.rewrite_position_delete_files.options == {"rewrite-all": "true"}


def test_the_delete_rewrite_keeps_its_own_cadence(table):
    with_a_delete_each(table, files(8, FULL)).set({"write.delete.granularity": "partition"})
    assert table.rewrite([], []).actions() == [ACTION]
    assert table.commit({"operation": "replace", "added-delete-files": "1"}).advice().skip_reasons == ["recent_success"]
