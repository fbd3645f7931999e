"""Where a large catalog's tables lay at an earlier command, so that the next need not read them all again."""

import hashlib
import os
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from icelens.analysis.surroundings.neighbours import Footprint, LocationIndex
from icelens.clock import MINUTE_MS, to_millis, utc_now
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.config import CatalogConfig
from icelens.lake.locating import LocatedTable
from icelens.names import TableName

LIFETIME_MINUTES = 15  # a deployment's knowledge can be as old
_LEAST_TABLES = 200  # fewer are read in a moment
_FORMAT = 1


class _Entry(msgspec.Struct, array_like=True):
    located: LocatedTable
    read_ms: int


class LocationCache:
    """The listing is always fresh, so a table under a new name is never missed."""

    def __init__(self, config: CatalogConfig, listing: Listing) -> None:
        self._listing = listing
        identity = hashlib.blake2b(ascii([_FORMAT, config.name, sorted(config.properties.items())]).encode())
        cache_home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
        self._path = cache_home / "icelens" / f"locations-{identity.hexdigest()[:32]}"
        self._is_worth_it = len(listing.tables) >= _LEAST_TABLES
        self._entries: dict[TableName, _Entry] = {}

    def recall(self, asked_about: Collection[LocatedTable]) -> tuple[dict[TableName, LocatedTable], int]:
        """What still serves, and how much of that no pointer confirms."""
        if not self._is_worth_it:
            return {}, 0
        stored = self._load()
        footprints = [each.footprint for each in asked_about if each.footprint]
        suspects = self._suspects(stored, footprints)
        for listed in self._listing.tables:
            entry = stored.get(listed.name)
            if entry and listed.name not in suspects and _still_serves(entry, listed):
                self._entries[listed.name] = entry
        unconfirmed_count = sum(each.name in self._entries and not each.pointer for each in self._listing.tables)
        return {name: entry.located for name, entry in self._entries.items()}, unconfirmed_count

    def keep(self, fresh: Mapping[TableName, LocatedTable]) -> None:
        """Only what was read whole. A folder that cannot be written costs the next command time, and no more."""
        if not (self._is_worth_it and fresh):
            return
        now_ms = to_millis(utc_now())
        whole = [_Entry(each, now_ms) for each in fresh.values() if each.footprint and each.footprint.uuid]
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as file:
                file.write(msgspec.msgpack.encode([*self._entries.values(), *whole]))
            Path(file.name).replace(self._path)

    def _load(self) -> dict[TableName, _Entry]:
        try:
            entries = msgspec.msgpack.decode(self._path.read_bytes(), type=list[_Entry])
        except (OSError, msgspec.DecodeError):
            return {}
        return {entry.located.footprint.name: entry for entry in entries if entry.located.footprint}

    def _suspects(self, stored: Mapping[TableName, _Entry], footprints: list[Footprint]) -> set[TableName]:
        """Those that overlapped with a table asked about, or have its name, as a copy that is registered anew would."""
        places = [place for entry in stored.values() if (each := entry.located.footprint) for place in each.locations()]
        index = LocationIndex(places)
        near = {(place.database, place.table_name) for own in footprints for place in index.candidates(own)}
        names = {own.name.name.lower() for own in footprints}
        return {name for name in stored if (name.database, name.name) in near or name.name.lower() in names}


def _still_serves(entry: _Entry, listed: ListedTable) -> bool:
    if listed.pointer:
        return listed.pointer.metadata_location == entry.located.metadata_location
    return 0 <= to_millis(utc_now()) - entry.read_ms < LIFETIME_MINUTES * MINUTE_MS
