"""How a compaction commits, so that it neither drops a concurrent delete nor reports a failure that there was not."""

import pytest

from tests.support.lake import MIB, File, Key, files, position_deletes

UPSERT = {"operation": "overwrite", "added-equality-delete-files": "1"}
LIMIT = "partial-progress.max-failed-commits"
NEW_SEQUENCE_NUMBER = {"use-starting-sequence-number": "false"}
TWO_COMMITS = {"partial-progress.enabled": "true", "partial-progress.max-commits": "2"}
ONE_AT_A_TIME = {"max-concurrent-file-group-rewrites": "1"}


def commit_options(table, **options):
    chosen = table.advice(**options).plan.rewrite_data_files.options
    return {name: chosen[name] for name in chosen if name.startswith(("partial-", "use-", "max-"))}


def upserted(table, data, days_ago):
    delete = File(content=2, keys=(Key(1, None, None),))
    return table.always_partitioned().append(data, days_ago).append([delete], days_ago, UPSERT)


def test_a_quiet_table_that_is_rewritten_whole_takes_a_new_sequence_number(table):
    assert commit_options(upserted(table, files(6), days_ago=1)) == NEW_SEQUENCE_NUMBER


def test_identifier_fields_are_enough_to_expect_equality_deletes(table):
    assert commit_options(table.append(files(6))) == {}
    table.metadata["schemas"][0]["identifier-field-ids"] = [1]
    table.metadata["schemas"][0]["fields"][0]["required"] = True
    assert commit_options(table.save()) == NEW_SEQUENCE_NUMBER


@pytest.mark.parametrize(("release", "limit"), [(None, {LIMIT: "0"}), ("1.9", {LIMIT: "0"}), ("1.8", {}), ("1.0", {})])
def test_a_table_that_is_being_upserted_is_rewritten_in_two_commits(table, release, limit):
    options = commit_options(upserted(table, files(6), days_ago=0), iceberg_release=release)
    assert options == {"max-file-group-size-bytes": str(4 * MIB)} | TWO_COMMITS | limit | ONE_AT_A_TIME
    plan = table.advice().plan.rewrite_data_files
    assert (plan.options["min-input-files"], plan.exact) == ("2", False)


def test_one_group_beside_other_partitions_is_ready_for_them_to_be_due(table):
    assert commit_options(upserted(table, files(6) + files(1, partition="b"), days_ago=0)) == TWO_COMMITS


@pytest.mark.parametrize(("partition_count", "expected"), [(10, ONE_AT_A_TIME), (11, {})])
def test_few_groups_with_deletes_are_rewritten_one_at_a_time(table, partition_count, expected):
    data = [file for partition in range(partition_count) for file in files(6, partition=str(partition))]
    table.append(data, days_ago=1).append([position_deletes(data[0])], days_ago=1)
    assert commit_options(table) == TWO_COMMITS | {LIMIT: "0"} | expected


@pytest.mark.parametrize(("release", "is_in_parts"), [("1.6", False), ("1.8.1", False), ("1.9", True)])
def test_releases_that_miscount_failed_commits_make_one(table, release, is_in_parts):
    table.append(files(6) + files(6, partition="b"))
    assert bool(commit_options(table, iceberg_release=release)) == is_in_parts
