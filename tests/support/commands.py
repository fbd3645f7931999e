"""Runs the `icelens` command: as it is installed, or in this process."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests
from typer.testing import CliRunner

from icelens.cli.main import app

ICELENS = Path(sys.executable).with_name("icelens")


def icelens(*arguments, code=0):
    done = subprocess.run([ICELENS, *map(str, arguments)], capture_output=True, text=True, timeout=120)
    assert done.returncode == code, done.stderr
    return done


@contextmanager
def serving(*arguments):
    """Yield the process and its URL."""
    command = [ICELENS, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            output = ""
            while not (url := re.search(r"http://127\.0\.0\.1:\d+", output)):
                line = process.stdout.readline()
                assert line, output
                output += line
            yield process, url[0]
        finally:
            process.terminate()
            process.wait(60)


def completed_cycles(url, count=1):
    for _ in range(600):
        cycles = requests.get(f"{url}/cycles").json()["cycles"]
        if len(cycles) >= count and cycles[0]["complete"]:
            return cycles
        time.sleep(0.1)
    raise AssertionError(f"no complete cycle: {cycles}")


def in_process(*arguments, code=0):
    """What a command prints, under this process's clock. An error is raised, where the installed command exits 1."""
    done = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done.stdout


def as_json(*arguments):
    return json.loads(in_process(*arguments, "--json"))


@contextmanager
def without_the_store():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("ICELENS_DATABASE_URL")
        yield
