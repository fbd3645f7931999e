"""An equality delete file that holds whole rows keeps them on disk after its deletes have been applied."""

import pytest

from tests.analysis.storage.test_erasure import KEY, append, blockers, totals
from tests.support.lake import FULL, MIB, File, Key, Table

KEYS_ALONE = {"keys": (Key(1, None, None),)}
WHOLE_ROWS = KEYS_ALONE | {"counted_ids": (1, 2)}


def with_an_applied_delete(table, days_ago, partition="a", **fields):
    """A compaction has applied it, and an expiry has removed the snapshots from before."""
    table.always_partitioned().add_column("secret", "string").set({KEY: "30"})
    first = append(table, 100)
    table.add_manifest([File(content=2, partition=partition, **fields)])
    table.commit(totals(table, "delete", added_delete_files=1, added_equality_delete_files=1), days_ago)
    table.manifests = table.manifests[1:]
    table.add_manifest([File(first.size, sequence=2), File(MIB, "small", sequence=2), File(FULL, "other", sequence=2)])
    return table.commit(totals(table, "replace", deleted_data_files=1), days_ago)


@pytest.mark.parametrize(
    ("fields", "properties", "holds_rows"),
    [
        (KEYS_ALONE, {}, False),
        (WHOLE_ROWS, {}, True),
        (KEYS_ALONE | {"counted_ids": ()}, {}, True),
        (KEYS_ALONE, {"write.metadata.metrics.column.secret": "none"}, True),
    ],
    ids=["keys", "whole_rows", "no_statistics", "statistics_of_keys_alone"],
)
def test_it_holds_its_rows_unless_its_statistics_show_keys_alone(table, fields, properties, holds_rows):
    with_an_applied_delete(table.set(properties), days_ago=10, **fields)
    assert blockers(table.with_files_on_disk()).get("deletes") == (10 if holds_rows else None)


@pytest.mark.parametrize(("partition", "rewritten"), [("a", "a"), ("emptied", "small")])
def test_a_compaction_is_advised_that_drops_it(table, partition, rewritten):
    with_an_applied_delete(table, days_ago=16, partition=partition, **WHOLE_ROWS)
    sql = table.sql("rewrite_data_files")
    assert f"`p` IN (\\'{rewritten}\\')" in sql
    assert "'rewrite-all', 'true'" in sql
    assert "'remove-dangling-deletes', 'true'" in sql


def test_no_compaction_is_advised_before_it_is_due_or_for_keys(table, tmp_path):
    assert "rewrite_data_files" not in with_an_applied_delete(table, days_ago=14, **WHOLE_ROWS).actions()
    of_keys = Table(tmp_path / "keys")
    assert "rewrite_data_files" not in with_an_applied_delete(of_keys, days_ago=16, **KEYS_ALONE).actions()


def test_past_the_deadline_the_remedy_says_what_drops_it(table):
    with_an_applied_delete(table, days_ago=31, **WHOLE_ROWS)
    assert "may hold whole rows" in table.remedy("erasure_overdue", engine="trino").text
