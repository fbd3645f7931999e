"""Says which folders belong to tables, and so which of them a walk of the buckets must enter.

Folders are compared by their *keys*, which have one spelling of the scheme, single slashes, and a slash at the end.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from os.path import commonpath, dirname
from typing import NamedTuple, TypeVar

from icelens.analysis.surroundings.neighbours import Location
from icelens.iceberg.locations import Placement, bucket_of, comparable_key
from icelens.text import printable

T = TypeVar("T")

_DIRECT_FILES = "*/"  # how a key ends if it stands for the files directly in a folder, and not for its subfolders
_SHORTENED_LENGTH = 400  # so many characters fit in an index of the store, however they are encoded


class UnwatchedTable(NamedTuple):
    """A table that a catalog lists and IceLens does not watch: it is not Iceberg, or its database is left out."""

    name: str
    is_iceberg: bool


class FolderSet:
    """Some folders, without those that lie inside another of them. Each must end in a slash."""

    def __init__(self, folders: Iterable[str]) -> None:
        self.outermost: list[str] = []
        for folder in sorted(folders):
            if not (self.outermost and folder.startswith(self.outermost[-1])):
                self.outermost.append(folder)

    def around(self, folder: str) -> str | None:
        """The member that is this folder or encloses it, if there is one."""
        index = bisect_right(self.outermost, folder)
        return self.outermost[index - 1] if index and folder.startswith(self.outermost[index - 1]) else None

    def has_any_within(self, folder: str) -> bool:
        """Whether a member is this folder or lies inside it."""
        index = bisect_left(self.outermost, folder)
        return index < len(self.outermost) and self.outermost[index].startswith(folder)


class Claims:
    """The folders that the catalogs' tables use."""

    def __init__(self, watched: Sequence[Location], unwatched: Mapping[str, UnwatchedTable]) -> None:
        """`watched` has the watched tables' locations, write paths and imported folders. `unwatched` is by key."""
        self.unwatched = unwatched
        self.locations = FolderSet(each.folder_key for each in watched if not each.is_write_path)
        self._tables = {each.folder_key: each.table for each in watched}
        self._claimed = FolderSet(self._tables)

    def owner_of(self, key: str) -> str | None:
        """A watched table that claims all of this folder."""
        claimed = self._claimed.around(key)
        return self._tables[claimed] if claimed else None

    def has_claims_within(self, key: str) -> bool:
        return self._claimed.has_any_within(key)

    def claims_loose_files(self, key: str) -> bool:
        """Whether a watched table has imported files that lie directly in this folder."""
        return key + _DIRECT_FILES in self._tables

    def hides_tables(self, key: str) -> bool:
        """Whether a claimed folder is no table's location, but has tables in it, as a shared write path may.

        Dropped tables may then lie there too, and neither a walk nor a table's own listing counts them.
        """
        return self.locations.has_any_within(key) and not self.locations.around(key)

    def unwatched_around(self, key: str) -> UnwatchedTable | None:
        return nearest_around(key, self.unwatched)


def key_of(folder: str) -> str:
    """The key of a listed folder. One that is too long to be a table's gets the start of its name."""
    return comparable_key(folder) or printable(folder)[:_SHORTENED_LENGTH]


def nearest_around(key: str, by_key: Mapping[str, T]) -> T | None:
    """The entry for this folder, or else for the nearest folder that encloses it."""
    while key and key not in by_key:
        key = key[: key.rfind("/", 0, -1) + 1]
    return by_key.get(key)


def pointer_claim(table: Location, metadata_location: str) -> list[Location]:
    """The claim on the folder of a table's current metadata file, if that lies outside the table's location."""
    key = comparable_key(metadata_location.rpartition("/")[0])
    if key is None or key.startswith(table.folder_key):
        return []
    return [table._replace(folder_key=key + _DIRECT_FILES, is_write_path=True, is_external=True)]


def default_roots(locations: Iterable[str]) -> list[str]:
    """Where to walk if nobody says: the buckets of the tables at these keys, and the local tables' common parent."""
    roots = set()
    parents = set()
    for key in locations:
        if key.startswith("/"):
            parents.add(dirname(key.rstrip("/")))  # noqa: PTH120
        elif key.startswith("s3://") and not Placement(None, key).is_in_a_table_bucket:
            roots.add(f"s3://{bucket_of(key)}/")
    if parents and (common := commonpath(parents)) != "/":  # tables on two disks are no reason to list every disk
        parents = {common}
    return FolderSet(roots | {f"{parent}/" for parent in parents if parent != "/"}).outermost
