"""The demo's large tables, in the database `dw`, and the folders outside the tables. They make up its storage bill."""

import os
import shutil
from datetime import timedelta
from pathlib import Path

from pyiceberg.catalog import Catalog
from pyiceberg.manifest import DataFile
from pyiceberg.table.refs import SnapshotRefType

from icelens.clock import utc_now
from icelens.local.demo_table import DemoTable

IDLE_TABLE = "dw.legacy_visits"
_FILE_BYTES = 2 * 2**20


class LargeTable(DemoTable):
    """An unpartitioned table of sparse files, each of which has a few rows and the table's target size."""

    def __init__(self, catalog: Catalog, name: str, owner: str, location: str | None = None) -> None:
        properties = {"owner": owner, "write.target-file-size-bytes": str(_FILE_BYTES)}
        super().__init__(catalog, name, partitioned=False, location=location, properties=properties)

    def files(self, count: int) -> list[DataFile]:
        return [self.data_file(1, padded_bytes=_FILE_BYTES) for _ in range(count)]


def write_warehouse(catalog: Catalog) -> None:
    """Write an idle table with orphans, one that is never expired, one with tags, and two folders of no table."""
    folder = Path(catalog.properties["warehouse"])
    _idle(LargeTable(catalog, IDLE_TABLE, "web-team"))
    _never_expired(LargeTable(catalog, "dw.customers", "sales-team"))
    _tagged(LargeTable(catalog, "dw.ledger", "finance-team"))
    _dropped_build(catalog, folder / "dw" / "orders__dbt_backup")
    _query_results(folder / "query-results")


def _backdate_files(folder: Path, days_ago: int) -> None:
    written_at = (utc_now() - timedelta(days=days_ago)).timestamp()
    for path in folder.rglob("*"):
        os.utime(path, (written_at, written_at))


def _idle(table: LargeTable) -> None:
    """Its last job failed eight months ago, and left files that no snapshot has."""
    table.append(table.files(160), hours_ago=24 * 240, writer={"spark.app.id": "app-1", "app-name": "load-visits"})
    table.commit()
    table.files(30)
    _backdate_files(Path(table.table.location()), 239)


def _never_expired(table: LargeTable) -> None:
    """It is replaced every night, and keeps every snapshot, so it makes the lake grow."""
    for days_ago in reversed(range(45)):
        table.overwrite(table.files(2), hours_ago=24 * days_ago + 4)
    table.commit()


def _tagged(table: LargeTable) -> None:
    """Two tags one append apart keep what an overwrite replaced, so dropping only one of them frees little."""
    for tag, file_count, days_ago in (("audit-draft", 70, 100), ("audit-final", 1, 99)):
        table.append(table.files(file_count), hours_ago=24 * days_ago)
        table.set_ref(tag, SnapshotRefType.TAG)
    table.overwrite(table.files(30), hours_ago=24 * 60)
    table.commit()


def _dropped_build(catalog: Catalog, folder: Path) -> None:
    """A former build of a dbt model, which was dropped without a purge."""
    shutil.rmtree(folder, ignore_errors=True)  # an interrupted start may have left it
    table = LargeTable(catalog, f"dw.{folder.name}", "sales-team", str(folder))
    table.append(table.files(90), hours_ago=24 * 70)
    table.commit()
    catalog.drop_table(table.table.name())
    _backdate_files(folder, 70)


def _query_results(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for number in range(20):
        with (folder / f"result-{number}.csv").open("wb") as file:
            file.truncate(_FILE_BYTES)
    _backdate_files(folder, 50)
