"""Dumps a small store under the name that is given, with what the API says of it."""

import json
import subprocess
import sys
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from icelens.local.postgres import find_binaries, private_postgres
from icelens.store.write.schema import migrate
from tests.support.fleet import Fleet
from tests.support.lake import FULL, File, files, position_deletes
from tests.support.rest_server import RestServer

RELEASED = Path(__file__).parents[1] / "store" / "released"
TABLE_VIEWS = ("status/cached", "health/cached", "health/history")
ROUTES = ["/tables", "/databases", "/tables/cache-status", "/cycles", "/cycles/2/failures", "/health/changes"]
ROUTES += ["/maintenance/tasks"]
ROUTES += ["/maintenance/queue", "/tables/counts", "/health/changes?kind=all", "/tables/db/breaks/inventory"]
ROUTES += [
    f"/tables/db/{name}/{view}" for name in ("wastes", "loses", "erases") for view in ("storage", "health/cached")
]
ROUTES += [f"/tables/{name}/{view}" for name in ("db.nested/grows", "db/breaks", "db/dropped") for view in TABLE_VIEWS]


def fill(fleet):
    fleet.configure(stale_after_seconds=0, maintenance_allowlist="*")
    grows = fleet.table("db.nested.grows").append(files(1))
    breaks = fleet.table("db.breaks").append(files(2))
    erased = File(FULL)
    erases = fleet.table("db.erases").set({"icelens.erase_within_days": "30"}).append([erased], 50)
    erases.append([position_deletes(erased)], 40, {"operation": "delete"}).with_files_on_disk()
    fleet.table("db.dropped")
    wastes = fleet.table("db.wastes").set({"icelens.owner": "finance", "write.data.path": f"{fleet.folder}/data"})
    wastes.append(files(4, FULL), 400).overwrite([File()], 300).aged(200).with_files_on_disk()
    wastes.place("data/left.parquet", 4 * FULL, days_ago=9)
    fleet.table("db.loses").append(files(1), summary={"flink.job-id": "job"})
    fleet.cycle()
    fleet.account()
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
        closing(Fleet(rest, url, Path("lake"))) as fleet,
        chdir(folder),  # so that the recorded paths are relative
    ):
        migrate(fleet.database)
        fill(fleet)
        dump = subprocess.check_output([find_binaries() / "pg_dump", "--no-owner", "--inserts", url], text=True)
        statements = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\", "SET "))]
        replies = json.dumps({route: fleet.get(route) for route in ROUTES}, indent=1)
        for suffix, text in ((".sql", "\n".join(statements)), (".json", replies)):
            with (RELEASED / sys.argv[1]).with_suffix(suffix).open("x") as file:  # a released dump is never rewritten
                file.write(text + "\n")
