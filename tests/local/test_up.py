import os
import signal
import stat
import subprocess
import time
from contextlib import suppress

import requests

from icelens.errors import ConfigurationError
from icelens.local.demo_past import PAST_DAYS
from icelens.local.postgres import private_postgres
from tests.support.commands import completed_cycles, icelens, serving
from tests.support.fleet import counts


def storage_issues(url):
    """A job saves its accounting first, and then the audit that finds orphans and missing files."""
    names = [row["table_name"] for row in requests.get(f"{url}/tables?database=ml").json()["tables"]]
    for _ in range(600):
        if all(requests.get(f"{url}/tables/ml/{name}/storage").json()["audit"] for name in names):
            break
        time.sleep(0.1)
    rows = requests.get(f"{url}/tables?database=ml").json()["tables"]
    return {row["table_name"]: row["issue_codes"] for row in rows}


def accounted_runs(url):
    for _ in range(600):
        runs = requests.get(f"{url}/maintenance/runs?table_name=telemetry").json()["runs"]
        if all(each["bytes_freed"] is not None for each in runs):
            break
        time.sleep(0.1)
    return runs


def test_the_demo_serves_stops_cleanly_and_keeps_its_data(tmp_path, rest, monkeypatch):
    private = tmp_path / "private folder"
    private.mkdir(mode=0o700)
    folder = private / "data"
    pid_file = folder / "postgres/data/postmaster.pid"
    for run, stop in enumerate([signal.SIGINT, signal.SIGKILL, signal.SIGTERM, signal.SIGHUP], 1):
        with serving("up", "--demo", "--data-dir", folder) as (process, url):
            cycles = completed_cycles(url, PAST_DAYS + run)
            assert [counts(cycle) for cycle in cycles] == [(True, 33, 32, 1)] * run + [(True, 33, 33, 0)] * PAST_DAYS
            if run == 1:
                tables = requests.get(f"{url}/tables").json()["tables"]
                assert {table["health_status"] for table in tables} == {"Healthy", "Warning", "Critical"}
                streams = {row["table_name"]: row["issue_codes"] for row in tables if row["owner"] == "stream-team"}
                assert streams == {"audit_log": [], "events": ["small_files"], "partner_feed": ["stale_data"]}
                changes = requests.get(f"{url}/health/changes?kind=all&limit=200").json()["changes"]
                about_data = [(row["table_name"], row["kind"], row["issue_codes"]) for row in changes if row["message"]]
                assert sorted(about_data) == [
                    ("members", "schema", []),
                    ("members", "schema", []),
                    ("revenue", "health", ["rows_lost"]),
                    ("signups", "health", ["unusual_volume"]),
                ]
                assert storage_issues(url) == {
                    "embeddings": ["missing_files"],
                    "features": ["reclaimable_storage"],
                    "labels": ["reclaimable_storage"],
                    "scores": ["reclaimable_storage"],
                    "training_set": ["pinned_storage"],
                }
                runs = accounted_runs(url)
                assert sum(each["action"] == "rewrite_data_files" for each in runs) == PAST_DAYS
                assert all(each["bytes_freed"] == each["predicted"]["bytes_freed"] for each in runs[:6])
                [stalled] = requests.get(f"{url}/maintenance/queue?stalled=true").json()["queue"]
                assert stalled["table_name"] == "traces"
                assert requests.get(f"{url}/tables", headers={"Host": "evil.example"}).status_code == 400
                assert "another IceLens" in icelens("up", "--demo", "--data-dir", folder, "--port", 0, code=1).stderr
                assert "cannot listen" in icelens("up", "--demo", "--port", url.rpartition(":")[2], code=1).stderr
            process.send_signal(stop)
            assert (process.wait(60), pid_file.exists()) == ((-9, True) if stop == signal.SIGKILL else (0, False))
            assert "Traceback" not in process.stdout.read()
    assert stat.S_IMODE(private.stat().st_mode) == 0o700
    monkeypatch.setenv("PYICEBERG_CATALOG__REAL__URI", rest.url)
    assert "holds catalog demo (sql)" in icelens("up", "--data-dir", folder, "--port", 0, code=1).stderr


def test_a_catalog_with_a_store_of_the_users_own(rest, table, new_database_url, monkeypatch):
    rest.tables["db", "t"] = table
    monkeypatch.setenv("PYICEBERG_CATALOG__REAL__URI", rest.url)
    monkeypatch.setenv("ICELENS_DATABASE_URL", new_database_url("template0"))
    with serving("up", "--catalog", "real") as (_, url):
        assert counts(completed_cycles(url)[0]) == (True, 1, 1, 0)


def test_a_bad_setting_stops_the_start(monkeypatch):
    assert "no catalog named nope" in icelens("up", "--catalog", "nope", code=1).stderr
    monkeypatch.setenv("ICELENS_STALE_AFTER_SECONDS", "soon")
    assert icelens("up", "--demo", code=1).stderr.startswith("icelens: ICELENS_STALE_AFTER_SECONDS: ")


def test_a_stale_pid_file_does_not_get_another_process_killed(tmp_path):
    with private_postgres(tmp_path):
        lines = (pid_file := tmp_path / "data/postmaster.pid").read_text().splitlines()
    owner = {"user": tmp_path.stat().st_uid} if os.geteuid() == 0 else {}
    with subprocess.Popen(["sleep", "60"], **owner) as bystander:
        pid_file.write_text("\n".join([str(bystander.pid), *lines[1:]]))
        with suppress(ConfigurationError), private_postgres(tmp_path):
            pass
        assert bystander.poll() is None
        bystander.kill()
