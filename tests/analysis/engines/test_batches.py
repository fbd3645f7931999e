"""A rewrite stays within its budget, and leaves out the partitions that are being written."""

import random
from datetime import timedelta

import msgspec
import pytest

from icelens.clock import utc_now
from icelens.names import EngineName, TableName
from tests.support.lake import FULL, MIB, File, files, position_deletes

GIB = 1 << 30
MINUTE = 1 / 1440
MERGE = {"operation": "overwrite"}
FLINK = {"operation": "overwrite", "flink.job-id": "job"}


def partitioned_by(table, transform, column_type):
    table.metadata["schemas"][0]["fields"][0]["type"] = column_type
    table.metadata["partition-specs"][0]["fields"][0]["transform"] = transform
    return table.save()


def days(table, values, count=6, size=MIB, days_ago=1):
    """Partition the table by day, and append `count` files to each of these days, which count from 1970."""
    data = [file for day in values for file in files(count, size, partition=day)]
    return partitioned_by(table, "day", "timestamptz").append(data, days_ago, partition_type="int")


def within(table, max_bytes, engine=None, **options):
    """The recommendation for a budget of `max_bytes`."""
    return table.advice(around={"max_bytes": max_bytes, "engine": engine, "name": TableName(("db",), "t")}, **options)


def where(advice):
    """The filter of the one compaction in a recommendation, or an empty string if it has none."""
    [sql] = [each.sql for each in advice.statements if each.action == "rewrite_data_files"]
    return sql.partition("where => '")[2].partition("',\n")[0].replace("\\'", "'")


def merging(table, partition, days_ago, summary=MERGE):
    """Two commits that each delete a row of the partition's first file by position."""
    target = next(file for file in table.live_files() if file.partition == partition and not file.content)
    for _ in range(2):
        table.append([position_deletes(target)], days_ago, summary)
    return table


def test_the_default_budget_is_500_gib_and_the_request_beats_the_property(table):
    days(table, range(30), count=1000, size=64 * MIB)
    plan = table.advice().plan.rewrite_data_files
    assert plan.input_bytes == 500 * GIB
    assert plan.remaining.file_count == 22_000
    assert where(table.advice()) == (
        "(`p` >= TIMESTAMP '1970-01-01 00:00:00+00:00' AND `p` < TIMESTAMP '1970-01-09 00:00:00+00:00')"
    )
    table.set({"icelens.max_rewrite_bytes": "63 GiB"})
    assert table.advice().plan.rewrite_data_files.input_file_count == 1000
    whole = within(table, 2 << 40)
    assert where(whole) == ""
    assert whole.plan.rewrite_data_files.remaining.bytes == 0


@pytest.mark.parametrize("engine", list(EngineName))
def test_every_engine_takes_the_partitions_that_gain_most_for_their_bytes(table, engine):
    table.always_partitioned().append(files(6, 50 * MIB, partition="costly") + files(20, partition="cheap"))
    advice = within(table, 300 * MIB, engine)
    assert advice.cost.bytes_rewritten == 20 * MIB
    assert advice.plan.rewrite_data_files.remaining.file_count == 6
    assert any("cheap" in statement.sql for statement in advice.statements)


@pytest.mark.parametrize("seed", range(10))
def test_no_budget_is_exceeded(table, seed):
    rng = random.Random(seed)
    data = [File(int(rng.lognormvariate(16, 2)) + 1, rng.choice("abc")) for _ in range(200)]
    table.always_partitioned().append(data).append([position_deletes(rng.choice(data)) for _ in range(40)], 1)
    for engine in EngineName:
        for budget in (0, 10**4, 10**7, 10**9, 10**10):
            advice = within(table, budget, engine)
            assert advice.cost.bytes_rewritten <= budget
            limit = int(advice.plan.rewrite_data_files.options.get("max-files-to-rewrite", 0))
            partition = where(advice).partition("'")[2][:1] if limit else None
            sizes = sorted((file.size for file in data if file.partition == partition), reverse=True)
            assert sum([size for size in sizes if not 0.75 * FULL <= size <= 1100 * MIB][:limit]) <= budget


def test_an_unpartitioned_table_gets_a_file_limited_rewrite_if_the_release_has_one(table):
    table.save({"default-spec-id": 1}).append(files(1000, 10 * MIB), spec_id=1)
    advice = within(table, GIB)
    plan = advice.plan.rewrite_data_files
    assert plan.options["max-files-to-rewrite"] == "102"
    assert not plan.exact
    assert plan.remaining.file_count == 898
    assert "1.10" in advice.caveats[0] and "max-files-to-rewrite" in advice.caveats[0]
    for unable in (within(table, GIB, iceberg_release="1.7.1"), within(table, GIB, EngineName.TRINO)):
        reason = unable.plan.rewrite_data_files.reason
        assert "9.8 GiB" in reason and " 1 GiB" in reason and "max_bytes" in reason
        assert unable.skip_reasons == ["operation_disabled"]
    assert "icelens.max_rewrite_bytes" in table.set({"icelens.max_rewrite_bytes": "1"}).advice().summary


def test_a_partition_over_the_budget_is_rewritten_in_part_once_a_compaction_has_skipped_it(table):
    table.append(files(1000, 10 * MIB, partition="huge") + (small := files(5, partition="small")), 2)
    assert where(within(table, GIB)) == "`p` IN ('small')"
    table.rewrite(small, files(1, partition="small"), 1).append(files(5, partition="new"))
    advice = within(table, GIB)
    main, file_limited, *_ = (statement.sql for statement in advice.statements)
    assert "new" in main and "max-files" not in main
    assert "huge" in file_limited and "'max-files-to-rewrite', '101'" in file_limited
    assert advice.cost.bytes_rewritten == 1015 * MIB
    assert "max_bytes" in table.remedy("small_files", around={"max_bytes": GIB}, iceberg_release="1.7").text


def test_a_batch_that_left_work_does_not_start_the_cadence(table):
    table.append((first := files(5)) + (second := files(5, partition="b")), 1).rewrite(first, files(1))
    assert table.advice().history.cadence_elapsed
    assert "rewrite_data_files" in table.actions()
    assert table.rewrite(second, files(1, partition="b")).append(files(9)).advice().skip_reasons == ["recent_success"]


@pytest.mark.parametrize(("cadence_hours", "due_hours"), [(6, 5), (24, 20), (168, 164)])
def test_work_is_due_a_little_early(table, cadence_hours, due_hours):
    table.append(first := files(5)).rewrite(first, files(1)).append(files(9))
    history = table.advice(maintenance_cadence_hours=cadence_hours).history
    assert history.next_due_at - history.last_completed_at == timedelta(hours=due_hours)


def test_the_day_being_appended_to_waits_and_raises_no_issue(table):
    days(days(table, [-2, -1]), [0], count=30, days_ago=10 * MINUTE)
    report = table.report()
    assert where(report.recommendation).endswith("`p` < TIMESTAMP '1970-01-01 00:00:00+00:00')")
    assert report.recommendation.plan.rewrite_data_files.remaining.file_count == 30
    assert report.health.issues == []
    assert timedelta(minutes=19) < report.holds_until - utc_now() < timedelta(minutes=21)
    once_quiet = table.report(now=report.holds_until)
    assert where(once_quiet.recommendation) == ""
    assert once_quiet.health.issue_codes() == ["small_files"]


def test_a_partition_that_is_written_is_left_out_before_it_has_any_work(table):
    table.append(files(6) + files(1, FULL, partition="b"), 1)
    table.append([position_deletes(table.live_files()[-1])], summary=MERGE)
    assert where(table.advice()) == "`p` IN ('a')"


def test_an_overwrite_makes_a_partition_wait_and_an_append_does_not(table):
    table.append(files(6) + files(6, partition="b"))
    assert where(table.advice()) == ""
    table.append(files(1, partition="b"), summary=MERGE | {"deleted-data-files": "1"})
    assert where(table.advice()) == "`p` IN ('a')"
    assert where(table.advice(maintenance_cadence_hours=0)) == ""
    assert where(table.set({"icelens.quiet_minutes": "0"}).advice()) == ""


def test_flinks_position_deletes_make_trino_wait_but_not_spark(table):
    merging(table.always_partitioned().append(files(6), 1), "a", 0, FLINK)
    assert "rewrite_data_files" in table.actions()
    assert "quiet_minutes" in table.advice(engine="trino").plan.rewrite_data_files.reason


@pytest.mark.parametrize(("hours", "codes"), [(30, []), (40, ["small_files"])])
def test_a_partition_that_is_never_quiet_raises_an_issue_after_36_hours(table, hours, codes):
    merging(table.append(files(30), hours / 24), "a", 0)
    assert list(table.issues()) == codes
    assert table.advice().statements == []
    assert all("icelens.quiet_minutes" in table.remedy(code).text for code in codes)


def test_an_issue_says_what_it_leaves_out(table):
    days(days(table, [1], count=30), [2], count=7, days_ago=MINUTE)
    [issue] = table.report().health.issues
    assert issue.message.startswith("30 small files")
    assert "7 newer files" in issue.message


def test_what_a_nightly_compaction_had_to_leave_is_no_issue_the_next_evening(table):
    def compact_the_oldest_day(days_ago):
        table.manifests = table.manifests[1:]
        table.commit({"operation": "replace", "deleted-data-files": "6"}, days_ago)

    days(table, [1], days_ago=2.5)
    compact_the_oldest_day(1.9)
    days(days(table, [2], days_ago=1.5), [3], count=30, days_ago=0.9 + MINUTE)
    compact_the_oldest_day(0.9)
    assert table.issues() == {}


def test_the_label_does_not_flap_between_an_hourly_writers_batches(table):
    for hours in (2, 1, 0):
        days(table, [0], count=10, days_ago=hours / 24)
    assert list(table.issues()) == ["small_files"]
    assert "rewrite_data_files" not in table.actions()
    quiet_at = table.report().holds_until
    assert list(table.issues(now=quiet_at)) == ["small_files"]
    assert "rewrite_data_files" in table.actions(now=quiet_at)


def test_one_outage_does_not_make_a_stream_a_batch_writer(table):
    for minutes in (130, 120, 10, 0):
        days(table, [0], count=10, days_ago=minutes * MINUTE)
    assert table.issues() == {}


def test_a_write_from_a_clock_that_is_far_ahead_makes_nothing_wait(table):
    assert "rewrite_data_files" in days(table, [0], days_ago=-400).actions()


def test_the_rewrite_of_deletes_leaves_a_written_partition_out_or_waits(table):
    table.append(files(1, FULL) + files(1, FULL, partition="b"), 2)
    table.append([position_deletes(File()) for _ in range(12)], 1, MERGE)
    table.append([position_deletes(table.live_files()[1])], summary=MERGE)
    assert "where => '`p` IN (\\'a\\')'" in table.sql("rewrite_position_delete_files")
    assert "quiet_minutes" in table.advice(iceberg_release="1.3").plan.rewrite_position_delete_files.reason


def test_a_release_with_no_functions_in_filters_cannot_name_buckets(table):
    data = [file for bucket in range(4) for file in files(6, partition=bucket)]
    partitioned_by(table, "bucket[4]", "long").append(data, partition_type="int")
    assert "`lake`.system.bucket(4, `p`) <= 1" in where(within(table, 12 * MIB))
    assert "max_bytes" in within(table, 12 * MIB, iceberg_release="1.0.0").summary
    assert where(within(table, 12 * MIB, spark_catalog="spark_catalog")) == ""


def test_groups_commit_in_two_parts_and_a_lost_one_is_an_error(table):
    options = days(table, range(11)).advice().plan.rewrite_data_files.options
    assert options["partial-progress.max-commits"] == "2"
    assert options["partial-progress.max-failed-commits"] == "0"
    assert "partial-progress" not in table.sql("rewrite_data_files", iceberg_release="1.5.2")


def test_facts_and_statements_stay_small_on_many_partitions(table):
    rng = random.Random(1)
    data = [File(rng.randrange(MIB, 3 * MIB), hour) for hour in range(6_000) for _ in range(2)]
    partitioned_by(table, "hour", "timestamp").set({"icepack.min_input_files": "2"})
    table.append(data, 1, partition_type="int")
    assert len(msgspec.json.encode(table.facts())) < 100_000
    advice = within(table, 12 * GIB)
    assert 11.9 * GIB < advice.cost.bytes_rewritten <= 12 * GIB
    assert len(where(advice)) < 20_000
    assert within(table, 10 * MIB).plan.rewrite_data_files.exact
    assert within(table, 12 * GIB, EngineName.TRINO).plan.rewrite_data_files.input_file_count > 3_000


def test_no_orphan_removal_is_advised_after_a_recent_audit_that_found_none(table):
    around = table.aged(20, 10, 0).with_files_on_disk().accounted(audits=True)
    assert table.actions(around=around) == ["expire_snapshots"]
    assert "remove_orphan_files" in table.actions(around=around, now=utc_now() + timedelta(days=9))
    table.place("data/left.parquet", 1, days_ago=9)
    assert "remove_orphan_files" in table.actions(around=table.accounted(audits=True))
