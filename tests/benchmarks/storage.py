"""Accounting and audits."""

import json
import time
from contextlib import closing, nullcontext
from unittest.mock import patch

from icelens.lake.files import FileReader
from icelens.store.write.schema import migrate
from tests.benchmarks.processes import ROOT, new_database, python
from tests.benchmarks.rows import at_most, faster
from tests.benchmarks.tables import generated, measure
from tests.support.fleet import Fleet
from tests.support.rest_server import RestServer


def history(count):
    folder = ROOT / ".build" / "bench" / f"history-{count}"
    if not (folder / "truth.json").exists():
        python("gen_history", folder, "--snapshots", count)
    return folder / "metadata" / "v1.metadata.json"


def through_postgres(metadata, postgres_url):
    """The CPU seconds of the first job and of one after a commit, the files that it read, and the bytes stored."""
    document = json.loads(metadata.read_text())
    times = []
    *earlier, _ = document["snapshots"]
    before = document | {"snapshots": earlier, "current-snapshot-id": earlier[-1]["snapshot-id"], "refs": {}}
    with RestServer() as rest, closing(Fleet(rest, new_database(postgres_url), None)) as fleet:
        migrate(fleet.database)
        fleet.configure(audit_days=0)
        for number, version in enumerate((before, document)):
            rest.register(("db", "t"), f"{metadata}.{number}", json.dumps(version).encode())
            fleet.cycle()
            with (
                patch.object(FileReader, "read", autospec=True, side_effect=FileReader.read)
                if number
                else nullcontext() as read
            ):
                started = time.process_time()
                assert fleet.account() == [None]
                times.append(time.process_time() - started)
        query = "SELECT (SELECT sum(length(part)) FROM storage_log) + length(reachability) AS size FROM storage"
        return *times, read.call_count, fleet.sql(query)[0]["size"]


def run(scale, postgres_url):
    count = 3_000 // scale
    table = history(count)
    cold = measure("accounting", table, 3)
    work = f"Cold accounting of {count:,} snapshots, against PyIceberg's walk of each manifest once"
    yield faster(work, cold.cpu, measure("walk-history", table, 1).cpu, 12)
    yield "Its peak memory", f"{cold.mib:.0f} MiB", "under 150 MiB", cold.mib < 150
    first, later, read_count, stored = through_postgres(table, postgres_url)
    yield "What it stores", f"{stored / 1e6:.2f} MB", "under 1.5 MB", stored < 1.5e6
    yield at_most(f"One more commit, through Postgres, reading {read_count} files", later, first, 0.15)
    serial = measure("accounting-s3-serial", history(count // 10), 1).wall * 10
    work = "From S3 with 20 ms of latency, against ten times the serial reads of a tenth"
    yield faster(work, measure("accounting-s3", table, 1).wall, serial, 25)
    yield at_most(
        f"{count:,} snapshots, against a tenth", cold.cpu, measure("accounting", history(count // 10), 3).cpu, 12
    )
    size = 1_000_000 // scale
    mib = measure("accounting", generated(size, 1_000 // scale), 1).mib
    yield f"Accounting of {size:,} live files", f"{mib:.0f} MiB", "under 1,769 MiB", mib < 1769
    large, small = (measure("audit", generated(size // n, 1_000 // scale // n), 1) for n in (1, 10))
    yield at_most(f"An audit of {size:,} objects, against a tenth", large.cpu, small.cpu, 12)
    yield "Its peak memory", f"{large.mib:.0f} MiB", "under 300 MiB", large.mib < 300
