"""The first release, installed beside the present code so that both are measured in one run."""

import json
import os
import shutil
import subprocess
import uuid
from pathlib import Path

import psycopg

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "91c6f7a"


def first_release():
    folder = ROOT / ".build" / "bench" / FIRST_RELEASE
    if not (folder / ".venv/bin/icelens").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        uv = shutil.which("uv") or ROOT / ".build/uv/bin/uv"
        subprocess.run([uv, "sync", "--quiet", "--frozen", "--all-extras"], cwd=folder, check=True)
    return folder


def new_database(postgres_url):
    name = f"bench_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return postgres_url.removesuffix("postgres") + name


def drive(checkout, database_url, measurement, size):
    variables = {
        "PYTHONPATH": f"{checkout}:{checkout}/shared",
        "POWERTOOLS_LOG_LEVEL": "ERROR",
        "ICELENS_DATABASE_URL": database_url,
        "ICELENS_QUEUE_URL": f"{os.environ['AWS_ENDPOINT_URL']}/jobs",
        "ICELENS_CATALOG": "lake",
        "PYICEBERG_CATALOG__LAKE__TYPE": "glue",
    }
    command = [checkout / ".venv/bin/python", "-P", ROOT / "tests/benchmarks/driver.py", measurement, str(size)]
    return json.loads(subprocess.check_output(command, cwd=checkout, env=os.environ | variables).splitlines()[-1])


def command_cost(checkout, *arguments, **variables):
    """The CPU seconds and peak MiB of one `icelens` command."""
    command = [checkout / ".venv/bin/icelens", *map(str, arguments)]
    process = subprocess.Popen(
        command, env=os.environ | variables | {"PYTHONPATH": f"{checkout}/shared"}, stdout=subprocess.DEVNULL
    )
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
