"""Large fleets."""

import os
import tempfile
import time
from pathlib import Path

import yaml

from icelens.analysis.policy.rules import policy_file_properties
from icelens.names import TableName
from icelens.policy_file import read_policy_file
from icelens.settings import Options
from tests.benchmarks.fake_aws import set_state, write_pointers
from tests.benchmarks.processes import command_cost, drive, new_database
from tests.benchmarks.rows import at_most, noted, under


def large_cycle(size, postgres_url):
    url = new_database(postgres_url)
    drive(url, "seed_fleet", size)
    fanout = drive(url, "large_fanout", size)
    workers = drive(url, "large_work", size)
    set_state(latency=0, messages=[])
    work = f"A cycle over {size:,} Glue tables, 50 ms a call, 5% changed"
    yield under(work, fanout["seconds"] + workers["seconds"], 900, "s")
    yield under("Its fan-out's memory", fanout["mib"], 512, "MiB")


def single_jobs(size, postgres_url):
    changed = drive(new_database(postgres_url), "changed", size // 10)
    yield under("A changed small table in a worker", changed["ms"], 7.2, "ms")
    yield under("Its SQL, with BEGIN and COMMIT", changed["statements"], 22, "statements")
    url = new_database(postgres_url)
    unchanged = drive(url, "unchanged", size)
    yield at_most("An unchanged Glue table, against that", unchanged["ms"], changed["ms"], 0.05, "ms")
    mib = drive(url, "history", size)["mib"] * 10_000 / size
    yield under(f"14 days of history for 10,000 tables, scaled from {size:,}", mib, 400, "MiB")


def scans(size):
    variables = {"ICELENS_CATALOG": "rest", "PYICEBERG_CATALOG__REST__URI": os.environ["AWS_ENDPOINT_URL"]}
    set_state(tables=size // 10, changed_every=0, vends=True)
    vended = command_cost("scan", **variables)
    set_state(vends=False)
    small = command_cost("scan", **variables)
    set_state(tables=size)
    large = command_cost("scan", **variables)
    yield at_most(f"`icelens scan` of {size:,} small tables in S3, against a tenth", large.cpu, small.cpu, 12)
    yield under("Its peak memory", large.mib, 300, "MiB")
    yield at_most("A tenth with vended credentials, against without", vended.cpu, small.cpu, 1.5)


def growth(scale, postgres_url):
    for measurement, size, work, unit, target in (
        ("claiming", 100_000, "Claiming one of {:,} new jobs", "ms", 2),
        ("pruning", 100_000, "Pruning the dropped 1% of {:,} tables", "seconds", 12),
        ("clearing", 20_000, "Clearing the digests of {:,} manifests", "seconds", 12),
    ):
        large = drive(new_database(postgres_url), measurement, size // scale)[unit]
        small = drive(new_database(postgres_url), measurement, size // scale // 10)[unit]
        yield at_most(
            f"{work.format(size // scale)}, against a tenth", large, small, target, unit.replace("seconds", "s")
        )


def policy_look_ups(size):
    names = [f"db{n // 50}.table_{n}" for n in range(size)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "policy.yaml")
        path.write_text(yaml.dump({"rules": [{"tables": names, "properties": {"icelens.owner": "team"}}]}))
        started = time.perf_counter()
        options = Options(policy=read_policy_file(path))
        policy_file_properties(options, TableName(("db",), "other"))
        load_seconds = time.perf_counter() - started
    started = time.perf_counter()
    for name in names:
        database, table = name.split(".")
        assert policy_file_properties(options, TableName((database,), table)).properties
    ms = 1000 * (time.perf_counter() - started) / size
    yield noted(f"A policy file of {size:,} names", f"{load_seconds:.2f} s to load, {ms:.2f} ms a look-up")


def run(scale, postgres_url):
    set_state(pointers=write_pointers(manifest_count=3, file_count=10), tables_a_database=50)
    yield from large_cycle(100_000 // scale, postgres_url)
    yield from single_jobs(4_000 // scale, postgres_url)
    yield from scans(20_000 // scale)
    yield from growth(scale, postgres_url)
    yield from policy_look_ups(40_000 // scale)
