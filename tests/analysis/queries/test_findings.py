from dataclasses import replace

import pytest

from icelens.settings import PolicyRule
from tests.support.lake import File, files, position_deletes, ranged, spread


@pytest.fixture
def table(table):
    return table.add_column("c", "long").add_column("url", "string")


def codes(table, where):
    return [finding.code for finding in table.explain(where).findings]


def test_files_in_order_give_no_finding(table):
    table.append([ranged(10 * n, 10 * n + 10) for n in range(9)])
    assert codes(table, "c = 50") == []
    assert codes(table, "c BETWEEN 15 AND 75") == []


def test_overlap_counts_only_where_the_filter_wants_part_of_each_file(table):
    table.append([ranged(0, 100 + n) for n in range(5)])
    [finding] = table.explain("c = 50").findings
    assert finding.code == "overlap"
    assert "up to 5 of the files" in finding.message
    assert codes(table, "c >= 0") == []


def test_an_overlap_goes_by_the_sort_order_that_a_property_or_the_policy_file_names(table):
    def is_sorted(**options):
        return "starts with c already" in table.explain("c = 50", **options).findings[0].remedy

    table.append([ranged(0, 100 + n) for n in range(5)])
    assert not is_sorted()
    assert is_sorted(policy=[PolicyRule(tables=["*"], properties={"icelens.sort_order": "c"})])
    table.set({"icelens.sort_order": "c DESC"})
    assert is_sorted()
    table.sort_by(2).set({"icelens.sort_order": "url"})
    assert not is_sorted()


def test_one_file_in_each_partition_is_a_matter_of_partitions_and_not_of_sorting(table):
    table.append([ranged(0, 100, partition=name) for name in "abcd"])
    [finding] = table.explain("c = 50").findings
    assert finding.code == "partitions_missed"
    assert "partitioned by p" in finding.remedy
    assert codes(table, "c = 50 AND p IN ('a', 'b', 'c')") == []


def test_files_of_an_older_spec_are_named(table):
    table.append(files(3), spec_id=1).append(spread(3))
    assert "3 files (3 MiB) of older partition specs" in table.explain("p = '1'").findings[0].message


def test_missing_and_truncated_bounds_name_the_property(table):
    table.append([ranged("https://example.", "https://example/", column=3) for _ in range(3)])
    [missing] = table.explain("c = 1").findings
    [cut] = table.explain("url = 'https://example.com/1'").findings
    assert missing.code == "no_bounds"
    assert "write.metadata.metrics.column.c" in missing.remedy
    assert cut.code == "cut_bounds"
    assert "write.metadata.metrics.column.url to truncate(64)" in cut.remedy
    assert "example" not in table.explain("url > 'https://example.a'").model_dump_json()


def test_only_the_deletes_of_the_files_that_are_read_count(table):
    low = ranged(0, 9)
    high = ranged(10, 19)
    by_equality = [replace(ranged(key, key), content=2) for key in (3, 4, 15)]
    table.append([low, high]).append([position_deletes(low), position_deletes(high), *by_equality])
    assert table.explain("c < 10").read.delete_file_count == 3
    assert table.explain("c = 3").read.delete_file_count == 2
    assert codes(table, "c = 3") == ["deletes"]
    assert codes(table, "c = 11") == []


def test_a_file_of_one_value_is_skipped_for_inequality_only_by_later_releases(table):
    table.append([ranged(5, 5), ranged(5, 6), File(records=0)])
    assert table.explain("c != 5").read.data_file_count == 2
    assert table.explain("c != 5", iceberg_release="1.11").read.data_file_count == 1
