"""Finds which folders a table uses, so that a command can tell whether two tables share files.

A deployment in AWS has this in its Postgres database. A command that has no such database reads it from the tables
themselves, with these functions.
"""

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
    """Where one table's files lie, as far as that could be found out."""

    footprint: Footprint | None  # its UUID and folders. None if nothing shows where it lies
    may_have_imported: bool = False  # it has a name mapping, as after add_files or migrate, or an outage hides that
    knows_external_folders: bool = False  # no more need be read, or can be, to find its files outside its data folders
    is_denied: bool = False  # access to its manifests was denied
    metadata_location: str | None = None  # the metadata file that was read
    is_in_an_outage: bool = False  # a time-out, throttling or a server error kept it from being read


def locate(catalog: TableSource, listed: ListedTable, deadline: Deadline) -> LocatedTable:
    """Finds a table's location and write paths, reading only its metadata.json."""
    progress = ReadProgress(listed.pointer)
    try:
        opened = open_listed(catalog, listed, deadline)
        progress.pointer = opened.pointer
        progress.document = opened.read_document(deadline)
    except IceLensError as error:
        return locate_from_progress(listed, progress, error)
    return locate_from_progress(listed, progress, None)


def locate_from_progress(listed: ListedTable, progress: ReadProgress, error: Exception | None) -> LocatedTable:
    """Locates a table from a read that may have stopped early with `error`.

    It uses the metadata if that was read. Otherwise it uses the location in the catalog's listing, or guesses one from
    the metadata file's path.
    """
    placement = progress.placement()
    if placement is None:
        location = listed.location or progress.guessed_location()
        footprint = None if location is None else Footprint.of(listed.name, Placement(None, location))
        if error is None or isinstance(error, NO_OUTAGE):
            return LocatedTable(footprint)
        # The outage hides the table's UUID, write paths and name mapping, so it may use any other table's files.
        return LocatedTable(footprint, may_have_imported=True, knows_external_folders=True, is_in_an_outage=True)
    return LocatedTable(
        Footprint.of(listed.name, placement),
        may_have_imported=NAME_MAPPING_KEY in progress.property_keys(),
        metadata_location=progress.pointer.metadata_location if progress.pointer else None,
    )


def find_external_folders(
    catalog: TableSource, listed: ListedTable, located: LocatedTable, deadline: Deadline
) -> LocatedTable:
    """Adds to `located` the folders outside the table's data folders in which it has files.

    It reads the current snapshot's manifests, or those of all snapshots if the table may have imported files.
    """
    analysis = StorageAnalysis(lambda: open_listed(catalog, listed, deadline), catalog, deadline)
    errors: list[IceLensError] = []  # what was read before an error still counts
    importable: list[str] = []  # a write.data.path outside the location, where imported files look like its own
    try:
        if located.may_have_imported:
            analysis.account()
    except IceLensError as error:
        errors.append(error)
    try:
        metadata = analysis.read_current().metadata
        if located.may_have_imported:
            importable = importable_folders(metadata.location, metadata.properties)
    except IceLensError as error:
        errors.append(error)

    manifests = analysis.log.manifests if analysis.log else []
    in_manifests = [key for manifest in manifests for key in manifest.external_folders]
    external_folders = merge_folders([*importable, *in_manifests])
    return located._replace(
        footprint=located.footprint and located.footprint._replace(external_folders=external_folders),
        knows_external_folders=True,
        is_denied=any(isinstance(each, AccessDenied) for each in errors),
        is_in_an_outage=not all(isinstance(each, NO_OUTAGE) for each in errors),
    )
