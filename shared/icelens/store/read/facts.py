"""Loads what the store remembers about one table.

A table's facts are the numbers measured from its metadata and manifests. Its surroundings are everything else that a
report depends on, such as how often it is written to and what AWS maintains.
"""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, TypeVar

import msgspec

from icelens.analysis.facts import DISTRUSTED, FACTS_VERSION, Facts, KnownFacts
from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.analysis.history.deletions import DeletionMemory
from icelens.analysis.history.row_losses import RowMemory
from icelens.analysis.history.volume import Loads
from icelens.analysis.history.write_memory import WriteMemory
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.store.database import Transaction, one_row
from icelens.store.read.older_records import convert_older_record
from icelens.store.read.storage import storage_record_of

T = TypeVar("T")


class CachedInputs(NamedTuple):
    """What the store has cached for a table's next read. A field is None if nothing is cached."""

    facts: KnownFacts | None = None
    managed: Managed | None = None  # the maintenance that Glue or S3 Tables does on the table
    # The last search of its location for another format's log, such as Delta Lake's, and for newer metadata files.
    location_check: LocationCheck | None = None
    files_check_at: datetime | None = None  # when to check that its metadata file and manifest list still exist


def load_cached_inputs(tx: Transaction, table_id: int) -> CachedInputs:
    """Loads a table's cached facts, AWS-managed maintenance and location check.

    Facts written by another release get the version `DISTRUSTED`, so the table is read again. Until then they still
    show where the table's bytes are.
    """
    cursor = tx.execute(
        """SELECT facts_version, pointer_version, facts.document, etag, managed.document AS managed, location_check,
                  files_check_at
           FROM (SELECT %s::bigint AS table_id) wanted
           LEFT JOIN facts USING (table_id) LEFT JOIN managed USING (table_id) LEFT JOIN reports USING (table_id)""",
        [table_id],
    )
    row = one_row(cursor)
    managed = _decode(row["managed"], Managed)
    location_check = _decode(row["location_check"], LocationCheck)
    try:
        if row["facts_version"] == FACTS_VERSION:
            facts = KnownFacts(row["pointer_version"], msgspec.json.decode(row["document"], type=Facts), row["etag"])
        else:
            facts = KnownFacts(DISTRUSTED, convert_older_record(msgspec.json.decode(row["document"] or ""), Facts))
    except msgspec.DecodeError:  # a cache entry of the wrong shape is a cache miss
        facts = None
    return CachedInputs(facts, managed, location_check, row["files_check_at"])


def load_surroundings(tx: Transaction, seen: Surroundings) -> Surroundings:
    """Adds what the store remembers of a table to `seen`, the surroundings that the caller already has.

    If the store does not have the table, `seen` is returned unchanged. Other tables' locations are not filled in:
    `store.read.locations` finds those.
    """
    cursor = tx.execute(
        """SELECT rhythm, deletions, row_memory, write_memory, loads, location_check, managed.document AS managed,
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
        location_check=_decode(row["location_check"], LocationCheck),
        managed=_decode(row["managed"], Managed),
        commit_cadence=_decode(row["rhythm"], CommitCadence),  # the column has an older name
        deletions=_decode(row["deletions"], DeletionMemory),
        row_memory=_decode(row["row_memory"], RowMemory),
        write_memory=_decode(row["write_memory"], WriteMemory),
        loads=_decode(row["loads"], Loads),
        storage=storage_record_of(row),
    )


def _decode(text: str | None, shape: type[T]) -> T | None:
    return msgspec.json.decode(text, type=shape) if text else None
