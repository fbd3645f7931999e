"""Live reads: they write nothing, work without the store, and end before API Gateway gives up."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import NamedTuple, TypeVar

from icelens.analysis.facts import DISTRUSTED, Facts, KnownFacts
from icelens.analysis.policy.rules import measuring_for
from icelens.analysis.report import Report, judge
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import overrides_of
from icelens.clock import Deadline, utc_now
from icelens.errors import (
    ConfigurationError,
    IceLensError,
    InternalError,
    NotFound,
    OutOfTime,
    StoreUnavailable,
    Unavailable,
    as_known_error,
)
from icelens.iceberg.digest import Digest, DigestCache
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest
from icelens.lake.catalogs.base import OpenedTable, Pointer, no_such_table
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.location_check import check_location
from icelens.lake.reader import Ask, Progress, Reading, ask_table, read_table
from icelens.lake.views import confirm_views
from icelens.models.maintenance import NO_OPTIONS, AdviceOptions
from icelens.models.status import TableStatus
from icelens.names import CatalogNames, TableName
from icelens.settings import Settings
from icelens.store.database import Database, Transaction
from icelens.store.read.digests import StoredDigests
from icelens.store.read.facts import Known, load_known
from icelens.store.read.surroundings import load_surroundings
from icelens.store.read.tables import StoredTable, find_table

T = TypeVar("T")

_CONFIRMING_SECONDS = 3  # what API Gateway leaves after the longest live read
_OLD_COUNTS = "The table has changed since its files were counted, and there was no time to count them again."


class _OptionalStore(DigestCache):
    """What the store can add to one live read, for as long as it answers."""

    def __init__(self, database: Database | None, name: TableName) -> None:
        self._database = database
        self.is_down = False
        self.table: StoredTable | None = self.ask(lambda tx: find_table(tx, name))
        table = self.table
        known = self.ask(lambda tx: load_known(tx, table.id)) if table else None
        self._facts, self.managed, self.location_check = known or Known()

    def ask(self, query: Callable[[Transaction], T]) -> T | None:
        if self._database and not self.is_down:
            try:
                with self._database.transaction() as tx:
                    return query(tx)
            except StoreUnavailable:
                self.is_down = True
        return None

    def known_facts(self) -> KnownFacts | None:
        is_listed = self.table and not self.table.is_dropped
        if not (is_listed and self._facts and self._facts.version != DISTRUSTED):
            return None
        # Without the ETag, because a reply of "not modified" has no credentials with which to list the location.
        return KnownFacts(self._facts.version, self._facts.facts)

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        if self._database and self.table and not self.is_down:
            try:
                return StoredDigests(self._database, self.table.id).load(placement, manifests)
            except StoreUnavailable:
                self.is_down = True
        return {}


class _Read(NamedTuple):
    name: TableName  # as the catalog spells it
    reading: Reading


class _Attempt(NamedTuple):
    """How far a read came, and by when it had to end."""

    progress: Progress
    deadline: Deadline


class LiveReader:
    def __init__(self, settings: Settings, database: Database | None, open_catalogs: Callable[[], Catalogs]) -> None:
        self._settings = settings
        self._database = database
        self._catalogs = cache(open_catalogs)

    def status(self, name: TableName) -> TableStatus:
        deadline, store = self._begin(name)
        name, reading = self._read(name, store, None, Progress(), deadline, on_demand=True)
        return self._judge(name, reading.facts, reading.pointer.read_at, store, None, NO_OPTIONS).status

    def inspect(self, name: TableName, wish: AdviceOptions = NO_OPTIONS, on_demand: bool = False) -> Report:
        """The table as it is now. What is measured `on_demand` must be little, as no thread watches over it."""
        deadline, store = self._begin(name)
        progress = Progress()
        name, reading = self._read(name, store, None, progress, deadline, on_demand)
        return self._judge(name, reading.facts, reading.pointer.read_at, store, _Attempt(progress, deadline), wish)

    def advise(self, name: TableName, wish: AdviceOptions) -> Report:
        """From the stored facts if the catalog's pointer has not moved, and as far as is safe if it cannot be told."""
        deadline, store = self._begin(name)
        known = store.known_facts()
        progress = Progress()
        attempt = _Attempt(progress, deadline)
        fresh_at = self._fresh_collection_time(store) if known else None
        try:
            name, reading = self._read(name, store, known, progress, deadline)
        except (InternalError, NotFound):
            raise
        except IceLensError as error:
            is_broken = progress.pointer is not None and not isinstance(error, Unavailable)
            if is_broken or not (known and fresh_at and store.table):
                raise
            name = store.table.name
            if progress.metadata is None:
                outage = "the catalog cannot confirm the table's retention and history"
                caveat = f"These figures are from the last collection, and could not be confirmed: {error}"
                return self._judge(name, known.facts, fresh_at, store, attempt, wish, outage, (caveat,))
            if not progress.metadata.is_laid_out_as(known.facts.metadata):
                raise  # the stored counts would not show what a rewrite now risks
            facts = Facts(progress.metadata, known.facts.counts, known.facts.plans)
            return self._judge(name, facts, fresh_at, store, attempt, wish, caveats=(_OLD_COUNTS,))
        collected_at = fresh_at if fresh_at and not reading.is_new else reading.pointer.read_at
        return self._judge(name, reading.facts, collected_at, store, attempt, wish)

    def ask(self, name: TableName, ask: Ask[T]) -> T:
        """Reads the table as it is now, in a way of the caller's own."""
        deadline, store = self._begin(name)

        def read() -> T:
            catalog = self._catalogs().of(name)
            return ask_table(
                catalog, store.table.name if store.table else catalog.resolve(name, deadline), deadline, ask
            )

        return self._within(deadline, read)

    def _begin(self, name: TableName) -> tuple[Deadline, _OptionalStore]:
        if not self._settings.watches(name.database):
            raise no_such_table(name)
        return Deadline(self._settings.live_timeout_seconds), _OptionalStore(self._database, name)

    def _fresh_collection_time(self, store: _OptionalStore) -> datetime | None:
        collected_at = store.table.collected_at if store.table else None
        return collected_at if collected_at and self._settings.is_fresh(collected_at, utc_now()) else None

    def _read(
        self,
        name: TableName,
        store: _OptionalStore,
        known: KnownFacts | None,
        progress: Progress,
        deadline: Deadline,
        on_demand: bool = False,
    ) -> _Read:
        def read() -> _Read:
            catalog = self._catalogs().of(name)
            resolved = store.table.name if store.table else catalog.resolve(name, deadline)
            if store.managed is None or store.managed.may_hide_a_retention:
                answer = catalog.look_up_managed([resolved], deadline).get(resolved)
                store.managed = answer and answer.after(store.managed)
            measuring = measuring_for(self._settings, resolved, overrides_of(store.managed))
            reading = read_table(
                catalog,
                resolved,
                deadline,
                known=known,
                digests=store,
                measuring=measuring,
                progress=progress,
                on_demand=on_demand,
            )
            return _Read(resolved, reading)

        return self._within(deadline, read)

    def _within(self, deadline: Deadline, read: Callable[[], T]) -> T:
        # The deadline stops the work between steps; the thread covers a step that hangs.
        pool = ThreadPoolExecutor(1)
        try:
            return pool.submit(read).result(deadline.check("waiting for the store"))
        except TimeoutError:
            raise OutOfTime(f"no result within {self._settings.live_timeout_seconds:g} seconds") from None
        except Exception as error:
            raise as_known_error(error) from None
        finally:
            pool.shutdown(wait=False)

    def _check_location(self, name: TableName, facts: Facts, attempt: _Attempt) -> LocationCheck:
        metadata = facts.metadata
        deadline = attempt.deadline.extended(_CONFIRMING_SECONDS)

        def reopen() -> OpenedTable:
            return self._catalogs().of(name).open_table(name, deadline)

        def check() -> LocationCheck:
            files = attempt.progress.files
            if files is None:  # the catalog is down, and the stored facts stand in
                pointer = Pointer(metadata.metadata_location or "", "", utc_now())
                files = self._catalogs().of(name).open_pointer(pointer).files
            return check_location(metadata, files, reopen, deadline)

        try:
            return deadline.wait_for(check, "checking the table's location")
        except IceLensError as error:
            return LocationCheck(
                metadata.placement, metadata.metadata_location, utc_now(), error=str(error), is_outage=True
            )

    def _judge(
        self,
        name: TableName,
        facts: Facts,
        collected_at: datetime,
        store: _OptionalStore,
        attempt: _Attempt | None,
        wish: AdviceOptions,
        outage: str | None = None,
        caveats: tuple[str, ...] = (),
    ) -> Report:
        """With the `attempt` to read it, the table's location is checked anew."""
        catalog = CatalogNames(self._settings.catalog)
        with suppress(ConfigurationError):
            catalog = self._catalogs().of(name).names
        stored = store.ask(lambda tx: load_surroundings(tx, name, facts, collected_at, catalog))
        surroundings = stored or Surroundings(name, collected_at, catalog)
        if surroundings.neighbours and surroundings.neighbours.views:
            deadline = Deadline(_CONFIRMING_SECONDS)
            surroundings = replace(
                surroundings, neighbours=confirm_views(self._catalogs(), name, surroundings.neighbours, deadline)
            )
        if attempt:
            check = self._check_location(name, facts, attempt).after(store.location_check)
            surroundings = replace(surroundings, location_check=check)
        if store.is_down:
            outage = "the collection store, which knows the tables that share files, is unavailable"
        # The service has been asked just now if the store had no answer.
        surroundings = replace(
            surroundings,
            managed=store.managed,
            outage=outage,
            caveats=caveats,
        )
        return judge(facts, surroundings, self._settings, utc_now(), wish)
