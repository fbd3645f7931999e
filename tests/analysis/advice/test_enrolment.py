from functools import partial

import pytest

from icelens.names import EngineName
from icelens.settings import PolicyRule
from tests.support import situations
from tests.support.lake import FULL, files

OPTED_IN = {"icepack.maintenance_enabled": "true"}


@pytest.mark.parametrize(
    ("properties", "options", "is_enrolled", "is_compacted"),
    [
        ({}, {}, False, True),
        (OPTED_IN, {}, True, True),
        ({}, {"policy": [PolicyRule(tables=["db.*"], properties=OPTED_IN)]}, True, True),
        ({}, {"maintenance_allowlist": "*"}, True, True),
        ({}, {"maintenance_allowlist": "DB, other"}, True, True),
        (OPTED_IN, {"maintenance_allowlist": "other"}, False, False),
        ({"icepack.maintenance_enabled": "false"}, {"maintenance_allowlist": "*"}, False, False),
        ({"icepack.maintenance_enabled": "ture"}, {}, False, False),
        (OPTED_IN | {"compaction_skip": "true"}, {}, False, False),
        ({}, {"maintenance_allowlist": "*", "maintenance_opt_in": True}, False, False),
        ({}, {"maintenance_allowlist": " "}, False, True),
    ],
)
def test_who_is_enrolled(table, properties, options, is_enrolled, is_compacted):
    advice = situations.neglected(table).set(properties).advice(**{"maintenance_allowlist": None} | options)
    assert advice.policy.enrolled is is_enrolled
    expected = {"rewrite_data_files"} if is_compacted else set()
    if is_enrolled:
        expected |= {"expire_snapshots", "remove_orphan_files"}
    assert {statement.action for statement in advice.statements} == set(advice.recommended_actions) == expected


@pytest.fixture
def by_default(table):
    return partial(table.report, maintenance_allowlist=None)


def test_health_bytes_and_the_gain_of_the_expiry_do_not_depend_on_enrolment(table, by_default):
    around = table.append(files(8, FULL), 60).overwrite(files(1), 50).aged(40).accounted()
    enrolled = table.report(around=around)
    report = by_default(around=around)
    assert report.health.issues == enrolled.health.issues != []
    assert report.storage.reclaimable_bytes == enrolled.storage.reclaimable_bytes > 0
    advice = report.recommendation
    assert enrolled.recommendation.plan.expire_snapshots.summary in advice.plan.expire_snapshots.summary
    assert advice.skip_reasons == ["no_policy"]
    assert advice.gain.bytes_freed == 0
    assert advice.cures == []
    for text in (advice.summary, advice.plan.expire_snapshots.reason):
        assert "no other catalog, service or format uses" in text
        assert "the others lose their advice" in text


def test_a_compaction_without_its_expiry_says_that_storage_will_grow(table, by_default):
    situations.neglected(table)
    assert "Storage will grow" in by_default().recommendation.summary
    assert "Storage will grow" not in table.advice().summary
    assert "Storage will grow" in table.set({"gc.enabled": "false"}).advice().summary


@pytest.mark.parametrize("engine", EngineName)
def test_a_person_gets_the_whole_expiry_after_what_to_check(table, by_default, engine):
    situations.overdue(table).aged(0).with_files_on_disk()
    around = {"engine": engine, "name": table.report().table.surroundings.name._replace(name="t")}
    around |= table.accounted(audits=True)
    report = by_default(around=around)
    enrolled = table.advice(now=report.table.now, around=around)
    [remedy] = report.recommendation.remedies
    assert remedy.sql.split(";\n") == [each.sql for each in enrolled.statements if each.action == "expire_snapshots"]
    assert [(each.sql, each.deletes) for each in remedy.statements] == [(remedy.sql, True)]
    assert "check that no other catalog" in remedy.text
    assert ("also deletes orphans" in report.recommendation.summary) is (engine is EngineName.ATHENA)
    assert enrolled.remedies[0].statements == []


def test_evidence_withholds_the_persons_statement_too(table, by_default):
    situations.overdue(table)
    [remedy] = by_default(around={"outage": "the store is down"}).recommendation.remedies
    assert remedy.sql is None
    assert remedy.statements == []


@pytest.mark.parametrize(
    ("properties", "options"), [({"icepack.maintenance_enabled": "false"}, {}), ({}, {"maintenance_opt_in": True})]
)
def test_advice_to_turn_maintenance_on_warns_that_it_can_delete_files(table, properties, options):
    summary = table.append(files(30)).set(properties).advice(**options).summary
    assert "icepack.maintenance_enabled" in summary
    assert "delete files" in summary
