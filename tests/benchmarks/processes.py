"""Runs what is measured in a process of its own, so that no earlier work has warmed it or raised its peak memory."""

import json
import os
import subprocess
import sys
import time
import uuid
from pathlib import Path
from types import SimpleNamespace

import psycopg

ROOT = Path(__file__).parents[2]
# A child's ru_maxrss starts at its parent's, so the command reports its own peak.
COMMAND = """
import atexit, sys, time
from tests.benchmarks.memory import peak_mib
from icelens.cli.main import main
atexit.register(lambda: print(time.process_time(), peak_mib(), file=sys.stderr))
main()
"""


def python(module, *arguments, **variables):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | variables)


def new_database(postgres_url):
    name = f"bench_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return postgres_url.removesuffix("postgres") + name


def drive(database_url, measurement, size):
    variables = {
        "POWERTOOLS_LOG_LEVEL": "ERROR",
        "ICELENS_DATABASE_URL": database_url,
        "ICELENS_QUEUE_URL": f"{os.environ['AWS_ENDPOINT_URL']}/jobs",
        "ICELENS_CATALOG": "lake",
        "PYICEBERG_CATALOG__LAKE__TYPE": "glue",
    }
    return json.loads(python("driver", measurement, size, **variables).splitlines()[-1])


def run_script(script, *arguments, **variables):
    """Returns the finished process, with its wall time in `seconds`."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    started = time.perf_counter()
    process = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True, check=False)
    process.seconds = time.perf_counter() - started
    return process


def command_cost(*arguments, exit_code=0, **variables):
    """The cost of one whole `icelens` command, with its start."""
    process = run_script(COMMAND, *arguments, **variables)
    assert process.returncode == exit_code, process.stderr
    cpu, mib = map(float, process.stderr.splitlines()[-1].split())
    return SimpleNamespace(cpu=cpu, mib=mib, seconds=process.seconds, output=process.stdout + process.stderr)
