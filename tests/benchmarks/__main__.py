"""Measures each target beside its peer or limit, in one run: `make bench`, or `make bench ARGS=--small`."""

import argparse
import os
import platform
import tempfile
from pathlib import Path
from unittest.mock import patch

from icelens.local.postgres import private_postgres
from icelens.process import prepare_for_imports
from tests.benchmarks import (
    cost,
    deletes,
    fleet,
    history,
    interfaces,
    queries,
    scale,
    storage,
    tables,
    usage,
    warehouse,
)
from tests.benchmarks.fake_aws import fake_aws

VERDICTS = {True: "yes", False: "no", None: ""}
SUITES = {
    "tables": tables,
    "queries": queries,
    "deletes": deletes,
    "storage": storage,
    "interfaces": interfaces,
    "history": history,
    "fleet": fleet,
    "scale": scale,
    "usage": usage,
    "warehouse": warehouse,
    "cost": cost,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", action="store_true", help="a tenth of each size")
    parser.add_argument("--only", choices=SUITES)
    options = parser.parse_args()
    prepare_for_imports()  # requests and jobs that run in this process stand for a Lambda's
    divisor = 10 if options.small else 1
    for name in [name for name in os.environ if name.startswith(("AWS_", "ICELENS_", "PYICEBERG_"))]:
        del os.environ[name]
    os.environ["ICELENS_MAINTENANCE_ALLOWLIST"] = "*"  # an expiry is the most work to advise
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, private_postgres(Path(folder) / "pg") as url, fake_aws():
        for name, suite in SUITES.items():
            if options.only in (None, name):
                with patch.dict(os.environ):  # one suite's settings must not reach the next
                    for work, measured, target, met in suite.run(divisor, url):
                        print(f"| {work} | {measured} | {target} | {VERDICTS[met]} |", flush=True)


if __name__ == "__main__":
    main()
