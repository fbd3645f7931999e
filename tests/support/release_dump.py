"""Dumps a small store under the newest migration's name, with what the API says of it."""

import json
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from icelens.local.postgres import find_binaries, private_postgres
from icelens.store.write.schema import migrate
from tests.support.fleet import Fleet
from tests.support.lake import files
from tests.support.rest_server import RestServer

RELEASED = Path(__file__).parents[1] / "store" / "released"
TABLE_VIEWS = ("status/cached", "health/cached", "health/history")
ROUTES = ["/tables", "/databases", "/tables/cache-status", "/cycles", "/cycles/2/failures", "/health/changes"]
ROUTES += [f"/tables/{name}/{view}" for name in ("db.nested/grows", "db/breaks", "db/dropped") for view in TABLE_VIEWS]


def fill(fleet):
    fleet.configure(stale_after_seconds=0)
    grows, breaks = fleet.table("db.nested.grows").append(files(1)), fleet.table("db.breaks").append(files(2))
    fleet.table("db.dropped")
    fleet.cycle()
    grows.add_manifest(files(30))
    grows.commit(snapshot_id=9007199254740993)
    breaks.save({"current-snapshot-id": 404})
    del fleet.rest.tables["db", "dropped"]
    fleet.cycle()
    fleet.start()  # left open


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        private_postgres(Path(folder) / "postgres") as url,
        RestServer() as rest,
        closing(Fleet(rest, url, Path(folder))) as fleet,
    ):
        name = migrate(fleet.database)[-1]
        fill(fleet)
        dump = subprocess.check_output([find_binaries() / "pg_dump", "--no-owner", "--inserts", url], text=True)
        statements = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\", "SET "))]
        replies = json.dumps({route: fleet.get(route) for route in ROUTES}, indent=1)
        for suffix, text in ((".sql", "\n".join(statements)), (".json", replies)):
            with (RELEASED / name).with_suffix(suffix).open("x") as file:  # a released dump is never rewritten
                file.write(text.replace(folder, "/lake") + "\n")
