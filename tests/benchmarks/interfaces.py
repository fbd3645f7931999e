"""What a user waits for: whole commands and whole requests, on a small table and on a large one."""

import os
import statistics
import tempfile
import time
from contextlib import closing

from icelens.store.write.schema import migrate
from tests.benchmarks.fake_aws import set_state, write_pointers
from tests.benchmarks.processes import command_cost, new_database, run_script
from tests.benchmarks.rows import noted
from tests.benchmarks.tables import generated
from tests.support.fleet import Fleet
from tests.support.rest_server import RestServer

WHERE = "col_28 = 5000000"
# Each feature's command, and its route.
FEATURES = {
    "Health": (["health"], "health"),
    "A recommendation with a budget": (["recommend", "--max-bytes=1GiB"], "maintenance/recommendation?max_bytes=1GiB"),
    "Storage and erasure": (["storage"], "storage"),
    "Columns": (["columns"], "columns"),
    "Explain": (["explain", "--where", WHERE], f"explain?where={WHERE}"),
}
COMMAND_LIBRARIES = "import typer, rich.table, msgspec, deflate; from pydantic_settings import BaseSettings"
API_LIBRARIES = "import fastapi, mangum, psycopg, aws_lambda_powertools.logging, pydantic_settings"
FIRST_REQUEST = """
import json
from functions import api
event = json.load(open("events/api.json")) | {"path": "/tables/db/t/health/cached"}
assert api.handler(event, None)["statusCode"] == 404
"""


def quickest(script, **variables):
    """Lambda freezes a process and never ends it, so Python's clean-up is left out."""
    processes = [run_script(f"{script}\nimport os; os._exit(0)", **variables) for _ in range(7)]
    assert all(process.returncode == 0 for process in processes), processes[0].stderr
    return min(process.seconds for process in processes)


def starts(database_url):
    command = min(command_cost("health", generated(10, 1)).seconds for _ in range(7))
    request = quickest(FIRST_REQUEST, ICELENS_DATABASE_URL=database_url)
    for work, ours, libraries in (
        ("`icelens health` of ten files", command, quickest(COMMAND_LIBRARIES)),
        ("The API's cold start and first reply", request, quickest(API_LIBRARIES)),
    ):
        measured = f"{ours / libraries:.2f}x ({ours:.2f} s against {libraries:.2f} s)"
        yield noted(f"{work}, against importing its libraries", measured)


def request_seconds(fleet, path):
    started = time.perf_counter()
    fleet.get(path)
    return time.perf_counter() - started


def features(fleet, tables):
    for name, metadata in tables.items():
        fleet.rest.register(("db", name), str(metadata), metadata.read_bytes())
    fleet.cycle()
    fleet.account()
    for feature, (arguments, route) in FEATURES.items():
        commands = [
            statistics.median(command_cost(*arguments, metadata).seconds for _ in range(3))
            for metadata in tables.values()
        ]
        requests = [
            1000 * statistics.median(request_seconds(fleet, f"/tables/db/{name}/{route}") for _ in range(3))
            for name in tables
        ]
        yield noted(feature, "command {:.2f} s, {:.2f} s; request {:.0f} ms, {:.0f} ms".format(*commands, *requests))


def library(tables):
    """Unlike a command, it leaves the garbage collector of its host as it is."""
    for size, metadata in tables.items():
        ours = quickest(f"import icelens; icelens.inspect({str(metadata)!r})")
        command = min(command_cost("recommend", metadata).seconds for _ in range(7))
        work = f"Importing the library and inspecting the {size} table, against `icelens recommend`"
        yield noted(work, f"{ours / command:.2f}x ({ours:.2f} s)")


def look_into_a_second_catalog(size):
    set_state(pointers=write_pointers(manifest_count=3, file_count=10), tables=size, tables_a_database=50)
    with tempfile.TemporaryDirectory() as cache:
        variables = {
            "XDG_CACHE_HOME": cache,
            "ICELENS_CATALOG": "lake",
            "PYICEBERG_CATALOG__LAKE__TYPE": "glue",
            "PYICEBERG_CATALOG__STAGING__URI": os.environ["AWS_ENDPOINT_URL"],
        }
        first, second = (command_cost("recommend", "db0.t0", **variables) for _ in range(2))
    assert "staging:db0.t0" in first.output  # both catalogs show the same tables
    work = f"`icelens recommend`, looking for neighbours in two catalogs of {size:,} tables"
    return noted(work, f"{first.seconds:.1f} s, then {second.seconds:.1f} s")


def run(scale, postgres_url):
    database_url = new_database(postgres_url)
    tables = {"small": generated(100, 2), "large": generated(100_000 // scale, 100 // scale)}
    with RestServer() as rest, closing(Fleet(rest, database_url, None)) as fleet:
        migrate(fleet.database)
        fleet.configure(audit_days=0, api_explain=True)
        yield from starts(database_url)
        yield from features(fleet, tables)
    yield from library(tables)
    for size in (100, 20_000 // scale):
        yield look_into_a_second_catalog(size)
