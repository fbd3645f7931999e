import re
from datetime import timedelta

import pytest

from icelens.names import EngineName, TableName
from tests.support.lake import DAY_MS, MIB, Table, among, files, spread

NAME = r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*"
# The synopses in Athena's user guide.
GRAMMAR = re.compile(rf"OPTIMIZE {NAME} REWRITE DATA USING BIN_PACK( WHERE .+)?|VACUUM {NAME}|SELECT CAST\(.+\)")
VACUUM_AGE = "vacuum_max_snapshot_age_seconds"


def advice(table, **around):
    audited = table.with_files_on_disk().accounted(audits=True)
    found = table.advice(around={"engine": EngineName.ATHENA, "name": TableName(("db",), "t"), **audited, **around})
    assert all(GRAMMAR.fullmatch(statement.sql) for statement in found.statements)
    return found


@pytest.fixture
def neglected(table):
    return table.append(files(30), 40).aged(0)


def test_the_statements_of_a_neglected_table(neglected):
    found = advice(neglected)
    assert [each.sql for each in found.statements] == [
        "OPTIMIZE db.t REWRITE DATA USING BIN_PACK",
        f"SELECT CAST(CASE WHEN current_timestamp > TIMESTAMP '{found.evaluated_at + timedelta(days=1):%F %T} UTC' "
        "THEN 'This VACUUM is over a day old. Ask IceLens again.' ELSE '0' END AS INTEGER)",
        "VACUUM db.t",
    ]
    assert "it can keep less for time travel and streaming readers" in " ".join(found.caveats)


def test_a_retention_to_match_is_given_exactly(neglected):
    """Rounded to two days, it would have the user cut twelve hours of history."""
    neglected.set({"history.expire.max-snapshot-age-ms": str(60 * 3_600_000), VACUUM_AGE: "86400"})
    assert "to 216000 (it is 86400)" in advice(neglected).plan.expire_snapshots.reason


def test_many_partitions_take_several_statements(table):
    table.always_partitioned().append([file for _ in range(5) for file in spread(250)])
    assert sum(" WHERE " in statement.sql for statement in advice(table).statements) == 3


def test_optimize_goes_by_its_own_sizes_and_threshold(table):
    table.append(files(6)).set({"optimize_rewrite_data_file_threshold": "7"})
    assert "would not select" in advice(table).plan.rewrite_data_files.reason
    table.overwrite(files(30, 400 * MIB)).set({"write.target-file-size-bytes": str(2048 * MIB)})
    assert "do not fit the table's target" in advice(table).plan.rewrite_data_files.reason
    table.overwrite(files(30, 1024 * MIB) + files(8)).set({"write.target-file-size-bytes": None})
    assert "rewrite_data_files" not in advice(table).recommended_actions, "it would split the large files too"


@pytest.mark.parametrize("around", [{"neighbours": None}, {"neighbours": among(gap="a listing failed")}])
def test_vacuum_needs_a_complete_search_for_neighbours(neglected, around):
    assert advice(neglected, **around).recommended_actions == ["rewrite_data_files"]


def test_vacuum_needs_an_audit_that_met_only_the_tables_own_files(neglected):
    assert "not been audited" in advice(neglected, **neglected.accounted()).plan.expire_snapshots.reason
    neglected.place("data/_SUCCESS")
    assert "expire_snapshots" in advice(neglected).recommended_actions
    export = neglected.place("exports/part-0.parquet", 5)
    assert "such as exports/part-0.parquet" in advice(neglected).plan.expire_snapshots.reason
    export.unlink()
    Table(neglected.location)  # of a catalog that is not watched
    assert "did not make" in advice(neglected).plan.expire_snapshots.reason


@pytest.mark.parametrize(
    ("properties", "is_vacuumed"),
    [
        ({"history.expire.max-snapshot-age-ms": 30 * DAY_MS}, False),
        ({"history.expire.max-snapshot-age-ms": 30 * DAY_MS, VACUUM_AGE: 30 * 86_400}, True),
        ({"history.expire.min-snapshots-to-keep": 2}, False),
        ({"icepack.max_snapshot_age_days": 30}, False),
        ({VACUUM_AGE: 30 * 86_400}, True),
        ({VACUUM_AGE: 60}, False),
        ({"gc.enabled": "false"}, False),
    ],
)
def test_vacuum_runs_only_where_it_keeps_enough(neglected, properties, is_vacuumed):
    assert ("expire_snapshots" in advice(neglected.set(properties)).recommended_actions) == is_vacuumed


def test_each_property_that_keeps_too_little_is_named_with_the_value_it_needs(neglected):
    neglected.set({"icepack.max_snapshot_age_days": 30, "history.expire.max-snapshot-age-ms": DAY_MS})
    assert (
        f"Raise {VACUUM_AGE} to 2592000 (it is 432000) and history.expire.max-snapshot-age-ms to 2592000000 "
        "(it is 86400000). "
    ) in advice(neglected).plan.expire_snapshots.reason


def test_vacuum_cannot_keep_the_last_write_of_an_idle_table(table):
    assert "protected" in advice(table.append(files(30), 8)).plan.expire_snapshots.reason


def test_athenas_longer_retention_counts_for_spark_too(table):
    table.aged(60, 50, 20, 10, 0).set({VACUUM_AGE: 30 * 86_400, "history.expire.max-snapshot-age-ms": DAY_MS})
    assert table.advice().plan.expire_snapshots.expired_snapshot_count == 1
    assert Table(table.location + "2", **{VACUUM_AGE: "60"}).aged(4, 3, 0).actions() == [], "five days is the longer"
    table.set({VACUUM_AGE: 86_400, "vacuum_min_snapshots_to_keep": 3})
    assert table.report().table.expiry.cutoff_ms == table.metadata["snapshots"][2]["timestamp-ms"]


@pytest.mark.parametrize("summary", [{"flink.job-id": "j"}, {"etl.run": "7"}])
@pytest.mark.parametrize(("days_paused", "is_vacuumed"), [(0, True), (0.9, True), (1.1, False)])
def test_vacuum_must_keep_a_sinks_uncommitted_files_even_a_day_late(table, summary, days_paused, is_vacuumed):
    table.append(files(30), 40).aged(days_paused, summary=summary)
    assert ("expire_snapshots" in advice(table).recommended_actions) is is_vacuumed


def test_a_reader_that_may_lag_does_not_withhold_vacuum(table):
    assert "expire_snapshots" in advice(table.aged(21, 14, 7, 0.1)).recommended_actions


def test_vacuum_waits_while_it_would_split_a_replaced_history(table):
    table.aged(20, 3, 2).save({"current-snapshot-id": None}).overwrite(files(1), 1)
    assert "CREATE OR REPLACE" in advice(table).plan.expire_snapshots.reason


def test_vacuum_could_take_a_file_that_was_added_back(table):
    [file] = table.append(files(1), 60).live_files()
    table.rewrite([file], [], 50).append([file], 40).aged(0)
    assert "is live again" in advice(table).plan.expire_snapshots.reason


@pytest.mark.parametrize("name", ["_t", "my-table", "order", "1st", "T"])
def test_a_name_that_needs_quotes_gets_no_statement(neglected, name):
    assert advice(neglected, name=TableName(("db",), name)).statements == []


def test_a_sorted_table_is_not_packed(neglected):
    neglected.sort_by(1)
    assert "unsorted" in advice(neglected).plan.rewrite_data_files.reason
