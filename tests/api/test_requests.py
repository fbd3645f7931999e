"""Schemathesis against the committed OpenAPI file: no 500, and no undocumented status or shape."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client_generation import CLIENT

CONFIG = """
[dictionaries.databases]
values = ["web", "cdc", "iot", "sales"]
[dictionaries.tables]
values = ["clickstream", "accounts", "device_logs", "returns", "sessions"]
[parameters]
"path.database" = { dictionary = "databases", probability = 0.6 }
"path.table" = { dictionary = "tables", probability = 0.6 }
[checks.not_a_server_error]
expected-statuses = ["2xx", "4xx", "503"]
"""


@pytest.mark.xdist_group("browser")  # so that the demo is started once
def test_no_request_gets_an_undocumented_reply(demo_url, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", CLIENT / "openapi.json", "--url", demo_url]
    command += ["--checks", checks, "--seed", "1", "--phases", "coverage,fuzzing", "--suppress-health-check", "all"]
    command += [
        "--max-examples",
        os.environ.get("REQUEST_EXAMPLES", "10"),
        "--generation-database",
        "none",
        "--no-color",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
