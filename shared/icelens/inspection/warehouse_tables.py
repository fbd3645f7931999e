"""Finds where the catalogs' tables lie for `icelens warehouse`, before it lists the buckets and again afterwards."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from icelens.analysis.storage.warehouse.claims import UnwatchedTable, key_of
from icelens.analysis.storage.warehouse.folders import FoundFolder
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import Deadline
from icelens.iceberg.locations import table_folder_of
from icelens.inspection.neighbour_search import list_catalogs_in_parallel
from icelens.inspection.parallel import for_each
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.table_folders import (
    TableFolders,
    find_all_folders,
    find_declared_folders,
    unwatched_tables,
    why_tables_are_missed,
)
from icelens.names import TableName
from icelens.settings import Options, Settings
from icelens.text import counted

_CONCURRENT_TABLES = 32

Tell = Callable[[str], None]  # takes a line about the progress. It is called often, and need not show every line
KnownFolders = Mapping[tuple[str, str, str], list[Location]]  # by a table's database, its name and its version


def find_table_folders(
    catalogs: Catalogs, listings: Sequence[Listing], known: KnownFolders, settings: Settings, tell: Tell
) -> dict[TableName, TableFolders]:
    """Reads where each listed table lies, unless that is known. Only a watched table's manifests are read."""
    tables = [table for listing in listings for table in listing.tables]
    found: dict[TableName, TableFolders] = {}

    def read(table: ListedTable, deadline: Deadline) -> None:
        name = table.name
        if table.pointer and (locations := known.get((name.database, name.name, table.pointer.version))):
            found[name] = TableFolders(locations, is_complete=True)
        else:
            find = find_all_folders if settings.watches(name.database) else find_declared_folders
            found[name] = find(catalogs.of(name), table, deadline)
        tell(f"Located {len(found):,} of {counted(len(tables), 'table')}.")

    for_each(tables, read, "Locating the tables", _CONCURRENT_TABLES)
    return {table.name: found[table.name] for table in tables}


class SecondLook(NamedTuple):
    """The tables that the first listing of the catalogs lacked, and that a walk may have taken for dropped."""

    tables: list[tuple[str, UnwatchedTable]]  # each with the key of one of its folders, sorted
    not_seen: str | None  # why a table of a watched catalog may still be missed, as a clause
    not_seen_elsewhere: str | None  # the same for the catalogs that are configured and not watched

    def corrected(self, folder: FoundFolder) -> FoundFolder:
        """Returns the folder, which is no dropped table if one of these tables lies in it, or may."""
        if folder.kind != "dropped_table":
            return folder
        key = key_of(folder.location)
        index = bisect_left(self.tables, (key,))
        if index < len(self.tables) and self.tables[index][0].startswith(key):
            return FoundFolder.of_table(folder.location, folder.tally, self.tables[index][1])
        return FoundFolder(folder.location, folder.tally) if self.not_seen else folder


def look_again(watched: Catalogs, first_listings: Sequence[Listing], settings: Settings) -> SecondLook:
    """Lists the catalogs again, with those that are configured and not watched, and locates the tables that are new.

    A rename or a registration writes no file, so a folder's times cannot show that its table came after the first
    listing, or slipped between two of its pages.
    """
    catalogs = watched.including_unwatched()
    asked = [each for each in catalogs if each in watched or not settings.excludes(each.names.prefix)]
    listings = list_catalogs_in_parallel(dict.fromkeys(asked, Options()))
    seen = {_identity_of(table) for listing in first_listings for table in listing.tables}
    tables = [table for listing in listings.values() for table in listing.tables if _identity_of(table) not in seen]
    located = for_each(
        tables,
        lambda table, deadline: find_declared_folders(catalogs.of(table.name), table, deadline),
        "Locating the new tables",
        _CONCURRENT_TABLES,
    )
    found = dict(zip((table.name for table in tables), located, strict=True))

    def why_missed(chosen: list[Listing]) -> str | None:
        names = [table.name for listing in chosen for table in listing.tables if table.name in found]
        return why_tables_are_missed(chosen, {name: found[name] for name in names})

    return SecondLook(
        sorted(unwatched_tables(list(listings.values()), located).items()),
        why_missed([listings[each] for each in watched]),
        why_missed([listing for each, listing in listings.items() if each not in watched]),
    )


def _identity_of(table: ListedTable) -> tuple[TableName, str | None]:
    """What changes in a table's entry of a listing if the table is renamed or moves, and not at a commit."""
    return table.name, table_folder_of(table.pointer.metadata_location) if table.pointer else None
