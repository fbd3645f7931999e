"""The history of a streaming table with few snapshots and with very many, as a command and as a request."""

import json
import statistics
from contextlib import closing

from icelens.store.write.schema import migrate
from tests.benchmarks.interfaces import request_seconds
from tests.benchmarks.processes import command_cost, new_database
from tests.benchmarks.rows import noted
from tests.benchmarks.tables import generated
from tests.support.fleet import Fleet
from tests.support.rest_server import RestServer


def streamed(snapshot_count):
    """A small table whose rows came in a commit a minute. Only the last snapshot's manifests are real."""
    metadata = generated(100, 2, "--plain")
    document = json.loads(metadata.read_text())
    [last] = document["snapshots"]
    snapshots = []
    for number in range(1, snapshot_count + 1):
        before_last = snapshot_count - number
        summary = last["summary"] | {
            "added-records": "10",
            "total-records": str(int(last["summary"]["total-records"]) - 10 * before_last),
            "flink.job-id": "job",
            "flink.max-committed-checkpoint-id": str(number),
        }
        ids = {"snapshot-id": number, "sequence-number": number, "parent-snapshot-id": number - 1}
        snapshots.append(last | ids | {"timestamp-ms": last["timestamp-ms"] - 60_000 * before_last, "summary": summary})
    document |= {
        "snapshots": snapshots,
        "snapshot-log": [{key: each[key] for key in ("snapshot-id", "timestamp-ms")} for each in snapshots],
        "current-snapshot-id": snapshot_count,
        "last-sequence-number": max(snapshot_count, document["last-sequence-number"]),
        "refs": {},
    }
    path = metadata.with_name(f"streamed-{snapshot_count}.json")
    path.write_text(json.dumps(document))
    return path


def run(scale, postgres_url):
    with RestServer() as rest, closing(Fleet(rest, new_database(postgres_url), None)) as fleet:
        migrate(fleet.database)
        for count in (100, 50_000 // scale):
            metadata = streamed(count)
            rest.register(("db", "t"), str(metadata), metadata.read_bytes())
            fleet.cycle()
            assert fleet.get("/tables/db/t/history")["commit_count"] == count
            for feature in ("history", "health"):
                command = statistics.median(command_cost(feature, metadata).seconds for _ in range(3))
                request = statistics.median(request_seconds(fleet, f"/tables/db/t/{feature}") for _ in range(3))
                measured = f"command {command:.2f} s; request {1000 * request:.0f} ms"
                yield noted(f"The {feature} of {count:,} snapshots", measured)
