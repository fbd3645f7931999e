"""Live reads: they write nothing, work without the store, and end before API Gateway gives up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from icelens.analysis.facts import DISTRUSTED, Facts, KnownFacts
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.policy.rules import measure_settings_for
from icelens.analysis.report import Report
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import overrides_of
from icelens.clock import Deadline, utc_now
from icelens.errors import ConfigurationError, IceLensError, InternalError, NotFound, Unavailable, as_known_error
from icelens.iceberg.digest import Digest
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest
from icelens.inspection.gathering import SPARE_SECONDS, Sources, gather
from icelens.inspection.store import Store
from icelens.lake.catalogs.base import Pointer, no_such_table
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.location_check import check_location
from icelens.lake.reader import ReadResult, TableCallback, TableReader, run_on_table
from icelens.models.inspection import Needs
from icelens.names import CatalogNames, TableName
from icelens.settings import Settings
from icelens.store.database import Database, Transaction
from icelens.store.read.digests import StoredDigests
from icelens.store.read.facts import CachedInputs, load_cached_inputs
from icelens.store.read.tables import StoredTable, find_table

T = TypeVar("T")

_OLD_COUNTS = "The table has changed since its files were counted, and there was no time to count them again."


class _OptionalDigests(StoredDigests):
    def __init__(self, database: Database, table_id: int, store: Store) -> None:
        super().__init__(database, table_id)
        self._store = store

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        return self._store.attempt(partial(super().load, placement, manifests)) or {}


class LiveRead:
    """One request's read of one table."""

    def __init__(
        self, name: TableName, settings: Settings, database: Database | None, catalogs: Callable[[], Catalogs]
    ) -> None:
        if not settings.watches(name.database):
            raise no_such_table(name)
        self._name = name  # as the catalog spells it, once that is known
        self._settings = settings
        self._catalogs = catalogs
        self._deadline = Deadline(settings.live_timeout_seconds)
        self._reader = TableReader(self._deadline)
        self._store = Store(database.transaction) if database else None
        self._stored, self._known = (self._store and self._store.ask(self._find)) or (None, CachedInputs())
        self._managed = self._known.managed
        if database and self._store and self._stored:
            self._name = self._stored.name
            self._reader.digests = _OptionalDigests(database, self._stored.id, self._store)

    def inspect(self, needs: Needs, on_demand: bool = False) -> Report:
        """The table as it is now. What is measured `on_demand` must be little, as no thread watches over it."""
        self._reader.on_demand = on_demand
        reading = self._within_the_deadline(self._read)
        return self._gather(reading.facts, reading.pointer.read_at, needs)

    def advise(self, needs: Needs) -> Report:
        """From the stored facts if the catalog's pointer has not moved, and as far as is safe if it cannot be told."""
        known, fresh_at = self._usable_facts()
        progress = self._reader.progress
        try:
            reading = self._within_the_deadline(partial(self._read, known))
        except (InternalError, NotFound):
            raise
        except IceLensError as error:
            is_broken = progress.pointer is not None and not isinstance(error, Unavailable)
            if is_broken or not (known and fresh_at):
                raise
            if progress.metadata is None:
                outage = "the catalog cannot confirm the table's retention and history"
                caveat = f"These figures are from the last collection, and could not be confirmed: {error}"
                return self._gather(known.facts, fresh_at, needs, outage=outage, caveats=(caveat,))
            if not progress.metadata.has_same_structure_as(known.facts.metadata):
                raise  # the stored counts would not show what a rewrite now risks
            facts = Facts(progress.metadata, known.facts.counts, known.facts.plans)
            return self._gather(facts, fresh_at, needs, caveats=(_OLD_COUNTS,))
        collected_at = fresh_at if fresh_at and not reading.is_new else reading.pointer.read_at
        return self._gather(reading.facts, collected_at, needs)

    def ask(self, ask: TableCallback[T]) -> T:
        """Reads the table as it is now, in a way of the caller's own."""
        return self._within_the_deadline(lambda: run_on_table(self._resolve(), self._name, self._deadline, ask))

    def _find(self, tx: Transaction) -> tuple[StoredTable | None, CachedInputs]:
        stored = find_table(tx, self._name)
        return stored, load_cached_inputs(tx, stored.id) if stored else CachedInputs()

    def _usable_facts(self) -> tuple[KnownFacts | None, datetime | None]:
        """The stored facts, and when they were collected if that was lately."""
        stored = self._stored
        known = self._known.facts
        if stored is None or stored.is_dropped or known is None or known.version == DISTRUSTED:
            return None, None
        is_fresh = stored.collected_at and self._settings.is_fresh(stored.collected_at, utc_now())
        # Without the ETag, because a reply of "not modified" has no credentials with which to list the location.
        return KnownFacts(known.version, known.facts), stored.collected_at if is_fresh else None

    def _resolve(self) -> WatchedCatalog:
        catalog = self._catalogs().of(self._name)
        if self._stored is None:
            self._name = catalog.resolve(self._name, self._deadline)
        return catalog

    def _read(self, known: KnownFacts | None = None) -> ReadResult:
        catalog = self._resolve()
        if self._managed is None or self._managed.may_hide_a_retention:
            answer = catalog.look_up_managed([self._name], self._deadline).get(self._name)
            self._managed = answer and answer.after(self._managed)
        self._reader.measure_settings = measure_settings_for(self._settings, self._name, overrides_of(self._managed))
        return self._reader.read_table(catalog, self._name, known=known)

    def _within_the_deadline(self, read: Callable[[], T]) -> T:
        # The deadline stops the work between steps; the thread covers a step that hangs.
        try:
            return self._deadline.wait_for(
                read, f"reading the table for {self._settings.live_timeout_seconds:g} seconds"
            )
        except Exception as error:
            raise as_known_error(error) from None

    def _check_location(self, metadata: MetadataMeasure) -> LocationCheck:
        deadline = self._deadline.extended(SPARE_SECONDS)

        def check() -> LocationCheck:
            catalog = self._catalogs().of(self._name)
            # If the catalog is down, the stored facts stand in, and their pointer tells where the files are.
            pointer = Pointer(metadata.metadata_location or "", "", utc_now())
            files = self._reader.progress.files or catalog.open_pointer(pointer).files
            return check_location(metadata, files, partial(catalog.open_table, self._name, deadline), deadline)

        try:
            return deadline.wait_for(check, "checking the table's location")
        except IceLensError as error:
            return LocationCheck(
                metadata.placement, metadata.metadata_location, utc_now(), error=str(error), is_outage=True
            )

    def _gather(self, facts: Facts, collected_at: datetime, needs: Needs, **found: Any) -> Report:
        catalogs = None
        with suppress(ConfigurationError):
            catalogs = self._catalogs()
        names = catalogs.of(self._name).names if catalogs else CatalogNames(self._settings.catalog)
        check = self._check_location(facts.metadata) if needs.checks_location else None
        seen = Surroundings(self._name, collected_at, names, location_check=check, managed=self._managed, **found)
        return gather(facts, seen, Sources(self._store, catalogs), self._settings, needs)
