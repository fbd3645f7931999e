"""Gives the demo a history, by collecting its tables as they stood on the last days and weeks."""

import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import time_machine

from icelens.clock import Deadline, to_millis, utc_now
from icelens.collection.collector import Collector
from icelens.collection.storage.jobs import StorageJob, run_storage_job
from icelens.lake.catalogs.base import OpenedTable, Pointer
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.sql import SqlCatalog
from icelens.local.demo import CATALOG_NAME
from icelens.local.demo_maintenance import MaintainedTables, RebuiltTables
from icelens.local.demo_warehouse import IDLE_TABLE
from icelens.local.runner import LocalCycle
from icelens.local.storage_runner import StorageRunner
from icelens.names import TableName
from icelens.settings import warehouse_location
from icelens.store.read.fleet import last_synced

PAST_DAYS = 14  # each of these has a round of collection
_PAST_WEEKS = 6  # so has one day in each of these, which is enough for a forecast and for last month's savings
_WEEK_DAYS = 7


class _PastCatalog(SqlCatalog):
    """A catalog that shows each table as it was at the clock's time, by leaving out the later snapshots."""

    def __init__(self, name: str, properties: dict[str, str]) -> None:
        super().__init__(name, properties)
        self.written: set[Path] = set()  # the metadata files written for past days, for the caller to delete

    def open_table(self, table: TableName, deadline: Deadline, etag: str | None = None) -> OpenedTable:
        pointer = super().open_table(table, deadline).pointer
        location = self._as_of_now(pointer.metadata_location)
        return self.open_pointer(Pointer(location, location, pointer.read_at))

    def _as_of_now(self, location: str) -> str:
        """The path of a metadata file that is like this one, but has the snapshots and schemas of the clock's time."""
        metadata = json.loads(Path(location).read_bytes())
        now_ms = to_millis(utc_now())
        snapshots = [each for each in metadata["snapshots"] if each["timestamp-ms"] <= now_ms]
        if len(snapshots) == len(metadata["snapshots"]):
            return location
        ids = [each["snapshot-id"] for each in snapshots]
        refs = {name: ref for name, ref in metadata["refs"].items() if ref["snapshot-id"] in ids}
        if ids:
            refs["main"] = {"snapshot-id": ids[-1], "type": "branch"}
        metadata |= {"snapshots": snapshots, "refs": refs, "current-snapshot-id": ids[-1] if ids else None}
        schema_id = snapshots[-1]["schema-id"] if snapshots else 0
        schemas = [each for each in metadata["schemas"] if each["schema-id"] <= schema_id]
        metadata |= {"schemas": schemas, "current-schema-id": schema_id}
        path = Path(location).with_name(f"past-{len(ids)}.metadata.json")
        path.write_text(json.dumps(metadata | {"snapshot-log": []}))
        self.written.add(path)
        return str(path)


def collect_the_past(collector: Collector) -> None:
    """Run one round of collection for each of the last days and weeks, if IceLens's database is empty.

    Call this before any other thread runs, because the whole process sees the shifted clock.
    """
    with collector.database.transaction() as tx:
        if last_synced(tx):
            return
    print(f"Collecting the demo's last {_PAST_WEEKS} weeks", flush=True)
    catalog = _PastCatalog(CATALOG_NAME, dict(collector.catalogs.main.config.properties))
    catalog.name = collector.catalogs.main.name
    # Turn off audits, which list the tables' folders. One would take the files of later days for orphans.
    # With audits off, only the folders that the settings name are searched for what lies outside the tables.
    lake = warehouse_location(catalog.properties["warehouse"])
    settings = collector.settings.model_copy(update={"audit_days": 0, "warehouse_buckets": [lake]})
    then = replace(collector, settings=settings, catalogs=Catalogs.from_open_catalog(catalog))
    now = utc_now()
    first_day = _PAST_WEEKS * _WEEK_DAYS
    with time_machine.travel(now - timedelta(days=first_day)):
        maintained = MaintainedTables(dict(catalog.properties))
        rebuilt = RebuiltTables(dict(catalog.properties))
    try:
        for days_ago in (*range(first_day, PAST_DAYS, -_WEEK_DAYS), *range(PAST_DAYS, 0, -1)):
            with time_machine.travel(now - timedelta(days=days_ago - 0.25)):
                if days_ago % _WEEK_DAYS == 0:
                    rebuilt.rebuild()
                if days_ago <= PAST_DAYS:
                    maintained.load()
                LocalCycle(then, print).run()
                if days_ago == first_day:
                    _audit_idle_table(then)
                StorageRunner(then, print).run_due_jobs()
                if days_ago <= PAST_DAYS:
                    maintained.maintain()
        # This frees something in this month, even on its first day. One build is late, which offsets the small
        # tables: most of their bytes are a few days old, and after such a jump there would be no forecast.
        rebuilt.rebuild(late_table="dw.orders")
    finally:
        for path in catalog.written:
            path.unlink()


def _audit_idle_table(collector: Collector) -> None:
    """Find the idle table's orphans, which would otherwise appear today as sudden growth. It has no later files."""
    database, name = IDLE_TABLE.split(".")
    run_storage_job(collector, StorageJob(namespace=(database,), table_name=name), Deadline(), audits_now=True)
