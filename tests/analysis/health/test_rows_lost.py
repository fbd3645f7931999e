from datetime import timedelta

import pytest

from icelens.clock import utc_now
from icelens.names import TableName
from tests.support.counted_table import TRINO, CountedTable, rows
from tests.support.lake import File, Key, position_deletes

FLINK = {"flink.job-id": "job"}


@pytest.fixture
def table(tmp_path):
    return CountedTable(tmp_path / "db" / "table")


def in_hours(hours):
    return utc_now() + timedelta(hours=hours)


def equality_deletes(count):
    return File(1000, records=count, content=2, keys=(Key(1, b"a", b"a"),))


def expired_ids(table, **options):
    judged = table.report(**options).table
    return {
        judged.metadata.tree.snapshots[index].snapshot_id
        for index in judged.expiry.expired_by(judged.expiry.worst_outcome)
    }


@pytest.mark.parametrize(
    ("kept", "lost", "severity"),
    [(4001, 1000, None), (4000, 1000, "warning"), (1, 999, None), (1001, 1000, "warning"), (1000, 1000, "critical"),
     (0, 99, None), (0, 100, "critical")],
)  # fmt: skip
def test_the_thresholds(table, kept, lost, severity):
    table.change("append", 50, [rows(lost, "b"), *([rows(kept)] if kept else [])]).drop("b", 2)
    assert table.issues().get("rows_lost") == severity


def test_it_says_how_many_when_and_by_whom_and_a_rollback_ends_it(table):
    good_id = table.loaded_daily().snapshot_id
    table.drop("ab", 5, writer=TRINO).load(10, 3, "e")
    when = f"{in_hours(-5):%Y-%m-%d %H}"
    message = table.loss().message
    assert message.startswith(f"The table lost 10,000 of its 20,000 rows (50%) at {when}")
    assert message.endswith("in a commit by ann in Trino job 20270101_q1. It now has 10,010.")
    remedy = table.remedy("rows_lost")
    assert "set_current_snapshot" in remedy.sql and f"snapshot_id => {good_id}" in remedy.sql
    assert "and 1 later commit," in remedy.text
    assert f"AS OF VERSION {good_id} RETAIN 32 DAYS" in remedy.statements[1].sql
    assert not [each for each in table.advice().statements if "set_current" in each.sql]
    assert table.roll_to(good_id).loss() is None


@pytest.mark.parametrize(
    ("options", "sql"),
    [
        ({"engine": "trino"}, """CALL "lake".system.rollback_to_snapshot('db', 'table', 1004)"""),
        (
            {"engine": "trino", "trino_release": 469},
            'ALTER TABLE "lake"."db"."table" EXECUTE rollback_to_snapshot(1004)',
        ),
        ({"engine": "athena"}, None),
    ],
)
def test_the_rollback_in_other_engines(table, options, sql):
    remedy = table.loaded_daily().drop("abcd", 2).remedy("rows_lost", **options)
    assert remedy.sql == sql
    assert remedy.statements[0].summary == "Roll back to snapshot 1004"


def test_it_waits_an_hour_and_lapses_after_14_days_and_the_report_knows_when(table):
    table.loaded_daily().set({"icelens.max_data_age_hours": "0"}).drop("abcd", 0.9)
    assert table.loss() is None
    assert table.report().holds_until < in_hours(0.11)
    assert table.loss(now=in_hours(0.11))
    assert table.report(in_hours(14 * 24 - 1)).holds_until < in_hours(14 * 24 - 0.89)
    assert table.loss(now=in_hours(14 * 24 - 1))
    assert table.loss(now=in_hours(14 * 24)) is None


def test_it_ends_when_four_fifths_are_back(table):
    assert table.loaded_daily().drop("ab", 20).load(7999, 10).loss()
    assert table.load(1, 5).loss() is None


def test_a_loss_in_steps_names_the_largest_and_one_over_days_is_none(table):
    table.change("append", 200, [rows(2000, str(n)) for n in range(10)] + [rows(3500, "x")])
    for day in range(3):
        table.drop([str(day)], 150 - 25 * day)
    assert table.loss() is None
    table.drop("x", 9, writer=TRINO).load(600, 8)
    assert table.drop("3", 7).loss().evidence["user"] == "ann"


def test_the_way_back_is_the_fullest_state_and_the_newest_of_equals(table):
    table.loaded_daily()
    compacted_id = table.change("replace", 20, [rows(5000)], table.in_partitions("a")).snapshot_id
    table.delete_by_position(100, 10).drop("bcd", 5)
    assert table.loss().evidence["way_back_snapshot_id"] == str(compacted_id)


def test_a_staging_table_waits_twice_as_long_as_it_has_been_empty(table):
    for day in (3, 2, 1):
        table.load(5000, 24 * day).drop("a", 24 * day - 3)
    assert table.loss(now=in_hours(20)) is None
    assert table.loss(now=in_hours(22))


def test_a_small_reload_does_not_excuse_a_far_larger_loss(table):
    table.loaded_daily(last_hours_ago=200).drop("a", 150).load(5000, 100)
    assert table.drop("abcd", 2).loss()


@pytest.mark.parametrize(
    ("before", "after", "severity"), [(500, 300, None), (10_000, 8100, None), (10_000, 7000, "warning")]
)
def test_an_overwrite_in_two_commits_is_judged_by_its_result(table, before, after, severity):
    table.load(before, 50).drop("a", 5).load(after, 4.99)
    assert table.issues().get("rows_lost") == severity


def test_a_rolling_window_with_a_small_day(table):
    assert table.loaded_daily().drop("a", 5).load(2000, 4.9, "e").loss() is None


def test_rows_that_are_deleted_by_position_are_lost(table):
    assert table.load(10_000, 50).delete_by_position(3000, 5).loss().evidence["rows_lost"] == 3000


@pytest.mark.parametrize("operation", ["replace", "overwrite"])
def test_deletes_that_a_rewrite_or_an_overwrite_leaves_dangling_lose_nothing(table, operation):
    [old] = table.load(10_000, 50).in_partitions("a")
    table.change("overwrite", 40, [rows(6000), position_deletes(old, 6000)])
    table.change(operation, 30, [rows(10_000)], table.in_partitions("a"))
    assert table.loss() is None
    assert table.load(10, 20).loss() is None
    assert table.change("replace", 10, removed=[file for file in table.live_files() if file.content]).loss() is None
    assert table.report().table.row_history.memory.reloads == []


def test_a_real_loss_beside_dangling_deletes_is_counted_exactly(table):
    [old] = table.load(10_000, 50).in_partitions("a")
    table.change("overwrite", 40, [rows(6000), position_deletes(old, 6000)])
    table.change("replace", 30, [rows(7000), rows(3000, "b")], table.in_partitions("a"))
    evidence = table.drop("b", 5).loss().evidence
    assert (evidence["rows_before"], evidence["rows_lost"]) == (10_000, 3000)


def test_with_equality_deletes_only_an_emptied_table_counts(table):
    table.load(10_000, 50).change("overwrite", 9, [rows(9000), equality_deletes(9000)])
    table.change("replace", 8, [rows(7000), rows(3000, "b")], table.live_files())
    assert table.loss() is None
    last_id = table.change("overwrite", 7, [equality_deletes(1)]).drop("a", 6).snapshot_id
    assert table.loss() is None
    assert table.drop("b", 5).loss().evidence["way_back_snapshot_id"] == str(last_id)


@pytest.mark.parametrize("total", [0, None])
def test_a_summary_that_is_wrong_or_missing_raises_nothing(table, total):
    table.loaded_daily().change("overwrite", 5, [rows(10)], total_records=total)
    assert table.loss() is None


def test_a_total_that_was_too_high_raises_nothing(table):
    table.load(1000, 50).load(1000, 20, "b", total_records=90_000).load(10, 19, "c")
    assert table.loss() is None
    table.load(10, 18, total_records=90_000).drop("c", 5)
    assert table.loss() is None


@pytest.mark.parametrize("keeps_the_log", [False, True])
@pytest.mark.parametrize("count", [0, 10])
def test_a_replace_table(table, keeps_the_log, count):
    ids = [table.load(5000, 50).snapshot_id, table.load(5000, 40).snapshot_id]
    if keeps_the_log:
        table.log_heads(*ids)
    table.replace_table(count, 5)
    if count and keeps_the_log:
        table.log_heads(*ids, table.snapshot_id)
    if count or keeps_the_log:
        assert table.loss().evidence["way_back_snapshot_id"] == str(ids[1])
        assert f"=> {ids[1]}" in table.remedy("rows_lost").sql
    else:
        assert table.loss() is None, "nothing shows that those snapshots were ever on main"


def test_staged_writes_and_branches_are_not_main(table):
    table.load(9000, 50).ref("audit", "branch")
    table.replace_table(9000, 45).snapshot["summary"]["wap.id"] = "w"
    first_id = table.replace_table(1000, 40).snapshot_id
    assert table.drop("a", 5).ref("test", "branch").roll_to(first_id).loss() is None


@pytest.mark.parametrize("case", ["dropped", "retyped", "sink", "mirror"])
def test_no_rollback_is_printed_where_it_would_do_harm(table, case):
    good_id = table.with_columns((2, "n", "int")).loaded_daily().snapshot_id
    table.drop("abcd", 5)
    assert table.with_columns((2, "renamed", "int"), (3, "added", "int")).remedy("rows_lost").sql
    if case == "sink":
        table.load(1, 3, writer=FLINK)
    elif case == "mirror":
        table.place("_delta_log/0.json")
    else:
        table.with_columns(*([(2, "n", "string")] if case == "retyped" else []))
    remedy = table.remedy("rows_lost")
    assert remedy.sql is None
    assert f"VERSION AS OF {good_id}" in remedy.text
    assert not [each for each in remedy.statements if "set_current" in each.sql]


@pytest.mark.parametrize("engine", ["spark", "trino"])
def test_the_expiry_keeps_the_way_back_until_the_loss_lapses(table, engine):
    good_id = table.loaded_daily(last_hours_ago=300).snapshot_id
    table.drop("ab", 290).load(1, 280).load(1, 270)
    assert good_id - 2 in expired_ids(table, engine=engine)
    assert good_id not in expired_ids(table, engine=engine)
    assert good_id in expired_ids(table, engine=engine, now=in_hours(50))


def test_athena_does_not_vacuum_the_way_back(table):
    table.loaded_daily(last_hours_ago=110).drop("ab", 100).load(1, 90)
    around = table.with_files_on_disk().accounted(audits=True) | {"name": TableName(("db",), "t")}
    assert "rollback needs it" in table.advice(engine="athena", around=around).plan.expire_snapshots.reason


def test_a_branchs_retention_does_not_expire_the_way_back(table):
    table.loaded_daily(last_hours_ago=200).drop("ab", 100).load(1, 90)
    table.ref("main", "branch", max_snapshot_age_ms=10 * 86_400_000)
    assert "before a loss of rows" in table.advice().plan.expire_snapshots.reason


@pytest.mark.parametrize(
    "properties",
    [{"icelens.mute": "rows_lost"}, {"icelens.writer_state_days": "0"}, {"icelens.erase_within_days": "14"}],
)
def test_what_frees_the_way_back(table, properties):
    good_id = table.loaded_daily(last_hours_ago=300).snapshot_id
    assert good_id in expired_ids(table.drop("ab", 290).load(1, 280).load(1, 270).set(properties))


def test_the_offered_mute_keeps_the_others_and_outlasts_the_issue(table):
    table.loaded_daily().drop("ab", 5).set({"icelens.mute": "manifests"})
    mute = table.remedy("rows_lost").statements[-1].sql.split("'")[3]
    assert mute.startswith("manifests, rows_lost until ")
    table.set({"icelens.mute": mute})
    assert table.loss(now=in_hours(14 * 24 - 5.001)).muted


def remembered(table):
    """The surroundings that a store would give the table's next report."""
    return {"row_memory": table.report().table.row_history.memory}


def test_the_way_back_is_the_fullest_state_that_is_left(table):
    fullest_id = table.load(10, 300, "b").load(20_000, 290).snapshot_id
    left_id = table.drop("b", 280).snapshot_id
    around = remembered(table)
    table.expire({fullest_id - 1, fullest_id}).drop("a", 279).load(1, 270).load(1, 260)
    assert table.loss(around=around).evidence["way_back_snapshot_id"] == str(left_id)
    assert left_id not in expired_ids(table, around=around)


def test_a_commit_from_a_clock_that_is_behind_does_not_expose_the_way_back(table):
    good_id = table.loaded_daily(last_hours_ago=300).snapshot_id
    assert good_id not in expired_ids(table.drop("ab", 300.01).load(1, 280).load(1, 270))


def test_a_commit_that_is_dated_weeks_back_does_not_make_a_loss_lapse(table):
    assert table.loaded_daily().drop("ab", 5).load(1, 500).loss()


def test_the_offered_mute_does_not_cover_the_next_loss(table):
    table.loaded_daily(last_hours_ago=330).drop("a", 320)
    table.set({"icelens.mute": table.remedy("rows_lost").statements[-1].sql.split("'")[3]})
    assert table.loss().muted
    good_id = table.snapshot_id
    table.drop("bcd", 200).load(1, 190).load(1, 180)
    assert table.health().health_status == "Critical"
    assert good_id not in expired_ids(table)
    assert table.set({"icelens.mute": "rows_lost"}).loss().muted


def test_an_open_loss_outlasts_a_commit_with_no_total_until_the_rows_are_back(table):
    good_id = table.loaded_daily(last_hours_ago=300).snapshot_id
    around = remembered(table.drop("ab", 290))
    assert table.load(1, 280, total_records=None).load(1, 270, total_records=None).loss(around=around)
    assert good_id not in expired_ids(table, around=around)
    assert table.load(9000, 3, total_records=None).loss(around=around) is None


def test_rows_that_grew_back_excuse_the_next_purge_and_not_an_emptied_table(table):
    table.load(8000, 500, "x").load(8000, 499, "y").drop("x", 400).loaded_daily("abcdefgh", 1000, last_hours_ago=100)
    assert table.drop("y", 30).loss() is None
    assert table.drop("abcdefgh", 29).loss().severity == "critical"


def test_rows_that_an_audit_rejects_on_a_branch_were_never_mains(table):
    main_id = table.load(10_000, 50).snapshot_id
    table.load(1000, 9, "b").load(3000, 8, "c").drop("c", 7)
    assert table.loss()
    assert table.log_heads(main_id, (table.snapshot_id, 0.2)).loss() is None


def test_a_loss_that_a_fast_forward_publishes_counts_from_then(table):
    main_id = table.loaded_daily().snapshot_id
    table.drop("ab", 9, writer=TRINO).load(1, 8).log_heads(main_id, (table.snapshot_id, 0.5 / 24))
    assert table.loss() is None
    assert table.loss(now=in_hours(1)).evidence["user"] == "ann"


def test_the_writer_of_a_later_append_is_not_blamed(table):
    around = remembered(table.loaded_daily())
    table.drop("abc", 5, writer=TRINO).load(10, 4).save({"snapshots": [table.snapshot]})
    assert table.loss(around=around).message.endswith("No snapshot shows who removed them.")


def test_a_tag_is_offered_once(table):
    remedy = table.loaded_daily().ref("kept", "tag").drop("ab", 5).remedy("rows_lost")
    assert "It has the tag kept." in remedy.text
    assert not [each for each in remedy.statements if "TAG" in each.sql]


def test_dangling_deletes_do_not_empty_a_table_that_has_equality_deletes(table):
    table.load(10_000, 50).delete_by_position(6000, 9).change("replace", 8, [rows(4000)], table.in_partitions("a"))
    table.change("delete", 7, [equality_deletes(1)]).delete_by_position(1500, 5).load(10, 4)
    assert table.loss().evidence["rows_lost"] == 6000


@pytest.mark.parametrize(("is_compacted", "lost"), [(False, None), (True, 3010)])
def test_a_vector_that_repeats_an_older_delete_file_loses_nothing(table, is_compacted, lost):
    """After an upgrade to format version 3, a delete file for several data files stays beside their vectors."""
    [old] = table.load(10_000, 50).in_partitions("a")
    table.change("overwrite", 40, [rows(3000), position_deletes(old, 3000)], added_position_delete_files=1)
    if is_compacted:
        table.change("replace", 30, [rows(10_000)], table.in_partitions("a"))
    vector = position_deletes(table.in_partitions("a")[0], 3010, vector=True)
    loss = table.change("delete", 5, [vector], added_dvs=1).loss()
    assert (loss and loss.evidence["rows_lost"]) == lost


def test_a_store_knows_the_way_back_from_a_replace_table_that_cleared_the_log(table):
    good_id = table.loaded_daily(last_hours_ago=300).snapshot_id
    around = remembered(table)
    table.save({"last-updated-ms": table.snapshot["timestamp-ms"] + 1000}).replace_table(0, 0)
    for _ in range(2):
        assert f"=> {good_id}" in table.remedy("rows_lost", around=around).sql
        assert good_id not in expired_ids(table, around=around)
        around = {"row_memory": table.report(around=around).table.row_history.memory}
