"""Sorts the files in a table's location as Spark's remove_orphan_files does, and names those that are foreign."""

import re
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct, field

from icelens.clock import DAY_MS, LAST_MS, to_millis
from icelens.iceberg.locations import ListedFile, Placement, comparable_key
from icelens.iceberg.metadata import TableMetadata

ORPHAN_AGE_MS = 3 * DAY_MS
_SAMPLE_SIZE = 5
_METADATA_ENDINGS = (".metadata.json", ".metadata.json.gz", ".metadata.json.zst", ".metadata.json.zstd")
_ICEBERG_ENDINGS = (".parquet", ".orc", ".avro", ".puffin", ".stats", ".crc", "version-hint.text")
_HIDDEN_NAME = re.compile(r"(?:^|/)([._][^/]*)")
_HAS_NO_ROWS = re.compile(
    r"(\.(crc|stats|puffin)|version-hint\.text|(^|/)metadata/[^/]*\.avro|(^|/)snap-[^/]*\.avro|-m-?\d+\.avro)$"
)


# Outside a table's location, the object-storage layout is `<hash>/<database>/<table>/<partition>/<file>`.
_TABLE_AFTER_A_HASH = re.compile(r"/*(?>(?:[01]{4}/){3}[01]{8}|[\w-]{6,8})/([^/=]+/[^/=]+)/")


class FileTally(Struct, array_like=True):
    file_count: int = 0
    size_bytes: int = 0

    def add(self, size: int) -> None:
        self.file_count += 1
        self.size_bytes += size


class Leftover(NamedTuple):
    modified_ms: int
    path: str


class Leftovers(Struct):
    """Of the files that no snapshot holds."""

    updated_ms: int  # the table's last commit before the audit. No expiry left a file that is newer
    oldest: dict[str, Leftover] = {}  # that may have rows, in each listed folder
    oldest_list_ms: int = LAST_MS  # of the manifest lists, which an expiry that deletes nothing leaves beside them


class Audit(Struct):
    """One that is under way has `listed_to` and `unseen`."""

    placement: Placement
    started_at: datetime
    leftovers: Leftovers
    held_since_ms: int  # the snapshots at the start held no row that was deleted before. 0 if unknown
    foreign_orphan_bytes: int  # the part of the orphans that is foreign
    listed: FileTally = field(default_factory=FileTally)
    orphans: FileTally = field(default_factory=FileTally)  # all that Spark would take, which includes foreign files
    old_metadata: FileTally = field(default_factory=FileTally)
    orphaned_metadata_bytes: int = 0  # in both of those
    is_partial: bool = False  # only the current snapshot could be read, so the orphans mean nothing
    foreign_names: list[str] = []  # a few files that no snapshot holds, and this table's writers would not have left
    # Metadata files that the table's log lacks, which may be another table's: the first by name, and the newest.
    first_unlogged: list[str] = []
    newest_unlogged: list[tuple[float, str]] = []
    orphan_bytes_by_day: dict[int, int] = {}  # by the day since 1970 on which they were last modified
    missing_count: int = 0  # of the live files that are gone or damaged
    has_damaged_files: bool = False  # some of those are there, but empty, resized or archived
    unchecked_count: int | None = None  # in folders that were not listed. None in an audit that did not count them
    young_bytes: int = 0  # that no snapshot holds, but that are too new to be orphans
    undeleted_bytes: int = 0  # that expiries have left behind, and that are not among the orphans
    missing_examples: list[str] = []
    has_lost_metadata: bool = False  # a manifest or the manifest list is among the missing
    listed_folders: dict[str, bool] = {}  # those that are done, and whether each was listed to its end
    listed_to: str | None = None  # in the folder under way
    unseen: bytes = b""  # the plain hashes of the files that were live at the start, and have not been listed whole

    def orphan_bytes_before(self, cutoff_ms: int) -> int:
        """The bytes of the orphans that are certain to be older than a cutoff."""
        if cutoff_ms >= to_millis(self.started_at) - ORPHAN_AGE_MS:
            return self.orphans.size_bytes
        return sum(size for day, size in self.orphan_bytes_by_day.items() if (day + 1) * DAY_MS <= cutoff_ms)


def is_under_own_table_name(placement: Placement, name: str) -> bool | None:
    """Whether a name below an object-storage root has this table's folders or another's. None if it has neither."""
    match = _TABLE_AFTER_A_HASH.match(name)
    return f"/{placement.location.rstrip('/')}".endswith(f"/{match[1]}") if match else None


def note_leftover(audit: Audit, folder: str, file: ListedFile) -> None:
    leftovers = audit.leftovers
    modified_ms = int(file.modified_at * 1000)
    if not file.size or file.name.endswith(_METADATA_ENDINGS):
        return
    if not _HAS_NO_ROWS.search(file.name):
        if folder not in leftovers.oldest or modified_ms < leftovers.oldest[folder].modified_ms:
            leftovers.oldest[folder] = Leftover(modified_ms, f"{folder.rstrip('/')}/{file.name}")
    elif file.name.rpartition("/")[2].startswith("snap-"):
        leftovers.oldest_list_ms = min(leftovers.oldest_list_ms, modified_ms)


class FileSorter:
    def __init__(self, audit: Audit, metadata: TableMetadata, metadata_location: str, outside_names: set[str]) -> None:
        """`outside_names` has the last part of each path that the table records outside its locations."""
        self._audit = audit
        self._outside_names = outside_names
        self._folder = metadata.location.rstrip("/") + "/"
        folders = (*metadata.placement.data_folders, *metadata.placement.metadata_folders)
        self._own_folders = tuple(filter(None, map(comparable_key, folders)))
        self._metadata_location = f"/{metadata_location}"
        self._orphaned_before = (to_millis(audit.started_at) - ORPHAN_AGE_MS) / 1000
        fields = [each for spec in metadata.specs.values() for each in spec.fields]
        self._partition_folders = tuple(f"{each.name}=" for each in fields)

    def add(self, file: ListedFile, is_valid: bool) -> None:
        audit = self._audit
        name, size, modified_at, _ = file
        audit.listed.add(size)
        is_metadata = name.endswith(_METADATA_ENDINGS)
        if is_metadata and self._is_current_metadata(name):
            return
        if is_metadata:
            audit.old_metadata.add(size)
        if is_valid:
            return
        note_leftover(audit, audit.placement.location, file)
        if is_metadata:
            audit.first_unlogged = [*audit.first_unlogged, name][:_SAMPLE_SIZE]
            audit.newest_unlogged = sorted([*audit.newest_unlogged, (modified_at, name)])[-_SAMPLE_SIZE:]
        is_foreign = size > 0 and not self._could_be_own(name)  # an empty file is only a marker, such as _SUCCESS
        if is_foreign:
            audit.foreign_names = [*audit.foreign_names, name][:_SAMPLE_SIZE]
        if modified_at >= self._orphaned_before:
            audit.young_bytes += size
        elif not self._is_hidden(name):
            day = int(modified_at * 1000 // DAY_MS)
            audit.orphans.add(size)
            audit.orphan_bytes_by_day[day] = audit.orphan_bytes_by_day.get(day, 0) + size
            audit.orphaned_metadata_bytes += size * is_metadata
            if is_foreign:
                audit.foreign_orphan_bytes += size

    def _is_current_metadata(self, name: str) -> bool:
        """By its name, as the location of a copy is not the one that the table records."""
        file_name = self._metadata_location.rpartition("/")[2]
        return name.lstrip("/") == f"metadata/{file_name}" or self._metadata_location.endswith(f"/{name}")

    def _could_be_own(self, name: str) -> bool:
        if name.rpartition("/")[2] in self._outside_names:
            return False  # it may be that very file, recorded under a mount point or a link
        path = comparable_key(self._folder + name) or ""
        if name.endswith(_METADATA_ENDINGS):
            return path.removesuffix("/").rpartition("/")[0] + "/" in self._own_folders
        return name.endswith(_ICEBERG_ENDINGS) and path.startswith(self._own_folders)

    def _is_hidden(self, name: str) -> bool:
        return any(not part.startswith(self._partition_folders) for part in _HIDDEN_NAME.findall(name))
