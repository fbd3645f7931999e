"""Finds a table's *neighbours*: the other tables whose files its maintenance could delete.

Tables are compared by the folders that they use. Those are a table's location, its *write paths*, which properties such
as `write.data.path` declare, and the folders of its *external* files, which lie outside its data folders, as imported
files do. A folder is given as a *key*, a normalized path. The key `s3://b/t/` stands for every file below that folder,
and `s3://b/t/*/` only for the files directly in it.

*Outside*, in a name, means not under the table's location. An external file need not be outside: it may lie in
`s3://b/t/old/` while the data folder is `s3://b/t/data/`.

There are two steps. The store (IceLens's database), or a `LocationIndex`, picks the *candidates*: a limited number of
folders that may overlap with the table's. `find_overlaps` then classifies their tables by how they overlap.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from icelens.analysis.surroundings.incomplete_search import IncompleteSearch, merge_incomplete
from icelens.iceberg.external_files import may_share_files
from icelens.iceberg.locations import Placement, comparable_key, key_past
from icelens.names import TableName

MAX_LISTED_OVERLAPS = 10  # how many tables of each kind `Overlaps` names
# The most candidates that one look-up returns. A table at the warehouse's root has all the others inside it, and this
# is enough to name the first few of each kind.
MAX_CANDIDATES = 100
_MAX_OTHER_IMPORTERS = 4  # how many candidates to take from one outside folder that tables have imported from
# How many candidates to take from a write path. A table has fewer write paths, so its own cannot fill the limit.
MAX_WRITE_PATH_SHARERS = 10


class Location(NamedTuple):
    """One folder that a table uses, or has used in the last 14 days."""

    database: str
    table_name: str
    folder_key: str
    table_uuid: str | None = None
    is_write_path: bool = False  # true for any folder but the table's `location`
    is_iceberg: bool = True  # false for a table of another format
    left_at: datetime | None = None  # when the table left the catalog's listing, or stopped using this folder
    is_external: bool = False  # the table does not declare this folder, but has files there

    @property
    def table(self) -> str:
        return f"{self.database}.{self.table_name}"

    @property
    def data_folder(self) -> str:
        """The key of the folder with the data files: `data/` under a table's location, or else this folder itself."""
        return self.folder_key if self.is_write_path else f"{self.folder_key}data/"


class Footprint(NamedTuple):
    """All the folders that one table uses, as keys."""

    name: TableName
    uuid: str | None
    location: str | None
    write_paths: Sequence[str] = ()
    external_folders: Sequence[str] = ()

    @classmethod
    def of(cls, name: TableName, placement: Placement, external_folders: Sequence[str] = ()) -> "Footprint":
        """Build a footprint from the UUID, location and write paths in a table's metadata."""
        write_paths = [key for path in placement.write_locations if (key := comparable_key(path))]
        return cls(name, placement.comparable_uuid, comparable_key(placement.location), write_paths, external_folders)

    @classmethod
    def from_locations(cls, name: TableName, locations: Sequence[Location]) -> "Footprint":
        """Build a footprint from one table's folders. This is the reverse of `locations`."""
        location = next((each for each in locations if not each.is_write_path), None)
        return cls(
            name=name,
            uuid=location.table_uuid if location else None,
            location=location.folder_key if location else None,
            write_paths=[each.folder_key for each in locations if each.is_write_path and not each.is_external],
            external_folders=[each.folder_key for each in locations if each.is_external],
        )

    @property
    def data_folders(self) -> list[str]:
        """The folders that the table's writers put files in: `data/` under its location, and its write paths."""
        return [f"{self.location}data/", *self.write_paths] if self.location else list(self.write_paths)

    @property
    def file_folders(self) -> list[str]:
        """The data folders, and the folders of the external files."""
        return [*self.data_folders, *self.external_folders]

    def most_candidates_in(self, key: str) -> int:
        """How many candidates to take from one of the file folders.

        A folder from which many tables have imported has one entry for each, and a few of them are evidence enough.
        """
        return _MAX_OTHER_IMPORTERS if key.endswith("/*/") and not self.encloses(key) else MAX_CANDIDATES

    def enclosing_folders(self) -> set[str]:
        """Every folder that one of the file folders lies in, and those themselves."""
        return _with_parents(self.file_folders)

    @property
    def outside_external_folders(self) -> list[str]:
        """The folders of external files that are not under the table's location."""
        return [key for key in self.external_folders if not self.encloses(key)]

    @property
    def outside_write_paths(self) -> list[str]:
        """The write paths that are not under the table's location."""
        return [key for key in self.write_paths if not self.encloses(key)]

    def import_source_folders(self) -> set[str]:
        """The possible locations of a table from which this one has imported files."""
        return _with_parents(self.outside_external_folders)

    def encloses(self, key: str) -> bool:
        """Whether a folder is the table's location, or lies under it."""
        return self.location is not None and key.startswith(self.location)

    def locations(self, is_iceberg: bool = True) -> Iterator[Location]:
        """Yield each of the table's folders, in the form in which other tables' searches find it."""
        own = Location(self.name.database, self.name.name, self.location or "", self.uuid, is_iceberg=is_iceberg)
        if self.location:
            yield own
        yield from (own._replace(folder_key=key, is_write_path=True) for key in self.write_paths)
        yield from (own._replace(folder_key=key, is_write_path=True, is_external=True) for key in self.external_folders)


def _with_parents(keys: Iterable[str]) -> set[str]:
    """These folders and all that they lie in. For `a/b/*/`, that is `a/b/` and `a/`."""
    folders = {key.removesuffix("*/") for key in keys}
    return {each for key in folders for each in accumulate(f"{part}/" for part in key.split("/")[:-1])}


class Alias(NamedTuple):
    """A name under which another catalog shows the same table. Both point to one metadata file, after every commit."""

    catalog_key: str  # IceLens's label for that catalog, which is empty for the main one
    name: TableName
    is_listed: bool = True  # false once that name has left its catalog's listing


class Neighbours(NamedTuple):
    """What a search of the other tables found near one table."""

    candidates: list[Location]  # the folders that may overlap with the table's, and perhaps others
    incomplete_search: IncompleteSearch | None  # why the search may have missed a table. None if it was complete
    listed_since: datetime | None  # since when the catalog has listed the table itself under this name, if known
    aliases: Sequence[Alias] = ()
    listed_at: Mapping[str, datetime | None] = {}  # when the store last listed each catalog, by its key

    def joined(self, other: "Neighbours") -> "Neighbours":
        """The results of this search and another together."""
        aliases_by_name = {alias.name: alias for alias in (*self.aliases, *other.aliases)}
        return self._replace(
            candidates=self.candidates + other.candidates,
            incomplete_search=merge_incomplete(self.incomplete_search, other.incomplete_search),
            aliases=list(aliases_by_name.values()),
        )


class Overlaps(NamedTuple):
    """The names of the other tables that overlap with one table, by kind of overlap. Each list has only the first few.

    A *departed* table left the catalog's listing, or stopped using the folder, in the last 14 days. It may only be
    hidden from IceLens, so its files still count.
    """

    same_uuid_or_location: list[str]  # tables that may share every file with this one
    inside: list[str]  # tables with a folder at or inside this table's location
    iceberg_inside: list[str]  # the Iceberg tables among `inside`
    departed: list[str]  # departed tables that were inside
    departed_same_uuid: list[str]  # departed tables with this table's UUID
    borrowers: list[str]  # tables that use a folder with this table's own files, and so may reference them
    departed_borrowers: list[str]  # departed tables that used such a folder
    other_importers: list[str]  # tables with files in a folder where this table has external files
    write_path_sharers: list[str]  # tables, departed or not, with a folder at or inside one of this table's write paths
    aliases: list[str]  # this very table's names in other catalogs


def find_overlaps(own: Footprint, neighbours: Neighbours) -> Overlaps:
    """Classify the candidates' tables by how they overlap with a table. One table can be of several kinds."""
    overlaps = Overlaps(*([] for _ in Overlaps._fields))
    overlaps.aliases.extend(str(alias.name) for alias in neighbours.aliases if alias.is_listed)
    own_folders = [*own.data_folders, *filter(own.encloses, own.external_folders)]
    outside_write_paths = tuple(own.outside_write_paths)
    own_names = {(name.database, name.name) for name in (own.name, *(alias.name for alias in neighbours.aliases))}
    for other in sorted(neighbours.candidates, key=_sort_key):
        if (other.database, other.table_name) in own_names:
            continue
        has_same_uuid = own.uuid is not None and other.table_uuid == own.uuid
        is_inside = own.encloses(other.folder_key)
        if other.left_at and has_same_uuid:
            # If the other name left before this one was listed, it is just this table's name before a rename. If both
            # were listed at once, it is a second table.
            if neighbours.listed_since is not None and neighbours.listed_since < other.left_at:
                _add(overlaps.departed_same_uuid, other)
            continue

        if not other.is_external and other.folder_key.startswith(outside_write_paths):
            _add(overlaps.write_path_sharers, other)

        # May the two tables reference the same files?
        if other.is_external:  # the other table has files here that it may have imported
            if any(may_share_files(other.folder_key, key) for key in own_folders):
                _add(overlaps.departed_borrowers if other.left_at else overlaps.borrowers, other)
            elif any(may_share_files(other.folder_key, key) for key in own.external_folders):
                _add(overlaps.other_importers, other)
        elif is_inside and not other.left_at and any(key.startswith(other.folder_key) for key in own_folders):
            _add(overlaps.borrowers, other)  # its folder is in this table's location, and has this table's files
        elif other.is_iceberg and not other.left_at:  # this table may have imported the other's files
            for key in own.outside_external_folders:
                if may_share_files(key, other.data_folder):
                    is_in_own_folder = key.startswith(tuple(own.write_paths))
                    _add(overlaps.borrowers if is_in_own_folder else overlaps.other_importers, other)

        # Does the other table lie at or inside this one's location?
        if other.left_at:
            if is_inside:
                _add(overlaps.departed, other)
            continue
        if has_same_uuid or (other.folder_key == own.location and not other.is_write_path):
            _add(overlaps.same_uuid_or_location, other)
        if is_inside:
            _add(overlaps.inside, other)
        if is_inside and other.is_iceberg:
            _add(overlaps.iceberg_inside, other)
    return Overlaps(*map(sorted, overlaps))


def _sort_key(location: Location) -> tuple[str, str, str]:
    return location.folder_key, location.database, location.table_name


def _add(names: list[str], location: Location) -> None:
    """Add a folder's table to a list, unless the list has it already or is full."""
    if len(names) < MAX_LISTED_OVERLAPS and location.table not in names:
        names.append(location.table)


class LocationIndex:
    """An in-memory index of all tables' folders. It finds a table's candidates as the store's SQL query does."""

    def __init__(self, locations: Sequence[Location]) -> None:
        self._all = _SortedLocations(locations)
        self._in_use = _SortedLocations(location for location in locations if not location.left_at)
        self._departed = _SortedLocations(location for location in locations if location.left_at)
        self._external = _SortedLocations(location for location in locations if location.is_external)
        self._declared = _SortedLocations(location for location in locations if not location.is_external)
        # Whether some key of external files covers a whole tree of folders, and not only the files directly in one.
        self._has_recursive_keys = not all(key.endswith("/*/") for key in self._external.keys)
        self._by_uuid: dict[str | None, list[Location]] = {}
        for location in locations:
            if location.table_uuid and not location.is_write_path:
                self._by_uuid.setdefault(location.table_uuid, []).append(location)

    def candidates(self, own: Footprint) -> list[Location]:
        """The folders that may overlap with a table's. Each kind has its own limit, so that none can hide another."""
        found = self._by_uuid.get(own.uuid, [])[:MAX_CANDIDATES]
        if own.location:  # in the store's order, so that both keep the same folders when they reach the limit
            found += (self._in_use.within(own.location) + self._departed.within(own.location))[:MAX_CANDIDATES]
        is_cut_off = len(found) >= MAX_CANDIDATES
        if self._external.keys:
            for key in own.file_folders:
                found += self._external.within(key, own.most_candidates_in(key))
        for key in own.outside_write_paths:
            found += self._declared.within(key, MAX_WRITE_PATH_SHARERS)
        for key in own.import_source_folders():
            found += self._all.at(key)
        if self._has_recursive_keys or is_cut_off:  # otherwise this step could find nothing new
            for key in own.enclosing_folders():
                found += (self._all if own.encloses(key) else self._external).at(key)
        return found


class _SortedLocations:
    """Folders in order of their keys, so that those at or under one folder are found by a binary search."""

    def __init__(self, locations: Iterable[Location]) -> None:
        self._locations = sorted(locations, key=_sort_key)
        self.keys = [location.folder_key for location in self._locations]

    def within(self, key: str, most: int = MAX_CANDIDATES) -> list[Location]:
        """The first `most` entries for this folder and for those under it."""
        return self._between(key, key_past(key), most)

    def at(self, key: str) -> list[Location]:
        """The first entries for exactly this folder."""
        return self._between(key, f"{key}\0", MAX_CANDIDATES)

    def _between(self, first_key: str, past_key: str, most: int) -> list[Location]:
        start = bisect_left(self.keys, first_key)
        end = bisect_left(self.keys, past_key, start, min(start + most, len(self.keys)))
        return self._locations[start:end]
