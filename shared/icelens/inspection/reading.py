"""Loads a table, and opens the store (IceLens's Postgres database), for a command or the library.

Unlike an API request, these have the time for storage accounting (reading every snapshot) and for an audit (listing the
table's folders). A table's facts are the figures read from its metadata, and its surroundings are everything else that
the rules need.
"""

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
    from icelens.inspection.store import OptionalStore


class LoadedTable(NamedTuple):
    """A table whose facts have been read, with the means to read more of it."""

    facts: Facts
    observed: Surroundings  # what the read itself showed of the surroundings
    reader: TableReader
    reopen: Reopen  # opens the table again, at its newest metadata file

    def gather(self, sources: Sources, settings: Settings, needs: Needs, shows_progress: bool = False) -> Report:
        """Check the table's location, gather the rest of its surroundings, and build its report.

        The location is checked for signs that something else writes there, such as a Delta log.
        With `shows_progress`, a terminal shows a progress bar during storage accounting and an audit.
        """
        observed = self.observed
        deadline = self.reader.deadline
        if needs.checks_location:
            check = check_location(self.facts.metadata, self.reader.progress.files, self.reopen, deadline)
            observed = replace(observed, location_check=check)
        catalog = sources.catalogs.of(observed.name) if sources.catalogs else None

        def analyse_storage(table: Table, with_audit: bool) -> StorageRecord:
            with showing_progress(shows_progress) as show:
                return StorageAnalysis(self.reopen, catalog, deadline, show=show).record(table, with_audit)

        return gather(self.facts, observed, sources._replace(analyse_storage=analyse_storage), settings, needs)


def load_listed_table(
    catalog: WatchedCatalog,
    listed: ListedTable,
    managed: Managed | None,
    reader: TableReader,
    settings: Settings,
    overrides: Mapping[str, str] = {},
) -> LoadedTable:
    """Read the facts of a table in a catalog.

    `managed` is the maintenance that AWS does for the table. `overrides` are used in place of its properties.
    """
    reader.measure_settings = measure_settings_for(settings, listed.name, {**overrides_of(managed), **overrides})
    result = reader.read_table(catalog, listed.name, listed.pointer)
    observed = Surroundings(listed.name, result.pointer.read_at, catalog.names, managed=managed)
    return LoadedTable(result.facts, observed, reader, partial(catalog.open_table, listed.name, reader.deadline))


@contextmanager
def open_store(settings: Settings, catalogs: Catalogs | None) -> Iterator["OptionalStore | None"]:
    """Open the store that ICELENS_DATABASE_URL names, or yield None if there is none for these catalogs.

    A store is of no use for a table that was given by its path, or if its tables are from another catalog. A store
    that is down is still yielded, so that the report records the outage.
    """
    if settings.database_url is None or catalogs is None:
        yield None
        return
    from icelens.inspection.store import OptionalStore
    from icelens.store.database import Database
    from icelens.store.read.fleet import owning_catalog

    with closing(Database.from_settings(settings, read_only=True)) as database:
        store = OptionalStore(database.transaction)
        stored_catalog = store.query(owning_catalog)
        yield store if store.outage or catalogs.has_label(stored_catalog or "") else None
