import json
import re
from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path

import pytest

from icelens.clock import utc_now
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.opening import open_catalogs
from icelens.policy_file import read_policy_file
from icelens.settings import PolicyRule, Settings
from icelens.startup import load_settings
from tests.support.fleet import later
from tests.support.lake import files

[EXAMPLE] = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[1] / "docs/policy.md").read_text(), re.DOTALL)


def rules(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "policy.yaml").write_bytes(text.encode(encoding))
    return read_policy_file(path)


def rule(tables="db.*", **properties):
    return PolicyRule(tables=[tables], properties={key.replace("__", "."): value for key, value in properties.items()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "  \n"])
def test_the_file_as_people_save_it(tmp_path, monkeypatch, encoding, line_end):
    found = rules(tmp_path, EXAMPLE.replace("\n", line_end), encoding)
    assert found[0].properties["icelens.owner"] == "finance-data"
    assert found[1].tables == ["web.clickstream", "stream.*"]
    monkeypatch.setenv("ICELENS_POLICY_FILE", str(tmp_path / "policy.yaml"))
    assert load_settings().policy == found


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("- {tables: finance, properties: {}}", "rule 1: tables: expected patterns"),
        ("- {table: a.b, properties: {}}", "rule 1: table: a rule has only"),
        ("- {tables: a.b, properties: {icelens.engine: hive}}", "rule 1: icelens.engine: expected one of"),
        ("- {tables: a.b, properties: {icelens.ownr: x}}", "icelens.ownr: it looks like a misspelling"),
        ("- {tables: a.b, properties: {gc.enabled: true}}", "gc.enabled: the file can set only"),
        ("- {tables: a.b, properties: {icelens.mute: smal_files}}", "icelens.mute: smal_files is not a health code"),
        ("- {tables: a.b, properties: {icelens.mute: manifests until 1/3/2027}}", "ISO date"),
        ("- {tables: a.b, properties: {icelens.threshold.nope: 1}}", "icelens.threshold.nope: there is no such"),
        ("- {tables: a.b, properties: {icelens.threshold.manifests_warning_count: -1}}", "greater than 0"),
        ("- {tables: a.b, tables: c.d, properties: {}}", "line 2: tables is given twice"),
        ("\t- {}", "not valid YAML"),
    ],
)
def test_a_mistake_names_the_rule_and_the_field(tmp_path, text, says):
    with pytest.raises(ConfigurationError, match=re.escape(says)):
        rules(tmp_path, f"rules:\n{text}")


@pytest.mark.parametrize("text", ["", "\n", "# rules:\n", "---\n", "{}", "rules:\n", "rules:\n  # - tables"])
def test_a_file_with_no_rules_is_refused_unless_it_says_so(tmp_path, text):
    assert not rules(tmp_path, "rules: []")
    with pytest.raises(ConfigurationError, match=r"policy\.yaml: it has no rules"):
        rules(tmp_path, text)


def test_who_wins(table):
    table.set({"icelens.engine": "trino", "icepack.max_snapshot_age_days": "2", "icelens.owns_external_files": "true"})
    policy = [
        rule(icelens__owner="first", icelens__engine="athena", icepack__max_snapshot_age_days="30"),
        rule("DB.TAB*", icelens__owner="second", icelens__owns_external_files="no"),
        rule("other.*", icelens__owner="third"),
    ]
    report = table.report(policy=policy)
    assert report.table.owner == "second"
    assert report.table.engine.name == "trino"
    assert report.table.expiry.period.age_ms == 30 * 86_400_000
    assert report.recommendation.policy.sources == {
        "icelens.engine": "table",
        "icelens.owner": "policy file, rule 2",
        "icelens.owns_external_files": "policy file, rule 2",
        "icepack.max_snapshot_age_days": "policy file, rule 1",
    }


def test_a_tables_own_threshold_and_a_bad_one(table):
    key = "icelens.threshold.small_files_warning_count"
    assert table.append(files(30)).set({key: "50"}).issues() == {}
    assert table.set({key: "many"}).issues() == {"small_files": "warning"}
    assert [problem.property for problem in table.advice().policy.problems] == [key]


def test_a_change_reaches_an_unchanged_table_and_its_plan(glue_fleet):
    glue_fleet.table("db.t").append(files(3))
    glue_fleet.cycle()
    for policy, count in (([rule(icelens__owner="ops", icepack__min_input_files="2")], 1), ([], 0)):
        glue_fleet.configure(policy=policy)
        glue_fleet.cycle()
        assert len(glue_fleet.names("?owner=ops")) == glue_fleet.get("/maintenance/queue")["total_count"] == count


def test_a_mute_sets_no_label_and_alerts_when_it_ends(glue_fleet):
    with later(days=7) as clock:
        glue_fleet.table("db.t").append(files(30)).set(
            {"icelens.mute": f"Small_Files until {utc_now() + timedelta(days=7):%Y-%m-%d}"}
        )
        glue_fleet.cycle(), glue_fleet.cycle()
        health = glue_fleet.get("/tables/db/t/health/cached")
        assert health["health_status"] == "Healthy"
        assert health["issues"][0]["muted"] is True
        assert bool(health["issues"][0]["muted_until"]) is True
        clock.shift(timedelta(days=7))
        glue_fleet.cycle()
        assert [change["issue_codes"] for change in glue_fleet.get("/health/changes")["changes"]] == [["small_files"]]


def test_the_safer_value_also_wins_between_rules(fleet):
    fleet.table("db.t")
    earlier = rule(icepack__max_snapshot_age_days="90", icelens__owner="a")
    fleet.configure(policy=[earlier, rule(icepack__max_snapshot_age_days="7", icelens__owner="b")])
    sources = fleet.advice("db.t")["policy"]["sources"]
    assert sources["icepack.max_snapshot_age_days"][-1] == "1"
    assert sources["icelens.owner"][-1] == "2"


@pytest.mark.parametrize(
    "pattern",
    [
        "\u201cdb.*\u201d",
        "`db`.`t`",
        "'db.*'",
        "db.%",
        "db.* web.*",
        "db.*; web.*",
        r"db\..*",
        "^db.t$",
        "db.",
        "db.[a",
    ],
)
def test_a_pattern_that_can_match_nothing_names_its_rule(tmp_path, pattern):
    document = {"rules": [{"tables": each, "properties": {"icelens.owner": "a"}} for each in ("web.*", pattern)]}
    (path := tmp_path / "policy.yaml").write_text(json.dumps(document))
    with pytest.raises(ConfigurationError, match="rule 2: tables"):
        read_policy_file(path)


@pytest.mark.parametrize(
    ("kind", "pattern", "is_refused"),
    [
        ("rest", "Lake.db.*", True),
        ("rest", "spark_catalog.db.t", True),
        ("glue", "prod.db.*", True),
        ("rest", "prod.db.*", False),
        ("rest", "[l]ake.db.*", False),
        ("glue", "lake.*", False),
        ("glue", "glue_catalog.*", True),
    ],
)
def test_a_catalogs_name_in_front_stops_the_start(monkeypatch, kind, pattern, is_refused):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", kind)
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", "http://127.0.0.1:9")
    with pytest.raises(ConfigurationError, match="rule 1") if is_refused else nullcontext():
        assert open_catalogs(Settings(policy=[rule(pattern)])).main.connection.loading.name == "lake"


def test_an_unknown_name_in_front_of_a_longer_retention_withholds_expiry(table):
    nested = rule("prod.db.*", icepack__max_snapshot_age_days="90")
    assert "rule 1" in table.aged(200, 100, 40, 0).advice(policy=[nested]).plan.expire_snapshots.reason
    assert "expire_snapshots" in table.actions(policy=[nested, rule("db.*", icepack__max_snapshot_age_days="90")])
    assert "expire_snapshots" in table.actions(policy=[rule("prod.web.*", icepack__max_snapshot_age_days="90")])


@pytest.mark.parametrize(
    "near",
    [rule("prod.*.*", icepack__max_snapshot_age_days="90"), rule("prod.db.*", icepack__maintenance_enabled="false")],
)
def test_other_rules_with_a_name_in_front_withhold_expiry(table, near):
    assert "rule 1" in table.aged(200, 100, 40, 0).advice(policy=[near]).plan.expire_snapshots.reason
