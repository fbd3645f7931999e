"""Decides which jobs wait, so that a catalog or a database that hangs cannot take all of the workers' time.

A job that waits goes back to the queue untried, behind the jobs that are there. Each worker process decides from what
it has seen of that cycle itself.
"""

import threading
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from icelens.names import TableName

_FAULTS_IN_A_ROW = 3
# A sick catalog lets the other catalogs go first, and a sick database lets the rest of its catalog go first too.
_DELIVERIES_THAT_A_CATALOG_WAITS = 1
_DELIVERIES_THAT_A_DATABASE_WAITS = 2
_REMEMBERED_CYCLES = 4


@dataclass
class CatalogFaults:
    """The temporary errors that one catalog's tables have met in one cycle."""

    # The tables that have failed since a table of their database was last read, by database.
    _tables: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _databases: set[str] = field(default_factory=set)  # those with a failure since any table was last read
    # The errors of the tables for which the catalog itself was down, since any table was last read, by delivery.
    _outages: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))

    def note_answer(self, table: TableName) -> None:
        """Records that a table's read ended without a temporary error."""
        self._tables.pop(table.database, None)
        self._databases.clear()
        self._outages.clear()

    def note_table_fault(self, table: TableName) -> None:
        """Records that a table's read met a temporary error while its catalog answered."""
        self._tables[table.database].add(table.name)
        self._databases.add(table.database)

    def note_outage(self, delivery: int, error: str) -> None:
        """Records that the catalog itself did not answer. It is asked again when its jobs are next delivered."""
        self._outages[delivery].append(error)

    def find_outage(self, delivery: int) -> str | None:
        """The catalog's error, if it was down for the last few jobs at the same delivery."""
        errors = self._outages.get(delivery, [])
        return errors[-1] if len(errors) >= _FAULTS_IN_A_ROW else None

    def deliveries_to_wait(self, table: TableName) -> int:
        """For how many of its deliveries a table's job should let others go first. 0 if all is well around it."""
        if len(self._tables.get(table.database, ())) >= _FAULTS_IN_A_ROW:
            return _DELIVERIES_THAT_A_DATABASE_WAITS
        if len(self._databases) >= _FAULTS_IN_A_ROW:
            return _DELIVERIES_THAT_A_CATALOG_WAITS
        return 0


class RecentFaults:
    """The `CatalogFaults` of each catalog, for the last few cycles."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_catalog = lru_cache(_REMEMBERED_CYCLES)(
            lambda _cycle_id: defaultdict[str, CatalogFaults](CatalogFaults)
        )

    def of(self, cycle_id: int, catalog_key: str) -> CatalogFaults:
        with self._lock:
            return self._by_catalog(cycle_id)[catalog_key]
