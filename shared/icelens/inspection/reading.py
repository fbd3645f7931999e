"""A table that a command or the library has read. Unlike a route, these have the time to look in the lake."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from icelens.analysis.facts import Facts
from icelens.analysis.policy.rules import measure_settings_for
from icelens.analysis.report import Report
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.managed import Managed, overrides_of
from icelens.analysis.surroundings.reachable_files import StorageRecord
from icelens.analysis.table import Table
from icelens.inspection.gathering import Sources, gather
from icelens.inspection.parallel import showing_progress
from icelens.lake.catalogs.base import ListedTable
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.location_check import Reopen, check_location
from icelens.lake.reader import TableReader
from icelens.lake.storage_analysis import StorageAnalysis
from icelens.models.inspection import Needs
from icelens.settings import Settings

if TYPE_CHECKING:
    from icelens.inspection.store import Store


class ReadTable(NamedTuple):
    facts: Facts
    seen: Surroundings
    reader: TableReader
    reopen: Reopen

    def gather(self, sources: Sources, settings: Settings, needs: Needs, is_shown: bool = False) -> Report:
        """With `is_shown`, a terminal shows how far an accounting or an audit has come."""
        seen = self.seen
        deadline = self.reader.deadline
        if needs.checks_location:
            check = check_location(self.facts.metadata, self.reader.progress.files, self.reopen, deadline)
            seen = replace(seen, location_check=check)
        catalog = sources.catalogs.of(seen.name) if sources.catalogs else None

        def visit(table: Table, audits: bool) -> StorageRecord:
            with showing_progress(is_shown) as show:
                return StorageAnalysis(self.reopen, catalog, deadline, show=show).record(table, audits)

        return gather(self.facts, seen, sources._replace(visit=visit), settings, needs)


def read_listed(
    catalog: WatchedCatalog,
    listed: ListedTable,
    managed: Managed | None,
    reader: TableReader,
    settings: Settings,
    overrides: Mapping[str, str] = {},
) -> ReadTable:
    reader.measure_settings = measure_settings_for(settings, listed.name, {**overrides_of(managed), **overrides})
    reading = reader.read_table(catalog, listed.name, listed.pointer)
    seen = Surroundings(listed.name, reading.pointer.read_at, catalog.names, managed=managed)
    return ReadTable(reading.facts, seen, reader, partial(catalog.open_table, listed.name, reader.deadline))


@contextmanager
def open_store(settings: Settings, catalogs: Catalogs | None) -> Iterator["Store | None"]:
    """None unless ICELENS_DATABASE_URL is set. A store knows nothing of a path, or of another catalog's tables."""
    if settings.database_url is None or catalogs is None:
        yield None
        return
    from icelens.inspection.store import Store
    from icelens.store.database import Database
    from icelens.store.read.fleet import owning_catalog

    with closing(Database.from_settings(settings, read_only=True)) as database:
        store = Store(database.transaction)
        owner = store.ask(owning_catalog)
        yield store if store.outage or catalogs.has_label(owner or "") else None
