import pytest

from icelens.errors import UnsupportedTable
from tests.support import situations
from tests.support.lake import MIB, files, position_deletes


def has_no_sql(advice):
    return not advice.statements and not any(remedy.sql or remedy.statements for remedy in advice.remedies)


def test_it_gives_the_cause_and_the_way_back_and_no_sql(table):
    table.append(files(30), 50).append(files(1), 20).set({"icepack.target_file_size_bytes": 128 * MIB})
    assert table.advice().statements
    assert "ALTER TABLE" in table.remedy("small_files").sql
    earlier = table.metadata_location
    table.save({"metadata-log": [{"metadata-file": path, "timestamp-ms": 1} for path in ("older", earlier)]}).sort_by(7)
    issue = table.health().issues[0]
    assert (issue.code, issue.severity) == ("invalid_metadata", "critical")
    assert "the default sort order uses the column with id 7" in issue.message
    assert f"Start with {earlier}." in table.remedy("invalid_metadata").text
    assert has_no_sql(table.advice())
    assert has_no_sql(table.set({"icelens.mute": "invalid_metadata"}).advice())


def test_no_other_issue_reports_the_withheld_expiry(table):
    assert situations.overdue(table).issues() == {"expirable_snapshots": "warning"}
    assert table.save({"last-sequence-number": 0}).issues() == {"invalid_metadata": "critical"}


@pytest.mark.parametrize("ref", [{"snapshot-id": 7, "type": "tag"}, {"snapshot-id": 1001, "type": "label"}])
def test_a_ref_has_its_own_issue_and_no_sql_either(table, ref):
    table.append(files(30)).set({"icepack.target_file_size_bytes": 128 * MIB}).save({"refs": {"daily": ref}})
    assert table.issues().keys() == {"broken_refs", "small_files"}
    assert has_no_sql(table.advice())


@pytest.mark.parametrize("is_same_commit", [False, True])
def test_two_live_vectors_for_one_file(table, is_same_commit):
    data = files(30)
    first, other, second = (position_deletes(data[index], vector=True) for index in (0, 1, 0))
    table.save({"format-version": 3}).append(data, 9).append([first, other, position_deletes(data[0])], 8)
    assert "invalid_metadata" not in table.issues()
    assert "invalid_metadata" not in table.rewrite([first], [second], 7).issues()
    table.roll_to(1001).append([first, second] if is_same_commit else [first], 6)
    table.append([other] if is_same_commit else [second], 5)
    issue = table.health().issues[0]
    assert (issue.code, issue.evidence["duplicate_deletion_vector_count"]) == ("invalid_metadata", 1)
    assert "Roll back" in table.remedy("invalid_metadata").text
    assert has_no_sql(table.advice())


def test_a_view_is_refused_as_a_view(table):
    with pytest.raises(UnsupportedTable, match="metadata of a view"):
        table.save({"format-version": 1, "view-uuid": "fa6506c3-7681-40c8-86dc-e36561f83385"}).facts()
