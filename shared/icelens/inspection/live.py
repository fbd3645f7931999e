"""Reads a table from its catalog while an API request waits.

A live read writes nothing, and ends before API Gateway times out. It works without the *store*, the Postgres database
that IceLens's scheduled reads (*collections*) fill. Where the store has them, it reuses the table's *facts* (the
figures of the last collection) and *digests* (each manifest's list of live files).
"""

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
from icelens.inspection.gathering import GRACE_SECONDS, Sources, gather
from icelens.inspection.history import read_history
from icelens.inspection.store import OptionalStore
from icelens.lake.catalogs.base import Pointer, no_such_table
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.location_check import check_location
from icelens.lake.reader import ReadResult, TableCallback, TableReader, run_on_table
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import Needs
from icelens.names import CatalogNames, EngineName, TableName
from icelens.settings import Settings
from icelens.store.database import Database, Transaction
from icelens.store.read.digests import StoredDigests
from icelens.store.read.facts import CachedInputs, load_cached_inputs
from icelens.store.read.tables import StoredTable, find_table

T = TypeVar("T")

_OLD_COUNTS_CAVEAT = (
    "The file counts are from the last collection. The table has changed since then, and there was no time to count "
    "its files again. Ask again after the next collection for current figures."
)


class _OptionalDigests(StoredDigests):
    """The store's manifest digests. If the store is down there are none, and the manifests are read instead."""

    def __init__(self, database: Database, table_id: int, store: OptionalStore) -> None:
        super().__init__(database, table_id)
        self._store = store

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        return self._store.attempt(partial(super().load, placement, manifests)) or {}


class LiveRead:
    """One request's read of one table. Its `deadline` runs from when the request arrived."""

    def __init__(
        self,
        name: TableName,
        settings: Settings,
        database: Database | None,
        catalogs: Callable[[], Catalogs],
        deadline: Deadline,
    ) -> None:
        if not settings.watches(name.database):
            raise no_such_table(name)
        self._name = name  # as the catalog spells it, once that is known
        self._settings = settings
        self._catalogs = catalogs
        self._deadline = deadline
        self._reader = TableReader(self._deadline)
        self._store = OptionalStore(database.transaction) if database else None
        found = self._store.query(self._load_stored) if self._store else None
        self._stored, self._cached = found or (None, CachedInputs())
        self._managed = self._cached.managed  # the maintenance that AWS does for the table
        if database and self._store and self._stored:
            self._name = self._stored.name
            self._reader.digests = _OptionalDigests(database, self._stored.id, self._store)

    def inspect(self, needs: Needs, on_demand: bool = False) -> Report:
        """Read the table as it is now, and build its report.

        With `on_demand`, figures are computed only when the report is asked for them. That happens outside the thread
        that enforces the deadline, so use it only for outputs that need little work.
        """
        self._reader.on_demand = on_demand
        result = self._within_the_deadline(self._read)
        return self._gather(result.facts, result.pointer.read_at, needs)

    def advise(self, needs: Needs) -> Report:
        """Build the report for a recommendation, from the stored facts if the table has had no commit since.

        If the read cannot be finished, recent stored facts are used as far as that is safe. If not even metadata.json
        was read, the report records an outage, so that no statement deletes files. If it was read but the manifests
        were not, the stored file counts are combined with the new metadata. A table that is broken raises its error.
        """
        known, stored_at = self._usable_facts()
        progress = self._reader.progress
        try:
            result = self._within_the_deadline(partial(self._read, known))
        except (InternalError, NotFound):
            raise
        except IceLensError as error:
            is_broken = progress.pointer is not None and not isinstance(error, Unavailable)
            if is_broken or not (known and stored_at):
                raise
            if progress.metadata is None:
                outage = "the catalog cannot confirm the table's retention and history"
                caveat = (
                    "These figures are from the last collection, as the table could not be read just now. Ask again "
                    f"later. The error was: {error}"
                )
                return self._gather(known.facts, stored_at, needs, outage=outage, caveats=(caveat,))
            if not progress.metadata.has_same_structure_as(known.facts.metadata):
                raise  # the stored counts would not show what a rewrite now risks
            facts = Facts(progress.metadata, known.facts.counts, known.facts.plans)
            return self._gather(facts, stored_at, needs, caveats=(_OLD_COUNTS_CAVEAT,))
        collected_at = stored_at if stored_at and not result.is_new else result.pointer.read_at
        return self._gather(result.facts, collected_at, needs)

    def history(self, page: CommitPage, engine: EngineName | None) -> TableHistory:
        """Read the table's commits and schema changes."""
        return read_history(self._reader, partial(self.inspect, on_demand=True), page, engine)

    def run(self, callback: TableCallback[T]) -> T:
        """Open the table as it is now, and run the caller's own function on it, within the deadline."""
        return self._within_the_deadline(
            lambda: run_on_table(self._resolve_catalog(), self._name, self._deadline, callback)
        )

    def _load_stored(self, tx: Transaction) -> tuple[StoredTable | None, CachedInputs]:
        """The table's row in the store, if it has one, and what its last collection saved for reuse."""
        stored = find_table(tx, self._name)
        return stored, load_cached_inputs(tx, stored.id) if stored else CachedInputs()

    def _usable_facts(self) -> tuple[KnownFacts | None, datetime | None]:
        """Return the stored facts and when they were collected.

        Both are None if there are no facts that can be trusted. The time alone is None if they are out of date.
        """
        stored = self._stored
        known = self._cached.facts
        if stored is None or stored.is_dropped or known is None or known.version == DISTRUSTED:
            return None, None
        is_fresh = stored.collected_at and self._settings.is_fresh(stored.collected_at, utc_now())
        # The ETag is left out, because a reply of "not modified" has no credentials with which to list the location.
        return KnownFacts(known.version, known.facts), stored.collected_at if is_fresh else None

    def _resolve_catalog(self) -> WatchedCatalog:
        """Return the table's catalog. If the store does not know the table, also ask how its name is spelled."""
        catalog = self._catalogs().of(self._name)
        if self._stored is None:
            self._name = catalog.resolve(self._name, self._deadline)
        return catalog

    def _read(self, known: KnownFacts | None = None) -> ReadResult:
        """Read the table's facts. The `known` ones are reused if the catalog still names the same metadata file."""
        catalog = self._resolve_catalog()
        if self._managed is None or self._managed.may_hide_a_retention:
            answer = catalog.look_up_managed([self._name], self._deadline).get(self._name)
            self._managed = answer and answer.after(self._managed)
        self._reader.measure_settings = measure_settings_for(self._settings, self._name, overrides_of(self._managed))
        return self._reader.read_table(catalog, self._name, known=known)

    def _within_the_deadline(self, read: Callable[[], T]) -> T:
        """Run `read`, and give up when the request's time is over.

        The read checks the deadline between its steps. It runs in a thread of its own in case a step hangs.
        """
        try:
            limit = f"ICELENS_LIVE_TIMEOUT_SECONDS is {self._settings.live_timeout_seconds:g}"
            return self._deadline.wait_for(read, f"reading the table ({limit})")
        except Exception as error:
            raise as_known_error(error) from None

    def _check_location(self, metadata: MetadataMeasure) -> LocationCheck:
        """Look in the table's location for another format's log and for a newer metadata file.

        An error is recorded in the result as an outage, and is not raised.
        """
        deadline = self._deadline.extended(GRACE_SECONDS)

        def check() -> LocationCheck:
            catalog = self._catalogs().of(self._name)
            # If the catalog is down, the metadata is the stored one, and its location tells where the files are.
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
        """Build the report from the facts and from what else is known of the table, its `Surroundings`.

        `found` holds further fields of those, such as an outage or caveats.
        """
        catalogs = None
        with suppress(ConfigurationError):
            catalogs = self._catalogs()
        names = catalogs.of(self._name).names if catalogs else CatalogNames(self._settings.catalog, is_athenas=False)
        check = self._check_location(facts.metadata) if needs.checks_location else None
        observed = Surroundings(self._name, collected_at, names, location_check=check, managed=self._managed, **found)
        return gather(facts, observed, Sources(self._store, catalogs), self._settings, needs)
