"""Adds to a table's report what the *store* knows of it. That is the Postgres database of IceLens's scheduled reads.

A report is built from a table's *facts*, the figures read from its own metadata, and from its *surroundings*. Those are
everything else that the health and safety rules need, such as its last audit (a listing of its folders) and its
neighbours (other tables whose files its maintenance could delete).
"""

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
from icelens.store.read.scan import NeighbourFinder
from icelens.store.read.tables import StoredTable

T = TypeVar("T")


class OptionalStore:
    """The collection store, for callers that carry on without it if it is down.

    After the first failure, `outage` is set and every query returns None without trying the store again.
    """

    def __init__(
        self,
        begin: Callable[[], AbstractContextManager[Transaction]],
        find_neighbours: NeighbourFinder = locations.find_neighbours,
    ) -> None:
        self._begin = begin
        self._find_neighbours = find_neighbours
        self.outage: str | None = None  # set once the store has failed. Messages quote it as a clause

    def attempt(self, work: Callable[[], T]) -> T | None:
        """Run work that uses the store. Returns None if the store is unavailable."""
        try:
            return None if self.outage else work()
        except StoreUnavailable:
            self.outage = "the collection store, which records missing files and shared locations, is unavailable"
            return None

    def query(self, run: Callable[[Transaction], T]) -> T | None:
        """Run a function in a transaction of its own. Returns None if the store is unavailable."""

        def in_a_transaction() -> T:
            with self._begin() as tx:
                return run(tx)

        return self.attempt(in_a_transaction)

    def add_stored_surroundings(self, observed: Surroundings) -> Surroundings:
        """Merge the stored surroundings with those that the caller has just observed.

        The caller's are newer, so they win. But where an outage stopped one of its look-ups, the stored answer is kept.
        """
        stored = self.query(lambda tx: load_surroundings(tx, observed)) or observed
        if observed.managed:
            stored = replace(stored, managed=observed.managed.after(stored.managed))
        if observed.location_check:
            stored = replace(stored, location_check=observed.location_check.after(stored.location_check))
        return stored

    def find_neighbours(self, own: Footprint) -> Neighbours | None:
        """Find a table's neighbours among the stored tables. The table itself need not be in the store."""
        found = self.query(lambda tx: self._find_neighbours(tx, own))
        if found is None:
            return None
        neighbours, coverage = found
        listed_at = {catalog.key: catalog.last_synced for catalog in coverage.catalogs}
        return neighbours._replace(incomplete_search=coverage.find_incomplete_search(utc_now()), listed_at=listed_at)


def judge_in_transaction(
    tx: Transaction,
    facts: Facts,
    observed: Surroundings,
    options: Options,
    at: datetime | None = None,
    find_neighbours: NeighbourFinder = locations.find_neighbours,
) -> Report:
    """Build a table's report from its facts and the store alone, inside the caller's transaction.

    If the store fails, the caller's transaction raises the error, so the report never records an outage. The report is
    for the time `at`, which defaults to when the table was read.
    """
    return gather(
        facts,
        observed,
        Sources(OptionalStore(lambda: nullcontext(tx), find_neighbours)),
        options,
        Needs(as_of=at or observed.collected_at),
    )


def load_collected_report(
    tx: Transaction,
    stored: StoredTable,
    catalog: CatalogNames,
    settings: Options,
    now: datetime | None,
    find_neighbours: NeighbourFinder = locations.find_neighbours,
) -> Report | None:
    """Build a report from a table's last collected facts and its present surroundings. None if it has no facts."""
    known = load_cached_inputs(tx, stored.id).facts
    if known is None or stored.collected_at is None:
        return None
    observed = Surroundings(stored.name, stored.collected_at, catalog)
    return judge_in_transaction(tx, known.facts, observed, settings, now, find_neighbours)
