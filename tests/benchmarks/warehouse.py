"""The walk of a bucket, beside a flat listing of the same bucket."""

import json

from tests.benchmarks import fake_lake
from tests.benchmarks.fake_aws import LATENCY_SECONDS, set_state
from tests.benchmarks.processes import run_script

# Prints the seconds and the requests of the walk alone, which follows the reading of the tables.
COMMAND = """
import json, sys, time
from icelens.cli.main import main
from icelens.inspection import warehouse
from tests.benchmarks.memory import peak_mib

def timed(walker, *rest, walk=warehouse.continue_walk):
    started = time.perf_counter()
    walk(walker, *rest)
    figures.update(seconds=time.perf_counter() - started, requests=walker.walk.page_count)

figures = {}
warehouse.continue_walk = timed
try:
    main()
finally:
    print(json.dumps(figures | {"mib": peak_mib()}), file=sys.stderr)
"""
FLAT = """
import sys
from icelens.clock import Deadline
from icelens.lake.files import FileReader
from tests.benchmarks.memory import peak_mib
print(sum(map(len, FileReader().list_below(sys.argv[1], None, Deadline()))), peak_mib())
"""


def run(scale, _):
    count = 10_000 // scale
    bucket = f"s3://{fake_lake.BUCKET}"
    shape = {"tables": count, "tables_a_database": fake_lake.TABLES_A_DATABASE}
    set_state(**shape, is_a_warehouse=True, latency=LATENCY_SECONDS, requests=0)
    try:
        flat = run_script(FLAT, bucket)
        flat_requests = set_state(requests=0)["requests"]
        command = run_script(COMMAND, "warehouse", bucket, "--json", PYICEBERG_CATALOG__LAKE__TYPE="glue")
    finally:
        requests = set_state(is_a_warehouse=False, latency=0)["requests"]
    assert command.returncode == 0, command.stderr
    found = json.loads(command.stdout)
    assert sum(folder["file_count"] for folder in found["folders"]) == 100 * count and not found["is_partial"]
    assert sum(folder["kind"] == "dropped_table" for folder in found["folders"]) == count // 2

    object_count, flat_mib = map(float, flat.stdout.split())
    measured = f"{flat.seconds:.0f} s, {flat_requests:,} requests, {flat_mib:.0f} MiB"
    yield f"A flat listing of all {object_count:,.0f} objects, at 20 ms a request", measured, "", None
    walk = json.loads(command.stderr.splitlines()[-1])
    work = f"The walk past {count:,} tables, with {100 * count:,} objects outside them"
    measured = f"{walk['seconds']:.0f} s, {walk['requests']:,} requests"
    yield work, measured, "faster than the flat listing", walk["seconds"] < flat.seconds
    measured = f"{command.seconds:.0f} s, {requests:,} requests, {walk['mib']:.0f} MiB"
    yield "`icelens warehouse`, which first reads every table", measured, "under 300 MiB", walk["mib"] < 300
