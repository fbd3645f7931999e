import pytest

from tests.support.lake import FULL, File, files, ranged

COMPACT = "rewrite_data_files"
METRICS = "write.metadata.metrics.column.c"


def overlapping(count=5, **fields):
    return [ranged(n, 1000 + n, **fields) for n in range(count)]


def in_order(count=5, size=FULL, **fields):
    return [ranged(10 * n, 10 * n + 10, size, **fields) for n in range(count)]


@pytest.fixture
def table(table):
    return table.add_column("c", "long").add_column("url", "string").always_partitioned().sort_by(2)


def statements(table, **options):
    return [each.sql for each in table.advice(**options).statements if each.action == COMPACT]


def test_only_the_overlapping_partition_is_sorted_and_ranges_skip_the_others(table):
    table.append(overlapping(partition="a") + in_order(partition="b") + overlapping(partition="c"), days_ago=2)
    [issue] = table.health().issues
    assert issue.code == "unclustered"
    assert issue.evidence["lookup_bytes"] == 10 * FULL
    [sql] = statements(table)
    assert r"`p` IN (\'a\', \'c\')" in sql
    assert "'rewrite-all', 'true'" in sql
    assert table.advice().cures == ["unclustered"]
    assert table.advice().cost.bytes_rewritten == 10 * FULL


@pytest.mark.parametrize(
    "written",
    [in_order(9), overlapping(3), [ranged(7, 7) for _ in range(9)], overlapping(4) + [ranged(n, n) for n in range(37)]],
    ids=["in order", "under four targets", "one value", "under a tenth"],
)
def test_what_only_seems_unclustered_raises_nothing(table, written):
    assert table.append(written, days_ago=2).issues() == {}
    assert statements(table) == []


def test_a_large_file_that_overlaps_nothing_is_only_large(table):
    assert "unclustered" not in table.append(in_order(2, 5 * FULL), days_ago=2).issues()


def test_the_sort_column_is_the_first_plain_one_after_the_identity_partitions(table):
    table.append(overlapping(), days_ago=2)
    assert "unclustered" in table.sort_by(1, 2).issues()
    assert table.sort_by((2, "bucket[4]"), 2).issues() == {}
    assert table.sort_by().issues() == {}
    assert table.set({"icelens.sort_order": "zorder(c, url)"}).issues() == {}
    assert "unclustered" in table.set({"icelens.sort_order": "p, C DESC"}).issues()
    assert table.set({"write.format.default": "avro"}).issues() == {}


@pytest.mark.parametrize("target", [FULL // 4, 4 * FULL])
def test_the_policys_target_size_changes_no_issue_and_the_sort_still_fixes_it(table, target):
    issues = table.append(overlapping(), days_ago=2).health().issues
    table.set({"icepack.target_file_size_bytes": str(target)})
    assert table.health().issues == issues
    assert table.advice().cures == ["unclustered"]


def test_an_unsorted_table_keeps_no_bounds(table, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "icelens.iceberg.avro.scanner._add_columns", lambda _, entries, *__, **___: asked.extend(entries.column_ids)
    )
    table.sort_by().append(overlapping()).facts()
    assert asked == []
    table.sort_by(2, 3).facts()
    assert asked == [2]


def test_a_sort_and_a_merge_share_the_budget_in_calls_of_their_own(table):
    table.append(
        overlapping(partition="a") + files(6, partition="a") + in_order(1, partition="b") + files(6, partition="b"), 2
    )
    sort, merge = statements(table)
    assert r"IN (\'a\')" in sort
    assert r"IN (\'b\')" in merge
    assert "rewrite-all" not in merge
    assert table.advice().plan.rewrite_data_files.input_file_count == 11 + 6


def test_a_batch_leaves_the_rest_due_and_a_partition_over_the_budget_is_not_split(table):
    first = overlapping(partition="a")
    table.append(first + overlapping(partition="b"), days_ago=2).set({"icelens.max_rewrite_bytes": str(6 * FULL)})
    assert table.advice().plan.rewrite_data_files.remaining.file_count == 5
    table.rewrite(first, in_order(partition="a"))
    [sql] = statements(table)
    assert r"IN (\'b\')" in sql
    table.set({"icelens.max_rewrite_bytes": str(4 * FULL), "icepack.maintenance_cadence_hours": "0"})
    assert statements(table) == []
    assert "Raise icelens.max_rewrite_bytes" in table.remedy("unclustered").text


@pytest.mark.parametrize("engine", ["trino", "athena"])
def test_other_engines_are_told_that_they_do_not_fix_it(table, engine):
    table.append(overlapping(), days_ago=2)
    assert "--engine spark" in table.remedy("unclustered", engine=engine).text
    assert statements(table, engine=engine) == []


def test_without_bounds_no_sort_is_advised_until_the_property_is_set(table):
    table.append([File(FULL) for _ in range(5)], days_ago=2)
    assert f"'{METRICS}' = 'truncate(64)'" in table.remedy("unclustered").sql
    assert statements(table) == []
    assert statements(table.set({METRICS: "counts"})) == []
    assert len(statements(table.set({METRICS: "truncate(64)"}))) == 1


def test_bounds_that_are_still_truncated_get_full_ones(table):
    cut = [ranged("x" * 64, "x" * 63 + "y", column=3) for _ in range(5)]
    table.sort_by(3).set({"write.metadata.metrics.column.url": "truncate(64)"}).append(cut, days_ago=2)
    assert "'full'" in table.remedy("unclustered").sql
    assert statements(table) == []


def test_a_column_name_stays_text_in_the_remedy(table):
    table.add_column("it's", "long").sort_by(4).append([File(FULL) for _ in range(5)], days_ago=2)
    assert "column.it\\u0027s' =" in table.remedy("unclustered").sql


def test_what_builds_up_between_regular_sorts_is_sorted_but_raises_nothing(table):
    for days_ago, name in ((1.9, "a"), (0.9, "b")):
        written = overlapping(partition=name)
        table.append(written, days_ago + 0.1).rewrite(written, in_order(partition=name), days_ago)
    table.append(overlapping(partition="c"), days_ago=0.1)
    assert table.issues() == {}
    assert len(statements(table)) == 1


def test_status_shows_the_layout(table):
    status = table.sort_by((2, "bucket[4]"), 3).append(files(3, partition=None) + files(1)).status()
    assert status.partition_spec == ["p"]
    assert status.sort_order == ["bucket(4, c)", "url"]
    assert status.partitions.largest_partition == "p=null"
    assert status.partitions.largest_partition_pct == 75
