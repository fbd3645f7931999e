import re

import pytest

from icelens.analysis.retention import expiry
from tests.support.lake import DAY_MS, FULL, MIB, File, files


@pytest.mark.parametrize(
    ("retention", "live_count", "issues"),
    [({}, 2, {"pinned_storage": "warning"}), ({}, 5, {}), ({"max_ref_age_ms": 900 * DAY_MS}, 2, {})],
)
def test_a_forgotten_tag(table, retention, live_count, issues):
    table.append(files(4, FULL), 50).ref("old", "tag", **retention).overwrite(files(live_count, FULL), 20)
    assert table.issues(around=table.accounted()) == issues
    [ref] = table.advice(around=table.accounted()).plan.expire_snapshots.holding_refs
    assert ref.name == "old"
    assert ref.held_bytes // FULL == 4


def test_tags_that_share_their_files_hold_nothing_alone_and_still_count_together(table):
    table.append(files(4, FULL), 50).ref("a", "tag").ref("b", "tag").overwrite(files(1, FULL), 20)
    report = table.report(around=table.accounted())
    assert [ref.held_bytes for ref in report.recommendation.plan.expire_snapshots.holding_refs] == [0, 0]
    assert report.health.issues[0].evidence["refs"] == ["a", "b"]


@pytest.mark.parametrize(("max_age_days", "history", "pinned"), [(7 * 365, 0, 4), (30, 4, 0)])
def test_a_tags_files_are_no_history_until_its_end_date(table, max_age_days, history, pinned):
    table.append(files(4, FULL), 70).ref("audit", "tag", max_ref_age_ms=max_age_days * DAY_MS)
    report = table.overwrite(files(1, FULL), 60).report(around=table.accounted())
    assert (report.storage.parts.history_bytes, report.storage.parts.pinned_bytes) == (history * FULL, pinned * FULL)
    assert report.storage.reclaimable_bytes // FULL == history
    assert not report.open_issues.get("pinned_storage")


def test_tags_one_append_apart_are_ranked_by_what_they_free_together(table):
    for number in range(12):
        table.overwrite([File(FULL + number * MIB)], 100 - number).ref(f"small-{number}", "tag")
    table.overwrite(files(8, FULL), 70).ref("june", "tag").append(files(1), 69).ref("july", "tag")
    table.overwrite(files(1), 60).ref("today", "tag")
    report = table.report(around=table.accounted())
    plan = report.recommendation.plan.expire_snapshots
    first, second, *others = plan.ref_groups
    assert (first.names, first.held_bytes // MIB) == (["july", "june"], 8 * 512 + 1)
    assert (second.names, second.held_bytes // MIB, len(others)) == (["small-11"], 512 + 11, 11)
    assert [ref.name for ref in plan.holding_refs[:3]] == ["july", "june", "small-11"]
    assert report.health.issues[0].evidence["refs"][:3] == ["july", "june", "small-11"]
    assert report.recommendation.remedies[0].text.startswith("Dropping tag july and tag june together frees 4 GiB")


def test_an_end_date_is_offered_before_a_drop_and_the_current_snapshots_tag_gets_neither(table):
    old_id = table.append(files(4, FULL), 399.5).ref("old", "tag").ref("trial", "branch").snapshot["snapshot-id"]
    table.overwrite(files(1), 60).ref("today", "tag")
    remedy = table.remedy("pinned_storage", around=table.accounted())
    assert [re.sub(r"ALTER TABLE \S+ ", "", each.sql) for each in remedy.statements] == [
        f"REPLACE TAG `old` AS OF VERSION {old_id} RETAIN 490 DAYS",
        "DROP TAG `old`",
        "DROP BRANCH `trial`",
    ]
    assert all(each.deletes for each in remedy.statements)
    assert "today" not in remedy.text


def test_the_expiries_that_are_simulated_do_not_grow_with_the_refs(table, monkeypatch):
    snapshots = table.repeat_snapshot(1000, days_ago=90, days_apart=0.01).metadata["snapshots"]
    refs = {f"t{each['snapshot-id']}": {"snapshot-id": each["snapshot-id"], "type": "tag"} for each in snapshots}
    table.manifests = []
    table.add_manifest(files(1))
    table.commit({"operation": "overwrite"}, 60, snapshot_id=5000).save({"refs": refs})
    report = table.report(around=table.accounted())
    calls = []
    expire = expiry.expire
    monkeypatch.setattr(expiry, "expire", lambda *arguments: calls.append(1) or expire(*arguments))
    [group] = report.recommendation.plan.expire_snapshots.ref_groups
    assert (group.ref_count, len(group.names), group.held_bytes // FULL) == (1000, 10, 1)
    assert len(calls) < 200  # some for each of the 50 refs that are listed, and none for the others


def test_branches_that_share_only_older_snapshots_are_named_together(table):
    table.append(files(4, FULL), 70).overwrite(files(1), 60).ref("a", "branch", min_snapshots_to_keep=9)
    table.append(files(1), 3).ref("b", "branch", min_snapshots_to_keep=9).append(files(1), 2)
    remedy = table.remedy("pinned_storage", around=table.accounted())
    assert remedy.text.startswith("Dropping branch a and branch b together frees 2 GiB")
