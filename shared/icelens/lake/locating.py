"""Finds where a catalog's tables lie, for the commands that have no store to ask."""

from typing import NamedTuple

from icelens.analysis.surroundings.neighbours import Footprint
from icelens.clock import Deadline
from icelens.errors import NO_OUTAGE, AccessDenied, IceLensError
from icelens.iceberg.external_files import importable_folders, merge_folders
from icelens.iceberg.locations import Placement
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.lake.catalogs.base import ListedTable, TableSource, open_listed
from icelens.lake.reader import ReadProgress
from icelens.lake.storage_analysis import StorageAnalysis


class LocatedTable(NamedTuple):
    footprint: Footprint | None  # None if nothing shows where the table lies
    may_have_imported: bool = False
    knows_external_folders: bool = False
    is_denied: bool = False  # its manifests are
    metadata_location: str | None = None
    is_in_an_outage: bool = False  # a time-out, a throttle or a server's fault kept it from being read


def locate(catalog: TableSource, listed: ListedTable, deadline: Deadline) -> LocatedTable:
    """Reads metadata.json alone."""
    progress = ReadProgress(listed.pointer)
    try:
        opened = open_listed(catalog, listed, deadline)
        progress.pointer = opened.pointer
        progress.document = opened.read_document(deadline)
    except IceLensError as error:
        return locate_from_progress(listed, progress, error)
    return locate_from_progress(listed, progress, None)


def locate_from_progress(listed: ListedTable, progress: ReadProgress, error: Exception | None) -> LocatedTable:
    """Goes by as much of the metadata as was read, or else by the catalog's word or the pointer's folder."""
    placement = progress.placement()
    if placement is None:
        location = listed.location or progress.guessed_location()
        if location is None:
            return LocatedTable(None, is_in_an_outage=not isinstance(error, NO_OUTAGE))
        return LocatedTable(Footprint.of(listed.name, Placement(None, location)))
    return LocatedTable(
        Footprint.of(listed.name, placement),
        may_have_imported=NAME_MAPPING_KEY in progress.property_keys(),
        metadata_location=progress.pointer.metadata_location if progress.pointer else None,
    )


def find_external_folders(
    catalog: TableSource, listed: ListedTable, located: LocatedTable, deadline: Deadline
) -> LocatedTable:
    """Reads the current manifests, and for a table that may have imported files those of all its snapshots."""
    visit = StorageAnalysis(lambda: open_listed(catalog, listed, deadline), catalog, deadline)
    faults: list[IceLensError] = []  # what was read before one still counts
    importable: list[str] = []
    try:
        if located.may_have_imported:
            visit.account()
    except IceLensError as error:
        faults.append(error)
    try:
        metadata = visit.read_current().metadata
        if located.may_have_imported:
            importable = importable_folders(metadata.location, metadata.properties)
    except IceLensError as error:
        faults.append(error)

    manifests = visit.log.manifests if visit.log else []
    strays = merge_folders([*importable, *(key for each in manifests for key in each.external_folders)])
    return located._replace(
        footprint=located.footprint and located.footprint._replace(external_folders=strays),
        knows_external_folders=True,
        is_denied=any(isinstance(each, AccessDenied) for each in faults),
        is_in_an_outage=not all(isinstance(each, NO_OUTAGE) for each in faults),
    )
