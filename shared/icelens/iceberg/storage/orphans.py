"""Classifies the files in a table's location as Spark's remove_orphan_files does, and keeps the totals.

An *audit* is one listing of the table's folders, and has nothing to do with write-audit-publish. An *orphan* is an
unreferenced file that remove_orphan_files would delete, so it is at least three days old. A *foreign* file is an
unreferenced file that this table's writers would not have left, judging by its folder and its name, so it may belong to
something else.
"""

import re
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct, field

from icelens.clock import DAY_MS, LAST_MS, to_millis
from icelens.iceberg.locations import ListedFile, Placement, comparable_key, single_slashed
from icelens.iceberg.metadata import TableMetadata
from icelens.text import is_true

ORPHAN_AGE_MS = 3 * DAY_MS  # Spark's default: remove_orphan_files leaves younger files alone
_SAMPLE_SIZE = 5  # how many file names an audit keeps in each of its lists of examples
_METADATA_ENDINGS = (".metadata.json", ".metadata.json.gz", ".metadata.json.zst", ".metadata.json.zstd")
# The endings of the other files that Iceberg's writers leave.
_ICEBERG_ENDINGS = (".parquet", ".orc", ".avro", ".puffin", ".stats", ".crc", "version-hint.text")
_HIDDEN_NAME = re.compile(r"(?:^|/)([._][^/]*)")
# Files that contain no table rows: checksums, Puffin files, the version hint, manifests and manifest lists.
_HAS_NO_ROWS = re.compile(
    r"(\.(crc|stats|puffin)|version-hint\.text|(^|/)metadata/[^/]*\.avro|(^|/)snap-[^/]*\.avro|-m-?\d+\.avro)$"
)
# Outside a table's location, the object-storage layout is `<hash>/<database>/<table>/<partition>/<file>`.
_TABLE_AFTER_A_HASH = re.compile(r"/*(?>(?:[01]{4}/){3}[01]{8}|[\w-]{6,8})/([^/=]+/[^/=]+)/")


class FileTally(Struct, array_like=True):
    """A count of files, and their total size."""

    file_count: int = 0
    size_bytes: int = 0

    def add(self, size: int) -> None:
        self.file_count += 1
        self.size_bytes += size

    def minus(self, other: "FileTally") -> "FileTally":
        return FileTally(self.file_count - other.file_count, self.size_bytes - other.size_bytes)


class Leftover(NamedTuple):
    """A file that no snapshot references."""

    modified_ms: int
    path: str


class Leftovers(Struct):
    """The ages of the oldest unreferenced files, which tell how long deleted rows may have stayed in storage."""

    updated_ms: int  # the time of the last commit before the audit. A newer file cannot have been left by an expiry
    oldest: dict[str, Leftover] = {}  # the oldest file that may contain rows, for each listed folder
    # When the oldest unreferenced manifest list was written, or LAST_MS if there is none. Such a list may be a sign of
    # an expiry that removed snapshots without deleting their files.
    oldest_list_ms: int = LAST_MS


class Audit(Struct):
    """What a listing of a table's folders found: orphans, old metadata files and missing files.

    An unfinished audit can be stored and resumed. `listed_folders`, `listed_to` and `unseen` are its progress.
    """

    placement: Placement  # the table's UUID and folders
    started_at: datetime
    leftovers: Leftovers
    # Rows that were deleted before this time were no longer in any snapshot when the audit began. 0 if unknown.
    held_since_ms: int
    foreign_orphan_bytes: int  # the part of `orphans` that is foreign files
    listed: FileTally = field(default_factory=FileTally)  # every file under the table's location
    orphans: FileTally = field(default_factory=FileTally)  # what Spark would delete, foreign files included
    old_metadata: FileTally = field(default_factory=FileTally)  # every metadata.json but the current one
    orphaned_metadata_bytes: int = 0  # counted in both `orphans` and `old_metadata`
    is_partial: bool = False  # only the current snapshot could be read, so the orphan figures mean nothing
    foreign_names: list[str] = []  # a few of the foreign files
    # Samples of the metadata files that are not in the table's metadata log, and so may be another table's.
    first_unlogged: list[str] = []  # the first in the listing
    newest_unlogged: list[tuple[float, str]] = []  # the newest, each with its modification time
    orphan_bytes_by_day: dict[int, int] = {}  # by the day of last modification, counted from 1970
    missing_count: int = 0  # live files that are gone or damaged
    has_damaged_files: bool = False  # some of the missing files exist, but are empty, resized or archived
    # Live files in folders that were not listed. None if the audit did not count them.
    unchecked_count: int | None = None
    young_bytes: int = 0  # unreferenced files that are too new to be orphans
    undeleted_bytes: int = 0  # files that expiries left behind, and that are not counted in `orphans`
    missing_examples: list[str] = []  # a few of the missing files
    has_lost_metadata: bool = False  # a manifest or the manifest list is among the missing files
    listed_folders: dict[str, bool] = {}  # each folder that is finished, and whether it was listed completely
    listed_to: str | None = None  # the last name seen in the folder that is being listed
    # The files that were live when the audit began and that it has not yet found intact, as 64-bit hashes of paths.
    unseen: bytes = b""
    # Some files lie under the location's spelling with single slashes, although the location has a doubled one.
    has_single_slashed_files: bool = False
    oldest_orphan_ms: int = LAST_MS  # when the oldest orphan that is not empty was written. LAST_MS if there is none
    removal_seen_ms: int | None = None  # when an audit, this or an earlier one, last found that orphans had gone
    # With the snapshots' files, `orphans`, `old_metadata` and `undeleted_bytes`, the next two make up `listed`.
    current_metadata_bytes: int = 0  # the current metadata.json, the version hint, and statistics of no snapshot
    other_bytes: int = 0  # unreferenced files that Spark would not delete, as they are too new or hidden
    foreign_other_bytes: int = 0  # the part of `other_bytes` that is foreign files
    foreign_metadata_bytes: int = 0  # the part of `old_metadata` that is foreign files, and not orphans
    write_path_bytes: int = 0  # unreferenced files in the write paths outside the location, but for the next
    own_hashed_bytes: int = 0  # those in the object-storage layout that lie under this table's name

    def note_removal_since(self, earlier: "Audit") -> None:
        """Notes whether orphans were removed since the audit before. They were if its oldest orphan has gone."""
        has_gone = not (self.is_partial or earlier.is_partial) and self.oldest_orphan_ms > earlier.oldest_orphan_ms
        self.removal_seen_ms = to_millis(self.started_at) if has_gone else earlier.removal_seen_ms

    def orphan_bytes_before(self, cutoff_ms: int) -> int:
        """The bytes of the orphans that are certain to be older than a cutoff."""
        if cutoff_ms >= to_millis(self.started_at) - ORPHAN_AGE_MS:
            return self.orphans.size_bytes
        return sum(size for day, size in self.orphan_bytes_by_day.items() if (day + 1) * DAY_MS <= cutoff_ms)


def is_under_own_table_name(placement: Placement, name: str) -> bool | None:
    """Whether a path in Iceberg's object-storage layout has this table's `<database>/<table>` folders.

    `name` is relative to the write path, such as `0101/0110/1001/10110010/sales/orders/a.parquet`. Returns False if it
    has another table's folders, and None if it is not in that layout.
    """
    match = _TABLE_AFTER_A_HASH.match(name)
    return f"/{placement.location.rstrip('/')}".endswith(f"/{match[1]}") if match else None


def _is_from_before(audit: Audit, file: ListedFile) -> bool:
    """Whether a file is older than the audit. A newer one is most likely a commit's, which an accounting will count."""
    return file.modified_at <= audit.started_at.timestamp()


def _is_marker(name: str) -> bool:
    return name[-1:] in ("", "/")


def note_leftover(audit: Audit, folder: str, file: ListedFile) -> None:
    """Updates `audit.leftovers` with an unreferenced file that was listed in `folder`."""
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
    """Classifies each file that is listed in a table's location, and adds it to the audit's totals."""

    def __init__(
        self, audit: Audit, metadata: TableMetadata, folder: str, metadata_location: str, outside_names: set[str]
    ) -> None:
        """`folder` is the spelling of the location that is being listed.

        `outside_names` has the file name of each path that the table records outside its locations.
        """
        self._audit = audit
        self._outside_names = outside_names
        self._folder = folder
        folders = (*metadata.placement.data_folders, *metadata.placement.metadata_folders)
        self._own_folders = tuple(filter(None, map(comparable_key, folders)))
        self._metadata_location = f"/{metadata_location}"
        self._orphaned_before = (to_millis(audit.started_at) - ORPHAN_AGE_MS) / 1000
        fields = [each for spec in metadata.specs.values() for each in spec.fields]
        self._partition_folders = tuple(f"{each.name}=" for each in fields)
        # The endings of the files that the metadata references, and that no snapshot does.
        statistics = [each for each in metadata.read_statistics() if each.snapshot_id not in metadata.snapshots]
        self._table_files = ("version-hint.text", *(each.statistics_path.rpartition("/")[2] for each in statistics))

    def add(self, file: ListedFile, is_referenced: bool) -> None:
        """Counts one listed file. `is_referenced` is whether the table's metadata names it."""
        audit = self._audit
        name, size, modified_at, _ = file
        if _is_marker(name):  # a folder's marker is no file, but its bytes are stored
            audit.listed.size_bytes += size
            audit.other_bytes += size
            return
        audit.listed.add(size)
        audit.has_single_slashed_files |= self._folder != audit.placement.location
        is_metadata = name.endswith(_METADATA_ENDINGS)
        if (is_metadata and self._is_current_metadata(name)) or (is_referenced and name.endswith(self._table_files)):
            audit.current_metadata_bytes += size
            return
        if is_metadata:
            audit.old_metadata.add(size)
        if is_referenced:
            return
        note_leftover(audit, self._folder, file)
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
            if size:  # an empty one may be a folder's marker, which no engine deletes
                audit.oldest_orphan_ms = min(audit.oldest_orphan_ms, int(modified_at * 1000))
            audit.orphan_bytes_by_day[day] = audit.orphan_bytes_by_day.get(day, 0) + size
            if is_metadata:
                audit.orphaned_metadata_bytes += size
            if is_foreign:
                audit.foreign_orphan_bytes += size
            return
        if is_metadata:
            audit.foreign_metadata_bytes += size if is_foreign else 0
        elif _is_from_before(audit, file):
            audit.other_bytes += size
            audit.foreign_other_bytes += size if is_foreign else 0

    def _is_current_metadata(self, name: str) -> bool:
        """Whether this is the current metadata file.

        It compares names and not whole paths, because a table that was copied is not at the location that it records.
        """
        file_name = self._metadata_location.rpartition("/")[2]
        return name.lstrip("/") == f"metadata/{file_name}" or self._metadata_location.endswith(f"/{name}")

    def _could_be_own(self, name: str) -> bool:
        """Whether this table's writers could have left the file, judging by its folder and its extension."""
        if name.rpartition("/")[2] in self._outside_names:
            return False  # it may be that same file, recorded under a mount point or a link
        path = comparable_key(f"{self._folder}/{name}") or ""
        if name.endswith(_METADATA_ENDINGS):
            return path.removesuffix("/").rpartition("/")[0] + "/" in self._own_folders
        return name.endswith(_ICEBERG_ENDINGS) and path.startswith(self._own_folders)

    def _is_hidden(self, name: str) -> bool:
        """Whether Spark skips the path: a part of it starts with `.` or `_`, and is not a partition folder."""
        return any(not part.startswith(self._partition_folders) for part in _HIDDEN_NAME.findall(name))


class WritePathSorter:
    """Adds to an audit's totals each file that is listed in a write path outside the table's location."""

    def __init__(self, audit: Audit, metadata: TableMetadata, folder: str, metadata_location: str) -> None:
        self._audit = audit
        self._folder = folder
        self._metadata_name = metadata_location.rpartition("/")[2]
        self._has_hashed_paths = is_true(metadata.properties.get("write.object-storage.enabled"))
        location, write_path = single_slashed(audit.placement.location), single_slashed(folder)
        # The location's path below this folder, if it lies there. Its files have been counted already.
        self._location_paths = (location.removeprefix(write_path),) if location.startswith(write_path) else ()

    def add(self, file: ListedFile, is_referenced: bool) -> None:
        """Counts one listed file. `is_referenced` is whether the table's metadata names it."""
        audit = self._audit
        if file.name.startswith(self._location_paths):
            return
        if file.name == self._metadata_name:
            audit.current_metadata_bytes += file.size
        elif not is_referenced:
            self._add_unreferenced(file)
        elif file.name.endswith(_METADATA_ENDINGS):
            audit.old_metadata.add(file.size)

    def _add_unreferenced(self, file: ListedFile) -> None:
        audit = self._audit
        # In this layout a path is <hash>/<database>/<table>/..., so other tables' files can be left out.
        is_own = is_under_own_table_name(audit.placement, file.name) if self._has_hashed_paths else None
        if is_own is False:
            return
        if not _is_marker(file.name):
            note_leftover(audit, self._folder, file)
        if not _is_from_before(audit, file):
            return
        if is_own:
            audit.own_hashed_bytes += file.size
        else:
            audit.write_path_bytes += file.size
