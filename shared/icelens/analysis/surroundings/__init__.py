"""A table's *surroundings*: what IceLens knows of it beyond its *facts*, the figures measured from its own files.

They include the other tables that lie near it, the files in its folders, and any AWS service that maintains it.
"""

from dataclasses import dataclass
from datetime import datetime

from icelens.analysis.facts import Facts
from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.analysis.history.deletions import DeletionMemory
from icelens.analysis.history.row_losses import RowMemory
from icelens.analysis.history.volume import Loads
from icelens.analysis.history.write_memory import WriteMemory
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Footprint, Neighbours
from icelens.analysis.surroundings.reachable_files import NOT_ACCOUNTED, StorageRecord
from icelens.iceberg.external_files import importable_folders, merge_folders
from icelens.names import CatalogNames, TableName


@dataclass(frozen=True)
class Surroundings:
    """Everything about a table that its own metadata and manifests do not show.

    The defaults describe a table of which nothing is known but its own files. `inspection/gathering.py` finds the rest.
    """

    name: TableName
    collected_at: datetime  # when the table was read
    catalog: CatalogNames  # what the table's catalog is called
    neighbours: Neighbours | None = None  # other tables that may share its files. None if nobody searched for them
    location_check: LocationCheck | None = None  # signs of other writers in its location. None if nobody checked
    managed: Managed | None = None  # the maintenance that AWS does for it
    commit_cadence: CommitCadence | None = None  # how often it is written, as IceLens's database remembers
    deletions: DeletionMemory | None = None  # when its rows were deleted, as IceLens's database remembers
    row_memory: RowMemory | None = None  # how many rows it had, as IceLens's database remembers
    write_memory: WriteMemory | None = None  # when it was last written, as IceLens's database remembers
    loads: Loads | None = None  # how many rows it got each hour, as IceLens's database remembers
    storage: StorageRecord = NOT_ACCOUNTED  # which files its snapshots keep, and what its folders hold
    # A clause that says why the catalog or IceLens's database cannot be asked. An expiry must be checked against both.
    outage: str | None = None
    caveats: tuple[str, ...] = ()  # warnings for the user about how all this was found out


def footprint_of(name: TableName, facts: Facts, storage: StorageRecord) -> Footprint:
    """All the folders that a table uses, including those of its *external* files, which lie outside its data folders.

    Imported files are an example. The facts show the external files of the current snapshot. Those of the others come
    from the storage accounting, an occasional read of every snapshot's manifests.
    """
    placement = facts.metadata.placement
    external = facts.counts.files.external_folders
    if storage.reachability and storage.reachability.placement == placement:
        external = merge_folders([*external, *storage.reachability.external_folders])
    if facts.metadata.has_name_mapping:  # add_files sets one
        external = merge_folders([*external, *importable_folders(placement.location, facts.metadata.properties)])
    return Footprint.of(name, placement, external)
