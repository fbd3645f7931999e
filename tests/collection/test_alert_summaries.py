"""What a summary of alerts says, and which changes its filters let in."""

import json
from uuid import uuid4

import pytest

from icelens.clock import utc_now
from icelens.collection.alerts.summaries import summarize
from icelens.errors import ConfigurationError
from icelens.local.webhook import post_due_alerts
from icelens.models.changes import HealthChange
from icelens.models.health import HealthIssue
from icelens.startup import load_settings
from tests.support.alerts import publish
from tests.support.lake import files
from tests.support.rest_server import StubServer


def change(name, before, after, kind="health", message=None):
    """`before` and `after` have each issue's severity by its code."""

    def label(issues):
        return min(issues.values()).title() if issues else "Healthy"

    issues = [
        HealthIssue(code=code, severity=severity, message=f"About {code}.", evidence={})
        for code, severity in after.items()
    ]
    return HealthChange(
        id=uuid4(),
        database="db",
        table_name=name,
        changed_at=utc_now(),
        kind=kind,
        owner=None,
        error=None,
        previous_health_status=label(before),
        health_status=label(after),
        previous_issue_codes=list(before),
        issue_codes=list(after),
        issues=issues,
        message=message,
        is_lapse=False,
        schema_changes=[],
    )


def test_what_got_worse_comes_first_with_its_own_sentence():
    changes = [
        change("back", {}, {}, "recovered"),
        change("better", {"a": "critical", "b": "warning"}, {"a": "critical"}),
        change("mild", {}, {"rows": "warning", "b": "warning"}, message="About rows."),
        change("gone", {}, {}, "dropped"),
        change("bad", {"a": "warning", "b": "warning", "c": "warning"}, {"b": "critical", "c": "warning"}),
    ]
    assert summarize(changes, "prod").splitlines() == [
        "IceLens (prod): 5 changes",
        "Now Critical, was Warning (worse: b; cleared: a; still open: c), 1 table: db.bad.",
        "  db.bad: About b.",
        "Now Warning, was Healthy (new: rows, b), 1 table: db.mild.",
        "  db.mild: About rows.",
        "  db.mild: About b.",
        "Dropped from the catalog's listing, 1 table: db.gone.",
        "Still Critical (cleared: b; still open: a), 1 table: db.better.",
        "Recovered and collected again, 1 table: db.back.",
    ]


def test_a_message_that_is_cut_short_keeps_the_bad_news():
    cleared = [change("t", {"a": "critical", f"c{n}": "warning"}, {"a": "critical"}) for n in range(20)]
    worse = [change(f"t{n}", {}, {f"w{n % 10}": "warning"}, message="&" * 300) for n in range(50)]
    text = summarize(cleared + worse, "prod")
    assert len(text) <= 8000 and text.endswith("/health/changes?kind=all.")
    assert all(f"(new: w{n})" in text for n in range(10)) and "cleared" not in text


def test_a_writers_text_makes_no_line_mention_or_link():
    text = summarize([change("t", {}, {}, "schema", "a\nNow <!here> @channel [b](c) ann@example.com")], "prod")
    assert text.splitlines()[2] == "  db.t: a\\nNow &lt;!here&gt; @\u200bchannel [b]\u200b(c) ann@example.com"


@pytest.fixture
def changed(fleet):
    """Each table is named after what has just happened to it."""
    tables = {name: fleet.table(f"db.{name}").append(files(1)) for name in ("critical", "mild", "dropped", "cured")}
    tables["cured"].append(files(1000))
    fleet.cycle()
    tables["critical"].append(files(1000))
    tables["mild"].set({"icelens.max_data_age_hours": "0.000001"})
    tables["cured"].set({"icelens.mute": "small_files"})
    del fleet.rest.tables["db", "dropped"]
    fleet.cycle()
    return fleet


@pytest.mark.parametrize(
    ("filters", "posted"),
    [
        ({"webhook_health": "Critical"}, ["critical", "cured", "dropped"]),
        ({"alert_codes": "Stale_Data"}, ["dropped", "mild"]),
        ({"alert_codes": "small_files", "webhook_health": "Healthy"}, ["cured", "dropped"]),
    ],
)
def test_the_webhooks_filters_apply_to_changes_of_health_alone(changed, filters, posted):
    with StubServer() as receiver:
        receiver.answer = lambda request: (200, b"ok")
        changed.configure(webhook_url=receiver.url, **filters)
        post_due_alerts(changed.collector)
    [body] = [json.loads(request.body) for request in receiver.requests]
    assert sorted(each["table_name"] for each in body["changes"]) == posted


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("labels", [["Critical"], ["Healthy", "Warning", "Critical"], ["Healthy", "Critical"]]),
        ("health_status", ["Critical", None, "Healthy"]),
        ("issue_codes", [["small_files"], [], ["small_files"]]),
    ],
)
def test_eventbridges_summaries_are_filtered_by_code_and_carry_what_a_rule_needs(changed, field, values):
    changed.configure(event_bus="default", alert_codes="small_files")
    assert publish(changed, None, "Table Changes Summarized", field) == values
    assert changed.sql("SELECT FROM health_changes WHERE due_at IS NOT NULL AND NOT (published AND summarized)") == []


@pytest.mark.parametrize(("code", "advice"), [("row_lost", r"did you mean rows_lost\?"), ("zzz", "the codes are ")])
def test_a_misspelt_code_stops_the_start(monkeypatch, code, advice):
    monkeypatch.setenv("ICELENS_ALERT_CODES", f"small_files, {code}")
    with pytest.raises(ConfigurationError, match=f"ICELENS_ALERT_CODES: '{code}' is not an issue code; {advice}"):
        load_settings()
