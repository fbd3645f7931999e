"""Single large tables."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import fastavro

from icelens.store.database import Database
from icelens.store.write.schema import migrate
from tests.benchmarks.baseline import ROOT
from tests.support.fleet import Fleet
from tests.support.lake import avro_bytes
from tests.support.rest_server import RestServer


def python(module, *arguments):
    return subprocess.run(
        [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)],
        cwd=ROOT,
        check=True,
        stdout=subprocess.PIPE,
    ).stdout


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


def faster(work, ours, theirs, target):
    return (
        work,
        f"{theirs / ours:.1f}x ({ours:.3g} s against {theirs:.3g} s)",
        f"{target}x faster",
        theirs / ours >= target,
    )


def at_most(work, ours, base, target, unit="s"):
    return (
        work,
        f"{ours / base:.2f}x ({ours:.3g} {unit} against {base:.3g} {unit})",
        f"at most {target}x",
        ours / base <= target,
    )


def run(scale, postgres_url):
    size = 100_000 // scale
    table = generated(size, 100 // scale)
    status = measure("status", table)
    walk = measure("walk", table, 3)
    yield faster(
        f"Cold status, {size:,} files, against `inspect.files()`",
        status.cpu,
        measure("inspect.files", table, 1).cpu,
        50,
    )
    yield faster("The same, against PyIceberg's manifest walk", status.cpu, walk.cpu, 8)
    yield at_most("The same, against libdeflate alone", status.cpu, measure("libdeflate", table).cpu, 2.5)
    yield faster("With health and the whole plan, against the walk", measure("plan", table).cpu, walk.cpu, 5)

    many = generated(10_000 // scale, 2_000 // scale)
    work = f"{2_000 // scale:,} manifests of 5 files, against the walk"
    yield faster(work, measure("status", many).cpu, measure("walk", many, 3).cpu, 10)
    work = "The same from S3 with 20 ms of latency, against serial reads"
    yield faster(work, measure("s3", many, 3).wall, measure("s3-serial", many, 1).wall, 15)

    huge = generated(10 * size, 1_000 // scale)
    cold = measure("status", huge, 3)
    yield at_most(f"{10 * size:,} files, against {size:,}", cold.cpu, status.cpu, 12)
    yield "Its peak memory", f"{cold.mib:.0f} MiB", "under 400 MiB", cold.mib < 400
    yield at_most(
        "One new manifest on it, through Postgres, against the cold read",
        incremental(huge, postgres_url),
        cold.wall,
        0.2,
    )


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
