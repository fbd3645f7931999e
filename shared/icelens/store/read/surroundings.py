"""What the store remembers of a table beyond its facts."""

from dataclasses import replace

import msgspec

from icelens.analysis.history.deletions import DeletionMemory
from icelens.analysis.history.rhythm import Rhythm
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.store.database import Transaction
from icelens.store.read.storage import storage_of


def load_surroundings(tx: Transaction, seen: Surroundings) -> Surroundings:
    """These surroundings as the store has them, but for the neighbours."""
    cursor = tx.execute(
        """SELECT rhythm, deletions, location_check, managed.document AS managed,
                  reachability, accounted_at, error, audit, audit_error
           FROM tables LEFT JOIN reports ON reports.table_id = id LEFT JOIN managed ON managed.table_id = id
           LEFT JOIN storage ON storage.table_id = id
           WHERE database = %s AND table_name = %s""",
        [seen.name.database, seen.name.name],
        binary=True,
    )
    row = cursor.fetchone()
    if row is None:
        return seen
    return replace(
        seen,
        location_check=msgspec.json.decode(row["location_check"] or "null", type=LocationCheck | None),
        managed=msgspec.json.decode(row["managed"] or "null", type=Managed | None),
        rhythm=msgspec.json.decode(row["rhythm"] or "null", type=Rhythm | None),
        deletions=msgspec.json.decode(row["deletions"] or "null", type=DeletionMemory | None),
        storage=storage_of(row),
    )
