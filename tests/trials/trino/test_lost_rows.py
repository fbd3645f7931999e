"""Rows that a real Trino removes, and its statement that brings them back."""

import pytest

from tests.trials.support.engine import ENGINE

ACCIDENTS = {
    "delete": "DELETE FROM {name} WHERE id >= 10",
    # With no location, release 434 would move the table out of Spark's catalog.
    "replace": "CREATE OR REPLACE TABLE {name} WITH (location = '{folder}') AS SELECT * FROM {name} WHERE id < 10",
}


@pytest.mark.parametrize(("accident", "is_release_set"), [("delete", True), ("delete", False), ("replace", True)])
def test_the_rollback_brings_the_rows_back_and_ends_the_issue(t, monkeypatch, accident, is_release_set):
    if not is_release_set:
        monkeypatch.delenv("ICELENS_TRINO_RELEASE")
    before = t.create().append(0, 4000).wait(2).contents()
    with t.lent_to_trino() as name:
        t.trino(ACCIDENTS[accident].format(name=name, folder=t.folder))
    evidence = t.wait(0.1).loss()["evidence"]
    user = "trial" if ENGINE.has_trino(483) else None
    assert (evidence["rows_lost"], evidence["engine"], evidence["user"]) == (3990, "trino", user)

    sql = t.remedy("rows_lost")["sql"]
    newest, oldest = t.icelens("history", "--engine=trino")["commits"]
    assert (newest["writer"]["user"], oldest["rollback_sql"]) == (user, sql)
    t.run([{"action": "rollback", "sql": sql}])
    assert t.contents() == before
    assert t.loss() is None
