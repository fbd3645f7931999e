"""The two API contracts: IceLens's own, and Icepack's."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from urllib.parse import quote

import pytest
import time_machine
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.clock import utc_now
from icelens.models.fleet import TableList
from icelens.settings import Settings
from icelens.store.database import Database
from tests.support.lake import MIB, files
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")
both_roots = pytest.mark.parametrize("root", ["", "/icepack"])
ADVICE = "maintenance/recommendation"
STORE_ROUTES = [
    *("/databases", "/tables", "/icepack/tables", "/tables/cache-status", "/cycles", "/cycles/1/failures", "/metrics"),
    *("/health/changes", "/tables/a/t/status/cached", "/tables/a/t/health/cached", "/tables/a/t/health/history"),
]
TABLE_FIELDS = "database table_name location format_version"
CONTRACT_FIELDS = {
    "status": {
        "": "table collected_at source stale collection snapshot files derived manifests partitions last_error",
        "table": TABLE_FIELDS,
        "collection": "scan_mode exact capped warnings",
        "snapshot": "current_snapshot_id snapshot_count hours_since_last_snapshot oldest_snapshot_age_hours",
        "files": "data_file_count delete_file_count position_delete_file_count equality_delete_file_count "
        "total_data_size_bytes total_records avg_file_size_bytes min_file_size_bytes max_file_size_bytes files_per_gb "
        "delete_file_ratio file_size_bins",
        "derived": "small_file_count small_file_pct large_file_count large_file_pct",
        "manifests": "manifest_count total_manifest_size_bytes",
        "partitions": "partition_count avg_files_per_partition max_files_per_partition partition_skew_ratio "
        "partitions_with_delete_files",
    },
    "health": {
        "": "table assessed_at status_collected_at health_status issues collection error",
        "table": TABLE_FIELDS,
        "collection": "source stale warnings",
    },
    ADVICE: {
        "": "table evaluated_at status_collected_at recommended_actions skip_reasons policy history evidence error",
        "table": TABLE_FIELDS,
        "policy": "source maintenance_enabled opt_in_mode maintenance_cadence_hours effective_cadence_hours "
        "icepack_config",
        "history": "last_completed_at cadence_elapsed",
    },
}


@pytest.fixture
def lake(fleet):
    fleet.table("a.t").append(files(30)).set(
        {"icepack.maintenance_enabled": "true", "icepack.maintenance_cadence_hours": "24"}
    )
    fleet.table("a.fine").append(files(2, 512 * MIB))
    fleet.table("b.off").append(files(1000)).set({"icepack.maintenance_enabled": "false"})
    fleet.table("b.broken").save({"current-snapshot-id": 1})
    fleet.cycle()
    return fleet


@both_roots
@pytest.mark.parametrize("view", CONTRACT_FIELDS)
def test_every_documented_field(lake, root, view):
    body = lake.get(f"{root}/tables/a/t/{view}")
    for section, names in CONTRACT_FIELDS[view].items():
        assert set(names.split()) <= set(body[section] if section else body)
    assert all(value.endswith("+00:00") for name, value in body.items() if name.endswith("_at"))
    assert ("health_status" in body) == (view == "health")
    assert ("recommended_actions" in body) == (view == ADVICE)


def test_live_and_cached_agree_and_live_writes_nothing(lake):
    lake.sql("DELETE FROM digests")
    live = lake.get("/tables/a/t/status")
    cached = lake.get("/tables/a/t/status/cached")
    assert live["source"] == "live"
    assert live["stale"] is False
    assert cached["source"] == "cached"
    assert cached["stale"] is False
    assert live | {"source": "cached", "collected_at": cached["collected_at"]} == cached
    live = lake.get("/tables/a/t/health")
    cached = lake.get("/tables/a/t/health/cached")
    assert live["issues"] == cached["issues"]
    assert live["collection"]["source"] == "live"
    assert cached["collection"]["source"] == "cached"
    assert set(live["issues"][0]) >= {"code", "severity", "message", "evidence", "muted", "muted_until"}
    assert live["issues"][0]["source"] == "metadata"
    assert lake.sql("SELECT FROM digests") == []
    assert len(lake.history("a.t")) == 1


def test_whether_a_report_is_out_of_date_is_worked_out_on_each_read(lake):
    lake.configure(stale_after_seconds=60)
    with time_machine.travel(utc_now() + timedelta(seconds=90)):
        assert lake.get("/tables/a/t/status/cached")["stale"] is True
        assert lake.get("/tables/a/t/health/cached")["collection"]["stale"] is True
        assert lake.names("?stale=false") == []
        assert lake.get("/databases")["databases"][0]["stale_count"] == 2


def test_rows_of_the_lists(lake):
    first, second = lake.get("/databases")["databases"]
    assert first == {
        "database": "a",
        "table_count": 2,
        "healthy_count": 1,
        "warning_count": 1,
        "critical_count": 0,
        "unassessed_count": 0,
        "stale_count": 0,
        "failing_count": 0,
        "state_counts": {"failing": 0, "stale": 0, "critical": 0, "warning": 1, "healthy": 1},
        "total_data_size_bytes": 1054 * MIB,
        "total_data_file_count": 32,
        "stored_bytes": None,
        "reclaimable_bytes": None,
        "last_collected_at": lake.get("/tables/a/t/status/cached")["collected_at"],
    }
    assert second["critical_count"] == 1
    assert second["unassessed_count"] == 1
    assert second["failing_count"] == 1
    assert lake.get("/tables")["tables"][1] == {
        "database": "a",
        "owner": None,
        "stored_bytes": None,
        "reclaimable_bytes": None,
        "table_name": "t",
        "health_status": "Warning",
        "issue_count": 1,
        "stale": False,
        "collected_at": first["last_collected_at"],
        "total_data_size_bytes": 30 * MIB,
        "data_file_count": 30,
        "avg_file_size_bytes": MIB,
        "small_file_pct": 100,
        "compactable_small_file_pct": 100,
        "delete_file_count": 0,
        "manifest_count": 1,
        "hours_since_last_data_commit": 0,
        "snapshot_count": 1,
        "issue_codes": ["small_files"],
        "in_maintenance_allowlist": True,
        "enrolled": True,
        "last_error": None,
        "erased_before": None,
        "total_records": 3000,
        "format_version": 2,
    }
    assert TableList.model_validate(page := lake.get("/tables")).model_dump(mode="json", exclude_unset=True) == page
    lake.configure(maintenance_allowlist="A, future")
    assert lake.get("/icepack/tables")[1:3] == [
        {"database": "a", "table_name": "t", "in_maintenance_allowlist": True},
        {"database": "b", "table_name": "broken", "in_maintenance_allowlist": False},
    ]


@both_roots
def test_cache_status(fleet, root):
    assert fleet.get(f"{root}/tables/cache-status") == {
        "last_synced": None,
        "table_count": 0,
        "maintenance_allowlist": [],
    }
    fleet.table("a.t"), fleet.table("b.t")
    synced = {"last_synced": fleet.cycle()["started_at"], "table_count": 2}
    assert fleet.get(f"{root}/tables/cache-status") == synced | {"maintenance_allowlist": ["a", "b"]}
    fleet.configure(maintenance_allowlist="A, future, x*")
    assert fleet.get(f"{root}/tables/cache-status")["maintenance_allowlist"] == ["a", "future"]


def test_filters_sorting_and_paging_under_both_roots(lake):
    for query, names in {
        "": "fine t broken off",
        "database=&stale=&health_status=&limit=": "fine t broken off",
        "database=b": "broken off",
        "database=nope": "",
        "database=' OR 1=1 --": "",
        "health_status=cRiTiCaL": "off",
        "health_status=Warning&database=b": "",
        "stale=TRUE": "broken",
        "maintenance_enabled=false": "off",
        "maintenance_enabled=true&database=a": "fine t",
        "search=B.O": "off",
        "search=%25": "",
        "sort=health_status&order=desc": "off broken t fine",
        "sort=data_file_count&order=desc": "off t fine broken",
        "sort=name&order=desc&limit=2&offset=1": "broken t",
    }.items():
        assert [row["table_name"] for row in lake.get(f"/tables?{query}")["tables"]] == names.split(), query
        assert [row["table_name"] for row in lake.get(f"/icepack/tables?{query}")] == names.split(), query
    pages = [lake.get(f"/tables?limit=3&offset={offset}") for offset in (0, 3)]
    assert [(page["total_count"], page["next_offset"]) for page in pages] == [(4, 3), (4, None)]
    lake.configure(maintenance_opt_in=True)
    assert lake.names("?maintenance_enabled=true") == ["a.t"]


def test_history_and_cycles_are_newest_first_with_their_default_limits(lake):
    lake.rest.tables = {("a", "t"): lake.rest.tables["a", "t"]}
    for _ in range(101):
        last = lake.cycle()
    history = lake.get("/tables/a/t/health/history")["history"]
    cycles = lake.get("/cycles")["cycles"]
    assert len(history) == 100
    assert len(cycles) == 20
    assert len(lake.get("/tables/a/t/health/history?limit=1500")["history"]) == 102
    assert history == sorted(history, key=lambda row: row["assessed_at"], reverse=True)
    assert history[0]["health_status"] == "Warning"
    assert history[0]["issue_codes"] == ["small_files"]
    assert cycles[0]["id"] == 102
    assert lake.failures(last) == []
    assert lake.get("/tables/a/unknown/health/history") == {"history": []}
    assert set(lake.get("/cycles/1/failures")["failures"][0]) == {
        "database",
        "table_name",
        "error",
        "failed_at",
        "late",
    }


def test_status_codes(lake):
    lake.table("a.future").save({"format-version": 4})
    cases = {
        400: [
            "/tables?health_status=sick",
            "/icepack/tables?maintenance_enabled=2",
            "/tables?database=%00",
            "/cycles?limit=0",
            "/tables/a/t/health/history?limit=1501",
        ],
        404: [
            "/tables/a/x/status/cached",
            "/tables/b/broken/health/cached",
            "/cycles/9/failures",
            "/cycles/x/failures",
            f"/cycles/{10**30}/failures",
        ],
        422: ["/tables/a/future/status", "/icepack/tables/a/future/health"],
        503: ["/tables/b/broken/status", "/icepack/tables/b/broken/health"],
    }
    live = [f"{root}/tables/a/{{}}/{view}" for root in ("", "/icepack") for view in CONTRACT_FIELDS]
    stored = [f"/tables/{{}}/t/{view}" for view in ("status/cached", "health/cached", "health/history")]
    cases[404] += [route.format("absent") for route in live]
    cases[422] += [
        route.format(name) for route in live + stored for name in ("a%00", "a%2Fb", "a%5Cb", "a'b", "%2E%2E", "x" * 256)
    ]
    for status, urls in cases.items():
        for url in urls:
            reply = lake.api.get(url)
            assert (reply.status_code, type(reply.json()["detail"])) == (status, str), url


def test_names_with_spaces_dots_and_other_scripts(fleet, table):
    fleet.rest.tables["my-db", "v1.2", "表 100%?"] = table
    fleet.cycle()
    for view in ("status", "status/cached", ADVICE):
        assert fleet.get(f"/tables/my-db.v1.2/{quote('表 100%?')}/{view}")["table"]["table_name"] == "表 100%?"


def test_an_excluded_database_is_not_served_live(lake):
    lake.configure(exclude_databases="a")
    assert lake.api.get("/tables/a/t/status").status_code == 404


@pytest.mark.parametrize(
    ("database", "detail"),
    [
        (None, "collection store not configured"),
        (Database("postgresql://u:hunter2@127.0.0.1:9/d"), "collection store unavailable"),
    ],
)
def test_without_the_store_lists_are_503_and_live_reads_work(lake, database, detail, caplog):
    api = lake.client(database)
    assert {(reply.status_code, reply.text) for reply in map(api.get, STORE_ROUTES)} == {
        (503, f'{{"detail":"{detail}"}}')
    }
    assert api.get("/tables/a/t/health").json()["health_status"] == "Warning"
    actions = api.get(f"/tables/a/t/{ADVICE}").json()["recommended_actions"]
    assert "rewrite_data_files" in actions
    assert ("expire_snapshots" in actions) == (database is None)
    assert ("remove_orphan_files" in actions) == (database is None)
    assert "hunter2" not in caplog.text


def test_live_reads_without_a_catalog_or_with_a_failing_one(lake):
    unconfigured = TestClient(create_app(Services.from_settings(Settings()))).get("/tables/a/t/status")
    lake.rest.intercept = lambda request: error(500)
    down = lake.api.get("/tables/a/t/status")
    lake.rest.intercept = lambda request: time.sleep(2)
    lake.configure(live_timeout_seconds=0.2)
    slow = lake.api.get("/tables/a/t/health")
    for reply, words in (
        (unconfigured, "live reads not configured"),
        (down, "catalog unavailable"),
        (slow, "inspection timed out"),
    ):
        assert reply.status_code == 503
        assert words in reply.json()["detail"]


@both_roots
def test_the_recommendation_is_the_same_stored_or_live(lake, root):
    with time_machine.travel(utc_now(), tick=False):
        lake.rest.requests.clear()
        stored = lake.get(f"{root}/tables/a/t/{ADVICE}")
        assert len(lake.rest.requests) == 1  # for the pointer
        lake.sql("DELETE FROM facts")
        live = lake.get(f"{root}/tables/a/t/{ADVICE}")
    assert live.pop("status_collected_at") > stored.pop("status_collected_at")
    assert live == stored
    assert live["recommended_actions"] == ["expire_snapshots", "remove_orphan_files", "rewrite_data_files"]
    assert live["evidence"]["rewrite_data_files"].items() >= {"small_file_count": 30, "min_input_files": 5}.items()
    assert live["evidence"]["expire_snapshots"]["compaction_recommended"] is True
    assert live["evidence"]["remove_orphan_files"]["expire_snapshots_recommended"] is True
    assert live["policy"]["icepack_config"] == {"maintenance_enabled": "true", "maintenance_cadence_hours": "24"}
    assert re.search(r'"effective_cadence_hours":24,', lake.api.get(f"{root}/tables/a/t/{ADVICE}").text)


@both_roots
def test_one_skip_reason_the_first_that_holds(fleet, root):
    table = fleet.table("a.t").append(files(1)).rewrite([], []).append(files(5)).set({"compaction_skip": "true"})
    settings = {"maintenance_allowlist": "other", "maintenance_opt_in": True}

    def skips():
        fleet.configure(**settings)
        advice = fleet.get(f"{root}/tables/a/t/{ADVICE}")
        assert advice["recommended_actions"] == []
        assert advice["statements"] == []
        assert (
            (advice["error"] is None)
            == (advice["plan"] is not None)
            == (advice["skip_reasons"] != ["status_unavailable"])
        )
        return advice["skip_reasons"]

    manifest = Path(table.manifests[0]["manifest_path"])
    moved = manifest.rename(f"{manifest}.moved")
    assert skips() == ["status_unavailable"]
    moved.rename(manifest)
    assert skips() == ["table_not_in_allowlist"]
    del settings["maintenance_allowlist"]
    assert skips() == ["operation_disabled"]
    table.set({"compaction_skip": "false"})
    assert skips() == ["no_policy"]
    table.set({"icepack.maintenance_enabled": "true"})
    assert skips() == ["recent_success"]
    table.set({"icepack.min_input_files": "7"})
    assert skips() == ["no_action_needed"]


def test_the_metrics_parse_and_count_the_fleet(lake):
    families = list(text_string_to_metric_families(lake.api.get("/metrics").text))
    assert all(family.type == "gauge" and family.documentation for family in families)
    values = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert values["icelens_tables", "critical"] == 1
    assert values["icelens_last_cycle_failed_tables",] == 1


def test_hung_live_reads_leave_the_cached_routes_free(fleet):
    for n in range(50):
        fleet.table(f"db.t{n}")
    fleet.cycle()
    release = threading.Event()
    fleet.rest.requests.clear()
    fleet.rest.intercept = lambda request: release.wait(30) and None
    with fleet.api as api, ThreadPoolExecutor(50) as pool:
        reads = [pool.submit(api.get, f"/tables/db/t{n}/status") for n in range(50)]
        while len(fleet.rest.requests) < 8:
            time.sleep(0.01)
        time.sleep(0.2)
        assert api.get("/tables").status_code == 200
        still_hanging = sum(not read.done() for read in reads)
        release.set()
    assert still_hanging >= 8
