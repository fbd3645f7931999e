"""Which other tables may own files that this table's maintenance would delete."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from icelens.analysis.surroundings.incomplete_search import IncompleteSearch, merge_gaps
from icelens.iceberg.external_files import may_share_files
from icelens.iceberg.locations import Placement, comparable_key, key_past
from icelens.names import TableName

MAX_LISTED_OVERLAPS = 10
# Enough to name the first few of each kind, however many tables lie inside one at the warehouse's root.
MAX_CANDIDATES = 100
_FEW_FELLOWS = 4
MAX_WRITE_PATH_SHARERS = 10  # more than a table has write paths, so that one of them is another's


class Location(NamedTuple):
    """One folder that a table uses."""

    database: str
    table_name: str
    folder_key: str
    table_uuid: str | None = None
    is_write_path: bool = False  # it is not the table's `location`
    is_iceberg: bool = True
    left_at: datetime | None = None  # when the table left the listing or stopped using it, in the last 14 days
    is_external: bool = False  # the table does not declare it, but has files there

    @property
    def table(self) -> str:
        return f"{self.database}.{self.table_name}"

    @property
    def data_folder(self) -> str:
        return self.folder_key if self.is_write_path else f"{self.folder_key}data/"


class Footprint(NamedTuple):
    """Where one table lies, as folder keys."""

    name: TableName
    uuid: str | None
    location: str | None
    write_paths: Sequence[str] = ()
    external_folders: Sequence[str] = ()

    @classmethod
    def of(cls, name: TableName, placement: Placement, strays: Sequence[str] = ()) -> "Footprint":
        write_paths = [key for path in placement.write_locations if (key := comparable_key(path))]
        return cls(name, placement.comparable_uuid, comparable_key(placement.location), write_paths, strays)

    @classmethod
    def from_locations(cls, name: TableName, locations: Sequence[Location]) -> "Footprint":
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
        return [f"{self.location}data/", *self.write_paths] if self.location else list(self.write_paths)

    @property
    def file_folders(self) -> list[str]:
        return [*self.data_folders, *self.external_folders]

    def most_candidates_in(self, key: str) -> int:
        """A folder from which many tables have imported has one entry for each, and a few of them say enough."""
        return _FEW_FELLOWS if key.endswith("/*/") and not self.encloses(key) else MAX_CANDIDATES

    def enclosing_folders(self) -> set[str]:
        """Every folder that one of the file folders lies in, and those themselves."""
        return _with_parents(self.file_folders)

    @property
    def outside_strays(self) -> list[str]:
        return [key for key in self.external_folders if not self.encloses(key)]

    @property
    def outside_write_paths(self) -> list[str]:
        return [key for key in self.write_paths if not self.encloses(key)]

    def import_source_folders(self) -> set[str]:
        """Where a table would lie from which this one has imported files."""
        return _with_parents(self.outside_strays)

    def encloses(self, key: str) -> bool:
        return self.location is not None and key.startswith(self.location)

    def locations(self, is_iceberg: bool = True) -> Iterator[Location]:
        own = Location(self.name.database, self.name.name, self.location or "", self.uuid, is_iceberg=is_iceberg)
        if self.location:
            yield own
        yield from (own._replace(folder_key=key, is_write_path=True) for key in self.write_paths)
        yield from (own._replace(folder_key=key, is_write_path=True, is_external=True) for key in self.external_folders)


def _with_parents(keys: Iterable[str]) -> set[str]:
    folders = {key.removesuffix("*/") for key in keys}
    return {each for key in folders for each in accumulate(f"{part}/" for part in key.split("/")[:-1])}


class Alias(NamedTuple):
    """The same table in another catalog. The two pointers are equal, and move together."""

    catalog_key: str
    name: TableName
    is_listed: bool = True


class Neighbours(NamedTuple):
    """What a search of the other tables found."""

    candidates: list[Location]  # those that may overlap with the table, and perhaps others
    incomplete_search: IncompleteSearch | None
    listed_since: datetime | None  # the table itself, under this name
    aliases: Sequence[Alias] = ()
    listed_at: Mapping[str, datetime | None] = {}  # when a store last listed each catalog, by its key

    def joined(self, other: "Neighbours") -> "Neighbours":
        gap = merge_gaps(self.incomplete_search, other.incomplete_search)
        views = {view.name: view for view in (*self.aliases, *other.aliases)}
        return self._replace(
            candidates=self.candidates + other.candidates, incomplete_search=gap, aliases=list(views.values())
        )


class Overlaps(NamedTuple):
    """The names of other tables, a few of each kind."""

    same_uuid_or_location: list[str]  # with the same UUID or the same location, so that they may share every file
    inside: list[str]  # with a folder at or inside this table's location
    iceberg_inside: list[str]
    departed: list[str]  # that were inside, and may only be hidden from the listing
    departed_same_uuid: list[str]
    borrowers: list[str]  # with a folder that holds this table's own files
    departed_borrowers: list[str]  # that had one until lately
    fellow_borrowers: list[str]  # with files in a folder outside this table's locations where it has some too
    write_path_sharers: list[str]  # with a folder at or inside one of this table's write paths, now or until lately
    aliases: list[str]  # that are this very table


def find_overlaps(own: Footprint, neighbours: Neighbours) -> Overlaps:
    overlaps = Overlaps(*([] for _ in Overlaps._fields))
    overlaps.aliases.extend(str(view.name) for view in neighbours.aliases if view.is_listed)
    own_folders = [*own.data_folders, *filter(own.encloses, own.external_folders)]
    outside_write_paths = tuple(own.outside_write_paths)
    own_names = {(name.database, name.name) for name in (own.name, *(view.name for view in neighbours.aliases))}
    for other in sorted(neighbours.candidates, key=_nearest_first):
        if (other.database, other.table_name) in own_names:
            continue
        has_same_uuid = own.uuid is not None and other.table_uuid == own.uuid
        is_inside = own.encloses(other.folder_key)
        if other.left_at and has_same_uuid:
            # A name that left as this one came is this table before a rename. One that was listed beside it is not.
            if neighbours.listed_since is not None and neighbours.listed_since < other.left_at:
                _add(overlaps.departed_same_uuid, other)
            continue

        if not other.is_external and other.folder_key.startswith(outside_write_paths):
            _add(overlaps.write_path_sharers, other)
        if other.is_external:
            if any(may_share_files(other.folder_key, key) for key in own_folders):
                _add(overlaps.departed_borrowers if other.left_at else overlaps.borrowers, other)
            elif any(may_share_files(other.folder_key, key) for key in own.external_folders):
                _add(overlaps.fellow_borrowers, other)
        elif is_inside and not other.left_at and any(key.startswith(other.folder_key) for key in own_folders):
            _add(overlaps.borrowers, other)
        elif other.is_iceberg and not other.left_at:
            for key in own.outside_strays:
                if may_share_files(key, other.data_folder):
                    is_in_own_folder = key.startswith(tuple(own.write_paths))
                    _add(overlaps.borrowers if is_in_own_folder else overlaps.fellow_borrowers, other)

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


def _nearest_first(location: Location) -> tuple[str, str, str]:
    return location.folder_key, location.database, location.table_name


def _add(names: list[str], location: Location) -> None:
    if len(names) < MAX_LISTED_OVERLAPS and location.table not in names:
        names.append(location.table)


class LocationIndex:
    """Finds the candidates of each table of a whole fleet in memory, as the store's indexes do for one."""

    def __init__(self, locations: Sequence[Location]) -> None:
        self._all = _SortedLocations(locations)
        self._in_use = _SortedLocations(location for location in locations if not location.left_at)
        self._left = _SortedLocations(location for location in locations if location.left_at)
        self._strays = _SortedLocations(location for location in locations if location.is_external)
        self._declared = _SortedLocations(location for location in locations if not location.is_external)
        self._has_wide_strays = not all(key.endswith("/*/") for key in self._strays.keys)
        self._by_uuid: dict[str | None, list[Location]] = {}
        for location in locations:
            if location.table_uuid and not location.is_write_path:
                self._by_uuid.setdefault(location.table_uuid, []).append(location)

    def candidates(self, own: Footprint) -> list[Location]:
        found = self._by_uuid.get(own.uuid, [])[:MAX_CANDIDATES]
        if own.location:  # in the store's order, or the two would cut a crowd differently
            found += (self._in_use.within(own.location) + self._left.within(own.location))[:MAX_CANDIDATES]
        is_cut_off = len(found) >= MAX_CANDIDATES
        if self._strays.keys:
            for key in own.file_folders:
                found += self._strays.within(key, own.most_candidates_in(key))
        for key in own.outside_write_paths:
            found += self._declared.within(key, MAX_WRITE_PATH_SHARERS)
        for key in own.import_source_folders():
            found += self._all.at(key)
        if self._has_wide_strays or is_cut_off:  # or else these could find nothing new
            for key in own.enclosing_folders():
                found += (self._all if own.encloses(key) else self._strays).at(key)
        return found


class _SortedLocations:
    def __init__(self, locations: Iterable[Location]) -> None:
        self._locations = sorted(locations, key=_nearest_first)
        self.keys = [location.folder_key for location in self._locations]

    def within(self, key: str, most: int = MAX_CANDIDATES) -> list[Location]:
        return self._between(key, key_past(key), most)

    def at(self, key: str) -> list[Location]:
        return self._between(key, f"{key}\0", MAX_CANDIDATES)

    def _between(self, first_key: str, past_key: str, most: int) -> list[Location]:
        start = bisect_left(self.keys, first_key)
        end = bisect_left(self.keys, past_key, start, min(start + most, len(self.keys)))
        return self._locations[start:end]
