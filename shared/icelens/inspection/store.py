"""What a store adds to a report, for as long as it answers."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from icelens.analysis.facts import Facts
from icelens.analysis.report import Report
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.neighbours import Footprint, Neighbours
from icelens.clock import utc_now
from icelens.errors import StoreUnavailable
from icelens.inspection.gathering import Sources, gather
from icelens.models.inspection import Needs
from icelens.names import CatalogNames
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.read import locations
from icelens.store.read.facts import load_cached_inputs, load_surroundings
from icelens.store.read.tables import StoredTable

T = TypeVar("T")


class Store:
    def __init__(self, begin: Callable[[], AbstractContextManager[Transaction]]) -> None:
        self._begin = begin
        self.outage: str | None = None

    def attempt(self, work: Callable[[], T]) -> T | None:
        try:
            return None if self.outage else work()
        except StoreUnavailable:
            self.outage = "the collection store, which knows of missing and of shared files, is unavailable"
            return None

    def ask(self, query: Callable[[Transaction], T]) -> T | None:
        def in_a_transaction() -> T:
            with self._begin() as tx:
                return query(tx)

        return self.attempt(in_a_transaction)

    def add_memories(self, seen: Surroundings) -> Surroundings:
        """What the caller has just seen goes first, unless an outage kept it from seeing."""
        stored = self.ask(lambda tx: load_surroundings(tx, seen)) or seen
        if seen.managed:
            stored = replace(stored, managed=seen.managed.after(stored.managed))
        if seen.location_check:
            stored = replace(stored, location_check=seen.location_check.after(stored.location_check))
        return stored

    def find_neighbours(self, own: Footprint) -> Neighbours | None:
        """A table that the store does not have still has neighbours in it."""
        found = self.ask(lambda tx: locations.find_neighbours(tx, own))
        if found is None:
            return None
        neighbours, coverage = found
        listed_at = {catalog.key: catalog.last_synced for catalog in coverage.catalogs}
        return neighbours._replace(incomplete_search=coverage.find_incomplete_search(utc_now()), listed_at=listed_at)


def judge_in_transaction(
    tx: Transaction, facts: Facts, seen: Surroundings, options: Options, at: datetime | None = None
) -> Report:
    """For a caller whose own transaction raises the store's faults. `at` defaults to the time of the collection."""
    return gather(facts, seen, Sources(Store(lambda: nullcontext(tx))), options, Needs(as_of=at or seen.collected_at))


def load_collected_report(
    tx: Transaction, stored: StoredTable, catalog: CatalogNames, settings: Options, now: datetime | None
) -> Report | None:
    """A table as it was last collected, in its present surroundings."""
    known = load_cached_inputs(tx, stored.id).facts
    if known is None or stored.collected_at is None:
        return None
    return judge_in_transaction(tx, known.facts, Surroundings(stored.name, stored.collected_at, catalog), settings, now)
