"""Single large tables."""

import json
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import fastavro

from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.benchmarks.processes import ROOT, python
from tests.benchmarks.rows import at_most, faster, under
from tests.support.fleet import Fleet
from tests.support.manifests import avro_bytes
from tests.support.rest_server import RestServer


def generated(file_count, manifest_count, *options):
    folder = ROOT / ".build" / "bench" / f"{file_count}-{manifest_count}{''.join(options).replace('=', '-')}"
    metadata = folder / "metadata" / "v1.metadata.json"
    if not metadata.exists():
        python("gen_table", folder, "--files", file_count, "--manifests", manifest_count, *options)
    return metadata


def one_manifest_earlier(metadata):
    """The table's metadata as it was before its first listed manifest was added."""
    document = json.loads(metadata.read_text())
    [snapshot] = document["snapshots"]
    with Path(snapshot["manifest-list"].removeprefix("file://")).open("rb") as file:
        reader = fastavro.reader(file)
        metadata.with_name("earlier.avro").write_bytes(avro_bytes(reader.writer_schema, list(reader)[1:]))
    snapshot["manifest-list"] = str(metadata.with_name("earlier.avro"))
    return json.dumps(document).encode()


def measure(reader, metadata, runs=5, *arguments):
    results = [json.loads(python("readers", reader, metadata, *arguments)) for _ in range(runs)]
    return SimpleNamespace(**{name: sorted(result[name] for result in results)[runs // 2] for name in results[0]})


def run(scale, postgres_url):
    size = 100_000 // scale
    table = generated(size, 100 // scale)
    status = measure("status", table)
    walk = measure("walk", table, 3)
    plain = generated(size, 100 // scale, "--plain")
    polars = measure("polars", plain)
    assert polars.planned == size
    work = f"Status of {size:,} files with no deletes, against Polars's planner"
    yield faster(work, measure("status", plain).cpu, polars.cpu, 2.5)
    yield faster("The same with 5% delete files, against PyIceberg's walk", status.cpu, walk.cpu, 9)
    yield faster("The same, against `inspect.files()`", status.cpu, measure("inspect.files", table, 1).cpu, 50)
    yield at_most("The same, against decompression alone", status.cpu, measure("libdeflate", table).cpu, 2.5)
    yield faster("With health and the recommendation, against the walk", measure("plan", table).cpu, walk.cpu, 5)

    many = generated(10_000 // scale, 2_000 // scale)
    work = f"{2_000 // scale:,} manifests of 5 files, against the walk"
    yield faster(work, measure("status", many).cpu, measure("walk", many, 3).cpu, 10)
    work = "The same from S3 with 20 ms of latency, against serial reads"
    yield faster(work, measure("s3", many, 3).wall, measure("s3-serial", many, 1).wall, 15)

    huge = generated(10 * size, 1_000 // scale)
    cold = measure("status", huge, 3)
    yield at_most(f"{10 * size:,} files, against {size:,}", cold.cpu, status.cpu, 12)
    yield under("Its peak memory", cold.mib, 400, "MiB")
    work = "One more commit in a worker, against a worker's cold read"
    yield at_most(work, incremental(huge, postgres_url), measure("worker", huge, 3).wall, 0.1)


def incremental(metadata, postgres_url):
    with closing(Database(postgres_url)) as database:
        migrate(database)
    earlier = one_manifest_earlier(metadata)
    truth = json.loads((metadata.parents[1] / "truth.json").read_text())
    times = []
    with RestServer() as rest, closing(Fleet(rest, postgres_url, None)) as fleet:
        for _ in range(5):
            rest.register(("db", "t"), f"{metadata}.earlier", earlier)
            fleet.cycle()
            rest.register(("db", "t"), str(metadata), metadata.read_bytes())
            [job] = fleet.start()
            started = time.perf_counter()
            fleet.run(job)
            times.append(time.perf_counter() - started)
            assert fleet.get("/tables/db/t/status/cached")["files"]["total_records"] == truth["total_records"]
    return sorted(times)[2]
