"""Live reads: they write nothing, work without the store, and end before API Gateway gives up."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from icelens.analysis.recommendation import Subject
from icelens.clock import Deadline
from icelens.errors import IceLensError, OutOfTime, StoreUnavailable, UnreadableTable, describe
from icelens.iceberg.digest import Digest, DigestCache
from icelens.iceberg.manifest_list import ListedManifest
from icelens.lake.catalogs.base import Catalog, no_such_table
from icelens.lake.reader import inspect_table
from icelens.names import TableName
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.store.read.digests import StoredDigests
from icelens.store.read.tables import find_overlapping, find_table


class LiveReader:
    def __init__(self, settings: Settings, database: Database | None, open_catalog: Callable[[], Catalog]) -> None:
        self._settings = settings
        self._database = database
        self._catalog = cache(open_catalog)

    def inspect(self, table: TableName) -> Subject:
        if not self._settings.watches(table.database):
            raise no_such_table(table)
        seconds = self._settings.live_timeout_seconds
        # The deadline stops the work between steps; the thread covers a step that hangs.
        pool = ThreadPoolExecutor(1)
        try:
            return pool.submit(self._inspect, table, Deadline(seconds)).result(seconds)
        except TimeoutError:
            raise OutOfTime(f"no result within {seconds:g} seconds") from None
        except IceLensError:
            raise
        except Exception as error:
            raise UnreadableTable(describe(error)) from None
        finally:
            pool.shutdown(wait=False)

    def _inspect(self, table: TableName, deadline: Deadline) -> Subject:
        catalog = self._catalog()
        table = catalog.resolve(table, deadline)
        fleet = _Fleet(self._database, table)
        pointer, facts = inspect_table(catalog, table, deadline, digests=fleet)
        overlapping = fleet.overlapping(facts.location)
        return Subject(table, facts, pointer.read_at, overlapping, fleet.unreachable)


class _Fleet(DigestCache):
    """What the store can add to a live read, for as long as it answers."""

    def __init__(self, database: Database | None, table: TableName) -> None:
        self._database = database
        self._table = table
        self.unreachable = False

    def load(self, table_uuid: str | None, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        if self._database and not self.unreachable:
            try:
                with self._database.transaction() as tx:
                    stored = find_table(tx, self._table)
                return StoredDigests(self._database, stored.id).load(table_uuid, manifests) if stored else {}
            except StoreUnavailable:
                self.unreachable = True
        return {}

    def overlapping(self, location: str) -> list[str] | None:
        if self._database and not self.unreachable:
            try:
                with self._database.transaction() as tx:
                    return find_overlapping(tx, self._table, location)
            except StoreUnavailable:
                self.unreachable = True
        return None
