from datetime import timedelta

import pytest

from tests.support.lake import FULL, MIB, files, spread


@pytest.mark.parametrize(
    ("layout", "severity"),
    [
        (spread(30), None),
        (files(19), None),
        (files(20), "warning"),
        (files(20) + files(380, FULL), "warning"),
        (files(20) + files(381, FULL), None),
        (spread(20, 300 * MIB) + spread(20, 300 * MIB), None),
        (files(100, 370 * MIB), None),
        (files(999), "warning"),
        (files(1000), "critical"),
        (files(1000, 64 * MIB), "warning"),
        (files(1000) + files(334, FULL), "warning"),
    ],
)
def test_thresholds(table, layout, severity):
    assert table.append(layout).issues().get("small_files") == severity


def test_a_table_that_is_compacted_daily_is_healthy_until_it_misses_a_run(table):
    table.append(first := files(30), days_ago=2.4).rewrite(first, [], days_ago=1.9)
    table.append(later := files(30), days_ago=1.7)
    assert table.issues() == {"small_files": "warning"}, "one compaction is not yet regular"
    table.rewrite(later, [], days_ago=0.9).append(files(2000), days_ago=0.1)
    assert table.issues() == {}
    assert table.issues(now=table.health().assessed_at + timedelta(days=1)) == {"small_files": "critical"}


def test_regular_compactions_do_not_excuse_what_they_leave_behind(table):
    table.append(files(30, partition="forgotten"), days_ago=3)
    for ago in (1.5, 0.5):
        table.append(new := files(5), days_ago=ago + 0.1).rewrite(new, [], days_ago=ago)
    assert table.issues() == {"small_files": "warning"}


def test_where_the_policy_has_another_target_the_remedy_sets_the_tables_own(table):
    remedy = table.append(files(30, 128 * MIB)).set({"icepack.target_file_size_bytes": 128 * MIB}).remedy("small_files")
    assert remedy.actions == []
    assert remedy.sql == (
        "ALTER TABLE `lake`.`db`.`table` SET TBLPROPERTIES ('write.target-file-size-bytes' = '134217728')"
    )
    assert table.set({"write.target-file-size-bytes": 128 * MIB}).issues() == {}
