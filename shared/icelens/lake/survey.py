"""Finds where a catalog's tables lie, for the commands that have no store to ask."""

from contextlib import suppress
from typing import NamedTuple

from icelens.analysis.facts.metadata import NAME_MAPPING_KEY
from icelens.analysis.surroundings.neighbours import Footprint
from icelens.clock import Deadline
from icelens.errors import OUT_OF_REACH, IceLensError
from icelens.iceberg.locations import Placement
from icelens.iceberg.strays import importable_folders, merge_folders
from icelens.lake.catalogs.base import ListedTable, OpenedTable, TableSource
from icelens.lake.reader import Progress
from icelens.lake.storage_visit import StorageVisit


class Located(NamedTuple):
    footprint: Footprint | None  # None if nothing shows where the table lies
    may_have_imported: bool = False
    knows_strays: bool = False
    is_unread_importer: bool = False
    metadata_location: str | None = None


def locate(catalog: TableSource, listed: ListedTable, deadline: Deadline) -> Located:
    """Reads metadata.json alone."""
    progress = Progress(listed.pointer)
    with suppress(IceLensError):
        opened = _open(catalog, listed, deadline)
        progress.pointer = opened.pointer
        progress.document = opened.read_document(deadline)
    return locate_unread(listed, progress)


def locate_unread(listed: ListedTable, progress: Progress) -> Located:
    """Goes by as much of the metadata as was read, or else by the catalog's word or the pointer's folder."""
    placement = progress.placement()
    if placement is None:
        location = listed.location or progress.guessed_location()
        if location is None:
            return Located(None)
        return Located(Footprint.of(listed.name, Placement(None, location)))
    return Located(
        Footprint.of(listed.name, placement),
        may_have_imported=NAME_MAPPING_KEY in progress.property_keys(),
        metadata_location=progress.pointer.metadata_location if progress.pointer else None,
    )


def find_strays(catalog: TableSource, listed: ListedTable, located: Located, deadline: Deadline) -> Located:
    """Reads the current manifests, and for a table that may have imported files those of all its snapshots."""
    visit = StorageVisit(lambda: _open(catalog, listed, deadline), catalog, deadline)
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
    strays = merge_folders([*importable, *(key for each in manifests for key in each.stray_folders)])
    return located._replace(
        footprint=located.footprint and located.footprint._replace(strays=strays),
        knows_strays=True,
        is_unread_importer=located.may_have_imported and any(isinstance(each, OUT_OF_REACH) for each in faults),
    )


def _open(catalog: TableSource, listed: ListedTable, deadline: Deadline) -> OpenedTable:
    return catalog.open_pointer(listed.pointer) if listed.pointer else catalog.open_table(listed.name, deadline)
