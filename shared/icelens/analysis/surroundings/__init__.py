"""What lies around a table: its neighbours, its storage, its rhythm and the service that maintains it."""

from dataclasses import dataclass
from datetime import datetime

from icelens.analysis.facts import Facts
from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.analysis.history.deletions import DeletionMemory
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Footprint, Neighbours
from icelens.analysis.surroundings.reachable_files import NOT_ACCOUNTED, StorageRecord
from icelens.iceberg.external_files import importable_folders, merge_folders
from icelens.names import CatalogNames, TableName


@dataclass(frozen=True)
class Surroundings:
    """What the facts do not hold: how they were come by, and what lies around the table.

    The defaults describe a table of which nothing is known but its own files. `inspection/gathering.py` finds the rest.
    """

    name: TableName
    collected_at: datetime
    catalog: CatalogNames
    neighbours: Neighbours | None = None  # None where nobody looked
    location_check: LocationCheck | None = None  # likewise
    managed: Managed | None = None
    commit_cadence: CommitCadence | None = None  # these two as the store remembers them
    deletions: DeletionMemory | None = None
    storage: StorageRecord = NOT_ACCOUNTED
    outage: str | None = None  # of the catalog or the store, which an expiry must be checked against
    caveats: tuple[str, ...] = ()


def footprint_of(name: TableName, facts: Facts, storage: StorageRecord) -> Footprint:
    """The facts have the current snapshot's strays, and the accounts those of the others."""
    placement = facts.metadata.placement
    strays = facts.counts.files.external_folders
    if storage.reachability and storage.reachability.placement == placement:
        strays = merge_folders([*strays, *storage.reachability.external_folders])
    if facts.metadata.has_name_mapping:
        strays = merge_folders([*strays, *importable_folders(placement.location, facts.metadata.properties)])
    return Footprint.of(name, placement, strays)
