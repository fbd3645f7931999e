"""Reads from the catalogs which folders their tables use, so that a walk of the buckets knows whose each folder is."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import chain, repeat
from typing import NamedTuple

from icelens.analysis.storage.warehouse.claims import UnwatchedTable, pointer_claim
from icelens.analysis.surroundings.neighbours import Footprint, Location
from icelens.clock import Deadline
from icelens.errors import IceLensError, MissingObject
from icelens.iceberg.external_files import folders_outside, merge_folders
from icelens.iceberg.locations import comparable_key
from icelens.iceberg.metadata import TableMetadata, count_in
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.iceberg.storage.storage_log import StorageLog
from icelens.lake.accounting import Accountant
from icelens.lake.catalogs.base import ListedTable, Listing, TableSource, open_listed
from icelens.lake.locating import locate
from icelens.lake.warehouse import with_local_spellings
from icelens.names import TableName
from icelens.text import listed

_MANY_FILES = 20_000
_MANY_SNAPSHOTS = 100
_LARGE_TABLE_TURNS = threading.Semaphore(2)  # many small tables are read at once, but only this many large ones


class TableFolders(NamedTuple):
    """The folders of one Iceberg table."""

    locations: list[Location]
    is_complete: bool  # false if the table could not be read, and so may have files anywhere


def find_declared_folders(catalog: TableSource, table: ListedTable, deadline: Deadline) -> TableFolders:
    """Finds a table's location and write paths, from its metadata file alone."""
    located = locate(catalog, table, deadline)
    if located.footprint is None:
        return TableFolders([], is_complete=False)
    is_complete = located.metadata_location is not None
    return TableFolders(_locations_of(located.footprint, located.metadata_location), is_complete)


def find_all_folders(catalog: TableSource, table: ListedTable, deadline: Deadline) -> TableFolders:
    """Finds a table's location and write paths, and the other folders in which it has files or manifests.

    It reads the current snapshot, or all of them if the table may have imported files or shows that it has moved.
    """
    shows_other_folders = True  # until its metadata has been read
    try:
        opened = open_listed(catalog, table, deadline)
        opened = opened._replace(document=opened.read_document(deadline))
        metadata = opened.read_metadata(deadline)
        lists = [snapshot.manifest_list for snapshot in metadata.snapshots.values() if snapshot.manifest_list]
        has_moved = bool(folders_outside(metadata.placement, [*lists, *metadata.read_earlier_files()]))
        reads_all = shows_other_folders = has_moved or NAME_MAPPING_KEY in metadata.properties
        versions = chain([opened], (catalog.open_table(name, deadline) for name in repeat(table.name)))
        accountant = Accountant(versions.__next__, StorageLog, lambda *_: None, current_snapshot_only=not reads_all)
        with _LARGE_TABLE_TURNS if _is_large(metadata, reads_all) else nullcontext():
            log = accountant.account(deadline).log
        external_folders = merge_folders(key for manifest in log.manifests for key in manifest.external_folders)
        manifest_folders = folders_outside(log.placement, [*lists, *(manifest.path for manifest in log.manifests)])
        footprint = Footprint.of(table.name, log.placement, [*external_folders, *manifest_folders])
        return TableFolders(_locations_of(footprint, opened.pointer.metadata_location), is_complete=True)
    except IceLensError as error:
        # A manifest that is gone stays gone, and one such table must not hide every dropped table for good.
        is_located = isinstance(error, MissingObject) and not shows_other_folders
    declared = find_declared_folders(catalog, table, deadline)
    return declared._replace(is_complete=declared.is_complete and is_located)


def _is_large(metadata: TableMetadata, reads_all: bool) -> bool:
    """Whether reading the table's manifests may take much memory."""
    snapshot = metadata.current_snapshot
    file_count = (snapshot and count_in(snapshot.read_summary(), "total-data-files")) or 0
    return file_count > _MANY_FILES or (reads_all and len(metadata.snapshots) > _MANY_SNAPSHOTS)


def _locations_of(footprint: Footprint, metadata_location: str | None) -> list[Location]:
    locations = list(footprint.locations())
    if footprint.location and metadata_location:
        locations += pointer_claim(locations[0], metadata_location)
    return locations


def unwatched_tables(listings: Sequence[Listing], left_out: Sequence[TableFolders]) -> dict[str, UnwatchedTable]:
    """The tables that the catalogs have and IceLens does not watch, by the key of each of their folders.

    `left_out` has the folders of the Iceberg tables in the databases that the settings leave out.
    """
    locations = [each for folders in left_out for each in folders.locations]
    for other in (other for listing in listings for other in listing.others):
        if key := comparable_key(other.location):
            locations.append(Location(other.name.database, other.name.name, key, is_iceberg=other.is_iceberg))
    return {
        each.folder_key.removesuffix("*/"): UnwatchedTable(each.table, each.is_iceberg)
        for each in with_local_spellings(locations)
    }


def why_tables_are_missed(listings: Sequence[Listing], found: Mapping[TableName, TableFolders]) -> str | None:
    """Why a catalog may have a table in a folder that is not known to be one, as a clause. None if it cannot."""
    reasons = [listing.why_incomplete for listing in listings if listing.why_incomplete]
    unread = [str(name) for name, folders in found.items() if not folders.is_complete]
    unread += [str(other.name) for listing in listings for other in listing.others if not other.location]
    if unread:
        reasons.append(f"{listed(sorted(unread))} could not be read")
    return ", and ".join(reasons) or None
