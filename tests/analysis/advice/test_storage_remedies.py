"""Every byte that can be freed has its SQL, whether or not it raises an issue."""

import itertools
from datetime import timedelta

import pytest

from icelens.analysis.retention import expiry
from icelens.clock import utc_now
from icelens.enrolment import CHECK_FIRST
from icelens.names import EngineName
from tests.support import situations
from tests.support.commands import in_process
from tests.support.lake import DAY_MS, FULL, MIB, Table, files


def wasteful(table, replaced_days_ago=50):
    """It has an old snapshot's files and an orphan, which are too small for an issue."""
    table.append(files(3), 60).overwrite(files(1), replaced_days_ago).with_files_on_disk()
    table.place("data/left.parquet", 5 * MIB, days_ago=30)
    return table


def by_part(report):
    return {remedy.part: remedy for remedy in report.recommendation.storage_remedies}


@pytest.mark.parametrize("engine", [EngineName.SPARK, EngineName.TRINO])
def test_every_reclaimable_byte_has_sql(tmp_path, engine):
    """After 5.5 days only the cadence holds Spark's expiry back, and after one day nothing can be expired."""
    parts_seen = set()
    for days_ago, allowlist in itertools.product((1, 5.5, 50), (None, ["*"])):
        table = wasteful(Table(tmp_path / f"{days_ago}{bool(allowlist)}").set({"icelens.engine": engine}), days_ago)
        report = table.report(around=table.accounted(audits=True), maintenance_allowlist=allowlist)
        remedies = report.recommendation.storage_remedies
        assert report.recommendation.remedies == []
        assert sum(remedy.bytes for remedy in remedies) == report.storage.reclaimable_bytes >= 5 * MIB
        assert all(remedy.statements[-1].deletes for remedy in remedies)
        assert all((CHECK_FIRST in remedy.text) == (allowlist is None) for remedy in remedies)
        parts_seen.add(tuple(by_part(report)))
    assert parts_seen == {("orphans",), ("old_snapshots", "orphans")}


def test_an_expiry_that_waits_for_the_cadence_is_offered_with_its_caveats(table):
    table.append(files(3), 60).ref("lapsed", "tag", max_ref_age_ms=DAY_MS).overwrite(files(1), 5.5)
    report = table.report(around=table.accounted())
    assert report.recommendation.skip_reasons == ["recent_success"]
    [statement] = by_part(report)["old_snapshots"].statements
    assert "expire_snapshots" in statement.sql
    assert "also drops tag lapsed" in by_part(report)["old_snapshots"].caveats[0]


@pytest.mark.parametrize(
    ("properties", "around", "reason"),
    [
        ({"icepack.maintenance_enabled": "false"}, {}, "Maintenance is turned off"),
        ({}, {"outage": "the store is down"}, "the store is down"),
        ({}, {"location_check": None}, "could not list the table's location"),
    ],
)
def test_sql_that_a_guard_withholds_leaves_its_reason(table, properties, around, reason):
    table.set(properties).append(files(2), 70).ref("old", "tag").manifests = []
    report = wasteful(table).report(around=table.accounted(audits=True) | around)
    assert by_part(report).keys() == {"old_snapshots", "orphans", "refs"}
    assert all(reason in remedy.text and not remedy.statements for remedy in by_part(report).values())


@pytest.mark.parametrize("situation", [situations.with_a_delta_log, lambda table: table.set({"gc.enabled": "false"})])
def test_files_that_are_not_the_tables_to_free_get_no_remedy(table, situation):
    situation(wasteful(table)).ref("old", "tag").overwrite(files(1), 39).with_files_on_disk()
    assert by_part(table.report(around=table.accounted(audits=True))) == {}


@pytest.mark.parametrize(("max_age_days", "verbs"), [(7 * 365, ["REPLACE", "DROP"]), (100, ["DROP"])])
def test_a_tag_with_an_end_date_is_offered_only_an_earlier_one(table, max_age_days, verbs):
    table.append(files(3), 60).ref("audit", "tag", max_ref_age_ms=max_age_days * DAY_MS).overwrite(files(1), 50)
    remedy = by_part(table.report(around=table.accounted()))["refs"]
    assert "tag audit (kept until 20" in remedy.text
    assert [statement.sql.split()[3] for statement in remedy.statements] == verbs


def test_a_tags_notice_counts_from_today_even_as_of_an_earlier_time_and_warns_of_a_moved_tag(table):
    tagged_id = table.append(files(3), 400.5).ref("audit", "tag").snapshot["snapshot-id"]
    around = table.overwrite(files(1), 390).accounted() | {"collected_at": utc_now()}
    remedy = by_part(table.report(around=around, now=utc_now() - timedelta(days=200)))["refs"]
    assert remedy.statements[0].sql.endswith("RETAIN 491 DAYS")
    assert f"on snapshot {tagged_id}" in remedy.statements[0].summary
    assert "would move it back" in remedy.text


def test_the_remedy_for_tags_repeats_no_simulated_expiry(table, monkeypatch):
    for number in range(10):
        table.overwrite(files(1), 90 - number).ref(f"t{number}", "tag")
    report = table.overwrite(files(1), 60).report(around=table.accounted())
    assert report.decisions
    calls = []
    expire = expiry.expire
    monkeypatch.setattr(expiry, "expire", lambda *arguments: calls.append(1) or expire(*arguments))
    assert len(by_part(report)["refs"].statements) == 20
    assert len(calls) < 10


def test_metadata_files_that_have_left_the_log_bring_the_property_that_stops_that(table):
    table.append(files(1)).with_files_on_disk().place("metadata/00000-old.metadata.json", 100, days_ago=30)
    remedies = by_part(table.report(around=table.accounted(audits=True)))
    assert remedies["orphans"].bytes == 100
    assert "'write.metadata.delete-after-commit.enabled' = 'true'" in remedies["old_metadata"].statements[0].sql


def test_the_command_that_storage_names_prints_the_sql_unless_a_neighbour_is_found(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    rest.tables["db", "t"] = wasteful(Table(tmp_path / "t"), replaced_days_ago=5.5)
    assert "Run `icelens recommend --remedies --audit`" in in_process("storage", "db.t", "--audit")
    assert "CALL" not in in_process("recommend", "db.t", "--audit")
    printed = in_process("recommend", "db.t", "--remedies", "--audit")
    assert (printed.count(".expire_snapshots("), printed.count(".remove_orphan_files(")) == (1, 2)

    rest.tables["db", "twin"] = rest.tables["db", "t"]
    for option in ("--remedies", "--json"):
        assert "CALL" not in in_process("recommend", "db.t", option)


def test_the_command_prints_an_issues_sql_only_once(table):
    table.append(files(4, FULL), 60).ref("audit", "tag").overwrite(files(1), 50).with_files_on_disk()
    printed = in_process("recommend", table.metadata_location, "--remedies")
    assert "See the remedy for the issue pinned_storage, above." in printed
    assert printed.count("DROP TAG `audit`") == 1


def test_an_issues_remedy_stands_for_the_storage_remedy_only_if_it_has_all_of_its_sql(table):
    table.append(files(4, FULL), 60).ref("audit", "tag").overwrite(files(1), 55)
    table.ref("dated", "tag", max_ref_age_ms=900 * DAY_MS).overwrite(files(1), 50)
    report = table.report(around=table.accounted())
    assert [remedy.code for remedy in report.recommendation.remedies] == ["pinned_storage"]
    assert by_part(report)["refs"].issue_code is None


def test_storage_tells_of_erasure_only_with_a_deadline_or_when_asked(table):
    def tells(*options):
        return "deleted" in in_process("storage", table.metadata_location, *options)

    table.append(files(1)).with_files_on_disk()
    assert (tells(), tells("--audit"), tells("--erasure")) == (False, False, True)
    table.set({"icelens.erase_within_days": "30"})
    assert tells()
