"""Caches on disk where a large catalog's tables lie, so that the next command need not read them all again.

The commands need those locations to find neighbours: other tables whose files a table's maintenance could delete.
"""

import hashlib
import os
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from icelens.analysis.surroundings.neighbours import Footprint, Location, LocationIndex
from icelens.clock import MINUTE_MS, to_millis, utc_now
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.config import CatalogConfig
from icelens.lake.locating import LocatedTable
from icelens.names import TableName

LIFETIME_MINUTES = 15  # no worse than a deployment in AWS, whose stored locations can be as old as this
_MIN_TABLES = 200  # a smaller catalog is read in a moment, and is not cached
_FORMAT_VERSION = 1


class _CachedLocation(msgspec.Struct, array_like=True):
    """One table's entry in the cache file."""

    located: LocatedTable
    read_ms: int  # when the table was read


class LocationCache:
    """The cache file of one catalog.

    The catalog's listing is never cached, so a table under a new name is never missed.
    """

    def __init__(self, config: CatalogConfig, listing: Listing) -> None:
        self._listing = listing
        identity = hashlib.blake2b(ascii([_FORMAT_VERSION, config.name, sorted(config.properties.items())]).encode())
        cache_home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
        self._path = cache_home / "icelens" / f"locations-{identity.hexdigest()[:32]}"
        self._is_enabled = len(listing.tables) >= _MIN_TABLES
        self._entries: dict[TableName, _CachedLocation] = {}

    def load(self, subjects: Collection[LocatedTable]) -> tuple[dict[TableName, LocatedTable], int]:
        """Return the cached locations that are still valid, and how many of those the listing could not confirm.

        A listing confirms an entry by naming the same metadata file, but not every catalog's listing names one.
        `subjects` are the tables whose neighbours are wanted. Their likely neighbours are left out, to be read again.
        """
        if not self._is_enabled:
            return {}, 0
        stored = self._read_file()
        footprints = [each.footprint for each in subjects if each.footprint]
        to_read_again = self._possible_neighbours(stored, footprints)
        for listed in self._listing.tables:
            entry = stored.get(listed.name)
            if entry and listed.name not in to_read_again and _is_still_valid(entry, listed):
                self._entries[listed.name] = entry
        unconfirmed_count = sum(each.name in self._entries and not each.pointer for each in self._listing.tables)
        return {name: entry.located for name, entry in self._entries.items()}, unconfirmed_count

    def save(self, fresh: Mapping[TableName, LocatedTable]) -> None:
        """Write the entries that were loaded, and the newly read tables whose metadata could be parsed.

        A cache folder that cannot be written is no error: it only costs the next command time.
        """
        if not (self._is_enabled and fresh):
            return
        now_ms = to_millis(utc_now())
        complete = [_CachedLocation(each, now_ms) for each in fresh.values() if each.footprint and each.footprint.uuid]
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as file:
                file.write(msgspec.msgpack.encode([*self._entries.values(), *complete]))
            Path(file.name).replace(self._path)

    def _read_file(self) -> dict[TableName, _CachedLocation]:
        try:
            entries = msgspec.msgpack.decode(self._path.read_bytes(), type=list[_CachedLocation])
        except (OSError, msgspec.DecodeError):
            return {}
        return {entry.located.footprint.name: entry for entry in entries if entry.located.footprint}

    def _possible_neighbours(
        self, stored: Mapping[TableName, _CachedLocation], footprints: list[Footprint]
    ) -> set[TableName]:
        """The cached tables whose folders overlapped with those in `footprints`, or that have the same table name.

        The name counts because a table that has been registered as a copy since it was cached probably has the
        original's name.
        """
        places: list[Location] = []
        for entry in stored.values():
            if entry.located.footprint:
                places += entry.located.footprint.locations()
        index = LocationIndex(places)
        near = {(place.database, place.table_name) for own in footprints for place in index.candidates(own)}
        names = {own.name.name.lower() for own in footprints}
        return {name for name in stored if (name.database, name.name) in near or name.name.lower() in names}


def _is_still_valid(entry: _CachedLocation, listed: ListedTable) -> bool:
    """Whether an entry can be used: by its metadata file if the listing names one, and otherwise by its age."""
    if listed.pointer:
        return listed.pointer.metadata_location == entry.located.metadata_location
    return 0 <= to_millis(utc_now()) - entry.read_ms < LIFETIME_MINUTES * MINUTE_MS
