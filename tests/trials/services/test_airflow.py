"""The documented DAG, in a real Airflow."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support.documented_jobs import DAG

ROOT = Path(__file__).parents[3]


def test_the_airflow_dag(demo_url, tmp_path):
    """Airflow has an environment of its own, as it pins libraries that IceLens uses too."""
    dags = tmp_path / "dags"
    dags.mkdir()
    log = tmp_path / "statements"
    (dags / "maintenance.py").write_text(DAG)
    (dags / "lakehouse.py").write_text(
        f"def run_sql(sql):\n    print(sql, file=open({str(log)!r}, 'a'))\n"
        "    if 'clickstream' in sql:\n        raise RuntimeError('a conflict')\n"
    )
    settings = {
        "AIRFLOW_HOME": str(tmp_path),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "AIRFLOW_VAR_ICELENS_API_URL": demo_url,
    }
    packages = ["--with", "apache-airflow==3.3.2", "--with", f"{ROOT}/shared/icelens-client[aws]"]
    uv = shutil.which("uv") or ROOT / ".build/uv/bin/uv"
    script = "airflow db migrate && airflow dags test iceberg_maintenance"
    command = [uv, "run", "--quiet", "--no-project", "--isolated", *packages, "sh", "-c", script]
    done = subprocess.run(command, env=os.environ | settings, cwd=tmp_path, capture_output=True, text=True)
    assert "web.clickstream: rewrite_data_files failed: RuntimeError: a conflict" in done.stdout + done.stderr
    assert done.returncode, "a table that fails must fail the task"
    assert log.read_text().count("clickstream") == 1
    assert "page_views" in log.read_text()
