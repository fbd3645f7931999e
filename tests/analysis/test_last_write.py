"""What counts as a write, and that a table never seems idle for longer than its metadata shows."""

import time
from datetime import timedelta

import pytest

from icelens.clock import utc_now
from tests.support.lake import DAY_MS, files

ANN = {"trino_query_id": "q1", "trino_user": "ann"}
BOB = {"trino_query_id": "q2", "trino_user": "bob"}


def compact(table, days_ago):
    return table.rewrite(table.live_files(), files(1), days_ago)


def updated(table, days_ago):
    return table.save({"last-updated-ms": int(time.time() * 1000) - days_ago * DAY_MS})


def on_a_branch(table):
    return table.append(files(1), 50, BOB).ref("audit", "branch").roll_to(1001)


def on_a_dropped_branch(table):
    return table.append(files(1), 50).roll_to(1001).expire({1002}).save({"refs": {}, "last-sequence-number": 2})


HISTORIES = {
    "maintenance": (lambda t: updated(compact(t, 9).set({"owner": "x"}), 1), (300, True, "ann in Trino job q1")),
    "a delete": (lambda t: t.commit({"operation": "delete", **BOB}, 50), (50, True, "bob in Trino job q2")),
    "an overwrite by an unnamed writer": (lambda t: t.overwrite(files(1), 50), (50, True, None)),
    "a write to a branch": (on_a_branch, (50, True, "bob in Trino job q2")),
    "a write to a branch that has gone": (lambda t: updated(on_a_dropped_branch(t), 20), (20, False, None)),
    "such a write before a compaction": (
        lambda t: compact(on_a_dropped_branch(t), 30).save({"last-sequence-number": 3}),
        (30, False, None),
    ),
    "a rollback": (lambda t: t.append(files(1), 200).log_heads(1001, 1002, (1001, 40)), (40, True, None)),
    "a fast-forward to a compaction": (
        lambda t: compact(t, 9).log_heads(1001, (1002, 8)),
        (300, True, "ann in Trino job q1"),
    ),
    "only compactions left": (lambda t: compact(compact(t, 200), 9).expire({1001}), (200, False, None)),
    "an old tag, and later writes expired": (
        lambda t: compact(t.ref("old", "tag").append(files(1), 100), 90).expire({1002}),
        (90, False, None),
    ),
    "the same in format version 1": (
        lambda t: compact(t.append(files(1), 100), 90).expire({1002}).save({"format-version": 1}),
        (90, False, None),
    ),
    "emptied by REPLACE TABLE": (lambda t: updated(t.save({"current-snapshot-id": -1}), 5), (5, False, None)),
}


def last_write_of(table):
    write = table.status().last_write
    return round((utc_now() - write.at) / timedelta(days=1)), write.exact, write.writer


@pytest.mark.parametrize("history", HISTORIES)
def test_the_last_write_after(table, history):
    happen, expected = HISTORIES[history]
    assert last_write_of(happen(table.append(files(2), 300, ANN))) == expected


def test_a_table_with_no_snapshot_goes_by_its_last_update(table):
    assert table.status().last_write is None, "its last-updated-ms is 0"
    assert last_write_of(updated(table, 70)) == (70, False, None)
