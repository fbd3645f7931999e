"""The faults of particular releases of Iceberg. Each trial runs on every release, and checks what that one allows."""

from pathlib import Path

import pytest
from py4j.protocol import Py4JJavaError

from tests.trials.support.engine import ENGINE

REFUSALS = r"Unknown argument|Cannot use options|Unsupported format version|Cannot read unsupported version|UNRECOGNIZED_PARAMETER_NAME"


@pytest.fixture(params=["release_set", "no_release"])
def is_release_set(request, monkeypatch):
    if request.param == "no_release":
        monkeypatch.delenv("ICELENS_ICEBERG_RELEASE")
    return request.param == "release_set"


def run_or_see_refused(t, sql, since):
    """A release before `since` must refuse the statement, and leave the table as it was."""
    if ENGINE.has_iceberg(since):
        t.execute(sql)
        return
    before = t.metadata_file()
    with pytest.raises(Py4JJavaError, match=REFUSALS):
        t.execute(sql)
    assert t.metadata_file() == before


def row_ids(t):
    return sorted(map(tuple, t.sql(f"SELECT id, _row_id FROM {t}")))


def sorted_table(t):
    properties = {"write.parquet.compression-codec": "uncompressed", "write.distribution-mode": "none"}
    t.create("id bigint, c bigint, p int, pad string", "PARTITIONED BY (p)", properties)
    t.sql(f"ALTER TABLE {t} WRITE LOCALLY ORDERED BY c")
    return t


def load(t, partition, row_count, files):
    t.append(0, row_count, "id", "pmod(hash(id), 9999) c", f"{partition} p", "sha2(string(id), 256) pad", files=files)


def test_a_sort_of_one_partition_beside_two_merges(t, is_release_set):
    """Iceberg 1.6 to 1.8 take a call with one group of files for one that has lost a commit."""
    load(sorted_table(t), 0, 18_000, files=6)
    for partition in (1, 2):
        load(t, partition, 6, files=6)
    sort, merges = t.size_target(1).wait(1).advice()["statements"][:2]
    assert t.execute(sort["sql"])[0].rewritten_data_files_count == 6
    run_or_see_refused(t, merges["sql"], since="1.0" if is_release_set else "1.6")
    assert t.contents()["main"][0] == 18_012


def test_a_compaction_of_which_only_one_partition_is_left_when_it_runs(t):
    for partition in (1, 2):
        load(t if partition > 1 else sorted_table(t), partition, 6, files=6)
    advice = t.advice()
    t.sql(f"DELETE FROM {t} WHERE p = 1")
    assert t.follow(advice)["rewrite_data_files"][0].rewritten_data_files_count == 6


def test_a_sorted_partition_over_the_budget_never_grows(t, is_release_set):
    """Iceberg 1.10 sorts some of a group's files into as many files as the whole group would fill."""
    load(sorted_table(t), 0, 24_000, files=48)
    budget = sum(t.size_target(3).column("data_files", "file_size_in_bytes")) // 6
    advice = t.icelens("recommend", f"--max-bytes={budget}")
    t.run(advice["statements"])
    if is_release_set and ENGINE.has_iceberg("1.11"):
        assert len(t.column("data_files", "file_path")) < 48
    else:
        assert len(t.column("data_files", "file_path")) == 48
        assert "budget" in advice["plan"]["rewrite_data_files"]["reason"]


def test_orphan_removal_spares_a_live_file_whose_path_is_spelled_otherwise(t, is_release_set):
    """Iceberg 1.0 compares paths as text. Hadoop lists file:///x as file:/x, much as it lists s3a:// as s3://."""
    t.create(properties={"write.data.path": f"file://{t.folder}/data"}).append(0, 10)
    [live] = t.column("data_files", "file_path")
    assert live.startswith("file:///")
    orphan = t.leave_an_orphan(Path(live).name + ".left.parquet", days_ago=9)
    if remedy := t.age_files(days=9).remedy("reclaimable_storage", "--audit"):
        run_or_see_refused(t, remedy["sql"], since="1.1")
    else:
        assert is_release_set
        assert "Iceberg 1.1" in t.remedy("maintenance_blocked", "--audit")["text"]
    assert orphan.exists() != ENGINE.has_iceberg("1.1")
    assert t.contents()["main"][0] == 10


@pytest.mark.parametrize("action", ["rewrite_data_files", "expire_snapshots"])
def test_format_3_keeps_its_row_ids(t, is_release_set, action):
    """Iceberg 1.7 to 1.9 commit to such a table, and forget which row ids it has given out."""
    t.create(properties={"format-version": 3}).append_small_files().wait(10).append(900, 910)
    before = row_ids(t)
    if is_release_set and not ENGINE.has_iceberg("1.10"):
        assert "Iceberg 1.10" in t.why_not(action)
    else:
        [sql] = [step["sql"] for step in t.advice()["statements"] if step["action"] == action]
        run_or_see_refused(t, sql, since="1.10")
    assert row_ids(t) == before
    assert len({row_id for _, row_id in row_ids(t.append(1000, 1010))}) == 80
