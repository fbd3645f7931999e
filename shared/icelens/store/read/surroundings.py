"""Gathers a table's surroundings from the store, for the workers, the live reads and the cached routes alike."""

from datetime import datetime

import msgspec

from icelens.analysis.facts import Facts
from icelens.analysis.surroundings import Surroundings, footprint_of
from icelens.analysis.surroundings.accounts import NOT_ACCOUNTED
from icelens.analysis.surroundings.deletions import DeletionMemory
from icelens.analysis.surroundings.rhythm import Rhythm
from icelens.clock import utc_now
from icelens.names import CatalogNames, TableName
from icelens.store.database import Transaction
from icelens.store.read.locations import find_neighbours
from icelens.store.read.managed import load_managed
from icelens.store.read.storage import load_storage


def load_surroundings(
    tx: Transaction, name: TableName, facts: Facts, collected_at: datetime, catalog: CatalogNames
) -> Surroundings:
    """A table that the store does not have still has neighbours in it."""
    row = tx.execute(
        """SELECT id, rhythm, deletions FROM tables LEFT JOIN reports ON table_id = id
           WHERE database = %s AND table_name = %s""",
        [name.database, name.name],
    ).fetchone()
    storage = load_storage(tx, row["id"]) if row else NOT_ACCOUNTED
    return Surroundings(
        name=name,
        collected_at=collected_at,
        catalog=catalog,
        neighbours=find_neighbours(tx, footprint_of(name, facts, storage), utc_now()),
        managed=load_managed(tx, row["id"]) if row else None,
        rhythm=msgspec.json.decode(row["rhythm"], type=Rhythm) if row and row["rhythm"] else None,
        deletions=msgspec.json.decode(row["deletions"], type=DeletionMemory) if row and row["deletions"] else None,
        storage=storage,
        engine=None,
        max_bytes=None,
        outage=None,
        caveats=(),
    )
