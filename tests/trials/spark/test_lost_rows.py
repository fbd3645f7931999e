"""Rows that real Spark removes: IceLens must count them as Spark does, and its statements must bring them back."""

from itertools import pairwise

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.row_counts import count_main
from tests.trials.support.spark_table import MERGE_ON_READ

COLUMNS = ("id", "int(id % 2) p")
ACCIDENTS = {
    "delete": "DELETE FROM {t} WHERE id >= 10",
    "truncate": "TRUNCATE TABLE {t}",
    "replace_as_select": "CREATE OR REPLACE TABLE {t} USING iceberg AS SELECT id, 0 p FROM range(10)",
    "replace_with_nothing": "REPLACE TABLE {t} (id bigint, p int) USING iceberg",
}


def loaded(t, properties=None):
    return t.create("id bigint, p int", "PARTITIONED BY (p)", properties).append(0, 4000, *COLUMNS)


def rows(t):
    return tuple(t.sql(f"SELECT count(*), sum(hash(id, p)) FROM {t}")[0])


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_the_rollback_brings_the_rows_back_and_ends_the_issue(t, accident):
    before = rows(loaded(t).wait(2))
    t.execute(ACCIDENTS[accident].format(t=t))
    issue = t.wait(0.1).loss()
    if accident == "replace_with_nothing" and not ENGINE.has_iceberg("1.8"):
        assert issue is None  # these releases clear the snapshot log, so nothing in the table shows what main had
        return
    assert (issue["severity"], issue["evidence"]["rows_lost"]) == ("critical", 4000 - t.row_count())
    t.execute(t.remedy("rows_lost")["sql"])
    assert rows(t) == before
    assert t.loss() is None


def test_the_way_back_outlives_our_expiry_and_with_its_tag_any_other(t):
    loaded(t).wait(9).append(4000, 4010, *COLUMNS).wait(9).append(4010, 4020, *COLUMNS).wait(9)
    before = rows(t)
    t.sql(f"DELETE FROM {t} WHERE p = 1")
    t.append(5000, 5001, *COLUMNS).wait(9).append(5001, 5002, *COLUMNS).wait(1)
    oldest_id = t.snapshot_ids()[0]
    advice = t.advice()
    t.follow(advice)
    assert oldest_id not in t.snapshot_ids()

    [remedy] = [each for each in advice["remedies"] if each["code"] == "rows_lost"]
    tags = [each["sql"] for each in remedy["statements"] if each["sql"] and "CREATE TAG" in each["sql"]]
    assert len(tags) == ENGINE.has_iceberg("1.2")
    if tags:
        t.execute(tags[0])
        t.wait(29).execute(f"CALL lake.system.expire_snapshots('{t.database}.t')")
        assert len(t.snapshot_ids()) == 2
    t.execute(remedy["sql"])
    assert rows(t) == before


def test_the_offered_mute_accepts_the_loss_and_frees_its_files(t):
    way_back_id = loaded(t).wait(9).head()
    t.sql(f"DELETE FROM {t} WHERE p = 1")
    t.wait(6).append(5000, 5001, *COLUMNS).wait(6)
    t.execute(t.remedy("rows_lost")["statements"][-1]["sql"])
    assert t.loss()["muted"]
    t.follow()
    assert way_back_id not in t.snapshot_ids()


@pytest.mark.parametrize(("format_version", "is_merge_on_read"), [(2, False), (2, True), (3, True)])
def test_history_counts_as_spark_does_and_rolls_back(t, format_version, is_merge_on_read):
    loaded(t, {"format-version": format_version} | (MERGE_ON_READ if is_merge_on_read else {}))
    t.sql(f"DELETE FROM {t} WHERE id < 100")
    t.sql(f"DELETE FROM {t} WHERE id < 300")  # its deletes are merged with the first ones
    t.sql(f"UPDATE {t} SET id = -id WHERE id >= 2000")
    updated = rows(t)
    t.sql(f"DELETE FROM {t} WHERE p = 1")  # whole files, of which some rows are deleted already
    t.sql(f"CALL lake.system.rewrite_data_files(table => '{t.database}.t', options => map('rewrite-all', 'true'))")
    t.sql(f"DELETE FROM {t} WHERE id BETWEEN 300 AND 349")

    history = t.icelens("history")
    commits = history["commits"][::-1]
    counts = [each.row_count for each in count_main(t)]
    changes = [after - before for before, after in pairwise([0, *counts])]
    assert [each["records_added"] - each["records_removed"] for each in commits] == changes
    assert [each["row_count"] for each in history["rows_over_time"]] == counts
    if is_merge_on_read:
        assert [each["records_added"] for each in commits] == [4000, 0, 0, 2000, 0, 0, 0]
    assert {each["writer"]["engine"] for each in commits if each["operation"] != "replace"} == {"spark"}

    if format_version > ENGINE.newest_format:
        assert commits[3]["rollback_sql"] is None
    else:
        t.execute(commits[3]["rollback_sql"])
        assert rows(t) == updated


def test_write_audit_publish_loses_nothing(t):
    loaded(t, {"write.wap.enabled": "true"}).wait(2)
    t.spark.conf.set("spark.wap.id", "failed_its_audit")
    try:
        t.sql(f"INSERT OVERWRITE {t} VALUES (0, 0)")
    finally:
        t.spark.conf.unset("spark.wap.id")
    t.sql(f"ALTER TABLE {t} CREATE BRANCH audit")
    t.sql(f"INSERT OVERWRITE {t}.branch_audit VALUES (0, 0)")
    assert t.wait(0.5).loss() is None
    t.sql(f"INSERT INTO {t}.branch_audit SELECT id, 0 FROM range(4000)")
    t.wait(0.1).sql(f"CALL lake.system.fast_forward('{t.database}.t', 'main', 'audit')")
    assert t.wait(0.1).loss() is None
