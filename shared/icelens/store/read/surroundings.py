"""Gathers a table's surroundings from the store, for the workers, the live reads and the cached routes alike."""

from datetime import datetime

import msgspec

from icelens.analysis.facts import Facts
from icelens.analysis.history.deletions import DeletionMemory
from icelens.analysis.history.rhythm import Rhythm
from icelens.analysis.surroundings import Surroundings, footprint_of
from icelens.analysis.surroundings.accounts import NOT_ACCOUNTED
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.clock import utc_now
from icelens.names import CatalogNames, TableName
from icelens.store.database import Transaction
from icelens.store.read.locations import find_neighbours
from icelens.store.read.storage import storage_of


def load_surroundings(
    tx: Transaction, name: TableName, facts: Facts, collected_at: datetime, catalog: CatalogNames
) -> Surroundings:
    """A table that the store does not have still has neighbours in it."""
    cursor = tx.execute(
        """SELECT rhythm, deletions, location_check, managed.document AS managed,
                  reachability, accounted_at, error, audit, audit_error
           FROM tables LEFT JOIN reports ON reports.table_id = id LEFT JOIN managed ON managed.table_id = id
           LEFT JOIN storage ON storage.table_id = id
           WHERE database = %s AND table_name = %s""",
        [name.database, name.name],
        binary=True,
    )
    row = cursor.fetchone() or {}
    storage = storage_of(row) if row else NOT_ACCOUNTED
    return Surroundings(
        name=name,
        collected_at=collected_at,
        catalog=catalog,
        neighbours=find_neighbours(tx, footprint_of(name, facts, storage), utc_now()),
        location_check=msgspec.json.decode(row.get("location_check") or "null", type=LocationCheck | None),
        managed=msgspec.json.decode(row.get("managed") or "null", type=Managed | None),
        rhythm=msgspec.json.decode(row.get("rhythm") or "null", type=Rhythm | None),
        deletions=msgspec.json.decode(row.get("deletions") or "null", type=DeletionMemory | None),
        storage=storage,
    )
